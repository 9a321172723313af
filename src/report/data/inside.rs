//! How the agents of a story reason in one of its solutions.

use serde::Serialize;

use crate::explain::story::{RealWorld, Thought};
use crate::prose::joined;

/// A story from the inside: its solution, or the first of several, and why each speaker knows or
/// does not know there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct InsideView {
    /// The values of its unknowns: "July 16".
    pub world: String,
    /// In the order of the story.
    pub reasons: Vec<AgentReason>,
}

/// Why one agent knows something, or does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AgentReason {
    /// The agent's name.
    pub agent: String,
    /// The line that speaks of it, unless it is known at the end of the story.
    pub line: Option<usize>,
    /// The reasoning in English. What the agent imagines of another is on a line that is indented.
    pub text: String,
}

impl InsideView {
    pub(super) fn new(real_world: &RealWorld) -> Self {
        let indented = |(depth, text): &(usize, String)| "  ".repeat(*depth) + text;
        let reason = |thought: &Thought| AgentReason {
            agent: thought.agent.clone(),
            line: thought.line,
            text: joined(thought.sentences.iter().map(indented), "\n"),
        };
        Self {
            world: real_world.label.clone(),
            reasons: real_world.thoughts.iter().map(reason).collect(),
        }
    }
}
