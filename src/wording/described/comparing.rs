//! Comparing two members in a domain's own verb: "pays _" gives "pays $2 more than".

use crate::amount::{Fraction, MINUTES_IN_HOUR, Measure, Unit};
use crate::model::DomainId;
use crate::prose::counted;
use crate::wording::Wording;

impl Wording<'_> {
    /// What goes between the two, if the domain's phrase has a shape that lends itself. The gap is in
    /// the domain's own unit.
    pub(in crate::wording) fn compared(
        &self,
        domain: DomainId,
        is_more: bool,
        gap: Option<Fraction>,
    ) -> Option<String> {
        let does = &self.words_for(domain)?.does;
        let unit = self.model.domains[domain].unit()?;
        let (verb, rest) = does.opening();
        let after = does.after.as_str();

        let either = |more, less| if is_more { more } else { less };
        let by = |words: &dyn Fn(Measure) -> String| match gap {
            Some(gap) => format!(
                "exactly {} ",
                words(Measure::new(gap, unit.of_difference()))
            ),
            None => String::new(),
        };
        let is_one = gap == Some(Fraction::ONE);

        let degree = match (unit, rest) {
            (Unit::Plain, "") if after == " years old" => {
                let years = if is_one { "year" } else { "years" };
                by(&|gap| format!("{gap} {years}")) + either("older", "younger")
            }
            (_, "") if matches!(verb, "is" | "was") => return None,
            (Unit::Money(_), "") => by(&|gap| gap.to_string()) + either("more", "less") + after,
            (Unit::Clock(_), "at ") if after.is_empty() => {
                by(&in_hours) + either("later", "earlier")
            }
            (Unit::Plain, "") if after.ends_with('s') && after.rfind(' ') == Some(0) => {
                let things = if is_one { singular(after)? } else { after };
                by(&|gap| gap.to_string()) + either("more", "fewer") + things
            }
            _ => return None,
        };
        Some(format!("{verb} {degree} than"))
    }
}

/// Only if taking off the "s" is sure to give it, as it is not for "boxes".
fn singular(plural: &str) -> Option<&str> {
    let is_in_doubt = |stem: &&str| {
        ["s", "ie", "se", "xe", "he", "oe", "ve"]
            .iter()
            .any(|it| stem.ends_with(it))
    };
    plural.strip_suffix('s').filter(|stem| !is_in_doubt(stem))
}

/// "45 minutes", or "2 hours".
fn in_hours(gap: Measure) -> String {
    let hours = gap.value / MINUTES_IN_HOUR;
    if hours.is_integer() && hours > Fraction::ZERO {
        counted(hours, "hour")
    } else {
        gap.to_string()
    }
}
