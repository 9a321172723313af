//! The days of the week and the months of the year, by their English names.

pub struct Calendar {
    pub unit: &'static str,
    names: &'static [&'static str],
}

#[rustfmt::skip]
pub const ALL: [Calendar; 2] = [
    Calendar {
        unit: "day",
        names: &["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
    },
    Calendar {
        unit: "month",
        names: &[
            "January", "February", "March", "April", "May", "June", "July", "August", "September",
            "October", "November", "December",
        ],
    },
];

/// The fewest letters that a name may be cut to, as in `Tue`.
const SHORTEST: usize = 3;

/// Whether each name has a month and a number in it, as `May 3` and `3rd May` do.
pub fn are_dates(names: &[String]) -> bool {
    let [_, months] = &ALL;
    let is_month = |word: &str| months.positions(&[word.to_owned()]).is_some();
    let is_date = |name: &String| {
        let mut words = name.split(|c: char| !c.is_alphabetic());
        name.contains(|c: char| c.is_ascii_digit()) && words.any(is_month)
    };
    !names.is_empty() && names.iter().all(is_date)
}

impl Calendar {
    pub fn length(&self) -> usize {
        self.names.len()
    }

    /// Where each name comes in the week or the year, if they all do.
    pub fn positions(&self, names: &[String]) -> Option<Vec<usize>> {
        let position = |name: &String| {
            let short = name.trim_end_matches('.').to_lowercase();
            let is_meant = |full: &&str| full.to_lowercase().starts_with(&short);
            let found = self.names.iter().position(is_meant);
            found.filter(|_| short.len() >= SHORTEST)
        };
        names.iter().map(position).collect()
    }

    /// The first day or month that some of them leave out. In a ring the first follows the last.
    pub fn first_skipped(&self, names: &[String], is_ring: bool) -> Option<&'static str> {
        let mut positions = self.positions(names)?;
        positions.extend(positions.first().copied().filter(|_| is_ring));

        let after = |position: usize| (position + 1) % self.names.len();
        let gap = positions.windows(2).find(|it| after(it[0]) != it[1])?;
        Some(self.names[after(gap[0])])
    }
}
