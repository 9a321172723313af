//! Tests of whether a sum is odd, as parity constraints; and Gaussian elimination over those that
//! always hold, since clause learning takes exponential time to add them up.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Encoder;
use crate::control::Stop;
use crate::model::{BinaryOp, Comparison, ExprId, Graph, Node};
use crate::search::engine::{IntVar, Lit, members};
use crate::search::propagators::Parity;

/// The most operations on words that an elimination may take.
const MAX_STEPS: usize = 1 << 30;
/// A longer equation that comes of it would seldom prune anything.
const MAX_DERIVED_LENGTH: usize = 48;

/// The sum that an expression tests the parity of, and whether it says that it is odd.
pub fn parity_test(graph: &Graph, expr: ExprId) -> Option<(ExprId, bool)> {
    let Node::Compare(Comparison::Equal, left, right) = graph[expr] else {
        return None;
    };
    let (remainder, wanted) = match graph.constant(left) {
        Some(wanted) => (right, wanted),
        None => (left, graph.constant(right)?),
    };
    let Node::Binary(BinaryOp::Modulo, sum, divisor) = graph[remainder] else {
        return None;
    };
    let is_sum = matches!(&graph[sum], Node::Sum { terms, .. } if terms.len() > 1);
    (is_sum && graph.constant(divisor) == Some(2)).then_some((sum, wanted == 1))
}

impl Encoder<'_, '_> {
    /// Where the guard holds, the sum has this parity. Tells whether its terms are small enough.
    pub(super) fn try_parity(
        &mut self,
        guard: Lit,
        sum: ExprId,
        is_odd: bool,
    ) -> Result<bool, Stop> {
        let parts = self.sum_parts(&[(1, sum)]);
        let mut sum = self.linear_expr(&parts)?;
        sum.gather_like_terms();
        let odd_terms = sum.terms.iter().filter(|term| term.factor % 2 != 0);
        let parity = Parity {
            guard,
            vars: odd_terms.map(|term| term.var).collect(),
            is_odd: is_odd != (sum.constant % 2 != 0),
        };
        if !parity.vars.iter().all(|var| var.is_bitset()) {
            return Ok(false);
        }
        if guard == Lit::TRUE {
            self.cache.parities.push(parity.clone());
        }
        self.engine.add_propagator(parity);
        Ok(true)
    }

    /// Adds the short rows of the reduced echelon form of the parity constraints so far.
    pub(super) fn eliminate_parities(&mut self) -> Result<(), Stop> {
        let parities = std::mem::take(&mut self.cache.parities);
        let vars = parities.iter().flat_map(|it| it.vars.iter().copied());
        let columns: IndexSet<IntVar, FxBuildHasher> = vars.collect();
        let words = columns.len() / 64 + 1;
        if parities.len() < 2 || parities.len().pow(2).saturating_mul(words) > MAX_STEPS {
            return Ok(());
        }

        let mut reduced: Vec<ParityRow> = Vec::new();
        for parity in &parities {
            let mut row = ParityRow {
                columns: vec![0; words],
                is_odd: parity.is_odd,
                pivot: 0,
            };
            for column in parity
                .vars
                .iter()
                .filter_map(|var| columns.get_index_of(var))
            {
                row.columns[column / 64] |= 1 << (column % 64);
            }
            self.engine.spend(reduced.len())?;
            if !row.join(&mut reduced) {
                self.engine.add_clause([]);
            }
        }
        for row in reduced {
            let vars: Vec<IntVar> = row.columns().map(|column| columns[column]).collect();
            if vars.len() <= MAX_DERIVED_LENGTH {
                let (guard, is_odd) = (Lit::TRUE, row.is_odd);
                self.engine.add_propagator(Parity {
                    guard,
                    vars,
                    is_odd,
                });
            }
        }
        Ok(())
    }
}

/// An equation modulo 2.
struct ParityRow {
    columns: Vec<u64>,
    is_odd: bool,
    /// A column that no other row of the reduced form has.
    pivot: usize,
}

impl ParityRow {
    fn columns(&self) -> impl Iterator<Item = usize> {
        let words = self.columns.iter().enumerate();
        words.flat_map(|(at, &word)| members(word).map(move |bit| 64 * at + bit))
    }

    /// Joins some reduced rows and keeps them reduced. Tells whether it is consistent with them.
    fn join(mut self, reduced: &mut Vec<Self>) -> bool {
        for row in reduced.iter() {
            self.eliminate(row);
        }
        let Some(pivot) = self.columns().next() else {
            return !self.is_odd;
        };
        self.pivot = pivot;
        for row in reduced.iter_mut() {
            row.eliminate(&self);
        }
        reduced.push(self);
        true
    }

    /// Adds another row, if that takes its pivot out of this one.
    fn eliminate(&mut self, other: &Self) {
        if self.columns[other.pivot / 64] >> (other.pivot % 64) & 1 != 0 {
            for (word, theirs) in self.columns.iter_mut().zip(&other.columns) {
                *word ^= theirs;
            }
            self.is_odd ^= other.is_odd;
        }
    }
}
