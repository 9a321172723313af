//! Money, times and measures, and the whole numbers that can stand for them.

const SIGNS: [char; 7] = ['$', '£', '€', '¥', '₹', '¢', '%'];

/// In minutes.
const HOUR: i64 = 60;
const HALF_DAY: i64 = 12 * HOUR;

/// A number for each amount, in one unit. None unless all are times, or all measures of one kind.
pub fn as_numbers(amounts: &[&str]) -> Option<Vec<i64>> {
    as_minutes(amounts).or_else(|| as_smallest_unit(amounts))
}

/// Whether text is a time, or a number with a fraction or a sign such as `$`.
pub fn has_sign_or_fraction(text: &str) -> bool {
    let is_marked = |quantity: WrittenQuantity| {
        !quantity.fraction.is_empty()
            || quantity.prefix.starts_with(SIGNS)
            || quantity.unit.starts_with(SIGNS)
    };
    ClockReading::parse(text).is_some() || WrittenQuantity::parse(text).is_some_and(is_marked)
}

/// Minutes since midnight.
fn as_minutes(times: &[&str]) -> Option<Vec<i64>> {
    let mut all = Vec::new();
    for time in times {
        let ClockReading { minutes, half_day } = ClockReading::parse(time)?;

        // In `11:30, 12:30, 1:30` the last is in the afternoon.
        let is_late = |previous: &i64| (HALF_DAY - HOUR..2 * HALF_DAY).contains(previous);
        let is_past_noon = minutes < 6 * HOUR && all.last().is_some_and(is_late);
        all.push(match half_day {
            Some(start) => start + minutes % HALF_DAY,
            None if is_past_noon => HALF_DAY + minutes,
            None => minutes,
        });
    }
    Some(all)
}

/// `$2.75` and `$4` as 275 and 400.
fn as_smallest_unit(amounts: &[&str]) -> Option<Vec<i64>> {
    let parsed = amounts.iter().map(|amount| WrittenQuantity::parse(amount));
    let quantities: Vec<WrittenQuantity> = parsed.collect::<Option<_>>()?;

    let kind = quantities.first()?.kind();
    if quantities.iter().any(|quantity| quantity.kind() != kind) {
        return None;
    }

    let places = quantities.iter().map(|it| it.fraction.len()).max()?;
    quantities.iter().map(|it| it.scaled(places)).collect()
}

/// `9:30`, `10:30 am` or `2 p.m.`
struct ClockReading {
    minutes: i64,
    /// The minute at which its half of the day starts, if `am` or `pm` gives that.
    half_day: Option<i64>,
}

impl ClockReading {
    fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace(['.', ' '], "");
        let (clock, half_day) = match (text.strip_suffix("am"), text.strip_suffix("pm")) {
            (Some(clock), _) => (clock, Some(0)),
            (_, Some(clock)) => (clock, Some(HALF_DAY)),
            _ => (text.as_str(), None),
        };

        let (hours, minutes) = match clock.split_once(':') {
            Some((hours, minutes)) if minutes.len() == 2 => (hours, minutes),
            None if half_day.is_some() => (clock, "00"),
            _ => return None,
        };
        let number = |digits: &str| digits.parse::<u8>().ok().map(i64::from);
        let minutes = number(hours)? * HOUR + number(minutes)?;
        Some(Self { minutes, half_day })
    }
}

/// `$1,250.50`, `2.5 kg` or `3rd`, in parts.
struct WrittenQuantity<'a> {
    prefix: &'a str,
    whole: String,
    fraction: &'a str,
    unit: &'a str,
}

impl<'a> WrittenQuantity<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let is_digit = |character: char| character.is_ascii_digit();
        let (prefix, rest) = text.split_at(text.find(is_digit)?);
        let (number, unit) = rest.split_at(rest.rfind(is_digit)? + 1);
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let whole = whole.replace(',', "");

        let is_number = whole.chars().chain(fraction.chars()).all(is_digit);
        let is_sign = |character| SIGNS.contains(&character) || matches!(character, '-' | ' ');
        (is_number && prefix.chars().all(is_sign)).then(|| Self {
            prefix,
            whole,
            fraction,
            unit: unit.trim(),
        })
    }

    /// Its sign and its unit, spelt alike for all quantities that can be compared.
    fn kind(&self) -> (String, &'a str) {
        let unit = match self.unit {
            "st" | "nd" | "rd" => "th",
            unit => unit.trim_end_matches('s'),
        };
        (self.prefix.replace('-', ""), unit)
    }

    /// Its number, with the point moved so many places to the right.
    fn scaled(&self, places: usize) -> Option<i64> {
        let sign = if self.prefix.contains('-') { "-" } else { "" };
        let digits = format!("{sign}{}{:0<places$}", self.whole, self.fraction);
        digits.parse().ok()
    }
}
