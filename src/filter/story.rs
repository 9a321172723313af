//! Running a story over a Kripke model. This is the one place that says what its statements do.

use num_bigint::BigUint;

use super::location::reached_at;
use super::period::Periods;
use super::{Holds, KripkeModel, Observer, WorldScope};
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::model::{
    CounterId, ExprId, Graph, MemoryId, Model, Sighting, StepKind, StoryStep, Utterance,
};

/// Plays the model's story to its end, which leaves `worlds` holding the solutions.
pub fn play(
    model: &Model,
    worlds: &mut dyn KripkeModel,
    control: &Control,
    observer: &mut dyn Observer,
) -> Result<(), Stop> {
    if let Some(horizon) = &model.horizon {
        worlds.mark_actual(horizon.within.expr)?;
    }
    let standing = worlds.scene().count(ExprId::TRUE, None)?;
    observer.counted(None, &standing);
    if observer.looks() {
        observer.start(worlds.scene())?;
    }

    let mut player = StoryPlayer {
        graph: &model.graph,
        worlds,
        control,
        observer,
        standing,
        steps_run: 0,
        has_announced: false,
        is_pass_idle: false,
    };
    player.run_all(&model.story)?;
    player.worlds.scene().set_scope(WorldScope::Actual)
}

struct StoryPlayer<'a> {
    graph: &'a Graph,
    worlds: &'a mut dyn KripkeModel,
    control: &'a Control,
    observer: &'a mut dyn Observer,
    /// The number of worlds that stand.
    standing: BigUint,
    steps_run: usize,
    has_announced: bool,
    /// A pass of a `repeat until` is under way, and has removed no world and split no class.
    is_pass_idle: bool,
}

/// The parts of a `repeat until`.
struct UntilLoop<'a> {
    step: &'a StoryStep,
    until: ExprId,
    counter: CounterId,
    body: &'a [StoryStep],
}

impl StoryPlayer<'_> {
    fn run_all(&mut self, steps: &[StoryStep]) -> Result<(), Stop> {
        for step in steps {
            self.run(step).map_err(|stop| reached_at(stop, step.span))?;
        }
        Ok(())
    }

    fn run(&mut self, step: &StoryStep) -> Result<(), Stop> {
        self.count_step()?;
        match &step.kind {
            StepKind::See(sightings) => self.observed(step, |player| player.update(&[], sightings)),
            StepKind::Say {
                utterances,
                sightings,
            } => self.observed(step, |player| player.say(step, utterances, sightings)),
            StepKind::Actually(fact) => {
                self.observed(step, |player| player.worlds.mark_actual(*fact))
            }
            StepKind::Remember(memories) => self.observed(step, |player| player.remember(memories)),
            StepKind::Repeat { times, body } => self.repeat(*times, body),
            StepKind::RepeatUntil {
                until,
                counter,
                body,
            } => self.repeat_until(&UntilLoop {
                step,
                until: *until,
                counter: *counter,
                body,
            }),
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
        self.observer.before(step, self.worlds.scene())?;
        act(self)?;
        self.observer.after(step, self.worlds.scene())
    }

    /// A public announcement of every clause at once.
    fn say(
        &mut self,
        step: &StoryStep,
        utterances: &[Utterance],
        sightings: &[Sighting],
    ) -> Result<(), Stop> {
        if !utterances.is_empty() && !self.has_announced {
            self.has_announced = true;
            self.worlds.keep_as_initial()?;
        }
        self.update(&announced(utterances), sightings)?;
        self.observer.counted(Some(step), &self.standing);
        Ok(())
    }

    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop> {
        for sighting in sightings {
            if self.is_pass_idle && self.worlds.refines_partition(sighting)? {
                self.is_pass_idle = false;
            }
        }

        let uncounted = self.worlds.uncounted();
        self.worlds.update(announced, sightings)?;

        if !announced.is_empty() {
            let standing = self.worlds.scene().count(ExprId::TRUE, None)?;
            self.is_pass_idle &= standing == self.standing && self.worlds.uncounted() == uncounted;
            self.standing = standing;
        }
        Ok(())
    }

    fn remember(&mut self, memories: &[(MemoryId, ExprId)]) -> Result<(), Stop> {
        for &(memory, expr) in memories {
            self.worlds.remember(memory, expr)?;
        }
        Ok(())
    }

    fn repeat(&mut self, times: u64, body: &[StoryStep]) -> Result<(), Stop> {
        // Empty passes count as no steps, so nested ones would escape the limit.
        if body.is_empty() {
            return Ok(());
        }
        for _ in 0..times {
            self.run_all(body)?;
        }
        Ok(())
    }

    fn repeat_until(&mut self, repeat: &UntilLoop) -> Result<(), Stop> {
        let mut is_outer_pass_idle = self.is_pass_idle;
        // If the passes stay idle until there have been so many, they will for ever.
        let mut endless_after = None;

        for passes in 0.. {
            self.worlds.set_counter(repeat.counter, passes);
            match self.worlds.holds_in_actual(repeat.until)? {
                Holds::Everywhere => break,
                Holds::Somewhere => return Err(undecided(repeat.step, passes).into()),
                Holds::Nowhere if endless_after == Some(passes) => {
                    return Err(endless(repeat.step, passes).into());
                }
                Holds::Nowhere => self.run_pass(repeat.body)?,
            }

            if !self.is_pass_idle {
                is_outer_pass_idle = false;
                endless_after = None;
            } else if let Some(period) = self.period(repeat, passes)? {
                let end = passes + period as i64;
                endless_after = Some(endless_after.map_or(end, |earlier| end.min(earlier)));
            }
        }

        self.is_pass_idle = is_outer_pass_idle;
        Ok(())
    }

    fn run_pass(&mut self, body: &[StoryStep]) -> Result<(), Stop> {
        self.is_pass_idle = true;
        if body.is_empty() {
            // The limit on steps is also what keeps a counter within its bounds.
            return self.count_step();
        }
        self.run_all(body)
    }

    /// How many idle passes in a row, from the one that began with the counter at `passes`, show
    /// that the loop never ends.
    fn period(&mut self, repeat: &UntilLoop, passes: i64) -> Result<Option<u64>, Stop> {
        let graph = self.graph;
        let mut exprs = Vec::new();
        collect_exprs(repeat.body, &mut exprs);
        let in_body = exprs.len();
        exprs.push(repeat.until);

        let periods = Periods::new(graph, &exprs, repeat.counter, passes);
        if periods.is_constant(repeat.until) {
            return Ok(periods.of(&exprs));
        }

        // While one part of the condition stays false, it does not matter what the others do.
        for (part, wanted) in graph.conjuncts([(repeat.until, true)], |_| true) {
            let failing = if wanted {
                Holds::Nowhere
            } else {
                Holds::Everywhere
            };
            if periods.is_constant(part) && self.worlds.holds_in_actual(part)? == failing {
                return Ok(periods.of(&exprs[..in_body]));
            }
        }
        Ok(periods.of(&exprs))
    }
}

fn announced(utterances: &[Utterance]) -> Vec<ExprId> {
    let clauses = utterances.iter().flat_map(|utterance| &utterance.clauses);
    clauses.map(|clause| clause.announced).collect()
}

/// Adds every expression that the steps evaluate.
fn collect_exprs(steps: &[StoryStep], exprs: &mut Vec<ExprId>) {
    for step in steps {
        match &step.kind {
            StepKind::See(sightings) => exprs.extend(seen(sightings)),
            StepKind::Say {
                utterances,
                sightings,
            } => {
                exprs.extend(announced(utterances));
                exprs.extend(seen(sightings));
            }
            StepKind::Actually(fact) => exprs.push(*fact),
            StepKind::Remember(memories) => exprs.extend(memories.iter().map(|&(_, expr)| expr)),
            StepKind::Repeat { body, .. } => collect_exprs(body, exprs),
            StepKind::RepeatUntil { until, body, .. } => {
                exprs.push(*until);
                collect_exprs(body, exprs);
            }
        }
    }
}

fn seen(sightings: &[Sighting]) -> impl Iterator<Item = &ExprId> {
    sightings.iter().flat_map(|sighting| &sighting.exprs)
}

fn too_long() -> Problem {
    let limit = limits::STORY_STEPS;
    let message = format!("the story runs for more than {limit} statements");
    let help = "each pass of a `repeat` counts; repeat fewer times";
    Problem::new(Code::StoryTooLong, message).help(help)
}

fn undecided(step: &StoryStep, passes: i64) -> Problem {
    let when = match passes {
        0 => "before the first pass".to_owned(),
        _ => format!("after pass {passes}"),
    };
    let message = "whether this `repeat` stops depends on which world is the real one";
    let label = format!("{when}, this is true in some worlds and false in others");
    let help = "say which world is the real one with an `actually` line above, \
        or repeat a fixed number of times";
    Problem::new(Code::UntilUndecided, message)
        .label(step.span, label)
        .help(help)
}

fn endless(step: &StoryStep, pass: i64) -> Problem {
    let label = format!("pass {pass} changed nothing, and this is still false");
    let help = "each pass must rule out a world or show an agent something new; \
        check the condition and the block";
    Problem::new(Code::EndlessRepeat, "this `repeat` would never end")
        .label(step.span, label)
        .help(help)
}
