//! The calls that solve the puzzle, and so may take long.

use puzzlec::{Diagnostic, Diagnostics, Hint, Inline, Puzzle, Solution};
use serde_json::{Value, json};

use crate::failure::{Reply, faults, html};

pub fn solve(puzzle: Puzzle, count: bool) -> Reply {
    let puzzle = if count { puzzle.count() } else { puzzle }.compare();
    let shown = checked(&puzzle)?;
    let report = puzzle.solve();
    let failed = report.expects.iter().filter(|it| it.holds == Some(false));
    Ok(json!({
        "status": report.status,
        "blank": report.answers.is_empty() && report.solutions.iter().any(is_blank),
        "complete": report.complete,
        "html": html(report.markup()),
        "conflict": report.conflict,
        "failed": Value::from_iter(failed.map(|expect| expect.line)),
        "faults": new_faults(&report.diagnostics, &shown),
    }))
}

/// A text with nothing unknown has one solution, in which there is nothing.
fn is_blank(solution: &Solution) -> bool {
    solution.grids.is_empty() && solution.unknowns.iter().next().is_none()
}

pub fn audit(puzzle: &Puzzle) -> Reply {
    let shown = checked(puzzle)?;
    let audit = puzzle.audit();
    Ok(json!({
        "html": html(audit.markup()),
        "faults": new_faults(&audit.diagnostics, &shown),
    }))
}

pub fn hint(puzzle: Puzzle, found: Vec<String>) -> Reply {
    let hint = found.into_iter().fold(puzzle, Puzzle::assume).hint()?;
    let step = hint.step.as_ref();
    Ok(json!({
        "status": hint.status,
        "stages": stages(&hint),
        "clues": step.map_or(&[][..], |step| &step.clues),
        "concludes": step.map_or(&[][..], |step| &step.concludes),
        "wrong": hint.wrong,
    }))
}

/// The parts of a hint as HTML, from the one that gives least away. The page shows the clues to look
/// at, and then one more of these each time that it is asked.
fn stages(hint: &Hint) -> Vec<String> {
    if hint.stages.is_empty() {
        return vec![html(hint.markup())];
    }
    let sentences = hint.stages.iter().map(|part| Inline::from(&*part.text));
    sentences.map(|it| html(it.into())).collect()
}

/// The warnings that the editor already shows, unless there are errors.
fn checked(puzzle: &Puzzle) -> Result<Vec<Diagnostic>, Diagnostics> {
    let diagnostics = puzzle.check();
    if diagnostics.iter().any(Diagnostic::is_error) {
        return Err(diagnostics.into());
    }
    Ok(diagnostics)
}

fn new_faults(all: &[Diagnostic], shown: &[Diagnostic]) -> Value {
    faults(all.iter().filter(|it| !shown.contains(it)))
}
