//! Slips at the start of a statement: its number, its keyword, a title or a question.

use super::{Mend, Site};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::TokenKind;
use crate::syntax::name::QUOTES;
use crate::syntax::recover::usage::usage;

/// Our keyword, and the words that people try for it.
const KEYWORDS: &[(&str, &[&str])] = &[
    ("puzzle", &["title", "name", "riddle", "problem"]),
    (
        "domain",
        &[
            "category",
            "set",
            "enum",
            "type",
            "group",
            "list",
            "attribute",
            "table",
        ],
    ),
    (
        "unknown",
        &[
            "var",
            "vars",
            "variable",
            "variables",
            "int",
            "integer",
            "number",
            "numbers",
            "find",
            "let",
        ],
    ),
    ("let", &["const", "constant", "define", "def", "var"]),
    ("row", &["line", "order", "grid"]),
    ("match", &["grid", "pair"]),
    (
        "ask",
        &[
            "question", "query", "find", "solve", "print", "show", "output",
        ],
    ),
    ("expect", &["assert", "check", "answer"]),
    ("repeat", &["loop"]),
    ("repeat until", &["until"]),
    ("if", &["when", "whenever"]),
    (
        "",
        &["constraint", "clue", "fact", "rule", "require", "assume"],
    ),
];

/// `Clue 4:`, `(4)`, `4.Ann`, `4 Ann` or `• Ann`.
pub fn number_or_bullet(site: &Site) -> Vec<Mend> {
    let bullets = (0..site.len())
        .take_while(|&at| site.is_any(at, &["*", "•", "·", "◦", "▪", "‣", "—", ">"]))
        .count();
    if (1..site.len()).contains(&bullets) && site.fault == 0 {
        let error = Problem::new(Code::UnexpectedCharacter, "a clue has no bullet before it")
            .label(site.span_of(0..bullets), "leave this out")
            .help("a clue may start with a number, as in `4. Ann is red`");
        return vec![error.mend(site.with_space(0..bullets), "")];
    }
    let Some((digits, clue)) = odd_number(site).filter(|&(_, clue)| site.fault <= clue) else {
        return Vec::new();
    };
    let (number, span) = (site.tokens[digits].text, site.span_of(0..clue));
    let message = format!("a clue's number is written `{number}.` and then a space");
    let error = Problem::new(Code::MissingPunctuation, message).label(span, "");
    vec![error.mend(
        span.to(Span::at(site.tokens[clue].span.start())),
        format!("{number}. "),
    )]
}

/// If the junk starts with a clue number in some other form, the tokens of its digits and of the clue after it.
pub fn odd_number(site: &Site) -> Option<(usize, usize)> {
    let digits = usize::from(
        site.is_any(0, &["clue", "fact", "hint", "rule", "(", "["]) && !site.is_declared(0),
    );
    let clue = digits + 1 + usize::from(site.is_any(digits + 1, &[".", ":", ")", "]"]));
    let starts_clue =
        site.is_declared(clue) || site.is_any(clue, &["the", "if", "not", "either", "neither"]);
    let is_number = site.is_kind(digits, TokenKind::Digits)
        && clue < site.len()
        && !site.is_kind(clue, TokenKind::Digits);
    let is_marked =
        site.is_any(clue - 1, &[".", ":"]) || (digits == 1 && site.is_kind(0, TokenKind::Word));
    (is_number && (is_marked || starts_clue) && !(clue == 1 && site.touches(1)))
        .then_some((digits, clue))
}

/// `puzzle Einstein's riddle` or `ask Who owns it?: x`.
pub fn title_or_question(site: &Site) -> Vec<Mend> {
    let start = 1 + usize::from(site.is_any(1, &[":", "="]));
    let (what, end) = match (site.opener.as_str(), site.find(&[":"])) {
        ("puzzle", _) => ("title", site.len()),
        ("ask", Some(colon)) => ("question", colon),
        _ => return heading(site).into_iter().collect(),
    };
    if end <= start || site.text(start..end).contains(QUOTES) {
        return Vec::new();
    }
    let (span, text) = (site.span_of(start..end), site.text(start..end));
    let error =
        Problem::new(Code::NeedsQuotes, format!("a {what} goes in double quotes")).label(span, "");
    vec![error.mend(site.before(1).to(span), format!(" \"{text}\""))]
}

/// A few words at the top of the file.
fn heading(site: &Site) -> Option<Mend> {
    let is_words = (2..8).contains(&site.len())
        && (0..site.len())
            .all(|at| site.is_kind(at, TokenKind::Word) || site.is_any(at, &["of", "and"]));
    (is_words && site.span.start() == site.part.start() && !site.has_keyword()).then(|| {
        let error = Problem::new(
            Code::EnglishWording,
            "a title goes in double quotes, after the word `puzzle`",
        );
        error
            .label(site.span, "")
            .mend(site.span, format!("puzzle \"{}\"", &site.source[site.span]))
    })
}

pub fn other_keyword(site: &Site) -> Vec<Mend> {
    let first = site.tokens[0];
    if site.fault > 2 || site.is_declared(0) {
        return Vec::new();
    }
    let mend = |&(ours, _): &(&str, _)| match usage(ours.split(' ').next().unwrap_or_default()) {
        Some(usage) => Problem::new(
            Code::EnglishWording,
            format!("the keyword for this is `{ours}`, not `{}`", first.text),
        )
        .label(first.span, format!("write `{ours}`"))
        .help(usage)
        .mend(first.span, ours),
        None => Problem::new(Code::EnglishWording, "a clue needs no keyword before it")
            .label(first.span, "leave this out")
            .mend(site.with_space(0..1), ""),
    };
    let fits = |(ours, others): &&(&str, &[&str])| {
        first.is_any(others) && (*ours != "unknown" || !site.is(2, "="))
    };
    KEYWORDS.iter().filter(fits).map(mend).collect()
}
