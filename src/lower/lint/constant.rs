//! Facts that are true, or false, whatever the unknowns are.

use crate::diagnostic::{Code, Problem};
use crate::id::Id;
use crate::lower::advice::Advisor;
use crate::model::{Evaluator, ExprId, Model, Node, Role, VarId};
use crate::source::Span;

/// A fact is tried in every world only if that takes no more evaluations of a node than this.
const EFFORT: u128 = 4096;
/// And only if it is no deeper than this.
const DEEPEST: usize = 8;

#[derive(Default)]
pub struct ConstantFactLint {
    /// Room to try a fact in, kept so that it is not made anew for each fact.
    world: Vec<i64>,
}

impl ConstantFactLint {
    /// The fact's value, if it is cheap to see that it has the same one in every world.
    pub fn verdict(&mut self, model: &Model, fact: ExprId) -> Option<bool> {
        let graph = &model.graph;
        let inner = match graph[fact] {
            Node::Not(inner) => inner,
            _ => fact,
        };
        match graph[inner] {
            Node::Const(value) => Some(value != 0),
            // The commonest clues. Building them has already decided the ones that are constant.
            Node::Placed { .. } => None,
            _ if graph.depth(fact) > DEEPEST || graph.is_open(fact) => None,
            _ => self.try_every_world(model, fact),
        }
    }

    fn try_every_world(&mut self, model: &Model, fact: ExprId) -> Option<bool> {
        let graph = &model.graph;
        let vars = graph.vars(&[fact]);
        let mut sizes = vars.iter().map(|&var| model.vars[var].bounds.size());
        let worlds = sizes.try_fold(1, u128::checked_mul)?;
        if worlds > EFFORT || worlds * graph.reachable(&[fact]).len() as u128 > EFFORT {
            return None;
        }

        self.world.resize(model.vars.len(), 0);
        let mut verdict = None;
        for mut rest in 0..worlds {
            for &var in &vars {
                let bounds = model.vars[var].bounds;
                self.world[var.index()] = bounds.low + (rest % bounds.size()) as i64;
                rest /= bounds.size();
            }
            if self.two_share_a_place(model, &vars) {
                continue;
            }

            let holds = Evaluator::new(graph, &self.world).holds(fact);
            if *verdict.get_or_insert(holds) != holds {
                return None;
            }
        }
        verdict
    }

    /// Whether two members of one domain are at one place, as they are in no real world.
    fn two_share_a_place(&self, model: &Model, vars: &[VarId]) -> bool {
        let place = |var: VarId| match model.vars[var].role {
            Role::Place(member) => Some((member.domain, self.world[var.index()])),
            Role::Element { .. } => None,
        };
        let clash = |a, b| a < b && place(a).is_some() && place(a) == place(b);
        vars.iter().any(|&a| vars.iter().any(|&b| clash(a, b)))
    }
}

/// The warning for a fact that always `holds` or never does, unless the `latest` one says why.
pub fn constant_fact(
    advisor: &Advisor,
    holds: bool,
    span: Span,
    latest: Option<&Problem>,
) -> Option<Problem> {
    if let Some(latest) = latest
        && matches!(
            latest.code,
            Code::DeclarationOrder | Code::CountsPlaces | Code::MisleadingUnit
        )
        && latest.span().is_some_and(|warned| span.to(warned) == span)
    {
        return None;
    }

    let help = if holds {
        "it says nothing, so check it for a slip or leave it out"
    } else {
        "no solution can satisfy it, so check it against the declarations"
    };
    let text = advisor.quote(span);
    let message = format!("`{text}` is {holds} whatever the unknowns are");
    let warning = Problem::new(Code::ConstantFact, message).label(span, format!("always {holds}"));
    Some(warning.help(help))
}
