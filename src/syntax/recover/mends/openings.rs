//! Slips at the start of a statement: its number, its keyword, a title or a question.

use super::{Mend, Site};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax::TokenKind;
use crate::syntax::name::QUOTES;
use crate::syntax::recover::usage::usage;

/// Our keyword, and the words that people try for it.
const KEYWORDS: &[(&str, &[&str])] = &[
    ("puzzle", &["title", "name", "riddle", "problem"]),
    ("domain", &["category", "set", "enum", "type", "group", "list", "attribute", "table"]),
    ("unknown", &["var", "vars", "variable", "variables", "int", "integer", "number", "numbers", "find", "let"]),
    ("let", &["const", "constant", "define", "def", "var"]),
    ("row", &["line", "order", "grid"]),
    ("match", &["grid", "pair"]),
    ("ask", &["question", "query", "find", "solve", "print", "show", "output"]),
    ("expect", &["assert", "check", "answer"]),
    ("repeat", &["loop"]),
    ("repeat until", &["until"]),
    ("if", &["when", "whenever"]),
    ("", &["constraint", "clue", "fact", "rule", "require", "assume"]),
];

/// `Clue 4:`, `(4)`, `4.Ann`, `4 Ann` or `• Ann`.
pub fn number_or_bullet(site: &Site) -> Vec<Mend> {
    if site.is_any(0, &["*", "•", "·", "◦", "▪", "‣", "—", ">"]) && site.len() > 1 && site.fault == 0 {
        let error = Diagnostic::new(Code::UnexpectedCharacter, "a clue has no bullet before it")
            .label(site.tokens[0].span, "leave this out")
            .help("a clue may start with a number, as in `4. Ann is red`");
        return vec![error.mend(site.with_space(0..1), "")];
    }
    let digits = usize::from(site.is_any(0, &["clue", "fact", "hint", "rule", "(", "["]) && !site.is_declared(0));
    let clue = digits + 1 + usize::from(site.is_any(digits + 1, &[".", ":", ")", "]"]));
    let starts_clue = site.is_declared(clue) || site.is_kind(clue, TokenKind::Keyword) || site.is(clue, "the");
    let is_number = site.is_kind(digits, TokenKind::Digits) && clue < site.len() && site.fault <= clue;
    if !is_number || site.is_kind(clue, TokenKind::Digits) || (clue == 1 && (!starts_clue || site.touches(1))) {
        return Vec::new();
    }
    let number = site.tokens[digits].text;
    let error =
        Diagnostic::new(Code::MissingPunctuation, format!("a clue's number is written `{number}.` and then a space"));
    let span = site.span_of(0..clue);
    vec![error.label(span, "").mend(span.to(Span::at(site.tokens[clue].span.start())), format!("{number}. "))]
}

/// `puzzle Einstein's riddle` or `ask Who owns it?: x`.
pub fn title_or_question(site: &Site) -> Vec<Mend> {
    let start = 1 + usize::from(site.is_any(1, &[":", "="]));
    let (what, end) = match (site.opener.as_str(), site.find(&[":"])) {
        ("puzzle", _) => ("title", site.len()),
        ("ask", Some(colon)) => ("question", colon),
        _ => return Vec::new(),
    };
    if end <= start || site.text(start..end).contains(QUOTES) {
        return Vec::new();
    }
    let (span, text) = (site.span_of(start..end), site.text(start..end));
    let error = Diagnostic::new(Code::NeedsQuotes, format!("a {what} goes in double quotes")).label(span, "");
    vec![error.mend(site.before(1).to(span), format!(" \"{text}\""))]
}

pub fn other_keyword(site: &Site) -> Vec<Mend> {
    let first = site.tokens[0];
    if site.fault > 2 || site.is_declared(0) {
        return Vec::new();
    }
    let mend = |&(ours, _): &(&str, _)| match usage(ours.split(' ').next().unwrap_or_default()) {
        Some(usage) => {
            Diagnostic::new(Code::EnglishWording, format!("the keyword for this is `{ours}`, not `{}`", first.text))
                .label(first.span, format!("write `{ours}`"))
                .help(usage)
                .mend(first.span, ours)
        }
        None => Diagnostic::new(Code::EnglishWording, "a clue needs no keyword before it")
            .label(first.span, "leave this out")
            .mend(site.with_space(0..1), ""),
    };
    let fits = |(ours, others): &&(&str, &[&str])| first.is_any(others) && (*ours != "unknown" || !site.is(2, "="));
    KEYWORDS.iter().filter(fits).map(mend).collect()
}
