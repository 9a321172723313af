//! When the search restarts, and with which strategy it goes on.
//!
//! The strategies take turns. A turn is paid for by the clauses that are learned in it, and the
//! weaker a clause is, the more it costs. So a strategy that suits the puzzle gets most of the time.

use super::brancher::Strategy::{self, ActiveValue, InOrder, RandomValue, SmallDomain};

const TURNS: [Strategy; 5] = [SmallDomain, ActiveValue, RandomValue, ActiveValue, InOrder];
/// What the shortest turn may spend. A clause costs the square of its literal block distance.
const TURN_BUDGET: u64 = 28_000;
/// No clause costs less than one of this distance, so that every turn ends.
const MIN_LBD: u32 = 4;

pub struct RestartSchedule {
    pub turn_budget: u64,
    turn: usize,
    spent: u64,
}

impl RestartSchedule {
    pub fn new() -> Self {
        Self {
            turn_budget: TURN_BUDGET,
            turn: 0,
            spent: 0,
        }
    }

    pub fn note_learned(&mut self, lbd: u32) {
        self.spent += u64::from(lbd.max(MIN_LBD)).pow(2);
    }

    pub fn is_due(&self) -> bool {
        self.spent >= self.turn_budget * luby((self.turn / TURNS.len()) as u64)
    }

    /// Starts the next turn, and gives its strategy.
    pub fn next_turn(&mut self) -> Strategy {
        self.spent = 0;
        self.turn += 1;
        TURNS[self.turn % TURNS.len()]
    }
}

/// The lengths of the runs between restarts: 1, 1, 2, 1, 1, 2, 4, 1, …
///
/// See Luby, Sinclair and Zuckerman, "Optimal speedup of Las Vegas algorithms" (1993).
fn luby(index: u64) -> u64 {
    let size = (index + 2).next_power_of_two();
    if index + 2 == size {
        size / 2
    } else {
        luby(index + 1 - size / 2)
    }
}
