//! The answer as tables, whose cells fill in as it is found.

use askama::Template;
use askama::filters::HtmlSafe;

use super::sheet::{FEW_VALUES, Sheet, Slot};
use super::timing::During;
use crate::model::{Grid, Member, Model, Unknown, VarId};
use crate::wording::Wording;

/// An array with more elements than this is not drawn.
const MOST_CELLS: usize = 1000;

#[derive(Template)]
#[template(path = "table.html", config = "src/report/html/askama.toml")]
pub struct Table {
    pub is_of_grid: bool,
    caption: String,
    /// The first is over the rows' own headings.
    headings: Vec<String>,
    rows: Vec<(String, Vec<Cell>)>,
}

impl HtmlSafe for Table {}

#[derive(Default)]
struct Cell {
    /// What it could be, each with the times at which it is crossed off.
    options: Vec<(String, Vec<During>)>,
    found: Vec<(String, During)>,
}

/// A table for each grid, and for each run of unknowns with the same keys.
pub fn tables(model: &Model, sheet: &Sheet) -> Vec<Table> {
    let wording = Wording::new(model);
    let cell = |var: VarId| unknown_cell(model, &wording, sheet, var);
    let groups = model.unknowns.chunk_by(Unknown::lines_up_with);
    let unknowns = groups
        .filter(|group| group[0].elements.len() <= MOST_CELLS)
        .map(|group| of_unknowns(group, &cell));
    model
        .grids
        .iter()
        .map(|grid| of_grid(model, grid, sheet))
        .chain(unknowns)
        .collect()
}

fn of_grid(model: &Model, grid: &Grid, sheet: &Sheet) -> Table {
    let name = |member: Member| {
        model.domains[member.domain]
            .member(member.index)
            .to_string()
    };
    let row = |place: Member| {
        let cell = |&domain| {
            let members = (0..grid.size).map(|index| Member { domain, index });
            let ticks = members.flat_map(|member| {
                times(sheet, Slot::pair(place, member), true)
                    .map(move |during| (name(member), during))
            });
            Cell {
                found: ticks.collect(),
                ..Cell::default()
            }
        };
        (name(place), grid.domains[1..].iter().map(cell).collect())
    };
    Table {
        is_of_grid: true,
        caption: String::new(),
        headings: grid
            .domains
            .iter()
            .map(|&domain| model.domains[domain].name.replace('_', " "))
            .collect(),
        rows: (0..grid.size)
            .map(|index| {
                row(Member {
                    domain: grid.axis(),
                    index,
                })
            })
            .collect(),
    }
}

fn of_unknowns(group: &[Unknown], cell: &impl Fn(VarId) -> Cell) -> Table {
    let first = &group[0];
    let cells = |unknown: &Unknown, range: std::ops::Range<usize>| {
        unknown.elements[range]
            .iter()
            .map(|element| cell(element.var))
            .collect()
    };
    let Some((columns, outer)) = first.dimensions.split_last() else {
        let headings = [String::new()]
            .into_iter()
            .chain(group.iter().map(|unknown| unknown.name.clone()))
            .collect();
        let row = group
            .iter()
            .map(|unknown| cell(unknown.elements[0].var))
            .collect();
        return Table {
            is_of_grid: false,
            caption: String::new(),
            headings,
            rows: vec![(String::new(), row)],
        };
    };
    let headings = [String::new()]
        .into_iter()
        .chain(columns.iter().map(ToString::to_string))
        .collect();
    if outer.is_empty() {
        let rows = group
            .iter()
            .map(|array| (array.name.clone(), cells(array, 0..columns.len())));
        return Table {
            is_of_grid: false,
            caption: String::new(),
            headings,
            rows: rows.collect(),
        };
    }
    let row = |index: usize| {
        let start = index * columns.len();
        let keys: Vec<String> = first.keys(start)[..outer.len()]
            .iter()
            .map(ToString::to_string)
            .collect();
        (keys.join(", "), cells(first, start..start + columns.len()))
    };
    Table {
        is_of_grid: false,
        caption: first.name.clone(),
        headings,
        rows: (0..first.elements.len() / columns.len()).map(row).collect(),
    }
}

fn unknown_cell(model: &Model, wording: &Wording, sheet: &Sheet, var: VarId) -> Cell {
    let (bounds, text) = (model.vars[var].bounds, |raw| {
        wording.value(var, raw).to_string()
    });
    let few = (bounds.low..=bounds.high).take(if bounds.size() <= FEW_VALUES {
        usize::MAX
    } else {
        0
    });
    let found = sheet.ticked_values(var).iter().flat_map(|&raw| {
        times(sheet, Slot::Value(var, raw), true).map(move |during| (text(raw), during))
    });
    Cell {
        options: few
            .map(|raw| {
                (
                    text(raw),
                    times(sheet, Slot::Value(var, raw), false).collect(),
                )
            })
            .collect(),
        found: found.collect(),
    }
}

fn times(sheet: &Sheet, slot: Slot, holds: bool) -> impl Iterator<Item = During> {
    sheet
        .marks(slot)
        .iter()
        .filter(move |mark| mark.holds == holds)
        .map(|mark| mark.during.clone())
}
