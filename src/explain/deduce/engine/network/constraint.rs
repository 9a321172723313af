//! The constraints of the network, and how each filters its variables.

use super::{VarBits, is_open};
use crate::explain::deduce::engine::candidate_set::{has_bit, ones};
use crate::explain::deduce::engine::cases::MOST_TABLE_LEAVES;
use crate::model::VarId;

#[derive(Clone)]
pub struct BitConstraint {
    pub vars: Vec<VarId>,
    pub kind: BitRelation,
}

#[derive(Clone)]
pub enum BitRelation {
    /// The one variable has one of these values.
    Within(u64),
    /// The two variables are equal.
    Equal,
    /// The variables all differ, and between them have each of these values.
    Different { used_up: u64 },
    /// For each value of the last of several variables, the ways to meet a clue.
    Table(Vec<Vec<BitRow>>),
}

/// The ways to meet a clue that differ only in its first variable.
#[derive(Clone)]
pub struct BitRow {
    pub first: u64,
    /// The position of each later variable's value among its bits.
    pub others: [u8; MOST_TABLE_LEAVES - 1],
}

impl BitConstraint {
    /// Whether its own changes can give it nothing more to do.
    pub(super) fn is_idempotent(&self) -> bool {
        !matches!(self.kind, BitRelation::Different { .. })
    }

    /// Removes candidates that it leaves no room for. There is nothing if it cannot be met.
    pub(super) fn filter(&self, bits: &mut VarBits, mut changed: impl FnMut(VarId)) -> Option<()> {
        let vars = &self.vars[..];
        let mut keep = |bits: &mut VarBits, var: VarId, kept: u64| {
            if bits[var] & !kept != 0 {
                bits[var] &= kept;
                changed(var);
            }
            (bits[var] != 0).then_some(())
        };

        match self.kind {
            BitRelation::Within(kept) => keep(bits, vars[0], kept),
            BitRelation::Equal => {
                let shared = bits[vars[0]] & bits[vars[1]];
                vars.iter().try_for_each(|&var| keep(bits, var, shared))
            }
            BitRelation::Different { used_up } => {
                let (taken, singles) = taken_and_singles(vars, bits, used_up)?;
                for &var in vars {
                    match bits[var] & singles {
                        _ if !is_open(bits[var]) || bits[var] & (taken | singles) == 0 => {}
                        0 => keep(bits, var, !taken)?,
                        several if is_open(several) => return None,
                        only => keep(bits, var, only)?,
                    }
                }
                Some(())
            }
            BitRelation::Table(ref rows) => {
                let mut supported = vars.iter().zip(supports(vars, rows, bits));
                supported.try_for_each(|(&var, kept)| keep(bits, var, kept))
            }
        }
    }
}

/// The values that some variable has for sure, and those of `used_up` that only one can have.
fn taken_and_singles(vars: &[VarId], bits: &VarBits, used_up: u64) -> Option<(u64, u64)> {
    let [mut once, mut twice, mut taken, mut repeated] = [0; 4];
    for &var in vars {
        let own = bits[var];
        let sure = if is_open(own) { 0 } else { own };
        twice |= once & own;
        once |= own;
        repeated |= taken & sure;
        taken |= sure;
    }
    (repeated == 0 && used_up & !once == 0).then_some((taken, used_up & !twice))
}

/// For each variable, the candidates that some row uses.
fn supports(vars: &[VarId], rows: &[Vec<BitRow>], bits: &VarBits) -> [u64; MOST_TABLE_LEAVES] {
    let mut supported = [0; MOST_TABLE_LEAVES];
    let last = vars.len() - 1;
    let (first, middle) = (bits[vars[0]], &vars[1..last]);
    for position in ones(bits[vars[last]]) {
        let mut firsts = 0;
        for row in &rows[position] {
            let mut uses = middle.iter().zip(row.others);
            if row.first & first != 0 && uses.all(|(&var, at)| has_bit(bits[var], at.into())) {
                firsts |= row.first;
                for (kept, at) in supported[1..last].iter_mut().zip(row.others) {
                    *kept |= 1 << at;
                }
            }
        }
        supported[0] |= firsts;
        supported[last] |= u64::from(firsts != 0) << position;
    }
    supported
}
