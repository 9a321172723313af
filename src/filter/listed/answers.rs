//! Counting the listed worlds, and looking through them.

use std::ops::ControlFlow;
use std::rc::Rc;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::column::PackedColumn;
use super::{ListedModel, mask};
use crate::amount::Fraction;
use crate::control::Stop;
use crate::filter::{SampledWorld, Scene, WorldScope};
use crate::model::{AgentId, ExprId, Score, World};
use crate::solutions::{Contest, Solutions};

/// The bytes that a list of values takes in a growing hash set, apart from the values themselves.
const ENTRY_OVERHEAD: usize = 80;

impl Solutions for ListedModel<'_> {
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        if self.has_every_var(exprs) {
            return self.for_each_row(given, exprs, |_, values| Ok(visit(values)));
        }

        let resources = self.resources.clone();
        let mut seen: FxHashSet<Box<[i64]>> = FxHashSet::default();
        let mut lease = resources.lease(0)?;
        self.for_each_row(given, exprs, |_, values| {
            if seen.contains(values) {
                return Ok(ControlFlow::Continue(()));
            }
            lease.enlarge(&resources, size_of_val(values) + ENTRY_OVERHEAD)?;
            seen.insert(values.into());
            Ok(visit(values))
        })
    }

    fn count(&mut self, given: ExprId, _enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        let has_horizon = self.resources.model.horizon.is_some();
        if given == ExprId::TRUE && self.scope.is_none() && !has_horizon {
            return Ok(self.standing.count.into());
        }
        let chosen = self.in_scope_where(given)?;
        Ok(mask::count(&self.resources, &chosen)?.into())
    }

    fn count_jointly(&mut self, given: ExprId, event: ExprId) -> Result<BigUint, Stop> {
        let chosen = self.in_scope_where(given)?;
        let chosen = self.where_all(Some(chosen), &[event])?;
        Ok(mask::count(&self.resources, &chosen)?.into())
    }

    fn for_each_contender(
        &mut self,
        contest: &Contest,
        visit: &mut dyn FnMut(&[i64]),
    ) -> Result<(), Stop> {
        self.for_each_row(contest.given, &contest.exprs, |_, values| {
            visit(values);
            Ok(ControlFlow::Continue(()))
        })
    }

    fn keep_only(&mut self, score: &Score, value: Fraction) -> Result<(), Stop> {
        let mut kept = self.resources.zeros(self.len)?;
        self.for_each_row(ExprId::TRUE, &score.parts(), |row, parts| {
            kept[row] = u8::from(Score::read(parts) == Some(value));
            Ok(ControlFlow::Continue(()))
        })?;
        self.scope = Some(Rc::new(PackedColumn::of_truths(kept)));
        Ok(())
    }

    fn counts_freely(&self) -> bool {
        true
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        vec![
            ("worlds listed", self.first_len as u64),
            ("worlds standing", self.standing.count as u64),
        ]
    }
}

impl Scene for ListedModel<'_> {
    fn sample(&mut self, given: ExprId, limit: usize) -> Result<Vec<SampledWorld>, Stop> {
        let model = self.resources.model;
        let agents: Vec<AgentId> = model.agents.ids().collect();
        let partitions = self.dense_partitions(&agents)?;
        let actual = self.actual.clone();

        let mut sample = Vec::new();
        self.for_each_row(given, &model.world_exprs(), |row, world| {
            if sample.len() == limit {
                return Ok(ControlFlow::Break(()));
            }
            sample.push(SampledWorld {
                world: world.to_vec(),
                actual: actual.as_ref().is_none_or(|mask| mask.truths()[row] != 0),
                classes: partitions.iter().map(|it| it.code(row)).collect(),
            });
            Ok(ControlFlow::Continue(()))
        })?;

        sample.sort_unstable_by(|left, right| left.world.cmp(&right.world));
        Ok(sample)
    }

    fn set_scope(&mut self, scope: WorldScope) -> Result<(), Stop> {
        self.scope = match scope {
            WorldScope::Standing => None,
            WorldScope::Actual => self.actual.clone(),
            WorldScope::Only(world) => {
                let row = self.row_of(world)?;
                Some(mask::only(&self.resources, self.len, row)?)
            }
            WorldScope::Alike(world, agents) => {
                let partition = self.pooled_partition(agents)?;
                let row = self.row_of(world)?;
                let class = mask::class_of(&self.resources, &partition, row)?;
                Some(self.only_standing(class)?)
            }
        };
        Ok(())
    }
}

impl ListedModel<'_> {
    /// If so, no two worlds give `exprs` the same values.
    fn has_every_var(&self, exprs: &[ExprId]) -> bool {
        let asked: FxHashSet<ExprId> = exprs.iter().copied().collect();
        let vars = &self.resources.model.vars;
        vars.iter().all(|var| asked.contains(&var.expr))
    }

    fn in_scope_where(&mut self, given: ExprId) -> Result<Rc<PackedColumn>, Stop> {
        self.make_room();
        match (&self.scope, &self.resources.model.horizon) {
            (None, Some(horizon)) => self.where_all(None, &[horizon.within.expr, given]),
            _ => self.where_all(self.scope.clone(), &[given]),
        }
    }

    fn row_of(&self, world: &World) -> Result<usize, Stop> {
        let mut wanted = Vec::new();
        for (var, &value) in self.resources.model.vars.iter().zip(world) {
            // A variable with only one value has no column.
            if let Some(column) = self.fixed.get(&var.expr) {
                wanted.push((column, value));
            }
        }

        let is_wanted = |&row: &usize| wanted.iter().all(|&(column, it)| column.value(row) == it);
        for rows in self.resources.chunks(self.len) {
            if let Some(row) = rows?.find(is_wanted) {
                return Ok(row);
            }
        }
        unreachable!("a scope names a standing world")
    }

    /// Visits each row in scope where `given` holds, with the values of `exprs` there. They are
    /// evaluated a block at a time, as most visits end early.
    fn for_each_row(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        mut visit: impl FnMut(usize, &[i64]) -> Result<ControlFlow<()>, Stop>,
    ) -> Result<(), Stop> {
        let chosen = self.in_scope_where(given)?;
        let truths = chosen.truths();
        let (program, inputs) = self.prepare(exprs)?;
        let inputs: Vec<&PackedColumn> = inputs.iter().map(Rc::as_ref).collect();

        let mut values = Vec::new();
        for block in self.resources.blocks(self.len) {
            let rows = block?.filter(|&row| truths[row] != 0);
            let rows: Vec<u32> = rows.map(|row| row as u32).collect();
            if rows.is_empty() {
                continue;
            }

            let columns = program.run_on(&self.resources, &rows, &inputs)?;
            for (index, &row) in rows.iter().enumerate() {
                values.clear();
                values.extend(columns.iter().map(|column| column.value(index)));
                if visit(row as usize, &values)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
