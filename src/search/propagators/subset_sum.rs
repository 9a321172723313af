//! Subset sum: the weights of the literals that hold must add up to a total exactly.
//!
//! Bounds prune little there, and conflicts teach little. So this lists the sums that the last few
//! terms can make, and fails once the terms before them leave a rest that is not in the list. The
//! search then goes through only half of the terms: it meets in the middle, as in Horowitz and Sahni,
//! "Computing partitions with applications to the knapsack problem" (1974).

use crate::search::engine::{Conflict, IntVar, Lit, Propagator, Store, WeightedLit};

/// A list is made no longer once it has this many sums.
const MAX_SUMS: usize = 1 << 18;

/// It only checks, and cardinality constraints do the pruning.
pub struct SubsetSum {
    guard: Lit,
    terms: Vec<WeightedLit>,
    total: i64,
    /// For each number of terms at the end, up to some limit, the sums that they can make, in order.
    tail_sums: Vec<Vec<i64>>,
}

impl SubsetSum {
    pub fn new(guard: Lit, terms: Vec<WeightedLit>, total: i64) -> Self {
        let most = MAX_SUMS.min(2 << (terms.len() / 2).min(32));
        let mut tail_sums = vec![vec![0]];
        let mut listed = 0;
        for term in terms.iter().rev() {
            let shorter = &tail_sums[tail_sums.len() - 1];
            listed += shorter.len();
            if listed > 2 * most {
                break;
            }
            let raised = shorter.iter().map(|sum| sum + term.weight);
            let mut sums = shorter.clone();
            sums.extend(raised.take_while(|&sum| sum <= total));
            sums.sort();
            sums.dedup();
            tail_sums.push(sums);
        }
        Self {
            guard,
            terms,
            total,
            tail_sums,
        }
    }

    /// The sums that it holds, as a measure of the work of making it.
    pub fn size(&self) -> usize {
        self.tail_sums.iter().map(Vec::len).sum()
    }
}

impl Propagator for SubsetSum {
    fn vars(&self) -> Vec<IntVar> {
        let vars = self.terms.iter().map(|term| term.lit.var());
        vars.chain([self.guard.var()]).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let mut rest = self.total;
        let mut decided = 0;
        for term in &self.terms {
            if store.is_true(term.lit) {
                rest -= term.weight;
            } else if !store.is_false(term.lit) {
                break;
            }
            decided += 1;
        }
        let sums = self.tail_sums.get(self.terms.len() - decided);
        if sums.is_none_or(|sums| sums.binary_search(&rest).is_ok()) {
            return Ok(());
        }
        let as_decided = |term: &WeightedLit| term.lit.signed(store.is_true(term.lit));
        let causes: Vec<Lit> = self.terms[..decided].iter().map(as_decided).collect();
        store.infer_from(!self.guard, causes)
    }
}
