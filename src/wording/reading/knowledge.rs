//! Who knows what.

use super::TreeReader;
use super::logic::denied_unless;
use super::phrase::{Looseness, Phrase};
use super::verb::{Plurality, Verb};
use crate::syntax::tree::{ClaimKind, Expr, ExprKind, IfTold, Knows, Quantifier};

impl TreeReader<'_> {
    pub(super) fn knows(&self, knows: &Knows, is_past: bool, holds: bool) -> Phrase {
        let subject = knows.subject.as_ref().map(|subject| &subject.kind);
        if !holds && matches!(subject, Some(ExprKind::Quantified(..))) {
            return denied_unless(false, self.knows(knows, is_past, true));
        }
        let (subject, plurality) = self.knower(knows);
        if let Some(if_told) = &knows.if_told {
            return subject.does(self.would_know(knows, if_told, holds != knows.negated));
        }
        if is_past {
            self.remind("“At first” is before anything was announced");
        }
        let verb = match (is_past, holds != knows.negated) {
            (true, true) => "at first knew".to_owned(),
            (true, false) => "did not at first know".to_owned(),
            (false, holds) => Verb::new("know", "").conjugated(plurality, holds),
        };
        subject.does(self.known(knows).after(verb))
    }

    /// "would know the value of x if told whether y is more than 3"
    fn would_know(&self, knows: &Knows, IfTold { kind, hint }: &IfTold, holds: bool) -> Phrase {
        let guess = self.glossary.guesses.of(hint);
        let told = match kind {
            Some(ClaimKind::That) => {
                self.caution("nobody is really told, and what is supposed need not be true");
                format!("that {}", self.clause(hint).item())
            }
            _ if guess.is_truth() => format!("whether {}", self.clause(hint).item()),
            _ => self.value_of(hint).item().to_string(),
        };
        if *kind != Some(ClaimKind::That) {
            self.caution("nobody is really told");
        }
        let not = if holds { "" } else { "not " };
        let known = self.known(knows).item();
        Phrase::open(format!("would {not}know {known} if told {told}"))
    }

    pub(super) fn initially(&self, inner: &Expr, holds: bool) -> Phrase {
        if let ExprKind::Knows(knows) = &inner.unbracketed().kind
            && knows.if_told.is_none()
        {
            return self.knows(knows, true, holds);
        }
        let clause = self.clause(inner).item();
        Phrase::open(format!(
            "it was {holds}, before anything was announced, that {clause}"
        ))
    }

    fn knower(&self, knows: &Knows) -> (Phrase, Plurality) {
        let Some(subject) = &knows.subject else {
            return match &self.speaker {
                Some(speaker) => (Phrase::tight(speaker), Plurality::Singular),
                None => (Phrase::tight("they"), Plurality::Plural),
            };
        };
        match &subject.kind {
            // "Everyone does not know" would be heard as "not everyone knows".
            ExprKind::Quantified(Quantifier::Everyone, set) if knows.negated => {
                let each = match set {
                    Some(set) => self.group(set).after("each of"),
                    None => Phrase::tight("each agent"),
                };
                (each, Plurality::Singular)
            }
            _ if self.is_collection(subject) => {
                let group = self.group(subject).closed();
                let pooled = group.followed_by(", pooling what they have seen,");
                (pooled, Plurality::Plural)
            }
            _ => (self.noun(subject), Plurality::Singular),
        }
    }

    fn known(&self, knows: &Knows) -> Phrase {
        let Some(claim) = &knows.claim else {
            return Phrase::tight("the whole solution");
        };
        let guess = self.glossary.guesses.of(claim);
        let conjunction = match knows.claim_kind {
            Some(ClaimKind::That) => "that",
            None if guess.is_truth() => "that",
            Some(ClaimKind::Whether) if !guess.is_collection => "whether",
            _ => return self.value_of(claim),
        };
        let clause = format!("{conjunction} {}", self.clause(claim).item());
        Phrase::new(Looseness::Listed, clause)
    }

    /// Something that is seen or known. A bare name might be taken for a person.
    pub(super) fn value_of(&self, expr: &Expr) -> Phrase {
        match &expr.unbracketed().kind {
            ExprKind::Name(_) if self.is_collection(expr) => self.noun(expr).after("all of"),
            ExprKind::Name(_) => self.noun(expr).after("the value of"),
            _ => self.noun(expr),
        }
    }

    /// `everyone`, or `someone in child`.
    pub(super) fn agents(&self, quantifier: Quantifier, set: Option<&Expr>) -> Phrase {
        let (alone, of_group) = match quantifier {
            Quantifier::Everyone => ("everyone", "each of"),
            Quantifier::Someone => ("at least one agent", "at least one of"),
            Quantifier::Nobody => ("nobody", "none of"),
        };
        match set {
            Some(set) => self.group(set).after(of_group),
            None => Phrase::tight(alone),
        }
    }

    /// "the members of child", or "Ann and Bob".
    pub(super) fn group(&self, set: &Expr) -> Phrase {
        match self.glossary.as_domain(set) {
            Some(_) => self.noun(set).after("the members of"),
            None => self.noun(set),
        }
    }

    /// `common(F)`, or `common(F, S)`.
    pub(super) fn common(&self, arguments: &[Expr]) -> Phrase {
        let among = match arguments.get(1) {
            Some(set) => format!(" among {}", self.group(set).closed()),
            None => String::new(),
        };
        let fact = Phrase::list(arguments.first().map(|fact| self.clause(fact)), "and");
        Phrase::open(format!(
            "it is common knowledge{among} that {}",
            fact.item()
        ))
    }
}
