//! What each agent has seen so far, to be put into words for one world.

use crate::id::Table;
use crate::model::{
    AgentId, Evaluator, ExprId, Kind, Model, Sighting, StepKind, StoryStep, Term, Value, World,
};
use crate::prose::list;
use crate::wording::Wording;

/// The most things that an agent is said to see.
const MOST_SIGHTS: usize = 4;

/// One value that an agent has seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sight {
    pub kind: Kind,
    pub expr: ExprId,
}

/// For each agent, all that it has seen; or none if that is too much to say, or cannot be read off a world.
#[derive(Clone)]
pub struct Sights(Table<AgentId, Option<Vec<Sight>>>);

pub fn sightings(step: &StoryStep) -> &[Sighting] {
    match &step.kind {
        StepKind::See(sightings) | StepKind::Say { sightings, .. } => sightings,
        _ => &[],
    }
}

impl Sights {
    pub fn new(model: &Model) -> Self {
        Self(model.agents.ids().map(|_| Some(Vec::new())).collect())
    }

    pub fn add(&mut self, model: &Model, sighting: &Sighting) {
        let seen = self.0[sighting.agent].take();
        self.0[sighting.agent] = seen.and_then(|seen| {
            sighting
                .shown
                .iter()
                .try_fold(seen, |seen, (_, term)| with_term(model, seen, term))
        });
    }

    /// The one thing that an agent has seen, if its value speaks for itself.
    pub fn only(&self, agent: AgentId) -> Option<Sight> {
        match self.0[agent].as_deref()? {
            [only] if only.kind != Kind::Truth => Some(*only),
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
        let value = |sight: Sight| {
            model.value(
                sight.kind,
                Evaluator::new(&model.graph, world).value(sight.expr),
            )
        };
        if let Some(only) = self.only(agent) {
            return Some(value(only).to_string());
        }
        let named = |&sight: &Sight| match value(sight) {
            Value::Truth(truth) => wording.describe(sight.expr, truth),
            value => Some(format!(
                "{} is {value}",
                wording.describe_value(sight.expr)?
            )),
        };
        let parts = self.0[agent]
            .as_ref()?
            .iter()
            .map(named)
            .collect::<Option<Vec<_>>>()?;
        Some(if parts.is_empty() {
            "nothing".to_owned()
        } else {
            format!("that {}", list(parts, "and"))
        })
    }
}

fn with_term(model: &Model, mut seen: Vec<Sight>, term: &Term) -> Option<Vec<Sight>> {
    match *term {
        Term::Single {
            kind,
            expr,
            defined: ExprId::TRUE,
        } if !model.graph.needs_story(expr) => {
            let sight = Sight { kind, expr };
            seen.extend(
                (model.graph.constant(expr).is_none() && !seen.contains(&sight)).then_some(sight),
            );
            (seen.len() <= MOST_SIGHTS).then_some(seen)
        }
        Term::Single { .. } | Term::Partial { .. } => None,
        Term::List(ref items) => {
            items
                .iter()
                .try_fold(seen, |seen, (present, item)| match *present {
                    ExprId::TRUE => with_term(model, seen, item),
                    ExprId::FALSE => Some(seen),
                    _ => None,
                })
        }
    }
}
