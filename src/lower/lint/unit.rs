//! The word after an offset's amount converts nothing, though it may look as if it did.

use super::calendar::is_temporal;
use crate::amount::Unit;
use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::model::DomainId;
use crate::prose::same_noun;
use crate::syntax::tree::Name;

const SMALL_CHANGE: [&str; 5] = ["cent", "c", "p", "penny", "pence"];
const UNITS_OF_TIME: [&str; 7] = ["second", "minute", "hour", "day", "week", "month", "year"];

/// `50 cents more than` is $50 more, and `2 weeks after` along days is 2 days after.
/// `unit` is that of what is measured.
pub fn misleading_unit(
    advisor: &Advisor,
    word: &Name,
    scale: Option<DomainId>,
    unit: Option<Unit>,
) -> Option<Problem> {
    let is_among = |word: &str, nouns: &[&str]| nouns.iter().any(|noun| same_noun(word, noun));
    let domain = scale.map(|scale| &advisor.model.domains[scale]);
    if domain.is_some_and(|domain| same_noun(&word.text, &domain.name)) {
        return None;
    }

    let (reading, help) = match (unit, scale.zip(domain)) {
        (Some(Unit::Money(sign)), _) if is_among(&word.text, &SMALL_CHANGE) => (
            format!("whole {sign}"),
            format!("write the amount with its sign, as in `{sign}0.50`"),
        ),
        (Some(unit), _) if unit.is_time() => return None,
        (_, Some((scale, domain))) if is_among(&word.text, &UNITS_OF_TIME) => {
            let is_other_time = is_among(&domain.name, &UNITS_OF_TIME);
            let is_no_time = domain.is_made_up && !is_temporal(domain);
            if !is_other_time && !is_no_time {
                return None;
            }
            let name = advisor.domain_name(scale);
            let help = format!(
                "to measure it along another domain, add `by …`; if `{name}` is meant, make that the unit"
            );
            (format!("steps of `{name}`"), help)
        }
        _ => return None,
    };

    let message = format!("this counts in {reading}, whatever `{}` says", word.text);
    let warning = Problem::new(Code::MisleadingUnit, message)
        .label(word.span, "this word converts nothing")
        .help(help);
    Some(warning)
}
