//! `ask` and `expect`.

use num_bigint::BigUint;

use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::Lowered;
use crate::lower::value::Shape;
use crate::model::{Check, Expectation, ExprId, Query, Question, Term};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Modal, Name};

impl<'a> Lowerer<'a> {
    pub fn ask(
        &mut self,
        label: Option<&Name>,
        modal: Option<Modal>,
        items: &'a [Expr],
        given: Option<&'a Expr>,
        span: Span,
    ) -> Lowered<()> {
        let given = self.given(given);
        let query = match modal {
            Some(modal) => Query::Whether(self.check(modal, items, given.clone())?),
            None => {
                let mut terms = self.each(items, |this, item| {
                    this.expr(item).and_then(|value| this.asked(&value))
                })?;
                let list = |terms: Vec<Term>| {
                    Term::List(terms.into_iter().map(|term| (ExprId::TRUE, term)).collect())
                };
                Query::Values(if terms.len() == 1 {
                    terms.remove(0)
                } else {
                    list(terms)
                })
            }
        };
        let written = || {
            self.input
                .source
                .quote(Span::new(span.start() + "ask".len(), span.end()))
        };
        let text = label.map_or_else(written, |label| label.text.clone());
        let question = Question {
            text,
            context: self.loop_values(),
            span,
            query,
            given: given?,
        };
        self.model
            .questions
            .extend((!self.frame.only_checking).then_some(question));
        Ok(())
    }

    /// What the enclosing loops' names stand for, as in `p = Ann`.
    fn loop_values(&self) -> Option<String> {
        let values = self.locals.iter().filter_map(|local| {
            let Some(Shape::Scalar(scalar)) = local.shape else {
                return None;
            };
            let value = self.model.value(
                scalar.sort.kind(),
                self.model
                    .graph
                    .constant(scalar.expr)
                    .filter(|_| scalar.defined == ExprId::TRUE)?,
            );
            Some(format!("{} = {value}", local.name.text))
        });
        values.reduce(|list, next| format!("{list}, {next}"))
    }

    pub fn expect(
        &mut self,
        modal: Option<Modal>,
        items: &'a [Expr],
        given: Option<&'a Expr>,
        span: Span,
    ) -> Lowered<()> {
        let given = self.given(given);
        let check = self.check(modal.unwrap_or(Modal::Must), items, given.clone())?;
        self.add_expect(Expectation {
            span,
            check,
            given: given?,
        });
        Ok(())
    }

    pub fn expect_count(
        &mut self,
        count: &'a Expr,
        given: Option<&'a Expr>,
        span: Span,
    ) -> Lowered<()> {
        let given = self.given(given);
        // A count may be too large for a 64-bit number.
        let digits =
            matches!(count.kind, ExprKind::Number(None)).then(|| &self.input.source[count.span]);
        let count = match digits
            .filter(|digits| digits.len() <= MOST_DIGITS)
            .and_then(|digits| digits.parse().ok())
        {
            Some(count) => count,
            None => {
                let number = self
                    .expr(count)
                    .and_then(|value| self.constant_number(&value, "a number of solutions"))?;
                BigUint::try_from(number).map_err(|_| {
                    Problem::new(Code::NoValue, "there cannot be fewer than 0 solutions")
                        .label(count.span, format!("this is {number}"))
                })?
            }
        };
        self.add_expect(Expectation {
            span,
            check: Check::Count(count),
            given: given?,
        });
        Ok(())
    }

    fn add_expect(&mut self, expect: Expectation) {
        self.model
            .expects
            .extend((!self.frame.only_checking).then_some(expect));
    }

    fn given(&mut self, given: Option<&'a Expr>) -> Lowered<ExprId> {
        given.map_or(Ok(ExprId::TRUE), |given| self.formula(given))
    }

    fn check(&mut self, modal: Modal, items: &'a [Expr], given: Lowered<ExprId>) -> Lowered<Check> {
        let truths = self.each(items, Self::formula)?;
        if let (Modal::Could, [first, second, ..]) = (modal, items) {
            let comma = Span::new(first.span.end(), second.span.start());
            let error = Problem::new(Code::UnexpectedText, "`could` takes one formula")
                .label(
                    second.span,
                    "it is not clear if this must hold in the same solution",
                )
                .help("join them with `and`, or give each a line of its own");
            return Err(error.fix(comma, " and ").into());
        }
        let (given, graph) = (given?, &mut self.model.graph);
        let holds = graph.and(truths);
        Ok(match modal {
            Modal::Could => Check::Could {
                witness: graph.and([given, holds]),
            },
            Modal::Must => {
                let fails = graph.not(holds);
                Check::Must {
                    counterexample: graph.and([given, fails]),
                }
            }
        })
    }
}

/// Reading a number takes time that grows with the square of its length.
const MOST_DIGITS: usize = 100_000;
