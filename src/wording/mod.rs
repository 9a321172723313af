//! What a model says, as English and as `.puzzle` text.
//!
//! An expression is first [read](Wording::read) back into a [`Statement`], the form in which a person would put it.
//! A statement can then be told in either language.

mod amount;
mod clues;
mod code;
mod english;
mod finding;
mod places;
mod read;
mod statement;
#[cfg(test)]
mod tests;
mod vocabulary;

use rustc_hash::FxHashSet;

pub use clues::clue_names;
pub use finding::Finding;
pub use places::{as_members, as_pair, as_partner};
pub use statement::{Amount, Pick, Property, Quantity, Sign, Statement};
pub use vocabulary::{Measure, Phrases, Vocabulary};

use crate::model::{ExprId, Kind, Layout, Member, Model, Node, Role, Unknown, Value, VarId};

/// Puts the parts of one model into words.
pub struct Wording<'a> {
    model: &'a Model,
    vocabulary: Vocabulary,
    /// The names that are members of more than one domain.
    shared_names: FxHashSet<&'a str>,
}

impl<'a> Wording<'a> {
    /// Neutral wording, which suits any domains.
    pub fn new(model: &'a Model) -> Self {
        Self::with_vocabulary(model, Vocabulary::default())
    }

    pub fn with_vocabulary(model: &'a Model, vocabulary: Vocabulary) -> Self {
        let mut seen = FxHashSet::default();
        let names = model
            .domains
            .iter()
            .flat_map(|domain| &domain.names)
            .map(String::as_str);
        Self {
            model,
            vocabulary,
            shared_names: names.filter(|&name| !seen.insert(name)).collect(),
        }
    }

    /// A truth value in English, unless it is too long or has a shape with no wording. Quote its source then.
    pub fn describe(&self, expr: ExprId, holds: bool) -> Option<String> {
        let statement = self.read(expr)?;
        Some(self.english(&if holds {
            statement
        } else {
            statement.negated()
        }))
    }

    /// What an unknown is when its variable has the value `raw`.
    pub fn value(&self, var: VarId, raw: i64) -> Value {
        let (unknown, index) = self.unknown(var);
        let evaluated = read::value_when(&self.model.graph, unknown.elements[index].value, raw);
        self.model.value(unknown.kind, evaluated)
    }

    /// The name of an unknown, such as `x` or `hat[Ann]`.
    pub fn unknown_name(&self, var: VarId) -> String {
        let (unknown, index) = self.unknown(var);
        unknown.element_name(index)
    }

    /// Amounts as a whole array or one block of it, such as `cell[1..3, 4]`, if that is what they are.
    fn slice(&self, amounts: &[Amount]) -> Option<String> {
        let element = |amount: &Amount| match (amount.single()?, amount.constant) {
            (&Quantity::Unknown(var), 0) => Some(self.unknown(var)),
            _ => None,
        };
        let elements: Vec<(&Unknown, usize)> =
            amounts.iter().map(element).collect::<Option<_>>()?;
        let (array, mut stride, mut volume) = (elements[0].0, 1, 1);
        if !elements
            .iter()
            .all(|&(other, _)| std::ptr::eq(other, array))
        {
            return None;
        }
        if elements.len() == array.elements.len() {
            return Some(array.name.clone());
        }
        let mut ranges = Vec::new();
        for keys in array.dimensions.iter().rev() {
            let positions = elements
                .iter()
                .map(|&(_, index)| index / stride % keys.len());
            let (first, last) = (positions.clone().min()?, positions.max()?);
            ranges.insert(
                0,
                if first == last {
                    keys[first].to_string()
                } else {
                    format!("{}..{}", keys[first], keys[last])
                },
            );
            (stride, volume) = (stride * keys.len(), volume * (last - first + 1));
        }
        (volume == elements.len()).then(|| format!("{}[{}]", array.name, ranges.join(", ")))
    }

    /// The declaration that a variable belongs to, and its index there.
    fn unknown(&self, var: VarId) -> (&'a Unknown, usize) {
        match self.model.vars[var].role {
            Role::Element { unknown, index } => (&self.model.unknowns[unknown], index),
            Role::Place(_) => unreachable!("places are spoken of by their members"),
        }
    }

    fn is_truth(&self, var: VarId) -> bool {
        self.unknown(var).0.kind == Kind::Truth
    }

    /// Whether an unknown truth value is true when its variable has the value `raw`. Over
    /// `{true, false}`, it is true when its variable is 0.
    fn is_true_when(&self, var: VarId, raw: i64) -> bool {
        self.value(var, raw) == Value::Truth(true)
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

    /// The expression for what an unknown's variable stands for.
    fn value_expr(&self, var: VarId) -> ExprId {
        let (unknown, index) = self.unknown(var);
        unknown.elements[index].value
    }

    fn is_shared(&self, member: Member) -> bool {
        let name = self.model.domains[member.domain].names.get(member.index);
        name.is_some_and(|name| self.shared_names.contains(name.as_str()))
    }
}

/// Whether a member is a place in a row or a circle.
pub fn is_position(model: &Model, member: Member) -> bool {
    let grid = model.domains[member.domain]
        .grid
        .map(|grid| &model.grids[grid]);
    grid.is_some_and(|grid| grid.layout != Layout::Match && grid.axis() == member.domain)
}
