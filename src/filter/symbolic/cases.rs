//! Splitting a set of worlds by the values that some bit vectors take in it.

use std::ops::ControlFlow;

use super::bdd::{Bdd, BddManager};
use super::bit_vector::BitVector;
use super::limits;
use crate::control::Stop;

/// Is given a value for each vector, and the worlds in which they have those.
type CaseVisitor<'a> = dyn FnMut(&[i64], &Bdd) -> Result<ControlFlow<()>, Stop> + 'a;

/// One bit of one of the vectors.
struct SplitBit<'a> {
    bdd: &'a Bdd,
    vector: usize,
    place: usize,
    is_sign: bool,
}

/// Worlds that agree on the bits before `depth`, and the value that the next bit is to have.
struct CaseBranch {
    worlds: Bdd,
    depth: usize,
    is_set: bool,
}

impl BddManager<'_> {
    /// Any function of some vectors, worked out for each combination of values that they take.
    pub fn tabulate(
        &self,
        operands: &[BitVector],
        function: &dyn Fn(&[i64]) -> i64,
    ) -> Result<BitVector, Stop> {
        let most = self.budget.cases();
        let mut cases = 0;
        let mut result = self.number(0);
        self.for_each_case(self.constant(true), operands, &mut |values, worlds| {
            cases += 1;
            if cases > most {
                return Err(limits::too_many_cases(most).into());
            }
            result = self.select(worlds, &self.number(function(values)), &result)?;
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(result)
    }

    /// Visits each list of values that the vectors take in `worlds`, in rising order. It is a
    /// depth-first search over their bits.
    pub fn for_each_case(
        &self,
        worlds: Bdd,
        vectors: &[BitVector],
        visit: &mut CaseVisitor,
    ) -> Result<(), Stop> {
        if worlds.is_empty() {
            return Ok(());
        }
        let bits = highest_first(vectors);
        if bits.is_empty() {
            return visit(&[], &worlds).map(drop);
        }

        let mut values = vec![0; vectors.len()];
        let mut pending = Vec::from(bits[0].branches(worlds, 0));
        while let Some(branch) = pending.pop() {
            let bit = &bits[branch.depth];
            let part = self.and(&branch.worlds, &bit.bdd.is(branch.is_set))?;
            if part.is_empty() {
                continue;
            }
            bit.write(&mut values[bit.vector], branch.is_set);

            let depth = branch.depth + 1;
            if let Some(next) = bits.get(depth) {
                pending.extend(next.branches(part, depth));
            } else if visit(&values, &part)?.is_break() {
                break;
            }
        }
        Ok(())
    }
}

fn highest_first(vectors: &[BitVector]) -> Vec<SplitBit<'_>> {
    let mut bits = Vec::new();
    for (index, vector) in vectors.iter().enumerate() {
        for place in (0..vector.width()).rev() {
            bits.push(SplitBit {
                bdd: vector.bit(place),
                vector: index,
                place,
                is_sign: place + 1 == vector.width(),
            });
        }
    }
    bits
}

impl SplitBit<'_> {
    /// The one with the lower values is last, so that it comes off the stack first.
    fn branches(&self, worlds: Bdd, depth: usize) -> [CaseBranch; 2] {
        [!self.is_sign, self.is_sign].map(|is_set| CaseBranch {
            worlds: worlds.clone(),
            depth,
            is_set,
        })
    }

    /// The sign fills the whole number, and the other bits then overwrite it one by one.
    fn write(&self, value: &mut i64, is_set: bool) {
        let mask = if self.is_sign { -1 } else { 1 << self.place };
        if is_set {
            *value |= mask;
        } else {
            *value &= !mask;
        }
    }
}
