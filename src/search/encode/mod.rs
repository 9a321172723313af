//! Encoding the model's expressions as the engine's constraints, each once and only when it is
//! first needed.
//!
//! Every auxiliary variable is a function of the unknowns, and is constrained only to agree with
//! that function. So encoding an expression never changes the solutions, and once the unknowns are
//! fixed there is nothing left to search.

mod all_different;
mod at_most_one;
mod cardinality;
mod cliques;
mod element;
mod linear;
mod linear_expr;
mod merge;
mod number;
mod operation;
mod parity;
mod pattern;
mod presolve;
mod relaxation;
mod scope;
mod score;
mod supports;
mod table;
mod truth;
mod values;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::merge::add_unknowns;
use self::scope::TableScopes;
use super::engine::{Engine, IntVar, Lit};
use super::propagators::{IntView, Parity, ValueChannel};
use crate::id::Table;
use crate::model::{Bounds, ExprId, Graph, Literal, Model, VarId};

/// The steps of work that it counts as to encode a node,
const NODE_COST: usize = 16;
/// and to add an equation under a guard.
const EQUATION_COST: usize = 64;
/// The most values of a number that constraints are written out for, one by one.
const MAX_LISTED_VALUES: u64 = 512;

pub struct Encoder<'s, 'a> {
    pub model: &'s Model,
    pub graph: &'s Graph,
    pub unknowns: &'s Table<VarId, IntView>,
    pub engine: &'s mut Engine<'a>,
    pub cache: &'s mut EncodingCache,
}

/// What has been encoded so far.
#[derive(Default)]
pub struct EncodingCache {
    /// Each of these lies within the bounds of its expression.
    numbers: FxHashMap<ExprId, IntView>,
    /// The literal that stands for each truth value.
    flags: FxHashMap<ExprId, Lit>,
    /// The polarities in which each flag implies its expression.
    half_reified: FxHashSet<Literal>,
    /// What has been enforced with no guard.
    enforced: FxHashSet<Literal>,
    /// What has been enforced under the guard of a conjunction that it is a part of.
    guarded: FxHashSet<Literal>,
    scopes: TableScopes<{ IntVar::BITSET_SIZE }>,
    wide_scopes: TableScopes<MAX_LISTED_VALUES>,
    /// The long sums whose terms have been copied into a constraint.
    opened_sums: FxHashSet<ExprId>,
    /// The quotient and the remainder, by their dividend and divisor.
    divisions: FxHashMap<(IntView, i64), [IntView; 2]>,
    /// Those with no guard, until they are eliminated.
    parities: Vec<Parity>,
    /// The literals in the support clauses so far.
    support_lits: usize,
    /// By their bounds variables and first values.
    channels: FxHashMap<(IntVar, u64), ValueChannel>,
}

impl Encoder<'_, '_> {
    fn new_number(&mut self, bounds: Bounds) -> IntView {
        let var = self.engine.add_var(bounds.high.abs_diff(bounds.low));
        IntView::of(var).shifted(bounds.low)
    }

    fn initial_max(&self, var: IntVar) -> u64 {
        self.engine.store().initial_max(var)
    }

    fn initial_bounds(&self, view: IntView) -> Bounds {
        view.initial_bounds(self.engine.store())
    }

    /// The bounds that a number is known to have for good.
    fn root_bounds(&self, view: IntView) -> Bounds {
        let (low, high) = self.engine.store().root().range(view.var);
        Bounds::new(view.value_at(low), view.value_at(high))
    }

    /// Where the guard holds, so does the literal.
    fn imply(&mut self, guard: Lit, lit: Lit) {
        self.engine.add_clause([!guard, lit]);
    }
}
