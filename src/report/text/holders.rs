//! Shared values and statements, as tables with a row for each holder or speaker.

use std::collections::BTreeMap;
use std::iter::once;

use super::layout::{ShownUnknowns, name_cell, table, value_cell};
use crate::markup::{Markup, TableCell, TableStyle};
use crate::model::{DomainId, Member, Model, Sharing, Speaker};
use crate::prose::{joined, list};

/// A table for each domain whose members hold something or speak.
pub fn holder_tables(model: &Model, shown: &impl ShownUnknowns) -> Vec<Markup> {
    let mut columns: BTreeMap<DomainId, Vec<(String, Vec<TableCell>)>> = BTreeMap::new();
    for sharing in &model.sharings {
        let heading = model.domains[sharing.values].name.clone();
        let column = (heading, holdings(model, sharing, shown));
        columns.entry(sharing.holders).or_default().push(column);
    }

    let mut verdicts: BTreeMap<DomainId, Vec<TableCell>> = BTreeMap::new();
    for speaker in &model.speakers {
        let Member { domain, index } = speaker.member;
        let silent = || vec![name_cell("says nothing"); model.domains[domain].size()];
        let truths = shown.truths(&model.unknowns[speaker.unknown]);
        verdicts.entry(domain).or_insert_with(silent)[index] = honesty(speaker, &truths);
    }
    for (domain, cells) in verdicts {
        let column = ("statements".to_owned(), cells);
        columns.entry(domain).or_default().push(column);
    }

    let tables = columns.into_iter();
    let tables = tables.map(|(domain, columns)| holder_table(model, domain, &columns));
    tables.collect()
}

fn holder_table(model: &Model, holders: DomainId, columns: &[(String, Vec<TableCell>)]) -> Markup {
    let holders = &model.domains[holders];
    let headings = once(&holders.name).chain(columns.iter().map(|(heading, _)| heading));
    let row = |index| {
        let cells = columns
            .iter()
            .map(|(_, cells)| TableCell::clone(&cells[index]));
        once(value_cell(&holders.member(index)))
            .chain(cells)
            .collect()
    };
    let rows = (0..holders.size()).map(row);
    table(
        TableStyle::Headed,
        once(headings.map(name_cell).collect()).chain(rows),
    )
}

/// What each holder has.
fn holdings(model: &Model, sharing: &Sharing, shown: &impl ShownUnknowns) -> Vec<TableCell> {
    let unknown = &model.unknowns[sharing.unknown];
    if !sharing.is_set {
        return shown.cells(unknown);
    }

    let values = &model.domains[sharing.values];
    let set = |truths: &[Option<bool>]| {
        let item = |(index, truth): (usize, &Option<bool>)| match truth {
            Some(false) => None,
            Some(true) => Some(values.member(index).to_string()),
            None => Some(format!("{}?", values.member(index))),
        };
        let items = joined(truths.iter().enumerate().filter_map(item), ", ");
        if truths.contains(&None) {
            TableCell::Open(vec![items])
        } else {
            name_cell(if items.is_empty() { "none" } else { &items })
        }
    };
    shown
        .truths(unknown)
        .chunks(values.size())
        .map(set)
        .collect()
}

fn honesty(speaker: &Speaker, truths: &[Option<bool>]) -> TableCell {
    let numbers_of = |wanted: Option<bool>| -> Vec<usize> {
        let numbered = (1..).zip(truths);
        numbered
            .filter(|&(_, &truth)| truth == wanted)
            .map(|(number, _)| number)
            .collect()
    };
    let [are_true, are_false, are_open] = [Some(true), Some(false), None].map(numbers_of);
    let [truthful, lying] = match speaker.statements[..] {
        [] => ["would tell the truth", "would lie"],
        _ => ["tells the truth", "lies"],
    };

    if truths.len() == 1 && !are_open.is_empty() {
        TableCell::Open(vec![truthful.to_owned(), lying.to_owned()])
    } else if !are_open.is_empty() {
        let word = |truth: &Option<bool>| truth.map_or("?".to_owned(), |it| it.to_string());
        TableCell::Open(vec![joined(truths.iter().map(word), ", ")])
    } else if are_false.is_empty() {
        name_cell(truthful)
    } else if are_true.is_empty() {
        name_cell(lying)
    } else {
        let plural = if are_false.len() == 1 { "" } else { "s" };
        name_cell(format!(
            "lies only in statement{plural} {}",
            list(are_false, "and")
        ))
    }
}
