//! The shape of a solution: grids as tables, arrays as tables or boards, and single unknowns as equations.

use std::iter::once;

use unicode_width::UnicodeWidthStr;

use super::{WIDTH, paragraphs};
use crate::model::{Grid, Kind, Model, Unknown, Value};
use crate::prose::{counted, list};
use crate::report::read;
use crate::report::style::{FAINT, STRONG, paint, printable};
use crate::report::table::{self, Cell, board, table};

/// An array of this many elements is not shown.
const MOST_ELEMENTS: usize = 20_000;

/// Lays out the `rows` of each grid and the `elements` of each unknown.
pub fn laid_out(
    model: &Model,
    rows: impl Fn(&Grid) -> Vec<Vec<Cell>>,
    elements: impl Fn(&Unknown) -> Vec<Cell>,
) -> String {
    let grids = model
        .grids
        .iter()
        .map(|grid| table(read::headings(model, grid), &rows(grid)));
    // Neighbours with the same keys share a paragraph, so that `hat[Ann]` and `age[Ann]` share a table.
    let groups = model.unknowns.chunk_by(Unknown::lines_up_with);
    let unknowns = groups.map(|group| {
        if let size @ MOST_ELEMENTS.. = group[0].elements.len() {
            let names = list(group.iter().map(|array| &array.name), "and");
            return paint(
                FAINT,
                format!(
                    "{names}: {} are too many to show; --format json has them.",
                    counted(size, "element")
                ),
            ) + "\n";
        }
        let cells: Vec<Vec<Cell>> = group.iter().map(&elements).collect();
        match &group[0].dimensions[..] {
            _ if cells[0].is_empty() => String::new(),
            [] => equations(group, &cells),
            [keys] => lists(group, keys, cells),
            [.., rows, columns] => boards(&group[0], rows, columns, &cells[0]),
        }
    });
    paragraphs(grids.chain(unknowns))
}

/// The cell for a value of an unknown.
pub fn value_cell(unknown: &Unknown, value: &Value) -> Cell {
    match value {
        Value::Truth(truth) if is_board_of_marks(unknown) => if *truth { "■" } else { "·" }.into(),
        _ => value.into(),
    }
}

/// Whether it is a board of truth values, whose pattern is easier to see in marks than in words.
pub fn is_board_of_marks(unknown: &Unknown) -> bool {
    unknown.kind == Kind::Truth && unknown.dimensions.len() > 1
}

fn equations(unknowns: &[Unknown], cells: &[Vec<Cell>]) -> String {
    let names: Vec<String> = unknowns
        .iter()
        .map(|unknown| printable(&unknown.name))
        .collect();
    let widest = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let equation = |(name, cells): (&String, &Vec<Cell>)| {
        format!(
            "{name}{} = {}\n",
            " ".repeat(widest - name.width()),
            cells[0].painted()
        )
    };
    names.iter().zip(cells).map(equation).collect()
}

/// Arrays of one dimension: a row for each array if that fits the page, and otherwise a row for each key.
fn lists(arrays: &[Unknown], keys: &[Value], cells: Vec<Vec<Cell>>) -> String {
    let rows = arrays
        .iter()
        .zip(cells)
        .map(|(array, cells)| labelled(&array.name, cells));
    let mut rows: Vec<Vec<Cell>> = once(labelled("", keys)).chain(rows).collect();
    if table::width(&rows[0], &rows[1..]) > WIDTH {
        rows = (0..=keys.len())
            .map(|at| rows.iter().map(|row| row[at].clone()).collect())
            .collect();
    }
    table(rows[0].clone(), &rows[1..])
}

/// An array of two dimensions, or each such layer of one with more.
fn boards(array: &Unknown, rows: &[Value], columns: &[Value], cells: &[Cell]) -> String {
    let is_plain =
        counts_from_one(rows) && counts_from_one(columns) && cells.iter().all(Cell::is_one_word);
    let legend = if is_board_of_marks(array) {
        paint(FAINT, " (■ is true)")
    } else {
        String::new()
    };
    let layers = cells
        .chunks(rows.len() * columns.len())
        .enumerate()
        .map(|(layer, cells)| {
            let lines = cells.chunks(columns.len()).map(<[Cell]>::to_vec);
            let drawn = if is_plain {
                board(&lines.collect::<Vec<_>>())
            } else {
                table(
                    labelled("", columns),
                    &rows
                        .iter()
                        .zip(lines)
                        .map(|(key, line)| labelled(key, line))
                        .collect::<Vec<_>>(),
                )
            };
            format!(
                "{}{legend}\n{drawn}",
                paint(
                    STRONG,
                    layer_name(array, layer * rows.len() * columns.len())
                )
            )
        });
    paragraphs(layers)
}

fn labelled(label: impl Into<Cell>, cells: impl IntoIterator<Item = impl Into<Cell>>) -> Vec<Cell> {
    once(label.into())
        .chain(cells.into_iter().map(Into::into))
        .collect()
}

/// Whether keys are 1, 2, 3 and so on, which need not be shown.
pub fn counts_from_one(keys: &[Value]) -> bool {
    (1..)
        .zip(keys)
        .all(|(number, key)| *key == Value::Number(number))
}

/// `cell` for a whole board, or `cell[2, …]` for one layer.
fn layer_name(array: &Unknown, first_element: usize) -> String {
    let keys = array.keys(first_element);
    let keys: String = keys[..keys.len() - 2]
        .iter()
        .map(|key| format!("{key}, "))
        .collect();
    if keys.is_empty() {
        array.name.clone()
    } else {
        format!("{}[{keys}…]", array.name)
    }
}
