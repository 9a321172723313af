//! The clock's side of a piece of work: its timeout, and the sign that it is still going.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{Builder, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use puzzlec::{Activity, Control, Progress};

use crate::console::Console;
use crate::flags::LimitFlags;
use crate::threads;

const TICK: Duration = Duration::from_millis(100);

/// Keeps the time for a [`Control`] until it is dropped. It starts no thread unless there is
/// something to watch for.
pub struct Job {
    pub control: Control,
    /// The thread ends when its sender is dropped.
    timekeeper: Option<(Sender<()>, JoinHandle<()>)>,
}

struct Timekeeper {
    control: Control,
    started: Instant,
    timeout: Duration,
    /// Where to show a spinner.
    console: Option<Console>,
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
        let mut timekeeper = None;
        if limits.timeout.is_some() || console.is_some() {
            let keeper = Timekeeper {
                control: control.clone(),
                started: Instant::now(),
                timeout: limits.timeout.unwrap_or(Duration::MAX),
                console,
            };
            let (alive, ended) = mpsc::channel();
            match threads::spawn(move || keeper.run(&ended)) {
                Ok(thread) => timekeeper = Some((alive, thread)),
                // Work that could never be stopped must not start.
                Err(_) if limits.timeout.is_some() => control.cancel(),
                Err(_) => {}
            }
        }
        Self {
            control,
            timekeeper,
        }
    }

    /// Does work that may not notice when the job is cancelled. Its thread is then left behind,
    /// and there is no result.
    pub fn abandonable<T: Send + 'static>(
        &self,
        thread: Option<Builder>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (done, result) = mpsc::channel();
        threads::spawn_or_run(thread, move || _ = done.send(work()));
        loop {
            // Read first, so that the work has a tick in which to stop by itself and say where.
            let was_cancelled = self.control.is_cancelled();
            match result.recv_timeout(TICK) {
                Ok(result) => return Some(result),
                Err(RecvTimeoutError::Timeout) if was_cancelled => return None,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => panic!("the work has panicked"),
            }
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.timekeeper.take() {
            drop(alive);
            // Joined so that no spinner is drawn after the work has ended. It has no result.
            let _ = thread.join();
        }
    }
}

impl Timekeeper {
    fn run(&self, ended: &Receiver<()>) {
        loop {
            let time_left = self.timeout.saturating_sub(self.started.elapsed());
            if ended.recv_timeout(TICK.min(time_left)) != Err(RecvTimeoutError::Timeout) {
                return;
            }
            if self.started.elapsed() >= self.timeout {
                self.control.cancel();
            }
            match &self.console {
                Some(console) if self.control.is_cancelled() => return console.stop_spinning(),
                Some(console) => console.spin(self.progress()),
                None if self.control.is_cancelled() => return,
                None => {}
            }
        }
    }

    fn progress(&self) -> String {
        let seconds = self.started.elapsed().as_secs();
        describe(self.control.progress(), seconds, self.control.work())
    }
}

fn describe(progress: Progress, seconds: u64, steps: u64) -> String {
    let activity = match progress.activity {
        Activity::Filtering => "Playing the story",
        Activity::Searching => "Looking for solutions",
        Activity::Counting => "Counting the solutions",
        Activity::Answering => "Answering the questions",
        Activity::Reviewing => "Looking into the result",
        _ => "Working",
    };
    let mut parts = vec![format!("{activity}: {seconds} s")];
    if progress.solutions > 0 {
        parts.push(format!("{} found", HumanCount(progress.solutions)));
    }
    if progress.dead_ends > 0 {
        parts.push(format!("{} dead ends", HumanCount(progress.dead_ends)));
    } else if steps > 0 {
        parts.push(format!("{} steps", HumanCount(steps)));
    }
    if let Some(best) = progress.best {
        parts.push(format!("best so far {best}"));
    }
    if let Some(share) = progress.share_done {
        parts.push(format!("about {}% done", (100.0 * share).floor()));
    }
    format!("{}. Ctrl-C stops it.", parts.join(", "))
}
