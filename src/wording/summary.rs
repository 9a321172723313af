//! Saying many findings in few words.

use super::{Finding, Pick, Proposition, Wording};
use crate::model::{Member, VarId};

/// A proposition, and the findings that it makes needless to say.
struct FindingGroup {
    proposition: Proposition,
    findings: Vec<Finding>,
}

impl Wording<'_> {
    /// Findings as few propositions, with those about one line of a grid, one unknown or one truth
    /// value put together. Each speaks of the first of the `subjects` that is in it.
    pub fn summarise(&self, findings: &[Finding], subjects: &[Member]) -> Vec<Proposition> {
        let mut unsaid = findings.to_vec();
        let mut propositions = Vec::new();
        while !unsaid.is_empty() {
            let group = self.group_with_first(&unsaid, subjects);
            unsaid.retain(|finding| !group.findings.contains(finding));
            propositions.push(group.proposition);
        }
        propositions
    }

    fn group_with_first(&self, findings: &[Finding], subjects: &[Member]) -> FindingGroup {
        let first = findings[0];
        let alone = |proposition| FindingGroup {
            proposition,
            findings: vec![first],
        };
        match first {
            Finding::Pair {
                member,
                other,
                holds,
            } => {
                let [subject, object] = subject_first([member, other], subjects);
                if holds {
                    alone(Proposition::same(subject, object, true))
                } else {
                    self.longer_line_of_crosses(findings, subject, object)
                }
            }
            Finding::Value { var, holds, .. } if !holds => self.values_ruled_out(findings, var),
            Finding::Value { var, value, .. } if self.is_truth(var) => {
                self.all_with_truth(findings, self.owner(var), self.is_true_when(var, value))
            }
            _ => alone(self.proposition(first)),
        }
    }

    /// A cross is in two lines of its grid. On a tie, this takes the subject's.
    fn longer_line_of_crosses(
        &self,
        findings: &[Finding],
        subject: Member,
        object: Member,
    ) -> FindingGroup {
        let along = self.line_of_crosses(findings, subject, object);
        let across = self.line_of_crosses(findings, object, subject);
        if across.findings.len() > along.findings.len() {
            across
        } else {
            along
        }
    }

    /// The crosses between `subject` and the domain of `object`.
    fn line_of_crosses(
        &self,
        findings: &[Finding],
        subject: Member,
        object: Member,
    ) -> FindingGroup {
        let cross = |&choice: &Member| Finding::pair(self.model, subject, choice, false);
        let size = self.model.domains[object.domain].size();
        let line = (0..size).map(|index| Member { index, ..object });
        let (crossed, left): (Vec<Member>, Vec<Member>) =
            line.partition(|choice| findings.contains(&cross(choice)));

        let findings = crossed.iter().map(cross).collect();
        let holds = names_those_left(left.len(), crossed.len());
        let proposition = Proposition::Choice {
            subject,
            pick: Pick::any(holds),
            choices: if holds { left } else { crossed },
        };
        FindingGroup {
            proposition,
            findings,
        }
    }

    fn values_ruled_out(&self, findings: &[Finding], var: VarId) -> FindingGroup {
        let cross = |&value: &i64| Finding::Value {
            var,
            value,
            holds: false,
        };
        let bounds = self.model.vars[var].bounds;
        let (crossed, left): (Vec<i64>, Vec<i64>) =
            (bounds.low..=bounds.high).partition(|value| findings.contains(&cross(value)));

        let findings = crossed.iter().map(cross).collect();
        let is_run = left.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        let prefers_bound = is_run && left.len() > 3 && crossed.len() > 2;
        let proposition = match left[..] {
            [first, .., value] if prefers_bound && first == bounds.low => {
                self.proposition(Finding::AtMost { var, value })
            }
            [value, .., last] if prefers_bound && last == bounds.high => {
                self.proposition(Finding::AtLeast { var, value })
            }
            _ => {
                let holds = names_those_left(left.len(), crossed.len());
                let values = if holds { left } else { crossed };
                Proposition::Among { var, values, holds }
            }
        };
        FindingGroup {
            proposition,
            findings,
        }
    }

    /// The findings that an unknown is true, or those that one is false. Those about the set or the
    /// statements of one `holder` are a group of their own.
    fn all_with_truth(
        &self,
        findings: &[Finding],
        holder: Option<Member>,
        truth: bool,
    ) -> FindingGroup {
        let mut findings = findings.to_vec();
        findings.retain(|&finding| match finding {
            Finding::Value { var, value, holds } => {
                let is_alike = self.is_truth(var) && self.owner(var) == holder;
                holds && is_alike && self.is_true_when(var, value) == truth
            }
            _ => false,
        });
        let parts = findings.iter().map(|&finding| self.proposition(finding));
        FindingGroup {
            proposition: Proposition::All(parts.collect()),
            findings,
        }
    }
}

fn subject_first(mut pair: [Member; 2], subjects: &[Member]) -> [Member; 2] {
    let rank = |member: &Member| subjects.iter().position(|subject| subject == member);
    pair.sort_by_key(|member| rank(member).unwrap_or(usize::MAX));
    pair
}

/// Whether it is shorter to name the options that are left than those that are crossed out. One
/// alone would pass for a tick.
fn names_those_left(left: usize, crossed: usize) -> bool {
    left > 1 && crossed > left + 1
}
