//! What the editor asks as the text is typed. None of it solves the puzzle.

use std::cell::RefCell;

use puzzlec::editor::{
    Analysis, Category, Completion, CompletionTrigger, Description, Highlight, Marker, TextEdit,
};
use puzzlec::{Control, Severity};
use serde_json::{Value, json};

use crate::offsets::Utf16Offsets;

thread_local! {
    /// Most calls are about the same text as the one before.
    static LATEST: RefCell<Option<Analysis>> = const { RefCell::new(None) };
}

fn analyse(text: &str) -> (Analysis, Utf16Offsets) {
    let same = LATEST.take().filter(|latest| latest.text() == text);
    let analysis = same.unwrap_or_else(|| Analysis::new(text, &Control::default()));
    LATEST.set(Some(analysis.clone()));
    (analysis, Utf16Offsets::new(text))
}

pub fn has_errors(text: &str) -> bool {
    let markers = analyse(text).0.markers();
    markers.iter().any(|it| it.severity == Severity::Error)
}

pub fn check(text: &str) -> Value {
    let (analysis, offsets) = analyse(text);
    let highlight = |it: &Highlight| json!({ "range": offsets.units(&it.range), "category": category(it.category) });
    let marker = |it: &Marker| {
        let fix = it.fix.as_ref();
        json!({
            "range": offsets.units(&it.range),
            "severity": it.severity,
            "message": it.message,
            "help": it.help,
            "fix": fix.map(|fix| json!({ "title": fix.title, "edit": edit(&fix.edit, &offsets) })),
        })
    };
    json!({
        "highlights": Value::from_iter(analysis.highlights().iter().map(highlight)),
        "markers": Value::from_iter(analysis.markers().iter().map(marker)),
    })
}

/// `typed` is for a list that nobody asked for, after punctuation.
pub fn complete(text: &str, at: usize, typed: bool) -> Value {
    let (analysis, offsets) = analyse(text);
    let trigger = if typed {
        CompletionTrigger::Punctuation
    } else {
        CompletionTrigger::Request
    };
    let completion = |it: &Completion| {
        json!({
            "range": offsets.units(&it.range),
            "text": it.text,
            "filter": it.filter,
            "category": category(it.category),
            "description": description(&it.description),
        })
    };
    let completions = analysis.completions(offsets.byte(at), trigger);
    completions.iter().map(completion).collect()
}

pub fn hover(text: &str, at: usize) -> Value {
    let (analysis, offsets) = analyse(text);
    let hover = analysis.hover(offsets.byte(at)).map(|it| {
        json!({
            "range": offsets.units(&it.range),
            "description": description(&it.description),
            "reading": it.reading,
        })
    });
    hover.into()
}

pub fn format(text: &str) -> Value {
    let (analysis, offsets) = analyse(text);
    let all = |edits: Vec<TextEdit>| Value::from_iter(edits.iter().map(|it| edit(it, &offsets)));
    analysis.format().map(all).into()
}

fn edit(edit: &TextEdit, offsets: &Utf16Offsets) -> Value {
    let [from, to] = offsets.units(&edit.range);
    json!({ "from": from, "to": to, "insert": edit.replacement })
}

/// The only Markdown in a description is `code`, which the page shows as such in any message.
fn description(description: &Description) -> &str {
    let (Description::Plain(text) | Description::Markdown(text)) = description;
    text
}

fn category(category: Category) -> &'static str {
    match category {
        Category::Keyword | Category::Operator => "keyword",
        Category::Function => "function",
        Category::Comment => "comment",
        Category::Number => "number",
        Category::Text => "text",
        Category::Domain => "domain",
        Category::Member | Category::Agent => "member",
        _ => "variable",
    }
}
