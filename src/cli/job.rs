//! The clock's side of a piece of work: its timeout, and the sign that it is still going.

use std::panic;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::HumanCount;

use super::console::Console;
use super::flags::LimitFlags;
use crate::control::{Control, Stop};

const TICK: Duration = Duration::from_millis(100);

/// Keeps the time for a [`Control`] until it is dropped. It starts no thread unless there is something to watch for.
pub struct Job {
    pub control: Control,
    /// The thread ends when its sender is dropped.
    timekeeper: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Job {
    /// Starts the clock. On a terminal, long work shows a spinner.
    pub fn start(limits: &LimitFlags, console: &Console) -> Self {
        Self::new(limits, console.shows_progress().then(|| console.clone()))
    }

    /// Starts the clock for work that shows its own progress, or none.
    pub fn start_silently(limits: &LimitFlags) -> Self {
        Self::new(limits, None)
    }

    fn new(limits: &LimitFlags, console: Option<Console>) -> Self {
        let control = Control::default().with_max_worlds(limits.max_worlds);
        let timekeeper = (limits.timeout.is_some() || console.is_some()).then(|| {
            let (alive, ended) = mpsc::channel();
            let (control, timeout, started) = (
                control.clone(),
                limits.timeout.unwrap_or(Duration::MAX),
                Instant::now(),
            );
            let keep_time = move || {
                while ended.recv_timeout(TICK.min(timeout.saturating_sub(started.elapsed())))
                    == Err(RecvTimeoutError::Timeout)
                {
                    if started.elapsed() >= timeout {
                        return control.cancel();
                    }
                    if let Some(console) = &console {
                        console.spin(progress(started.elapsed(), control.work()));
                    }
                }
            };
            (alive, thread::spawn(keep_time))
        });
        Self {
            control,
            timekeeper,
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.timekeeper.take() {
            drop(alive);
            // Joined so that no spinner is drawn after the work has ended. The thread has no result.
            let _ = thread.join();
        }
    }
}

/// Does work that may not notice when it is cancelled, on a thread that is then left behind.
pub fn abandonable<T: Send + 'static>(
    control: &Control,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Stop> {
    let (done, result) = mpsc::channel();
    let worker = thread::spawn(move || done.send(work()).is_ok());
    loop {
        // Read first, so that the work has a tick in which to stop by itself and say where it was.
        let was_cancelled = control.is_cancelled();
        match result.recv_timeout(TICK) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) if was_cancelled => return Err(Stop::Cancelled),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                panic::resume_unwind(worker.join().expect_err("it sent nothing"))
            }
        }
    }
}

fn progress(elapsed: Duration, work: u64) -> String {
    let steps = if work == 0 {
        String::new()
    } else {
        format!(", {} steps", HumanCount(work))
    };
    format!("Working: {} s{steps}. Ctrl-C stops it.", elapsed.as_secs())
}
