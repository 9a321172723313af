//! Counting the worlds of the symbolic model, and looking through them.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::bdd::{Assignment, Bdd};
use super::encoding::primed;
use super::state::{CareSet, SymbolicModel};
use crate::amount::Fraction;
use crate::control::Stop;
use crate::filter::{SampledWorld, Scene, WorldScope};
use crate::model::{AgentId, ExprId, Score, World};
use crate::solutions::{Contest, Solutions};

impl Solutions for SymbolicModel<'_> {
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let worlds = self.worlds_where(given, self.scope.clone())?;
        let vectors = self.values(exprs, &CareSet::Only(self.scope.clone()))?;
        self.bdds
            .for_each_case(worlds, &vectors, &mut |values, _| Ok(visit(values)))
    }

    fn count(&mut self, given: ExprId, _enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        let worlds = self.worlds_where(given, self.scope.clone())?;
        Ok(worlds.sat_count(self.encoding.world_bits().count()))
    }

    fn count_jointly(&mut self, given: ExprId, event: ExprId) -> Result<BigUint, Stop> {
        let worlds = self.worlds_where(given, self.scope.clone())?;
        let truth = self.truth(event, &CareSet::Only(self.scope.clone()))?;
        let both = self.bdds.and(&worlds, &truth)?;
        Ok(both.sat_count(self.encoding.world_bits().count()))
    }

    fn for_each_contender(
        &mut self,
        contest: &Contest,
        visit: &mut dyn FnMut(&[i64]),
    ) -> Result<(), Stop> {
        self.for_each_extreme(contest, visit)
    }

    fn keep_only(&mut self, score: &Score, value: Fraction) -> Result<(), Stop> {
        self.scope = self.worlds_with_score(score, value)?;
        Ok(())
    }

    fn counts_freely(&self) -> bool {
        true
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        vec![
            ("bits", self.encoding.world_bits().count() as u64),
            ("diagram operations", self.bdds.operations()),
        ]
    }
}

impl Scene for SymbolicModel<'_> {
    fn sample(&mut self, given: ExprId, limit: usize) -> Result<Vec<SampledWorld>, Stop> {
        let worlds = self.first_worlds(given, limit)?;
        let assignments: Vec<_> = worlds.iter().map(|world| self.encode(world)).collect();
        let mut partitions = Vec::new();
        for relation in self.now.indistinguishable.iter() {
            partitions.push(self.partition(relation, &assignments)?);
        }

        let mut sample = Vec::new();
        for (index, world) in worlds.into_iter().enumerate() {
            sample.push(SampledWorld {
                world,
                actual: self.actual.holds(&assignments[index]),
                classes: partitions.iter().map(|classes| classes[index]).collect(),
            });
        }
        Ok(sample)
    }

    fn set_scope(&mut self, scope: WorldScope) -> Result<(), Stop> {
        self.scope = match scope {
            WorldScope::Standing => self.bdds.constant(true),
            WorldScope::Actual => self.actual.clone(),
            WorldScope::Only(world) => self.bdds.cube(&self.encode(world))?,
            WorldScope::Alike(world, agents) => self.class_of(world, agents)?,
        };
        Ok(())
    }
}

impl SymbolicModel<'_> {
    fn first_worlds(&mut self, given: ExprId, limit: usize) -> Result<Vec<Vec<i64>>, Stop> {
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
        Ok(worlds)
    }

    /// The bits of a world.
    fn encode(&self, world: &World) -> Assignment {
        let mut assignment = Vec::new();
        for ((id, var), value) in self.model.vars.entries().zip(world) {
            let offset = value.abs_diff(var.bounds.low);
            for (place, &bit) in self.encoding.bits[id].iter().enumerate() {
                assignment.push((bit, offset >> place & 1 == 1));
            }
        }
        assignment
    }

    /// The worlds that the agents, pooling what they have seen, cannot tell from this one.
    fn class_of(&self, world: &World, agents: &[AgentId]) -> Result<Bdd, Stop> {
        let this_one = self.bdds.cube(&as_primed(&self.encode(world)))?;
        let relation = self.bdds.all(self.relations(agents))?;
        self.bdds
            .and_exists(&relation, &this_one, &self.primed_bits)
    }

    /// For each of the worlds, the first of them that is in the same class of the relation.
    fn partition(&self, relation: &Bdd, worlds: &[Assignment]) -> Result<Vec<usize>, Stop> {
        let mut representatives: Vec<usize> = Vec::new();
        let mut classes = Vec::new();
        for (index, world) in worlds.iter().enumerate() {
            self.bdds.control.advance(1)?;
            let is_related = |&other: &usize| {
                let mut pair = as_primed(&worlds[other]);
                pair.extend(world);
                relation.holds(&pair)
            };

            let found = representatives.iter().copied().find(is_related);
            if found.is_none() {
                representatives.push(index);
            }
            classes.push(found.unwrap_or(index));
        }
        Ok(classes)
    }
}

fn as_primed(world: &Assignment) -> Assignment {
    world.iter().map(|&(bit, on)| (primed(bit), on)).collect()
}
