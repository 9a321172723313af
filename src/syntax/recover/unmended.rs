//! What to say when no mend makes a statement parse.

use super::bad_statement::BadStatement;
use super::english;
use super::extent::{first_token, runs_on};
use super::mends::{brackets, quotes, symbols};
use super::site::ErrorSite;
use super::usage::{usage, with_usage};
use crate::diagnostic::{Code, Problem, printable};
use crate::source::Span;
use crate::syntax::build::too_deep;
use crate::syntax::grammar::{self, ParseFailure, Rule};
use crate::syntax::{Keyword, Token, TokenKind};

/// The most telling error that fits.
pub fn describe(site: &ErrorSite) -> Problem {
    if site.tokens.is_empty() {
        return Problem::new(Code::Unfinished, "this clue number has no clue")
            .label(site.span, "nothing follows");
    }

    quotes::unpaired_error(site)
        .or_else(|| statement_under_if(site))
        .or_else(|| block_without_braces(site))
        .or_else(|| brackets::unopened_error(site))
        .or_else(|| not_a_cell(site))
        .or_else(|| english::known_topic(site))
        .or_else(|| english::sentence(site))
        .or_else(|| leading_operator(site))
        .or_else(|| unfinished(site))
        .or_else(|| foreign_character(site))
        .unwrap_or_else(|| unexpected_token(site))
}

/// The error for a statement too long to mend, which starts as `beginning` and lies within `rest`.
pub fn too_long(beginning: &BadStatement, rest: Span) -> Problem {
    if let Some(bracket) = beginning.bracket_past_limit() {
        return too_deep(bracket);
    }

    let source = beginning.source;
    let fault = match grammar::parse(Rule::whole_statements, &source[rest]) {
        Err(ParseFailure::At(offset)) => rest.start() + offset,
        _ => rest.start(),
    };
    let token = first_token(source, Span::new(fault, rest.end()));

    let message = "this very long statement cannot be read";
    let help = "look for a missing comma, bracket or quote; nothing after this statement was \
        checked";
    Problem::new(Code::UnexpectedText, message)
        .label(token, "it goes wrong here")
        .help(help)
}

/// `if C { … }` or `if C: A sees x`
fn statement_under_if(site: &ErrorSite) -> Option<Problem> {
    let opens_block = site.is(site.len() - 1, "{");
    let holds_statement = opens_block || site.has(&["sees", "announce", "actually", "ask"]);
    if !site.is(0, "if") || !holds_statement {
        return None;
    }

    let message = "`if` is part of a clue, and cannot hold statements";
    let help = "write `if A then B and C`; to pass over some members in a loop, write `for d in \
        child where d != c { … }`";
    let problem = Problem::new(Code::UnexpectedText, message);
    Some(problem.label(site.tokens[0].span, "").help(help))
}

/// `for p in person:`, or `repeat 3 times`
fn block_without_braces(site: &ErrorSite) -> Option<Problem> {
    let opener = site.opener.filter(|opener| opener.opens_block())?;
    site.fit(site.fault, "times? do? :|,? END")?;
    let message = format!("what `{opener}` covers goes between `{{` and `}}`");
    let problem = Problem::new(Code::MissingPunctuation, message)
        .label(site.after_previous(site.fault), "add `{` here");
    Some(with_usage_of_opener(problem, site))
}

/// `[1 2; 3 4]` or `[x+1 2]`
fn not_a_cell(site: &ErrorSite) -> Option<Problem> {
    site.array_round(site.fault)?;
    let token = site.tokens.get(site.fault)?;
    let message = format!(
        "`{}` cannot stand among the cells of an array",
        printable(token.text)
    );
    let help = "put each row of a board on a line of its own, with spaces between its cells; a blank \
        is `_`, and arithmetic goes in round brackets";
    Some(
        Problem::new(Code::UnexpectedText, message)
            .label(token.span, "")
            .help(help),
    )
}

/// `and y = 2`, on a line of its own
fn leading_operator(site: &ErrorSite) -> Option<Problem> {
    let first = site.tokens[0];
    if site.fault > 0 || !runs_on(&first) || first.is_any(&[",", ":"]) {
        return None;
    }

    let help = format!(
        "to carry a statement on to a new line, put `{}` at the end of the line above",
        first.text
    );
    let problem = cannot_start(first).label(first.span, "this needs something before it");
    Some(problem.help(help))
}

/// A statement, or a part of one, that stops before it is whole.
fn unfinished(site: &ErrorSite) -> Option<Problem> {
    let next = site.tokens.get(site.fault);
    let ends_part =
        |next: &Token| next.closes_bracket() || next.is_any(&[",", ".", "then", "else", "{"]);
    if site.fault == 0 || !next.is_none_or(ends_part) {
        return None;
    }

    if let Some(problem) = dangling_token(site) {
        return Some(problem);
    }
    let is_at_end = next.is_none();
    if is_at_end && let Some(&open) = site.open_brackets(site.len()).last() {
        return Some(brackets::unclosed_error(site, open));
    }
    if_without_then(site).or_else(|| is_at_end.then(|| cut_short(site)))
}

/// `green left_of`
fn dangling_token(site: &ErrorSite) -> Option<Problem> {
    let last = site.tokens[site.fault - 1];
    let can_be_last = last.is_any(&[",", "true", "false", "know", "knows", "knew", "together"]);
    let is_verb = site.follows(
        site.fault,
        "has|have|are|says|say|than|from|by|over|div|divides",
    );
    if can_be_last || !(last.kind == TokenKind::Keyword || is_verb || runs_on(&last)) {
        return None;
    }

    let message = format!("`{}` needs something after it", last.text);
    let problem = Problem::new(Code::Unfinished, message).label(last.span, "nothing follows this");
    if last.is_any(&[":", "in", "="]) && site.is_keyword_statement() {
        Some(with_usage_of_opener(problem, site))
    } else {
        Some(with_usage(problem, last.text))
    }
}

fn if_without_then(site: &ErrorSite) -> Option<Problem> {
    let start = site.find(&["if"]).filter(|_| !site.has(&["then"]))?;
    let problem = Problem::new(Code::Unfinished, "this `if` has no `then`")
        .label(site.span_of(start..site.fault), "more should follow this");
    Some(with_usage(problem, "if"))
}

fn cut_short(site: &ErrorSite) -> Problem {
    let message = match site.opener {
        Some(Keyword::Unknown) => "an unknown needs `in` and the values that it could have",
        Some(Keyword::Domain | Keyword::Cycle) => "a domain needs a name, a `:` and its members",
        _ if site.is_clue_or_question() => return lacks_relation(site),
        _ => "this statement is not finished",
    };
    let problem = Problem::new(Code::Unfinished, message)
        .label(site.span_of(0..site.fault), "more should follow this");
    with_usage_of_opener(problem, site)
}

fn lacks_relation(site: &ErrorSite) -> Problem {
    Problem::new(Code::Unfinished, "a relation or an operator is missing")
        .label(site.span_of(0..site.len()), "")
        .help(TWO_THINGS)
}

fn foreign_character(site: &ErrorSite) -> Option<Problem> {
    let token = &site.tokens[site.fault.min(site.len() - 1)];
    symbols::is_foreign(token).then(|| symbols::foreign_error(token))
}

/// The error that fits anything.
fn unexpected_token(site: &ErrorSite) -> Problem {
    let at = site.fault.min(site.len() - 1);
    let token = site.tokens[at];
    let previous = site.tokens[..at].last();

    let problem = match previous {
        Some(previous) => {
            let message = format!("`{}` cannot come after `{}`", token.text, previous.text);
            Problem::new(Code::UnexpectedText, message)
        }
        None => cannot_start(token),
    };
    let problem = problem.label(token.span, "not expected here");

    if at > 0 && only_opens_statement(&token) {
        let word = token.text;
        return problem.help(format!(
            "`{word}` starts a statement: give it a line of its own"
        ));
    }

    let has_usage = |&index: &usize| {
        let token = &site.tokens[index];
        let is_ours = !site.is_declared(index) && !token.is_any(&["the", "a", "an", "one"]);
        is_ours && usage(token.text).is_some() && !only_opens_statement(token)
    };
    let topic = (at.saturating_sub(1)..=at).find(has_usage);
    let topic = topic.map(|index| site.tokens[index]);
    let lists_names = site.lists_members() || site.opener.is_some_and(Keyword::opens_grid);
    match topic {
        Some(topic) if !lists_names && !topic.is(":") => with_usage(problem, topic.text),
        _ if site.is_keyword_statement() => with_usage_of_opener(problem, site),
        _ => problem.help(TWO_THINGS),
    }
}

const TWO_THINGS: &str = "two things need a relation or an operator between them, as in `Ann is \
    red`, `pet of Ann` or `x + y = 10`; a name of several words needs double quotes";

fn only_opens_statement(token: &Token) -> bool {
    token.keyword().is_some_and(Keyword::only_opens_statement)
}

fn cannot_start(token: Token) -> Problem {
    let message = format!("a statement cannot start with `{}`", token.text);
    Problem::new(Code::UnexpectedText, message)
}

fn with_usage_of_opener(problem: Problem, site: &ErrorSite) -> Problem {
    match site.opener {
        Some(opener) => with_usage(problem, opener.spelling()),
        None => problem,
    }
}
