//! Connectives and `if`.

use super::operands;
use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::value::{Form, Item, List, Scalar, Shape, Sort, Value};
use crate::model::ExprId;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link};
use crate::syntax::{Level, Operator};

impl<'a> Lowerer<'a> {
    pub fn connect(&mut self, first: &'a Expr, links: &'a [Link]) -> Lowered<ExprId> {
        let mut previous = None;
        let values = self.exprs(operands(first, links))?;
        if links[0].operator == Operator::And
            && values[1..]
                .iter()
                .all(|value| value.sort() != Some(Sort::Truth))
        {
            self.check_is_no_list(first, &values)?;
        }
        let mut truths = self.each(
            operands(first, links).zip(values),
            |this, (operand, value)| {
                let truth = this
                    .truth(&value)
                    .map_err(|fault| this.with_subject_repeated(fault, previous, &value));
                previous = previous.filter(|_| truth.is_err()).or(Some(operand));
                truth
            },
        )?;
        let graph = &mut self.model.graph;
        Ok(match links[0].operator.level() {
            Level::And => graph.and(truths),
            Level::Implies => {
                truths[..links.len()]
                    .iter_mut()
                    .for_each(|condition| *condition = graph.not(*condition));
                graph.or(truths)
            }
            Level::Iff => truths
                .into_iter()
                .reduce(|left, right| graph.iff(left, right))
                .expect("a chain has operands"),
            _ => {
                let mut options = vec![truths[0]];
                for (link, &right) in links.iter().zip(&truths[1..]) {
                    if link.operator == Operator::Xor {
                        let left = graph.or(options.drain(..));
                        options.push(graph.exactly_one(&[left, right]));
                    } else {
                        options.push(right);
                    }
                }
                graph.or(options)
            }
        })
    }

    /// English lists values with `and`, as in `ask x and y` or `P knows x and y`.
    fn check_is_no_list(&self, first: &Expr, values: &[Value]) -> Lowered<()> {
        let start = match &first.kind {
            ExprKind::Knows(knows) => knows.claim.as_ref().filter(|claim| could_be_a_value(claim)),
            _ => Some(first).filter(|_| values[0].sort() != Some(Sort::Truth)),
        };
        let Some(start) = start.map(|start| start.span) else {
            return Ok(());
        };
        let spans = [start]
            .into_iter()
            .chain(values[1..].iter().map(|value| value.span));
        let tuple = format!(
            "({})",
            spans
                .map(|span| self.input.source.quote(span))
                .collect::<Vec<_>>()
                .join(", ")
        );
        let whole = start.to(values[values.len() - 1].span);
        let error = Problem::new(
            Code::WrongType,
            "`and` joins things that are true or false, not values",
        )
        .label(whole, "these are values")
        .help("list values with commas, in brackets");
        Err(error.fix(whole, tuple).into())
    }

    /// English leaves the subject out of `Ann is cat or dog`, so the mend is to put it back.
    fn with_subject_repeated(&self, fault: Fault, previous: Option<&Expr>, bare: &Value) -> Fault {
        match (fault, previous.map(|previous| &previous.kind)) {
            (Fault::New(error), Some(ExprKind::Chain(subject, links)))
                if links[0].operator.level() == Level::Relation =>
            {
                let start = self.input.source.quote(subject.span.to(links[0].span));
                if links[0].negated || links[0].operator == Operator::NotEqual {
                    // "Not a or b" means neither, and repeating the subject would make it always true.
                    let joiner = Span::new(links[0].right.span.end(), bare.span.start());
                    let help = format!("to rule out both, repeat `{start}` after `and`");
                    return error.help(help).fix(joiner, format!(" and {start} ")).into();
                }
                let help = format!("`and` and `or` join whole statements, so repeat `{start}`");
                error.help(help).fix(Span::at(bare.span.start()), format!("{start} ")).into()
            }
            (Fault::New(error), None) if bare.domain().is_some() => error
                .help(
                    "`and` and `or` join whole statements, so say all of it for each, as in `Ann is red or Bob is red`",
                )
                .into(),
            (fault, _) => fault,
        }
    }

    pub fn conditional(
        &mut self,
        condition: &'a Expr,
        then: &'a Expr,
        otherwise: Option<&'a Expr>,
    ) -> Lowered<Shape> {
        let condition = self.formula(condition);
        let Some(otherwise) = otherwise else {
            let result = self.expr(then)?;
            let needs_else = || {
                self.wrong_type(&result, "something true or false")
                    .help("to choose between values, add an `else`")
            };
            let result = self.truth(&result).map_err(|_| needs_else())?;
            return Ok(Scalar::truth(self.model.graph.implies(condition?, result)).into());
        };
        let branches = self.exprs([then, otherwise])?;
        self.either_value(condition?, &branches[0], &branches[1])
    }

    fn either_value(
        &mut self,
        condition: ExprId,
        then: &Value,
        otherwise: &Value,
    ) -> Lowered<Shape> {
        if let Some(constant) = self.model.graph.constant(condition) {
            return Ok(if constant != 0 { then } else { otherwise }.shape.clone());
        }
        if !then.is_collection() || !otherwise.is_collection() {
            let (sort, scalars) = self.alike(&[then.clone(), otherwise.clone()])?;
            let expr = self
                .model
                .graph
                .choose(condition, scalars[0].expr, scalars[1].expr);
            let defined =
                self.model
                    .graph
                    .choose(condition, scalars[0].defined, scalars[1].defined);
            return Ok(Scalar {
                sort,
                expr,
                defined,
            }
            .into());
        }
        let (these, those) = (self.items(then)?, self.items(otherwise)?);
        let defined = self
            .model
            .graph
            .choose(condition, then.defined(), otherwise.defined());
        if let Some(form) = then
            .form()
            .filter(|_| then.is_sequence() && otherwise.is_sequence() && these.len() == those.len())
        {
            let items = these.iter().zip(&those).map(|(this, that)| {
                let value = Value::new(
                    self.either_value(condition, &this.value, &that.value)?,
                    this.value.span,
                );
                Ok(Item {
                    present: self
                        .model
                        .graph
                        .choose(condition, this.present, that.present),
                    value,
                })
            });
            return Ok(List {
                form: form.clone(),
                items: items.collect::<Lowered<_>>()?,
                defined,
            }
            .into());
        }
        let unmet = self.model.graph.not(condition);
        let sides = these
            .into_iter()
            .map(|item| (condition, item))
            .chain(those.into_iter().map(|item| (unmet, item)));
        let items = sides.map(|(side, item)| Item {
            present: self.model.graph.and([side, item.present]),
            ..item
        });
        Ok(List {
            form: Form::Generator,
            items: items.collect(),
            defined,
        }
        .into())
    }
}

fn could_be_a_value(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Chain(_, links) => links[0].operator.level() > Level::Relation,
        kind => matches!(kind, ExprKind::Name(_) | ExprKind::Index(..)),
    }
}
