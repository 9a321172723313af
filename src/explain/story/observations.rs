//! What each agent has seen so far, to be put into words for one world. Two worlds are
//! indistinguishable to an agent when all that it has seen has the same value in both.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::facts::FactWording;
use crate::id::Id;
use crate::model::{AgentId, Evaluator, ExprId, Kind, Model, Sighting, Term, World};

/// Each line of a story keeps a copy, so copies share what they have in common.
#[derive(Clone, Debug)]
pub struct Observations {
    by_agent: Arc<Vec<Arc<Sight>>>,
}

/// All that one agent has seen.
#[derive(Clone, Debug)]
struct Sight {
    exprs: IndexSet<ExprId>,
    /// The same as it was written, unless some of it cannot be read off a world as one value.
    shown: Option<IndexMap<ExprId, Kind>>,
}

impl Observations {
    pub fn new(model: &Model) -> Self {
        let nothing = Arc::new(Sight {
            exprs: IndexSet::new(),
            shown: Some(IndexMap::new()),
        });
        let by_agent = Arc::new(vec![nothing; model.agents.len()]);
        Self { by_agent }
    }

    pub fn add(&mut self, model: &Model, sighting: &Sighting) {
        let seen = &self.sight(sighting.agent).exprs;
        if sighting.exprs.iter().all(|expr| seen.contains(expr)) {
            return;
        }
        let sight = &mut Arc::make_mut(&mut self.by_agent)[sighting.agent.index()];
        let sight = Arc::make_mut(sight);
        sight.exprs.extend(&sighting.exprs);
        match (&mut sight.shown, things_shown(model, sighting)) {
            (Some(shown), Some(more)) => {
                shown.extend(more.into_iter().map(|(kind, it)| (it, kind)))
            }
            (shown, _) => *shown = None,
        }
    }

    /// The expressions whose values an agent has seen.
    pub fn exprs(&self, agent: AgentId) -> Vec<ExprId> {
        self.sight(agent).exprs.iter().copied().collect()
    }

    /// The one thing that an agent has seen, if its value speaks for itself.
    pub fn only(&self, agent: AgentId) -> Option<(Kind, ExprId)> {
        let shown = self.sight(agent).shown.as_ref()?;
        let (&expr, &kind) = shown.first()?;
        (shown.len() == 1 && kind != Kind::Truth).then_some((kind, expr))
    }

    /// "May", "that x is 1 and y is 2" or "nothing". It is the same just where the agent's view is.
    pub fn describe(
        &self,
        facts: &FactWording,
        agents: &[AgentId],
        world: &World,
    ) -> Option<String> {
        let &[agent] = agents else { return None };
        match self.only(agent).filter(|&(_, it)| !facts.is_entry(it)) {
            Some((kind, expr)) => {
                let raw = Evaluator::new(&facts.model.graph, world).value(expr);
                Some(facts.model.value(kind, raw).to_string())
            }
            None => self.describe_fully(facts, agent, world),
        }
    }

    /// The same, but "that x is 1" rather than "1".
    pub fn describe_fully(
        &self,
        facts: &FactWording,
        agent: AgentId,
        world: &World,
    ) -> Option<String> {
        let shown = self.sight(agent).shown.as_ref()?;
        if shown.is_empty() {
            return Some("nothing".to_owned());
        }
        let mut evaluator = Evaluator::new(&facts.model.graph, world);
        let value = |(&expr, &kind)| (kind, expr, evaluator.value(expr));
        let values: Vec<_> = shown.iter().map(value).collect();
        Some(format!("that {}", facts.values_are(&values)?))
    }

    fn sight(&self, agent: AgentId) -> &Sight {
        &self.by_agent[agent.index()]
    }
}

/// The values in a sighting that can vary, if a world alone gives each of them.
pub fn things_shown(model: &Model, sighting: &Sighting) -> Option<Vec<(Kind, ExprId)>> {
    let mut things = Vec::new();
    let mut pending: Vec<&Term> = sighting.shown.iter().rev().map(|(_, term)| term).collect();
    while let Some(term) = pending.pop() {
        match *term {
            Term::Single {
                kind,
                expr,
                defined: ExprId::TRUE,
            } if !model.graph.needs_story(expr) => things.push((kind, expr)),
            Term::Single { .. } | Term::Ratio { .. } | Term::Partial { .. } => return None,
            Term::List(ref items) => {
                for (present, item) in items.iter().rev() {
                    match *present {
                        ExprId::TRUE => pending.push(item),
                        ExprId::FALSE => {}
                        _ => return None,
                    }
                }
            }
        }
    }
    things.retain(|&(_, expr)| model.graph.constant(expr).is_none());
    Some(things)
}
