//! The best solutions: finding them, and keeping no others.

#[cfg(test)]
mod tests;

use super::{Outcome, backend, expects_no_solution};
use crate::amount::Fraction;
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem, printable};
use crate::filter::Unobserved;
use crate::model::{BestValue, ExprId, Extreme, Model, Objective, Score, Value};
use crate::solutions::{Contest, Solutions};

/// The best solution that a contest has come across.
pub(super) struct Champion {
    pub value: Fraction,
    pub shown: Value,
    /// The values of the other expressions that were asked for.
    pub others: Vec<i64>,
}

/// A contest in which the values of `others` are wanted too.
pub(super) fn contest(
    given: ExprId,
    extreme: Extreme,
    score: &Score,
    others: &[ExprId],
) -> Contest {
    Contest {
        given,
        extreme,
        score: score.clone(),
        exprs: [&score.exprs(), others].concat(),
        is_final: false,
    }
}

/// Gives the best solution of a [`contest`], as far as it got, and how that ended.
pub(super) fn hold(
    model: &Model,
    contest: &Contest,
    solutions: &mut dyn Solutions,
    control: &Control,
) -> (Option<Champion>, Result<(), Stop>) {
    // A list can improve a million times in a second.
    let shows_progress = !solutions.counts_freely();
    let mut best: Option<Fraction> = None;
    let mut best_row = Vec::new();
    let ended = solutions.for_each_contender(contest, &mut |row| {
        if let Some(value) = Score::read(row)
            && best.is_none_or(|best| contest.extreme.prefers(value, best))
        {
            best = Some(value);
            row.clone_into(&mut best_row);
            if shows_progress {
                let shown = Champion::read(model, &contest.score, value, row).shown;
                control.progress_mut().best = Some(printable(&shown.to_string()).into());
            }
        }
    });
    control.progress_mut().best = None;
    let champion = best.map(|value| Champion::read(model, &contest.score, value, &best_row));
    (champion, ended)
}

impl Champion {
    fn read(model: &Model, score: &Score, value: Fraction, row: &[i64]) -> Self {
        let mut rest = row[score.parts().len()..].iter().copied();
        let (_sort_key, shown) = score.shown.read(model, &mut rest);
        Self {
            value: value.reduced(),
            shown,
            others: rest.collect(),
        }
    }
}

/// Takes the objectives in turn, and for each keeps only the solutions in which it is best.
pub(super) fn keep_best(
    model: &Model,
    solutions: &mut dyn Solutions,
    control: &Control,
    outcome: &mut Outcome,
) -> Result<(), Stop> {
    for objective in &model.objectives {
        let Objective { extreme, score, .. } = objective;
        let contest = Contest {
            is_final: true,
            ..contest(ExprId::TRUE, *extreme, score, &model.world_exprs())
        };
        let (champion, ended) = hold(model, &contest, solutions, control);
        let Some(champion) = champion else {
            ended?;
            outcome.best_so_far = None;
            if !expects_no_solution(model) && solutions.example(ExprId::TRUE, &[])?.is_some() {
                outcome.diagnostics.push(never_has_value(objective));
            }
            // No solution has this value, or any other.
            return solutions.keep_only(score, Fraction::ZERO);
        };

        outcome.best_so_far = Some(champion.others);
        outcome.best_values.push(BestValue {
            objective: objective.clone(),
            value: champion.value,
            shown: champion.shown,
            is_proved: ended.is_ok(),
            unproved_beyond: model.unproved_beyond(),
        });
        ended?;
        solutions.keep_only(score, champion.value)?;
    }

    // It is now known to be a solution, even if the work is stopped before another is found.
    if let Some(best) = outcome.best_so_far.take() {
        outcome.worlds.push(best);
        outcome.count.0 = 1u8.into();
    }
    Ok(())
}

fn never_has_value(objective: &Objective) -> Problem {
    let text = &objective.text;
    let message = format!("there is no solution: `{text}` has no value in any that is left");
    Problem::new(Code::NoSolution, message)
        .label(
            objective.span,
            "this keeps only solutions in which it has one",
        )
        .help("look for a division by zero, an index out of range, or a list that is empty")
}

/// Finds the best values of a model, and [grants](Model::grant) them.
pub fn settle(model: &mut Model, control: &Control) -> Result<(), Stop> {
    let mut outcome = Outcome::default();
    if !model.objectives.is_empty() {
        let mut solutions = backend::play(model, None, control, &mut Unobserved, &mut None)?;
        keep_best(model, &mut *solutions, control, &mut outcome)?;
    }
    model.grant(outcome.best_values);
    Ok(())
}
