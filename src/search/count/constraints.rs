//! The constraints as the counter sees them: small conjuncts, each of which may become entailed.
//!
//! They are read from the model, since the engine's own constraints also connect whatever has been
//! asked before.

use super::entailment::{EntailmentCheck, Formula};
use crate::id::{Table, id_type};
use crate::model::{Comparison, ExprId, Graph, Literal, Model, Node, VarId};
use crate::search::engine::IntVar;
use crate::search::propagators::IntView;

id_type!(ConjunctId);

/// The most expressions that all the formulas together may list.
const MAX_EXPRS: usize = 8_000_000;

pub enum CountedConjunct {
    Formula(Formula),
    AllDifferent(Vec<IntView>),
}

pub struct CountedConstraints<'a> {
    pub(super) conjuncts: Table<ConjunctId, CountedConjunct>,
    pub(super) entailment: EntailmentCheck<'a>,
}

impl<'a> CountedConstraints<'a> {
    /// The conjuncts of the grids and of `constraints`, unless they are too large.
    pub fn new(
        model: &Model,
        graph: &'a Graph,
        unknowns: &'a Table<VarId, IntView>,
        constraints: &[ExprId],
    ) -> Option<Self> {
        let mut conjuncts = Table::default();
        for places in model.permutations() {
            let items = places.iter().map(|&place| unknowns[place]).collect();
            conjuncts.push(CountedConjunct::AllDifferent(items));
        }

        let reader = ConjunctReader { graph, unknowns };
        let mut allowance = MAX_EXPRS;
        let roots = constraints.iter().map(|&constraint| (constraint, true));
        for literal in graph.conjuncts(roots, |_| true) {
            if let Some(items) = reader.all_different(literal) {
                conjuncts.push(CountedConjunct::AllDifferent(items));
            } else if !reader.is_merged_away(literal) {
                let formula = reader.formula(literal);
                allowance = allowance.checked_sub(formula.exprs.len())?;
                conjuncts.push(CountedConjunct::Formula(formula));
            }
        }
        Some(Self {
            conjuncts,
            entailment: EntailmentCheck::new(graph, unknowns),
        })
    }
}

struct ConjunctReader<'a> {
    graph: &'a Graph,
    unknowns: &'a Table<VarId, IntView>,
}

impl ConjunctReader<'_> {
    /// The view of a constant, or of an unknown plus a constant.
    fn view(&self, expr: ExprId) -> Option<IntView> {
        match &self.graph[expr] {
            &Node::Const(value) => Some(IntView::constant(value)),
            &Node::Var(var) => Some(self.unknowns[var]),
            node => {
                let (inner, gap) = node.as_shift()?;
                Some(self.view(inner)?.shifted(gap))
            }
        }
    }

    /// The views that a literal says are all different, if that is all that it says.
    fn all_different(&self, (expr, holds): Literal) -> Option<Vec<IntView>> {
        let items: &[ExprId] = match (&self.graph[expr], holds) {
            (&Node::Compare(Comparison::Equal, left, right), false) => &[left, right],
            (Node::Distinct(items), true) => items,
            _ => return None,
        };
        items.iter().map(|&item| self.view(item)).collect()
    }

    /// Whether it is an equation whose two sides have become the same view.
    fn is_merged_away(&self, (expr, holds): Literal) -> bool {
        let Node::Compare(Comparison::Equal, left, right) = self.graph[expr] else {
            return false;
        };
        let left = self.view(left);
        holds && left.is_some() && left == self.view(right)
    }

    fn formula(&self, (expr, holds): Literal) -> Formula {
        let exprs = self.graph.reachable(&[expr]);
        let views = exprs.iter().filter_map(|&expr| self.view(expr));
        let mut vars: Vec<IntVar> = views.map(|view| view.var).collect();
        vars.sort_unstable();
        vars.dedup();
        Formula { exprs, holds, vars }
    }
}
