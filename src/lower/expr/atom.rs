//! Numbers and names.

use super::{definition, position};
use crate::lower::advice::{GridMistake, LimitMistake, NameMistake, OpenMistake, TypeMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::context::Lowering;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::operand::{Adjective, List, ListKind, Operand, Scalar, Shape, Sort};
use crate::lower::ops;
use crate::lower::scope::Entity;
use crate::model::{DomainId, ExprId, Member};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Name};
use crate::syntax::{Builtin, Keyword};

pub fn number(builder: &mut ModelBuilder, number: Option<i64>, span: Span) -> Lowered<Operand> {
    let number = number.ok_or(LimitMistake::NumberTooLarge(span))?;
    let expr = builder.graph().number(number);
    Ok(Operand::literal(Scalar::new(Sort::Number, expr), span))
}

pub fn name(cx: &mut Lowering, name: &Name) -> Lowered<Operand> {
    let span = name.span;
    if let Some(shape) = cx.scopes.use_local(name) {
        return Ok(Operand::new(shape, span));
    }
    if let Some(place) = position::place_word(cx, name)? {
        return Ok(place);
    }
    if cx.scopes.means_keyword(name, Keyword::Bool) {
        let truths = [ExprId::FALSE, ExprId::TRUE].map(Scalar::truth);
        let truths = truths.map(|truth| Operand::new(truth, span));
        return Ok(Operand::new(List::of(ListKind::Set, truths), span));
    }

    match &cx.resolve(name, |_| true)?[..] {
        [] if let Some(adjective) = adjective(name) => {
            Ok(Operand::literal(Shape::Adjective(adjective), span))
        }
        [] if name.is_keyword(Keyword::Infinity.spelling()) => {
            Err(OpenMistake::Misplaced(span).into())
        }
        [] => Err(cx.report_undeclared(name, &NameMistake::Undeclared(name.clone()))),
        [only] => value_of(cx, &only.entity, span),
        several => {
            let members = several.iter().filter_map(|found| found.entity.member());
            Ok(Operand::literal(Shape::Ambiguous(members.collect()), span))
        }
    }
}

fn adjective(name: &Name) -> Option<Adjective> {
    match name.builtin() {
        Some(Builtin::Prime) => Some(Adjective::Prime),
        Some(Builtin::Square) => Some(Adjective::Square),
        Some(Builtin::Even) => Some(Adjective::Even),
        Some(Builtin::Odd) => Some(Adjective::Odd),
        _ => name
            .is_keyword(Keyword::Blank.spelling())
            .then_some(Adjective::Blank),
    }
}

fn value_of(cx: &mut Lowering, entity: &Entity, span: Span) -> Lowered<Operand> {
    let shape = match entity {
        Entity::Member(member) | Entity::Agent(member) => {
            let member = ops::member(&mut cx.builder, *member);
            return Ok(Operand::literal(member, span));
        }
        Entity::Domain(domain) => Shape::Domain(*domain),
        Entity::Unknown(_, shape) | Entity::Remembered(shape) | Entity::Local(shape) => {
            shape.clone()
        }
        Entity::Word(number) => Scalar::new(Sort::Number, *number).into(),
        Entity::Definition(id) => definition::expand(cx, *id, Vec::new(), span)?,
        Entity::Poisoned => return Err(Fault::Reported),
    };
    Ok(Operand::new(shape, span))
}

/// `fruit.orange` or `age.25`.
pub fn qualified(cx: &mut Lowering, domain: &Name, member: &Expr, span: Span) -> Lowered<Scalar> {
    let owner = name(cx, domain)?;
    let Some(domain) = owner.as_domain() else {
        let member = member.span;
        let mistake = TypeMistake::DotAfterNonDomain {
            owner,
            member,
            span,
        };
        return Err(mistake.into());
    };

    let member = member_of(cx, domain, member)?;
    Ok(ops::member(&mut cx.builder, member))
}

/// The member of a domain that a name or a number is written for.
pub fn member_of(cx: &mut Lowering, domain: DomainId, written: &Expr) -> Lowered<Member> {
    let numbered = |number| ops::members_numbered(&cx.builder, number, &[domain]).pop();
    let found = match written.kind {
        ExprKind::Number(Some(number)) => numbered(number.into()),
        ExprKind::Amount(amount) => numbered(amount),
        ExprKind::Name(ref name) => member_named(cx, domain, name)?,
        _ => None,
    };
    Ok(found.ok_or(GridMistake::NotAMember(written.span, domain))?)
}

fn member_named(cx: &mut Lowering, domain: DomainId, name: &Name) -> Lowered<Option<Member>> {
    let mut found = cx.scopes.member_named(&name.text, domain);
    if found.is_none() {
        let mut others = cx
            .resolve(name, |entity| entity.is_member_of(domain))?
            .into_iter();
        found = others.find(|other| other.entity.is_member_of(domain));
    }

    let Some(declaration) = found else {
        return Ok(None);
    };
    cx.scopes.refer(name.span, &declaration);
    Ok(declaration.entity.member())
}
