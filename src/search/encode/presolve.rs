//! Encoding the constraints that a solver starts with, in the order that makes the most of them.

use super::Encoder;
use super::merge::shifted_var;
use crate::control::Stop;
use crate::model::{Comparison, ExprId, Graph, Literal, Node};
use crate::search::engine::Lit;

impl Encoder<'_, '_> {
    /// Makes the grids' permutations and all of the constraints hold.
    pub fn enforce_all(&mut self, constraints: &[ExprId]) -> Result<(), Stop> {
        let graph = self.graph;
        let roots = constraints.iter().map(|&constraint| (constraint, true));
        let opens = |expr| !matches!(graph[expr], Node::Placed { .. });
        let conjuncts: Vec<Literal> = graph.conjuncts(roots, opens).collect();

        // What is encoded later leaves out the values that these remove.
        let simple = conjuncts.iter().filter(|&&it| is_simple(graph, it));
        for &(expr, holds) in simple {
            self.enforce(Lit::TRUE, expr, holds)?;
        }
        self.engine.propagate_assumptions()?;

        // An all-different gives wide numbers the value literals that other constraints then use.
        self.enforce_permutations()?;
        for &(expr, holds) in &conjuncts {
            if holds && matches!(graph[expr], Node::Distinct(_)) {
                self.enforce(Lit::TRUE, expr, holds)?;
            }
        }
        for &constraint in constraints {
            self.enforce(Lit::TRUE, constraint, true)?;
        }

        self.enforce_cliques(&conjuncts)?;
        self.enforce_group_counts(&conjuncts)?;
        self.eliminate_parities()
    }
}

/// Whether it compares a variable with a constant, or puts two variables in order.
fn is_simple(graph: &Graph, (expr, _): Literal) -> bool {
    let Node::Compare(comparison, left, right) = graph[expr] else {
        return matches!(graph[expr], Node::Var(_));
    };
    let is_var = |side| shifted_var(graph, side).is_some();
    let is_constant = |side| graph.constant(side).is_some();
    match (is_var(left), is_var(right)) {
        (true, true) => comparison != Comparison::Equal,
        (true, false) => is_constant(right),
        (false, true) => is_constant(left),
        (false, false) => false,
    }
}
