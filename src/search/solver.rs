//! An incremental solver: one search that answers many queries, and keeps what it learns from one
//! to the next.
//!
//! Queries differ only in their assumptions, as in Eén and Sörensson, "An extensible SAT-solver"
//! (2003).

use std::borrow::Cow;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::branch_and_bound::{self, BranchAndBound};
use super::count::{CountedConstraints, WorldRecord, count};
use super::encode::{Encoder, EncodingCache, add_unknowns};
use super::engine::{Engine, IntVar, Lit};
use super::enumerate::{Projection, enumerate};
use super::propagators::IntView;
use crate::amount::Fraction;
use crate::control::{Control, Stop};
use crate::id::Table;
use crate::model::{ExprId, Graph, Literal, Model, Score, VarId};
use crate::solutions::{Contest, Solutions};

/// So many solutions are quicker to visit than to count by components.
const FEW_SOLUTIONS: u8 = 8;

/// The worlds of a model in which some constraints hold.
///
/// No expression given to a solver may [need the story](Graph::needs_story).
pub struct Solver<'a> {
    model: &'a Model,
    /// The model's expressions, and perhaps more.
    graph: Cow<'a, Graph>,
    pub(super) engine: Engine<'a>,
    /// The engine's view of each variable of the model.
    pub(super) unknowns: Table<VarId, IntView>,
    cache: EncodingCache,
    pub(super) constraints: Vec<ExprId>,
    counted_so_far: BigUint,
    work_limit: Option<u64>,
    /// Every solution, if a count has had to visit each.
    all_worlds: Option<Vec<Vec<i64>>>,
}

/// What came of [`Solver::solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A [`World`](crate::model::World) in which the constraints and the assumptions hold.
    Solved(Vec<i64>),
    /// An unsatisfiable core: some of the assumptions, in the order given, that cannot all hold.
    /// It need not be minimal, and it is empty if the constraints themselves cannot hold.
    Impossible(Vec<Literal>),
}

impl<'a> Solver<'a> {
    /// A solver in which `constraints` hold in every query.
    pub fn new(
        model: &'a Model,
        constraints: &[ExprId],
        control: &'a Control,
    ) -> Result<Self, Stop> {
        Self::with_graph(model, &model.graph, constraints, control)
    }

    /// The same, over a graph that is the model's with more expressions added.
    pub fn with_graph(
        model: &'a Model,
        graph: &'a Graph,
        constraints: &[ExprId],
        control: &'a Control,
    ) -> Result<Self, Stop> {
        let mut engine = Engine::new(control);
        let unknowns = add_unknowns(model, graph, constraints, &mut engine);
        let mut solver = Self {
            model,
            graph: Cow::Borrowed(graph),
            engine,
            unknowns,
            cache: EncodingCache::default(),
            constraints: constraints.to_vec(),
            counted_so_far: BigUint::ZERO,
            work_limit: None,
            all_worlds: None,
        };
        solver.encoder().enforce_all(constraints)?;
        Ok(solver)
    }

    /// The graph in which to make new expressions for this solver. The first call copies it.
    pub fn graph_mut(&mut self) -> &mut Graph {
        self.graph.to_mut()
    }

    /// Makes a truth value hold in every later query. All that has been learned is kept, since it
    /// still follows.
    pub fn add_constraint(&mut self, constraint: ExprId) -> Result<(), Stop> {
        self.constraints.push(constraint);
        self.all_worlds = None;
        self.encoder().enforce(Lit::TRUE, constraint, true)
    }

    /// Makes listing and counting stop, as if cancelled, once all the work so far passes a limit.
    /// The solver can still be used after that.
    pub fn limit_work(&mut self, limit: Option<u64>) {
        self.work_limit = limit;
    }

    /// A rough forecast of the work that the latest listing or count would take in all.
    pub fn forecast(&self) -> Option<f64> {
        self.engine.stats.forecast
    }

    /// Every solution, if a count has had to visit each, and they are not too many to keep.
    pub fn all_worlds(&self) -> Option<&[Vec<i64>]> {
        self.all_worlds.as_deref()
    }

    /// Makes restarts as frequent as can be, so that small tests reach them, and every strategy.
    #[cfg(test)]
    pub fn restart_at_every_conflict(&mut self) {
        self.engine.restarts.turn_budget = 1;
    }

    /// Looks for a world in which the assumptions hold.
    pub fn solve(&mut self, assumptions: &[Literal]) -> Result<Verdict, Stop> {
        self.assume(assumptions)?;
        if self.engine.solve()? {
            let store = self.engine.store();
            let world = self.unknowns.iter().map(|view| view.bounds(store).low);
            Ok(Verdict::Solved(world.collect()))
        } else {
            let positions = self.engine.core();
            let core = positions.into_iter().map(|position| assumptions[position]);
            Ok(Verdict::Impossible(core.collect()))
        }
    }

    /// Puts these assumptions in place of the last, and keeps the propagation of any that both
    /// lists start with.
    pub(super) fn assume(&mut self, assumptions: &[Literal]) -> Result<(), Stop> {
        let mut encoder = self.encoder();
        let mut lits = Vec::with_capacity(assumptions.len());
        for &(expr, holds) in assumptions {
            lits.push(encoder.half_reify(expr, holds)?);
        }
        let pairs = self.engine.assumptions().iter().zip(&lits);
        let shared = pairs.take_while(|(old, new)| old == new).count();
        self.engine.retract(shared);
        for &lit in &lits[shared..] {
            self.engine.assume(lit);
        }
        Ok(())
    }

    pub(super) fn encoder(&mut self) -> Encoder<'_, 'a> {
        Encoder {
            model: self.model,
            graph: &self.graph,
            unknowns: &self.unknowns,
            engine: &mut self.engine,
            cache: &mut self.cache,
        }
    }

    fn projection_onto(&self, vars: &[IntVar]) -> Projection {
        let listed: FxHashSet<IntVar> = vars.iter().copied().collect();
        let unknowns = self.engine.unknowns();
        if unknowns.iter().all(|var| listed.contains(var)) {
            Projection::Complete
        } else {
            Projection::Partial
        }
    }
}

impl Solutions for Solver<'_> {
    fn for_each_distinct(
        &mut self,
        given: ExprId,
        exprs: &[ExprId],
        visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let views = self.encoder().numbers(exprs)?;
        self.assume(&[(given, true)])?;
        let vars: Vec<IntVar> = views.iter().map(|view| view.var).collect();
        let projection = self.projection_onto(&vars);
        let mut values = Vec::with_capacity(views.len());
        self.engine.with_work_limit(self.work_limit, |engine| {
            enumerate(engine, &vars, projection, &mut |engine| {
                values.clear();
                values.extend(views.iter().map(|view| view.bounds(engine.store()).low));
                visit(&values)
            })
        })
    }

    fn count(&mut self, given: ExprId, enough: Option<&BigUint>) -> Result<BigUint, Stop> {
        self.counted_so_far = BigUint::ZERO;
        self.assume(&[(given, true)])?;
        let wants_few = enough.is_some_and(|enough| *enough <= FEW_SOLUTIONS.into());
        let constraints = if wants_few {
            None
        } else {
            let exprs = [&self.constraints[..], &[given]].concat();
            CountedConstraints::new(self.model, &self.graph, &self.unknowns, &exprs)
        };
        let mut record = WorldRecord::new(&self.unknowns);
        let counted = self.engine.with_work_limit(self.work_limit, |engine| {
            count(engine, constraints, enough, &mut record)
        });
        if given == ExprId::TRUE
            && counted
                .as_ref()
                .is_ok_and(|it| enough.is_none_or(|most| it <= most))
        {
            self.all_worlds = counted
                .as_ref()
                .ok()
                .and_then(|total| record.into_all(total));
        }
        counted.map_err(|stopped| {
            self.counted_so_far = stopped.found;
            stopped.stop
        })
    }

    fn count_jointly(&mut self, given: ExprId, event: ExprId) -> Result<BigUint, Stop> {
        let both = self.graph_mut().and([given, event]);
        self.count(both, None)
    }

    fn for_each_contender(
        &mut self,
        contest: &Contest,
        visit: &mut dyn FnMut(&[i64]),
    ) -> Result<(), Stop> {
        BranchAndBound::new(self, contest, visit).run()
    }

    fn keep_only(&mut self, score: &Score, value: Fraction) -> Result<(), Stop> {
        branch_and_bound::keep_only(self, score, value)
    }

    fn counted_so_far(&self) -> BigUint {
        self.counted_so_far.clone()
    }

    fn counts_freely(&self) -> bool {
        false
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        let stats = self.engine.stats;
        vec![
            ("decisions", stats.decisions),
            ("conflicts", stats.conflicts),
            ("learned clauses", stats.learned),
            ("restarts", stats.restarts),
            ("steps", stats.work),
        ]
    }
}
