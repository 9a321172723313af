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
#[cfg(test)]
mod tests;
mod word;

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use build::Builder;

use self::column::Column;
use self::resources::Resources;
use super::{Truths, Worlds};
use crate::control::Stop;
use crate::id::Table;
use crate::model::{AgentId, Bounds, CounterId, ExprId, MemoryId, Node, Sighting};

type Columns<Key> = FxHashMap<Key, Rc<Column>>;

/// The standing worlds. Columns never change once made, so that equal ones can be shared.
pub struct Listed<'a> {
    resources: Resources<'a>,
    len: usize,
    /// The variables, and from the first announcement on every `initially`.
    fixed: Columns<ExprId>,
    memories: Columns<MemoryId>,
    /// Two worlds have the same code in an agent's view just if it cannot tell them apart.
    views: Table<AgentId, Rc<Column>>,
    /// Which worlds are actual, unless all are.
    actual: Option<Rc<Column>>,
    counters: FxHashMap<CounterId, i64>,
    /// What has been evaluated since anything last changed.
    cache: Columns<ExprId>,
    /// Which worlds are in scope, unless all are.
    scope: Option<Rc<Column>>,
    first_len: usize,
}

impl<'a> Listed<'a> {
    fn new(resources: Resources<'a>, len: usize, vars: Vec<(ExprId, Column)>) -> Result<Self, Stop> {
        let blank = Rc::new(Column::new(&resources, len, Bounds::exactly(0))?);
        Ok(Self {
            views: resources.model.agents.ids().map(|_| Rc::clone(&blank)).collect(),
            resources,
            len,
            fixed: vars.into_iter().map(|(var, column)| (var, Rc::new(column))).collect(),
            memories: Columns::default(),
            actual: None,
            counters: FxHashMap::default(),
            cache: Columns::default(),
            scope: None,
            first_len: len,
        })
    }

    /// The worlds in which all of `facts` hold, unless there are no facts.
    fn where_all(&mut self, facts: &[ExprId]) -> Result<Option<Rc<Column>>, Stop> {
        let mut masks = self.evaluate(facts)?.into_iter();
        masks
            .next()
            .map(|first| masks.try_fold(first, |all, mask| mask::both(&self.resources, &all, &mask)))
            .transpose()
    }

    /// The worlds in which `fact` holds, out of those in a mask or else of all.
    fn where_among(&mut self, among: Option<Rc<Column>>, fact: ExprId) -> Result<Rc<Column>, Stop> {
        match among {
            Some(among) if fact == ExprId::TRUE => Ok(among),
            Some(among) => self.column(fact).and_then(|mask| mask::both(&self.resources, &among, &mask)),
            None => self.column(fact),
        }
    }

    /// Drops the worlds in which the mask is false.
    fn retain(&mut self, mask: Rc<Column>) -> Result<(), Stop> {
        if mask::count(&self.resources, &mask)? == self.len {
            return Ok(());
        }
        self.cache.clear();
        let rows = mask::rows(&self.resources, &mask)?;
        drop(mask);
        let stored = self.fixed.values_mut().chain(self.memories.values_mut()).chain(&mut self.actual);
        let mut views = self.views.to_vec();
        self.views = Table::default();
        let mut columns: Vec<_> = stored.chain(&mut views).collect();
        columns.sort_by_key(|column| Rc::as_ptr(column));
        for sharers in columns.chunk_by_mut(|a, b| Rc::ptr_eq(a, b)) {
            let kept = Rc::new(sharers[0].gather(&self.resources, &rows)?);
            sharers.iter_mut().for_each(|column| **column = Rc::clone(&kept));
        }
        self.views = views.into_iter().collect();
        self.len = rows.len();
        Ok(())
    }
}

impl Worlds for Listed<'_> {
    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop> {
        self.make_room();
        let kept = self.where_all(announced)?;
        let sights: Vec<_> =
            sightings.iter().map(|sighting| self.evaluate(&sighting.exprs)).collect::<Result<_, _>>()?;
        for (sighting, mut seen) in sightings.iter().zip(sights) {
            self.cache.clear();
            seen.push(Rc::clone(&self.views[sighting.agent]));
            self.views[sighting.agent] = classes::combine(&self.resources, self.len, &seen)?;
        }
        kept.map_or(Ok(()), |kept| self.retain(kept))
    }

    fn is_news(&mut self, sighting: &Sighting) -> Result<bool, Stop> {
        let known = self.knows_values(&[sighting.agent], &sighting.exprs)?;
        Ok(mask::count(&self.resources, &known)? < self.len)
    }

    fn mark_actual(&mut self, fact: ExprId) -> Result<(), Stop> {
        self.make_room();
        self.actual = Some(self.where_among(self.actual.clone(), fact)?);
        Ok(())
    }

    fn actual_truths(&mut self, fact: ExprId) -> Result<Truths, Stop> {
        let holding = self.where_among(self.actual.clone(), fact)?;
        let holding = mask::count(&self.resources, &holding)?;
        let actual = self.actual.as_ref().map_or(Ok(self.len), |actual| mask::count(&self.resources, actual))?;
        Ok(Truths { some_true: holding > 0, some_false: holding < actual })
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
        for expr in graph.ids().filter(|&expr| matches!(graph[expr], Node::Initially(_))) {
            let values = self.column(expr)?;
            self.fixed.insert(expr, values);
        }
        Ok(())
    }
}
