//! The answer as tables, whose cells fill in as it is found.

use askama::Template;
use askama::filters::HtmlSafe;

use super::frames::During;
use super::marks::{Marks, TickBox, written_values};
use crate::markup::TableCell;
use crate::model::{DomainId, Element, Grid, Member, Model, Unknown};
use crate::prose::joined;
use crate::report::read;
use crate::report::text::is_board_of_marks;
use crate::wording::Wording;

/// An array with more elements than this is not drawn.
const MOST_CELLS: usize = 1000;

#[derive(Default, Template)]
#[template(path = "table.html", config = "src/report/html/askama.toml")]
pub struct AnswerTable {
    pub is_of_grid: bool,
    caption: String,
    /// The first is over the rows' own headings.
    headings: Vec<String>,
    rows: Vec<(String, Vec<AnswerCell>)>,
}

impl HtmlSafe for AnswerTable {}

#[derive(Default)]
struct AnswerCell {
    /// What it could be, each with the times at which it is crossed off.
    options: Vec<(String, Vec<During>)>,
    found: Vec<(String, During)>,
    /// On a board of truth values, the times at which it is known to be true.
    shaded: Vec<During>,
}

/// A table for each grid, and for each run of unknowns with the same keys.
pub fn tables(model: &Model, marks: &Marks) -> Vec<AnswerTable> {
    let tabulator = Tabulator {
        model,
        marks,
        wording: Wording::new(model),
    };
    let mut tables: Vec<_> = model.grids.iter().map(|it| tabulator.grid(it)).collect();
    for group in model.unknowns.chunk_by(Unknown::lines_up_with) {
        if group[0].elements.len() <= MOST_CELLS {
            tables.push(tabulator.unknowns(group));
        }
    }
    tables
}

struct Tabulator<'a> {
    model: &'a Model,
    marks: &'a Marks<'a>,
    wording: Wording<'a>,
}

impl Tabulator<'_> {
    fn grid(&self, grid: &Grid) -> AnswerTable {
        let row = |place| {
            let cell = |&domain| self.member_cell(place, domain);
            let cells = grid.domains[1..].iter().map(cell);
            (self.name(place), cells.collect())
        };
        let headings = read::headings(self.model, grid);
        AnswerTable {
            is_of_grid: true,
            caption: String::new(),
            headings: headings.map(|name| name.replace('_', " ")).collect(),
            rows: self.model.members(grid.axis()).map(row).collect(),
        }
    }

    fn unknowns(&self, group: &[Unknown]) -> AnswerTable {
        let first = &group[0];
        let mut table = AnswerTable::default();
        table.headings.push(String::new());

        // Plain unknowns stand side by side.
        let Some((columns, outer)) = first.dimensions.split_last() else {
            let names = group.iter().map(|unknown| unknown.name.clone());
            let cells = group.iter().flat_map(|it| self.cells(&it.elements));
            table.headings.extend(names);
            table.rows.push((String::new(), cells.collect()));
            return table;
        };

        // Arrays of one index have a row each, and an array of more has the table to itself.
        table
            .headings
            .extend(columns.iter().map(|key| key.to_string()));
        if outer.is_empty() {
            let row = |array: &Unknown| (array.name.clone(), self.cells(&array.elements));
            table.rows = group.iter().map(row).collect();
        } else {
            table.caption = first.name.clone();
            if is_board_of_marks(first) {
                table.caption += " (shaded is true)";
            }
            for (index, row) in first.elements.chunks(columns.len()).enumerate() {
                let keys = first.keys(index * columns.len());
                let heading = joined(&keys[..outer.len()], ", ");
                let cells = if is_board_of_marks(first) {
                    row.iter().map(|it| self.mark_cell(it)).collect()
                } else {
                    self.cells(row)
                };
                table.rows.push((heading, cells));
            }
        }
        table
    }

    /// Which member of a domain is at a place.
    fn member_cell(&self, place: Member, domain: DomainId) -> AnswerCell {
        let mut cell = AnswerCell::default();
        for member in self.model.members(domain) {
            for during in self.times(TickBox::pair(place, member), true) {
                cell.found.push((self.name(member), during));
            }
        }
        cell
    }

    fn cells(&self, elements: &[Element]) -> Vec<AnswerCell> {
        elements.iter().map(|it| self.element_cell(it)).collect()
    }

    fn element_cell(&self, &Element { var, .. }: &Element) -> AnswerCell {
        let text = |value| self.wording.value(var, value).to_string();
        let mut cell = AnswerCell::default();
        for value in written_values(self.model, var) {
            let crossings = self.times(TickBox::Value(var, value), false);
            cell.options.push((text(value), crossings));
        }
        for &value in self.marks.ticked_values(var) {
            for during in self.times(TickBox::Value(var, value), true) {
                cell.found.push((text(value), during));
            }
        }
        cell
    }

    /// A cell that is shaded if true, and dotted if false.
    fn mark_cell(&self, &Element { var, .. }: &Element) -> AnswerCell {
        let times = |truth: bool| self.times(TickBox::Value(var, truth.into()), true);
        let dot = |during| (TableCell::mark(false).to_owned(), during);
        AnswerCell {
            found: times(false).into_iter().map(dot).collect(),
            shaded: times(true),
            ..AnswerCell::default()
        }
    }

    /// When a box has a tick, if `holds`, or else a cross.
    fn times(&self, tick_box: TickBox, holds: bool) -> Vec<During> {
        let marks = self.marks.at(tick_box).iter();
        let alike = marks.filter(|mark| mark.holds == holds);
        alike.map(|mark| mark.during.clone()).collect()
    }

    fn name(&self, member: Member) -> String {
        let domain = &self.model.domains[member.domain];
        domain.member(member.index).to_string()
    }
}
