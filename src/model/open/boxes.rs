//! The worlds beyond a window, as boxes of intervals.
//!
//! There is a box for each open unknown, in which that one is above the window and the others have
//! their declared ranges. Together they hold every world that the window leaves out. A box is
//! *empty* to someone if intervals show that it has no world that fits the facts, what has been
//! said, and what they have seen.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::unbounded::{self, ANYTHING};
use crate::id::Id;
use crate::model::{Bounds, Claim, ExprId, Graph, Literal, Model, Node};

/// The boxes of one who has seen some expressions.
pub struct Boxes<'a> {
    /// The open variables, but for any that is seen: that is within the window.
    unseen: Vec<ExprId>,
    required: Vec<Literal>,
    possible: BoxProgram<'a>,
}

/// Expressions that can be evaluated on a box, when some of their parts have given values.
pub struct BoxProgram<'a> {
    graph: &'a Graph,
    window: i64,
    /// Operands first.
    steps: Vec<BoxStep<'a>>,
    /// By expression, from the last run.
    intervals: Vec<Bounds>,
}

struct BoxStep<'a> {
    expr: ExprId,
    /// None if its operands do not decide it.
    node: Option<&'a Node>,
    /// All that it can be in any world.
    widest: Bounds,
    /// Where it is among the expressions whose values are given.
    given: Option<usize>,
}

impl<'a> Boxes<'a> {
    /// Each of `said` was true when it was said. Nothing that is `seen` needs the story.
    pub fn new(model: &'a Model, window: i64, said: &[ExprId], seen: &[ExprId]) -> Self {
        let open = model.horizon.iter().flat_map(|horizon| &horizon.vars);
        let open = open.map(|&var| model.vars[var].expr);
        let facts = model.facts.iter().map(|fact| fact.expr);
        let required = consequences(&model.graph, facts.chain(said.iter().copied()));

        let roots = required
            .iter()
            .map(|&(expr, _)| expr)
            .chain(seen.iter().copied());
        Self {
            unseen: open.filter(|var| !seen.contains(var)).collect(),
            possible: BoxProgram::new(&model.graph, window, roots.collect(), seen),
            required,
        }
    }

    /// A program for some other expressions on these boxes.
    pub fn program(&self, roots: Vec<ExprId>, given: &[ExprId]) -> BoxProgram<'a> {
        BoxProgram::new(self.possible.graph, self.possible.window, roots, given)
    }

    /// About how many operations it takes to look at them all.
    pub fn cost(&self) -> usize {
        self.unseen.len() * self.possible.steps.len()
    }

    /// Each box that is not empty to one who has seen these values, by its variable.
    pub fn left<'b>(&'b mut self, seen: &'b [i64]) -> impl Iterator<Item = ExprId> + use<'a, 'b> {
        let Self {
            unseen,
            required,
            possible,
        } = self;
        unseen.iter().copied().filter(move |&var| {
            possible.run(var, seen)
                && required
                    .iter()
                    .all(|&(expr, holds)| possible.interval(expr).contains(holds.into()))
        })
    }

    pub fn is_any_left(&mut self, seen: &[i64]) -> bool {
        self.left(seen).next().is_some()
    }
}

/// What follows from some truths, but for what only says who knows what. What is known is true.
fn consequences(graph: &Graph, truths: impl Iterator<Item = ExprId>) -> Vec<Literal> {
    let mut pending: Vec<Literal> = truths.map(|truth| (truth, true)).collect();
    let mut found = IndexSet::new();
    while !pending.is_empty() {
        for (expr, holds) in graph.conjuncts(std::mem::take(&mut pending), |_| true) {
            let is_new = found.insert((expr, holds));
            match graph[expr] {
                Node::Knows {
                    claim: Claim::That(fact),
                    ..
                } if is_new && holds => pending.push((fact, true)),
                Node::Initially(then) if is_new => pending.push((then, holds)),
                _ => {}
            }
        }
    }
    found.retain(|&(expr, _)| !graph[expr].needs_story());
    found.into_iter().collect()
}

impl<'a> BoxProgram<'a> {
    fn new(graph: &'a Graph, window: i64, mut pending: Vec<ExprId>, given: &[ExprId]) -> Self {
        let mut steps = Vec::new();
        let mut reached = FxHashSet::default();
        while let Some(expr) = pending.pop() {
            if reached.insert(expr) {
                let step = BoxStep::new(graph, expr, given);
                if let Some(node) = step.node {
                    node.for_each_operand(|operand| pending.push(operand));
                }
                steps.push(step);
            }
        }
        steps.sort_unstable_by_key(|step| step.expr);

        let size = steps.last().map_or(0, |last| last.expr.index() + 1);
        Self {
            graph,
            window,
            steps,
            intervals: vec![ANYTHING; size],
        }
    }

    /// Works out the intervals in the box of a variable. False if the box cannot have the values.
    pub fn run(&mut self, var: ExprId, given: &[i64]) -> bool {
        let intervals = &mut self.intervals[..];
        for step in &self.steps {
            let mut interval = match step.node {
                Some(node) => {
                    unbounded::interval(node, |it| intervals[it.index()]).unwrap_or(step.widest)
                }
                None if step.expr == var => unbounded::from(self.window.saturating_add(1)),
                None => step.widest,
            };
            if let Some(index) = step.given {
                let value = unbounded::exactly(given[index]);
                if value.high < interval.low || interval.high < value.low {
                    return false;
                }
                interval = value;
            }
            intervals[step.expr.index()] = interval;
        }
        true
    }

    /// That of one of its expressions, after a run that did not fail.
    pub fn interval(&self, expr: ExprId) -> Bounds {
        self.intervals[expr.index()]
    }
}

impl<'a> BoxStep<'a> {
    fn new(graph: &'a Graph, expr: ExprId, given: &[ExprId]) -> Self {
        let node = &graph[expr];
        let is_var = matches!(node, Node::Var(_));
        let bounds = graph.bounds(expr);
        let widest = match (graph.is_open(expr), is_var) {
            (false, _) => unbounded::between(bounds.low, bounds.high),
            (true, true) => unbounded::from(bounds.low),
            (true, false) => ANYTHING,
        };
        Self {
            expr,
            node: (!is_var && !node.needs_story()).then_some(node),
            widest,
            given: given.iter().position(|&it| it == expr),
        }
    }
}
