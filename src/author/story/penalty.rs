//! Judging how well a table fits a dialogue.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::author::audit::count_spare_lines;
use crate::author::text::compile_generated;
use crate::control::{Control, Stop};
use crate::filter::Observer;
use crate::model::{ExprId, StepKind, StoryStep};
use crate::solve::backend;
use crate::source::Span;

/// Solutions need not be counted beyond this.
const MANY_SOLUTIONS: u64 = 100;

/// How far a table is from fitting the dialogue, from the nearest to the furthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Penalty {
    /// There is one solution, but so many lines could go.
    SpareLines(usize),
    /// Every line does something, but there are so many solutions.
    Solutions(u64),
    /// So many lines leave no world or remove none; having no solution counts as one more. Fewer
    /// solutions are no nearer yet, since an idle line will need some to remove.
    IdleLines(usize),
    /// The file is wrong, as when a line names a value that this table lacks.
    Invalid,
}

impl Penalty {
    /// The table fits.
    pub const NONE: Self = Self::SpareLines(0);

    pub fn of(text: &str, control: &Control) -> Result<Self, Stop> {
        control.advance(text.len() as u64)?;
        let Ok(file) = compile_generated(text, control) else {
            return Ok(Self::Invalid);
        };

        let mut effects = LineEffects::default();
        let count = match backend::open(&file.model, None, control, &mut effects, &mut None) {
            Ok(mut solutions) => solutions.count(ExprId::TRUE, Some(&MANY_SOLUTIONS.into()))?,
            Err(Stop::Refused(why)) if !why.code.is_limit() => return Ok(Self::Invalid),
            Err(stop) => return Err(stop),
        };
        let count = u64::try_from(count).unwrap_or(u64::MAX);

        let idle = effects.idle_lines() + usize::from(count == 0);
        Ok(if idle > 0 {
            Self::IdleLines(idle)
        } else if count > 1 {
            Self::Solutions(count)
        } else {
            Self::SpareLines(count_spare_lines(&file, control)?)
        })
    }
}

/// Watches a story for the lines that do nothing.
#[derive(Default)]
struct LineEffects {
    worlds_before: BigUint,
    /// For each line of the dialogue, whether it has told something and left some worlds.
    has_effect: FxHashMap<Span, bool>,
}

impl LineEffects {
    fn idle_lines(&self) -> usize {
        self.has_effect.values().filter(|&&has| !has).count()
    }
}

impl Observer for LineEffects {
    fn looks(&self) -> bool {
        false
    }

    fn counted(&mut self, step: Option<&StoryStep>, remaining: &BigUint) {
        if let Some(step) = step
            && let StepKind::Say { sightings, .. } = &step.kind
        {
            let tells = *remaining < self.worlds_before || !sightings.is_empty();
            let leaves_some = *remaining > BigUint::ZERO;
            *self.has_effect.entry(step.span).or_default() |= tells && leaves_some;
        }
        self.worlds_before.clone_from(remaining);
    }
}
