//! Lowering expressions to [values](super::value).

mod aggregate;
mod arithmetic;
mod array;
mod atom;
mod binding;
mod call;
mod convert;
mod equality;
mod knowledge;
mod logic;
mod member;
mod mismatch;
mod of;
mod position;
mod relation;
mod set;

use super::Lowerer;
use super::fault::Lowered;
use super::value::{Form, List, Scalar, Shape, Value};
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::model::{AgentId, ExprId, Graph};
use crate::source::Span;
use crate::syntax::Level;
use crate::syntax::tree::{Expr, ExprKind, Link};

/// What an expression's meaning depends on, apart from its text.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// A definition's body cannot see the locals of its caller, which come before this one.
    pub first_local: usize,
    pub speaker: Option<AgentId>,
    /// Something has relied on who the speaker is.
    pub used_speaker: bool,
    /// The text is never run, like the body of a loop over nothing, and is lowered only to find its mistakes.
    pub only_checking: bool,
    pub outermost_call: Option<Span>,
}

impl<'a> Lowerer<'a> {
    /// Lowers an expression, and reports its mistakes.
    pub fn expr(&mut self, expr: &'a Expr) -> Lowered<Value> {
        self.budget.depth += 1;
        let result = self
            .spend(1, expr.span)
            .and_then(|()| self.within_depth(expr));
        self.budget.depth -= 1;
        self.settle(result)
    }

    pub fn exprs(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) -> Lowered<Vec<Value>> {
        self.each(exprs, Self::expr)
    }

    /// Lowers an expression that must be true or false.
    pub fn formula(&mut self, expr: &'a Expr) -> Lowered<ExprId> {
        let truth = self.expr(expr).and_then(|value| self.truth(&value));
        self.settle(truth)
    }

    fn within_depth(&mut self, expr: &'a Expr) -> Lowered<Value> {
        if self.budget.depth <= limits::EXPANDED_DEPTH {
            let value = self.dispatch(expr)?;
            let depth = |scalar: Scalar| {
                self.model
                    .graph
                    .depth(scalar.expr)
                    .max(self.model.graph.depth(scalar.defined))
            };
            if value
                .scalar()
                .is_none_or(|scalar| depth(scalar) <= limits::EXPANDED_DEPTH)
            {
                return Ok(value);
            }
        }
        let message = format!(
            "operations lie inside each other more than the limit of {} deep",
            limits::EXPANDED_DEPTH
        );
        let error = Problem::new(Code::TooMuchUnrolling, message)
            .label(expr.span, "too deep, once definitions are expanded")
            .help("use `sum`, `product`, `all` or `any` over a list instead of a long chain");
        Err(error.into())
    }

    fn dispatch(&mut self, expr: &'a Expr) -> Lowered<Value> {
        let span = expr.span;
        let truth = |expr| Value::new(Scalar::truth(expr), span);
        Ok(match &expr.kind {
            ExprKind::Number(number) => self.number_literal(*number, span)?,
            ExprKind::Truth(value) => Value::literal(Scalar::truth(Graph::truth(*value)), span),
            ExprKind::Wildcard => Value::literal(Shape::Wildcard, span),
            ExprKind::Name(name) => self.name(name)?,
            ExprKind::Qualified(domain, member) => self.qualified(domain, member, span)?,
            ExprKind::Bracketed(inner) => self.expr(inner)?,
            ExprKind::Tuple(items) => {
                Value::literal(List::of(Form::Tuple, self.exprs(items)?), span)
            }
            ExprKind::Set(items) => Value::literal(self.set(items)?, span),
            ExprKind::Array(cells) => Value::literal(self.array(cells)?, span),
            ExprKind::Generator(item, binding) => Value::new(self.generator(item, binding)?, span),
            ExprKind::Range { low, high, step } => {
                Value::new(self.range(low, high, step.as_deref())?, span)
            }
            ExprKind::Call(name, arguments) => Value::new(self.call(name, arguments, span)?, span),
            ExprKind::Index(array, indexes) => Value::new(self.index(array, indexes, span)?, span),
            ExprKind::Negate(inner) => self.negate(inner, span)?,
            ExprKind::Not(inner) => {
                let inner = self.formula(inner)?;
                truth(self.model.graph.not(inner))
            }
            ExprKind::Initially(inner) => {
                let inner = self.formula(inner)?;
                truth(self.initially(inner, span)?)
            }
            ExprKind::Knows(knows) => truth(self.knows(knows, span)?),
            ExprKind::If {
                condition,
                then,
                otherwise,
            } => Value::new(
                self.conditional(condition, then, otherwise.as_deref())?,
                span,
            ),
            ExprKind::Chain(first, links) => Value::new(self.chain(first, links)?, span),
            ExprKind::Choice(choice, _) => {
                return Err(relation::misplaced_choice(*choice, span).into());
            }
            ExprKind::Ends(..) => return Err(relation::bad_chain(span).into()),
            ExprKind::Quantified(..) => {
                return Err(knowledge::lone_quantifier(&self.text(span), span).into());
            }
        })
    }

    fn chain(&mut self, first: &'a Expr, links: &'a [Link]) -> Lowered<Scalar> {
        match links[0].operator.level() {
            Level::Iff | Level::Implies | Level::Or | Level::And => {
                self.connect(first, links).map(Scalar::truth)
            }
            Level::Relation => self.relation(first, links).map(Scalar::truth),
            Level::Of => self.of_chain(first, links),
            _ => self.arithmetic(first, links),
        }
    }
}

/// The operands of a chain, from left to right.
fn operands<'a>(first: &'a Expr, links: &'a [Link]) -> impl Iterator<Item = &'a Expr> {
    [first]
        .into_iter()
        .chain(links.iter().map(|link| &link.right))
}
