//! Facts that are true, or false, whatever the unknowns are.

use crate::diagnostic::{Code, Problem};
use crate::id::Id;
use crate::lower::Lowerer;
use crate::model::{Evaluator, ExprId, Node, Role, VarId};
use crate::source::Span;

/// A fact is tried in every world only if that takes no more evaluations of a node than this.
const EFFORT: u128 = 4096;

impl Lowerer<'_> {
    pub fn warn_if_constant(&mut self, fact: ExprId, span: Span) {
        let Some(holds) = self
            .context
            .in_for
            .map_or_else(|| self.constant_truth(fact), |_| None)
        else {
            return;
        };
        let is_inside = |warned: Span| span.to(warned) == span;
        if self.faults.diagnostics.last().is_some_and(|last| {
            last.code == Code::DeclarationOrder && last.span().is_some_and(is_inside)
        }) {
            return;
        }
        let (verdict, help) = match holds {
            true => (
                "true",
                "it says nothing, so check it for a slip or leave it out",
            ),
            false => (
                "false",
                "no solution can satisfy it, so check it against the declarations",
            ),
        };
        let message = format!(
            "`{}` is {verdict} whatever the unknowns are",
            self.text(span)
        );
        self.report(
            Problem::new(Code::ConstantFact, message)
                .label(span, format!("always {verdict}"))
                .help(help),
        );
    }

    fn constant_truth(&mut self, fact: ExprId) -> Option<bool> {
        let graph = &self.model.graph;
        let inner = if let Node::Not(inner) = graph[fact] {
            inner
        } else {
            fact
        };
        match graph[inner] {
            Node::Const(value) => return Some(value != 0),
            // The commonest clues. Building them has already decided the ones that are constant.
            Node::Placed { .. } => return None,
            _ if graph.depth(fact) > 8 => return None,
            _ => {}
        }
        let parts = graph.reachable(&[fact]);
        let vars: Vec<VarId> = parts
            .iter()
            .filter_map(|&part| {
                if let Node::Var(var) = graph[part] {
                    Some(var)
                } else {
                    None
                }
            })
            .collect();
        let bounds = |var: VarId| self.model.vars[var].bounds;
        let worlds = vars.iter().try_fold(1, |worlds: u128, &var| {
            worlds.checked_mul(bounds(var).size())
        })?;
        if worlds.saturating_mul(parts.len() as u128) > EFFORT {
            return None;
        }
        let domain_of = |var: VarId| {
            if let Role::Place(member) = self.model.vars[var].role {
                Some(member.domain)
            } else {
                None
            }
        };
        let world = &mut self.scratch_world;
        world.resize(self.model.vars.len(), 0);
        let mut found = None;
        for mut rest in 0..worlds {
            for &var in &vars {
                world[var.index()] = bounds(var).low + (rest % bounds(var).size()) as i64;
                rest /= bounds(var).size();
            }
            let clash = |a: VarId, b: VarId| {
                a < b
                    && world[a.index()] == world[b.index()]
                    && domain_of(a).is_some()
                    && domain_of(a) == domain_of(b)
            };
            if !vars.iter().any(|&a| vars.iter().any(|&b| clash(a, b))) {
                let holds = Evaluator::new(graph, world).holds(fact);
                if *found.get_or_insert(holds) != holds {
                    return None;
                }
            }
        }
        found
    }
}
