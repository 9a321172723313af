//! Working through a list on every core.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{env, thread};

use crate::limits;

/// Does `work` on each item, and hands the results to `take` in the order of the items, each as soon as it can.
///
/// These are plain threads rather than a pool, whose workers would start on another item while they wait inside one.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    take: impl FnMut(R) + Send,
) {
    let next = AtomicUsize::new(0);
    let queue = Mutex::new((0, BTreeMap::new(), take));
    let worker = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { break };
            let result = work(item);
            let (due, ready, take) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
            ready.insert(index, result);
            while let Some(result) = ready.remove(due) {
                take(result);
                *due += 1;
            }
        }
    };
    let cores = if items.len() > 1 { cores() } else { 1 };
    thread::scope(|scope| {
        for _ in 1..cores.min(items.len()) {
            // If a thread cannot be had, the others do its share.
            let _ = thread::Builder::new()
                .stack_size(limits::STACK_SIZE)
                .spawn_scoped(scope, worker);
        }
        worker();
    });
}

/// The variable that sets the size of the filter's pool sets this too. Asking the pool would start it.
fn cores() -> usize {
    let chosen = env::var("RAYON_NUM_THREADS")
        .ok()
        .and_then(|threads| threads.parse().ok());
    chosen
        .or_else(|| thread::available_parallelism().ok())
        .map_or(1, usize::from)
}
