//! For each variable in turn, the values to try and the test that they must pass.

use std::borrow::Cow;

use super::facts::Facts;
use super::order;
use super::partial::Partial;
use super::ranges::{Ranges, Solver};
use crate::control::Stop;
use crate::filter::listed::resources::Resources;
use crate::model::{Evaluator, ExprId, Graph, VarId};

/// The most facts that are solved for one variable. The rest are only tested.
const SOLVED_FACTS: usize = 64;

pub struct Plan<'a> {
    /// The model's graph, and the expressions made for the levels.
    pub graph: Cow<'a, Graph>,
    /// The variables that appear in facts come first.
    pub levels: Vec<Level>,
    pub constrained: usize,
    /// No fact is false whatever the variables are.
    pub is_possible: bool,
}

/// How one more variable is set.
pub struct Level {
    pub var: VarId,
    /// The first and last value of each range to try, in terms of the earlier variables. With none, all values are tried.
    pub ends: Vec<ExprId>,
    /// Is true in every partial world that can be completed, and covers each fact whose last variable this is.
    pub test: ExprId,
}

impl<'a> Plan<'a> {
    pub fn new(resources: &Resources<'a>) -> Result<Self, Stop> {
        let Resources { model, control, .. } = *resources;
        let mut graph = Cow::Borrowed(&model.graph);
        let facts = Facts::new(model, &mut graph, control)?;
        let constants = facts
            .exprs
            .iter()
            .zip(&facts.vars)
            .filter(|(_, vars)| vars.is_empty());
        let is_possible = constants
            .into_iter()
            .all(|(&fact, _)| Evaluator::new(&graph, &[]).holds(fact));
        let order = order::constrained_vars(model, &graph, &facts, control)?;
        let mut levels = Vec::new();
        if !order.is_empty() {
            let mut partial = Partial::new(graph.to_mut(), model, &order);
            for &var in &order {
                partial.advance();
                let exprs = facts.of_var[var].iter().map(|&fact| facts.exprs[fact]);
                levels.push(level(resources, &mut partial, var, exprs)?);
            }
        }
        let free = model
            .vars
            .entries()
            .filter(|&(id, var)| facts.of_var[id].is_empty() && var.bounds.size() > 1);
        levels.extend(free.map(|(var, _)| Level {
            var,
            ends: Vec::new(),
            test: ExprId::TRUE,
        }));
        Ok(Self {
            graph,
            levels,
            constrained: order.len(),
            is_possible,
        })
    }
}

fn level(
    resources: &Resources,
    partial: &mut Partial,
    var: VarId,
    facts: impl Iterator<Item = ExprId>,
) -> Result<Level, Stop> {
    let unknown = &resources.model.vars[var];
    let is_wide = unknown.bounds.size() > resources.grain.small_range;
    let mut solver = Solver::new(partial, unknown);
    let (mut allowed, mut solved, mut tests) = (solver.everything(), 0, Vec::new());
    for fact in facts {
        resources.control.advance(1)?;
        if is_wide && solved < SOLVED_FACTS {
            let ranges = solver.solve(fact, true);
            solved += usize::from(ranges.ends != solver.everything().ends);
            allowed = solver.intersect(
                &Ranges {
                    is_exact: true,
                    ..allowed
                },
                &ranges,
            );
            if allowed.is_exact {
                continue;
            }
        }
        tests.push(solver.partial.new_test(fact));
    }
    let ends = if solved == 0 {
        Vec::new()
    } else {
        allowed.ends.concat()
    };
    Ok(Level {
        var,
        ends,
        test: partial.graph.and(tests),
    })
}
