//! The connected components of what is open, each with its key in the cache and its branches.

use std::cmp::Reverse;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::constraints::ConjunctId;
use super::union_find::UnionFind;
use crate::id::Id;
use crate::search::engine::{IntVar, Lit, Store, branch_towards, members};

/// With more equally good variables than this, a component may be a long chain, which is best cut
/// in the middle.
const LONG_CHAIN: usize = 128;

/// The variables that are yet to be counted.
pub type OpenVars = IndexMap<IntVar, Occurrences, FxBuildHasher>;

/// How often a variable occurs in conjuncts that are not entailed.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Occurrences {
    pub in_formulas: u32,
    pub in_all_differents: u32,
    /// It was a free item, and is now among the factors.
    pub is_counted: bool,
}

impl Occurrences {
    pub fn is_free(self) -> bool {
        self.in_formulas == 0 && self.in_all_differents == 0
    }

    /// Whether it is an item of one all-different, and in nothing else.
    pub fn is_free_item(self) -> bool {
        self.in_formulas == 0 && self.in_all_differents == 1
    }
}

/// What a conjunct that is not entailed still says about some open variables.
pub struct Residual {
    pub conjunct: ConjunctId,
    pub vars: Vec<IntVar>,
    pub key: Vec<u64>,
    /// It treats all values alike.
    pub is_value_symmetric: bool,
}

/// Variables and conjuncts that have no bearing on any others.
#[derive(Default)]
pub struct Component {
    pub vars: Vec<IntVar>,
    pub conjuncts: Vec<ConjunctId>,
    /// Components with the same key have the same count.
    pub key: Vec<u64>,
    pub branches: Vec<WeightedBranch>,
    /// Some variable or conjunct tells values apart, so they are not interchangeable.
    breaks_symmetry: bool,
}

/// A case to count, and the number of symmetric cases that it stands for.
#[derive(Clone, Copy)]
pub struct WeightedBranch {
    pub lit: Lit,
    pub weight: u32,
}

/// Gathers the variables that the residuals connect, the smallest components first.
pub fn components(vars: &OpenVars, mut residuals: Vec<Residual>, store: &Store) -> Vec<Component> {
    let position = |var: &IntVar| {
        vars.get_index_of(var)
            .expect("a residual is over open variables")
    };
    let mut sets = UnionFind::new(vars.len());
    for residual in &residuals {
        let first = position(&residual.vars[0]);
        for var in &residual.vars {
            sets.union(first, position(var));
        }
    }

    let mut by_root = FxHashMap::<usize, Component>::default();
    for (position, &var) in vars.keys().enumerate() {
        let root = sets.find(position);
        by_root.entry(root).or_default().add_var(var, store);
    }
    residuals.sort_unstable_by_key(|residual| residual.conjunct);
    for residual in residuals {
        let root = sets.find(position(&residual.vars[0]));
        by_root.entry(root).or_default().add_residual(residual);
    }

    let mut components: Vec<Component> = by_root.into_values().collect();
    components.sort_unstable_by_key(|component| (component.vars.len(), component.vars[0]));
    for component in &mut components {
        let var = component.branching_var(vars, store);
        component.branches = component.branches_on(var, store);
    }
    components
}

impl Component {
    fn add_var(&mut self, var: IntVar, store: &Store) {
        self.vars.push(var);
        self.key.extend([
            var.index() as u64,
            store.state(var.word()),
            store.state(var.word().opposite()),
        ]);
        self.breaks_symmetry |= !var.is_bitset();
    }

    fn add_residual(&mut self, residual: Residual) {
        self.conjuncts.push(residual.conjunct);
        // The complement of an index is no variable's, so a key can be read in only one way.
        self.key.push(!(residual.conjunct.index() as u64));
        self.key.push(residual.key.len() as u64);
        self.key.extend(residual.key);
        self.breaks_symmetry |= !residual.is_value_symmetric;
    }

    /// A variable with the most occurrences, and then the fewest values.
    fn branching_var(&self, open: &OpenVars, store: &Store) -> IntVar {
        let merit = |var: &IntVar| (open[var], Reverse(store.spare_values(*var)));
        let best_merit = self.vars.iter().map(merit).max();
        let is_best = |var: &IntVar| Some(merit(var)) == best_merit;
        let best: Vec<IntVar> = self.vars.iter().copied().filter(is_best).collect();
        if best.len() > LONG_CHAIN {
            best[best.len() / 2]
        } else {
            best[0]
        }
    }

    /// The two halves of a bounds variable. Of a bitset variable, the least of each class of
    /// interchangeable values.
    fn branches_on(&self, var: IntVar, store: &Store) -> Vec<WeightedBranch> {
        if !var.is_bitset() {
            let half = branch_towards(var, store.min(var), store);
            let halves = [half, !half].map(|lit| WeightedBranch { lit, weight: 1 });
            return halves.to_vec();
        }
        let mut branches = Vec::new();
        for value in members(store.values(var)) {
            let class = self.interchangeable_with(1 << value, store);
            if class.trailing_zeros() as usize == value {
                branches.push(WeightedBranch {
                    lit: var.among(1 << value),
                    weight: class.count_ones(),
                });
            }
        }
        branches
    }

    /// The values that give the same count as this one. If no conjunct cares which value is which,
    /// they are those that are open to the same variables.
    fn interchangeable_with(&self, value_bit: u64, store: &Store) -> u64 {
        if self.breaks_symmetry {
            return value_bit;
        }
        let mut class = u64::MAX;
        for &var in &self.vars {
            let domain = store.values(var);
            let has_value = domain & value_bit != 0;
            class &= if has_value { domain } else { !domain };
        }
        class
    }
}
