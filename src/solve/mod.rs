//! From a model to its outcome.

pub mod backend;

use crate::control::Stop;
use crate::diagnostic::{Code, Diagnostic};

impl From<Stop> for Diagnostic {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Cancelled => Self::new(Code::Stopped, "time ran out before the work was done")
                .help("allow more time with `--timeout`, or make the puzzle smaller"),
            Stop::Refused(refusal) => *refusal,
        }
    }
}
