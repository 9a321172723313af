//! What is said about a file as a whole.

use super::{Code, Problem};
use crate::limits;
use crate::source::{Decoded, Span, Undecodable};

impl Undecodable {
    pub fn diagnostic(self, file: &str) -> Problem {
        let is = |code, what: &str| Problem::new(code, format!("`{file}` is {what}"));
        match self {
            Self::Empty => is(Code::EmptyFile, "empty").help(
                "if it is open in an editor, save it; `puzzlec new` writes a puzzle to start from",
            ),
            Self::TooLarge => {
                let most = limits::FILE_SIZE >> 20;
                let what = format!("larger than {most} MiB, which is the limit");
                is(Code::FileTooLarge, &what).help(
                    "check that it is the right file; a `for` loop can stand for many clues that \
                     are alike",
                )
            }
            Self::Document => is(Code::NotText, "a formatted document, not plain text").help(
                "use \"Save As\" and choose plain text, or copy the puzzle into a text editor",
            ),
            Self::Binary => is(Code::NotText, "not a text file")
                .help("check that it is the right file, and save it as plain text in UTF-8"),
        }
    }
}

impl Decoded {
    /// The warning for a file whose encoding had to be guessed.
    pub fn warning(&self) -> Option<Problem> {
        if !self.encoding.is_legacy() {
            return None;
        }
        let (at, first) = self.text.char_indices().find(|(_, c)| !c.is_ascii())?;
        let span = Span::new(at, at + first.len_utf8());
        let message = "this file is not UTF-8, so it was read as Windows-1252";
        let warning = Problem::new(Code::LegacyEncoding, message)
            .label(span, "check that this is the character you typed")
            .help("save the file with the encoding UTF-8");
        Some(warning)
    }
}
