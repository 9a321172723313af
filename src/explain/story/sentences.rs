//! The sentences that every format of an explanation shares.

use num_bigint::BigUint;

use super::phrase::counted;
use super::{FactsFate, FallenWorlds, Narrative, Ruling, Selection, StoryLine};
use crate::prose::list;
use crate::source::Source;

/// The bytes after which a list of worlds is cut short.
const LONGEST_LIST: usize = 400;

impl Narrative {
    pub fn opening(&self) -> String {
        format!("The facts allow {}.", self.start.describe("world"))
    }

    pub fn ending(&self) -> String {
        let solutions = self.solutions.describe("solution");
        match self
            .lines
            .last()
            .filter(|last| last.after.count > self.solutions.count)
        {
            Some(last) => {
                format!(
                    "Of the {} left, `actually` allows {solutions}.",
                    counted(&last.after.count, "world")
                )
            }
            None => format!("The story ends with {solutions}."),
        }
    }
}

impl FactsFate {
    pub fn opening(&self) -> String {
        match &self.start {
            Some(start) => format!(
                "At the start “{}” holds in {}.",
                self.fact,
                start.describe("world")
            ),
            None => format!(
                "“{}” depends on the story, so it is judged at the end.",
                self.fact
            ),
        }
    }

    pub fn ending(&self, source: &Source) -> String {
        let mut numbers: Vec<usize> = self
            .lines
            .iter()
            .filter_map(|line| line.number(source))
            .collect();
        numbers.sort_unstable();
        numbers.dedup();
        let (fact, lines) = (&self.fact, list(&numbers, "and"));
        match numbers.len() {
            _ if self.solutions.count > BigUint::ZERO => {
                format!(
                    "Nothing rules out “{fact}”. It holds in {}.",
                    self.solutions.describe("solution")
                )
            }
            0 => format!("So “{fact}” holds in no solution."),
            1 => format!("So line {lines} rules out “{fact}”."),
            _ => format!("So lines {lines} rule out “{fact}”."),
        }
    }
}

impl StoryLine {
    /// Its line in the file, unless it was added to the file, as by `--assume`.
    pub fn number(&self, source: &Source) -> Option<usize> {
        (self.span.start() <= source.file().span.end()).then(|| source.line(self.span))
    }

    /// "Line 13". What is added to a file comes at the end of its story.
    pub fn place(&self, source: &Source) -> String {
        self.number(source)
            .map_or_else(|| "At the end".to_owned(), |line| format!("Line {line}"))
    }

    /// All that there is to say, one statement to a line.
    pub fn text(&self) -> String {
        let mut text = vec![self.heading.clone()];
        for ruling in &self.rulings {
            text.push(ruling.lead_in());
            text.extend(ruling.groups.iter().map(FallenWorlds::sentence));
        }
        text.extend((!self.outcome.is_empty()).then(|| self.outcome.clone()));
        text.join("\n")
    }
}

impl Selection {
    /// "3 worlds: July 16, August 15, August 17", with `noun` for "world".
    pub fn describe(&self, noun: &str) -> String {
        let count = counted(&self.count, noun);
        if self.labels.is_empty() {
            count
        } else {
            format!("{count}: {}", abridged(&self.labels))
        }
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
        format!("{}: {}.", abridged(&self.worlds), self.reason)
    }
}

fn abridged(labels: &[String]) -> String {
    let mut length = 0;
    let fits = |label: &&String| {
        length += label.len();
        length <= LONGEST_LIST
    };
    let (shown, rest) = labels.split_at(labels.iter().take_while(fits).count().max(1));
    if rest.is_empty() {
        shown.join(", ")
    } else {
        format!("{} and {} more", shown.join(", "), rest.len())
    }
}
