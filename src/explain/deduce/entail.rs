//! Asking the search what follows from what.

use rustc_hash::FxHashMap;

use crate::control::{Control, Stop};
use crate::model::{Evaluator, ExprId, Model};
use crate::search::{Solver, Verdict};
use crate::wording::Finding;

/// A copy of a model that has an expression for each of some findings.
pub struct Logic {
    model: Model,
    exprs: FxHashMap<Finding, ExprId>,
}

impl Logic {
    pub fn new(original: &Model, findings: impl IntoIterator<Item = Finding>) -> Self {
        let (mut model, mut exprs) = (original.clone(), FxHashMap::default());
        for finding in findings {
            exprs
                .entry(finding)
                .or_insert_with(|| finding.expr(original, &mut model.graph));
        }
        Self { model, exprs }
    }

    pub fn expr(&self, finding: Finding) -> ExprId {
        self.exprs[&finding]
    }

    /// A judge that takes only the declarations for granted.
    pub fn judge<'a>(&'a self, control: &'a Control) -> Result<Judge<'a>, Stop> {
        Judge::new(&self.model, &[], control)
    }

    /// The first candidate that holds in no solution of the facts.
    pub fn first_impossible(
        &self,
        facts: &[ExprId],
        candidates: &[Finding],
        control: &Control,
    ) -> Result<Option<Finding>, Stop> {
        let (mut solver, mut unseen) = (
            Solver::new(&self.model, facts, control)?,
            candidates.to_vec(),
        );
        while let Some(&candidate) = unseen.first() {
            let Verdict::Solved(world) = solver.solve(&[(self.expr(candidate), true)])? else {
                return Ok(Some(candidate));
            };
            let mut solution = Evaluator::new(&self.model.graph, &world);
            unseen.retain(|&other| !solution.holds(self.expr(other)));
        }
        Ok(None)
    }
}

pub struct Judge<'a>(Solver<'a>);

impl<'a> Judge<'a> {
    pub fn new(model: &'a Model, facts: &[ExprId], control: &'a Control) -> Result<Self, Stop> {
        Solver::new(model, facts, control).map(Self)
    }

    /// Of the candidates, some that give all the conclusions together with the premises, and of which none can be
    /// spared; none at all if even all of them do not. The earlier a candidate, the sooner it is left out.
    /// With no conclusions, they must give a contradiction.
    pub fn fewest<T: Copy>(
        &mut self,
        premises: &[ExprId],
        candidates: &[(T, ExprId)],
        conclusions: &[ExprId],
    ) -> Result<Option<Vec<T>>, Stop> {
        let mut kept = candidates.to_vec();
        let Some(mut used) = self.proof(premises, &kept, conclusions)? else {
            return Ok(None);
        };
        let mut next = 0;
        while next < kept.len() {
            let candidate = kept.remove(next);
            if used.contains(&candidate.1) {
                match self.proof(premises, &kept, conclusions)? {
                    Some(other) => used = other,
                    None => {
                        kept.insert(next, candidate);
                        next += 1;
                    }
                }
            }
        }
        Ok(Some(
            kept.into_iter().map(|(candidate, _)| candidate).collect(),
        ))
    }

    /// What was used in showing that the conclusions follow, if they do.
    fn proof<T>(
        &mut self,
        premises: &[ExprId],
        candidates: &[(T, ExprId)],
        conclusions: &[ExprId],
    ) -> Result<Option<Vec<ExprId>>, Stop> {
        let held = premises
            .iter()
            .chain(candidates.iter().rev().map(|(_, expr)| expr))
            .map(|&expr| (expr, true));
        let mut used = Vec::new();
        for &conclusion in if conclusions.is_empty() {
            &[ExprId::FALSE]
        } else {
            conclusions
        } {
            match self.0.solve(
                &held
                    .clone()
                    .chain([(conclusion, false)])
                    .collect::<Vec<_>>(),
            )? {
                Verdict::Solved(_) => return Ok(None),
                Verdict::Impossible(core) => used.extend(core.into_iter().map(|(expr, _)| expr)),
            }
        }
        Ok(Some(used))
    }
}
