//! The parser that pest makes from `grammar/puzzle.pest`.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

#[derive(pest_derive::Parser)]
#[grammar = "grammar/puzzle.pest"]
struct Grammar;

pub type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// Why text does not match a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The furthest offset that any attempt reached.
    At(usize),
    /// pest ran out of stack.
    TooDeep,
}

/// Matches a rule at the start of the text.
pub fn parse(rule: Rule, text: &str) -> Result<Pair<'_>, Failure> {
    match Grammar::parse(rule, text) {
        Ok(mut pairs) => Ok(pairs
            .next()
            .expect("a rule that is not silent gives a pair")),
        Err(error) => match (error.variant, error.location) {
            (ErrorVariant::CustomError { .. }, _) => Err(Failure::TooDeep),
            (_, InputLocation::Pos(at) | InputLocation::Span((at, _))) => Err(Failure::At(at)),
        },
    }
}

/// Whether all of the text matches a rule.
pub fn matches(rule: Rule, text: &str) -> bool {
    parse(rule, text).is_ok_and(|pair| pair.as_str().len() == text.len())
}
