//! Members listed one to a line, or with `;` or bullets, and no commas. Each reads as a statement
//! of its own, so this is the one mend that spans statements.

use super::declared::DeclaredNames;
use super::extent::{code_tokens, window};
use super::mends::Mend;
use crate::diagnostic::{Code, Fix, Problem};
use crate::source::{Source, Span};
use crate::syntax::grammar::{self, Rule};
use crate::syntax::{Keyword, QUOTES, Token, TokenKind, as_amount, normalize};

/// The most tokens in a member's name.
const LONGEST_MEMBER: usize = 4;

/// The mend that brings the members below a `domain` statement into it, if there are any.
pub fn mend(source: &Source, part: Span, domain: Span, declared: &DeclaredNames) -> Option<Mend> {
    let rest = Span::new(domain.start(), part.end());
    let tokens = code_tokens(source, window(source, rest));
    let colon = tokens.iter().position(|token| token.is(":"))?;
    let list = &tokens[colon + 1..];

    let lines = member_lines(list, domain, declared)?;
    let second_line = span_of(lines.get(1)?)?;

    let mut edits = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        for item in items(line) {
            edits.push(as_member(source, item)?);
        }
        if index + 1 < lines.len() {
            edits.push(comma_after(span_of(line)?, list));
        }
    }

    let message = "the members of a domain need commas between them";
    let problem = Problem::new(Code::MissingPunctuation, message)
        .label(Span::at(domain.end()), "add `,` here")
        .label(second_line, "without it, this is not a member")
        .help("a list goes on to the next line only after a comma");
    Some(Mend::with_edits(problem, edits))
}

/// The domain's own line of members, and then each line that looks like more of them.
fn member_lines<'a, 't>(
    list: &'a [Token<'t>],
    domain: Span,
    declared: &DeclaredNames,
) -> Option<Vec<&'a [Token<'t>]>> {
    let mut lines = list.split(|token| token.is_newline() || token.is(";"));
    let first = lines.find(|line| !line.is_empty())?;
    if span_of(first)?.end() != domain.end() {
        return None;
    }

    // After a list with commas, a line of several words is more likely to be prose.
    let has_commas = items(first).count() > 1;
    let longest = if has_commas { 1 } else { LONGEST_MEMBER };
    let is_member = |item: &[Token]| {
        let name = without_bullet(item);
        (1..=longest).contains(&name.len())
            && name.iter().all(fits_name)
            && !declared.has_in_any_case(&normalize(name[0].text))
    };

    let more = lines.take_while(|line| items(line).all(is_member));
    Some([first].into_iter().chain(more).collect())
}

fn fits_name(token: &Token) -> bool {
    match token.kind {
        TokenKind::Symbol => token.is_any(&[".", "'", "’", "-"]),
        TokenKind::Keyword => false,
        _ => !token.keyword().is_some_and(Keyword::opens_statement),
    }
}

/// The edit that takes away an item's bullet, and gives it quotes if it needs them.
fn as_member(source: &Source, item: &[Token]) -> Option<Fix> {
    let name = without_bullet(item);
    let text = &source[span_of(name)?];

    let is_number = grammar::matches(Rule::integer, text) || as_amount(text).is_some();
    let is_fit = name.len() == 1 || is_number || text.contains(QUOTES);
    let replacement = if is_fit {
        text.to_owned()
    } else {
        format!("\"{text}\"")
    };
    let span = span_of(item)?;
    Some(Fix { span, replacement })
}

/// The edit that puts a comma after a line, in place of any `;`.
fn comma_after(line: Span, list: &[Token]) -> Fix {
    let next = list.iter().find(|token| token.span.start() >= line.end());
    let span = match next {
        Some(semicolon) if semicolon.is(";") => semicolon.span,
        _ => Span::at(line.end()),
    };
    let replacement = ",".to_owned();
    Fix { span, replacement }
}

fn items<'a, 't>(line: &'a [Token<'t>]) -> impl Iterator<Item = &'a [Token<'t>]> {
    line.split(|token| token.is(","))
}

fn without_bullet<'a, 't>(item: &'a [Token<'t>]) -> &'a [Token<'t>] {
    let [bullet, first, ..] = item else {
        return item;
    };
    let is_bullet = bullet.is_any(&["-", "*", "•"]) && first.kind != TokenKind::Digits;
    &item[usize::from(is_bullet)..]
}

fn span_of(tokens: &[Token]) -> Option<Span> {
    Some(tokens.first()?.span.to(tokens.last()?.span))
}
