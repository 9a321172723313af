//! Symbols from other languages, from mathematics and from other keyboards.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::{ErrorSite, Mend, spelt_otherwise};
use crate::diagnostic::{Code, Problem, printable};
use crate::syntax::{Keyword, Token, TokenKind};

/// What we write, and how others write it.
const SYMBOLS: &[(&str, &[&str])] = &[
    ("and", &["&&", "&", "∧", "/\\"]),
    ("or", &["||", "|", "∨", "\\/"]),
    ("not", &["!", "~", "¬", "\\+"]),
    ("xor", &["⊕", "⊻"]),
    ("iff", &["<->", "<=>", "<==>", "↔", "⇔"]),
    ("implies", &["->", "-->", "==>", "→", "⇒"]),
    (
        "!=",
        &["<>", "! =", "=/=", "/=", "\\=", "=\\=", "~=", "!==", "#\\="],
    ),
    ("=", &["===", ":=", "=:="]),
    ("<=", &["=<", "< =", "⩽", "≦"]),
    (">=", &["> =", "⩾", "≧"]),
    ("^", &["**"]),
    ("^2", &["²"]),
    ("^3", &["³"]),
    ("*", &["·", "⋅", "∗"]),
    ("-", &["‐", "‑"]),
    ("infinity", &["∞"]),
    ("mod", &["%"]),
    ("in", &["∈", "<-"]),
    ("not in", &["∉"]),
    (",", &["、"]),
    (".", &["。"]),
];

/// `p && q`
pub fn from_elsewhere(site: &ErrorSite) -> Vec<Mend> {
    let runs = site.runs_near_fault().into_iter();
    runs.filter_map(|run| respell(site, run)).collect()
}

fn respell(site: &ErrorSite, run: Range<usize>) -> Option<Mend> {
    let ours = our_spelling(site, run.clone())?;
    let span = site.span_of(run.clone());
    let problem = spelt_otherwise(Code::ForeignSymbol, &site.source[span], &ours, span);

    // A word needs spaces round it where a symbol did not.
    let is_word = ours.starts_with(char::is_alphabetic);
    let mut replacement = ours;
    if is_word && site.touches_previous(run.start) && !site.is_any(run.start - 1, &["(", "["]) {
        replacement.insert(0, ' ');
    }
    if is_word && site.touches_previous(run.end) {
        replacement.push(' ');
    }
    Some(Mend::new(problem, span, replacement))
}

fn our_spelling(site: &ErrorSite, run: Range<usize>) -> Option<String> {
    let theirs = site.text(run.clone());

    let relations = |mut side: Range<usize>| side.any(|at| site.is_relation(at));
    let has_relations = [relations(0..run.start), relations(run.end..site.len())];

    match (theirs, has_relations) {
        ("=>", [true, true]) => return Some("implies".to_owned()),
        ("=>", [false, false]) if site.is_number(run.end) => return Some(">=".to_owned()),
        // `Ann -> cat` pairs them, `3!` is a factorial, `3 | n` divides, and `50% - x` is a share.
        (_, [false, false]) if site.follows(run.start, "MEMBER") && theirs.contains(['-', '→']) =>
        {
            return None;
        }
        ("!", _)
            if site.follows(run.start, "NUMBER|NAME|FOREIGN|)")
                && !site.fits(run.end, "know|knows") =>
        {
            return None;
        }
        ("|", [false, false]) => return None,
        ("|", _)
            if site.has(&["chance", "probability"]) || site.fits(run.end, "NAME|NUMBER END") =>
        {
            return None;
        }
        ("%", _) if site.touches_previous(run.start) && !site.touches_previous(run.end) => {
            return None;
        }
        _ => {}
    }
    if let Some((ours, _)) = SYMBOLS.iter().find(|(_, others)| others.contains(&theirs)) {
        return Some((*ours).to_owned());
    }

    // The wide forms that East Asian keyboards type.
    let is_wide = |character| ('！'..='～').contains(&character);
    theirs.chars().all(is_wide).then(|| theirs.nfkc().collect())
}

/// `|x - y|`
pub fn absolute_value(site: &ErrorSite) -> Option<Mend> {
    let open = site.fault;
    if !site.is(open, "|") {
        return None;
    }
    let close = (open + 2..site.len()).find(|&at| site.is(at, "|"))?;

    let problem = Problem::new(Code::ForeignSymbol, "`|…|` is written `abs(…)` in a puzzle")
        .label(site.span_of(open..close + 1), "");
    Some(Mend::new(problem, site.tokens[open].span, "abs(").and(site.tokens[close].span, ")"))
}

/// `ask x?`, or a character that cannot be seen. Any other may mean something, as in `3!` or `√x`.
pub fn stray(site: &ErrorSite) -> Option<Mend> {
    let at = site.fault;
    let token = site.tokens.get(at).filter(|token| is_foreign(token))?;
    let ends_question = site.opens_with(Keyword::Ask) && site.fits(at, "? END");
    let is_idle = ends_question || printable(token.text) != token.text;
    is_idle.then(|| Mend::new(foreign_error(token), site.span_to_remove(at..at + 1), ""))
}

/// Whether a token is a character that the language has no use for.
pub fn is_foreign(token: &Token) -> bool {
    let is_ours = token.operator().is_some() || "()[]{},.:;_".contains(token.text);
    token.kind == TokenKind::Symbol && !is_ours
}

pub fn foreign_error(token: &Token) -> Problem {
    let character = token.text.chars().next().unwrap_or_default();
    let is_visible = printable(token.text) == token.text && !character.is_whitespace();
    let shown = if is_visible {
        format!("`{character}`")
    } else {
        format!("the unseen character U+{:04X}", u32::from(character))
    };

    let help = match character {
        '\u{1B}' => "it starts a terminal's colour code; copy the puzzle again as plain text",
        '?' => "a question is written as in `ask x` or `ask could Ann is red`",
        '\\' => {
            "remove it; a statement goes on to the next line after an operator or a comma, or \
             inside brackets"
        }
        _ => "remove it; if it is part of a name, put the name in double quotes",
    };
    let message = format!("{shown} has no meaning here");
    Problem::new(Code::UnexpectedCharacter, message)
        .label(token.span, "")
        .help(help)
}
