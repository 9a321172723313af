//! Sums and comparisons, as linear constraints.

use super::cardinality::WeightedCount;
use super::linear_expr::{Divisibility, LinearExpr};
use super::{EQUATION_COST, Encoder};
use crate::control::Stop;
use crate::model::{Comparison, ExprId, Graph, Node};
use crate::search::engine::{IntVar, LinearEquation, LinearLe, LinearTerm, Lit};
use crate::search::propagators::{IntView, SmallSum};

/// The most terms that are taken from sums inside a sum. Past that, an inner sum gets a variable of
/// its own.
const MAX_FLATTENED: usize = 128;
/// A longer sum is added up in stages, so that a change to one term is not a look at every other.
const MAX_TERMS: usize = 64;

/// A constant, and multiples of expressions. The total is small, but the constant may wrap on the
/// way.
#[derive(Default)]
pub struct SumParts {
    pub terms: Vec<(i128, ExprId)>,
    constant: i128,
}

impl SumParts {
    fn add(&mut self, factor: i128, constant: i128) {
        self.constant = self.constant.wrapping_add(factor.wrapping_mul(constant));
    }
}

impl Encoder<'_, '_> {
    pub(super) fn enforce_comparison(
        &mut self,
        guard: Lit,
        comparison: Comparison,
        [left, right]: [ExprId; 2],
        holds: bool,
    ) -> Result<(), Stop> {
        let parts = self.sum_parts(&[(1, left), (-1, right)]);
        if parts.terms.len() > 2
            && let Some(count) = WeightedCount::of(self.graph, [left, right], &parts)
        {
            return self.enforce_count(guard, &count, comparison, holds);
        }
        let gap = self.linear_expr(&parts)?;
        match (comparison, holds) {
            (Comparison::Equal, true) => self.enforce_zero(guard, gap),
            (Comparison::Equal, false) => self.enforce_not_zero(guard, gap),
            (Comparison::AtMost, true) => self.enforce_at_most_zero(guard, gap),
            (Comparison::AtMost, false) => self.enforce_negative(guard, gap.negated()),
            (Comparison::Less, true) => self.enforce_negative(guard, gap),
            (Comparison::Less, false) => self.enforce_at_most_zero(guard, gap.negated()),
        }
        Ok(())
    }

    /// A new variable for the value of a sum.
    pub(super) fn define_sum(
        &mut self,
        terms: &[(i64, ExprId)],
        constant: i64,
    ) -> Result<IntView, Stop> {
        let parts = self.sum_parts(terms);
        let mut sum = self.linear_expr(&parts)?;
        // The model's constant may have wrapped, but the value with every variable at 0 fits.
        sum.constant = (sum.constant as i64).wrapping_add(constant).into();
        Ok(self.number_equal_to(sum))
    }

    /// A new variable for the value of an expression, with only the values that it can still have.
    pub(super) fn number_equal_to(&mut self, expr: LinearExpr) -> IntView {
        let (var, least) = self.subtotal(&expr.terms);
        let view = IntView::of(var);
        view.shifted((least + expr.constant) as i64)
    }

    /// A new variable for how far the sum of some terms is above its least value, and that value.
    fn subtotal(&mut self, terms: &[LinearTerm]) -> (IntVar, i128) {
        let mut least = 0;
        let mut width = 0;
        for term in terms {
            let (low, high) = self.engine.store().root().range(term.var);
            let [one, other] = [low, high].map(|value| term.factor * i128::from(value));
            least += one.min(other);
            width += (one - other).abs();
        }
        let var = self.engine.add_var(width as u64);
        let above_least = LinearExpr {
            terms: terms.to_vec(),
            constant: -least,
        };
        self.enforce_zero(Lit::TRUE, above_least.plus(-1, IntView::of(var)));
        (var, least)
    }

    /// How much the sum of some terms could ever vary by.
    fn width(&self, terms: &[LinearTerm]) -> i128 {
        let width = |term: &LinearTerm| term.factor.abs() * i128::from(self.initial_max(term.var));
        terms.iter().map(width).sum()
    }

    /// Opens the sums among some terms, and those inside them while an allowance lasts. A long sum
    /// is opened only once, so that the constraints which share it after that share its variable.
    pub(super) fn sum_parts(&mut self, terms: &[(i64, ExprId)]) -> SumParts {
        let mut parts = SumParts::default();
        let mut allowance = MAX_FLATTENED;
        let mut pending: Vec<_> = terms
            .iter()
            .map(|&(it, expr)| (i128::from(it), expr))
            .collect();
        while let Some((factor, expr)) = pending.pop() {
            match &self.graph[expr] {
                _ if factor == 0 => {}
                &Node::Const(value) => parts.add(factor, value.into()),
                Node::Sum { terms, .. }
                    if terms.len() <= allowance || self.cache.opened_sums.insert(expr) =>
                {
                    allowance = allowance.saturating_sub(terms.len());
                    parts.add(factor, exact_constant(self.graph, expr, terms));
                    pending.extend(
                        terms
                            .iter()
                            .map(|&(it, term)| (factor * i128::from(it), term)),
                    );
                }
                _ => parts.terms.push((factor, expr)),
            }
        }
        parts.terms.reverse();
        parts
    }

    /// The parts as an expression over variables. A long one is added up in stages.
    pub(super) fn linear_expr(&mut self, parts: &SumParts) -> Result<LinearExpr, Stop> {
        let mut sum = LinearExpr::default().shifted(parts.constant);
        for &(factor, expr) in &parts.terms {
            sum = sum.plus(factor, self.number(expr)?);
        }
        while sum.terms.len() > MAX_TERMS && self.width(&sum.terms) <= u64::MAX.into() {
            for chunk in std::mem::take(&mut sum.terms).chunks(MAX_TERMS / 2) {
                let (var, least) = self.subtotal(chunk);
                self.engine.spend(EQUATION_COST)?;
                sum = sum.plus(1, IntView::of(var)).shifted(least);
            }
        }
        Ok(sum)
    }

    /// Where the guard holds, the expression is at most zero.
    pub(super) fn enforce_at_most_zero(&mut self, guard: Lit, mut expr: LinearExpr) {
        expr.normalise();
        let limit = -expr.constant;
        match expr.terms[..] {
            [] => self.imply(guard, Lit::constant(0 <= limit)),
            [LinearTerm { factor: 1, var }] => self.imply(guard, at_most(var, limit)),
            [LinearTerm { factor: -1, var }] => self.imply(guard, !at_most(var, -limit - 1)),
            _ => self.engine.add_propagator(LinearLe {
                guard,
                terms: expr.terms.into(),
                limit,
            }),
        }
    }

    pub(super) fn enforce_negative(&mut self, guard: Lit, expr: LinearExpr) {
        self.enforce_at_most_zero(guard, expr.shifted(1));
    }

    pub(super) fn enforce_zero(&mut self, guard: Lit, mut expr: LinearExpr) {
        if expr.normalise() == Divisibility::NeverZero {
            self.engine.add_clause([!guard]);
        } else if let Some(pair) = bitset_pair(&expr) {
            self.relate_terms(guard, pair, |sum| sum + expr.constant == 0);
        } else if expr.terms.len() < 2 {
            self.enforce_at_most_zero(guard, expr.negated());
            self.enforce_at_most_zero(guard, expr);
        } else {
            let equation = LinearEquation {
                guard,
                terms: expr.terms.into(),
                total: -expr.constant,
            };
            match SmallSum::new(&equation) {
                Some(small) => self.engine.add_propagator(small),
                None => self.engine.add_equation(equation),
            }
        }
    }

    pub(super) fn enforce_not_zero(&mut self, guard: Lit, mut expr: LinearExpr) {
        if expr.normalise() == Divisibility::NeverZero {
            return;
        }
        if let Some(pair) = bitset_pair(&expr) {
            return self.relate_terms(guard, pair, |sum| sum + expr.constant != 0);
        }
        match expr.terms[..] {
            [] => self.imply(guard, Lit::constant(expr.constant != 0)),
            [LinearTerm { factor: sign, var }] => {
                let is_zero = match u64::try_from(-sign * expr.constant) {
                    Ok(root) => self.equals(var, root),
                    Err(_) => Lit::FALSE,
                };
                self.imply(guard, !is_zero);
            }
            _ => {
                let is_negative = self.engine.add_flag();
                let is_positive = self.engine.add_flag();
                self.enforce_negative(is_positive, expr.negated());
                self.enforce_negative(is_negative, expr);
                self.engine.add_clause([!guard, is_negative, is_positive]);
            }
        }
    }

    /// Where the guard holds, the sum of two terms over bitset variables passes a test.
    fn relate_terms(&mut self, guard: Lit, [a, b]: [LinearTerm; 2], test: impl Fn(i128) -> bool) {
        let vars = [a.var, b.var];
        let is_allowed =
            |[x, y]: [u64; 2]| test(a.factor * i128::from(x) + b.factor * i128::from(y));
        if a.factor == -b.factor {
            self.relate_by_gap(guard, vars, is_allowed);
        } else {
            self.relate_by_table(guard, vars, is_allowed);
        }
    }
}

/// The constant of a sum. The node's own may have wrapped, but its bounds have not.
fn exact_constant(graph: &Graph, sum: ExprId, terms: &[(i64, ExprId)]) -> i128 {
    let least_of = |&(factor, term): &(i64, ExprId)| {
        let bounds = graph.bounds(term);
        let end = if factor > 0 { bounds.low } else { bounds.high };
        i128::from(factor) * i128::from(end)
    };
    i128::from(graph.bounds(sum).low) - terms.iter().map(least_of).sum::<i128>()
}

/// The terms of an expression over just two bitset variables, which can be made arc consistent.
fn bitset_pair(expr: &LinearExpr) -> Option<[LinearTerm; 2]> {
    match expr.terms[..] {
        [a, b] if a.var.is_bitset() && b.var.is_bitset() => Some([a, b]),
        _ => None,
    }
}

fn at_most(var: IntVar, limit: i128) -> Lit {
    if limit < 0 {
        Lit::FALSE
    } else {
        var.at_most(limit.try_into().unwrap_or(u64::MAX))
    }
}
