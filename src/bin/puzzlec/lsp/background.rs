//! Analysing and then solving one version of a document, on a thread of its own.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::Wakeup;
use super::snapshot::{Readiness, Snapshot};
use crate::threads;
use puzzlec::Control;

// An open file should not keep a machine busy, or fill its memory. `run` is for puzzles that need
// more.
const TIME_LIMIT: Duration = Duration::from_secs(10);
const MAX_WORLDS: usize = 5_000_000;

/// How long after its start a piece of work is worth waiting for. Most end sooner, so that replies
/// come in order, and a result replaces the last with no flicker.
pub const GRACE_PERIOD: Duration = Duration::from_millis(100);

/// Work that goes on until it ends, runs out of time, or is dropped.
pub struct Background {
    control: Control,
    started: Instant,
    snapshots: Receiver<Snapshot>,
}

impl Background {
    /// `analyse` makes the first snapshot. The server is woken for that one and for the next.
    pub fn start(
        analyse: impl FnOnce(&Control) -> Snapshot + Send + 'static,
        waker: Sender<Wakeup>,
    ) -> Self {
        let control = Control::default().with_max_worlds(MAX_WORLDS);
        let (sender, snapshots) = mpsc::channel();
        let deliver = move |snapshot| {
            if sender.send(snapshot).is_ok() {
                let _ = waker.send(Wakeup::Progress);
            }
        };
        let own_control = control.clone();
        threads::spawn_or_run(threads::deep(), move || {
            let mut snapshot = analyse(&own_control);
            if snapshot.analysis.is_solvable() {
                deliver(snapshot.clone());
                let _timer = start_timer(own_control.clone());
                snapshot.analysis = snapshot.analysis.solve(&own_control);
            }
            snapshot.readiness = Readiness::Final;
            deliver(snapshot);
        });
        Self {
            control,
            started: Instant::now(),
            snapshots,
        }
    }

    /// The next snapshot, if it is ready.
    pub fn poll(&self) -> Option<Snapshot> {
        self.snapshots.try_recv().ok()
    }

    /// The next snapshot, if it comes within the grace period.
    pub fn wait_briefly(&self) -> Option<Snapshot> {
        let time_left = GRACE_PERIOD.saturating_sub(self.started.elapsed());
        self.snapshots.recv_timeout(time_left).ok()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

/// Cancels the work at the time limit. The timer ends when the sender is dropped.
fn start_timer(control: Control) -> Sender<()> {
    let (sender, dropped) = mpsc::channel();
    let timed = control.clone();
    let timer = threads::spawn(move || {
        let _ = dropped.recv_timeout(TIME_LIMIT);
        timed.cancel();
    });
    if timer.is_err() {
        control.cancel();
    }
    sender
}
