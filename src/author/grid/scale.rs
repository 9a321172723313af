//! The domains of numbers that a theme's people are compared by.

use super::words::ThemeDomain;
use crate::amount::{ClockStyle, HalfDayGap, Measure, Unit};
use crate::author::rng::Rng;

/// Its members are evenly spaced, as in a printed grid, so that one gap fits several pairs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThemeScale {
    Age,
    Price,
    Fare,
    Time,
    Score,
}

impl ThemeScale {
    pub fn domain(self) -> ThemeDomain {
        let (name, phrases): (_, &[&str]) = match self {
            Self::Age => ("age", &["is _ years old", "the _-year-old"]),
            Self::Price => ("price", &["pays _", "the person who pays _"]),
            Self::Fare => ("fare", &["pays _", "the person with the _ ticket"]),
            Self::Time => ("time", &["leaves at _", "the person on the _ train"]),
            Self::Score => ("score", &["scores _ points", "the person with _ points"]),
        };
        ThemeDomain::of_numbers(name, phrases)
    }

    /// As they are written in its declaration.
    pub fn random_members(self, count: usize, rng: &mut Rng) -> Vec<String> {
        // Money is in cents, and times are in minutes.
        let (firsts, steps): (&[i64], &[i64]) = match self {
            Self::Age => (&[20, 21, 23, 24, 26, 27, 29], &[1, 2, 3, 5]),
            Self::Price => (&[200, 300, 400, 500, 600], &[50, 100, 150, 200, 250]),
            Self::Fare => (&[2000, 2500, 3000, 4500], &[200, 300, 500, 1000]),
            Self::Time => (&[7 * 60, 8 * 60, 9 * 60, 10 * 60], &[10, 15, 20, 30, 60]),
            Self::Score => (&[40, 45, 50, 55], &[1, 2, 3, 4]),
        };
        let (first, step) = (rng.one_of(firsts), rng.one_of(steps));
        let numbers = (0..count as i64).map(|index| first + step * index);
        numbers.map(|number| self.written(number, step)).collect()
    }

    fn written(self, number: i64, step: i64) -> String {
        const CLOCK: Unit = Unit::Clock(ClockStyle {
            half_day: Some(HalfDayGap::Space),
            drops_zero_minutes: false,
            pads_hours: false,
        });
        match self {
            Self::Age | Self::Score => number.to_string(),
            Self::Price | Self::Fare if step % 100 == 0 => format!("${}", number / 100),
            Self::Price | Self::Fare => format!("${}.{:02}", number / 100, number % 100),
            Self::Time => Measure::new(number, CLOCK).to_string(),
        }
    }
}
