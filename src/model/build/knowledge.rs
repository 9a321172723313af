//! Expressions that need the story: knowledge, and values from earlier moments.

use crate::limits;
use crate::model::{AgentId, Bounds, Claim, CounterId, ExprId, Graph, MemoryId, Node};

impl Graph {
    pub fn knows(&mut self, mut agents: Vec<AgentId>, claim: Claim) -> ExprId {
        agents.sort_unstable();
        agents.dedup();
        let claim = match claim {
            Claim::That(fact) if self.is_evident(fact, &agents) => return fact,
            Claim::Values(values) => {
                let mut values = values.into_vec();
                values.retain(|&value| !self.is_evident(value, &agents));
                if values.is_empty() {
                    return ExprId::TRUE;
                }
                Claim::Values(values.into())
            }
            other => other,
        };
        let agents = agents.into();
        self.intern(Node::Knows { agents, claim }, Bounds::TRUTH)
    }

    /// Whether agents always know the value: they know what they know, and they do not forget.
    fn is_evident(&self, expr: ExprId, knowers: &[AgentId]) -> bool {
        match &self[expr] {
            Node::Const(_) | Node::Passes(_) => true,
            Node::Not(inner) | Node::Initially(inner) => self.is_evident(*inner, knowers),
            Node::Knows { agents, .. } => agents.iter().all(|agent| knowers.contains(agent)),
            _ => false,
        }
    }

    /// The fact is common knowledge among the agents.
    pub fn common(&mut self, agents: Vec<AgentId>, fact: ExprId) -> ExprId {
        let agents = agents.into();
        self.intern(Node::Common { agents, fact }, self.bounds(fact))
    }

    pub fn initially(&mut self, expr: ExprId) -> ExprId {
        if self.needs_story(expr) {
            self.intern(Node::Initially(expr), self.bounds(expr))
        } else {
            expr
        }
    }

    /// Reads a memory that holds a value of `expr`.
    pub fn remembered(&mut self, memory: MemoryId, expr: ExprId) -> ExprId {
        self.intern(Node::Remembered(memory), self.bounds(expr))
    }

    pub fn passes(&mut self, counter: CounterId) -> ExprId {
        let bounds = Bounds::new(0, limits::STORY_STEPS as i64);
        self.intern(Node::Passes(counter), bounds)
    }
}
