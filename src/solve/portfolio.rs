//! Choosing a back end for a puzzle of facts, by counted work.
//!
//! The search goes first. If it is not soon done, the cost of listing every world is estimated, and
//! the filter takes over once the search has spent a share of that. The filter learns nothing, but
//! tries a value hundreds of times as fast, so it wins where there is little to learn.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::solution_list::SolutionList;
use crate::amount::Fraction;
use crate::control::{Control, Stop};
use crate::diagnostic::Code;
use crate::filter::listed::{Enumerator, ListedModel};
use crate::model::{ExprId, Model, Score, Var};
use crate::search::Solver;
use crate::solutions::{Contest, Solutions};

/// If a world takes more bits than this, listing is not even estimated.
const MAX_BITS: f64 = 72.0;
/// A variable counts for no more than this, since a wide range is often solved for and not tried.
const MAX_BITS_PER_VAR: f64 = 10.0;
/// The search's work before the estimate is made, which takes about as long: so much,
const TRIAL_WORK: u64 = 100_000;
/// and so much for each node of the model.
const TRIAL_WORK_PER_NODE: u64 = 500;
/// So many steps of listing take about as long as one of the search.
const LISTING_STEPS_PER_SEARCH_STEP: f64 = 100.0;
/// The search may go on for this share of the time that listing would take,
const USUAL_SHARE: f64 = 0.25;
/// or for this, if it forecasts that it will be the quicker.
const HOPEFUL_SHARE: f64 = 1.5;
/// With more worlds than this, counting them by their structure is the better hope.
const MAX_WORLDS: f64 = 200_000.0;

/// The solutions of a puzzle with no story, from whichever back end turns out to suit it.
pub struct Portfolio<'a> {
    model: &'a Model,
    control: &'a Control,
    solver: Solver<'a>,
    plan: ListingPlan<'a>,
}

/// What is known about listing the worlds instead.
enum ListingPlan<'a> {
    Unexamined,
    /// It takes over at the solver's limit.
    Waiting(Box<Enumerator<'a>>),
    Done(Box<ListedModel<'a>>),
    Rejected,
}

impl<'a> Portfolio<'a> {
    pub fn new(model: &'a Model, mut solver: Solver<'a>, control: &'a Control) -> Self {
        let mut plan = ListingPlan::Rejected;
        let bits = |var: &Var| MAX_BITS_PER_VAR.min((var.bounds.size() as f64).log2());
        if model.vars.iter().map(bits).sum::<f64>() <= MAX_BITS {
            plan = ListingPlan::Unexamined;
            let for_size = TRIAL_WORK_PER_NODE * model.graph.size() as u64;
            solver.limit_work(Some(TRIAL_WORK + for_size));
        }
        Self {
            model,
            control,
            solver,
            plan,
        }
    }

    fn may_switch(&self) -> bool {
        matches!(self.plan, ListingPlan::Unexamined | ListingPlan::Waiting(_))
    }

    /// Puts a query to the back end of the moment, and again each time that is reconsidered. The
    /// query is told whether that may yet happen.
    fn run<T>(
        &mut self,
        mut query: impl FnMut(&mut dyn Solutions, bool) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        loop {
            if let ListingPlan::Done(listed) = &mut self.plan {
                return query(&mut **listed, false);
            }
            if let Some(worlds) = self.solver.all_worlds() {
                return query(
                    &mut SolutionList::new(&self.model.graph, worlds, self.control),
                    false,
                );
            }
            let may_start_again = self.may_switch();
            match query(&mut self.solver, may_start_again) {
                Err(stop) if self.control.is_cancelled() => return Err(stop),
                Err(Stop::Cancelled) if may_start_again => self.reconsider()?,
                Err(Stop::Refused(refusal)) if refusal.code == Code::TooHard => {
                    while self.may_switch() {
                        self.reconsider()?;
                    }
                    if !self.has_switched() {
                        return Err(Stop::Refused(refusal));
                    }
                }
                answered => return answered,
            }
        }
    }

    /// Takes the plan one stage on.
    fn reconsider(&mut self) -> Result<(), Stop> {
        self.solver.limit_work(None);
        let next = match std::mem::replace(&mut self.plan, ListingPlan::Rejected) {
            ListingPlan::Unexamined => self.estimate(),
            ListingPlan::Waiting(enumerator) => self.list(&enumerator),
            settled => Ok(settled),
        };
        match next {
            Ok(plan) => self.plan = plan,
            // A limit of the filter's is no reason for the search to stop.
            Err(Stop::Refused(_)) => {}
            Err(Stop::Cancelled) => return Err(Stop::Cancelled),
        }
        Ok(())
    }

    fn estimate(&mut self) -> Result<ListingPlan<'a>, Stop> {
        let enumerator = Enumerator::new(self.model, self.control)?;
        let steps = enumerator.steps_if_modest();
        let Some(steps) = steps.filter(|_| !enumerator.expects_more_than(MAX_WORLDS)) else {
            return Ok(ListingPlan::Rejected);
        };
        let listing = steps / LISTING_STEPS_PER_SEARCH_STEP;
        let is_hopeful = self.solver.forecast().is_some_and(|work| work < listing);
        let share = if is_hopeful {
            HOPEFUL_SHARE
        } else {
            USUAL_SHARE
        };
        self.solver.limit_work(Some((share * listing) as u64));
        Ok(ListingPlan::Waiting(Box::new(enumerator)))
    }

    fn list(&self, enumerator: &Enumerator<'a>) -> Result<ListingPlan<'a>, Stop> {
        self.control.begin(self.control.progress().activity);
        let listed = enumerator.enumerate_as_estimated()?;
        Ok(listed.map_or(ListingPlan::Rejected, |it| ListingPlan::Done(Box::new(it))))
    }
}

impl Solutions for Portfolio<'_> {
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        // A query that starts again must not repeat itself.
        let mut visited: FxHashSet<Box<[i64]>> = FxHashSet::default();
        self.run(|solutions, may_start_again| {
            solutions.for_each_distinct(given, exprs, &mut |values| {
                if visited.contains(values) {
                    return ControlFlow::Continue(());
                }
                if may_start_again {
                    visited.insert(values.into());
                }
                visit(values)
            })
        })
    }

    fn count(&mut self, given: ExprId, enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        self.run(|solutions, _| solutions.count(given, enough))
    }

    fn count_jointly(&mut self, given: ExprId, event: ExprId) -> Result<BigUint, Stop> {
        self.run(|solutions, _| solutions.count_jointly(given, event))
    }

    fn for_each_contender(
        &mut self,
        contest: &Contest,
        visit: &mut dyn FnMut(&[i64]),
    ) -> Result<(), Stop> {
        self.run(|solutions, _| solutions.for_each_contender(contest, visit))
    }

    fn keep_only(&mut self, score: &Score, value: Fraction) -> Result<(), Stop> {
        if let ListingPlan::Done(listed) = &mut self.plan {
            return listed.keep_only(score, value);
        }
        // A listing would bring the other solutions back.
        self.plan = ListingPlan::Rejected;
        self.solver.limit_work(None);
        self.solver.keep_only(score, value)
    }

    fn counted_so_far(&self) -> BigUint {
        self.solver.counted_so_far()
    }

    fn counts_freely(&self) -> bool {
        self.has_switched() || self.solver.all_worlds().is_some()
    }

    fn has_switched(&self) -> bool {
        matches!(self.plan, ListingPlan::Done(_))
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        let mut work = self.solver.work();
        if let ListingPlan::Done(listed) = &self.plan {
            work.extend(listed.work().into_iter().take(1));
        }
        work
    }
}
