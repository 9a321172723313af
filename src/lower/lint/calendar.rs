//! Domains that look like days, months, years or times, and shifts that should come round.

use std::ops::RangeInclusive;

use crate::amount::Unit;
use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::lower::calendar::{self, Calendar};
use crate::lower::operand::{Operand, Scalar};
use crate::model::{Domain, DomainId, ExprId, Grid, Layout, Member, Sense};
use crate::source::Span;

const UNITS_OF_TIME: [&str; 8] = [
    "year", "month", "week", "weekday", "day", "date", "hour", "time",
];
const LIKELY_YEARS: RangeInclusive<i64> = 1500..=2100;

/// Whether its members are moments or ranks, so that one comes "before" another.
pub fn has_natural_order(domain: &Domain) -> bool {
    let name = domain.name.to_lowercase();
    let is_unit = |word: &str| UNITS_OF_TIME.contains(&word.trim_end_matches('s'));
    let are_years = domain.names.is_empty()
        && domain.denomination.is_none()
        && (domain.numbers.iter()).any(|numbers| numbers.iter().all(|n| LIKELY_YEARS.contains(&n)));
    let are_times = domain.unit().is_some_and(Unit::is_clock)
        || (!domain.names.is_empty() && domain.names.iter().all(|name| is_time(name)));

    name.split(['_', ' ']).any(is_unit)
        || domain.unit() == Some(Unit::Ordinal)
        || are_years
        || are_times
        || calendar_of(domain).is_some()
}

/// A time in quotes, such as `"9:30"` or `"8 am"`.
fn is_time(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with(|first: char| first.is_ascii_digit())
        && (name.contains(':') || name.ends_with("am") || name.ends_with("pm"))
}

/// The week or the year, if its members are all weekdays or all months.
pub fn calendar_of(domain: &Domain) -> Option<&'static Calendar> {
    let fits = |calendar: &&Calendar| calendar.positions(&domain.names).is_some();
    (calendar::ALL.iter().find(fits)).filter(|_| !domain.names.is_empty())
}

/// Whether it is a whole week or year that does not come round. In a grid the days are those of one
/// week, and a shift that leaves it is rightly false.
fn should_be_a_cycle(domain: &Domain) -> bool {
    !domain.is_cycle
        && domain.grid.is_none()
        && domain.numbers.is_none()
        && calendar_of(domain).is_some_and(|calendar| calendar.length() == domain.size())
}

/// Days or months that are put in order, though they are not listed in the calendar's.
pub fn shuffled_calendars(advisor: &Advisor) -> Vec<Problem> {
    let model = advisor.model;
    let is_ordered = |id: DomainId| {
        let is_axis = |grid: &Grid| grid.layout == Layout::Row && grid.axis() == id;
        let is_scale =
            |sense: &Sense| matches!(sense, Sense::Measured { scale, .. } if *scale == Some(id));
        model.grids.iter().any(is_axis) || model.senses.values().any(is_scale)
    };
    let warning = |(id, domain): (DomainId, &Domain)| {
        let name = advisor.domain_name(id);
        let message = format!("`{name}` is not listed in the order of the calendar");
        Problem::new(Code::DeclarationOrder, message)
            .label(domain.span, "`before` and `after` go by this list")
            .help("list its members from the earliest to the latest")
    };
    let domains = model.domains.entries();
    let doubtful = domains.filter(|&(id, domain)| is_shuffled(domain) && is_ordered(id));
    doubtful.map(warning).collect()
}

/// `Nov, Dec, Jan` is in order: going round it passes the end of the year just once.
fn is_shuffled(domain: &Domain) -> bool {
    let positions = calendar_of(domain).and_then(|calendar| calendar.positions(&domain.names));
    let positions = positions.unwrap_or_default();
    let round = positions.iter().zip(positions.iter().cycle().skip(1));
    domain.numbers.is_none() && round.filter(|(this, next)| this > next).count() > 1
}

/// How many values a member can have.
fn choices(advisor: &Advisor, member: &Operand) -> Option<usize> {
    let bounds = advisor.model.graph.bounds(member.scalar()?.expr);
    usize::try_from(bounds.size()).ok()
}

/// The `result` of a sum along a whole week or year, from or to a day that could be any.
pub fn falls_off_the_end(
    advisor: &Advisor,
    terms: [&Operand; 2],
    result: Scalar,
) -> Option<Problem> {
    let model = advisor.model;
    let id = terms.iter().find_map(|term| term.named_domain(model))?;
    let domain = &model.domains[id];
    let is_safe = match result.sort.domain() {
        Some(_) => result.defined == ExprId::TRUE,
        None => model.graph.bounds(result.expr).low >= 0,
    };
    let is_fixed = model.graph.constant(result.expr).is_some();
    let is_confined = |day: &Operand| {
        let is_narrow = |choices| (2..domain.size()).contains(&choices);
        day.domain() == Some(id) && choices(advisor, day).is_some_and(is_narrow)
    };
    if is_safe || is_fixed || terms.into_iter().any(is_confined) || !should_be_a_cycle(domain) {
        return None;
    }
    Some(does_not_wrap(advisor, id, terms[0].span.to(terms[1].span)))
}

/// The same for `party is 3 days after today`, given the two days.
pub fn offset_off_the_end(advisor: &Advisor, id: DomainId, days: &[Operand]) -> Option<Problem> {
    let domain = &advisor.model.domains[id];
    let could_be_any = |day| choices(advisor, day) == Some(domain.size());
    let is_doubtful = days.iter().all(could_be_any) && should_be_a_cycle(domain);
    is_doubtful.then(|| does_not_wrap(advisor, id, days[0].span.to(days[1].span)))
}

fn does_not_wrap(advisor: &Advisor, id: DomainId, span: Span) -> Problem {
    let domain = &advisor.model.domains[id];
    let name = advisor.domain_name(id);
    let member = |index| advisor.member_text(Member { domain: id, index });
    let (first, last) = (member(0), member(domain.size() - 1));
    let message = format!("this does not come round from {last} to {first}");
    let help = format!(
        "if {first} follows {last}, declare it as `cycle {name}: …`; if it does end there, number \
         its members, as in `{first} = 1`"
    );
    Problem::new(Code::FallsOffTheEnd, message)
        .label(
            span,
            format!("nothing comes after {last} or before {first}"),
        )
        .label(domain.span, "a `domain` has two ends")
        .help(help)
}
