//! The sentences of a step, rule by rule.

use super::ProofNarrator;
use crate::explain::deduce::argument::Argument;
use crate::explain::deduce::engine::{FactId, Slot};
use crate::explain::deduce::{Rule, Supposition};
use crate::model::{Extreme, Member, Objective};
use crate::prose::{capitalised, full_stop, list, quoted};
use crate::wording::{Finding, Proposition, Retelling, is_position};

/// The most bytes in which a clue is retold. One that takes more is quoted.
const LONGEST_RETELLING: usize = 240;
/// The most consequences that the summary of a supposition names.
const MOST_CONSEQUENCES: usize = 3;

impl ProofNarrator<'_> {
    /// `last_fact` is the one that the step before has just told.
    pub(super) fn text(&self, argument: &Argument, last_fact: Option<FactId>) -> String {
        if let Some(supposition) = &argument.supposition {
            return self.proof_by_contradiction(supposition, &argument.concludes);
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
            self.says(fact)
        } else {
            format!("{} {inference}", self.says(fact))
        }
    }

    /// Whether the result would be told in the very words in which the fact is.
    fn only_repeats(&self, argument: &Argument, fact: FactId, subjects: &[Member]) -> bool {
        let result = || Retelling::Reading(self.result(argument, subjects));
        !argument.is_contradiction() && self.retelling(fact) == Some(result())
    }

    /// A fact that states its findings outright. It is retold first if they do not look like it.
    fn stated(&self, fact: FactId, findings: &[Finding], subjects: &[Member]) -> String {
        let concludes = self.findings(findings, subjects);
        let differs = match self.retell(fact) {
            Some(Retelling::Sentence(_) | Retelling::Statement(_)) => true,
            Some(Retelling::Reading(clause)) => {
                self.retelling(fact).is_some() && clause != concludes
            }
            Some(Retelling::Decompiled(it)) => {
                matches!(it, Proposition::Apart(_) | Proposition::PairOff { .. })
            }
            None => false,
        };
        if differs {
            return format!("{} So {concludes}.", self.says(fact));
        }
        let name = capitalised(&self.fact_name(fact));
        format!("{name} says that {concludes}.")
    }

    /// A whole sentence that tells what a fact says.
    fn says(&self, fact: FactId) -> String {
        let name = self.fact_name(fact);
        let subject = capitalised(&name);
        match self.retelling(fact) {
            Some(Retelling::Sentence(words)) => {
                format!("{subject} says: {}", quoted(&full_stop(&words)))
            }
            Some(Retelling::Statement(clause)) => format!("In {name}, {clause}."),
            Some(Retelling::Reading(clause)) => format!("{subject} says that {clause}."),
            _ => {
                let source = &self.premises.file.source;
                let quote = source.quote(self.premises.facts[fact].span);
                format!("{subject} says `{quote}`.")
            }
        }
    }

    /// The fact that stands for a `maximize` is not in the file, and says more than its line does.
    fn retell(&self, fact: FactId) -> Option<Retelling> {
        let fact = &self.premises.facts[fact];
        let mut objectives = self.premises.file.model.objectives.iter();
        let Some(Objective { text, extreme, .. }) = objectives.find(|it| it.span == fact.span)
        else {
            return self.reteller.retell(fact);
        };
        let size = match extreme {
            Extreme::Largest => "large",
            Extreme::Smallest => "small",
        };
        let mut granted = self
            .premises
            .model
            .granted
            .iter()
            .filter(|it| it.objective.span == fact.span);
        Some(Retelling::Reading(match [granted.next(), granted.next()] {
            [None, _] => format!("`{text}` has a value"),
            [Some(best), None] => {
                format!("`{text}` is as {size} as can be, which is {}", best.shown)
            }
            // The line is in a loop.
            _ => format!("`{text}` is as {size} as can be"),
        }))
    }

    /// What a fact says, already in English, unless it is better quoted.
    fn retelling(&self, fact: FactId) -> Option<Retelling> {
        let clause = match self.retell(fact)? {
            Retelling::Decompiled(proposition) => self.wording.english(&proposition),
            Retelling::Reading(clause) => clause,
            whole => return Some(whole),
        };
        (clause.len() <= LONGEST_RETELLING).then_some(Retelling::Reading(clause))
    }

    fn inference(&self, argument: &Argument, reasons: Option<&str>, subjects: &[Member]) -> String {
        let result = self.result(argument, subjects);
        let Some(reasons) = reasons else {
            return format!("So {result}.");
        };
        let insight = match argument.rule {
            Rule::NoOverlap => self.no_overlap(argument),
            Rule::Subset => self.subset(argument),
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
            Rule::Cases => format!("whichever way that is met, {concludes}"),
            Rule::Bounds => format!("that is within reach only if {concludes}"),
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

    fn proof_by_contradiction(
        &self,
        Supposition { supposed, steps }: &Supposition<Argument>,
        concludes: &[Finding],
    ) -> String {
        let (last, earlier) = steps.split_last().expect("it ends in a contradiction");
        let clash = match (last.fact, last.only_slot()) {
            (Some(fact), _) => format!("contradicts {}", self.fact_name(fact)),
            (None, Some(slot)) => format!("leaves no option for {}", self.slot_name(slot)),
            (None, None) => "leads to a contradiction".to_owned(),
        };

        let consequences = main_consequences(earlier);
        let course = match self.wording.summarise(&consequences, &[]).len() {
            0 => format!("That {clash}"),
            1..=MOST_CONSEQUENCES => {
                format!("Then {}, which {clash}", self.findings(&consequences, &[]))
            }
            _ => format!("After {} steps, that {clash}", steps.len()),
        };

        let supposed = self.findings(&[*supposed], &[]);
        let concludes = self.findings(concludes, &[]);
        format!("Suppose that {supposed}. {course}. So {concludes}.")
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

    fn subset(&self, argument: &Argument) -> String {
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
        let names = self.focus_names(argument);
        let values = list(values.into_iter().map(value_name), "and");
        format!("{names} take up {values} between them")
    }

    fn focus_names(&self, argument: &Argument) -> String {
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

/// The ticks that some steps make, or their crosses if they make no tick.
fn main_consequences(steps: &[Argument]) -> Vec<Finding> {
    let concluded = steps.iter().flat_map(|step| &step.concludes);
    let mut consequences: Vec<Finding> = concluded.copied().collect();
    if consequences.iter().any(|finding| finding.settles()) {
        consequences.retain(|finding| finding.settles());
    }
    consequences
}
