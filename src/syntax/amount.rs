//! Reading an amount from its text.

use super::Keyword;
use super::grammar::{self, Rule};
use crate::amount::{
    ClockStyle, Fraction, HOURS_IN_HALF_DAY, HalfDayGap, MINUTES_IN_HOUR, Measure, Unit,
};

/// Why text that has the shape of an amount is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AmountFlaw {
    TooManyDigits,
    /// `25:70`, `13 pm`
    NoSuchTime,
}

/// The amount that a name would be without its quotes, as `"9:30"` would.
pub fn as_amount(text: &str) -> Option<Measure> {
    let may_be_one = !text.starts_with(char::is_alphabetic);
    let is_one = may_be_one
        && (grammar::matches(Rule::signed_amount, text)
            || grammar::matches(Rule::amount_in_words, text));
    is_one.then(|| read(text).ok())?
}

/// How many minutes one of this unit is, if it is a length of time.
pub fn minutes_in(unit: &str) -> Option<i64> {
    match Keyword::parse(unit)? {
        Keyword::Minute | Keyword::Minutes => Some(1),
        Keyword::Hour | Keyword::Hours => Some(MINUTES_IN_HOUR),
        _ => None,
    }
}

/// Reads text that the grammar has matched as an amount.
pub fn read(text: &str) -> Result<Measure, AmountFlaw> {
    let is_digit = |character: char| character.is_ascii_digit();
    let (signs, rest) = text.split_at(text.find(is_digit).unwrap_or(0));
    let (figures, ending) = rest.split_at(rest.rfind(is_digit).map_or(0, |last| last + 1));
    let word = ending.trim_start_matches(|character: char| !character.is_ascii_alphabetic());

    let is_dash = |character: &char| matches!(character, '-' | '−' | '–');
    let is_negative = signs.chars().any(|sign| is_dash(&sign));
    let currency = signs.chars().find(|sign| !is_dash(sign));

    let half_day = Keyword::parse(word).filter(|word| matches!(word, Keyword::Am | Keyword::Pm));
    let mut measure = if figures.contains(':') || half_day.is_some() {
        time_of_day(figures, half_day, word != ending).ok_or(AmountFlaw::NoSuchTime)?
    } else {
        let (unit, factor) = match (currency, minutes_in(word)) {
            (Some(currency), _) => (Unit::Money(currency), 1),
            (_, Some(minutes)) => (Unit::Duration, minutes),
            _ if word.is_empty() => (Unit::Plain, 1),
            _ => (Unit::Ordinal, 1),
        };
        let value = decimal(figures, factor).ok_or(AmountFlaw::TooManyDigits)?;
        Measure::new(value, unit)
    };

    if is_negative {
        measure.value = -measure.value;
    }
    Ok(measure)
}

/// `1,250.50`, times a factor.
fn decimal(figures: &str, factor: i64) -> Option<Fraction> {
    let (whole, fraction) = figures.split_once('.').unwrap_or((figures, ""));
    let fraction = fraction.trim_end_matches('0');

    let numerator: i64 = (whole.replace(',', "") + fraction).parse().ok()?;
    let denominator = 10i64.checked_pow(fraction.len().try_into().ok()?)?;
    Some(Fraction::new(numerator.checked_mul(factor)?, denominator))
}

fn time_of_day(figures: &str, half_day: Option<Keyword>, is_spaced: bool) -> Option<Measure> {
    let (hours, minutes) = figures.split_once(':').unwrap_or((figures, "0"));
    let hour = i64::from(hours.parse::<u8>().ok()?);
    let minute = i64::from(minutes.parse::<u8>().ok()?);

    let hour_of_day = match half_day {
        Some(_) if !(1..=HOURS_IN_HALF_DAY).contains(&hour) => return None,
        Some(Keyword::Am) => hour % HOURS_IN_HALF_DAY,
        Some(_) => hour % HOURS_IN_HALF_DAY + HOURS_IN_HALF_DAY,
        None => hour,
    };
    let since_midnight = hour_of_day * MINUTES_IN_HOUR + minute;
    if minute >= MINUTES_IN_HOUR || since_midnight > 2 * HOURS_IN_HALF_DAY * MINUTES_IN_HOUR {
        return None;
    }

    let gap = if is_spaced {
        HalfDayGap::Space
    } else {
        HalfDayGap::Nothing
    };
    let style = ClockStyle {
        half_day: half_day.map(|_| gap),
        drops_zero_minutes: !figures.contains(':'),
        pads_hours: hours.len() > 1 && hours.starts_with('0'),
    };
    Some(Measure::new(since_midnight, Unit::Clock(style)))
}
