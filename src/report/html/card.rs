//! What one frame of a lesson says.

use crate::explain::deduce::ProofStep;
use crate::explain::story::{StoryLine, Thought};
use crate::prose::counted;
use crate::source::Source;

/// The bytes after which a list of worlds is cut short.
const LONGEST_LIST: usize = 50;

pub struct Card {
    pub label: String,
    pub heading: String,
    pub paragraphs: Vec<CardParagraph>,
    /// It is inside a supposition.
    pub supposing: bool,
}

pub struct CardParagraph {
    pub text: String,
    pub points: Vec<String>,
    /// How many agents' thoughts it is inside.
    pub depth: usize,
}

impl Card {
    pub fn new(label: &str, heading: &str) -> Self {
        Self {
            label: label.to_owned(),
            heading: heading.to_owned(),
            paragraphs: Vec::new(),
            supposing: false,
        }
    }

    /// Without its text.
    pub fn of_step(step: &ProofStep, supposing: bool) -> Self {
        Self {
            supposing,
            ..Self::new(&format!("Step {}", step.number), step.title)
        }
    }

    /// It leaves long lists of worlds to the picture beside it.
    pub fn of_line(source: &Source, line: &StoryLine) -> Self {
        let mut card = Self::new(&line.place(source), &line.heading);
        for ruling in &line.rulings {
            card.paragraphs.push(CardParagraph {
                text: ruling.lead_in(),
                points: ruling
                    .groups
                    .iter()
                    .map(|it| it.sentence_within(LONGEST_LIST))
                    .collect(),
                depth: 0,
            });
        }
        if line.after.count < line.before.count && !line.after.labels.is_empty() {
            let left = counted(&line.after.count, "world");
            return card.with(&format!("That leaves {left}."));
        }
        card.with(line.outcome.as_deref().unwrap_or_default())
    }

    /// There is at least one thought, and all have the same heading.
    pub fn of_thoughts(thoughts: &[Thought]) -> Self {
        let label = format!("{}, from the inside", thoughts[0].place);
        let mut card = Self::new(&label, &thoughts[0].heading);
        for (depth, text) in thoughts.iter().flat_map(|thought| &thought.sentences) {
            card.add(text, *depth);
        }
        card
    }

    /// Adds a paragraph, unless it is empty.
    pub fn with(mut self, text: &str) -> Self {
        if !text.is_empty() {
            self.add(text, 0);
        }
        self
    }

    fn add(&mut self, text: &str, depth: usize) {
        self.paragraphs.push(CardParagraph {
            text: text.to_owned(),
            points: Vec::new(),
            depth,
        });
    }
}
