//! Ctrl-C: the first stops the work, so that what is known can be printed, and a second ends the
//! process at once.

use std::sync::atomic::Ordering;

use puzzlec::Control;
use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

/// From now on, Ctrl-C interrupts the work. If that cannot be arranged, it ends the process as ever.
pub fn catch(control: &Control) {
    // The order matters: the first Ctrl-C must find the flag still down.
    if flag::register_conditional_default(SIGINT, control.interrupt_flag()).is_ok() {
        let _ = flag::register(SIGINT, control.interrupt_flag());
    }
}

/// Ends the process by a Ctrl-C that was caught, so that a shell's loop around it stops too.
pub fn pass_on(control: &Control) {
    if control.interrupt_flag().load(Ordering::Relaxed) {
        let _ = low_level::emulate_default_handler(SIGINT);
    }
}
