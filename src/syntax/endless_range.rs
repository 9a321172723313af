//! `unknown a, b in 1..` at the end of a line. A range carries on to the next line, which is then
//! blamed for what is missing from this one.

use super::build::TreeBuilder;
use super::grammar::{self, Rule, RulePair};
use super::tree::{Expr, ExprKind, StatementKind, Unknowns};
use super::{Keyword, Operator, Token, tokens};
use crate::diagnostic::{Code, Problem};
use crate::source::{Source, Span};

/// If `text` starts with such a line, and what follows cannot be the end of its range: that line,
/// and its error. `parsed` is the statement that the grammar found there, if it found one.
pub fn endless_range(
    source: &Source,
    text: Span,
    parsed: Option<&RulePair>,
) -> Option<(Span, Problem)> {
    let is_unknown = |pair: &RulePair| {
        pair.clone()
            .into_inner()
            .any(|it| it.as_rule() == Rule::unknown)
    };
    if !parsed.is_none_or(|pair| is_unknown(pair) && pair.as_str().contains(['\n', '\r'])) {
        return None;
    }
    let line_end = source.line_span(text.start()).end();
    let first_line = &source[Span::new(text.start(), line_end.clamp(text.start(), text.end()))];
    let mut words = tokens(first_line);
    words.retain(|word| !word.is_comment() && !word.is_newline());

    let dots = words
        .last()
        .filter(|it| it.operator() == Some(Operator::To))?;
    words
        .iter()
        .find(|it: &&Token| it.keyword() == Some(Keyword::Unknown))?;
    let dots = Span::new(
        text.start() + dots.span.start(),
        text.start() + dots.span.end(),
    );

    let ends_the_range = match parsed {
        Some(statement) => has_sound_ranges(statement),
        None => !starts_with_statement(&source[Span::new(dots.end(), text.end())]),
    };
    (!ends_the_range).then(|| (Span::new(text.start(), dots.end()), problem(dots)))
}

fn has_sound_ranges(statement: &RulePair) -> bool {
    let built = TreeBuilder::new(&|offset| offset).statement(statement.clone());
    match built
        .as_ref()
        .ok()
        .and_then(|it| it.statement())
        .map(|it| &it.kind)
    {
        Some(StatementKind::Unknown { groups, .. }) => groups.iter().all(could_be_a_set),
        _ => true,
    }
}

/// It is no relation, and does not speak of the unknowns that it is for.
fn could_be_a_set(Unknowns { variables, set, .. }: &Unknowns) -> bool {
    let is_predeclared = |word: &str| Keyword::parse(word).is_some_and(Keyword::is_value);
    let is_declared_here = |expr: &Expr| match &expr.kind {
        ExprKind::Name(name) if !is_predeclared(&name.text) => {
            variables.iter().any(|it| it.name.text == name.text)
        }
        _ => false,
    };
    let binds_names = |expr: &Expr| matches!(expr.kind, ExprKind::Generator(..));
    let has_range = |expr: &&Expr| matches!(expr.kind, ExprKind::Range { .. });
    let is_relation =
        matches!(set.kind, ExprKind::Chain(..)) && set.children().iter().any(has_range);
    !is_relation && (set.contains(&binds_names) || !set.contains(&is_declared_here))
}

/// Or else is empty.
fn starts_with_statement(text: &str) -> bool {
    grammar::parse(Rule::next_statement, text).is_ok_and(|matched| {
        matched.as_span().end() == text.len() || matched.into_inner().next().is_some()
    })
}

fn problem(dots: Span) -> Problem {
    Problem::new(Code::Unfinished, "this range has no end")
        .label(dots, "the last number should follow")
        .help("write it as in `1..100`, or as in `1..infinity` for no upper bound")
}
