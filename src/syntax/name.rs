//! How names are spelt: reading one into the form that is compared, and writing one back.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::grammar::{self, Rule};

/// The words that are names only in quotes.
pub const RESERVED: &[&str] = &[
    "actually",
    "after",
    "and",
    "announce",
    "ask",
    "at",
    "before",
    "between",
    "could",
    "counting",
    "domain",
    "either",
    "else",
    "everyone",
    "expect",
    "false",
    "for",
    "given",
    "if",
    "iff",
    "implies",
    "in",
    "initially",
    "is",
    "knew",
    "know",
    "knows",
    "left_of",
    "let",
    "mod",
    "must",
    "neither",
    "next_to",
    "nobody",
    "nor",
    "not",
    "of",
    "opposite",
    "or",
    "remember",
    "repeat",
    "right_of",
    "sees",
    "someone",
    "that",
    "then",
    "together",
    "true",
    "unknown",
    "where",
    "whether",
    "xor",
];

pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];

pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}'
    )
}

/// A name as written, made equal to every other way that an editor might have saved it.
pub fn normalize(written: &str) -> String {
    let bare = written.trim_matches(QUOTES);
    if bare.is_ascii() {
        return bare.to_owned();
    }
    let plain = |character: char| match character {
        '‘' | '’' => '\'',
        _ if character.is_whitespace() && !character.is_control() => ' ',
        _ => character,
    };
    bare.chars()
        .filter(|&character| !is_invisible(character))
        .map(plain)
        .nfc()
        .collect()
}

/// A name as it must be written in a file: in quotes if it needs them.
pub fn written(name: &str) -> Cow<'_, str> {
    if grammar::matches(Rule::name, name) {
        name.into()
    } else {
        format!("\"{name}\"").into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reserved_words_are_the_grammars() {
        let grammar = include_str!("../../grammar/puzzle.pest");
        let rule = grammar
            .split("\nreserved =")
            .nth(1)
            .unwrap()
            .split("\n}")
            .next()
            .unwrap();
        let mut words: Vec<&str> = rule
            .split('"')
            .skip(1)
            .step_by(2)
            .filter(|word| word.len() > 1)
            .collect();
        words.sort_unstable();
        assert_eq!(words, RESERVED);
        for word in RESERVED {
            assert_eq!(
                written(&word.to_uppercase()),
                format!("\"{}\"", word.to_uppercase())
            );
            assert_eq!(written(&format!("{word}_")), format!("{word}_"));
        }
    }
}
