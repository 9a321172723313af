//! Counting the listed worlds, and looking through them.

use std::ops::ControlFlow;
use std::rc::Rc;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::column::Column;
use super::{Listed, mask};
use crate::control::Stop;
use crate::filter::{Sampled, Scene, Scope};
use crate::model::{ExprId, World};
use crate::solutions::Solutions;

/// The bytes that a list of values takes in a growing hash set, apart from the values themselves.
const ENTRY_OVERHEAD: usize = 80;

impl Listed<'_> {
    /// The worlds in scope in which `given` holds.
    fn chosen(&mut self, given: ExprId) -> Result<Rc<Column>, Stop> {
        self.make_room();
        self.where_all(self.scope.clone(), &[given])
    }

    fn row_of(&self, world: &World) -> Result<usize, Stop> {
        let vars = self.resources.model.vars.iter().zip(world);
        let wanted: Vec<_> = vars
            .filter_map(|(var, &value)| Some((self.fixed.get(&var.expr)?, value)))
            .collect();
        for rows in self.resources.chunks(self.len) {
            if let Some(row) = rows?.find(|&row| {
                wanted
                    .iter()
                    .all(|(column, value)| column.value(row) == *value)
            }) {
                return Ok(row);
            }
        }
        unreachable!("a scope names a standing world")
    }

    /// Visits each chosen row with the values of `exprs` there. They are evaluated as needed, as most visits end early.
    fn for_each_row(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        mut visit: impl FnMut(usize, &[i64]) -> Result<ControlFlow<()>, Stop>,
    ) -> Result<(), Stop> {
        let chosen = self.chosen(given)?;
        let (program, inputs) = self.prepare(exprs)?;
        let inputs: Vec<&Column> = inputs.iter().map(|input| &**input).collect();
        let (truths, mut values) = (chosen.truths(), Vec::new());
        for rows in self
            .resources
            .stretches(self.len, self.resources.grain.block)
        {
            let rows: Vec<u32> = rows?
                .filter(|&row| truths[row] != 0)
                .map(|row| row as u32)
                .collect();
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

impl Solutions for Listed<'_> {
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let resources = self.resources.clone();
        let asked: FxHashSet<ExprId> = exprs.iter().copied().collect();
        if resources
            .model
            .vars
            .iter()
            .all(|var| asked.contains(&var.expr))
        {
            return self.for_each_row(given, exprs, |_, values| Ok(visit(values)));
        }
        let mut seen: FxHashSet<Box<[i64]>> = FxHashSet::default();
        let mut lease = resources.lease(0)?;
        self.for_each_row(given, exprs, |_, values| {
            if seen.contains(values) {
                return Ok(ControlFlow::Continue(()));
            }
            resources.enlarge(&mut lease, size_of_val(values) + ENTRY_OVERHEAD)?;
            seen.insert(values.into());
            Ok(visit(values))
        })
    }

    fn count(&mut self, given: ExprId, _enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        if given == ExprId::TRUE && self.scope.is_none() {
            return Ok(self.standing.count.into());
        }
        let chosen = self.chosen(given)?;
        Ok(mask::count(&self.resources, &chosen)?.into())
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

impl Scene for Listed<'_> {
    fn sample(&mut self, given: ExprId, limit: usize) -> Result<Vec<Sampled>, Stop> {
        let model = self.resources.model;
        let views = self.dense_views(&model.agents.ids().collect::<Vec<_>>())?;
        let actual = self.actual.clone();
        let mut sample = Vec::new();
        self.for_each_row(given, &model.world_exprs(), |row, world| {
            if sample.len() == limit {
                return Ok(ControlFlow::Break(()));
            }
            sample.push(Sampled {
                world: world.to_vec(),
                actual: actual
                    .as_ref()
                    .is_none_or(|actual| actual.truths()[row] != 0),
                views: views.iter().map(|view| view.code(row)).collect(),
            });
            Ok(ControlFlow::Continue(()))
        })?;
        sample.sort_by(|a, b| a.world.cmp(&b.world));
        Ok(sample)
    }

    fn set_scope(&mut self, scope: Scope) -> Result<(), Stop> {
        self.scope = match scope {
            Scope::Standing => None,
            Scope::Actual => self.actual.clone(),
            Scope::Only(world) => Some(mask::only(&self.resources, self.len, self.row_of(world)?)?),
            Scope::Alike(world, agents) => {
                let view = self.pooled_view(agents)?;
                Some(self.only_standing(mask::class_of(
                    &self.resources,
                    &view,
                    self.row_of(world)?,
                )?)?)
            }
        };
        Ok(())
    }
}
