//! Arguments in English. No sentence starts with a name, because names keep their case.

mod cases;
mod clauses;
mod columns;
mod facts;
mod guidance;
mod houses;
mod reasons;
mod sentences;
mod suppositions;

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use self::facts::ToldFact;
use super::argument::Argument;
use super::engine::{FactId, Slot, Slots};
use super::premises::Premises;
use super::{GuidedStep, ProofStep, Supposition};
use crate::id::Table;
use crate::prose::joined;
use crate::wording::{Finding, Reteller, Wording};

/// Numbers the arguments and tells them.
pub fn steps(premises: &Premises, slots: &Slots, arguments: &[Argument]) -> Vec<ProofStep> {
    ProofNarrator::new(premises, slots).steps(arguments, &[])
}

/// The first argument that does more than repeat a clue. It cites the clues that those before it
/// repeat.
pub fn first_insight(
    premises: &Premises,
    slots: &Slots,
    arguments: &[Argument],
) -> Option<GuidedStep> {
    let mut narrator = ProofNarrator::new(premises, slots);
    for argument in arguments {
        let Some(fact) = argument.repeated_fact() else {
            return Some(GuidedStep {
                where_to_look: narrator.where_to_look(argument),
                how_to_think: narrator.how_to_think(argument),
                step: narrator.step(argument, &[1], None),
            });
        };
        let givens = argument.concludes.iter().map(|&finding| (finding, fact));
        narrator.givens.extend(givens);
    }
    None
}

/// How to read the names in a puzzle's steps, if that needs saying.
pub fn legend(slots: &Slots) -> Option<String> {
    let houses = slots.all_different.ids().map(|it| slots.vars_in(it));
    Wording::spoken(slots.model).board_legend(houses)
}

/// `[7, 2]` is step 7.2, the second within the supposition of step 7.
type StepNumber = Vec<usize>;

struct ProofNarrator<'a> {
    premises: &'a Premises<'a>,
    slots: &'a Slots<'a>,
    wording: Wording<'a>,
    reteller: Reteller<'a>,
    told_facts: Table<FactId, OnceCell<ToldFact>>,
    /// The step that concluded each finding. One that is supposed or assumed has none.
    origins: FxHashMap<Finding, StepNumber>,
    /// The fact that gives each finding for which no step is told.
    givens: FxHashMap<Finding, FactId>,
}

impl<'a> ProofNarrator<'a> {
    fn new(premises: &'a Premises, slots: &'a Slots) -> Self {
        Self {
            premises,
            slots,
            wording: Wording::spoken(premises.model),
            reteller: Reteller::new(premises.file),
            told_facts: premises.facts.ids().map(|_| OnceCell::new()).collect(),
            origins: FxHashMap::default(),
            givens: FxHashMap::default(),
        }
    }

    fn steps(&mut self, arguments: &[Argument], within: &[usize]) -> Vec<ProofStep> {
        let mut steps = Vec::new();
        let mut last_fact = None;
        for argument in arguments {
            // What an assumption states outright is taken as known, and is no step.
            let stating_fact = argument.stating_fact();
            if stating_fact.is_some_and(|fact| self.premises.is_assumed(fact)) {
                continue;
            }
            let number = [within, &[steps.len() + 1]].concat();
            steps.push(self.step(argument, &number, last_fact));
            last_fact = argument.fact.filter(|_| !argument.is_on_board);
        }
        steps
    }

    fn step(
        &mut self,
        argument: &Argument,
        number: &[usize],
        last_fact: Option<FactId>,
    ) -> ProofStep {
        let text = self.text(argument, last_fact);
        let supposition = argument.supposition.as_ref().map(|inside| {
            self.origins.remove(&inside.supposed);
            Supposition {
                supposed: inside.supposed,
                steps: self.steps(&inside.steps, number),
            }
        });
        for &finding in &argument.concludes {
            self.origins.insert(finding, number.to_vec());
        }

        ProofStep {
            number: joined(number, "."),
            rule: argument.rule,
            title: self.title(argument),
            clues: self.premises.clues(argument.facts()),
            given: argument.given.clone(),
            concludes: argument.concludes.clone(),
            cases: self.listed_cases(argument),
            text,
            supposition,
        }
    }

    fn slot_name(&self, slot: Slot) -> String {
        match slot {
            Slot::Partner { member, .. } => self.wording.noun(member),
            Slot::Unknown(var) => self.wording.unknown_name(var),
        }
    }
}
