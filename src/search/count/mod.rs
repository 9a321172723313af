//! Counting solutions without visiting each.
//!
//! What is still open is split into parts that have no bearing on each other, whose counts multiply. A part
//! is counted by trying each case of one of its variables and splitting again, and its count is remembered. Where
//! solutions are rarer than dead ends none of that pays, and the part is simply enumerated.

mod choices;
mod group;
mod partition;
mod rules;
mod split;

use std::ops::ControlFlow;

use indexmap::IndexMap;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use self::rules::RuleId;
pub use self::rules::Rules;
use self::split::{Part, Split};
use super::engine::{Engine, Var};
use super::enumerate::{Reach, enumerate};
use crate::control::Stop;

/// Words of memory for the counts that are remembered, and as many for the parts that are being counted.
const MAX_WORDS: usize = 8_000_000;
/// A trial enumeration gives up when its solutions outnumber its dead ends by this many,
const DENSE: u64 = 8;
/// or when there are this many.
const MAX_TRIAL: u64 = 1 << 15;

/// A count that was stopped, with a number of solutions that it had found.
pub struct Stopped {
    pub stop: Stop,
    pub found: BigUint,
}

impl From<Stop> for Stopped {
    fn from(stop: Stop) -> Self {
        Self {
            stop,
            found: BigUint::ZERO,
        }
    }
}

impl Stopped {
    fn map(self, found: impl FnOnce(BigUint) -> BigUint) -> Self {
        Self {
            found: found(self.found),
            ..self
        }
    }
}

type Counted = Result<BigUint, Stopped>;

/// The number of solutions under the engine's assumptions, as [`Solutions::count`](crate::solutions::Solutions::count)
/// gives it. Without rules, it can only enumerate.
pub fn count(engine: &mut Engine, rules: Option<Rules>, enough: Option<&BigUint>) -> Counted {
    let vars = engine.unknowns().to_vec();
    let Some(rules) = rules else {
        return Ok(tally(engine, &vars, enough, |_, _| true)?.unwrap_or_default());
    };
    let all: Vec<RuleId> = rules.ids().collect();
    let (known, known_words, entries_made, held_words, conflicts_at_trial) = Default::default();
    Counter {
        engine,
        rules,
        known,
        known_words,
        entries_made,
        held_words,
        conflicts_at_trial,
    }
    .count(&vars, &all, enough)
}

/// Counts one solution at a time, or gives up when `go_on`, given the solutions and dead ends so far, says so.
fn tally(
    engine: &mut Engine,
    vars: &[Var],
    enough: Option<&BigUint>,
    go_on: impl Fn(u64, u64) -> bool,
) -> Result<Option<BigUint>, Stopped> {
    let enough = enough
        .and_then(|enough| enough.try_into().ok())
        .unwrap_or(u64::MAX);
    let (start, mut count, mut gave_up) = (engine.work.conflicts, 0, false);
    let walked = enumerate(engine, vars, Reach::Whole, &mut |engine| {
        count += 1;
        gave_up = count <= enough && !go_on(count, engine.work.conflicts - start);
        if gave_up || count > enough {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    walked.map_err(|stop| Stopped {
        stop,
        found: count.into(),
    })?;
    Ok((!gave_up).then(|| count.into()))
}

struct Counter<'e, 'a> {
    engine: &'e mut Engine<'a>,
    rules: Rules<'e>,
    /// The counts of parts by their keys, oldest first.
    known: IndexMap<Vec<u64>, BigUint, FxBuildHasher>,
    known_words: usize,
    entries_made: usize,
    held_words: usize,
    /// The engine's conflicts when the last trial began. Until there is another, trials are not worth their cost.
    conflicts_at_trial: Option<u64>,
}

impl Counter<'_, '_> {
    fn count(&mut self, vars: &[Var], rules: &[RuleId], enough: Option<&BigUint>) -> Counted {
        if !self.engine.settle()? {
            return Ok(BigUint::ZERO);
        }
        let Split { factors, parts } = self.rules.split(vars, rules, self.engine)?;
        let words: usize = parts.iter().map(|part| 2 * part.key.len()).sum();
        let (mut total, entries_before) = (product(&factors), self.entries_made);
        self.held_words += words;
        for (done, part) in (1..).zip(&parts) {
            if total != BigUint::ZERO {
                let enough = enough.map(|enough| enough / &total);
                let counted = stacker::maybe_grow(1 << 18, 1 << 22, || {
                    self.count_part(part, enough.as_ref())
                });
                // A part that has not been reached might have no solution.
                let is_last = u8::from(done == parts.len());
                total *=
                    counted.map_err(|stopped| stopped.map(|found| found * &total * is_last))?;
            }
        }
        self.held_words -= words;
        if total == BigUint::ZERO && parts.len() > 1 {
            // What the engine learned from the part with no solution may have cut the others short.
            self.known.truncate(
                self.known
                    .len()
                    .saturating_sub(self.entries_made - entries_before),
            );
            self.entries_made = entries_before;
        }
        Ok(total)
    }

    fn count_part(&mut self, part: &Part, enough: Option<&BigUint>) -> Counted {
        if let Some(count) = self.known.get(&part.key) {
            return Ok(count.clone());
        }
        let conflicts = Some(self.engine.work.conflicts);
        let enumerated = if self.held_words > MAX_WORDS {
            tally(self.engine, &part.vars, enough, |_, _| true)?
        } else if std::mem::replace(&mut self.conflicts_at_trial, conflicts) != conflicts {
            tally(self.engine, &part.vars, enough, |count, dead_ends| {
                count < MAX_TRIAL.min(DENSE + dead_ends)
            })?
        } else {
            None
        };
        let count = enumerated.map_or_else(|| self.add_up_cases(part, enough), Ok)?;
        if enough.is_none_or(|enough| count <= *enough) {
            self.remember(part, &count);
        }
        Ok(count)
    }

    fn add_up_cases(&mut self, part: &Part, enough: Option<&BigUint>) -> Counted {
        let (assumed, mut total) = (self.engine.assumptions().len(), BigUint::ZERO);
        for &(case, alike) in &part.cases {
            if enough.is_some_and(|enough| total > *enough) {
                break;
            }
            let enough = enough.map(|enough| (enough - &total) / alike);
            self.engine.assume(case);
            self.engine.work.decisions += 1;
            let counted = self.count(&part.vars, &part.rules, enough.as_ref());
            total +=
                counted.map_err(|stopped| stopped.map(|found| found * alike + &total))? * alike;
            self.engine.retract(assumed);
        }
        Ok(total)
    }

    fn remember(&mut self, part: &Part, count: &BigUint) {
        const WORDS_PER_ENTRY: usize = 12;
        self.known_words += WORDS_PER_ENTRY + part.key.len() + count.iter_u64_digits().len();
        if self.known_words > MAX_WORDS {
            self.known.clear();
            self.known_words = 0;
        }
        self.known.insert(part.key.clone(), count.clone());
        self.entries_made += 1;
    }
}

/// Multiplies by halves, which keeps a long product quick.
fn product(factors: &[u128]) -> BigUint {
    match factors.split_at(factors.len() / 2) {
        ([], rest) => rest.iter().product(),
        (left, right) => product(left) * product(right),
    }
}
