//! Listing each different assignment of some variables that is part of a solution.
//!
//! It is a walk of a binary tree, whose path is the engine's assumptions, so nothing is kept of the solutions passed.
//! Where solutions are dense, propagation alone is the quickest guide. Where dead ends pile up, the full solver takes
//! over: it either finds a solution for the walk to head for, or closes the branch.

use std::ops::ControlFlow;

use super::engine::{Engine, Var, split};
use crate::control::Stop;

/// Dead ends that the walk may meet without the solver's help: so many more for each solution, up to a limit.
const PATIENCE: u32 = 32;
const MAX_PATIENCE: u32 = 4096;

#[derive(Clone, Copy)]
struct Branch {
    /// The other side of the split has been walked.
    second: bool,
    /// So many of the first variables were fixed above this branch.
    fixed: usize,
}

/// How much the variables that are listed decide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Once they are fixed without a conflict, there is a solution.
    Whole,
    Partial,
}

/// Visits the engine once for each assignment of `vars` that a solution has, under the engine's assumptions.
pub fn enumerate(
    engine: &mut Engine,
    vars: &[Var],
    reach: Reach,
    visit: &mut dyn FnMut(&Engine) -> ControlFlow<()>,
) -> Result<(), Stop> {
    let mut sorted = vars.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    let position = |var: &Var| sorted.binary_search(var);
    let whole = reach == Reach::Whole;
    // The solver finds the first solution, unless it would have to find one of much else besides.
    let mut patience = if whole && sorted.len() < engine.unknowns().len() {
        PATIENCE
    } else {
        0
    };
    let (base, mut path) = (engine.assumptions().len(), Vec::<Branch>::new());
    // The values of `sorted` in a solution below the current branch, if one is known.
    let mut witness: Option<Vec<u64>> = None;
    // No solution has been visited below the branches that come after so many, so those can be given up.
    let mut binding = 0;
    loop {
        let mut fixed = path.last().map_or(0, |branch| branch.fixed);
        let alive = engine.settle()?;
        let next = if alive {
            engine.next_of(&sorted, &mut fixed)
        } else {
            None
        };
        if !alive {
            patience = patience.saturating_sub(1);
        } else if witness.is_none()
            && if next.is_some() {
                patience == 0
            } else {
                !whole
            }
        {
            if next.is_some() {
                // The solver could not undo a poor choice of the walk's, however often it started again.
                path.truncate(binding);
                engine.retract(base + binding);
                fixed = path.last().map_or(0, |branch| branch.fixed);
            }
            if engine.solve()? {
                witness = Some(
                    sorted
                        .iter()
                        .map(|&var| engine.store().range(var).0)
                        .collect(),
                );
                engine.adopt_decisions(|var| position(&var).is_ok());
                path.resize(
                    engine.assumptions().len() - base,
                    Branch {
                        second: false,
                        fixed,
                    },
                );
                continue;
            }
            path.truncate(engine.failed_prefix().saturating_sub(base));
            patience /= 2;
        } else if let Some(var) = next {
            let known = witness
                .as_ref()
                .zip(position(&var).ok())
                .map(|(values, at)| values[at]);
            let (least, _) = engine.store().range(var);
            engine.assume(match known.unwrap_or(least) {
                // For a wide variable this is the quickest way down, but used again and again it makes the path long.
                value if binding == 0 && value == least => var.at_most(value),
                value if binding == 0 && !var.is_narrow() => var.at_least(value),
                value => split(var, value, engine.store()),
            });
            engine.work.decisions += 1;
            path.push(Branch {
                second: false,
                fixed,
            });
            continue;
        } else if visit(engine).is_break() {
            break;
        } else {
            (witness, patience) = (None, MAX_PATIENCE.min(patience + PATIENCE));
            binding = path.len();
            engine.spend(vars.len())?;
        }
        let Some(open) = path.iter().rposition(|branch| !branch.second) else {
            break;
        };
        let first = engine.assumptions()[base + open];
        path.truncate(open + 1);
        path[open].second = true;
        binding = binding.min(path.len());
        engine.retract(base + open);
        engine.assume(!first);
    }
    engine.retract(base);
    Ok(())
}
