//! What a model says, as English and as `.puzzle` text.
//!
//! A core expression is first [read](Wording::read) back into a [`Proposition`], the form in which
//! a person would put it. A proposition can then be written in either language.
//!
//! That tells what a fact comes to. What a statement says as it was written is a [`reading`] of its
//! syntax tree.

mod clues;
mod code;
mod decompile;
mod described;
mod english;
mod finding;
mod formula;
mod implicit;
mod places;
mod proposition;
mod reading;
mod summary;
#[cfg(test)]
mod tests;
mod unknowns;
mod vocabulary;

use rustc_hash::FxHashSet;

pub use clues::clue_names;
pub use code::value_code;
pub use english::{Convention, EnglishClause, EnglishWriter};
pub use finding::Finding;
pub use places::{as_members, as_pair, as_partner, is_position, place_expr};
pub use proposition::{Amount, Pick, Property, Proposition, Quantity, Sign};
pub use reading::{Glossary, Reteller, Retelling};
use vocabulary::Vocabulary;

use crate::model::{ExprId, Kind, Member, Model};

/// Puts the parts of one model into words.
pub struct Wording<'a> {
    model: &'a Model,
    vocabulary: Vocabulary,
    /// The names that are members of more than one domain.
    shared_names: FxHashSet<&'a str>,
}

impl<'a> Wording<'a> {
    /// The file's own words for each grid that it describes, and neutral ones for the rest.
    pub fn new(model: &'a Model) -> Self {
        Self::with_vocabulary(
            model,
            Vocabulary::of(model, |grid| described::is_described(model, grid)),
        )
    }

    /// For a reader who has not seen the file: even a grid that is not described gets verbs.
    pub fn for_handout(model: &'a Model) -> Self {
        Self::with_vocabulary(model, Vocabulary::of(model, |_| true))
    }

    fn with_vocabulary(model: &'a Model, vocabulary: Vocabulary) -> Self {
        let mut seen = FxHashSet::default();
        let mut shared_names = FxHashSet::default();
        for name in model.domains.iter().flat_map(|domain| &domain.names) {
            if !seen.insert(name) {
                shared_names.insert(name.as_str());
            }
        }

        Self {
            model,
            vocabulary,
            shared_names,
        }
    }

    /// A truth value in English, unless it is too long or has a shape with no wording. Quote its
    /// source then.
    pub fn describe(&self, expr: ExprId, holds: bool) -> Option<String> {
        let mut proposition = self.read(expr)?;
        if !holds {
            proposition = proposition.negated();
        }
        Some(self.english(&proposition))
    }

    /// A value as a noun, such as "x + y" or "the age of Ann", if it has a wording.
    pub fn describe_value(&self, expr: ExprId) -> Option<String> {
        let amount = self.read_value(expr)?;
        Some(EnglishWriter::new(self).amount(&amount))
    }

    /// The same for a value that prints as some kind, unless the core holds it in other units than
    /// that noun is in: `x over 2` is just `x` there.
    pub fn describe_as(&self, kind: Kind, expr: ExprId) -> Option<String> {
        if let Kind::Measure(_) = kind {
            let var = self.read_value(expr)?.as_unknown()?;
            let is_itself = self.kind(var) == kind && self.value_expr(var) == expr;
            return is_itself.then(|| self.unknown_name(var));
        }
        self.describe_value(expr)
    }

    /// A proposition as an English clause, with no capital and no full stop.
    pub fn english(&self, proposition: &Proposition) -> String {
        EnglishWriter::new(self).clause(proposition).text
    }

    /// Whether a member of another domain has the same name.
    fn shares_its_name(&self, member: Member) -> bool {
        let name = self.model.domains[member.domain].names.get(member.index);
        name.is_some_and(|name| self.shared_names.contains(name.as_str()))
    }
}
