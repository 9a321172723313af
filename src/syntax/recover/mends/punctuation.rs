//! Colons, commas and the like that are missing, doubled or the wrong ones.

use super::{Mend, Site};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::TokenKind;
use crate::syntax::recover::usage::usage;

/// What people put between a name and what it is declared as.
const LINKS: &[&str] = &[
    ":", "=", "==", "is", "are", "in", "be", "as", "of", "from", "-", ",",
];

/// The `:`, `in` or `=` of a declaration or a question.
pub fn in_declaration(site: &Site) -> Vec<Mend> {
    let (mark, what) = match site.opener.as_str() {
        "domain" => (":", "the name of a domain"),
        "row" | "circle" => (":", "the name of the places"),
        "ask" if site.fault == 2 && site.is_kind(1, TokenKind::Quoted) => {
            (":", "a question's text")
        }
        "unknown" => ("in", "the name of an unknown"),
        "for" => ("in", "the name in a loop"),
        "let" | "remember" => ("=", "the name that is defined"),
        _ => return Vec::new(),
    };
    let at = site.fault;
    if at == site.len() || at == 0 {
        return missing_axis(site).into_iter().collect();
    }
    if (0..at)
        .rev()
        .take_while(|&before| mark != "in" || !site.is(before, ","))
        .any(|before| site.is(before, mark))
    {
        return Vec::new();
    }
    let error = |span, label: &str| {
        let error = Problem::new(
            Code::MissingPunctuation,
            format!("`{mark}` must come after {what}"),
        );
        Problem {
            help: usage(&site.opener).map(Into::into),
            ..error.label(span, label)
        }
    };
    let (spaced, before) = (
        if mark == ":" {
            mark.to_owned()
        } else {
            format!(" {mark}")
        },
        site.before(at),
    );
    let mend = if site.is_any(at, LINKS) {
        let (span, after) = (
            site.tokens[at].span,
            if site.touches(at + 1) { " " } else { "" },
        );
        Some(error(span, &format!("write `{mark}`")).mend(before.to(span), spaced + after))
    } else {
        // In `domain eye color: …` and `unknown x y in …`, the mark is there, further on.
        let comes_later = site
            .find(&[mark])
            .is_some_and(|found| found > at && !site.touches(found + 1));
        (!comes_later).then(|| error(before, &format!("add `{mark}` here")).mend(before, spaced))
    };
    missing_axis(site).into_iter().chain(mend).collect()
}

/// `row color, pet`
fn missing_axis(site: &Site) -> Option<Mend> {
    let is_list =
        site.opens_with(&["row", "circle"]) && site.is_declared(1) && site.find(&[":"]).is_none();
    let axis = if site.opener == "row" {
        "position"
    } else {
        "seat"
    };
    let error = Problem::new(
        Code::Unfinished,
        format!("a {} needs a name for its places, and a `:`", site.opener),
    );
    (is_list && (site.len() == 2 || site.is(2, ","))).then(|| {
        let error = Problem {
            help: usage(&site.opener).map(Into::into),
            ..error.label(site.before(1), "add the name here")
        };
        error.mend(site.before(1), format!(" {axis}:"))
    })
}

/// `is is`, `,,`, or a colon after a keyword that takes none.
pub fn doubled(site: &Site) -> Vec<Mend> {
    let at = site.fault;
    let Some([previous, token]) = site.tokens.get(at.wrapping_sub(1)..at + 1) else {
        return Vec::new();
    };
    let message = if previous.is(token.text) && token.kind != TokenKind::Digits {
        format!("`{}` is written twice", token.text)
    } else if token.is_any(&[":", ","]) && (previous.kind == TokenKind::Keyword || previous.is(":"))
    {
        format!("no `{}` is needed after `{}`", token.text, previous.text)
    } else if token.is(",") && site.is_any(at + 1, &["then", "else"]) {
        format!("no `,` is needed before `{}`", site.tokens[at + 1].text)
    } else {
        return Vec::new();
    };
    let error = Problem::new(Code::UnexpectedText, message).label(token.span, "leave this out");
    vec![error.mend(site.with_space(at..at + 1), "")]
}

/// A comma, `then`, `*` or `:` that was left out, or has something else in its place.
pub fn between_items(site: &Site) -> Vec<Mend> {
    let at = site.fault;
    if at == site.len() {
        return Vec::new();
    }
    let missing = |mark: &str, span: Span, spelt: &str| {
        let label = if span.range().is_empty() {
            format!("add `{mark}` here")
        } else {
            format!("write `{mark}`")
        };
        let message = match mark {
            "then" => "`if` needs `then` after its condition",
            "*" => "multiplying needs a `*`",
            ":" => "`:` must come after the name of a speaker",
            _ => "these need a comma between them",
        };
        Problem::new(Code::MissingPunctuation, message)
            .label(span, label)
            .mend(span, spelt)
    };
    let (before, here, mut mends) = (site.before(at), site.tokens[at].span, Vec::new());
    if site.find(&["if"]).is_some_and(|found| found < at)
        && site.find(&["then", "sees"]).is_none()
        && !site.is(at, "{")
    {
        mends.push(missing(
            "then",
            if site.is_any(at, &[",", ":"]) {
                here
            } else {
                before
            },
            " then",
        ));
    }
    let is_factor = |at| site.is_declared(at) || site.is(at, "(");
    let factor = [at, at + 1]
        .into_iter()
        .find(|&at| is_factor(at) && site.touches(at));
    if let Some(at) =
        factor.filter(|at| site.is_kind(at - 1, TokenKind::Digits) || site.is(at - 1, ")"))
    {
        mends.push(missing("*", site.before(at), " * "));
    }
    if at == 0 {
        return mends;
    }
    let is_list = site.opens_with(&["row", "circle", "match", "unknown", "ask"])
        || site.find(&["sees"]).is_some();
    let joins_list = site.opens_with(&["row", "circle", "match", "unknown"]);
    let is_clue_on = |mut side: std::ops::Range<usize>| side.any(|at| site.is_relation(at));
    let parts_clues = is_clue_on(0..at) && is_clue_on(at + 1..site.len());
    let is_prose = site.opener != "unknown" && site.is_stray(at - 1);
    let starts_item = !site.is_stray(at) && !is_prose
        || (site.opener == "unknown" && site.is_any(at + 1, &[",", "in"]));
    if joins_list && site.is_any(at, &["and", "with", "to", "&"]) {
        mends.push(missing(",", before.to(here), ","));
    } else if site.is(at - 1, ".") && parts_clues && !site.touches(at) {
        mends.push(missing(",", site.tokens[at - 1].span, ","));
    } else if at == 1 && site.is_declared(0) && site.is_any(1, &[",", "-"]) {
        mends.push(missing(":", before.to(here), ":"));
    } else if starts_item
        && !site.touches(at)
        && (is_list || parts_clues || !site.open_brackets(at).is_empty())
    {
        mends.push(missing(",", before, ","));
    }
    mends
}
