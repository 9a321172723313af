//! Working back from the result, to keep only the deductions that it needs and only the grounds that each needs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Rule;
use super::engine::{Entry, FactId, Options, Plan, Slot};
use super::entail::{Judge, Logic};
use super::premises::Premises;
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::model::{ExprId, Layout, Model};
use crate::wording::{Finding, is_position};

/// A step, before it is put into words.
#[derive(Clone, Debug)]
pub struct Argument {
    pub rule: Rule,
    /// The fact that it turns on.
    pub fact: Option<FactId>,
    /// Any others that it uses: those that keep unknowns apart, or all that are used within a supposition.
    pub side_facts: Vec<FactId>,
    /// What it needs beside those facts. A reader is told these.
    pub reasons: Vec<Finding>,
    /// What it needs beside the whole of their clues, which may be less: a clue in a loop is many facts.
    pub given: Vec<Finding>,
    pub concludes: Vec<Finding>,
    pub focus: Vec<(Slot, Options)>,
    pub trial: Option<(Finding, Vec<Argument>)>,
    /// Not even a search could spare any of its reasons, if it had only its facts.
    is_minimal: bool,
}

impl Argument {
    pub fn facts(&self) -> impl Iterator<Item = FactId> {
        self.fact.into_iter().chain(self.side_facts.iter().copied())
    }
}

/// The arguments for the result, or for the contradiction if the entries end in one.
pub fn prune(
    premises: &Premises,
    plan: &Plan,
    entries: &[Entry],
    result: Vec<Finding>,
    control: &Control,
) -> Result<Vec<Argument>, Stop> {
    let mut findings = Vec::new();
    gather(entries, &mut findings);
    let logic = Logic::new(premises.model, findings);
    let mut stated = FxHashMap::default();
    for entry in entries.iter().filter(|entry| entry.rule == Rule::Stated) {
        let fact = entry.fact.filter(|&fact| !premises.is_assumed(fact));
        let links = entry
            .concludes
            .iter()
            .filter(|&&finding| is_link_in_row(premises.model, finding));
        stated.extend(links.filter_map(|&link| Some((link, fact?))));
    }
    let mut pruner = Pruner {
        premises,
        plan,
        logic: &logic,
        judge: logic.judge(control)?,
        stated,
    };
    pruner.prune(entries, &mut result.into_iter().collect())
}

fn gather(entries: &[Entry], findings: &mut Vec<Finding>) {
    for entry in entries {
        findings.extend(&entry.concludes);
        if let Some((supposed, inside)) = &entry.trial {
            findings.push(*supposed);
            gather(inside, findings);
        }
    }
}

/// Whether a finding pairs two members of a row or a circle, neither of them a place.
fn is_link_in_row(model: &Model, finding: Finding) -> bool {
    let Finding::Pair { other, .. } = finding else {
        return false;
    };
    let is_match = model.domains[other.domain]
        .grid
        .is_some_and(|grid| model.grids[grid].layout == Layout::Match);
    !is_match && !is_position(model, other)
}

struct Pruner<'a> {
    premises: &'a Premises<'a>,
    plan: &'a Plan<'a>,
    logic: &'a Logic,
    judge: Judge<'a>,
    /// Links that a clue states. A step that uses one cites that clue, rather than a step that repeats it.
    stated: FxHashMap<Finding, FactId>,
}

/// Something that an argument may turn out not to need.
#[derive(Clone, Copy)]
enum Support {
    Finding(Finding),
    Fact(FactId),
}

impl Pruner<'_> {
    /// Afterwards, `needed` holds what the arguments need from before the first entry.
    fn prune(
        &mut self,
        entries: &[Entry],
        needed: &mut FxHashSet<Finding>,
    ) -> Result<Vec<Argument>, Stop> {
        let mut arguments = Vec::new();
        for entry in entries.iter().rev() {
            let wanted: Vec<Finding> = entry
                .concludes
                .iter()
                .copied()
                .filter(|finding| needed.remove(finding))
                .collect();
            if wanted.is_empty() && !entry.concludes.is_empty() {
                continue;
            }
            // What a clue says of different members may be for different reasons.
            let is_split = !wanted.is_empty()
                && matches!(entry.rule, Rule::Narrowing | Rule::Cases | Rule::Bounds);
            let parts = if is_split {
                wanted.chunk_by(|&a, &b| have_one_subject(a, b)).collect()
            } else {
                vec![&wanted[..]]
            };
            for part in parts.into_iter().rev() {
                let mut argument = self.argument(entry, part.to_vec())?;
                self.cite_stated_link(&mut argument);
                needed.extend(&argument.reasons);
                arguments.push(argument);
            }
        }
        let mut arguments = self.merge(arguments.into_iter().rev());
        arguments
            .iter_mut()
            .try_for_each(|argument| self.find_given(argument))?;
        Ok(arguments)
    }

    /// Makes one step of all that follows from the same clue for the same reasons.
    fn merge(&self, arguments: impl Iterator<Item = Argument>) -> Vec<Argument> {
        let (mut merged, mut firsts): (Vec<Argument>, FxHashMap<_, usize>) = Default::default();
        for argument in arguments {
            let key = argument
                .fact
                .filter(|_| !argument.concludes.is_empty())
                .map(|fact| {
                    // What the turns of a loop state is told at once.
                    let is_stated = argument.rule == Rule::Stated;
                    let origin = if is_stated {
                        Err(self.premises.facts[fact].span)
                    } else {
                        Ok(fact)
                    };
                    (
                        argument.rule,
                        origin,
                        argument.side_facts.clone(),
                        argument.reasons.clone(),
                    )
                });
            match key
                .map(|key| *firsts.entry(key).or_insert(merged.len()))
                .and_then(|first| merged.get_mut(first))
            {
                Some(first) => {
                    first
                        .side_facts
                        .extend(argument.fact.filter(|&fact| first.fact != Some(fact)));
                    first.concludes.extend(argument.concludes);
                }
                None => merged.push(argument),
            }
        }
        merged
    }

    fn argument(&mut self, entry: &Entry, concludes: Vec<Finding>) -> Result<Argument, Stop> {
        let (side_facts, reasons, given) = Default::default();
        let (rule, fact, focus) = (entry.rule, entry.fact, entry.focus.clone());
        let mut argument = Argument {
            rule,
            fact,
            side_facts,
            reasons,
            given,
            concludes,
            focus,
            trial: None,
            is_minimal: false,
        };
        if let Some((supposed, entries)) = &entry.trial {
            let mut needed = FxHashSet::default();
            let inside = self.prune(entries, &mut needed)?;
            needed.remove(supposed);
            argument.reasons = needed.into_iter().collect();
            argument.side_facts = inside.iter().flat_map(Argument::facts).collect();
            argument.trial = Some((*supposed, inside));
        } else if let Some(trimmed) = self.plan.trim(entry, &argument.concludes) {
            (argument.reasons, argument.side_facts) = (trimmed.grounds, trimmed.side_facts);
        } else {
            argument.is_minimal = true;
            let facts = Vec::from_iter(fact);
            for support in self.fewest(
                &facts,
                &entry.grounds,
                &entry.side_facts,
                &argument.concludes,
            )? {
                match support {
                    Support::Finding(finding) => argument.reasons.push(finding),
                    Support::Fact(fact) => argument.side_facts.push(fact),
                }
            }
        }
        argument.reasons.sort_unstable();
        argument.side_facts.sort_unstable();
        argument.side_facts.dedup();
        Ok(argument)
    }

    fn cite_stated_link(&self, argument: &mut Argument) {
        let mut links = argument
            .reasons
            .iter()
            .filter_map(|reason| self.stated.get_key_value(reason));
        if let (Rule::Link, Some((&link, &fact)), None) =
            (argument.rule, links.next(), links.next())
        {
            argument.reasons.retain(|&reason| reason != link);
            (argument.fact, argument.is_minimal) = (Some(fact), false);
        }
    }

    fn find_given(&mut self, argument: &mut Argument) -> Result<(), Stop> {
        argument.given = argument.reasons.clone();
        let facts = self.premises.widen(&argument.facts().collect::<Vec<_>>());
        if !argument.is_minimal || facts.len() > argument.facts().count() {
            let kept = self.fewest(&facts, &argument.reasons, &[], &argument.concludes)?;
            argument.given.retain(|&old| {
                kept.iter()
                    .any(|&kept| matches!(kept, Support::Finding(new) if new == old))
            });
        }
        Ok(())
    }

    /// Crosses are left out first, since the steps for them may then go too, while those for ticks are mostly needed.
    fn fewest(
        &mut self,
        facts: &[FactId],
        grounds: &[Finding],
        side_facts: &[FactId],
        concludes: &[Finding],
    ) -> Result<Vec<Support>, Stop> {
        if grounds.is_empty() && side_facts.is_empty() {
            return Ok(Vec::new());
        }
        let fact_expr = |&fact: &FactId| self.premises.facts[fact].expr;
        let mut grounds = grounds.to_vec();
        grounds.sort_by_key(|&finding| {
            (
                !is_link_in_row(self.premises.model, finding),
                finding.settles(),
            )
        });
        let findings = grounds
            .into_iter()
            .map(|finding| (Support::Finding(finding), self.logic.expr(finding)));
        let candidates: Vec<_> = findings
            .chain(
                side_facts
                    .iter()
                    .map(|id| (Support::Fact(*id), fact_expr(id))),
            )
            .collect();
        let conclusions: Vec<ExprId> = concludes
            .iter()
            .map(|&finding| self.logic.expr(finding))
            .collect();
        let kept = self.judge.fewest(
            &facts.iter().map(fact_expr).collect::<Vec<_>>(),
            &candidates,
            &conclusions,
        )?;
        // Every deduction follows from its grounds. Were one not to, no explanation is better than a wrong one.
        let unsound = || {
            Problem::new(
                Code::TooHard,
                "a step failed its own check, which is a fault in puzzlec",
            )
        };
        kept.ok_or_else(|| {
            unsound()
                .help("`puzzlec run` does not depend on these steps")
                .into()
        })
    }
}

fn have_one_subject(a: Finding, b: Finding) -> bool {
    match (a, b) {
        (
            Finding::Pair { member, other, .. },
            Finding::Pair {
                member: second,
                other: its_other,
                ..
            },
        ) => {
            (member == second && other.domain == its_other.domain)
                || (other == its_other && member.domain == second.domain)
        }
        _ => a.unknown().is_some() && a.unknown() == b.unknown(),
    }
}
