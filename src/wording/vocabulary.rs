//! The words for members. A theme brings its own: "the cat owner lives next to Ann", where neutral
//! wording has "cat is next to Ann".

use rustc_hash::FxHashMap;

use super::{Wording, is_position};
use crate::amount::Unit;
use crate::model::{Domain, DomainId, Member};
use crate::prose::list;

/// Words for some of a model's domains. The others get neutral wording.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    pub domains: FxHashMap<DomainId, DomainWords>,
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

/// How to speak of a domain's members.
#[derive(Clone, Debug)]
pub struct DomainWords {
    /// "the {} owner".
    pub noun: PhraseTemplate,
    /// "owns the {}". This and the next may be filled with a list: "cat or dog".
    pub does: PhraseTemplate,
    /// "does not own the {}".
    pub does_not: PhraseTemplate,
    pub comparison: Option<ComparisonWords>,
}

/// How to compare by a domain of numbers.
#[derive(Clone, Copy, Debug)]
pub struct ComparisonWords {
    /// "year".
    pub unit: &'static str,
    /// "older than".
    pub more: &'static str,
    /// "younger than".
    pub less: &'static str,
}

/// The words on either side of a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhraseTemplate {
    before: String,
    after: &'static str,
}

impl PhraseTemplate {
    /// The pattern has `{}` for the blank.
    pub fn new(pattern: &'static str) -> Self {
        let (before, after) = pattern.split_once("{}").expect("a pattern has a blank");
        Self {
            before: before.to_owned(),
            after,
        }
    }

    pub(super) fn filled(&self, words: &str) -> String {
        [&self.before, words, self.after].concat()
    }
}

impl Wording<'_> {
    /// A member as the subject or the object of a sentence.
    pub fn noun(&self, member: Member) -> String {
        let label = self.label(member);
        match self.words_for(member.domain) {
            Some(words) => words.noun.filled(&label),
            None => self.number_prefix(member) + &label,
        }
    }

    pub fn nouns(&self, members: &[Member], conjunction: &str) -> String {
        list(members.iter().map(|&member| self.noun(member)), conjunction)
    }

    /// A member's name, with its domain if nothing else would tell which one is meant.
    pub fn label(&self, member: Member) -> String {
        let domain = &self.model.domains[member.domain];
        let name = domain.member(member.index);
        if self.shares_its_name(member) && self.words_for(member.domain).is_none() {
            format!("{name} ({})", domain.name)
        } else {
            name.to_string()
        }
    }

    pub(super) fn words_for(&self, domain: DomainId) -> Option<&DomainWords> {
        self.vocabulary.domains.get(&domain)
    }

    /// What is said of whoever goes, or does not go, with a member. The blank is for its label.
    pub(super) fn predicate(&self, member: Member, holds: bool) -> PhraseTemplate {
        match self.words_for(member.domain) {
            Some(words) if holds => words.does.clone(),
            Some(words) => words.does_not.clone(),
            None => self.neutral_predicate(member, holds),
        }
    }

    fn neutral_predicate(&self, member: Member, holds: bool) -> PhraseTemplate {
        let has_names = !self.model.domains[member.domain].names.is_empty();
        let is_numbered_place = is_position(self.model, member) && !has_names;
        let verb = match (is_numbered_place, holds) {
            (true, true) => "is at",
            (true, false) => "is not at",
            (false, true) => "goes with",
            (false, false) => "does not go with",
        };
        PhraseTemplate {
            before: format!("{verb} {}", self.number_prefix(member)),
            after: "",
        }
    }

    /// Whether a domain's members are told from all others by their unit, as `$3` or `9:30` may be.
    pub(super) fn has_own_unit(&self, id: DomainId) -> bool {
        let domains = &self.model.domains;
        let Some(unit) = domains[id].unit().filter(|&unit| unit != Unit::Plain) else {
            return false;
        };
        let is_alike = |domain: &&Domain| domain.unit().is_some_and(|other| other.is_like(unit));
        domains.iter().filter(is_alike).count() == 1
    }

    /// A number is introduced by its domain: "house 3".
    fn number_prefix(&self, member: Member) -> String {
        let domain = &self.model.domains[member.domain];
        let name = domain.names.get(member.index);
        let is_number = name.is_none_or(|name| name.parse::<i64>().is_ok());
        if is_number && !self.shares_its_name(member) && !self.has_own_unit(member.domain) {
            format!("{} ", domain.name)
        } else {
            String::new()
        }
    }
}
