//! The time that each stage takes.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

pub struct Stopwatch {
    lap_start: Cell<Instant>,
    laps: RefCell<Vec<(&'static str, Duration)>>,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self {
            lap_start: Cell::new(Instant::now()),
            laps: RefCell::default(),
        }
    }

    /// Ends a stage and starts the next.
    pub fn lap(&self, stage: &'static str) {
        let now = Instant::now();
        self.laps
            .borrow_mut()
            .push((stage, now - self.lap_start.replace(now)));
    }

    pub fn laps(&self) -> Vec<(&'static str, Duration)> {
        self.laps.borrow().clone()
    }
}
