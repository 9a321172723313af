//! A story's explanation for a program to read. `docs/explaining-stories.md` describes the fields.

use num_bigint::BigUint;
use serde_json::{Value, json};

use crate::explain::story::{FactsFate, Narrative, Ruling, StoryLine};
use crate::solve::Count;
use crate::source::Source;

pub fn json(source: &Source, story: &Narrative) -> Value {
    json!({
        "complete": story.solutions.count == BigUint::from(1u8),
        "difficulty": story.difficulty,
        "worlds": count(&story.start.count),
        "steps": steps(source, &story.lines),
        "solution_count": count(&story.solutions.count),
    })
}

pub fn why_json(source: &Source, why: &FactsFate) -> Value {
    json!({
        "fact": why.fact,
        "ruled_out": why.solutions.count == BigUint::ZERO,
        "steps": steps(source, &why.lines),
        "text": why.ending(source),
    })
}

pub fn steps(source: &Source, lines: &[StoryLine]) -> Value {
    let step = |line: &StoryLine| {
        json!({
            "rule": line.rule,
            "clues": Vec::from_iter(line.number(source)),
            "given": [],
            "concludes": line.concludes,
            "text": line.text(),
            "remaining": count(&line.after.count),
            "clauses": line.rulings.iter().map(|ruling| clause(source, ruling)).collect::<Value>(),
        })
    };
    lines.iter().map(step).collect()
}

fn clause(source: &Source, ruling: &Ruling) -> Value {
    json!({ "text": source.quote(ruling.span), "removed": count(&ruling.removed), "groups": ruling.groups })
}

fn count(count: &BigUint) -> Value {
    json!(Count(count.clone()))
}
