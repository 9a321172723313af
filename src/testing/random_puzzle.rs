//! A random puzzle in parts, so that a test can put them in another order.

use std::fmt;

use fastrand::Rng;

/// It prints as the text of the puzzle.
#[derive(Clone, Default)]
pub struct RandomPuzzle {
    /// The name and members of each domain of names.
    pub(super) domains: Vec<(&'static str, Vec<&'static str>)>,
    pub(super) declarations: Vec<String>,
    /// They are printed with clue numbers, from 1.
    pub(super) facts: Vec<String>,
    /// The story, if there is one, and the questions.
    pub(super) lines: Vec<String>,
}

impl RandomPuzzle {
    /// The same puzzle with its facts, and the members of its domains, in another order.
    pub fn shuffled(mut self, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        rng.shuffle(&mut self.facts);
        for (_, members) in &mut self.domains {
            rng.shuffle(members);
        }
        self
    }
}

impl fmt::Display for RandomPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, members) in &self.domains {
            writeln!(f, "domain {name}: {}", members.join(", "))?;
        }
        for declaration in &self.declarations {
            writeln!(f, "{declaration}")?;
        }
        for (number, fact) in (1..).zip(&self.facts) {
            writeln!(f, "{number}. {fact}")?;
        }
        for line in &self.lines {
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
