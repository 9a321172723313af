//! The best value of each objective, and whether it is proved.

use super::solution::solution;
use crate::markup::{Inline, Markup, Tag};
use crate::model::{BestValue, Model};
use crate::prose::grouped;
use crate::solve::Outcome;

/// The best solution that was found by work that was stopped.
pub fn best_so_far(model: &Model, outcome: &Outcome) -> Markup {
    let heading = Markup::from(Inline::new(Tag::Heading, "The best so far"));
    let shown = |world: &Vec<i64>| heading.then(solution(model, world));
    outcome.best_so_far.as_ref().map(shown).unwrap_or_default()
}

/// A sentence for each.
pub fn best_values(values: &[BestValue]) -> Vec<Inline> {
    let sentence = |(index, best): (usize, &BestValue)| {
        let opening = if index == 0 { "The" } else { "Of those, the" };
        let extreme = best.objective.extreme.word();
        let subject = Inline::from(format!("{opening} {extreme} `"))
            .with(Tag::Code, &best.objective.text)
            .text("`");
        if best.is_proved {
            let value = subject.text(" is ").with(Tag::Answer, &best.shown);
            value.text(match best.unproved_beyond {
                Some(horizon) => format!(", with numbers up to {}.", grouped(horizon)),
                None => ", which is proved.".to_owned(),
            })
        } else {
            let value = subject.text(" so far is ").with(Tag::Unsure, &best.shown);
            value.text(", which is not proved to be the best.")
        }
    };
    values.iter().enumerate().map(sentence).collect()
}

/// That reasoning starts from the best values, if it does.
pub fn taken_as_given(model: &Model) -> Option<Inline> {
    const CAVEAT: &str = "The reasoning takes that as given, and does not show why.";
    let mut sentences = best_values(&model.granted);
    sentences.push(CAVEAT.into());
    (!model.granted.is_empty()).then(|| Inline::join(sentences, " "))
}
