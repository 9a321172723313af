//! A user's story as a puzzle to hand out. A line with no wording is given as it is written.

use super::is_sighting;
use super::speech::{SpeechWriter, with_articles};
use crate::author::PuzzleText;
use crate::compile::Compiled;
use crate::model::{Model, Question, Sighting, StepKind, StoryStep};
use crate::prose::{joined, list};
use crate::source::{Span, without_comment};
use crate::syntax::tree::{ExprKind, Statement, StatementKind};

pub const RULES: &str =
    "Everyone knows all of this, tells the truth and reasons perfectly. They speak in this order.";

/// A file whose table has these rows, in whole sentences.
pub fn describe(file: &Compiled, rows: Vec<String>) -> PuzzleText {
    let story = &file.model.story;
    let first_line = story.iter().take_while(|step| is_sighting(step)).count();
    let (secrets, lines) = story.split_at(first_line);

    let mut text = PuzzleText {
        lists: rows,
        question: questions(&file.model),
        ..PuzzleText::default()
    };
    let mut speech = SpeechWriter::new(&file.model);

    add_declarations(&mut text, file);
    add_facts(&mut text, file);
    for secret in secrets {
        text.notes.push(step(file, &speech, secret));
    }
    text.notes.push(RULES.to_owned());

    for line in lines {
        text.clues.push(step(file, &speech, line));
        speech.is_first_line = false;
    }
    text
}

/// The first table sets the scene, and the other declarations are notes.
fn add_declarations(text: &mut PuzzleText, file: &Compiled) {
    for statement in &file.tree.statements {
        match &statement.kind {
            StatementKind::Table { name, columns, .. } if text.scene.is_empty() => {
                let name = &name.text;
                let columns = list(columns.iter().map(|column| &column.name.text), "and");
                let scene = format!("Each {name} in this list is given by its {columns}.");
                text.scene.push(scene);
            }
            StatementKind::Table { .. }
            | StatementKind::Domain { .. }
            | StatementKind::Grid { .. }
            | StatementKind::Unknown { .. }
            | StatementKind::Let(_) => {
                let quoted = || file.source.quote(statement.span);
                text.notes
                    .push(single_unknown(statement).unwrap_or_else(quoted));
            }
            _ => {}
        }
    }
}

/// "One date is the birthday.", for `unknown birthday in date` and nothing more elaborate.
fn single_unknown(statement: &Statement) -> Option<String> {
    if let StatementKind::Unknown { groups, conditions } = &statement.kind
        && conditions.is_empty()
        && let [group] = &groups[..]
        && let ExprKind::Name(set) = &group.set.kind
        && let [only] = &group.variables[..]
        && only.dimensions.is_empty()
    {
        return Some(format!("One {} is the {}.", set.text, only.name.text));
    }
    None
}

fn add_facts(text: &mut PuzzleText, file: &Compiled) {
    let model = &file.model;
    for (id, clue) in model.clues.entries() {
        if model.facts.iter().any(|fact| fact.clue == id) {
            for &span in &clue.spans {
                let fact = file.source.quote(span);
                text.notes.push(format!("It is given that {fact}."));
            }
        }
    }
}

/// A file that asks nothing is taken to ask for its unknowns.
fn questions(model: &Model) -> String {
    if model.questions.is_empty() {
        let names = model.unknowns.iter().map(|unknown| &unknown.name[..]);
        return format!("Find {}.", list(names.map(with_articles), "and"));
    }
    let mut sentences: Vec<String> = model.questions.iter().map(question).collect();
    sentences.dedup();
    sentences.join(" ")
}

/// The user's own text may be a whole question, or just what is asked for.
fn question(question: &Question) -> String {
    if question.text.ends_with('?') {
        question.text.clone()
    } else {
        format!("Find {}.", with_articles(&question.text))
    }
}

fn step(file: &Compiled, speech: &SpeechWriter, step: &StoryStep) -> String {
    match &step.kind {
        StepKind::See(sightings) => joined(sightings.iter().map(|it| sighting(file, it)), " "),
        StepKind::Say {
            utterances,
            sightings,
        } if sightings.is_empty()
            && let [only] = &utterances[..]
            && let Some(sentence) = speech.utterance(only) =>
        {
            sentence
        }
        _ => on_one_line(&file.source[with_its_block(file, step.span)]),
    }
}

fn sighting(file: &Compiled, sighting: &Sighting) -> String {
    let name = &file.model.agents[sighting.agent].name;
    if sighting.shown.is_empty() {
        return format!("{name} is told nothing.");
    }
    let spans = sighting.shown.iter().map(|&(span, _)| span);
    let seen = spans.map(|span| with_articles(&file.source.quote(span)));
    format!("{name} is told {}.", list(seen, "and"))
}

/// The span of a step stops before its `{`.
fn with_its_block(file: &Compiled, span: Span) -> Span {
    let mut statements = file.tree.statements.iter();
    match statements.find(|statement| statement.span == span) {
        Some(statement) => Span::new(span.start(), statement.extent().end()),
        None => span,
    }
}

/// Lines of a file as one line of the language, without their comments.
fn on_one_line(code: &str) -> String {
    let lines = code.lines().map(|line| without_comment(line).trim());
    let mut lines = lines.filter(|line| !line.is_empty()).peekable();

    let mut text = String::new();
    while let Some(line) = lines.next() {
        text += line;
        text += match lines.peek() {
            Some(next) if line.ends_with('{') || next.starts_with('}') => " ",
            Some(_) => "; ",
            None => "",
        };
    }
    text
}
