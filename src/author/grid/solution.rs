//! Choosing the solution that a new puzzle is to have.

use crate::author::assignment;
use crate::author::refusal::bad_request;
use crate::author::rng::Rng;
use crate::control::{Control, Stop};
use crate::id::Id;
use crate::model::{ExprId, Model, VarId};
use crate::search::{Solver, Verdict};

/// A random arrangement of a grid of this size, which fits the model's clues and `expect` lines.
pub fn random_solution(
    model: &mut Model,
    size: usize,
    rng: &mut Rng,
    control: &Control,
) -> Result<Vec<i64>, Stop> {
    let mut constraints: Vec<ExprId> = model.constraints().map(|fact| fact.expr).collect();
    constraints.push(assignment::expected(model));
    if constraints == [ExprId::TRUE] {
        return Ok(any_arrangement(model, rng));
    }

    let placements = rng.shuffled(all_placements(model, size));
    let mut solver = Solver::new(model, &constraints, control)?;
    place_greedily(&mut solver, placements)
}

fn any_arrangement(model: &Model, rng: &mut Rng) -> Vec<i64> {
    let mut world = vec![0; model.vars.len()];
    for vars in model.permutations() {
        let places = rng.shuffled(0..vars.len() as i64);
        for (var, place) in vars.iter().zip(places) {
            world[var.index()] = place;
        }
    }
    world
}

/// One member at one place.
struct TrialPlacement {
    var: VarId,
    place: i64,
    equation: ExprId,
}

fn all_placements(model: &mut Model, size: usize) -> Vec<TrialPlacement> {
    let mut placements = Vec::new();
    for place in 0..size as i64 {
        for var in model.vars.ids() {
            let equation = assignment::equation(model, var, place);
            placements.push(TrialPlacement {
                var,
                place,
                equation,
            });
        }
    }
    placements
}

/// Leaves each member at the first of its placements with which there is still a solution.
fn place_greedily(solver: &mut Solver, placements: Vec<TrialPlacement>) -> Result<Vec<i64>, Stop> {
    let Verdict::Solved(mut world) = solver.solve(&[])? else {
        let message = "no solution fits the clues and the `expect` lines of this file";
        let help = "`puzzlec run` shows which of them conflict";
        return Err(bad_request(message, help));
    };

    let mut is_placed = vec![false; world.len()];
    let mut assumptions = Vec::new();
    for placement in placements {
        let index = placement.var.index();
        if is_placed[index] {
            continue;
        }

        assumptions.push((placement.equation, true));
        if world[index] == placement.place {
            is_placed[index] = true;
        } else if let Verdict::Solved(other) = solver.solve(&assumptions)? {
            world = other;
            is_placed[index] = true;
        } else {
            assumptions.pop();
        }
    }
    Ok(world)
}
