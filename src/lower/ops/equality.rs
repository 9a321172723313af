//! `is`, `=` and ordering.

use super::{
    all_differ, as_two_sides, commensurate, fixed_contents, grid_member, grid_members_numbered,
    held, is_described, member, place_looked_at, placed, read_together, row_as_tuple, same_lists,
    same_sets, scalar, where_defined,
};
use crate::lower::advice::{Incomparable, Purpose, RelationMistake, ScaleMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::operand::{Operand, Scalar, Shape, has_numbers};
use crate::model::{Comparison, ExprId, Graph, GridId, Member, Relation, Sense};
use crate::source::Span;
use crate::syntax::Operator;

/// An operator, and where an error could offer another in its place.
#[derive(Clone, Copy)]
pub struct WrittenOperator {
    pub operator: Operator,
    pub span: Option<Span>,
    /// All of its words, even if no other could stand in their place.
    pub written: Option<Span>,
}

impl WrittenOperator {
    /// The `is` inside a shorthand.
    pub const IMPLIED_IS: Self = Self {
        operator: Operator::Is,
        span: None,
        written: None,
    };
}

/// `left is right`, or `left = right`.
pub fn same(
    builder: &mut ModelBuilder,
    left: &Operand,
    op: WrittenOperator,
    right: &Operand,
) -> Lowered<ExprId> {
    builder.spend(1, left.span)?;

    if let Shape::Adjective(adjective) = right.shape
        && op.operator == Operator::Is
    {
        return is_described(builder, left, adjective);
    }

    // A blank matches anything.
    let has_blank = builder.graph().or([left.is_blank(), right.is_blank()]);
    if has_blank == ExprId::TRUE {
        return Ok(ExprId::TRUE);
    }
    let are_same = same_values(builder, left, op, right)?;
    Ok(builder.graph().or([has_blank, are_same]))
}

fn same_values(
    builder: &mut ModelBuilder,
    left: &Operand,
    op: WrittenOperator,
    right: &Operand,
) -> Lowered<ExprId> {
    if left.is_set() && right.is_set() && (left.is_holdings() || right.is_holdings()) {
        same_sets(builder, left, right)
    } else if left.is_set() && right.is_set() && op.operator == Operator::Is {
        pair_off(builder, left, right)
    } else if left.is_sequence() || right.is_sequence() {
        same_sequences(builder, left, op, right)
    } else if left.is_collection() || right.is_collection() {
        Err(incomparable(left, op, right))
    } else {
        same_scalars(builder, left, op, right)
    }
}

fn incomparable(left: &Operand, op: WrittenOperator, right: &Operand) -> Fault {
    Incomparable {
        left: left.clone(),
        op,
        right: right.clone(),
    }
    .into()
}

fn same_sequences(
    builder: &mut ModelBuilder,
    left: &Operand,
    op: WrittenOperator,
    right: &Operand,
) -> Lowered<ExprId> {
    let sides = [left, right].map(|side| as_sequence(builder, side));
    let [Some(these), Some(those)] = sides else {
        return Err(incomparable(left, op, right));
    };
    let op = WrittenOperator { span: None, ..op };
    if these.is_computed_list() || those.is_computed_list() {
        return same_lists(builder, &these, op, &those);
    }
    let these = fixed_contents(builder, &these, Purpose::ComparedList)?;
    let those = fixed_contents(builder, &those, Purpose::ComparedList)?;

    let defined = builder.graph().and([these.defined, those.defined]);
    if defined == ExprId::FALSE {
        return Ok(ExprId::FALSE);
    }
    if these.items.len() != those.items.len() {
        let lengths = [
            (left.span, these.items.len()),
            (right.span, those.items.len()),
        ];
        return Err(RelationMistake::LengthsDiffer(lengths).into());
    }

    let mut parts = vec![defined];
    for (this, that) in these.items.iter().zip(&those.items) {
        parts.push(same(builder, this, op, that)?);
    }
    Ok(builder.graph().and(parts))
}

fn as_sequence(builder: &mut ModelBuilder, value: &Operand) -> Option<Operand> {
    if value.is_sequence() {
        return Some(value.clone());
    }
    row_as_tuple(builder, value)
}

/// `{a, b} is {c, d}`: in some order, each on the left `is` one on the right.
fn pair_off(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> Lowered<ExprId> {
    let mut these = fixed_contents(builder, left, Purpose::PairedSet)?;
    let mut those = fixed_contents(builder, right, Purpose::PairedSet)?;

    let defined = builder.graph().and([these.defined, those.defined]);
    if defined == ExprId::FALSE {
        return Ok(ExprId::FALSE);
    }
    if these.items.len() != those.items.len() {
        let sizes = [
            (left.span, these.items.len()),
            (right.span, those.items.len()),
        ];
        return Err(RelationMistake::SizesDiffer(sizes).into());
    }

    as_two_sides(builder, &mut these.items, &mut those.items)?;
    let mut parts = vec![defined, all_differ(builder, &these.items)?];

    let mut matrix = Vec::new();
    for this in &these.items {
        let is_this = |that| same(builder, this, WrittenOperator::IMPLIED_IS, that);
        matrix.push(those.items.iter().map(is_this).collect::<Lowered<_>>()?);
    }
    parts.extend(covers_rows_and_columns(builder.graph(), &matrix));
    Ok(builder.graph().and(parts))
}

/// Conditions that all hold when each row and each column of a square matrix has a true cell.
fn covers_rows_and_columns(graph: &mut Graph, matrix: &[Vec<ExprId>]) -> Vec<ExprId> {
    if let [top, bottom] = matrix {
        let straight = graph.and([top[0], bottom[1]]);
        let crossed = graph.and([top[1], bottom[0]]);
        return vec![graph.or([straight, crossed])];
    }

    let mut conditions = Vec::new();
    for (index, row) in matrix.iter().enumerate() {
        conditions.push(graph.or(row.iter().copied()));
        conditions.push(graph.or(matrix.iter().map(|row| row[index])));
    }
    conditions
}

fn same_scalars(
    builder: &mut ModelBuilder,
    left: &Operand,
    op: WrittenOperator,
    right: &Operand,
) -> Lowered<ExprId> {
    let [left, right] = &read_together(builder, left, right);
    if op.operator == Operator::Is
        && let Some(holds) = held(builder, left, op, right)?
    {
        return Ok(holds);
    }
    if op.operator == Operator::Is
        && let Some(grid) = pairing_grid(builder, left, right)
    {
        let this = grid_member(builder, left, grid)?;
        let that = grid_member(builder, right, grid)?;
        builder.note_sense(op.written, Sense::Paired(grid));
        return Ok(same_members(builder, [this, that], grid));
    }

    if op.operator == Operator::Is {
        builder.note_sense(op.written, Sense::Equated);
    }
    let this = as_member_like(builder, left, right)?;
    let that = as_member_like(builder, right, left)?;
    if left.is_truth() && right.is_truth() {
        return Ok(builder.graph().iff(this.expr, that.expr));
    }

    if let Some(domain) = this.sort.domain()
        && that.sort.domain() == Some(domain)
    {
        return Ok(match builder.model().domains[domain].grid {
            Some(grid) => same_members(builder, [this, that], grid),
            None => compare(builder, Comparison::Equal, [this, that]),
        });
    }

    if left.is_numeric(builder.model()) && right.is_numeric(builder.model()) {
        return compare_numbers(builder, Comparison::Equal, left, right);
    }

    // A loop may run over agents of both kinds, members and new names.
    if !(left.literal && right.literal) && could_be_agents(builder, [this, that]) {
        return Ok(ExprId::FALSE);
    }
    Err(incomparable(left, op, right))
}

/// Whether these are fixed members, and one is a name that a `sees` line brought in.
fn could_be_agents(builder: &ModelBuilder, sides: [Scalar; 2]) -> bool {
    let [Some(this), Some(that)] = sides.map(|side| side.sort.domain()) else {
        return false;
    };
    let agents = builder.agents();
    let are_fixed = sides
        .iter()
        .all(|side| builder.constant(side.expr).is_some());
    are_fixed && (agents.is_their_domain(this) || agents.is_their_domain(that))
}

/// A fixed number as a member of the other side's domain, so that `age of Ann = 25` is read as
/// `Ann is 25`.
fn as_member_like(builder: &mut ModelBuilder, value: &Operand, other: &Operand) -> Lowered<Scalar> {
    let scalar = scalar(value)?;
    if let Some(number) = scalar.measure(builder.model())
        && let Some(domain) = other.domain()
        && let Some(numbered) = builder.member_numbered(number, domain)
    {
        let defined = scalar.defined;
        return Ok(Scalar {
            defined,
            ..member(builder, numbered)
        });
    }
    Ok(scalar)
}

/// The grid in which `is` says that these belong together, if it does not just mean equal.
fn pairing_grid(builder: &ModelBuilder, left: &Operand, right: &Operand) -> Option<GridId> {
    let model = builder.model();
    let [Some(this), Some(that)] = [left, right].map(|side| side.literal_number(model)) else {
        return grid_pairing_member(builder, left, right)
            .or_else(|| grid_pairing_member(builder, right, left));
    };

    // Two numbers are paired if they are members of different domains.
    model.grids.ids().find(|&grid| {
        let these = grid_members_numbered(builder, this, grid);
        let those = grid_members_numbered(builder, that, grid);
        let shares_domain = |this: &Member| those.iter().any(|that| this.domain == that.domain);
        !these.is_empty() && !those.is_empty() && !these.iter().any(shares_domain)
    })
}

/// The grid of `member`, if `other` is to be taken as a member of another of its domains.
fn grid_pairing_member(
    builder: &ModelBuilder,
    member: &Operand,
    other: &Operand,
) -> Option<GridId> {
    let model = builder.model();
    let domain = member.domain().filter(|_| member.is_member())?;
    let grid = model.domains[domain].grid?;

    let is_paired = if other.domain() == Some(domain) {
        false
    } else if matches!(other.shape, Shape::Ambiguous(_)) {
        true
    } else if !has_numbers(model, domain) {
        !other.is_truth()
    } else if let Some(number) = other.literal_number(model) {
        let holders = grid_members_numbered(builder, number, grid);
        member.literal && holders.iter().any(|holder| holder.domain != domain)
    } else {
        other.is_member() && other.grid(model) == Some(grid)
    };
    is_paired.then_some(grid)
}

/// Whether two members of a grid are at one place.
fn same_members(builder: &mut ModelBuilder, members: [Scalar; 2], grid: GridId) -> ExprId {
    let is_fixed = |member: &Scalar| builder.constant(member.expr).is_some();
    let has_plain_place =
        |member: &Scalar| is_fixed(member) || place_looked_at(builder.model(), *member).is_some();

    let domains_differ = members[0].sort.domain() != members[1].sort.domain();
    let places_are_simpler = !members.iter().all(is_fixed) && members.iter().all(has_plain_place);
    if domains_differ || places_are_simpler {
        placed(builder, Relation::Same, grid, &members)
    } else {
        compare(builder, Comparison::Equal, members)
    }
}

fn compare(builder: &mut ModelBuilder, comparison: Comparison, sides: [Scalar; 2]) -> ExprId {
    let holds = builder
        .graph()
        .compare(comparison, sides[0].expr, sides[1].expr);
    where_defined(builder, &sides, holds)
}

pub fn compare_numbers(
    builder: &mut ModelBuilder,
    comparison: Comparison,
    left: &Operand,
    right: &Operand,
) -> Lowered<ExprId> {
    let (_, numbers) = commensurate(builder, &[left.clone(), right.clone()])?;
    Ok(compare(builder, comparison, [numbers[0], numbers[1]]))
}

/// `<`, `<=`, `>` or `>=`, between operands that have been [read together](read_together).
pub fn order(
    builder: &mut ModelBuilder,
    left: &Operand,
    op: WrittenOperator,
    right: &Operand,
) -> Lowered<ExprId> {
    let model = builder.model();
    if let Some(cycle) = left.cycle(model).or(right.cycle(model)) {
        return Err(ScaleMistake::NoEnds(left.span.to(right.span), cycle).into());
    }
    let [this, that] = match [left, right].map(|side| side.named_domain(model)) {
        [Some(this), Some(that)] if this == that => [scalar(left)?, scalar(right)?],
        [Some(_), Some(_)] => return Err(incomparable(left, op, right)),
        _ => {
            let (_, numbers) = commensurate(builder, &[left.clone(), right.clone()])?;
            [numbers[0], numbers[1]]
        }
    };

    Ok(match op.operator {
        Operator::Less => compare(builder, Comparison::Less, [this, that]),
        Operator::Greater => compare(builder, Comparison::Less, [that, this]),
        Operator::AtLeast => compare(builder, Comparison::AtMost, [that, this]),
        _ => compare(builder, Comparison::AtMost, [this, that]),
    })
}
