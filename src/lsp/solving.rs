//! Solving one text in the background.

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender};

use crate::compile::Compiled;
use crate::control::Control;
use crate::limits;
use crate::report::review;
use crate::solve::{Extent, Outcome};

/// An open file should not keep a machine busy, or fill its memory. `run` is for puzzles that need more.
const TIME_LIMIT: Duration = Duration::from_secs(10);
const MAX_WORLDS: usize = 5_000_000;

/// How long after its start a result is worth waiting for. Most come sooner, and so replace the last with no flicker.
const MOMENT: Duration = Duration::from_millis(100);

/// Work that goes on until it ends, runs out of time, or is dropped.
pub struct Solving {
    result: Arc<OnceLock<Outcome>>,
    started: Instant,
    /// Nothing is sent on these channels. Each side learns of the other's end when its channel closes.
    ended: Receiver<()>,
    _wanted: Sender<()>,
}

impl Solving {
    /// `done` is called on another thread, once there is a result.
    pub fn start(compiled: Arc<Compiled>, done: impl FnOnce() + Send + 'static) -> Self {
        let control = Control::default().with_max_worlds(MAX_WORLDS);
        let ((wanted, dropped), (working, ended)) =
            (crossbeam_channel::bounded(0), crossbeam_channel::bounded(0));
        let solving = Self {
            result: Arc::default(),
            started: Instant::now(),
            ended,
            _wanted: wanted,
        };
        let (result, timed) = (solving.result.clone(), control.clone());
        thread::spawn(move || {
            let _ = dropped.recv_timeout(TIME_LIMIT);
            timed.cancel();
        });
        thread::spawn(move || {
            result
                .get_or_init(|| limits::with_deep_stack(|| solve_and_review(&compiled, &control)));
            drop::<Sender<()>>(working);
            done();
        });
        solving
    }

    pub fn result(&self) -> Option<&Outcome> {
        self.result.get()
    }

    /// The result, if it is there or comes within a moment of the start.
    pub fn prompt_result(&self) -> Option<&Outcome> {
        let _ = self.ended.recv_deadline(self.started + MOMENT);
        self.result()
    }
}

/// The outcome, with the reason among its diagnostics if there is no solution.
fn solve_and_review(compiled: &Compiled, control: &Control) -> Outcome {
    let (mut outcome, review) = review::solve(compiled, Extent::Sample, control);
    outcome
        .diagnostics
        .extend(review::warnings(compiled, review.as_ref()));
    outcome
}
