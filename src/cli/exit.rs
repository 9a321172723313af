//! How a command ends.

use std::process::ExitCode;

use crate::diagnostic::Problem;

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

/// Fails if any of the diagnostics is an error. A mistake outranks a limit, since no more room would mend it.
pub fn unless_errors(diagnostics: &[Problem]) -> Finished {
    let failure = |error: &Problem| {
        if error.code.is_limit() {
            Failure::Limit
        } else {
            Failure::Mistake
        }
    };
    diagnostics
        .iter()
        .filter(|diagnostic| diagnostic.is_error())
        .map(failure)
        .min()
        .map_or(Ok(()), Err)
}

pub fn code(finished: Finished) -> ExitCode {
    finished.map_or_else(
        |failure| ExitCode::from(failure as u8),
        |()| ExitCode::SUCCESS,
    )
}
