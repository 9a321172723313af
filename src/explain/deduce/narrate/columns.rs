//! The columns of a sum of words.

use super::ProofNarrator;
use crate::explain::deduce::engine::{FactId, Slot};
use crate::model::{SumColumn, VarId};
use crate::prose::joined;

impl<'a> ProofNarrator<'a> {
    /// The column that a fact is, if it is one.
    pub(super) fn column(&self, fact: FactId) -> Option<&'a SumColumn> {
        let mut columns = self.premises.model.cryptarithms.columns.iter();
        columns.find(|column| column.fact == self.premises.expr(fact))
    }

    /// "the tens column", and of which `clue` if there are several sums.
    pub(super) fn column_name(&self, column: &SumColumn, clue: &str) -> String {
        let columns = self.premises.model.cryptarithms.columns.iter();
        let name = format!("the {} column", SumColumn::name_of_place(column.place));
        match columns.filter(|it| it.place == 0).count() {
            1 => name,
            _ => format!("{name} of {clue}"),
        }
    }

    /// "N + R, with the carry from the units, ends in E".
    pub(super) fn column_clause(&self, column: &SumColumn) -> String {
        let name = |var| self.wording.unknown_name(var);
        let digit = name(column.digit);
        let carry = column.carry_in.map(name);
        let verb = match column.carry_out {
            Some(_) => "ends in",
            None => "comes to",
        };
        match (column.written(name, "×"), carry) {
            (added, Some(carry)) if added.is_empty() => format!("{carry} {verb} {digit}"),
            (added, None) if added.is_empty() => format!("nothing is left for {digit} but 0"),
            (added, Some(carry)) => format!("{added}, with {carry}, {verb} {digit}"),
            (added, None) => format!("{added} {verb} {digit}"),
        }
    }
}

/// A column with the `values` of its `slots` put in, and no space for a line to break at: "6+8+1=15".
pub fn column_sum(column: &SumColumn, slots: &[Slot], values: &[i64]) -> String {
    let value = |var: VarId| {
        let at = slots.iter().position(|&it| it == Slot::Unknown(var));
        values[at.expect("a column reads each of its digits")]
    };
    let carried = column.carry_in.map_or(0, value);
    let addends = column
        .addends
        .iter()
        .map(|&(times, var)| times * value(var));
    let total = carried + addends.sum::<i64>();

    let digits = column.addends.iter().map(|&(times, var)| match times {
        1 => value(var).to_string(),
        _ => format!("{times}×{}", value(var)),
    });
    let carry = column.carry_in.map(|_| carried.to_string());
    format!("{}={total}", joined(digits.chain(carry), "+"))
}
