//! Relaxing a fact to what can be tested of it in a partial world, such as that a sum is not
//! already too large.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::id::{Id, Table};
use crate::model::{Comparison, ExprId, Graph, Literal, Model, Node, VarId};

/// Terms and operands looked at, after which unfinished facts are left alone. A fact with n
/// variables costs n².
const EFFORT: usize = 2_000_000;

/// Makes expressions about the variables that are set so far.
pub struct Relaxer<'a> {
    pub graph: &'a mut Graph,
    /// The number of variables set, counting the newest.
    level: usize,
    var_levels: Table<VarId, usize>,
    /// The level from which each expression has a value.
    expr_levels: Table<ExprId, usize>,
    /// The relaxations made at this level.
    relaxed: FxHashMap<Literal, ExprId>,
    effort: usize,
}

/// `factor * expr + … <= limit`. No term is a sum that still lacks a value.
pub struct LinearInequality {
    pub terms: Vec<(i64, ExprId)>,
    pub limit: i64,
    /// No term was left out.
    pub is_exact: bool,
}

/// Which expressions may be the terms of an inequality.
#[derive(Clone, Copy)]
pub enum AllowedTerms {
    /// Any that has a value.
    WithValue,
    /// This variable, which is the newest, and any that had a value without it.
    EarlierOr(ExprId),
}

impl<'a> Relaxer<'a> {
    pub fn new(graph: &'a mut Graph, model: &Model, order: &[VarId]) -> Self {
        let mut var_levels: Table<VarId, usize> = model.vars.ids().map(|_| usize::MAX).collect();
        for (level, &var) in (1..).zip(order) {
            var_levels[var] = level;
        }
        Self {
            graph,
            level: 0,
            var_levels,
            expr_levels: Table::default(),
            relaxed: FxHashMap::default(),
            effort: 0,
        }
    }

    pub fn set_next_var(&mut self) {
        self.level += 1;
        self.relaxed = FxHashMap::default();
    }

    fn has_value(&mut self, expr: ExprId) -> bool {
        self.level_of(expr) <= self.level
    }

    /// Whether it has a value even without the newest variable.
    pub fn had_value(&mut self, expr: ExprId) -> bool {
        self.level_of(expr) < self.level
    }

    fn level_of(&mut self, expr: ExprId) -> usize {
        // The graph grows, and operands come first in it.
        for index in self.expr_levels.len()..=expr.index() {
            let node = &self.graph[ExprId::new(index)];
            let mut level = match *node {
                Node::Var(var) => self.var_levels[var],
                _ => 0,
            };
            node.for_each_operand(|operand| level = level.max(self.expr_levels[operand]));
            self.expr_levels.push(level);
        }
        self.expr_levels[expr]
    }

    /// Counts work on an expression, and says whether it is still worth doing.
    pub fn affords(&mut self, expr: ExprId) -> bool {
        if self.has_value(expr) {
            return true;
        }
        if self.effort < EFFORT {
            self.graph[expr].for_each_operand(|_| self.effort += 1);
        }
        self.effort < EFFORT
    }

    /// What is left to test of a fact about the newest variable, given the earlier levels' tests.
    pub fn new_test(&mut self, fact: ExprId) -> ExprId {
        match self.graph[fact].clone() {
            // Each level has tested its own items, unless the effort ran out.
            Node::Distinct(items) if self.affords(fact) && self.effort < EFFORT => {
                self.newly_distinct(&items)
            }
            _ => self.relax(fact, true),
        }
    }

    /// That the items with values are distinct, given that those that had values were.
    fn newly_distinct(&mut self, items: &[ExprId]) -> ExprId {
        let ready = self.with_values(items);
        let (old, new): (Vec<ExprId>, Vec<ExprId>) =
            ready.iter().partition(|&&it| self.had_value(it));
        // Constants alone have not been tested by any level.
        let are_old_tested = old.iter().any(|&item| self.level_of(item) > 0);

        match new[..] {
            [] => ExprId::TRUE,
            [new] if are_old_tested => {
                let mut differences = Vec::new();
                for old in old {
                    differences.push(self.graph.distinct(vec![old, new]));
                }
                self.graph.and(differences)
            }
            _ => self.graph.distinct(ready),
        }
    }

    fn with_values(&mut self, items: &[ExprId]) -> Vec<ExprId> {
        let mut ready = items.to_vec();
        ready.retain(|&item| self.has_value(item));
        ready
    }

    /// A condition that holds whenever `expr` can still turn out as `wanted`.
    fn relax(&mut self, expr: ExprId, wanted: bool) -> ExprId {
        if self.has_value(expr) {
            return self.graph.iff(Graph::truth(wanted), expr);
        }
        if let Some(&known) = self.relaxed.get(&(expr, wanted)) {
            return known;
        }
        if !self.affords(expr) {
            return ExprId::TRUE;
        }

        let condition = match (self.graph[expr].clone(), wanted) {
            (Node::Not(inner), _) => self.relax(inner, !wanted),
            (Node::Placed { meaning, .. }, _) => self.relax(meaning, wanted),
            (Node::And(items), true) | (Node::Or(items), false) => {
                let all = self.relax_each(&items, wanted);
                self.graph.and(all)
            }
            (Node::And(items), false) | (Node::Or(items), true) => {
                let any = self.relax_each(&items, wanted);
                self.graph.or(any)
            }
            (Node::Compare(comparison, left, right), _) => {
                self.relax_comparison(comparison, [left, right], wanted)
            }
            (Node::Distinct(items), true) => {
                let ready = self.with_values(&items);
                self.graph.distinct(ready)
            }
            _ => ExprId::TRUE,
        };
        self.relaxed.insert((expr, wanted), condition);
        condition
    }

    fn relax_each(&mut self, items: &[ExprId], wanted: bool) -> Vec<ExprId> {
        items.iter().map(|&item| self.relax(item, wanted)).collect()
    }

    fn relax_comparison(
        &mut self,
        comparison: Comparison,
        sides: [ExprId; 2],
        wanted: bool,
    ) -> ExprId {
        let inequalities = self.inequalities(comparison, sides, wanted, AllowedTerms::WithValue);
        let mut conditions = Vec::new();
        for inequality in inequalities.iter().flatten() {
            conditions.extend(self.condition(inequality));
        }
        self.graph.and(conditions)
    }

    /// The inequality as an expression, unless its sum could overflow.
    pub fn condition(&mut self, inequality: &LinearInequality) -> Option<ExprId> {
        let sum = self.graph.sum(inequality.terms.iter().copied()).ok()?;
        let limit = self.graph.number(inequality.limit);
        Some(self.graph.compare(Comparison::AtMost, sum, limit))
    }

    /// What follows from a comparison's being `wanted`. There is none in place of an inequality
    /// that would overflow, and for "not equal".
    pub fn inequalities(
        &mut self,
        comparison: Comparison,
        [left, right]: [ExprId; 2],
        wanted: bool,
        allowed: AllowedTerms,
    ) -> Vec<Option<LinearInequality>> {
        let mut at_most = |left, right, limit| self.difference_at_most(left, right, limit, allowed);
        match (comparison, wanted) {
            (Comparison::Equal, true) => vec![at_most(left, right, 0), at_most(right, left, 0)],
            (Comparison::Equal, false) => vec![None],
            (Comparison::Less, true) => vec![at_most(left, right, -1)],
            (Comparison::Less, false) => vec![at_most(right, left, 0)],
            (Comparison::AtMost, true) => vec![at_most(left, right, 0)],
            (Comparison::AtMost, false) => vec![at_most(right, left, -1)],
        }
    }

    /// `left - right <= limit`, with its sums opened up, and each term that is not allowed taken at
    /// its least.
    fn difference_at_most(
        &mut self,
        left: ExprId,
        right: ExprId,
        limit: i64,
        allowed: AllowedTerms,
    ) -> Option<LinearInequality> {
        let mut inequality = LinearInequality {
            terms: Vec::new(),
            limit,
            is_exact: true,
        };
        // Taking the latest expression first opens each sum once, however often it is shared.
        let mut pending = BTreeMap::new();
        pending.insert(left, 1);
        pending.insert(right, -1);

        while let Some((expr, factor)) = pending.pop_last() {
            self.effort += 1;
            if factor == 0 {
                continue;
            }
            let constant = if let Some(value) = self.graph.constant(expr) {
                value
            } else if self.is_allowed(expr, allowed) {
                inequality.terms.push((factor, expr));
                continue;
            } else if let Node::Sum { terms, constant } = &self.graph[expr] {
                add_terms(&mut pending, factor, terms)?;
                self.is_exact_sum(expr).then_some(*constant)?
            } else {
                inequality.is_exact = false;
                let bounds = self.graph.bounds(expr);
                if factor > 0 { bounds.low } else { bounds.high }
            };
            let moved_across = factor.checked_mul(constant)?;
            inequality.limit = inequality.limit.checked_sub(moved_across)?;
        }
        Some(inequality)
    }

    fn is_allowed(&mut self, expr: ExprId, allowed: AllowedTerms) -> bool {
        match allowed {
            AllowedTerms::WithValue => self.has_value(expr),
            AllowedTerms::EarlierOr(var) => expr == var || self.had_value(expr),
        }
    }

    /// Whether its parts add up without wrapping. If not, it is right only in 64-bit arithmetic.
    fn is_exact_sum(&self, sum: ExprId) -> bool {
        let bounds = self.graph[sum].bounds(|term| self.graph.bounds(term));
        bounds.is_some()
    }
}

/// Adds `factor` times each of the terms, unless that overflows.
fn add_terms(
    factors: &mut BTreeMap<ExprId, i64>,
    factor: i64,
    terms: &[(i64, ExprId)],
) -> Option<()> {
    for &(inner, term) in terms {
        let total = factors.entry(term).or_insert(0);
        *total = total.checked_add(factor.checked_mul(inner)?)?;
    }
    Some(())
}
