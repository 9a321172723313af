//! The lines of a story, and what each rules out.

use crate::explain::story::StoryLine;
use crate::markup::{Block, Inline, Markup, Tag};
use crate::source::Source;

/// A sentence on the worlds at the start, and how each is written.
pub fn opening(sentence: String, legend: &str) -> Markup {
    prose(sentence).then(Inline::new(Tag::Aside, legend))
}

pub fn lines(source: &Source, lines: &[StoryLine]) -> Markup {
    let is_bare = |line: &StoryLine| line.rulings.is_empty() && line.outcome.is_none();
    // Lines with nothing under them read better as one paragraph.
    let paragraphs = lines.chunk_by(|a, b| is_bare(a) && is_bare(b));
    let paragraph = |lines: &[StoryLine]| lines.iter().map(|each| line(source, each)).collect();
    Markup::paragraphs(paragraphs.map(paragraph))
}

pub fn line(source: &Source, line: &StoryLine) -> Markup {
    let heading = Inline::new(Tag::Clue, format!("{}:", line.place(source)))
        .text(" ")
        .with(Tag::Heading, &line.heading);
    let mut body = Markup::default();
    for ruling in &line.rulings {
        body.push(prose(ruling.lead_in()));
        for group in &ruling.groups {
            body.push(hanging("- ", group.sentence()).indented(2));
        }
    }
    if let Some(outcome) = &line.outcome {
        body.push(prose(outcome.clone()));
    }
    Markup::from(heading).then(body.indented(2))
}

pub fn prose(text: String) -> Markup {
    hanging("", text)
}

fn hanging(lead: &str, text: String) -> Markup {
    let lead = lead.into();
    Block::Prose {
        lead,
        text,
        hang: 2,
    }
    .into()
}
