//! What several solutions leave open, and what might settle it.

use super::layout::{is_board_of_marks, laid_out, value_cell};
use crate::explain::verdict::{Alternatives, Ambiguity};
use crate::model::{Domain, Grid, Member, Model, Unknown, Value};
use crate::prose::list;
use crate::report::style::{FAINT, STRONG, paint};
use crate::report::table::Cell;
use crate::source::{Source, Span};
use crate::wording::Wording;

/// The most choices named in a cell, and the most members or lines named in a note.
const NAMED: usize = 6;

/// One table for all the solutions, with the choices in each cell that they do not agree on.
pub fn still_open(model: &Model, open: &Ambiguity) -> String {
    let rows = |grid: &Grid| {
        let cells = |row: Vec<Alternatives>| {
            row.iter()
                .zip(&grid.domains)
                .map(|(options, &domain)| grid_cell(options, &model.domains[domain]))
                .collect()
        };
        open.rows(model, grid).into_iter().map(cells).collect()
    };
    let elements = |unknown: &Unknown| {
        let cell = |options: &Alternatives| match &options.values[..] {
            [value] => value_cell(unknown, value),
            _ if is_board_of_marks(unknown) => Cell::Open(vec!["?".to_owned()]),
            _ => choices(options),
        };
        open.elements(model, unknown).iter().map(cell).collect()
    };
    format!(
        "{}\n{}",
        paint(STRONG, "Over all the solutions"),
        laid_out(model, rows, elements)
    )
}

fn grid_cell(options: &Alternatives, domain: &Domain) -> Cell {
    let mut members = (0..domain.size()).map(|index| domain.member(index));
    match &options.values[..] {
        [value] => value.into(),
        values if values.len() > 2 && values.len() + 1 == domain.size() => Cell::Open(
            members
                .find(|member| !values.contains(member))
                .iter()
                .map(|out| format!("not {out}"))
                .collect(),
        ),
        _ => choices(options),
    }
}

fn choices(options: &Alternatives) -> Cell {
    if options.anything {
        return Cell::Open(vec!["any".to_owned()]);
    }
    let follows = |a: &Value, b: &Value| matches!((a, b), (Value::Number(a), Value::Number(b)) if a.checked_add(1) == Some(*b));
    let runs = options.values.chunk_by(follows).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}..{last}")],
        _ => run.iter().map(Value::to_string).collect(),
    });
    let mut choices: Vec<String> = runs.collect();
    if options.more || choices.len() > NAMED {
        choices.truncate(NAMED - 1);
        choices.push("…".to_owned());
    }
    Cell::Open(choices)
}

/// A line for each likely reason that there are several solutions.
pub fn loose_ends(model: &Model, open: &Ambiguity) -> String {
    let name = |member: &Member| model.domains[member.domain].member(member.index);
    let mut notes = Vec::new();
    if !open.unmentioned.is_empty() {
        notes.push(format!(
            "No clue mentions {}.",
            some(open.unmentioned.iter().map(name), "or")
        ));
    }
    for &domain in open
        .turning
        .iter()
        .filter_map(|&grid| model.grids[grid].domains.get(1))
    {
        let member = Wording::new(model).code_member(Member { domain, index: 0 });
        notes.push(format!(
            "Each turn of the circle counts as a solution. To fix it in place, add `{member} at first`."
        ));
    }
    notes.iter().map(|note| paint(FAINT, note) + "\n").collect()
}

/// A line on the lines of a story that do nothing, if there are any.
pub fn idle_lines(source: &Source, idle: &[Span]) -> String {
    let lines = some(idle.iter().map(|&span| source.line(span)), "and");
    match idle.len() {
        0 => String::new(),
        1 => paint(FAINT, format!("Line {lines} rules out no world.")) + "\n",
        _ => paint(FAINT, format!("Lines {lines} rule out no world.")) + "\n",
    }
}

/// The first few items, and how many others there are.
fn some(items: impl ExactSizeIterator<Item = impl ToString>, conjunction: &str) -> String {
    let others = items.len().checked_sub(NAMED).filter(|&others| others > 1);
    let named = items
        .take(if others.is_some() { NAMED } else { NAMED + 1 })
        .map(|item| item.to_string());
    list(
        named.chain(others.map(|others| format!("{others} others"))),
        conjunction,
    )
}
