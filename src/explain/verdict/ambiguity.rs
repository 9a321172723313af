//! What several solutions have in common, and the candidates that they leave for the rest.

use std::collections::BTreeSet;

use super::unmentioned;
use crate::control::{Control, Stop};
use crate::explain::story::some_rows;
use crate::filter::Unobserved;
use crate::id::{Id, Table};
use crate::limits;
use crate::model::{
    Domain, Element, Evaluator, ExprId, Grid, GridId, Layout, Member, Model, Role, Score, Unknown,
    Value, Var, VarId, World,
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
    /// The circles that can be turned: a symmetry, which makes solutions that are really the same.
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
    /// None if there is too much to show.
    pub(super) fn find(
        model: &Model,
        outcome: &Outcome,
        solutions: &mut dyn Solutions,
        control: &Control,
    ) -> Result<Option<Self>, Stop> {
        if model.vars.len() > MOST_CELLS {
            return Ok(None);
        }

        let worlds = &outcome.worlds;
        let has_all = outcome.complete && outcome.count.to_u64() == Some(worlds.len() as u64);
        let values = if has_all {
            let taken = |var: VarId| worlds.iter().map(|world| world[var.index()]).collect();
            model.vars.ids().map(taken).collect()
        } else if solutions.counts_freely() {
            values_over(model, solutions)?
        } else {
            // A search of its own, which can be given up.
            let mut model = model.clone();
            model.grant(outcome.best_values.clone());
            let model = &model;
            let mut search = backend::open(model, None, control, &mut Unobserved, &mut None)?;
            values_over(model, &mut *search)?
        };

        let turns = |&grid: &GridId| worlds.iter().all(|world| can_turn(model, grid, world));
        Ok(Some(Self {
            values,
            unmentioned: unmentioned(model),
            turning: model.grids.ids().filter(turns).collect(),
        }))
    }

    /// For each place in a grid, what each domain can have there.
    pub fn rows(&self, model: &Model, grid: &Grid) -> Vec<Vec<Alternatives>> {
        let row = |place: usize| {
            let domains = grid.domains.iter().map(|&domain| &model.domains[domain]);
            domains.map(|domain| self.cell(domain, place)).collect()
        };
        (0..grid.size).map(row).collect()
    }

    fn cell(&self, domain: &Domain, place: usize) -> Alternatives {
        let can_be_here = |&index: &usize| match domain.places.get(index) {
            Some(&var) => self.values[var].contains(&(place as i64)),
            None => index == place,
        };
        let indexes = (0..domain.size()).filter(can_be_here);
        let values: Vec<Value> = indexes.map(|index| domain.member(index)).collect();
        Alternatives {
            anything: values.len() > 1 && values.len() == domain.size(),
            more: false,
            values,
        }
    }

    /// What each element of an unknown can be.
    pub fn elements(&self, model: &Model, unknown: &Unknown) -> Vec<Alternatives> {
        let mut world = vec![0; model.vars.len()];
        let alternatives = |&Element { var, value }: &Element| {
            let taken = &self.values[var];
            let mut values = Vec::new();
            for &raw in taken.iter().take(limits::LISTED) {
                world[var.index()] = raw;
                let evaluated = Evaluator::new(&model.graph, &world).value(value);
                values.push(model.value(unknown.kind, evaluated));
            }
            Alternatives {
                values,
                more: taken.len() > limits::LISTED,
                anything: taken.len() > 1 && taken.len() as u128 == model.vars[var].bounds.size(),
            }
        };
        unknown.elements.iter().map(alternatives).collect()
    }
}

fn values_over(
    model: &Model,
    solutions: &mut dyn Solutions,
) -> Result<Table<VarId, BTreeSet<i64>>, Stop> {
    let each = model.vars.iter().map(|var| values_of(var, solutions));
    each.collect()
}

fn values_of(var: &Var, solutions: &mut dyn Solutions) -> Result<BTreeSet<i64>, Stop> {
    let most = match var.role {
        Role::Place(_) => var.bounds.size(),
        Role::Element { .. } => var.bounds.size().min(limits::LISTED as u128 + 1),
    };
    let rows = some_rows(solutions, ExprId::TRUE, &[var.expr], most as usize)?;
    Ok(rows.into_iter().flatten().collect())
}

/// Whether a grid is a circle, and a solution stays one however far it is turned.
fn can_turn(model: &Model, grid: GridId, world: &World) -> bool {
    let grid = &model.grids[grid];
    if grid.layout != Layout::Circle || grid.size < 2 || model.needs_story() {
        return false;
    }
    let scores = |world: &World| {
        let mut evaluator = Evaluator::new(&model.graph, world);
        let parts = model.objectives.iter().map(|it| it.score.parts());
        Vec::from_iter(parts.map(|parts| Score::read(&parts.map(|it| evaluator.value(it)))))
    };

    let mut turned = world.to_vec();
    (1..grid.size).all(|_| {
        for &domain in &grid.domains {
            for var in &model.domains[domain].places {
                turned[var.index()] = (turned[var.index()] + 1) % grid.size as i64;
            }
        }
        let mut evaluator = Evaluator::new(&model.graph, &turned);
        model.constraints().all(|fact| evaluator.holds(fact.expr))
            && scores(&turned) == scores(world)
    })
}
