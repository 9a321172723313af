//! Quotes that are not paired, or not double.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::recover::bad_statement::LONGEST_NAME;
use crate::syntax::{QUOTES, Token, TokenKind, normalize};

const OTHER_QUOTES: &[&str] = &["'", "‘", "’", "`", "«", "»", "「", "」"];

/// `'Pall Mall'`
pub fn not_double(site: &ErrorSite) -> Option<Mend> {
    let is_quote = |&at: &usize| site.is_any(at, OTHER_QUOTES);
    let open = site.near_fault().next().filter(is_quote)?;
    let close = (open + 2..site.len()).find(is_quote)?;

    let problem = Problem::new(Code::NeedsQuotes, "a name goes in double quotes")
        .label(site.span_of(open..close + 1), "")
        .help("write `\"` at each end; a name that is one plain word needs no quotes");
    Some(Mend::new(problem, site.tokens[open].span, "\"").and(site.tokens[close].span, "\""))
}

/// `"Pall Mall`, when that is the name of something. Any other name could end anywhere.
pub fn unpaired(site: &ErrorSite) -> Option<Mend> {
    let quote = site.tokens.iter().position(is_lone_quote)?;
    let is_declared = |name: &Span| site.declared.has(&normalize(&site.source[*name]));

    let ahead = site.runs_from(quote + 1).map(|run| site.span_of(run));
    let behind = (0..quote)
        .rev()
        .take(LONGEST_NAME)
        .map(|start| site.span_of(start..quote));
    let place = match ahead
        .filter(|_| site.touches_previous(quote + 1))
        .find(is_declared)
    {
        Some(name) => name.end(),
        None => behind.rev().find(is_declared)?.start(),
    };
    Some(Mend::new(unpaired_error(site)?, Span::at(place), "\""))
}

/// Quotes pair off from the left, so the one that is left over may not be the one at fault.
pub fn unpaired_error(site: &ErrorSite) -> Option<Problem> {
    let quote = site.tokens.iter().copied().find(is_lone_quote)?;
    let problem = Problem::new(Code::UnclosedQuote, "a quote on this line has no partner")
        .label(quote.span, "this one is left over")
        .help("a name in quotes has `\"` at each end, on one line");
    Some(problem)
}

fn is_lone_quote(token: &Token) -> bool {
    token.kind == TokenKind::Symbol && token.text.starts_with(QUOTES)
}
