//! Projected enumeration: listing each assignment of some variables that is part of a solution.
//!
//! It is a depth-first walk of a binary tree, whose path is the engine's assumptions, so it needs
//! no blocking clause for the solutions that it has passed. Where solutions are dense, propagation
//! alone is the quickest guide. Where dead ends pile up, the CDCL search takes over: it either
//! finds a solution for the walk to head for, or closes the branch.

use std::ops::ControlFlow;

use super::engine::{Engine, IntVar, Lit, branch_towards};
use crate::control::Stop;

/// The walk may meet so many more dead ends, without calling the search, for each solution,
const DEAD_ENDS_PER_SOLUTION: u32 = 32;
/// but can save up no more than this.
const MAX_DEAD_ENDS: u32 = 4096;
/// It earns none while there have been more dead ends than this for each solution.
const DENSE_DEAD_ENDS: u64 = 10;

/// How much the variables that are listed decide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Projection {
    /// Once they are fixed without a conflict, there is a solution.
    Complete,
    /// The other variables must still be searched.
    Partial,
}

/// Visits the engine once for each assignment of `vars` in a solution under its assumptions.
pub fn enumerate(
    engine: &mut Engine,
    vars: &[IntVar],
    projection: Projection,
    visit: &mut dyn FnMut(&Engine) -> ControlFlow<()>,
) -> Result<(), Stop> {
    engine.stats.forecast = None;
    let mut walk = Enumeration::new(engine, vars, projection);
    loop {
        match walk.descend()? {
            Descent::Deeper => continue,
            Descent::DeadEnd => {}
            Descent::Solution => {
                if visit(walk.engine).is_break() {
                    break;
                }
                walk.note_solution();
                walk.engine.spend(vars.len())?;
            }
        }
        if !walk.take_next_branch() {
            break;
        }
    }
    walk.engine.retract(walk.base);
    Ok(())
}

struct Enumeration<'e, 'a> {
    engine: &'e mut Engine<'a>,
    /// In order, and each once.
    vars: Vec<IntVar>,
    projection: Projection,
    /// No other unknown is open, so the path may branch on any function of the unknowns.
    lists_whole_worlds: bool,
    /// The number of assumptions that are the caller's. Each later one has a choice point.
    base: usize,
    path: Vec<ChoicePoint>,
    /// No solution has been visited below the choice points after so many, so those can be dropped.
    committed: usize,
    /// The values of `vars` in a solution below the current branch, if one is known.
    witness: Option<Vec<u64>>,
    /// The dead ends that may still be met before the search is called.
    dead_ends_left: u32,
    solutions: u64,
    conflicts_at_first_solution: Option<u64>,
    /// The engine's work when progress was last reported.
    reported_work: u64,
    work_at_start: u64,
}

#[derive(Clone, Copy)]
struct ChoicePoint {
    /// Its first branch has been walked, and the path now takes the second.
    is_flipped: bool,
    /// So many of the first variables were fixed above it.
    fixed_prefix: usize,
}

impl ChoicePoint {
    fn new(fixed_prefix: usize) -> Self {
        Self {
            is_flipped: false,
            fixed_prefix,
        }
    }
}

/// Where a step down the tree led.
enum Descent {
    Deeper,
    DeadEnd,
    Solution,
}

impl<'e, 'a> Enumeration<'e, 'a> {
    fn new(engine: &'e mut Engine<'a>, vars: &[IntVar], projection: Projection) -> Self {
        let mut vars = vars.to_vec();
        vars.sort_unstable();
        vars.dedup();
        // The search finds the first solution, unless it would have to solve much else besides.
        let is_one_component =
            projection == Projection::Complete && vars.len() < engine.unknowns().len();
        let dead_ends_left = if is_one_component {
            DEAD_ENDS_PER_SOLUTION
        } else {
            0
        };
        let is_settled =
            |var: &IntVar| vars.binary_search(var).is_ok() || engine.store().is_fixed(*var);
        Self {
            lists_whole_worlds: engine.unknowns().iter().all(is_settled),
            base: engine.assumptions().len(),
            reported_work: engine.stats.work,
            work_at_start: engine.stats.work,
            engine,
            vars,
            projection,
            path: Vec::new(),
            committed: 0,
            witness: None,
            dead_ends_left,
            solutions: 0,
            conflicts_at_first_solution: None,
        }
    }

    fn fixed_prefix(&self) -> usize {
        self.path.last().map_or(0, |point| point.fixed_prefix)
    }

    fn descend(&mut self) -> Result<Descent, Stop> {
        if !self.engine.propagate_assumptions()? {
            self.dead_ends_left = self.dead_ends_left.saturating_sub(1);
            return Ok(Descent::DeadEnd);
        }
        if self.engine.stats.work != self.reported_work {
            self.report_progress();
        }
        let mut fixed_prefix = self.fixed_prefix();
        let has_witness = self.witness.is_some();
        match self.engine.select_from(&self.vars, &mut fixed_prefix) {
            Some(_) if !has_witness && self.dead_ends_left == 0 => {
                // No restart of the search could undo a poor choice of the walk's.
                self.path.truncate(self.committed);
                self.engine.retract(self.base + self.committed);
                self.search_for_witness(self.fixed_prefix())
            }
            Some(var) => {
                self.engine.assume(self.first_branch(var));
                self.engine.stats.decisions += 1;
                self.path.push(ChoicePoint::new(fixed_prefix));
                Ok(Descent::Deeper)
            }
            None if !has_witness && self.projection == Projection::Partial => {
                self.search_for_witness(fixed_prefix)
            }
            None => Ok(Descent::Solution),
        }
    }

    /// Tells the control what share of the tree lies to the left of the path, taking each value of
    /// a variable to be as much work as any other. A walk inside another search has nothing to tell.
    fn report_progress(&mut self) {
        self.reported_work = self.engine.stats.work;
        let mut done = 0.0;
        let mut below = 1.0;
        for (level, point) in (self.base + 1..).zip(&self.path) {
            let kept = self.engine.store().share_kept(level);
            if point.is_flipped {
                done += below * (1.0 - kept);
            }
            below *= kept;
        }
        let is_outermost = self.base <= 1;
        let share_done = (is_outermost && done > 0.0).then_some(done);
        let spent = (self.reported_work - self.work_at_start) as f64;
        self.engine.stats.forecast = share_done.map(|share| spent / share);
        let mut progress = self.engine.control().progress_mut();
        progress.solutions = if is_outermost { self.solutions } else { 0 };
        progress.share_done = share_done;
    }

    /// Follows the search's decisions towards a solution, or else backs up to where it failed.
    fn search_for_witness(&mut self, fixed_prefix: usize) -> Result<Descent, Stop> {
        if !self.engine.solve()? {
            let failed_depth = self.engine.failed_prefix().saturating_sub(self.base);
            self.path.truncate(failed_depth);
            self.dead_ends_left /= 2;
            return Ok(Descent::DeadEnd);
        }
        let store = self.engine.store();
        self.witness = Some(self.vars.iter().map(|&var| store.min(var)).collect());

        let is_listed = |var| self.vars.binary_search(&var).is_ok();
        self.engine
            .adopt_decisions(is_listed, self.lists_whole_worlds);
        let depth = self.engine.assumptions().len() - self.base;
        self.path.resize(depth, ChoicePoint::new(fixed_prefix));
        Ok(Descent::Deeper)
    }

    /// The side of a variable's domain that has the witness in it, or else the least value.
    fn first_branch(&self, var: IntVar) -> Lit {
        let store = self.engine.store();
        let least = store.min(var);
        let value = self.value_in_witness(var).unwrap_or(least);
        // A bound at the value itself is the quickest way down to the first solution. Used again
        // and again, it would make the path long.
        if self.committed == 0 && value == least {
            var.at_most(value)
        } else if self.committed == 0 && !var.is_bitset() {
            var.at_least(value)
        } else {
            branch_towards(var, value, store)
        }
    }

    fn value_in_witness(&self, var: IntVar) -> Option<u64> {
        let witness = self.witness.as_ref()?;
        let position = self.vars.binary_search(&var).ok()?;
        Some(witness[position])
    }

    fn note_solution(&mut self) {
        self.witness = None;
        let conflicts = self.engine.stats.conflicts;
        let since_first = conflicts - *self.conflicts_at_first_solution.get_or_insert(conflicts);
        let is_dense = since_first <= DENSE_DEAD_ENDS * self.solutions;
        let earned = if is_dense { DEAD_ENDS_PER_SOLUTION } else { 0 };
        self.solutions += 1;
        self.dead_ends_left = MAX_DEAD_ENDS.min(self.dead_ends_left + earned);
        self.committed = self.path.len();
    }

    /// Flips the deepest choice point that has a branch left, and tells whether there was one.
    fn take_next_branch(&mut self) -> bool {
        let Some(depth) = self.path.iter().rposition(|point| !point.is_flipped) else {
            return false;
        };
        self.path.truncate(depth + 1);
        self.path[depth].is_flipped = true;
        self.committed = self.committed.min(self.path.len());

        let first_branch = self.engine.assumptions()[self.base + depth];
        self.engine.retract(self.base + depth);
        self.engine.assume(!first_branch);
        true
    }
}
