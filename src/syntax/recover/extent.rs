//! Where a broken statement ends. This follows the grammar's rules for line ends, but on bare tokens, and it gives way to
//! any line that clearly starts afresh.

use super::junk::{CLOSING, OPENING, tokens_in};
use crate::source::{Source, Span};
use crate::syntax::grammar::{self, Rule};
use crate::syntax::{Operator, Token, TokenKind};

/// The longest statement that we try to mend, in bytes.
pub const LONGEST: usize = 32 << 10;

/// The reserved words that can only start a statement.
pub const OPENERS: &[&str] = &[
    "domain", "unknown", "let", "ask", "expect", "announce", "actually", "remember", "repeat",
    "together",
];

/// The start of a span, as far as a statement that we try to mend could reach.
pub fn window(source: &Source, span: Span) -> Span {
    Span::new(
        span.start(),
        span.start() + source[span].floor_char_boundary(LONGEST),
    )
}

/// The statement at the start of `rest`, without what ends it. None if it is too long.
pub fn extent(source: &Source, rest: Span) -> Option<Span> {
    let window = window(source, rest);
    let tokens = tokens_in(source, window);
    let lines: Vec<&[Token]> = tokens
        .split(|token| token.kind == TokenKind::Newline)
        .collect();
    let scan = Scan {
        source,
        lines: &lines,
    };
    let (line, end) = scan
        .statement(Brackets::Closed)
        .or_else(|| scan.statement(Brackets::Unclosed))?;
    let cut_short = window != rest && line + 1 == lines.len();
    (!cut_short).then(|| Span::new(rest.start(), end))
}

struct Scan<'a> {
    source: &'a Source,
    lines: &'a [&'a [Token<'a>]],
}

/// What is supposed of the brackets that are open at the end of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Brackets {
    Closed,
    Unclosed,
}

impl Scan<'_> {
    /// The index of the statement's last line and its end, unless what is supposed turns out false.
    fn statement(&self, brackets: Brackets) -> Option<(usize, usize)> {
        let first = without_number(self.lines[0])
            .first()
            .or(self.lines[0].first())?;
        let is_header = first.is_any(&["for", "repeat", "together"]);
        let (mut open, mut last) = (Vec::<&Token>::new(), None::<&Token>);
        for (index, line) in self.lines.iter().enumerate() {
            for (position, token) in line.iter().enumerate() {
                let ends =
                    token.is(";") || (token.is("}") && !open.iter().any(|open| open.is("{")));
                if let Some(last) = last.filter(|_| ends) {
                    return (open.is_empty() || brackets == Brackets::Unclosed)
                        .then_some((index, last.span.end()));
                }
                let expects_set =
                    last.is_some_and(|last| runs_on(last) && !last.is(":") || last.is_any(OPENING));
                let ends_line = position + 1 == line.len();
                let is_brace =
                    token.is("{") && !expects_set && (is_header || (open.is_empty() && ends_line));
                // A colon after a header stands for a `{`.
                let is_colon =
                    is_header && token.is(":") && (ends_line || has_binding(&line[..position]));
                if is_brace || is_colon {
                    return Some((index, token.span.end()));
                }
                if token.is_any(OPENING) {
                    open.push(token);
                } else if token.is_any(CLOSING) {
                    open.pop();
                }
                last = Some(token);
            }
            let depth = open.len();
            let (last, next) = (last?, self.lines.get(index + 1).copied());
            let goes_on = match next {
                None => false,
                Some(next) if starts_afresh(next) => false,
                Some(_) if depth > 0 && brackets == Brackets::Closed => true,
                Some([]) => false,
                Some([next, ..])
                    if next.is_any(&["else", "then"]) || (is_header && next.is("{")) =>
                {
                    true
                }
                Some(next) if last.is(",") => !self.stands_alone(next) || next.iter().all(is_plain),
                Some(next) => runs_on(last) || (depth > 0 && !self.stands_alone(next)),
            };
            if !goes_on {
                return (depth == 0 || brackets == Brackets::Unclosed)
                    .then_some((index, last.span.end()));
            }
        }
        None
    }

    fn stands_alone(&self, line: &[Token]) -> bool {
        line[0].is("}")
            || grammar::matches(
                Rule::statements,
                &self.source[line[0].span.to(line[line.len() - 1].span)],
            )
    }
}

/// Whether a header has all that it needs, unlike the `for p` of `for p: person`.
fn has_binding(header: &[Token]) -> bool {
    header
        .iter()
        .any(|token| token.is_any(&["in", "repeat", "together"]))
}

/// Whether a line starts with a clue number, or with the words of a declaration or the like.
pub fn starts_afresh(line: &[Token]) -> bool {
    match line {
        _ if without_number(line).len() < line.len() => true,
        [first, name, colon, ..] if first.is_any(&["row", "circle"]) => {
            name.kind == TokenKind::Word && colon.is(":")
        }
        [first, name, ..] if first.is("match") => name.kind == TokenKind::Word,
        [first, rest @ ..] => {
            first.is_any(OPENERS) && rest.first().is_some_and(|next| !next.is(","))
        }
        [] => false,
    }
}

/// The tokens after a clue number, if they start with one.
pub fn without_number<'a, 't>(tokens: &'a [Token<'t>]) -> &'a [Token<'t>] {
    match tokens {
        [digits, mark, next, ..]
            if digits.kind == TokenKind::Digits
                && mark.is_any(&[".", ")"])
                && digits.span.end() == mark.span.start()
                && mark.span.end() < next.span.start() =>
        {
            &tokens[2..]
        }
        _ => tokens,
    }
}

/// Whether a statement goes on past a line that ends with this token.
pub fn runs_on(token: &Token) -> bool {
    Operator::parse(token.text).is_some()
        || token.is_any(&[",", ":", "then", "else", "where", "given", "sees", "&", "|"])
}

/// Whether a token could be part of a list of names.
fn is_plain(token: &Token) -> bool {
    token.kind != TokenKind::Keyword && !token.is_any(&[":", "<", ">", "<=", ">=", "!="])
}
