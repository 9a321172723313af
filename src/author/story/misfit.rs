//! Judging how well a table fits a dialogue.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::author::audit::spare_lines;
use crate::author::template::compiled;
use crate::control::{Control, Stop};
use crate::filter::Observer;
use crate::model::{ExprId, StepKind, StoryStep};
use crate::solve::backend;
use crate::source::Span;

/// How far a table is from fitting the dialogue. The first field matters most, and the default is a fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Misfit {
    is_broken: bool,
    /// The lines that leave no world, or remove none; and one more if there is no solution.
    faults: usize,
    surplus_solutions: u64,
    spare_lines: usize,
}

impl Misfit {
    pub fn of(text: &str, control: &Control) -> Result<Self, Stop> {
        control.advance(text.len() as u64)?;
        let broken = Self {
            is_broken: true,
            ..Self::default()
        };
        // A line may name a value that this table lacks.
        let Ok(file) = compiled(text, control) else {
            return Ok(broken);
        };
        let mut tally = Tally::default();
        let solutions = match backend::open(&file.model, None, control, &mut tally, &mut None) {
            Ok(mut solutions) => solutions.count(ExprId::TRUE, Some(&super::MOST_ROWS.into()))?,
            Err(Stop::Refused(refusal)) if !refusal.code.is_limit() => return Ok(broken),
            Err(stop) => return Err(stop),
        };
        let solutions = u64::try_from(solutions).unwrap_or(u64::MAX);
        let faults = tally.faults() + usize::from(solutions == 0);
        // While some line is idle, having fewer solutions is no nearer: that line will need some to remove.
        let surplus_solutions = if faults == 0 { solutions - 1 } else { 0 };
        let misfit = Self {
            faults,
            surplus_solutions,
            ..Self::default()
        };
        if misfit != Self::default() {
            return Ok(misfit);
        }
        Ok(Self {
            spare_lines: spare_lines(&file.model, control)?,
            ..misfit
        })
    }
}

/// For each line of the dialogue, whether it has removed some worlds and left some.
#[derive(Default)]
struct Tally {
    standing: BigUint,
    lines: FxHashMap<Span, bool>,
}

impl Tally {
    fn faults(&self) -> usize {
        self.lines.values().filter(|&&has_told| !has_told).count()
    }
}

impl Observer for Tally {
    fn looks(&self) -> bool {
        false
    }

    fn counted(&mut self, step: Option<&StoryStep>, remaining: &BigUint) {
        if let Some(StoryStep {
            kind: StepKind::Say { sightings, .. },
            span,
            ..
        }) = step
        {
            let tells = *remaining < self.standing || !sightings.is_empty();
            *self.lines.entry(*span).or_default() |= tells && *remaining > BigUint::ZERO;
        }
        self.standing.clone_from(remaining);
    }
}
