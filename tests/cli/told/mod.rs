//! Clues as they are told. The plain evaluator cannot see a mistake in lowering, so here the
//! answers are worked out directly.

mod amounts;
mod clues;
mod corners;
mod liars;
mod names;

use std::fs;

use fastrand::Rng;
use puzzlec::{Puzzle, Report};

use crate::support::{files_in, run};

/// Solves a puzzle that must have no error.
#[track_caller]
pub fn solved(puzzle: Puzzle, text: &str) -> Report {
    let report = puzzle.solve();
    let mut diagnostics = report.diagnostics.iter();
    let error = diagnostics.find(|it| it.severity == puzzlec::Severity::Error);
    assert!(error.is_none(), "{error:?}\n{text}");
    report
}

/// Each question's one answer, as it prints.
#[track_caller]
pub fn answers(text: &str) -> Vec<String> {
    let report = solved(Puzzle::new(text), text);
    let only_value = |answer: &puzzlec::Answer| match &answer.values[..] {
        [only] => only.to_string(),
        values => panic!("{} has the answers {values:?} in\n{text}", answer.question),
    };
    report.answers.iter().map(only_value).collect()
}

pub fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

#[test]
fn each_sample_prints_its_solution_as_it_was_told() {
    for path in files_in("tests/cli/told", "puzzle") {
        let text = fs::read_to_string(&path).unwrap();
        let name = path.file_stem().unwrap().to_str().unwrap();
        insta::assert_snapshot!(name, run(&text, &[]).exits(0).transcript());
    }
}
