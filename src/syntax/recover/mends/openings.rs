//! Mistakes at the start of a statement: its number, its keyword, a title or a question.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem};
use crate::syntax::recover::usage::with_usage;
use crate::syntax::{Keyword, Operator, QUOTES, TokenKind};

/// How a statement opens, and the words that people try for that. `assert` is not here, since it
/// is a fact in some languages and a check in others.
const OPENERS: &[(&str, &str)] = &[
    ("puzzle", "title name riddle problem"),
    (
        "domain",
        "category set enum type group list attribute table",
    ),
    (
        "unknown",
        "var vars variable variables int integer number numbers find let",
    ),
    ("let", "const constant define def var"),
    ("match", "grid pair"),
    ("row", "line order grid"),
    ("ask", "question query find solve print show output"),
    ("expect", "check answer"),
    ("repeat", "loop"),
    ("repeat until", "until"),
    ("if", "when whenever"),
];

/// The words that people put before a fact.
const FACT_OPENERS: &[&str] = &["constraint", "clue", "fact", "rule", "require", "assume"];

const BULLETS: &[&str] = &["*", "•", "·", "◦", "▪", "‣", "—", ">"];

/// `• Ann is red`
pub fn bullet(site: &ErrorSite) -> Option<Mend> {
    let clue = site.skip_while(0, |at| site.is_any(at, BULLETS));
    if site.fault > 0 || clue == 0 || clue == site.len() {
        return None;
    }

    let problem = Problem::new(Code::UnexpectedCharacter, "a clue has no bullet before it")
        .label(site.span_of(0..clue), "leave this out")
        .help("a clue may start with a number, as in `4. Ann is red`");
    Some(Mend::new(problem, site.span_to_remove(0..clue), ""))
}

/// `Clue 4:`, `(4)`, `4.Ann` or `4 Ann`
pub fn clue_number(site: &ErrorSite) -> Option<Mend> {
    let has_prefix = site.is_any(0, &["clue", "fact", "hint", "rule", "(", "["]);
    let digits = usize::from(has_prefix && !site.is_declared(0));
    let has_suffix = site.is_any(digits + 1, &[".", ":", ")", "]"]);
    let clue = digits + 1 + usize::from(has_suffix);

    let has_shape = site.is_digits(digits) && clue < site.len() && !site.is_digits(clue);
    if !has_shape || site.fault > clue || (clue == 1 && may_be_coefficient(site)) {
        return None;
    }

    let is_marked = site.is_any(clue - 1, &[".", ":"]) || site.is_kind(0, TokenKind::Word);
    let starts_clue =
        site.is_declared(clue) || site.is_any(clue, &["the", "if", "not", "either", "neither"]);
    if !is_marked && !starts_clue {
        return None;
    }

    let number = site.tokens[digits].text;
    let span = site.span_of(0..clue);
    let message = format!("a clue's number is written `{number}.` and then a space");
    let problem = Problem::new(Code::MissingPunctuation, message).label(span, "");
    let with_gap = span.to(site.gap_before(clue));
    Some(Mend::new(problem, with_gap, format!("{number}. ")))
}

/// Whether the number at the start could be the 2 of `2x` or of `2 x = 4`.
fn may_be_coefficient(site: &ErrorSite) -> bool {
    let compares = |at| site.operator(at).is_some_and(Operator::is_comparison);
    site.touches_previous(1) || (site.is_declared(1) && (0..site.len()).any(compares))
}

/// `puzzle Einstein's riddle`
pub fn unquoted_title(site: &ErrorSite) -> Option<Mend> {
    if !site.opens_with(Keyword::Puzzle) {
        return None;
    }
    quote_after_keyword(site, site.len(), "a title goes in double quotes")
}

/// `ask Who owns it?: x`
pub fn unquoted_question(site: &ErrorSite) -> Option<Mend> {
    if !site.opens_with(Keyword::Ask) {
        return None;
    }
    quote_after_keyword(site, site.find(&[":"])?, "a question goes in double quotes")
}

fn quote_after_keyword(site: &ErrorSite, end: usize, message: &str) -> Option<Mend> {
    let start = if site.is_any(1, &[":", "="]) { 2 } else { 1 };
    if end <= start || site.text(start..end).contains(QUOTES) {
        return None;
    }

    let span = site.span_of(start..end);
    let problem = Problem::new(Code::NeedsQuotes, message).label(span, "");
    let quoted = format!(" \"{}\"", &site.source[span]);
    Some(Mend::new(problem, site.after_previous(1).to(span), quoted))
}

/// A few words at the top of the file.
pub fn heading(site: &ErrorSite) -> Option<Mend> {
    let is_word = |at| site.is_kind(at, TokenKind::Word) || site.is_any(at, &["of", "and"]);
    let is_few_words = (2..8).contains(&site.len()) && (0..site.len()).all(is_word);
    let is_at_top = site.span.start() == site.part.start();
    if !is_few_words || !is_at_top || site.is_keyword_statement() {
        return None;
    }

    let message = "a title goes in double quotes, after the word `puzzle`";
    let problem = Problem::new(Code::EnglishWording, message).label(site.span, "");
    let title = format!("puzzle \"{}\"", &site.source[site.span]);
    Some(Mend::new(problem, site.span, title))
}

/// `var x in 1..9`, or `constraint x > 1`
pub fn other_keyword(site: &ErrorSite) -> Vec<Mend> {
    let first = site.tokens[0];
    if site.fault > 2 || site.is_declared(0) {
        return Vec::new();
    }

    if first.is_any(FACT_OPENERS) {
        let problem = Problem::new(Code::EnglishWording, "a clue needs no keyword before it")
            .label(first.span, "leave this out");
        return vec![Mend::new(problem, site.span_to_remove(0..1), "")];
    }

    let mut mends = Vec::new();
    for &(ours, others) in OPENERS {
        // `var x = 3` has its value already.
        let is_ruled_out = ours == Keyword::Unknown.spelling() && site.is(2, "=");
        if others.split(' ').any(|other| first.is(other)) && !is_ruled_out {
            let message = format!("the keyword for this is `{ours}`, not `{}`", first.text);
            let problem = Problem::new(Code::EnglishWording, message)
                .label(first.span, format!("write `{ours}`"));
            let keyword = ours.split(' ').next().unwrap_or(ours);
            mends.push(Mend::new(with_usage(problem, keyword), first.span, ours));
        }
    }
    mends
}
