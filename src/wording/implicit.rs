//! The unknowns that a file has without declaring them: shared values, and whether statements are
//! true.

use super::Wording;
use crate::amount::{Measure, Unit};
use crate::model::{DomainId, Member, Role, VarId};
use crate::prose::list;

/// What the variable of such an unknown stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ImplicitUnknown {
    /// Which of some values a holder has.
    ValueOf { holder: Member, values: DomainId },
    /// Whether a holder has a value in its set.
    Holds { holder: Member, value: Member },
    /// Whether one of a speaker's statements is true. A speaker with none has one that is unheard.
    Statement {
        speaker: Member,
        index: usize,
        heard: usize,
    },
}

impl Wording<'_> {
    pub(super) fn implicit(&self, var: VarId) -> Option<ImplicitUnknown> {
        let Role::Element { unknown, index } = self.model.vars[var].role else {
            return None;
        };
        if let Some(speaker) = self.model.speaker_in(unknown) {
            return Some(ImplicitUnknown::Statement {
                speaker: speaker.member,
                index,
                heard: speaker.statements.len(),
            });
        }

        let sharing = self.model.sharing_in(unknown)?;
        let member = |domain, index| Member { domain, index };
        let size = self.model.domains[sharing.values].size();
        Some(if sharing.is_set {
            ImplicitUnknown::Holds {
                holder: member(sharing.holders, index / size),
                value: member(sharing.values, index % size),
            }
        } else {
            ImplicitUnknown::ValueOf {
                holder: member(sharing.holders, index),
                values: sharing.values,
            }
        })
    }

    /// The holder, if a variable is whether a value is in its set.
    pub(super) fn set_holder(&self, var: VarId) -> Option<Member> {
        match self.implicit(var)? {
            ImplicitUnknown::Holds { holder, .. } => Some(holder),
            _ => None,
        }
    }

    /// Whose a variable is, if it is about a set or a statement.
    pub(super) fn owner(&self, var: VarId) -> Option<Member> {
        match self.implicit(var)? {
            ImplicitUnknown::Holds { holder, .. } => Some(holder),
            ImplicitUnknown::Statement { speaker, .. } => Some(speaker),
            ImplicitUnknown::ValueOf { .. } => None,
        }
    }

    /// "x and y", or "A's first and third statements".
    pub(super) fn unknown_names(&self, vars: &[VarId]) -> String {
        let statement = |&var: &VarId| match self.implicit(var)? {
            ImplicitUnknown::Statement { speaker, index, .. } => Some((speaker, index)),
            _ => None,
        };
        let speaker = |var: &VarId| statement(var).map(|(speaker, _)| speaker);
        let runs = vars.chunk_by(|a, b| speaker(a).is_some() && speaker(a) == speaker(b));
        let names = runs.map(|run| match speaker(&run[0]) {
            Some(speaker) if run.len() > 1 => {
                let which = run
                    .iter()
                    .filter_map(statement)
                    .map(|(_, index)| ordinal(index));
                format!("{}'s {} statements", self.noun(speaker), list(which, "and"))
            }
            _ => self.unknown_name(run[0]),
        });
        list(names, "and")
    }

    pub(super) fn implicit_name(&self, unknown: ImplicitUnknown) -> String {
        match unknown {
            ImplicitUnknown::ValueOf { holder, values } => {
                let values = &self.model.domains[values].name;
                format!("the {values} of {}", self.noun(holder))
            }
            ImplicitUnknown::Holds { holder, value } => {
                format!("whether {} has {}", self.noun(holder), self.noun(value))
            }
            ImplicitUnknown::Statement {
                speaker,
                heard: 0 | 1,
                ..
            } if self.is_spoken => {
                format!("what {} says", self.noun(speaker))
            }
            ImplicitUnknown::Statement {
                speaker,
                index,
                heard,
            } => {
                let which = match heard {
                    0 => "unheard ".to_owned(),
                    1 => String::new(),
                    _ => ordinal(index) + " ",
                };
                format!("{}'s {which}statement", self.noun(speaker))
            }
        }
    }
}

/// "first" for the index 0, and so on.
fn ordinal(index: usize) -> String {
    const WORDS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
    match WORDS.get(index) {
        Some(&word) => word.to_owned(),
        None => Measure::new(index as i64 + 1, Unit::Ordinal).to_string(),
    }
}
