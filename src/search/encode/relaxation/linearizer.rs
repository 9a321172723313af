//! Reading truth values of the model as linear inequalities.

use rustc_hash::FxHashSet;

use super::conflict_graph::ConflictGraph;
use crate::model::{Comparison, ExprId, Graph, Literal, Node};

/// The bounds of a shorter score tell about as much as a relaxation would.
const MIN_TERMS: usize = 3;
/// The most nodes that are looked at in each of two passes. A relaxation may leave out whatever it likes.
const MAX_NODES: usize = 1 << 16;
/// A sum with a larger part than this is left out, so that nothing can overflow.
const MAX_PART: u128 = 1 << 40;

/// Multiples of expressions, whose total is at most zero.
pub type Inequality = Vec<(i128, ExprId)>;

pub struct Linearizer<'a> {
    graph: &'a Graph,
    nodes_left: usize,
}

impl<'a> Linearizer<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            nodes_left: MAX_NODES,
        }
    }

    /// The inequalities that speak of the terms of a cost, and besides those only of variables.
    pub fn inequalities_on(
        &mut self,
        cost: &Inequality,
        constraints: &[ExprId],
    ) -> Vec<Inequality> {
        let graph = self.graph;
        let mut scored: FxHashSet<ExprId> = cost.iter().map(|&(_, expr)| expr).collect();
        scored.remove(&ExprId::ONE);
        if scored.len() < MIN_TERMS {
            return Vec::new();
        }
        let is_plain =
            |expr| scored.contains(&expr) || matches!(graph[expr], Node::Var(_) | Node::Const(_));

        let mut stated = Vec::new();
        let mut pairs = ConflictGraph::default();
        let roots = constraints.iter().map(|&constraint| (constraint, true));
        for conjunct in graph.conjuncts(roots, |_| true) {
            stated.extend(compared(graph, conjunct));
            for nogood in self.nogoods(conjunct, is_plain) {
                match nogood[..] {
                    [one, other] if one != other => pairs.add(one, other),
                    _ => stated.push(at_most(nogood.len() - 1, &nogood)),
                }
            }
        }
        self.nodes_left = MAX_NODES;
        stated.extend(pairs.cliques().iter().map(|clique| at_most(1, clique)));

        let opened = stated.into_iter().filter_map(|it| self.opened(it));
        let is_useful = |terms: &Inequality| {
            let mut exprs = terms.iter().map(|&(_, expr)| expr);
            exprs.clone().all(is_plain) && exprs.any(|expr| scored.contains(&expr))
        };
        opened.filter(is_useful).collect()
    }

    /// Of a disjunction, lists of plain literals that cannot all hold. `if a then not (b or c)` has
    /// two: `a` with `b`, and `a` with `c`.
    fn nogoods(&mut self, whole: Literal, is_plain: impl Fn(ExprId) -> bool) -> Vec<Vec<Literal>> {
        let Some(parts) = self.needed_to_fail(whole, &is_plain) else {
            return Vec::new();
        };
        let (plain, others): (Vec<Literal>, Vec<_>) = parts.iter().partition(|it| is_plain(it.0));
        let ways = match others[..] {
            [] => return vec![plain],
            [only] => self.needed_to_fail(only, &is_plain).unwrap_or_default(),
            _ => return Vec::new(),
        };

        let affords = |_: &Literal| self.spend(plain.len()).is_some();
        let ways = ways.into_iter().filter(|way| is_plain(way.0));
        let with_plain = |(expr, holds): Literal| [&plain[..], &[(expr, !holds)]].concat();
        ways.take_while(affords).map(with_plain).collect()
    }

    /// Of a disjunction, the literals that all hold just where it does not.
    fn needed_to_fail(
        &mut self,
        (expr, holds): Literal,
        is_plain: impl Fn(ExprId) -> bool,
    ) -> Option<Vec<Literal>> {
        let graph = self.graph;
        if !matches!(
            (&graph[expr], holds),
            (Node::Or(_), true) | (Node::And(_), false)
        ) {
            return None;
        }
        self.spend(1)?;
        let parts = Vec::from_iter(graph.conjuncts([(expr, !holds)], |it| !is_plain(it)));
        self.spend(parts.len())?;
        Some(parts)
    }

    /// The same total, with all that is linear in it multiplied out.
    pub fn opened(&mut self, mut pending: Inequality) -> Option<Inequality> {
        let graph = self.graph;
        let mut terms = Vec::new();
        while let Some((factor, expr)) = pending.pop() {
            self.spend(1)?;
            let bounds = graph.bounds(expr);
            let size = bounds.low.unsigned_abs().max(bounds.high.unsigned_abs());
            if factor.unsigned_abs().saturating_mul(size.max(1).into()) > MAX_PART {
                return None;
            }

            let times = |other: i64| factor * i128::from(other);
            match graph[expr] {
                Node::Const(value) => terms.push((times(value), ExprId::ONE)),
                Node::Not(inner) => pending.extend([(factor, ExprId::ONE), (-factor, inner)]),
                Node::Sum {
                    ref terms,
                    constant,
                } => {
                    pending.push((times(constant), ExprId::ONE));
                    pending.extend(terms.iter().map(|&(it, term)| (times(it), term)));
                }
                Node::If {
                    condition,
                    then,
                    otherwise,
                } if let [Some(a), Some(b)] = [then, otherwise].map(|it| graph.constant(it)) => {
                    pending.extend([(times(a) - times(b), condition), (factor, otherwise)]);
                }
                _ => terms.push((factor, expr)),
            }
        }
        Some(terms)
    }

    fn spend(&mut self, nodes: usize) -> Option<()> {
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        (self.nodes_left > 0).then_some(())
    }
}

/// The inequalities that a comparison is, if it is any.
fn compared(graph: &Graph, (expr, holds): Literal) -> Vec<Inequality> {
    let Node::Compare(comparison, left, right) = graph[expr] else {
        return Vec::new();
    };
    let below = |left, right, gap| vec![(1, left), (-1, right), (gap, ExprId::ONE)];
    match (comparison, holds) {
        (Comparison::AtMost, true) => vec![below(left, right, 0)],
        (Comparison::AtMost, false) => vec![below(right, left, 1)],
        (Comparison::Less, true) => vec![below(left, right, 1)],
        (Comparison::Less, false) => vec![below(right, left, 0)],
        (Comparison::Equal, true) => vec![below(left, right, 0), below(right, left, 0)],
        (Comparison::Equal, false) => Vec::new(),
    }
}

/// At most so many of the literals hold.
fn at_most(most: usize, literals: &[Literal]) -> Inequality {
    let negated = literals.iter().filter(|&&(_, holds)| !holds).count();
    let signed = |&(expr, holds): &Literal| (if holds { 1 } else { -1 }, expr);
    let constant = (negated as i128 - most as i128, ExprId::ONE);
    literals.iter().map(signed).chain([constant]).collect()
}
