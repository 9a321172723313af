//! What the targets that solve a puzzle share. Any text may be a puzzle that takes for ever.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use puzzlec::{Control, Markup, Puzzle};

const MOST_WORK: u64 = 1_000_000;
const MOST_WORLDS: usize = 100_000;
/// A trial that has a budget of its own does not add to [`Control::work`].
const MOST_TIME: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// Makes a call on a puzzle, and cancels it after a little work. So if the fuzzer reports a
/// timeout, some loop does not heed its `Control`.
pub fn briefly<T>(text: &str, call: impl FnOnce(Puzzle) -> T) -> T {
    let control = Control::default().with_max_worlds(MOST_WORLDS);
    let puzzle = Puzzle::new(text).control(control.clone());
    let started = Instant::now();
    let (working, finished) = mpsc::channel::<()>();

    // The watcher ends when `working` is dropped.
    thread::spawn(move || {
        while finished.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            if control.work() > MOST_WORK || started.elapsed() > MOST_TIME {
                control.cancel();
            }
        }
    });
    let result = call(puzzle);
    drop(working);
    result
}

/// Panics if a puzzle's own text could command a terminal.
pub fn assert_printable(markup: &Markup) {
    let text = markup.plain();
    let is_unsafe = |character: char| character.is_control() && character != '\n';
    assert!(!text.contains(is_unsafe), "{text:?}");
}
