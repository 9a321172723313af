//! Quotes that are not paired, or not double.

use super::{ErrorSite, Mend};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::{QUOTES, Token, TokenKind, normalize};

const OTHER_QUOTES: &[&str] = &["'", "‘", "’", "`", "«", "»", "「", "」"];
/// The most places that are tried for a missing quote.
const MOST_PLACES: usize = 20;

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

/// `"Pall Mall`. The partner goes round a declared name, or else as near as the grammar allows.
pub fn unpaired(site: &ErrorSite) -> Vec<Mend> {
    let Some(lone) = LoneQuote::find(site) else {
        return Vec::new();
    };

    let mut names = lone.possible_names(&site.source[lone.room]);
    names.sort_by_key(|&name| !site.declared.has(&normalize(&site.source[name])));
    names.truncate(MOST_PLACES);

    let add_partner = |name: Span| {
        let place = if lone.opens { name.end() } else { name.start() };
        Mend::new(lone.error(), Span::at(place), "\"")
    };
    names.into_iter().map(add_partner).collect()
}

/// The error for a lone quote, when no place for its partner makes the statement parse.
pub fn unpaired_error(site: &ErrorSite) -> Option<Problem> {
    LoneQuote::find(site).map(|lone| lone.error())
}

/// A quote with no partner.
struct LoneQuote {
    span: Span,
    opens: bool,
    /// Its line, up to the quotes on either side.
    room: Span,
}

impl LoneQuote {
    /// Quotes pair off from the left, so the one left over may not be the one at fault. The spaces
    /// round each show which way it faces.
    fn find(site: &ErrorSite) -> Option<Self> {
        let is_quote =
            |token: &&Token| token.kind == TokenKind::Symbol && token.text.starts_with(QUOTES);
        let left_over = site.tokens.iter().find(is_quote)?;

        let line = site.source.line_span(left_over.span.start());
        let start = line.start().max(site.span.start());
        let end = line.end().min(site.span.end());
        let text = &site.source[Span::new(start, end)];

        let span_of = |(at, quote): (usize, &str)| Span::new(start + at, start + at + quote.len());
        let quotes: Vec<Span> = text.match_indices(QUOTES).map(span_of).collect();
        let opens = |quote: Span| {
            let before = &text[..quote.start() - start];
            before.is_empty() || before.ends_with([' ', '\t', ',', '(', '[', '{'])
        };
        let is_pair = |pair: &[Span]| pair.len() == 2 && opens(pair[0]) && !opens(pair[1]);
        let index = 2 * quotes.chunks(2).position(|pair| !is_pair(pair))?;

        let room_start = quotes[..index].last().map_or(start, |quote| quote.end());
        let room_end = quotes.get(index + 1).map_or(end, |quote| quote.start());
        Some(Self {
            span: quotes[index],
            opens: opens(quotes[index]),
            room: Span::new(room_start, room_end),
        })
    }

    /// What the quote may be meant to enclose, the shortest first. `text` is that of its room.
    fn possible_names(&self, text: &str) -> Vec<Span> {
        let word_ends = text.match_indices([' ', ',', ':', ')', ']', '}']);
        let word_ends = word_ends.map(|(at, _)| self.room.start() + at);

        if self.opens {
            let start = self.span.end();
            let last_end = start.max(self.room.start() + text.trim_end().len());
            let ends = word_ends.filter(|&end| end > start).chain([last_end]);
            ends.map(|end| Span::new(start, end)).collect()
        } else {
            let end = self.span.start();
            let starts = word_ends.rev().map(|at| at + 1).filter(|&at| at < end);
            let starts = starts.chain([self.room.start()]);
            starts.map(|start| Span::new(start, end)).collect()
        }
    }

    fn error(&self) -> Problem {
        let problem = if self.opens {
            Problem::new(Code::UnclosedQuote, "this quote is never closed")
                .label(self.span, "opened here")
        } else {
            Problem::new(Code::UnclosedQuote, "this quote was never opened")
                .label(self.span, "closed here")
        };
        problem.help("a name in quotes has `\"` at each end, on one line")
    }
}
