//! The results, as Markdown.

use std::fmt;
use std::time::Duration;

use crate::process::Cost;

const MIB: f64 = (1 << 20) as f64;
const HEADER: &str = "\
| work | puzzlec | memory | peer | its time | its memory | puzzlec is | target |
|---|--:|--:|---|--:|--:|--:|---|";

/// What a row should reach.
#[derive(Clone, Copy)]
pub enum Target {
    None,
    /// So many times as fast as the peer.
    Faster(f64),
    /// At most so many times as slow as the peer.
    Within(f64),
    Under(Duration),
    UnderMib(f64),
}

impl Target {
    pub fn under_ms(milliseconds: u64) -> Self {
        Self::Under(Duration::from_millis(milliseconds))
    }

    /// The target in words, and whether it was met if that can be told.
    fn verdict(self, ours: Cost, speedup: Option<f64>) -> String {
        let reaches = |least: f64| speedup.map(|speedup| speedup >= least);
        let (target, is_met) = match self {
            Self::None => return String::new(),
            Self::Faster(1.0) => ("no slower".to_owned(), reaches(1.0)),
            Self::Faster(times) => (format!("{times}× faster"), reaches(times)),
            Self::Within(times) => (format!("within {times}×"), reaches(1.0 / times)),
            Self::Under(time) => (format!("under {time:?}"), Some(ours.time < time)),
            Self::UnderMib(most) => (format!("under {most} MiB"), mib(ours).map(|mib| mib < most)),
        };

        match is_met {
            Some(true) => format!("{target}: met"),
            Some(false) => format!("{target}: **missed**"),
            None => target,
        }
    }
}

/// What a row is compared with.
#[derive(Clone, Copy)]
pub enum Peer {
    None,
    /// Its name, and its cost unless it is not installed.
    Named(&'static str, Option<Cost>),
}

impl Peer {
    /// One that is not packaged, with its time in seconds if that is known.
    pub fn stated(name: &'static str, seconds: Option<f64>) -> Self {
        match seconds {
            Some(seconds) => Self::Named(name, Some(Cost::stated(seconds))),
            None => Self::None,
        }
    }

    /// Its name, its time and its memory.
    fn cells(self) -> [String; 3] {
        match self {
            Self::None => Default::default(),
            Self::Named(name, None) => [name, "not installed", ""].map(str::to_owned),
            Self::Named(name, Some(cost)) => [name.to_owned(), time_cell(cost), memory_cell(cost)],
        }
    }
}

/// The main table, and those that go into detail.
#[derive(Default)]
pub struct Tables {
    pub main: Table,
    pub kinds: Table,
    pub growth: Table,
    pub grids: Table,
}

#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn add(&mut self, work: &str, ours: Cost, peer: Peer, target: Target) {
        let speedup = match peer {
            Peer::Named(_, Some(theirs)) => Some(ours.speedup_over(theirs)),
            _ => None,
        };

        let mut row = vec![work.to_owned(), time_cell(ours), memory_cell(ours)];
        row.extend(peer.cells());
        row.push(speedup_cell(speedup));
        row.push(target.verdict(ours, speedup));
        self.rows.push(row);
    }
}

fn time_cell(cost: Cost) -> String {
    match cost.time.as_secs_f64() {
        seconds @ 1.0.. => format!("{} s", rounded(seconds)),
        seconds => format!("{} ms", rounded(seconds * 1e3)),
    }
}

fn memory_cell(cost: Cost) -> String {
    mib(cost).map_or(String::new(), |mib| format!("{mib:.0} MiB"))
}

fn speedup_cell(speedup: Option<f64>) -> String {
    match speedup {
        Some(speedup @ 1.0..) => format!("{}× faster", rounded(speedup)),
        Some(speedup) => format!("{}× slower", rounded(1.0 / speedup)),
        None => String::new(),
    }
}

fn mib(cost: Cost) -> Option<f64> {
    cost.memory.map(|bytes| bytes as f64 / MIB)
}

/// With two decimals below 1, and one below 10.
fn rounded(number: f64) -> String {
    let decimals = usize::from(number < 10.0) + usize::from(number < 1.0);
    format!("{number:.decimals$}")
}

impl fmt::Display for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tables = [
            ("Results", &self.main),
            ("Each kind of puzzle", &self.kinds),
            ("Growth", &self.growth),
            ("Each grid", &self.grids),
        ];
        for (title, table) in tables {
            if table.rows.is_empty() {
                continue;
            }
            writeln!(f, "## {title}\n\n{HEADER}")?;
            for row in &table.rows {
                writeln!(f, "| {} |", row.join(" | "))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
