//! The story: who sees what, and who says what, in order.

use super::{AgentId, ClueId, CounterId, ExprId, MemoryId, Term};
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Agent {
    pub name: String,
}

/// One statement of the story. `for` blocks are unrolled; `repeat` blocks are not.
#[derive(Clone, Debug)]
pub struct StoryStep {
    pub kind: StepKind,
    /// The statement; of a block, the part before its `{`.
    pub span: Span,
    pub clue: ClueId,
}

#[derive(Clone, Debug)]
pub enum StepKind {
    /// A `sees` line. All its sightings are judged before any takes effect.
    See(Vec<Sighting>),
    /// A speaker's line, an `announce` line or a `together` block: one entry in the report's
    /// `steps`. All of it is judged on the same worlds. Unless it has no utterance, it is an
    /// announcement as far as `initially` goes.
    Say {
        utterances: Vec<Utterance>,
        sightings: Vec<Sighting>,
    },
    /// Marks the worlds where this is false now. They still stand, but they are not solutions.
    Actually(ExprId),
    /// Keeps the values that these have now, in each world.
    Remember(Vec<(MemoryId, ExprId)>),
    Repeat {
        times: u64,
        body: Vec<StoryStep>,
    },
    /// Tests `until` before each pass. The counter holds the number of passes completed so far.
    RepeatUntil {
        until: ExprId,
        counter: CounterId,
        body: Vec<StoryStep>,
    },
}

/// From now on the agent can tell apart worlds in which these expressions now differ.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub agent: AgentId,
    /// The line says who sees, by name or as `everyone`, and not through a loop or a definition.
    pub is_named: bool,
    /// Without constants or repeats.
    pub exprs: Vec<ExprId>,
    /// The same, as written and with types, to show to a reader.
    pub shown: Vec<(Span, Term)>,
}

/// One line that is said or announced.
#[derive(Clone, Debug)]
pub struct Utterance {
    pub span: Span,
    /// None for the narrator, or for a speaker who is no agent.
    pub speakers: Vec<AgentId>,
    /// The line says who speaks, by name or as `everyone`, and not through a loop or a definition.
    pub is_named: bool,
    pub clauses: Vec<Clause>,
}

/// The part of a line between two commas. Worlds where `announced` is false fall.
#[derive(Clone, Copy, Debug)]
pub struct Clause {
    pub span: Span,
    /// What is said, by all the speakers.
    pub said: ExprId,
    /// That each speaker knows what it says; or of a `says`, that `is_true` just if `said`.
    pub announced: ExprId,
    /// Of a statement that may be a lie, its truth value.
    pub is_true: Option<ExprId>,
}
