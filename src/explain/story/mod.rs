//! Why each world of a story falls.
//!
//! The worlds that the facts allow, with what each agent cannot tell apart, are a Kripke model. An
//! observation refines an agent's partition, and a public announcement removes the worlds in which
//! it is false. The `narrator` watches this happen, and `reason` finds the worlds that bear witness
//! to each doubt. `real_world` then tells how the agents reason in the world that is left.
//!
//! The story is played by whichever filter suits it, and looked at only through
//! [`Scene`](crate::filter::Scene). So the worlds are counted exactly however many there are, and
//! listed when they are few.

mod cause;
mod dead_end;
mod diagram;
mod entries;
mod facts;
mod heading;
mod hinted;
mod knowledge;
mod label;
mod measures;
mod narrator;
mod observations;
mod phrasing;
mod prepared;
mod real_world;
mod reason;
mod rulings;
mod script;
mod selection;
mod sentences;
mod sequential;
mod steps;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use num_bigint::BigUint;
use serde::Serialize;

pub use dead_end::{DeadEnd, dead_end};
pub use diagram::{DiagramFrame, KripkeDiagram};
pub use facts::FactWording;
pub use label::{label, legend};
pub use measures::{StoryMeasures, grade};
pub use observations::Observations;
pub use real_world::{Outlook, RealWorld, Thought};
pub use script::Script;
pub use selection::some_rows;
pub use steps::{clauses, sightings};

use self::narrator::{NarrationOptions, narrate};
use self::prepared::PreparedStory;
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::explain::deduce::Difficulty;
use crate::filter::WorldScope;
use crate::model::{AgentId, ExprId, Model};
use crate::solve::{self, Outcome};
use crate::source::Span;

/// Worlds are listed if there are no more than this many.
const FEW: usize = 40;
/// Of too many things to list, this many are given as examples.
const EXAMPLES: usize = 3;
/// Lines whose reasons are given. Of later ones, only the counts are.
const DETAILED_LINES: usize = 200;
/// The reasons for a line take work in proportion to the agents times the variables. This bounds
/// that over all lines.
const DETAILED_SIZE: usize = 200_000;

/// A story, line by line. All its text is plain, and holds the puzzle's names unescaped.
#[derive(Clone, Debug)]
pub struct Narrative {
    /// How a world is written: "Each world is written as (x, y)."
    pub legend: String,
    /// The worlds that the facts allow.
    pub start: Selection,
    pub lines: Vec<StoryLine>,
    pub solutions: Selection,
    /// None if nobody has any reasoning to do in it, or that is too long to tell.
    pub real_world: Option<RealWorld>,
    /// The answers to the puzzle's questions.
    pub outcome: Outcome,
    /// None if the worlds are never few enough to draw.
    pub diagram: Option<KripkeDiagram>,
    pub difficulty: Difficulty,
    pub why_difficult: String,
}

/// Some worlds.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub count: BigUint,
    /// All of them if they are few, and otherwise none. Lines that remove no world share them.
    pub labels: Arc<[String]>,
}

/// One statement of the story, on one of the times that it runs.
#[derive(Clone, Debug)]
pub struct StoryLine {
    pub rule: LineKind,
    pub span: Span,
    /// What happens, in whole sentences.
    pub heading: String,
    /// Inside a `repeat`, how many times it has run, with this one.
    pub round: Option<usize>,
    /// Those who speak or see.
    pub agents: Vec<AgentId>,
    /// What has been seen when it is said; or after it, if nothing is said.
    pub seen: Observations,
    /// What it tells of who knows what.
    claims: Vec<ExprId>,
    /// One for each clause, as far as the last that removes a world, if there are many.
    pub rulings: Vec<Ruling>,
    pub before: Selection,
    pub after: Selection,
    /// A sentence on what is left, if there is anything to say.
    pub outcome: Option<String>,
    /// For each world that falls, if they are few, a fact in the language that denies it.
    pub concludes: Vec<String>,
}

/// What a line of a story does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum LineKind {
    /// Some agents see something, and so can tell more worlds apart.
    Observation,
    /// A public announcement, which removes the worlds in which it is false.
    Announcement,
    /// The reader alone is told something of the actual world.
    Actually,
}

/// What one clause does. A world that several clauses of a line rule out is put down to the first.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub span: Span,
    /// "“know” rules out 2 worlds", to be followed by the groups.
    pub summary: String,
    pub removed: BigUint,
    /// It is false in every world that the line met.
    pub holds_nowhere: bool,
    /// Every world that it removes if they are few, and otherwise some examples.
    pub groups: Vec<FallenWorlds>,
}

/// Worlds that fall for one reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FallenWorlds {
    /// Each as the values of its unknowns: "July 14".
    pub worlds: Vec<String>,
    /// "Bernard, seeing 14, could not tell July 14 from August 14, and so would not know"
    pub reason: String,
}

/// What becomes of the worlds in which a fact holds.
#[derive(Clone, Debug)]
pub struct FactsFate {
    pub legend: String,
    /// The fact as it was written.
    pub fact: String,
    /// The worlds that it holds in at the start. None for a fact about knowledge, which is judged
    /// at the end.
    pub start: Option<Selection>,
    /// The lines that remove some of them.
    pub lines: Vec<StoryLine>,
    /// The solutions that it holds in.
    pub solutions: Selection,
}

/// Explains a puzzle that [needs its story](Model::needs_story).
pub fn explain(file: &Compiled, model: &Model, control: &Control) -> Result<Narrative, Stop> {
    let story = PreparedStory::new(model.clone(), ExprId::TRUE);
    let options = NarrationOptions {
        scope: WorldScope::Standing,
        detailed_lines: detailed_lines(model),
        is_whole: true,
    };
    let script = Script::new(file, &story.model);
    let narration = narrate(&script, &story, options, control)?;

    let mut real_world = None;
    if let Some(finale) = &narration.finale
        && narration.lines.len() <= options.detailed_lines
    {
        real_world = real_world::follow(&file.source, &script, &narration.lines, finale, control)?;
    }

    let mut outcome = solve::solve(model, control);
    if let Some(error) = outcome.diagnostics.pop_if(|last| last.is_error()) {
        return Err(error.into());
    }

    let (difficulty, why_difficult) = narration.measures.difficulty(model);
    Ok(Narrative {
        legend: legend(model),
        start: narration.start,
        lines: narration.lines,
        solutions: narration.solutions,
        real_world,
        outcome,
        diagram: narration.diagram,
        difficulty,
        why_difficult,
    })
}

/// Tells which lines rule out `fact`, which is written at `span`. There is nothing to tell if the
/// facts alone do.
pub fn why(
    file: &Compiled,
    model: &Model,
    fact: ExprId,
    span: Span,
    control: &Control,
) -> Result<Option<FactsFate>, Stop> {
    let is_judged_at_end = model.graph.needs_story(fact);
    let (story, detailed_lines) = if is_judged_at_end {
        (PreparedStory::ending_with(model.clone(), fact, span), 0)
    } else {
        let story = PreparedStory::new(model.clone(), fact);
        (story, detailed_lines(model))
    };
    let options = NarrationOptions::of_actual_worlds(detailed_lines);
    let narration = narrate(&Script::new(file, &story.model), &story, options, control)?;
    if narration.start.is_empty() {
        return Ok(None);
    }

    let mut lines = narration.lines;
    lines.retain(|line| line.after.count < line.before.count);
    if is_judged_at_end {
        lines.retain(|line| line.span == span);
    }
    Ok(Some(FactsFate {
        legend: legend(model),
        fact: file.source.quote(span),
        start: (!is_judged_at_end).then_some(narration.start),
        lines,
        solutions: narration.solutions,
    }))
}

fn detailed_lines(model: &Model) -> usize {
    let size_of_line = model.agents.len() * model.vars.len();
    (DETAILED_SIZE / size_of_line.max(1)).clamp(1, DETAILED_LINES)
}
