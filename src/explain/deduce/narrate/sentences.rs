//! The sentences of a step, rule by rule.

use super::ProofNarrator;
use crate::explain::deduce::Rule;
use crate::explain::deduce::argument::Argument;
use crate::explain::deduce::engine::{FactId, HousePattern, Slot};
use crate::model::Member;
use crate::prose::{capitalised, list, quoted};
use crate::wording::{Finding, is_position};

/// The most cells of a board that are named when a clue fills them in.
const MOST_FILLED: usize = 8;

impl ProofNarrator<'_> {
    /// `last_fact` is the one that the step before has just told.
    pub(super) fn text(&self, argument: &Argument, last_fact: Option<FactId>) -> String {
        if let Some(supposition) = &argument.supposition {
            return self.proof_by_contradiction(supposition, &argument.concludes);
        }
        if argument.is_on_board {
            return self.on_board(argument);
        }
        let subjects = self.subjects(argument);
        if let Some(fact) = argument.stating_fact() {
            return self.stated(fact, &argument.concludes, &subjects);
        }

        let reasons = self.reasons(argument, &subjects);
        let inference = if argument.is_contradiction() {
            self.contradiction(argument, reasons.as_deref())
        } else {
            self.inference(argument, reasons.as_deref(), &subjects)
        };
        let Some(fact) = argument.fact else {
            return inference;
        };

        if last_fact == Some(fact) {
            format!("Take {} again. {inference}", self.fact_name(fact))
        } else if reasons.is_none() && self.only_repeats(argument, fact, &subjects) {
            self.told(fact).says.clone()
        } else {
            format!("{} {inference}", self.told(fact).says)
        }
    }

    /// Whether the result would be told in the very words in which the fact is.
    fn only_repeats(&self, argument: &Argument, fact: FactId, subjects: &[Member]) -> bool {
        let clause = self.told(fact).clause.as_ref();
        !argument.is_contradiction() && clause == Some(&self.result(argument, subjects))
    }

    /// A fact that states its findings outright. It is retold first if they do not look like it.
    fn stated(&self, fact: FactId, findings: &[Finding], subjects: &[Member]) -> String {
        let name = capitalised(&self.fact_name(fact));
        let fills_cell = |it: &Finding| {
            it.settles()
                && it
                    .unknown()
                    .is_some_and(|var| self.wording.is_cell_with_value(var))
        };
        if findings.len() > MOST_FILLED && findings.iter().all(fills_cell) {
            return format!("{name} fills in {} cells.", findings.len());
        }

        let concludes = self.findings(findings, subjects);
        let told = self.told(fact);
        let differs = told.is_unlike_findings && told.clause.as_ref() != Some(&concludes);
        match told.sentence.as_ref().or(differs.then_some(&told.says)) {
            Some(says) if says.ends_with(&quoted(&format!("{}.", capitalised(&concludes)))) => {
                says.clone()
            }
            Some(says) => format!("{says} So {concludes}."),
            None => format!("{name} says that {concludes}."),
        }
    }

    fn inference(&self, argument: &Argument, reasons: Option<&str>, subjects: &[Member]) -> String {
        let result = self.result(argument, subjects);
        if let Some(by_cases) = self.by_cases(argument, reasons, &result) {
            return by_cases;
        }
        let Some(reasons) = reasons else {
            return match argument.rule {
                Rule::Bounds | Rule::Trial => capitalised(&result) + ".",
                _ => format!("So {result}."),
            };
        };
        let insight = match (argument.rule, argument.pattern) {
            (_, Some(HousePattern::HiddenSubset { house, values })) => {
                let holders = self.outside_focus(argument, house);
                format!(
                    "only {holders} are left to be {}",
                    self.values_in(house, values)
                )
            }
            (_, Some(HousePattern::Pointing { from, value, .. })) => {
                let holders = self.outside_focus(argument, from);
                format!("one of {holders} is {}", self.value_in(from, value))
            }
            (Rule::NoOverlap, _) => self.no_overlap(argument),
            (Rule::Subset, _) => {
                let values = list(self.focus_values(argument), "and");
                format!(
                    "{} take up {values} between them",
                    self.focus_names(argument)
                )
            }
            _ => return format!("Since {reasons}, {result}."),
        };
        format!("Since {reasons}, {insight}. So {result}.")
    }

    /// The conclusions, with a word on how the rule reaches them.
    fn result(&self, argument: &Argument, subjects: &[Member]) -> String {
        let is_hidden_single = argument.rule == Rule::LastOption && argument.fact.is_some();
        if is_hidden_single && let [Finding::Value { var, value, .. }] = argument.concludes[..] {
            let name = self.wording.unknown_name(var);
            let value = self.wording.value(var, value);
            return format!("only {name} is left to be {value}");
        }

        let concludes = self.findings(&argument.concludes, subjects);
        match argument.rule {
            Rule::LastOption => format!("only one option is left: {concludes}"),
            Rule::Bounds => format!("that is possible only if {concludes}"),
            Rule::Trial => format!("trying every combination shows that {concludes}"),
            _ => concludes,
        }
    }

    fn contradiction(&self, argument: &Argument, reasons: Option<&str>) -> String {
        let Some(reasons) = reasons else {
            return "That can never be so.".to_owned();
        };
        if argument.fact.is_some() {
            format!("But that cannot be, since {reasons}.")
        } else if let Some(slot) = argument.only_slot() {
            let name = self.slot_name(slot);
            format!("Since {reasons}, no option is left for {name}.")
        } else {
            format!("But {reasons}, and these cannot all be true.")
        }
    }

    fn no_overlap(&self, argument: &Argument) -> String {
        let names = self.focus_names(argument);
        match argument.focus[0].0 {
            Slot::Partner { domain, .. } => {
                let domain = &self.premises.model.domains[domain].name;
                format!("{names} have no option in common in {domain}")
            }
            Slot::Unknown(_) => format!("{names} have no option in common"),
        }
    }

    /// All the candidates of the slots that a step looked at.
    pub(super) fn focus_values(&self, argument: &Argument) -> Vec<String> {
        let sets = argument.focus.iter().map(|&(_, set)| set);
        let mut values: Vec<i64> = sets.flat_map(|set| set.iter()).collect();
        values.sort_unstable();
        values.dedup();

        let value_name = |value: i64| match argument.focus[0].0 {
            Slot::Partner { domain, .. } => {
                let index = value as usize;
                self.wording.bare_noun(Member { domain, index })
            }
            Slot::Unknown(var) => self.wording.value(var, value).to_string(),
        };
        values.into_iter().map(value_name).collect()
    }

    pub(super) fn focus_names(&self, argument: &Argument) -> String {
        let names = argument.focus.iter().map(|&(slot, _)| self.slot_name(slot));
        list(names, "and")
    }

    /// The members that an argument is about, which its clauses should start with.
    fn subjects(&self, argument: &Argument) -> Vec<Member> {
        let model = self.premises.model;
        let mut members = Vec::new();
        for &(slot, _) in &argument.focus {
            if let Slot::Partner { member, .. } = slot {
                members.push(member);
            }
        }

        // A link tells something of the last member that it looked at.
        if argument.rule == Rule::Link {
            members.reverse();
            if let Some(&Finding::Pair { member, .. }) = argument.concludes.first()
                && is_position(model, members[0])
            {
                members[0] = member;
            }
        }
        members.retain(|&member| !is_position(model, member));
        members
    }
}
