//! Finding a solution, and saying what it is as an assignment to each variable.

use crate::control::{Control, Stop};
use crate::filter::Unobserved;
use crate::id::Id;
use crate::model::{Check, ExprId, Member, Model, Role, VarId, World};
use crate::solve::backend;
use crate::wording::{Proposition, Wording};

/// Some solution in which `given` holds.
pub fn find(model: &Model, given: ExprId, control: &Control) -> Result<Option<Vec<i64>>, Stop> {
    let mut solutions = backend::open(model, None, control, &mut Unobserved, &mut None)?;
    solutions.example(given, &model.world_exprs())
}

/// That one variable has this value.
pub fn equation(model: &mut Model, var: VarId, value: i64) -> ExprId {
    let value = model.graph.number(value);
    model.graph.equal(model.vars[var].expr, value)
}

/// For each variable, that it has its value in a world.
pub fn equations(model: &mut Model, world: &World) -> Vec<ExprId> {
    let vars = model.vars.ids();
    vars.map(|var| equation(model, var, world[var.index()]))
        .collect()
}

/// The blocking clause of a world, which is true in every other.
pub fn blocking_clause(model: &mut Model, world: &World) -> ExprId {
    let equations = equations(model, world);
    let is_this_world = model.graph.and(equations);
    model.graph.not(is_this_world)
}

/// All that the `expect` lines say must be true of a solution.
pub fn expected(model: &mut Model) -> ExprId {
    let mut counterexamples = Vec::new();
    for expect in &model.expects {
        if let Check::Must { counterexample } = expect.check {
            counterexamples.push(counterexample);
        }
    }
    let is_counterexample = model.graph.or(counterexamples);
    model.graph.not(is_counterexample)
}

/// That one variable has its value in a world, as a fact of the language.
pub fn code(model: &Model, wording: &Wording, var: VarId, world: &World) -> String {
    let value = world[var.index()];
    let proposition = match model.vars[var].role {
        Role::Element { .. } => Proposition::has_value(var, value, true),
        Role::Place(member) => {
            let grid = model.domains[member.domain].grid;
            let grid = grid.expect("only a grid's members have places");
            let place = Member {
                domain: model.grids[grid].axis(),
                index: value as usize,
            };
            Proposition::same(member, place, true)
        }
    };
    wording.code(&proposition)
}
