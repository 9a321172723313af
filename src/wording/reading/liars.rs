//! Statements that may be false, and who makes them.

use super::TreeReader;
use super::logic::denied_unless;
use super::phrase::Phrase;
use super::verb::{Plurality, Verb};
use crate::lower::Referent;
use crate::model::{StepKind, StoryStep};
use crate::syntax::tree::{Expr, ExprKind, Honesty};

impl TreeReader<'_> {
    /// `A says F, G`
    pub(super) fn statements(&mut self, speaker: &Expr, statements: &[Expr]) -> String {
        self.speaker = Some(self.noun(speaker).closed().to_string());
        let has_begun = |step: &StoryStep| {
            matches!(step.kind, StepKind::See(_) | StepKind::Say { .. })
                && step.span.start() <= speaker.span.start()
        };
        if self.model.story.iter().any(has_begun) {
            self.remind("everyone hears it at this point, but nobody is told whether it is a lie");
        }
        match statements.len() {
            1 => self.remind("a statement may be true or false"),
            count => self.caution(format!(
                "those are {count} statements, and each may be true or false"
            )),
        }
        self.sentence(self.says(speaker, statements))
    }

    pub(super) fn says(&self, speaker: &Expr, statements: &[Expr]) -> Phrase {
        let said = Phrase::open(self.reported(statements));
        self.noun(speaker).does(said.after("says"))
    }

    pub(super) fn honesty(&self, subject: &Expr, honesty: Honesty, holds: bool) -> Phrase {
        let (verb, meaning) = match honesty {
            Honesty::Lies => (
                Verb::new("lie", ""),
                "to lie is to make only false statements",
            ),
            Honesty::TellsTheTruth => (
                Verb::new("tell", "the truth"),
                "to tell the truth is to make only true statements",
            ),
        };
        self.remind(meaning);
        let predicate = |plurality, holds| Phrase::tight(verb.conjugated(plurality, holds));
        match self.glossary.guesses.as_counted(subject) {
            Some(group) => {
                let (subject, plurality) = self.counted_group(&group, true);
                denied_unless(holds, subject.does(predicate(plurality, true)))
            }
            _ => self
                .noun(subject)
                .does(predicate(Plurality::Singular, holds)),
        }
    }

    pub(super) fn would_say(&self, speaker: &Expr, claim: &Expr, holds: bool) -> Phrase {
        self.remind("one who tells the truth would say what is true, and any other what is false");
        let not = if holds { "" } else { "not " };
        let predicate = format!("would {not}say that {}", self.clause(claim).item());
        self.noun(speaker).does(Phrase::open(predicate))
    }

    /// `truths(A)` or `lies(A)`
    pub(super) fn statements_by(&self, truth: &str, speakers: &[Expr]) -> Phrase {
        let speakers = Phrase::list(speakers.iter().map(|set| self.group(set)), "and");
        speakers.after(format!("the number of {truth} statements by"))
    }

    /// Whether an array is `says`, which holds the truth of each statement.
    pub(super) fn is_of_statements(&self, array: &Expr) -> bool {
        let ExprKind::Name(name) = &array.kind else {
            return false;
        };
        match self.glossary.referent(name) {
            Some(Referent::Unknown(unknown)) => self.model.speaker_in(unknown).is_some(),
            Some(_) => false,
            None => true,
        }
    }
}
