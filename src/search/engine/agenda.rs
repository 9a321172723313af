//! A list of things that are due, each at most once.

use crate::id::{Id, Table};

/// Each round is taken in the opposite order to that in which it was called up. A chain such as `a < b < c < …` is thus
/// swept from each end in turn, where a plain queue would move one of its bounds a single link in each round.
pub struct Agenda<I> {
    is_due: Table<I, bool>,
    this_round: Vec<I>,
    next_round: Vec<I>,
}

impl<I> Default for Agenda<I> {
    fn default() -> Self {
        Self {
            is_due: Table::default(),
            this_round: Vec::new(),
            next_round: Vec::new(),
        }
    }
}

impl<I: Id> Agenda<I> {
    /// Makes room for one more id.
    pub fn grow(&mut self) {
        self.is_due.push(false);
    }

    /// A branch here would often be mispredicted, so the id is always written, and then kept or not.
    #[inline(always)]
    pub fn add_if(&mut self, id: I, condition: bool) {
        let (is_new, length) = (condition & !self.is_due[id], self.next_round.len());
        self.is_due[id] |= condition;
        self.next_round.push(id);
        self.next_round.truncate(length + usize::from(is_new));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<I> {
        if self.this_round.is_empty() {
            std::mem::swap(&mut self.this_round, &mut self.next_round);
        }
        self.this_round.pop().inspect(|&id| self.is_due[id] = false)
    }
}
