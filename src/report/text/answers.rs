//! Each question with its answer.

use unicode_width::UnicodeWidthStr;

use crate::markup::{Inline, Markup, Tag};
use crate::model::{Model, Query, Question, Value};
use crate::prose::joined;
use crate::solve::{FoundValues, Outcome};

const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];
const COLONS: [char; 2] = [':', '：'];
/// Lists that would take more columns than this, side by side, each get a line.
const WIDEST_ALTERNATIVES: usize = 80;

pub fn answers(model: &Model, outcome: &Outcome) -> Markup {
    answer_lines(model, outcome).into_iter().collect()
}

pub fn answer_lines(model: &Model, outcome: &Outcome) -> Vec<Inline> {
    let asked = model.questions.iter().zip(&outcome.answers);
    asked
        .flat_map(|(question, answer)| question_and_reply(question, answer))
        .collect()
}

/// There is at least one line.
pub fn question_and_reply(question: &Question, answer: &FoundValues) -> Vec<Inline> {
    let mut rest = reply(question, answer).into_iter();
    let first = heading(question)
        .text(" ")
        .then(rest.next().unwrap_or_default());
    let indented = rest.map(|line| Inline::from("  ").then(line));
    [first].into_iter().chain(indented).collect()
}

/// A question, ending in a colon unless it has a mark of its own.
fn heading(question: &Question) -> Inline {
    let text = Inline::from(question.text.as_str());
    let has_mark = question.text.ends_with(QUESTION_MARKS) || question.text.ends_with(COLONS);
    match &question.context {
        Some(context) => text.text(" (").with(Tag::Code, context).text("):"),
        None if has_mark => text,
        None => text.text(":"),
    }
}

/// The lines of an answer, without its question. There is at least one.
pub fn reply(question: &Question, answer: &FoundValues) -> Vec<Inline> {
    let wants_yes_or_no =
        matches!(question.query, Query::Whether(_)) || question.text.ends_with(QUESTION_MARKS);
    let line = match (&answer.values[..], answer.complete) {
        ([], true) => Inline::new(Tag::Aside, "no answer"),
        ([], false) => Inline::new(Tag::Aside, "not known"),
        ([Value::Truth(truth)], true) if wants_yes_or_no => {
            Inline::new(Tag::Answer, if *truth { "yes" } else { "no" })
        }
        ([value], true) => Inline::new(Tag::Answer, unbracketed(value)),
        _ => return alternatives(answer),
    };
    vec![line]
}

/// A determined value needs no brackets to part it from others.
fn unbracketed(value: &Value) -> String {
    match value {
        Value::List(items) if items.is_empty() => "none".to_owned(),
        Value::List(items) => joined(items, ", "),
        _ => value.to_string(),
    }
}

/// "1, 2 or 3", for an answer that has some values.
fn alternatives(FoundValues { values, complete }: &FoundValues) -> Vec<Inline> {
    let item = |value| Inline::new(Tag::Unsure, value);
    let mut items: Vec<Inline> = values.iter().map(item).collect();
    if !complete {
        items.push("…".into());
    }

    let is_long_list = |value: &Value| {
        matches!(value, Value::List(_))
            && value.to_string().width() * values.len() > WIDEST_ALTERNATIVES
    };
    if values.iter().any(is_long_list) {
        items.insert(0, "one of".into());
        return items;
    }
    let last = items.pop().unwrap_or_default();
    vec![Inline::join(items, ", ").text(" or ").then(last)]
}
