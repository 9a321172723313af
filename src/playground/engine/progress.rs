//! Telling the page how far long work has come. A worker that is busy cannot be asked, so it tells.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use puzzlec::words::counted;
use puzzlec::{Activity, Control, Progress};
use serde_json::json;

use crate::host;

const INTERVAL: Duration = Duration::from_millis(250);

thread_local! {
    static CONTROL: RefCell<Control> = RefCell::default();
    static NEXT_REPORT: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// A control for one call.
pub fn watched_control() -> Control {
    let control = Control::default().with_heartbeat(report);
    CONTROL.set(control.clone());
    NEXT_REPORT.set(host::now() + INTERVAL);
    control
}

fn report() {
    let now = host::now();
    if now >= NEXT_REPORT.get() {
        NEXT_REPORT.set(now + INTERVAL);
        let progress = CONTROL.with_borrow(Control::progress);
        let told = json!({ "text": words(&progress), "share": progress.share_done });
        host::send(&json!({ "progress": told }));
    }
}

fn words(progress: &Progress) -> String {
    let activity = match progress.activity {
        Activity::Filtering => "Going through the possibilities",
        Activity::Searching => "Looking for solutions",
        Activity::Counting => "Counting the solutions",
        Activity::Answering => "Answering the questions",
        Activity::Reviewing => "Looking into why",
        _ => "Working",
    };
    let so_far = match progress {
        Progress {
            best: Some(best), ..
        } => format!("the best is {best}"),
        Progress { solutions: 1.., .. } => counted(progress.solutions, "solution"),
        Progress { dead_ends: 1.., .. } => counted(progress.dead_ends, "dead end"),
        _ => return format!("{activity}…"),
    };
    format!("{activity}: {so_far} so far…")
}
