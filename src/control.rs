//! The one handle through which a caller limits, cancels and watches the work. The library itself
//! reads no clock.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::diagnostic::Problem;
use crate::limits;

/// Limits, cancellation and progress for a call. Clones share their state, so another thread can
/// hold one.
#[derive(Clone, Debug)]
pub struct Control {
    shared: Arc<Shared>,
    max_worlds: usize,
    heartbeat: Option<fn()>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    interrupted: Arc<AtomicBool>,
    progress: Mutex<Progress>,
    work: AtomicU64,
    /// The handle that this one is a part of, and the work that this one may do.
    budget: Option<(Arc<Shared>, u64)>,
}

impl Shared {
    fn is_cancelled(&self) -> bool {
        let is_spent = |(whole, budget): &(Arc<Self>, u64)| {
            self.work.load(Ordering::Relaxed) > *budget || whole.is_cancelled()
        };
        self.cancelled.load(Ordering::Relaxed)
            || self.interrupted.load(Ordering::Relaxed)
            || self.budget.as_ref().is_some_and(is_spent)
    }
}

impl Default for Control {
    fn default() -> Self {
        Self {
            shared: Arc::default(),
            max_worlds: limits::DEFAULT_MAX_WORLDS,
            heartbeat: None,
        }
    }
}

impl Control {
    /// The most worlds that may be listed in memory at once, unless that is changed.
    pub const DEFAULT_MAX_WORLDS: usize = limits::DEFAULT_MAX_WORLDS;

    /// Sets the most worlds that may be listed in memory at once.
    #[must_use]
    pub fn with_max_worlds(self, max_worlds: usize) -> Self {
        Self { max_worlds, ..self }
    }

    /// Has the work call `heartbeat` at least every few milliseconds. A program with only one
    /// thread can look at the [progress](Self::progress) there, or [cancel](Self::cancel).
    #[must_use]
    pub fn with_heartbeat(self, heartbeat: fn()) -> Self {
        let heartbeat = Some(heartbeat);
        Self { heartbeat, ..self }
    }

    /// Asks the work to stop soon and report what it knows so far.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }

    /// A flag that a signal handler can raise. That cancels the work, and the report then says that
    /// it was interrupted, and not that time ran out.
    pub fn interrupt_flag(&self) -> Arc<AtomicBool> {
        self.shared.interrupted.clone()
    }

    /// What the work is doing, and how far it has come.
    pub fn progress(&self) -> Progress {
        self.progress_mut().clone()
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.shared.interrupted.load(Ordering::Relaxed)
    }

    /// Starts an activity, which has come nowhere yet.
    pub(crate) fn begin(&self, activity: Activity) {
        *self.progress_mut() = Progress {
            activity,
            ..Progress::default()
        };
    }

    pub(crate) fn progress_mut(&self) -> MutexGuard<'_, Progress> {
        let locked = self.shared.progress.lock();
        locked.unwrap_or_else(PoisonError::into_inner)
    }

    /// A measure of the work done so far, which only grows.
    pub fn work(&self) -> u64 {
        self.shared.work.load(Ordering::Relaxed)
    }

    /// A handle that counts its own work, and stops when that passes `budget` or when this one is
    /// cancelled. Unlike a timeout, it stops at the same point on every machine.
    pub(crate) fn with_budget(&self, budget: u64) -> Self {
        let shared = Shared {
            budget: Some((self.shared.clone(), budget)),
            ..Shared::default()
        };
        Self {
            shared: Arc::new(shared),
            ..*self
        }
    }

    /// Whether the work has been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.shared.is_cancelled()
    }

    pub(crate) fn max_worlds(&self) -> usize {
        self.max_worlds
    }

    /// Records work done, and fails once the caller has cancelled. Long loops call this at least
    /// every few milliseconds.
    pub(crate) fn advance(&self, work: u64) -> Result<(), Stop> {
        self.shared.work.fetch_add(work, Ordering::Relaxed);
        if let Some(heartbeat) = self.heartbeat {
            heartbeat();
        }
        if self.is_cancelled() {
            Err(Stop::Cancelled)
        } else {
            Ok(())
        }
    }
}

/// What a call is doing, and how far it has come. It lags a little behind the work.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The stage that it is at.
    pub activity: Activity,
    /// The solutions that the current search has found.
    pub solutions: u64,
    /// The dead ends that the search has met.
    pub dead_ends: u64,
    /// While a largest or a smallest value is being searched for, the best so far, as it prints.
    pub best: Option<String>,
    /// A rough estimate, from 0 to 1, of how much of the current search is done.
    pub share_done: Option<f64>,
}

/// A stage of the work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// Reading the puzzle, or any work that has no stages.
    #[default]
    Working,
    /// Listing the possible worlds, and removing some at each announcement.
    Filtering,
    /// Looking for solutions.
    Searching,
    /// Counting the solutions.
    Counting,
    /// Answering each `ask` and judging each `expect`.
    Answering,
    /// Looking into why there is no solution, or several.
    Reviewing,
}

/// Why work ended before it was done.
#[derive(Clone, Debug)]
pub enum Stop {
    Cancelled,
    /// A limit was reached, or the story turned out to be wrong as it ran.
    Refused(Box<Problem>),
}

impl From<Problem> for Stop {
    fn from(diagnostic: Problem) -> Self {
        Self::Refused(Box::new(diagnostic))
    }
}
