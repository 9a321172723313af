//! What follows "since": what a step rests on, and where that comes from.

use super::{ProofNarrator, StepNumber};
use crate::explain::deduce::Rule;
use crate::explain::deduce::argument::Argument;
use crate::explain::deduce::engine::FactId;
use crate::model::Member;
use crate::prose::{joined, list, plural};
use crate::wording::{Finding, is_position};

/// The fewest steps in a row that are cited by their first and last.
const SHORTEST_RUN: usize = 4;

impl ProofNarrator<'_> {
    pub(super) fn reasons(&self, argument: &Argument, subjects: &[Member]) -> Option<String> {
        let mut parts = Vec::new();
        if !argument.reasons.is_empty() {
            let found = self.all_the_others(argument).unwrap_or_else(|| {
                let mut reasons = argument.reasons.clone();
                reasons.sort_by_key(|&reason| telling_order(reason, subjects));
                self.findings(&reasons, subjects)
            });
            parts.push(found + &self.citation(&argument.reasons));
        }
        let mut side_facts = argument.side_facts.clone();
        side_facts.retain(|&fact| !self.keeps_letters_apart(fact));
        if let Some(clues) = self.clue_names(&side_facts) {
            parts.push(format!("repeats are ruled out by {clues}"));
        } else if parts.is_empty() && !argument.side_facts.is_empty() && self.has_letters() {
            parts.push("different letters are different digits".to_owned());
        }
        (!parts.is_empty()).then(|| parts.join(", and "))
    }

    /// That goes without saying, where there are other reasons.
    fn keeps_letters_apart(&self, fact: FactId) -> bool {
        let clue = self.premises.facts[fact].clue;
        self.has_letters() && self.premises.model.clues[clue].in_declaration
    }

    fn has_letters(&self) -> bool {
        !self.premises.model.cryptarithms.letters.is_empty()
    }

    /// If all but one of a domain are matched already, that, rather than a list of them.
    fn all_the_others(&self, argument: &Argument) -> Option<String> {
        let [Finding::Pair { member, other, .. }] = argument.concludes[..] else {
            return None;
        };
        let model = self.premises.model;
        let reasons = &argument.reasons;
        let are_all_the_others = argument.rule == Rule::LastOption
            && reasons.len() > 2
            && reasons.len() + 1 == model.domains[member.domain].size()
            && reasons.iter().all(|reason| reason.settles());
        if !are_all_the_others {
            return None;
        }

        let ours = plural(&model.domains[member.domain].name);
        let theirs = plural(&model.domains[other.domain].name);
        if is_position(model, other) {
            Some(format!("all the other {ours} are placed"))
        } else {
            Some(format!("all the other {ours} and {theirs} are matched"))
        }
    }

    /// " (steps 2 and 5)", or nothing if neither a step nor a clue has given any of the findings.
    pub(super) fn citation(&self, findings: &[Finding]) -> String {
        let origins = findings.iter().filter_map(|it| self.origins.get(it));
        let mut steps: Vec<&StepNumber> = origins.collect();
        steps.sort_unstable();
        steps.dedup();

        let numbers: Vec<String> = steps.iter().map(|&step| joined(step, ".")).collect();
        let steps = match &numbers[..] {
            [] => None,
            [only] => Some(format!("step {only}")),
            [first, .., last] if is_run(&steps) => Some(format!("steps {first} to {last}")),
            _ => Some(format!("steps {}", list(numbers, "and"))),
        };
        let givens = findings.iter().filter_map(|it| self.givens.get(it));
        let clues = self.clue_names(&Vec::from_iter(givens.copied()));
        match joined(clues.into_iter().chain(steps), "; ") {
            none if none.is_empty() => none,
            sources => format!(" ({sources})"),
        }
    }
}

/// Subject by subject, with ticks before crosses.
fn telling_order(finding: Finding, subjects: &[Member]) -> (usize, bool) {
    let Finding::Pair { member, other, .. } = finding else {
        return (0, false);
    };
    let rank = subjects.iter().position(|&it| it == member || it == other);
    (rank.unwrap_or(usize::MAX), !finding.settles())
}

/// Whether the steps are several in a row, and outside any supposition.
fn is_run(steps: &[&StepNumber]) -> bool {
    steps.len() >= SHORTEST_RUN
        && steps.iter().all(|step| step.len() == 1)
        && steps.windows(2).all(|pair| pair[0][0] + 1 == pair[1][0])
}
