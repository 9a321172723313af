//! What to say when no mend makes a statement parse.

use super::extent::{OPENERS, runs_on};
use super::hints::english;
use super::junk::{CLOSING, Site};
use super::mends::{self, brackets};
use super::usage::usage;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::grammar::{self, Rule};
use crate::syntax::{Operator, TokenKind};

/// `previous` is the statement before this one.
pub fn describe(site: &Site, previous: Option<Span>) -> Problem {
    if site.tokens.is_empty() {
        return Problem::new(Code::Unfinished, "this clue number has no clue")
            .label(site.span, "nothing follows");
    }
    mends::quotes::unpaired(site)
        .or_else(|| statement_under_if(site))
        .or_else(|| english(site))
        .or_else(|| leading_operator(site, previous))
        .or_else(|| amount(site))
        .or_else(|| unfinished(site))
        .unwrap_or_else(|| unexpected(site))
}

fn leading_operator(site: &Site, previous: Option<Span>) -> Option<Problem> {
    let first = site.tokens[0];
    if site.fault > 0 || !(runs_on(&first) || first.is("but")) || first.is_any(&[",", ":"]) {
        return None;
    }
    let error = Problem::new(
        Code::UnexpectedText,
        format!("a statement cannot start with `{}`", first.text),
    )
    .label(first.span, "this needs something before it");
    let gap = previous.map(|previous| Span::new(previous.end(), first.span.start()));
    let joins = |gap: &Span| {
        let (above, here) = (
            &site.source[previous.unwrap_or_default()],
            &site.source[site.span],
        );
        site.source[*gap].trim().is_empty()
            && grammar::matches(Rule::statements, &format!("{above} {here}"))
    };
    let error = error.help(format!(
        "to carry a statement on to a new line, put `{}` at the end of the line above",
        first.text
    ));
    Some(match gap.filter(joins) {
        Some(gap) => error.fix(
            gap.to(first.span),
            format!(" {}{}  ", first.text, &site.source[gap]),
        ),
        None if first.kind == TokenKind::Symbol && previous.is_some() => error,
        None => with_usage(error, first.text),
    })
}

/// A fraction, a sum of money or a time, which is not the name of a member.
fn amount(site: &Site) -> Option<Problem> {
    let clump = site.near().take(2).map(|at| site.clump(at)).find(|clump| {
        let text = site.text(clump.clone());
        text.contains(|c: char| c.is_ascii_digit()) && mends::amount::has_unit_or_fraction(text)
    })?;
    let text = site.text(clump.clone());
    let (message, help) = if text.contains(['.', ':']) {
        let help = "count in a unit that makes it whole, such as cents or minutes; a domain can name its numbers, as in \
                    `domain price: \"$2.75\" = 275, \"$3.50\" = 350`";
        (format!("`{text}` is not a whole number"), help)
    } else {
        let help = "leave out the sign, and count as the domain does: if it has `\"$5\" = 500`, five dollars are `500`";
        (format!("`{text}` is not a plain number"), help)
    };
    Some(
        Problem::new(Code::NotWholeNumber, message)
            .label(site.span_of(clump), "a number is digits alone")
            .help(help),
    )
}

/// `if C { … }` or `if C: A sees x`
fn statement_under_if(site: &Site) -> Option<Problem> {
    let holds_statement = site.is(site.len() - 1, "{")
        || site
            .find(&["sees", "announce", "actually", "ask"])
            .is_some();
    let error = Problem::new(Code::UnexpectedText, "`if` is part of a clue, and cannot hold statements")
        .label(site.tokens[0].span, "")
        .help(
            "write `if A then B and C`; to pass over some members in a loop, write `for d in child where d != c { … }`",
        );
    (site.is(0, "if") && holds_statement).then_some(error)
}

fn unfinished(site: &Site) -> Option<Problem> {
    let next = site.tokens.get(site.fault);
    let wants_more = |at: usize| site.is_kind(at, TokenKind::Keyword) || runs_on(&site.tokens[at]);
    let is_break = next
        .is_none_or(|next| next.is_any(CLOSING) || next.is_any(&[",", ".", "then", "else", "{"]));
    let last = site.fault.checked_sub(1).filter(|_| is_break)?;
    let token = site.tokens[last];
    if wants_more(last)
        && !token.is_any(&[",", "true", "false", "know", "knows", "knew", "together"])
    {
        let error = Problem::new(
            Code::Unfinished,
            format!("`{}` needs something after it", token.text),
        );
        let topic = if token.is_any(&[":", "in", "="]) && site.has_keyword() {
            &site.opener
        } else {
            token.text
        };
        return Some(with_usage(
            error.label(token.span, "nothing follows this"),
            topic,
        ));
    }
    if let Some(&open) = site
        .open_brackets(site.len())
        .last()
        .filter(|_| next.is_none())
    {
        return Some(brackets::unclosed(site, open));
    }
    let (keyword, lack) = match (site.find(&["if"]), site.find(&["then"])) {
        (Some(at), None) => (at, "this `if` has no `then`".to_owned()),
        _ if next.is_some() => return None,
        _ if site.opens_with(&["unknown"]) => (
            0,
            "an unknown needs `in` and the values that it could have".to_owned(),
        ),
        _ if site.opens_with(&["domain"]) => {
            (0, "a domain needs a name, a `:` and its members".to_owned())
        }
        _ if site.opens_with(&["for", "repeat", "together"]) => {
            (0, format!("`{}` needs a block in `{{ }}`", site.opener))
        }
        _ => (0, "this statement is not finished".to_owned()),
    };
    let error = Problem::new(Code::Unfinished, lack)
        .label(site.span_of(keyword..last + 1), "more should follow this");
    Some(with_usage(
        error,
        if keyword == 0 { &site.opener } else { "if" },
    ))
}

fn unexpected(site: &Site) -> Problem {
    let at = site.fault.min(site.len() - 1);
    let (token, previous) = (
        site.tokens[at],
        at.checked_sub(1).map(|previous| site.tokens[previous]),
    );
    if mends::symbols::is_foreign(&token) {
        return mends::symbols::foreign(&token);
    }
    if site.is_stray(at)
        && at > 0
        && site.is_declared(at - 1)
        && site.is_declared(at + 1)
        && !site.has_keyword()
    {
        return Problem::new(Code::EnglishWording, format!("`{}` is not a relation", token.text))
            .label(token.span, "")
            .help(
                "`is` pairs members; `before`, `after`, `left_of`, `right_of` and `next_to` place them; \
                 amounts are compared as in `age of Ann > age of Bob`",
            );
    }
    let message = match previous {
        Some(previous) => format!("`{}` cannot come after `{}`", token.text, previous.text),
        None => format!("a statement cannot start with `{}`", token.text),
    };
    let error = Problem::new(Code::UnexpectedText, message).label(token.span, "not expected here");
    let is_topic = |text: &&str| {
        usage(text).is_some() && (Operator::parse(text).is_some() || !OPENERS.contains(text))
    };
    match (previous.map(|previous| previous.text).into_iter().chain([token.text])).find(is_topic) {
        _ if token.is_any(OPENERS) && at > 0 => {
            error.help(format!("`{}` starts a statement: give it a line of its own", token.text))
        }
        Some(topic) if !site.opens_with(&["domain", "row", "circle", "match"]) && topic != ":" => {
            with_usage(error, topic)
        }
        _ if site.has_keyword() => with_usage(error, &site.opener),
        _ => error.help(
            "two things need a relation or an operator between them, as in `Ann is red` or `x + y = 10`; \
             a name of several words needs double quotes",
        ),
    }
}

fn with_usage(error: Problem, word: &str) -> Problem {
    Problem {
        help: usage(word).map(Into::into),
        ..error
    }
}
