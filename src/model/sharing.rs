//! Unknowns that the file does not declare as such: shared values, and whether statements are true.

use rustc_hash::FxHashSet;

use super::{DomainId, ExprId, Member, Model, Unknown, UnknownId};
use crate::source::Span;

/// `each guest has a drink`: a value for each holder, which others may have too.
#[derive(Clone, Copy, Debug)]
pub struct Sharing {
    pub holders: DomainId,
    pub values: DomainId,
    /// Each holder has any set of the values, not just one.
    pub is_set: bool,
    /// `drink[Ann]`, a member; or for a set `topping[small, ham]`, a truth value.
    pub unknown: UnknownId,
}

/// One whose statements may be false.
#[derive(Clone, Debug)]
pub struct Speaker {
    pub member: Member,
    /// `says[A, 1]` and so on: whether each statement is true.
    pub unknown: UnknownId,
    /// What is said. If that is nothing, the unknown is for one statement that nobody heard.
    pub statements: Vec<Span>,
}

impl Model {
    /// The sharing whose values an unknown holds, if it is for one.
    pub fn sharing_in(&self, unknown: UnknownId) -> Option<&Sharing> {
        self.sharings.iter().find(|it| it.unknown == unknown)
    }

    /// The speaker whose statements an unknown is about, if it is about any.
    pub fn speaker_in(&self, unknown: UnknownId) -> Option<&Speaker> {
        self.speakers.iter().find(|it| it.unknown == unknown)
    }

    /// What a bare `knows` is about: every variable, but for whether the statements of the story
    /// are true. Nobody can know that of those that are still to come.
    pub fn situation_exprs(&self) -> Vec<ExprId> {
        let statements: FxHashSet<&ExprId> = self.story_statements.iter().collect();
        let mut exprs = self.world_exprs();
        exprs.retain(|expr| !statements.contains(expr));
        exprs
    }

    /// The unknowns that have an `unknown` line.
    pub fn declared_unknowns(&self) -> Vec<&Unknown> {
        let shared = self.sharings.iter().map(|sharing| sharing.unknown);
        let said = self.speakers.iter().map(|speaker| speaker.unknown);
        let implied: FxHashSet<UnknownId> = shared.chain(said).collect();
        let is_carry = |unknown: &Unknown| {
            let mut elements = unknown.elements.iter();
            elements.any(|it| self.cryptarithms.column_carrying(it.var).is_some())
        };

        let all = self.unknowns.entries();
        let declared = all.filter(|(id, it)| !implied.contains(id) && !is_carry(it));
        declared.map(|(_, unknown)| unknown).collect()
    }

    /// The domains of a domain's grid, or just itself. A member of any of them can stand for a
    /// member of any other.
    pub fn matched_with<'a>(&'a self, domain: &'a DomainId) -> &'a [DomainId] {
        match self.domains[*domain].grid {
            Some(grid) => &self.grids[grid].domains,
            None => std::slice::from_ref(domain),
        }
    }

    /// The sharings in which a member of this domain holds something, its own domain's first.
    pub fn sharings_of(&self, domain: DomainId) -> Vec<Sharing> {
        let mut found = self.sharings.clone();
        found.retain(|sharing| self.matched_with(&domain).contains(&sharing.holders));
        found.sort_by_key(|sharing| sharing.holders != domain);
        found
    }

    pub fn is_shared(&self, values: DomainId) -> bool {
        self.sharings.iter().any(|it| it.values == values)
    }
}
