//! Members: choosing among those that share a name, the numbers that stand for them, and the cells
//! of those that are rows.

use super::{guarded, held_as, partner};
use crate::amount::{Measure, Unit};
use crate::lower::advice::GridMistake;
use crate::lower::builder::{ColumnId, ModelBuilder};
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{List, ListKind, Operand, Scalar, Shape, Sort, has_numbers};
use crate::model::{DomainId, GridId, Member, Model};

pub fn member(builder: &mut ModelBuilder, member: Member) -> Scalar {
    let index = builder.graph().number(member.index as i64);
    Scalar::new(Sort::Member(member.domain), index)
}

/// The members of a grid that a literal number could stand for.
pub fn grid_members_numbered(builder: &ModelBuilder, number: Measure, grid: GridId) -> Vec<Member> {
    members_numbered(builder, number, &builder.model().grids[grid].domains)
}

/// The members of some domains that a literal number could stand for. Those that are written in its
/// unit come first: `$6` is a price, even if someone is 6.
pub fn members_numbered(
    builder: &ModelBuilder,
    number: Measure,
    domains: &[DomainId],
) -> Vec<Member> {
    let by_number = |&domain: &DomainId| builder.member_numbered(number, domain);
    let by_name = |&domain: &DomainId| builder.member_with_digits(number, domain);

    let mut members: Vec<Member> = domains.iter().filter_map(by_number).collect();
    if members.is_empty() {
        return domains.iter().filter_map(by_name).collect();
    }
    prefer_unit(builder.model(), &mut members, number.unit, |it| it.domain);
    members
}

/// Keeps only the items whose domains have this unit, if there are any.
fn prefer_unit<T>(model: &Model, items: &mut Vec<T>, unit: Unit, domain: fn(&T) -> DomainId) {
    let has_unit = |item: &T| {
        let own = model.domains[domain(item)].unit();
        own.is_some_and(|own| own.is_like(unit))
    };
    if items.iter().any(has_unit) {
        items.retain(has_unit);
    }
}

/// A number as a member of one of some domains that belong together. One that is worked out can
/// stand for a member only if there is just one domain of such numbers.
pub fn number_among(
    builder: &mut ModelBuilder,
    value: &Operand,
    domains: &[DomainId],
) -> Lowered<Scalar> {
    let model = builder.model();
    let unit = value.unit(model).unwrap_or(Unit::Plain);
    let mixes = |own: Unit| own.mixed_with(unit).is_some();
    let mut numeric = domains.to_vec();
    numeric.retain(|&domain| model.domains[domain].unit().is_some_and(mixes));
    if unit != Unit::Plain {
        prefer_unit(model, &mut numeric, unit, |&domain| domain);
    }

    let literal = value.literal_number(model);
    let holders = literal.map(|number| members_numbered(builder, number, domains));

    let mistake = match (holders.as_deref(), &numeric[..]) {
        (Some(&[only]), _) => return Ok(member(builder, only)),
        (None, &[only]) => return member_with_number(builder, value, only),
        (Some([]), &[only]) => GridMistake::NotAMember(value.span, only),
        (Some([]), _) | (None, []) => GridMistake::NoSuchNumber(value.span, domains[0]),
        (Some(members), _) => {
            let domains = members.iter().map(|member| member.domain);
            GridMistake::AmbiguousNumber(value.clone(), domains.collect())
        }
        (None, _) => GridMistake::AmbiguousNumber(value.clone(), numeric),
    };
    Err(mistake.into())
}

/// Resolves a name that several members share, if just one of their domains `fits`.
pub fn narrow(
    builder: &mut ModelBuilder,
    value: &Operand,
    fits: impl Fn(&ModelBuilder, DomainId) -> bool,
) -> Operand {
    let Shape::Ambiguous(members) = &value.shape else {
        return value.clone();
    };
    let mut fitting = members.iter().filter(|member| fits(builder, member.domain));
    let Some(&only) = fitting.next().filter(|_| fitting.next().is_none()) else {
        return value.clone();
    };

    if value.literal {
        builder.resolve_name(value.span, only);
    }
    value.read_as(member(builder, only))
}

/// Reads a shared name, or a number that is some member's name, as a member of `domain` if it can
/// be one.
pub fn read_in(builder: &mut ModelBuilder, value: &Operand, domain: Option<DomainId>) -> Operand {
    let Some(domain) = domain else {
        return value.clone();
    };

    if let Some(number) = value.literal_number(builder.model())
        && !(has_numbers(builder.model(), domain) && number.as_plain_whole().is_some())
        && let Some(named) = builder.member_with_digits(number, domain)
    {
        return value.read_as(member(builder, named));
    }
    narrow(builder, value, |_, candidate| candidate == domain)
}

/// Reads each of two operands in the domain of the other.
pub fn read_together(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> [Operand; 2] {
    let left = read_in(builder, left, right.domain());
    let right = read_in(builder, right, left.domain());
    [left, right]
}

/// The member of a domain of numbers that has this number. It has no value where there is none.
pub fn member_with_number(
    builder: &mut ModelBuilder,
    value: &Operand,
    domain: DomainId,
) -> Lowered<Scalar> {
    let declared = &builder.model().domains[domain];
    let sort = Sort::held_in(declared.denomination);
    let number = held_as(builder, value, sort, declared.span)?;
    let found = builder.index_of_number(domain, number.expr);
    let (expr, is_there) = found.or_overflow(value.span)?;

    let member = Scalar {
        sort: Sort::Member(domain),
        expr,
        ..number
    };
    Ok(guarded(builder, member, is_there))
}

/// One cell of a table's row.
pub fn cell(builder: &mut ModelBuilder, row: Scalar, column: ColumnId) -> Scalar {
    let domain = builder.tables().column(column).domain;
    Scalar {
        sort: Sort::looked_up_in(builder.model(), domain),
        expr: builder.cell(column, row.expr),
        defined: row.defined,
    }
}

/// A table's row as the tuple of its cells. A member of the table's grid stands for its row.
pub fn row_as_tuple(builder: &mut ModelBuilder, value: &Operand) -> Option<Operand> {
    let value = narrow(builder, value, |builder, domain| {
        builder.tables().is_table(domain)
    });
    let table = table_of(builder, &value)?;
    let row = partner(builder, value.scalar()?, table);

    let mut cells = Vec::new();
    for index in 0..builder.tables().columns(table).len() {
        let cell = cell(builder, row, ColumnId { table, index });
        cells.push(Operand::new(cell, value.span));
    }
    Some(Operand::new(List::of(ListKind::Tuple, cells), value.span))
}

/// The table that a member is a row of, or else the only table in its grid.
fn table_of(builder: &ModelBuilder, value: &Operand) -> Option<DomainId> {
    let is_table = |domain: &DomainId| builder.tables().is_table(*domain);
    if let Some(table) = value.domain().filter(is_table) {
        return Some(table);
    }

    let grid = &builder.model().grids[value.grid(builder.model())?];
    let mut tables = grid.domains.iter().copied().filter(is_table);
    tables.next().filter(|_| tables.next().is_none())
}
