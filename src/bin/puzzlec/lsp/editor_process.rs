//! Ending the server when the editor dies, even if something else holds its input open.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use super::Wakeup;
use crate::threads;

const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// A process that cannot be seen from the start is not watched: it may be in another container.
pub fn watch(process: Option<i32>, waker: Sender<Wakeup>) {
    let Some(id) = process.filter(|&id| id > 0 && is_seen(id)) else {
        return;
    };
    let _ = threads::spawn(move || {
        while is_seen(id) {
            thread::sleep(POLL_INTERVAL);
        }
        let _ = waker.send(Wakeup::End);
    });
}

#[cfg(unix)]
fn is_seen(id: i32) -> bool {
    use rustix::process::{Pid, test_kill_process};
    Pid::from_raw(id).is_some_and(|process| test_kill_process(process).is_ok())
}

#[cfg(not(unix))]
fn is_seen(_id: i32) -> bool {
    false
}
