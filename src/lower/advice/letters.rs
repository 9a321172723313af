//! A `letters` line whose letters cannot each be a digit, and words that lack such a line.

use super::stray_words::StrayWord;
use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem};
use crate::lower::scope::Entity;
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
                    .help("`letters` declares its letters itself: remove the other, and put any clues about them below this line")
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

/// `ab` where a and b are unknowns, or `ABC` in a sum.
pub fn spelt_word(advisor: &Advisor, word: &Name) -> Option<StrayWord> {
    let length = word.text.chars().count();
    let may_be_misspelt = || advisor.near_miss(word, &[], |_| true).is_some();
    if length < 2 || (length > 2 && may_be_misspelt()) {
        return None;
    }

    let is_in_capitals = word.text.chars().all(char::is_uppercase);
    if are_unknowns(advisor, word) && !is_in_capitals {
        let [product, digits] = [" * ", ", "].map(|separator| joined(word.text.chars(), separator));
        return Some(StrayWord::new(format!(
            "write `{product}` for their product, or `number({digits})` for the number with these \
             digits"
        )));
    }

    let [next, _] = advisor.words_after(word.span);
    let neighbours = [advisor.word_before(word.span), next];
    let is_in_sum = neighbours
        .iter()
        .any(|it| ["+", "-", "*"].contains(&it.as_str()));
    let is_word = are_unknowns(advisor, word) || (is_in_sum && !may_be_misspelt());
    (is_in_capitals && is_word).then(|| StrayWord::new(how_to_spell(advisor, word)))
}

/// How to make a word in capitals stand for a number.
pub fn how_to_spell(advisor: &Advisor, word: &Name) -> String {
    let rule = "if each letter is a different digit, and no word starts with 0, start the line with \
        `letters`";
    if !are_unknowns(advisor, word) {
        return rule.to_owned();
    }
    let [product, digits] = [" * ", ", "].map(|separator| joined(word.text.chars(), separator));
    format!(
        "write `number({digits})` for the number with these digits, or `{product}` for their \
         product; or, {rule}, and remove the lines above that declare them and say so"
    )
}

fn are_unknowns(advisor: &Advisor, word: &Name) -> bool {
    word.text.chars().all(|letter| {
        let found = advisor.scopes.lookup_global(&letter.to_string(), word.span);
        found
            .iter()
            .any(|it| matches!(it.entity, Entity::Unknown(..)))
    })
}
