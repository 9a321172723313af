//! The facts in their smallest parts, with the variables of each.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use crate::control::{Control, Stop};
use crate::id::Table;
use crate::model::{ExprId, Graph, Model, Node, VarId};

/// All that a world must satisfy, including that a domain's members have different places.
pub struct Facts {
    pub exprs: Vec<ExprId>,
    /// The variables of each fact.
    pub vars: Vec<Vec<VarId>>,
    /// The facts that each variable appears in, as indexes.
    pub of_var: Table<VarId, Vec<usize>>,
}

impl Facts {
    pub fn new(model: &Model, graph: &mut Cow<Graph>, control: &Control) -> Result<Self, Stop> {
        let mut pending: Vec<ExprId> = model.facts.iter().map(|fact| fact.expr).collect();
        for places in model.permutations() {
            pending.push(
                graph
                    .to_mut()
                    .distinct(places.iter().map(|&place| model.vars[place].expr).collect()),
            );
        }
        pending.reverse();
        let of_var = model.vars.ids().map(|_| Vec::new()).collect();
        let mut facts = Self {
            exprs: Vec::new(),
            vars: Vec::new(),
            of_var,
        };
        let mut seen = FxHashSet::default();
        while let Some(expr) = pending.pop() {
            control.advance(1)?;
            match &graph[expr] {
                _ if expr == ExprId::TRUE || !seen.insert(expr) => {}
                Node::And(items) => pending.extend(items.iter().rev()),
                Node::Placed { meaning, .. } => pending.push(*meaning),
                _ => {
                    let vars = graph.vars(&[expr]);
                    vars.iter()
                        .for_each(|&var| facts.of_var[var].push(facts.exprs.len()));
                    facts.exprs.push(expr);
                    facts.vars.push(vars);
                }
            }
        }
        Ok(facts)
    }
}
