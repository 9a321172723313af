//! How a story changes the symbolic model. Announcements and sightings are both conjunctions: one
//! with the set of worlds, and the other with an agent's relation.

use super::state::{CareSet, SymbolicModel};
use crate::control::Stop;
use crate::filter::{Holds, KripkeModel, Scene};
use crate::model::{CounterId, ExprId, MemoryId, Sighting};

impl KripkeModel for SymbolicModel<'_> {
    fn scene(&mut self) -> &mut dyn Scene {
        self
    }

    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop> {
        let survivors = self.all_are(announced, true, &CareSet::All)?;
        let mut sights = Vec::new();
        for sighting in sightings {
            sights.push(self.agreement(&sighting.exprs)?);
        }

        for (sighting, looks_the_same) in sightings.iter().zip(sights) {
            let relation = &self.now.indistinguishable[sighting.agent];
            let refined = self.bdds.and(relation, &looks_the_same)?;
            self.now_mut().indistinguishable[sighting.agent] = refined;
        }
        self.now_mut().standing = self.bdds.and(&self.now.standing, &survivors)?;
        Ok(())
    }

    fn refines_partition(&mut self, sighting: &Sighting) -> Result<bool, Stop> {
        let looks_the_same = self.agreement(&sighting.exprs)?;
        let relation = &self.now.indistinguishable[sighting.agent];
        let parted = self.bdds.and(relation, &looks_the_same.not())?;

        let in_split_class = self.preimage_of_standing(&parted, &CareSet::All)?;
        let still_standing = self.bdds.and(&in_split_class, &self.now.standing)?;
        Ok(!still_standing.is_empty())
    }

    fn mark_actual(&mut self, fact: ExprId) -> Result<(), Stop> {
        let truth = self.truth(fact, &CareSet::Only(self.actual.clone()))?;
        self.actual = self.bdds.and(&self.actual, &truth)?;
        Ok(())
    }

    fn holds_in_actual(&mut self, fact: ExprId) -> Result<Holds, Stop> {
        let actual = self.worlds_where(ExprId::TRUE, self.actual.clone())?;
        let holding = self.worlds_where(fact, self.actual.clone())?;

        Ok(if holding == actual {
            Holds::Everywhere
        } else if holding.is_empty() {
            Holds::Nowhere
        } else {
            Holds::Somewhere
        })
    }

    fn remember(&mut self, memory: MemoryId, expr: ExprId) -> Result<(), Stop> {
        let value = self.value(expr, &CareSet::All)?;
        self.now_mut().memories.insert(memory, value);
        Ok(())
    }

    fn set_counter(&mut self, counter: CounterId, passes: i64) {
        self.now_mut().counters.insert(counter, passes);
    }

    fn keep_as_initial(&mut self) -> Result<(), Stop> {
        self.initial = Some(self.now.clone());
        Ok(())
    }
}
