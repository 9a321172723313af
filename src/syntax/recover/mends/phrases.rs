//! English phrases that have a word or a symbol of their own.

use std::ops::Range;

use super::{Mend, Site, sentence};
use crate::diagnostic::{Code, Problem};
use crate::syntax::{TokenKind, normalize};

/// A pattern, what to write for it, and any more that needs saying.
///
/// A pattern is words in order. `a|b` is either word, and `a?` may be left out.
type Phrase = (&'static str, &'static str, &'static str);

const LEFT: &str = "`left_of` means immediately left; for anywhere to the left, write `before`";
const RIGHT: &str = "`right_of` means immediately right; for anywhere to the right, write `after`";

/// Keywords that were written as two words.
const SPLIT_KEYWORDS: &[Phrase] = &[
    ("next to", "next_to", ""),
    ("left of", "left_of", LEFT),
    ("right of", "right_of", RIGHT),
    ("every one", "everyone", ""),
    ("some one", "someone", ""),
    ("no one|body", "nobody", ""),
];

const PHRASES: &[Phrase] = &[
    (
        "i|he|she|we|they? still? don't|doesn't|dont|doesnt|cannot|can't yet? know|tell either|yet?",
        "not know",
        "",
    ),
    (
        "i|he|she|we|they? still? do|does|can not yet? know|knows|tell either|yet?",
        "not know",
        "",
    ),
    (
        "at? first? i|he|she|we|they? didn't|didnt know",
        "not knew",
        "`knew` speaks of the time before the first announcement",
    ),
    (
        "at? first? i|he|she|we|they? did not know",
        "not knew",
        "`knew` speaks of the time before the first announcement",
    ),
    (
        "but? now? i|he|she|we|they now|also|already? know|knows now|too?",
        "know",
        "in a speaker's line, the subject is the speaker",
    ),
    (
        "i|he|she|we|they already? knew",
        "knew",
        "in a speaker's line, the subject is the speaker",
    ),
    ("know|knows if", "knows whether", ""),
    (
        "says|said|say|replies|answers that?",
        ":",
        "a speaker says only what it knows; for one who may lie, write a fact such as `knight[A] iff …`",
    ),
    ("can? see", "sees", ""),
    ("is|was told|given|shown", "sees", ""),
    ("saw|learns|hears|observes", "sees", ""),
    ("everybody|all", "everyone", ""),
    ("somebody|anyone|anybody", "someone", ""),
    ("noone|none", "nobody", ""),
    ("isn't|isnt|aren't", "is not", ""),
    ("if and only if", "iff", ""),
    ("exactly when|if", "iff", ""),
    (
        "only if|when",
        "implies",
        "`A implies B` says that A is true only if B is",
    ),
    (
        "unless",
        "or",
        "\"A unless B\" means that at least one of them is true",
    ),
    ("but|yet|while|whereas|although", "and", ""),
    ("otherwise", "else", ""),
    ("elif|elsif|elseif", "else if", ""),
    ("is? greater|more|bigger|larger than or equal to", ">=", ""),
    ("is? less|fewer|smaller than or equal to", "<=", ""),
    ("is? no|not more|greater than", "<=", ""),
    ("is? no|not less|fewer than", ">=", ""),
    ("is? greater|more|bigger|larger than", ">", ""),
    ("is? less|fewer|smaller than", "<", ""),
    ("is? at least", ">=", ""),
    ("is? at most", "<=", ""),
    ("is? not equal to", "!=", ""),
    ("doesn't equal", "!=", ""),
    ("does not equal", "!=", ""),
    ("is? different from|to|than", "!=", ""),
    ("is? equal|equals to?", "=", ""),
    ("is? the same as", "=", ""),
    ("is exactly", "=", ""),
    ("all different|distinct (", "distinct(", ""),
    ("is? one of", "in", ""),
    ("plus", "+", ""),
    ("minus", "-", ""),
    ("times|x", "*", ""),
    ("multiplied by", "*", ""),
    ("divided by", "/", ""),
    ("div", "/", ""),
    ("modulo", "mod", ""),
    ("squared", "^ 2", ""),
    ("for each|every|all", "for", ""),
    ("foreach|forall", "for", ""),
    ("such that", "where", ""),
    ("are", "is", ""),
];

/// Phrases that mean this only in a declaration or a loop.
const IN_DECLARATIONS: &[Phrase] = &[
    ("to|through", "..", ""),
    ("by", "step", ""),
    ("with|if|when", "where", ""),
];

/// Words that add nothing.
const FILLERS: &[&str] = &[
    "the", "a", "an", "now", "still", "also", "too", "already", "both", "then", "times", "do",
];

pub fn near_fault(site: &Site) -> Vec<Mend> {
    let in_declaration = site.opens_with(&["domain", "unknown"]) || site.find(&["for"]).is_some();
    let tables = [
        (Code::MisspeltKeyword, SPLIT_KEYWORDS),
        (Code::EnglishWording, PHRASES),
        (
            Code::EnglishWording,
            if in_declaration { IN_DECLARATIONS } else { &[] },
        ),
    ];
    // `knows if` goes wrong only where its `then` should be, which may be far on.
    let starts: Vec<usize> = site
        .near()
        .chain(site.find(&["if"]).and_then(|at| at.checked_sub(1)))
        .collect();
    let mut found: Vec<(Range<usize>, Code, &Phrase)> = Vec::new();
    for (code, phrases) in tables {
        for phrase in phrases {
            found.extend(
                starts
                    .iter()
                    .filter_map(|&start| Some((matched(site, start, phrase.0)?, code, phrase))),
            );
        }
    }
    found.sort_by_key(|(words, ..)| std::cmp::Reverse(words.len()));
    found
        .into_iter()
        .map(|(words, code, phrase)| mend(site, words, code, phrase))
        .collect()
}

fn mend(site: &Site, words: Range<usize>, code: Code, &(_, ours, note): &Phrase) -> Mend {
    let span = site.span_of(words.clone());
    let message = format!(
        "`{}` is written `{ours}` in a puzzle",
        site.source.quote(span)
    );
    let error = Problem::new(code, message).label(span, format!("write `{ours}`"));
    let error = if note.is_empty() {
        error
    } else {
        error.help(note)
    };
    match ours {
        ":" if site.is_any(words.end, &[":", ","]) => error.mend(
            site.before(words.start).to(site.tokens[words.end].span),
            ours,
        ),
        ":" => error.mend(site.before(words.start).to(span), ours),
        ".." => error.mend(site.before(words.start).to(site.with_space(words)), ours),
        "and" if words.start > 0 && site.is(words.start - 1, ",") => {
            error.mend(site.with_space(words), "")
        }
        _ => error.mend(span, ours),
    }
}

/// The tokens from `start` that a pattern matches. A declared name is never part of a phrase.
fn matched(site: &Site, start: usize, pattern: &str) -> Option<Range<usize>> {
    let mut end = start;
    for slot in pattern.split(' ') {
        let word = site
            .tokens
            .get(end)
            .filter(|token| token.kind != TokenKind::Quoted)
            .map(|token| token.text);
        let is_option = |word: &str| {
            let word = if word.is_ascii() {
                word.into()
            } else {
                std::borrow::Cow::from(normalize(word))
            };
            slot.trim_end_matches('?')
                .split('|')
                .any(|option| option.eq_ignore_ascii_case(&word))
        };
        if word.is_some_and(is_option) && !site.is_declared(end) {
            end += 1;
        } else if !slot.ends_with('?') {
            return None;
        }
    }
    Some(start..end)
}

pub fn filler(site: &Site) -> Vec<Mend> {
    // One mend for a whole sentence is clearer than one for each word.
    if !sentence::clue(site).is_empty() {
        return Vec::new();
    }
    let mend = |at: usize| {
        let token = site.tokens[at];
        Problem::new(
            Code::EnglishWording,
            format!("`{}` is not needed here", token.text),
        )
        .label(token.span, "leave this out")
        .mend(site.with_space(at..at + 1), "")
    };
    let is_filler = |&at: &usize| {
        site.is_any(at, FILLERS)
            && !site.is_declared(at)
            && site.find(&["if"]).is_none_or(|_| !site.is(at, "then"))
    };
    site.near().take(2).filter(is_filler).map(mend).collect()
}
