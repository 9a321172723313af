//! Literals about single values, for variables of any width. A bounds variable gets them when they
//! are first needed, from a channel for each stretch of its values.

use super::Encoder;
use crate::search::engine::{Disequality, IntVar, Lit, shifted, values_from};
use crate::search::propagators::all_different::DomainSlice;
use crate::search::propagators::{IntView, ValueChannel};

impl Encoder<'_, '_> {
    /// The literal that a number has a value.
    pub(super) fn has_value(&mut self, view: IntView, value: i64) -> Lit {
        if value < view.offset {
            return Lit::FALSE;
        }
        self.equals(view.var, value.abs_diff(view.offset))
    }

    /// The literal that a variable has a value.
    pub(super) fn equals(&mut self, var: IntVar, value: u64) -> Lit {
        if value > self.initial_max(var) {
            Lit::FALSE
        } else if var.is_bitset() {
            var.among(1 << value)
        } else {
            let first = value - value % ValueChannel::SIZE;
            let bit = ValueChannel::bit(first, value);
            self.channel(var, first).bitset_var.among(1 << bit)
        }
    }

    /// The channel for the stretch of a bounds variable that starts at `first`.
    fn channel(&mut self, bounds_var: IntVar, first: u64) -> ValueChannel {
        if let Some(&channel) = self.cache.channels.get(&(bounds_var, first)) {
            return channel;
        }
        let last_bit = ValueChannel::bit(first, self.initial_max(bounds_var));
        let channel = ValueChannel {
            bounds_var,
            bitset_var: self.engine.add_var(last_bit),
            first,
        };
        self.engine.add_propagator(channel);
        self.cache.channels.insert((bounds_var, first), channel);
        channel
    }

    /// The whole domain of a variable, whose 0 stands for `start`, as bitsets.
    pub(super) fn slices(&mut self, var: IntVar, start: i64) -> Vec<DomainSlice> {
        let greatest = self.initial_max(var);
        if var.is_bitset() {
            let mask = !values_from(greatest as i64 + 1);
            return vec![DomainSlice { var, mask, start }];
        }
        let mut slices = Vec::new();
        for first in (0..=greatest).step_by(ValueChannel::SIZE as usize) {
            slices.push(DomainSlice {
                var: self.channel(var, first).bitset_var,
                mask: ValueChannel::VALUE_BITS,
                start: start + first as i64 - 1,
            });
        }
        let value_lits = slices.iter().map(|slice| slice.var.among(slice.mask));
        self.engine.note_value_lits(var, value_lits.collect());
        slices
    }

    /// Whether [`Self::forbid_gaps`] can take this guard and these variables.
    pub(super) fn suits_disequality(&self, guard: Lit, vars: [IntVar; 2]) -> bool {
        let is_flag = self.initial_max(guard.var()) == 1 && !vars.contains(&guard.var());
        vars[0] != vars[1] && (guard == Lit::TRUE || is_flag)
    }

    /// Where the guard holds, the second variable less the first is none of these gaps.
    pub(super) fn forbid_gaps(&mut self, guard: Lit, vars: [IntVar; 2], gaps: &[i64]) {
        let firsts = self.slices(vars[0], 0);
        let seconds = self.slices(vars[1], 0);
        for first in &firsts {
            for second in &seconds {
                for gap in gaps.iter().map(|gap| gap + first.start - second.start) {
                    let values = first.mask & shifted(second.mask, -gap);
                    if values != 0 {
                        self.engine.add_disequality(Disequality {
                            guard,
                            from: first.var,
                            to: second.var,
                            values,
                            rotation: gap as u8,
                        });
                    }
                }
            }
        }
    }
}
