//! The sentences that every format of an explanation shares.

use num_bigint::BigUint;

use super::{FactsFate, FallenWorlds, Narrative, RealWorld, Ruling, Selection, StoryLine};
use crate::prose::{self, list};
use crate::source::Source;

/// The bytes after which a list of worlds is cut short.
const LONGEST_LIST: usize = 400;

impl Narrative {
    pub fn opening(&self) -> String {
        format!("The facts allow {}.", self.start.describe("world"))
    }

    pub fn ending(&self) -> String {
        let solutions = self.solutions.describe("solution");
        match self.lines.last() {
            Some(last) if last.after.count > self.solutions.count => {
                let worlds = counted(&last.after.count, "world");
                format!("Of the {worlds} left, what we were told allows {solutions}.")
            }
            _ => format!("The story ends with {solutions}."),
        }
    }
}

impl RealWorld {
    /// What leads in to the thoughts, in a story with so many solutions.
    pub fn opening(&self, solutions: &Selection) -> String {
        let label = &self.label;
        if solutions.count == BigUint::from(1u8) {
            return format!("This is how they reason in the real world, {label}.");
        }
        format!("This is how they reason in one of the solutions, {label}.")
    }
}

impl FactsFate {
    pub fn opening(&self) -> String {
        let fact = &self.fact;
        let Some(start) = &self.start else {
            return format!("“{fact}” depends on the story, so it is judged at the end.");
        };
        let worlds = start.describe("world");
        format!("At the start “{fact}” holds in {worlds}.")
    }

    pub fn ending(&self, source: &Source) -> String {
        let fact = &self.fact;
        if !self.solutions.is_empty() {
            let solutions = self.solutions.describe("solution");
            return format!("Nothing rules out “{fact}”. It holds in {solutions}.");
        }

        let numbers = self.lines.iter().filter_map(|line| line.number(source));
        let mut numbers: Vec<usize> = numbers.collect();
        numbers.sort_unstable();
        numbers.dedup();
        match numbers[..] {
            [] => format!("So “{fact}” holds in no solution."),
            [only] => format!("So line {only} rules out “{fact}”."),
            _ => format!("So lines {} rule out “{fact}”.", list(numbers, "and")),
        }
    }
}

impl StoryLine {
    /// Its line in the file, unless it was added to the file, as an assumption is.
    pub fn number(&self, source: &Source) -> Option<usize> {
        let is_in_file = self.span.start() <= source.file().span.end();
        is_in_file.then(|| source.line(self.span))
    }

    /// "Line 13". What is added to a file comes at the end of its story.
    pub fn place(&self, source: &Source) -> String {
        match (self.number(source), self.round) {
            (Some(number), Some(round)) => format!("Line {number}, round {round}"),
            (Some(number), None) => format!("Line {number}"),
            (None, _) => "At the end".to_owned(),
        }
    }

    /// All that there is to say, one statement to a line.
    pub fn text(&self) -> String {
        let mut lines = vec![self.heading.clone()];
        for ruling in &self.rulings {
            lines.push(ruling.lead_in());
            lines.extend(ruling.groups.iter().map(FallenWorlds::sentence));
        }
        lines.extend(self.outcome.clone());
        lines.join("\n")
    }
}

impl Selection {
    /// "3 worlds: July 16, August 15, August 17", with `noun` for "world".
    pub fn describe(&self, noun: &str) -> String {
        let count = counted(&self.count, noun);
        if self.labels.is_empty() {
            return count;
        }
        format!("{count}: {}", abridged(&self.labels, LONGEST_LIST))
    }
}

impl Ruling {
    /// The summary, with the punctuation that leads on to the groups.
    pub fn lead_in(&self) -> String {
        let shown: usize = self.groups.iter().map(|group| group.worlds.len()).sum();
        let ending = match shown {
            0 => ".",
            _ if self.removed == shown.into() => ":",
            _ => ", such as:",
        };
        format!("{}{ending}", self.summary)
    }
}

impl FallenWorlds {
    pub(crate) fn sentence(&self) -> String {
        self.sentence_within(LONGEST_LIST)
    }

    /// With no more of the worlds than fit in so many bytes.
    pub(crate) fn sentence_within(&self, room: usize) -> String {
        format!("{}: {}.", abridged(&self.worlds, room), self.reason)
    }
}

/// "no world", "1 world" or "2,352 worlds".
pub fn counted(count: &BigUint, noun: &str) -> String {
    if *count == BigUint::ZERO {
        return format!("no {noun}");
    }
    prose::counted(count, noun)
}

/// As many of the labels as fit, and at least one.
fn abridged(labels: &[String], room: usize) -> String {
    let mut length = 0;
    let fits = |label: &&String| {
        length += label.len();
        length <= room
    };
    let mut shown = labels.iter().take_while(fits).count().max(1);
    // One more takes hardly more room than saying that there is.
    shown += usize::from(shown + 1 == labels.len());

    let listed = labels[..shown].join(", ");
    match labels.len() - shown {
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}
