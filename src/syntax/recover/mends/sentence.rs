//! A clue left in English: "The Brit lives in the red house."
//!
//! We keep the members and the words that join clauses. The words between two members become a relation, and the rest
//! are dropped. Any word that might change the meaning makes us give up, since no fix is better than a wrong one.

use std::ops::Range;

use super::{Mend, Site, openings};
use crate::diagnostic::{Code, Problem};
use crate::syntax::recover::known::Member;
use crate::syntax::{TokenKind, normalize, written};

const JOINERS: &[&str] = &[
    ",", "and", "or", "nor", "either", "neither", "if", "then", "implies", "iff", "xor", "expect",
];
const NEGATIONS: &[&str] = &[
    "not", "no", "never", "doesn't", "don't", "didn't", "isn't", "wasn't", "won't", "cannot",
    "can't",
];
const IMMEDIATE: &[&str] = &["immediately", "directly", "just", "right"];
const NUMBERS: [&str; 9] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];
const ORDINALS: [&str; 9] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
];

/// Words that say more than we can translate.
const TOO_SUBTLE: &str = "than more less fewer most least older younger earlier later above below higher lower behind \
    ahead front end ends apart away only unless except without different other dislikes hates avoids nobody none \
    someone everyone all each every same twice half know knows knew sees says said near far odd even top bottom exactly but when because";

enum Part {
    /// A name as it must be written, and its domain if it is a member.
    Operand(String, Option<usize>),
    Joiner(String),
    Words(Vec<String>),
}

pub fn clue(site: &Site) -> Vec<Mend> {
    let end = site.len() - usize::from(site.is(site.len() - 1, "."));
    let start = openings::odd_number(site).map_or(0, |(_, clue)| clue);
    let Some(ours) = parts(site, start..end).and_then(|parts| translate(&parts)) else {
        return Vec::new();
    };
    let span = site.span_of(start..end);
    let has = |word: &str| ours.split(' ').any(|ours| ours == word);
    let help = if has("left_of") || has("right_of") {
        "`left_of` and `right_of` mean immediately so; for anywhere to the left or right, write `before` or `after`"
    } else if has("is") {
        "`is` says that two members belong together, whatever the verb would be in English"
    } else {
        "keep only the members, and the relation between them"
    };
    let error = Problem::new(
        Code::EnglishWording,
        "a clue is written with names and relations, not in English",
    );
    vec![error.label(span, "").help(help).mend(span, ours)]
}

/// A line of prose that speaks of nothing declared.
pub fn prose(site: &Site) -> Vec<Mend> {
    let strays = (0..site.len()).filter(|&at| site.is_stray(at)).count();
    let is_name = |at| site.is_declared(at) || member_at(site, at).is_some();
    let is_prose = !site.has_keyword() && strays >= 3 && !(0..site.len()).any(is_name);
    let is_formula = site.find(&["=", "<", ">", "[", "sees", "?"]).is_some();
    let is_clue = site.len() < 6
        || site.span.start() < site.tokens[0].span.start()
        || site.find(&[":"]).is_some_and(|at| at < 3);
    if !is_prose || is_formula || is_clue || site.source[site.span].contains(['\n', '\r']) {
        return Vec::new();
    }
    let error = Problem::new(Code::EnglishWording, "this is English, and names nothing that has been declared")
        .label(site.span, "")
        .help("start it with `#` to make it a comment; a clue uses the names from `domain` lines above it, as in `Ann is red`");
    vec![error.mend(site.span, format!("# {}", &site.source[site.span]))]
}

fn parts(site: &Site, tokens: Range<usize>) -> Option<Vec<Part>> {
    let (mut parts, mut at) = (Vec::new(), tokens.start);
    while at < tokens.end {
        let (token, word) = (
            site.tokens[at],
            normalize(site.tokens[at].text).to_lowercase(),
        );
        if let Some((end, member)) = member_at(site, at) {
            parts.push(Part::Operand(
                written(member.name).into_owned(),
                Some(member.domain),
            ));
            at = end;
            continue;
        }
        match (token.kind, parts.last_mut()) {
            (TokenKind::Digits, _) if !site.touches(at + 1) || site.is_any(at + 1, &[".", ","]) => {
                parts.push(Part::Operand(word, None));
            }
            _ if token.is_any(JOINERS) => parts.push(Part::Joiner(word)),
            (TokenKind::Symbol | TokenKind::Quoted | TokenKind::Digits, _) => return None,
            _ if TOO_SUBTLE.split_whitespace().any(|subtle| subtle == word) => return None,
            (_, Some(Part::Words(words))) => words.push(word),
            _ => parts.push(Part::Words(vec![word])),
        }
        at += 1;
    }
    // "The man in the middle house drinks milk" gives the place first.
    if let [Part::Words(_), Part::Operand(..)] = parts[..] {
        parts.swap(0, 1);
    }
    Some(parts)
}

/// The member whose name starts at a token, and the token after it.
fn member_at<'a>(site: &'a Site, start: usize) -> Option<(usize, Member<'a>)> {
    site.runs_from(start)
        .find_map(|run| Some((run.end, site.known.member(&normalize(site.text(run)))?)))
}

fn translate(parts: &[Part]) -> Option<String> {
    let mut ours: Vec<String> = Vec::new();
    // Each relation calls for two operands, and each choice for one more. Any other count means a misreading.
    let (mut operands, mut called_for, mut in_choice) = (0, 0, false);
    for (index, part) in parts.iter().enumerate() {
        let (previous, next) = (
            index.checked_sub(1).map(|index| &parts[index]),
            parts.get(index + 1),
        );
        let (words, right) = if let Part::Words(words) = part {
            (&words[..], next)
        } else {
            (&[][..], Some(part))
        };
        match (previous, right) {
            (Some(Part::Operand(_, left)), Some(Part::Operand(_, right))) => {
                let relation = relation(words, if right.is_none() { "at" } else { "is" })?;
                if left.is_none() || (left == right && relation.starts_with("is")) {
                    return None;
                }
                called_for += if relation.ends_with("between") { 3 } else { 2 };
                ours.push(relation);
            }
            (Some(Part::Operand(..)), Some(Part::Joiner(choice))) if choice.ends_with("either") => {
                ours.push(relation(words, "is")?);
                called_for += 2;
            }
            (Some(Part::Operand(..)), _) if let Some(place) = place(words) => {
                ours.push(place);
                called_for += 1;
            }
            _ if relation(words, "is")? != "is" || place(words).is_some() => return None,
            _ => {}
        }
        match part {
            Part::Operand(name, _) => {
                operands += 1;
                ours.push(name.clone());
            }
            Part::Joiner(word) => {
                in_choice = word.ends_with("either")
                    || (in_choice && word.ends_with("or") && word != "xor");
                called_for += usize::from(in_choice && !word.ends_with("either"));
                ours.push(word.clone());
            }
            Part::Words(_) => {}
        }
    }
    (operands > 0 && operands == called_for).then(|| {
        ours.join(" ")
            .replace(", then", " then")
            .replace(" ,", ",")
            .replace("  ", " ")
    })
}

/// The relation that some words stand for. `located` is the one to use for a bare "in" or "at".
fn relation(words: &[String], located: &str) -> Option<String> {
    let has = |options: &[&str]| words.iter().any(|word| options.contains(&word.as_str()));
    let relation = match () {
        () if has(&NUMBERS[1..])
            || has(&ORDINALS)
            || has(&["last", "middle", "center", "centre"]) =>
        {
            return None;
        }
        () if has(&["between"]) => "between",
        () if has(&[
            "next",
            "next_to",
            "beside",
            "adjacent",
            "neighbor",
            "neighbour",
            "neighbors",
            "neighbours",
        ]) =>
        {
            "next_to"
        }
        () if has(&["opposite", "across"]) => "opposite",
        () if has(&["before"]) => ["before", "left_of"][usize::from(has(IMMEDIATE))],
        () if has(&["after"]) => ["after", "right_of"][usize::from(has(IMMEDIATE))],
        () if has(&["left", "left_of"]) => {
            ["left_of", "before"][usize::from(has(&["somewhere", "anywhere"]))]
        }
        () if has(&["right", "right_of"]) => {
            ["right_of", "after"][usize::from(has(&["somewhere", "anywhere"]))]
        }
        () if has(&["at", "in", "on"]) => located,
        () => "is",
    };
    Some(match (has(NEGATIONS), relation) {
        (false, _) => relation.to_owned(),
        (true, "is") => "is not".to_owned(),
        (true, _) => format!("not {relation}"),
    })
}

/// "lives in the first house"
fn place(words: &[String]) -> Option<String> {
    let place = |word: &String| match word.as_str() {
        "first" | "leftmost" => Some("first".to_owned()),
        "last" | "rightmost" => Some("last".to_owned()),
        "middle" | "center" | "centre" => Some("middle".to_owned()),
        "one" => None,
        word => ORDINALS
            .iter()
            .chain(&NUMBERS)
            .position(|&number| number == word)
            .map(|at| (at % 9 + 1).to_string()),
    };
    let (places, others): (Vec<&String>, Vec<&String>) =
        words.iter().partition(|word| place(word).is_some());
    let others: Vec<String> = others.into_iter().cloned().collect();
    let [word] = places[..] else { return None };
    match relation(&others, "is")?.as_str() {
        "is" => Some(format!("at {}", place(word)?)),
        "is not" => Some(format!("not at {}", place(word)?)),
        _ => None,
    }
}
