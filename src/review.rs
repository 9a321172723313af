//! Solving a puzzle, and then looking into why it has no solution or several.

use crate::compile::Compiled;
use crate::control::{Activity, Control};
use crate::diagnostic::{Help, Problem};
use crate::explain::verdict::{self, Ambiguity, CutOff, Review};
use crate::model::Model;
use crate::solve::{Extent, Outcome, Solving, Status, expects_no_solution};
use crate::source::Span;

/// All that a report is made from. The default is for a puzzle that could not be started.
#[derive(Default)]
pub struct Solved {
    pub outcome: Outcome,
    pub review: Option<Review>,
    /// Each solution was shown as it was found.
    pub was_streamed: bool,
    /// The announcements that never ruled out a world.
    pub idle_lines: Vec<Span>,
    pub cut_off: Option<CutOff>,
}

/// How much there is room for in a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reviewed {
    /// Only why there is no solution.
    #[default]
    Conflicts,
    /// That, if it is unexpected, and what several solutions leave open.
    ForReader,
}

/// Solves a puzzle that has no errors, and if it has no solution, finds out why.
pub fn solve(compiled: &Compiled, extent: Extent, control: &Control) -> Solved {
    let mut solving = Solving::answered(&compiled.model, None, extent, control);
    let review = of(compiled, &mut solving, Reviewed::Conflicts, control);
    Solved {
        outcome: solving.finish(),
        review,
        ..Solved::default()
    }
}

/// Reviews a puzzle whose questions have been answered.
pub fn of(
    compiled: &Compiled,
    solving: &mut Solving,
    reviewed: Reviewed,
    control: &Control,
) -> Option<Review> {
    let model = &compiled.model;
    let outcome = match (solving.outcome().status(), reviewed) {
        // What rules out the small numbers may be no fault of the puzzle's.
        (Status::None, _) if solving.outcome().unproved_beyond.is_some() => return None,
        // A reader who expects none, or asks only for figures, is shown no review.
        (Status::None, Reviewed::ForReader) if expects_no_solution(model) => return None,
        (Status::Several, _) if model.asks_only_statistics() => return None,
        (Status::None, _) | (Status::Several, Reviewed::ForReader) => solving.outcome().clone(),
        _ => return None,
    };
    control.begin(Activity::Reviewing);
    verdict::review(compiled, &outcome, solving.solutions()?, control)
}

impl Solved {
    pub fn ambiguity(&self) -> Option<&Ambiguity> {
        match &self.review {
            Some(Review::Open(ambiguity)) => Some(ambiguity),
            _ => None,
        }
    }

    /// What came up in solving, and then why there is no solution, unless the puzzle expects none.
    pub fn problems(&self, Compiled { source, model, .. }: &Compiled) -> Vec<Problem> {
        let mut problems = self.outcome.diagnostics.clone();
        if let Some(review) = &self.review
            && !expects_no_solution(model)
        {
            let found = review.diagnostics(source, model).into_iter();
            problems.extend(found.map(|problem| within_horizon(problem, model)));
        }
        problems
    }
}

fn within_horizon(problem: Problem, model: &Model) -> Problem {
    match (&model.horizon, &problem.help) {
        (Some(horizon), Some(Help::Text(help))) => {
            let help = format!("{help}\n{}", horizon.caveat());
            problem.help(help)
        }
        _ => problem,
    }
}
