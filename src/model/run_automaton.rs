//! The finite automaton that accepts the lines with certain runs, with sets of its states as bits.
//!
//! The runs `[2 1]` are the regular expression `0* 1 1 0+ 1 0*`, and each of those six items is a
//! state. A cell moves each state on by one, or leaves it at a `0`, so a set of states takes a step
//! in one shift: the Shift-And algorithm.

use super::CellState;

const WORD_BITS: usize = u64::BITS as usize;

pub struct RunAutomaton {
    /// The states that a true cell leads into,
    filled: Vec<u64>,
    /// and those that a false cell leads into or stays in.
    blank: Vec<u64>,
    accepting: Vec<u64>,
}

impl RunAutomaton {
    pub fn new(lengths: &[usize]) -> Self {
        let last = lengths.iter().sum::<usize>() + lengths.len();
        let none = vec![0; last / WORD_BITS + 1];
        let insert =
            |set: &mut [u64], state: usize| set[state / WORD_BITS] |= 1 << (state % WORD_BITS);

        let [mut filled, mut blank, mut accepting] = [none.clone(), none.clone(), none];
        let mut gap = 0;
        insert(&mut blank, gap);
        for length in lengths {
            (1..=*length).for_each(|place| insert(&mut filled, gap + place));
            gap += length + 1;
            insert(&mut blank, gap);
        }
        // The line may end with its last run.
        insert(&mut accepting, last);
        insert(&mut accepting, last.saturating_sub(1));
        Self {
            filled,
            blank,
            accepting,
        }
    }

    /// The words in a set of states.
    pub fn words(&self) -> usize {
        self.accepting.len()
    }

    /// Makes `states` the set before the first cell.
    pub fn start(&self, states: &mut Vec<u64>) {
        states.clear();
        states.resize(self.words(), 0);
        states[0] = 1;
    }

    /// Moves a set of states over a cell.
    #[inline]
    pub fn step(&self, states: &mut [u64], cell: CellState) {
        for word in (0..states.len()).rev() {
            states[word] = self.word_after(states, cell, word);
        }
    }

    /// Whether a cell can lead from one of some states to one of the `goals`.
    #[inline]
    pub fn can_step(&self, states: &[u64], cell: CellState, goals: &[u64]) -> bool {
        (0..states.len()).any(|word| self.word_after(states, cell, word) & goals[word] != 0)
    }

    /// Tells whether the cells can be filled in so as to be accepted. It fills `viable` with a set
    /// for each place in the line, from before the first cell to after the last: the states from
    /// which the rest can be.
    pub fn look_ahead(&self, cells: &[CellState], viable: &mut Vec<u64>) -> bool {
        let words = self.words();
        viable.resize((cells.len() + 1) * words, 0);
        viable[cells.len() * words..].copy_from_slice(&self.accepting);
        for (place, &cell) in cells.iter().enumerate().rev() {
            let mut carry = 0;
            for word in (0..words).rev() {
                let after = viable[(place + 1) * words + word];
                let (filled, blank) = self.entered_by(cell, word);
                let entered = after & (filled | blank);
                viable[place * words + word] = entered >> 1 | carry | after & blank;
                carry = entered << (WORD_BITS - 1);
            }
        }
        viable[0] & 1 == 1
    }

    #[inline]
    fn word_after(&self, states: &[u64], cell: CellState, word: usize) -> u64 {
        let below = word.checked_sub(1).map_or(0, |below| states[below]);
        let moved = states[word] << 1 | below >> (WORD_BITS - 1);
        let (filled, blank) = self.entered_by(cell, word);
        moved & filled | (moved | states[word]) & blank
    }

    /// A word of the filled and of the blank states, as far as a cell may lead into them.
    #[inline]
    fn entered_by(&self, cell: CellState, word: usize) -> (u64, u64) {
        let unless = |value, states: &[u64]| if cell == Some(value) { 0 } else { states[word] };
        (unless(false, &self.filled), unless(true, &self.blank))
    }
}
