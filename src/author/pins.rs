//! Saying what a solution is, a variable at a time.

use crate::id::Id;
use crate::model::{Check, ExprId, Member, Model, Role, Var, VarId, World};
use crate::wording::{Statement, Wording};

/// For each variable, that it has its value in a world.
pub fn exprs(model: &mut Model, world: &World) -> Vec<ExprId> {
    let pin = |(var, &value): (&Var, &i64)| {
        let value = model.graph.number(value);
        model.graph.equal(var.expr, value)
    };
    model.vars.iter().zip(world).map(pin).collect()
}

/// That one variable has its value in a world, as a fact of the language.
pub fn code(model: &Model, wording: &Wording, var: VarId, world: &World) -> String {
    let value = world[var.index()];
    wording.code(&match model.vars[var].role {
        Role::Place(member) => {
            let grid = model.domains[member.domain]
                .grid
                .expect("only a grid's members have places");
            Statement::same(
                member,
                Member {
                    domain: model.grids[grid].axis(),
                    index: value as usize,
                },
                true,
            )
        }
        Role::Element { .. } => Statement::Among {
            var,
            values: vec![value],
            holds: true,
        },
    })
}

/// True in every world but this one.
pub fn differs(model: &mut Model, world: &World) -> ExprId {
    let pins = exprs(model, world);
    let all = model.graph.and(pins);
    model.graph.not(all)
}

/// All that the `expect` lines say must be true of a solution.
pub fn expected(model: &mut Model) -> ExprId {
    let breaches = model
        .expects
        .iter()
        .filter_map(|expect| match expect.check {
            Check::Must { counterexample } => Some(counterexample),
            Check::Could { .. } | Check::Count(_) => None,
        });
    let breach = model.graph.or(breaches);
    model.graph.not(breach)
}
