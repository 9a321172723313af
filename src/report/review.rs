//! What a report takes from the review of an outcome that is not one solution.

use crate::compile::Compiled;
use crate::control::Control;
use crate::diagnostic::Problem;
use crate::explain::verdict::{self, Review};
use crate::solve::{Extent, Outcome, Solving, Status, expects_no_solution};
use crate::source::{Source, Span};

/// What a report has room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reviewed {
    /// Only why there is no solution.
    Conflicts,
    /// Also what several solutions leave open.
    Everything,
}

/// Solves a puzzle that has no errors, and if it has no solution, finds out why.
pub fn solve(compiled: &Compiled, extent: Extent, control: &Control) -> (Outcome, Option<Review>) {
    let mut solving = Solving::answered(&compiled.model, None, extent, control);
    let review = of(compiled, &mut solving, Reviewed::Conflicts, control);
    (solving.finish(), review)
}

/// Reviews a puzzle whose questions have been answered.
pub fn of(
    compiled: &Compiled,
    solving: &mut Solving,
    reviewed: Reviewed,
    control: &Control,
) -> Option<Review> {
    let outcome = match (solving.outcome().status(), reviewed) {
        (Status::None, _) | (Status::Several, Reviewed::Everything) => solving.outcome().clone(),
        _ => return None,
    };
    verdict::review(
        &compiled.source,
        &compiled.model,
        &outcome,
        solving.solutions()?,
        control,
    )
}

/// Why there is no solution, unless the puzzle expects none.
pub fn warnings(
    Compiled { source, model, .. }: &Compiled,
    review: Option<&Review>,
) -> Vec<Problem> {
    review
        .filter(|_| !expects_no_solution(model))
        .map_or_else(Vec::new, |review| review.diagnostics(source, model))
}

/// The lines of those spans that are in the file, rather than on the command line.
pub fn lines(source: &Source, spans: &[Span]) -> Vec<usize> {
    let in_file = spans
        .iter()
        .filter(|span| span.end() <= source.file().span.end());
    in_file.map(|&span| source.line(span)).collect()
}
