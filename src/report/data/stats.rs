//! What solving took.

use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::solve::Count;

/// The size of a puzzle, and the work and the time that solving it took.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The number of worlds before any clue.
    pub raw_space: Count,
    /// Labelled figures, which depend on the back end and the release. In JSON it is an object.
    #[serde(serialize_with = "as_figures")]
    pub work: Vec<(&'static str, u64)>,
    /// The name and the length of each stage. In JSON it is an object called `seconds`.
    #[serde(rename = "seconds", serialize_with = "as_seconds")]
    pub times: Vec<(&'static str, Duration)>,
}

fn as_figures<S: Serializer>(work: &[(&str, u64)], serializer: S) -> Result<S::Ok, S::Error> {
    let entry = |&(label, figure): &(&str, u64)| (label.replace(' ', "_"), figure);
    serializer.collect_map(work.iter().map(entry))
}

fn as_seconds<S: Serializer>(times: &[(&str, Duration)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(
        times
            .iter()
            .map(|(stage, time)| (stage, time.as_secs_f64())),
    )
}
