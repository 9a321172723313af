//! Running one technique again on just some findings: to see which of them it needs, and what
//! cases they leave.

use std::convert::Infallible;

use super::candidates::Candidates;
use super::case_list::CaseList;
use super::inference::{Grounds, Inference};
use super::techniques::Techniques;
use crate::explain::deduce::Rule;
use crate::model::{Deletion, DropOrder, shrink_to_minimal};
use crate::wording::Finding;

pub struct Replayer<'a> {
    techniques: &'a Techniques<'a>,
    /// The candidates before any deduction.
    initial: Candidates<'a>,
}

impl<'a> Replayer<'a> {
    pub fn new(techniques: &'a Techniques<'a>) -> Self {
        Self {
            techniques,
            initial: Candidates::new(&techniques.slots),
        }
    }

    /// For an inference by cases or from a large clue, only the grounds from which its own technique
    /// still reaches the conclusions that are wanted. A search could often do with fewer, but by an
    /// argument that no reader would see.
    pub fn grounds(&self, inference: &Inference, wanted: &[Finding]) -> Option<Grounds> {
        let technique = inference.technique?;
        if inference.rule != Rule::Cases && self.techniques.clue(technique)?.is_tabulated() {
            return None;
        }
        let Grounds {
            mut findings,
            mut side_facts,
        } = inference.grounds.clone();

        // Crosses are left out before ticks.
        findings.sort_by_key(|finding| finding.settles());
        let mut last_enough = None;
        let Ok(()) = shrink_to_minimal(&mut findings, DropOrder::FirstToLast, |others, _| {
            let candidates = self.knowing(others);
            let deletion = match self.techniques.run(technique, &candidates, &mut 0) {
                Some(found) if reaches(&found.concludes, wanted) => {
                    last_enough = Some((found, candidates));
                    Deletion::Spare
                }
                _ => Deletion::Needed,
            };
            Ok::<_, Infallible>(deletion)
        });
        if let Some((found, candidates)) = last_enough {
            side_facts = Inference::new(&found, &candidates).grounds.side_facts;
        }
        Some(Grounds {
            findings,
            side_facts,
        })
    }

    /// Whether the technique of an inference reaches what is wanted from just these findings.
    pub fn is_enough(
        &self,
        inference: &Inference,
        findings: &[Finding],
        wanted: &[Finding],
    ) -> bool {
        let run = |technique| {
            self.techniques
                .run(technique, &self.knowing(findings), &mut 0)
        };
        let found = inference.technique.and_then(run);
        found.is_some_and(|found| reaches(&found.concludes, wanted))
    }

    /// The ways to meet the clue of an inference by cases, for one who knows only the `findings`.
    pub fn cases(&self, inference: &Inference, findings: &[Finding]) -> Option<CaseList> {
        let technique = inference
            .technique
            .filter(|_| inference.rule == Rule::Cases)?;
        let clue = self.techniques.clue(technique)?;
        clue.cases(&self.knowing(findings))
    }

    fn knowing(&self, findings: &[Finding]) -> Candidates<'a> {
        let mut candidates = self.initial.clone();
        for &finding in findings {
            candidates.mark(finding, &mut |_| {});
        }
        candidates
    }
}

/// Whether all that is wanted is concluded; if nothing is, whether there is a contradiction.
fn reaches(concludes: &[Finding], wanted: &[Finding]) -> bool {
    concludes.is_empty() == wanted.is_empty() && wanted.iter().all(|it| concludes.contains(it))
}
