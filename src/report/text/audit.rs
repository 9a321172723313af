//! What an audit found.

use super::answers::question_and_reply;
use super::best::best_values;
use super::run::title;
use super::verdict::verdict;
use crate::author::Rating;
use crate::author::audit::{AuditFindings, Preserved, Spare, is_one_answer};
use crate::compile::Compiled;
use crate::markup::{Inline, Markup, Tag};
use crate::model::{ClueId, Member, Model};
use crate::prose::{counted, list};
use crate::report::read;
use crate::solve::{Outcome, Status};
use crate::wording::{Wording, clue_names};

pub fn audit(compiled: &Compiled, findings: &AuditFindings) -> Markup {
    let model = &compiled.model;
    let summary = verdict(model, &findings.outcome, None)
        .then(Markup::from_iter(best_values(
            &findings.outcome.best_values,
        )))
        .then(judged_answers(model, &findings.outcome))
        .then(Markup::from_iter(findings.rating.iter().map(difficulty)));
    let spare = findings
        .spare
        .iter()
        .map(|each| spare_clues(compiled, each));
    Markup::paragraphs([
        title(model),
        summary,
        proposals(&findings.proposals),
        spare.collect(),
        unmentioned(model, &findings.unmentioned),
    ])
}

fn judged_answers(model: &Model, outcome: &Outcome) -> Markup {
    if outcome.status() == Status::None {
        return Inline::from("To see which clues conflict, use `puzzlec run`.").into();
    }
    let mut lines = Vec::new();
    for (question, answer) in model.questions.iter().zip(&outcome.answers) {
        let judgement = if is_one_answer(answer) {
            Inline::new(Tag::Good, "(one answer)")
        } else {
            Inline::new(Tag::Unsure, "(not determined)")
        };
        lines.extend(question_and_reply(question, answer));
        let last = lines.pop().unwrap_or_default();
        lines.push(last.text(" ").then(judgement));
    }
    lines.into_iter().collect()
}

fn difficulty(rating: &Rating) -> Inline {
    Inline::from("Difficulty: ")
        .with(Tag::Heading, rating.difficulty)
        .text(format!(", since {}.", rating.reason))
}

fn proposals(lines: &[String]) -> Markup {
    let which = match lines.len() {
        0 => return Markup::default(),
        1 => "this line".to_owned(),
        count => format!("these {count} lines"),
    };
    let opening = Inline::from(format!("Adding {which} would leave one solution:"));
    let lines: Markup = lines
        .iter()
        .map(|line| Inline::new(Tag::Code, line))
        .collect();
    Markup::from(opening).then(lines.indented(2))
}

fn spare_clues(file: &Compiled, spare: &Spare) -> Markup {
    let Compiled { source, model, .. } = file;
    let sentences = file.sentences();
    let names = |clues: &[ClueId]| clue_names(source, model, clues.iter().copied(), "and");
    let entry = |&clue: &ClueId| {
        let written = read::clue_text(source, &model.clues[clue]);
        let name = Inline::new(Tag::Clue, names(&[clue]));
        let mut said = Inline::from("  ").with(Tag::Code, written);
        if let Some(sentence) = read::clue_sentence(&sentences, &model.clues[clue]) {
            said = said.with(Tag::Aside, format!("  ## {sentence}"));
        }
        (name, said)
    };
    let mut markup = Markup::from_iter(how_many_spare(spare));
    markup.push(Markup::definitions(spare.each.iter().map(entry)).indented(2));
    if spare.each.len() > 1 {
        markup.push(Inline::from(match &spare.together[..] {
            all if all.len() == spare.each.len() => "They could all go together.".to_owned(),
            [_] => "No two were found that could go together.".to_owned(),
            most => format!("The most found that could go together: {}.", names(most)),
        }));
    }
    if !spare.unjudged.is_empty() {
        markup.push(Inline::from(format!(
            "Not judged, since the puzzle is too large without each: {}.",
            names(&spare.unjudged)
        )));
    }
    markup
}

fn how_many_spare(spare: &Spare) -> Option<Inline> {
    let (how_many, which) = match spare.each.len() {
        0 if spare.unjudged.is_empty() => return Some(Inline::new(Tag::Good, "No clue is spare.")),
        0 => return None,
        1 => ("1 clue is spare.".to_owned(), "It"),
        count => (
            format!("{} are spare.", counted(count, "clue")),
            "Any one of them",
        ),
    };
    let kept = match spare.preserved {
        Preserved::Solutions => "the result",
        Preserved::Answers => "the answers",
    };
    let effect = format!(" {which} could go without changing {kept}:");
    Some(Inline::new(Tag::Unsure, how_many).text(effect))
}

fn unmentioned(model: &Model, members: &[Member]) -> Markup {
    if members.is_empty() {
        return Markup::default();
    }
    let wording = Wording::new(model);
    let nouns = list(
        members.iter().map(|&member| wording.bare_noun(member)),
        "or",
    );
    Inline::from(format!("No clue mentions {nouns}.")).into()
}
