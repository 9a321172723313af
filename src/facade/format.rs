//! Tidying a puzzle's text.

use std::sync::Arc;

use super::puzzle::{Contents, Puzzle};
use crate::fmt;
use crate::report::data::{Diagnostic, Diagnostics, Formatted};
use crate::source::{self, Source, Undecodable};

impl Puzzle {
    /// Puts the text in the one tidy style. Only white space changes, and no line is joined or
    /// split.
    ///
    /// ```
    /// let formatted = puzzlec::Puzzle::new("unknown x in 1 .. 9\nx*x=49\n").format()?;
    /// assert_eq!(formatted.text, "unknown x in 1..9\nx * x = 49\n");
    /// # Ok::<(), puzzlec::Diagnostics>(())
    /// ```
    ///
    /// # Errors
    /// If the text has errors of syntax. Other errors do not matter.
    pub fn format(&self) -> Result<Formatted, Diagnostics> {
        match &self.request.contents {
            Contents::Text(text) => {
                let tidy = self.tidy(text)?;
                let bytes = tidy.clone().into_bytes();
                Ok(Formatted::new(tidy, bytes, text.as_bytes()))
            }
            Contents::Bytes(bytes) => self.format_bytes(bytes),
            Contents::Unavailable(_) => Err(self.check().into()),
        }
    }

    fn format_bytes(&self, original: &[u8]) -> Result<Formatted, Diagnostics> {
        let decoded = match source::decode(original) {
            Ok(decoded) => decoded,
            Err(Undecodable::Empty) => {
                return Ok(Formatted::new(String::new(), original.to_vec(), original));
            }
            Err(_) => return Err(self.check().into()),
        };
        let tidy = self.tidy(&decoded.text)?;
        let bytes = decoded.encoding.encode(&tidy);
        let bytes = bytes.expect("tidying adds only spaces and line ends");
        Ok(Formatted::new(tidy, bytes, original))
    }

    fn tidy(&self, text: &str) -> Result<String, Diagnostics> {
        fmt::format(text).map_err(|errors| {
            let source = Arc::new(Source::new(&self.request.name, text));
            Diagnostic::all(&errors, &source).into()
        })
    }
}
