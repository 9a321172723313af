//! The results, as Markdown.

use std::fmt;
use std::time::Duration;

use crate::process::Cost;

const MIB: f64 = (1 << 20) as f64;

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

    /// The target in words, and whether it was met.
    fn judge(self, ours: Cost, ratio: Option<f64>) -> Option<(String, Option<bool>)> {
        Some(match self {
            Self::None => return None,
            Self::Faster(1.0) => ("no slower".to_owned(), ratio.map(|ratio| ratio >= 1.0)),
            Self::Faster(times) => (
                format!("{times}× faster"),
                ratio.map(|ratio| ratio >= times),
            ),
            Self::Within(times) => (
                format!("within {times}×"),
                ratio.map(|ratio| ratio * times >= 1.0),
            ),
            Self::Under(time) => (format!("under {time:?}"), Some(ours.time < time)),
            Self::UnderMib(mib) => (
                format!("under {mib} MiB"),
                ours.memory.map(|bytes| bytes as f64 / MIB < mib),
            ),
        })
    }
}

/// The main table, and those that go into detail.
#[derive(Default)]
pub struct Tables {
    pub main: Table,
    pub growth: Table,
    pub grids: Table,
}

#[derive(Default)]
pub struct Table(Vec<[String; 8]>);

impl Table {
    /// Adds a row. A peer with a name and no cost is not installed.
    pub fn add(
        &mut self,
        work: &str,
        ours: Cost,
        (peer, theirs): (&str, Option<Cost>),
        target: Target,
    ) {
        let ratio = theirs.map(|theirs| theirs.time.div_duration_f64(ours.time));
        let ratio_text = ratio.map(|ratio| match ratio {
            1.0.. => format!("{}× faster", rounded(ratio)),
            _ => format!("{}× slower", rounded(1.0 / ratio)),
        });
        let verdict = target.judge(ours, ratio).map(|(target, met)| match met {
            Some(true) => format!("{target}: met"),
            Some(false) => format!("{target}: **missed**"),
            None => target,
        });
        let [our_time, our_memory] = cells(ours);
        let absent = if peer.is_empty() { "" } else { "not installed" };
        let [time, memory] = theirs.map_or([absent.to_owned(), String::new()], cells);
        let (ratio, verdict) = (ratio_text.unwrap_or_default(), verdict.unwrap_or_default());
        self.0.push([
            work.to_owned(),
            our_time,
            our_memory,
            peer.to_owned(),
            time,
            memory,
            ratio,
            verdict,
        ]);
    }
}

fn cells(cost: Cost) -> [String; 2] {
    let time = match cost.time.as_secs_f64() {
        seconds @ 1.0.. => format!("{} s", rounded(seconds)),
        seconds => format!("{} ms", rounded(seconds * 1e3)),
    };
    [
        time,
        cost.memory
            .map(|bytes| format!("{:.0} MiB", bytes as f64 / MIB))
            .unwrap_or_default(),
    ]
}

fn rounded(number: f64) -> String {
    let decimals = usize::from(number < 10.0) + usize::from(number < 1.0);
    format!("{number:.decimals$}")
}

impl fmt::Display for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tables = [
            ("Results", &self.main),
            ("Growth", &self.growth),
            ("Each grid", &self.grids),
        ];
        for (title, Table(rows)) in tables.into_iter().filter(|(_, table)| !table.0.is_empty()) {
            writeln!(f, "## {title}\n")?;
            writeln!(
                f,
                "| work | puzzlec | memory | peer | its time | its memory | puzzlec is | target |"
            )?;
            writeln!(f, "|---|--:|--:|---|--:|--:|--:|---|")?;
            rows.iter()
                .try_for_each(|row| writeln!(f, "| {} |", row.join(" | ")))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
