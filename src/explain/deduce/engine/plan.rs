//! Following a plan of suppositions with the techniques, so that each step has its reasons.

use super::derivation::{Derivation, Recording};
use super::network::{Planner, RefutationPlan, VarBits};
use super::reasoner::Reasoner;
use crate::control::Stop;
use crate::explain::deduce::Rule;
use crate::wording::Finding;

impl Reasoner<'_> {
    /// Rules out a candidate that is not among the `possible` ones, by suppositions of any depth.
    pub fn refute_by_plan(
        &mut self,
        derivation: &mut Derivation,
        planner: &mut Planner,
        possible: &VarBits,
    ) -> Result<bool, Stop> {
        match planner.plan(&derivation.candidates.var_bits(), possible, self.control)? {
            Some(plan) => self.deny_by(derivation, &plan),
            None => Ok(false),
        }
    }

    /// Whether the plan has worked, and what it supposes has been denied.
    fn deny_by(
        &mut self,
        derivation: &mut Derivation,
        plan: &RefutationPlan,
    ) -> Result<bool, Stop> {
        let supposed = self.supposed_by(plan);
        let mut branch = derivation.supposing(supposed, Recording::On);
        let is_refuted = self.meets_contradiction(&mut branch)?
            || self.meets_contradiction_by(&mut branch, &plan.inside)?;
        if is_refuted {
            derivation.deny(Rule::LongSuppose, supposed, branch.inferences);
        }
        Ok(is_refuted)
    }

    /// The techniques see more than the planner does, and may have settled what it supposes.
    fn meets_contradiction_by(
        &mut self,
        branch: &mut Derivation,
        plans: &[RefutationPlan],
    ) -> Result<bool, Stop> {
        for plan in plans {
            let is_met = match branch.candidates.truth_of(self.supposed_by(plan)) {
                Some(true) => self.meets_contradiction_by(branch, &plan.inside)?,
                Some(false) => false,
                None => self.deny_by(branch, plan)? && self.meets_contradiction(branch)?,
            };
            if is_met {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn meets_contradiction(&mut self, branch: &mut Derivation) -> Result<bool, Stop> {
        while let Some((_, found)) = self.primary_deduction(branch)? {
            branch.apply(&found, |_| {});
            if found.is_contradiction() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn supposed_by(&self, plan: &RefutationPlan) -> Finding {
        let slots = &self.techniques.slots;
        let slot = slots.of_var(plan.var);
        slots.tick(slot, slots.declared(slot).low + plan.position as i64)
    }
}
