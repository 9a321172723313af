//! Quotes that are not paired, or not double.

use super::{Mend, Site};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::name::QUOTES;
use crate::syntax::{TokenKind, normalize};

/// A quote with no partner.
struct Lone {
    span: Span,
    opens: bool,
    /// Its line, up to the quotes on either side.
    room: Span,
}

pub fn unclosed(site: &Site) -> Vec<Mend> {
    let Some(lone) = lone(site) else {
        return Vec::new();
    };
    let text = &site.source[lone.room];
    let quote = lone.span.start() - lone.room.start();
    // The partner belongs at the edge of a word: round a declared name, or else as near as the grammar allows.
    let edges = text
        .char_indices()
        .filter(|(_, c)| " ,:)]}".contains(*c))
        .map(|(at, _)| at);
    let mut places: Vec<(usize, &str)> = if lone.opens {
        let start = lone.span.end() - lone.room.start();
        edges
            .filter(|&at| at > start)
            .chain([text.trim_end().len().max(start)])
            .map(|at| (at, &text[start..at]))
            .collect()
    } else {
        let starts = edges
            .map(|at| at + 1)
            .filter(|&at| at < quote)
            .rev()
            .chain([0]);
        starts.map(|at| (at, &text[at..quote])).collect()
    };
    places.sort_by_key(|(_, name)| !site.known.has(&normalize(name)));
    places
        .into_iter()
        .take(20)
        .map(|(at, _)| error(&lone).mend(Span::at(lone.room.start() + at), "\""))
        .collect()
}

/// The error for a lone quote, when no place for its partner makes the statement parse.
pub fn unpaired(site: &Site) -> Option<Problem> {
    lone(site).as_ref().map(error)
}

fn error(lone: &Lone) -> Problem {
    let (message, label) = match lone.opens {
        true => ("this quote is never closed", "opened here"),
        false => ("this quote was never opened", "closed here"),
    };
    let error = Problem::new(Code::UnclosedQuote, message).label(lone.span, label);
    error.help("a name in quotes has `\"` at each end, on one line")
}

/// Quotes pair off from the left, so the one left over may not be the one at fault. Spaces show which way each faces.
fn lone(site: &Site) -> Option<Lone> {
    let odd = site
        .tokens
        .iter()
        .find(|token| token.kind == TokenKind::Symbol && token.text.starts_with(QUOTES))?;
    let line = site.source.line_span(odd.span.start());
    let (start, end) = (
        line.start().max(site.span.start()),
        line.end().min(site.span.end()),
    );
    let text = &site.source[Span::new(start, end)];
    let opens = |at: usize| {
        text[..at]
            .chars()
            .next_back()
            .is_none_or(|before| " \t,([{".contains(before))
    };
    let quotes: Vec<(usize, &str)> = text.match_indices(QUOTES).collect();
    let is_pair = |pair: &[(usize, &str)]| matches!(pair, [(first, _), (second, _)] if opens(*first) && !opens(*second));
    let index = 2 * quotes.chunks(2).position(|pair| !is_pair(pair))?;
    let (at, quote) = quotes[index];
    let from = index
        .checked_sub(1)
        .map_or(0, |before| quotes[before].0 + quotes[before].1.len());
    let to = quotes.get(index + 1).map_or(text.len(), |after| after.0);
    let (span, room) = (
        Span::new(start + at, start + at + quote.len()),
        Span::new(start + from, start + to),
    );
    Some(Lone {
        span,
        opens: opens(at),
        room,
    })
}

/// `'Pall Mall'`
pub fn single(site: &Site) -> Vec<Mend> {
    const OTHERS: &[&str] = &["'", "‘", "’", "`", "«", "»", "「", "」"];
    let pair = |open: usize| {
        let close = (open + 2..site.len()).find(|&at| site.is_any(at, OTHERS))?;
        let error = Problem::new(Code::NeedsQuotes, "a name goes in double quotes")
            .label(site.span_of(open..close + 1), "")
            .help("write `\"` at each end; a name that is one plain word needs no quotes");
        Some(
            error
                .mend(site.tokens[open].span, "\"")
                .and(site.tokens[close].span, "\""),
        )
    };
    site.near()
        .take(1)
        .filter(|&at| site.is_any(at, OTHERS))
        .filter_map(pair)
        .collect()
}
