//! Puzzles to print: each on a sheet with an empty grid, and then the answers on a sheet of their
//! own. On a screen the answers are hidden until they are asked for.

use askama::Template;

use super::logic_grid::LogicGrid;
use super::marks::Marks;
use super::rendered;
use super::sheet::Worksheet;
use crate::author::{GeneratedPuzzle, PuzzleText};
use crate::model::{Evaluator, ExprId, Model, Query, Question, Value, World};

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
    answer: Worksheet,
    /// Each question of the file that one world can answer, with its answer.
    replies: Vec<(&'a str, Value)>,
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

    fn new(model: &'a Model, english: &'a PuzzleText, solution: Option<&World>) -> Self {
        let mut solved = Marks::new(model);
        if let Some(solution) = solution {
            solved.complete(solution, 0);
        }
        Self {
            title: model.title.as_deref().unwrap_or("A puzzle").to_owned(),
            seed: None,
            english,
            grids: LogicGrid::all(model, &Marks::new(model)),
            answer: Worksheet::of_answers(&solved, None),
            replies: model
                .questions
                .iter()
                .filter_map(|it| reply(model, solution?, it))
                .collect(),
        }
    }
}

fn reply<'a>(model: &Model, solution: &World, question: &'a Question) -> Option<(&'a str, Value)> {
    let Query::Values(term) = &question.query else {
        return None;
    };
    let exprs = term.exprs();
    let is_plain = question.given == ExprId::TRUE && question.context.is_none();
    if !is_plain || exprs.iter().any(|&expr| model.graph.needs_story(expr)) {
        return None;
    }
    let mut evaluator = Evaluator::new(&model.graph, solution);
    let (_, value) = term.read(model, &mut exprs.into_iter().map(|it| evaluator.value(it)));
    Some((&question.text, value))
}
