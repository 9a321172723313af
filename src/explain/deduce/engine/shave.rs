//! Shaving, for a clue with too many cases to go through: a candidate goes if interval arithmetic
//! shows that the clue fails with it.

use super::candidate_set::CandidateSet;
use super::formula::SlotFormula;
use crate::model::Bounds;

/// The most times that one step goes round the leaves.
const MOST_ROUNDS: usize = 6;
/// How many plain evaluations cost as much as one over intervals.
const INTERVAL_COST: u64 = 4;

/// What is left of the candidates of a formula's leaves, unless it cannot hold.
///
/// It narrows each leaf in turn for a few rounds, since each that shrinks may leave less room for
/// the others. `work` grows by the effort that this took.
pub fn shave(
    formula: &SlotFormula,
    mut sets: Vec<CandidateSet>,
    work: &mut u64,
) -> Option<Vec<CandidateSet>> {
    if sets.iter().any(|set| set.count() == 0) {
        return None;
    }

    let mut bounds: Vec<Bounds> = sets.iter().map(|set| set.bounds()).collect();
    for _ in 0..MOST_ROUNDS {
        let before = bounds.clone();
        for leaf in (0..sets.len()).filter(|&leaf| !before[leaf].is_exact()) {
            let mut scratch = Vec::new();
            sets[leaf] = passing(sets[leaf], |low, high| {
                *work += INTERVAL_COST * formula.size();
                bounds[leaf] = Bounds { low, high };
                formula.fails(&bounds, &mut scratch)
            })?;
            bounds[leaf] = sets[leaf].bounds();
        }
        if bounds == before {
            break;
        }
    }

    (!formula.fails(&bounds, &mut Vec::new())).then_some(sets)
}

/// The candidates that do not fail outright, if any. `fails` tests those from one value to another.
fn passing(set: CandidateSet, mut fails: impl FnMut(i64, i64) -> bool) -> Option<CandidateSet> {
    if let CandidateSet::Range(range) = set {
        let low = first_passing(range.low, range.high, |end| fails(range.low, end));
        let high = first_passing(range.high, low, |end| fails(end, range.high));
        return Some(CandidateSet::Range(Bounds { low, high }));
    }

    let mut passing = None;
    for value in set.iter().filter(|&value| !fails(value, value)) {
        set.add_to_subset(&mut passing, value);
    }
    passing
}

/// By bisection, a value from `start` to `end` such that all before it fail together.
fn first_passing(start: i64, end: i64, mut fails_up_to: impl FnMut(i64) -> bool) -> i64 {
    if start == end || !fails_up_to(start) {
        return start;
    }

    let mut failing = start;
    let mut passing = end;
    while failing.abs_diff(passing) > 1 {
        let middle = failing.midpoint(passing);
        if fails_up_to(middle) {
            failing = middle;
        } else {
            passing = middle;
        }
    }
    passing
}
