//! What to say of English that we cannot translate. Some words show which part of the language is wanted.

use super::junk::Site;
use crate::diagnostic::{Code, Problem};

/// Words, and the help that any of them calls for. The first that fits is used.
const HINTS: &[(&str, &str)] = &[
    ("?", QUESTION),
    (
        "know knows knew",
        "write what is said as in `Ann: not know`, `Ann: knows Bob not know` or `Ann: knows that x > 1`",
    ),
    (
        "different differ alldifferent",
        "to say that several things all differ, write `distinct(a, b, c)`",
    ),
    (
        "least most exactly",
        "count how many things are true, as in `count(p, q, r) <= 1` or `count(muddy) >= 1`",
    ),
    (
        "other",
        "for \"of Ann and Bob, one is red and the other is blue\", write `{Ann, Bob} is {red, blue}`",
    ),
    (
        "than older younger more less fewer earlier later minutes hours days years",
        "compare amounts with `of`, as in `age of Ann > age of Bob` or `time of Ann = time of Bob - 30`; for places in a \
         row, write `Ann before Bob`",
    ),
    (
        "between apart away places houses seats positions",
        "count places with `distance`: `distance(Ann, Bob) = 2` means that there is one place between them; for the \
         direction, add `Ann before Bob`",
    ),
    (
        "above below higher lower behind ahead front",
        "a row runs from its first place to its last: write `Ann before Bob` or `Ann after Bob`, or for the very next \
         place `left_of` or `right_of`",
    ),
    (
        "top bottom end ends",
        "write a place as in `Ann at first`, `Ann not at last` or `Ann at either first or last`",
    ),
    (
        "each every",
        "loop over a domain, as in `all(p not at 1 for p in person)` or `ask pet of p for p in person`",
    ),
];

const QUESTION: &str = "put the question in quotes, and after it what to look up, as in `ask \"Who owns the fish?\": person of fish`";
const CLUE: &str = "a clue joins declared names with a relation, as in `Ann is red`, `Ann next_to Bob` or `Ann at 3`; \
    start a line with `#` to make it a comment";

/// The error for a statement with several stray words, or a telling one.
pub fn english(site: &Site) -> Option<Problem> {
    if site.has_keyword() && !site.opens_with(&["ask", "announce", "actually", "expect"]) {
        return None;
    }
    let strays = (0..site.len()).filter(|&at| site.is_stray(at)).count();
    let has = |words: &str| {
        (0..site.len())
            .any(|at| words.split(' ').any(|word| site.is(at, word)) && !site.is_declared(at))
    };
    let hint = HINTS
        .iter()
        .find(|(words, _)| has(words))
        .map(|&(_, help)| help);
    let is_wordy = strays >= 3 || (strays == 2 && site.len() >= 6);
    let is_telling = (0..site.len()).any(|at| {
        site.is_stray(at)
            && HINTS
                .iter()
                .any(|(words, _)| words.split(' ').any(|word| site.is(at, word)))
    });
    let help = hint.unwrap_or(if site.opener == "ask" { QUESTION } else { CLUE });
    let error = Problem::new(
        Code::EnglishWording,
        "this is English, and has to be put in the puzzle's own words",
    );
    (is_wordy || is_telling).then(|| error.label(site.span_of(0..site.len()), "").help(help))
}
