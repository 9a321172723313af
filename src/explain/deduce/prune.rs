//! Proof trimming: working back from the result, to keep only the inferences that it needs and only
//! the grounds that each of those needs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::argument::Argument;
use super::engine::{FactId, Grounds, Inference, Techniques};
use super::entail::Entailment;
use super::merge::{merge, skip_stages};
use super::premises::Premises;
use super::{Rule, Supposition};
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::model::{ExprId, Layout, Model};
use crate::wording::{Finding, is_position};

/// The arguments for the goals, and for the contradiction if the inferences end in one.
pub fn prune(
    premises: &Premises,
    techniques: &Techniques,
    inferences: &[Inference],
    goals: Vec<Finding>,
    control: &Control,
) -> Result<Vec<Argument>, Stop> {
    let mut pruner = Pruner {
        premises,
        techniques,
        entailment: Entailment::new(premises.model, &[], control)?,
        stated_links: stated_links(premises, inferences),
    };
    pruner.prune(inferences, &mut goals.into_iter().collect())
}

struct Pruner<'a> {
    premises: &'a Premises<'a>,
    techniques: &'a Techniques<'a>,
    entailment: Entailment<'a>,
    /// A step that uses one of these cites its clue, rather than a step that repeats the clue.
    stated_links: FxHashMap<Finding, FactId>,
}

/// Something that an argument may turn out not to need.
enum Ground {
    Finding(Finding),
    SideFact(FactId),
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

        let mut arguments = skip_stages(merge(self.premises, backwards.into_iter().rev()));
        for argument in &mut arguments {
            argument.given = self.given(argument)?;
        }
        Ok(arguments)
    }

    /// The argument for some of the conclusions of an inference.
    fn argument(&mut self, inference: &Inference, concludes: &[Finding]) -> Result<Argument, Stop> {
        let mut supposition = None;
        let mut is_minimal = false;
        let grounds = if let Some(recorded) = &inference.supposition {
            let (pruned, grounds) = self.prune_supposition(recorded)?;
            supposition = Some(pruned);
            grounds
        } else if let Some(grounds) = self.techniques.replayed_grounds(inference, concludes) {
            grounds
        } else {
            is_minimal = true;
            self.minimal_grounds(inference.fact.as_slice(), &inference.grounds, concludes)?
        };

        let grounds = grounds.sorted();
        Ok(Argument {
            rule: inference.rule,
            fact: inference.fact,
            side_facts: grounds.side_facts,
            reasons: grounds.findings,
            is_minimal,
            given: Vec::new(),
            concludes: concludes.to_vec(),
            focus: inference.focus.clone(),
            supposition,
        })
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

    /// Those of an argument's reasons that it needs beside the whole of its clues.
    fn given(&mut self, argument: &Argument) -> Result<Vec<Finding>, Stop> {
        let facts = self.premises.with_whole_clues(argument.facts());
        if argument.is_minimal && facts.len() <= argument.facts().count() {
            return Ok(argument.reasons.clone());
        }

        let reasons = Grounds {
            findings: argument.reasons.clone(),
            side_facts: Vec::new(),
        };
        let needed = self.minimal_grounds(&facts, &reasons, &argument.concludes)?;
        Ok(needed.sorted().findings)
    }

    /// Enough of the grounds for the conclusions to follow from `facts`, with none to spare.
    fn minimal_grounds(
        &mut self,
        facts: &[FactId],
        grounds: &Grounds,
        concludes: &[Finding],
    ) -> Result<Grounds, Stop> {
        let optional = self.in_order_of_dropping(grounds);
        if optional.is_empty() {
            return Ok(Grounds::default());
        }

        let entailment = &mut self.entailment;
        let fixed: Vec<ExprId> = facts.iter().map(|&it| self.premises.expr(it)).collect();
        let conclusions = match concludes {
            [] => vec![ExprId::FALSE],
            _ => concludes.iter().map(|&it| entailment.expr(it)).collect(),
        };
        let kept = entailment.minimal_support(&fixed, optional, &conclusions)?;

        let mut minimal = Grounds::default();
        for ground in kept.ok_or_else(unsound_step)? {
            match ground {
                Ground::Finding(finding) => minimal.findings.push(finding),
                Ground::SideFact(fact) => minimal.side_facts.push(fact),
            }
        }
        Ok(minimal)
    }

    /// Crosses are dropped before ticks, since the steps for them may then go too, while those for
    /// ticks are mostly needed anyway.
    fn in_order_of_dropping(&mut self, grounds: &Grounds) -> Vec<(Ground, ExprId)> {
        let mut findings = grounds.findings.clone();
        findings.sort_by_key(|&it| (!is_link_in_row(self.premises.model, it), it.settles()));

        let mut ordered = Vec::new();
        for finding in findings {
            ordered.push((Ground::Finding(finding), self.entailment.expr(finding)));
        }
        for &fact in &grounds.side_facts {
            ordered.push((Ground::SideFact(fact), self.premises.expr(fact)));
        }
        ordered
    }
}

/// Every inference follows from its grounds. Were one not to, no explanation is better than a wrong
/// one.
fn unsound_step() -> Problem {
    let message = "a step failed its own check, which is a fault in puzzlec";
    Problem::new(Code::TooHard, message).help("`puzzlec run` does not depend on these steps")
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

/// Whether a finding pairs two members of a row or a circle, neither of them a place.
fn is_link_in_row(model: &Model, finding: Finding) -> bool {
    let Finding::Pair { other, .. } = finding else {
        return false;
    };
    let grid = model.domains[other.domain].grid;
    let is_match = grid.is_some_and(|grid| model.grids[grid].layout == Layout::Match);
    !is_match && !is_position(model, other)
}

/// What a clue says of different subjects may be for different reasons, so each gets its own step.
fn separate_steps(rule: Rule, concludes: &[Finding]) -> Vec<&[Finding]> {
    if concludes.is_empty() || !matches!(rule, Rule::Narrowing | Rule::Cases | Rule::Bounds) {
        return vec![concludes];
    }
    let by_subject = concludes.chunk_by(|&a, &b| have_one_subject(a, b));
    by_subject.collect()
}

/// Whether two findings are about one unknown, or lie in one line of one block of a grid.
fn have_one_subject(a: Finding, b: Finding) -> bool {
    let cell = |finding| match finding {
        Finding::Pair { member, other, .. } => Some([member, other]),
        _ => None,
    };
    match (cell(a), cell(b)) {
        (Some(a), Some(b)) => {
            let are_in_one_block = a.map(|it| it.domain) == b.map(|it| it.domain);
            are_in_one_block && (a[0] == b[0] || a[1] == b[1])
        }
        _ => a.unknown() == b.unknown(),
    }
}
