//! Tables in a frame, aligned however wide their characters are.

use super::{spaces, width};
use crate::markup::{Inline, TableCell, TableStyle, Tabular, Tag};

/// A table wider than this is turned, if it can be.
const WIDEST_UNTURNED: usize = 80;
/// A table wider than this sets the choices in a cell one under another.
const WIDEST_UNSTACKED: usize = 100;

const BAR: &str = "│";

pub fn lines(Tabular { style, rows }: &Tabular) -> Vec<Inline> {
    match style {
        TableStyle::Board => board(rows),
        TableStyle::Turnable if table_width(rows) > WIDEST_UNTURNED => headed(&transposed(rows)),
        TableStyle::Turnable | TableStyle::Headed => headed(rows),
    }
}

/// How a cell's choices are set.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    SideBySide,
    Stacked,
}

impl Setting {
    fn lines(self, cell: &TableCell) -> Vec<Inline> {
        match self {
            Self::SideBySide => vec![cell.inline()],
            Self::Stacked => cell.stacked(),
        }
    }
}

struct ColumnFormat {
    width: usize,
    /// Numbers are set to the right.
    is_numeric: bool,
}

impl ColumnFormat {
    /// Measures each column. The first `headings` rows have no say in its alignment.
    fn measure(rows: &[Vec<TableCell>], headings: usize, setting: Setting) -> Vec<Self> {
        let measure_one = |column: usize| {
            let cells = rows.iter().map(|row| &row[column]);
            let lines = cells.clone().flat_map(|cell| setting.lines(cell));
            let is_number = |cell: &TableCell| matches!(cell, TableCell::Settled(Tag::Number, _));
            Self {
                width: lines.map(|line| width(&line)).fold(1, usize::max),
                is_numeric: cells.skip(headings).all(is_number),
            }
        };
        (0..rows[0].len()).map(measure_one).collect()
    }

    fn padded(&self, text: Inline) -> Inline {
        let padding = spaces(self.width - width(&text));
        if self.is_numeric {
            Inline::from(padding).then(text)
        } else {
            text.text(padding)
        }
    }
}

fn table_width(rows: &[Vec<TableCell>]) -> usize {
    let columns = ColumnFormat::measure(rows, 1, Setting::SideBySide);
    width(&rule(&columns, ['┌', '┬', '┐']))
}

fn transposed(rows: &[Vec<TableCell>]) -> Vec<Vec<TableCell>> {
    let column = |index: usize| rows.iter().map(|row| row[index].clone()).collect();
    (0..rows[0].len()).map(column).collect()
}

fn headed(rows: &[Vec<TableCell>]) -> Vec<Inline> {
    let has_choices = |cell: &TableCell| matches!(cell, TableCell::Open(all) if all.len() > 1);
    let setting = if rows.iter().flatten().any(has_choices) && table_width(rows) > WIDEST_UNSTACKED
    {
        Setting::Stacked
    } else {
        Setting::SideBySide
    };
    let columns = ColumnFormat::measure(rows, 1, setting);

    let mut lines = vec![
        rule(&columns, ['┌', '┬', '┐']),
        headings(&rows[0], &columns),
    ];
    for (index, row) in rows[1..].iter().enumerate() {
        if index == 0 || setting == Setting::Stacked {
            lines.push(rule(&columns, ['├', '┼', '┤']));
        }
        lines.extend(body_row(row, &columns, setting));
    }
    lines.push(rule(&columns, ['└', '┴', '┘']));
    lines
}

fn headings(row: &[TableCell], columns: &[ColumnFormat]) -> Inline {
    let mut line = bar();
    for (cell, column) in row.iter().zip(columns) {
        let heading = column.padded(cell.inline()).plain();
        line = line.with(Tag::Heading, format!(" {heading} ")).then(bar());
    }
    line
}

fn body_row(row: &[TableCell], columns: &[ColumnFormat], setting: Setting) -> Vec<Inline> {
    let cells: Vec<Vec<Inline>> = row.iter().map(|cell| setting.lines(cell)).collect();
    let height = cells.iter().map(Vec::len).fold(1, usize::max);
    let line_at = |depth: usize| {
        let mut line = bar();
        for (cell, column) in cells.iter().zip(columns) {
            let text = cell.get(depth).cloned().unwrap_or_default();
            line = line
                .text(" ")
                .then(column.padded(text))
                .text(" ")
                .then(bar());
        }
        line
    };
    (0..height).map(line_at).collect()
}

fn board(rows: &[Vec<TableCell>]) -> Vec<Inline> {
    let columns = ColumnFormat::measure(rows, 0, Setting::SideBySide);
    let inner_width = columns.iter().map(|column| column.width + 1).sum::<usize>() + 1;
    let edge = "─".repeat(inner_width);

    let mut lines = vec![Inline::new(Tag::Aside, format!("┌{edge}┐"))];
    for row in rows {
        let mut line = bar().text(" ");
        for (cell, column) in row.iter().zip(&columns) {
            line = line.then(column.padded(cell.inline())).text(" ");
        }
        lines.push(line.then(bar()));
    }
    lines.push(Inline::new(Tag::Aside, format!("└{edge}┘")));
    lines
}

fn rule(columns: &[ColumnFormat], [left, junction, right]: [char; 3]) -> Inline {
    let stretch = |column: &ColumnFormat| "─".repeat(column.width + 2);
    let stretches: Vec<String> = columns.iter().map(stretch).collect();
    let middle = stretches.join(&junction.to_string());
    Inline::new(Tag::Aside, format!("{left}{middle}{right}"))
}

fn bar() -> Inline {
    Inline::new(Tag::Aside, BAR)
}
