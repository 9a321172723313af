//! What one agent can work out in one world: its options, and what has become of each.

use indexmap::{IndexMap, IndexSet};

use crate::explain::story::cause::Cause;
use crate::id::Id;
use crate::model::{AgentId, Claim, ExprId, Graph, Model, Node, Role, VarId, World};

/// Of the reasons for which an agent's options fall, so many are gone into.
const MOST_OPENED: usize = 2;

/// The question whether an agent knows something, in one world at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Belief {
    pub world: Vec<i64>,
    pub agent: AgentId,
    /// That the agent knows it.
    pub expr: ExprId,
    pub moment: usize,
    /// The moment of the line that speaks of it, which is later if that looks back to the start.
    pub told_at: usize,
}

impl Belief {
    /// None unless the expression [is about](Self::is_about) a belief.
    pub fn new(
        graph: &Graph,
        world: &World,
        expr: ExprId,
        told_at: usize,
        is_initial: bool,
    ) -> Option<Self> {
        Some(Self {
            world: world.to_vec(),
            agent: knower(graph, expr)?.0,
            expr,
            moment: if is_initial { 0 } else { told_at },
            told_at,
        })
    }

    /// Whether an expression says that one agent knows something, with no hint.
    pub fn is_about(graph: &Graph, expr: ExprId) -> bool {
        knower(graph, expr).is_some()
    }

    pub fn claim<'a>(&self, graph: &'a Graph) -> &'a Claim {
        knower(graph, self.expr).expect("it is about a belief").1
    }
}

fn knower(graph: &Graph, expr: ExprId) -> Option<(AgentId, &Claim)> {
    match &graph[expr] {
        Node::Knows { agents, claim } if agents.len() == 1 && claim.parts().0.is_none() => {
            Some((agents[0], claim))
        }
        _ => None,
    }
}

/// A world that fits the facts and all that the agent has seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub world: Vec<i64>,
    /// None if it still stands.
    pub fall: Option<Fall>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fall {
    pub moment: usize,
    pub cause: Cause,
    /// If the line may be a lie, whether it would have had to be one.
    pub as_lie: Option<bool>,
}

#[derive(Debug)]
pub struct Insight {
    pub belief: Belief,
    pub claim: Claim,
    pub knows: bool,
    /// The one unknown that the agent has to choose a value for, if it comes to that.
    pub topic: Option<VarId>,
    /// One for each value of the topic, or else for each world.
    pub options: Vec<Alternative>,
    /// Of a fact that is not known, a rival that stands and in which it is false.
    pub doubt: Option<Vec<i64>>,
}

#[derive(Debug)]
pub struct Alternative {
    /// There is at least one.
    pub rivals: Vec<Rival>,
    /// If it fell because of what someone would have known, how that one would have reasoned.
    pub because: Option<Insight>,
}

impl Alternative {
    pub fn world(&self) -> &World {
        &self.rivals[0].world
    }

    /// The different ways in which its worlds fell, if they all did.
    pub fn falls(&self) -> Option<Vec<Fall>> {
        let falls: IndexSet<Fall> = self
            .rivals
            .iter()
            .map(|it| it.fall)
            .collect::<Option<_>>()?;
        let mut falls = Vec::from_iter(falls);
        falls.sort_by_key(|fall| fall.moment);
        Some(falls)
    }
}

impl Insight {
    pub fn new(
        model: &Model,
        belief: Belief,
        rivals: Vec<Rival>,
        knows: bool,
        doubt: Option<Vec<i64>>,
    ) -> Self {
        let claim = belief.claim(&model.graph).clone();
        let topic = topic(model, &claim, &rivals);
        let mut options: IndexMap<Vec<i64>, Vec<Rival>> = IndexMap::new();
        for rival in rivals {
            let key = match topic {
                Some(var) => vec![rival.world[var.index()]],
                None => rival.world.clone(),
            };
            options.entry(key).or_default().push(rival);
        }
        options.sort_keys();

        let option = |rivals| Alternative {
            rivals,
            because: None,
        };
        Self {
            belief,
            claim,
            knows,
            topic,
            options: options.into_values().map(option).collect(),
            doubt,
        }
    }

    pub fn has_falls(&self) -> bool {
        self.options.iter().any(|option| option.falls().is_some())
    }

    /// Whether it would be told in the same words as another in the same world.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.belief.expr, self.knows) == (other.belief.expr, other.knows)
            && self.has_options_of(other)
    }

    pub fn has_options_of(&self, other: &Self) -> bool {
        let are_alike = |(one, other): (&Alternative, &Alternative)| one.rivals == other.rivals;
        (self.belief.agent, self.topic) == (other.belief.agent, other.topic)
            && self.options.len() == other.options.len()
            && self.options.iter().zip(&other.options).all(are_alike)
    }

    /// For the first option that falls in each way, the belief that it falls by, and the place for
    /// the reasoning about that.
    pub fn open_ends(&mut self, graph: &Graph) -> Vec<(Belief, &mut Option<Self>)> {
        let mut opened = IndexSet::new();
        let mut ends = Vec::new();
        for Alternative { rivals, because } in &mut self.options {
            if let [
                Rival {
                    world,
                    fall: Some(fall),
                },
            ] = &rivals[..]
                && fall.as_lie.is_none()
                && let Cause {
                    expr, is_initial, ..
                } = fall.cause
                && let Some(belief) = Belief::new(graph, world, expr, fall.moment, is_initial)
                && opened.len() < MOST_OPENED
                && opened.insert(*fall)
            {
                ends.push((belief, because));
            }
        }
        ends
    }
}

/// The only unknown that the claim is about and that differs between the rivals; or if none
/// differs, the only one that it is about.
fn topic(model: &Model, claim: &Claim, rivals: &[Rival]) -> Option<VarId> {
    let graph = &model.graph;
    let is_of_world = claim.operands().iter().any(|&it| graph.needs_story(it));
    let vars = match claim {
        Claim::Values(_) | Claim::That(_) if !is_of_world => graph.vars(claim.operands()),
        _ => graph.vars(&model.situation_exprs()),
    };
    let differs = |var: &VarId| {
        let value = |rival: &Rival| rival.world[var.index()];
        rivals.iter().any(|it| value(it) != value(&rivals[0]))
    };
    let differing: Vec<VarId> = vars.iter().copied().filter(differs).collect();
    match (&differing[..], &vars[..]) {
        (&[only], _) | ([], &[only]) => {
            matches!(model.vars[only].role, Role::Element { .. }).then_some(only)
        }
        _ => None,
    }
}
