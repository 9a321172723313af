//! The shape of a solution: grids as tables, arrays as tables or boards, and single unknowns as
//! equations.

use std::iter::once;

use super::holders::holder_tables;
use crate::diagnostic::Advice;
use crate::markup::{Inline, Markup, TableCell, TableStyle, Tabular, Tag};
use crate::model::{Grid, Kind, Model, Unknown, Value};
use crate::prose::{counted, joined, list};
use crate::report::read;

/// An array of this many elements is not shown.
const MOST_ELEMENTS: usize = 20_000;

/// The values of unknowns: in one solution, or over several.
pub trait ShownUnknowns {
    /// A cell for each element.
    fn cells(&self, unknown: &Unknown) -> Vec<TableCell>;
    /// For each element of an array of truth values, its value if that is settled.
    fn truths(&self, unknown: &Unknown) -> Vec<Option<bool>>;
}

/// Lays out the `rows` of each grid, and then the unknowns.
pub fn laid_out(
    model: &Model,
    rows: impl Fn(&Grid) -> Vec<Vec<TableCell>>,
    shown: &impl ShownUnknowns,
) -> Markup {
    let mut paragraphs = Vec::new();
    for grid in model.grids.iter() {
        let headings = read::headings(model, grid).map(name_cell).collect();
        paragraphs.push(table(TableStyle::Headed, once(headings).chain(rows(grid))));
    }
    paragraphs.extend(holder_tables(model, shown));

    // Neighbours with the same keys go together, so that `hat[Ann]` and `age[Ann]` share a table.
    let declared = model.declared_unknowns();
    for group in declared.chunk_by(|one, other| one.lines_up_with(other)) {
        paragraphs.push(unknowns(group, |unknown| shown.cells(unknown)));
    }
    Markup::paragraphs(paragraphs)
}

pub fn value_cell(value: &Value) -> TableCell {
    TableCell::Settled(tag(value), value.to_string())
}

pub fn tag(value: &Value) -> Tag {
    match value {
        Value::Number(_) | Value::Amount(_) => Tag::Number,
        // A member in quotes, such as `"7"`, reads as a number too.
        Value::Name(name) if name.parse::<i64>().is_ok() => Tag::Number,
        _ => Tag::Name,
    }
}

/// The cell for a value of an unknown.
pub fn element_cell(unknown: &Unknown, value: &Value) -> TableCell {
    match value {
        &Value::Truth(truth) if is_board_of_marks(unknown) => TableCell::Mark(truth),
        _ => value_cell(value),
    }
}

/// Whether it is a board of truth values, whose pattern is easier to see in marks than in words.
pub fn is_board_of_marks(unknown: &Unknown) -> bool {
    unknown.kind == Kind::Truth && unknown.dimensions.len() > 1
}

/// Whether keys are 1, 2, 3 and so on, which need not be shown.
pub fn counts_from_one(keys: &[Value]) -> bool {
    (1..)
        .zip(keys)
        .all(|(number, key)| *key == Value::Number(number))
}

/// Unknowns that all have the same keys.
fn unknowns(group: &[&Unknown], elements: impl Fn(&Unknown) -> Vec<TableCell>) -> Markup {
    let first = group[0];
    match (first.elements.len(), &first.dimensions[..]) {
        (0, _) => Markup::default(),
        (MOST_ELEMENTS.., _) => too_many(group).into(),
        (_, []) => {
            let equation = |unknown: &&Unknown| {
                let value = elements(unknown)[0].inline();
                (
                    Inline::new(Tag::Name, &unknown.name),
                    Inline::from(" = ").then(value),
                )
            };
            Markup::definitions(group.iter().map(equation))
        }
        (_, [keys]) => {
            let row = |array: &&Unknown| labelled(name_cell(&array.name), elements(array));
            table(
                TableStyle::Turnable,
                once(key_row(keys)).chain(group.iter().map(row)),
            )
        }
        (_, [.., rows, columns]) => boards(first, rows, columns, &elements(first)),
    }
}

fn too_many(arrays: &[&Unknown]) -> Inline {
    let names = list(arrays.iter().map(|array| &array.name), "and");
    let elements = counted(arrays[0].elements.len(), "element");
    Inline::new(
        Tag::Aside,
        format!("{names}: {elements} are too many to show; "),
    )
    .advice(Tag::Aside, Advice::ReadTheData)
    .with(Tag::Aside, ".")
}

/// An array of two dimensions, or each such layer of one with more.
fn boards(array: &Unknown, rows: &[Value], columns: &[Value], cells: &[TableCell]) -> Markup {
    let needs_no_keys = counts_from_one(rows)
        && counts_from_one(columns)
        && cells.iter().all(TableCell::is_one_word);
    let layer_size = rows.len() * columns.len();

    let mut layers = Vec::new();
    for (index, layer) in cells.chunks(layer_size).enumerate() {
        let lines = layer.chunks(columns.len()).map(<[TableCell]>::to_vec);
        let drawn = if needs_no_keys {
            table(TableStyle::Board, lines)
        } else {
            let lines = rows.iter().zip(lines);
            let lines = lines.map(|(key, line)| labelled(value_cell(key), line));
            table(TableStyle::Headed, once(key_row(columns)).chain(lines))
        };
        layers.push(Markup::from(layer_heading(array, index * layer_size)).then(drawn));
    }
    Markup::paragraphs(layers)
}

/// `cell` for a whole board, or `cell[2, …]` for one layer.
fn layer_heading(array: &Unknown, first_element: usize) -> Inline {
    let keys = array.keys(first_element);
    let name = match &keys[..keys.len() - 2] {
        [] => array.name.clone(),
        outer => format!("{}[{}, …]", array.name, joined(outer, ", ")),
    };
    let heading = Inline::new(Tag::Heading, name);
    if is_board_of_marks(array) {
        heading.with(Tag::Aside, " (■ is true)")
    } else {
        heading
    }
}

pub fn table(style: TableStyle, rows: impl Iterator<Item = Vec<TableCell>>) -> Markup {
    let rows = rows.collect();
    Tabular { style, rows }.into()
}

fn key_row(keys: &[Value]) -> Vec<TableCell> {
    labelled(name_cell(""), keys.iter().map(value_cell))
}

fn labelled(label: TableCell, cells: impl IntoIterator<Item = TableCell>) -> Vec<TableCell> {
    once(label).chain(cells).collect()
}

pub fn name_cell(name: impl Into<String>) -> TableCell {
    TableCell::Settled(Tag::Name, name.into())
}
