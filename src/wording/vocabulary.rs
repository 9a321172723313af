//! The words that a theme brings with it: "the cat owner lives next to Ann", for "cat is next to Ann".

use rustc_hash::FxHashMap;

use super::{Wording, is_position};
use crate::model::{DomainId, Member};

/// Words for some of a model's domains. The others get neutral wording.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    pub domains: FxHashMap<DomainId, Phrases>,
    /// What comes before "next to" and its like: "lives".
    pub is: String,
    /// "does not live".
    pub is_not: String,
}

impl Default for Vocabulary {
    fn default() -> Self {
        Self {
            domains: FxHashMap::default(),
            is: "is".into(),
            is_not: "is not".into(),
        }
    }
}

/// How to speak of a domain's members. `{}` stands for one, or in the last two for a list: "cat or dog".
#[derive(Clone, Debug)]
pub struct Phrases {
    /// "the {} owner".
    pub noun: String,
    /// "owns the {}".
    pub does: String,
    /// "does not own the {}".
    pub does_not: String,
    pub measure: Option<Measure>,
}

/// How to compare by a domain of numbers.
#[derive(Clone, Debug)]
pub struct Measure {
    /// "year".
    pub unit: String,
    /// "older than".
    pub more: String,
    /// "younger than".
    pub less: String,
}

impl Wording<'_> {
    /// A member as the subject or the object of a sentence.
    pub fn noun(&self, member: Member) -> String {
        match self.vocabulary.domains.get(&member.domain) {
            Some(phrases) => phrases.noun.replace("{}", &self.label(member)),
            None => self.number_prefix(member) + &self.label(member),
        }
    }

    /// What is said of whoever goes, or does not go, with a member, with `{}` in place of its label.
    pub(super) fn predicate(&self, member: Member, holds: bool) -> String {
        if let Some(phrases) = self.vocabulary.domains.get(&member.domain) {
            return if holds {
                &phrases.does
            } else {
                &phrases.does_not
            }
            .clone();
        }
        let is_numbered =
            is_position(self.model, member) && self.model.domains[member.domain].names.is_empty();
        let verb = match (is_numbered, holds) {
            (true, true) => "is at",
            (true, false) => "is not at",
            (false, true) => "goes with",
            (false, false) => "does not go with",
        };
        format!("{verb} {}{{}}", self.number_prefix(member))
    }

    /// A member's name, with its domain if nothing else would tell which one is meant.
    pub fn label(&self, member: Member) -> String {
        let domain = &self.model.domains[member.domain];
        let name = domain.member(member.index);
        if self.is_shared(member) && !self.vocabulary.domains.contains_key(&member.domain) {
            format!("{name} ({})", domain.name)
        } else {
            name.to_string()
        }
    }

    /// A number is introduced by its domain: "house 3".
    fn number_prefix(&self, member: Member) -> String {
        let domain = &self.model.domains[member.domain];
        let is_number = domain
            .names
            .get(member.index)
            .is_none_or(|name| name.parse::<i64>().is_ok());
        if is_number && !self.is_shared(member) {
            format!("{} ", domain.name)
        } else {
            String::new()
        }
    }
}
