//! `puzzlec run --watch`.
//!
//! It looks at the file again and again. The system's notices of change are lost when a folder is
//! replaced or a link is pointed elsewhere, and never come from a network drive.

use std::fs;
use std::path::Path;
use std::thread;
use std::time::{Duration, SystemTime};

use puzzlec::{Diagnostic, Diagnostics, Inline, Markup, Tag};

use crate::console::Console;
use crate::exit::Finished;
use crate::flags::LimitFlags;
use crate::job::Job;
use crate::{input, threads};

const POLL_INTERVAL: Duration = Duration::from_millis(60);

/// What is at a path. A save may keep either the time or the contents.
#[derive(PartialEq, Eq)]
struct SavedFile {
    modified: Option<SystemTime>,
    contents: Vec<u8>,
}

/// Calls `run` now, and again each time that the file is saved. A save cancels a job that is still
/// going.
pub fn watch(
    path: &Path,
    limits: &LimitFlags,
    console: &Console,
    mut run: impl FnMut(&Job) -> Finished,
) -> Finished {
    check_watchable(path).map_err(|error| console.fail(error))?;
    let mut seen = SavedFile::at(path);
    loop {
        console.clear_screen();
        let job = Job::start(limits, console);
        let next_save = await_save(path, seen, &job, console);
        let next_save = threads::spawn(next_save).map_err(|error| console.fail(error))?;
        let finished = run(&job);
        drop(job);
        if console.is_closed() {
            return finished;
        }

        let watching = format!("Watching {}. Ctrl-C stops it.", input::name(path));
        let lines = [Inline::default(), Inline::new(Tag::Aside, watching)];
        console.note(Markup::from_iter(lines));
        seen = next_save.join().expect("watching does not panic");
        console.set_muted(false);
    }
}

/// Work that cancels a job at the next save, and gives the file when that save is over.
fn await_save(
    path: &Path,
    mut seen: Option<SavedFile>,
    job: &Job,
    console: &Console,
) -> impl FnOnce() -> Option<SavedFile> + use<> {
    let path = path.to_owned();
    let control = job.control.clone();
    let console = console.clone();
    move || {
        while !changes(&path, &mut seen) {}
        // What the job would go on to say is about a file that is no more.
        console.set_muted(true);
        control.cancel();
        // In the middle of a save, the file may be missing or half written.
        while changes(&path, &mut seen) {}
        seen
    }
}

/// Looks again after a moment, and says whether the file has changed.
fn changes(path: &Path, seen: &mut Option<SavedFile>) -> bool {
    thread::sleep(POLL_INTERVAL);
    let before = std::mem::replace(seen, SavedFile::at(path));
    before != *seen
}

fn check_watchable(path: &Path) -> Result<(), Diagnostics> {
    let is_stream = |found: fs::Metadata| !found.is_file() && !found.is_dir();
    if input::is_stdin(path) || fs::metadata(path).is_ok_and(is_stream) {
        let message = format!("`{}` cannot be watched", input::name(path));
        let help = "give `--watch` the name of an ordinary file";
        return Err(Diagnostic::bad_option(message).with_help(help).into());
    }
    input::read(path).map(drop)
}

impl SavedFile {
    fn at(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        Some(Self {
            modified: metadata.modified().ok(),
            contents: input::read_file(path).ok()?,
        })
    }
}
