//! How a command ends.

use std::process::ExitCode;

use puzzlec::{Diagnostic, Ending};

/// The end of a command, which has already said all that it has to say.
pub type Finished = Result<(), Failure>;

/// The exit statuses other than 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failure {
    /// The work was done, and the answer is no: there is no solution, say, or an `expect` fails.
    Negative = 1,
    /// The file or the call is wrong.
    Mistake = 2,
    /// A limit or the timeout was reached.
    Limit = 3,
}

pub fn yes_if(answer: bool) -> Finished {
    answer.then_some(()).ok_or(Failure::Negative)
}

/// Fails if any of the diagnostics is an error. A mistake outranks a limit, since no more room
/// would mend it.
pub fn unless_errors(diagnostics: &[Diagnostic]) -> Finished {
    let failure = |error: &Diagnostic| {
        if error.is_limit() {
            Failure::Limit
        } else {
            Failure::Mistake
        }
    };
    let errors = diagnostics.iter().filter(|each| each.is_error());
    errors.map(failure).min().map_or(Ok(()), Err)
}

/// How a command ends whose reasoning has come to this.
pub fn after(ending: Ending) -> Finished {
    match ending {
        Ending::Impossible => Err(Failure::Negative),
        Ending::Stuck | Ending::Stopped => Err(Failure::Limit),
        _ => Ok(()),
    }
}

pub fn code(finished: Finished) -> ExitCode {
    match finished {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => ExitCode::from(failure as u8),
    }
}
