//! The words for members. A file may bring its own: "the cat owner lives next to Ann", where neutral
//! wording has "cat is next to Ann".

use rustc_hash::FxHashMap;

use super::described::{DomainWords, standing};
use super::{Wording, is_position};
use crate::amount::Unit;
use crate::id::Id;
use crate::model::{Domain, DomainId, Grid, Member, Model, PhraseTemplate};
use crate::prose::list;

/// Words for some of a model's domains. The others get neutral wording.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    domains: FxHashMap<DomainId, DomainWords>,
    /// What comes before "next to" and its like: "lives".
    pub is: String,
    /// "does not live".
    pub is_not: String,
}

impl Vocabulary {
    /// One sentence cannot mix verbs with neutral wording, so all of a grid's domains have words if
    /// it `is_worded`.
    pub fn of(model: &Model, is_worded: impl Fn(&Grid) -> bool) -> Self {
        let grids = Vec::from_iter(model.grids.iter().map(is_worded));
        let has_words = |domain: &Domain| match domain.grid {
            Some(grid) => grids[grid.index()],
            None => domain.phrasing.is_some(),
        };
        let worded = model
            .domains
            .entries()
            .filter(|(_, domain)| has_words(domain));
        let domains = worded.map(|(id, _)| (id, DomainWords::of(model, id)));
        let [is, is_not] = standing(model);
        Self {
            domains: domains.collect(),
            is,
            is_not,
        }
    }
}

impl Wording<'_> {
    /// A member as the subject or the object of a sentence.
    pub fn noun(&self, member: Member) -> String {
        match self.words_for(member.domain) {
            // Several may have a shared value, so it picks nobody out.
            Some(words) if !self.model.is_shared(member.domain) => {
                words.noun.filled(&self.label(member))
            }
            _ => self.bare_noun(member),
        }
    }

    /// A member itself, and not whoever goes with it: "kite", or "house 3".
    pub fn bare_noun(&self, member: Member) -> String {
        self.number_prefix(member) + &self.label(member)
    }

    /// Whoever goes with a member, as the subject of another domain's verb.
    pub(super) fn holder(&self, member: Member) -> String {
        match self.words_for(member.domain) {
            Some(words) => words.holder.filled(&self.label(member)),
            None => self.noun(member),
        }
    }

    pub fn nouns(&self, members: &[Member], conjunction: &str) -> String {
        list(members.iter().map(|&member| self.noun(member)), conjunction)
    }

    /// A member's name, with its domain if nothing else would tell which one is meant.
    pub fn label(&self, member: Member) -> String {
        let domain = &self.model.domains[member.domain];
        let name = domain.member(member.index);
        if self.shares_its_name(member) && !self.has_telling_verb(member.domain) {
            format!("{name} ({})", domain.name)
        } else {
            name.to_string()
        }
    }

    /// Whether a domain has a verb that no other has, and that so tells whose member is meant.
    fn has_telling_verb(&self, domain: DomainId) -> bool {
        let all = self.vocabulary.domains.values();
        let own = self.words_for(domain);
        own.is_some_and(|own| all.filter(|other| other.does == own.does).count() == 1)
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
        PhraseTemplate::new(format!("{verb} {}", self.number_prefix(member)), "")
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
