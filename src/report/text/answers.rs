//! Each question with its answer.

use unicode_width::UnicodeWidthStr;

use super::WIDTH;
use crate::model::{Model, Query, Question, Value};
use crate::prose::list;
use crate::report::style::{ANSWER, FAINT, UNSURE, paint, printable};
use crate::solve::{FoundValues, Outcome};

const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];

pub fn answers(model: &Model, outcome: &Outcome) -> String {
    let line = |(question, answer)| format!("{} {}\n", heading(question), reply(question, answer));
    model
        .questions
        .iter()
        .zip(&outcome.answers)
        .map(line)
        .collect()
}

/// A question, ending in a colon unless it has a mark of its own.
pub fn heading(question: &Question) -> String {
    let text = match &question.context {
        Some(context) => format!("{} ({context})", question.text),
        None => question.text.clone(),
    };
    printable(&text)
        + if text.ends_with(QUESTION_MARKS) || text.ends_with([':', '：']) {
            ""
        } else {
            ":"
        }
}

/// An answer, without its question.
pub fn reply(question: &Question, answer: &FoundValues) -> String {
    let wants_yes_or_no =
        matches!(question.query, Query::Whether(_)) || question.text.ends_with(QUESTION_MARKS);
    match (&answer.values[..], answer.complete) {
        ([], true) => paint(FAINT, "no answer"),
        ([], false) => paint(FAINT, "not known"),
        ([Value::Truth(truth)], true) if wants_yes_or_no => {
            paint(ANSWER, if *truth { "yes" } else { "no" })
        }
        ([value], true) => paint(ANSWER, plain(value)),
        (values, complete) => alternatives(values, complete),
    }
}

/// A determined value needs no brackets to part it from others.
fn plain(value: &Value) -> String {
    match value {
        Value::List(items) if items.is_empty() => "none".to_owned(),
        Value::List(items) => items
            .iter()
            .map(Value::to_string)
            .collect::<Vec<_>>()
            .join(", "),
        _ => value.to_string(),
    }
}

fn alternatives(values: &[Value], complete: bool) -> String {
    let mut items: Vec<String> = values.iter().map(|value| paint(UNSURE, value)).collect();
    items.extend((!complete).then(|| "…".to_owned()));
    let is_long_list = |value: &Value| {
        matches!(value, Value::List(_)) && value.to_string().width() * values.len() > WIDTH
    };
    if values.iter().any(is_long_list) {
        items
            .iter()
            .fold("one of".to_owned(), |text, item| text + "\n  " + item)
    } else {
        list(items, "or")
    }
}
