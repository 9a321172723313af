//! Shared values: who can hold them, and what each holder has.

use indexmap::IndexSet;

use super::{
    WrittenOperator, guarded, is_in, member, members_numbered, narrow, number_among, partner,
    scalar, where_defined,
};
use crate::lower::advice::SharingMistake;
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::Lowered;
use crate::lower::operand::{List, ListItem, ListKind, Operand, Scalar, Shape, Sort, has_numbers};
use crate::model::{DomainId, Element, ExprId, Member, Model, Sense, Sharing};
use crate::source::Span;

/// The domains that a member of this one can have something of: those of its grid, and those whose
/// values it holds.
pub fn attributes(model: &Model, domain: DomainId) -> Vec<DomainId> {
    let mut attributes = model.matched_with(&domain).to_vec();
    for sharing in model.sharings_of(domain) {
        if !attributes.contains(&sharing.values) {
            attributes.push(sharing.values);
        }
    }
    attributes
}

/// The sharing by which a member of `domain` holds these values.
pub fn sharing_between(model: &Model, domain: DomainId, values: DomainId) -> Option<Sharing> {
    let mut sharings = model.sharings_of(domain).into_iter();
    sharings.find(|sharing| sharing.values == values)
}

/// `Ann is tea` or `tea is Ann`, if one side holds the other.
pub fn held(
    builder: &mut ModelBuilder,
    left: &Operand,
    op: WrittenOperator,
    right: &Operand,
) -> Lowered<Option<ExprId>> {
    if builder.model().sharings.is_empty() {
        return Ok(None);
    }
    for (holder, value) in [(left, right), (right, left)] {
        // As in a grid, a bare number stands for a member beside another only if that is written out.
        let model = builder.model();
        if holder.literal_number(model).is_some() && value.is_numeric(model) && !value.literal {
            continue;
        }
        if let Some(holder) = as_holder(builder, holder, |_| true)
            && let Some((sharing, value)) = as_value(builder, &holder, value)?
        {
            builder.note_sense(op.written, Sense::Held(sharing.values));
            return has(builder, sharing, &holder, value).map(Some);
        }
    }
    Ok(None)
}

/// An operand as a member that holds the values of a sharing that is `wanted`, if it can be one.
pub fn as_holder(
    builder: &mut ModelBuilder,
    value: &Operand,
    wanted: impl Fn(&Sharing) -> bool,
) -> Option<Operand> {
    let holds = |model: &Model, domain| model.sharings_of(domain).iter().any(&wanted);
    let value = narrow(builder, value, |builder, domain| {
        holds(builder.model(), domain)
    });

    let model = builder.model();
    let Some(number) = value.literal_number(model) else {
        return holds(model, value.domain()?).then_some(value);
    };
    let mut holders: Vec<DomainId> = model.domains.ids().collect();
    holders.retain(|&domain| holds(model, domain));
    let [only] = members_numbered(builder, number, &holders)[..] else {
        return None;
    };
    Some(value.read_as(member(builder, only)))
}

/// An operand as a value that this holder could have, if that is what `is` means between them.
fn as_value(
    builder: &mut ModelBuilder,
    holder: &Operand,
    value: &Operand,
) -> Lowered<Option<(Sharing, Scalar)>> {
    let (Some(domain), true) = (holder.domain(), holder.is_member()) else {
        return Ok(None);
    };
    let attributes = attributes(builder.model(), domain);
    let value = narrow(builder, value, |_, domain| attributes.contains(&domain));

    let model = builder.model();
    let is_shared = |values| sharing_between(model, domain, values).is_some();
    let member = match &value.shape {
        Shape::Ambiguous(members) if members.iter().any(|it| is_shared(it.domain)) => {
            scalar(&value)?
        }
        _ if value.is_plain_amount() && may_be_held(builder, holder, &value) => {
            number_among(builder, &value, &attributes)?
        }
        Shape::Scalar(member) => *member,
        _ => return Ok(None),
    };

    let values = member.sort.domain();
    let sharing = values.and_then(|values| sharing_between(builder.model(), domain, values));
    Ok(sharing.map(|sharing| (sharing, member)))
}

/// Whether a number may be a value of this holder. Beside a holder that has a number itself, it is
/// one only if both are written out, as in a grid.
fn may_be_held(builder: &ModelBuilder, holder: &Operand, number: &Operand) -> bool {
    let model = builder.model();
    let Some(domain) = holder.domain() else {
        return false;
    };
    let sharings = model.sharings_of(domain).into_iter();
    let shared: Vec<DomainId> = sharings.map(|sharing| sharing.values).collect();

    let literal = number.literal_number(model);
    let is_listed = literal.is_some_and(|it| !members_numbered(builder, it, &shared).is_empty());
    if has_numbers(model, domain) {
        return holder.literal && is_listed;
    }
    is_listed || shared.iter().any(|&values| has_numbers(model, values))
}

/// Whether a holder has a value.
fn has(
    builder: &mut ModelBuilder,
    sharing: Sharing,
    holder: &Operand,
    value: Scalar,
) -> Lowered<ExprId> {
    let span = holder.span;
    let holder = partner(builder, scalar(holder)?, sharing.holders);

    let holds = if !sharing.is_set {
        let own = element(builder, sharing, holder, 0, span)?;
        builder.graph().equal(own, value.expr)
    } else if let Some(index) = builder.constant(value.expr) {
        element(builder, sharing, holder, index as usize, span)?
    } else {
        let each = row(builder, sharing, holder, span)?;
        builder.graph().element(value.expr, each)
    };
    Ok(where_defined(builder, &[holder, value], holds))
}

/// `drink of Ann`, or the set `topping of small`.
pub fn holding(builder: &mut ModelBuilder, sharing: Sharing, holder: &Operand) -> Lowered<Shape> {
    let span = holder.span;
    let holder = partner(builder, scalar(holder)?, sharing.holders);
    let domain = sharing.values;

    if !sharing.is_set {
        let sort = Sort::looked_up_in(builder.model(), domain);
        let own = Scalar::new(sort, element(builder, sharing, holder, 0, span)?);
        return Ok(guarded(builder, own, holder.defined).into());
    }

    let mut items = Vec::new();
    for (index, present) in row(builder, sharing, holder, span)?.into_iter().enumerate() {
        let value = Operand::new(member(builder, Member { domain, index }), span);
        items.push(ListItem { present, value });
    }
    Ok(Shape::from(List {
        kind: ListKind::Holdings,
        items,
        defined: holder.defined,
    }))
}

/// Those who have a shared value, if the operand is one.
pub fn holders_of(builder: &mut ModelBuilder, value: &Operand) -> Lowered<Option<Operand>> {
    let mut sharings = builder.model().sharings.clone();
    let shared: IndexSet<DomainId> = sharings.iter().map(|sharing| sharing.values).collect();
    let mut value = narrow(builder, value, |_, domain| shared.contains(&domain));
    if let Some(number) = value.literal_number(builder.model())
        && let [only] = members_numbered(builder, number, &Vec::from_iter(shared))[..]
    {
        value = value.read_as(member(builder, only));
    }

    sharings.retain(|sharing| value.domain() == Some(sharing.values));
    if sharings.is_empty() {
        return Ok(None);
    }

    let mut items = Vec::new();
    for sharing in sharings {
        for holder in builder.model().members(sharing.holders) {
            builder.spend(1, value.span)?;
            let holder = Operand::new(member(builder, holder), value.span);
            let present = has(builder, sharing, &holder, scalar(&value)?)?;
            items.push(ListItem {
                present,
                value: holder,
            });
        }
    }
    let holders = List {
        kind: ListKind::Set,
        items,
        defined: value.defined(),
    };
    Ok(Some(Operand::new(holders, value.span)))
}

/// Whether two sets have the same items.
pub fn same_sets(builder: &mut ModelBuilder, left: &Operand, right: &Operand) -> Lowered<ExprId> {
    let mut parts = vec![left.defined(), right.defined()];
    for (part, whole) in [(left, right), (right, left)] {
        for item in super::contents(builder, part)?.items {
            let is_there = is_in(builder, &item.value, whole)?;
            parts.push(builder.graph().implies(item.present, is_there));
        }
    }
    Ok(builder.graph().and(parts))
}

/// `drink of x`, for an x that holds no drink.
pub fn not_a_holder(model: &Model, owner: &Operand, values: DomainId) -> SharingMistake {
    let mut sharings = model.sharings.iter();
    let sharing = sharings.find(|sharing| sharing.values == values);
    SharingMistake::NotAHolder(owner.clone(), *sharing.expect("the values are shared"))
}

/// For each of the values of a set, whether a holder has it.
fn row(
    builder: &mut ModelBuilder,
    sharing: Sharing,
    holder: Scalar,
    span: Span,
) -> Lowered<Vec<ExprId>> {
    let columns = 0..builder.model().domains[sharing.values].size();
    columns
        .map(|column| element(builder, sharing, holder, column, span))
        .collect()
}

/// One column of a sharing's unknown, in the row of a holder. Only a set has more than one.
fn element(
    builder: &mut ModelBuilder,
    sharing: Sharing,
    holder: Scalar,
    column: usize,
    span: Span,
) -> Lowered<ExprId> {
    let model = builder.model();
    let elements = &model.unknowns[sharing.unknown].elements;
    let width = elements.len() / model.domains[sharing.holders].size();
    // A member that has no value may be outside its domain.
    let cell_in = |row: &[Element]| row[column % width].value;

    if let Some(index) = builder.constant(holder.expr) {
        let row = elements.chunks(width).nth(index as usize);
        let cell = cell_in(row.unwrap_or(elements));
        builder.spend(1, span)?;
        return Ok(cell);
    }
    let cells: Vec<ExprId> = elements.chunks(width).map(cell_in).collect();
    builder.spend(cells.len(), span)?;
    Ok(builder.graph().element(holder.expr, cells))
}
