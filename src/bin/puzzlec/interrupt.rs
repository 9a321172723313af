//! Ctrl-C. The first may be held up, to print what is known or to erase the status line. A second
//! ends the process at once.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use puzzlec::Control;
use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

use crate::{status_line, threads};

/// A signal handler can do little more than raise a flag. This is how often that is looked at.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

static PRESSED: OnceLock<Arc<AtomicBool>> = OnceLock::new();
/// Whether the command will [`pass_on`] a Ctrl-C when it is ready to.
static IS_CAUGHT: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C interrupts the work, and the caller must [`pass_on`] the signal.
pub fn catch(control: &Control) {
    IS_CAUGHT.store(true, Ordering::Relaxed);
    listen();
    let _ = flag::register(SIGINT, control.interrupt_flag());
}

/// From now on, a Ctrl-C that is not caught erases the status line before it ends the process.
pub fn defer() {
    // Without the thread, Ctrl-C ends the process as ever.
    let _ = threads::spawn(|| {
        listen();
        while !IS_CAUGHT.load(Ordering::Relaxed) {
            pass_on();
            thread::sleep(POLL_INTERVAL);
        }
    });
}

/// Ends the process by a Ctrl-C that was held up, so that a shell's loop around it stops too.
pub fn pass_on() {
    if PRESSED.get().is_some_and(|it| it.load(Ordering::Relaxed)) {
        let _erased = status_line::erase();
        let _ = low_level::emulate_default_handler(SIGINT);
    }
}

fn listen() {
    PRESSED.get_or_init(|| {
        let pressed = Arc::<AtomicBool>::default();
        // The order matters: the first Ctrl-C must find the flag still down.
        if flag::register_conditional_default(SIGINT, pressed.clone()).is_ok() {
            let _ = flag::register(SIGINT, pressed.clone());
        }
        pressed
    });
}
