//! The parser that pest makes from `grammar/puzzle.pest`.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

#[derive(pest_derive::Parser)]
#[grammar = "grammar/puzzle.pest"]
struct Grammar;

/// The text that a rule matched, with the matches inside it. pest calls this a pair.
pub type RulePair<'a> = pest::iterators::Pair<'a, Rule>;

/// Why text does not match a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseFailure {
    /// The furthest offset that any attempt reached.
    At(usize),
    /// pest ran out of stack.
    TooDeep,
}

/// Matches a rule at the start of the text.
pub fn parse(rule: Rule, text: &str) -> Result<RulePair<'_>, ParseFailure> {
    let mut pairs = Grammar::parse(rule, text).map_err(failure)?;
    Ok(pairs.next().expect("the rule is not silent"))
}

/// Whether all of the text matches a rule.
pub fn matches(rule: Rule, text: &str) -> bool {
    parse(rule, text).is_ok_and(|pair| pair.as_str().len() == text.len())
}

fn failure(error: pest::error::Error<Rule>) -> ParseFailure {
    if let ErrorVariant::CustomError { .. } = error.variant {
        return ParseFailure::TooDeep;
    }
    let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
    ParseFailure::At(offset)
}
