//! Stacks and threads, on a system that may have no room for them, as under `ulimit -v`.

use std::sync::mpsc::{self, SendError};
use std::thread::{Builder, JoinHandle};

use memmap2::MmapMut;
use puzzlec::{Diagnostic, Diagnostics, STACK_SIZE};

/// The least memory, besides its stack, that a command is started with.
const LEAST_HEAP: usize = 32 << 20;
/// The memory that a further deep stack must leave for the work itself.
const AMPLE_HEAP: usize = 512 << 20;

/// Does a command's work on this thread, with the stack that the library needs.
pub fn with_deep_stack<T>(work: impl FnOnce() -> T) -> Result<T, Diagnostics> {
    let needed = STACK_SIZE + LEAST_HEAP;
    if !has_room(needed) {
        let megabytes = needed >> 20;
        let message = format!("the system refused the {megabytes} MB of address space to start in");
        let error = Diagnostic::exhausted(message);
        return Err(error
            .with_help("raise the limit on memory (`ulimit -v`)")
            .into());
    }
    Ok(stacker::grow(STACK_SIZE, work))
}

/// A thread that can call the library, if there is memory to spare for one.
pub fn deep() -> Option<Builder> {
    has_room(STACK_SIZE + AMPLE_HEAP).then(|| Builder::new().stack_size(STACK_SIZE))
}

/// A thread for work that makes no call to the library.
pub fn shallow() -> Option<Builder> {
    Some(Builder::new())
}

/// Starts work on another thread. If there is none to be had, the work is done here and now.
pub fn spawn_or_run<Work: FnOnce() + Send + 'static>(thread: Option<Builder>, work: Work) {
    // A thread that fails to start drops its end of the channel, which hands the work back.
    let (sender, receiver) = mpsc::channel::<Work>();
    let serve = move || receiver.into_iter().for_each(|work| work());
    let _ = thread.map(|thread| thread.spawn(serve));
    if let Err(SendError(work)) = sender.send(work) {
        work();
    }
}

/// Starts a shallow thread that a command cannot do without.
pub fn spawn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<JoinHandle<T>, Diagnostics> {
    Builder::new().spawn(work).map_err(|error| {
        let message = format!("the system refused a thread: {}", error.kind());
        let help = "raise the limit on memory (`ulimit -v`) or on processes (`ulimit -u`)";
        Diagnostic::exhausted(message).with_help(help).into()
    })
}

fn has_room(bytes: usize) -> bool {
    MmapMut::map_anon(bytes).is_ok()
}
