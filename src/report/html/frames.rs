//! When a part of a page is shown. A page is a row of frames, counted from 0, and the reader steps
//! from one to the next.

use std::collections::BTreeMap;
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

/// Turns what is shown in each frame into the runs of frames for which each thing is.
pub struct Appearances<T> {
    /// Each with the frame since which it has been.
    shown: BTreeMap<T, usize>,
    ended: Vec<(T, During)>,
}

impl<T: Ord> Appearances<T> {
    pub fn new() -> Self {
        Self {
            shown: BTreeMap::new(),
            ended: Vec::new(),
        }
    }

    /// Says all that a frame shows. Frames come in order.
    pub fn show(&mut self, things: Vec<T>, frame: usize) {
        let mut before = std::mem::take(&mut self.shown);
        for thing in things {
            let since = before.remove(&thing).unwrap_or(frame);
            self.shown.insert(thing, since);
        }
        for (thing, since) in before {
            let during = During::since(since).until(Some(frame));
            self.ended.push((thing, during));
        }
    }

    pub fn finish(mut self) -> Vec<(T, During)> {
        for (thing, since) in self.shown {
            self.ended.push((thing, During::since(since)));
        }
        self.ended
    }
}
