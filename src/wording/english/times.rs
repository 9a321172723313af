//! Domains that are times, whose members are earlier and later and not left and right.

use super::EnglishWriter;
use crate::amount::Unit;
use crate::lower::calendar;
use crate::model::{Domain, DomainId};
use crate::prose::same_noun;

/// Names of domains whose numbers count that very thing.
const UNITS: [&str; 7] = ["minute", "hour", "day", "night", "week", "month", "year"];
const OTHER_NAMES: [&str; 2] = ["time", "date"];

/// How to speak of a domain whose members come later and later.
pub struct TimeScale {
    /// What its numbers count; or if it has none, what lies between neighbours, if that is known.
    pub unit: Option<&'static str>,
    /// What follows "later": " in the week", or nothing.
    pub within: String,
}

impl EnglishWriter<'_> {
    pub(super) fn time_scale(&self, id: DomainId) -> Option<TimeScale> {
        let model = self.wording.model;
        let domain = &model.domains[id];
        let mut scale = time_scale(domain)?;
        let is_rival =
            |&other: &DomainId| other != id && time_scale(&model.domains[other]).is_some();
        if model.matched_with(&id).iter().any(is_rival) {
            scale.within = format!(" in {}", domain.name);
        }
        Some(scale)
    }
}

fn time_scale(domain: &Domain) -> Option<TimeScale> {
    let Some(numbers) = &domain.numbers else {
        return calendar_scale(&domain.names);
    };
    let unit = UNITS.into_iter().find(|it| same_noun(it, &domain.name));
    let is_time = match domain.unit()? {
        Unit::Clock(_) => true,
        Unit::Plain => unit.is_some() || OTHER_NAMES.iter().any(|it| same_noun(it, &domain.name)),
        _ => false,
    };
    // `minutes` is more likely how long something takes than when it is.
    let is_length = unit.is_some_and(|it| it != domain.name.to_lowercase());
    (is_time && !is_length && numbers.iter().is_sorted()).then(|| TimeScale {
        unit: unit.filter(|_| domain.denomination.is_none()),
        within: String::new(),
    })
}

/// Days of the week or months, if they are in order.
fn calendar_scale(names: &[String]) -> Option<TimeScale> {
    let mut calendars = calendar::ALL.iter().zip(["week", "year"]);
    calendars.find_map(|(calendar, period)| {
        let positions = calendar.positions(names)?;
        let (&first, length) = (positions.first()?, calendar.length());
        let from_first = positions.iter().map(|it| (it + length - first) % length);
        // A week may start on any day, but the months run on into another year.
        let is_one_period = positions.is_sorted() || period == "week";
        from_first.is_sorted().then(|| TimeScale {
            unit: calendar
                .first_skipped(names, false)
                .is_none()
                .then_some(calendar.unit),
            within: if is_one_period {
                format!(" in the {period}")
            } else {
                String::new()
            },
        })
    })
}
