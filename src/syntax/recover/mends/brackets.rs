//! Brackets that do not pair up.

use super::{Mend, Site};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::recover::junk::{CLOSING, OPENING};
use crate::syntax::{Operator, TokenKind};

pub fn unpaired(site: &Site) -> Vec<Mend> {
    let (at, open) = (site.fault, site.open_brackets(site.fault));
    let never_closed: Vec<usize> = site
        .open_brackets(site.len())
        .into_iter()
        .filter(|&open| open < at)
        .collect();
    let mut mends = Vec::new();
    match open.last() {
        None if site.is_any(at, CLOSING) => {
            let token = site.tokens[at];
            let error = Problem::new(
                Code::UnopenedBracket,
                format!("this `{}` closes nothing", token.text),
            )
            .label(token.span, "no bracket is open here")
            .help("remove it, or add the bracket that it should close");
            // Without it, `x + y) * 2` would mean something else.
            if site.is(at, ")") && site.is_any(at + 1, &["*", "/", "^", "mod"]) {
                let is_before = |&at: &usize| {
                    site.is_relation(at) || site.is_any(at, &[",", ":", "and", "or", "ask"])
                };
                let start = (0..at).rfind(is_before).map_or(0, |before| before + 1);
                mends.push(
                    error
                        .clone()
                        .mend(Span::at(site.tokens[start].span.start()), "("),
                );
            }
            let run = (at..site.len())
                .take_while(|&next| site.is(next, token.text))
                .count();
            mends.push(error.mend(site.with_space(at..at + run), ""));
        }
        Some(&open) if site.is_any(at, CLOSING) && !site.is(at, partner(site, open)) => {
            let error = unclosed(site, open).label(
                site.tokens[at].span,
                format!("this is not `{}`", partner(site, open)),
            );
            if never_closed.is_empty() {
                mends.push(error.mend(site.tokens[at].span, partner(site, open)));
            } else {
                mends.push(error.mend(site.before(at), partner(site, open)));
            }
        }
        Some(_) if !never_closed.is_empty() => {
            let end = at - usize::from(site.is(at - 1, "."));
            let innermost = never_closed[never_closed.len() - 1];
            let closers: String = never_closed
                .iter()
                .rev()
                .map(|&open| partner(site, open))
                .collect();
            let places = comparison_inside(site, innermost).into_iter().chain([end]);
            mends.extend(
                places.map(|place| {
                    unclosed(site, innermost).mend(site.before(place), closers.as_str())
                }),
            );
        }
        _ => {}
    }
    mends
}

pub fn unclosed(site: &Site, open: usize) -> Problem {
    let (token, partner) = (site.tokens[open], partner(site, open));
    Problem::new(
        Code::UnclosedBracket,
        format!("this `{}` has no closing `{partner}`", token.text),
    )
    .label(token.span, "opened here")
    .help(format!("add `{partner}` where the brackets should end"))
}

fn partner(site: &Site, open: usize) -> &'static str {
    CLOSING[OPENING
        .iter()
        .position(|opening| site.is(open, opening))
        .unwrap_or(0)]
}

/// In `abs(x - y = 1` and `hat[Ann is red`, the bracket should close before the last comparison.
fn comparison_inside(site: &Site, open: usize) -> Option<usize> {
    let gives_value = open > 0
        && site.is_kind(open - 1, TokenKind::Word)
        && !site.is_any(open - 1, &["all", "any", "common"]);
    let compares = |&at: &usize| {
        site.is(at, "is")
            || Operator::parse(site.tokens[at].text).is_some_and(Operator::is_comparison)
    };
    let mut comparisons = (open + 1..site.fault).filter(compares);
    if site.is(open, "[") {
        comparisons.next()
    } else {
        comparisons.next_back()
    }
    .filter(|_| gives_value)
}
