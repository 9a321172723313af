//! The place for one answer: pencil marks that are crossed out one by one, and then what is found.

use askama::Template;
use askama::filters::HtmlSafe;

use super::frames::During;
use super::marks::{Marks, TickBox, written_values};
use crate::model::{Value, VarId};

/// Up to so many pencil marks stand one under another, if they are words.
const FEW_OPTIONS: usize = 4;

#[derive(Default, Template)]
#[template(path = "cell.html", config = "src/report/html/askama.toml")]
pub struct AnswerCell {
    /// What it could be, each with the times at which it is crossed out.
    options: Vec<(String, Vec<During>)>,
    pub found: Vec<(String, During)>,
    /// On a board of truth values, the times at which it is known to be true.
    shaded: Vec<During>,
    /// What the puzzle prints on such a cell.
    printed: String,
}

impl HtmlSafe for AnswerCell {}

impl AnswerCell {
    /// That of an unknown.
    pub fn of(marks: &Marks, var: VarId) -> Self {
        let text = |value| marks.wording.value(var, value).to_string();
        let mut cell = Self::default();
        for &value in marks.ticked_values(var) {
            let ticks = marks.times(TickBox::Value(var, value), true);
            cell.found
                .extend(ticks.into_iter().map(|it| (text(value), it)));
        }
        if !cell.found.iter().any(|(_, during)| during.is_always()) {
            let crossed = |value| (text(value), marks.times(TickBox::Value(var, value), false));
            cell.options = written_values(marks.model, var).map(crossed).collect();
        }
        cell
    }

    /// That of a truth value, which is shaded if true and dotted if false.
    pub fn shading(marks: &Marks, var: VarId, printed: String) -> Self {
        let mut cell = Self::default();
        for &value in marks.ticked_values(var) {
            let ticks = marks.times(TickBox::Value(var, value), true);
            if marks.wording.value(var, value) == Value::Truth(true) {
                cell.shaded.extend(ticks);
            } else {
                let dot = if printed.is_empty() { "·" } else { &printed };
                cell.found
                    .extend(ticks.into_iter().map(|it| (dot.to_owned(), it)));
            }
        }
        Self { printed, ..cell }
    }

    pub fn without_options(mut self) -> Self {
        self.options.clear();
        self
    }

    /// All that it ever shows.
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        let options = self.options.iter().map(|(text, _)| text);
        options.chain(self.found.iter().map(|(text, _)| text))
    }

    fn has_many_options(&self) -> bool {
        let are_short = self.options.iter().all(|(text, _)| text.len() <= 2);
        self.options.len() > FEW_OPTIONS || are_short
    }
}
