//! The listed filter: an explicit Kripke model, held as a table with a row for each world and a
//! column for each thing that varies among them.
//!
//! `docs/internals/filter.md` describes the method.

mod answers;
mod check;
mod column;
mod compile;
mod enumerate;
mod evaluate;
mod kernel;
mod knowledge;
mod lane;
mod live_rows;
mod mask;
mod memory;
mod partition;
mod program;
mod refusal;
mod resources;
#[cfg(test)]
mod tests;
mod update;

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use check::check_window;
pub use enumerate::Enumerator;

use self::column::PackedColumn;
use self::live_rows::LiveRows;
use self::resources::Resources;
use crate::control::{Control, Stop};
use crate::id::Table;
use crate::model::{AgentId, CounterId, ExprId, MemoryId, Model};

type ColumnMap<Key> = FxHashMap<Key, Rc<PackedColumn>>;

/// An explicit Kripke model. Columns never change once made, so that equal ones can be shared.
#[derive(Clone)]
pub struct ListedModel<'a> {
    resources: Resources<'a>,
    /// The number of rows. What a column holds for a fallen world means nothing.
    len: usize,
    /// The number of rows before any world fell.
    first_len: usize,
    standing: LiveRows,
    /// The variables, and from the first announcement on every `initially`.
    fixed: ColumnMap<ExprId>,
    memories: ColumnMap<MemoryId>,
    counters: FxHashMap<CounterId, i64>,
    /// Two worlds have the same code in an agent's column just if it cannot tell them apart.
    partitions: Table<AgentId, Rc<PackedColumn>>,
    /// Which standing worlds are actual, unless all are.
    actual: Option<Rc<PackedColumn>>,
    /// Which standing worlds are in scope, unless all are.
    scope: Option<Rc<PackedColumn>>,
    /// What has been evaluated since anything last changed.
    cache: ColumnMap<ExprId>,
}

impl<'a> ListedModel<'a> {
    /// `len` worlds, no two of which any agent can tell apart.
    fn new(resources: Resources<'a>, len: usize, vars: ColumnMap<ExprId>) -> Result<Self, Stop> {
        let one_class = partition::trivial(&resources, len)?;
        let agents = resources.model.agents.ids();

        Ok(Self {
            resources,
            len,
            first_len: len,
            standing: LiveRows::all(len),
            fixed: vars,
            memories: ColumnMap::default(),
            counters: FxHashMap::default(),
            partitions: agents.map(|_| Rc::clone(&one_class)).collect(),
            actual: None,
            scope: None,
            cache: ColumnMap::default(),
        })
    }

    /// The same worlds, before any story, for a model that has the same expressions.
    pub fn for_model<'b>(
        self,
        model: &'b Model,
        control: &'b Control,
    ) -> Result<ListedModel<'b>, Stop> {
        ListedModel::new(
            self.resources.for_model(model, control),
            self.len,
            self.fixed,
        )
    }

    /// The standing worlds in which all of `facts` hold, out of those in a mask or else of all.
    fn where_all(
        &mut self,
        among: Option<Rc<PackedColumn>>,
        facts: &[ExprId],
    ) -> Result<Rc<PackedColumn>, Stop> {
        let among = among.or_else(|| self.standing.mask.clone());
        if let (Some(among), [ExprId::TRUE]) = (&among, facts) {
            return Ok(Rc::clone(among));
        }

        let mut masks = among.into_iter().chain(self.evaluate(facts)?);
        let mut all = masks.next().expect("there is a fact or a mask");
        for mask in masks {
            all = mask::both(&self.resources, &all, &mask)?;
        }
        Ok(all)
    }

    /// The mask without its fallen worlds.
    fn only_standing(&self, mask: Rc<PackedColumn>) -> Result<Rc<PackedColumn>, Stop> {
        match &self.standing.mask {
            Some(standing) => mask::both(&self.resources, standing, &mask),
            None => Ok(mask),
        }
    }
}
