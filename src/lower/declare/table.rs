//! `domain date(month, day): …`: a domain whose members are rows.

use indexmap::IndexMap;

use super::domain::Listed;
use crate::diagnostic::{Code, Problem};
use crate::lower::fault::{Fault, Lowered};
use crate::lower::{Lowerer, Referent};
use crate::model::DomainId;
use crate::prose::counted;
use crate::syntax::normalize;
use crate::syntax::tree::{self, Expr, ExprKind, Name, Row};

pub struct Column<'a> {
    pub name: &'a Name,
    pub domain: DomainId,
    /// For each row, the index of its cell in the domain.
    pub cells: Vec<usize>,
}

impl<'a> Lowerer<'a> {
    pub fn table(
        &mut self,
        name: &Name,
        columns: &'a [tree::Column],
        rows: &'a [Row],
    ) -> Lowered<()> {
        self.check_all_differ(columns.iter().map(|column| &column.name));
        let lowered = self
            .each(rows, |this, row| this.check_row(row, columns))
            .and_then(|_| {
                self.each(columns.iter().enumerate(), |this, (place, column)| {
                    this.column(column, rows.iter().map(|row| &row.cells[place]))
                })
            });
        let Ok(lowered) = lowered else {
            self.spoil_table(name, columns, rows);
            return Err(Fault::Known);
        };
        let row_name = |(index, row): (usize, &Row)| {
            let cell = |column: &Column| {
                self.model.domains[column.domain]
                    .member(column.cells[index])
                    .to_string()
            };
            let text = lowered.iter().map(cell).collect::<Vec<_>>().join(" ");
            Listed::named(&Name {
                text,
                span: row.span,
                quoted: true,
            })
        };
        let members: Vec<Listed> = rows.iter().enumerate().map(row_name).collect();
        let table = self.add_domain(Some(name), name.span, &members);
        // A row's name is not written where it is declared; its cells are.
        rows.iter()
            .filter(|row| row.cells.len() > 1)
            .for_each(|row| _ = self.references.remove(&row.span));
        self.tables.insert(table, lowered);
        Ok(())
    }

    fn check_row(&self, row: &Row, columns: &[tree::Column]) -> Lowered<()> {
        if row.cells.len() == columns.len() {
            return Ok(());
        }
        let (found, needed) = (
            counted(row.cells.len(), "cell"),
            counted(columns.len(), "column"),
        );
        let error = Problem::new(
            Code::BadTable,
            format!("this row has {found}, but the table has {needed}"),
        )
        .label(row.span, found)
        .label(
            columns[0]
                .name
                .span
                .to(columns[columns.len() - 1].name.span),
            needed,
        )
        .help(
            "spaces part the cells and commas part the rows; put a cell of several words in quotes",
        );
        Err(error.into())
    }

    fn column(
        &mut self,
        column: &'a tree::Column,
        cells: impl Iterator<Item = &'a Expr> + Clone,
    ) -> Lowered<Column<'a>> {
        let name = &column.name;
        if let Some(domain) = &column.domain {
            let domain = self.domain_named(domain)?;
            self.refer_to(name.span, name.span, Referent::Definition);
            let cells = self.each(cells, |this, cell| Ok(this.member_of(domain, cell)?.index))?;
            return Ok(Column {
                name,
                domain,
                cells,
            });
        }
        let (mut members, mut indexes) = (IndexMap::new(), Vec::new());
        for cell in cells.clone() {
            let listed = match &cell.kind {
                ExprKind::Name(name) => Listed::named(name),
                _ => {
                    let number = self
                        .expr(cell)
                        .and_then(|value| self.constant_number(&value, "a cell"))?;
                    Listed {
                        name: None,
                        number: Some(number),
                        span: cell.span,
                    }
                }
            };
            let entry = members.entry(listed.name_or_digits().text);
            indexes.push(entry.index());
            entry.or_insert(listed);
        }
        let domain = self.add_domain(
            Some(name),
            name.span,
            &members.into_values().collect::<Vec<_>>(),
        );
        // A cell that repeats refers to the first like it.
        cells.for_each(|cell| _ = self.member_of(domain, cell));
        Ok(Column {
            name,
            domain,
            cells: indexes,
        })
    }

    fn spoil_table(&mut self, name: &Name, columns: &[tree::Column], rows: &[Row]) {
        columns
            .iter()
            .map(|column| &column.name)
            .chain([name])
            .for_each(|name| self.spoil(name));
        for row in rows {
            let cells: Vec<String> = row
                .cells
                .iter()
                .map(|cell| normalize(&self.input.source[cell.span]))
                .collect();
            for text in [cells.join(" ")].into_iter().chain(cells) {
                self.spoil(&Name {
                    text,
                    span: row.span,
                    quoted: true,
                });
            }
        }
    }
}
