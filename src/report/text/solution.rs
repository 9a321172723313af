//! Solutions: grids as tables, arrays as tables or boards, and single unknowns as equations.

use std::iter::once;

use unicode_width::UnicodeWidthStr;

use super::{WIDTH, paragraphs};
use crate::model::{Model, Unknown, Value, World};
use crate::report::read;
use crate::report::style::{FAINT, STRONG, paint, printable};
use crate::report::table::{board, table};
use crate::solve::{Count, Outcome};

/// The most values in a solution that is listed on one line.
const LINE_VALUES: usize = 16;
/// The solutions shown in full, when there are several.
const SHOWN_IN_FULL: usize = 2;

/// The solution, or a few of several, and which those are.
pub fn solutions<'a>(model: &Model, outcome: &'a Outcome) -> (String, &'a [Vec<i64>]) {
    let worlds = &outcome.worlds[..];
    if let ([world], Some(1)) = (worlds, outcome.count.to_u64()) {
        return (solution(model, world), worlds);
    }
    let shown = if fits_a_line(model) { worlds } else { &worlds[..worlds.len().min(SHOWN_IN_FULL)] };
    let mut text: String = (1..).zip(shown).map(|(number, world)| numbered(model, number, world)).collect();
    if outcome.count > Count(shown.len().into()) && fits_a_line(model) {
        text += &(paint(FAINT, "…") + "\n");
    }
    (text, shown)
}

/// One of a list of solutions, counted from 1, with the space that parts it from the one before.
pub fn numbered(model: &Model, number: u64, world: &World) -> String {
    if fits_a_line(model) {
        return format!("{} {}\n", paint(FAINT, format!("Solution {number}:")), line(model, world));
    }
    let gap = if number == 1 { "" } else { "\n" };
    format!("{gap}{}\n{}", paint(STRONG, format!("Solution {number}")), solution(model, world))
}

pub fn solution(model: &Model, world: &World) -> String {
    let grids = model.grids.iter().map(|grid| table(read::headings(model, grid), &read::rows(model, grid, world)));
    // Neighbours with the same keys share a paragraph, so that `hat[Ann]` and `age[Ann]` share a row.
    let groups = model.unknowns.chunk_by(|a, b| a.dimensions.len() < 2 && a.dimensions == b.dimensions);
    let unknowns = groups.map(|group| {
        let values: Vec<_> = group.iter().map(|unknown| read::elements(model, unknown, world)).collect();
        match &group[0].dimensions[..] {
            _ if values[0].is_empty() => String::new(),
            [] => equations(group, &values),
            [keys] => lists(group, keys, &values),
            [.., rows, columns] => boards(&group[0], rows, columns, &values[0]),
        }
    });
    paragraphs(grids.chain(unknowns))
}

fn fits_a_line(model: &Model) -> bool {
    model.grids.is_empty()
        && model.vars.len() <= LINE_VALUES
        && model.unknowns.iter().all(|unknown| unknown.dimensions.len() < 2)
}

fn line(model: &Model, world: &World) -> String {
    let equation = |unknown: &Unknown| {
        let values = read::elements(model, unknown, world);
        let Some(keys) = unknown.dimensions.first() else { return format!("{} = {}", unknown.name, values[0]) };
        let is_plain = counts_from_one(keys);
        let item = |(key, value): (&Value, Value)| if is_plain { value.to_string() } else { format!("{key}: {value}") };
        format!("{} = [{}]", unknown.name, keys.iter().zip(values).map(item).collect::<Vec<_>>().join(", "))
    };
    printable(model.unknowns.iter().map(equation).collect::<Vec<_>>().join(", "))
}

fn equations(unknowns: &[Unknown], values: &[Vec<Value>]) -> String {
    let names: Vec<String> = unknowns.iter().map(|unknown| printable(&unknown.name)).collect();
    let widest = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let equation = |(name, values): (&String, &Vec<Value>)| {
        format!("{name}{} = {}\n", " ".repeat(widest - name.width()), printable(&values[0]))
    };
    names.iter().zip(values).map(equation).collect()
}

/// Arrays of one dimension: a row for each array if that fits the page, and otherwise a row for each key.
fn lists(arrays: &[Unknown], keys: &[Value], values: &[Vec<Value>]) -> String {
    let labelled =
        |label: &str, values: &[Value]| once(label.to_owned()).chain(values.iter().map(Value::to_string)).collect();
    let across: Vec<Vec<String>> = once(labelled("", keys))
        .chain(arrays.iter().zip(values).map(|(array, values)| labelled(&array.name, values)))
        .collect();
    let down: Vec<Vec<String>> =
        (0..=keys.len()).map(|at| across.iter().map(|row| row[at].clone()).collect()).collect();
    let width: usize = down.iter().map(|column| column.iter().map(|cell| cell.width()).max().unwrap_or(0) + 3).sum();
    let rows = if width < WIDTH { across } else { down };
    table(&rows[0], &rows[1..])
}

/// An array of two dimensions, or each such layer of one with more.
fn boards(array: &Unknown, rows: &[Value], columns: &[Value], values: &[Value]) -> String {
    let cell = |value: &Value| match value {
        Value::Truth(truth) => if *truth { "■" } else { "·" }.to_owned(),
        _ => value.to_string(),
    };
    let key = if matches!(values[0], Value::Truth(_)) { paint(FAINT, " (■ is true)") } else { String::new() };
    let layers = values.chunks(rows.len() * columns.len()).enumerate().map(|(layer, values)| {
        let mut cells: Vec<Vec<String>> =
            values.chunks(columns.len()).map(|row| row.iter().map(cell).collect()).collect();
        let drawn = if counts_from_one(rows) && counts_from_one(columns) {
            board(&cells)
        } else {
            cells.iter_mut().zip(rows).for_each(|(row, key)| row.insert(0, key.to_string()));
            table(once(String::new()).chain(columns.iter().map(Value::to_string)), &cells)
        };
        format!("{}{key}\n{drawn}", paint(STRONG, layer_name(array, layer)))
    });
    paragraphs(layers)
}

/// Whether keys are 1, 2, 3 and so on, which need not be shown.
fn counts_from_one(keys: &[Value]) -> bool {
    (1..).zip(keys).all(|(number, key)| *key == Value::Number(number))
}

/// `cell` for a whole board, or `cell[2, …]` for one layer.
fn layer_name(array: &Unknown, mut layer: usize) -> String {
    let mut keys = String::new();
    for dimension in array.dimensions.iter().rev().skip(2) {
        keys = format!("{}, {keys}", dimension[layer % dimension.len()]);
        layer /= dimension.len();
    }
    if keys.is_empty() { array.name.clone() } else { format!("{}[{keys}…]", array.name) }
}
