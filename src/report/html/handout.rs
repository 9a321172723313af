//! Puzzles to print: each on a sheet with an empty grid, and then the answers on a sheet of their
//! own.

use askama::Template;

use super::logic_grid::LogicGrid;
use super::marks::Marks;
use super::rendered;
use super::tables::{AnswerTable, tables};
use crate::author::{GeneratedPuzzle, PuzzleText};
use crate::model::{Model, World};

#[derive(Template)]
#[template(path = "handout.html", config = "src/report/html/askama.toml")]
struct Handout<'a> {
    title: &'a str,
    sheets: Vec<PrintedPuzzle<'a>>,
    with_answers: bool,
}

struct PrintedPuzzle<'a> {
    title: String,
    seed: Option<u64>,
    english: &'a PuzzleText,
    grids: Vec<LogicGrid>,
    answer: Vec<AnswerTable>,
}

pub fn handout(puzzles: &[&GeneratedPuzzle], with_answers: bool) -> String {
    let mut sheets: Vec<_> = puzzles
        .iter()
        .copied()
        .map(PrintedPuzzle::generated)
        .collect();
    let mut title = None;
    if let [only] = puzzles {
        title = only.model.title.as_deref();
    } else {
        for (number, sheet) in (1..).zip(&mut sheets) {
            sheet.title = format!("{number}. {}", sheet.title);
        }
    }
    rendered(&Handout {
        title: title.unwrap_or("Puzzles"),
        sheets,
        with_answers,
    })
}

/// The same for a puzzle that somebody wrote.
pub fn handout_of_file(model: &Model, english: &PuzzleText, solution: Option<&World>) -> String {
    rendered(&Handout {
        title: model.title.as_deref().unwrap_or("A puzzle"),
        sheets: vec![PrintedPuzzle::new(model, english, solution)],
        with_answers: solution.is_some(),
    })
}

impl<'a> PrintedPuzzle<'a> {
    fn generated(puzzle: &'a GeneratedPuzzle) -> Self {
        Self {
            seed: Some(puzzle.seed),
            ..Self::new(&puzzle.model, &puzzle.english, Some(&puzzle.solution))
        }
    }

    fn new(model: &Model, english: &'a PuzzleText, solution: Option<&World>) -> Self {
        let mut solved = Marks::new(model);
        if let Some(solution) = solution {
            solved.complete(solution, 0);
        }
        Self {
            title: model.title.as_deref().unwrap_or("A puzzle").to_owned(),
            seed: None,
            english,
            grids: LogicGrid::all(model, &Marks::new(model)),
            answer: tables(model, &solved),
        }
    }
}
