//! Sums and comparisons.

use num_integer::Integer;

use super::Compiler;
use crate::control::Stop;
use crate::model::{Comparison, ExprId, Node};
use crate::search::engine::{Linear, Lit, Var};
use crate::search::propagators::Int;

/// The most terms that are taken from sums inside a sum. Past that, an inner sum gets a variable of its own.
const MAX_UNPACKED: usize = 128;
/// A longer sum is added up in stages, so that a change to one term is not a look at every other.
const MAX_TERMS: usize = 64;

/// `constant + factor * var + …`.
#[derive(Clone, Default)]
pub struct Form {
    terms: Vec<(i128, Var)>,
    constant: i128,
}

impl Form {
    /// `left - right`.
    pub fn difference(left: Int, right: Int) -> Self {
        Self::default().plus(1, left).plus(-1, right)
    }

    pub fn plus(mut self, factor: i128, int: Int) -> Self {
        self.terms.push((factor, int.var));
        self.shifted(factor.wrapping_mul(int.offset.into()))
    }

    /// The total is small, but a part of it may wrap.
    pub fn shifted(self, gap: i128) -> Self {
        Self {
            constant: self.constant.wrapping_add(gap),
            ..self
        }
    }

    fn negated(&self) -> Self {
        Self {
            terms: self
                .terms
                .iter()
                .map(|&(factor, var)| (-factor, var))
                .collect(),
            constant: -self.constant,
        }
    }

    /// Gathers like terms, and divides by their common factor, rounding the constant up. Tells whether that was exact.
    fn reduce(&mut self) -> bool {
        self.terms.sort_unstable_by_key(|&(_, var)| var);
        self.terms.dedup_by(|other, kept| {
            kept.0 += if other.1 == kept.1 { other.0 } else { 0 };
            other.1 == kept.1
        });
        self.terms
            .retain(|&(factor, var)| factor != 0 && var != Var::ZERO);
        let divisor = self
            .terms
            .iter()
            .fold(0, |divisor, (factor, _)| factor.gcd(&divisor))
            .max(1);
        self.terms
            .iter_mut()
            .for_each(|(factor, _)| *factor /= divisor);
        let exact = self.constant % divisor == 0;
        self.constant = Integer::div_ceil(&self.constant, &divisor);
        exact
    }
}

impl Compiler<'_, '_> {
    pub(super) fn enforce_comparison(
        &mut self,
        guard: Lit,
        comparison: Comparison,
        [left, right]: [ExprId; 2],
        value: bool,
    ) -> Result<(), Stop> {
        let form = self.form([(1, left), (-1, right)])?;
        match (comparison, value) {
            (Comparison::Equal, true) => self.zero(guard, form),
            (Comparison::Equal, false) => self.not_zero(guard, form),
            (Comparison::AtMost, true) => self.at_most_zero(guard, form),
            (Comparison::AtMost, false) => self.at_most_zero(guard, form.negated().shifted(1)),
            (Comparison::Less, true) => self.at_most_zero(guard, form.shifted(1)),
            (Comparison::Less, false) => self.at_most_zero(guard, form.negated()),
        }
        Ok(())
    }

    /// Makes `result` the value of a sum.
    pub(super) fn define_sum(
        &mut self,
        result: Int,
        terms: &[(i64, ExprId)],
        constant: i64,
    ) -> Result<(), Stop> {
        let mut form = self.form(terms.iter().map(|&(factor, term)| (factor.into(), term)))?;
        // The model's constant may have wrapped, but the value with every variable at 0 is known to fit.
        form.constant = (form.constant as i64).wrapping_add(constant).into();
        while form.terms.len() > MAX_TERMS {
            for part in std::mem::take(&mut form.terms).chunks(MAX_TERMS / 2) {
                let extent = |&(factor, var): &(i128, Var)| factor * i128::from(self.greatest(var));
                let low: i128 = part.iter().map(|term| extent(term).min(0)).sum();
                let total = self
                    .engine
                    .add_var(part.iter().map(|term| extent(term).abs()).sum::<i128>() as u64);
                self.zero(
                    Lit::TRUE,
                    Form {
                        terms: [part, &[(-1, total)]].concat(),
                        constant: -low,
                    },
                );
                self.engine.spend(MAX_TERMS)?;
                form.terms.push((1, total));
                form.constant += low;
            }
        }
        self.zero(Lit::TRUE, form.plus(-1, result));
        Ok(())
    }

    fn form(&mut self, terms: impl IntoIterator<Item = (i128, ExprId)>) -> Result<Form, Stop> {
        let mut allowance = MAX_UNPACKED;
        terms
            .into_iter()
            .try_fold(Form::default(), |form, (factor, term)| {
                self.add_term(form, factor, term, &mut allowance)
            })
    }

    fn add_term(
        &mut self,
        form: Form,
        factor: i128,
        expr: ExprId,
        allowance: &mut usize,
    ) -> Result<Form, Stop> {
        match &self.graph[expr] {
            Node::Sum { terms, constant } if terms.len() <= *allowance => {
                *allowance -= terms.len();
                let inner = terms
                    .iter()
                    .try_fold(Form::default(), |inner, &(factor, term)| {
                        self.add_term(inner, factor.into(), term, allowance)
                    })?;
                let constant = (inner.constant as i64).wrapping_add(*constant);
                let mut form = form.shifted(factor.wrapping_mul(constant.into()));
                form.terms.extend(
                    inner
                        .terms
                        .iter()
                        .map(|&(inner, var)| (factor * inner, var)),
                );
                Ok(form)
            }
            _ => Ok(form.plus(factor, self.number(expr)?)),
        }
    }

    /// Where the guard holds, the form is at most zero.
    pub(super) fn at_most_zero(&mut self, guard: Lit, mut form: Form) {
        form.reduce();
        let at_most = |var: Var, limit: i128| match limit {
            ..0 => Lit::FALSE,
            _ => var.at_most(limit.try_into().unwrap_or(u64::MAX)),
        };
        match form.terms[..] {
            [] => self
                .engine
                .add_clause([!guard, Lit::TRUE.signed(form.constant <= 0)]),
            [(1, var)] => self
                .engine
                .add_clause([!guard, at_most(var, -form.constant)]),
            [(_, var)] => self
                .engine
                .add_clause([!guard, !at_most(var, form.constant - 1)]),
            _ => self.engine.add_propagator(Linear {
                guard,
                terms: form.terms.into(),
                limit: -form.constant,
            }),
        }
    }

    pub(super) fn zero(&mut self, guard: Lit, mut form: Form) {
        if !form.reduce() {
            self.engine.add_clause([!guard]);
        } else if !self.relate_pair(guard, &form, true) {
            self.at_most_zero(guard, form.negated());
            self.at_most_zero(guard, form);
        }
    }

    pub(super) fn not_zero(&mut self, guard: Lit, mut form: Form) {
        if !form.reduce() || self.relate_pair(guard, &form, false) {
            return;
        }
        match form.terms[..] {
            [] => self
                .engine
                .add_clause([!guard, Lit::TRUE.signed(form.constant != 0)]),
            [(sign, var)] => {
                let hit = u64::try_from(-sign * form.constant)
                    .map_or(Lit::FALSE, |value| self.equals(var, value));
                self.engine.add_clause([!guard, !hit]);
            }
            _ => {
                let (below, above) = (self.fresh_flag(), self.fresh_flag());
                self.at_most_zero(above, form.negated().shifted(1));
                self.at_most_zero(below, form.shifted(1));
                self.engine.add_clause([!guard, below, above]);
            }
        }
    }

    /// Says whether a form is zero as a relation, and gives `true`, if it is over two narrow variables.
    fn relate_pair(&mut self, guard: Lit, form: &Form, is_zero: bool) -> bool {
        let [(a, x), (b, y)] = form.terms[..] else {
            return false;
        };
        let narrow = x.is_narrow() && y.is_narrow();
        if narrow {
            let allowed = |[x, y]: [u64; 2]| {
                (a * i128::from(x) + b * i128::from(y) + form.constant == 0) == is_zero
            };
            self.relate(guard, [x, y], a == -b, allowed);
        }
        narrow
    }
}
