//! Names that need quotes, and words that should be keywords.

use std::cmp::Reverse;
use std::ops::Range;

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem, closest};
use crate::syntax::recover::amount;
use crate::syntax::{Keyword, QUOTES, Reservation, TokenKind, normalize, written};

/// Words that are close to a keyword, but mean something else.
const NOT_MISSPELLINGS: &[&str] = &[
    "the", "than", "they", "them", "now", "got", "hot", "lot", "set", "get", "met", "nand", "xnor",
    "faster",
];

/// `Pall Mall` or `July 16`, when that is the name of something.
pub fn declared_but_unquoted(site: &ErrorSite) -> Vec<Mend> {
    let is_name = |run: &Range<usize>| {
        let text = site.text(run.clone());
        !text.contains(QUOTES) && site.declared.has(&normalize(text)) && written(text) != text
    };
    let longest_from = |start| site.runs_from(start).find(is_name);

    let mut names: Vec<_> = site.near_fault().filter_map(longest_from).collect();
    names.sort_by_key(|name| Reverse(name.len()));
    names
        .into_iter()
        .map(|name| in_quotes(site, name))
        .collect()
}

/// `domain state: CA, OR`
pub fn reserved(site: &ErrorSite) -> Vec<Mend> {
    let nearest = site.near_fault().take(2);
    nearest
        .filter(|&at| site.is_kind(at, TokenKind::Keyword) && is_being_declared(site, at))
        .map(|at| in_quotes(site, at..at + 1))
        .collect()
}

fn is_being_declared(site: &ErrorSite, at: usize) -> bool {
    use Keyword::{Domain, For, Let, Remember, Unknown};
    match site.opener {
        _ if at == 0 => site.is(1, "sees"),
        Some(Unknown | For) => site.is_any(at + 1, &[",", "in", "[", "}"]),
        Some(Let | Remember) => site.is_any(at + 1, &["=", "(", ",", ")"]),
        Some(opener) => opener == Domain || opener.opens_grid(),
        None => false,
    }
}

/// `O'Brien` or `9:30`, which may be a new name.
pub fn with_symbols(site: &ErrorSite) -> Vec<Mend> {
    let runs = site.near_fault().take(2).map(|at| site.unspaced_run(at));
    runs.filter(|run| may_be_name(site, run.clone()))
        .map(|name| in_quotes(site, name))
        .collect()
}

fn may_be_name(site: &ErrorSite, run: Range<usize>) -> bool {
    let text = site.text(run.clone());
    let fits_name = |c: char| c.is_alphanumeric() || "'’-&.:$£€%".contains(c);
    let starts_with_keyword = site.is_kind(run.start, TokenKind::Keyword);
    if !text.chars().all(fits_name) || written(text) == text || starts_with_keyword {
        return false;
    }

    if amount::has_sign_or_fraction(text) || text.starts_with(|c: char| c.is_ascii_digit()) {
        return site.opens_with(Keyword::Domain);
    }
    let is_letter = char::is_alphabetic;
    text.starts_with(is_letter) && text.ends_with(is_letter) && !text.contains(':')
}

/// `domain eye color: …`, `unknown x in {light blue, …}` or `Mr Smith sees …`
pub fn in_two_words(site: &ErrorSite) -> Option<Mend> {
    let name = site.fault.checked_sub(1)?..site.fault + 1;
    let is_two_words = name.clone().all(|at| site.is_kind(at, TokenKind::Word));
    let ends_there = if site.opens_with_any(&[Keyword::Domain, Keyword::Unknown]) {
        site.is_any(name.end, &[":", ",", "}"])
    } else {
        site.is(name.end, "sees")
    };
    (is_two_words && ends_there).then(|| in_quotes(site, name))
}

/// Puts a name in quotes, and says why it needs them.
pub fn in_quotes(site: &ErrorSite, name: Range<usize>) -> Mend {
    let is_keyword = name.len() == 1 && site.is_kind(name.start, TokenKind::Keyword);
    let span = site.span_of(name);
    let text = &site.source[span];

    let problem = if is_keyword {
        let message = format!("`{text}` is a keyword, so as a name it needs double quotes");
        Problem::new(Code::ReservedWord, message)
    } else {
        let reason = match text.chars().find(|&c| !c.is_alphanumeric() && c != '_') {
            Some(space) if space.is_whitespace() => "has a space in it".to_owned(),
            Some(symbol) => format!("has `{symbol}` in it"),
            None => "starts with a digit".to_owned(),
        };
        let message = format!("the name `{text}` {reason}, so it needs double quotes");
        Problem::new(Code::NeedsQuotes, message)
    };

    let quoted = format!("\"{text}\"");
    let help = format!("write `{quoted}` wherever you use it");
    Mend::new(problem.label(span, "").help(help), span, quoted)
}

/// `domian`
pub fn misspelt_keyword(site: &ErrorSite) -> Vec<Mend> {
    let nearest = site.near_fault().take(3);
    nearest.filter_map(|at| as_keyword(site, at)).collect()
}

fn as_keyword(site: &ErrorSite, at: usize) -> Option<Mend> {
    let token = site.tokens[at];
    if !site.is_undeclared(at) || token.is_any(NOT_MISSPELLINGS) {
        return None;
    }

    // Too many English words are one letter from `is` or `at`.
    let candidates = Keyword::ALL
        .iter()
        .filter(|keyword| keyword.reservation() != Reservation::Predeclared)
        .map(|keyword| keyword.spelling())
        .filter(|spelling| spelling.len() > 2);
    let word = normalize(token.text);
    let keyword = closest(&word, candidates).filter(|keyword| !token.is(keyword))?;

    let message = if word.eq_ignore_ascii_case(keyword) {
        format!("`{keyword}` has an unseen character inside it")
    } else {
        format!("`{}` is not a keyword", token.text)
    };
    let problem = Problem::new(Code::MisspeltKeyword, message)
        .label(token.span, "")
        .help(format!("did you mean `{keyword}`?"));
    Some(Mend::new(problem, token.span, keyword))
}
