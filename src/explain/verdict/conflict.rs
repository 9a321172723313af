//! A minimal set of clues that cannot all hold, and the clues whose removal would mend the puzzle.

use std::collections::BTreeMap;

use super::somewhere::Rereading;
use super::{Leaves, constraints, without};
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::model::{ClueId, ExprId, Model};
use crate::search::{Solver, Verdict};
use crate::source::Source;
use crate::wording::clue_names;

#[derive(Clone, Debug)]
pub struct Conflict {
    /// In file order. Without any one of them the others can hold, unless the work was cut short.
    pub clues: Vec<ClueId>,
    /// Those that leave exactly one solution come first.
    pub repairs: Vec<Repair>,
    pub rereading: Option<Rereading>,
    pub cut_short: bool,
}

/// A clue without which the puzzle has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repair {
    pub leaves: Leaves,
    pub clue: ClueId,
}

impl Conflict {
    /// None if the facts can all hold.
    pub(super) fn find(model: &Model, control: &Control) -> Result<Option<Self>, Stop> {
        let mut parts: BTreeMap<ClueId, Vec<ExprId>> = BTreeMap::new();
        constraints(model).for_each(|(clue, expr)| parts.entry(clue).or_default().push(expr));
        let mut whole = model.clone();
        let mut suspects: Vec<(ClueId, ExprId)> = parts
            .into_iter()
            .map(|(clue, exprs)| (clue, whole.graph.and(exprs)))
            .collect();
        let mut solver = Solver::new(&whole, &[], control)?;
        let Some(core) = clash(&mut solver, &suspects)? else {
            return Ok(None);
        };
        suspects = core;
        let is_minimal = shrink(&mut solver, &mut suspects).is_ok();
        let clues: Vec<ClueId> = suspects.into_iter().map(|(clue, _)| clue).collect();
        // A clue that mends the puzzle is in every conflict.
        let (repairs, tried_all) = repairs(model, &clues, control);
        let rereading = Rereading::find(model, &repairs, control).ok().flatten();
        Ok(Some(Self {
            clues,
            repairs,
            rereading,
            cut_short: !is_minimal || !tried_all,
        }))
    }

    pub(super) fn diagnostic(&self, source: &Source, model: &Model) -> Problem {
        let named = clue_names(source, model, self.clues.iter().copied(), "and");
        let message = match self.clues.len() {
            1 => format!("there is no solution: {named} cannot hold"),
            2 => format!("there is no solution: {named} contradict each other"),
            _ => format!("there is no solution: {named} cannot all hold"),
        };
        let mut diagnostic = Problem::new(Code::NoSolution, message);
        for &clue in &self.clues {
            let repair = self.repairs.iter().find(|repair| repair.clue == clue);
            let text = repair.map_or("part of the conflict".into(), |repair| {
                format!("without this: {}", repair.leaves.words())
            });
            diagnostic = model.clues[clue]
                .spans
                .iter()
                .fold(diagnostic, |diagnostic, &span| {
                    diagnostic.label(span, &text)
                });
        }
        let mut help = Vec::new();
        for group in self.repairs.chunk_by(|a, b| a.leaves == b.leaves) {
            let clues = clue_names(source, model, group.iter().map(|repair| repair.clue), "or");
            help.push(format!(
                "leaving out {clues} gives {}",
                group[0].leaves.words()
            ));
        }
        if self.cut_short {
            help.push("finding more would take too long: fewer clues may conflict, and others may mend it".into());
        } else if self.repairs.is_empty() {
            help.push(
                "leaving out one clue is not enough, so there is more than one mistake".into(),
            );
        }
        if let Some(rereading) = &self.rereading {
            help.push(rereading.advice(source, model));
            diagnostic.fix = rereading.fix(source, model);
        }
        diagnostic.help(help.join("\n"))
    }
}

/// Some of the clues that cannot all hold, unless they can.
fn clash(
    solver: &mut Solver,
    clues: &[(ClueId, ExprId)],
) -> Result<Option<Vec<(ClueId, ExprId)>>, Stop> {
    let assumptions: Vec<(ExprId, bool)> = clues.iter().map(|&(_, expr)| (expr, true)).collect();
    let Verdict::Impossible(core) = solver.solve(&assumptions)? else {
        return Ok(None);
    };
    // The core keeps the order of the assumptions.
    let mut core = core.into_iter().peekable();
    Ok(Some(
        clues
            .iter()
            .copied()
            .filter(|&(_, expr)| core.next_if_eq(&(expr, true)).is_some())
            .collect(),
    ))
}

/// Drops each clue that the conflict does not need. If it is stopped, what is left is still a conflict.
fn shrink(solver: &mut Solver, clues: &mut Vec<(ClueId, ExprId)>) -> Result<(), Stop> {
    let mut needed = 0;
    while needed < clues.len() {
        // From the end, so that each search starts with the assumptions of the last.
        let mut others = clues.clone();
        others.remove(clues.len() - 1 - needed);
        match clash(solver, &others)? {
            Some(smaller) => *clues = smaller,
            None => needed += 1,
        }
    }
    Ok(())
}

/// The suspects whose removal leaves a solution, and whether all were tried.
pub(super) fn repairs(
    model: &Model,
    suspects: &[ClueId],
    control: &Control,
) -> (Vec<Repair>, bool) {
    let (mut repairs, mut tried_all) = (Vec::new(), true);
    for &clue in suspects {
        let copied = control.advance(model.graph.size() as u64);
        match copied.and_then(|()| Leaves::by(&without(model, &[clue]), control)) {
            Ok(leaves) => repairs.extend(leaves.map(|leaves| Repair { leaves, clue })),
            Err(_) => tried_all = false,
        }
    }
    repairs.sort_unstable();
    (repairs, tried_all)
}
