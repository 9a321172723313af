//! A story's explanation for a person to read.

use crate::explain::story::{FactsFate, Narrative, StoryLine};
use crate::model::Model;
use crate::report::style::{ANSWER, FAINT, STRONG, paint};
use crate::report::text::answers;
use crate::report::wrap::wrap;
use crate::source::Source;

pub fn text(source: &Source, model: &Model, story: &Narrative) -> String {
    let opening = format!(
        "{}\n{}",
        wrap(&story.opening(), 0, 2),
        paint(FAINT, &story.legend)
    );
    let difficulty = paint(
        FAINT,
        format!(
            "Difficulty: {} ({}).",
            story.difficulty, story.why_difficult
        ),
    );
    let ending = format!(
        "{}\n{}{difficulty}",
        wrap(&story.ending(), 0, 2),
        answers(model, &story.outcome)
    );
    page(
        model
            .title
            .as_ref()
            .map(|title| paint(STRONG, title))
            .into_iter()
            .chain([opening]),
        source,
        &story.lines,
        ending,
    )
}

pub fn why_text(source: &Source, why: &FactsFate) -> String {
    let opening = format!(
        "{}\n{}",
        wrap(&why.opening(), 0, 2),
        paint(FAINT, &why.legend)
    );
    page(
        [opening],
        source,
        &why.lines,
        paint(ANSWER, why.ending(source)),
    )
}

fn page(
    opening: impl IntoIterator<Item = String>,
    source: &Source,
    lines: &[StoryLine],
    ending: String,
) -> String {
    // Lines with nothing under them read better as one block.
    let blocks = lines.chunk_by(|a, b| is_bare(a) && is_bare(b));
    let blocks = blocks.map(|lines| {
        lines
            .iter()
            .flat_map(|line| rows(source, line))
            .collect::<Vec<_>>()
            .join("\n")
    });
    opening
        .into_iter()
        .chain(blocks)
        .chain([ending])
        .collect::<Vec<_>>()
        .join("\n\n")
        + "\n"
}

fn is_bare(line: &StoryLine) -> bool {
    line.rulings.is_empty() && line.outcome.is_empty()
}

pub fn rows(source: &Source, line: &StoryLine) -> Vec<String> {
    let place = paint(FAINT, format!("{}:", line.place(source)));
    let mut rows = vec![format!("{place} {}", paint(STRONG, &line.heading))];
    for ruling in &line.rulings {
        rows.push(format!("  {}", wrap(&ruling.lead_in(), 2, 4)));
        rows.extend(
            ruling
                .groups
                .iter()
                .map(|group| format!("    - {}", wrap(&group.sentence(), 6, 6))),
        );
    }
    rows.extend((!line.outcome.is_empty()).then(|| format!("  {}", wrap(&line.outcome, 2, 4))));
    rows
}
