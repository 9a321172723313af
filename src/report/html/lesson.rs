//! The page that steps through an explanation: one card for each frame, beside a picture and the
//! clues.

use askama::Template;

use super::frames::During;
use super::kripke::KripkePicture;
use super::logic_grid::LogicGrid;
use super::marks::Marks;
use super::rendered;
use super::tables::{AnswerTable, tables};
use crate::explain::Account;
use crate::explain::deduce::{Ending, Proof, ProofStep, Supposition};
use crate::explain::story::{Narrative, StoryLine};
use crate::id::Id;
use crate::model::{Clue, Model};
use crate::report::read;
use crate::report::text::{answer_lines, difficulty_note, horizon_sentence, taken_as_given};
use crate::solve::Outcome;
use crate::source::{Source, Span};
use crate::syntax::Sentences;
use crate::wording::Wording;

const HOW_TO_READ: &str =
    "Each step marks what it finds in colour, and shades the earlier marks that it rests on.";

#[derive(Template)]
#[template(path = "lesson.html", config = "src/report/html/askama.toml")]
struct Lesson<'a> {
    model: &'a Model,
    title: &'a str,
    cards: Vec<Card>,
    clues: Vec<ClueLine>,
    grids: Vec<LogicGrid>,
    tables: Vec<AnswerTable>,
    marks_shown: During,
    worlds: Option<(KripkePicture<'a>, During)>,
    /// While the worlds are too many to draw.
    crowded: Option<During>,
}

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

pub fn lesson(source: &Source, sentences: &Sentences, model: &Model, account: &Account) -> String {
    let mut lesson = Lesson::new(source, sentences, model);
    match account {
        Account::Facts { proof, outcome } => {
            let mut marks = lesson.add_proof(proof);
            lesson.add_result(proof, outcome, &mut marks);
            lesson.draw(marks);
        }
        Account::Story { prelude, narrative } => {
            if let Some(proof) = prelude.as_ref().filter(|proof| !proof.steps.is_empty()) {
                let marks = lesson.add_proof(proof);
                lesson.draw(marks);
            }
            lesson.add_story(source, narrative);
        }
    }
    rendered(&lesson)
}

impl<'a> Lesson<'a> {
    fn new(source: &Source, sentences: &Sentences, model: &'a Model) -> Self {
        let clues = model
            .clues
            .iter()
            .map(|clue| ClueLine::new(source, sentences, clue));
        Self {
            model,
            title: model.title.as_deref().unwrap_or("The puzzle, step by step"),
            cards: Vec::new(),
            clues: clues.collect(),
            grids: Vec::new(),
            tables: Vec::new(),
            marks_shown: During::default(),
            worlds: None,
            crowded: None,
        }
    }

    /// The frame of the next card.
    fn frame(&self) -> usize {
        self.cards.len()
    }

    /// What the steps take as given, if anything.
    fn given(&self) -> String {
        taken_as_given(self.model).unwrap_or_default().plain()
    }

    fn add_proof(&mut self, proof: &Proof) -> Marks<'a> {
        let start = Card::new("Start", "Nothing is known yet.");
        self.cards.push(start.with(HOW_TO_READ).with(&self.given()));
        let mut marks = Marks::new(self.model);
        for step in &proof.steps {
            self.add_step(step, &mut marks, false);
        }
        marks
    }

    fn add_step(&mut self, step: &ProofStep, marks: &mut Marks, supposing: bool) {
        if let Some(supposition) = &step.supposition {
            self.add_supposition(step, supposition, marks);
        }
        let frame = self.frame();
        for &finding in &step.given {
            marks.light(finding, frame);
        }
        for &finding in &step.concludes {
            marks.record(finding, frame);
        }
        for clue in &step.clues {
            self.clues[clue.index()].used.lit.push(frame);
        }
        self.cards
            .push(Card::of_step(step, supposing).with(&step.text));
    }

    fn add_supposition(&mut self, step: &ProofStep, supposition: &Supposition, marks: &mut Marks) {
        let bookmark = marks.bookmark();
        marks.record(supposition.supposed, self.frame());

        let wording = Wording::spoken(self.model);
        let supposed = wording.english(&wording.proposition(supposition.supposed));
        let card = Card::of_step(step, true).with(&format!("Suppose that {supposed}."));
        self.cards.push(card);
        for inner in &supposition.steps {
            self.add_step(inner, marks, true);
        }
        marks.rub_out(bookmark, self.frame());
    }

    fn add_result(&mut self, proof: &Proof, outcome: &Outcome, marks: &mut Marks) {
        let mut card = self.result_card(proof.ending.sentence(), outcome);
        if proof.ending == Ending::Solved
            && let Some(world) = outcome.worlds.first()
        {
            marks.complete(world, self.frame());
            let rating = &proof.rating;
            card = card.with(&difficulty_note(rating.difficulty, &rating.reason));
        }
        self.cards.push(card);
    }

    fn add_story(&mut self, source: &Source, narrative: &'a Narrative) {
        let start = self.frame();
        self.marks_shown.until = Some(start);
        let opening = Card::new("The story", "").with(&narrative.opening());
        self.cards
            .push(opening.with(&narrative.legend).with(&self.given()));
        for line in &narrative.lines {
            self.add_line(source, line);
        }
        let result = self.result_card(&narrative.ending(), &narrative.outcome);
        let note = difficulty_note(narrative.difficulty, &narrative.why_difficult);
        self.cards.push(result.with(&note));

        let mut drawn_from = None;
        if let Some(diagram) = &narrative.diagram {
            let first = start + diagram.frames[0].lines_run;
            self.worlds = Some((KripkePicture::new(diagram, start), During::since(first)));
            drawn_from = Some(first);
        }
        if drawn_from != Some(start) {
            self.crowded = Some(During::since(start).until(drawn_from));
        }
    }

    fn add_line(&mut self, source: &Source, line: &StoryLine) {
        let frame = self.frame();
        let covers_line = |span: &Span| span.to(line.span) == *span;
        for clue in &mut self.clues {
            if clue.spans.iter().any(covers_line) {
                clue.used.lit.push(frame);
            }
        }

        let mut card = Card::new(&line.place(source), &line.heading);
        for ruling in &line.rulings {
            let points = ruling.groups.iter().map(|group| group.sentence());
            card.paragraphs.push((ruling.lead_in(), points.collect()));
        }
        self.cards
            .push(card.with(line.outcome.as_deref().unwrap_or_default()));
    }

    fn result_card(&self, heading: &str, outcome: &Outcome) -> Card {
        let mut card = Card::new("Result", heading);
        for line in answer_lines(self.model, outcome) {
            card = card.with(&line.plain());
        }
        card.with(&horizon_sentence(self.model).unwrap_or_default())
    }

    fn draw(&mut self, mut marks: Marks) {
        marks.copy_across();
        self.grids = LogicGrid::all(self.model, &marks);
        self.tables = tables(self.model, &marks);
    }
}

impl Card {
    fn new(label: &str, heading: &str) -> Self {
        Self {
            label: label.to_owned(),
            heading: heading.to_owned(),
            paragraphs: Vec::new(),
            supposing: false,
        }
    }

    fn of_step(step: &ProofStep, supposing: bool) -> Self {
        Self {
            supposing,
            ..Self::new(&format!("Step {}", step.number), step.title)
        }
    }

    /// Adds a paragraph, unless it is empty.
    fn with(mut self, text: &str) -> Self {
        if !text.is_empty() {
            self.paragraphs.push((text.to_owned(), Vec::new()));
        }
        self
    }
}

impl ClueLine {
    fn new(source: &Source, sentences: &Sentences, clue: &Clue) -> Self {
        let label = match clue.number {
            Some(number) => format!("{number}."),
            None => format!("line {}", source.line(clue.spans[0])),
        };
        Self {
            label,
            text: read::clue_sentence(sentences, clue)
                .unwrap_or_else(|| read::clue_text(source, clue)),
            spans: clue.spans.clone(),
            used: During::default(),
        }
    }
}
