//! Connectives and comparisons: the nodes whose value is a single BDD.

use super::bdd::Bdd;
use super::state::{CareSet, SymbolicModel};
use crate::control::Stop;
use crate::model::{Bounds, Comparison, ExprId, Graph, Node};

impl SymbolicModel<'_> {
    pub fn work_out_formula(&mut self, node: &Node, care: &CareSet) -> Result<Bdd, Stop> {
        match node {
            Node::Not(inner) => Ok(self.truth(*inner, care)?.not()),
            Node::And(items) => self.all_are(items, true, care),
            Node::Or(items) => Ok(self.all_are(items, false, care)?.not()),
            &Node::Compare(comparison, left, right) => {
                self.compare(comparison, [left, right], care)
            }
            Node::Distinct(items) => self.distinct(items, care),
            Node::Pattern(pattern, cells) => self.pattern(pattern, cells, care),
            Node::Knows { agents, claim } => self.knows(agents, claim, care),
            Node::Common { agents, fact } => self.common_knowledge(agents, *fact),
            _ => unreachable!("{node:?} is not a formula"),
        }
    }

    /// Where all of `exprs` are as `wanted`. Their parts that say what one agent knows, or does not
    /// know, are judged in batches.
    pub fn all_are(&mut self, exprs: &[ExprId], wanted: bool, care: &CareSet) -> Result<Bdd, Stop> {
        let graph = &self.model.graph;
        let roots = exprs.iter().map(|&expr| (expr, wanted));
        // A part with no knowledge in it stays whole, since it is cached for good.
        let opens = |expr| match graph[expr] {
            Node::Not(_) => true,
            Node::Placed { .. } => false,
            _ => graph.needs_story(expr),
        };

        let mut parts = Vec::new();
        let mut not_known = Vec::new();
        let mut known = Vec::new();
        for (expr, holds) in graph.conjuncts(roots, opens).backwards() {
            match self.batchable(expr) {
                Some(_) if holds => known.push(expr),
                Some(_) => not_known.push(expr),
                None => parts.push(self.truth(expr, care)?.is(holds)),
            }
        }

        for (batch, holds) in [(not_known, false), (known, true)] {
            match batch[..] {
                [] => {}
                [only] => parts.push(self.truth(only, care)?.is(holds)),
                _ => parts.push(self.judge_batch(&batch, holds, care)?),
            }
        }
        self.bdds.all(parts)
    }

    fn compare(
        &mut self,
        comparison: Comparison,
        sides: [ExprId; 2],
        care: &CareSet,
    ) -> Result<Bdd, Stop> {
        if let Some(test) = Unanimity::find(&self.model.graph, comparison, sides) {
            let is_unanimous = self.all_are(&test.items, test.all_are, care)?;
            return Ok(is_unanimous.is(test.holds_if_so));
        }
        if let Some(truth) = self.compare_sums(comparison, sides, care)? {
            return Ok(truth);
        }

        let left = self.value(sides[0], care)?;
        let right = self.value(sides[1], care)?;
        match comparison {
            Comparison::Equal => self.bdds.equal(&left, &right),
            Comparison::Less => self.bdds.less(&left, &right),
            Comparison::AtMost => Ok(self.bdds.less(&right, &left)?.not()),
        }
    }

    pub fn distinct(&mut self, items: &[ExprId], care: &CareSet) -> Result<Bdd, Stop> {
        let values = self.values(items, care)?;
        let mut conditions = Vec::new();
        for (index, value) in values.iter().enumerate() {
            // The BDD keeps track of which values are taken, so each spare pattern of bits would
            // double it.
            if let Node::Var(var) = self.model.graph[items[index]] {
                conditions.push(self.within_bounds(var)?);
            }

            let mut clashes = Vec::new();
            for later in &values[index + 1..] {
                clashes.push(self.bdds.equal(value, later)?);
            }
            conditions.push(self.bdds.any(clashes)?.not());
        }
        self.bdds.all(conditions)
    }
}

/// A comparison of a count that only tests whether its items are all false, or all true.
struct Unanimity {
    items: Vec<ExprId>,
    all_are: bool,
    /// The value of the comparison when they are. At any other count it has the opposite value.
    holds_if_so: bool,
}

impl Unanimity {
    fn find(graph: &Graph, comparison: Comparison, [left, right]: [ExprId; 2]) -> Option<Self> {
        let (count, number) = match graph.constant(right) {
            Some(number) => (left, number),
            None => (right, graph.constant(left)?),
        };
        let items = counted_items(graph, count)?;
        let holds = |value| {
            if count == left {
                comparison.holds(value, number)
            } else {
                comparison.holds(number, value)
            }
        };

        let Bounds { low, high } = graph.bounds(count);
        let stands_alone = |&end: &i64| (low..=high).all(|it| it == end || holds(it) != holds(end));
        let end = [low, high].into_iter().find(stands_alone)?;
        Some(Self {
            items,
            all_are: end == high,
            holds_if_so: holds(end),
        })
    }
}

/// The terms of a sum, if it only counts truth values.
fn counted_items(graph: &Graph, expr: ExprId) -> Option<Vec<ExprId>> {
    let Node::Sum { terms, .. } = &graph[expr] else {
        return None;
    };
    let is_counted =
        |&(factor, term): &(i64, ExprId)| factor == 1 && graph.bounds(term) == Bounds::TRUTH;
    let items = terms.iter().map(|&(_, term)| term);
    terms.iter().all(is_counted).then(|| items.collect())
}
