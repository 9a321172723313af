//! Expressions that need the story: knowledge, and values from earlier moments.

use crate::limits;
use crate::model::{AgentId, Bounds, Claim, CounterId, ExprId, Graph, Hypothesis, MemoryId, Node};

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

    /// The agents would know the claim if they were given a hint.
    pub fn would_know(&mut self, agents: Vec<AgentId>, claim: Claim, hint: Hypothesis) -> ExprId {
        let varies = |value: &ExprId| self.constant(*value).is_none();
        let varying = |values: &[ExprId]| values.iter().copied().filter(varies).collect();
        let claim = match claim {
            Claim::That(ExprId::TRUE) => return ExprId::TRUE,
            Claim::Values(values) if !values.iter().any(varies) => return ExprId::TRUE,
            Claim::Values(values) => Claim::Values(varying(&values)),
            other => other,
        };
        let hint = match hint {
            Hypothesis::Seen(values) if !values.iter().any(varies) => {
                return self.knows(agents, claim);
            }
            Hypothesis::Seen(values) => Hypothesis::Seen(varying(&values)),
            other => other,
        };
        self.knows(agents, Claim::IfTold(Box::new((hint, claim))))
    }

    /// Whether agents always know the value: they know what they know, and they do not forget.
    fn is_evident(&self, expr: ExprId, knowers: &[AgentId]) -> bool {
        match &self[expr] {
            Node::Const(_) | Node::Passes(_) => true,
            Node::Not(inner) | Node::Initially(inner) => self.is_evident(*inner, knowers),
            // What a hint would teach depends on what the hint would be.
            Node::Knows {
                claim: Claim::IfTold(_),
                ..
            } => false,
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
        let read = self.intern(Node::Remembered(memory), self.bounds(expr));
        if self.is_open(expr) {
            self.mark_open(read);
        }
        read
    }

    pub fn passes(&mut self, counter: CounterId) -> ExprId {
        let bounds = Bounds::new(0, limits::STORY_STEPS as i64);
        self.intern(Node::Passes(counter), bounds)
    }
}
