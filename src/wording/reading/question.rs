//! `ask` and `expect`, and the lines that keep only the best solutions.

use super::TreeReader;
use super::phrase::Phrase;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Goal, Modal, Name};

impl TreeReader<'_> {
    pub(super) fn ask(
        &self,
        label: Option<&Name>,
        modal: Option<Modal>,
        items: &[Expr],
        given: Option<&Expr>,
    ) -> Vec<String> {
        let question = match (modal, items) {
            (None, [only]) if self.is_yes_or_no(only) => self.noun(only).after("asks"),
            (None, _) => self.nouns(items, "and").after("asks for"),
            (Some(modal @ (Modal::Could | Modal::Must)), _) => {
                self.in_solutions(modal, items).after("asks whether,")
            }
            (Some(modal), _) => self.statistic(modal, &items[0]).after("asks for"),
        };
        let subject = match label {
            Some(label) => format!("“{}”", label.text),
            None => "this".to_owned(),
        };
        self.with_given(question.after(subject), given)
    }

    /// Whether an expression reads as "whether…". A name reads as itself.
    fn is_yes_or_no(&self, expr: &Expr) -> bool {
        let is_name = matches!(
            expr.unbracketed().kind,
            ExprKind::Name(_) | ExprKind::Truth(_)
        );
        !is_name && self.glossary.guesses.of(expr).is_truth()
    }

    pub(super) fn expect(
        &self,
        modal: Option<Modal>,
        items: &[Expr],
        given: Option<&Expr>,
    ) -> Vec<String> {
        let check = match (modal.unwrap_or(Modal::Must), items) {
            (modal @ (Modal::Extreme(_) | Modal::Chance), [subject, value]) => {
                let statistic = self.statistic(modal, subject);
                statistic.does(self.noun(value).after("is")).after("that")
            }
            (modal, _) => self.in_solutions(modal, items).after("that,"),
        };
        self.with_given(check.after("this is no clue, but checks"), given)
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

    /// `maximize E`, or `minimize E`
    pub(super) fn objective(&self, goal: Goal, value: &Expr, statement: Span) -> String {
        let is_earlier = |span: Span| span.start() < statement.start();
        if self.model.objectives.iter().any(|it| is_earlier(it.span)) {
            self.caution("this only breaks the ties that are left by the lines above");
        }
        if !self.model.agents.is_empty() {
            self.caution("nobody in the story hears it");
        }
        let best = self.is_best(goal, value);
        format!("Only the solutions in which {best} remain.")
    }

    pub(super) fn is_best(&self, goal: Goal, value: &Expr) -> Phrase {
        self.noun(value).does(Phrase::tight(match goal {
            Goal::Largest => "is as large as it can be",
            Goal::Smallest => "is as small as it can be",
        }))
    }

    fn in_solutions(&self, modal: Modal, items: &[Expr]) -> Phrase {
        Phrase::series(self.clauses(items)).after(match modal {
            Modal::Could => "in at least one solution,",
            _ => "in every solution,",
        })
    }

    /// `largest E`, `smallest E` or `chance F`
    fn statistic(&self, modal: Modal, subject: &Expr) -> Phrase {
        let extreme = match modal {
            Modal::Extreme(Goal::Largest) => "largest",
            Modal::Extreme(Goal::Smallest) => "smallest",
            _ => {
                self.caution("each solution counts as equally likely");
                return Phrase::open(format!("the chance that {}", self.clause(subject)));
            }
        };
        let value = self.noun(subject).closed();
        Phrase::tight(format!(
            "the {extreme} value that {value} has in any solution"
        ))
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
