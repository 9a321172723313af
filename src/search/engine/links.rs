//! Pairs of narrow variables that lie one of two gaps apart, as `next_to` and `distance` say.
//! Most of the narrowing in a grid runs along these, so they have a loop of their own and wait in no queue.

use super::lit::{Cell, Lit, Var};
use super::store::{Conflict, Reason, Store};

/// Two gaps, modulo 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turns([u8; 2]);

impl Turns {
    pub fn new(gaps: [i64; 2]) -> Self {
        Self(gaps.map(|gap| gap as u8))
    }

    pub fn reversed(self) -> Self {
        Self(self.0.map(u8::wrapping_neg))
    }

    /// The partners of a set of values.
    pub fn apply(self, values: u64) -> u64 {
        values.rotate_left(self.0[0].into()) | values.rotate_left(self.0[1].into())
    }
}

#[derive(Default)]
pub struct Links {
    /// For each cell, the variables that follow it.
    followers: Vec<Vec<(Var, Turns)>>,
}

impl Links {
    pub fn grow(&mut self, cell_count: usize) {
        self.followers.resize_with(cell_count, Vec::new);
    }

    pub fn add(
        &mut self,
        from: Var,
        to: Var,
        turns: Turns,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        self.followers[from.index()].push((to, turns));
        store.set(
            to.among(turns.apply(store.values(from))),
            Reason::Link(from, turns),
        )
    }

    /// Passes the narrowing of a cell on to its followers.
    #[inline]
    pub fn follow(&self, cell: Cell, state: u64, store: &mut Store) -> Result<(), Conflict> {
        for &(to, turns) in &self.followers[cell.index()] {
            store.keep(to, turns.apply(state), Reason::Link(cell.var(), turns))?;
        }
        Ok(())
    }
}

/// A follower lost some values because `from` had none of their partners.
pub fn explain(from: Var, turns: Turns, needed: Lit, causes: &mut Vec<Lit>) -> Lit {
    let cause = from.among(!turns.reversed().apply(!needed.bits));
    causes.push(cause);
    Lit {
        bits: turns.apply(cause.bits),
        ..needed
    }
}
