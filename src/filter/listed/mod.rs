//! A set of worlds that is held as a list: a row for each world, and a column for each thing that varies among them.

mod answers;
mod build;
mod classes;
mod column;
mod evaluate;
mod kernel;
mod knowledge;
mod mask;
mod program;
mod refusal;
mod resources;
mod standing;
#[cfg(test)]
mod tests;
mod word;

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use build::Builder;

use self::column::Column;
use self::resources::Resources;
use self::standing::Standing;
use super::{Truths, Worlds};
use crate::control::Stop;
use crate::id::Table;
use crate::model::{AgentId, Bounds, CounterId, ExprId, MemoryId, Node, Sighting};

type Columns<Key> = FxHashMap<Key, Rc<Column>>;

/// The standing worlds. Columns never change once made, so that equal ones can be shared.
pub struct Listed<'a> {
    resources: Resources<'a>,
    /// The number of rows. What a column holds for a fallen world means nothing.
    len: usize,
    standing: Standing,
    /// The variables, and from the first announcement on every `initially`.
    fixed: Columns<ExprId>,
    memories: Columns<MemoryId>,
    /// Two worlds have the same code in an agent's view just if it cannot tell them apart.
    views: Table<AgentId, Rc<Column>>,
    /// Which standing worlds are actual, unless all are.
    actual: Option<Rc<Column>>,
    counters: FxHashMap<CounterId, i64>,
    /// What has been evaluated since anything last changed.
    cache: Columns<ExprId>,
    /// Which standing worlds are in scope, unless all are.
    scope: Option<Rc<Column>>,
    first_len: usize,
}

impl<'a> Listed<'a> {
    fn new(
        resources: Resources<'a>,
        len: usize,
        vars: Vec<(ExprId, Column)>,
    ) -> Result<Self, Stop> {
        let blank = Rc::new(Column::new(&resources, len, Bounds::exactly(0))?);
        Ok(Self {
            views: resources
                .model
                .agents
                .ids()
                .map(|_| Rc::clone(&blank))
                .collect(),
            resources,
            len,
            standing: Standing::all(len),
            fixed: vars
                .into_iter()
                .map(|(var, column)| (var, Rc::new(column)))
                .collect(),
            memories: Columns::default(),
            actual: None,
            counters: FxHashMap::default(),
            cache: Columns::default(),
            scope: None,
            first_len: len,
        })
    }

    /// The standing worlds in which all of `facts` hold, out of those in a mask or else of all.
    fn where_all(
        &mut self,
        among: Option<Rc<Column>>,
        facts: &[ExprId],
    ) -> Result<Rc<Column>, Stop> {
        let among = among.or_else(|| self.standing.mask.clone());
        let facts = if among.is_some() && facts == [ExprId::TRUE] {
            &[]
        } else {
            facts
        };
        let mut masks = among.into_iter().chain(self.evaluate(facts)?);
        let first = masks.next().expect("there is a fact or a mask");
        masks.try_fold(first, |all, mask| mask::both(&self.resources, &all, &mask))
    }

    fn only_standing(&self, mask: Rc<Column>) -> Result<Rc<Column>, Stop> {
        match &self.standing.mask {
            Some(standing) => mask::both(&self.resources, standing, &mask),
            None => Ok(mask),
        }
    }

    /// Lets the worlds fall that are not in the mask, which holds only standing ones.
    fn retain(&mut self, mask: Rc<Column>) -> Result<(), Stop> {
        let count = mask::count(&self.resources, &mask)?;
        if count == self.standing.count {
            return Ok(());
        }
        self.cache.clear();
        if count <= self.len / 2 {
            self.standing = Standing::all(count);
            return self.keep_rows(&mask::rows(&self.resources, &mask)?);
        }
        self.actual = self
            .actual
            .take()
            .map(|actual| mask::both(&self.resources, &actual, &mask))
            .transpose()?;
        self.standing = Standing {
            mask: Some(mask),
            count,
        };
        Ok(())
    }

    fn keep_rows(&mut self, rows: &[u32]) -> Result<(), Stop> {
        let stored = self
            .fixed
            .values_mut()
            .chain(self.memories.values_mut())
            .chain(&mut self.actual);
        let mut views = self.views.to_vec();
        self.views = Table::default();
        let mut columns: Vec<_> = stored.chain(&mut views).collect();
        columns.sort_by_key(|column| Rc::as_ptr(column));
        for sharers in columns.chunk_by_mut(|a, b| Rc::ptr_eq(a, b)) {
            let kept = Rc::new(sharers[0].gather(&self.resources, rows)?);
            sharers
                .iter_mut()
                .for_each(|column| **column = Rc::clone(&kept));
        }
        self.views = views.into_iter().collect();
        self.len = rows.len();
        Ok(())
    }
}

impl Worlds for Listed<'_> {
    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop> {
        self.make_room();
        let kept = (!announced.is_empty())
            .then(|| self.where_all(None, announced))
            .transpose()?;
        let sights: Vec<_> = sightings
            .iter()
            .map(|sighting| self.evaluate(&sighting.exprs))
            .collect::<Result<_, _>>()?;
        for (sighting, mut seen) in sightings.iter().zip(sights) {
            self.cache.clear();
            seen.push(Rc::clone(&self.views[sighting.agent]));
            self.views[sighting.agent] = classes::combine(&self.resources, self.len, &seen)?;
        }
        kept.map_or(Ok(()), |kept| self.retain(kept))
    }

    fn is_news(&mut self, sighting: &Sighting) -> Result<bool, Stop> {
        let known = self.knows_values(&[sighting.agent], &sighting.exprs)?;
        let known = self.only_standing(Rc::new(known))?;
        Ok(mask::count(&self.resources, &known)? < self.standing.count)
    }

    fn mark_actual(&mut self, fact: ExprId) -> Result<(), Stop> {
        self.make_room();
        self.actual = Some(self.where_all(self.actual.clone(), &[fact])?);
        Ok(())
    }

    fn actual_truths(&mut self, fact: ExprId) -> Result<Truths, Stop> {
        let holding = self.where_all(self.actual.clone(), &[fact])?;
        let holding = mask::count(&self.resources, &holding)?;
        let actual = self
            .actual
            .as_ref()
            .map_or(Ok(self.standing.count), |actual| {
                mask::count(&self.resources, actual)
            })?;
        Ok(Truths {
            some_true: holding > 0,
            some_false: holding < actual,
        })
    }

    fn remember(&mut self, memory: MemoryId, expr: ExprId) -> Result<(), Stop> {
        let values = self.column(expr)?;
        self.memories.insert(memory, values);
        self.cache.clear();
        Ok(())
    }

    fn set_counter(&mut self, counter: CounterId, passes: i64) {
        self.counters.insert(counter, passes);
        self.cache.clear();
    }

    /// Every `initially` that can ever be asked is in the graph already, and their values take less room than the past.
    fn keep_as_initial(&mut self) -> Result<(), Stop> {
        let graph = &self.resources.model.graph;
        for expr in graph
            .ids()
            .filter(|&expr| matches!(graph[expr], Node::Initially(_)))
        {
            let values = self.column(expr)?;
            self.fixed.insert(expr, values);
        }
        Ok(())
    }
}
