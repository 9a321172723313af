//! Solving one version of a document in the background.

use std::convert::Infallible;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded};

use puzzlec::Control;
use puzzlec::editor::Analysis;

// An open file should not keep a machine busy, or fill its memory. `run` is for puzzles that need
// more.
const TIME_LIMIT: Duration = Duration::from_secs(10);
const MAX_WORLDS: usize = 5_000_000;

/// How long after its start a result is worth waiting for. Most come sooner, and so replace the
/// last with no flicker.
const GRACE_PERIOD: Duration = Duration::from_millis(100);

/// Work that goes on until it ends, runs out of time, or is dropped.
///
/// Nothing is sent on its channels. Each side learns of the other's end when a channel closes.
pub struct BackgroundSolve {
    result: Arc<OnceLock<Analysis>>,
    started: Instant,
    finished: Receiver<Infallible>,
    _cancel_on_drop: Sender<Infallible>,
}

impl BackgroundSolve {
    /// `notify` is called on another thread, once there is a result.
    pub fn start(analysis: Analysis, notify: impl FnOnce() + Send + 'static) -> Self {
        let started = Instant::now();
        let control = Control::default().with_max_worlds(MAX_WORLDS);
        let cancel_on_drop = start_timer(control.clone());

        let result = Arc::new(OnceLock::new());
        let shared_result = result.clone();
        let (working, finished) = bounded(0);
        thread::spawn(move || {
            shared_result.get_or_init(|| analysis.solve(&control));
            drop(working);
            notify();
        });
        Self {
            result,
            started,
            finished,
            _cancel_on_drop: cancel_on_drop,
        }
    }

    pub fn result(&self) -> Option<&Analysis> {
        self.result.get()
    }

    /// Waits until there is a result, or the grace period is over.
    pub fn wait_briefly(&self) {
        let _ = self.finished.recv_deadline(self.started + GRACE_PERIOD);
    }
}

/// Cancels the work at the time limit, or as soon as the sender is dropped.
fn start_timer(control: Control) -> Sender<Infallible> {
    let (sender, dropped) = bounded(0);
    thread::spawn(move || {
        let _ = dropped.recv_timeout(TIME_LIMIT);
        control.cancel();
    });
    sender
}
