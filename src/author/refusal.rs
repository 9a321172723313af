//! The two ways in which a request for a puzzle can fail.

use crate::control::Stop;
use crate::diagnostic::{Code, Help, Problem};
use crate::source::Span;

/// No puzzle can be made from this file, or with these options.
pub fn bad_request(message: impl Into<String>, help: impl Into<Help>) -> Stop {
    bad_request_at(None, message, help)
}

/// The same, with the line that is in the way, if there is one.
pub fn bad_request_at(
    span: Option<Span>,
    message: impl Into<String>,
    help: impl Into<Help>,
) -> Stop {
    let problem = Problem::new(Code::BadOption, message).help(help);
    match span {
        Some(span) => problem.label(span, "here").into(),
        None => problem.into(),
    }
}

/// A search for a puzzle has ended with none.
pub fn not_generated(message: impl Into<String>, help: impl Into<Help>) -> Stop {
    Problem::new(Code::NotGenerated, message).help(help).into()
}
