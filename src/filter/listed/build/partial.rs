//! What a fact says of a partial world, in which only the first few variables are set.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::id::{Id, Table};
use crate::model::{Comparison, ExprId, Graph, Model, Node, VarId};

/// Terms and operands looked at, after which unfinished facts are left alone. A fact with n variables costs n².
const EFFORT: usize = 2_000_000;

/// Makes expressions about the variables that are set so far.
pub struct Partial<'a> {
    pub graph: &'a mut Graph,
    /// The number of variables set, counting the newest.
    level: usize,
    var_levels: Table<VarId, usize>,
    /// The level from which each expression has a value.
    expr_levels: Table<ExprId, usize>,
    possible: FxHashMap<(ExprId, bool), ExprId>,
    effort: usize,
}

/// `factor * expr + … <= limit`. No term is a sum that still lacks a value.
pub struct Inequality {
    pub terms: Vec<(i64, ExprId)>,
    pub limit: i64,
    /// No term was left out.
    pub is_exact: bool,
}

impl<'a> Partial<'a> {
    pub fn new(graph: &'a mut Graph, model: &Model, order: &[VarId]) -> Self {
        let mut var_levels: Table<VarId, usize> = model.vars.ids().map(|_| usize::MAX).collect();
        order
            .iter()
            .zip(1..)
            .for_each(|(&var, level)| var_levels[var] = level);
        Self {
            graph,
            level: 0,
            var_levels,
            expr_levels: Table::default(),
            possible: FxHashMap::default(),
            effort: 0,
        }
    }

    /// Sets the next variable.
    pub fn advance(&mut self) {
        self.level += 1;
        self.possible = FxHashMap::default();
    }

    pub fn has_value(&mut self, expr: ExprId) -> bool {
        self.level_of(expr) <= self.level
    }

    /// Whether it has a value even without the newest variable.
    pub fn had_value(&mut self, expr: ExprId) -> bool {
        self.level_of(expr) < self.level
    }

    /// Counts work on an expression, and says whether it is still worth doing.
    pub fn affords(&mut self, expr: ExprId) -> bool {
        let is_finished = self.has_value(expr);
        if !is_finished && self.effort < EFFORT {
            self.graph[expr].for_each_operand(|_| self.effort += 1);
        }
        is_finished || self.effort < EFFORT
    }

    fn level_of(&mut self, expr: ExprId) -> usize {
        for next in (self.expr_levels.len()..=expr.index()).map(ExprId::new) {
            let node = &self.graph[next];
            let mut level = if let Node::Var(var) = *node {
                self.var_levels[var]
            } else {
                0
            };
            node.for_each_operand(|operand| level = level.max(self.expr_levels[operand]));
            self.expr_levels.push(level);
        }
        self.expr_levels[expr]
    }

    /// What is left to test of a fact about the newest variable, given the tests of the earlier levels.
    pub fn new_test(&mut self, fact: ExprId) -> ExprId {
        match self.graph[fact].clone() {
            // Each level has tested its own items, unless the effort ran out.
            Node::Distinct(items) if self.affords(fact) && self.effort < EFFORT => {
                let ready: Vec<ExprId> = items
                    .into_iter()
                    .filter(|&item| self.has_value(item))
                    .collect();
                let (old, new): (Vec<ExprId>, Vec<ExprId>) =
                    ready.iter().partition(|&&item| self.had_value(item));
                let are_tested = old.iter().any(|&item| self.level_of(item) > 0);
                match new[..] {
                    [] => ExprId::TRUE,
                    [new] if are_tested => {
                        let differences: Vec<_> = old
                            .into_iter()
                            .map(|old| self.graph.distinct(vec![old, new]))
                            .collect();
                        self.graph.and(differences)
                    }
                    _ => self.graph.distinct(ready),
                }
            }
            _ => self.could_be(fact, true),
        }
    }

    /// A condition that holds whenever `expr` can still turn out as `wanted`.
    fn could_be(&mut self, expr: ExprId, wanted: bool) -> ExprId {
        if self.has_value(expr) {
            return self.graph.iff(Graph::truth(wanted), expr);
        }
        if let Some(&known) = self.possible.get(&(expr, wanted)) {
            return known;
        }
        if !self.affords(expr) {
            return ExprId::TRUE;
        }
        let condition = match (self.graph[expr].clone(), wanted) {
            (Node::Not(inner), _) => self.could_be(inner, !wanted),
            (Node::Placed { meaning, .. }, _) => self.could_be(meaning, wanted),
            (Node::And(items), true) | (Node::Or(items), false) => {
                let all: Vec<_> = items
                    .iter()
                    .map(|&item| self.could_be(item, wanted))
                    .collect();
                self.graph.and(all)
            }
            (Node::And(items), false) | (Node::Or(items), true) => {
                let any: Vec<_> = items
                    .iter()
                    .map(|&item| self.could_be(item, wanted))
                    .collect();
                self.graph.or(any)
            }
            (Node::Compare(comparison, left, right), _) => {
                let inequalities =
                    self.inequalities(comparison, left, right, wanted, Self::has_value);
                let all: Vec<_> = inequalities
                    .into_iter()
                    .flatten()
                    .filter_map(|each| self.holds(&each))
                    .collect();
                self.graph.and(all)
            }
            (Node::Distinct(items), true) => {
                let ready = items
                    .into_iter()
                    .filter(|&item| self.has_value(item))
                    .collect();
                self.graph.distinct(ready)
            }
            _ => ExprId::TRUE,
        };
        self.possible.insert((expr, wanted), condition);
        condition
    }

    pub fn holds(&mut self, inequality: &Inequality) -> Option<ExprId> {
        let (sum, limit) = (
            self.graph.sum(inequality.terms.iter().copied()).ok()?,
            self.graph.number(inequality.limit),
        );
        Some(self.graph.compare(Comparison::AtMost, sum, limit))
    }

    /// What follows from a comparison's being `wanted`, in terms of the expressions that it `keeps`.
    /// There is none in place of an inequality that would overflow, and for "not equal".
    pub fn inequalities(
        &mut self,
        comparison: Comparison,
        left: ExprId,
        right: ExprId,
        wanted: bool,
        keeps: impl Fn(&mut Self, ExprId) -> bool,
    ) -> Vec<Option<Inequality>> {
        let mut at_most = |left, right, limit| self.difference_at_most(left, right, limit, &keeps);
        match (comparison, wanted) {
            (Comparison::Equal, true) => vec![at_most(left, right, 0), at_most(right, left, 0)],
            (Comparison::Equal, false) => vec![None],
            (Comparison::Less, true) => vec![at_most(left, right, -1)],
            (Comparison::Less, false) => vec![at_most(right, left, 0)],
            (Comparison::AtMost, true) => vec![at_most(left, right, 0)],
            (Comparison::AtMost, false) => vec![at_most(right, left, -1)],
        }
    }

    /// `left - right <= limit`, with its sums opened up and each term that is not kept taken at its least.
    fn difference_at_most(
        &mut self,
        left: ExprId,
        right: ExprId,
        limit: i64,
        keeps: impl Fn(&mut Self, ExprId) -> bool,
    ) -> Option<Inequality> {
        let mut inequality = Inequality {
            terms: Vec::new(),
            limit,
            is_exact: true,
        };
        // Taking the latest expression first opens each sum once, however often it is shared.
        let mut pending = BTreeMap::from([(left, 1i64), (right, -1)]);
        while let Some((expr, factor)) = pending.pop_last() {
            self.effort += 1;
            if factor == 0 {
                continue;
            }
            let least = match self.graph[expr].clone() {
                Node::Const(value) => value,
                _ if keeps(self, expr) => {
                    inequality.terms.push((factor, expr));
                    continue;
                }
                Node::Sum { terms, constant } => {
                    let mut least = i128::from(constant);
                    for (inner, term) in terms {
                        let total = pending.entry(term).or_insert(0);
                        *total = total.checked_add(factor.checked_mul(inner)?)?;
                        least = least
                            .checked_add(i128::from(inner) * i128::from(self.least(inner, term)))?;
                    }
                    // Otherwise the constant has wrapped round, and the sum is only right in 64-bit arithmetic.
                    (least == self.graph.bounds(expr).low.into()).then_some(constant)?
                }
                _ => {
                    inequality.is_exact = false;
                    self.least(factor, expr)
                }
            };
            inequality.limit = inequality.limit.checked_sub(factor.checked_mul(least)?)?;
        }
        Some(inequality)
    }

    /// The value of `expr` that makes `factor * expr` least.
    fn least(&self, factor: i64, expr: ExprId) -> i64 {
        let bounds = self.graph.bounds(expr);
        if factor > 0 { bounds.low } else { bounds.high }
    }
}
