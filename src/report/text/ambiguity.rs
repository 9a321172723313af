//! What several solutions leave open, and what might settle it.

use super::layout::{ShownUnknowns, element_cell, is_board_of_marks, laid_out, value_cell};
use crate::explain::verdict::{Alternatives, Ambiguity};
use crate::markup::{Inline, Markup, TableCell, Tag};
use crate::model::{Domain, Grid, Member, Model, Unknown, Value};
use crate::prose::list;
use crate::source::{Source, Span};
use crate::wording::Wording;

/// The most choices named in a cell, and the most members or lines named in a note.
const NAMED: usize = 6;

/// One table for all the solutions, with the choices in each cell that they do not agree on.
pub fn still_open(model: &Model, ambiguity: &Ambiguity) -> Markup {
    let rows = |grid: &Grid| {
        let rows = ambiguity.rows(model, grid);
        rows.iter().map(|row| grid_row(model, grid, row)).collect()
    };
    let heading = Inline::new(Tag::Heading, "Over all the solutions");
    Markup::from(heading).then(laid_out(model, rows, &OverAll { model, ambiguity }))
}

struct OverAll<'a> {
    model: &'a Model,
    ambiguity: &'a Ambiguity,
}

impl ShownUnknowns for OverAll<'_> {
    fn cells(&self, unknown: &Unknown) -> Vec<TableCell> {
        let elements = self.ambiguity.elements(self.model, unknown);
        elements
            .iter()
            .map(|it| unknown_cell(unknown, it))
            .collect()
    }

    fn truths(&self, unknown: &Unknown) -> Vec<Option<bool>> {
        let settled = |alternatives: Alternatives| match alternatives.values[..] {
            [Value::Truth(truth)] => Some(truth),
            _ => None,
        };
        let elements = self.ambiguity.elements(self.model, unknown);
        elements.into_iter().map(settled).collect()
    }
}

fn grid_row(model: &Model, grid: &Grid, row: &[Alternatives]) -> Vec<TableCell> {
    let domains = grid.domains.iter().map(|&id| &model.domains[id]);
    domains
        .zip(row)
        .map(|(domain, each)| grid_cell(domain, each))
        .collect()
}

fn grid_cell(domain: &Domain, alternatives: &Alternatives) -> TableCell {
    let values = &alternatives.values;
    let lacks_just_one = values.len() > 2 && values.len() + 1 == domain.size();
    if let [only] = &values[..] {
        value_cell(only)
    } else if lacks_just_one {
        let members = (0..domain.size()).map(|index| domain.member(index));
        let lacking = members.filter(|member| !values.contains(member));
        TableCell::Open(lacking.map(|member| format!("not {member}")).collect())
    } else {
        choices(alternatives)
    }
}

fn unknown_cell(unknown: &Unknown, alternatives: &Alternatives) -> TableCell {
    match &alternatives.values[..] {
        [only] => element_cell(unknown, only),
        _ if is_board_of_marks(unknown) => TableCell::Open(vec!["?".to_owned()]),
        _ => choices(alternatives),
    }
}

fn choices(alternatives: &Alternatives) -> TableCell {
    if alternatives.anything {
        return TableCell::Open(vec!["any".to_owned()]);
    }
    let mut choices = Vec::new();
    for run in alternatives.values.chunk_by(are_consecutive) {
        match run {
            [first, _, .., last] => choices.push(format!("{first}..{last}")),
            _ => choices.extend(run.iter().map(Value::to_string)),
        }
    }
    if alternatives.more || choices.len() > NAMED {
        choices.truncate(NAMED - 1);
        choices.push("…".to_owned());
    }
    TableCell::Open(choices)
}

fn are_consecutive(a: &Value, b: &Value) -> bool {
    matches!((a, b), (Value::Number(a), Value::Number(b)) if a.checked_add(1) == Some(*b))
}

/// A line for each likely reason that there are several solutions.
pub fn loose_ends(model: &Model, ambiguity: &Ambiguity) -> Markup {
    let mut notes = Vec::new();
    if !ambiguity.unmentioned.is_empty() {
        let name = |member: &Member| model.domains[member.domain].member(member.index);
        let names = first_few(ambiguity.unmentioned.iter().map(name), "or");
        notes.push(format!("No clue mentions {names}."));
    }
    for &circle in &ambiguity.turning {
        if let Some(&domain) = model.grids[circle].domains.get(1) {
            let member = Wording::new(model).code_member(Member { domain, index: 0 });
            notes.push(format!(
                "Each turn of the circle counts as a solution. \
                 To fix it in place, add `{member} at first`."
            ));
        }
    }
    notes
        .iter()
        .map(|note| Inline::new(Tag::Aside, note))
        .collect()
}

/// A line on the lines of a story that do nothing, if there are any.
pub fn idle_lines(source: &Source, idle: &[Span]) -> Markup {
    let lines = first_few(idle.iter().map(|&span| source.line(span)), "and");
    let note = match idle.len() {
        0 => return Markup::default(),
        1 => format!("Line {lines} rules out no world."),
        _ => format!("Lines {lines} rule out no world."),
    };
    Inline::new(Tag::Aside, note).into()
}

/// The first few items, and how many others there are.
fn first_few(items: impl Iterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.map(|item| item.to_string()).collect();
    // "1 other" would be no shorter than its name.
    if items.len() > NAMED + 1 {
        let others = items.split_off(NAMED).len();
        items.push(format!("{others} others"));
    }
    list(items, conjunction)
}
