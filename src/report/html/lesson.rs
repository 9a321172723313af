//! The page that steps through an explanation: one card for each frame, beside a picture and the
//! clues. The first frame states the puzzle.

use askama::Template;

use super::card::Card;
use super::frames::During;
use super::logic_grid::LogicGrid;
use super::marks::Marks;
use super::posing::pose;
use super::rendered;
use super::sheet::Worksheet;
use super::statement::PuzzleStatement;
use super::worlds::{WorldPainter, WorldsPicture};
use crate::compile::Compiled;
use crate::explain::Account;
use crate::explain::deduce::{Ending, Proof, ProofStep, Supposition};
use crate::explain::story::{Narrative, Script, Thought};
use crate::model::Model;
use crate::prose::counted;
use crate::report::text::{answer_lines, difficulty_note, horizon_sentence, taken_as_given};
use crate::solve::Outcome;

const WORLD: &str = "A world is one way that things could be.";

#[derive(Template)]
#[template(path = "lesson.html", config = "src/report/html/askama.toml")]
struct Lesson<'a> {
    file: &'a Compiled,
    model: &'a Model,
    title: &'a str,
    puzzle: PuzzleStatement<'a>,
    /// What the steps take as given, if anything.
    given: String,
    /// Those of the frames after the first.
    cards: Vec<Card>,
    sheet: Option<(Worksheet, During)>,
    worlds: Vec<(WorldsPicture, During)>,
}

pub fn lesson(file: &Compiled, model: &Model, account: &Account) -> String {
    let mut lesson = Lesson::new(file, model);
    match account {
        Account::Facts { proof, outcome } => {
            let mut marks = lesson.add_proof(proof);
            lesson.add_result(proof, outcome, &mut marks);
            lesson.draw(marks, None);
        }
        Account::Story { prelude, narrative } => {
            if let Some(proof) = prelude.as_ref().filter(|proof| !proof.steps.is_empty()) {
                let marks = lesson.add_proof(proof);
                lesson.draw(marks, Some(lesson.frame()));
            }
            lesson.add_story(narrative);
        }
    }
    rendered(&lesson)
}

impl<'a> Lesson<'a> {
    fn new(file: &'a Compiled, model: &'a Model) -> Self {
        Self {
            file,
            model,
            title: model.title.as_deref().unwrap_or("The puzzle, step by step"),
            puzzle: pose(file),
            given: taken_as_given(model).unwrap_or_default().plain(),
            cards: Vec::new(),
            sheet: None,
            worlds: Vec::new(),
        }
    }

    /// The frame of the next card.
    fn frame(&self) -> usize {
        self.cards.len() + 1
    }

    fn add_proof(&mut self, proof: &Proof) -> Marks<'a> {
        let mut marks = Marks::new(self.model);
        marks.fill_in(&self.puzzle.givens);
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
        for &span in step
            .clues
            .iter()
            .flat_map(|&it| &self.model.clues[it].spans)
        {
            self.puzzle.light(span, frame);
        }
        self.cards
            .push(Card::of_step(step, supposing).with(&step.text));
    }

    fn add_supposition(&mut self, step: &ProofStep, supposition: &Supposition, marks: &mut Marks) {
        let bookmark = marks.bookmark();
        marks.record(supposition.supposed, self.frame());

        let wording = &marks.wording;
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

    fn add_story(&mut self, story: &Narrative) {
        let source = &*self.file.source;
        let script = &Script::new(self.file, self.model);
        let painter = WorldPainter {
            source,
            script,
            story,
        };

        let worlds = counted(&story.start.count, "world");
        let opening = Card::new("The worlds", &format!("The facts allow {worlds}."));
        self.add_pictured(opening.with(WORLD).with(&story.legend), painter.start());
        if self.sheet.is_none() {
            self.worlds[0].1.from = 0;
        }
        for (index, line) in story.lines.iter().enumerate() {
            self.puzzle.light(line.span, self.frame());
            self.add_pictured(Card::of_line(source, line), painter.line(index));
        }

        if let Some(real_world) = &story.real_world {
            let ending = Card::new("The end", &story.ending());
            self.add_pictured(
                ending.with(&real_world.opening(&story.solutions)),
                painter.end(),
            );
            for thoughts in real_world.thoughts.chunk_by(Thought::shares_heading) {
                if let Some(span) = thoughts[0].span {
                    self.puzzle.light(span, self.frame());
                }
                let outlooks = thoughts.iter().flat_map(|it| it.outlooks.clone());
                let picture = WorldsPicture::of_outlooks(outlooks.collect());
                self.add_pictured(Card::of_thoughts(thoughts), picture);
            }
        }

        let result = self.result_card(&story.ending(), &story.outcome);
        let note = difficulty_note(story.difficulty, &story.why_difficult);
        self.add_pictured(result.with(&note), painter.end());
    }

    /// Adds a card, with a picture that stays until the next one.
    fn add_pictured(&mut self, card: Card, picture: WorldsPicture) {
        let frame = self.frame();
        if let Some((_, during)) = self.worlds.last_mut() {
            during.until = Some(frame);
        }
        self.worlds.push((picture, During::since(frame)));
        self.cards.push(card);
    }

    fn result_card(&self, heading: &str, outcome: &Outcome) -> Card {
        let mut card = Card::new("Result", heading);
        for line in answer_lines(self.model, outcome) {
            card = card.with(&line.plain());
        }
        card.with(&horizon_sentence(self.model).unwrap_or_default())
    }

    fn draw(&mut self, mut marks: Marks, until: Option<usize>) {
        marks.copy_across();
        let mut sheet = Worksheet::of_answers(&marks, Some(&self.puzzle));
        sheet.grids = LogicGrid::all(self.model, &marks);
        self.sheet = Some((sheet, During::since(0).until(until)));
    }
}
