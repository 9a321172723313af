//! Binary decision diagrams, under a memory cap and a [`Control`]. Only this file knows the library behind them.

use std::cell::Cell;
use std::cmp::Reverse;
use std::time::Duration;
use std::{hint, thread};

use num_bigint::BigUint;
use oxidd::bcdd::{BCDDFunction, BCDDManagerRef};
use oxidd::util::num::Natural;
use oxidd::util::{AllocResult, SatCountCache};
use oxidd::{
    BooleanFunction, BooleanFunctionQuant, BooleanOperator, Function, FunctionSubst, Manager,
    ManagerRef, Subst,
};
use rustc_hash::FxBuildHasher;

use super::limits::{self, Budget};
use crate::control::{Control, Stop};

/// The place of a Boolean variable in every diagram, from 0 at the top.
pub type Level = u32;

/// A Boolean function of the levels, or the set in which it is true.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bdd(BCDDFunction);

impl Bdd {
    pub fn not(&self) -> Self {
        Self(self.0.not().expect("a complement takes no new node"))
    }

    /// Where it has this value.
    pub fn is(&self, value: bool) -> Self {
        if value { self.clone() } else { self.not() }
    }

    pub fn is_empty(&self) -> bool {
        !self.0.satisfiable()
    }

    pub fn is_full(&self) -> bool {
        self.0.valid()
    }

    /// The first level that it depends on; past all of them for a constant.
    pub fn top(&self) -> Level {
        self.0
            .with_manager_shared(|manager, edge| manager.get_node(edge).level())
    }

    /// Its value when the levels given have these values.
    pub fn holds(&self, values: impl IntoIterator<Item = (Level, bool)>) -> bool {
        self.0.eval(values)
    }

    /// The number of ways to make it true by setting `levels` levels, among which are all that it depends on.
    pub fn count(&self, levels: usize) -> BigUint {
        let count: Natural = self.0.sat_count(
            levels as Level,
            &mut SatCountCache::<_, FxBuildHasher>::default(),
        );
        let bytes: Vec<u8> = count
            .mantissa()
            .iter()
            .flat_map(|digit| digit.to_le_bytes())
            .collect();
        BigUint::from_bytes_le(&bytes) << count.exp()
    }
}

/// A replacement of some levels by others.
pub struct Renaming(Subst<BCDDFunction>);

/// The store that holds the nodes of all diagrams.
pub struct Diagrams<'a> {
    manager: BCDDManagerRef,
    pub control: &'a Control,
    pub budget: Budget,
    truths: [Bdd; 2],
    /// The number of nodes at which to free those that are no longer used.
    tidy_at: Cell<usize>,
    operations: Cell<u64>,
}

impl<'a> Diagrams<'a> {
    /// Nodes that may be made between two tidyings, however few are in use.
    const SLACK: usize = 1 << 19;

    pub fn new(levels: usize, budget: Budget, control: &'a Control) -> Result<Self, Stop> {
        Self::check_address_space()?;
        let cached_results = 1 << (levels / 2 + 6).min(20);
        let manager = oxidd::bcdd::new_manager(limits::NODES, cached_results, 1);
        let truths = manager.with_manager_exclusive(|manager| {
            manager.add_vars(levels as Level);
            [BCDDFunction::f(manager), BCDDFunction::t(manager)].map(Bdd)
        });
        let tidy_at = Cell::new(Self::SLACK.min(budget.nodes()));
        Ok(Self {
            manager,
            control,
            budget,
            truths,
            tidy_at,
            operations: Cell::new(0),
        })
    }

    /// The library panics if the system refuses it memory, so this asks first.
    fn check_address_space() -> Result<(), Stop> {
        for _ in 0..20 {
            let mut trial = Vec::<u8>::new();
            if hint::black_box(&mut trial)
                .try_reserve_exact(limits::ADDRESS_SPACE)
                .is_ok()
            {
                return Ok(());
            }
            // The thread of a store that has just been dropped may not have ended yet.
            thread::sleep(Duration::from_millis(10));
        }
        Err(limits::no_address_space().into())
    }

    pub fn operations(&self) -> u64 {
        self.operations.get()
    }

    pub fn constant(&self, truth: bool) -> Bdd {
        self.truths[usize::from(truth)].clone()
    }

    pub fn level(&self, level: Level) -> Result<Bdd, Stop> {
        self.make(|| {
            self.manager
                .with_manager_shared(|manager| BCDDFunction::var(manager, level))
        })
    }

    pub fn and(&self, left: &Bdd, right: &Bdd) -> Result<Bdd, Stop> {
        self.make(|| left.0.and(&right.0))
    }

    pub fn xor(&self, left: &Bdd, right: &Bdd) -> Result<Bdd, Stop> {
        self.make(|| left.0.xor(&right.0))
    }

    pub fn choose(&self, condition: &Bdd, then: &Bdd, otherwise: &Bdd) -> Result<Bdd, Stop> {
        self.make(|| condition.0.ite(&then.0, &otherwise.0))
    }

    /// The conjunction, built from the bottom up so that each item only adds to the top of the last result.
    pub fn all(&self, mut items: Vec<Bdd>) -> Result<Bdd, Stop> {
        items.sort_by_cached_key(|item| Reverse(item.top()));
        items
            .iter()
            .try_fold(self.constant(true), |all, item| self.and(item, &all))
    }

    pub fn any(&self, items: Vec<Bdd>) -> Result<Bdd, Stop> {
        Ok(self.all(items.iter().map(Bdd::not).collect())?.not())
    }

    /// A set of levels, in the form that [`Self::both_for_some`] takes.
    pub fn level_set(&self, levels: impl IntoIterator<Item = Level>) -> Result<Bdd, Stop> {
        self.setting(levels.into_iter().map(|level| (level, true)))
    }

    /// Where the levels given have these values.
    pub fn setting(&self, values: impl IntoIterator<Item = (Level, bool)>) -> Result<Bdd, Stop> {
        let values = values
            .into_iter()
            .map(|(level, on)| Ok(self.level(level)?.is(on)));
        self.all(values.collect::<Result<_, Stop>>()?)
    }

    /// Where some values of `levels` make both `left` and `right` true.
    pub fn both_for_some(&self, levels: &Bdd, left: &Bdd, right: &Bdd) -> Result<Bdd, Stop> {
        self.make(|| {
            left.0
                .apply_exists(BooleanOperator::And, &right.0, &levels.0)
        })
    }

    pub fn renaming(
        &self,
        pairs: impl IntoIterator<Item = (Level, Level)>,
    ) -> Result<Renaming, Stop> {
        let pairs = pairs
            .into_iter()
            .map(|(old, new)| Ok((old, self.level(new)?.0)));
        let (old, new) = pairs.collect::<Result<_, Stop>>()?;
        Ok(Renaming(Subst::new(old, new)))
    }

    pub fn rename(&self, diagram: &Bdd, renaming: &Renaming) -> Result<Bdd, Stop> {
        if diagram.is_empty() || diagram.is_full() {
            return Ok(diagram.clone());
        }
        self.make(|| diagram.0.substitute(&renaming.0))
    }

    fn make(&self, operation: impl Fn() -> AllocResult<BCDDFunction>) -> Result<Bdd, Stop> {
        self.control.advance(1)?;
        self.operations.update(|operations| operations + 1);
        let nodes = self.nodes();
        if nodes > self.tidy_at.get() {
            self.tidy()?;
        }
        let made = match operation() {
            // What filled the store may have been left over from earlier operations.
            Err(_) if nodes > limits::NODES / 4 => self.tidy().map(|()| operation())?,
            made => made,
        };
        Ok(Bdd(made.map_err(|_| limits::too_many_nodes())?))
    }

    fn nodes(&self) -> usize {
        self.manager
            .with_manager_shared(|manager| manager.approx_num_inner_nodes())
    }

    /// Frees the nodes that are no longer used, and holds the rest to the budget.
    fn tidy(&self) -> Result<(), Stop> {
        self.manager.with_manager_exclusive(|manager| manager.gc());
        let in_use = self.nodes();
        self.tidy_at
            .set((2 * in_use + Self::SLACK.min(self.budget.nodes())).min(limits::NODES / 8 * 7));
        if in_use > self.budget.nodes() {
            Err(limits::too_many_nodes().into())
        } else {
            self.control.advance(1)
        }
    }
}
