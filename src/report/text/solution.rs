//! Solutions, alone and in lists.

use super::layout::{ShownUnknowns, counts_from_one, element_cell, laid_out, tag, value_cell};
use crate::markup::{Block, Inline, Markup, TableCell, Tag};
use crate::model::{Grid, Model, Unknown, Value, World};
use crate::report::read;
use crate::solve::{Count, Outcome};

/// The most values in a solution that is listed on one line.
const LINE_VALUES: usize = 16;

/// The solutions to show: all that are known if each takes a line, and otherwise `most` of them.
pub fn sample<'a>(model: &Model, outcome: &'a Outcome, most: usize) -> &'a [Vec<i64>] {
    if fits_a_line(model) {
        &outcome.worlds
    } else {
        &outcome.worlds[..outcome.worlds.len().min(most)]
    }
}

/// The solution, or a [`sample`] of several.
pub fn solutions(model: &Model, shown: &[Vec<i64>], count: &Count) -> Markup {
    if let ([only], Some(1)) = (shown, count.to_u64()) {
        return solution(model, only);
    }
    let mut markup = Markup::default();
    for (number, world) in (1..).zip(shown) {
        markup.push(numbered(model, number, world));
    }
    if *count > Count(shown.len().into()) && fits_a_line(model) {
        markup.push(Inline::new(Tag::Aside, "…"));
    }
    markup
}

/// One of a list of solutions, counted from 1, with any gap that parts it from the one before.
pub fn numbered(model: &Model, number: u64, world: &World) -> Markup {
    if fits_a_line(model) {
        let equations = model
            .unknowns
            .iter()
            .map(|each| equation(model, each, world));
        let label = Inline::new(Tag::Aside, format!("Solution {number}:"));
        return label.text(" ").then(Inline::join(equations, ", ")).into();
    }
    let mut markup = Markup::default();
    if number > 1 {
        markup.push(Block::Gap);
    }
    markup.push(Inline::new(Tag::Heading, format!("Solution {number}")));
    markup.then(solution(model, world))
}

pub fn solution(model: &Model, world: &World) -> Markup {
    let rows = |grid: &Grid| {
        let rows = read::rows(model, grid, world);
        let cells = |row: &Vec<Value>| row.iter().map(value_cell).collect();
        rows.iter().map(cells).collect()
    };
    laid_out(model, rows, &InWorld { model, world })
}

struct InWorld<'a> {
    model: &'a Model,
    world: &'a World,
}

impl ShownUnknowns for InWorld<'_> {
    fn cells(&self, unknown: &Unknown) -> Vec<TableCell> {
        let values = read::elements(self.model, unknown, self.world);
        values.iter().map(|it| element_cell(unknown, it)).collect()
    }

    fn truths(&self, unknown: &Unknown) -> Vec<Option<bool>> {
        let values = read::elements(self.model, unknown, self.world);
        let is_true = |value| Some(value == Value::Truth(true));
        values.into_iter().map(is_true).collect()
    }
}

fn fits_a_line(model: &Model) -> bool {
    model.grids.is_empty()
        && model.vars.len() <= LINE_VALUES
        && model.unknowns.iter().all(|each| each.dimensions.len() < 2)
}

/// `x = 3`, `row = [2, 1]` or `hat = [Ann: red, Bob: blue]`.
fn equation(model: &Model, unknown: &Unknown, world: &World) -> Inline {
    let inline = |value: &Value| Inline::new(tag(value), value);
    let values = read::elements(model, unknown, world);
    let start = Inline::new(Tag::Name, &unknown.name).text(" = ");
    let Some(keys) = unknown.dimensions.first() else {
        return start.then(inline(&values[0]));
    };
    let items = if counts_from_one(keys) {
        Inline::join(values.iter().map(inline), ", ")
    } else {
        let entry = |(key, value)| inline(key).text(": ").then(inline(value));
        Inline::join(keys.iter().zip(&values).map(entry), ", ")
    };
    start.text("[").then(items).text("]")
}
