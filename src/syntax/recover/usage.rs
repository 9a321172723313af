//! Help that shows a keyword or a symbol in use.

use crate::diagnostic::Problem;
use crate::syntax::{Keyword, Operator};

/// "write it as in …", if there is an example for this keyword or symbol.
pub fn usage(text: &str) -> Option<String> {
    let examples = match (Keyword::parse(text), Operator::parse(text)) {
        (Some(keyword), _) => keyword.examples().join("` or `"),
        (None, Some(Operator::To)) => "1..9".to_owned(),
        (None, Some(_)) => format!("x {text} 2"),
        (None, None) if text == ":" => "Ann: not know".to_owned(),
        (None, None) => return None,
    };
    (!examples.is_empty()).then(|| format!("write it as in `{examples}`"))
}

/// The problem with the [`usage`] of a keyword or a symbol as its help, or else with no help.
pub fn with_usage(mut problem: Problem, text: &str) -> Problem {
    problem.help = usage(text).map(Into::into);
    problem
}
