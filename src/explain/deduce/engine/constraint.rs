//! The propagator for a clue, or for one conjunct of it.

use std::cell::OnceCell;

use super::FactId;
use super::candidate_set::{CandidateSet, has_bit};
use super::candidates::Candidates;
use super::case_list::CaseList;
use super::cases::{CaseTable, Supported, combinations, enumerate};
use super::deduction::RawDeduction;
use super::equalities::{EqualWhen, Equalities, LeafPair, leaf_pairs};
use super::formula::SlotFormula;
use super::shave::shave;
use super::slots::{SlotId, Slots};
use crate::explain::deduce::Rule;
use crate::model::Member;
use crate::wording::Finding;

/// The most combinations that are gone through with no table, short of a trial.
const MOST_COMPARED: u128 = 500;
/// The most nodes that are evaluated in a trial.
const LONGEST_TRIAL: u64 = 2_000_000;

pub struct ClueConstraint {
    fact: FactId,
    formula: SlotFormula,
    pairs: Vec<LeafPair>,
    /// The candidates of the leaves before any deduction.
    declared: Vec<CandidateSet>,
    /// If the clue is small enough for a table. It is filled when it is first needed.
    table: Option<OnceCell<CaseTable>>,
}

/// How the candidates with no support are found.
enum Filtering {
    ByCases,
    ByBounds,
}

impl ClueConstraint {
    /// `initial` holds the candidates before any deduction.
    pub fn new(fact: FactId, formula: SlotFormula, initial: &Candidates) -> Self {
        let leaves = &formula.leaves;
        let declared: Vec<CandidateSet> = leaves.iter().map(|&leaf| initial.of(leaf)).collect();
        Self {
            fact,
            pairs: leaf_pairs(initial.slots, leaves),
            table: CaseTable::suits(&declared).then(OnceCell::new),
            declared,
            formula,
        }
    }

    pub fn is_tabulated(&self) -> bool {
        self.table.is_some()
    }

    /// The rules that may get something out of it.
    pub fn rules(&self) -> &'static [Rule] {
        if !self.is_tabulated() {
            &[Rule::Narrowing, Rule::Cases, Rule::Bounds, Rule::Trial]
        } else if count_open(self.declared.iter().copied()) > 2 {
            &[Rule::Narrowing, Rule::Cases]
        } else {
            &[Rule::Narrowing]
        }
    }

    /// The slots whose changes matter to it.
    pub fn watched(&self, slots: &Slots) -> Vec<SlotId> {
        let mut watched = self.formula.leaves.clone();
        watched.extend(self.member_pairs().map(|(a, b)| slots.partner(a, b.domain)));
        watched
    }

    /// The pairs of members that it might show to be together or apart.
    pub fn member_pairs(&self) -> impl Iterator<Item = (Member, Member)> {
        self.pairs.iter().filter_map(|pair| match pair.equal_when {
            EqualWhen::Together(a, b) => Some((a, b)),
            EqualWhen::Never(_) => None,
        })
    }

    /// What follows by one of its [rules](Self::rules). `wants_cross` picks the crosses between
    /// members that are of interest. `work` grows by the effort that this took.
    pub fn propagate(
        &self,
        candidates: &Candidates,
        rule: Rule,
        wants_cross: impl Fn(Member, Member) -> bool,
        work: &mut u64,
    ) -> Option<RawDeduction> {
        *work += self.formula.leaves.len() as u64;
        let supported = match self.filtering(candidates, rule)? {
            Filtering::ByCases => self.supported_by_cases(candidates, work),
            Filtering::ByBounds => self.supported_by_bounds(candidates, work),
        };
        let Some(supported) = supported else {
            return Some(self.deduction(candidates.slots, rule, Vec::new()));
        };

        let concludes = self.conclusions(candidates, &supported, wants_cross);
        (!concludes.is_empty()).then(|| self.deduction(candidates.slots, rule, concludes))
    }

    /// The ways to meet it, unless there are too many combinations to try.
    pub fn cases(&self, candidates: &Candidates) -> Option<CaseList> {
        let is_small = self.is_tabulated() || combinations(self.sets(candidates)) <= MOST_COMPARED;
        is_small.then(|| CaseList::new(&self.formula, &self.pairs, candidates))
    }

    /// How a rule goes about it, unless the rule does not apply to what is still open.
    fn filtering(&self, candidates: &Candidates, rule: Rule) -> Option<Filtering> {
        let open = count_open(self.sets(candidates));
        let is_within = |most| self.is_tabulated() || combinations(self.sets(candidates)) <= most;
        let is_small = || is_within(MOST_COMPARED);
        let fits_trial = || is_within((LONGEST_TRIAL / self.formula.size()).into());
        match rule {
            Rule::Narrowing if open <= 2 && is_small() => Some(Filtering::ByCases),
            Rule::Narrowing if open == 1 => Some(Filtering::ByBounds),
            Rule::Cases if open > 2 && is_small() => Some(Filtering::ByCases),
            Rule::Bounds if !is_small() => Some(Filtering::ByBounds),
            Rule::Trial if !is_small() && fits_trial() => Some(Filtering::ByCases),
            _ => None,
        }
    }

    fn sets(&self, candidates: &Candidates) -> impl Iterator<Item = CandidateSet> {
        self.formula.leaves.iter().map(|&leaf| candidates.of(leaf))
    }

    fn supported_by_cases(&self, candidates: &Candidates, work: &mut u64) -> Option<Supported> {
        let Self { formula, pairs, .. } = self;
        let known = Equalities::known(pairs, candidates);
        if let Some(table) = &self.table {
            let table = table.get_or_init(|| CaseTable::new(formula, pairs, &self.declared, work));
            return table.scan(formula, candidates, known, work);
        }

        let sets: Vec<CandidateSet> = self.sets(candidates).collect();
        enumerate(formula, pairs, &sets, known, work)
    }

    fn supported_by_bounds(&self, candidates: &Candidates, work: &mut u64) -> Option<Supported> {
        Some(Supported {
            sets: shave(&self.formula, self.sets(candidates).collect(), work)?,
            equalities: Equalities::default(),
        })
    }

    fn conclusions(
        &self,
        candidates: &Candidates,
        supported: &Supported,
        wants_cross: impl Fn(Member, Member) -> bool,
    ) -> Vec<Finding> {
        let leaves = &self.formula.leaves;
        let mut findings = Vec::new();
        for (&leaf, &set) in leaves.iter().zip(&supported.sets) {
            candidates.add_narrowing(leaf, set, &mut findings);
        }

        for (position, pair) in self.pairs.iter().enumerate() {
            let EqualWhen::Together(a, b) = pair.equal_when else {
                continue;
            };
            // What the candidates alone decide is not this clue's doing.
            let [ours, theirs] = pair.leaves.map(|leaf| candidates.bits(leaves[leaf]));
            let is_open = ours & theirs != 0 && !(ours | theirs).is_power_of_two();
            let are_together = has_bit(supported.equalities.equal, position);
            let are_apart = has_bit(supported.equalities.unequal, position);

            if is_open && (are_together || (are_apart && wants_cross(a, b))) {
                let finding = Finding::pair(candidates.slots.model, a, b, are_together);
                if candidates.truth_of(finding).is_none() {
                    findings.push(finding);
                }
            }
        }
        findings
    }

    fn deduction(&self, slots: &Slots, rule: Rule, concludes: Vec<Finding>) -> RawDeduction {
        let leaves = self.formula.leaves.iter().copied();
        let mut deduction = RawDeduction::new(rule, leaves, concludes).by(self.fact);
        // Bounds take no notice of the pairs.
        if rule == Rule::Bounds {
            return deduction;
        }

        for pair in &self.pairs {
            match pair.equal_when {
                EqualWhen::Together(a, b) => {
                    let slot = slots.partner(a, b.domain);
                    deduction.reads.push((slot, 1 << b.index));
                }
                EqualWhen::Never(fact) => deduction.side_facts.push(fact),
            }
        }
        deduction
    }
}

fn count_open(sets: impl Iterator<Item = CandidateSet>) -> usize {
    sets.filter(|set| set.count() > 1).count()
}
