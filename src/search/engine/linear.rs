//! A weighted sum that is at most a limit.

use super::lit::{Cell, Lit, Var};
use super::network::Propagator;
use super::store::{Conflict, Past, Store};

/// `factor * var + … <= limit`, over different variables. Each product is within about 2^66.
pub struct Linear {
    pub guard: Lit,
    pub terms: Box<[(i128, Var)]>,
    pub limit: i128,
}

impl Linear {
    pub fn factor(&self, var: Var) -> i128 {
        self.terms
            .iter()
            .find(|term| term.1 == var)
            .map_or(0, |term| term.0)
    }

    /// The cell that gives each term its least value.
    pub fn bounds_read(&self) -> impl Iterator<Item = Cell> {
        self.terms.iter().map(|&(factor, var)| {
            if factor > 0 {
                var.cell().opposite()
            } else {
                var.cell()
            }
        })
    }
}

/// The least that a term can be, with its variable in this range.
fn least(factor: i128, (low, high): (u64, u64)) -> i128 {
    factor * i128::from(if factor > 0 { low } else { high })
}

/// `room / |factor|`, or as near as fits. Wide division is slow, and seldom needed.
fn steps(room: i128, factor: i128) -> u64 {
    match (u64::try_from(room), u64::try_from(factor.abs())) {
        (Ok(room), Ok(factor)) => room / factor,
        _ => (room / factor.abs()).try_into().unwrap_or(u64::MAX),
    }
}

impl Propagator for Linear {
    fn vars(&self) -> Vec<Var> {
        self.terms
            .iter()
            .map(|&(_, var)| var)
            .chain([self.guard.var()])
            .collect()
    }

    fn as_linear(&self) -> Option<&Linear> {
        Some(self)
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if store.is_false(self.guard) {
            return Ok(());
        }
        let (mut slack, mut widest) = (self.limit, 0);
        for &(factor, var) in &self.terms {
            let (low, high) = store.range(var);
            slack -= least(factor, (low, high));
            widest = widest.max(factor.abs() * i128::from(high - low));
        }
        if slack < 0 {
            return store.infer(!self.guard, self.terms.len());
        }
        if widest > slack && store.is_true(self.guard) {
            for (position, &(factor, var)) in self.terms.iter().enumerate() {
                let (low, high) = store.range(var);
                if factor.abs() * i128::from(high - low) > slack {
                    let steps = steps(slack, factor);
                    store.infer(
                        if factor > 0 {
                            var.at_most(low + steps)
                        } else {
                            var.at_least(high - steps)
                        },
                        position,
                    )?;
                }
            }
        }
        Ok(())
    }

    /// The other terms' bounds, each loosened by as much as the sum can spare.
    fn explain(&self, tag: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let range = |position: usize, var| {
            if position == tag {
                (!needed).range()
            } else {
                past.range(var)
            }
        };
        let terms = || {
            self.terms
                .iter()
                .enumerate()
                .map(|(at, &(factor, var))| (at, factor, var, range(at, var)))
        };
        let mut spare = terms()
            .map(|(_, factor, _, range)| least(factor, range))
            .sum::<i128>()
            - self.limit
            - 1;
        for (_, factor, var, (low, high)) in terms().filter(|&(position, ..)| position != tag) {
            let moved = if factor > 0 {
                low
            } else {
                past.greatest(var) - high
            };
            let steps = steps(spare, factor).min(moved);
            spare -= factor.abs() * i128::from(steps);
            if steps < moved {
                causes.push(if factor > 0 {
                    var.at_least(low - steps)
                } else {
                    var.at_most(high + steps)
                });
            }
        }
        let Some(&(factor, var)) = self.terms.get(tag) else {
            return !self.guard;
        };
        causes.push(self.guard);
        let (low, high) = (!needed).range();
        !if factor > 0 {
            var.at_least(low)
        } else {
            var.at_most(high)
        }
    }
}
