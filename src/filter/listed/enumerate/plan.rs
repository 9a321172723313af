//! For each variable in turn, the values to try and the test that they must pass.

use std::borrow::Cow;

use super::facts::FactIndex;
use super::order;
use super::ranges::RangeSolver;
use super::relax::Relaxer;
use crate::control::Stop;
use crate::filter::listed::resources::Resources;
use crate::model::{Evaluator, ExprId, Graph, VarId};

/// The most facts that are solved for one variable. The rest are only tested.
const SOLVED_FACTS: usize = 64;

pub struct EnumerationPlan<'a> {
    /// The model's graph, and the expressions made for the levels.
    pub graph: Cow<'a, Graph>,
    pub levels: Vec<LevelPlan>,
    /// The number of variables that appear in facts. Their levels come first.
    pub constrained: usize,
    /// No fact is false whatever the variables are.
    pub is_possible: bool,
}

/// How one more variable is set.
pub struct LevelPlan {
    pub var: VarId,
    /// The first and last value of each range to try, in terms of the earlier variables. With none,
    /// all values are tried.
    pub ends: Vec<ExprId>,
    /// Is true in every partial world that can be completed, and covers each fact whose last
    /// variable this is.
    pub test: ExprId,
}

impl<'a> EnumerationPlan<'a> {
    pub fn new(resources: &Resources<'a>) -> Result<Self, Stop> {
        let Resources { model, control, .. } = *resources;
        let mut graph = Cow::Borrowed(&model.graph);
        let facts = FactIndex::new(model, &mut graph, control)?;
        let mut constants = facts.conjuncts.iter().filter(|it| it.vars.is_empty());
        let is_possible = constants.all(|it| Evaluator::new(&graph, &[]).holds(it.expr));

        let order = order::constrained_vars(model, &graph, &facts, control)?;
        let mut levels = Vec::new();
        // With no facts, the graph need not be copied.
        if !order.is_empty() {
            let mut relaxer = Relaxer::new(graph.to_mut(), model, &order);
            for &var in &order {
                relaxer.set_next_var();
                levels.push(LevelPlan::new(resources, &mut relaxer, &facts, var)?);
            }
        }

        for (id, var) in model.vars.entries() {
            if facts.of_var[id].is_empty() && !var.bounds.is_exact() {
                levels.push(LevelPlan::unconstrained(id));
            }
        }
        Ok(Self {
            graph,
            levels,
            constrained: order.len(),
            is_possible,
        })
    }
}

impl LevelPlan {
    fn new(
        resources: &Resources,
        relaxer: &mut Relaxer,
        facts: &FactIndex,
        var: VarId,
    ) -> Result<Self, Stop> {
        let declared = &resources.model.vars[var];
        let is_wide = declared.bounds.size() > resources.thresholds.small_range;
        let mut solver = RangeSolver::new(relaxer, declared);
        let mut allowed = solver.everything();
        let mut solved = 0;
        let mut tests = Vec::new();

        for &id in &facts.of_var[var] {
            resources.control.advance(1)?;
            let fact = facts.conjuncts[id].expr;
            if is_wide && solved < SOLVED_FACTS {
                let ranges = solver.solve(fact, true);
                solved += usize::from(ranges.ends != solver.everything().ends);

                // Whatever the ranges missed of the earlier facts has been made a test.
                allowed.is_exact = true;
                allowed = solver.intersect(&allowed, &ranges);
                if allowed.is_exact {
                    continue;
                }
            }
            tests.push(solver.relaxer.new_test(fact));
        }

        let ends = match solved {
            0 => Vec::new(),
            _ => allowed.ends.concat(),
        };
        let test = relaxer.graph.and(tests);
        Ok(Self { var, ends, test })
    }

    fn unconstrained(var: VarId) -> Self {
        Self {
            var,
            ends: Vec::new(),
            test: ExprId::TRUE,
        }
    }
}
