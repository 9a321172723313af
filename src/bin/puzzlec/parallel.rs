//! Working through a list on every core.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{env, thread};

use crate::threads;

/// Does `work` on each item, and hands the results to `take` in the order of the items, each as
/// soon as it can.
///
/// These are plain threads rather than a pool, whose workers would start on another item while they
/// wait inside one.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    take: impl FnMut(R) + Send,
) {
    let next = AtomicUsize::new(0);
    let buffer = Mutex::new(ReorderBuffer {
        due: 0,
        early: BTreeMap::new(),
        take,
    });
    let worker = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { break };
            let result = work(item);
            let mut buffer = buffer.lock().unwrap_or_else(PoisonError::into_inner);
            buffer.put(index, result);
        }
    };

    let cores = if items.len() > 1 { cores() } else { 1 };
    thread::scope(|scope| {
        for _ in 1..cores.min(items.len()) {
            // If a thread cannot be had, the others do its share.
            let _ = threads::deep().map(|thread| thread.spawn_scoped(scope, worker));
        }
        worker();
    });
}

/// Holds back each result until those before it have been taken.
struct ReorderBuffer<R, Take> {
    due: usize,
    early: BTreeMap<usize, R>,
    take: Take,
}

impl<R, Take: FnMut(R)> ReorderBuffer<R, Take> {
    fn put(&mut self, index: usize, result: R) {
        self.early.insert(index, result);
        while let Some(result) = self.early.remove(&self.due) {
            (self.take)(result);
            self.due += 1;
        }
    }
}

/// The variable that sets the size of the filter's pool sets this too. Asking the pool would start
/// it.
fn cores() -> usize {
    let variable = env::var("RAYON_NUM_THREADS").ok();
    let chosen = variable.and_then(|threads| threads.parse().ok());
    let threads = chosen.or_else(|| thread::available_parallelism().ok());
    threads.map_or(1, usize::from)
}
