//! Brackets that do not pair up.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::{Operator, TokenKind};

/// `x = 1)`
pub fn unopened(site: &ErrorSite) -> Vec<Mend> {
    let at = site.fault;
    if !site.closes_bracket(at) || !site.open_brackets(at).is_empty() {
        return Vec::new();
    }

    let bracket = site.tokens[at];
    let message = format!("this `{}` closes nothing", bracket.text);
    let problem = Problem::new(Code::UnopenedBracket, message)
        .label(bracket.span, "no bracket is open here")
        .help("remove it, or add the bracket that it should close");
    let mut mends = Vec::new();

    // Without its bracket, `x + y) * 2` would mean something else.
    if bracket.is(")") && site.is_any(at + 1, &["*", "/", "^", "mod"]) {
        let precedes_operand =
            |&at: &usize| site.is_relation(at) || site.is_any(at, &[",", ":", "and", "or", "ask"]);
        let operand = (0..at).rfind(precedes_operand).map_or(0, |at| at + 1);
        let place = Span::at(site.tokens[operand].span.start());
        mends.push(Mend::new(problem.clone(), place, "("));
    }

    let end = site.skip_while(at, |next| site.is(next, bracket.text));
    mends.push(Mend::new(problem, site.span_to_remove(at..end), ""));
    mends
}

/// `(x = 1]`, or `[f(x]`
pub fn mismatched(site: &ErrorSite) -> Option<Mend> {
    let open = mismatched_opening(site)?;
    let wrong = site.tokens[site.fault].span;
    let partner = partner(site, open);
    let problem = unclosed_error(site, open).label(wrong, format!("this is not `{partner}`"));

    // If a bracket is left open at the end, the one at the fault is meant for that.
    if never_closed(site).is_empty() {
        Some(Mend::new(problem, wrong, partner))
    } else {
        Some(Mend::new(problem, site.after_previous(site.fault), partner))
    }
}

/// `not (p or q`
pub fn unclosed(site: &ErrorSite) -> Vec<Mend> {
    let open = never_closed(site);
    let Some(&innermost) = open.last() else {
        return Vec::new();
    };
    if mismatched_opening(site).is_some() {
        return Vec::new();
    }

    let partners: String = open.iter().rev().map(|&at| partner(site, at)).collect();
    let close_before = |at: usize| {
        let problem = unclosed_error(site, innermost);
        Mend::new(problem, site.after_previous(at), &partners)
    };

    let end = site.fault - usize::from(site.is(site.fault - 1, "."));
    let places = comparison_inside(site, innermost).into_iter().chain([end]);
    places.map(close_before).collect()
}

pub fn unclosed_error(site: &ErrorSite, open: usize) -> Problem {
    let bracket = site.tokens[open];
    let partner = partner(site, open);
    let message = format!("this `{}` has no closing `{partner}`", bracket.text);
    Problem::new(Code::UnclosedBracket, message)
        .label(bracket.span, "opened here")
        .help(format!("add `{partner}` where the brackets should end"))
}

/// The innermost open bracket, if the fault is a closing bracket of another kind.
fn mismatched_opening(site: &ErrorSite) -> Option<usize> {
    let at = site.fault;
    let open = site.open_brackets(at).pop()?;
    (site.closes_bracket(at) && !site.is(at, partner(site, open))).then_some(open)
}

/// The brackets before the fault that are still open at the end of the statement.
fn never_closed(site: &ErrorSite) -> Vec<usize> {
    let mut open = site.open_brackets(site.len());
    open.retain(|&at| at < site.fault);
    open
}

fn partner(site: &ErrorSite, open: usize) -> &'static str {
    match site.tokens[open].text {
        "[" => "]",
        "{" => "}",
        _ => ")",
    }
}

/// In `abs(x - y = 1` and `hat[Ann is red`, the comparison that the bracket should close before.
fn comparison_inside(site: &ErrorSite, open: usize) -> Option<usize> {
    let name = open.checked_sub(1)?;
    let gives_truth = site.is_any(name, &["all", "any", "common"]);
    if !site.is_kind(name, TokenKind::Word) || gives_truth {
        return None;
    }

    let compares =
        |&at: &usize| site.is(at, "is") || site.operator(at).is_some_and(Operator::is_comparison);
    let mut inside = open + 1..site.fault;
    if site.is(open, "[") {
        inside.find(compares)
    } else {
        inside.rfind(compares)
    }
}
