//! The symbolic filter on a thread of its own.
//!
//! One operation on large diagrams can take many seconds, and cannot be interrupted. So the caller only waits for it, and
//! walks away if it is cancelled. The thread then ends as soon as that operation does.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{mem, thread};

use num_bigint::BigUint;

use super::limits::{self, Budget};
use super::state::Symbolic;
use crate::control::{Control, Stop};
use crate::filter::{Sampled, Scene, Scope, Truths, Worlds};
use crate::model::{CounterId, ExprId, MemoryId, Model, Sighting};
use crate::solutions::Solutions;

/// How long to wait between two looks at the control.
const PATIENCE: Duration = Duration::from_millis(20);
/// The most lists of values that are passed back at once.
const BATCH: usize = 256;

type Job = Box<dyn FnOnce(&mut Symbolic) + Send>;

/// Passes each call on to a [`Symbolic`], which lasts until this is dropped.
pub struct Detached<'a> {
    jobs: Sender<Job>,
    control: &'a Control,
}

impl<'a> Detached<'a> {
    pub fn new(model: &Model, budget: Budget, control: &'a Control) -> Result<Self, Stop> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (report, started) = mpsc::channel();
        let (own_model, own_control) = (model.clone(), control.clone());
        let serve = move || match Symbolic::new(&own_model, budget, &own_control) {
            Ok(mut worlds) => {
                _ = report.send(Ok(()));
                queue.into_iter().for_each(|job| job(&mut worlds));
            }
            Err(stop) => _ = report.send(Err(stop)),
        };
        thread::Builder::new()
            .stack_size(limits::STACK)
            .spawn(serve)
            .map_err(|_| limits::no_address_space())?;
        let detached = Self { jobs, control };
        detached.wait(&started)??;
        Ok(detached)
    }

    pub fn call<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Symbolic) -> Result<T, Stop> + Send + 'static,
    ) -> Result<T, Stop> {
        let (report, outcome) = mpsc::channel();
        self.send(move |worlds| _ = report.send(job(worlds)));
        self.wait(&outcome)?
    }

    fn send(&self, job: impl FnOnce(&mut Symbolic) + Send + 'static) {
        self.jobs
            .send(Box::new(job))
            .expect("the thread waits for jobs");
    }

    fn wait<T>(&self, receiver: &Receiver<T>) -> Result<T, Stop> {
        loop {
            self.control.advance(0)?;
            match receiver.recv_timeout(PATIENCE) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return Ok(received.expect("the thread answers every job")),
            }
        }
    }
}

impl Worlds for Detached<'_> {
    fn update(&mut self, announced: &[ExprId], sightings: &[Sighting]) -> Result<(), Stop> {
        let (announced, sightings) = (announced.to_vec(), sightings.to_vec());
        self.call(move |worlds| worlds.update(&announced, &sightings))
    }

    fn is_news(&mut self, sighting: &Sighting) -> Result<bool, Stop> {
        let sighting = sighting.clone();
        self.call(move |worlds| worlds.is_news(&sighting))
    }

    fn mark_actual(&mut self, fact: ExprId) -> Result<(), Stop> {
        self.call(move |worlds| worlds.mark_actual(fact))
    }

    fn actual_truths(&mut self, fact: ExprId) -> Result<Truths, Stop> {
        self.call(move |worlds| worlds.actual_truths(fact))
    }

    fn remember(&mut self, memory: MemoryId, expr: ExprId) -> Result<(), Stop> {
        self.call(move |worlds| worlds.remember(memory, expr))
    }

    fn set_counter(&mut self, counter: CounterId, passes: i64) {
        self.send(move |worlds| worlds.set_counter(counter, passes));
    }

    fn keep_as_initial(&mut self) -> Result<(), Stop> {
        self.call(|worlds| worlds.keep_as_initial())
    }
}

impl Solutions for Detached<'_> {
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let (report, batches) = mpsc::channel();
        let (go_on, wanted) = mpsc::channel();
        let exprs = exprs.to_vec();
        self.send(move |worlds| {
            // Batches start small, as most visits end early. Each waits to be asked for, so the work done never varies.
            let (mut batch, mut found) = (Vec::new(), 0usize);
            let outcome = worlds.for_each_distinct(given, &exprs, &mut |row| {
                batch.push(row.to_vec());
                found += 1;
                if !found.is_power_of_two() && batch.len() < BATCH {
                    return ControlFlow::Continue(());
                }
                _ = report.send(Ok((mem::take(&mut batch), true)));
                wanted
                    .recv()
                    .map_or(ControlFlow::Break(()), ControlFlow::Continue)
            });
            _ = report.send(outcome.map(|()| (batch, false)));
        });
        loop {
            let (batch, has_more) = self.wait(&batches)??;
            if batch.iter().try_for_each(|row| visit(row)).is_break() || !has_more {
                return Ok(());
            }
            _ = go_on.send(());
        }
    }

    fn count(&mut self, given: ExprId, _enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        self.call(move |worlds| worlds.count(given, None))
    }

    fn counts_freely(&self) -> bool {
        true
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        self.call(|worlds| Ok(worlds.work())).unwrap_or_default()
    }
}

impl Scene for Detached<'_> {
    fn sample(&mut self, given: ExprId, limit: usize) -> Result<Vec<Sampled>, Stop> {
        self.call(move |worlds| worlds.sample(given, limit))
    }

    fn set_scope(&mut self, scope: Scope) -> Result<(), Stop> {
        match scope {
            Scope::Standing => self.call(|worlds| worlds.set_scope(Scope::Standing)),
            Scope::Actual => self.call(|worlds| worlds.set_scope(Scope::Actual)),
            Scope::Only(world) => {
                let world = world.to_vec();
                self.call(move |worlds| worlds.set_scope(Scope::Only(&world)))
            }
            Scope::Alike(world, agents) => {
                let (world, agents) = (world.to_vec(), agents.to_vec());
                self.call(move |worlds| worlds.set_scope(Scope::Alike(&world, &agents)))
            }
        }
    }
}
