//! The parity, or XOR, constraint: a sum of bitset variables is odd, or is even.

use crate::search::engine::{Conflict, IntVar, Lit, Past, Propagator, Store};

const ODD_VALUES: u64 = 0xAAAA_AAAA_AAAA_AAAA;

/// Where the guard holds, the sum of the variables has this parity. No variable comes twice.
#[derive(Clone)]
pub struct Parity {
    pub guard: Lit,
    pub vars: Vec<IntVar>,
    pub is_odd: bool,
}

impl Propagator for Parity {
    fn vars(&self) -> Vec<IntVar> {
        self.vars
            .iter()
            .copied()
            .chain([self.guard.var()])
            .collect()
    }

    /// An inference is tagged with the position of its variable. The guard comes after the last.
    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let mut open = None;
        let mut is_rest_odd = self.is_odd;
        for (position, var) in self.vars.iter().enumerate() {
            let odd = var.among(ODD_VALUES);
            if store.is_true(odd) {
                is_rest_odd = !is_rest_odd;
            } else if !store.is_false(odd) && open.replace(position).is_some() {
                return Ok(());
            }
        }
        match open {
            None if is_rest_odd => store.infer(!self.guard, self.vars.len()),
            Some(position) if store.is_true(self.guard) => {
                let odd = self.vars[position].among(ODD_VALUES);
                store.infer(odd.signed(is_rest_odd), position)
            }
            _ => Ok(()),
        }
    }

    fn explain(&self, tag: usize, _needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        let mut is_rest_odd = self.is_odd;
        for (position, &var) in self.vars.iter().enumerate() {
            if position != tag {
                let was_odd = past.values(var) & ODD_VALUES != 0;
                causes.push(var.among(ODD_VALUES).signed(was_odd));
                is_rest_odd ^= was_odd;
            }
        }
        let Some(var) = self.vars.get(tag) else {
            return !self.guard;
        };
        causes.push(self.guard);
        var.among(ODD_VALUES).signed(is_rest_odd)
    }
}
