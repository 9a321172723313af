//! Findings as a list of clauses, punctuated so that a list inside one does not run into the next.

use super::ProofNarrator;
use crate::model::Member;
use crate::prose::list;
use crate::wording::{Finding, Pick, Proposition, Quantity, is_position};

/// The marks of a list that a clause has inside it.
#[derive(Default)]
struct InnerList {
    has_conjunction: bool,
    has_comma: bool,
}

impl InnerList {
    /// Takes account of a list of so many items.
    fn add_items(&mut self, count: usize) {
        self.has_conjunction |= count > 1;
        self.has_comma |= count > 2;
    }

    /// A name can read as a list by itself: `cell[1, 2]`, `"salt and pepper"`.
    fn add_name(&mut self, name: &str) {
        self.has_conjunction |= name.contains(" and ") || name.contains(" or ");
        self.has_comma |= name.contains(", ");
    }
}

impl ProofNarrator<'_> {
    /// Each clause starts with the first of the `subjects` that is in it.
    pub(super) fn findings(&self, findings: &[Finding], subjects: &[Member]) -> String {
        let summary = self.wording.summarise(findings, subjects);
        let clauses: Vec<String> = summary.iter().map(|it| self.wording.english(it)).collect();
        let Some((last, earlier)) = clauses.split_last() else {
            return String::new();
        };

        let mut inner = InnerList::default();
        for proposition in &summary[..earlier.len()] {
            self.find_inner_list(proposition, &mut inner);
        }
        if !inner.has_conjunction {
            return list(&clauses, "and");
        }

        let needs_semicolons = inner.has_comma && earlier.len() > 1;
        let separator = if needs_semicolons { "; " } else { ", " };
        format!("{}{separator}and {last}", earlier.join(separator))
    }

    /// It need only know the forms that findings are summarised in.
    fn find_inner_list(&self, proposition: &Proposition, inner: &mut InnerList) {
        let wording = &self.wording;
        match proposition {
            Proposition::Placed { members, .. } => self.add_nouns(members, inner),
            Proposition::Choice {
                subject,
                pick,
                choices,
            } => {
                // "Neither Ann nor Bob is at 1" closes its own list.
                let is_neither_nor = *pick == Pick::None
                    && choices.len() == 2
                    && is_position(self.premises.model, *subject);
                if !is_neither_nor {
                    inner.add_items(choices.len());
                }
                self.add_nouns(&[*subject], inner);
                self.add_nouns(choices, inner);
            }
            Proposition::Among { var, values, .. } => {
                inner.add_items(values.len());
                inner.add_name(&wording.unknown_name(*var));
                for &value in values {
                    inner.add_name(&wording.value(*var, value).to_string());
                }
            }
            Proposition::Compare { left, .. }
                if let [(_, Quantity::Unknown(var))] = left.terms[..] =>
            {
                inner.add_name(&wording.unknown_name(var));
            }
            Proposition::All(parts) => {
                inner.add_items(parts.len());
                for part in parts {
                    self.find_inner_list(part, inner);
                }
            }
            _ => {}
        }
    }

    fn add_nouns(&self, members: &[Member], inner: &mut InnerList) {
        for &member in members {
            inner.add_name(&self.wording.noun(member));
        }
    }
}
