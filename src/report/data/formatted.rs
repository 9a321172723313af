//! A file, tidied.

use serde::Serialize;

use super::Unseen;

/// A puzzle in the one tidy style. Only its white space differs from the original's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Formatted {
    /// The tidy text.
    pub text: String,
    /// Whether it differs from the original.
    pub changed: bool,
    #[serde(skip)]
    bytes: Unseen<Vec<u8>>,
}

impl Formatted {
    /// The text in the encoding that the file [came in](crate::Puzzle::from_bytes).
    pub fn bytes(&self) -> &[u8] {
        &self.bytes.0
    }

    pub(crate) fn new(text: String, bytes: Vec<u8>, original: &[u8]) -> Self {
        Self {
            text,
            changed: bytes != original,
            bytes: Unseen(bytes),
        }
    }
}
