//! The answer as tables, whose cells fill in as it is found.

use askama::Template;
use askama::filters::HtmlSafe;

use super::cell::AnswerCell;
use super::marks::{Marks, TickBox};
use super::names::widest;
use crate::model::{DomainId, Grid, Member, Model, Unknown};
use crate::report::read;

/// The ems beside the text of a cell.
const PADDING: f64 = 1.2;

/// A row for each place of a grid. Where that is too wide, each row becomes a card.
#[derive(Template)]
#[template(path = "table.html", config = "src/report/html/askama.toml")]
pub struct AnswerTable {
    /// The first is over the rows' own headings.
    headings: Vec<String>,
    rows: Vec<(String, Vec<AnswerCell>)>,
    /// In ems.
    width: f64,
}

impl HtmlSafe for AnswerTable {}

/// Single unknowns, or the entries of a list: a labelled cell for each.
#[derive(Template)]
#[template(path = "slots.html", config = "src/report/html/askama.toml")]
pub struct SlotRow {
    caption: String,
    slots: Vec<(String, AnswerCell)>,
}

impl HtmlSafe for SlotRow {}

impl AnswerTable {
    pub fn new(marks: &Marks, grid: &Grid) -> Self {
        let model = marks.model;
        let row = |place| {
            let cell = |&domain| member_cell(marks, place, domain);
            (
                name(model, place),
                grid.domains[1..].iter().map(cell).collect(),
            )
        };
        let headings = read::headings(model, grid).map(|name| name.replace('_', " "));
        let headings: Vec<String> = headings.collect();
        let width = |(&domain, heading): (&DomainId, &String)| {
            let names = model.members(domain).map(|member| name(model, member));
            widest(names.chain([heading.clone()])) + PADDING
        };
        Self {
            width: grid.domains.iter().zip(&headings).map(width).sum(),
            rows: model.members(grid.axis()).map(row).collect(),
            headings,
        }
    }
}

impl SlotRow {
    pub fn of_singles(marks: &Marks, unknowns: &[&Unknown]) -> Self {
        let slot = |it: &&Unknown| (it.name.clone(), AnswerCell::of(marks, it.elements[0].var));
        Self {
            caption: String::new(),
            slots: unknowns.iter().map(slot).collect(),
        }
    }

    pub fn of_list(marks: &Marks, list: &Unknown) -> Self {
        let keys = list.dimensions[0].iter().map(|key| key.to_string());
        let cells = list.elements.iter().map(|it| AnswerCell::of(marks, it.var));
        Self {
            caption: list.name.replace('_', " "),
            slots: keys.zip(cells).collect(),
        }
    }
}

/// Which member of a domain is at a place.
fn member_cell(marks: &Marks, place: Member, domain: DomainId) -> AnswerCell {
    let mut cell = AnswerCell::default();
    for member in marks.model.members(domain) {
        for during in marks.times(TickBox::pair(place, member), true) {
            cell.found.push((name(marks.model, member), during));
        }
    }
    cell
}

pub fn name(model: &Model, member: Member) -> String {
    let domain = &model.domains[member.domain];
    domain.member(member.index).to_string()
}
