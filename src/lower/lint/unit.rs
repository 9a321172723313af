//! The unit of an offset may be any word, and is never converted. Some words ask for more than that.

use super::calendar::calendar_of;
use crate::amount::Unit;
use crate::diagnostic::{Code, Problem};
use crate::lower::advice::Advisor;
use crate::lower::calendar::are_dates;
use crate::model::{Domain, DomainId};
use crate::prose::{list, same_noun, singulars};
use crate::syntax::tree::{ExprKind, Offset};

const RATIOS: &[&str] = &["times", "percent", "fold"];
const SMALL_CHANGE: &[&str] = &[
    "cent", "c", "penny", "pence", "p", "nickel", "dime", "quarter",
];
const HUNDREDTHS: &[(char, &str)] = &[('$', "cent"), ('€', "cent"), ('£', "pence"), ('£', "p")];
const LARGE_NUMBERS: &[&str] = &["dozen", "hundred", "thousand", "million", "billion"];

/// Units that measure the same thing, and so cannot stand for each other.
#[rustfmt::skip]
const FAMILIES: [&[&str]; 3] = [
    &["second", "minute", "hour", "day", "week", "fortnight", "month", "year", "decade", "century"],
    &["inch", "foot", "feet", "yard", "mile", "cm", "metre", "meter", "km"],
    &["ounce", "pound", "ton", "gram", "kg", "kilo"],
];

/// The unit of an offset that is measured along `scale`, or between plain numbers. `held_in` is
/// the unit of what is measured.
pub fn misleading_unit(
    advisor: &Advisor,
    offset: &Offset,
    scale: Option<DomainId>,
    held_in: Option<Unit>,
) -> Option<Problem> {
    let (amount, unit) = offset.amount.as_ref().zip(offset.unit.as_ref())?;
    let whole = amount.span.to(unit.span);
    let domain = scale.map(|scale| &advisor.model.domains[scale]);
    let word = unit.text.to_lowercase();
    if domain.is_some_and(|domain| words_of(domain).any(|own| same_noun(&word, &own))) {
        return None;
    }
    let forms: Vec<String> = singulars(&word).chain([word.clone()]).collect();
    let is_among = |units: &[&str]| forms.iter().any(|form| units.contains(&form.as_str()));

    let mut fix = None;
    let (message, help) = if let Some(Unit::Money(sign)) = held_in
        && (is_among(SMALL_CHANGE) || is_among(LARGE_NUMBERS))
    {
        if let ExprKind::Number(Some(number @ 0..)) = amount.kind
            && HUNDREDTHS
                .iter()
                .any(|&(of, name)| of == sign && is_among(&[name]))
        {
            fix = Some(format!("{sign}{}.{:02}", number / 100, number % 100));
        }
        let [written, number] = [whole, amount.span].map(|span| advisor.quote(span));
        (
            format!("`{written}` is read as {sign}{number}"),
            format!("write the amount with its sign, as in `{sign}0.50`"),
        )
    } else if RATIOS.contains(&word.as_str()) {
        let help = "for a ratio, write an equation, as in `a = 3 * b` or `a = 1.1 * b`; for a \
                    difference, leave the word out";
        (
            format!("`{word}` does not multiply: this is a difference"),
            help.to_owned(),
        )
    } else {
        let family = FAMILIES.into_iter().find(|family| is_among(family))?;
        other_measure(advisor, &word, family, scale?)?
    };
    let warning = Problem::new(Code::MisleadingUnit, message)
        .label(unit.span, "this word is ignored")
        .help(help);
    Some(match fix {
        Some(money) => warning.fix(whole, money),
        None => warning,
    })
}

/// The message and the help, if the scale is plainly not in this unit.
fn other_measure(
    advisor: &Advisor,
    word: &str,
    family: &[&'static str],
    scale: DomainId,
) -> Option<(String, String)> {
    let model = advisor.model;
    let domain = &model.domains[scale];
    let name = advisor.domain_name(scale);

    if domain.is_made_up {
        let mut others = model.matched_with(&scale).to_vec();
        others.extend(model.sharings_of(scale).iter().map(|it| it.values));
        others.retain(|&other| other != scale && model.domains[other].numbers.is_some());
        let choices = others
            .iter()
            .map(|&it| format!("`by {}`", advisor.domain_name(it)));
        let help = format!(
            "for {word}, add {}; for places, write `places`",
            list(choices, "or")
        );
        let message = format!("this counts places of `{name}`, not {word}");
        return (!others.is_empty()).then_some((message, help));
    }

    // Along times, `hours` and `minutes` are converted, and any other unit is an error.
    if domain.unit().is_some_and(Unit::is_time) {
        return None;
    }
    let named = |unit: &&str| words_of(domain).any(|own| same_noun(&own, unit));
    let own = calendar_of(domain).map(|calendar| calendar.unit);
    let own = own.or_else(|| is_numbered_by_day(domain).then_some("day"));
    let own = own.or_else(|| family.iter().copied().find(named))?;
    let differs = family.contains(&own) && !same_noun(word, own);
    let message = format!("`{word}` is not converted: `{name}` goes by the {own}");
    differs.then(|| {
        (
            message,
            format!("give the distance in that unit, and write `{own}`"),
        )
    })
}

/// `"May 3" = 3, "May 10" = 10`. Dates that are numbered 1, 2, 3 may be weeks or months.
fn is_numbered_by_day(domain: &Domain) -> bool {
    let numbers = domain.numbers.as_ref().filter(|_| are_dates(&domain.names));
    numbers.is_some_and(|it| !it.iter().eq(1..=domain.size() as i64))
}

/// The words of a domain's name, such as `pounds_lost`.
fn words_of(domain: &Domain) -> impl Iterator<Item = String> {
    domain.name.split(['_', ' ']).map(str::to_lowercase)
}
