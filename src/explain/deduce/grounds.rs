//! The fewest grounds from which a step still follows.

use super::engine::{FactId, Ground, Grounds, Translator, minimal_support};
use super::entail::Entailment;
use super::premises::Premises;
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::model::{ExprId, Layout, Model};
use crate::wording::{Finding, is_position};

/// Asks the network, which is quick, and the search for what is too large for that.
pub struct GroundsMinimiser<'a> {
    premises: &'a Premises<'a>,
    translator: &'a Translator<'a>,
    control: &'a Control,
    /// It is made when it is first needed.
    entailment: Option<Entailment<'a>>,
}

impl<'a> GroundsMinimiser<'a> {
    pub fn new(premises: &'a Premises, translator: &'a Translator, control: &'a Control) -> Self {
        Self {
            premises,
            translator,
            control,
            entailment: None,
        }
    }

    /// Enough of the grounds for the conclusions to follow from `facts`, with none to spare.
    pub fn minimal(
        &mut self,
        facts: &[FactId],
        grounds: &Grounds,
        concludes: &[Finding],
    ) -> Result<Grounds, Stop> {
        let optional = in_order_of_dropping(self.premises.model, grounds);
        if optional.is_empty() {
            return Ok(Grounds::default());
        }
        self.control
            .advance((optional.len() * facts.len()) as u64)?;
        let kept = match minimal_support(self.translator, facts, &optional, concludes) {
            Some(kept) => kept,
            None => self.by_search(facts, &optional, concludes)?,
        };

        let mut minimal = Grounds::default();
        for ground in kept {
            match ground {
                Ground::Finding(finding) => minimal.findings.push(finding),
                Ground::SideFact(fact) => minimal.side_facts.push(fact),
            }
        }
        Ok(minimal.sorted())
    }

    fn by_search(
        &mut self,
        facts: &[FactId],
        optional: &[Ground],
        concludes: &[Finding],
    ) -> Result<Vec<Ground>, Stop> {
        let premises = self.premises;
        let entailment = match &mut self.entailment {
            Some(made) => made,
            none => none.insert(Entailment::new(premises.model, &[], self.control)?),
        };

        let fixed: Vec<ExprId> = facts.iter().map(|&it| premises.expr(it)).collect();
        let labelled = optional.iter().map(|&ground| match ground {
            Ground::Finding(finding) => (ground, entailment.expr(finding)),
            Ground::SideFact(fact) => (ground, premises.expr(fact)),
        });
        let labelled = labelled.collect();
        let conclusions = match concludes {
            [] => vec![ExprId::FALSE],
            _ => concludes.iter().map(|&it| entailment.expr(it)).collect(),
        };
        let kept = entailment.minimal_support(&fixed, labelled, &conclusions)?;
        Ok(kept.ok_or_else(unsound_step)?)
    }
}

/// Crosses are dropped before ticks, since the steps for them may then go too, while those for ticks
/// are mostly needed anyway.
fn in_order_of_dropping(model: &Model, grounds: &Grounds) -> Vec<Ground> {
    let mut findings = grounds.findings.clone();
    findings.sort_by_key(|&it| (!is_link_in_row(model, it), it.settles()));
    let side_facts = grounds.side_facts.iter().map(|&it| Ground::SideFact(it));
    let findings = findings.into_iter().map(Ground::Finding);
    findings.chain(side_facts).collect()
}

/// Whether a finding pairs two members of a row or a circle, neither of them a place.
pub fn is_link_in_row(model: &Model, finding: Finding) -> bool {
    let Finding::Pair { other, .. } = finding else {
        return false;
    };
    let grid = model.domains[other.domain].grid;
    let is_match = grid.is_some_and(|grid| model.grids[grid].layout == Layout::Match);
    !is_match && !is_position(model, other)
}

/// Every inference follows from its grounds. Were one not to, no explanation is better than a wrong
/// one.
fn unsound_step() -> Problem {
    let message = "a step failed its own check, which is a fault in puzzlec";
    Problem::new(Code::TooHard, message).help("`puzzlec run` does not depend on these steps")
}
