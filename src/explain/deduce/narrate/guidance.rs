//! What comes before a step: the name of its technique, and for a hint, where to look and how to
//! think. None of these gives away what the step concludes.

use super::ProofNarrator;
use crate::explain::deduce::Rule;
use crate::explain::deduce::argument::Argument;
use crate::explain::deduce::engine::{HousePattern, Slot};
use crate::prose::{list, plural};
use crate::wording::{Finding, is_position};

/// The most things that a hint points at.
const MOST_POINTED_AT: usize = 4;

impl ProofNarrator<'_> {
    /// The name that solvers have for a step, or else that of its rule.
    pub(super) fn title(&self, argument: &Argument) -> &'static str {
        let by_size = |names: [&'static str; 3], size: usize| names[size - 2];
        match (argument.pattern, argument.fact) {
            (Some(HousePattern::HiddenSingle { .. }), _) if argument.is_on_board => "Hidden single",
            (None, _) if argument.is_on_board => "Naked single",
            (Some(HousePattern::NakedSubset(_)), _) => by_size(
                ["Naked pair", "Naked triple", "Naked quad"],
                argument.focus.len(),
            ),
            (Some(HousePattern::HiddenSubset { values, .. }), _) => {
                let size = values.count_ones() as usize;
                by_size(["Hidden pair", "Hidden triple", "Hidden quad"], size)
            }
            (_, Some(fact)) if self.column(fact).is_some() => "Column",
            _ if self.weighs_statement(argument) => "Statement",
            _ => argument.rule.title(),
        }
    }

    pub(super) fn where_to_look(&self, argument: &Argument) -> String {
        let place = match (&argument.supposition, argument.pattern, argument.fact) {
            (Some(inside), ..) => {
                let (slot, _) = self.slots.locate(inside.supposed);
                self.options_for(self.slots[slot])
            }
            (_, Some(pattern), _) => self.house_name(pattern.house()),
            (_, _, Some(fact)) => self.fact_name(fact) + &self.and_what_is_known(argument),
            _ if let Some(slot) = argument.only_slot() => self.options_for(slot),
            _ => format!(
                "what you know of {}",
                list(self.things_in_focus(argument), "and")
            ),
        };
        format!("Look at {place}.")
    }

    pub(super) fn how_to_think(&self, argument: &Argument) -> String {
        let is_column = argument.fact.is_some_and(|it| self.column(it).is_some());
        let advice = match (argument.pattern, argument.rule) {
            (Some(HousePattern::HiddenSingle { .. }), _) => {
                "Find a hidden single: a value that has only one place left there"
            }
            (Some(HousePattern::HiddenSubset { .. }), _) => {
                "Find a few values that have only as many places between them: a hidden pair, or the like"
            }
            (_, Rule::Pointing) => {
                "Use pointing: find a value whose places there all lie in one other line or box"
            }
            (None, _) if argument.is_on_board => {
                "Find a naked single: cross out all that the cell can see"
            }
            (Some(HousePattern::NakedSubset(_)), _) => {
                "Find a few with only as many options between them: a naked pair, or the like"
            }
            _ if is_column => "Try the digits that are left, and remember the carries",
            _ if self.weighs_statement(argument) => {
                "Compare what is said with what you know, and with whether it can be a lie"
            }
            (_, Rule::Stated | Rule::LastOption) => "Cross out all that is taken or ruled out",
            (_, Rule::Link) => "What holds of one member holds of whatever it goes with",
            (_, Rule::Narrowing) => "Go through the options, and see which leave the clue no room",
            (_, Rule::Cases | Rule::Trial) => {
                "List the ways to meet the clue, and see what they have in common"
            }
            (_, Rule::Bounds) => "Think how large and how small each part can be",
            (_, Rule::Subset) => "Find a few of them that have only as many options between them",
            (_, Rule::NoOverlap) => "Compare their options in another domain",
            (_, Rule::Suppose | Rule::LongSuppose) => {
                "Suppose one of the possibilities, and follow it until something goes wrong"
            }
        };
        format!("{advice}.")
    }

    fn weighs_statement(&self, argument: &Argument) -> bool {
        argument.rule == Rule::Narrowing && argument.fact.is_some_and(|it| self.is_statement(it))
    }

    /// "the houses that are left for Ann".
    fn options_for(&self, slot: Slot) -> String {
        let options = match slot {
            Slot::Partner { domain, .. } => plural(&self.premises.model.domains[domain].name),
            Slot::Unknown(var) if self.premises.model.vars[var].bounds.size() <= 2 => {
                return self.slot_name(slot);
            }
            Slot::Unknown(_) => "values".to_owned(),
        };
        format!("the {options} that are left for {}", self.slot_name(slot))
    }

    /// ", and at what you know of Ann", if a step rests on findings about a few things.
    fn and_what_is_known(&self, argument: &Argument) -> String {
        let mut names = Vec::new();
        for &reason in &argument.reasons {
            let name = match reason {
                Finding::Pair { member, .. } => self.wording.noun(member),
                _ => self.slot_name(self.slots[self.slots.locate(reason).0]),
            };
            if !names.contains(&name) {
                names.push(name);
            }
        }
        match names.len() {
            1..=MOST_POINTED_AT => format!(", and at what you know of {}", list(names, "and")),
            _ => String::new(),
        }
    }

    fn things_in_focus(&self, argument: &Argument) -> Vec<String> {
        let is_place = |slot: &Slot| matches!(*slot, Slot::Partner { member, .. } if is_position(self.premises.model, member));
        let mut slots: Vec<Slot> = argument.focus.iter().map(|&(slot, _)| slot).collect();
        if !slots.iter().all(is_place) {
            slots.retain(|slot| !is_place(slot));
        }
        let mut names: Vec<String> = slots.into_iter().map(|it| self.slot_name(it)).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}
