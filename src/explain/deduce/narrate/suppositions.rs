//! A proof by contradiction, in short. Its steps follow it.

use super::ProofNarrator;
use crate::explain::deduce::Supposition;
use crate::explain::deduce::argument::Argument;
use crate::explain::deduce::engine::HousePattern;
use crate::prose::list;
use crate::wording::Finding;

/// The most consequences that the summary of a supposition names.
const MOST_CONSEQUENCES: usize = 4;

impl ProofNarrator<'_> {
    pub(super) fn proof_by_contradiction(
        &self,
        Supposition { supposed, steps }: &Supposition<Argument>,
        concludes: &[Finding],
    ) -> String {
        let (last, earlier) = steps.split_last().expect("it ends in a contradiction");
        let clash = match (last.pattern, last.fact, last.only_slot()) {
            (Some(HousePattern::HiddenSingle { house, value }), ..) if last.is_on_board => {
                let value = self.value_in(house, value);
                format!("leaves no place for {value} in {}", self.house_name(house))
            }
            (_, Some(fact), _) => format!("contradicts {}", self.fact_name(fact)),
            (_, None, Some(slot)) => format!("leaves no option for {}", self.slot_name(slot)),
            (_, None, None) => "leads to a contradiction".to_owned(),
        };
        let consequences = main_consequences(earlier);
        let concludes = self.findings(concludes, &[]);
        if let Some(course) = self.counterfactual(*supposed, &consequences, earlier) {
            return format!("{course}, which {clash}. So {concludes}.");
        }

        let course = match self.wording.summarise(&consequences, &[]).len() {
            0 => format!("That {clash}"),
            1..=MOST_CONSEQUENCES => {
                format!("Then {}, which {clash}", self.findings(&consequences, &[]))
            }
            _ => format!("After {} steps, that {clash}", steps.len()),
        };
        let supposed = self.findings(&[*supposed], &[]);
        format!("Suppose that {supposed}. {course}. So {concludes}.")
    }

    /// Among liars: "If A were a knight, what A says would be true, so B would be a knave".
    fn counterfactual(
        &self,
        supposed: Finding,
        consequences: &[Finding],
        steps: &[Argument],
    ) -> Option<String> {
        let has_liars = !self.premises.model.speakers.is_empty();
        if !has_liars || consequences.len() > MOST_CONSEQUENCES {
            return None;
        }
        let clause = |finding: Finding, verb: &str| match finding {
            Finding::Value { var, value, holds } if holds => {
                let (subject, complement) = self.wording.subject_and_complement(var, &[value])?;
                Some(format!("{subject} {verb} {complement}"))
            }
            _ => None,
        };
        let condition = clause(supposed, "were")?;
        let results = consequences.iter().map(|&it| clause(it, "would be"));
        let follows_first = |next: &Finding| {
            let mut concluding = steps.iter().filter(|step| step.concludes.contains(next));
            concluding.any(|step| step.reasons.contains(&consequences[0]))
        };
        let is_chain = consequences.get(1).is_some_and(follows_first);
        match &results.collect::<Option<Vec<String>>>()?[..] {
            [] => None,
            [first, rest @ ..] if is_chain => {
                Some(format!("If {condition}, {first}, so {}", list(rest, "and")))
            }
            all => Some(format!("If {condition}, {}", list(all, "and"))),
        }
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
