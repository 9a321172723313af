//! What is said about a file as a whole.

use super::{Code, Problem};
use crate::limits;
use crate::source::{Decoded, Span, Undecodable};

impl Undecodable {
    pub fn diagnostic(self, file: &str) -> Problem {
        match self {
            Self::Empty => Problem::new(Code::EmptyFile, format!("`{file}` is empty"))
                .help("if it is open in an editor, save it; `puzzlec new` writes a puzzle to start from"),
            Self::TooLarge => Problem::new(
                Code::FileTooLarge,
                format!("`{file}` is larger than {} MiB, which is the limit", limits::FILE_SIZE >> 20),
            )
            .help("check that it is the right file; a `for` loop can stand for many clues that are alike"),
            Self::Document => {
                Problem::new(Code::NotText, format!("`{file}` is a formatted document, not plain text"))
                    .help("use \"Save As\" and choose plain text, or copy the puzzle into a text editor")
            }
            Self::Binary => Problem::new(Code::NotText, format!("`{file}` is not a text file"))
                .help("check that it is the right file, and save it as plain text in UTF-8"),
        }
    }
}

impl Decoded {
    /// The warning for a file whose encoding had to be guessed.
    pub fn warning(&self) -> Option<Problem> {
        let (at, first) = self
            .text
            .char_indices()
            .find(|(_, c)| !c.is_ascii())
            .filter(|_| self.encoding.is_legacy())?;
        let warning = Problem::new(
            Code::LegacyEncoding,
            "this file is not UTF-8, so it was read as Windows-1252",
        )
        .label(
            Span::new(at, at + first.len_utf8()),
            "check that this is the character you typed",
        )
        .help("save the file with the encoding UTF-8");
        Some(warning)
    }
}
