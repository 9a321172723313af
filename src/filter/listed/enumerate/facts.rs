//! The conjuncts of the facts, and which variables appear in which.

use std::borrow::Cow;

use crate::control::{Control, Stop};
use crate::id::{Table, id_type};
use crate::model::{ExprId, Graph, Model, Node, VarId};

id_type!(ConjunctId);

/// All that a world must satisfy, including that a domain's members have different places.
pub struct FactIndex {
    pub conjuncts: Table<ConjunctId, IndexedConjunct>,
    /// The conjuncts that each variable appears in.
    pub of_var: Table<VarId, Vec<ConjunctId>>,
}

pub struct IndexedConjunct {
    pub expr: ExprId,
    pub vars: Vec<VarId>,
}

impl FactIndex {
    pub fn new(model: &Model, graph: &mut Cow<Graph>, control: &Control) -> Result<Self, Stop> {
        let mut facts: Vec<ExprId> = model.facts.iter().map(|fact| fact.expr).collect();
        for places in model.permutations() {
            let places = places.iter().map(|&place| model.vars[place].expr);
            facts.push(graph.to_mut().distinct(places.collect()));
        }

        let mut index = Self {
            conjuncts: Table::default(),
            of_var: model.vars.ids().map(|_| Vec::new()).collect(),
        };
        // With no `not` opened, every conjunct is one that must be true.
        let opens = |expr| !matches!(graph[expr], Node::Not(_));
        let roots = facts.into_iter().map(|fact| (fact, true));
        for (expr, _) in graph.conjuncts(roots, opens) {
            control.advance(1)?;
            index.add(expr, graph.vars(&[expr]));
        }
        Ok(index)
    }

    fn add(&mut self, expr: ExprId, vars: Vec<VarId>) {
        let id = self.conjuncts.push(IndexedConjunct { expr, vars });
        for &var in &self.conjuncts[id].vars {
            self.of_var[var].push(id);
        }
    }
}
