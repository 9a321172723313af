//! `run --watch`.

use std::fs;
use std::io::BufRead;

use super::ENDLESS;
use super::process::Running;
use crate::support::{Scratch, command, piped, puzzlec};

/// The command, and the lines that it prints.
struct Watching(Running<String>);

impl Watching {
    fn start(scratch: &Scratch, name: &str) -> Self {
        let mut command = command(&["run", "--watch", name]);
        command.current_dir(scratch.path());
        Self(Running::start(&mut command, |output| {
            output.lines().next()?.ok()
        }))
    }

    /// Waits for a line that has some text in it.
    #[track_caller]
    fn prints(&self, text: &str) {
        while !self.0.next_message().contains(text) {}
    }
}

fn puzzle(answer: u8) -> String {
    format!("unknown x in 1..9\nx = {answer}\n")
}

#[test]
fn it_runs_again_however_the_file_is_saved() {
    let scratch = Scratch::new();
    let path = |name: &str| scratch.path().join(name);
    scratch.write("a.puzzle", puzzle(1));
    let watching = Watching::start(&scratch, "a.puzzle");
    watching.prints("x = 1");

    scratch.write("a.puzzle", puzzle(2));
    watching.prints("x = 2");

    // Some editors write a new file, and rename it over the old.
    for answer in [3, 4] {
        scratch.write("draft", puzzle(answer));
        fs::rename(path("draft"), path("a.puzzle")).unwrap();
        watching.prints(&format!("x = {answer}"));
    }

    // Others first move the old one away.
    fs::rename(path("a.puzzle"), path("a.puzzle~")).unwrap();
    scratch.write("a.puzzle", puzzle(5));
    watching.prints("x = 5");
}

#[cfg(unix)]
#[test]
fn it_follows_a_symbolic_link() {
    let scratch = Scratch::new();
    scratch.write("elsewhere/a.puzzle", puzzle(1));
    let link = scratch.path().join("link.puzzle");
    std::os::unix::fs::symlink("elsewhere/a.puzzle", link).unwrap();

    let watching = Watching::start(&scratch, "link.puzzle");
    watching.prints("x = 1");
    scratch.write("elsewhere/a.puzzle", puzzle(2));
    watching.prints("x = 2");
}

#[test]
fn it_outlasts_the_folder() {
    let scratch = Scratch::new();
    let path = |name: &str| scratch.path().join(name);
    scratch.write("top/sub/a.puzzle", puzzle(1));
    let watching = Watching::start(&scratch, "top/sub/a.puzzle");
    watching.prints("x = 1");

    fs::remove_dir_all(path("top/sub")).unwrap();
    scratch.write("top/sub/a.puzzle", puzzle(2));
    watching.prints("x = 2");

    fs::rename(path("top"), path("old")).unwrap();
    for answer in [3, 4] {
        scratch.write("top/sub/a.puzzle", puzzle(answer));
        watching.prints(&format!("x = {answer}"));
    }
}

#[cfg(unix)]
#[test]
fn it_follows_a_link_that_is_pointed_elsewhere() {
    for (target, watched) in [("", "link/a.puzzle"), ("/a.puzzle", "link")] {
        let scratch = Scratch::new();
        let path = |name: &str| scratch.path().join(name);
        let point_at = |folder: &str| {
            std::os::unix::fs::symlink(format!("{folder}{target}"), path("draft")).unwrap();
            fs::rename(path("draft"), path("link")).unwrap();
        };
        scratch.write("one/a.puzzle", puzzle(1));
        scratch.write("two/a.puzzle", puzzle(2));
        point_at("one");
        let watching = Watching::start(&scratch, watched);
        watching.prints("x = 1");

        point_at("two");
        watching.prints("x = 2");
        scratch.write("two/a.puzzle", puzzle(3));
        watching.prints("x = 3");
    }
}

#[test]
fn a_save_cancels_a_long_run() {
    let scratch = Scratch::new();
    scratch.write("a.puzzle", format!("puzzle Endless\n{ENDLESS}"));
    let watching = Watching::start(&scratch, "a.puzzle");
    watching.prints("Endless");
    scratch.write("a.puzzle", puzzle(2));
    watching.prints("x = 2");
}

#[test]
fn there_must_be_a_file() {
    piped(&["run", "--watch", "-"], puzzle(1))
        .exits(2)
        .says("cannot be watched");
    puzzlec(&["run", "--watch", "missing.puzzle"])
        .exits(2)
        .says("there is no file");
}
