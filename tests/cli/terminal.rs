//! What is left on a real terminal's screen.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::support::{Scratch, command, piped};

const ROWS: NonZeroU16 = NonZeroU16::new(50).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(60).unwrap();

/// A command on a terminal of its own. It is killed when the test ends.
struct Session {
    child: Child,
    terminal: File,
    emulator: vt100::Parser,
    received: Vec<u8>,
}

impl Session {
    fn start(folder: &Scratch, call: &str, input: Stdio) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let terminal = openpt(flags).unwrap();
        unlockpt(&terminal).unwrap();
        let size = Winsize {
            ws_row: ROWS.get(),
            ws_col: COLUMNS.get(),
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        tcsetwinsize(&terminal, size).unwrap();

        let output = || ioctl_tiocgptpeer(&terminal, flags).unwrap();
        let child = command(&Vec::from_iter(call.split(' ')))
            .current_dir(folder.path())
            .env("TERM", "xterm")
            .stdin(input)
            .stdout(output())
            .stderr(output())
            .spawn()
            .unwrap();
        Self {
            child,
            terminal: terminal.into(),
            emulator: vt100::Parser::new(ROWS, COLUMNS, 0),
            received: Vec::new(),
        }
    }

    /// Takes in more output, unless the command has ended.
    fn receive(&mut self) -> bool {
        let mut buffer = [0; 4096];
        let length = self.terminal.read(&mut buffer).unwrap_or(0);
        self.emulator.process(&buffer[..length]);
        self.received.extend(&buffer[..length]);
        length > 0
    }

    fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// The terminal echoes the key. It controls no process, so the signal is sent apart.
    fn press_ctrl_c(&mut self) {
        self.terminal.write_all(b"\x03").unwrap();
        while !self.received.windows(2).any(|pair| pair == b"^C") {
            assert!(self.receive());
        }
        kill_process(Pid::from_child(&self.child), Signal::INT).unwrap();
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn ctrl_c_takes_the_progress_off_the_screen() {
    let folder = Scratch::new();
    folder.write("a.puzzle", crate::editor::ENDLESS);
    for (call, progress) in [
        ("run a.puzzle", "Answering the questions: "),
        ("run a.puzzle --watch", "Answering the questions: "),
        ("test a.puzzle", "Working: "),
        ("generate grid --size 3x2 --count 99999 --out made", " left"),
    ] {
        let mut session = Session::start(&folder, call, Stdio::null());
        while !session.screen().contains(progress) {
            assert!(session.receive(), "{call}: {}", session.screen());
        }
        session.press_ctrl_c();
        while session.receive() {}
        let screen = session.screen();
        assert!(!screen.contains(progress), "{call}: {screen}");
        assert_eq!(session.child.wait().unwrap().signal(), Some(2), "{call}");
    }
}

/// A name with a command to ring the bell, one to blink, and a reversal of direction.
const NAME: &str = "A\u{7}\u{1B}[5m\u{9B}5m\u{202E}";

fn grid() -> String {
    format!(
        "domain person: \"{NAME}\", Bob\ndomain pet:    cat, dog\nmatch person, pet\nBob is cat\n"
    )
}

#[test]
fn no_name_commands_the_terminal() {
    let folder = Scratch::new();
    folder.write("a.puzzle", grid());
    for call in [
        "fmt -",
        "explain - --format html",
        "generate grid --from -",
        "generate grid --from - --format html",
        &format!("run a.puzzle {NAME}"),
    ] {
        let input = File::open(folder.path().join("a.puzzle")).unwrap();
        let mut session = Session::start(&folder, call, input.into());
        while session.receive() {}
        let received = String::from_utf8_lossy(&session.received);
        assert!(received.contains("A␇␛[5m�5m�"), "{call}: {received}");
        assert!(
            !received.contains(['\u{7}', '\u{9B}', '\u{202E}']),
            "{call}"
        );
    }
}

#[test]
fn a_program_gets_every_name_as_it_was_written() {
    assert_eq!(piped(&["fmt", "-"], grid()).exits(0).stdout, grid());

    let asking = grid() + "ask person of dog";
    for all in [&[][..], &["--all"]] {
        let ran = piped(&[&["run", "-", "--format=json"], all].concat(), &asking);
        assert_eq!(ran.prints_safely().json()["answers"][0]["values"][0], NAME);
    }
}
