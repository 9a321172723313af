//! Each question with its answer.

use unicode_width::UnicodeWidthStr;

use crate::markup::{Inline, Markup, Tag};
use crate::model::{ExprId, Extreme, Model, Query, Question, Statistic, Value};
use crate::prose::joined;
use crate::solve::{FoundValues, Outcome};

const EQUALLY_LIKELY: &str = "Each solution counts as equally likely.";
const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];
const COLONS: [char; 2] = [':', '：'];
/// Lists that would take more columns than this, side by side, each get a line.
const WIDEST_ALTERNATIVES: usize = 80;

pub fn answers(model: &Model, outcome: &Outcome) -> Markup {
    answer_lines(model, outcome).into_iter().collect()
}

pub fn answer_lines(model: &Model, outcome: &Outcome) -> Vec<Inline> {
    let asked = model.questions.iter().zip(&outcome.answers);
    let is_chance = |(question, answer): (&Question, &FoundValues)| {
        matches!(question.query, Query::Statistic(Statistic::Chance(_)))
            && answer.values.iter().any(|value| *value != Value::None)
    };
    let has_chance = asked.clone().any(is_chance);
    asked
        .flat_map(|(question, answer)| question_and_reply(question, answer))
        .chain(has_chance.then(|| Inline::new(Tag::Aside, EQUALLY_LIKELY)))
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
        _ if let Some(line) = unsettled_statistic(question, answer) => line,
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

/// Why a statistic has no value, or how far the search for it got.
fn unsettled_statistic(question: &Question, answer: &FoundValues) -> Option<Inline> {
    let Query::Statistic(statistic) = &question.query else {
        return None;
    };
    match (statistic, &answer.values[..]) {
        (_, [Value::None]) => {
            let which = match statistic {
                Statistic::Extreme(..) if question.given == ExprId::TRUE => " in which it has one",
                Statistic::Extreme(..) => " in which the `given` holds and it has one",
                Statistic::Chance(_) if question.given == ExprId::TRUE => "",
                Statistic::Chance(_) => " in which the `given` holds",
            };
            let reason = format!("no value, since there is no solution{which}");
            Some(Inline::new(Tag::Aside, reason))
        }
        (Statistic::Extreme(extreme, _), [value]) if !answer.complete => {
            let side = match extreme {
                Extreme::Largest => "at least",
                Extreme::Smallest => "at most",
            };
            let bound = Inline::new(Tag::Unsure, format!("{side} {value}"));
            Some(bound.text(", the best so far, which is not proved"))
        }
        _ => None,
    }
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
