//! What the engine asks of a propagator.

use super::linear::LinearLe;
use super::lit::{DomainWord, IntVar, Lit};
use super::store::{Conflict, Past, Store};
use crate::id::id_type;

id_type!(PropagatorId);

/// A constraint that prunes the domains of its variables. It must find a conflict, at the latest,
/// when they are all fixed.
pub trait Propagator {
    fn vars(&self) -> Vec<IntVar>;

    /// The domain words whose changes wake it.
    fn words(&self) -> Vec<DomainWord> {
        let mut words = Vec::new();
        for var in self.vars() {
            words.push(var.word());
            words.extend((!var.is_bitset()).then(|| var.word().opposite()));
        }
        words
    }

    /// The steps of work that one run is counted as.
    fn cost(&self) -> usize {
        self.vars().len()
    }

    fn schedule(&self) -> Schedule {
        Schedule::default()
    }

    /// The inequality that it is, for cutting planes to add up.
    fn as_linear(&self) -> Option<&LinearLe> {
        None
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict>;

    /// Explains a call of [`Store::infer`], of which only `needed` matters. It adds `causes` that
    /// held in the `past`, and returns what they prove: a literal about the same domain word, at
    /// least as strong as `needed`.
    fn explain(&self, _tag: usize, _needed: Lit, _past: Past, _causes: &mut Vec<Lit>) -> Lit {
        unreachable!("this propagator explains eagerly")
    }
}

/// When a propagator runs.
#[derive(Clone, Copy, Default)]
pub struct Schedule {
    pub priority: Priority,
    pub trigger: Trigger,
    /// A second run would add nothing, so its own inferences do not wake it.
    pub is_idempotent: bool,
}

#[derive(Clone, Copy, Default)]
pub enum Priority {
    #[default]
    High,
    /// It is costly, and runs only once the others have nothing to do.
    Low,
}

/// The event in a bitset variable that wakes a propagator. Any change to a bound wakes it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Trigger {
    #[default]
    AnyChange,
    Fixing,
}
