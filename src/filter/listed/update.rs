//! How a story changes the listed model: announcements remove rows, and sightings split classes.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use super::column::PackedColumn;
use super::live_rows::LiveRows;
use super::{ColumnMap, ListedModel, mask, partition};
use crate::control::Stop;
use crate::filter::{Holds, KripkeModel, Scene};
use crate::model::{AgentId, Claim, CounterId, ExprId, MemoryId, Node, Sighting};

impl KripkeModel for ListedModel<'_> {
    fn scene(&mut self) -> &mut dyn Scene {
        self
    }

    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop> {
        self.make_room();
        let survivors = match announced {
            [] => None,
            _ => Some(self.where_all(None, announced)?),
        };
        let mut sights = Vec::new();
        for sighting in sightings {
            sights.push(self.evaluate(&sighting.exprs)?);
        }

        for (sighting, seen) in sightings.iter().zip(sights) {
            self.refine_partition(sighting.agent, seen)?;
        }
        if let Some(survivors) = survivors {
            self.restrict(survivors)?;
        }
        Ok(())
    }

    fn uncounted(&self) -> usize {
        self.standing.count
    }

    fn refines_partition(&mut self, sighting: &Sighting) -> Result<bool, Stop> {
        let known = self.knows(&[sighting.agent], &Claim::Values(sighting.exprs[..].into()))?;
        let known = self.only_standing(Rc::new(known))?;
        Ok(mask::count(&self.resources, &known)? < self.standing.count)
    }

    fn mark_actual(&mut self, fact: ExprId) -> Result<(), Stop> {
        self.make_room();
        self.actual = Some(self.where_all(self.actual.clone(), &[fact])?);
        Ok(())
    }

    fn holds_in_actual(&mut self, fact: ExprId) -> Result<Holds, Stop> {
        let holding = self.where_all(self.actual.clone(), &[fact])?;
        let holding = mask::count(&self.resources, &holding)?;
        let actual = match &self.actual {
            Some(actual) => mask::count(&self.resources, actual)?,
            None => self.standing.count,
        };

        Ok(match holding {
            _ if holding == actual => Holds::Everywhere,
            0 => Holds::Nowhere,
            _ => Holds::Somewhere,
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

    /// Every `initially` that can ever be asked is in the graph already, and their values take less
    /// room than a copy of the model.
    fn keep_as_initial(&mut self) -> Result<(), Stop> {
        let graph = &self.resources.model.graph;
        for expr in graph.ids() {
            if matches!(graph[expr], Node::Initially(_)) {
                let values = self.column(expr)?;
                self.fixed.insert(expr, values);
            }
        }
        Ok(())
    }
}

impl ListedModel<'_> {
    /// Lets the agent tell apart the worlds that differ in any of the columns that it has `seen`.
    pub(super) fn refine_partition(
        &mut self,
        agent: AgentId,
        mut seen: Vec<Rc<PackedColumn>>,
    ) -> Result<(), Stop> {
        self.cache.clear();
        seen.push(Rc::clone(&self.partitions[agent]));
        self.partitions[agent] = partition::common_refinement(&self.resources, self.len, &seen)?;
        Ok(())
    }

    /// Restricts the model to some of its standing worlds.
    fn restrict(&mut self, survivors: Rc<PackedColumn>) -> Result<(), Stop> {
        let count = mask::count(&self.resources, &survivors)?;
        if count == self.standing.count {
            return Ok(());
        }
        self.cache.clear();

        if count <= self.len / 2 {
            self.standing = LiveRows::all(count);
            let rows = mask::rows(&self.resources, &survivors)?;
            return self.keep_rows(&rows);
        }
        self.mask_rows(survivors, count)
    }

    /// Leaves only `count` survivors standing, with every row where it is.
    pub(super) fn mask_rows(
        &mut self,
        survivors: Rc<PackedColumn>,
        count: usize,
    ) -> Result<(), Stop> {
        if let Some(actual) = &mut self.actual {
            *actual = mask::both(&self.resources, actual, &survivors)?;
        }
        self.standing = LiveRows {
            mask: Some(survivors),
            count,
        };
        Ok(())
    }

    /// Cuts every column down to `rows`. A column that is shared is cut once, and stays shared.
    fn keep_rows(&mut self, rows: &[u32]) -> Result<(), Stop> {
        let mut already_cut = ColumnMap::default();
        let mut cut = |column: &mut Rc<PackedColumn>| -> Result<(), Stop> {
            let kept = match already_cut.entry(Rc::as_ptr(column)) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    entry.insert(Rc::new(column.gather(&self.resources, rows)?))
                }
            };
            *column = Rc::clone(kept);
            Ok(())
        };

        self.fixed.values_mut().try_for_each(&mut cut)?;
        self.memories.values_mut().try_for_each(&mut cut)?;
        self.actual.iter_mut().try_for_each(&mut cut)?;
        for agent in self.partitions.ids() {
            cut(&mut self.partitions[agent])?;
        }
        self.len = rows.len();
        Ok(())
    }
}
