//! The grammar of a statement about knowledge: its mood, its person, and whether it is denied.

use crate::model::{AgentId, Claim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    /// "Bernard knows"
    Indicative,
    /// "Bernard would know"
    Conditional,
    /// "Bernard knew"
    Past,
}

/// How a statement is to be put.
#[derive(Clone, Copy)]
pub struct Phrasing {
    pub holds: bool,
    pub mood: Mood,
    /// How far inside other statements it is.
    pub depth: usize,
    /// The agent who is "I".
    pub speaker: Option<AgentId>,
}

impl Phrasing {
    pub const PLAIN: Self = Self {
        holds: true,
        mood: Mood::Indicative,
        depth: 0,
        speaker: None,
    };

    /// That of what follows "that" or "whether", so many levels deeper.
    pub fn subordinate(mut self, levels: usize) -> Self {
        self.holds = true;
        if self.mood == Mood::Conditional {
            self.mood = Mood::Indicative;
        }
        self.deeper(levels)
    }

    pub fn negated(mut self) -> Self {
        self.holds = !self.holds;
        self
    }

    /// What a hint would teach is always put with "would".
    pub fn fitting(mut self, claim: &Claim) -> Self {
        if matches!(claim, Claim::IfTold(_)) {
            self.mood = Mood::Conditional;
        }
        self
    }

    pub fn deeper(mut self, levels: usize) -> Self {
        self.depth += levels;
        self
    }

    pub fn it_is(self) -> &'static str {
        match (self.mood, self.holds) {
            (Mood::Indicative, true) => "it is",
            (Mood::Indicative, false) => "it is not",
            (Mood::Conditional, true) => "it would be",
            (Mood::Conditional, false) => "it would not be",
            (Mood::Past, true) => "it was",
            (Mood::Past, false) => "it was not",
        }
    }

    /// The verb, for a subject such as "Bernard" or for one such as "they" and "I".
    pub fn knows(self, is_third_singular: bool) -> &'static str {
        match (self.mood, self.holds) {
            (Mood::Past, true) => "knew",
            (Mood::Past, false) => "did not know",
            (Mood::Conditional, true) => "would know",
            (Mood::Conditional, false) => "would not know",
            (Mood::Indicative, true) if !is_third_singular => "know",
            (Mood::Indicative, true) => "knows",
            (Mood::Indicative, false) if !is_third_singular => "do not know",
            (Mood::Indicative, false) => "does not know",
        }
    }
}
