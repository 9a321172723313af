//! An audit as JSON. Fields may be added, never changed.

use serde_json::{Value, json};

use crate::author::audit::{Findings, Spare, is_one_answer};
use crate::compile::Compiled;
use crate::model::{ClueId, Member};
use crate::report::json::Report;

pub fn json(puzzle: &Compiled, audit: &Findings) -> Value {
    let (source, model, report) = (
        &puzzle.source,
        &puzzle.model,
        Report::new(puzzle, &audit.outcome),
    );
    let lines = |choose: fn(&Spare) -> &Vec<ClueId>| {
        let clues = audit.spare.iter().flat_map(choose);
        let mut lines: Vec<usize> = clues
            .flat_map(|&clue| &model.clues[clue].spans)
            .map(|&span| source.line(span))
            .collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    };
    let answers = report
        .answers
        .iter()
        .zip(&audit.outcome.answers)
        .map(|(shown, answer)| {
            let mut shown = json!(shown);
            shown["unique"] = is_one_answer(answer).into();
            shown
        });
    let member = |member: &Member| {
        let domain = &model.domains[member.domain];
        json!({ "domain": domain.name, "member": domain.member(member.index) })
    };
    let mut diagnostics = report.diagnostics.clone();
    let stopped = audit.stopped.iter().map(|error| error.record(source));
    diagnostics.extend(stopped.filter(|error| !report.diagnostics.contains(error)));
    json!({
        "file": source.file().name,
        "title": report.title,
        "status": report.status,
        "unique": audit.is_unique(),
        "determined": audit.is_determined(),
        "answers": answers.collect::<Vec<_>>(),
        "redundant": lines(|spare| &spare.each),
        "redundant_together": lines(|spare| &spare.together),
        "unjudged": lines(|spare| &spare.unjudged),
        "unmentioned": audit.unmentioned.iter().map(member).collect::<Vec<_>>(),
        "difficulty": audit.rating.as_ref().map(|rating| rating.difficulty),
        "difficulty_reason": audit.rating.as_ref().map(|rating| &rating.reason),
        "proposals": audit.proposals,
        "complete": !puzzle.has_errors() && audit.stopped.is_none(),
        "diagnostics": diagnostics,
    })
}
