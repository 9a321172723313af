//! Boards: the cells beside a cell, runs along a line, and cells that form one piece.

use super::list::items_in_order;
use super::{WrittenOperator, contents, element, guarded, offset, same, truth};
use crate::lower::advice::{ArrayMistake, Needed};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Board, Keys, List, ListItem, ListKind, Operand, Scalar, Sort};
use crate::model::{ExprId, Graph, Overflow};
use crate::source::Span;
use crate::syntax::Operator;

/// The steps down and across to the cells that touch one, in the order of the rows.
pub const BY_SIDE: &[[i64; 2]] = &[[-1, 0], [0, -1], [0, 1], [1, 0]];
#[rustfmt::skip]
pub const BY_SIDE_OR_CORNER: &[[i64; 2]] = &[
    [-1, -1], [-1, 0], [-1, 1],
    [ 0, -1],          [ 0, 1],
    [ 1, -1], [ 1, 0], [ 1, 1],
];

/// The shape of an array that is written on these lines, each with its number of cells.
pub fn board(lines: &[(Span, usize)]) -> Board {
    let (_, width) = lines[0];
    match lines.iter().find(|&&(_, length)| length != width) {
        None => Board {
            dimensions: vec![Keys::from_one(lines.len()), Keys::from_one(width)],
            ragged: None,
        },
        Some(&odd) => Board {
            dimensions: vec![Keys::from_one(lines.iter().map(|(_, it)| it).sum())],
            ragged: Some([lines[0], odd]),
        },
    }
}

/// An operand as an array of two indexes.
fn as_board(value: &Operand) -> Lowered<(&List, &[Keys])> {
    match (value.as_array(), value.list_kind()) {
        (Some(board @ (_, [_, _])), _) => Ok(board),
        (
            _,
            Some(&ListKind::Board(Board {
                ragged: Some(lines),
                ..
            })),
        ) => Err(ArrayMistake::Ragged(value.span, lines).into()),
        _ => Err(Needed::Board.but_found(value)),
    }
}

/// The cells that are these steps away from one, and on the board. There is no such list for a cell
/// that is off the board itself.
pub fn cells_near(
    builder: &mut ModelBuilder,
    steps: &[[i64; 2]],
    [board, row, column]: &[Operand; 3],
    span: Span,
) -> Lowered<List> {
    let (list, dimensions) = as_board(board)?;
    let centre = [
        offset(builder, row, &dimensions[0], board.span)?,
        offset(builder, column, &dimensions[1], board.span)?,
    ];

    let mut items = Vec::new();
    for step in steps {
        let graph = builder.graph();
        let (down, is_in_rows) =
            moved(graph, centre[0], step[0], &dimensions[0]).or_overflow(span)?;
        let (across, is_in_columns) =
            moved(graph, centre[1], step[1], &dimensions[1]).or_overflow(span)?;

        let present = graph.and([is_in_rows, is_in_columns]);
        if present != ExprId::FALSE {
            let cell = element(builder, &list.items, dimensions, &[down, across], span)?;
            let value = Operand::new(cell, span);
            items.push(ListItem { present, value });
        }
    }

    let conditions = [list.defined, centre[0].defined, centre[1].defined];
    Ok(List {
        kind: ListKind::Sequence,
        items,
        defined: builder.graph().and(conditions),
    })
}

/// An offset after a step, and whether it is still among the keys.
fn moved(
    graph: &mut Graph,
    from: Scalar,
    step: i64,
    keys: &Keys,
) -> Result<(Scalar, ExprId), Overflow> {
    let to = graph.sum([(1, from.expr), (step, ExprId::ONE)])?;
    let last = graph.number(keys.size() as i64 - 1);
    let is_inside = graph.within(to, ExprId::ZERO, last);
    Ok((Scalar::new(Sort::Number, to), is_inside))
}

/// The lengths of the runs of true cells. Each cell gives an item, which is there if a run ends at
/// it. A cell that a `where` leaves out is not in the line, and so parts no runs.
pub fn runs(builder: &mut ModelBuilder, [line]: &[Operand; 1], span: Span) -> Lowered<List> {
    let line = items_in_order(builder, line)?;
    let cells = line
        .items
        .iter()
        .map(|item| Ok((item.present, truth(&item.value)?)));
    let cells: Vec<(ExprId, ExprId)> = cells.collect::<Lowered<_>>()?;
    // Each cell puts three operations on top of the last.
    builder.budget().check_depth(3 * cells.len(), span)?;

    let graph = builder.graph();
    let lengths = lengths_so_far(graph, &cells).or_overflow(span)?;
    let mut items = Vec::new();
    let mut is_next_true = ExprId::FALSE;
    for (&(present, cell), length) in cells.iter().zip(lengths).rev() {
        let stops = graph.not(is_next_true);
        items.push(ListItem {
            present: graph.and([present, cell, stops]),
            value: Operand::new(Scalar::new(Sort::Number, length), span),
        });
        is_next_true = graph.choose(present, cell, is_next_true);
    }
    items.reverse();

    let is_fixed = cells.iter().all(|&(present, _)| present == ExprId::TRUE);
    let cells = cells.into_iter().map(|(_, cell)| cell).collect();
    Ok(List {
        kind: if is_fixed {
            ListKind::Runs(cells)
        } else {
            ListKind::Sequence
        },
        items,
        defined: line.defined,
    })
}

/// For each cell, how many true cells in a row end with it.
fn lengths_so_far(graph: &mut Graph, cells: &[(ExprId, ExprId)]) -> Result<Vec<ExprId>, Overflow> {
    let mut lengths = Vec::new();
    let mut length = ExprId::ZERO;
    for &(present, cell) in cells {
        let longer = graph.sum([(1, length), (1, ExprId::ONE)])?;
        let after_cell = graph.choose(cell, longer, ExprId::ZERO);
        length = graph.choose(present, after_cell, length);
        lengths.push(length);
    }
    Ok(lengths)
}

/// `runs(line) = [1 3]`, which has a node of its own if the lengths are fixed.
pub fn runs_against(
    builder: &mut ModelBuilder,
    runs: &Operand,
    lengths: &Operand,
) -> Lowered<Option<ExprId>> {
    let Some(ListKind::Runs(cells)) = runs.list_kind() else {
        return Ok(None);
    };
    let wanted = contents(builder, lengths)?;
    let fixed_length = |item: &ListItem| {
        let length = item
            .value
            .scalar()
            .filter(|it| it.defined == ExprId::TRUE)?;
        let length = length.measure(builder.model())?.as_plain_whole()?;
        let length = usize::try_from(length).ok();
        length.filter(|&it| it > 0 && item.present == ExprId::TRUE)
    };
    let items = wanted.items.iter().filter(|it| it.present != ExprId::FALSE);
    let Some(lengths) = items.map(fixed_length).collect() else {
        return Ok(None);
    };

    let holds = builder.graph().has_runs(cells.clone(), lengths);
    Ok(Some(builder.graph().and([
        runs.defined(),
        wanted.defined,
        holds,
    ])))
}

/// Whether the cells that equal a value form one piece. With no value, those that are true.
pub fn connected(
    builder: &mut ModelBuilder,
    board: &Operand,
    value: Option<&Operand>,
) -> Lowered<Scalar> {
    let (_, dimensions) = as_board(board)?;
    let cells = contents(builder, board)?;
    let equals = WrittenOperator {
        operator: Operator::Equal,
        ..WrittenOperator::IMPLIED_IS
    };

    let mut chosen = Vec::new();
    for ListItem { value: cell, .. } in &cells.items {
        chosen.push(match value {
            None => truth(cell)?,
            Some(value) => {
                let matches = same(builder, cell, equals, value)?;
                let is_filled = builder.graph().not(cell.is_blank());
                builder.graph().and([is_filled, matches])
            }
        });
    }

    let holds = builder.graph().connected(dimensions[1].size(), chosen);
    let has_value = value.map_or(ExprId::TRUE, Operand::defined);
    let defined = builder.graph().and([cells.defined, has_value]);
    Ok(guarded(builder, Scalar::truth(holds), defined))
}
