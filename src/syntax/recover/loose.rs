//! Members listed one to a line, or with `;` or bullets, and no commas. Each reads as a statement of its own.

use super::extent::window;
use super::junk::tokens_in;
use super::known::Known;
use crate::diagnostic::{Code, Fix, Problem};
use crate::source::{Source, Span};
use crate::syntax::grammar::{self, Rule};
use crate::syntax::name::QUOTES;
use crate::syntax::{Token, TokenKind, normalize};

/// The most tokens in a member's name.
const LONGEST_NAME: usize = 4;

/// The error for the members that follow a `domain` statement, and the edits that bring them into it.
pub fn members(
    source: &Source,
    domain: Span,
    part: Span,
    known: &Known,
) -> Option<(Problem, Vec<Fix>)> {
    let tokens = tokens_in(
        source,
        window(source, Span::new(domain.start(), part.end())),
    );
    let list = &tokens[tokens.iter().position(|token| token.is(":"))? + 1..];
    let mut lines = list
        .split(|token| token.kind == TokenKind::Newline || token.is(";"))
        .skip_while(|line| line.is_empty());
    let first = lines.next().filter(|line| {
        line.last()
            .is_some_and(|last| last.span.end() == domain.end())
    })?;
    // After a list with commas, a line of several words is more likely to be prose.
    let longest = if first.iter().any(|token| token.is(",")) {
        1
    } else {
        LONGEST_NAME
    };
    let is_member = |item: &[Token]| {
        let name = without_bullet(item);
        let is_plain = |token: &Token| match token.kind {
            TokenKind::Symbol => token.is_any(&[".", "'", "’", "-"]),
            kind => {
                kind != TokenKind::Keyword && !token.is_any(&["row", "circle", "match", "puzzle"])
            }
        };
        (1..=longest).contains(&name.len())
            && name.iter().all(is_plain)
            && !known.has_any_case(&normalize(name[0].text))
    };
    let more: Vec<&[Token]> = lines
        .take_while(|line| line.split(|token| token.is(",")).all(is_member))
        .collect();
    let second = more.first()?;
    let error = Problem::new(
        Code::MissingPunctuation,
        "the members of a domain need commas between them",
    )
    .label(Span::at(domain.end()), "add `,` here")
    .label(
        second[0].span.to(second[second.len() - 1].span),
        "without it, this is not a member",
    )
    .help("a list goes on to the next line only after a comma");

    let mut edits = Vec::new();
    for (index, line) in [first].iter().chain(&more).enumerate() {
        for item in line.split(|token| token.is(",")) {
            let name = without_bullet(item);
            let span = name.first()?.span.to(name.last()?.span);
            let is_whole = source[span].contains(QUOTES)
                || name.len() == 1
                || grammar::matches(Rule::integer, &source[span]);
            let replacement = if is_whole {
                source[span].to_owned()
            } else {
                format!("\"{}\"", &source[span])
            };
            edits.push(Fix {
                span: item[0].span.to(span),
                replacement,
            });
        }
        let end = line[line.len() - 1].span.end();
        let semicolon = list
            .iter()
            .find(|token| token.span.start() >= end)
            .filter(|token| token.is(";"));
        let span = semicolon.map_or(Span::at(end), |semicolon| semicolon.span);
        edits.extend((index < more.len()).then(|| Fix {
            span,
            replacement: ",".into(),
        }));
    }
    Some((error, edits))
}

fn without_bullet<'a, 't>(item: &'a [Token<'t>]) -> &'a [Token<'t>] {
    match item {
        [bullet, first, ..]
            if bullet.is_any(&["-", "*", "•"]) && first.kind != TokenKind::Digits =>
        {
            &item[1..]
        }
        _ => item,
    }
}
