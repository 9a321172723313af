//! What a story, an observer and the questions may ask of the symbolic filter.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::diagrams::{Bdd, Level};
use super::levels::twin;
use super::state::Symbolic;
use crate::control::Stop;
use crate::filter::{Sampled, Scene, Scope, Truths, Worlds};
use crate::model::{CounterId, ExprId, MemoryId, Sighting, World};
use crate::solutions::Solutions;

impl Worlds for Symbolic<'_> {
    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop> {
        let survivors =
            self.conjunction(announced.iter().map(|&fact| (fact, true)).collect(), &None)?;
        let sights = sightings
            .iter()
            .map(|sighting| self.agreement(&sighting.exprs))
            .collect::<Result<Vec<_>, _>>()?;
        for (sighting, sight) in sightings.iter().zip(sights) {
            self.change().confused[sighting.agent] = self
                .diagrams
                .and(&self.now.confused[sighting.agent], &sight)?;
        }
        self.change().standing = self.diagrams.and(&self.now.standing, &survivors)?;
        Ok(())
    }

    fn is_news(&mut self, sighting: &Sighting) -> Result<bool, Stop> {
        let sight = self.agreement(&sighting.exprs)?;
        let parted = self
            .diagrams
            .and(&self.now.confused[sighting.agent], &sight.not())?;
        let surprising = self.has_standing_twin(&parted, &None)?;
        Ok(!self
            .diagrams
            .and(&surprising, &self.now.standing)?
            .is_empty())
    }

    fn mark_actual(&mut self, fact: ExprId) -> Result<(), Stop> {
        let truth = self.truth(fact, &Some(self.actual.clone()))?;
        self.actual = self.diagrams.and(&self.actual, &truth)?;
        Ok(())
    }

    fn actual_truths(&mut self, fact: ExprId) -> Result<Truths, Stop> {
        let all = self.those(ExprId::TRUE, self.actual.clone())?;
        let true_ones = self.those(fact, self.actual.clone())?;
        Ok(Truths {
            some_true: !true_ones.is_empty(),
            some_false: true_ones != all,
        })
    }

    fn remember(&mut self, memory: MemoryId, expr: ExprId) -> Result<(), Stop> {
        let word = self.word(expr, &None)?;
        self.change().memories.insert(memory, word);
        Ok(())
    }

    fn set_counter(&mut self, counter: CounterId, passes: i64) {
        self.change().counters.insert(counter, passes);
    }

    fn keep_as_initial(&mut self) -> Result<(), Stop> {
        self.initial = Some(self.now.clone());
        Ok(())
    }
}

impl Solutions for Symbolic<'_> {
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let set = self.those(given, self.scope.clone())?;
        let words = self.words(exprs, &Some(self.scope.clone()))?;
        self.diagrams
            .for_each_case(set, &words, |values, _| Ok(visit(values)))
    }

    fn count(&mut self, given: ExprId, _enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        Ok(self
            .those(given, self.scope.clone())?
            .count(self.levels.world().count()))
    }

    fn counts_freely(&self) -> bool {
        true
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        vec![
            ("bits", self.levels.world().count() as u64),
            ("diagram operations", self.diagrams.operations()),
        ]
    }
}

impl Scene for Symbolic<'_> {
    fn sample(&mut self, given: ExprId, limit: usize) -> Result<Vec<Sampled>, Stop> {
        let mut worlds = Vec::new();
        self.for_each_distinct(given, &self.model.world_exprs(), &mut |world| {
            worlds.push(world.to_vec());
            if worlds.len() < limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        worlds.truncate(limit);

        let spelled: Vec<_> = worlds.iter().map(|world| self.spell(world)).collect();
        let views = self
            .now
            .confused
            .iter()
            .map(|confused| self.views(confused, &spelled));
        let views = views.collect::<Result<Vec<_>, _>>()?;
        let sampled = |(index, world): (usize, Vec<i64>)| Sampled {
            world,
            actual: self.actual.holds(spelled[index].iter().copied()),
            views: views.iter().map(|views| views[index]).collect(),
        };
        Ok(worlds.into_iter().enumerate().map(sampled).collect())
    }

    fn set_scope(&mut self, scope: Scope) -> Result<(), Stop> {
        let diagrams = &self.diagrams;
        self.scope = match scope {
            Scope::Standing => diagrams.constant(true),
            Scope::Actual => self.actual.clone(),
            Scope::Only(world) => diagrams.setting(self.spell(world))?,
            Scope::Alike(world, agents) => {
                let as_twin = diagrams.setting(
                    self.spell(world)
                        .into_iter()
                        .map(|(level, on)| (twin(level), on)),
                )?;
                diagrams.both_for_some(
                    &self.twins,
                    &diagrams.all(self.confusions(agents))?,
                    &as_twin,
                )?
            }
        };
        Ok(())
    }
}

impl Symbolic<'_> {
    /// The standing worlds, out of those in `among`, in which `fact` holds.
    fn those(&mut self, fact: ExprId, among: Bdd) -> Result<Bdd, Stop> {
        let worlds = self.diagrams.and(&self.now.standing, &among)?;
        let truth = self.truth(fact, &Some(among))?;
        self.diagrams.and(&worlds, &truth)
    }

    /// The bits of a world.
    fn spell(&self, world: &World) -> Vec<(Level, bool)> {
        let mut bits = Vec::new();
        for ((var, levels), value) in self
            .model
            .vars
            .iter()
            .zip(self.levels.bits.iter())
            .zip(world)
        {
            let rank = value.abs_diff(var.bounds.low);
            bits.extend(
                levels
                    .iter()
                    .enumerate()
                    .map(|(place, &level)| (level, rank >> place & 1 == 1)),
            );
        }
        bits
    }

    /// For each of the worlds, the first of them that it is confused with.
    fn views(&self, confused: &Bdd, worlds: &[Vec<(Level, bool)>]) -> Result<Vec<usize>, Stop> {
        let (mut firsts, mut views) = (Vec::<usize>::new(), Vec::new());
        for (index, world) in worlds.iter().enumerate() {
            self.diagrams.control.advance(1)?;
            let as_twin = |first: usize| worlds[first].iter().map(|&(level, on)| (twin(level), on));
            let first = firsts
                .iter()
                .copied()
                .find(|&first| confused.holds(as_twin(first).chain(world.clone())));
            firsts.extend(first.is_none().then_some(index));
            views.push(first.unwrap_or(index));
        }
        Ok(views)
    }
}
