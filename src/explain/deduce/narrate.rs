//! Arguments in English. No sentence starts with a name, because names keep their case.

use rustc_hash::FxHashMap;

use super::engine::{FactId, Options, Slot};
use super::premises::Premises;
use super::prune::Argument;
use super::{ProofStep, Rule, Supposition};
use crate::model::Member;
use crate::prose::{capitalised, list};
use crate::wording::{Finding, Proposition, Wording, clue_names, is_position};

/// The most characters in which a clue is retold. One that takes more is quoted.
const LONGEST_RETELLING: usize = 240;
/// The most consequences that the summary of a supposition names.
const MOST_CONSEQUENCES: usize = 3;

/// Numbers the arguments and tells them. What an assumption states outright is taken as known, and is no step.
pub fn steps(premises: &Premises, arguments: &[Argument]) -> Vec<ProofStep> {
    let mut narrator = Narrator {
        premises,
        wording: Wording::new(premises.model),
        origins: FxHashMap::default(),
    };
    narrator.steps(arguments, &[])
}

struct Narrator<'a> {
    premises: &'a Premises<'a>,
    wording: Wording<'a>,
    /// The number of the step that concluded each finding. One that is supposed or assumed has none.
    origins: FxHashMap<Finding, Vec<usize>>,
}

impl Narrator<'_> {
    fn steps(&mut self, arguments: &[Argument], within: &[usize]) -> Vec<ProofStep> {
        let premises = self.premises;
        let is_assumed = |argument: &Argument| {
            let is_stated = argument.rule == Rule::Stated && !argument.concludes.is_empty();
            is_stated && argument.fact.is_some_and(|fact| premises.is_assumed(fact))
        };
        let (mut steps, mut last_fact) = (Vec::new(), None);
        for argument in arguments.iter().filter(|argument| !is_assumed(argument)) {
            let is_again = std::mem::replace(&mut last_fact, argument.fact) == argument.fact;
            steps.push(self.step(argument, [within, &[steps.len() + 1]].concat(), is_again));
        }
        steps
    }

    /// `is_again` if the step before it has just told the same fact.
    fn step(&mut self, argument: &Argument, number: Vec<usize>, is_again: bool) -> ProofStep {
        let text = match &argument.trial {
            Some((supposed, inside)) => self.supposition(*supposed, inside, argument),
            None => self.deduction(argument, is_again),
        };
        let supposition = argument.trial.as_ref().map(|(supposed, inside)| {
            self.origins.remove(supposed);
            Supposition {
                supposed: *supposed,
                steps: self.steps(inside, &number),
            }
        });
        self.origins.extend(
            argument
                .concludes
                .iter()
                .map(|&finding| (finding, number.clone())),
        );
        let (given, concludes) = (argument.given.clone(), argument.concludes.clone());
        let clues = self.premises.clues(argument.facts());
        ProofStep {
            number: dotted(&number),
            rule: argument.rule,
            clues,
            given,
            concludes,
            text,
            supposition,
        }
    }

    fn deduction(&self, argument: &Argument, is_again: bool) -> String {
        let subjects = self.subjects(argument);
        let concludes = self.findings(&argument.concludes, &subjects);
        if argument.rule == Rule::Stated && !argument.concludes.is_empty() {
            return self.stated(
                argument.fact.expect("something is stated by a fact"),
                &concludes,
            );
        }
        let clue = match argument.fact {
            Some(fact) if is_again => format!("Take {} again. ", self.name(fact)),
            Some(fact) => format!("{} ", self.says(fact)),
            None => String::new(),
        };
        let reasons = self.reasons(argument, &subjects);
        if argument.concludes.is_empty() {
            return format!("{clue}{}", self.contradiction(argument, reasons));
        }
        let (insight, result) = match argument.rule {
            Rule::LastOption
                if let (Some(_), &[Finding::Value { var, value, .. }]) =
                    (argument.fact, &argument.concludes[..]) =>
            {
                let (name, value) = (
                    self.wording.unknown_name(var),
                    self.wording.value(var, value),
                );
                (None, format!("only {name} is left to be {value}"))
            }
            Rule::LastOption => (None, format!("only one option is left: {concludes}")),
            Rule::Cases => (None, format!("whichever way that is met, {concludes}")),
            Rule::Bounds => (None, format!("that is within reach only if {concludes}")),
            Rule::Trial => (
                None,
                format!("trying every combination shows that {concludes}"),
            ),
            Rule::NoOverlap => (Some(self.no_overlap(&argument.focus)), concludes),
            Rule::Subset => (Some(self.subset(&argument.focus)), concludes),
            _ => (None, concludes),
        };
        match (reasons, insight) {
            (Some(reasons), Some(insight)) => {
                format!("{clue}Since {reasons}, {insight}. So {result}.")
            }
            (Some(reasons), None) => format!("{clue}Since {reasons}, {result}."),
            (None, _) if clue.ends_with(&format!(" says that {result}. ")) => {
                clue.trim_end().into()
            }
            (None, _) => format!("{clue}So {result}."),
        }
    }

    fn stated(&self, fact: FactId, concludes: &str) -> String {
        match self.wording.read(self.premises.facts[fact].expr) {
            Some(Proposition::Apart(_) | Proposition::PairOff { .. }) => {
                format!("{} So {concludes}.", self.says(fact))
            }
            _ => format!("{} says that {concludes}.", capitalised(&self.name(fact))),
        }
    }

    fn contradiction(&self, argument: &Argument, reasons: Option<String>) -> String {
        match (reasons, argument.fact, &argument.focus[..]) {
            (None, ..) => "That can never be so.".into(),
            (Some(reasons), Some(_), _) => format!("But that cannot be, since {reasons}."),
            (Some(reasons), None, &[(slot, _)]) => {
                format!(
                    "Since {reasons}, no option is left for {}.",
                    self.subject(slot)
                )
            }
            (Some(reasons), None, _) => format!("But {reasons}, and these cannot all be true."),
        }
    }

    fn supposition(&self, supposed: Finding, inside: &[Argument], argument: &Argument) -> String {
        let (last, before) = inside
            .split_last()
            .expect("a supposition ends in a contradiction");
        let clash = match (last.fact, &last.focus[..]) {
            (Some(fact), _) => format!("contradicts {}", self.name(fact)),
            (None, &[(slot, _)]) => format!("leaves no option for {}", self.subject(slot)),
            (None, _) => "leads to a contradiction".into(),
        };
        let all = before.iter().flat_map(|step| &step.concludes).copied();
        let ticks: Vec<Finding> = all.clone().filter(|finding| finding.settles()).collect();
        let consequences = if ticks.is_empty() {
            all.collect()
        } else {
            ticks
        };
        let course = match self.wording.summarise(&consequences, &[]).len() {
            0 => format!("That {clash}"),
            1..=MOST_CONSEQUENCES => {
                format!("Then {}, which {clash}", self.findings(&consequences, &[]))
            }
            _ => format!("After {} steps, that {clash}", inside.len()),
        };
        format!(
            "Suppose that {}. {course}. So {}.",
            self.findings(&[supposed], &[]),
            self.findings(&argument.concludes, &[])
        )
    }

    fn no_overlap(&self, focus: &[(Slot, Options)]) -> String {
        let subjects = list(focus.iter().map(|&(slot, _)| self.subject(slot)), "and");
        match focus[0].0 {
            Slot::Partner { domain, .. } => {
                format!(
                    "{subjects} have no option in common in {}",
                    self.premises.model.domains[domain].name
                )
            }
            Slot::Unknown(_) => format!("{subjects} have no option in common"),
        }
    }

    fn subset(&self, focus: &[(Slot, Options)]) -> String {
        let mut values: Vec<i64> = focus
            .iter()
            .flat_map(|(_, options)| options.iter())
            .collect();
        values.sort_unstable();
        values.dedup();
        let name = |value: i64| match focus[0].0 {
            Slot::Partner { domain, .. } => self.wording.noun(Member {
                domain,
                index: value as usize,
            }),
            Slot::Unknown(var) => self.wording.value(var, value).to_string(),
        };
        let subjects = list(focus.iter().map(|&(slot, _)| self.subject(slot)), "and");
        format!(
            "{subjects} take up {} between them",
            list(values.into_iter().map(name), "and")
        )
    }

    fn subject(&self, slot: Slot) -> String {
        match slot {
            Slot::Partner { member, .. } => self.wording.noun(member),
            Slot::Unknown(var) => self.wording.unknown_name(var),
        }
    }

    /// The members that an argument is about. A link leads from the last that it looked at to the one before.
    fn subjects(&self, argument: &Argument) -> Vec<Member> {
        let looked_at = argument.focus.iter().filter_map(|&(slot, _)| match slot {
            Slot::Partner { member, .. } => Some(member),
            Slot::Unknown(_) => None,
        });
        let mut members: Vec<Member> = looked_at.collect();
        if argument.rule == Rule::Link {
            members.reverse();
            if let Some(&Finding::Pair { member, .. }) = argument.concludes.first()
                && is_position(self.premises.model, members[0])
            {
                members[0] = member;
            }
        }
        members.retain(|&member| !is_position(self.premises.model, member));
        members
    }

    /// If all but one of a domain are matched already, that, rather than a list of them.
    fn all_the_others(&self, argument: &Argument) -> Option<String> {
        let (model, reasons) = (self.premises.model, &argument.reasons);
        let (Rule::LastOption, &[Finding::Pair { member, other, .. }]) =
            (argument.rule, &argument.concludes[..])
        else {
            return None;
        };
        let [ours, theirs] = [member, other].map(|member| &model.domains[member.domain]);
        let are_all = reasons.len() > 2
            && reasons.len() + 1 == ours.size()
            && reasons.iter().all(|each| each.settles());
        are_all.then(|| match is_position(model, other) {
            true => format!("all the others in {} are placed", ours.name),
            false => format!(
                "all the others in {} and {} are matched",
                ours.name, theirs.name
            ),
        })
    }

    /// What an argument rests on, and where that comes from.
    fn reasons(&self, argument: &Argument, subjects: &[Member]) -> Option<String> {
        let mut steps: Vec<_> = argument
            .reasons
            .iter()
            .filter_map(|reason| self.origins.get(reason))
            .collect();
        steps.sort_unstable();
        steps.dedup();
        let is_run = steps.len() > 3
            && steps
                .windows(2)
                .all(|pair| matches!((&pair[0][..], &pair[1][..]), (&[a], &[b]) if a + 1 == b));
        let steps: Vec<String> = steps.into_iter().map(|number| dotted(number)).collect();
        let from = match &steps[..] {
            [] => String::new(),
            [only] => format!(" (step {only})"),
            [first, .., last] if is_run => format!(" (steps {first} to {last})"),
            _ => format!(" (steps {})", list(steps, "and")),
        };
        let mut reasons = argument.reasons.clone();
        reasons.sort_by_key(|&reason| match reason {
            Finding::Pair {
                member,
                other,
                holds,
            } => {
                let rank = subjects
                    .iter()
                    .position(|&subject| subject == member || subject == other);
                (rank.unwrap_or(usize::MAX), !holds)
            }
            _ => (0, false),
        });
        let listed = || {
            self.all_the_others(argument)
                .unwrap_or_else(|| self.findings(&reasons, subjects))
        };
        let found = (!reasons.is_empty()).then(|| listed() + &from);
        let apart = self
            .names(&argument.side_facts)
            .map(|clues| format!("repeats are ruled out by {clues}"));
        found
            .into_iter()
            .chain(apart)
            .reduce(|found, apart| format!("{found}, and {apart}"))
    }

    fn findings(&self, findings: &[Finding], subjects: &[Member]) -> String {
        let clauses: Vec<String> = self
            .wording
            .summarise(findings, subjects)
            .iter()
            .map(|each| self.wording.english(each))
            .collect();
        match &clauses[..] {
            // A clause that ends in a list of its own needs a comma to close it.
            [rest @ .., last]
                if rest
                    .iter()
                    .any(|clause| clause.contains(" or ") || clause.contains(" and ")) =>
            {
                let separator = if rest.len() > 1 && rest.iter().any(|clause| clause.contains(", "))
                {
                    "; "
                } else {
                    ", "
                };
                format!("{}{separator}and {last}", rest.join(separator))
            }
            _ => list(clauses, "and"),
        }
    }

    /// A whole sentence that tells what a fact says.
    fn says(&self, id: FactId) -> String {
        let fact = self.premises.facts[id];
        let retold = self
            .wording
            .describe(fact.expr, true)
            .filter(|text| text.len() <= LONGEST_RETELLING);
        let said = retold.map_or_else(
            || format!("`{}`", self.premises.source.quote(fact.span)),
            |text| format!("that {text}"),
        );
        format!("{} says {said}.", capitalised(&self.name(id)))
    }

    fn name(&self, fact: FactId) -> String {
        self.names(&[fact])
            .unwrap_or_else(|| "the assumption".into())
    }

    /// The clues that some facts come from, unless they are all assumed.
    fn names(&self, facts: &[FactId]) -> Option<String> {
        let Premises { source, model, .. } = self.premises;
        let clues = self.premises.clues(facts.iter().copied());
        (!clues.is_empty()).then(|| clue_names(source, model, clues.into_iter(), "and"))
    }
}

fn dotted(number: &[usize]) -> String {
    number
        .iter()
        .map(usize::to_string)
        .collect::<Vec<_>>()
        .join(".")
}
