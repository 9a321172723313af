//! The page that steps through an explanation: one card for each frame, beside a picture and the clues.

use askama::Template;

use super::logic_grid::LogicGrid;
use super::rendered;
use super::sheet::Sheet;
use super::tables::{Table, tables};
use super::timing::During;
use super::worlds::Worlds;
use crate::explain::deduce::{self, Ending, ProofStep};
use crate::explain::story::{self, StoryLine};
use crate::id::Id;
use crate::model::{ClueId, Model};
use crate::report::text::answers;
use crate::solve::Outcome;
use crate::source::{Source, Span};
use crate::wording::Wording;

#[derive(Template)]
#[template(path = "lesson.html", config = "src/report/html/askama.toml")]
struct Lesson<'a> {
    title: &'a str,
    cards: Vec<Card>,
    clues: Vec<ClueLine>,
    grids: Vec<LogicGrid>,
    tables: Vec<Table>,
    sheet_shown: During,
    worlds: Option<(Worlds<'a>, During)>,
    /// While the worlds are too many to draw.
    crowded: Option<During>,
}

#[derive(Default)]
struct Card {
    label: String,
    heading: String,
    /// Each with the points under it.
    paragraphs: Vec<(String, Vec<String>)>,
    /// It is inside a supposition.
    supposing: bool,
}

struct ClueLine {
    label: String,
    text: String,
    spans: Vec<Span>,
    used: During,
}

/// The page for a puzzle that has no story. `outcome` is that of solving it, unless the steps led nowhere.
pub fn deductions(
    source: &Source,
    model: &Model,
    facts: &deduce::Proof,
    outcome: Option<&Outcome>,
) -> String {
    let mut lesson = Lesson::new(source, model);
    let mut sheet = lesson.add_deductions(model, facts);
    let mut closing = outcome
        .map(|outcome| answer_lines(model, outcome))
        .unwrap_or_default();
    if let Some(world) = outcome
        .and_then(|outcome| outcome.worlds.first())
        .filter(|_| facts.ending == Ending::Solved)
    {
        sheet.complete(model, world, lesson.cards.len());
        closing.push(format!(
            "Difficulty: {} ({}).",
            facts.hardest.difficulty(),
            facts.hardest.reason()
        ));
    }
    lesson
        .cards
        .push(Card::plain("Result", facts.ending.sentence(), closing));
    lesson.draw(model, sheet);
    rendered(&lesson)
}

/// The page for a story, after any deductions from its facts.
pub fn story(
    source: &Source,
    model: &Model,
    facts: Option<&deduce::Proof>,
    story: &story::Narrative,
) -> String {
    let mut lesson = Lesson::new(source, model);
    if let Some(facts) = facts.filter(|facts| !facts.steps.is_empty()) {
        let sheet = lesson.add_deductions(model, facts);
        lesson.draw(model, sheet);
    }
    let start = lesson.cards.len();
    lesson.sheet_shown.until = Some(start);
    lesson.cards.push(Card::plain(
        "The story",
        "",
        [story.opening(), story.legend.clone()],
    ));
    story
        .lines
        .iter()
        .for_each(|line| lesson.add_line(source, line));
    let difficulty = format!(
        "Difficulty: {} ({}).",
        story.difficulty, story.why_difficult
    );
    lesson.cards.push(Card::plain(
        "Result",
        &story.ending(),
        answer_lines(model, &story.outcome)
            .into_iter()
            .chain([difficulty]),
    ));
    let drawn_from = story
        .picture
        .as_ref()
        .map(|picture| start + picture.frames[0].lines_run);
    lesson.crowded = (drawn_from != Some(start)).then(|| During::since(start).until(drawn_from));
    lesson.worlds = story
        .picture
        .as_ref()
        .map(|picture| Worlds::new(picture, start))
        .zip(drawn_from.map(During::since));
    rendered(&lesson)
}

impl<'a> Lesson<'a> {
    fn new(source: &Source, model: &'a Model) -> Self {
        let clues = model.clues.iter().map(|clue| ClueLine {
            label: clue.number.map_or_else(
                || format!("line {}", source.line(clue.spans[0])),
                |number| format!("{number}."),
            ),
            text: clue
                .spans
                .iter()
                .map(|&span| source.quote(span))
                .collect::<Vec<_>>()
                .join("; "),
            spans: clue.spans.clone(),
            used: During::default(),
        });
        Self {
            title: model.title.as_deref().unwrap_or("The puzzle, step by step"),
            cards: Vec::new(),
            clues: clues.collect(),
            grids: Vec::new(),
            tables: Vec::new(),
            sheet_shown: During::default(),
            worlds: None,
            crowded: None,
        }
    }

    fn add_deductions(&mut self, model: &Model, facts: &deduce::Proof) -> Sheet {
        let mut sheet = Sheet::default();
        let how = "Each step marks what it finds in colour, and shades the earlier marks that it rests on.";
        self.cards.push(Card::plain(
            "Start",
            "Nothing is known yet.",
            [how.to_owned()],
        ));
        facts
            .steps
            .iter()
            .for_each(|step| self.add_step(model, step, &mut sheet, false));
        sheet
    }

    fn add_step(&mut self, model: &Model, step: &ProofStep, sheet: &mut Sheet, supposing: bool) {
        let label = format!("Step {}", step.number);
        if let Some(supposition) = &step.supposition {
            let bookmark = sheet.bookmark();
            sheet.record(model, supposition.supposed, self.cards.len());
            let wording = Wording::new(model);
            let supposed = format!(
                "Suppose that {}.",
                wording.english(&wording.statement(supposition.supposed))
            );
            self.cards.push(Card {
                supposing: true,
                ..Card::plain(&label, step.rule.title(), [supposed])
            });
            supposition
                .steps
                .iter()
                .for_each(|inner| self.add_step(model, inner, sheet, true));
            sheet.rub_out(bookmark, self.cards.len());
        }
        let frame = self.cards.len();
        step.given
            .iter()
            .for_each(|&finding| sheet.light(model, finding, frame));
        step.concludes
            .iter()
            .for_each(|&finding| sheet.record(model, finding, frame));
        step.clues
            .iter()
            .for_each(|&clue: &ClueId| self.clues[clue.index()].used.lit.push(frame));
        self.cards.push(Card {
            supposing,
            ..Card::plain(&label, step.rule.title(), [step.text.clone()])
        });
    }

    fn add_line(&mut self, source: &Source, line: &StoryLine) {
        let covers = |span: &Span| span.to(line.span) == *span;
        let frame = self.cards.len();
        self.clues
            .iter_mut()
            .filter(|clue| clue.spans.iter().any(covers))
            .for_each(|clue| clue.used.lit.push(frame));
        let rulings = line.rulings.iter().map(|ruling| {
            (
                ruling.lead_in(),
                ruling.groups.iter().map(|group| group.sentence()).collect(),
            )
        });
        let outcome = (!line.outcome.is_empty()).then(|| (line.outcome.clone(), Vec::new()));
        self.cards.push(Card {
            paragraphs: rulings.chain(outcome).collect(),
            ..Card::plain(&line.place(source), &line.heading, [])
        });
    }

    fn draw(&mut self, model: &Model, mut sheet: Sheet) {
        sheet.copy_across(model);
        self.grids = model
            .grids
            .iter()
            .filter_map(|grid| LogicGrid::new(model, grid, &sheet))
            .collect();
        self.tables = tables(model, &sheet);
    }
}

impl Card {
    fn plain(label: &str, heading: &str, paragraphs: impl IntoIterator<Item = String>) -> Self {
        let paragraphs = paragraphs
            .into_iter()
            .filter(|text| !text.is_empty())
            .map(|text| (text, Vec::new()))
            .collect();
        Self {
            label: label.into(),
            heading: heading.into(),
            paragraphs,
            supposing: false,
        }
    }
}

fn answer_lines(model: &Model, outcome: &Outcome) -> Vec<String> {
    anstream::adapter::strip_str(&answers(model, outcome))
        .to_string()
        .lines()
        .map(str::to_owned)
        .collect()
}
