//! `ask` and `expect`.

use super::TreeReader;
use super::phrase::Phrase;
use crate::syntax::tree::{Expr, Modal, Name};

impl TreeReader<'_> {
    pub(super) fn ask(
        &self,
        label: Option<&Name>,
        modal: Option<Modal>,
        items: &[Expr],
        given: Option<&Expr>,
    ) -> Vec<String> {
        let question = match modal {
            Some(modal) => self.in_solutions(modal, items).after("asks whether,"),
            None => {
                let asked = self.nouns(items, "and");
                let is_yes_or_no = asked.to_string().starts_with("whether ");
                asked.after(if is_yes_or_no { "asks" } else { "asks for" })
            }
        };
        let subject = match label {
            Some(label) => format!("“{}”", label.text),
            None => "this".to_owned(),
        };
        self.with_given(question.after(subject), given)
    }

    pub(super) fn expect(
        &self,
        modal: Option<Modal>,
        items: &[Expr],
        given: Option<&Expr>,
    ) -> Vec<String> {
        let check = self.in_solutions(modal.unwrap_or(Modal::Must), items);
        self.with_given(check.after("this is no clue, but checks that,"), given)
    }

    pub(super) fn expect_count(&self, count: &Expr, given: Option<&Expr>) -> Vec<String> {
        let count = match self.noun(count).operand().to_string().as_str() {
            "0" => "is no solution".to_owned(),
            "1" => "is exactly 1 solution".to_owned(),
            count => format!("are exactly {count} solutions"),
        };
        let check = format!("this is no clue, but checks that there {count}");
        self.with_given(Phrase::open(check), given)
    }

    fn in_solutions(&self, modal: Modal, items: &[Expr]) -> Phrase {
        Phrase::series(self.clauses(items)).after(match modal {
            Modal::Could => "in at least one solution,",
            Modal::Must => "in every solution,",
            Modal::Extreme(_) | Modal::Chance => "over all the solutions,",
        })
    }

    fn with_given(&self, question: Phrase, given: Option<&Expr>) -> Vec<String> {
        let only = |given| {
            self.clause(given)
                .after("it looks only at solutions in which")
        };
        let clauses = std::iter::once(question).chain(given.map(only));
        clauses.map(|clause| self.sentence(clause)).collect()
    }
}
