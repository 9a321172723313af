//! Solutions, alone and in lists.

use super::layout::{counts_from_one, laid_out, value_cell};
use crate::model::{Grid, Model, Unknown, Value, World};
use crate::report::read;
use crate::report::style::{FAINT, STRONG, paint, printable};
use crate::report::table::Cell;
use crate::solve::{Count, Outcome};

/// The most values in a solution that is listed on one line.
const LINE_VALUES: usize = 16;

/// The solution, or a few of several, and which those are. Of those that take more than a line, `in_full` are shown.
pub fn solutions<'a>(
    model: &Model,
    outcome: &'a Outcome,
    in_full: usize,
) -> (String, &'a [Vec<i64>]) {
    let worlds = &outcome.worlds[..];
    if let ([world], Some(1)) = (worlds, outcome.count.to_u64()) {
        return (solution(model, world), worlds);
    }
    let shown = if fits_a_line(model) {
        worlds
    } else {
        &worlds[..worlds.len().min(in_full)]
    };
    let mut text: String = (1..)
        .zip(shown)
        .map(|(number, world)| numbered(model, number, world))
        .collect();
    if outcome.count > Count(shown.len().into()) && fits_a_line(model) {
        text += &(paint(FAINT, "…") + "\n");
    }
    (text, shown)
}

/// One of a list of solutions, counted from 1, with the space that parts it from the one before.
pub fn numbered(model: &Model, number: u64, world: &World) -> String {
    if fits_a_line(model) {
        return format!(
            "{} {}\n",
            paint(FAINT, format!("Solution {number}:")),
            line(model, world)
        );
    }
    let gap = if number == 1 { "" } else { "\n" };
    format!(
        "{gap}{}\n{}",
        paint(STRONG, format!("Solution {number}")),
        solution(model, world)
    )
}

pub fn solution(model: &Model, world: &World) -> String {
    let cells = |row: Vec<Value>| row.into_iter().map(Cell::from).collect();
    let rows = |grid: &Grid| {
        read::rows(model, grid, world)
            .into_iter()
            .map(cells)
            .collect()
    };
    let elements = |unknown: &Unknown| {
        read::elements(model, unknown, world)
            .iter()
            .map(|value| value_cell(unknown, value))
            .collect()
    };
    laid_out(model, rows, elements)
}

fn fits_a_line(model: &Model) -> bool {
    model.grids.is_empty()
        && model.vars.len() <= LINE_VALUES
        && model
            .unknowns
            .iter()
            .all(|unknown| unknown.dimensions.len() < 2)
}

fn line(model: &Model, world: &World) -> String {
    let equation = |unknown: &Unknown| {
        let values = read::elements(model, unknown, world);
        let Some(keys) = unknown.dimensions.first() else {
            return format!("{} = {}", unknown.name, values[0]);
        };
        let is_plain = counts_from_one(keys);
        let item = |(key, value): (&Value, Value)| {
            if is_plain {
                value.to_string()
            } else {
                format!("{key}: {value}")
            }
        };
        format!(
            "{} = [{}]",
            unknown.name,
            keys.iter()
                .zip(values)
                .map(item)
                .collect::<Vec<_>>()
                .join(", ")
        )
    };
    printable(
        model
            .unknowns
            .iter()
            .map(equation)
            .collect::<Vec<_>>()
            .join(", "),
    )
}
