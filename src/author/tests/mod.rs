//! Whatever is generated is checked from its text, by a back end that had no part in making it.

mod audits;
mod grids;
mod letters;
mod liars;
mod stories;

use std::ops::ControlFlow;

use super::grid::{ClueOptions, GridGenerator};
use super::{Generate, GeneratedPuzzle};
use crate::control::Control;
use crate::filter::Unobserved;
use crate::fmt;
use crate::model::ExprId;
use crate::solve::{Backend, backend, solve};
use crate::testing::{compiled, model};

fn generate(generator: &impl Generate, seed: usize) -> GeneratedPuzzle {
    generator
        .generate(seed as u64, &Control::default())
        .unwrap()
}

fn grid_from(text: &str) -> GridGenerator {
    GridGenerator::from_file(&compiled(text), ClueOptions::default(), &Control::default()).unwrap()
}

fn with_answer(puzzle: &GeneratedPuzzle) -> String {
    puzzle.source("a test", true)
}

fn without_answer(puzzle: &GeneratedPuzzle) -> String {
    puzzle.source("a test", false)
}

/// Up to two solutions of a text.
fn solutions(text: &str, judge: Backend) -> Vec<Vec<i64>> {
    let model = model(text);
    let control = Control::default();
    let opened = backend::open(&model, Some(judge), &control, &mut Unobserved, &mut None);
    let mut solutions = opened.unwrap();

    let mut found = Vec::new();
    let mut keep = |world: &[i64]| {
        found.push(world.to_vec());
        match found.len() {
            1 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    };
    let visited = solutions.for_each_distinct(ExprId::TRUE, &model.world_exprs(), &mut keep);
    visited.unwrap();
    found
}

fn without_line(text: &str, index: usize) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.remove(index);
    lines.join("\n")
}

fn is_numbered(line: &str) -> bool {
    line.starts_with(|first: char| first.is_ascii_digit())
}

/// It is formatted, has no warning, has just its stated solution, and needs each line that
/// `is_clue`.
fn assert_sound(puzzle: &GeneratedPuzzle, judge: Backend, is_clue: impl Fn(&str) -> bool) {
    let answered = with_answer(puzzle);
    assert_eq!(fmt::format(&answered).unwrap(), answered);

    let file = compiled(&answered);
    let problems = &file.diagnostics;
    assert!(problems.is_empty(), "{problems:?}\n{answered}");
    let outcome = solve(&file.model, &Control::default());
    assert!(outcome.passes(&file.model), "{answered}");

    let text = without_answer(puzzle);
    let stated = [puzzle.solution.clone()];
    assert_eq!(solutions(&text, judge), stated, "{text}");

    assert!(text.lines().any(&is_clue), "{text}");
    for (index, line) in text.lines().enumerate() {
        if is_clue(line) {
            let found = solutions(&without_line(&text, index), judge);
            assert_ne!(found, stated, "`{line}` is spare in\n{text}");
        }
    }
}
