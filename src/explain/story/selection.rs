//! Counting worlds, listing them when they are few, and looking through them for a witness.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::label::label;
use super::{FEW, Selection};
use crate::control::Stop;
use crate::model::{ExprId, Model};
use crate::solutions::Solutions;

/// The most worlds that are looked through for a witness.
pub(super) const MOST_TRIED: usize = 10_000;

impl Selection {
    /// Those of the worlds in which `given` holds.
    pub(super) fn of(
        model: &Model,
        worlds: &mut dyn Solutions,
        given: ExprId,
    ) -> Result<Self, Stop> {
        let count = worlds.count(given, None)?;
        let listed = if count <= FEW.into() {
            some_rows(worlds, given, &model.world_exprs(), FEW)?
        } else {
            Vec::new()
        };
        let labels = listed.iter().map(|world| label(model, world)).collect();
        Ok(Self { count, labels })
    }

    pub fn is_empty(&self) -> bool {
        self.count == BigUint::ZERO
    }
}

/// Up to `most` different lists of the values that `exprs` take where `given` holds, in order.
pub fn some_rows(
    worlds: &mut dyn Solutions,
    given: ExprId,
    exprs: &[ExprId],
    most: usize,
) -> Result<Vec<Vec<i64>>, Stop> {
    let mut rows = Vec::new();
    worlds.for_each_distinct(given, exprs, &mut |row| {
        rows.push(row.to_vec());
        if rows.len() < most {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    rows.sort_unstable();
    Ok(rows)
}

/// The first thing that `find` makes of such a list, unless too many must be tried.
pub(super) fn find_witness<T>(
    worlds: &mut dyn Solutions,
    given: ExprId,
    exprs: &[ExprId],
    mut find: impl FnMut(&[i64]) -> Option<T>,
) -> Result<Option<T>, Stop> {
    let mut found = None;
    let mut tried = 0;
    worlds.for_each_distinct(given, exprs, &mut |row| {
        found = find(row);
        tried += 1;
        if found.is_some() || tried == MOST_TRIED {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    Ok(found)
}
