//! Arithmetic on numbers, and shifts of named members.

use super::convert::no_value;
use super::operands;
use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::value::{Scalar, Sort, Value};
use crate::model::{BinaryOp, Comparison, DomainId, ExprId, Layout};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link};
use crate::syntax::{Level, Operator, integer, written};

impl<'a> Lowerer<'a> {
    pub fn negate(&mut self, inner: &'a Expr, span: Span) -> Lowered<Value> {
        if let ExprKind::Number(_) = inner.kind {
            // Read with its sign, since the least number has no positive twin.
            return self.number_literal(
                integer(&format!("-{}", &self.input.source[inner.span])),
                span,
            );
        }
        let number = self.expr(inner).and_then(|value| self.number(&value))?;
        let expr = self
            .model
            .graph
            .sum([(-1, number.expr)])
            .or_overflow(span)?;
        Ok(Value::new(Scalar { expr, ..number }, span))
    }

    pub fn arithmetic(&mut self, first: &'a Expr, links: &'a [Link]) -> Lowered<Scalar> {
        if let Some(name) = self
            .joined_name(first, links)
            .filter(|name| !self.find_exactly(name).is_empty())
        {
            return Err(self.needs_quotes(&name).into());
        }
        let values = self.exprs(operands(first, links))?;
        let level = links[0].operator.level();
        if level == Level::Sum {
            self.warn_of_circle_arithmetic(&values);
            if values
                .iter()
                .all(|value| self.named_domain(value).is_none())
            {
                return self.sum_of_numbers(&values, links);
            }
        }
        let apply = |this: &mut Self, operator, left: &Value, right: &Value| {
            let span = left.span.to(right.span);
            let scalar = match operator {
                Operator::Plus | Operator::Minus => this.shift(operator, left, right)?,
                _ => this.product(operator, left, right)?,
            };
            Ok(Value::new(scalar, span))
        };
        let result: Lowered<Value> = match level {
            Level::Power => (values[..links.len()].iter().rev())
                .try_fold(values[links.len()].clone(), |right, left| {
                    apply(self, Operator::Power, left, &right)
                }),
            _ => (links.iter().zip(&values[1..]))
                .try_fold(values[0].clone(), |left, (link, right)| {
                    apply(self, link.operator, &left, right)
                }),
        };
        self.scalar(&result?)
    }

    fn sum_of_numbers(&mut self, values: &[Value], links: &[Link]) -> Lowered<Scalar> {
        let numbers = values
            .iter()
            .map(|value| self.number(value))
            .collect::<Lowered<Vec<_>>>()?;
        let signs = [1]
            .into_iter()
            .chain(links.iter().map(|link| sign(link.operator)));
        let span = values[0].span.to(values[links.len()].span);
        let expr = self
            .model
            .graph
            .sum(signs.zip(numbers.iter().map(|number| number.expr)))
            .or_overflow(span)?;
        Ok(Scalar {
            sort: Sort::Number,
            expr,
            defined: self.test(&numbers, ExprId::TRUE),
        })
    }

    /// A sum or difference in which a named member counts as its place in its domain.
    fn shift(&mut self, operator: Operator, left: &Value, right: &Value) -> Lowered<Scalar> {
        let left = &self.narrow(left, |_, domain| Some(domain) == right.domain());
        let right = &self.narrow(right, |_, domain| Some(domain) == left.domain());
        let span = left.span.to(right.span);
        let (operands, domain, is_member) =
            match (self.named_domain(left), self.named_domain(right)) {
                (Some(this), Some(that)) if this == that && operator == Operator::Minus => {
                    ([self.scalar(left)?, self.scalar(right)?], Some(this), false)
                }
                (Some(domain), _) => (
                    [self.scalar(left)?, self.number(right)?],
                    Some(domain),
                    true,
                ),
                (None, Some(domain)) if operator == Operator::Plus => (
                    [self.number(left)?, self.scalar(right)?],
                    Some(domain),
                    true,
                ),
                _ => ([self.number(left)?, self.number(right)?], None, false),
            };
        domain.inspect(|&domain| self.warn_of_counting_places(domain, span));
        self.warn_of_shifted_member(left, span);
        let expr = self
            .model
            .graph
            .sum([(1, operands[0].expr), (sign(operator), operands[1].expr)])
            .or_overflow(span)?;
        let Some(domain) = domain.filter(|_| is_member) else {
            return Ok(Scalar {
                sort: Sort::Number,
                expr,
                defined: self.test(&operands, ExprId::TRUE),
            });
        };
        let last = self
            .model
            .graph
            .number(self.model.domains[domain].size() as i64 - 1);
        let inside = self.model.graph.within(expr, ExprId::FALSE, last);
        if inside == ExprId::FALSE && left.literal && right.literal {
            let message = format!(
                "`{}` runs off the end of {}",
                self.text(span),
                self.domain_title(domain)
            );
            return Err(no_value(span, &message)
                .help(format!("its members are {}", self.member_list(domain)))
                .into());
        }
        Ok(Scalar {
            sort: Sort::Member(domain),
            expr,
            defined: self.test(&operands, inside),
        })
    }

    fn product(&mut self, operator: Operator, left: &Value, right: &Value) -> Lowered<Scalar> {
        let operands = [self.number(left)?, self.number(right)?];
        let graph = &mut self.model.graph;
        let (op, allowed, why) = match operator {
            Operator::Times => (BinaryOp::Multiply, ExprId::TRUE, ""),
            Operator::Power => {
                let allowed = graph.compare(Comparison::AtMost, ExprId::FALSE, operands[1].expr);
                (
                    BinaryOp::Power,
                    allowed,
                    "a negative power is not a whole number",
                )
            }
            _ => {
                let is_zero = graph.equal(operands[1].expr, ExprId::FALSE);
                let op = if operator == Operator::Divide {
                    BinaryOp::Divide
                } else {
                    BinaryOp::Modulo
                };
                (op, graph.not(is_zero), "a number cannot be divided by zero")
            }
        };
        let span = left.span.to(right.span);
        if allowed == ExprId::FALSE && right.literal {
            return Err(no_value(span, why).into());
        }
        let expr = graph
            .binary(op, operands[0].expr, operands[1].expr)
            .or_overflow(span)?;
        Ok(Scalar {
            sort: Sort::Number,
            expr,
            defined: self.test(&operands, allowed),
        })
    }

    fn warn_of_circle_arithmetic(&mut self, values: &[Value]) {
        let is_seat = |value: &&Value| {
            let grid = self.grid_of(value).map(|grid| &self.model.grids[grid]);
            grid.is_some_and(|grid| {
                grid.layout == Layout::Circle && Some(grid.axis()) == value.domain()
            })
        };
        if let Some(seat) = values.iter().find(is_seat) {
            self.report(
                Problem::new(
                    Code::CircleArithmetic,
                    "arithmetic on places does not wrap around the circle",
                )
                .label(seat.span, "the place after the last is not the first")
                .help("`left_of`, `right_of`, `next_to`, `opposite` and `distance(a, b)` do wrap"),
            );
        }
    }

    /// `Bob + 1` looks like the place after Bob's, but is whoever is declared after him.
    fn warn_of_shifted_member(&mut self, member: &Value, span: Span) {
        let grid = self
            .grid_of(member)
            .map(|grid| &self.model.grids[grid])
            .filter(|grid| grid.layout != Layout::Match);
        if let Some(grid) = grid.filter(|grid| {
            member.literal
                && self
                    .named_domain(member)
                    .is_some_and(|domain| domain != grid.axis())
        }) {
            let axis = written(&self.model.domains[grid.axis()].name);
            let warning = Problem::new(
                Code::DeclarationOrder,
                "this counts along the order in which members are declared, not their places",
            )
            .label(span, "not about places")
            .help(format!(
                "for its place, write `{axis} of {}`",
                self.text(member.span)
            ));
            self.report(warning);
        }
    }

    fn warn_of_counting_places(&mut self, id: DomainId, span: Span) {
        let domain = &self.model.domains[id];
        let digits = |name: &str| {
            name.chars()
                .filter(char::is_ascii_digit)
                .collect::<String>()
        };
        if let Some(name) = domain
            .names
            .iter()
            .take(8)
            .find(|name| !digits(name).is_empty())
        {
            let numbered = format!("{} = {}", written(name), digits(name));
            let message = format!(
                "this counts places in {}, not the numbers in its names",
                self.domain_title(id)
            );
            let warning = Problem::new(Code::CountsPlaces, message)
                .label(span, "1 here means the next member")
                .label(domain.span, "these members have no numbers")
                .help(format!(
                    "give each member its number, as in `domain {}: {numbered}, …`",
                    written(&domain.name)
                ));
            self.report(warning);
        }
    }
}

fn sign(operator: Operator) -> i64 {
    if operator == Operator::Minus { -1 } else { 1 }
}
