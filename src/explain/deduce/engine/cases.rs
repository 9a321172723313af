//! Generalised arc consistency by going through the cases: a candidate stays only if it has a
//! support, which is some way to meet the clue that uses it.

use super::candidate_set::{CandidateSet, has_bit};
use super::candidates::Candidates;
use super::equalities::{Equalities, LeafPair, equal_pairs};
use super::formula::SlotFormula;

/// The most leaves, and the most combinations of their values, for which a table is made.
pub const MOST_TABLE_LEAVES: usize = 8;
const MOST_TABULATED: u128 = 25_000;

/// What all the cases that are still possible have in common.
pub struct Supported {
    /// For each leaf, the candidates that some case uses.
    pub sets: Vec<CandidateSet>,
    pub equalities: Equalities,
}

/// Tries every combination of the leaves' candidates. There is nothing if none meets the clue.
pub fn enumerate(
    formula: &SlotFormula,
    pairs: &[LeafPair],
    sets: &[CandidateSet],
    known: Equalities,
    work: &mut u64,
) -> Option<Supported> {
    *work += effort(formula, sets);
    let mut supported = vec![None; sets.len()];
    let mut equalities = Equalities::VACUOUS;
    let mut scratch = Vec::new();

    for_each_combination(sets, |values| {
        let equal = equal_pairs(pairs, values);
        if known.admit(equal) && formula.holds(values, &mut scratch) {
            for (leaf, &value) in values.iter().enumerate() {
                sets[leaf].add_to_subset(&mut supported[leaf], value);
            }
            equalities.weaken(equal);
        }
    });

    let sets = supported.into_iter().collect::<Option<_>>()?;
    Some(Supported { sets, equalities })
}

/// A small clue as a table constraint: every way to meet it, listed once.
pub struct CaseTable {
    /// In order of their last leaf.
    rows: Vec<CaseRow>,
    /// How many rows have each value of the last leaf that any has.
    runs: Vec<usize>,
    case_count: u64,
}

/// Some cases that differ only in their first leaf.
struct CaseRow {
    /// The values of that leaf, as bits.
    firsts: u64,
    /// The position of each later leaf's value among its bits.
    others: [u8; MOST_TABLE_LEAVES - 1],
    /// The pairs of leaves that are equal.
    equal: u64,
}

impl CaseTable {
    /// Whether leaves with these candidates make a table that is small enough.
    pub fn suits(declared: &[CandidateSet]) -> bool {
        let is_few = |set: &CandidateSet| matches!(set, CandidateSet::Few { .. });
        declared.len() <= MOST_TABLE_LEAVES
            && declared.iter().all(is_few)
            && combinations(declared.iter().copied()) <= MOST_TABULATED
    }

    pub fn new(
        formula: &SlotFormula,
        pairs: &[LeafPair],
        declared: &[CandidateSet],
        work: &mut u64,
    ) -> Self {
        *work += effort(formula, declared);
        let mut rows: Vec<CaseRow> = Vec::new();
        let mut case_count = 0;
        let mut scratch = Vec::new();

        for_each_combination(declared, |values| {
            if !formula.holds(values, &mut scratch) {
                return;
            }
            let mut positions = [0; MOST_TABLE_LEAVES];
            for (leaf, set) in declared.iter().enumerate() {
                if let CandidateSet::Few { first, .. } = set {
                    positions[leaf] = (values[leaf] - first) as u8;
                }
            }
            let equal = equal_pairs(pairs, values);
            let [first, others @ ..] = positions;
            let firsts = 1 << first;
            match rows.last_mut() {
                Some(row) if row.others == others && row.equal == equal => row.firsts |= firsts,
                _ => rows.push(CaseRow {
                    firsts,
                    others,
                    equal,
                }),
            }
            case_count += 1;
        });
        let last = declared.len().saturating_sub(2);
        let runs = rows.chunk_by(|a, b| a.others[last] == b.others[last]);
        let runs = runs.map(<[_]>::len).collect();
        Self {
            rows,
            runs,
            case_count,
        }
    }

    /// The same as [`enumerate`], by a scan of the table.
    pub fn scan(
        &self,
        formula: &SlotFormula,
        candidates: &Candidates,
        known: Equalities,
        work: &mut u64,
    ) -> Option<Supported> {
        *work += self.case_count;
        let mut open = [u64::MAX; MOST_TABLE_LEAVES];
        for (bits, &leaf) in open.iter_mut().zip(&formula.leaves) {
            *bits = candidates.bits(leaf);
        }
        let [open_first, open @ ..] = open;
        let open = &open[..formula.leaves.len().saturating_sub(1)];

        let mut supported = [0; MOST_TABLE_LEAVES];
        let mut equalities = None;
        let mut rest = &self.rows[..];
        for &length in &self.runs {
            let run = rest.split_off(..length)?;
            let is_out = |bits: &u64| !has_bit(*bits, run[0].others[open.len() - 1].into());
            if open.last().is_some_and(is_out) {
                continue;
            }
            for row in run {
                let firsts = row.firsts & open_first;
                let mut uses = open.iter().zip(row.others);
                let is_open = firsts != 0 && uses.all(|(&bits, at)| has_bit(bits, at.into()));
                if is_open && known.admit(row.equal) {
                    supported[0] |= firsts;
                    for (bits, position) in supported[1..].iter_mut().zip(row.others) {
                        *bits |= 1 << position;
                    }
                    let so_far = equalities.get_or_insert(Equalities::VACUOUS);
                    so_far.weaken(row.equal);
                }
            }
        }

        let equalities = equalities?;
        let sets = formula.leaves.iter().zip(supported).map(|(&leaf, bits)| {
            let first = candidates.slots.declared(leaf).low;
            CandidateSet::Few { first, bits }
        });
        let sets = sets.collect();
        Some(Supported { sets, equalities })
    }
}

/// The number of ways to pick one from each set, or a number that is large enough.
pub fn combinations(sets: impl IntoIterator<Item = CandidateSet>) -> u128 {
    let counts = sets.into_iter().map(CandidateSet::count);
    counts.fold(1, u128::saturating_mul)
}

/// The work of trying a formula on every combination.
fn effort(formula: &SlotFormula, sets: &[CandidateSet]) -> u64 {
    combinations(sets.iter().copied()) as u64 * formula.size()
}

/// Counts through the combinations like an odometer, the first set fastest.
pub fn for_each_combination(sets: &[CandidateSet], mut visit: impl FnMut(&[i64])) {
    let lists: Vec<Vec<i64>> = sets.iter().map(|set| set.iter().collect()).collect();
    if lists.iter().any(Vec::is_empty) {
        return;
    }

    let mut at = vec![0; lists.len()];
    let mut values: Vec<i64> = lists.iter().map(|list| list[0]).collect();
    loop {
        visit(&values);
        let Some(turning) = (0..lists.len()).find(|&leaf| at[leaf] + 1 < lists[leaf].len()) else {
            return;
        };
        at[..turning].fill(0);
        at[turning] += 1;
        for leaf in 0..=turning {
            values[leaf] = lists[leaf][at[leaf]];
        }
    }
}
