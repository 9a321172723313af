//! Highlights as the protocol's semantic tokens.

use serde_json::{Value, json};

use super::protocol::NoParams;
use super::snapshot::Snapshot;
use puzzlec::editor::Category;

/// The protocol's nearest name for each category. A token's type is an index into this.
const TOKEN_TYPES: [(&str, &[Category]); 11] = [
    ("keyword", &[Category::Keyword]),
    ("comment", &[Category::Comment]),
    ("number", &[Category::Number]),
    ("operator", &[Category::Operator]),
    ("string", &[Category::Text]),
    ("type", &[Category::Domain]),
    ("enumMember", &[Category::Member]),
    ("variable", &[Category::Unknown]),
    ("function", &[Category::Function, Category::Definition]),
    ("namespace", &[Category::Agent]),
    ("parameter", &[Category::Local]),
];

const NO_MODIFIERS: usize = 0;

pub fn legend() -> Value {
    json!({ "tokenTypes": TOKEN_TYPES.map(|(name, _)| name), "tokenModifiers": [] })
}

/// Each token is five numbers. It is placed from the start of the one before it, or of its line.
pub fn full(snapshot: &Snapshot, _: NoParams) -> Value {
    let lines = &snapshot.lines;
    let mut data = Vec::new();
    let mut previous_start = 0;
    for highlight in snapshot.analysis.highlights() {
        let Some(token_type) = token_type(highlight.category) else {
            continue;
        };
        let start = highlight.range.start;
        let delta_line = lines.line(start) - lines.line(previous_start);
        let delta_start = match delta_line {
            0 => lines.length(previous_start..start),
            _ => lines.position(start).character,
        };
        let length = lines.length(highlight.range);
        data.extend([delta_line, delta_start, length, token_type, NO_MODIFIERS]);
        previous_start = start;
    }
    json!({ "data": data })
}

fn token_type(category: Category) -> Option<usize> {
    let mut types = TOKEN_TYPES.iter();
    types.position(|(_, categories)| categories.contains(&category))
}
