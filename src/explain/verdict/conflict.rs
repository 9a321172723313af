//! A minimal unsatisfiable subset (MUS) of the clues, and what would mend the puzzle.

use std::collections::BTreeMap;

use super::correction::Corrections;
use super::rereading::Rereading;
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::model::{ClueId, Deletion, DropOrder, ExprId, Literal, Model, shrink_to_minimal};
use crate::search::{Solver, Verdict};
use crate::source::Source;
use crate::wording::clue_names;

/// Clues that cannot all hold.
#[derive(Clone, Debug)]
pub struct MinimalConflict {
    /// In file order. Without any one of them the others can hold, unless the work was cut short.
    pub clues: Vec<ClueId>,
    pub corrections: Corrections,
    pub rereading: Option<Rereading>,
    pub is_cut_short: bool,
}

/// A clue, and the one truth value that says all of it.
type WholeClue = (ClueId, ExprId);

impl MinimalConflict {
    /// None if the facts can all hold.
    pub(super) fn find(file: &Compiled, control: &Control) -> Result<Option<Self>, Stop> {
        let model = &file.model;
        let mut solver = Solver::new(model, &[], control)?;
        let all = whole_clues(model, &mut solver);
        let Some(mut core) = unsatisfiable_core(&mut solver, &all)? else {
            return Ok(None);
        };

        // From the end, so that each search starts with the assumptions of the last.
        let shrunk =
            shrink_to_minimal::<_, Stop>(&mut core, DropOrder::LastToFirst, |others, _| {
                let smaller = unsatisfiable_core(&mut solver, others)?;
                Ok(smaller.map_or(Deletion::Needed, Deletion::Core))
            });
        let clues: Vec<ClueId> = core.into_iter().map(|(clue, _)| clue).collect();

        // A correction has a clue of every conflict, unless it changes what those clues mean.
        let mut suspects = clues.clone();
        if !model.speakers.is_empty() {
            suspects = all.iter().map(|&(clue, _)| clue).collect();
        }
        let corrections = Corrections::find(file, &suspects, control);
        let rereading = Rereading::find(model, &corrections, control).unwrap_or(None);
        Ok(Some(Self {
            clues,
            is_cut_short: shrunk.is_err() || corrections.is_cut_short,
            corrections,
            rereading,
        }))
    }

    pub(super) fn diagnostic(&self, source: &Source, model: &Model) -> Problem {
        let names = clue_names(source, model, self.clues.iter().copied(), "and");
        let message = match self.clues.len() {
            1 => format!("there is no solution: {names} cannot hold"),
            2 => format!("there is no solution: {names} contradict each other"),
            _ => format!("there is no solution: {names} cannot all hold"),
        };

        let mut problem = Problem::new(Code::NoSolution, message);
        for &clue in &self.clues {
            let label = match self.corrections.left_without(clue) {
                Some(left) => format!("without this: {}", left.words()),
                None => "part of the conflict".to_owned(),
            };
            for &span in &model.clues[clue].spans {
                problem = problem.label(span, &label);
            }
        }

        problem.help(self.help(source, model).join("\n"))
    }

    fn help(&self, source: &Source, model: &Model) -> Vec<String> {
        let corrections = &self.corrections.found;
        let mut lines = Vec::new();
        for alike in corrections.chunk_by(|a, b| a.leaves == b.leaves) {
            let clues = clue_names(source, model, alike.iter().map(|it| it.clue), "or");
            let left = alike[0].leaves.words();
            lines.push(format!("leaving out {clues} gives {left}"));
        }

        if self.is_cut_short {
            let caveat = "finding more would take too long: fewer clues may conflict, and others \
                          may mend it";
            lines.push(caveat.to_owned());
        } else if corrections.is_empty() {
            let caveat = "leaving out one clue is not enough, so there is more than one mistake";
            lines.push(caveat.to_owned());
        }
        if let Some(rereading) = &self.rereading {
            lines.push(rereading.advice(source, model));
        }
        lines
    }
}

/// In file order, with the conjunctions added to the solver's graph.
fn whole_clues(model: &Model, solver: &mut Solver) -> Vec<WholeClue> {
    let mut parts: BTreeMap<ClueId, Vec<ExprId>> = BTreeMap::new();
    for fact in model.constraints() {
        parts.entry(fact.clue).or_default().push(fact.expr);
    }
    let graph = solver.graph_mut();
    let wholes = parts.into_iter().map(|(clue, all)| (clue, graph.and(all)));
    wholes.collect()
}

/// Some of the clues that cannot all hold, unless they can.
fn unsatisfiable_core(
    solver: &mut Solver,
    clues: &[WholeClue],
) -> Result<Option<Vec<WholeClue>>, Stop> {
    let assumptions: Vec<Literal> = clues.iter().map(|&(_, expr)| (expr, true)).collect();
    let Verdict::Impossible(core) = solver.solve(&assumptions)? else {
        return Ok(None);
    };

    // The core keeps the order of the assumptions. Of two clues that say the same, one is enough.
    let mut core = core.into_iter().peekable();
    let mut used = clues.to_vec();
    used.retain(|&(_, expr)| core.next_if_eq(&(expr, true)).is_some());
    Ok(Some(used))
}
