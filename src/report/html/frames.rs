//! When a part of a page is shown. A page is a row of frames, counted from 0, and the reader steps
//! from one to the next.

use std::fmt;

use askama::filters::HtmlSafe;

use crate::prose::joined;

/// Prints as the attributes that the page's script reads. Without the script, the page shows its
/// last frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct During {
    pub from: usize,
    /// The first frame in which it is gone, unless it stays to the end.
    pub until: Option<usize>,
    /// The frames that rely on it, in which it is lit.
    pub lit: Vec<usize>,
}

impl During {
    pub fn since(from: usize) -> Self {
        Self {
            from,
            ..Self::default()
        }
    }

    pub fn until(self, until: Option<usize>) -> Self {
        Self { until, ..self }
    }

    pub fn is_always(&self) -> bool {
        self.from == 0 && self.until.is_none()
    }
}

impl HtmlSafe for During {}

impl fmt::Display for During {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"data-from="{}""#, self.from)?;
        if let Some(until) = self.until {
            write!(f, r#" data-until="{until}" data-off"#)?;
        }
        if !self.lit.is_empty() {
            write!(f, r#" data-lit="{}""#, joined(&self.lit, " "))?;
        }
        Ok(())
    }
}
