//! Steps on a board whose rows, columns or boxes allow no repeats, as sudoku solvers put them.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::ProofNarrator;
use crate::explain::deduce::argument::Argument;
use crate::explain::deduce::engine::{AllDifferentId, HousePattern, Slot};
use crate::model::VarId;
use crate::prose::{list, plural};
use crate::wording::Finding;

impl ProofNarrator<'_> {
    /// The whole text of a step that is [seen on a board](Argument::is_on_board).
    pub(super) fn on_board(&self, argument: &Argument) -> String {
        let Some(pattern) = argument.pattern else {
            return self.naked_single(argument);
        };
        let result = self.findings(&argument.concludes, &[]);
        match pattern {
            HousePattern::HiddenSingle { house, value } => {
                let value = self.value_in(house, value);
                let place = match argument.concludes[..] {
                    [Finding::Value { var, .. }] => {
                        format!(
                            "the only place for {value} is {}",
                            self.wording.unknown_name(var)
                        )
                    }
                    _ => format!("there is no place for {value}"),
                };
                let elsewhere = self.why_nowhere_else(argument, house);
                format!("In {}, {place}: {elsewhere}.", self.house_name(house))
            }
            HousePattern::NakedSubset(house) => format!(
                "In {}, {} can only be {}{}, and so take those up between them. So cross out {}.",
                self.house_name(house),
                self.focus_names(argument),
                list(self.focus_values(argument), "or"),
                self.citation(&argument.reasons),
                self.crossed_out(argument, house),
            ),
            HousePattern::HiddenSubset { house, values } => format!(
                "In {}, the only places for {} are {}: {}. That leaves those cells no room for \
                 anything else, so {result}.",
                self.house_name(house),
                self.values_in(house, values),
                self.outside_focus(argument, house),
                self.why_nowhere_else(argument, house),
            ),
            HousePattern::Pointing { from, to, value } => {
                let value = self.value_in(from, value);
                let [one, other] = [from, to].map(|house| self.house_name(house));
                let elsewhere = self.why_nowhere_else(argument, from);
                format!(
                    "In {one}, {value} can go only in {other}: {elsewhere}. Then it is nowhere \
                     else in {other}, so cross out {}.",
                    self.crossed_out(argument, to)
                )
            }
        }
    }

    /// "row 3", "box 5".
    pub(super) fn house_name(&self, house: AllDifferentId) -> String {
        let name = self.wording.house_name(&self.slots.vars_in(house));
        name.unwrap_or_else(|| self.fact_name(self.slots.all_different[house].fact))
    }

    pub(super) fn value_in(&self, house: AllDifferentId, value: i64) -> String {
        let var = self.slots.vars_in(house)[0];
        self.wording.value(var, value).to_string()
    }

    /// The values that some bits stand for: "2 and 7".
    pub(super) fn values_in(&self, house: AllDifferentId, bits: u64) -> String {
        let values = self.slots.values_in(house, bits);
        list(values.map(|it| self.value_in(house, it)), "and")
    }

    /// The unknowns of a house in which a step has found no reason to rule anything out.
    pub(super) fn outside_focus(&self, argument: &Argument, house: AllDifferentId) -> String {
        let mut vars = self.slots.vars_in(house);
        vars.retain(|&var| argument.focus.iter().all(|it| it.0 != Slot::Unknown(var)));
        self.cell_names(&vars)
    }

    /// "2 at r1c3, and 7 at r1c3 and r1c4".
    fn crossed_out(&self, argument: &Argument, house: AllDifferentId) -> String {
        let mut cells: BTreeMap<i64, Vec<VarId>> = BTreeMap::new();
        for &cross in &argument.concludes {
            if let Finding::Value { var, value, .. } = cross {
                cells.entry(value).or_default().push(var);
            }
        }
        let clause = |(&value, cells): (&i64, &Vec<VarId>)| {
            format!(
                "{} at {}",
                self.value_in(house, value),
                self.cell_names(cells)
            )
        };
        in_turn(&Vec::from_iter(cells.iter().map(clause)))
    }

    /// Why the cells of a house that a step has looked at cannot have its values.
    fn why_nowhere_else(&self, argument: &Argument, house: AllDifferentId) -> String {
        let inside = self.slots.vars_in(house);
        let mut cited = Vec::new();
        let mut crossed: IndexMap<i64, Vec<VarId>> = IndexMap::new();
        let mut rivals: IndexMap<i64, Vec<VarId>> = IndexMap::new();
        for &reason in &argument.reasons {
            let Finding::Value { var, value, holds } = reason else {
                continue;
            };
            // That a cell is filled can be seen at a glance.
            if !(holds && inside.contains(&var)) {
                let cells = if holds { &mut rivals } else { &mut crossed };
                cells.entry(value).or_default().push(var);
                cited.push(reason);
            }
        }

        let value = |&value: &i64| self.value_in(house, value);
        let mut clauses = Vec::new();
        for (it, cells) in &crossed {
            clauses.push(format!(
                "{} is crossed out at {}",
                value(it),
                self.cell_names(cells)
            ));
        }
        let rival = |(it, cells): (&i64, &Vec<VarId>)| match cells.len() {
            1 => format!("the {} at {}", value(it), self.cell_names(cells)),
            _ => format!("the {} at {}", plural(&value(it)), self.cell_names(cells)),
        };
        let others = if argument.is_contradiction() && crossed.is_empty() {
            "its empty cells"
        } else {
            "its other empty cells"
        };
        clauses.push(match rivals.values().flatten().count() {
            0 => "its other cells are filled".to_owned(),
            1 => format!(
                "{} rules out {others}",
                list(rivals.iter().map(rival), "and")
            ),
            _ => format!(
                "{} rule out {others}",
                list(rivals.iter().map(rival), "and")
            ),
        });
        in_turn(&clauses) + &self.citation(&cited)
    }

    /// "For r5c5, only 5 is left: row 5 has 1 and 3, and box 5 has 2."
    fn naked_single(&self, argument: &Argument) -> String {
        let (cell, _) = argument.focus[0];
        let houses: Vec<AllDifferentId> = self.slots.houses_of(self.slots.id_of(cell)).collect();
        let mut taken: IndexMap<Option<AllDifferentId>, Vec<i64>> = IndexMap::new();
        for &reason in &argument.reasons {
            if let Finding::Value { var, value, holds } = reason {
                let mut theirs = self.slots.houses_of(self.slots.of_var(var));
                let shared = theirs.find(|house| holds && houses.contains(house));
                taken.entry(shared).or_default().push(value);
            }
        }
        taken.sort_by_cached_key(|house, _| (house.is_none(), *house));

        let clause = |(house, mut values): (Option<AllDifferentId>, Vec<i64>)| {
            values.sort_unstable();
            let verb = if values.len() == 1 { "is" } else { "are" };
            let values = list(values.iter().map(|&it| self.value_in(houses[0], it)), "and");
            match house {
                Some(house) => format!("{} has {values}", self.house_name(house)),
                None => format!("{values} {verb} crossed out"),
            }
        };
        let clauses: Vec<String> = taken.into_iter().map(clause).collect();
        let left = match argument.concludes[..] {
            [Finding::Value { var, value, .. }] => {
                format!("only {}", self.wording.value(var, value))
            }
            _ => "nothing".to_owned(),
        };
        let (name, steps) = (self.slot_name(cell), self.citation(&argument.reasons));
        format!("For {name}, {left} is left: {}{steps}.", in_turn(&clauses))
    }

    fn cell_names(&self, vars: &[VarId]) -> String {
        list(
            vars.iter().map(|&var| self.wording.unknown_name(var)),
            "and",
        )
    }
}

/// Clauses that may have lists inside them, one after another.
fn in_turn(clauses: &[String]) -> String {
    match clauses {
        [] | [_] => clauses.concat(),
        [first, last] => format!("{first}, and {last}"),
        [earlier @ .., last] => format!("{}; and {last}", earlier.join("; ")),
    }
}
