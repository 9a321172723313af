//! What a clue, or one part of it, leaves open on a sheet.

use std::cell::OnceCell;

use super::FactId;
use super::board::{Board, Slot, SlotId};
use super::cases::{Case, MOST_LISTED_LEAVES, Pattern, combinations, for_each_case};
use super::deduction::Deduction;
use super::options::Options;
use super::program::Program;
use super::sheet::Sheet;
use crate::explain::deduce::Rule;
use crate::model::{Bounds, Member};
use crate::wording::Finding;

/// The most combinations on an empty sheet for which the cases are listed once and for all.
const MOST_LISTED: u128 = 25_000;
/// The most combinations that are gone through otherwise, short of a trial.
const MOST_COMPARED: u128 = 500;
/// The most nodes that are evaluated in a trial.
const LONGEST_TRIAL: u128 = 2_000_000;
/// The most times that one step by bounds goes round the leaves.
const MOST_ROUNDS: usize = 6;
/// The most leaves among which pairs are kept track of, so that each pair has a bit.
const MOST_PAIRED: usize = 11;

pub struct Constraint {
    fact: FactId,
    program: Program,
    pairs: Vec<Pair>,
    /// The options of the leaves on an empty sheet.
    declared: Vec<Options>,
    listed: Option<OnceCell<Vec<Case>>>,
}

/// Two leaves that may be known to be equal, or unequal, without their values being known.
struct Pair {
    leaves: [usize; 2],
    tie: Tie,
}

enum Tie {
    /// They are equal just if these members go together.
    Members(Member, Member),
    /// They are in a group.
    Apart(FactId),
}

/// What all the cases that are still possible have in common.
struct Survivors {
    options: Vec<Options>,
    pattern: Pattern,
}

impl Constraint {
    /// `empty` is a sheet with nothing on it.
    pub fn new(fact: FactId, program: Program, empty: &Sheet) -> Self {
        let declared: Vec<Options> = program
            .leaves
            .iter()
            .map(|&leaf| empty.options(leaf))
            .collect();
        let are_few = declared
            .iter()
            .all(|options| matches!(options, Options::Few { .. }));
        let is_small =
            declared.len() <= MOST_LISTED_LEAVES && combinations(declared.clone()) <= MOST_LISTED;
        let pairs = pairs(
            empty.board,
            &program.leaves[..program.leaves.len().min(MOST_PAIRED)],
        );
        Self {
            fact,
            program,
            pairs,
            declared,
            listed: (are_few && is_small).then(OnceCell::new),
        }
    }

    pub fn is_listed(&self) -> bool {
        self.listed.is_some()
    }

    /// The rules that may get something out of it.
    pub fn rules(&self) -> &'static [Rule] {
        match self
            .declared
            .iter()
            .filter(|options| options.count() > 1)
            .count()
        {
            _ if !self.is_listed() => &[Rule::Narrowing, Rule::Cases, Rule::Bounds, Rule::Trial],
            ..=2 => &[Rule::Narrowing],
            _ => &[Rule::Narrowing, Rule::Cases],
        }
    }

    /// The slots whose changes matter to it.
    pub fn watched(&self, board: &Board) -> Vec<SlotId> {
        self.program
            .leaves
            .iter()
            .copied()
            .chain(self.pairs().map(|(a, b)| board.slot(a, b.domain)))
            .collect()
    }

    /// The pairs of members that it might show to be apart.
    pub fn pairs(&self) -> impl Iterator<Item = (Member, Member)> {
        self.pairs.iter().filter_map(|pair| {
            if let Tie::Members(a, b) = pair.tie {
                Some((a, b))
            } else {
                None
            }
        })
    }

    /// What follows by one of its [rules](Self::rules), with only such crosses between its members as are `wanted`.
    /// `work` grows by the effort that this took.
    pub fn deduce(
        &self,
        sheet: &Sheet,
        rule: Rule,
        wanted: impl Fn(Member, Member) -> bool,
        work: &mut u64,
    ) -> Option<Deduction> {
        let options = || self.program.leaves.iter().map(|&leaf| sheet.options(leaf));
        let open = options().filter(|options| options.count() > 1).count();
        let is_within = |most| self.is_listed() || combinations(options()) <= most;
        *work += self.program.leaves.len() as u64;
        let survivors = match rule {
            Rule::Narrowing if open <= 2 && is_within(MOST_COMPARED) => {
                self.go_through(sheet, work)
            }
            Rule::Narrowing if open == 1 => self.shave(options().collect(), work),
            Rule::Cases if open > 2 && is_within(MOST_COMPARED) => self.go_through(sheet, work),
            Rule::Bounds if !is_within(MOST_COMPARED) => self.shave(options().collect(), work),
            Rule::Trial
                if !is_within(MOST_COMPARED)
                    && is_within(LONGEST_TRIAL / self.program.nodes.len() as u128) =>
            {
                self.go_through(sheet, work)
            }
            _ => return None,
        };
        let concludes = match survivors {
            Some(survivors) => Some(self.conclusions(sheet, &survivors, wanted))
                .filter(|findings| !findings.is_empty())?,
            None => Vec::new(),
        };
        let mut deduction = Deduction::new(rule, self.program.leaves.iter().copied(), concludes);
        for pair in self.pairs.iter().filter(|_| rule != Rule::Bounds) {
            match pair.tie {
                Tie::Members(a, b) => deduction
                    .reads
                    .push((sheet.board.slot(a, b.domain), 1 << b.index)),
                Tie::Apart(fact) => deduction.side_facts.push(fact),
            }
        }
        Some(Deduction {
            fact: Some(self.fact),
            ..deduction
        })
    }

    fn conclusions(
        &self,
        sheet: &Sheet,
        survivors: &Survivors,
        wanted: impl Fn(Member, Member) -> bool,
    ) -> Vec<Finding> {
        let (leaves, mut findings) = (&self.program.leaves, Vec::new());
        leaves
            .iter()
            .zip(&survivors.options)
            .for_each(|(&leaf, &left)| sheet.narrowing(leaf, left, &mut findings));
        for (bit, pair) in self.pairs.iter().enumerate() {
            let Tie::Members(a, b) = pair.tie else {
                continue;
            };
            // What the options alone decide is not this clue's doing.
            let [ours, theirs] = pair.leaves.map(|leaf| sheet.bits(leaves[leaf]));
            let is_open = ours & theirs != 0 && !(ours | theirs).is_power_of_two();
            let holds = survivors.pattern.equal >> bit & 1 != 0;
            if is_open && (holds || (survivors.pattern.unequal >> bit & 1 != 0 && wanted(a, b))) {
                let finding = Finding::pair(sheet.board.model, a, b, holds);
                findings.extend(sheet.verdict(finding).is_none().then_some(finding));
            }
        }
        findings
    }

    /// What the sheet says of the pairs.
    fn pattern(&self, sheet: &Sheet) -> Pattern {
        let mut pattern = Pattern::default();
        for (bit, pair) in self.pairs.iter().enumerate() {
            match pair.tie {
                Tie::Members(a, b) if sheet.partner(a, b.domain) == Some(b) => {
                    pattern.equal |= 1 << bit
                }
                Tie::Members(a, b)
                    if sheet.bits(sheet.board.slot(a, b.domain)) >> b.index & 1 != 0 => {}
                _ => pattern.unequal |= 1 << bit,
            }
        }
        pattern
    }

    fn equal_pairs(&self, values: &[i64]) -> u64 {
        let is_equal = |pair: &Pair| values[pair.leaves[0]] == values[pair.leaves[1]];
        self.pairs
            .iter()
            .rev()
            .fold(0, |equal, pair| equal << 1 | u64::from(is_equal(pair)))
    }

    fn go_through(&self, sheet: &Sheet, work: &mut u64) -> Option<Survivors> {
        let known = self.pattern(sheet);
        if let Some(listed) = &self.listed {
            return self.filter(listed.get_or_init(|| self.list(work)), sheet, known, work);
        }
        let options: Vec<Options> = self
            .program
            .leaves
            .iter()
            .map(|&leaf| sheet.options(leaf))
            .collect();
        *work += self.effort(&options);
        let (mut seen, mut pattern) = (vec![None; options.len()], Pattern::EVERYTHING);
        let admits = |values: &[i64]| known.admits(self.equal_pairs(values));
        for_each_case(&self.program, &options, admits, |values| {
            (0..values.len())
                .for_each(|leaf| seen[leaf] = Some(options[leaf].gather(seen[leaf], values[leaf])));
            pattern.loosen(self.equal_pairs(values));
        });
        Some(Survivors {
            options: seen.into_iter().collect::<Option<_>>()?,
            pattern,
        })
    }

    /// The work of going through every combination of some options.
    fn effort(&self, options: &[Options]) -> u64 {
        combinations(options.iter().copied()) as u64 * self.program.nodes.len() as u64
    }

    fn list(&self, work: &mut u64) -> Vec<Case> {
        *work += self.effort(&self.declared);
        let mut cases = Vec::new();
        for_each_case(
            &self.program,
            &self.declared,
            |_| true,
            |values| {
                let mut bits = [0; MOST_LISTED_LEAVES];
                for (leaf, options) in self.declared.iter().enumerate() {
                    if let Options::Few { first, .. } = options {
                        bits[leaf] = (values[leaf] - first) as u8;
                    }
                }
                cases.push(Case {
                    bits,
                    equal: self.equal_pairs(values),
                });
            },
        );
        cases
    }

    fn filter(
        &self,
        cases: &[Case],
        sheet: &Sheet,
        known: Pattern,
        work: &mut u64,
    ) -> Option<Survivors> {
        *work += cases.len() as u64;
        let leaves = &self.program.leaves;
        let (mut open, mut seen) = ([0; MOST_LISTED_LEAVES], [0; MOST_LISTED_LEAVES]);
        open.iter_mut()
            .zip(leaves)
            .for_each(|(open, &leaf)| *open = sheet.bits(leaf));
        let (open, mut pattern) = (&open[..leaves.len()], None);
        for case in cases {
            if open
                .iter()
                .zip(case.bits)
                .all(|(open, bit)| open >> bit & 1 != 0)
                && known.admits(case.equal)
            {
                seen.iter_mut()
                    .zip(case.bits)
                    .for_each(|(seen, bit)| *seen |= 1 << bit);
                pattern
                    .get_or_insert(Pattern::EVERYTHING)
                    .loosen(case.equal);
            }
        }
        let options = self
            .declared
            .iter()
            .zip(seen)
            .map(|(&declared, bits)| match declared {
                Options::Few { first, .. } => Options::Few { first, bits },
                Options::Range(_) => declared,
            });
        Some(Survivors {
            pattern: pattern?,
            options: options.collect(),
        })
    }

    /// Narrows each leaf in turn, for a few rounds, since each that shrinks may leave less room for the others.
    fn shave(&self, mut options: Vec<Options>, work: &mut u64) -> Option<Survivors> {
        let bounds = options
            .iter()
            .map(|options| (options.count() > 0).then(|| options.bounds()));
        let mut bounds: Vec<Bounds> = bounds.collect::<Option<_>>()?;
        for _ in 0..MOST_ROUNDS {
            let before = bounds.clone();
            for leaf in (0..options.len()).filter(|&leaf| before[leaf].size() > 1) {
                options[leaf] = self.program.shave(&mut bounds, leaf, options[leaf], work)?;
                bounds[leaf] = options[leaf].bounds();
            }
            if bounds == before {
                break;
            }
        }
        (!self.program.fails(&bounds, &mut Vec::new())).then(|| Survivors {
            options,
            pattern: Pattern::default(),
        })
    }
}

fn pairs(board: &Board, leaves: &[SlotId]) -> Vec<Pair> {
    let tie = |a: SlotId, b: SlotId| match (board.slots[a], board.slots[b]) {
        _ if board.is_own(a) || board.is_own(b) => None,
        (
            Slot::Partner { member, domain },
            Slot::Partner {
                member: other,
                domain: same,
            },
        ) => (domain == same).then_some(Tie::Members(member, other)),
        _ => board.keeps_apart(a, b).map(Tie::Apart),
    };
    let indexes =
        (0..leaves.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    indexes
        .filter_map(|[a, b]| {
            Some(Pair {
                leaves: [a, b],
                tie: tie(leaves[a], leaves[b])?,
            })
        })
        .collect()
}
