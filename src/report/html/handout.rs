//! Puzzles to print: each on a sheet with an empty grid, and then the answers on a sheet of their own.

use askama::Template;

use super::logic_grid::LogicGrid;
use super::rendered;
use super::sheet::Sheet;
use super::tables::{Table, tables};
use crate::author::MadePuzzle;

#[derive(Template)]
#[template(path = "handout.html", config = "src/report/html/askama.toml")]
struct Handout<'a> {
    title: &'a str,
    sheets: Vec<Printed<'a>>,
    with_answers: bool,
}

struct Printed<'a> {
    title: String,
    puzzle: &'a MadePuzzle,
    grids: Vec<LogicGrid>,
    answer: Vec<Table>,
}

pub fn handout(puzzles: &[MadePuzzle], with_answers: bool) -> String {
    let printed =
        |(puzzle, number): (_, usize)| Printed::new(puzzle, (puzzles.len() > 1).then_some(number));
    let title = if let [only] = puzzles {
        only.model.title.as_deref()
    } else {
        None
    };
    let sheets = puzzles.iter().zip(1..).map(printed).collect();
    rendered(&Handout {
        title: title.unwrap_or("Puzzles"),
        sheets,
        with_answers,
    })
}

impl<'a> Printed<'a> {
    fn new(puzzle: &'a MadePuzzle, number: Option<usize>) -> Self {
        let (model, mut sheet) = (&puzzle.model, Sheet::default());
        let grids = model
            .grids
            .iter()
            .filter_map(|grid| LogicGrid::new(model, grid, &sheet))
            .collect();
        sheet.complete(model, &puzzle.solution, 0);
        let title = model.title.as_deref().unwrap_or("A puzzle");
        let title = number.map_or_else(|| title.to_owned(), |number| format!("{number}. {title}"));
        Self {
            title,
            puzzle,
            grids,
            answer: tables(model, &sheet),
        }
    }
}
