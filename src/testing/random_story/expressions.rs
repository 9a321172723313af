//! The expressions of a random story. Each is in brackets if it needs them.

use std::mem;

use super::{AGENTS, RandomStoryWriter};
use crate::testing::pick;

const GROUPS: [&str; 6] = [
    "everyone",
    "someone",
    "nobody",
    "someone in {Ann, Bob}",
    "{Ann, Bob}",
    "{Bob, Cy}",
];

impl RandomStoryWriter {
    /// Something other than a truth value.
    pub(super) fn value(&mut self) -> String {
        // Large factors make for wide columns, and classes with sparse codes.
        const FACTORS: [&str; 4] = ["1", "100", "-70000", "3000000000000000"];

        match self.rng.u8(0..4) {
            0 | 1 => format!("({})", pick(&mut self.rng, &self.others)),
            2 => self.number(1),
            _ => format!("({} * {})", self.number(0), self.pick(&FACTORS)),
        }
    }

    pub(super) fn number(&mut self, depth: u8) -> String {
        if depth == 0 {
            return format!("({})", pick(&mut self.rng, &self.numbers));
        }
        let a = self.number(depth - 1);
        let b = self.number(0);
        match self.rng.u8(0..10) {
            0 => format!("({a} {} {b})", self.pick(&["+", "-", "*", "/", "mod"])),
            1 => {
                let operator = self.pick(&["/", "mod", "^"]);
                format!("({a} {operator} {})", self.rng.u8(2..4))
            }
            2 => format!("{}({a}, {b})", self.pick(&["min", "max", "gcd"])),
            3 => format!("abs({a} - 2)"),
            4 => format!("(if {} then {a} else {b})", self.plain(0)),
            _ => a,
        }
    }

    /// A truth value with no knowledge in it.
    pub(super) fn plain(&mut self, depth: u8) -> String {
        let forms = if depth == 0 { 4 } else { 8 };
        match self.rng.u8(0..forms) {
            0 | 1 => format!("({})", pick(&mut self.rng, &self.truths)),
            2 => {
                let number = self.number(0);
                let comparison = self.pick(&["<", ">=", "!="]);
                format!("({number} {comparison} {})", self.rng.u8(1..4))
            }
            3 => {
                let test = self.pick(&["even", "odd", "prime", "square"]);
                format!("{test}({})", self.number(0))
            }
            4 => {
                let left = self.number(1);
                let comparison = self.pick(&["<", "<=", "=", "!="]);
                format!("({left} {comparison} {})", self.number(1))
            }
            5 => format!("distinct({}, {}, 1 + 1)", self.number(1), self.number(0)),
            6 => format!("(not {})", self.plain(0)),
            _ => self.joined(|this| this.plain(0)),
        }
    }

    /// Any truth value.
    pub(super) fn truth(&mut self, depth: u8) -> String {
        let Some(inner) = depth.checked_sub(1) else {
            let can_read_kept = !self.is_early && !self.kept.is_empty();
            if can_read_kept && self.rng.bool() {
                return pick(&mut self.rng, &self.kept);
            }
            return self.plain(1);
        };

        match self.rng.u8(0..10) {
            0 => self.joined(|this| this.truth(inner)),
            1 => {
                let fact = self.truth(inner);
                let among = self.pick(&["", ", {Ann, Bob}", ", {Cy}"]);
                format!("common({fact}{among})")
            }
            2 => format!("(initially {})", self.early(|this| this.truth(depth))),
            3 => {
                let agent = self.pick(&AGENTS);
                format!("({agent} knew{})", self.early(|this| this.claim(inner)))
            }
            4 => self.truth(inner),
            _ => self.knowledge(inner),
        }
    }

    fn knowledge(&mut self, depth: u8) -> String {
        let subjects: &[&str] = if self.rng.bool() { &AGENTS } else { &GROUPS };
        let subject = self.pick(subjects);
        let is_denied = subject != "nobody" && self.rng.bool();
        if self.rng.u8(0..4) == 0 {
            let not = if is_denied { "not " } else { "" };
            let claim = self.claim(depth);
            return format!(
                "({subject} would {not}know{claim} if told {})",
                self.hint(depth)
            );
        }
        let verb = if is_denied { "not know" } else { "knows" };
        format!("({subject} {verb}{})", self.claim(depth))
    }

    fn hint(&mut self, depth: u8) -> String {
        match self.rng.u8(0..4) {
            0 => self.value(),
            1 => format!("whether {}", self.truth(depth)),
            _ => format!("that {}", self.truth(depth)),
        }
    }

    fn claim(&mut self, depth: u8) -> String {
        match self.rng.u8(0..6) {
            0 => String::new(),
            1 | 2 => format!(" {}", self.value()),
            3 => format!(" whether {}", self.truth(depth)),
            _ => format!(" that {}", self.truth(depth)),
        }
    }

    /// Two truth values, with a connective between them.
    fn joined(&mut self, write: impl Fn(&mut Self) -> String) -> String {
        let left = write(self);
        let connective = self.pick(&["and", "or", "xor", "implies", "iff"]);
        format!("({left} {connective} {})", write(self))
    }

    /// Writes something that is about the start of the story.
    fn early(&mut self, write: impl FnOnce(&mut Self) -> String) -> String {
        let was_early = mem::replace(&mut self.is_early, true);
        let text = write(self);
        self.is_early = was_early;
        text
    }
}
