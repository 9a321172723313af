//! The steps of a proof.

use crate::explain::deduce::ProofStep;
use crate::markup::{Block, Inline, Markup, Tag};

/// The columns by which the steps of a supposition are indented.
const INDENT: usize = 4;
/// Suppositions that are deeper are told apart by their numbers alone.
const MOST_INDENTED: usize = 4;

pub fn steps(steps: &[ProofStep]) -> Markup {
    let digits = steps.last().map_or(0, |last| last.number.len());
    let numbered = |each: &ProofStep| step(each, &format!("{:>digits$}. ", each.number));
    steps.iter().map(numbered).collect()
}

/// One step, with its lines hanging from its label, and under it the steps of its supposition.
pub fn step(outer: &ProofStep, label: &str) -> Markup {
    let lead = Inline::new(Tag::Clue, label)
        .with(Tag::Heading, format!("{}.", outer.title))
        .text(" ");
    let mut markup = Markup::from(Block::Prose {
        lead,
        text: outer.text.clone(),
        hang: label.len(),
    });
    let depth = outer.number.matches('.').count();
    let indent = if depth < MOST_INDENTED { INDENT } else { 0 };
    for inner in outer.supposition.iter().flat_map(|each| &each.steps) {
        markup.push(step(inner, &format!("{}. ", inner.number)).indented(indent));
    }
    markup
}
