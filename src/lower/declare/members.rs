//! From members as they are listed to a domain: one unit and one denominator for all its numbers.

use rustc_hash::FxHashMap;

use crate::amount::{Denomination, Measure, Unit};
use crate::lower::advice::{AmountMistake, DeclarationMistake};
use crate::lower::context::Lowering;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::Sort;
use crate::lower::ops;
use crate::lower::scope::Entity;
use crate::model::{Domain, DomainId, Numbers, Overflow};
use crate::source::Span;
use crate::syntax::tree::Name;

/// A member as it is listed: with a name, a number or both.
pub struct ListedMember {
    pub name: Option<Name>,
    pub number: Option<Measure>,
    /// Its number is not a plain whole one. `2.0` is not.
    pub is_amount: bool,
    /// The amount, if it is written out.
    pub spelling: Option<String>,
    pub span: Span,
}

impl ListedMember {
    pub fn named(name: &Name) -> Self {
        Self {
            name: Some(name.clone()),
            number: None,
            is_amount: false,
            spelling: None,
            span: name.span,
        }
    }

    pub fn numbered((number, sort): (Measure, Sort), span: Span) -> Self {
        Self {
            name: None,
            number: Some(number),
            is_amount: sort != Sort::Number,
            spelling: None,
            span,
        }
    }

    pub fn name_or_digits(&self) -> Name {
        let digits = || self.number.map(|number| number.to_string());
        self.name.clone().unwrap_or_else(|| Name {
            text: self.spelling.clone().or_else(digits).unwrap_or_default(),
            span: self.span,
            quoted: true,
        })
    }
}

/// Reports a name that lacks a number when another has one.
pub fn report_missing_number(cx: &mut Lowering, members: &[ListedMember]) {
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
pub fn drop_repeated_numbers(cx: &mut Lowering, members: &mut Vec<ListedMember>) {
    let mut seen = FxHashMap::default();
    let mut first_repeat = None;
    members.retain(|member| {
        if let Some(number) = member.number
            && let Some(earlier) = seen.insert(number.value, member.span)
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

/// Times do not wrap, so in `12:30, 1:30` the second lacks its `pm`.
pub fn check_times_rise(members: &[ListedMember]) -> Lowered<()> {
    let times = members.iter().filter_map(|member| {
        let time = member.number.filter(|number| number.unit.is_clock())?;
        Some((time.value, member.span))
    });
    let mut pairs = times.clone().zip(times.skip(1));
    match pairs.find(|((earlier, _), (later, _))| later < earlier) {
        Some(((_, earlier), (_, later))) => Err(AmountMistake::TimesFall([earlier, later]).into()),
        None => Ok(()),
    }
}

/// A domain of these members, which have no names yet. It has numbers only if all of them do.
pub fn unnamed_domain(name: &str, span: Span, members: &[ListedMember]) -> Lowered<Domain> {
    let mut domain = Domain::new(name.to_owned(), span, Vec::new(), None);
    let measures: Option<Vec<Measure>> = members.iter().map(|member| member.number).collect();
    let Some(measures) = measures else {
        return Ok(domain);
    };

    let held_in = denomination(members, &measures, span)?;
    let raw = |measure| held_in.raw(measure).ok_or(Overflow);
    let raws: Result<Vec<i64>, Overflow> = measures.into_iter().map(raw).collect();
    domain.numbers = Some(Numbers::new(raws.or_overflow(span)?));

    if members.iter().any(|member| member.is_amount) {
        domain.denomination = Some(held_in);
        for (index, member) in members.iter().enumerate() {
            let spelling = member.spelling.clone();
            domain.spellings.extend(spelling.map(|text| (index, text)));
        }
    }
    Ok(domain)
}

fn denomination(
    members: &[ListedMember],
    measures: &[Measure],
    span: Span,
) -> Lowered<Denomination> {
    let units = members.iter().zip(measures);
    let units = units.map(|(member, measure)| (member.span, measure.unit));
    let is_telling = |&(_, unit): &(Span, Unit)| !matches!(unit, Unit::Plain | Unit::Ordinal);

    let unit = match units.clone().find(is_telling) {
        Some(first @ (_, unit)) => {
            if let Some(misfit) = units.clone().find(|it| unit.mixed_with(it.1).is_none()) {
                return Err(AmountMistake::MixedMembers([first, misfit]).into());
            }
            unit
        }
        None if measures.iter().all(|it| it.unit != Unit::Ordinal) => Unit::Plain,
        None if measures.iter().all(|it| it.value.is_integer()) => Unit::Ordinal,
        None => Unit::Plain,
    };

    let mut denominators = measures.iter().map(|measure| *measure.value.denom());
    let per = denominators.try_fold(1, ops::common_multiple);
    Ok(Denomination {
        unit,
        per: per.or_overflow(span)?,
    })
}

/// Adds a domain, and declares it and its members.
pub fn declare_domain(
    cx: &mut Lowering,
    name: Option<&Name>,
    domain: Domain,
    members: &[ListedMember],
) -> DomainId {
    let domain = cx.builder.add_domain(domain);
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

/// Declares a domain of these members, with a name unless it is a set that is written in place.
pub fn add_domain(
    cx: &mut Lowering,
    name: Option<&Name>,
    span: Span,
    members: &[ListedMember],
) -> Lowered<DomainId> {
    let text = name.map_or("", |name| &name.text);
    let domain = unnamed_domain(text, span, members)?;
    Ok(declare_domain(cx, name, domain, members))
}
