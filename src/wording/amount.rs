//! Reading a core number back into the quantities that it is made of.

use super::places::as_partner;
use super::read::Reader;
use super::{Amount, Quantity, Wording};
use crate::model::{BinaryOp, DomainId, ExprId, Kind, Node, Numbers, Relation, UnaryOp, VarId};

impl Wording<'_> {
    /// A value as a noun, such as "x + y" or "the age of Ann", if it has a wording.
    pub fn describe_value(&self, expr: ExprId) -> Option<String> {
        let reader = Reader::new(self);
        match reader.indexed(expr) {
            Some((quantity, _)) => Some(self.english_amount(&quantity.into())),
            None => reader
                .number(expr)
                .map(|amount| self.english_amount(&amount)),
        }
    }

    /// An unknown's number when its variable is 0, and how much that grows with the variable, if it does so evenly.
    pub(super) fn scale(&self, var: VarId) -> Option<(i64, i64)> {
        let (unknown, index) = self.unknown(var);
        let (first, step) = match &self.model.graph[unknown.elements[index].value] {
            Node::Var(_) => (0, 1),
            Node::Sum { terms, constant }
                if terms[..] == [(terms[0].0, self.model.vars[var].expr)] =>
            {
                (*constant, terms[0].0)
            }
            _ => return None,
        };
        match unknown.kind {
            Kind::Number => Some((first, step)),
            Kind::Member(domain) if (first, step) == (0, 1) => self.domain_scale(domain),
            _ => None,
        }
    }

    fn domain_scale(&self, domain: DomainId) -> Option<(i64, i64)> {
        match self.model.domains[domain].numbers {
            None => Some((0, 1)),
            Some(Numbers::Steps { first, step, .. }) => Some((first, step)),
            Some(Numbers::Listed(_)) => None,
        }
    }

    /// The domain of a quantity that is a member with no number.
    pub(super) fn named_domain(&self, quantity: &Quantity) -> Option<DomainId> {
        let domain = match *quantity {
            Quantity::Of { domain, .. } => domain,
            Quantity::Unknown(var) if let Kind::Member(domain) = self.unknown(var).0.kind => domain,
            _ => return None,
        };
        self.model.domains[domain]
            .numbers
            .is_none()
            .then_some(domain)
    }
}

impl Reader<'_> {
    /// An amount with nothing but numbers in it.
    pub fn number(&self, expr: ExprId) -> Option<Amount> {
        let amount = self.amount(expr)?;
        amount
            .terms
            .iter()
            .all(|(_, quantity)| self.wording.named_domain(quantity).is_none())
            .then_some(amount)
    }

    /// Amounts that the language can compare: all numbers, or all members of one domain. A member that is shifted
    /// off the end has no value, which makes no difference only in an equation with one that is not shifted.
    pub fn comparable(&self, exprs: &[ExprId], is_equation: bool) -> Option<Vec<Amount>> {
        let amounts: Vec<Amount> = exprs
            .iter()
            .map(|&expr| self.amount(expr))
            .collect::<Option<_>>()?;
        let mut quantities = amounts.iter().flat_map(|amount| &amount.terms);
        let Some(domain) = quantities.find_map(|(_, quantity)| self.wording.named_domain(quantity))
        else {
            return Some(amounts);
        };
        let is_member = |amount: &Amount| {
            amount
                .single()
                .and_then(|only| self.wording.named_domain(only))
                == Some(domain)
        };
        let shifted = amounts.iter().filter(|amount| amount.constant != 0).count();
        (amounts.iter().all(is_member) && shifted <= usize::from(is_equation)).then_some(amounts)
    }

    fn amount(&self, expr: ExprId) -> Option<Amount> {
        let mut amount = Amount::default();
        self.add(&mut amount, 1, expr)?;
        Some(amount)
    }

    /// Adds `factor * expr` to an amount.
    fn add(&self, amount: &mut Amount, factor: i64, expr: ExprId) -> Option<()> {
        let (quantity, (first, step)) = match self.node(expr)? {
            Node::Const(value) => return add_constant(amount, factor, *value),
            _ if let Some((quantity, scale)) = self.indexed(expr) => (quantity, scale?),
            Node::Sum { terms, constant: 0 }
                if terms
                    .iter()
                    .all(|&(one, term)| one == 1 && self.is_truth(term)) =>
            {
                let parts: Vec<ExprId> = terms.iter().map(|&(_, term)| term).collect();
                (Quantity::Count(self.statements(&parts)?), (0, 1))
            }
            Node::Sum { terms, constant } if !self.is_truth(expr) => {
                terms.iter().try_for_each(|&(inner, term)| {
                    self.add(amount, factor.checked_mul(inner)?, term)
                })?;
                return add_constant(amount, factor, *constant);
            }
            _ => (self.quantity(expr)?, (0, 1)),
        };
        // The expression is `(quantity - first) / step`.
        let factor = (factor.checked_rem(step)? == 0).then(|| factor / step)?;
        amount.terms.push((factor, quantity));
        add_constant(amount, factor.checked_neg()?, first)
    }

    /// The quantity whose variable or index an expression is, with its scale.
    fn indexed(&self, expr: ExprId) -> Option<(Quantity, Option<(i64, i64)>)> {
        if let Some((domain, member)) = as_partner(self.model, expr) {
            return Some((
                Quantity::Of { domain, member },
                self.wording.domain_scale(domain),
            ));
        }
        let Node::Var(var) = self.model.graph[expr] else {
            return None;
        };
        (!self.wording.is_truth(var)).then(|| (Quantity::Unknown(var), self.wording.scale(var)))
    }

    fn quantity(&self, expr: ExprId) -> Option<Quantity> {
        Some(match &self.model.graph[expr] {
            Node::Placed {
                relation: Relation::Distance,
                grid,
                places,
                ..
            } => {
                let members = self.members(*grid, places)?;
                Quantity::Distance(members[0], members[1])
            }
            Node::Unary(UnaryOp::Abs, operand) => Quantity::Abs(self.number(*operand)?),
            // Where the language has no value, the core has 0, so the same text would mean something else.
            &Node::Binary(BinaryOp::Divide | BinaryOp::Modulo, _, right)
                if self.model.graph.bounds(right).contains(0) =>
            {
                return None;
            }
            &Node::Binary(BinaryOp::Power, _, right) if self.model.graph.bounds(right).low < 0 => {
                return None;
            }
            &Node::Binary(op, left, right) => {
                Quantity::Operation(op, self.number(left)?, self.number(right)?)
            }
            Node::Element { index, items } => {
                let (quantity, _) = self.indexed(*index)?;
                self.looks_up(&quantity, expr, items).then_some(quantity)?
            }
            _ if self.is_truth(expr) => Quantity::Count(vec![self.statement(expr)?]),
            _ => return None,
        })
    }

    /// Whether an element of `items` is just the number of a quantity whose numbers are unevenly spaced.
    fn looks_up(&self, quantity: &Quantity, element: ExprId, items: &[ExprId]) -> bool {
        let domain = match *quantity {
            Quantity::Of { domain, .. } => domain,
            Quantity::Unknown(var) => {
                let value = self.wording.value_expr(var);
                match self.wording.unknown(var).0.kind {
                    Kind::Member(domain) if value == self.model.vars[var].expr => domain,
                    // The variable is not the member's index, so it cannot look up its number.
                    Kind::Member(_) => return false,
                    Kind::Number | Kind::Truth => return value == element,
                }
            }
            _ => return false,
        };
        let listed = items.iter().map(|&item| self.model.graph.constant(item));
        self.model.domains[domain]
            .numbers
            .as_ref()
            .is_some_and(|numbers| numbers.iter().map(Some).eq(listed))
    }
}

fn add_constant(amount: &mut Amount, factor: i64, value: i64) -> Option<()> {
    amount.constant = amount.constant.checked_add(factor.checked_mul(value)?)?;
    Some(())
}
