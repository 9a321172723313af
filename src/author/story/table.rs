//! The table of a story: what its rows can be, and the file with other rows in it.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::author::dice::Dice;
use crate::author::template::unfit;
use crate::compile::Compiled;
use crate::control::Stop;
use crate::model::Value;
use crate::source::Span;
use crate::syntax::tree::{self, ExprKind, StatementKind};
use crate::syntax::written;

/// The most values of one column that are used.
const MOST_VALUES: usize = 1000;
/// Rows are written on lines of about so many bytes.
const LINE_LENGTH: usize = 72;

/// For each column, the index of a value.
pub type Row = Vec<usize>;

pub struct Table {
    columns: Vec<Column>,
    pub written_rows: usize,
    /// The file before the rows, and after them.
    head: String,
    tail: String,
}

struct Column {
    values: Vec<Value>,
    /// Another column, and the value here that goes with each of its values: a month decides its initial.
    follows: Option<(usize, Vec<usize>)>,
}

impl Table {
    /// The first table of a file.
    pub fn of(file: &Compiled) -> Result<Self, Stop> {
        let table = file
            .tree
            .statements
            .iter()
            .find_map(|statement| match &statement.kind {
                StatementKind::Table { columns, rows, .. } => {
                    Some((columns, rows, rows.first()?.span.to(rows.last()?.span)))
                }
                _ => None,
            });
        let help = "declare one with the values that it may use, as in `domain date(month, day): May 15, June 17`";
        let (declared, rows, span) =
            table.ok_or_else(|| unfit("this file has no table to fill", None, help))?;
        let mut columns: Vec<Column> = declared
            .iter()
            .map(|column| Column {
                values: values(file, column),
                follows: None,
            })
            .collect();
        let index = |(cell, column): (&tree::Expr, &Column)| {
            let text = if let ExprKind::Name(name) = &cell.kind {
                &name.text
            } else {
                &file.source[cell.span]
            };
            column
                .values
                .iter()
                .position(|value| value.to_string() == text)
        };
        let cells: Vec<Row> = rows
            .iter()
            .filter_map(|row| row.cells.iter().zip(&columns).map(index).collect())
            .collect();
        tie(&mut columns, &cells);
        let head = file.source[Span::new(0, span.start())]
            .trim_end()
            .to_owned();
        let tail = file.source[Span::new(span.end(), file.source.file().span.end())].to_owned();
        Ok(Self {
            columns,
            written_rows: rows.len(),
            head,
            tail,
        })
    }

    pub fn with_values(self, values: impl IntoIterator<Item = Vec<Value>>) -> Self {
        Self {
            columns: values
                .into_iter()
                .map(|values| Column {
                    values,
                    follows: None,
                })
                .collect(),
            ..self
        }
    }

    pub fn possible_rows(&self) -> usize {
        self.combinations(&self.all_values())
    }

    fn all_values(&self) -> Vec<Range<usize>> {
        self.columns
            .iter()
            .map(|column| 0..column.values.len())
            .collect()
    }

    fn combinations(&self, values: &[Range<usize>]) -> usize {
        let free = self
            .columns
            .iter()
            .zip(values)
            .filter(|(column, _)| column.follows.is_none());
        free.fold(1, |product, (_, range)| product.saturating_mul(range.len()))
    }

    /// A run of each column's values. A dialogue needs rows that share cells, so there are few enough for that.
    pub fn choose_values(&self, rows: usize, dice: &mut Dice) -> Vec<Range<usize>> {
        let run = |all: Range<usize>| {
            let length = (1 + rows / 4 + dice.below(1 + rows / 3)).min(all.len());
            let start = dice.below(all.len() - length + 1);
            start..start + length
        };
        let values: Vec<_> = self.all_values().into_iter().map(run).collect();
        if self.combinations(&values) >= rows {
            values
        } else {
            self.all_values()
        }
    }

    /// Adds new rows of these values until there are `count`, and keeps them in order.
    pub fn fill(
        &self,
        rows: &mut Vec<Row>,
        count: usize,
        values: &[Range<usize>],
        dice: &mut Dice,
    ) {
        while rows.len() < count {
            let mut row: Row = values
                .iter()
                .map(|range| range.start + dice.below(range.len()))
                .collect();
            for (at, column) in self.columns.iter().enumerate() {
                row[at] = column
                    .follows
                    .as_ref()
                    .map_or(row[at], |(leader, partners)| partners[row[*leader]]);
            }
            if let Err(at) = rows.binary_search(&row) {
                rows.insert(at, row);
            }
        }
    }

    /// The file with these rows in its table.
    pub fn text(&self, rows: &[Row]) -> String {
        let code = |value: &Value| {
            if let Value::Name(name) = value {
                written(name).into()
            } else {
                value.to_string()
            }
        };
        format!(
            "{}\n    {}{}",
            self.head,
            self.lines(rows, code).join(",\n    "),
            self.tail
        )
    }

    /// The rows for a reader.
    pub fn listing(&self, rows: &[Row]) -> Vec<String> {
        self.lines(rows, Value::to_string)
    }

    /// Starts a line for each value of the first column.
    fn lines(&self, rows: &[Row], cell: impl Fn(&Value) -> String) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for (at, row) in rows.iter().enumerate() {
            let cells = row
                .iter()
                .zip(&self.columns)
                .map(|(&index, column)| cell(&column.values[index]));
            let text = cells.collect::<Vec<_>>().join(" ");
            match lines.last_mut() {
                Some(line) if rows[at - 1][0] == row[0] && line.len() < LINE_LENGTH => {
                    *line += &format!(", {text}")
                }
                _ => lines.push(text),
            }
        }
        lines
    }
}

/// The members of a column's domain: names in their own order, and plain numbers from the least.
fn values(file: &Compiled, column: &tree::Column) -> Vec<Value> {
    let name = &column.domain.as_ref().unwrap_or(&column.name).text;
    let named = |is_same: fn(&str, &str) -> bool| {
        file.model
            .domains
            .iter()
            .find(|domain| is_same(&domain.name, name))
    };
    let domain =
        named(|a, b| a == b).or_else(|| named(|a, b| a.to_lowercase() == b.to_lowercase()));
    let domain = domain.expect("every column of a table without errors has a domain");
    let mut values: Vec<Value> = (0..domain.size().min(MOST_VALUES))
        .map(|index| domain.member(index))
        .collect();
    if domain.names.is_empty() {
        values.sort_unstable();
    }
    values
}

/// Keeps a column tied to another if, in the rows as written, each value of the other always has the same partner in
/// it, and some come up often enough to show that this is no chance.
fn tie(columns: &mut [Column], rows: &[Row]) {
    for (follower, leader) in (0..columns.len())
        .rev()
        .flat_map(|b| (0..rows.first().map_or(0, Vec::len)).map(move |a| (b, a)))
    {
        let leads = columns.iter().any(|column| {
            column
                .follows
                .as_ref()
                .is_some_and(|(leader, _)| *leader == follower)
        });
        if follower == leader
            || leads
            || columns[leader].follows.is_some()
            || columns[follower].follows.is_some()
        {
            continue;
        }
        let mut partners = BTreeMap::new();
        let is_decided = rows
            .iter()
            .all(|row| *partners.entry(row[leader]).or_insert(row[follower]) == row[follower]);
        let free_columns = columns
            .iter()
            .filter(|column| column.follows.is_none())
            .count();
        if is_decided
            && partners.len() == columns[leader].values.len()
            && partners.len() + 2 <= rows.len()
            && free_columns > 2
        {
            columns[follower].follows = Some((leader, partners.into_values().collect()));
        }
    }
}
