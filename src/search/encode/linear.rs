//! Sums and comparisons, as linear constraints.

use super::linear_expr::{Divisibility, LinearExpr};
use super::{EQUATION_COST, Encoder};
use crate::control::Stop;
use crate::model::{Comparison, ExprId, Node};
use crate::search::engine::{IntVar, LinearLe, LinearTerm, Lit};
use crate::search::propagators::IntView;

/// The most terms that are taken from sums inside a sum. Past that, an inner sum gets a variable of
/// its own.
const MAX_FLATTENED: usize = 128;
/// A longer sum is added up in stages, so that a change to one term is not a look at every other.
const MAX_TERMS: usize = 64;

impl Encoder<'_, '_> {
    pub(super) fn enforce_comparison(
        &mut self,
        guard: Lit,
        comparison: Comparison,
        [left, right]: [ExprId; 2],
        holds: bool,
    ) -> Result<(), Stop> {
        let mut allowance = MAX_FLATTENED;
        let gap = self.flatten(&[(1, left), (-1, right)], &mut allowance)?;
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

    /// Makes `result` the value of a sum.
    pub(super) fn define_sum(
        &mut self,
        result: IntView,
        terms: &[(i64, ExprId)],
        constant: i64,
    ) -> Result<(), Stop> {
        let mut allowance = MAX_FLATTENED;
        let mut sum = self.flatten_sum(terms, constant, &mut allowance)?;
        while sum.terms.len() > MAX_TERMS {
            for chunk in std::mem::take(&mut sum.terms).chunks(MAX_TERMS / 2) {
                let (var, least) = self.subtotal(chunk);
                self.engine.spend(EQUATION_COST)?;
                sum = sum.plus(1, IntView::of(var)).shifted(least);
            }
        }
        self.enforce_zero(Lit::TRUE, sum.plus(-1, result));
        Ok(())
    }

    /// A new variable for how far the sum of some terms is above its least value, and that value.
    fn subtotal(&mut self, terms: &[LinearTerm]) -> (IntVar, i128) {
        let mut least = 0;
        let mut width = 0;
        for term in terms {
            let extreme = term.factor * i128::from(self.initial_max(term.var));
            least += extreme.min(0);
            width += extreme.abs();
        }
        let var = self.engine.add_var(width as u64);
        let above_least = LinearExpr {
            terms: terms.to_vec(),
            constant: -least,
        };
        self.enforce_zero(Lit::TRUE, above_least.plus(-1, IntView::of(var)));
        (var, least)
    }

    /// The terms as one expression. The sums among them are opened while the allowance lasts.
    fn flatten(
        &mut self,
        terms: &[(i64, ExprId)],
        allowance: &mut usize,
    ) -> Result<LinearExpr, Stop> {
        let mut total = LinearExpr::default();
        for &(factor, expr) in terms {
            total = match &self.graph[expr] {
                Node::Sum { terms, constant } if terms.len() <= *allowance => {
                    *allowance -= terms.len();
                    let inner = self.flatten_sum(terms, *constant, allowance)?;
                    total.plus_times(factor.into(), &inner)
                }
                _ => total.plus(factor.into(), self.number(expr)?),
            };
        }
        Ok(total)
    }

    fn flatten_sum(
        &mut self,
        terms: &[(i64, ExprId)],
        constant: i64,
        allowance: &mut usize,
    ) -> Result<LinearExpr, Stop> {
        let mut sum = self.flatten(terms, allowance)?;
        // The model's constant may have wrapped, but the value with every variable at 0 fits.
        sum.constant = (sum.constant as i64).wrapping_add(constant).into();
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
        } else {
            self.enforce_at_most_zero(guard, expr.negated());
            self.enforce_at_most_zero(guard, expr);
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
