//! Model counting: finding the number of solutions without visiting each.
//!
//! What is still open falls into connected components, whose counts multiply. A component is
//! counted by branching on one of its variables and decomposing again, and its count is cached.
//! Where solutions are rarer than dead ends none of that pays, and the component is simply
//! enumerated.
//!
//! See Sang, Bacchus, Beame, Kautz and Pitassi, "Combining component caching and clause learning
//! for effective model counting" (2004).

mod all_different;
mod cache;
mod component;
mod constraints;
mod decompose;
mod domain;
mod entailment;
mod record;
mod union_find;

use std::ops::ControlFlow;

use num_bigint::BigUint;

use self::cache::ComponentCache;
use self::component::{Component, WeightedBranch};
use self::constraints::ConjunctId;
pub use self::constraints::CountedConstraints;
use self::decompose::Decomposition;
pub use self::record::WorldRecord;
use super::engine::{Engine, IntVar};
use super::enumerate::{Projection, enumerate};
use crate::control::Stop;

/// Words of memory for the cache, and as many for the components that are being counted.
const MAX_WORDS: usize = 8_000_000;
/// A trial enumeration gives up when its solutions outnumber its dead ends by this many,
const TRIAL_LEAD: u64 = 8;
/// or when there are this many.
const MAX_TRIAL_SOLUTIONS: u64 = 1 << 15;
/// With fewer bytes of stack left than this, the recursion goes on in a new stack,
const MIN_STACK: usize = 1 << 18;
/// of this size.
const NEW_STACK: usize = 1 << 22;

/// A count that was stopped, with a number of solutions that it had found.
pub struct StoppedCount {
    pub stop: Stop,
    pub found: BigUint,
}

impl From<Stop> for StoppedCount {
    fn from(stop: Stop) -> Self {
        let found = BigUint::ZERO;
        Self { stop, found }
    }
}

impl StoppedCount {
    fn map(self, in_whole: impl FnOnce(BigUint) -> BigUint) -> Self {
        Self {
            stop: self.stop,
            found: in_whole(self.found),
        }
    }
}

type CountResult = Result<BigUint, StoppedCount>;

/// The number of solutions under the engine's assumptions, as
/// [`Solutions::count`](crate::solutions::Solutions::count) gives it. Without the constraints, it
/// can only enumerate.
pub fn count(
    engine: &mut Engine,
    constraints: Option<CountedConstraints>,
    enough: Option<&BigUint>,
    record: &mut WorldRecord,
) -> CountResult {
    let vars = engine.unknowns().to_vec();
    let Some(constraints) = constraints else {
        let count = count_by_enumerating(engine, &vars, enough, record, never)?;
        return Ok(count.expect("it never gives up"));
    };
    let conjuncts: Vec<ConjunctId> = constraints.conjuncts.ids().collect();
    let mut counter = ModelCounter {
        engine,
        constraints,
        record,
        cache: ComponentCache::default(),
        words_in_use: 0,
        conflicts_at_last_trial: None,
    };
    counter.count(&vars, &conjuncts, enough)
}

/// Counts one solution at a time. There is no count if it gives up, on seeing the numbers of
/// solutions and of dead ends so far.
fn count_by_enumerating(
    engine: &mut Engine,
    vars: &[IntVar],
    enough: Option<&BigUint>,
    record: &mut WorldRecord,
    should_give_up: impl Fn(u64, u64) -> bool,
) -> Result<Option<BigUint>, StoppedCount> {
    let enough = enough.and_then(|enough| u64::try_from(enough).ok());
    let earlier_conflicts = engine.stats.conflicts;
    record.clear();
    let mut solutions = 0;
    let mut gave_up = false;
    let walked = enumerate(engine, vars, Projection::Complete, &mut |engine| {
        solutions += 1;
        record.note(engine.store());
        let has_enough = enough.is_some_and(|enough| solutions > enough);
        let dead_ends = engine.stats.conflicts - earlier_conflicts;
        gave_up = !has_enough && should_give_up(solutions, dead_ends);
        if has_enough || gave_up {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });

    let found = BigUint::from(solutions);
    match walked {
        Ok(()) => Ok((!gave_up).then_some(found)),
        Err(stop) => Err(StoppedCount { stop, found }),
    }
}

fn never(_solutions: u64, _dead_ends: u64) -> bool {
    false
}

fn when_dense(solutions: u64, dead_ends: u64) -> bool {
    solutions >= MAX_TRIAL_SOLUTIONS.min(dead_ends + TRIAL_LEAD)
}

struct ModelCounter<'e, 'a, 'r> {
    record: &'e mut WorldRecord<'r>,
    engine: &'e mut Engine<'a>,
    constraints: CountedConstraints<'e>,
    cache: ComponentCache,
    /// The memory that the components which are being counted take.
    words_in_use: usize,
    /// Until there has been another conflict, trial enumerations are not worth their cost.
    conflicts_at_last_trial: Option<u64>,
}

impl ModelCounter<'_, '_, '_> {
    fn count(
        &mut self,
        vars: &[IntVar],
        conjuncts: &[ConjunctId],
        enough: Option<&BigUint>,
    ) -> CountResult {
        if !self.engine.propagate_assumptions()? {
            return Ok(BigUint::ZERO);
        }
        let decomposition = self.constraints.decompose(vars, conjuncts, self.engine)?;
        let components = &decomposition.components;
        let words: usize = components.iter().map(|it| 2 * it.key.len()).sum();
        let checkpoint = self.cache.checkpoint();

        self.words_in_use += words;
        let total = self.multiply(&decomposition, enough)?;
        self.words_in_use -= words;

        if total == BigUint::ZERO && components.len() > 1 {
            // Clauses learned from the component with no solution may have cut the others short.
            self.cache.roll_back(checkpoint);
        }
        Ok(total)
    }

    fn multiply(&mut self, decomposition: &Decomposition, enough: Option<&BigUint>) -> CountResult {
        let mut total = product(&decomposition.factors);
        for (position, component) in decomposition.components.iter().enumerate() {
            if total == BigUint::ZERO {
                break;
            }
            let enough = enough.map(|enough| enough / &total);
            let counted = stacker::maybe_grow(MIN_STACK, NEW_STACK, || {
                self.count_component(component, enough.as_ref())
            });
            let is_last = position + 1 == decomposition.components.len();
            match counted {
                Ok(count) => total *= count,
                Err(stopped) if is_last => return Err(stopped.map(|found| found * total)),
                // A component that has not been reached might have no solution.
                Err(stopped) => return Err(stopped.stop.into()),
            }
        }
        Ok(total)
    }

    fn count_component(&mut self, component: &Component, enough: Option<&BigUint>) -> CountResult {
        if let Some(count) = self.cache.get(&component.key) {
            return Ok(count.clone());
        }
        let count = match self.try_enumerating(&component.vars, enough)? {
            Some(count) => count,
            None => self.add_up_branches(component, enough)?,
        };
        let is_exact = enough.is_none_or(|enough| count <= *enough);
        if is_exact {
            self.cache.insert(&component.key, &count);
        }
        Ok(count)
    }

    /// The count by enumeration, if memory is short or the solutions turn out to be sparse.
    fn try_enumerating(
        &mut self,
        vars: &[IntVar],
        enough: Option<&BigUint>,
    ) -> Result<Option<BigUint>, StoppedCount> {
        if self.words_in_use > MAX_WORDS {
            return count_by_enumerating(self.engine, vars, enough, self.record, never);
        }
        let conflicts = Some(self.engine.stats.conflicts);
        if self.conflicts_at_last_trial == conflicts {
            return Ok(None);
        }
        self.conflicts_at_last_trial = conflicts;
        count_by_enumerating(self.engine, vars, enough, self.record, when_dense)
    }

    fn add_up_branches(&mut self, component: &Component, enough: Option<&BigUint>) -> CountResult {
        let assumed = self.engine.assumptions().len();
        let mut total = BigUint::ZERO;
        for &WeightedBranch { lit, weight } in &component.branches {
            if enough.is_some_and(|enough| total > *enough) {
                break;
            }
            let enough = enough.map(|enough| (enough - &total) / weight);
            self.engine.assume(lit);
            self.engine.stats.decisions += 1;
            match self.count(&component.vars, &component.conjuncts, enough.as_ref()) {
                Ok(count) => total += count * weight,
                Err(stopped) => return Err(stopped.map(|found| total + found * weight)),
            }
            self.engine.retract(assumed);
        }
        Ok(total)
    }
}

/// Multiplies by halves, which keeps a long product quick.
fn product(factors: &[u128]) -> BigUint {
    match factors.split_at(factors.len() / 2) {
        ([], rest) => rest.iter().product(),
        (left, right) => product(left) * product(right),
    }
}
