//! From the model's expressions to the engine's constraints, each expression once and only when it is first needed.
//!
//! Every variable added here is a function of the unknowns, and is constrained only to agree with that function. So
//! compiling an expression never changes the solutions, and once the unknowns are fixed there is nothing left to search.

mod distinct;
mod linear;
mod merge;
mod number;
mod operation;
mod table;
mod truth;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::merge::add_unknowns;
use self::table::Scope;
use super::engine::{Engine, Lit, Var};
use super::propagators::{Int, Page};
use crate::control::{Control, Stop};
use crate::id::Table;
use crate::model::{Bounds, ExprId, Graph, Model, VarId};

pub struct Compiler<'s, 'a> {
    pub model: &'s Model,
    pub graph: &'s Graph,
    pub unknowns: &'s Table<VarId, Int>,
    pub engine: &'s mut Engine<'a>,
    pub cache: &'s mut Cache,
}

/// What has been compiled so far.
#[derive(Default)]
pub struct Cache {
    /// Each of these lies within the bounds of its expression.
    numbers: FxHashMap<ExprId, Int>,
    flags: FxHashMap<ExprId, Lit>,
    /// The expressions and values that a flag has been tied to so far.
    tied: FxHashSet<(ExprId, bool)>,
    required: FxHashSet<(ExprId, bool)>,
    scopes: FxHashMap<ExprId, Option<Scope>>,
    pages: FxHashMap<(Var, u64), Page>,
}

impl Compiler<'_, '_> {
    /// Gives the members of each domain of a grid different places.
    pub fn enforce_permutations(&mut self) -> Result<(), Stop> {
        for places in self.model.permutations() {
            let views = places.iter().map(|&place| self.unknowns[place]).collect();
            self.all_different(Lit::TRUE, views)?;
        }
        Ok(())
    }

    fn fresh(&mut self, bounds: Bounds) -> Int {
        Int {
            var: self.engine.add_var(bounds.high.abs_diff(bounds.low)),
            offset: bounds.low,
        }
    }

    fn fresh_flag(&mut self) -> Lit {
        self.engine.add_var(1).at_least(1)
    }

    fn greatest(&self, var: Var) -> u64 {
        self.engine.store().greatest(var)
    }

    /// The statement that a variable has a value.
    fn equals(&mut self, var: Var, value: u64) -> Lit {
        if value > self.greatest(var) {
            Lit::FALSE
        } else if var.is_narrow() {
            var.among(1 << value)
        } else {
            let page = self.page(var, value);
            page.narrow.among(1 << page.bit(value))
        }
    }

    /// The page of a wide variable that has a value on it.
    fn page(&mut self, wide: Var, value: u64) -> Page {
        let (first, greatest) = (value - value % Page::SIZE, self.greatest(wide));
        *self.cache.pages.entry((wide, first)).or_insert_with(|| {
            let page = Page {
                wide,
                narrow: Var::ZERO,
                first,
            };
            let page = Page {
                narrow: self.engine.add_var(page.bit(greatest)),
                ..page
            };
            self.engine.add_propagator(page);
            page
        })
    }
}
