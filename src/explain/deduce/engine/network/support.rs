//! Which of a step's grounds it needs, by a search of just the variables that the step is about.

use super::constraint::{BitConstraint, BitRelation};
use super::{BitConstraintId, BitNetwork, Translator, VarBits};
use crate::explain::deduce::engine::FactId;
use crate::id::Table;
use crate::model::{DomainId, Role, VarId};
use crate::wording::Finding;

/// Something that an argument may turn out not to need.
#[derive(Clone, Copy)]
pub enum Ground {
    Finding(Finding),
    SideFact(FactId),
}

/// When a constraint takes part in a search.
#[derive(Clone, Copy)]
enum Switch {
    Always,
    /// While this one of the grounds is kept.
    Ground(usize),
    /// While this denial of a conclusion is being tried.
    Denial(usize),
}

/// Some of the `grounds` that entail the conclusions together with the `facts`, and of which none
/// can be spared. The earlier one is, the sooner it is left out. No conclusion at all stands for a
/// contradiction.
///
/// There is nothing if the step is too large for the network, or does not follow.
pub fn minimal_support(
    translator: &Translator,
    facts: &[FactId],
    grounds: &[Ground],
    concludes: &[Finding],
) -> Option<Vec<Ground>> {
    let mut of_facts = Vec::new();
    for &fact in facts {
        of_facts.extend(translator.fact(fact)?.iter().map(|it| (Switch::Always, it)));
    }
    let mut of_findings = Vec::new();
    for (index, &ground) in grounds.iter().enumerate() {
        let switch = Switch::Ground(index);
        match ground {
            Ground::Finding(finding) => of_findings.push((switch, translator.finding(finding)?)),
            Ground::SideFact(fact) => {
                of_facts.extend(translator.fact(fact)?.iter().map(|it| (switch, it)));
            }
        }
    }
    let denials = denials(translator, concludes)?;
    let denial_count = denials.len().max(1);
    of_findings.extend((0..).map(Switch::Denial).zip(denials));

    let findings = of_findings.iter().map(|(switch, it)| (*switch, it));
    let mut search = SupportSearch::new(translator, findings.chain(of_facts).collect());
    let mut is_kept = vec![true; grounds.len()];
    let mut is_any_spare = false;
    for index in 0..grounds.len() {
        is_kept[index] = false;
        is_kept[index] = !search.entails(&is_kept, denial_count)?;
        is_any_spare |= !is_kept[index];
    }

    let follows = is_any_spare || search.entails(&is_kept, denial_count)?;
    let kept = grounds.iter().zip(is_kept).filter(|&(_, is_kept)| is_kept);
    follows.then(|| kept.map(|(&ground, _)| ground).collect())
}

/// The ways for some conclusions to be false. Those about one variable are one way.
fn denials(translator: &Translator, concludes: &[Finding]) -> Option<Vec<BitConstraint>> {
    let mut denials: Vec<BitConstraint> = Vec::new();
    for conclusion in concludes {
        let denial = translator.finding(conclusion.negated())?;
        let last = denials.last_mut().filter(|last| last.vars == denial.vars);
        match (last.map(|last| &mut last.kind), &denial.kind) {
            (Some(BitRelation::Within(earlier)), BitRelation::Within(more)) => *earlier |= more,
            _ => denials.push(denial),
        }
    }
    Some(denials)
}

struct SupportSearch<'a> {
    network: BitNetwork<'a>,
    switches: Table<BitConstraintId, Switch>,
    declared: &'a VarBits,
    /// The variables that are tied to others. Any other can have any of its candidates.
    scope: Vec<VarId>,
}

impl<'a> SupportSearch<'a> {
    /// The grids' own rules are added, for the domains that the constraints have to do with.
    fn new(translator: &'a Translator, mut constraints: Vec<(Switch, &'a BitConstraint)>) -> Self {
        let model = translator.techniques.slots.model;
        let mut domains: Vec<DomainId> = Vec::new();
        for &var in constraints.iter().flat_map(|(_, it)| &it.vars) {
            if let Role::Place(member) = model.vars[var].role
                && !domains.contains(&member.domain)
            {
                domains.push(member.domain);
            }
        }
        let permutations = domains.iter().map(|&it| &translator.permutations[it]);
        constraints.extend(permutations.map(|it| (Switch::Always, it)));

        let declared = &translator.declared;
        let network = BitNetwork::new(declared, constraints.iter().map(|&(_, it)| it));
        let scope = declared
            .ids()
            .filter(|&it| !network.watchers[it].is_empty());
        Self {
            scope: scope.collect(),
            switches: constraints.iter().map(|&(switch, _)| switch).collect(),
            network,
            declared,
        }
    }

    /// Whether the grounds that are kept leave room for none of the denials, if that can be told.
    fn entails(&mut self, is_kept: &[bool], denial_count: usize) -> Option<bool> {
        for tried in 0..denial_count {
            self.network.start(|id| match self.switches[id] {
                Switch::Always => true,
                Switch::Ground(index) => is_kept[index],
                Switch::Denial(index) => index == tried,
            });
            if self.network.find(self.declared, &self.scope, &|_| true)? {
                return Some(false);
            }
        }
        Some(true)
    }
}
