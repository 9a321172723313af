//! Symbols from other languages, from mathematics and from other keyboards.

use unicode_normalization::UnicodeNormalization;

use super::{Mend, Site};
use crate::diagnostic::{Code, Problem, printable};
use crate::syntax::{Operator, Token, TokenKind};

/// What we write, and how others write it.
const SYMBOLS: &[(&str, &[&str])] = &[
    ("and", &["&&", "&", "∧", "/\\"]),
    ("or", &["||", "|", "∨", "\\/"]),
    ("not", &["!", "~", "¬", "\\+"]),
    ("xor", &["⊕", "⊻"]),
    ("iff", &["<->", "<=>", "<==>", "↔", "⇔", "≡"]),
    ("implies", &["->", "-->", "=>", "==>", "→", "⇒"]),
    (
        "!=",
        &["<>", "=/=", "/=", "\\=", "=\\=", "~=", "!==", "#\\="],
    ),
    ("=", &["===", ":=", "=:="]),
    ("<=", &["=<", "< =", "⩽", "≦"]),
    (">=", &["> =", "⩾", "≧"]),
    ("^", &["**"]),
    ("^2", &["²"]),
    ("^3", &["³"]),
    ("*", &["·", "⋅", "∗"]),
    ("-", &["—", "‐", "‑"]),
    ("mod", &["%"]),
    ("in", &["∈", "<-"]),
    ("not in", &["∉"]),
    (",", &["、"]),
    (".", &["。"]),
];

pub fn from_elsewhere(site: &Site) -> Vec<Mend> {
    let symbols = site.near().take(3).flat_map(|start| site.runs_from(start));
    let mut runs: Vec<_> = symbols.filter(|run| run.len() <= 4).collect();
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    let mend = |run: std::ops::Range<usize>| {
        let (theirs, span) = (site.text(run.clone()), site.span_of(run.clone()));
        // `x => 3` is a comparison written backwards.
        let backwards = theirs == "=>"
            && site.is_kind(run.end, TokenKind::Digits)
            && !site.is_relation(run.end + 1);
        let ours = if backwards {
            ">=".to_owned()
        } else {
            spelling(theirs)?
        };
        let space = |touches: bool| {
            if touches && ours.starts_with(char::is_alphabetic) {
                " "
            } else {
                ""
            }
        };
        let before = space(site.touches(run.start) && !site.is_any(run.start - 1, &["(", "["]));
        let error = Problem::new(
            Code::ForeignSymbol,
            format!("`{theirs}` is written `{ours}` in a puzzle"),
        );
        Some(error.label(span, format!("write `{ours}`")).mend(
            span,
            format!("{before}{ours}{}", space(site.touches(run.end))),
        ))
    };
    runs.into_iter()
        .filter_map(mend)
        .chain(comment(site))
        .chain(absolute_value(site))
        .collect()
}

fn spelling(theirs: &str) -> Option<String> {
    if let Some((ours, _)) = SYMBOLS.iter().find(|(_, others)| others.contains(&theirs)) {
        return Some((*ours).to_owned());
    }
    // The wide forms that East Asian keyboards type.
    let is_wide = theirs
        .chars()
        .all(|character| ('！'..='～').contains(&character));
    is_wide.then(|| theirs.nfkc().collect())
}

/// `% a comment`, `-- a comment` or `/* a comment */`.
fn comment(site: &Site) -> Option<Mend> {
    let is_opening = |at: usize| {
        let rest = site.text(at..site.len());
        let opens = ["% ", "%%", "-- ", "/*", "(*", "<!--"]
            .iter()
            .any(|opening| rest.starts_with(opening));
        opens
            && !site.touches(at)
            && (at == 0 || site.is_stray(at + 2))
            && !rest.contains(['\n', '\r'])
    };
    let at = site.near().find(|&at| is_opening(at))?;
    let opening = at..(at + 1..)
        .find(|&next| !site.touches(next) || !site.is_kind(next, TokenKind::Symbol))?;
    let span = site.span_of(opening);
    let error = Problem::new(
        Code::ForeignSymbol,
        "a comment starts with `#`, and runs to the end of its line",
    );
    Some(error.label(span, "write `#`").mend(span, "#"))
}

/// `|x - y|`
fn absolute_value(site: &Site) -> Option<Mend> {
    let open = Some(site.fault).filter(|&at| site.is(at, "|"))?;
    let close = (open + 2..site.len()).find(|&at| site.is(at, "|"))?;
    let error = Problem::new(Code::ForeignSymbol, "`|…|` is written `abs(…)` in a puzzle");
    let mend = error
        .label(site.span_of(open..close + 1), "")
        .mend(site.tokens[open].span, "abs(");
    Some(mend.and(site.tokens[close].span, ")"))
}

/// Characters that can be left out.
pub fn stray(site: &Site) -> Vec<Mend> {
    let is_in_amount = site.is_kind(site.fault + 1, TokenKind::Digits) || site.is(site.fault, "%");
    let token = site
        .tokens
        .get(site.fault)
        .filter(|token| is_foreign(token) && !is_in_amount);
    let end = (site.fault..site.len())
        .find(|&at| !is_foreign(&site.tokens[at]))
        .unwrap_or(site.len());
    token
        .map(|token| foreign(token).mend(site.with_space(site.fault..end), ""))
        .into_iter()
        .collect()
}

/// Whether a token is a character that the language has no use for.
pub fn is_foreign(token: &Token) -> bool {
    token.kind == TokenKind::Symbol
        && Operator::parse(token.text).is_none()
        && !"()[]{},.:;_".contains(token.text)
}

pub fn foreign(token: &Token) -> Problem {
    let character = token.text.chars().next().unwrap_or_default();
    let shown = match printable(token.text) == token.text && !character.is_whitespace() {
        true => format!("`{character}`"),
        false => format!("the unseen character U+{:04X}", u32::from(character)),
    };
    let help = match character {
        '\u{1B}' => "it starts a terminal's colour code; copy the puzzle again as plain text",
        '?' => "remove it; a question is written as in `ask x` or `ask could Ann is red`",
        '\\' => {
            "remove it; a statement goes on to the next line after an operator or a comma, or inside brackets"
        }
        _ => "remove it; if it is part of a name, put the name in double quotes",
    };
    Problem::new(
        Code::UnexpectedCharacter,
        format!("{shown} has no meaning here"),
    )
    .label(token.span, "")
    .help(help)
}
