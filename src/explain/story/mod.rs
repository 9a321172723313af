//! Why each world of a story falls.
//!
//! The story is played by whichever filter suits it, and looked at only through [`Scene`](crate::filter::Scene). So the
//! worlds are counted exactly however many there are, and listed when they are few.

mod dead_end;
mod label;
mod narrator;
mod phrase;
mod picture;
mod reason;
mod script;
mod sentences;
mod sights;
mod tally;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use num_bigint::BigUint;
use serde::Serialize;

pub use dead_end::{DeadEnd, dead_end};
pub use label::{label, legend};
pub use picture::{Frame, KripkeModel};
pub use sights::{Sights, sightings};
pub use tally::{StoryMeasures, grade};

use self::narrator::Brief;
use self::script::Script;
use crate::control::{Control, Stop};
use crate::explain::deduce::Difficulty;
use crate::filter::WorldScope;
use crate::model::{ExprId, Model, StepKind};
use crate::solve::{self, Outcome};
use crate::source::{Source, Span};

/// Worlds are listed if there are no more than this many.
const FEW: usize = 40;
/// Lines whose reasons are given. Of later ones, only the counts are.
const DETAILED_LINES: usize = 200;
/// The reasons for a line take work in proportion to the agents times the variables. This bounds that over all lines.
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
    /// The answers to the puzzle's questions.
    pub outcome: Outcome,
    /// None if the worlds are never few enough to draw.
    pub picture: Option<KripkeModel>,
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
    /// The statement as written, then whom it is about or which pass this is, if it is in a loop.
    pub heading: String,
    /// One for each clause, as far as the last that removes a world, if there are many.
    pub rulings: Vec<Ruling>,
    pub before: Selection,
    pub after: Selection,
    /// A sentence on what is left. Empty if there is nothing to say.
    pub outcome: String,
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
    /// The worlds that it holds in at the start. None for a fact about knowledge, which is judged at the end.
    pub start: Option<Selection>,
    /// The lines that remove some of them.
    pub lines: Vec<StoryLine>,
    /// The solutions that it holds in.
    pub solutions: Selection,
}

/// Whether the puzzle is one to explain as a story, rather than by deductions from its facts.
pub fn has_story(model: &Model) -> bool {
    model.needs_story()
}

/// Explains a puzzle that [has a story](has_story).
pub fn explain(source: &Source, model: &Model, control: &Control) -> Result<Narrative, Stop> {
    let script = Script::new(model.clone(), ExprId::TRUE);
    let brief = Brief {
        scope: WorldScope::Standing,
        detailed_lines: detailed_lines(model),
        draws: true,
    };
    let told = narrator::narrate(source, &script, brief, control)?;
    let mut outcome = solve::solve(model, control);
    if let Some(stop) = outcome.diagnostics.pop_if(|last| last.is_error()) {
        return Err(stop.into());
    }
    let (difficulty, why_difficult) = told.tally.difficulty(model);
    Ok(Narrative {
        legend: label::legend(model),
        start: told.start,
        lines: told.lines,
        solutions: told.solutions,
        outcome,
        picture: told.picture,
        difficulty,
        why_difficult,
    })
}

/// Tells which lines rule out `fact`, which is written at `span`. There is nothing to tell if the facts alone do.
pub fn why(
    source: &Source,
    model: &Model,
    fact: ExprId,
    span: Span,
    control: &Control,
) -> Result<Option<FactsFate>, Stop> {
    let is_about_the_end = model.graph.needs_story(fact);
    let script = match is_about_the_end {
        true => Script::ending_with(model.clone(), StepKind::Actually(fact), span),
        false => Script::new(model.clone(), fact),
    };
    let detailed_lines = if is_about_the_end {
        0
    } else {
        detailed_lines(model)
    };
    let told = narrator::narrate(
        source,
        &script,
        Brief {
            scope: WorldScope::Actual,
            detailed_lines,
            draws: false,
        },
        control,
    )?;
    let matters = |line: &StoryLine| {
        line.after.count < line.before.count && (!is_about_the_end || line.span == span)
    };
    Ok((told.start.count > BigUint::ZERO).then(|| FactsFate {
        legend: label::legend(model),
        fact: source.quote(span),
        start: (!is_about_the_end).then_some(told.start),
        lines: told.lines.into_iter().filter(matters).collect(),
        solutions: told.solutions,
    }))
}

fn detailed_lines(model: &Model) -> usize {
    (DETAILED_SIZE / (model.agents.len() * model.vars.len()).max(1)).clamp(1, DETAILED_LINES)
}
