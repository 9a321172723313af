//! The ways to meet a clue, for a reader to go through.

use rustc_hash::FxHashMap;

use super::candidate_set::CandidateSet;
use super::candidates::Candidates;
use super::cases::for_each_combination;
use super::equalities::{Equalities, LeafPair, equal_pairs};
use super::formula::SlotFormula;
use super::slots::Slot;
use crate::model::Literal;

#[derive(Clone, Debug)]
pub struct CaseList {
    /// What the clue is about.
    pub slots: Vec<Slot>,
    /// The indexes of the slots whose values have a bearing on each other.
    pub varying: Vec<usize>,
    /// The value of each slot, in each way that those can be.
    pub cases: Vec<Vec<i64>>,
    /// Whether the other slots have no values but those in `cases`.
    pub is_whole: bool,
    /// If the clue offers a choice, those of its alternatives that some case makes true.
    pub alternatives: Vec<Literal>,
}

impl CaseList {
    pub fn new(formula: &SlotFormula, pairs: &[LeafPair], candidates: &Candidates) -> Self {
        let leaves = formula.leaves.iter();
        let sets: Vec<CandidateSet> = leaves.clone().map(|&it| candidates.of(it)).collect();
        let known = Equalities::known(pairs, candidates);
        let mut cases = Vec::new();
        let mut met = Vec::new();
        let mut scratch = Vec::new();
        for_each_combination(&sets, |values| {
            if known.admit(equal_pairs(pairs, values)) && formula.holds(values, &mut scratch) {
                cases.push(values.to_vec());
                met.extend(formula.alternatives_met(&scratch));
            }
        });
        met.sort_unstable();
        met.dedup();

        let count = cases.len();
        cases.sort_unstable();
        let varying = (0..sets.len()).filter(|&at| !drop_if_independent(&mut cases, at));
        Self {
            slots: leaves.map(|&leaf| candidates.slots[leaf]).collect(),
            varying: varying.collect(),
            is_whole: cases.len() == count,
            cases,
            alternatives: met.iter().map(|&at| formula.alternative(at)).collect(),
        }
    }
}

/// If each of a slot's values goes with all the same values of the others, keeps only the cases with
/// its first, and says so. The cases are in order.
fn drop_if_independent(cases: &mut Vec<Vec<i64>>, at: usize) -> bool {
    let Some(first) = cases.first().map(|case| case[at]) else {
        return true;
    };
    let kept: Vec<&Vec<i64>> = cases.iter().filter(|case| case[at] == first).collect();
    let mut seen = FxHashMap::<i64, usize>::default();
    let is_like_its_twin = |case: &Vec<i64>| {
        let index = seen.entry(case[at]).or_default();
        let twin = kept.get(std::mem::replace(index, *index + 1));
        twin.is_some_and(|twin| twin[..at] == case[..at] && twin[at + 1..] == case[at + 1..])
    };
    let is_independent =
        cases.iter().all(is_like_its_twin) && seen.values().all(|&count| count == kept.len());
    if is_independent {
        cases.retain(|case| case[at] == first);
    }
    is_independent
}
