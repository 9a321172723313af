//! What solving took: `run --stats`, as text and as JSON.

use std::time::Duration;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::style::{FAINT, paint};
use crate::model::Model;
use crate::prose::grouped;
use crate::solve::{Backend, Count, Outcome};

/// The most digits of the raw space that are written out.
const DIGITS: usize = 40;

pub struct Stats {
    backend: Option<Backend>,
    raw_space: Count,
    work: Vec<(&'static str, u64)>,
    times: Vec<(&'static str, Duration)>,
}

impl Stats {
    /// `times` has the name and the length of each stage.
    pub fn new(model: &Model, outcome: &Outcome, times: Vec<(&'static str, Duration)>) -> Self {
        Self {
            backend: outcome.backend,
            raw_space: Count(model.raw_space()),
            work: outcome.work.clone(),
            times,
        }
    }

    pub fn text(&self) -> String {
        let backend = json!(self.backend).as_str().unwrap_or("none").to_owned();
        let mut rows = vec![
            ("back end".to_owned(), backend),
            ("raw space".to_owned(), self.raw_space_text()),
        ];
        rows.extend(
            self.work
                .iter()
                .map(|&(label, figure)| (label.to_owned(), grouped(figure))),
        );
        rows.extend(
            self.times
                .iter()
                .map(|(stage, time)| (format!("time to {stage}"), format!("{time:.2?}"))),
        );
        let width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        rows.iter()
            .map(|(label, figure)| {
                format!("{}  {figure}\n", paint(FAINT, format!("{label:width$}")))
            })
            .collect()
    }

    fn raw_space_text(&self) -> String {
        match self.raw_space.to_string() {
            digits if digits.len() <= DIGITS => grouped(digits),
            digits => format!(
                "about {}.{} × 10^{}",
                &digits[..1],
                &digits[1..3],
                digits.len() - 1
            ),
        }
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let work = self
            .work
            .iter()
            .map(|&(label, figure)| (label.replace(' ', "_"), figure));
        let seconds = self
            .times
            .iter()
            .map(|&(stage, time)| (stage, time.as_secs_f64()));
        let (work, seconds) = (
            serde_json::Value::from_iter(work),
            serde_json::Value::from_iter(seconds),
        );
        json!({ "raw_space": self.raw_space, "work": work, "seconds": seconds })
            .serialize(serializer)
    }
}
