//! What the variable of an unknown stands for.
//!
//! A variable's *raw* value need not be its unknown's: over `{1, 7}` it is 0 or 1, and over
//! `{true, false}` it is 0 for true.

use super::{Amount, Quantity, Wording};
use crate::amount::Denomination;
use crate::model::{DomainId, ExprId, Graph, Kind, Node, Numbers, Role, Unknown, Value, VarId};

/// Evenly spaced numbers: the one at index `n` is `first + step * n`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spacing {
    pub first: i64,
    pub step: i64,
}

impl Spacing {
    /// Each number is its own index.
    pub const IDENTITY: Self = Self { first: 0, step: 1 };
}

impl<'a> Wording<'a> {
    /// What an unknown is when its variable has the value `raw`.
    pub fn value(&self, var: VarId, raw: i64) -> Value {
        self.model.value(self.kind(var), self.core_value(var, raw))
    }

    /// An unknown as a noun: "x", "hat[Ann]", "the drink of Ann" or "A's second statement".
    pub fn unknown_name(&self, var: VarId) -> String {
        let (unknown, index) = self.declaration(var);
        match self.implicit(var) {
            Some(implicit) => self.implicit_name(implicit),
            None if self.is_spoken => self.spoken_name(var),
            None => unknown.element_name(index),
        }
    }

    /// Whether an expression is the value of an unknown that is true or false.
    pub fn is_unknown_truth(&self, expr: ExprId) -> bool {
        let graph = &self.model.graph;
        let operand = match &graph[expr] {
            Node::Sum { terms, .. } if let [(_, only)] = terms[..] => only,
            _ => expr,
        };
        let Node::Var(var) = graph[operand] else {
            return false;
        };
        let is_unknown = matches!(self.model.vars[var].role, Role::Element { .. });
        is_unknown && self.is_truth(var) && self.value_expr(var) == expr
    }

    /// The declaration that a variable belongs to, and its index there.
    pub(super) fn declaration(&self, var: VarId) -> (&'a Unknown, usize) {
        match self.model.vars[var].role {
            Role::Element { unknown, index } => (&self.model.unknowns[unknown], index),
            Role::Place(_) => unreachable!("places are spoken of by their members"),
        }
    }

    pub(super) fn kind(&self, var: VarId) -> Kind {
        let (unknown, _) = self.declaration(var);
        unknown.kind
    }

    pub fn is_truth(&self, var: VarId) -> bool {
        self.kind(var) == Kind::Truth
    }

    pub(super) fn is_true_when(&self, var: VarId, raw: i64) -> bool {
        self.value(var, raw) == Value::Truth(true)
    }

    /// The expression for what an unknown's variable stands for.
    pub(super) fn value_expr(&self, var: VarId) -> ExprId {
        let (unknown, index) = self.declaration(var);
        unknown.elements[index].value
    }

    /// The same as [`Self::value`], but with a member as its index and a truth value as 0 or 1.
    pub(super) fn core_value(&self, var: VarId, raw: i64) -> i64 {
        value_when(&self.model.graph, self.value_expr(var), raw)
    }

    /// The spacing of an unknown's numbers over its raw values, if it is even.
    pub(super) fn spacing(&self, var: VarId) -> Option<Spacing> {
        let spacing = match &self.model.graph[self.value_expr(var)] {
            Node::Var(_) => Spacing::IDENTITY,
            Node::Sum { terms, constant }
                if let [(step, term)] = terms[..]
                    && term == self.model.vars[var].expr =>
            {
                let first = *constant;
                Spacing { first, step }
            }
            _ => return None,
        };

        match self.kind(var) {
            Kind::Number | Kind::Measure(_) => Some(spacing),
            Kind::Member(domain) if spacing == Spacing::IDENTITY => self.domain_spacing(domain),
            _ => None,
        }
    }

    /// The spacing of a domain's numbers, if it is even. A member with none counts as its index.
    pub(super) fn domain_spacing(&self, domain: DomainId) -> Option<Spacing> {
        let domain = &self.model.domains[domain];
        match domain.numbers {
            None => Some(Spacing::IDENTITY),
            Some(Numbers::Steps { first, step, .. }) => Some(Spacing { first, step }),
            Some(Numbers::Listed(_)) => None,
        }
    }

    /// The domain of a quantity that is a member with no number.
    pub(super) fn named_domain(&self, quantity: &Quantity) -> Option<DomainId> {
        let domain = self.domain_of(quantity)?;
        let has_numbers = self.model.domains[domain].numbers.is_some();
        (!has_numbers).then_some(domain)
    }

    /// How the core holds a quantity, unless that is as the plain number that it is.
    pub(super) fn denomination(&self, quantity: &Quantity) -> Option<Denomination> {
        match *quantity {
            Quantity::Unknown(var) if let Kind::Measure(held_in) = self.kind(var) => Some(held_in),
            _ => self.model.domains[self.domain_of(quantity)?].denomination,
        }
    }

    /// Whether a quantity is a member of a cycle, which has no order and no plain arithmetic.
    pub(super) fn comes_round(&self, quantity: &Quantity) -> bool {
        let domain = self.domain_of(quantity);
        domain.is_some_and(|domain| self.model.domains[domain].is_cycle)
    }

    fn domain_of(&self, quantity: &Quantity) -> Option<DomainId> {
        match *quantity {
            Quantity::Of { domain, .. } => Some(domain),
            Quantity::Unknown(var) if let Kind::Member(domain) = self.kind(var) => Some(domain),
            _ => None,
        }
    }

    /// Amounts as a whole array or one block of it, such as `cell[1..3, 4]`, if they are that.
    pub(super) fn slice_name(&self, amounts: &[Amount]) -> Option<String> {
        let (array, indexes) = self.elements_of_one_array(amounts)?;
        if indexes.len() == array.elements.len() {
            return Some(array.name.clone());
        }

        // The smallest block around the elements, from the dimension that varies fastest.
        let mut ranges = Vec::new();
        let mut stride = 1;
        let mut volume = 1;
        for keys in array.dimensions.iter().rev() {
            let positions = indexes.iter().map(|index| index / stride % keys.len());
            let first = positions.clone().min()?;
            let last = positions.max()?;
            let range = if first == last {
                keys[first].to_string()
            } else {
                format!("{}..{}", keys[first], keys[last])
            };
            ranges.insert(0, range);
            stride *= keys.len();
            volume *= last - first + 1;
        }

        let fills_block = volume == indexes.len();
        fills_block.then(|| format!("{}[{}]", array.name, ranges.join(", ")))
    }

    fn elements_of_one_array(&self, amounts: &[Amount]) -> Option<(&'a Unknown, Vec<usize>)> {
        let first = amounts.first()?.as_unknown()?;
        let (array, _) = self.declaration(first);
        if self.implicit(first).is_some() {
            return None;
        }
        let mut indexes = Vec::new();
        for amount in amounts {
            let (unknown, index) = self.declaration(amount.as_unknown()?);
            if !std::ptr::eq(unknown, array) {
                return None;
            }
            indexes.push(index);
        }
        Some((array, indexes))
    }
}

/// The value of an expression that has at most one variable in it, with no need for a whole world.
pub(super) fn value_when(graph: &Graph, expr: ExprId, raw: i64) -> i64 {
    let exprs = graph.reachable(&[expr]);
    let position = |operand| exprs.partition_point(|&earlier| earlier < operand);

    let mut values = Vec::with_capacity(exprs.len());
    for &next in &exprs {
        let value = match &graph[next] {
            Node::Var(_) => raw,
            node => node.evaluate(|operand| values[position(operand)]),
        };
        values.push(value);
    }
    values[position(expr)]
}
