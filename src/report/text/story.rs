//! The lines of a story, and what each rules out.

use crate::explain::story::{Narrative, StoryLine, Thought};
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
    let mut body = Markup::default();
    for ruling in &line.rulings {
        body.push(prose(ruling.lead_in()));
        for group in &ruling.groups {
            body.push(hanging("- ", 2, group.sentence()).indented(2));
        }
    }
    if let Some(outcome) = &line.outcome {
        body.push(prose(outcome.clone()));
    }
    heading(&line.place(source), &line.heading).then(body.indented(2))
}

/// How the agents reason in the world that is left.
pub fn real_world(narrative: &Narrative) -> Markup {
    let Some(real_world) = &narrative.real_world else {
        return Markup::default();
    };
    let mut paragraphs = vec![prose(real_world.opening(&narrative.solutions))];
    for of_line in real_world.thoughts.chunk_by(Thought::shares_heading) {
        let mut paragraph = heading(&of_line[0].place, &of_line[0].heading);
        for (depth, text) in of_line.iter().flat_map(|thought| &thought.sentences) {
            paragraph.push(hanging("", 0, text.clone()).indented(2 + 4 * depth));
        }
        paragraphs.push(paragraph);
    }
    Markup::paragraphs(paragraphs)
}

fn heading(place: &str, text: &str) -> Markup {
    let lead = Inline::new(Tag::Clue, format!("{place}:")).text(" ");
    hanging(lead, 4, text.to_owned())
}

pub fn prose(text: String) -> Markup {
    hanging("", 2, text)
}

fn hanging(lead: impl Into<Inline>, hang: usize, text: String) -> Markup {
    let lead = lead.into();
    Block::Prose { lead, text, hang }.into()
}
