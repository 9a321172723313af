//! What every back end offers once it has run: a set of solutions that can be counted and looked
//! through.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use crate::amount::Fraction;
use crate::control::Stop;
use crate::model::{ExprId, Extreme, Score};

/// A search for the best of the solutions where `given` holds.
#[derive(Clone)]
pub struct Contest {
    pub given: ExprId,
    pub extreme: Extreme,
    pub score: Score,
    /// What is wanted of each contender.
    pub exprs: Vec<ExprId>,
    /// Only the best will be [kept](Solutions::keep_only) afterwards.
    pub is_final: bool,
}

/// The solutions of a puzzle. Every answer is the same from one run to the next, whatever the
/// number of threads.
pub trait Solutions {
    /// Calls `visit` once for each different list of values that `exprs` take over the solutions
    /// where `given` holds, until it breaks. The time taken follows the number of lists visited
    /// rather than the number of solutions. With no `exprs`, it thus calls `visit` once if there is
    /// such a solution.
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop>;

    /// The number of solutions where `given` holds. Once that is known to pass `enough`, it may
    /// stop and give any number that is past `enough` and at most the true one.
    fn count(&mut self, given: ExprId, enough: Option<&BigUint>) -> Result<BigUint, Stop>;

    /// The number of solutions where both `given` and `event` hold.
    fn count_jointly(&mut self, given: ExprId, event: ExprId) -> Result<BigUint, Stop>;

    /// Visits some of the solutions in a contest. If any has a score, a best one is among them. A
    /// back end that has not listed its solutions does not go through them all.
    fn for_each_contender(
        &mut self,
        contest: &Contest,
        visit: &mut dyn FnMut(&[i64]),
    ) -> Result<(), Stop>;

    /// From now on, the solutions are just those in which a score has this value: 0, or one that it
    /// has in some solution, in lowest terms.
    fn keep_only(&mut self, score: &Score, value: Fraction) -> Result<(), Stop>;

    /// After a [`Solutions::count`] that was stopped, a number of solutions that it had found by
    /// then.
    fn counted_so_far(&self) -> BigUint {
        BigUint::ZERO
    }

    /// Whether [`Solutions::count`] is always exact and quick, as it is once a story has been
    /// played.
    fn counts_freely(&self) -> bool;

    /// Whether the search has handed the puzzle over to the listed filter.
    fn has_switched(&self) -> bool {
        false
    }

    /// The work done so far, as labelled figures for a reader: `("decisions", 12)`.
    fn work(&self) -> Vec<(&'static str, u64)>;

    /// The values of `exprs` in some solution where `given` holds.
    fn example(&mut self, given: ExprId, exprs: &[ExprId]) -> Result<Option<Vec<i64>>, Stop> {
        let mut found = None;
        self.for_each_distinct(given, exprs, &mut |values| {
            found = Some(values.to_vec());
            ControlFlow::Break(())
        })?;
        Ok(found)
    }
}
