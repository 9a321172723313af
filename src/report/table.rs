//! Tables in a frame, aligned however wide their characters are.

use comfy_table::{CellAlignment, ContentLineStyle, LineStyle, Table, TableStyle};

use super::style::{FAINT, STRONG, paint, printable};

const BAR: char = '│';
const BARS: ContentLineStyle = ContentLineStyle::new(BAR, BAR, BAR);
const RULED: TableStyle = TableStyle::new()
    .top_border(LineStyle::new('┌', '─', '┬', '┐'))
    .header_lines(BARS)
    .header_separator(LineStyle::new('├', '─', '┼', '┤'))
    .content_lines(BARS)
    .bottom_border(LineStyle::new('└', '─', '┴', '┘'));
const FRAMED: TableStyle = TableStyle::new()
    .top_border(LineStyle::new('┌', '─', '─', '┐'))
    .content_lines(ContentLineStyle::none().left(BAR).right(BAR))
    .bottom_border(LineStyle::new('└', '─', '─', '┘'));

/// A table with a heading over each column. Cells are plain text, and columns of numbers are set to the right.
pub fn table(headings: impl IntoIterator<Item = impl ToString>, rows: &[Vec<impl ToString>]) -> String {
    let mut table = filled(RULED, rows);
    table.set_header(cells(headings));
    styled(&table)
}

/// Cells set close together, with no headings or rules between them.
pub fn board(rows: &[Vec<impl ToString>]) -> String {
    let mut table = filled(FRAMED, rows);
    let last = table.column_count().saturating_sub(1);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding(((index == 0).into(), (index == last).into()));
    }
    styled(&table)
}

fn filled(style: TableStyle, rows: &[Vec<impl ToString>]) -> Table {
    let mut table = Table::new();
    let rows: Vec<Vec<String>> = rows.iter().map(|row| cells(row.iter().map(ToString::to_string))).collect();
    table.load_style(style).add_rows(&rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        if rows.iter().filter_map(|row| row.get(index)).all(|cell| cell.parse::<i64>().is_ok()) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table
}

fn cells(texts: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    texts.into_iter().map(|text| printable(text.to_string())).collect()
}

/// The lines of a table, with its frame faint and its headings strong.
fn styled(table: &Table) -> String {
    let bar = paint(FAINT, BAR);
    let style_line = |(index, line): (usize, String)| match line.strip_prefix(BAR) {
        None => paint(FAINT, line),
        Some(rest) if index == 1 && table.header().is_some() => {
            rest.split_terminator(BAR).fold(bar.clone(), |line, heading| line + &paint(STRONG, heading) + &bar)
        }
        Some(_) => line.replace(BAR, &bar),
    };
    table.lines().enumerate().map(|line| style_line(line) + "\n").collect()
}
