//! `domain date(month, day): …`: a domain whose members are rows.

use indexmap::IndexMap;

use super::domain::listed_number;
use super::members::{ListedMember, add_domain};
use super::{domain_named, report_repeats};
use crate::lower::advice::{DeclarationMistake, Purpose};
use crate::lower::builder::DomainColumn;
use crate::lower::context::Lowering;
use crate::lower::expr::{evaluate, member_of};
use crate::lower::fault::Lowered;
use crate::lower::scope::{Referent, Scopes};
use crate::model::Model;
use crate::prose::joined;
use crate::source::Source;
use crate::syntax::normalize;
use crate::syntax::tree::{Column, Expr, ExprKind, Name, Row};

pub fn table<'a>(
    cx: &mut Lowering<'a>,
    name: &Name,
    headings: &[Column],
    rows: &'a [Row],
) -> Lowered<()> {
    report_repeats(cx, headings.iter().map(|heading| &heading.name));
    let columns = columns(cx, headings, rows).inspect_err(|_| {
        cx.scopes
            .poison_all(headings.iter().map(|heading| &heading.name));
        cx.scopes.poison(name);
        poison_rows(&mut cx.scopes, cx.input.source, rows);
    })?;

    let mut members = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let text = row_text(cx.builder.model(), &columns, index);
        members.push(ListedMember::named(&name_of_row(row, text)));
    }
    let table = add_domain(cx, Some(name), name.span, &members)?;
    cx.builder.add_table(table, columns);

    // A row's name is not written where it is declared; its cells are.
    for row in rows.iter().filter(|row| row.cells.len() > 1) {
        cx.scopes.forget_reference(row.span);
    }
    Ok(())
}

fn columns<'a>(
    cx: &mut Lowering<'a>,
    headings: &[Column],
    rows: &'a [Row],
) -> Lowered<Vec<DomainColumn>> {
    cx.each(rows, |_, row| check_row(row, headings))?;
    cx.each(headings.iter().enumerate(), |cx, (index, heading)| {
        let cells: Vec<&Expr> = rows.iter().map(|row| &row.cells[index]).collect();
        match &heading.domain {
            Some(domain) => column_in_domain(cx, &heading.name, domain, &cells),
            None => column_with_own_domain(cx, &heading.name, &cells),
        }
    })
}

fn check_row(row: &Row, headings: &[Column]) -> Lowered<()> {
    if row.cells.len() == headings.len() {
        return Ok(());
    }
    let header = headings[0]
        .name
        .span
        .to(headings[headings.len() - 1].name.span);
    let row = (row.span, row.cells.len());
    let header = (header, headings.len());
    Err(DeclarationMistake::RowLength { row, header }.into())
}

fn column_in_domain(
    cx: &mut Lowering,
    name: &Name,
    domain: &Name,
    cells: &[&Expr],
) -> Lowered<DomainColumn> {
    let domain = domain_named(cx, domain)?;
    cx.scopes
        .refer_to(name.span, name.span, Referent::Definition);
    let cells = cx.each(cells, |cx, cell| Ok(member_of(cx, domain, cell)?.index))?;
    Ok(DomainColumn {
        name: name.clone(),
        domain,
        cells,
    })
}

/// A column that declares a domain of its different cells.
fn column_with_own_domain<'a>(
    cx: &mut Lowering<'a>,
    name: &Name,
    cells: &[&'a Expr],
) -> Lowered<DomainColumn> {
    let mut members = IndexMap::new();
    let mut indexes = Vec::new();
    for cell in cells {
        let member = match &cell.kind {
            ExprKind::Name(name) => ListedMember::named(name),
            _ => {
                let value = evaluate(cx, cell)?;
                listed_number(cx, cell, &value, Purpose::Cell)?
            }
        };
        // `7pm` and `19:00` are one member.
        let entry = members.entry(match member.number {
            Some(number) => number.value.to_string(),
            None => member.name_or_digits().text,
        });
        indexes.push(entry.index());
        entry.or_insert(member);
    }

    let members: Vec<ListedMember> = members.into_values().collect();
    let domain = add_domain(cx, Some(name), name.span, &members)?;
    // Looking each cell up makes one that repeats refer to the first like it.
    for cell in cells {
        member_of(cx, domain, cell).ok();
    }
    Ok(DomainColumn {
        name: name.clone(),
        domain,
        cells: indexes,
    })
}

/// A row is named after its cells, as `July 16` is.
fn row_text(model: &Model, columns: &[DomainColumn], row: usize) -> String {
    let cell = |column: &DomainColumn| model.domains[column.domain].member(column.cells[row]);
    joined(columns.iter().map(cell), " ")
}

fn name_of_row(row: &Row, text: String) -> Name {
    Name {
        text,
        span: row.span,
        quoted: true,
    }
}

fn poison_rows(scopes: &mut Scopes, source: &Source, rows: &[Row]) {
    for row in rows {
        let cells: Vec<String> = row
            .cells
            .iter()
            .map(|cell| normalize(&source[cell.span]))
            .collect();
        scopes.poison(&name_of_row(row, cells.join(" ")));
        for cell in cells {
            scopes.poison(&name_of_row(row, cell));
        }
    }
}
