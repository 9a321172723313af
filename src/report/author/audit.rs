//! An audit as text for a person.

use crate::author::audit::{Findings, Kept, Spare, is_one_answer};
use crate::compile::Compiled;
use crate::model::ClueId;
use crate::prose::{counted, list};
use crate::report::style::{FAINT, GOOD, STRONG, UNSURE, paint, printable};
use crate::report::text::{heading, paragraphs, reply, title, verdict};
use crate::solve::Status;
use crate::wording::{Wording, clue_names};

pub fn text(puzzle: &Compiled, audit: &Findings) -> String {
    let (model, outcome) = (&puzzle.model, &audit.outcome);
    let answer = |(question, answer)| {
        let how = if is_one_answer(answer) {
            paint(GOOD, "(one answer)")
        } else {
            paint(UNSURE, "(not determined)")
        };
        format!("{} {} {how}\n", heading(question), reply(question, answer))
    };
    let findings = match outcome.status() {
        Status::None => "To see which clues conflict, use `puzzlec run`.\n".to_owned(),
        _ => model
            .questions
            .iter()
            .zip(&outcome.answers)
            .map(answer)
            .collect(),
    };
    let rating = audit.rating.as_ref().map(|rating| {
        format!(
            "Difficulty: {}, since {}.\n",
            paint(STRONG, rating.difficulty),
            printable(&rating.reason)
        )
    });
    paragraphs([
        title(model),
        verdict(model, outcome).replace("; --count counts them", "")
            + &findings
            + &rating.unwrap_or_default(),
        proposals(&audit.proposals),
        audit
            .spare
            .as_ref()
            .map(|spare| spare_clues(puzzle, spare))
            .unwrap_or_default(),
        unmentioned(puzzle, audit),
    ])
}

fn proposals(lines: &[String]) -> String {
    let opening = match lines.len() {
        0 => return String::new(),
        1 => "Adding this line would leave one solution:\n".to_owned(),
        count => format!("Adding these {count} lines would leave one solution:\n"),
    };
    lines.iter().fold(opening, |text, line| {
        text + &format!("  {}\n", printable(line))
    })
}

fn spare_clues(puzzle: &Compiled, spare: &Spare) -> String {
    let names =
        |clues: &[ClueId]| clue_names(&puzzle.source, &puzzle.model, clues.iter().copied(), "and");
    let result = match spare.kept {
        Kept::Solutions => "the result",
        Kept::Answers => "the answers",
    };
    let mut text = match spare.each.len() {
        0 if spare.unjudged.is_empty() => paint(GOOD, "No clue is spare.") + "\n",
        0 => String::new(),
        1 => format!(
            "{} It could go without changing {result}:\n",
            paint(UNSURE, "1 clue is spare.")
        ),
        count => {
            let spare = paint(UNSURE, format!("{} are spare.", counted(count, "clue")));
            format!("{spare} Any one of them could go without changing {result}:\n")
        }
    };
    let width = spare
        .each
        .iter()
        .map(|&clue| names(&[clue]).len())
        .max()
        .unwrap_or(0);
    for &clue in &spare.each {
        let quoted: Vec<String> = puzzle.model.clues[clue]
            .spans
            .iter()
            .map(|&span| puzzle.source.quote(span))
            .collect();
        text += &format!(
            "  {}  {}\n",
            paint(FAINT, format!("{:width$}", names(&[clue]))),
            printable(quoted.join("; "))
        );
    }
    text += &match (spare.each.len(), spare.together.len()) {
        (0 | 1, _) => String::new(),
        (each, together) if each == together => "They could all go together.\n".to_owned(),
        (_, 1) => "No two were found that could go together.\n".to_owned(),
        _ => format!(
            "The most found that could go together: {}.\n",
            names(&spare.together)
        ),
    };
    if !spare.unjudged.is_empty() {
        text += &format!(
            "Not judged, since the puzzle is too large without each: {}.\n",
            names(&spare.unjudged)
        );
    }
    text
}

fn unmentioned(puzzle: &Compiled, audit: &Findings) -> String {
    if audit.unmentioned.is_empty() {
        return String::new();
    }
    let wording = Wording::new(&puzzle.model);
    let members = audit.unmentioned.iter().map(|&member| wording.noun(member));
    format!("No clue mentions {}.\n", printable(list(members, "or")))
}
