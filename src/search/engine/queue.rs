//! The propagation queue: the propagators that are due to run, each at most once.

use super::propagator::PropagatorId;
use crate::id::Table;

/// Each round is taken in the opposite order to that in which it was queued. A chain such as
/// `a < b < c < …` is thus swept from each end in turn, where a plain queue would move one of its
/// bounds a single link in each round.
#[derive(Default)]
pub struct PropagationQueue {
    is_queued: Table<PropagatorId, bool>,
    this_round: Vec<PropagatorId>,
    next_round: Vec<PropagatorId>,
}

impl PropagationQueue {
    /// Makes room for one more propagator.
    pub fn grow(&mut self) {
        self.is_queued.push(false);
    }

    /// A branch would often be mispredicted, so the id is always written, and then kept or not.
    #[inline(always)]
    pub fn push_if(&mut self, id: PropagatorId, condition: bool) {
        let is_new = condition & !self.is_queued[id];
        let length = self.next_round.len();
        self.is_queued[id] |= condition;
        self.next_round.push(id);
        self.next_round.truncate(length + usize::from(is_new));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<PropagatorId> {
        if self.this_round.is_empty() {
            std::mem::swap(&mut self.this_round, &mut self.next_round);
        }
        let id = self.this_round.pop()?;
        self.is_queued[id] = false;
        Some(id)
    }
}
