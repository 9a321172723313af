//! What is in a list, a range or a domain.
//!
//! A collection may have no value, so its items always come with the condition under which it has
//! one. Whatever is made of the items must have no value, or be false, where that fails.

use indexmap::IndexSet;

use super::convert::check_defined;
use super::range::candidates;
use super::{WrittenOperator, alike, constant, in_range, member_with_number, read_in, same};
use crate::limits;
use crate::lower::advice::{Countable, LimitMistake, Needed, Purpose, ValueMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{
    Keys, List, ListItem, ListKind, Operand, Range, Scalar, Shape, has_numbers,
};
use crate::model::{ExprId, Numbers};
use crate::source::Span;

/// The items of a collection, which mean nothing where it is not `defined`.
pub struct Unpacked<Item> {
    pub items: Vec<Item>,
    pub defined: ExprId,
}

/// `{a, b}`. A range or a generator inside gives all its items.
pub fn set(builder: &mut ModelBuilder, values: Vec<Operand>) -> Lowered<List> {
    let mut items = Vec::new();
    let mut conditions = Vec::new();
    for value in values {
        if matches!(value.shape, Shape::Range(_)) || value.is_generator() {
            let inner = contents(builder, &value)?;
            items.extend(inner.items);
            conditions.push(inner.defined);
        } else {
            items.push(ListItem::always(value));
        }
    }

    let defined = builder.graph().and(conditions);
    Ok(List {
        kind: ListKind::Set,
        items,
        defined,
    })
}

pub fn contents(builder: &mut ModelBuilder, collection: &Operand) -> Lowered<Unpacked<ListItem>> {
    let span = collection.span;
    let items = match collection.shape {
        Shape::List(ref list) => list_items(builder, list, collection)?,
        Shape::Range(range) => range_items(builder, range, span)?,
        Shape::Domain(domain) => {
            let members = Keys::members_of(builder.model(), domain);
            items_among(builder, &members, None, span)?
        }
        _ => return Err(Needed::Set.but_found(collection)),
    };
    Ok(Unpacked {
        items,
        defined: collection.defined(),
    })
}

/// The same, but anything that is not a collection is its own one item.
pub fn contents_or_self(
    builder: &mut ModelBuilder,
    value: &Operand,
) -> Lowered<Unpacked<ListItem>> {
    if value.is_collection() {
        return contents(builder, value);
    }
    Ok(Unpacked {
        items: vec![ListItem::always(value.clone())],
        defined: ExprId::TRUE,
    })
}

fn list_items(builder: &mut ModelBuilder, list: &List, whole: &Operand) -> Lowered<Vec<ListItem>> {
    builder.spend(list.items.len(), whole.span)?;

    let mut items = list.items.clone();
    if !whole.literal {
        // What came through a name is blamed on that name, and is no literal.
        for item in &mut items {
            item.value.span = whole.span;
            item.value.literal = false;
        }
    }
    Ok(items)
}

fn range_items(builder: &mut ModelBuilder, range: Range, span: Span) -> Lowered<Vec<ListItem>> {
    let candidates = match range.domain {
        Some(domain) => Keys::members_of(builder.model(), domain),
        None => candidate_keys(builder, range, span)?,
    };

    let mut items = items_among(builder, &candidates, Some(range), span)?;
    if range.domain.is_some() && range.step < 0 {
        items.reverse();
    }
    Ok(items)
}

fn candidate_keys(builder: &ModelBuilder, range: Range, span: Span) -> Lowered<Keys> {
    let raws = candidates(&builder.model().graph, range).or_overflow(span)?;
    let sort = range.sort;
    Ok(Keys { sort, raws })
}

/// An item for each of the keys, or for each that may be in the range.
fn items_among(
    builder: &mut ModelBuilder,
    keys: &Keys,
    range: Option<Range>,
    span: Span,
) -> Lowered<Vec<ListItem>> {
    let count = keys.raws.size();
    if count > limits::COLLECTION_SIZE as u64 {
        return Err(LimitMistake::TooMany(Countable::Items, count, span).into());
    }
    builder.spend(keys.size(), span)?;

    let mut items = Vec::new();
    for raw in keys.raws.iter() {
        let key = Scalar::new(keys.sort, builder.graph().number(raw));
        let value = Operand::new(key, span);
        let present = match range {
            Some(range) => in_range(builder, range, &value, span)?,
            None => ExprId::TRUE,
        };
        if present != ExprId::FALSE {
            items.push(ListItem { present, value });
        }
    }
    Ok(items)
}

/// The contents of a collection that has the same number of items wherever it has a value.
pub fn fixed_contents(
    builder: &mut ModelBuilder,
    collection: &Operand,
    purpose: Purpose,
) -> Lowered<Unpacked<Operand>> {
    let Unpacked { items, defined } = contents(builder, collection)?;
    if items.iter().any(|item| item.present != ExprId::TRUE) {
        return Err(ValueMistake::NotFixed(collection.span, purpose).into());
    }

    let items = items.into_iter().map(|item| item.value).collect();
    Ok(Unpacked { items, defined })
}

/// The same, for a collection that must also have a value.
pub fn fixed_items(
    builder: &mut ModelBuilder,
    collection: &Operand,
    purpose: Purpose,
) -> Lowered<Vec<Operand>> {
    let Unpacked { items, defined } = fixed_contents(builder, collection, purpose)?;
    check_defined(defined, collection.span, purpose)?;
    Ok(items)
}

/// A set that is the same in every world, without listing it if it is a range.
fn keys(builder: &mut ModelBuilder, set: &Operand, purpose: Purpose) -> Lowered<Keys> {
    if let Shape::Domain(domain) = set.shape {
        return Ok(Keys::members_of(builder.model(), domain));
    }
    if let Shape::Range(range @ Range { domain: None, .. }) = set.shape {
        for end in [range.low, range.high] {
            constant(
                builder,
                Scalar::number(end, range.defined),
                set.span,
                purpose,
            )?;
        }
        return candidate_keys(builder, range, set.span);
    }

    let values = fixed_items(builder, set, purpose)?;
    keys_of(builder, &values, purpose)
}

fn keys_of(builder: &mut ModelBuilder, values: &[Operand], purpose: Purpose) -> Lowered<Keys> {
    let (sort, scalars) = alike(builder, values)?;
    if let Some(varying) = values
        .iter()
        .find(|it| it.sort().is_some_and(|it| !it.per().is_fixed()))
    {
        return Err(ValueMistake::NotFixed(varying.span, purpose).into());
    }
    let mut raws = IndexSet::new();
    for (scalar, value) in scalars.into_iter().zip(values) {
        raws.insert(constant(builder, scalar, value.span, purpose)?);
    }

    let raws = Numbers::new(raws.into_iter().collect());
    Ok(Keys { sort, raws })
}

/// The keys of a slice that is cut with `index`, whose items are `values`. It keeps those if they
/// are fixed and all differ.
pub fn slice_keys(builder: &mut ModelBuilder, index: &Operand, values: &[Operand]) -> Keys {
    let keys = match index.shape {
        Shape::List(_) => keys_of(builder, values, Purpose::Slice),
        _ => keys(builder, index, Purpose::Slice),
    };
    match keys {
        Ok(keys) if keys.size() == values.len() => keys,
        _ => Keys::from_one(values.len()),
    }
}

/// The keys of a set in a declaration, which needs at least one.
pub fn nonempty_keys(builder: &mut ModelBuilder, set: &Operand, purpose: Purpose) -> Lowered<Keys> {
    let keys = keys(builder, set, purpose)?;
    if keys.raws.size() == 0 {
        return Err(ValueMistake::Empty(set.span, purpose).into());
    }
    Ok(keys)
}

/// `value in set`.
pub fn is_in(builder: &mut ModelBuilder, value: &Operand, set: &Operand) -> Lowered<ExprId> {
    if let Shape::Range(range) = set.shape
        && let Some(value) = on_scale_of(builder, value, range)?
    {
        return in_range(builder, range, &value, set.span);
    }

    let Unpacked { items, defined } = contents(builder, set)?;
    let mut options = Vec::new();
    for item in items {
        let is_it = same(builder, value, WrittenOperator::IMPLIED_IS, &item.value)?;
        options.push(builder.graph().and([item.present, is_it]));
    }

    let holds = builder.graph().or(options);
    Ok(builder.graph().and([defined, holds]))
}

/// An operand as something that can be compared with the ends of a range, if it can be.
fn on_scale_of(
    builder: &mut ModelBuilder,
    value: &Operand,
    range: Range,
) -> Lowered<Option<Operand>> {
    let is_computed_number = value.is_plain_amount() && !value.literal;
    let value = match range.domain {
        Some(domain) if is_computed_number && has_numbers(builder.model(), domain) => {
            Operand::new(member_with_number(builder, value, domain)?, value.span)
        }
        domain => read_in(builder, value, domain),
    };

    let is_on_scale = match range.domain {
        Some(domain) => value.domain() == Some(domain),
        None => value.is_numeric(builder.model()),
    };
    Ok(is_on_scale.then_some(value))
}
