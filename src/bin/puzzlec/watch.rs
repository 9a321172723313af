//! `puzzlec run --watch`.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{self, Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::Receiver;
use notify::{Event, EventKind, RecursiveMode, Watcher};
use puzzlec::{Control, Diagnostic, Diagnostics, Inline, Markup, Tag};

use crate::console::Console;
use crate::exit::Finished;
use crate::flags::LimitFlags;
use crate::input;
use crate::job::Job;

/// One save is several events, and the file may be missing or half written between them. It is over
/// after this long.
const QUIET: Duration = Duration::from_millis(60);

const CLEAR_SCREEN: &str = "\x1B[2J\x1B[H";

/// Calls `run` now, and again each time that the file is saved. A save cancels a job that is still
/// going.
pub fn watch(
    path: &Path,
    limits: &LimitFlags,
    console: &Console,
    mut run: impl FnMut(&Job) -> Finished,
) -> Finished {
    let (_watcher, changes) = start_watching(path).map_err(|error| console.fail(error))?;
    loop {
        if io::stdout().is_terminal() {
            console.write(CLEAR_SCREEN);
        }
        let job = Job::start(limits, console);
        let next_save = await_save(changes.clone(), job.control.clone(), console.clone());
        let finished = run(&job);
        drop(job);
        if console.is_closed() {
            return finished;
        }

        let watching = format!("Watching {}. Ctrl-C stops it.", input::name(path));
        let lines = [Inline::default(), Inline::new(Tag::Aside, watching)];
        console.note(Markup::from_iter(lines));
        let is_saved = next_save.join().unwrap_or(false);
        console.set_muted(false);
        if !is_saved {
            return finished;
        }
    }
}

/// Cancels a job at the next save. The thread ends when the save is over, with `false` if there
/// will be none.
fn await_save(changes: Receiver<()>, job: Control, console: Console) -> JoinHandle<bool> {
    thread::spawn(move || {
        let is_saved = changes.recv().is_ok();
        // What the job would go on to say is about a file that is no more.
        console.set_muted(true);
        job.cancel();
        while changes.recv_timeout(QUIET).is_ok() {}
        is_saved
    })
}

fn start_watching(path: &Path) -> Result<(impl Watcher, Receiver<()>), Diagnostics> {
    if input::is_stdin(path) {
        let error = Diagnostic::bad_option("standard input cannot be watched");
        return Err(error.with_help("give `--watch` the name of a file").into());
    }
    input::read(path)?;
    changes_to(path).map_err(|error| {
        let message = format!("`{}` cannot be watched: {error}", input::name(path));
        Diagnostic::unreadable(message).into()
    })
}

/// Sends a message for each change to a file, for as long as the watcher is kept.
///
/// It is the folder that is watched, since many editors save by renaming a new file over the old
/// one.
fn changes_to(path: &Path) -> notify::Result<(impl Watcher, Receiver<()>)> {
    // A symbolic link may be saved through, or replaced.
    let link = path::absolute(path)?;
    let link = fs::canonicalize(folder(&link))?.join(link.file_name().unwrap_or_default());
    let files: [PathBuf; 2] = [fs::canonicalize(path)?, link];

    let (sender, changes) = crossbeam_channel::bounded(1);
    let watched = files.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let is_change = |event: Event| {
            let is_write = !matches!(event.kind, EventKind::Access(_));
            event.need_rescan()
                || (is_write && event.paths.iter().any(|path| watched.contains(path)))
        };
        if event.is_ok_and(is_change) {
            // If the channel is full, the change is already known.
            let _ = sender.try_send(());
        }
    })?;
    for file in &files {
        watcher.watch(folder(file), RecursiveMode::NonRecursive)?;
    }
    Ok((watcher, changes))
}

fn folder(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
