//! Names that need quotes, and words that should be keywords.

use std::ops::Range;

use super::{Mend, Site, amount};
use crate::diagnostic::{Code, Problem, closest};
use crate::syntax::name::QUOTES;
use crate::syntax::{Keyword, Reservation, TokenKind, normalize, written};

/// `Pall Mall` or `July 16`, when that is the name of something.
pub fn declared_without_quotes(site: &Site) -> Vec<Mend> {
    let is_declared = |run: &Range<usize>| {
        let text = site.text(run.clone());
        !text.contains(QUOTES) && site.known.has(&normalize(text)) && written(text) != text
    };
    let mut runs: Vec<_> = site
        .near()
        .filter_map(|start| site.runs_from(start).find(is_declared))
        .collect();
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    runs.into_iter().map(|run| in_quotes(site, run)).collect()
}

/// A keyword where a name is being declared.
pub fn reserved(site: &Site) -> Vec<Mend> {
    let declares = |at: usize| match site.opener.as_str() {
        "domain" | "row" | "circle" | "match" => true,
        "unknown" | "for" => site.is_any(at + 1, &[",", "in", "[", "}"]),
        "let" | "remember" => site.is_any(at + 1, &["=", "(", ",", ")"]),
        _ => false,
    };
    let is_name = |&at: &usize| {
        site.is_kind(at, TokenKind::Keyword)
            && if at > 0 {
                declares(at)
            } else {
                site.is(1, "sees")
            }
    };
    site.near()
        .take(2)
        .filter(is_name)
        .map(|at| in_quotes(site, at..at + 1))
        .collect()
}

/// `O'Brien` or `9:30`, which may be a new name, and two words in a set of new names.
pub fn with_symbols(site: &Site) -> Vec<Mend> {
    let declares = site.opens_with(&["domain", "unknown"]);
    let is_name = |clump: &Range<usize>| {
        let text = site.text(clump.clone());
        let is_plain = |c: char| c.is_alphanumeric() || "'’-&.:$£€%".contains(c);
        let is_worded =
            text.starts_with(char::is_alphabetic) && text.ends_with(char::is_alphabetic);
        let is_amount =
            amount::has_unit_or_fraction(text) || text.starts_with(|c: char| c.is_ascii_digit());
        let fits = if is_amount {
            declares && site.opener == "domain"
        } else {
            is_worded && !text.contains(':')
        };
        fits && text.chars().all(is_plain)
            && written(text) != text
            && !site.is_kind(clump.start, TokenKind::Keyword)
    };
    let clumps = site.near().take(2).map(|at| site.clump(at)).filter(is_name);
    // `domain eye color: …`, `unknown x in {light blue, …}` and `Mr Smith sees …`
    let pair = site.fault.saturating_sub(1)..site.fault + 1;
    let ends_name = site.is_any(
        pair.end,
        if declares {
            &[":", ",", "}"]
        } else {
            &["sees"]
        },
    );
    let is_pair =
        ends_name && pair.len() == 2 && pair.clone().all(|at| site.is_kind(at, TokenKind::Word));
    clumps
        .chain(is_pair.then_some(pair))
        .map(|name| in_quotes(site, name))
        .collect()
}

pub fn in_quotes(site: &Site, name: Range<usize>) -> Mend {
    let (text, span) = (site.text(name.clone()), site.span_of(name.clone()));
    let error = if name.len() == 1 && site.is_kind(name.start, TokenKind::Keyword) {
        Problem::new(
            Code::ReservedWord,
            format!("`{text}` is a keyword, so as a name it needs double quotes"),
        )
    } else {
        let reason = match text.chars().find(|&c| !c.is_alphanumeric() && c != '_') {
            Some(space) if space.is_whitespace() => "has a space in it".to_owned(),
            Some(symbol) => format!("has `{symbol}` in it"),
            None => "starts with a digit".to_owned(),
        };
        Problem::new(
            Code::NeedsQuotes,
            format!("the name `{text}` {reason}, so it needs double quotes"),
        )
    };
    error
        .label(span, "")
        .help(format!("write `\"{text}\"` wherever you use it"))
        .mend(span, format!("\"{text}\""))
}

pub fn misspelt_keyword(site: &Site) -> Vec<Mend> {
    let mend = |at: usize| {
        let token = site.tokens[at];
        // Too many English words are one letter from `is` or `at`.
        let keywords = Keyword::ALL
            .iter()
            .filter(|keyword| keyword.reservation() != Reservation::Predeclared)
            .map(|keyword| keyword.spelling())
            .filter(|keyword| keyword.len() > 2);
        let keyword =
            closest(&normalize(token.text), keywords).filter(|&keyword| !token.is(keyword))?;
        let message = match normalize(token.text).eq_ignore_ascii_case(keyword) {
            true => format!("`{keyword}` has an unseen character inside it"),
            false => format!("`{}` is not a keyword", token.text),
        };
        let error = Problem::new(Code::MisspeltKeyword, message)
            .label(token.span, "")
            .help(format!("did you mean `{keyword}`?"));
        Some(error.mend(token.span, keyword))
    };
    let is_english = |at| {
        site.is_any(
            at,
            &[
                "the", "than", "they", "them", "now", "got", "hot", "lot", "set", "get", "met",
            ],
        )
    };
    site.near()
        .take(3)
        .filter(|&at| site.is_stray(at) && !is_english(at))
        .filter_map(mend)
        .collect()
}
