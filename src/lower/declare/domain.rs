//! `domain`: a set of names, of numbers, or of names that have numbers.

use rustc_hash::FxHashMap;

use crate::limits;
use crate::lower::advice::{
    self, Countable, DeclarationMistake, LimitMistake, NameMistake, Purpose,
};
use crate::lower::context::Lowering;
use crate::lower::expr::{self, constant_number, evaluate};
use crate::lower::fault::{Fault, Lowered};
use crate::lower::operand::Sort;
use crate::lower::ops;
use crate::lower::scope::Entity;
use crate::model::{DomainId, Numbers};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, MemberItem, Name};

/// A member as it is listed: with a name, a number or both.
pub struct ListedMember {
    name: Option<Name>,
    number: Option<i64>,
    span: Span,
}

impl ListedMember {
    pub fn named(name: &Name) -> Self {
        Self {
            name: Some(name.clone()),
            number: None,
            span: name.span,
        }
    }

    pub fn numbered(number: i64, span: Span) -> Self {
        Self {
            name: None,
            number: Some(number),
            span,
        }
    }

    pub fn name_or_digits(&self) -> Name {
        self.name.clone().unwrap_or_else(|| Name {
            text: self.number.unwrap_or_default().to_string(),
            span: self.span,
            quoted: true,
        })
    }
}

pub fn domain<'a>(cx: &mut Lowering<'a>, name: &Name, items: &'a [MemberItem]) -> Lowered<()> {
    let errors = cx.reporter.errors_met();
    let mut members = Vec::new();
    let all_read = cx
        .each(items, |cx, item| list_item(cx, item, &mut members))
        .is_ok();

    // Names are still of use after a mistake, but the other members' numbers might mislead.
    let has_numbers = members.iter().any(|member| member.number.is_some());
    if members.is_empty() || (!all_read && has_numbers) {
        cx.scopes
            .poison_all(members.iter().flat_map(|member| &member.name));
        cx.scopes.poison(name);
        return Err(Fault::Reported);
    }

    report_missing_number(cx, &members);
    drop_repeated_numbers(cx, &mut members);
    let domain = add_domain(cx, Some(name), name.span, &members);
    if !all_read || cx.reporter.errors_met() > errors {
        cx.reporter.lose_member_of(domain);
    }
    Ok(())
}

/// Adds the members that an item gives. Even if it fails, it adds the names that were meant.
fn list_item<'a>(
    cx: &mut Lowering<'a>,
    item: &'a MemberItem,
    members: &mut Vec<ListedMember>,
) -> Lowered<()> {
    match item {
        MemberItem::Name(name) => members.push(name_or_its_number(cx, name)?),
        MemberItem::NamedNumber(name, number) => {
            let number = constant_number(cx, number, Purpose::MemberNumber);
            let mut member = ListedMember::named(name);
            member.number = Some(number.clone().unwrap_or(0));
            members.push(member);
            number?;
        }
        MemberItem::Values(expr) => {
            check_is_no_name(cx, expr, members)?;
            list_numbers(cx, expr, members)?;
        }
    }
    Ok(())
}

/// The name of a `let` could be no new member, so it stands for its number.
fn name_or_its_number(cx: &mut Lowering, name: &Name) -> Lowered<ListedMember> {
    if let [found] = &cx.scopes.lookup(name)[..]
        && found.entity.is_definition()
    {
        let value = expr::name(cx, name)?;
        if value.is_numeric(cx.builder.model()) {
            let number = ops::constant_number(&mut cx.builder, &value, Purpose::Member)?;
            return Ok(ListedMember::numbered(number, name.span));
        }
    }
    Ok(ListedMember::named(name))
}

/// `guinea-pig` and `{red, green}` read as expressions, but were meant as names.
fn check_is_no_name(cx: &Lowering, expr: &Expr, members: &mut Vec<ListedMember>) -> Lowered<()> {
    match &expr.kind {
        ExprKind::Chain(first, links) => {
            let joined = advice::joined_name(&cx.advisor(), first, links);
            if let Some(name) = joined.filter(|name| name.span == expr.span) {
                members.push(ListedMember::named(&name));
                return Err(NameMistake::NeedsQuotes(name).into());
            }
        }
        ExprKind::Set(items) | ExprKind::Array(items) | ExprKind::Tuple(items) => {
            if let Some(names) = cx.scopes.new_names(items) {
                members.extend(names.into_iter().map(ListedMember::named));
                let inside = items[0].span.to(items[items.len() - 1].span);
                let whole = expr.span;
                return Err(DeclarationMistake::Bracketed { whole, inside }.into());
            }
        }
        _ => {}
    }
    Ok(())
}

fn list_numbers<'a>(
    cx: &mut Lowering<'a>,
    expr: &'a Expr,
    members: &mut Vec<ListedMember>,
) -> Lowered<()> {
    let value = evaluate(cx, expr)?;
    let builder = &mut cx.builder;
    let numbers = if value.is_collection() {
        let keys = ops::nonempty_keys(builder, &value, Purpose::Domain)?;
        if keys.sort != Sort::Number {
            return Err(DeclarationMistake::NotNumbers(expr.span).into());
        }
        keys.raws
    } else {
        Numbers::new(vec![ops::constant_number(
            builder,
            &value,
            Purpose::Member,
        )?])
    };

    let size = numbers.size().saturating_add(members.len() as u64);
    if size > limits::COLLECTION_SIZE as u64 {
        return Err(LimitMistake::TooMany(Countable::Members, size, expr.span).into());
    }
    builder.spend(numbers.size() as usize, expr.span)?;

    members.extend(
        numbers
            .iter()
            .map(|number| ListedMember::numbered(number, expr.span)),
    );
    Ok(())
}

/// Reports a name that lacks a number when another has one.
fn report_missing_number(cx: &mut Lowering, members: &[ListedMember]) {
    let has_both = |member: &&ListedMember| member.name.is_some() && member.number.is_some();
    if let Some(numbered) = members.iter().find(has_both)
        && let Some(bare) = members.iter().find(|member| member.number.is_none())
    {
        cx.report(&DeclarationMistake::MissingNumber {
            bare: bare.span,
            numbered: numbered.span,
        });
    }
}

/// Reports the first number that repeats. A member that has a name stays, for the name's sake.
fn drop_repeated_numbers(cx: &mut Lowering, members: &mut Vec<ListedMember>) {
    let mut seen = FxHashMap::default();
    let mut first_repeat = None;
    members.retain(|member| {
        if let Some(number) = member.number
            && let Some(earlier) = seen.insert(number, member.span)
        {
            let again = member.span;
            first_repeat.get_or_insert(DeclarationMistake::NumberTwice {
                number,
                earlier,
                again,
            });
            return member.name.is_some();
        }
        true
    });

    if let Some(mistake) = first_repeat {
        cx.report(&mistake);
    }
}

/// Declares a domain and its members. It has numbers only if all its members do.
pub fn add_domain(
    cx: &mut Lowering,
    name: Option<&Name>,
    span: Span,
    members: &[ListedMember],
) -> DomainId {
    let numbers: Option<Vec<i64>> = members.iter().map(|member| member.number).collect();
    let text = name.map_or("", |name| &name.text);
    let domain = cx.builder.add_domain(text, span, numbers.map(Numbers::new));
    if let Some(name) = name {
        cx.declare(name, Entity::Domain(domain)).ok();
    }

    if members.iter().any(|member| member.name.is_some()) {
        for name in members.iter().map(ListedMember::name_or_digits) {
            let member = cx.builder.name_next_member(domain, &name.text);
            if cx.declare(&name, Entity::Member(member)).is_err() {
                cx.reporter.lose_member_of(domain);
            }
        }
    }
    domain
}
