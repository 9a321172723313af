//! Asking the search what follows from what.

use super::engine::VarBits;
use crate::control::{Control, Stop};
use crate::id::Id;
use crate::model::{Deletion, DropOrder, Evaluator, ExprId, Literal, Model, shrink_to_minimal};
use crate::search::{Solver, Verdict};
use crate::wording::Finding;

/// Decides entailment by refutation: something follows if its opposite has no solution.
pub struct Entailment<'a> {
    model: &'a Model,
    solver: Solver<'a>,
}

impl<'a> Entailment<'a> {
    /// The declarations and `facts` are taken for granted throughout.
    pub fn new(model: &'a Model, facts: &[ExprId], control: &'a Control) -> Result<Self, Stop> {
        let solver = Solver::new(model, facts, control)?;
        Ok(Self { model, solver })
    }

    /// The truth value that says what a finding does.
    pub fn expr(&mut self, finding: Finding) -> ExprId {
        finding.expr(self.model, self.solver.graph_mut())
    }

    pub fn entails(&mut self, claim: ExprId) -> Result<bool, Stop> {
        Ok(self.core::<()>(&[], &[], &[claim])?.is_some())
    }

    /// A minimal unsatisfiable subset (MUS) of labelled truth values, unless they can all hold.
    pub fn minimal_conflict<Label>(
        &mut self,
        optional: Vec<(Label, ExprId)>,
    ) -> Result<Option<Vec<Label>>, Stop> {
        self.minimal_support(&[], optional, &[ExprId::FALSE])
    }

    /// Some of the `optional` truth values that entail the conclusions together with the `fixed`
    /// ones, and of which none can be spared; unless even all of them do not. The earlier one is,
    /// the sooner it is left out.
    pub fn minimal_support<Label>(
        &mut self,
        fixed: &[ExprId],
        mut optional: Vec<(Label, ExprId)>,
        conclusions: &[ExprId],
    ) -> Result<Option<Vec<Label>>, Stop> {
        let Some(mut core) = self.core(fixed, &optional, conclusions)? else {
            return Ok(None);
        };

        // A core only saves searches here. To jump to it would let the solver choose what stays.
        let order = DropOrder::FirstToLast;
        shrink_to_minimal::<_, Stop>(&mut optional, order, |others, &(_, expr)| {
            if core.contains(&(expr, true)) {
                match self.core(fixed, others, conclusions)? {
                    Some(another) => core = another,
                    None => return Ok(Deletion::Needed),
                }
            }
            Ok(Deletion::Spare)
        })?;
        Ok(Some(optional.into_iter().map(|(label, _)| label).collect()))
    }

    /// What was used in showing that the conclusions follow, if they do.
    fn core<Label>(
        &mut self,
        fixed: &[ExprId],
        optional: &[(Label, ExprId)],
        conclusions: &[ExprId],
    ) -> Result<Option<Vec<Literal>>, Stop> {
        // The solver is quickest if the assumptions that change least come first.
        let mut assumptions: Vec<Literal> = fixed.iter().map(|&expr| (expr, true)).collect();
        assumptions.extend(optional.iter().rev().map(|&(_, expr)| (expr, true)));

        let mut used = Vec::new();
        for &conclusion in conclusions {
            assumptions.push((conclusion, false));
            match self.solver.solve(&assumptions)? {
                Verdict::Solved(_) => return Ok(None),
                Verdict::Impossible(core) => used.extend(core),
            }
            assumptions.pop();
        }
        Ok(Some(used))
    }
}

/// The first of the hypotheses that holds in no solution. Its denial is in the backbone.
pub fn first_impossible(
    model: &Model,
    facts: &[ExprId],
    hypotheses: &[Finding],
    control: &Control,
) -> Result<Option<Finding>, Stop> {
    let mut solver = Solver::new(model, facts, control)?;
    let mut unseen = Vec::new();
    for &hypothesis in hypotheses {
        unseen.push((hypothesis, hypothesis.expr(model, solver.graph_mut())));
    }

    while let Some(&(hypothesis, expr)) = unseen.first() {
        let Verdict::Solved(world) = solver.solve(&[(expr, true)])? else {
            return Ok(Some(hypothesis));
        };
        let mut solution = Evaluator::new(solver.graph_mut(), &world);
        unseen.retain(|&(_, other)| !solution.holds(other));
    }
    Ok(None)
}

/// The values that each variable has in some solution. None may have more than a word has bits.
pub fn possible_values(
    model: &Model,
    facts: &[ExprId],
    control: &Control,
) -> Result<VarBits, Stop> {
    let mut solver = Solver::new(model, facts, control)?;
    let mut possible: VarBits = model.vars.ids().map(|_| 0).collect();
    let mut unseen = Vec::new();
    for (var, declared) in model.vars.entries() {
        for value in declared.bounds.low..=declared.bounds.high {
            let holds = true;
            let has_value = Finding::Value { var, value, holds }.expr(model, solver.graph_mut());
            unseen.push((var, value, has_value));
        }
    }

    let mut is_new = ExprId::TRUE;
    while let Verdict::Solved(world) = solver.solve(&[(is_new, true)])? {
        for (var, declared) in model.vars.entries() {
            possible[var] |= 1 << (world[var.index()] - declared.bounds.low);
        }
        unseen.retain(|&(var, value, _)| world[var.index()] != value);
        is_new = solver.graph_mut().or(unseen.iter().map(|&(.., it)| it));
        control.advance(unseen.len() as u64)?;
    }
    Ok(possible)
}
