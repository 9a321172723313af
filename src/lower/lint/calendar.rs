//! Domains that look like days, months, years or times, and shifts that should come round.

use std::ops::RangeInclusive;

use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::lower::operand::{Operand, Scalar};
use crate::model::{Domain, DomainId, ExprId, Member};
use crate::source::Span;

const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
const MONTHS: &str =
    "january february march april may june july august september october november december";
const UNITS_OF_TIME: [&str; 8] = [
    "year", "month", "week", "weekday", "day", "date", "hour", "time",
];
const LIKELY_YEARS: RangeInclusive<i64> = 1500..=2100;

/// Whether its members are moments, so that one comes "before" another.
pub fn is_temporal(domain: &Domain) -> bool {
    let name = domain.name.to_lowercase();
    let is_unit = |word: &str| UNITS_OF_TIME.contains(&word.trim_end_matches('s'));
    let are_years = domain.names.is_empty()
        && (domain.numbers.iter()).any(|numbers| numbers.iter().all(|n| LIKELY_YEARS.contains(&n)));
    let are_times = !domain.names.is_empty() && domain.names.iter().all(|name| is_time(name));

    name.split(['_', ' ']).any(is_unit) || are_years || are_times || period(domain).is_some()
}

/// `9:30`, `8 am`.
fn is_time(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with(|first: char| first.is_ascii_digit())
        && (name.contains(':') || name.ends_with("am") || name.ends_with("pm"))
}

/// How many there are in a whole week or year, if its members are all weekdays or all months.
fn period(domain: &Domain) -> Option<usize> {
    let is_among = |name: &String, calendar: &str| {
        let name = name.to_lowercase();
        name.len() > 1 && calendar.split(' ').any(|whole| whole.starts_with(&name))
    };
    let fits = |calendar: &&str| domain.names.iter().all(|name| is_among(name, calendar));
    let calendar = [WEEKDAYS, MONTHS].into_iter().find(fits)?;
    (!domain.names.is_empty()).then(|| calendar.split(' ').count())
}

/// The `result` of counting along a whole week or year, from or to a day that could be any.
///
/// In a grid the days are those of one week, and a shift that leaves it is rightly false.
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
    if is_safe || is_fixed || domain.grid.is_some() || period(domain) != Some(domain.size()) {
        return None;
    }

    let is_confined = |day: Scalar| {
        let choices = model.graph.bounds(day.expr).size();
        day.sort.domain() == Some(id) && (2..domain.size() as u128).contains(&choices)
    };
    if terms
        .iter()
        .filter_map(|term| term.scalar())
        .any(is_confined)
    {
        return None;
    }
    Some(does_not_wrap(advisor, id, terms[0].span.to(terms[1].span)))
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
