//! Channelling, which lets literals speak of single values of a variable that has only bounds.

use crate::search::engine::{Conflict, IntVar, Lit, Propagator, Store};

/// Keeps a bitset variable in step with a stretch of the values of a bounds variable. It has a bit
/// for each value there, with bit 0 for any value below and bit 63 for any above.
#[derive(Clone, Copy)]
pub struct ValueChannel {
    pub bounds_var: IntVar,
    pub bitset_var: IntVar,
    /// The value that bit 1 stands for.
    pub first: u64,
}

impl ValueChannel {
    /// The number of values in a stretch.
    pub const SIZE: u64 = 62;
    /// The bits that stand for one value each.
    pub const VALUE_BITS: u64 = ((1 << Self::SIZE) - 1) << 1;

    /// The bit that a value falls on, in the stretch that starts at `first`.
    pub fn bit(first: u64, value: u64) -> u64 {
        match value.checked_sub(first) {
            Some(offset) => offset.min(Self::SIZE) + 1,
            None => 0,
        }
    }

    /// Two literals that both say that the value falls on this bit or a higher one: the first of
    /// the bounds variable, and the second of the bitset variable.
    fn at_least(&self, bit: u64) -> (Lit, Lit) {
        let value = self.first + (bit - 1);
        (
            self.bounds_var.at_least(value),
            self.bitset_var.at_least(bit),
        )
    }
}

impl Propagator for ValueChannel {
    fn vars(&self) -> Vec<IntVar> {
        vec![self.bounds_var, self.bitset_var]
    }

    /// At each end, the variable with the tighter bound passes it to the other.
    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (low, high) = store.range(self.bounds_var);
        let low = Self::bit(self.first, low);
        let high = Self::bit(self.first, high);
        let (lowest_bit, highest_bit) = store.range(self.bitset_var);

        if low != lowest_bit {
            let (bound, bits) = self.at_least(low.max(lowest_bit));
            if low > lowest_bit {
                store.infer_from(bits, [bound])?;
            } else {
                store.infer_from(bound, [bits])?;
            }
        }
        if high != highest_bit {
            let (bound, bits) = self.at_least(high.min(highest_bit) + 1);
            if high < highest_bit {
                store.infer_from(!bits, [!bound])?;
            } else {
                store.infer_from(!bound, [!bits])?;
            }
        }
        Ok(())
    }
}
