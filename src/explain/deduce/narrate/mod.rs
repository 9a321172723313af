//! Arguments in English. No sentence starts with a name, because names keep their case.

mod clauses;
mod reasons;
mod sentences;

use rustc_hash::FxHashMap;

use super::argument::Argument;
use super::engine::{FactId, Slot};
use super::premises::Premises;
use super::{ProofStep, Supposition};
use crate::prose::joined;
use crate::wording::{Finding, Reteller, Wording, clue_names};

/// Numbers the arguments and tells them.
pub fn steps(premises: &Premises, arguments: &[Argument]) -> Vec<ProofStep> {
    let mut narrator = ProofNarrator {
        premises,
        wording: Wording::new(premises.model),
        reteller: Reteller::new(premises.file),
        origins: FxHashMap::default(),
    };
    narrator.steps(arguments, &[])
}

/// `[7, 2]` is step 7.2, the second within the supposition of step 7.
type StepNumber = Vec<usize>;

struct ProofNarrator<'a> {
    premises: &'a Premises<'a>,
    wording: Wording<'a>,
    reteller: Reteller<'a>,
    /// The step that concluded each finding. One that is supposed or assumed has none.
    origins: FxHashMap<Finding, StepNumber>,
}

impl ProofNarrator<'_> {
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
            last_fact = argument.fact;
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
            clues: self.premises.clues(argument.facts()),
            given: argument.given.clone(),
            concludes: argument.concludes.clone(),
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

    /// "clue 4", "line 12" or "the assumption".
    fn fact_name(&self, fact: FactId) -> String {
        let name = self.clue_names(&[fact]);
        name.unwrap_or_else(|| "the assumption".to_owned())
    }

    /// The clues that some facts come from, unless they are all assumed.
    fn clue_names(&self, facts: &[FactId]) -> Option<String> {
        let Premises { file, model, .. } = self.premises;
        let clues = self.premises.clues(facts.iter().copied());
        (!clues.is_empty()).then(|| clue_names(&file.source, model, clues.into_iter(), "and"))
    }
}
