//! What each agent has seen so far, to be put into words for one world. Two worlds are
//! indistinguishable to an agent when all that it has seen has the same value in both.

use crate::id::Table;
use crate::model::{AgentId, Evaluator, ExprId, Kind, Model, Sighting, Term, Value, World};
use crate::prose::list;
use crate::wording::Wording;

/// The most things that an agent is said to see.
const MOST_OBSERVATIONS: usize = 4;

/// One value that an agent has seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Observation {
    pub kind: Kind,
    pub expr: ExprId,
}

#[derive(Clone)]
pub struct Observations {
    /// All that each has seen; or none if that is too much to say, or cannot be read off a world.
    by_agent: Table<AgentId, Option<Vec<Observation>>>,
}

impl Observations {
    pub fn new(model: &Model) -> Self {
        let by_agent = model.agents.ids().map(|_| Some(Vec::new())).collect();
        Self { by_agent }
    }

    pub fn add(&mut self, model: &Model, sighting: &Sighting) {
        let seen = &mut self.by_agent[sighting.agent];
        for (_, term) in &sighting.shown {
            *seen = seen.take().and_then(|seen| with_term(model, seen, term));
        }
    }

    /// The one thing that an agent has seen, if its value speaks for itself.
    pub fn only(&self, agent: AgentId) -> Option<Observation> {
        match *self.by_agent[agent].as_deref()? {
            [only] if only.kind != Kind::Truth => Some(only),
            _ => None,
        }
    }

    /// "May", "that x is 1 and y is 2" or "nothing". It is the same just where the agent's view is.
    pub fn describe(
        &self,
        model: &Model,
        wording: &Wording,
        agents: &[AgentId],
        world: &World,
    ) -> Option<String> {
        let &[agent] = agents else { return None };
        let mut evaluator = Evaluator::new(&model.graph, world);
        let mut value_of = |seen: Observation| model.value(seen.kind, evaluator.value(seen.expr));
        if let Some(only) = self.only(agent) {
            return Some(value_of(only).to_string());
        }

        let mut parts = Vec::new();
        for &seen in self.by_agent[agent].as_ref()? {
            parts.push(match value_of(seen) {
                Value::Truth(holds) => wording.describe(seen.expr, holds)?,
                value => format!("{} is {value}", wording.describe_as(seen.kind, seen.expr)?),
            });
        }
        if parts.is_empty() {
            return Some("nothing".to_owned());
        }
        Some(format!("that {}", list(parts, "and")))
    }
}

/// Adds the values of a term, unless that makes too many, or one that a world alone does not give.
fn with_term(model: &Model, mut seen: Vec<Observation>, term: &Term) -> Option<Vec<Observation>> {
    let graph = &model.graph;
    match *term {
        Term::Single {
            kind,
            expr,
            defined: ExprId::TRUE,
        } if !graph.needs_story(expr) => {
            let observation = Observation { kind, expr };
            if graph.constant(expr).is_none() && !seen.contains(&observation) {
                seen.push(observation);
            }
            (seen.len() <= MOST_OBSERVATIONS).then_some(seen)
        }
        Term::Single { .. } | Term::Ratio { .. } | Term::Partial { .. } => None,
        Term::List(ref items) => {
            for (present, item) in items {
                match *present {
                    ExprId::TRUE => seen = with_term(model, seen, item)?,
                    ExprId::FALSE => {}
                    _ => return None,
                }
            }
            Some(seen)
        }
    }
}
