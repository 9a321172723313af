//! What each statement of a story does to the check.

use super::WindowCheck;
use crate::control::Stop;
use crate::filter::listed::mask;
use crate::filter::{Holds, KripkeModel, Scene};
use crate::model::{CounterId, ExprId, MemoryId, Node, Sighting};

impl KripkeModel for WindowCheck<'_> {
    fn scene(&mut self) -> &mut dyn Scene {
        &mut self.worlds
    }

    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop> {
        if !announced.is_empty() {
            self.announce(announced)?;
        }
        // No sight depends on the story, so it does not matter that these come second.
        for sighting in sightings {
            let seen = self.worlds.evaluate(&sighting.exprs)?;
            self.worlds.refine_partition(sighting.agent, seen)?;
            self.seen[sighting.agent].extend(&sighting.exprs);
        }
        self.forget();
        Ok(())
    }

    fn uncounted(&self) -> usize {
        self.worlds.standing.count + self.certain_count
    }

    fn refines_partition(&mut self, sighting: &Sighting) -> Result<bool, Stop> {
        self.worlds.refines_partition(sighting)
    }

    fn mark_actual(&mut self, fact: ExprId) -> Result<(), Stop> {
        let actual = self.worlds.actual.clone();
        if actual.is_some() {
            self.judge(&[fact])?;
        }
        self.worlds.actual = Some(self.worlds.where_all(actual, &[fact])?);
        Ok(())
    }

    fn holds_in_actual(&mut self, fact: ExprId) -> Result<Holds, Stop> {
        self.judge(&[fact])?;
        self.worlds.holds_in_actual(fact)
    }

    fn remember(&mut self, memory: MemoryId, expr: ExprId) -> Result<(), Stop> {
        let doubt = self.doubt(expr)?;
        self.remembered_doubts.insert(memory, doubt);
        self.worlds.remember(memory, expr)?;
        self.forget();
        Ok(())
    }

    fn set_counter(&mut self, counter: CounterId, passes: i64) {
        self.worlds.set_counter(counter, passes);
        self.forget();
    }

    fn keep_as_initial(&mut self) -> Result<(), Stop> {
        let graph = &self.worlds.resources.model.graph;
        for expr in graph.ids() {
            if matches!(graph[expr], Node::Initially(_)) {
                let doubt = self.doubt(expr)?;
                self.initial_doubts.insert(expr, doubt);
            }
        }
        self.worlds.keep_as_initial()
    }
}

impl WindowCheck<'_> {
    fn announce(&mut self, announced: &[ExprId]) -> Result<(), Stop> {
        let resources = self.worlds.resources.clone();
        let (may_hold, doubt) = self.undecided_by(announced, false)?;
        let survivors = self.worlds.only_standing(may_hold)?;

        let horizon = resources
            .model
            .horizon
            .as_ref()
            .expect("a window has a horizon");
        let within = self.worlds.where_all(None, &[horizon.within.expr])?;
        self.refuse_doubt(&doubt, &within)?;

        self.certain = mask::both(&resources, &self.certain, &survivors)?;
        if let Some(doubt) = doubt {
            self.certain =
                mask::combine(&resources, &self.certain, &doubt, |was, doubt| was & !doubt)?;
        }
        self.certain_count = mask::count(&resources, &self.certain)?;
        self.said.extend(announced);

        let count = mask::count(&resources, &survivors)?;
        self.worlds.mask_rows(survivors, count)
    }
}
