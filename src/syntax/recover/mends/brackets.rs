//! Brackets that do not pair up. A missing one could often go in several places, each with its own
//! meaning, so most of these mends are guesses.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem};
use crate::syntax::{Builtin, Operator, Token, TokenKind};

/// `x + y) * 2`
pub fn unopened_error(site: &ErrorSite) -> Option<Problem> {
    let at = site.fault;
    if !site.closes_bracket(at) || !site.open_brackets(at).is_empty() {
        return None;
    }

    let bracket = site.tokens[at];
    let message = format!("this `{}` closes nothing", bracket.text);
    let problem = Problem::new(Code::UnopenedBracket, message)
        .label(bracket.span, "no bracket is open here")
        .help("remove it, or add the bracket that it should close");
    Some(problem)
}

/// `(x = 1]`, or `[f(x]`
pub fn mismatched(site: &ErrorSite) -> Option<Mend> {
    let open = site.open_brackets(site.fault).pop()?;
    let partner = partner(site, open);
    if !site.closes_bracket(site.fault) || site.is(site.fault, partner) {
        return None;
    }
    let wrong = site.tokens[site.fault].span;
    let problem = unclosed_error(site, open).label(wrong, format!("this is not `{partner}`"));

    // With more of one kind than of the other, a bracket is missing and not mistyped.
    let count = |test: fn(&Token) -> bool| site.tokens.iter().filter(|it| test(it)).count();
    if count(|it| it.opens_bracket()) == count(|it| it.closes_bracket()) {
        Some(Mend::new(problem, wrong, partner))
    } else {
        Some(Mend::new(problem, site.after_previous(site.fault), partner).guess())
    }
}

/// `not (p or q`
pub fn unclosed(site: &ErrorSite) -> Option<Mend> {
    let mut open = site.open_brackets(site.len());
    open.retain(|&at| at < site.fault);
    let &innermost = open.last()?;

    let end = site.fault - usize::from(site.is(site.fault - 1, "."));
    let is_plain = open.len() == 1 && innermost + 1 < end && site.fits(end, "END");
    let only_place = only_place(site, innermost, end).filter(|_| is_plain);
    let place = site.after_previous(only_place.unwrap_or(end));
    let partners: String = open.iter().rev().map(|&at| partner(site, at)).collect();
    let mend = Mend::new(unclosed_error(site, innermost), place, partners);
    Some(mend.sure_if(only_place.is_some()))
}

/// The token that a bracket must close before, if it holds only a plain list: the end of
/// `{cat, dog`, or the relation in `hat[Ann is red` and `count(p, q = 1`.
fn only_place(site: &ErrorSite, open: usize, end: usize) -> Option<usize> {
    let ends_list = |at: usize| {
        let is_operator = site.operator(at).is_some() || site.is_kind(at, TokenKind::Keyword);
        let is_within_item = site.is_any(at, &["..", "of", "true", "false"]);
        (is_operator && !is_within_item) || site.is(at, site.tokens[open].text)
    };
    let Some(first) = (open + 1..end).find(|&at| ends_list(at)) else {
        return Some(end);
    };

    let is_index = site.is(open, "[") && site.touches_previous(open) && site.is_relation(first);
    let function = site.tokens[..open]
        .last()
        .and_then(|name| Builtin::parse(name.text));
    let gives_number = function.is_some() && !site.follows(open, "all|any|common|distinct");
    let is_compared = gives_number && site.operator(first).is_some_and(Operator::is_comparison);
    let is_last = !(first + 1..end).any(|at| ends_list(at) || site.is(at, ","));
    (is_index || (is_compared && is_last)).then_some(first)
}

pub fn unclosed_error(site: &ErrorSite, open: usize) -> Problem {
    let bracket = site.tokens[open];
    let partner = partner(site, open);
    let message = format!("this `{}` has no closing `{partner}`", bracket.text);
    Problem::new(Code::UnclosedBracket, message)
        .label(bracket.span, "opened here")
        .help(format!("add `{partner}` where the brackets should end"))
}

fn partner(site: &ErrorSite, open: usize) -> &'static str {
    match site.tokens[open].text {
        "[" => "]",
        "{" => "}",
        _ => ")",
    }
}
