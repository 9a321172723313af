//! A step of a proof, before it is put into words.

use super::engine::{CandidateSet, CaseList, FactId, HousePattern, Slot};
use super::{Rule, Supposition};
use crate::wording::Finding;

#[derive(Clone, Debug)]
pub struct Argument {
    pub rule: Rule,
    /// The fact that it turns on.
    pub fact: Option<FactId>,
    /// Any others that it uses: those that keep unknowns apart, or all those of a supposition.
    pub side_facts: Vec<FactId>,
    /// What it needs beside those facts. A reader is told these.
    pub reasons: Vec<Finding>,
    /// Not even a search could spare any of its reasons, if it had only its facts.
    pub is_minimal: bool,
    /// What it needs beside the whole of their clues. That may be less, since a clue in a loop is
    /// many facts.
    pub given: Vec<Finding>,
    /// None, for a contradiction.
    pub concludes: Vec<Finding>,
    /// The slots that it looked at, with their candidates at the time.
    pub focus: Vec<(Slot, CandidateSet)>,
    pub pattern: Option<HousePattern>,
    /// It is a single, a subset or a pointing among the cells of a board.
    pub is_on_board: bool,
    /// Of an argument by cases, those that its reasons leave.
    pub cases: Option<CaseList>,
    pub supposition: Option<Supposition<Argument>>,
}

impl Argument {
    pub fn facts(&self) -> impl Iterator<Item = FactId> {
        self.fact.into_iter().chain(self.side_facts.iter().copied())
    }

    pub fn is_contradiction(&self) -> bool {
        self.concludes.is_empty()
    }

    /// The fact that says its conclusions outright, if one does.
    pub fn stating_fact(&self) -> Option<FactId> {
        let is_stated = self.rule == Rule::Stated && !self.is_contradiction();
        self.fact.filter(|_| is_stated)
    }

    /// The fact that it only repeats: by stating it, or by crossing out what it plainly excludes of
    /// one thing, as `x > 4` does.
    pub fn repeated_fact(&self) -> Option<FactId> {
        let is_about_one = || {
            let is_open = |set: CandidateSet| set.count() > 1;
            let mut open = self.focus.iter().filter(|it| is_open(it.1));
            open.nth(1).is_none()
        };
        let is_plain = self.rule == Rule::Narrowing
            && self.reasons.is_empty()
            && !self.is_contradiction()
            && !self.concludes.iter().any(|finding| finding.settles())
            && is_about_one();
        self.stating_fact().or(self.fact.filter(|_| is_plain))
    }

    /// The slot that it looked at, if there is just one.
    pub fn only_slot(&self) -> Option<Slot> {
        match self.focus[..] {
            [(slot, _)] => Some(slot),
            _ => None,
        }
    }
}

/// The number of steps, with those inside suppositions.
pub fn length(arguments: &[Argument]) -> usize {
    let suppositions = arguments.iter().filter_map(|it| it.supposition.as_ref());
    let inside: usize = suppositions.map(|it| length(&it.steps)).sum();
    arguments.len() + inside
}
