//! A `letters` line whose letters cannot each be a digit.

use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::prose::joined;
use crate::source::Span;
use crate::syntax::tree::Name;

/// A letter has the span of the word that it is in.
pub enum LetterMistake {
    NoWords(Span),
    TooMany(Name),
    /// With where it is declared as something else.
    Taken(Name, Span),
}

impl Mistake for LetterMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match self {
            Self::NoWords(span) => Problem::new(Code::BadLetters, "this has no words")
                .label(*span, "no new name here is all in capitals")
                .help("write it as in `letters SEND + MORE = MONEY`"),
            Self::TooMany(letter) => too_many(advisor, letter),
            Self::Taken(letter, earlier) => {
                let message = format!("the letter `{}` is already declared", letter.text);
                Problem::new(Code::DeclaredTwice, message)
                    .label(letter.span, "a letter of this word")
                    .label(*earlier, "declared here")
                    .help("`letters` declares its letters itself: rename or remove the other")
            }
        })
    }
}

fn too_many(advisor: &Advisor, letter: &Name) -> Problem {
    let model = advisor.model;
    let letters = model.cryptarithms.letters.iter();
    let letters = joined(letters.map(|&it| &model.unknowns[it].name), ", ");

    let message = format!(
        "`{}` is an eleventh letter, and there are only ten digits",
        letter.text
    );
    Problem::new(Code::BadLetters, message)
        .label(letter.span, "in this word")
        .help(format!(
            "the other letters are {letters}: look for a misspelt word"
        ))
}
