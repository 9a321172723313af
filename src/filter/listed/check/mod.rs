//! Whether it does any harm to cut the open unknowns off at a window.
//!
//! The story is played on the window's worlds in Kleene's three-valued logic: a value is *in doubt*
//! if the worlds beyond might change it. A world in which an announcement is in doubt stays
//! standing, but is no longer *certain* to. If no doubt comes within the horizon, then there every
//! line means the same in the window as among all numbers.

mod class;
mod doubt;
mod knowledge;
mod refusal;
mod story;

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::column::PackedColumn;
use super::{ListedModel, mask};
use crate::control::Stop;
use crate::filter::location::reached_at;
use crate::filter::{Unobserved, play};
use crate::id::Table;
use crate::model::{AgentId, ExprId, MemoryId};

/// The worlds in which something is in doubt, unless it is in none. Its value there means nothing.
type Doubt = Option<Rc<PackedColumn>>;

/// Fails with `not-settled` unless the cut is harmless. No story has been played on `worlds`.
pub fn check_window(worlds: &ListedModel, window: i64) -> Result<(), Stop> {
    let (model, control) = (worlds.resources.model, worlds.resources.control);
    let mut worlds = worlds.clone();
    let mut check = WindowCheck {
        window,
        certain: worlds.column(ExprId::TRUE)?,
        certain_count: worlds.len,
        worlds,
        said: IndexSet::new(),
        seen: model.agents.ids().map(|_| IndexSet::new()).collect(),
        doubts: FxHashMap::default(),
        initial_doubts: FxHashMap::default(),
        remembered_doubts: FxHashMap::default(),
    };

    play(model, &mut check, control, &mut Unobserved)?;
    for (span, exprs) in model.closing_lines() {
        check.judge(&exprs).map_err(|stop| reached_at(stop, span))?;
        check.forget();
    }
    Ok(())
}

struct WindowCheck<'a> {
    /// Its rows never move. Its cache has the value of each `knows` whose doubt has been found.
    worlds: ListedModel<'a>,
    window: i64,
    /// The standing worlds that stand among all numbers too.
    certain: Rc<PackedColumn>,
    certain_count: usize,
    said: IndexSet<ExprId>,
    seen: Table<AgentId, IndexSet<ExprId>>,
    /// What has been found since anything last changed.
    doubts: FxHashMap<ExprId, Doubt>,
    initial_doubts: FxHashMap<ExprId, Doubt>,
    remembered_doubts: FxHashMap<MemoryId, Doubt>,
}

impl WindowCheck<'_> {
    /// Fails if any of the expressions is in doubt in a world that may be a solution.
    fn judge(&mut self, exprs: &[ExprId]) -> Result<(), Stop> {
        let doubt = self.doubt_in_any(exprs)?;
        let actual = self.worlds.actual.clone();
        self.refuse_doubt(&doubt, &actual.expect("the horizon is marked first"))
    }

    fn refuse_doubt(&self, doubt: &Doubt, among: &PackedColumn) -> Result<(), Stop> {
        let Some(doubt) = doubt else {
            return Ok(());
        };
        let resources = &self.worlds.resources;
        let rows = mask::rows(resources, &*mask::both(resources, doubt, among)?)?;
        match refusal::least_world(&self.worlds, &rows) {
            Some(world) => Err(refusal::not_settled(resources.model, self.window, &world).into()),
            None => Ok(()),
        }
    }

    fn forget(&mut self) {
        self.doubts.clear();
        self.worlds.cache.clear();
    }
}
