//! The reasons behind an answer: a whole explanation, why not something, or one hint.

use super::answers::answers;
use super::best::taken_as_given;
use super::run::title;
use super::solution::solution;
use super::{proof, story};
use crate::explain::deduce::{Difficulty, Ending, NextMove, Proof, Refutation};
use crate::explain::story::Narrative;
use crate::explain::{Account, Objection};
use crate::markup::{Inline, Markup, Tag};
use crate::model::{BestValue, Fact, Model};
use crate::prose::list;
use crate::solve::Outcome;
use crate::source::Source;
use crate::wording::clue_names;

pub fn explanation(source: &Source, model: &Model, account: &Account) -> Markup {
    let body = match account {
        Account::Facts { proof, outcome } => of_facts(model, proof, outcome),
        Account::Story { prelude, narrative } => Markup::paragraphs([
            prelude.iter().map(before_story).collect(),
            of_story(source, model, narrative),
        ]),
    };
    let given = Markup::from_iter(taken_as_given(model));
    Markup::paragraphs([title(model), given, body, horizon_note(model)])
}

/// That reasoning goes only as far as the horizon, if there is one.
pub fn horizon_sentence(model: &Model) -> Option<String> {
    let caveat = model.horizon.as_ref()?.caveat();
    Some(match model.unproved_beyond() {
        Some(_) => format!("{caveat} Larger ones are not ruled out."),
        None => caveat,
    })
}

pub fn horizon_note(model: &Model) -> Markup {
    let note = horizon_sentence(model).map(|it| Inline::new(Tag::Unsure, it));
    Markup::from_iter(note)
}

pub fn difficulty_note(difficulty: Difficulty, reason: &str) -> String {
    format!("Difficulty: {difficulty} ({reason}).")
}

fn of_facts(model: &Model, proof: &Proof, outcome: &Outcome) -> Markup {
    let tag = match proof.ending {
        Ending::Solved => Tag::Good,
        Ending::Open | Ending::Stuck | Ending::Stopped => Tag::Unsure,
        Ending::Impossible => Tag::Bad,
    };
    let mut result = Markup::default();
    let mut closing = Markup::from(Inline::new(tag, proof.ending.sentence()));
    if proof.ending == Ending::Solved {
        if let Some(world) = outcome.worlds.first() {
            result = solution(model, world);
        }
        let note = difficulty_note(proof.rating.difficulty, &proof.rating.reason);
        closing.push(Inline::new(Tag::Aside, note));
    }
    let steps = proof::steps(&proof.steps);
    let legend = proof.legend.iter().map(|it| Inline::new(Tag::Aside, it));
    Markup::paragraphs([
        legend.collect(),
        steps,
        result,
        answers(model, outcome),
        closing,
    ])
}

fn before_story(proof: &Proof) -> Markup {
    if proof.steps.is_empty() {
        return Markup::default();
    }
    let heading = Inline::new(Tag::Heading, "Before the story, from the facts:");
    Markup::from(heading).then(proof::steps(&proof.steps))
}

fn of_story(source: &Source, model: &Model, narrative: &Narrative) -> Markup {
    let note = difficulty_note(narrative.difficulty, &narrative.why_difficult);
    let result = answers(model, &narrative.outcome).then(Inline::new(Tag::Aside, note));
    Markup::paragraphs([
        story::opening(narrative.opening(), &narrative.legend),
        story::lines(source, &narrative.lines),
        story::prose(narrative.ending()),
        story::real_world(narrative),
        result,
    ])
}

/// `fact` is what was asked about, as it was written.
pub fn why(source: &Source, model: &Model, fact: &str, objection: &Objection) -> Markup {
    let argument = match objection {
        Objection::Story(fate) => [
            story::opening(fate.opening(), &fate.legend),
            story::lines(source, &fate.lines),
        ],
        Objection::Facts(Refutation { steps, .. }) if !steps.is_empty() => {
            let suppose = Inline::from("Suppose `").with(Tag::Code, fact).text("`.");
            [suppose.into(), proof::steps(steps)]
        }
        Objection::Facts(_) | Objection::None => Default::default(),
    };
    let conclusion = Inline::new(Tag::Answer, why_sentence(source, model, fact, objection));
    let given = taken_as_given(model).filter(|_| !matches!(objection, Objection::None));
    let paragraphs = [Markup::from_iter(given)].into_iter().chain(argument);
    Markup::paragraphs(paragraphs.chain([conclusion.into(), horizon_note(model)]))
}

pub fn why_sentence(source: &Source, model: &Model, fact: &str, objection: &Objection) -> String {
    match objection {
        Objection::None => format!("Nothing rules out `{fact}`: it holds in a solution."),
        Objection::Story(fate) => fate.ending(source),
        Objection::Facts(Refutation { clues, .. }) if clues.is_empty() => {
            format!("So `{fact}` is ruled out by the declarations alone.")
        }
        Objection::Facts(Refutation { clues, steps }) => {
            let opening = if steps.is_empty() {
                "By an argument too long to give,"
            } else {
                "So"
            };
            let clues = clue_names(source, model, clues.iter().copied(), "and");
            format!("{opening} `{fact}` is ruled out by {clues}.")
        }
    }
}

pub fn hint(source: &Source, next: &NextMove) -> Markup {
    match next {
        NextMove::Next(next) => proof::step(&next.step, ""),
        NextMove::Line(line) => story::line(source, line),
        NextMove::Wrong(_) | NextMove::Clashing(_) => {
            Inline::new(Tag::Bad, hint_sentence(source, next)).into()
        }
        NextMove::None(_) => Inline::from(hint_sentence(source, next)).into(),
    }
}

/// Where to look for a step, and how to think there, if there is a step.
pub fn hint_guidance(source: &Source, next: &NextMove) -> Option<[String; 2]> {
    match next {
        NextMove::Next(next) => Some([next.where_to_look.clone(), next.how_to_think.clone()]),
        NextMove::Line(line) => Some([
            match line.number(source) {
                Some(number) => format!("Look at line {number}."),
                None => "Look at the end of the story.".to_owned(),
            },
            "Go through the worlds that are left, and cross out each in which that line would not \
             be true."
                .to_owned(),
        ]),
        _ => None,
    }
}

/// The best values, if a hint rests on one. Any other hint does not give them away.
pub fn hint_caveat(model: &Model, next: &NextMove) -> Option<Inline> {
    let is_used = |best: &BestValue| match next {
        NextMove::Next(next) => next.step.clues.contains(&best.objective.clue),
        NextMove::Line(line) => line.span == best.objective.span,
        _ => false,
    };
    taken_as_given(model).filter(|_| model.granted.iter().any(is_used))
}

/// A hint in whole sentences. One about a wrong assumption says nothing of what is right.
pub fn hint_sentence(source: &Source, next: &NextMove) -> String {
    let quote = |fact: &Fact| format!("`{}`", source.quote(fact.span));
    let quoted = |facts: &[Fact]| list(facts.iter().map(quote), "and");
    match next {
        NextMove::Next(next) => next.step.text.clone(),
        NextMove::Line(line) => format!("{}: {}", line.place(source), line.text()),
        NextMove::Wrong(facts) if facts.len() == 1 => {
            format!("The assumption {} is wrong.", quoted(facts))
        }
        NextMove::Wrong(facts) => format!("The assumptions {} are wrong.", quoted(facts)),
        NextMove::Clashing(facts) => {
            format!("The assumptions {} cannot all be right.", quoted(facts))
        }
        NextMove::None(ending) => no_step(*ending).to_owned(),
    }
}

fn no_step(ending: Ending) -> &'static str {
    match ending {
        Ending::Solved => "There is nothing left to find: the puzzle is solved.",
        Ending::Open => "Nothing more follows: the clues leave several solutions.",
        Ending::Impossible => "The clues contradict each other; `puzzlec explain` shows how.",
        Ending::Stuck | Ending::Stopped => "There is no next step that is short enough to give.",
    }
}
