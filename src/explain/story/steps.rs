//! What a step of a story says and shows, whatever its kind.

use super::LineKind;
use crate::model::{AgentId, Clause, ExprId, Sighting, StepKind, StoryStep};

/// Each clause, with those who say it. An `actually` line is one clause with no speaker.
pub fn clauses(step: &StoryStep) -> Vec<(Clause, &[AgentId])> {
    let mut clauses = Vec::new();
    match step.kind {
        StepKind::Say { ref utterances, .. } => {
            for utterance in utterances {
                let speakers = &utterance.speakers[..];
                clauses.extend(utterance.clauses.iter().map(|&clause| (clause, speakers)));
            }
        }
        StepKind::Actually(fact) => {
            let clause = Clause {
                span: step.span,
                said: fact,
                announced: fact,
                is_true: None,
            };
            clauses.push((clause, &[]));
        }
        _ => {}
    }
    clauses
}

pub fn sightings(step: &StoryStep) -> &[Sighting] {
    match &step.kind {
        StepKind::See(sightings) | StepKind::Say { sightings, .. } => sightings,
        _ => &[],
    }
}

/// Those who speak or see in a step.
pub fn actors(step: &StoryStep) -> impl Iterator<Item = AgentId> {
    let speakers = clauses(step).into_iter().flat_map(|(_, speakers)| speakers);
    let watchers = sightings(step).iter().map(|sighting| sighting.agent);
    speakers.copied().chain(watchers)
}

/// What a step tells of who knows what. A speaker who may lie need not know what it says.
pub fn claims(step: &StoryStep) -> Vec<ExprId> {
    let claim = |(clause, _): (Clause, _)| clause.is_true.map_or(clause.announced, |_| clause.said);
    clauses(step).into_iter().map(claim).collect()
}

/// None for a step that is not told as a line of its own.
pub fn line_kind(step: &StoryStep) -> Option<LineKind> {
    match &step.kind {
        StepKind::Say { utterances, .. } if !utterances.is_empty() => Some(LineKind::Announcement),
        StepKind::Say { .. } | StepKind::See(_) => Some(LineKind::Observation),
        StepKind::Actually(_) => Some(LineKind::Actually),
        StepKind::Remember(_) | StepKind::Repeat { .. } | StepKind::RepeatUntil { .. } => None,
    }
}

pub fn is_announcement(step: &StoryStep) -> bool {
    line_kind(step) == Some(LineKind::Announcement)
}
