//! Colons, commas and the like that are missing, doubled or the wrong ones.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::recover::usage::with_usage;
use crate::syntax::{Keyword, TokenKind};

/// What people put between a name and what it is declared as.
const LINKS: &[&str] = &[
    ":", "=", "==", "is", "are", "in", "be", "as", "of", "from", "-", ",",
];

/// `row color, pet`
pub fn missing_axis(site: &ErrorSite) -> Option<Mend> {
    let opener = site.opener?;
    let axis = match opener {
        Keyword::Row => "position",
        Keyword::Circle => "seat",
        _ => return None,
    };
    let lists_domains = site.is_declared(1) && (site.len() == 2 || site.is(2, ","));
    if !lists_domains || site.has(&[":"]) {
        return None;
    }

    let place = site.after_previous(1);
    let message = format!("a {opener} needs a name for its places, and a `:`");
    let problem = Problem::new(Code::Unfinished, message).label(place, "add the name here");
    let problem = with_usage(problem, opener.spelling());
    Some(Mend::new(problem, place, format!(" {axis}:")))
}

/// `domain color red, green` or `unknown x: 1..9`
pub fn after_declared_name(site: &ErrorSite) -> Option<Mend> {
    let at = site.fault;
    let (mark, what) = mark_after_name(site)?;
    if at == 0 || at == site.len() || has_mark_already(site, mark) {
        return None;
    }

    let message = format!("`{mark}` must come after {what}");
    let problem = Problem::new(Code::MissingPunctuation, message);
    let problem = with_usage(problem, site.opener?.spelling());
    let space_before = if mark == ":" { "" } else { " " };

    // The `-` of `unknown x -5..5` is a sign.
    let touches_next = site.touches_previous(at + 1);
    if site.is_any(at, LINKS) && !(site.is(at, "-") && touches_next) {
        let problem = problem.label(site.tokens[at].span, format!("write `{mark}`"));
        let space_after = if touches_next { " " } else { "" };
        let spaced = format!("{space_before}{mark}{space_after}");
        return Some(Mend::new(problem, site.with_gap_before(at), spaced));
    }

    // In `domain eye color: …` and `unknown x y in …`, the mark is there, further on.
    let comes_later = |found: usize| found > at && !site.touches_previous(found + 1);
    if site.find(&[mark]).is_some_and(comes_later) {
        return None;
    }
    let place = site.after_previous(at);
    let problem = problem.label(place, format!("add `{mark}` here"));
    Some(Mend::new(problem, place, format!("{space_before}{mark}")))
}

/// The mark that follows the name in this kind of statement, and what to call that name.
fn mark_after_name(site: &ErrorSite) -> Option<(&'static str, &'static str)> {
    let follows_label = site.fault == 2 && site.is_kind(1, TokenKind::Quoted);
    Some(match site.opener? {
        Keyword::Domain => (":", "the name of a domain"),
        Keyword::Row | Keyword::Circle => (":", "the name of the places"),
        Keyword::Ask if follows_label => (":", "a question's text"),
        Keyword::Unknown => ("in", "the name of an unknown"),
        Keyword::For => ("in", "the name in a loop"),
        Keyword::Let | Keyword::Remember => ("=", "the name that is defined"),
        _ => return None,
    })
}

/// Whether the mark comes before the fault. An `in` serves only up to the next comma.
fn has_mark_already(site: &ErrorSite, mark: &str) -> bool {
    let last_comma = (0..site.fault).rfind(|&at| site.is(at, ","));
    let start = last_comma.filter(|_| mark == "in").unwrap_or(0);
    (start..site.fault).any(|at| site.is(at, mark))
}

/// `is is`, `,,`, or a colon after a keyword that takes none.
pub fn not_needed(site: &ErrorSite) -> Option<Mend> {
    let at = site.fault;
    let previous = site.tokens[..at].last()?;
    let token = site.tokens.get(at)?;

    // `1 1` may be two numbers, and `<<` is not `<`.
    let may_be_meant = token.kind == TokenKind::Digits || token.is_any(&["<", ">"]);
    let takes_no_mark = previous.kind == TokenKind::Keyword || previous.is(":");
    let message = if previous.is(token.text) && !may_be_meant {
        format!("`{}` is written twice", token.text)
    } else if token.is_any(&[":", ","]) && takes_no_mark {
        format!("no `{}` is needed after `{}`", token.text, previous.text)
    } else if token.is(",") && site.is_any(at + 1, &["then", "else"]) {
        format!("no `,` is needed before `{}`", site.tokens[at + 1].text)
    } else {
        return None;
    };

    let problem = Problem::new(Code::UnexpectedText, message).label(token.span, "leave this out");
    Some(Mend::new(problem, site.span_to_remove(at..at + 1), ""))
}

/// `if p, q`
pub fn missing_then(site: &ErrorSite) -> Option<Mend> {
    let at = site.fault;
    let token = site.tokens.get(at)?;
    if site.find(&["if"])? >= at || site.has(&["then", "sees"]) || token.is("{") {
        return None;
    }
    // `if Ann lives in red` is not `if Ann then lives in red`.
    if site.is_member(at - 1) && site.meaningless_words().any(|word| word == at) {
        return None;
    }

    let is_in_its_place = token.is_any(&[",", ":"]);
    let place = if is_in_its_place {
        token.span
    } else {
        site.after_previous(at)
    };
    let message = "`if` needs `then` after its condition";
    Some(put_mark("then", " then", place, message))
}

/// `2x` or `(x + 1)(x - 1)`
pub fn missing_times(site: &ErrorSite) -> Option<Mend> {
    let is_factor =
        |&at: &usize| (site.is_declared(at) || site.is(at, "(")) && site.touches_previous(at);
    let factor = [site.fault, site.fault + 1].into_iter().find(is_factor)?;
    let follows_factor = site.is_digits(factor - 1) || site.is(factor - 1, ")");

    // `1/2x` could be `1/(2*x)` or `(1/2)*x`.
    let is_ambiguous = factor >= 2 && site.is_any(factor - 2, &["/", "÷", "^"]);
    if !follows_factor || is_ambiguous {
        return None;
    }
    let place = site.after_previous(factor);
    Some(put_mark("*", " * ", place, "multiplying needs a `*`"))
}

/// A comma or a speaker's colon that is left out, or has something else in its place.
pub fn missing_separator(site: &ErrorSite) -> Option<Mend> {
    let at = site.fault;
    if at == 0 || at == site.len() {
        return None;
    }
    let comma = |place| put_mark(",", ",", place, "these need a comma between them");

    if lists_names(site) && site.is_any(at, &["and", "with", "to", "&"]) {
        Some(comma(site.with_gap_before(at)))
    } else if site.is(at - 1, ".") && is_between_clues(site) && !site.touches_previous(at) {
        Some(comma(site.tokens[at - 1].span))
    } else if at == 1 && site.is_declared(0) && site.is_any(1, &[",", "-"]) {
        let message = "`:` must come after the name of a speaker";
        Some(put_mark(":", ":", site.with_gap_before(at), message))
    } else if is_between_items(site) {
        Some(comma(site.after_previous(at)))
    } else {
        None
    }
}

fn lists_names(site: &ErrorSite) -> bool {
    site.opens_with(Keyword::Unknown) || site.opener.is_some_and(Keyword::opens_grid)
}

/// Whether there is a clue on each side of the fault. The `Bob` of `…, Bob dog` is not one.
fn is_between_clues(site: &ErrorSite) -> bool {
    let at = site.fault;
    let follows_lone_member = at >= 2 && site.is(at - 2, ",") && site.is_member(at - 1);
    let is_relation = |index| site.is_relation(index);
    !follows_lone_member && (0..at).any(is_relation) && (at + 1..site.len()).any(is_relation)
}

/// Whether the fault is at a space between two items of a list.
fn is_between_items(site: &ErrorSite) -> bool {
    let at = site.fault;
    let starts_item = if site.opens_with(Keyword::Unknown) {
        !site.is_undeclared(at) || site.is_any(at + 1, &[",", "in"])
    } else {
        !site.is_undeclared(at) && !site.is_undeclared(at - 1)
    };

    let is_in_list = lists_names(site)
        || site.opens_with(Keyword::Ask)
        || site.has(&["sees"])
        || is_between_clues(site)
        || !site.open_brackets(at).is_empty();
    starts_item && is_in_list && !site.touches_previous(at) && !may_be_product(site)
}

/// Whether the fault is in the `2 x` of `sum(2 x, y)`.
fn may_be_product(site: &ErrorSite) -> bool {
    let at = site.fault;
    let is_in_call = site
        .open_brackets(at)
        .pop()
        .is_some_and(|open| site.is(open, "("));
    is_in_call && site.is_digits(at - 1) && site.is_declared(at) && !site.is_member(at)
}

/// Puts a mark, with its spaces, in an empty place or in place of something else.
fn put_mark(mark: &str, spaced: &str, place: Span, message: &str) -> Mend {
    let label = if place.range().is_empty() {
        format!("add `{mark}` here")
    } else {
        format!("write `{mark}`")
    };
    let problem = Problem::new(Code::MissingPunctuation, message).label(place, label);
    Mend::new(problem, place, spaced)
}
