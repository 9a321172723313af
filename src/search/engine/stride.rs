//! Strides, against bounds that converge slowly by rounding.
//!
//! With `x = 6 * p` and `x = 10 * q + 4`, each equation rounds a bound of `x` to a value that the
//! other rejects. Reading them modulo their factors shows that `x` is 24 more than a multiple of 30,
//! as in the Chinese remainder theorem, and that one equation does the rounding of both.
//!
//! See Granger, "Static analysis of arithmetical congruences" (1989).

use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::linear::LinearTerm;
use super::lit::{IntVar, Lit};
use super::store::{BEGINNING, Store};

/// The equations are swept at most so many times, forwards and backwards in turn.
const MAX_SWEEPS: usize = 16;
/// Longer equations seldom tell anything.
const MAX_TERMS: usize = 8;
/// Two numbers below this can be multiplied.
const MAX_STEP: i128 = 1 << 63;

/// Where the guard holds, the terms add up to the total.
pub struct LinearEquation {
    pub guard: Lit,
    pub terms: Box<[LinearTerm]>,
    pub total: i128,
}

/// Where the conditions hold, a variable is `first` plus some multiple of `step`, which may be 0.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Stride {
    pub conditions: Vec<Lit>,
    pub first: i128,
    pub step: i128,
}

/// What the equations whose guards now hold say, given the variables that are now fixed.
pub struct StrideAnalysis<'a> {
    store: &'a Store,
    found: FxHashMap<IntVar, Stride>,
}

impl<'a> StrideAnalysis<'a> {
    /// Fails with some literals that now hold, if the equations have no solution under them.
    pub fn new(equations: &[LinearEquation], store: &'a Store) -> Result<Self, Vec<Lit>> {
        let found = FxHashMap::default();
        let mut analysis = Self { store, found };
        let is_usable =
            |it: &&LinearEquation| it.terms.len() <= MAX_TERMS && store.is_true(it.guard);
        let mut usable: Vec<&LinearEquation> = equations.iter().filter(is_usable).collect();
        for _ in 0..MAX_SWEEPS {
            let mut has_changed = false;
            for equation in &usable {
                for &term in &equation.terms {
                    has_changed |= analysis.refine(equation, term)?;
                }
            }
            if !has_changed {
                break;
            }
            usable.reverse();
        }
        Ok(analysis)
    }

    pub fn stride(&self, var: IntVar) -> Stride {
        let (low, high) = self.store.range(var);
        if low == high {
            return Stride {
                conditions: vec![var.at_least(low), var.at_most(low)],
                first: low.into(),
                step: 0,
            };
        }
        self.found.get(&var).cloned().unwrap_or(Stride {
            conditions: Vec::new(),
            first: 0,
            step: 1,
        })
    }

    /// Lengthens the stride of one term's variable by what the others leave it, and tells whether
    /// that changed it.
    fn refine(&mut self, equation: &LinearEquation, term: LinearTerm) -> Result<bool, Vec<Lit>> {
        let own = self.stride(term.var);
        let Some(mut rest) = self.remainder(equation, term.var) else {
            return Ok(false);
        };
        let Some(factor) = term.factor.checked_mul(own.step) else {
            return Ok(false);
        };
        if factor == 0 || !(2..MAX_STEP).contains(&rest.step) {
            return Ok(false);
        }
        rest.conditions
            .retain(|&lit| self.store.time_of(lit) != BEGINNING);
        rest.conditions
            .sort_unstable_by_key(|it| (it.word, it.bits));
        rest.conditions.dedup();

        let Some((steps, period)) = solve_congruence(factor, rest.first, rest.step) else {
            return Err(rest.conditions);
        };
        let first = own.first + steps * own.step;
        let step = own.step * period;
        let greatest = i128::from(self.store.initial_max(term.var));
        if first > greatest {
            return Err(rest.conditions);
        }
        let step = if first + step > greatest { 0 } else { step };
        if period == 1 || step >= MAX_STEP {
            return Ok(false);
        }
        self.found.insert(
            term.var,
            Stride {
                first,
                step,
                ..rest
            },
        );
        Ok(true)
    }

    /// The total less every term at its first value, with the common step of all the terms but one.
    /// None if that overflows.
    fn remainder(&self, equation: &LinearEquation, except: IntVar) -> Option<Stride> {
        let mut rest = Stride {
            conditions: vec![equation.guard],
            first: equation.total,
            step: 0,
        };
        for &LinearTerm { factor, var } in &equation.terms {
            let stride = self.stride(var);
            rest.first = rest.first.checked_sub(factor.checked_mul(stride.first)?)?;
            if var != except {
                rest.step = rest.step.gcd(&factor.checked_mul(stride.step)?);
            }
            rest.conditions.extend(stride.conditions);
        }
        Some(rest)
    }
}

/// The least `t` from 0 for which `factor * t - wanted` is a multiple of the modulus, and the gap
/// to the next.
fn solve_congruence(factor: i128, wanted: i128, modulus: i128) -> Option<(i128, i128)> {
    let bezout = factor.rem_euclid(modulus).extended_gcd(&modulus);
    let (multiple, excess) = wanted.rem_euclid(modulus).div_rem(&bezout.gcd);
    let period = modulus / bezout.gcd;
    (excess == 0).then(|| ((multiple * bezout.x).rem_euclid(period), period))
}
