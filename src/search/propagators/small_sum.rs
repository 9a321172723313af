//! A linear equation over bitset variables: bounds propagation while many are open, and domain
//! consistency for the last three.

use super::relation::{BitsetRelation, widen};
use crate::search::engine::{
    Conflict, IntVar, LinearEquation, LinearLe, Lit, Past, Propagator, Schedule, Store, ends,
    members, shifted,
};

/// The greatest factor for which no sum can overflow.
const MAX_FACTOR: u128 = 1 << 40;

/// An inference is tagged with the position of its term, or of the guard after the last, and with
/// one of these.
#[derive(Clone, Copy)]
enum SumRule {
    AtMost,
    AtLeast,
    Support,
}

impl SumRule {
    const ALL: [Self; 3] = [Self::AtMost, Self::AtLeast, Self::Support];

    fn tag(self, position: usize) -> usize {
        position * Self::ALL.len() + self as usize
    }
}

pub struct SmallSum {
    guard: Lit,
    terms: Box<[(i64, IntVar)]>,
    total: i64,
    /// The two inequalities that it amounts to, which explain its bounds.
    halves: [LinearLe; 2],
}

/// What one look at the domains shows.
struct SumSurvey {
    /// How far the total is above the least that the sum can be, and below the greatest.
    slacks: [i64; 2],
    /// The most that one term can vary by.
    widest: i64,
    /// The positions of the first `open_count` terms that are not fixed, if there are so few.
    open: [usize; 4],
    open_count: usize,
}

impl SmallSum {
    /// The propagator for an equation, if that is small enough.
    pub fn new(equation: &LinearEquation) -> Option<Self> {
        let mut terms = Vec::new();
        for term in &equation.terms {
            if !term.var.is_bitset() || term.factor.unsigned_abs() > MAX_FACTOR {
                return None;
            }
            terms.push((term.factor as i64, term.var));
        }
        let fits = equation.total.unsigned_abs() < 1 << 60 && terms.len() < 1 << 12;
        let at_most = LinearLe {
            guard: equation.guard,
            terms: equation.terms.clone(),
            limit: equation.total,
        };
        let at_least = at_most.reversed();
        fits.then(|| Self {
            guard: equation.guard,
            terms: terms.into(),
            total: equation.total as i64,
            halves: [at_most, at_least],
        })
    }

    #[inline]
    fn survey(&self, store: &Store) -> SumSurvey {
        let mut survey = SumSurvey {
            slacks: [self.total, -self.total],
            widest: 0,
            open: [0; 4],
            open_count: 0,
        };
        for (position, &(factor, var)) in self.terms.iter().enumerate() {
            let (low, high) = ends(store.values(var));
            let [one, other] = [low, high].map(|value| factor * value as i64);
            survey.slacks[0] -= one.min(other);
            survey.slacks[1] += one.max(other);
            survey.widest = survey.widest.max((one - other).abs());
            survey.open[survey.open_count.min(3)] = position;
            survey.open_count += usize::from(low != high);
        }
        survey
    }

    /// Keeps each term within the slack of one of its ends.
    fn tighten(&self, rule: SumRule, slack: i64, store: &mut Store) -> Result<(), Conflict> {
        for (position, &(factor, var)) in self.terms.iter().enumerate() {
            let (low, high) = ends(store.values(var));
            let size = factor.abs();
            if size * (high - low) as i64 > slack {
                let steps = if size == 1 { slack } else { slack / size } as u64;
                let bound = if (factor > 0) == matches!(rule, SumRule::AtMost) {
                    var.at_most(low + steps)
                } else {
                    var.at_least(high - steps)
                };
                store.infer(bound, rule.tag(position))?;
            }
        }
        Ok(())
    }

    fn is_unit(&self, position: usize) -> bool {
        self.terms[position].0.abs() == 1
    }

    /// What the equation says of two or three terms with unit factors, when the rest are fixed.
    fn among(&self, open: &[usize], values: impl Fn(IntVar) -> u64) -> ([IntVar; 3], TernarySum) {
        let mut vars = [IntVar::ZERO; 3];
        let mut sum = TernarySum {
            signs: [1; 3],
            total: self.total,
        };
        for (position, &(factor, var)) in self.terms.iter().enumerate() {
            match open.iter().position(|&it| it == position) {
                Some(slot) => (sum.signs[slot], vars[slot]) = (factor, var),
                None => sum.total -= factor * i64::from(values(var).trailing_zeros()),
            }
        }
        (vars, sum)
    }

    fn keep_supported(&self, open: &[usize], store: &mut Store) -> Result<(), Conflict> {
        let (vars, sum) = self.among(open, |var| store.values(var));
        let supported = sum.all_supported(vars.map(|var| store.values(var)));
        for (slot, &position) in open.iter().enumerate() {
            store.infer(
                vars[slot].among(supported[slot]),
                SumRule::Support.tag(position),
            )?;
        }
        Ok(())
    }

    /// The fixed terms had their values, and the open ones had no support for those pruned.
    fn explain_support(
        &self,
        pruned: usize,
        needed: Lit,
        past: Past,
        causes: &mut Vec<Lit>,
    ) -> Lit {
        let mut open = [pruned; 3];
        let mut open_count = 1;
        for (position, &(_, var)) in self.terms.iter().enumerate() {
            let values = past.values(var);
            let is_in_triple = self.terms.len() == 3 && self.is_unit(position);
            if position == pruned {
                continue;
            } else if is_in_triple || !values.is_power_of_two() {
                open[open_count] = position;
                open_count += 1;
            } else {
                causes.push(var.among(values));
            }
        }
        let (vars, sum) = self.among(&open[..open_count], |var| past.values(var));
        causes.push(self.guard);
        let domains = widen(&sum, vars, 0, needed, past, causes);
        vars[0].among(sum.supported(0, domains))
    }
}

impl Propagator for SmallSum {
    fn vars(&self) -> Vec<IntVar> {
        self.halves[0].vars()
    }

    fn cost(&self) -> usize {
        2 * self.terms.len()
    }

    fn schedule(&self) -> Schedule {
        self.halves[0].schedule()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        while !store.is_false(self.guard) {
            let survey = self.survey(store);
            let tighter = usize::from(survey.slacks[1] < survey.slacks[0]);
            let (rule, slack) = (SumRule::ALL[tighter], survey.slacks[tighter]);
            if slack < 0 {
                return store.infer(!self.guard, rule.tag(self.terms.len()));
            }
            if !store.is_true(self.guard) {
                break;
            }
            let open = &survey.open[..survey.open_count.min(4)];
            let is_few = (2..=3).contains(&open.len()) && open.iter().all(|&it| self.is_unit(it));
            if survey.widest > slack && !(is_few && self.terms.len() == 3) {
                self.tighten(rule, slack, store)?;
            } else if is_few {
                return self.keep_supported(open, store);
            } else {
                break;
            }
        }
        Ok(())
    }

    fn explain(&self, tag: usize, needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let position = tag / SumRule::ALL.len();
        match SumRule::ALL[tag % SumRule::ALL.len()] {
            SumRule::Support => self.explain_support(position, needed, past, causes),
            half => self.halves[half as usize].explain(position, needed, past, causes),
        }
    }
}

/// `±x ± y ± z = total`.
struct TernarySum {
    signs: [i64; 3],
    total: i64,
}

impl TernarySum {
    /// For each value at the `outer` position, the `inner` values that the third domain supports.
    #[inline(always)]
    fn partners(&self, outer: usize, inner: usize, domains: [u64; 3]) -> impl Fn(usize) -> u64 {
        let third = 3 - outer - inner;
        let [outer_sign, inner_sign] = [self.signs[outer], self.signs[inner]];
        // To negate a set is to reverse its bits, and then take 63 away.
        let (set, shift) = if self.signs[third] == inner_sign {
            (domains[third].reverse_bits(), inner_sign * self.total - 63)
        } else {
            (domains[third], inner_sign * self.total)
        };
        move |value| shifted(set, shift - inner_sign * outer_sign * value as i64)
    }

    /// The supported values at every position, in one pass over the smallest domain.
    fn all_supported(&self, domains: [u64; 3]) -> [u64; 3] {
        let sizes = domains.map(u64::count_ones);
        let outer = (0..3).min_by_key(|&at| sizes[at]).unwrap_or(0);
        let [second, third] = [(outer + 1) % 3, (outer + 2) % 3];
        let of_second = self.partners(outer, second, domains);
        let of_third = self.partners(outer, third, domains);
        let mut supported = [0; 3];
        for value in members(domains[outer]) {
            let partners = of_second(value) & domains[second];
            supported[outer] |= u64::from(partners != 0) << value;
            supported[second] |= partners;
            supported[third] |= of_third(value);
        }
        supported
    }
}

impl BitsetRelation<3> for TernarySum {
    fn supported(&self, position: usize, domains: [u64; 3]) -> u64 {
        let others = [(position + 1) % 3, (position + 2) % 3];
        let is_second_smaller = domains[others[1]].count_ones() < domains[others[0]].count_ones();
        let outer = others[usize::from(is_second_smaller)];
        let partners = self.partners(outer, position, domains);
        members(domains[outer]).fold(0, |supported, value| supported | partners(value))
    }
}
