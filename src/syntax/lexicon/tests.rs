//! Holds the other files that list the words of the language to the lexicon.

use std::collections::BTreeSet;

use regex::Regex;

use super::Reservation::{Contextual, Reserved};
use super::{Builtin, Keyword, Reservation};
use crate::syntax::written;

const GRAMMAR: &str = include_str!("../../../grammar/puzzle.pest");
const VS_CODE_GRAMMAR: &str = include_str!("../../../grammar/vscode/puzzle.tmLanguage.json");
const REFERENCE: &str = include_str!("../../../docs/language.md");

/// A keyword in the grammar. A single letter is only a look-ahead.
const PEST_KEYWORD: &str = r#"\^"([a-z_]{2,})""#;

fn keywords(reservations: &[Reservation]) -> BTreeSet<&'static str> {
    Keyword::ALL
        .iter()
        .filter(|keyword| reservations.contains(&keyword.reservation()))
        .map(|keyword| keyword.spelling())
        .collect()
}

/// The words that the pattern's first group captures. They may have `|` between them.
fn captured<'a>(pattern: &str, text: &'a str) -> BTreeSet<&'a str> {
    Regex::new(pattern)
        .unwrap()
        .captures_iter(text)
        .flat_map(|found| found.get(1).unwrap().as_str().split('|'))
        .collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap();
    rest.split_once(end).unwrap().0
}

#[test]
fn no_two_words_are_spelt_alike() {
    for &keyword in Keyword::ALL {
        assert_eq!(Keyword::parse(keyword.spelling()), Some(keyword));
    }
    for &builtin in Builtin::ALL {
        assert_eq!(Builtin::parse(builtin.spelling()), Some(builtin));
    }
}

#[test]
fn the_grammar_has_the_same_keywords() {
    let mut listed = captured(PEST_KEYWORD, GRAMMAR);
    listed.insert(Keyword::A.spelling());
    listed.retain(|word| !["st", "nd", "rd", "th"].contains(word));
    assert_eq!(listed, keywords(&[Reserved, Contextual]));
}

#[test]
fn the_grammar_reserves_the_same_words() {
    let rule = between(GRAMMAR, "\nreserved =", "\n}");
    assert_eq!(captured(PEST_KEYWORD, rule), keywords(&[Reserved]));
}

#[test]
fn only_a_reserved_word_needs_quotes() {
    for keyword in Keyword::ALL {
        let capitals = keyword.spelling().to_uppercase();
        let needs_quotes = written(&capitals) != capitals;
        assert_eq!(needs_quotes, keyword.reservation() == Reserved, "{keyword}");

        let longer = format!("{keyword}_");
        assert_eq!(written(&longer), longer);
    }
}

#[test]
fn the_vs_code_grammar_has_the_same_keywords() {
    let listed = captured(r"\\\\b\(([a-z_|]+)\)\\\\b", VS_CODE_GRAMMAR);
    assert_eq!(listed, keywords(&[Reserved, Contextual]));
}

#[test]
fn the_reference_lists_the_same_reserved_words() {
    let list = between(REFERENCE, "names only in quotes:\n\n```text", "```");
    let listed: BTreeSet<&str> = list.split_whitespace().collect();
    assert_eq!(listed, keywords(&[Reserved]));
}

#[test]
fn the_reference_shows_every_function() {
    let code = Vec::from_iter(captured("`([^`\n]+)`", REFERENCE)).join(" ");
    let shown = captured("([a-z_]+)", &code);
    for builtin in Builtin::ALL {
        assert!(shown.contains(builtin.spelling()), "{builtin}");
    }
}
