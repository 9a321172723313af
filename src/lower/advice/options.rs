//! A change that the caller asked for, and that changes nothing.

use super::advisor::abridged;
use super::{Advisor, Mistake};
use crate::diagnostic::{Code, Problem, closest};

pub enum OptionMistake {
    CannotSet(String),
    /// `numbers` are those of the clues that could be left out.
    NoSuchClue {
        number: u64,
        numbers: Vec<u64>,
    },
}

impl Mistake for OptionMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match self {
            Self::CannotSet(name) => cannot_set(advisor, name),
            Self::NoSuchClue { number, numbers } => no_such_clue(*number, numbers),
        })
    }
}

fn cannot_set(advisor: &Advisor, name: &str) -> Problem {
    let definitions = advisor.scopes.definitions();
    let settable = definitions.settable();
    let help = match closest(name, settable.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None if settable.is_empty() => {
            "only a `let` that is a plain number can be set, and this file has none".to_owned()
        }
        None => format!("these can be set: {}", settable.join(", ")),
    };

    let message =
        format!("`{name}` cannot be set, because there is no line such as `let {name} = 10`");
    let problem = Problem::new(Code::BadOption, message).help(help);
    match definitions.named(name) {
        Some(definition) => problem.label(definition.body.span, "this is not a plain number"),
        None => problem,
    }
}

fn no_such_clue(number: u64, numbers: &[u64]) -> Problem {
    let message = format!("there is no clue {number} to leave out");
    let problem = Problem::new(Code::BadOption, message);
    if numbers.is_empty() {
        return problem.help(
            "no clue in this file has a number; give one a number as in `4. green left_of white`",
        );
    }
    let list = abridged(numbers.len(), |index| numbers[index].to_string());
    problem.help(format!("the clues are numbered {list}"))
}
