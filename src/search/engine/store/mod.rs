//! The domain store: the values left to every variable, and the trail of inferences that led there.

mod levels;
mod past;
mod trail;

pub use past::Past;
pub use trail::{BEGINNING, Conflict, Reason, TrailEntry};

use self::levels::LevelStart;
use super::bitset::ends;
use super::lit::{DomainWord, IntVar, Lit};
use super::propagator::PropagatorId;
use crate::id::Id;

/// A step that takes less than one part in so many off a bounds variable is small.
const SMALL_STEP: u64 = 8;

pub struct Store {
    /// The state of each domain word.
    states: Vec<u64>,
    /// The time of each word's last entry in the trail.
    latest: Vec<u32>,
    /// For each bitset word, the one value that it had when it last had only one.
    phases: Vec<u64>,
    /// For each variable, the greatest value that it was made with.
    initial_max: Vec<u64>,
    trail: Vec<TrailEntry>,
    /// The literals of the eager explanations.
    causes: Vec<Lit>,
    levels: Vec<LevelStart>,
    /// The propagator that is running, to which inferences are put down.
    pub(super) running: PropagatorId,
    /// Propagators' small steps are ignored. One that fixes a variable, or fails, is never small.
    pub(super) ignores_small_steps: bool,
}

impl Store {
    /// A store whose only variable is [`IntVar::ZERO`].
    pub fn new() -> Self {
        let only_zero = 0b1;
        let beginning = TrailEntry {
            word: IntVar::ZERO.word(),
            old: only_zero,
            new: only_zero,
            level: 0,
            reason: Reason::Decision,
            previous: BEGINNING as u32,
        };
        Self {
            states: vec![only_zero],
            latest: vec![BEGINNING as u32],
            phases: vec![0],
            initial_max: vec![0],
            trail: vec![beginning],
            causes: Vec::new(),
            levels: Vec::new(),
            running: PropagatorId::new(0),
            ignores_small_steps: false,
        }
    }

    /// Adds a variable over `0..=greatest`.
    pub(super) fn add_var(&mut self, greatest: u64) -> IntVar {
        let var = if greatest < IntVar::BITSET_SIZE {
            self.states.push(u64::MAX >> (63 - greatest));
            IntVar::bitset(self.states.len() - 1)
        } else {
            let index = self.states.len().next_multiple_of(2);
            self.states.resize(index, 1);
            self.states.extend([greatest, !0]);
            IntVar::bounds(index)
        };
        let word_count = self.word_count();
        self.latest.resize(word_count, BEGINNING as u32);
        self.phases.resize(word_count, 0);
        self.initial_max.resize(word_count, greatest);
        var
    }

    pub fn word_count(&self) -> usize {
        self.states.len()
    }

    #[inline]
    pub fn state(&self, word: DomainWord) -> u64 {
        self.states[word.index()]
    }

    /// The values left to a bitset variable.
    #[inline]
    pub fn values(&self, var: IntVar) -> u64 {
        self.state(var.word())
    }

    /// The least and the greatest value left.
    #[inline]
    pub fn range(&self, var: IntVar) -> (u64, u64) {
        range(var, |word| self.state(word))
    }

    /// The least value left.
    #[inline]
    pub fn min(&self, var: IntVar) -> u64 {
        self.range(var).0
    }

    /// The size of the domain less one, which fits even if every `u64` is in it.
    #[inline]
    pub fn spare_values(&self, var: IntVar) -> u64 {
        if var.is_bitset() {
            u64::from(self.values(var).count_ones()) - 1
        } else {
            let (low, high) = self.range(var);
            high - low
        }
    }

    #[inline]
    pub fn is_fixed(&self, var: IntVar) -> bool {
        let state = self.state(var.word());
        if var.is_bitset() {
            state & (state - 1) == 0
        } else {
            state == !self.state(var.word().opposite())
        }
    }

    /// The greatest value that the variable was made with.
    pub fn initial_max(&self, var: IntVar) -> u64 {
        self.initial_max[var.index()]
    }

    /// The saved phase of a bitset variable, as a set of one value or none.
    pub fn phase(&self, var: IntVar) -> u64 {
        self.phases[var.index()]
    }

    #[inline]
    pub fn is_true(&self, lit: Lit) -> bool {
        lit.follows_from(self.state(lit.word))
    }

    #[inline]
    pub fn is_false(&self, lit: Lit) -> bool {
        if lit.word.is_bitset() {
            self.state(lit.word) & lit.bits == 0
        } else {
            self.is_true(!lit)
        }
    }

    /// Makes a literal hold. If a conflict needs to know why, the running propagator is given the
    /// tag and asked to explain.
    #[inline(always)]
    pub fn infer(&mut self, lit: Lit, tag: usize) -> Result<(), Conflict> {
        let reason = Reason::Lazy {
            propagator: self.running,
            tag: tag as u32,
        };
        self.set(lit, reason)
    }

    /// Makes a literal hold, because all of `causes` do.
    #[inline]
    pub fn infer_from(
        &mut self,
        lit: Lit,
        causes: impl IntoIterator<Item = Lit>,
    ) -> Result<(), Conflict> {
        if self.is_true(lit) {
            return Ok(());
        }
        let start = self.causes.len() as u32;
        // What holds at level 0 is never explained.
        if self.level() > 0 {
            self.causes.extend(causes);
        }
        let end = self.causes.len() as u32;
        self.set(lit, Reason::Eager { start, end })
    }

    /// The literals of a [`Reason::Eager`].
    pub(super) fn causes(&self, start: u32, end: u32) -> &[Lit] {
        &self.causes[start as usize..end as usize]
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lit: Lit, reason: Reason) -> Result<(), Conflict> {
        if lit.word.is_bitset() {
            self.keep(lit.var(), lit.bits, reason)
        } else {
            self.tighten(lit, reason)
        }
    }

    /// Prunes all but these values from a bitset variable.
    #[inline(always)]
    pub(super) fn keep(
        &mut self,
        var: IntVar,
        values: u64,
        reason: Reason,
    ) -> Result<(), Conflict> {
        let old = self.values(var);
        let new = old & values;
        if new == old {
            return Ok(());
        }
        if new == 0 {
            let lit = var.among(values);
            return Err(Conflict { lit, reason });
        }
        self.record(var.word(), new, reason);
        Ok(())
    }

    fn tighten(&mut self, lit: Lit, reason: Reason) -> Result<(), Conflict> {
        if self.is_false(lit) {
            return Err(Conflict { lit, reason });
        }
        if !self.is_true(lit) && !self.ignores(lit, reason) {
            self.record(lit.word, lit.bits, reason);
        }
        Ok(())
    }

    fn ignores(&self, bound: Lit, reason: Reason) -> bool {
        self.ignores_small_steps
            && matches!(reason, Reason::Lazy { .. } | Reason::Eager { .. })
            && self.state(bound.word) - bound.bits < self.spare_values(bound.var()) / SMALL_STEP
    }

    #[inline(always)]
    fn record(&mut self, word: DomainWord, new: u64, reason: Reason) {
        let now = self.now() as u32;
        let old = std::mem::replace(&mut self.states[word.index()], new);
        let previous = std::mem::replace(&mut self.latest[word.index()], now);
        self.trail.push(TrailEntry {
            word,
            old,
            new,
            level: self.level() as u32,
            reason,
            previous,
        });
    }
}

/// The least and the greatest value of a variable whose words are in these states.
#[inline]
fn range(var: IntVar, state: impl Fn(DomainWord) -> u64) -> (u64, u64) {
    let own = state(var.word());
    if var.is_bitset() {
        ends(own)
    } else {
        (!state(var.word().opposite()), own)
    }
}
