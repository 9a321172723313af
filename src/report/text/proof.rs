//! The steps of a proof.

use crate::explain::deduce::ProofStep;
use crate::markup::{Block, Inline, Markup, Tag};

/// The columns by which the steps of a supposition are indented.
const INDENT: usize = 4;

pub fn steps(steps: &[ProofStep]) -> Markup {
    let digits = steps.last().map_or(0, |last| last.number.len());
    let numbered = |each: &ProofStep| step(each, &format!("{:>digits$}. ", each.number));
    steps.iter().map(numbered).collect()
}

/// One step, with its lines hanging from its label, and under it the steps of its supposition.
pub fn step(outer: &ProofStep, label: &str) -> Markup {
    let lead = Inline::new(Tag::Clue, label)
        .with(Tag::Heading, format!("{}.", outer.rule.title()))
        .text(" ");
    let mut markup = Markup::from(Block::Prose {
        lead,
        text: outer.text.clone(),
        hang: label.len(),
    });
    for inner in outer.supposition.iter().flat_map(|each| &each.steps) {
        markup.push(step(inner, &format!("{}. ", inner.number)).indented(INDENT));
    }
    markup
}
