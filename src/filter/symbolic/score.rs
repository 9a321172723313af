//! The worlds with the best score, found bit by bit for each value of its denominator.

use std::ops::ControlFlow;

use super::bdd::Bdd;
use super::state::{CareSet, SymbolicModel};
use crate::amount::Fraction;
use crate::control::Stop;
use crate::model::{Extreme, Score};
use crate::solutions::Contest;

impl SymbolicModel<'_> {
    /// For each denominator, visits one world in which the numerator is at its extreme.
    pub fn for_each_extreme(
        &mut self,
        contest: &Contest,
        visit: &mut dyn FnMut(&[i64]),
    ) -> Result<(), Stop> {
        let Contest { score, .. } = contest;
        let care = CareSet::Only(self.scope.clone());
        let worlds = self.worlds_where(contest.given, self.scope.clone())?;
        let defined = self.truth(score.defined, &care)?;
        let denominator = self.value(score.denominator, &care)?;

        // Cases come in rising order, and the complement of the largest number is the smallest.
        let is_smallest = contest.extreme == Extreme::Smallest;
        let numerator = self.value(score.numerator, &care)?;
        let mut vectors = vec![numerator.map(|bit| Ok(bit.is(is_smallest)))?];
        vectors.extend(self.values(&contest.exprs, &care)?);

        let bdds = &self.bdds;
        let scored = bdds.and(&worlds, &defined)?;
        bdds.for_each_case(scored, &[denominator], &mut |_, alike| {
            bdds.for_each_case(alike.clone(), &vectors, &mut |values, _| {
                visit(&values[1..]);
                Ok(ControlFlow::Break(()))
            })?;
            Ok(ControlFlow::Continue(()))
        })
    }

    /// The worlds in scope in which a score has this value, which is in lowest terms.
    pub fn worlds_with_score(&mut self, score: &Score, value: Fraction) -> Result<Bdd, Stop> {
        let care = CareSet::Only(self.scope.clone());
        let scored = self.worlds_where(score.defined, self.scope.clone())?;
        let numerator = self.value(score.numerator, &care)?;
        let denominator = self.value(score.denominator, &care)?;

        let bdds = &self.bdds;
        let mut parts = Vec::new();
        bdds.for_each_case(scored, &[denominator], &mut |values, alike| {
            if values[0] % value.denom() == 0
                && let Some(wanted) = value.numer().checked_mul(values[0] / value.denom())
            {
                parts.push(bdds.and(alike, &bdds.equal(&numerator, &bdds.number(wanted))?)?);
            }
            Ok(ControlFlow::Continue(()))
        })?;
        bdds.any(parts)
    }
}
