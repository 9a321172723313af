//! The time that each stage takes.

use std::time::Duration;

/// Gives the time since some fixed moment.
pub type Clock = fn() -> Duration;

/// With no clock, it records nothing.
pub struct Stopwatch {
    clock: Option<Clock>,
    lap_start: Duration,
    laps: Vec<(&'static str, Duration)>,
}

impl Stopwatch {
    pub fn start(clock: Option<Clock>) -> Self {
        Self {
            clock,
            lap_start: clock.map_or(Duration::ZERO, |now| now()),
            laps: Vec::new(),
        }
    }

    /// Goes on from the same laps, without counting the time since the last.
    pub fn resumed(&self) -> Self {
        Self {
            laps: self.laps.clone(),
            ..Self::start(self.clock)
        }
    }

    /// Ends a stage and starts the next.
    pub fn lap(&mut self, stage: &'static str) {
        let Some(clock) = self.clock else { return };
        let now = clock();
        self.laps.push((stage, now.saturating_sub(self.lap_start)));
        self.lap_start = now;
    }

    pub fn laps(&self) -> Option<Vec<(&'static str, Duration)>> {
        self.clock.map(|_| self.laps.clone())
    }
}
