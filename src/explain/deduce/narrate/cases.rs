//! The cases that a step goes through.

use super::ProofNarrator;
use super::columns::column_sum;
use crate::explain::deduce::argument::Argument;
use crate::explain::deduce::engine::{CaseList, Slot};
use crate::model::Member;
use crate::prose::{capitalised, grouped, joined, list, plural};
use crate::wording::{Finding, Proposition};

/// The most cases that are listed.
const MOST_LISTED: usize = 26;
/// The most values, over all the cases, that are told in clauses and not as lists of values.
const MOST_IN_CLAUSES: usize = 9;

/// The cases of a step, in the form that is shortest to read.
enum CaseForm {
    /// The alternatives of the clue itself.
    Alternatives(Vec<Proposition>),
    /// The values of the slots that vary.
    Values,
    Unlisted,
}

impl ProofNarrator<'_> {
    /// "Since …, there are 2 cases: (a) …; (b) …. Either way, …", unless there is only one.
    pub(super) fn by_cases(
        &self,
        argument: &Argument,
        reasons: Option<&str>,
        result: &str,
    ) -> Option<String> {
        let all = argument.cases.as_ref().filter(|it| it.cases.len() > 1)?;
        let column = argument.fact.and_then(|fact| self.column(fact));
        let mut count = all.cases.len();
        let told = match self.form(all) {
            CaseForm::Alternatives(alternatives) => {
                count = alternatives.len();
                let clauses = alternatives.iter().map(|it| self.wording.english(it));
                format!("there are {count} cases: {}", lettered(clauses))
            }
            CaseForm::Values if let Some(column) = column.filter(|_| all.is_whole) => {
                let sums = all
                    .cases
                    .iter()
                    .map(|it| column_sum(column, &all.slots, it));
                format!("there are {count} cases: {}", list(sums, "and"))
            }
            CaseForm::Values
                if count * all.varying.len() <= MOST_IN_CLAUSES || self.are_truths(all) =>
            {
                let clause = |case: &Vec<i64>| self.findings(&self.ticks(all, case), &[]);
                let clauses = all.cases.iter().map(clause);
                format!("there are {count} cases: {}", lettered(clauses))
            }
            CaseForm::Values => self.listed_values(all),
            CaseForm::Unlisted => format!(
                "there are {} ways to meet it, too many to list",
                grouped(count)
            ),
        };

        let opening = match reasons {
            Some(reasons) => format!("Since {reasons}, {told}"),
            None => capitalised(&told),
        };
        let always = if count == 2 {
            "In both"
        } else {
            "In all of them"
        };
        Some(format!("{opening}. {always}, {result}."))
    }

    /// The cases that [`Self::by_cases`] lists.
    pub(super) fn listed_cases(&self, argument: &Argument) -> Vec<Proposition> {
        let Some(all) = argument.cases.as_ref().filter(|it| it.cases.len() > 1) else {
            return Vec::new();
        };
        match self.form(all) {
            CaseForm::Alternatives(alternatives) => alternatives,
            CaseForm::Values => {
                let proposition = |case: &Vec<i64>| {
                    let ticks = self.ticks(all, case).into_iter();
                    Proposition::All(ticks.map(|it| self.wording.proposition(it)).collect())
                };
                all.cases.iter().map(proposition).collect()
            }
            CaseForm::Unlisted => Vec::new(),
        }
    }

    fn form(&self, all: &CaseList) -> CaseForm {
        let read = |&(expr, holds): &_| {
            let proposition = self.wording.read(expr)?;
            Some(if holds {
                proposition
            } else {
                proposition.negated()
            })
        };
        let is_shorter = (2..=all.cases.len().min(MOST_LISTED)).contains(&all.alternatives.len());
        if is_shorter && let Some(read) = all.alternatives.iter().map(read).collect() {
            return CaseForm::Alternatives(read);
        }
        if all.cases.len() > MOST_LISTED {
            CaseForm::Unlisted
        } else {
            CaseForm::Values
        }
    }

    /// A list of trues and falses would say nothing to a reader.
    fn are_truths(&self, all: &CaseList) -> bool {
        all.varying
            .iter()
            .all(|&at| matches!(all.slots[at], Slot::Unknown(var) if self.wording.is_truth(var)))
    }

    fn ticks(&self, all: &CaseList, case: &[i64]) -> Vec<Finding> {
        let slots = self.slots;
        let tick = |&at: &usize| slots.tick(slots.id_of(all.slots[at]), case[at]);
        all.varying.iter().map(tick).collect()
    }

    /// "there are 4 cases for x, y and z: (1, 2, 3), …".
    fn listed_values(&self, all: &CaseList) -> String {
        let varying = &all.varying;
        let domain_of = |&at: &usize| match all.slots[at] {
            Slot::Partner { domain, .. } => Some(domain),
            Slot::Unknown(_) => None,
        };
        let domain_name = |domain| &self.premises.model.domains[domain].name;
        let shared =
            domain_of(&varying[0]).filter(|&it| varying.iter().all(|at| domain_of(at) == Some(it)));
        let names = varying.iter().map(|at| match (shared, domain_of(at)) {
            (None, Some(own)) => format!(
                "the {} of {}",
                domain_name(own),
                self.slot_name(all.slots[*at])
            ),
            _ => self.slot_name(all.slots[*at]),
        });
        let of = shared.map(|it| format!("the {} of ", plural(domain_name(it))));
        let subjects = of.unwrap_or_default() + &list(names, "and");

        let tuple = |case: &Vec<i64>| {
            let values = varying.iter().map(|&at| match all.slots[at] {
                Slot::Partner { domain, .. } => {
                    let index = case[at] as usize;
                    self.wording.label(Member { domain, index })
                }
                Slot::Unknown(var) => self.wording.value(var, case[at]).to_string(),
            });
            format!("({})", joined(values, ", "))
        };
        let tuples = list(all.cases.iter().map(tuple), "and");
        format!(
            "there are {} cases for {subjects}: {tuples}",
            all.cases.len()
        )
    }
}

/// "(a) …; (b) …".
fn lettered(clauses: impl Iterator<Item = String>) -> String {
    let items = ('a'..='z').zip(clauses);
    joined(items.map(|(it, clause)| format!("({it}) {clause}")), "; ")
}
