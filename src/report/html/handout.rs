//! Puzzles to print: each on a sheet with an empty grid, and then the answers on a sheet of their
//! own.

use askama::Template;

use super::logic_grid::LogicGrid;
use super::marks::Marks;
use super::rendered;
use super::tables::{AnswerTable, tables};
use crate::author::GeneratedPuzzle;

#[derive(Template)]
#[template(path = "handout.html", config = "src/report/html/askama.toml")]
struct Handout<'a> {
    title: &'a str,
    sheets: Vec<PrintedPuzzle<'a>>,
    with_answers: bool,
}

struct PrintedPuzzle<'a> {
    title: String,
    puzzle: &'a GeneratedPuzzle,
    grids: Vec<LogicGrid>,
    answer: Vec<AnswerTable>,
}

pub fn handout(puzzles: &[&GeneratedPuzzle], with_answers: bool) -> String {
    let mut sheets: Vec<_> = puzzles.iter().copied().map(PrintedPuzzle::new).collect();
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

impl<'a> PrintedPuzzle<'a> {
    fn new(puzzle: &'a GeneratedPuzzle) -> Self {
        let model = &puzzle.model;
        let mut solved = Marks::new(model);
        solved.complete(&puzzle.solution, 0);
        Self {
            title: model.title.as_deref().unwrap_or("A puzzle").to_owned(),
            puzzle,
            grids: LogicGrid::all(model, &Marks::new(model)),
            answer: tables(model, &solved),
        }
    }
}
