//! Money, times and measures, and the whole numbers that can stand for them.

/// `$1,250.50`, `2.5 kg` or `3rd`, in parts.
struct Measure<'a> {
    prefix: &'a str,
    whole: String,
    fraction: &'a str,
    unit: &'a str,
}

/// A number for each amount, in one unit. None unless they are all times, or all measures of one kind.
pub fn numbers(amounts: &[&str]) -> Option<Vec<i64>> {
    times(amounts).or_else(|| measures(amounts))
}

/// Whether text is a time, or a number with a fraction or a sign such as `$`.
pub fn has_unit_or_fraction(text: &str) -> bool {
    let is_more = |measure: Measure| {
        !measure.fraction.is_empty()
            || [measure.prefix, measure.unit]
                .iter()
                .any(|sign| sign.starts_with(SIGNS))
    };
    clock(text).is_some() || measure(text).is_some_and(is_more)
}

const SIGNS: [char; 7] = ['$', '£', '€', '¥', '₹', '¢', '%'];

/// Minutes since midnight.
fn times(amounts: &[&str]) -> Option<Vec<i64>> {
    const NOON: i64 = 12 * 60;
    let mut latest = 0;
    let minutes = |amount: &&str| {
        let (minutes, half) = clock(amount)?;
        // In `11:30, 12:30, 1:30` the last is in the afternoon.
        let wraps = minutes < NOON / 2 && (NOON - 60..2 * NOON).contains(&latest);
        latest = half.map_or(minutes + if wraps { NOON } else { 0 }, |half| {
            minutes % NOON + half * NOON
        });
        Some(latest)
    };
    amounts.iter().map(minutes).collect()
}

/// The minutes on the clock, and the half of the day if `am` or `pm` gives it.
fn clock(text: &str) -> Option<(i64, Option<i64>)> {
    let text = text.to_lowercase().replace(['.', ' '], "");
    let half = ["am", "pm"].iter().position(|half| text.ends_with(half));
    let text = &text[..text.len() - half.map_or(0, |_| 2)];
    let (hours, minutes) = text.split_once(':').or(half.map(|_| (text, "00")))?;
    let (hours, minutes) = (
        hours.parse::<u8>().ok()?,
        minutes.parse::<u8>().ok().filter(|_| minutes.len() == 2)?,
    );
    Some((
        i64::from(hours) * 60 + i64::from(minutes),
        half.map(|half| half as i64),
    ))
}

fn measures(amounts: &[&str]) -> Option<Vec<i64>> {
    let measures: Vec<Measure> = amounts
        .iter()
        .map(|amount| measure(amount))
        .collect::<Option<_>>()?;
    let kind = |measure: &Measure<'_>| {
        let unit = if ["st", "nd", "rd", "th"].contains(&measure.unit) {
            "th"
        } else {
            measure.unit
        };
        (
            measure.prefix.replace('-', ""),
            unit.trim_end_matches('s').to_owned(),
        )
    };
    let places = measures
        .iter()
        .map(|measure| measure.fraction.len())
        .max()?;
    let number = |measure: &Measure| {
        let magnitude: i64 = format!("{}{:0<places$}", measure.whole, measure.fraction)
            .parse()
            .ok()?;
        (kind(measure) == kind(&measures[0])).then_some(if measure.prefix.contains('-') {
            -magnitude
        } else {
            magnitude
        })
    };
    measures.iter().map(number).collect()
}

fn measure(text: &str) -> Option<Measure<'_>> {
    let is_digit = |character: char| character.is_ascii_digit();
    let (prefix, rest) = text.split_at(text.find(is_digit)?);
    let (number, unit) = rest.split_at(rest.rfind(is_digit)? + 1);
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let whole = whole.replace(',', "");
    let is_number = whole.chars().chain(fraction.chars()).all(is_digit);
    let is_sign = prefix
        .chars()
        .all(|character| SIGNS.contains(&character) || character == '-' || character == ' ');
    (is_number && is_sign).then_some(Measure {
        prefix,
        whole,
        fraction,
        unit: unit.trim(),
    })
}
