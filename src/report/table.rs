//! Tables in a frame, aligned however wide their characters are.

use std::fmt::Display;

use comfy_table::{CellAlignment, ContentLineStyle, LineStyle, Table, TableStyle};
use unicode_width::UnicodeWidthStr;

use super::style::{FAINT, STRONG, UNSURE, paint, printable};

const BAR: char = '│';
const BARS: ContentLineStyle = ContentLineStyle::new(BAR, BAR, BAR);
const RULE: LineStyle = LineStyle::new('├', '─', '┼', '┤');
const RULED: TableStyle = TableStyle::new()
    .top_border(LineStyle::new('┌', '─', '┬', '┐'))
    .header_lines(BARS)
    .header_separator(RULE)
    .content_lines(BARS)
    .bottom_border(LineStyle::new('└', '─', '┴', '┘'));
const FRAMED: TableStyle = TableStyle::new()
    .top_border(LineStyle::new('┌', '─', '─', '┐'))
    .content_lines(ContentLineStyle::none().left(BAR).right(BAR))
    .bottom_border(LineStyle::new('└', '─', '─', '┘'));

/// A table wider than this sets the choices in a cell one under another.
const WIDEST: usize = 100;
/// Characters of no width, which stand for the start and the end of a style while a table is laid out.
const MARKS: [char; 2] = ['\u{2063}', '\u{2064}'];

/// Plain text; or the choices for something that is still open, which stand out.
#[derive(Clone)]
pub enum Cell {
    Settled(String),
    Open(Vec<String>),
}

impl<T: Display> From<T> for Cell {
    fn from(text: T) -> Self {
        Self::Settled(text.to_string())
    }
}

impl Cell {
    pub fn width(&self) -> usize {
        self.marked(" / ").width()
    }

    pub fn is_one_word(&self) -> bool {
        !self.marked(" / ").contains(' ')
    }

    /// The cell as styled text, outside a table.
    pub fn painted(&self) -> String {
        with_styles(&self.marked(" / "))
    }

    fn marked(&self, separator: &str) -> String {
        match self {
            Self::Settled(text) => printable(text),
            Self::Open(choices) => {
                let marked = choices
                    .iter()
                    .map(|choice| format!("{}{}{}", MARKS[0], printable(choice), MARKS[1]));
                marked.collect::<Vec<_>>().join(separator)
            }
        }
    }
}

/// A table with a heading over each column. Columns of numbers are set to the right.
pub fn table(
    headings: impl IntoIterator<Item = impl Into<Cell>>,
    rows: &[Vec<impl Into<Cell> + Clone>],
) -> String {
    let headings: Vec<Cell> = headings.into_iter().map(Into::into).collect();
    let rows: Vec<Vec<Cell>> = rows
        .iter()
        .map(|row| row.iter().cloned().map(Into::into).collect())
        .collect();
    let has_choices = rows
        .iter()
        .flatten()
        .any(|cell| matches!(cell, Cell::Open(choices) if choices.len() > 1));
    let mut table = if has_choices && width(&headings, &rows) > WIDEST {
        filled(RULED.row_separator(RULE), &rows, "\n")
    } else {
        filled(RULED, &rows, " / ")
    };
    table.set_header(headings.iter().map(|heading| heading.marked("")));
    styled(&table)
}

/// The columns that a [`table`] takes, with one line to a row.
pub fn width(headings: &[Cell], rows: &[Vec<Cell>]) -> usize {
    let column = |(at, heading): (usize, &Cell)| {
        rows.iter()
            .map(|row| row[at].width())
            .fold(heading.width(), usize::max)
    };
    headings
        .iter()
        .enumerate()
        .map(|heading| column(heading) + " │ ".width())
        .sum::<usize>()
        + 1
}

/// Cells set close together, with no headings or rules between them.
pub fn board(rows: &[Vec<Cell>]) -> String {
    let mut table = filled(FRAMED, rows, "/");
    let last = table.column_count().saturating_sub(1);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding(((index == 0).into(), (index == last).into()));
    }
    styled(&table)
}

fn filled(style: TableStyle, rows: &[Vec<Cell>], separator: &str) -> Table {
    let mut table = Table::new();
    table.load_style(style).add_rows(
        rows.iter()
            .map(|row| row.iter().map(|cell| cell.marked(separator))),
    );
    let is_number =
        |cell: &Cell| matches!(cell, Cell::Settled(text) if text.parse::<i64>().is_ok());
    for (index, column) in table.column_iter_mut().enumerate() {
        if rows.iter().filter_map(|row| row.get(index)).all(is_number) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table
}

fn with_styles(marked: &str) -> String {
    marked
        .replace(MARKS[0], &format!("{UNSURE}"))
        .replace(MARKS[1], &format!("{UNSURE:#}"))
}

/// The lines of a table, with its frame faint and its headings strong.
fn styled(table: &Table) -> String {
    let bar = paint(FAINT, BAR);
    let style_line = |(index, line): (usize, String)| match line.strip_prefix(BAR) {
        None => paint(FAINT, line),
        Some(rest) if index == 1 && table.header().is_some() => rest
            .split_terminator(BAR)
            .fold(bar.clone(), |line, heading| {
                line + &paint(STRONG, heading) + &bar
            }),
        Some(_) => with_styles(&line.replace(BAR, &bar)),
    };
    table
        .lines()
        .enumerate()
        .map(|line| style_line(line) + "\n")
        .collect()
}
