//! Proof trimming: working back from the result, to keep only the inferences that it needs and only
//! the grounds that each of those needs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::argument::{Argument, length};
use super::engine::{
    CaseList, FactId, Grounds, Inference, Replayer, SHORT, Slot, Slots, Translator,
};
use super::grounds::{GroundsMinimiser, is_link_in_row};
use super::merge::{merge, separate_steps, skip_stages};
use super::premises::Premises;
use super::{Rule, Supposition};
use crate::control::{Control, Stop};
use crate::wording::{Finding, is_cell};

/// The most suppositions in a proof for which a search is asked what each could do without.
pub const MOST_MINIMISED: usize = 100;
/// The most cases that are easily gone through.
const FEW_CASES: usize = 8;

/// The arguments for the goals, and for the contradiction if the inferences end in one.
pub fn prune(
    premises: &Premises,
    translator: &Translator,
    inferences: &[Inference],
    goals: Vec<Finding>,
    control: &Control,
) -> Result<Vec<Argument>, Stop> {
    let mut pruner = Pruner {
        premises,
        slots: &translator.techniques.slots,
        replayer: Replayer::new(translator.techniques),
        minimiser: GroundsMinimiser::new(premises, translator, control),
        stated_links: stated_links(premises, inferences),
        control,
        suppositions: 0,
    };
    let mut arguments = pruner.prune(inferences, &mut goals.into_iter().collect())?;
    pruner.add_given(&mut arguments)?;
    Ok(arguments)
}

struct Pruner<'a> {
    premises: &'a Premises<'a>,
    slots: &'a Slots<'a>,
    replayer: Replayer<'a>,
    minimiser: GroundsMinimiser<'a>,
    /// A step that uses one of these cites its clue, rather than a step that repeats the clue.
    stated_links: FxHashMap<Finding, FactId>,
    control: &'a Control,
    /// How many have been kept.
    suppositions: usize,
}

impl Pruner<'_> {
    /// Afterwards, `needed` holds what the arguments need from before the first inference.
    fn prune(
        &mut self,
        inferences: &[Inference],
        needed: &mut FxHashSet<Finding>,
    ) -> Result<Vec<Argument>, Stop> {
        let mut backwards = Vec::new();
        for inference in inferences.iter().rev() {
            let mut wanted = inference.concludes.clone();
            wanted.retain(|finding| needed.remove(finding));
            if wanted.is_empty() && !inference.is_contradiction() {
                continue;
            }
            for concludes in separate_steps(inference.rule, &wanted).into_iter().rev() {
                let mut argument = self.argument(inference, concludes)?;
                self.cite_stated_link(&mut argument);
                needed.extend(&argument.reasons);
                backwards.push(argument);
            }
        }

        Ok(skip_stages(merge(
            self.premises,
            backwards.into_iter().rev(),
        )))
    }

    /// The argument for some of the conclusions of an inference.
    fn argument(&mut self, inference: &Inference, concludes: &[Finding]) -> Result<Argument, Stop> {
        self.control.advance(1)?;
        let mut argument = Argument {
            rule: inference.rule,
            fact: inference.fact,
            side_facts: Vec::new(),
            reasons: Vec::new(),
            is_minimal: false,
            given: Vec::new(),
            concludes: concludes.to_vec(),
            focus: inference.focus.clone(),
            pattern: inference.pattern,
            is_on_board: is_on_board(self.slots, inference),
            cases: None,
            supposition: None,
        };

        let grounds = if let Some(recorded) = &inference.supposition {
            let (pruned, grounds) = self.prune_supposition(recorded)?;
            if length(&pruned.steps) <= SHORT as usize && !has_supposition(&pruned.steps) {
                argument.rule = Rule::Suppose;
            }
            argument.supposition = Some(pruned);
            grounds
        } else if argument.is_on_board {
            // These are just what a solver's eye picks out.
            inference.grounds.clone()
        } else if let Some(grounds) = self.minimal_if_seen(inference, concludes)? {
            self.with_cases(&mut argument, inference, grounds)
        } else if let Some(grounds) = self.replayer.grounds(inference, concludes) {
            self.with_cases(&mut argument, inference, grounds)
        } else {
            argument.is_minimal = true;
            let facts = inference.fact.as_slice();
            self.minimiser
                .minimal(facts, &inference.grounds, concludes)?
        };

        let grounds = grounds.sorted();
        argument.side_facts = grounds.side_facts;
        argument.reasons = grounds.findings;
        Ok(argument)
    }

    /// The least that an inference by cases needs, if its own technique can see that this is enough.
    /// That is mostly so, and is much quicker to find than by replaying it again and again.
    fn minimal_if_seen(
        &mut self,
        inference: &Inference,
        concludes: &[Finding],
    ) -> Result<Option<Grounds>, Stop> {
        if inference.rule != Rule::Cases || !inference.grounds.side_facts.is_empty() {
            return Ok(None);
        }
        let facts = inference.fact.as_slice();
        let minimal = self
            .minimiser
            .minimal(facts, &inference.grounds, concludes)?;
        Ok(Some(minimal).filter(|it| self.replayer.is_enough(inference, &it.findings, concludes)))
    }

    /// Gives an argument its cases, if it has any, and returns the grounds that leave just those.
    /// All that was known is used if that makes few of many.
    fn with_cases(
        &self,
        argument: &mut Argument,
        inference: &Inference,
        needed: Grounds,
    ) -> Grounds {
        let is_few = |it: &CaseList| it.cases.len() <= FEW_CASES || it.alternatives.len() > 1;
        if argument.is_contradiction() {
            return needed;
        }
        argument.cases = self.replayer.cases(inference, &needed.findings);
        if argument.cases.as_ref().is_none_or(is_few) {
            return needed;
        }

        let known = &inference.grounds;
        match self
            .replayer
            .cases(inference, &known.findings)
            .filter(is_few)
        {
            Some(few) => {
                argument.cases = Some(few);
                known.clone()
            }
            None => needed,
        }
    }

    /// The steps that its contradiction needs, and what they need from outside it.
    fn prune_supposition(
        &mut self,
        recorded: &Supposition<Inference>,
    ) -> Result<(Supposition<Argument>, Grounds), Stop> {
        let supposed = recorded.supposed;
        let mut needed = FxHashSet::default();
        let steps = self.prune(&recorded.steps, &mut needed)?;
        needed.remove(&supposed);
        self.suppositions += 1;

        let grounds = Grounds {
            findings: needed.into_iter().collect(),
            side_facts: steps.iter().flat_map(Argument::facts).collect(),
        };
        Ok((Supposition { supposed, steps }, grounds))
    }

    fn cite_stated_link(&self, argument: &mut Argument) {
        if argument.rule != Rule::Link {
            return;
        }
        let mut links = argument.reasons.clone();
        links.retain(|reason| self.stated_links.contains_key(reason));
        if let [link] = links[..] {
            argument.reasons.retain(|&reason| reason != link);
            argument.fact = Some(self.stated_links[&link]);
            argument.is_minimal = false;
        }
    }

    fn add_given(&mut self, arguments: &mut [Argument]) -> Result<(), Stop> {
        for argument in arguments {
            argument.given = self.given(argument)?;
            if let Some(inside) = &mut argument.supposition {
                self.add_given(&mut inside.steps)?;
            }
        }
        Ok(())
    }

    /// Those of an argument's reasons that it needs beside the whole of its clues.
    fn given(&mut self, argument: &Argument) -> Result<Vec<Finding>, Stop> {
        if argument.supposition.is_some() && self.suppositions > MOST_MINIMISED {
            return Ok(argument.reasons.clone());
        }
        let facts = self.premises.with_whole_clues(argument.facts());
        if argument.is_minimal && facts.len() <= argument.facts().count() {
            return Ok(argument.reasons.clone());
        }

        let reasons = Grounds {
            findings: argument.reasons.clone(),
            side_facts: Vec::new(),
        };
        Ok(self
            .minimiser
            .minimal(&facts, &reasons, &argument.concludes)?
            .findings)
    }
}

fn has_supposition(arguments: &[Argument]) -> bool {
    arguments.iter().any(|it| it.supposition.is_some())
}

/// Whether an inference is a pattern in a house of cells, or the naked single of a cell in one.
fn is_on_board(slots: &Slots, inference: &Inference) -> bool {
    let is_of_cells = |house| {
        slots
            .vars_in(house)
            .iter()
            .all(|&var| is_cell(slots.model, var))
    };
    match (inference.pattern, &inference.focus[..]) {
        (Some(pattern), _) => is_of_cells(pattern.house()),
        (None, &[(Slot::Unknown(var), _)]) if inference.rule == Rule::LastOption => slots
            .houses_of(slots.of_var(var))
            .next()
            .is_some_and(is_of_cells),
        _ => false,
    }
}

/// The links in a row that the file's own clues state, each with its fact.
fn stated_links(premises: &Premises, inferences: &[Inference]) -> FxHashMap<Finding, FactId> {
    let mut links = FxHashMap::default();
    for inference in inferences.iter().filter(|it| it.rule == Rule::Stated) {
        let Some(fact) = inference.fact.filter(|&fact| !premises.is_assumed(fact)) else {
            continue;
        };
        for &finding in &inference.concludes {
            if is_link_in_row(premises.model, finding) {
                links.insert(finding, fact);
            }
        }
    }
    links
}
