//! `domain` and `cycle`: a set of names, of numbers, or of names that have numbers.

use super::members::{
    ListedMember, check_times_rise, declare_domain, drop_repeated_numbers, report_missing_number,
    unnamed_domain,
};
use crate::amount::{Measure, Unit};
use crate::limits;
use crate::lower::advice::{
    self, Countable, DeclarationMistake, LimitMistake, NameMistake, Purpose,
};
use crate::lower::context::Lowering;
use crate::lower::expr::{self, evaluate};
use crate::lower::fault::{Fault, Lowered};
use crate::lower::operand::{Operand, Sort};
use crate::lower::ops;
use crate::lower::scope::Entity;
use crate::model::Domain;
use crate::source::Span;
use crate::syntax::normalize;
use crate::syntax::tree::{Expr, ExprKind, MemberItem, Name};

pub fn domain<'a>(
    cx: &mut Lowering<'a>,
    name: &Name,
    items: &'a [MemberItem],
    is_cycle: bool,
) -> Lowered<()> {
    check_is_no_grid(cx, name, items)?;
    let errors = cx.reporter.errors_met();
    let mut members = Vec::new();
    let all_read = cx
        .each(items, |cx, item| list_item(cx, item, &mut members))
        .is_ok();

    // Names are still of use after a mistake, but the other members' numbers might mislead.
    let has_numbers = members.iter().any(|member| member.number.is_some());
    let domain = if members.is_empty() || (!all_read && has_numbers) {
        Err(Fault::Reported)
    } else {
        checked_domain(cx, name, &mut members)
    };
    let mut domain = domain.inspect_err(|_| {
        let names = members.iter().flat_map(|member| &member.name);
        cx.scopes.poison_all(names.chain([name]));
    })?;
    domain.is_cycle = is_cycle;

    let domain = declare_domain(cx, Some(name), domain, &members);
    if !all_read || cx.reporter.errors_met() > errors {
        cx.reporter.lose_member_of(domain);
    }
    Ok(())
}

/// A line that lists only domains was meant to lay them out.
fn check_is_no_grid(cx: &mut Lowering, name: &Name, items: &[MemberItem]) -> Lowered<()> {
    let span_of_domain = |item: &MemberItem| match item {
        MemberItem::Name(listed) => match &cx.scopes.lookup(listed)[..] {
            [only] if matches!(only.entity, Entity::Domain(_)) => Some(listed.span),
            _ => None,
        },
        _ => None,
    };
    let spans: Option<Vec<Span>> = items.iter().map(span_of_domain).collect();
    let Some(domains) = spans.and_then(|spans| spans.into_iter().reduce(Span::to)) else {
        return Ok(());
    };
    cx.scopes.poison(name);
    cx.reporter.lose_grid();
    let name = name.span;
    Err(DeclarationMistake::GridAsDomain { name, domains }.into())
}

fn checked_domain(
    cx: &mut Lowering,
    name: &Name,
    members: &mut Vec<ListedMember>,
) -> Lowered<Domain> {
    check_times_rise(members)?;
    report_missing_number(cx, members);
    drop_repeated_numbers(cx, members);
    unnamed_domain(&name.text, name.span, members)
}

/// A number or an amount as a member, which prints as it is written.
pub fn listed_number(
    cx: &mut Lowering,
    expr: &Expr,
    value: &Operand,
    purpose: Purpose,
) -> Lowered<ListedMember> {
    let number = ops::constant_measure(&mut cx.builder, value, purpose)?;
    let mut member = ListedMember::numbered(number, expr.span);
    if let ExprKind::Amount(_) = expr.kind {
        member.spelling = Some(normalize(&cx.input.source.quote(expr.span)));
    }
    Ok(member)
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
            let value = evaluate(cx, number);
            let listed = value.and_then(|it| listed_number(cx, number, &it, Purpose::MemberNumber));
            let stand_in = ListedMember::numbered((Measure::from(0), Sort::Number), name.span);
            let known = listed.as_ref().unwrap_or(&stand_in);
            members.push(ListedMember {
                number: known.number,
                is_amount: known.is_amount,
                ..ListedMember::named(name)
            });
            listed?;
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
            let number = ops::constant_measure(&mut cx.builder, &value, Purpose::Member)?;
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
    if !value.is_collection() {
        members.push(listed_number(cx, expr, &value, Purpose::Member)?);
        return Ok(());
    }

    let keys = ops::nonempty_keys(&mut cx.builder, &value, Purpose::Domain)?;
    let Some(mut held_in) = keys.sort.denomination() else {
        return Err(DeclarationMistake::NotNumbers(expr.span).into());
    };
    if starts_with_ordinal(expr) && keys.sort == Sort::Number {
        held_in.unit = Unit::Ordinal;
    }
    let sort = match held_in.unit {
        Unit::Ordinal => Sort::held_in(Some(held_in)),
        _ => keys.sort,
    };

    let size = keys.raws.size().saturating_add(members.len() as u64);
    if size > limits::COLLECTION_SIZE as u64 {
        return Err(LimitMistake::TooMany(Countable::Members, size, expr.span).into());
    }
    cx.builder.spend(keys.size(), expr.span)?;

    let member = |raw| ListedMember::numbered((held_in.measure(raw), sort), expr.span);
    members.extend(keys.raws.iter().map(member));
    Ok(())
}

/// `1st..9th`
fn starts_with_ordinal(expr: &Expr) -> bool {
    let ExprKind::Range { low, .. } = &expr.kind else {
        return false;
    };
    matches!(low.kind, ExprKind::Amount(first) if first.unit == Unit::Ordinal)
}
