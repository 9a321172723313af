//! Running a story over a set of worlds. This is the one place that says what its statements do.

use num_bigint::BigUint;

use super::{Observer, Scope, Truths, Worlds};
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::model::{CounterId, ExprId, Model, Sighting, StepKind, StoryStep};

/// Plays the model's story to its end, which leaves `worlds` holding the solutions.
pub fn play(
    model: &Model,
    worlds: &mut dyn Worlds,
    control: &Control,
    observer: &mut dyn Observer,
) -> Result<(), Stop> {
    let standing = worlds.count(ExprId::TRUE, None)?;
    observer.counted(None, &standing);
    if observer.looks() {
        observer.start(worlds)?;
    }
    let mut player = Player {
        worlds,
        control,
        observer,
        standing,
        steps_run: 0,
        announced: false,
        stalled: false,
    };
    player.run_all(&model.story)?;
    player.worlds.set_scope(Scope::Actual)
}

struct Player<'a> {
    worlds: &'a mut dyn Worlds,
    control: &'a Control,
    observer: &'a mut dyn Observer,
    standing: BigUint,
    steps_run: usize,
    /// The first announcement has been made.
    announced: bool,
    /// A pass of a `repeat until` is under way, and has changed nothing so far.
    stalled: bool,
}

impl Player<'_> {
    fn run_all(&mut self, steps: &[StoryStep]) -> Result<(), Stop> {
        steps
            .iter()
            .try_for_each(|step| self.run(step).map_err(|stop| located(stop, step)))
    }

    fn run(&mut self, step: &StoryStep) -> Result<(), Stop> {
        self.count_step()?;
        match &step.kind {
            StepKind::See(sightings) => self.observed(step, |player| player.update(&[], sightings)),
            StepKind::Say {
                utterances,
                sightings,
            } => self.observed(step, |player| {
                if !utterances.is_empty() && !std::mem::replace(&mut player.announced, true) {
                    player.worlds.keep_as_initial()?;
                }
                let clauses = utterances.iter().flat_map(|utterance| &utterance.clauses);
                player.update(
                    &clauses.map(|clause| clause.announced).collect::<Vec<_>>(),
                    sightings,
                )?;
                player.observer.counted(Some(step), &player.standing);
                Ok(())
            }),
            StepKind::Actually(fact) => {
                self.observed(step, |player| player.worlds.mark_actual(*fact))
            }
            StepKind::Remember(memories) => self.observed(step, |player| {
                memories
                    .iter()
                    .try_for_each(|&(memory, expr)| player.worlds.remember(memory, expr))
            }),
            StepKind::Repeat { body, .. } if body.is_empty() => Ok(()),
            StepKind::Repeat { times, .. } if *times > limits::STORY_STEPS as u64 => {
                Err(too_long().into())
            }
            StepKind::Repeat { times, body } => (0..*times).try_for_each(|_| self.run_all(body)),
            StepKind::RepeatUntil {
                until,
                counter,
                body,
            } => self.repeat_until(step, *until, *counter, body),
        }
    }

    fn count_step(&mut self) -> Result<(), Stop> {
        self.steps_run += 1;
        if self.steps_run > limits::STORY_STEPS {
            return Err(too_long().into());
        }
        self.control.advance(1)
    }

    fn observed(
        &mut self,
        step: &StoryStep,
        act: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if !self.observer.looks() {
            return act(self);
        }
        self.observer.before(step, self.worlds)?;
        act(self)?;
        self.observer.after(step, self.worlds)
    }

    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop> {
        for sighting in sightings {
            self.stalled = self.stalled && !self.worlds.is_news(sighting)?;
        }
        self.worlds.update(announced, sightings)?;
        if !announced.is_empty() {
            let standing = self.worlds.count(ExprId::TRUE, None)?;
            self.stalled &= standing == self.standing;
            self.standing = standing;
        }
        Ok(())
    }

    fn repeat_until(
        &mut self,
        step: &StoryStep,
        until: ExprId,
        counter: CounterId,
        body: &[StoryStep],
    ) -> Result<(), Stop> {
        for passes in 0.. {
            self.worlds.set_counter(counter, passes);
            match self.worlds.actual_truths(until)? {
                Truths {
                    some_false: false, ..
                } => break,
                Truths {
                    some_true: true, ..
                } => return Err(undecided(step, passes).into()),
                Truths { .. } => {}
            }
            self.stalled = true;
            self.run_all(body)?;
            if self.stalled {
                return Err(endless(step, passes + 1).into());
            }
        }
        Ok(())
    }
}

/// Points a refusal that names no line at the step that ran into it.
fn located(stop: Stop, step: &StoryStep) -> Stop {
    match stop {
        Stop::Refused(refusal) if refusal.labels.is_empty() => {
            refusal.label(step.span, "reached at this line").into()
        }
        stop => stop,
    }
}

fn too_long() -> Problem {
    Problem::new(
        Code::StoryTooLong,
        format!(
            "the story runs for more than {} statements",
            limits::STORY_STEPS
        ),
    )
    .help("each pass of a `repeat` counts; repeat fewer times")
}

fn undecided(step: &StoryStep, passes: i64) -> Problem {
    let when = match passes {
        0 => "before the first pass".to_owned(),
        _ => format!("after pass {passes}"),
    };
    Problem::new(Code::UntilUndecided, "whether this `repeat` stops depends on which world is the real one")
        .label(step.span, format!("{when}, this is true in some worlds and false in others"))
        .help("say which world is the real one with an `actually` line above, or repeat a fixed number of times")
}

fn endless(step: &StoryStep, pass: i64) -> Problem {
    Problem::new(Code::EndlessRepeat, "this `repeat` would never end")
        .label(step.span, format!("pass {pass} changed nothing, and this is still false"))
        .help("each pass must rule out a world or show an agent something new; check the condition and the block")
}
