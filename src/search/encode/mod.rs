//! Encoding the model's expressions as the engine's constraints, each once and only when it is
//! first needed.
//!
//! Every auxiliary variable is a function of the unknowns, and is constrained only to agree with
//! that function. So encoding an expression never changes the solutions, and once the unknowns are
//! fixed there is nothing left to search.

mod all_different;
mod element;
mod linear;
mod linear_expr;
mod merge;
mod number;
mod operation;
mod pattern;
mod relaxation;
mod scope;
mod score;
mod table;
mod truth;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::merge::add_unknowns;
use self::scope::TableScopes;
use super::engine::{Engine, IntVar, Lit};
use super::propagators::{IntView, ValueChannel};
use crate::id::Table;
use crate::model::{Bounds, ExprId, Graph, Literal, Model, VarId};

/// The steps of work that it counts as to encode a node,
const NODE_COST: usize = 16;
/// and to add an equation under a guard.
const EQUATION_COST: usize = 64;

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
    scopes: TableScopes,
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

    /// Where the guard holds, so does the literal.
    fn imply(&mut self, guard: Lit, lit: Lit) {
        self.engine.add_clause([!guard, lit]);
    }

    /// The literal that a variable has a value.
    fn equals(&mut self, var: IntVar, value: u64) -> Lit {
        if value > self.initial_max(var) {
            Lit::FALSE
        } else if var.is_bitset() {
            var.among(1 << value)
        } else {
            let first = value - value % ValueChannel::SIZE;
            let bit = ValueChannel::bit(first, value);
            self.channel(var, first).bitset_var.among(1 << bit)
        }
    }

    /// The channel for the stretch of a bounds variable that starts at `first`.
    fn channel(&mut self, bounds_var: IntVar, first: u64) -> ValueChannel {
        if let Some(&channel) = self.cache.channels.get(&(bounds_var, first)) {
            return channel;
        }
        let last_bit = ValueChannel::bit(first, self.initial_max(bounds_var));
        let channel = ValueChannel {
            bounds_var,
            bitset_var: self.engine.add_var(last_bit),
            first,
        };
        self.engine.add_propagator(channel);
        self.cache.channels.insert((bounds_var, first), channel);
        channel
    }
}
