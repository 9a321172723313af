//! Which worlds each clause of a public announcement removes.

use num_bigint::BigUint;

use super::label::denial;
use super::reason::ReasonFinder;
use super::script::Script;
use super::selection::some_rows;
use super::sentences::counted;
use super::steps::clauses;
use super::{EXAMPLES, FEW, Ruling};
use crate::control::Stop;
use crate::filter::WorldScope;
use crate::limits;
use crate::model::{AgentId, Clause, StepKind, StoryStep};
use crate::prose::quoted;

/// The parts of a [`StoryLine`](super::StoryLine) that only some lines are given.
#[derive(Default)]
pub struct LineDetail {
    pub rulings: Vec<Ruling>,
    pub concludes: Vec<String>,
}

pub struct RulingFinder<'a> {
    pub script: &'a Script<'a>,
    /// The worlds that are followed.
    pub scope: WorldScope<'static>,
    pub reasons: ReasonFinder<'a>,
}

impl RulingFinder<'_> {
    /// For a step that is about to meet `met` worlds, and leave `staying` of them.
    pub fn detail(
        &mut self,
        step: &StoryStep,
        met: &BigUint,
        staying: &BigUint,
    ) -> Result<LineDetail, Stop> {
        let ReasonFinder { story, wording, .. } = self.reasons;
        let model = &story.model;
        let clauses = clauses(step);
        let mut to_fall = met - staying;
        let are_few = to_fall <= FEW.into();
        let most_shown = if are_few { FEW } else { EXAMPLES };

        let mut detail = LineDetail::default();
        for (&(clause, speakers), update) in clauses.iter().zip(story.updates(step)) {
            let scene = &mut *self.reasons.scenes.now;
            scene.set_scope(self.scope)?;
            let mut removed = BigUint::ZERO;
            if !is_zero(&to_fall) {
                removed = scene.count(update.falling, None)?;
                to_fall -= &removed;
            }
            let holds_nowhere = is_zero(staying) && is_zero(&scene.count(clause.announced, None)?);

            let mut worlds = Vec::new();
            if !is_zero(&removed) {
                worlds = some_rows(scene, update.falling, &model.world_exprs(), most_shown)?;
            } else if !holds_nowhere && clauses.len() > limits::LISTED {
                continue;
            }
            if are_few {
                let denials = worlds
                    .iter()
                    .map(|it| denial(model, &wording.facts.plain, it));
                detail.concludes.extend(denials);
            }

            let name = self.clause_name(step, clause, speakers, clauses.len());
            detail.rulings.push(Ruling {
                span: clause.span,
                summary: format!("{name} rules out {}", counted(&removed, "world")),
                removed,
                holds_nowhere,
                groups: self.reasons.groups(clause, &worlds)?,
            });
        }
        Ok(detail)
    }

    /// Enough to tell a clause from the others of its step, which has `count` in all.
    fn clause_name(
        &self,
        step: &StoryStep,
        clause: Clause,
        speakers: &[AgentId],
        count: usize,
    ) -> String {
        let quote = match self.script.words(clause, speakers) {
            Some(words) => quoted(&words),
            None => format!("`{}`", self.script.quote(clause.span)),
        };
        let has_many_lines =
            matches!(&step.kind, StepKind::Say { utterances, .. } if utterances.len() > 1);
        let is_in_block = clause.span.start() >= step.span.end();

        if has_many_lines && !speakers.is_empty() {
            let names = self.reasons.wording.names(speakers);
            format!("{quote}, from {names},")
        } else if count > 1 || is_in_block {
            quote
        } else {
            "This".to_owned()
        }
    }
}

fn is_zero(count: &BigUint) -> bool {
    *count == BigUint::ZERO
}
