//! The symbolic filter on a thread of its own.
//!
//! One operation on large BDDs can take many seconds, and cannot be interrupted. So the caller only
//! waits for it, and walks away if it is cancelled. The thread then ends as soon as that operation
//! does.

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{mem, thread};

use num_bigint::BigUint;

use super::limits::{self, BddBudget};
use super::state::SymbolicModel;
use crate::amount::Fraction;
use crate::control::{Control, Stop};
use crate::filter::{Holds, KripkeModel, SampledWorld, Scene, WorldScope};
use crate::model::{CounterId, ExprId, MemoryId, Model, Score, Sighting};
use crate::solutions::{Contest, Solutions};

/// How long to wait between two looks at the control.
const PATIENCE: Duration = Duration::from_millis(20);
/// The most lists of values that are passed back at once.
const ROWS_AT_ONCE: usize = 256;

type BddJob = Box<dyn FnOnce(&mut SymbolicModel) + Send>;

/// A result of any type. A channel is a great deal of generic code, so all replies use one kind.
type AnyReply = Box<dyn Any + Send>;

/// Some of the lists of values that a visit finds.
struct FoundRows {
    rows: Vec<Vec<i64>>,
    are_last: bool,
}

/// Passes each call on to a [`SymbolicModel`], which lasts until this is dropped.
pub struct SymbolicThread<'a> {
    jobs: Sender<BddJob>,
    control: &'a Control,
}

impl<'a> SymbolicThread<'a> {
    pub fn spawn(model: &Model, budget: BddBudget, control: &'a Control) -> Result<Self, Stop> {
        let (jobs, queue) = mpsc::channel::<BddJob>();
        let (caller, replies) = mpsc::channel();
        let own_model = model.clone();
        let own_control = control.clone();
        let serve = move || match SymbolicModel::new(&own_model, budget, &own_control) {
            Ok(mut worlds) => {
                reply(&caller, Ok(()));
                for job in queue {
                    job(&mut worlds);
                }
            }
            Err(stop) => reply::<()>(&caller, Err(stop)),
        };

        let builder = thread::Builder::new().stack_size(limits::STACK);
        if builder.spawn(serve).is_err() {
            return Err(limits::no_address_space().into());
        }
        let this = Self { jobs, control };
        this.wait::<()>(&replies)?;
        Ok(this)
    }

    pub fn call<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut SymbolicModel) -> Result<T, Stop> + Send + 'static,
    ) -> Result<T, Stop> {
        let (caller, replies) = mpsc::channel();
        self.send(Box::new(move |worlds| reply(&caller, job(worlds))));
        self.wait(&replies)
    }

    fn send(&self, job: BddJob) {
        self.jobs.send(job).expect("the thread waits for jobs");
    }

    /// The next [`reply`], which must be of this type.
    fn wait<T: 'static>(&self, replies: &Receiver<AnyReply>) -> Result<T, Stop> {
        loop {
            self.control.advance(0)?;
            match replies.recv_timeout(PATIENCE) {
                Ok(result) => return *result.downcast().expect("it is of the type asked for"),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => panic!("the thread answers every job"),
            }
        }
    }
}

/// It is no fault if the other side has walked away.
fn reply<T: Send + 'static>(to: &Sender<AnyReply>, result: Result<T, Stop>) {
    _ = to.send(Box::new(result));
}

/// Sends back the values of `exprs`, a few rows at first, since most visits end early. It then
/// waits to be asked for more, so that the work done never varies.
fn stream_rows(
    worlds: &mut SymbolicModel,
    given: ExprId,
    exprs: &[ExprId],
    caller: &Sender<AnyReply>,
    requests: &Receiver<AnyReply>,
) {
    let mut rows = Vec::new();
    let mut found = 0usize;
    let visited = worlds.for_each_distinct(given, exprs, &mut |row| {
        rows.push(row.to_vec());
        found += 1;
        if !found.is_power_of_two() && rows.len() < ROWS_AT_ONCE {
            return ControlFlow::Continue(());
        }

        let rows = mem::take(&mut rows);
        reply(
            caller,
            Ok(FoundRows {
                rows,
                are_last: false,
            }),
        );
        match requests.recv() {
            Ok(_) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });

    let last = FoundRows {
        rows,
        are_last: true,
    };
    reply(caller, visited.map(|()| last));
}

impl KripkeModel for SymbolicThread<'_> {
    fn scene(&mut self) -> &mut dyn Scene {
        self
    }

    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop> {
        let announced = announced.to_vec();
        let sightings = sightings.to_vec();
        self.call(move |worlds| worlds.update(&announced, &sightings))
    }

    fn refines_partition(&mut self, sighting: &Sighting) -> Result<bool, Stop> {
        let sighting = sighting.clone();
        self.call(move |worlds| worlds.refines_partition(&sighting))
    }

    fn mark_actual(&mut self, fact: ExprId) -> Result<(), Stop> {
        self.call(move |worlds| worlds.mark_actual(fact))
    }

    fn holds_in_actual(&mut self, fact: ExprId) -> Result<Holds, Stop> {
        self.call(move |worlds| worlds.holds_in_actual(fact))
    }

    fn remember(&mut self, memory: MemoryId, expr: ExprId) -> Result<(), Stop> {
        self.call(move |worlds| worlds.remember(memory, expr))
    }

    fn set_counter(&mut self, counter: CounterId, passes: i64) {
        self.send(Box::new(move |worlds| worlds.set_counter(counter, passes)));
    }

    fn keep_as_initial(&mut self) -> Result<(), Stop> {
        self.call(|worlds| worlds.keep_as_initial())
    }
}

impl Solutions for SymbolicThread<'_> {
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let (caller, replies) = mpsc::channel();
        let (ask_for_more, requests) = mpsc::channel();
        let exprs = exprs.to_vec();
        self.send(Box::new(move |worlds| {
            stream_rows(worlds, given, &exprs, &caller, &requests);
        }));

        loop {
            let found: FoundRows = self.wait(&replies)?;
            let flow = found.rows.iter().try_for_each(|row| visit(row));
            if flow.is_break() || found.are_last {
                return Ok(());
            }
            reply(&ask_for_more, Ok(()));
        }
    }

    fn count(&mut self, given: ExprId, _enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        self.call(move |worlds| worlds.count(given, None))
    }

    fn count_jointly(&mut self, given: ExprId, event: ExprId) -> Result<BigUint, Stop> {
        self.call(move |worlds| worlds.count_jointly(given, event))
    }

    fn for_each_contender(
        &mut self,
        contest: &Contest,
        visit: &mut dyn FnMut(&[i64]),
    ) -> Result<(), Stop> {
        let contest = contest.clone();
        let rows = self.call(move |worlds| {
            let mut rows = Vec::new();
            worlds.for_each_contender(&contest, &mut |row| rows.push(row.to_vec()))?;
            Ok(rows)
        })?;
        rows.iter().for_each(|row| visit(row));
        Ok(())
    }

    fn keep_only(&mut self, score: &Score, value: Fraction) -> Result<(), Stop> {
        let score = score.clone();
        self.call(move |worlds| worlds.keep_only(&score, value))
    }

    fn counts_freely(&self) -> bool {
        true
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        self.call(|worlds| Ok(worlds.work())).unwrap_or_default()
    }
}

impl Scene for SymbolicThread<'_> {
    fn sample(&mut self, given: ExprId, limit: usize) -> Result<Vec<SampledWorld>, Stop> {
        self.call(move |worlds| worlds.sample(given, limit))
    }

    fn set_scope(&mut self, scope: WorldScope) -> Result<(), Stop> {
        match scope {
            WorldScope::Standing => self.call(|worlds| worlds.set_scope(WorldScope::Standing)),
            WorldScope::Actual => self.call(|worlds| worlds.set_scope(WorldScope::Actual)),
            WorldScope::Only(world) => {
                let world = world.to_vec();
                self.call(move |worlds| worlds.set_scope(WorldScope::Only(&world)))
            }
            WorldScope::Alike(world, agents) => {
                let world = world.to_vec();
                let agents = agents.to_vec();
                self.call(move |worlds| worlds.set_scope(WorldScope::Alike(&world, &agents)))
            }
        }
    }
}
