//! A range that may only stand in for infinity. Agents know where it ends, so those who see a number
//! near there can deduce what the real puzzle does not allow.

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::explain::story::some_rows;
use crate::filter::Unobserved;
use crate::id::Id;
use crate::model::{Bounds, Element, ExprId, Kind, Model, Unknown};
use crate::solutions::Solutions;
use crate::solve::backend;

/// A range with fewer values than this is a die, a day or a digit, whose end is meant.
const SHORTEST_RANGE: u128 = 20;
/// The edge of a range is its top tenth, and it is tried a quarter longer.
const EDGE_SHARE: u128 = 10;
const GROWTH_SHARE: u128 = 4;
/// No one asked for this, so it is done only for so few solutions, and so little work.
const MOST_SOLUTIONS: usize = 1_000;
const EFFORT: u64 = 2_000_000;

/// Some solutions lie near the upper end of an unknown's range, and are lost if that is raised.
#[derive(Clone, Debug)]
pub struct CutOff {
    pub unknown: String,
    pub range: Bounds,
    pub raised_to: i64,
    pub lost: usize,
}

impl CutOff {
    /// There is none to report if it would take much work to tell.
    pub fn find(file: &Compiled, solutions: &mut dyn Solutions, control: &Control) -> Option<Self> {
        let model = &file.model;
        let is_plain_story =
            model.needs_story() && model.horizon.is_none() && model.objectives.is_empty();
        if !is_plain_story || control.work() > EFFORT {
            return None;
        }
        Self::search(file, solutions, &control.with_budget(EFFORT)).ok()?
    }

    fn search(
        file: &Compiled,
        solutions: &mut dyn Solutions,
        control: &Control,
    ) -> Result<Option<Self>, Stop> {
        let model = &file.model;
        let candidates = long_ranges(model);
        if candidates.is_empty()
            || solutions.count(ExprId::TRUE, None)? > BigUint::from(MOST_SOLUTIONS)
        {
            return Ok(None);
        }
        let worlds = some_rows(
            solutions,
            ExprId::TRUE,
            &model.world_exprs(),
            MOST_SOLUTIONS,
        )?;

        let is_at_edge = |element: &Element, world: &[i64]| {
            let range = model.vars[element.var].bounds;
            u128::from(range.high.abs_diff(world[element.var.index()])) < range.size() / EDGE_SHARE
        };
        let mut candidates = candidates.into_iter();
        let Some((unknown, element)) =
            candidates.find(|(_, element)| worlds.iter().any(|it| is_at_edge(element, it)))
        else {
            return Ok(None);
        };

        let range = model.vars[element.var].bounds;
        let raised_to = range
            .high
            .saturating_add((range.size() / GROWTH_SHARE) as i64);
        let Some(kept) = solutions_with_end(file, range.high, raised_to, control)? else {
            return Ok(None);
        };
        let lost: Vec<&Vec<i64>> = worlds
            .iter()
            .filter(|&world| !kept.contains(world))
            .collect();
        Ok(lost
            .iter()
            .any(|world| is_at_edge(element, world))
            .then(|| Self {
                unknown: unknown.name.clone(),
                range,
                raised_to,
                lost: lost.len(),
            }))
    }
}

fn long_ranges(model: &Model) -> Vec<(&Unknown, &Element)> {
    let mut found = Vec::new();
    for unknown in model.unknowns.iter().filter(|it| it.kind == Kind::Number) {
        for element in &unknown.elements {
            let var = &model.vars[element.var];
            if element.value == var.expr && var.bounds.size() >= SHORTEST_RANGE {
                found.push((unknown, element));
            }
        }
    }
    found
}

/// All of them, unless they are many or the file would have an error.
fn solutions_with_end(
    file: &Compiled,
    from: i64,
    to: i64,
    control: &Control,
) -> Result<Option<FxHashSet<Vec<i64>>>, Stop> {
    const MOST_KEPT: usize = 4 * MOST_SOLUTIONS;

    let raised = file.with_raised_end(from, to, control);
    if raised.has_errors() || raised.model.vars.len() != file.model.vars.len() {
        return Ok(None);
    }
    let mut solutions = backend::open(&raised.model, None, control, &mut Unobserved, &mut None)?;
    let worlds = some_rows(
        &mut *solutions,
        ExprId::TRUE,
        &raised.model.world_exprs(),
        MOST_KEPT,
    )?;
    Ok((worlds.len() < MOST_KEPT).then(|| worlds.into_iter().collect()))
}
