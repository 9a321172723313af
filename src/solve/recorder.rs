//! Keeping the count of worlds after each line of a story.

use num_bigint::BigUint;

use super::{Count, Remaining};
use crate::control::Stop;
use crate::filter::{Observer, Scene};
use crate::model::StoryStep;

/// Writes down the counts, and passes everything on to another observer.
pub struct StepRecorder<'a> {
    pub steps: &'a mut Vec<Remaining>,
    pub inner: &'a mut dyn Observer,
}

impl Observer for StepRecorder<'_> {
    fn looks(&self) -> bool {
        self.inner.looks()
    }

    fn start(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        self.inner.start(scene)
    }

    fn before(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        self.inner.before(step, scene)
    }

    fn after(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        self.inner.after(step, scene)
    }

    fn counted(&mut self, step: Option<&StoryStep>, remaining: &BigUint) {
        match step {
            Some(step) => self.steps.push(Remaining {
                span: step.span,
                worlds: Count(remaining.clone()),
            }),
            // One back end may give up part of the way through, and another start again.
            None => self.steps.clear(),
        }
        self.inner.counted(step, remaining);
    }
}
