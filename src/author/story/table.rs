//! The table of a story: what its rows can be, and the file with other rows in it.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::author::refusal::bad_request;
use crate::author::rng::Rng;
use crate::author::text::around;
use crate::compile::Compiled;
use crate::control::Stop;
use crate::model::{Model, Value};
use crate::prose::joined;
use crate::syntax::tree::{Column, Expr, ExprKind, Row, StatementKind};
use crate::wording::value_code;

/// The most values of one column that are used.
const MOST_VALUES: usize = 1000;
/// Rows are written on lines of about so many bytes.
const LINE_LENGTH: usize = 72;

/// For each column, the index of a value.
pub type IndexRow = Vec<usize>;

/// A file with the rows of its first table taken out.
pub struct TableTemplate {
    columns: Vec<TemplateColumn>,
    pub written_rows: usize,
    /// The text before the rows.
    head: String,
    /// The text after them.
    tail: String,
}

struct TemplateColumn {
    values: Vec<Value>,
    dependency: Option<FunctionalDependency>,
}

/// That another column decides this one, as a month decides its initial.
struct FunctionalDependency {
    determinant: usize,
    /// For each of the other column's values, the one that goes with it here.
    partners: Vec<usize>,
}

impl TableTemplate {
    pub fn of(file: &Compiled) -> Result<Self, Stop> {
        let Some((declared, rows)) = first_table(file) else {
            let help = "declare one with the values that it may use, \
                        as in `domain date(month, day): May 15, June 17`";
            return Err(bad_request("this file has no table to fill", help));
        };

        let column = |declared| TemplateColumn::new(values_of(&file.model, declared));
        let mut columns: Vec<TemplateColumn> = declared.iter().map(column).collect();
        let indexed = |row: &Row| {
            let cells = row.cells.iter().zip(&columns);
            cells
                .map(|(cell, column)| column.index_of(cell, file))
                .collect()
        };
        let written: Vec<IndexRow> = rows.iter().filter_map(indexed).collect();
        find_dependencies(&mut columns, &written);

        let span = rows[0].span.to(rows[rows.len() - 1].span);
        let (head, tail) = around(&file.source, span);
        Ok(Self {
            columns,
            written_rows: rows.len(),
            head: head.trim_end().to_owned(),
            tail: tail.to_owned(),
        })
    }

    /// A file that is put together here, from the values of each column and the text round the rows.
    pub fn new(values: impl IntoIterator<Item = Vec<Value>>, head: String, tail: String) -> Self {
        Self {
            columns: values.into_iter().map(TemplateColumn::new).collect(),
            written_rows: 0,
            head,
            tail,
        }
    }

    pub fn possible_rows(&self) -> usize {
        self.count_rows(&self.all_values())
    }

    /// A run of each column's values. A dialogue needs rows that share cells, so the runs are short
    /// for a table of this size.
    pub fn choose_values(&self, size: usize, rng: &mut Rng) -> Vec<Range<usize>> {
        let mut runs = Vec::new();
        for column in &self.columns {
            let available = column.values.len();
            let wanted = 1 + size / 4 + rng.below(1 + size / 3);
            let length = wanted.min(available);
            let start = rng.below(available - length + 1);
            runs.push(start..start + length);
        }

        if self.count_rows(&runs) >= size {
            runs
        } else {
            self.all_values()
        }
    }

    pub fn random_row(&self, values: &[Range<usize>], rng: &mut Rng) -> IndexRow {
        let pick = |run: &Range<usize>| run.start + rng.below(run.len());
        let mut row: IndexRow = values.iter().map(pick).collect();
        for (position, column) in self.columns.iter().enumerate() {
            if let Some(dependency) = &column.dependency {
                row[position] = dependency.partners[row[dependency.determinant]];
            }
        }
        row
    }

    /// The file with these rows in its table.
    pub fn text(&self, rows: &[IndexRow]) -> String {
        let lines = self.lines(rows, value_code).join(",\n    ");
        format!("{}\n    {lines}{}", self.head, self.tail)
    }

    /// The rows for a reader.
    pub fn listing(&self, rows: &[IndexRow]) -> Vec<String> {
        self.lines(rows, Value::to_string)
    }

    /// Starts a line for each value of the first column.
    fn lines(&self, rows: &[IndexRow], write_cell: fn(&Value) -> String) -> Vec<String> {
        let write_row = |row: &IndexRow| {
            let cells = row.iter().zip(&self.columns);
            let cells = cells.map(|(&index, column)| write_cell(&column.values[index]));
            joined(cells, " ")
        };

        let mut lines = Vec::new();
        for group in rows.chunk_by(|a, b| a[0] == b[0]) {
            let mut line = write_row(&group[0]);
            for row in group[1..].iter().map(write_row) {
                if line.len() < LINE_LENGTH {
                    line += &format!(", {row}");
                } else {
                    lines.push(line);
                    line = row;
                }
            }
            lines.push(line);
        }
        lines
    }

    fn all_values(&self) -> Vec<Range<usize>> {
        let all = |column: &TemplateColumn| 0..column.values.len();
        self.columns.iter().map(all).collect()
    }

    /// How many different rows these values make.
    fn count_rows(&self, values: &[Range<usize>]) -> usize {
        let mut count: usize = 1;
        for (column, run) in self.columns.iter().zip(values) {
            if column.is_free() {
                count = count.saturating_mul(run.len());
            }
        }
        count
    }
}

impl TemplateColumn {
    fn new(values: Vec<Value>) -> Self {
        Self {
            values,
            dependency: None,
        }
    }

    fn is_free(&self) -> bool {
        self.dependency.is_none()
    }

    fn depends_on(&self, position: usize) -> bool {
        let dependency = self.dependency.as_ref();
        dependency.is_some_and(|dependency| dependency.determinant == position)
    }

    /// Which of its values a cell of the user's file spells.
    fn index_of(&self, cell: &Expr, file: &Compiled) -> Option<usize> {
        let spelling = match &cell.kind {
            ExprKind::Name(name) => &name.text,
            _ => &file.source[cell.span],
        };
        let is_spelt_so = |value: &Value| value.to_string() == spelling;
        self.values.iter().position(is_spelt_so)
    }
}

/// The columns and the rows of the first table that has any rows.
fn first_table(file: &Compiled) -> Option<(&[Column], &[Row])> {
    let mut statements = file.tree.statements.iter();
    statements.find_map(|statement| match &statement.kind {
        StatementKind::Table { columns, rows, .. } if !rows.is_empty() => {
            Some((&columns[..], &rows[..]))
        }
        _ => None,
    })
}

/// The members of a column's domain: names in their own order, and plain numbers from the least.
fn values_of(model: &Model, column: &Column) -> Vec<Value> {
    let name = &column.domain.as_ref().unwrap_or(&column.name).text;
    let domains = || model.domains.iter();
    let domain = domains()
        .find(|domain| domain.name == *name)
        .or_else(|| domains().find(|domain| domain.name.to_lowercase() == name.to_lowercase()))
        .expect("every column of a table without errors has a domain");

    let count = domain.size().min(MOST_VALUES);
    let mut values: Vec<Value> = (0..count).map(|index| domain.member(index)).collect();
    if domain.names.is_empty() {
        values.sort_unstable();
    }
    values
}

/// Finds the columns that another plainly decides, in the rows as they are written. Dependencies do
/// not chain, and at least two columns stay free.
fn find_dependencies(columns: &mut [TemplateColumn], rows: &[IndexRow]) {
    for dependent in (0..columns.len()).rev() {
        let free_columns = columns.iter().filter(|column| column.is_free()).count();
        let is_determinant = columns.iter().any(|column| column.depends_on(dependent));
        if free_columns <= 2 || is_determinant {
            continue;
        }

        columns[dependent].dependency = (0..columns.len())
            .filter(|&other| other != dependent && columns[other].is_free())
            .find_map(|other| dependency(dependent, other, columns, rows));
    }
}

/// Each value of the determinant must come up, always with the same partner, and some must come up
/// often enough to show that this is no chance.
fn dependency(
    dependent: usize,
    determinant: usize,
    columns: &[TemplateColumn],
    rows: &[IndexRow],
) -> Option<FunctionalDependency> {
    let mut partners = BTreeMap::new();
    for row in rows {
        let partner = partners.entry(row[determinant]).or_insert(row[dependent]);
        if *partner != row[dependent] {
            return None;
        }
    }

    let is_complete = partners.len() == columns[determinant].values.len();
    let repeats = rows.len() - partners.len();
    (is_complete && repeats >= 2).then(|| FunctionalDependency {
        determinant,
        partners: partners.into_values().collect(),
    })
}
