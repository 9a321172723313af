//! Exact amounts with their units, and how they print: `2.5`, `$4.50`, `9th`, `7:30 pm`.

use std::fmt;

use num_integer::Integer;
use num_rational::Ratio;

pub type Fraction = Ratio<i64>;

pub const MINUTES_IN_HOUR: i64 = 60;
pub const HOURS_IN_HALF_DAY: i64 = 12;

/// A number of some unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Measure {
    pub value: Fraction,
    pub unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    Plain,
    /// A plain number that is written as `9th`.
    Ordinal,
    /// With its currency sign.
    Money(char),
    /// A time of day, in minutes since midnight.
    Clock(ClockStyle),
    /// A length of time, in minutes.
    Duration,
}

/// How times of day are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ClockStyle {
    /// What comes before `am` or `pm`, unless the clock has 24 hours.
    pub half_day: Option<HalfDayGap>,
    /// `7pm`, not `7:00pm`.
    pub drops_zero_minutes: bool,
    /// `09:00`, not `9:00`.
    pub pads_hours: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HalfDayGap {
    Nothing,
    Space,
}

/// How the core holds amounts in whole numbers: `per` of them make one of the unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Denomination {
    pub unit: Unit,
    pub per: i64,
}

impl Unit {
    /// The unit that two amounts share when they are compared, if they can be.
    pub fn mixed_with(self, other: Self) -> Option<Self> {
        match (self.in_arithmetic(), other.in_arithmetic()) {
            (Self::Plain, money @ Self::Money(_)) | (money @ Self::Money(_), Self::Plain) => {
                Some(money)
            }
            (this, that) => this.is_like(that).then_some(this),
        }
    }

    /// Whether they are the same, but for the style of a clock.
    pub fn is_like(self, other: Self) -> bool {
        self == other || (self.is_clock() && other.is_clock())
    }

    pub fn is_clock(self) -> bool {
        matches!(self, Self::Clock(_))
    }

    pub fn is_time(self) -> bool {
        self.is_clock() || self == Self::Duration
    }

    /// The unit of the difference between two such amounts.
    pub fn of_difference(self) -> Self {
        match self {
            Self::Clock(_) => Self::Duration,
            unit => unit.in_arithmetic(),
        }
    }

    fn in_arithmetic(self) -> Self {
        match self {
            Self::Ordinal => Self::Plain,
            unit => unit,
        }
    }
}

impl Measure {
    pub fn new(value: impl Into<Fraction>, unit: Unit) -> Self {
        let value = value.into();
        Self { value, unit }
    }

    /// The number, if it is whole and has no unit.
    pub fn as_plain_whole(self) -> Option<i64> {
        (self.unit == Unit::Plain && self.value.is_integer()).then(|| self.value.to_integer())
    }

    /// One form for all the ways to write it, as `19:00` is for `7pm`.
    pub fn without_style(self) -> Self {
        match self.unit {
            Unit::Clock(_) => Self::new(self.value, Unit::Clock(ClockStyle::default())),
            _ => self,
        }
    }
}

impl From<i64> for Measure {
    fn from(number: i64) -> Self {
        Self::new(number, Unit::Plain)
    }
}

impl Denomination {
    /// Plain whole numbers, which are held as they are.
    pub const WHOLE: Self = Self {
        unit: Unit::Plain,
        per: 1,
    };

    /// The amount that a whole number of the core stands for.
    pub fn measure(self, raw: i64) -> Measure {
        Measure::new(Fraction::new(raw, self.per), self.unit)
    }

    /// The amount that the difference of two whole numbers of the core stands for.
    pub fn difference(self, raw: i64) -> Measure {
        Measure::new(Fraction::new(raw, self.per), self.unit.of_difference())
    }

    /// The whole number that holds an amount, if one does.
    pub fn raw(self, measure: Measure) -> Option<i64> {
        self.unit.mixed_with(measure.unit)?;
        let (factor, remainder) = self.per.div_rem(measure.value.denom());
        let raw = measure.value.numer().checked_mul(factor)?;
        (remainder == 0).then_some(raw)
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if *self.value.numer() < 0 { "-" } else { "" };
        let size = Ratio::new_raw(
            self.value.numer().unsigned_abs().into(),
            self.value.denom().unsigned_abs().into(),
        );
        let number = decimal(size, 0);

        match self.unit {
            Unit::Plain => write!(f, "{sign}{number}"),
            Unit::Ordinal => write!(f, "{sign}{number}{}", ordinal_ending(size.to_integer())),
            Unit::Money(currency) => write!(f, "{sign}{currency}{}", decimal(size, 2)),
            Unit::Duration if number == "1" => write!(f, "{sign}1 minute"),
            Unit::Duration => write!(f, "{sign}{number} minutes"),
            Unit::Clock(style) => {
                let minutes = self.value.numer().div_floor(self.value.denom());
                f.write_str(&style.time_of_day(minutes))?;
                if !self.value.is_integer() {
                    let part = self.value.numer().mod_floor(self.value.denom());
                    let part = Fraction::new(part, *self.value.denom());
                    write!(f, " + {}", Self::new(part, Unit::Duration))?;
                }
                Ok(())
            }
        }
    }
}

/// A whole number as it is, and any other with at least so many `places` if its digits end, or else
/// as `5/6`.
fn decimal(number: Ratio<u128>, places: usize) -> String {
    let (whole, mut remainder) = number.numer().div_rem(number.denom());
    if remainder == 0 {
        return whole.to_string();
    }

    // If the digits end at all, they end within as many places as the denominator has bits.
    let mut digits = String::new();
    for _ in 0..u64::BITS {
        let digit;
        (digit, remainder) = (remainder * 10).div_rem(number.denom());
        digits += &digit.to_string();
        if remainder == 0 {
            return format!("{whole}.{digits:0<places$}");
        }
    }
    number.to_string()
}

fn ordinal_ending(number: u128) -> &'static str {
    match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    }
}

impl ClockStyle {
    /// Times do not wrap at midnight, so one outside the day is shown as `25:30` or `-0:30`.
    fn time_of_day(self, minutes: i64) -> String {
        let sign = if minutes < 0 { "-" } else { "" };
        let (hour, minute) = minutes.unsigned_abs().div_rem(&(MINUTES_IN_HOUR as u64));
        let width = if self.pads_hours { 2 } else { 1 };
        let (half_days, hour_of_half) = hour.div_rem(&(HOURS_IN_HALF_DAY as u64));

        let Some(gap) = self.half_day.filter(|_| minutes >= 0 && half_days < 2) else {
            return format!("{sign}{hour:0width$}:{minute:02}");
        };
        let gap = if gap == HalfDayGap::Space { " " } else { "" };
        let half = if half_days == 0 { "am" } else { "pm" };
        let hour = if hour_of_half == 0 { 12 } else { hour_of_half };

        if minute == 0 && self.drops_zero_minutes {
            format!("{hour:0width$}{gap}{half}")
        } else {
            format!("{hour:0width$}:{minute:02}{gap}{half}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(numerator: i64, denominator: i64, unit: Unit) -> String {
        Measure::new(Fraction::new(numerator, denominator), unit).to_string()
    }

    #[test]
    fn a_fraction_is_a_decimal_only_if_that_ends() {
        assert_eq!(shown(-5, 2, Unit::Plain), "-2.5");
        assert_eq!(shown(1, 1024, Unit::Plain), "0.0009765625");
        assert_eq!(shown(5, 6, Unit::Plain), "5/6");
        assert_eq!(shown(i64::MIN, 1, Unit::Plain), i64::MIN.to_string());
    }

    #[test]
    fn money_has_two_decimals_unless_it_is_whole_or_needs_more() {
        let prices = [(3, 1), (-9, 2), (21, 40), (1, 3)];
        let prices = prices.map(|(top, bottom)| shown(top, bottom, Unit::Money('$')));
        assert_eq!(prices, ["$3", "-$4.50", "$0.525", "$1/3"]);
    }

    #[test]
    fn a_time_of_day_keeps_its_style_and_does_not_wrap() {
        let style = ClockStyle {
            half_day: Some(HalfDayGap::Space),
            drops_zero_minutes: true,
            pads_hours: false,
        };
        let times = [0, 720, 1265, 1530, -30].map(|minutes| shown(minutes, 1, Unit::Clock(style)));
        assert_eq!(times, ["12 am", "12 pm", "9:05 pm", "25:30", "-0:30"]);
    }
}
