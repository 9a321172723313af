//! The clauses of a line are one public announcement, but a writer may have meant one after
//! another. Would that reading give a story a solution?

use std::collections::BTreeSet;

use num_bigint::BigUint;

use super::sentences::counted;
use crate::control::{Control, Stop};
use crate::filter::Unobserved;
use crate::limits;
use crate::model::{ExprId, Model, StepKind, StoryStep, Utterance};
use crate::prose::list;
use crate::solve::backend;
use crate::source::{Source, Span};

/// There would be solutions if the clauses of these lines were said one after another.
#[derive(Clone, Debug)]
pub struct SequentialReading {
    pub lines: Vec<Span>,
    pub solutions: BigUint,
}

impl SequentialReading {
    pub(super) fn find(model: &Model, control: &Control) -> Result<Option<Self>, Stop> {
        let mut reread = model.clone();
        for lines in lines_to_try(model) {
            reread.story = one_clause_at_a_time(&model.story, &lines);
            let played = backend::open(&reread, None, control, &mut Unobserved, &mut None);
            match played.and_then(|mut solutions| solutions.count(ExprId::TRUE, None)) {
                Ok(solutions) if solutions > BigUint::ZERO => {
                    return Ok(Some(Self { lines, solutions }));
                }
                Err(Stop::Cancelled) => return Err(Stop::Cancelled),
                Ok(_) | Err(Stop::Refused(_)) => {}
            }
        }
        Ok(None)
    }

    pub(super) fn advice(&self, source: &Source) -> String {
        let numbers = list(self.lines.iter().map(|&span| source.line(span)), "and");
        let lines = match self.lines.len() {
            1 => format!("line {numbers}"),
            _ => format!("lines {numbers}"),
        };
        let solutions = counted(&self.solutions, "solution");
        format!(
            "The clauses of a line are said at once. If those of {lines} were said one after \
             another, each on a line of its own, there would be {solutions}."
        )
    }
}

/// All the lines with several clauses, since a writer who meant one that way likely meant all; and
/// then each alone.
fn lines_to_try(model: &Model) -> Vec<Vec<Span>> {
    let mut all = BTreeSet::new();
    model.for_each_step(|step| {
        if with_several_clauses(step).is_some() {
            all.insert(step.span);
        }
    });

    let mut choices = Vec::new();
    if all.len() > 1 {
        choices.push(all.iter().copied().collect());
    }
    choices.extend(all.iter().take(limits::LISTED).map(|&line| vec![line]));
    choices
}

/// The step's utterance, if the step is that alone and it has several clauses.
fn with_several_clauses(step: &StoryStep) -> Option<&Utterance> {
    let StepKind::Say {
        utterances,
        sightings,
    } = &step.kind
    else {
        return None;
    };
    match &utterances[..] {
        [only] if only.clauses.len() > 1 && sightings.is_empty() => Some(only),
        _ => None,
    }
}

/// The story with a step for each clause of these lines.
fn one_clause_at_a_time(story: &[StoryStep], lines: &[Span]) -> Vec<StoryStep> {
    let mut steps = Vec::new();
    for step in story {
        if let Some(utterance) = with_several_clauses(step)
            && lines.contains(&step.span)
        {
            for &clause in &utterance.clauses {
                let mut alone = utterance.clone();
                alone.clauses = vec![clause];
                let kind = StepKind::Say {
                    utterances: vec![alone],
                    sightings: Vec::new(),
                };
                steps.push(StoryStep { kind, ..*step });
            }
            continue;
        }

        let mut step = step.clone();
        if let StepKind::Repeat { body, .. } | StepKind::RepeatUntil { body, .. } = &mut step.kind {
            *body = one_clause_at_a_time(body, lines);
        }
        steps.push(step);
    }
    steps
}
