//! Holes in a wide variable, which by itself has only bounds.

use crate::search::engine::{Conflict, Propagator, Store, Var};

/// A narrow variable that follows a stretch of a wide one: a bit for each value there, with bit 0 for any value below
/// and bit 63 for any above. Pages are made only where single values are spoken of.
#[derive(Clone, Copy)]
pub struct Page {
    pub wide: Var,
    pub narrow: Var,
    /// The value that bit 1 stands for.
    pub first: u64,
}

impl Page {
    /// The number of values on a page.
    pub const SIZE: u64 = 62;
    /// The bits that stand for one value each.
    pub const VALUES: u64 = u64::MAX >> 2 << 1;

    /// The bit that a value of the wide variable falls on.
    pub fn bit(self, value: u64) -> u64 {
        value
            .checked_sub(self.first)
            .map_or(0, |offset| offset.min(Self::SIZE) + 1)
    }
}

impl Propagator for Page {
    fn vars(&self) -> Vec<Var> {
        vec![self.wide, self.narrow]
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (low, high) = store.range(self.wide);
        let (low, high, (least, greatest)) =
            (self.bit(low), self.bit(high), store.range(self.narrow));
        // Both say "at least this bit", the one of the wide variable and the other of the narrow.
        let sides = |bit: u64| {
            (
                self.wide.at_least(self.first + (bit - 1)),
                self.narrow.at_least(bit),
            )
        };
        if low != least {
            let (wide, narrow) = sides(low.max(least));
            if low > least {
                store.infer_from(narrow, [wide])?
            } else {
                store.infer_from(wide, [narrow])?
            }
        }
        if high != greatest {
            let (wide, narrow) = sides(high.min(greatest) + 1);
            if high < greatest {
                store.infer_from(!narrow, [!wide])?
            } else {
                store.infer_from(!wide, [!narrow])?
            }
        }
        Ok(())
    }
}
