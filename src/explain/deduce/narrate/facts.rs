//! What a fact says, and what it is called.

use super::ProofNarrator;
use crate::explain::deduce::engine::FactId;
use crate::explain::deduce::premises::Premises;
use crate::model::{Extreme, Objective};
use crate::prose::{capitalised, full_stop, quoted};
use crate::wording::{Proposition, Retelling, clue_names};

/// The most bytes in which a clue is retold. One that takes more is quoted.
const LONGEST_RETELLING: usize = 240;

/// All that the steps need to know of how a fact is told.
pub struct ToldFact {
    /// Whole sentences that tell what it says.
    pub says: String,
    /// The first of those, if it gives the writer's words for more than this fact.
    pub sentence: Option<String>,
    /// What it says as a clause, if it is told in our words.
    pub clause: Option<String>,
    /// Whether its form differs from that of the findings that it might state.
    pub is_unlike_findings: bool,
}

impl ProofNarrator<'_> {
    /// A long proof tells each fact many times.
    pub(super) fn told(&self, fact: FactId) -> &ToldFact {
        self.told_facts[fact].get_or_init(|| self.tell(fact))
    }

    /// "clue 4", "line 12", "the tens column" or "the assumption".
    pub(super) fn fact_name(&self, fact: FactId) -> String {
        match (self.clue_names(&[fact]), self.column(fact)) {
            (Some(clue), Some(column)) => self.column_name(column, &clue),
            (Some(clue), None) => clue,
            (None, _) => "the assumption".to_owned(),
        }
    }

    /// The clues that some facts come from, unless they are all assumed.
    pub(super) fn clue_names(&self, facts: &[FactId]) -> Option<String> {
        let Premises { file, model, .. } = self.premises;
        let clues = self.premises.clues(facts.iter().copied());
        (!clues.is_empty()).then(|| clue_names(&file.source, model, clues.into_iter(), "and"))
    }

    /// Whether a fact is that a statement is true just if what it says is so.
    pub(super) fn is_statement(&self, fact: FactId) -> bool {
        let span = self.premises.facts[fact].span;
        let mut speakers = self.premises.model.speakers.iter();
        speakers.any(|speaker| speaker.statements.contains(&span))
    }

    fn tell(&self, fact: FactId) -> ToldFact {
        let name = self.fact_name(fact);
        let subject = capitalised(&name);
        let unlike = |says| ToldFact {
            says,
            sentence: None,
            clause: None,
            is_unlike_findings: true,
        };
        if let Some(column) = self.column(fact) {
            return unlike(format!("In {name}, {}.", self.column_clause(column)));
        }

        let span = self.premises.facts[fact].span;
        let sentence = self
            .reteller
            .sentence(span)
            .map(|(_, words)| match speech(words) {
                Some((who, said)) if self.is_statement(fact) => {
                    format!("In {name}, {who} says: {}", quoted(&full_stop(said)))
                }
                _ => format!("{subject} says: {}", quoted(&full_stop(words))),
            });
        let retelling = self.retell(fact);
        let (clause, is_unlike_findings) = match &retelling {
            Some(Retelling::Decompiled(it)) => {
                let is_unlike = matches!(it, Proposition::Apart(_) | Proposition::PairOff { .. });
                (Some(self.wording.english(it)), is_unlike)
            }
            Some(Retelling::Reading(it) | Retelling::Statement(it)) => (Some(it.clone()), true),
            Some(Retelling::Sentence(_)) | None => (None, false),
        };
        let is_statement = matches!(retelling, Some(Retelling::Statement(_)));

        match (
            sentence,
            clause.filter(|it| is_statement || it.len() <= LONGEST_RETELLING),
        ) {
            (Some(sentence), None) => unlike(sentence),
            (Some(sentence), Some(clause)) => ToldFact {
                says: format!("{sentence} In particular, {clause}."),
                sentence: Some(sentence),
                clause: Some(clause),
                is_unlike_findings,
            },
            (None, Some(clause)) if is_statement => unlike(format!("In {name}, {clause}.")),
            (None, Some(clause)) => ToldFact {
                says: format!("{subject} says that {clause}."),
                sentence: None,
                clause: Some(clause),
                is_unlike_findings,
            },
            (None, None) => ToldFact {
                says: format!(
                    "{subject} is written `{}`.",
                    self.premises.file.source.quote(span)
                ),
                sentence: None,
                clause: None,
                is_unlike_findings: false,
            },
        }
    }

    /// The fact that stands for a `maximize` is not in the file, and says more than its line does.
    fn retell(&self, fact: FactId) -> Option<Retelling> {
        let fact = &self.premises.facts[fact];
        let mut objectives = self.premises.file.model.objectives.iter();
        let Some(Objective { text, extreme, .. }) = objectives.find(|it| it.span == fact.span)
        else {
            // Code is better shown as code than dressed up as English.
            let is_code = |it: &Retelling| {
                matches!(it, Retelling::Reading(_)) && self.reteller.calls_definition(fact)
            };
            return self.reteller.retell(fact).filter(|it| !is_code(it));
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
}

/// Who speaks and what is said, in a sentence such as `The Lion: "It was me."`.
fn speech(sentence: &str) -> Option<(String, &str)> {
    let (who, said) = sentence.split_once(": ")?;
    let said = said.strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?;
    let verbs = [" say", " said", " repl", " answer", " claim", " read"];
    if verbs.iter().any(|it| who.contains(it)) || said.contains(['"', '“']) {
        return None;
    }
    match who.strip_prefix("The ") {
        Some(rest) => Some((format!("the {rest}"), said)),
        None => Some((who.to_owned(), said)),
    }
}
