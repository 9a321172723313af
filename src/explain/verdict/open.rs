//! What several solutions have in common, and what they leave open.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::{constraints, unmentioned};
use crate::control::{Control, Stop};
use crate::filter::Unobserved;
use crate::id::{Id, Table};
use crate::limits;
use crate::model::{
    Evaluator, ExprId, Grid, GridId, Layout, Member, Model, Role, Unknown, Value, Var, VarId, World,
};
use crate::solutions::Solutions;
use crate::solve::{Outcome, backend};

/// A table with more cells than this is too large to read.
const MOST_CELLS: usize = 700;

#[derive(Clone, Debug)]
pub struct Ambiguity {
    /// The values that each variable takes. Of an unknown, no more than one past what is listed.
    values: Table<VarId, BTreeSet<i64>>,
    pub unmentioned: Vec<Member>,
    /// The circles that can be turned, which makes solutions that are really the same.
    pub turning: Vec<GridId>,
}

/// What one cell or unknown can be, in domain order. It is settled if there is just one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternatives {
    pub values: Vec<Value>,
    /// There are others too.
    pub more: bool,
    /// Nothing is ruled out.
    pub anything: bool,
}

impl Ambiguity {
    pub(super) fn find(
        model: &Model,
        outcome: &Outcome,
        solutions: &mut dyn Solutions,
        control: &Control,
    ) -> Result<Option<Self>, Stop> {
        let values = if model.vars.len() > MOST_CELLS {
            return Ok(None);
        } else if outcome.complete && outcome.count.to_u64() == Some(outcome.worlds.len() as u64) {
            model
                .vars
                .ids()
                .map(|var| {
                    outcome
                        .worlds
                        .iter()
                        .map(|world| world[var.index()])
                        .collect()
                })
                .collect()
        } else if solutions.counts_freely() {
            values_over(model, solutions)?
        } else {
            // A search of its own, which can be given up.
            values_over(
                model,
                &mut *backend::open(model, None, control, &mut Unobserved, &mut None)?,
            )?
        };
        let turning = model.grids.ids().filter(|&grid| {
            outcome
                .worlds
                .iter()
                .all(|world| can_turn(model, &model.grids[grid], world))
        });
        Ok(Some(Self {
            values,
            unmentioned: unmentioned(model),
            turning: turning.collect(),
        }))
    }

    /// For each place in a grid, what each domain can have there.
    pub fn rows(&self, model: &Model, grid: &Grid) -> Vec<Vec<Alternatives>> {
        let cell = |place: usize, domain: &_| {
            let domain = &model.domains[*domain];
            let fits = |&index: &usize| {
                domain.places.get(index).map_or(index == place, |&var| {
                    self.values[var].contains(&(place as i64))
                })
            };
            let values: Vec<Value> = (0..grid.size)
                .filter(fits)
                .map(|index| domain.member(index))
                .collect();
            Alternatives {
                anything: values.len() == grid.size && grid.size > 1,
                values,
                more: false,
            }
        };
        (0..grid.size)
            .map(|place| {
                grid.domains
                    .iter()
                    .map(|domain| cell(place, domain))
                    .collect()
            })
            .collect()
    }

    /// What each element of an unknown can be.
    pub fn elements(&self, model: &Model, unknown: &Unknown) -> Vec<Alternatives> {
        let mut world = vec![0; model.vars.len()];
        let options = unknown.elements.iter().map(|element| {
            let taken = &self.values[element.var];
            let values = taken.iter().take(limits::LISTED).map(|&raw| {
                world[element.var.index()] = raw;
                model.value(
                    unknown.kind,
                    Evaluator::new(&model.graph, &world).value(element.value),
                )
            });
            let anything =
                taken.len() > 1 && taken.len() as u128 == model.vars[element.var].bounds.size();
            Alternatives {
                values: values.collect(),
                more: taken.len() > limits::LISTED,
                anything,
            }
        });
        options.collect()
    }
}

fn values_over(
    model: &Model,
    solutions: &mut dyn Solutions,
) -> Result<Table<VarId, BTreeSet<i64>>, Stop> {
    let values_of = |var: &Var| {
        let most = if let Role::Place(_) = var.role {
            var.bounds.size()
        } else {
            var.bounds.size().min(limits::LISTED as u128 + 1)
        };
        let mut values = BTreeSet::new();
        solutions.for_each_distinct(ExprId::TRUE, &[var.expr], &mut |found| {
            values.insert(found[0]);
            if (values.len() as u128) < most {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        Ok(values)
    };
    model.vars.iter().map(values_of).collect()
}

/// Whether the facts hold however far a circle is turned.
fn can_turn(model: &Model, grid: &Grid, world: &World) -> bool {
    let mut turned = world.to_vec();
    let still_holds = |_| {
        for var in grid
            .domains
            .iter()
            .flat_map(|&domain| &model.domains[domain].places)
        {
            turned[var.index()] = (turned[var.index()] + 1) % grid.size as i64;
        }
        let mut evaluator = Evaluator::new(&model.graph, &turned);
        constraints(model).all(|(_, fact)| evaluator.holds(fact))
    };
    grid.layout == Layout::Circle
        && grid.size > 1
        && !model.needs_story()
        && (1..grid.size).all(still_holds)
}
