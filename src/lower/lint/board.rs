//! Boards that match more than the writer may think.

use super::{statement_around, whole_span};
use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::lower::operand::{ListKind, Operand, Shape};
use crate::syntax::tree::{Link, Statement};
use crate::syntax::{Keyword, Operator};

/// The two sides of a relation, in one of these `statements`.
pub fn doubtful_match(
    advisor: &Advisor,
    statements: &[&Statement],
    link: &Link,
    sides: [&Operand; 2],
) -> Option<Problem> {
    if !matches!(link.operator, Operator::Is | Operator::Equal | Operator::In) || link.negated {
        return None;
    }
    let [left, right] = sides;
    [[left, right], [right, left]]
        .into_iter()
        .find_map(|[one, other]| {
            blank_matches(advisor, statements, one, other)
                .or_else(|| transposed(advisor, one, other))
        })
}

/// Beside an unknown, a blank rightly says nothing. Beside a fixed value it passes a test that was
/// meant to pick cells out.
fn blank_matches(
    advisor: &Advisor,
    statements: &[&Statement],
    cell: &Operand,
    other: &Operand,
) -> Option<Problem> {
    if !cell.is_blank_cell() || !is_fixed(advisor, other) {
        return None;
    }
    // One who tests for blanks anywhere in the statement has thought of them.
    let statement = whole_span(statement_around(statements, cell.span)?);
    let text = advisor.source[statement].to_ascii_lowercase();
    if text.contains(Keyword::Blank.spelling()) {
        return None;
    }

    let (name, value) = (advisor.quote(cell.span), advisor.quote(other.span));
    let message = format!("a blank matches anything, so this is also true where `{name}` is `_`");
    let warning = Problem::new(Code::BlankMatches, message)
        .label(
            cell.span.to(other.span),
            format!("a blank matches `{value}`"),
        )
        .help(format!(
            "to leave blanks out, add `and {name} is not blank`; to keep them, add `or {name} is \
             blank`"
        ));
    Some(warning)
}

fn is_fixed(advisor: &Advisor, value: &Operand) -> bool {
    match &value.shape {
        Shape::Scalar(scalar) => advisor.model.graph.constant(scalar.expr).is_some(),
        Shape::List(list) => list.items.iter().all(|item| is_fixed(advisor, &item.value)),
        Shape::Wildcard => !value.literal,
        _ => true,
    }
}

/// Arrays are compared cell after cell, whatever their shapes.
fn transposed(advisor: &Advisor, board: &Operand, array: &Operand) -> Option<Problem> {
    let shape = |value: &Operand| match value.as_array()? {
        (_, [rows, columns]) => Some((rows.size(), columns.size())),
        _ => None,
    };
    let (rows, columns) = shape(board)?;
    let is_board = matches!(board.list_kind(), Some(ListKind::Board(_)));
    if !is_board || rows == columns || shape(array)? != (columns, rows) {
        return None;
    }

    let name = advisor.quote(array.span);
    let message =
        format!("`{name}` has {columns} rows of {rows}, but the board has {rows} of {columns}");
    let warning = Problem::new(Code::TransposedBoard, message)
        .label(
            array.span,
            "filled row after row, so its cells land elsewhere",
        )
        .help("the first index is the row, and the second is the column");
    Some(warning)
}
