//! Taking a value as the kind of thing that its place needs, or saying why it cannot be.

use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::value::{Form, Scalar, Shape, Sort, Value};
use crate::model::{DomainId, ExprId, Term};
use crate::source::Span;
use crate::syntax::written;

impl Lowerer<'_> {
    pub fn scalar(&self, value: &Value) -> Lowered<Scalar> {
        let text = || self.text(value.span);
        let error = match &value.shape {
            Shape::Scalar(scalar) => return Ok(*scalar),
            Shape::Ambiguous(members) => {
                let qualified = members.iter().map(|member| {
                    let domain = written(&self.model.domains[member.domain].name).into_owned();
                    format!(
                        "`{domain}.{}`",
                        self.member_text(member.domain, member.index)
                    )
                });
                Problem::new(
                    Code::AmbiguousName,
                    format!("`{}` is a member of more than one domain", text()),
                )
                .label(value.span, "which one?")
                .help(format!(
                    "write {}",
                    qualified.collect::<Vec<_>>().join(" or ")
                ))
            }
            Shape::Wildcard => self
                .wrong_type(value, "a value")
                .help("`_` stands for anything only in a comparison, as in `code = [1 _ 3]`"),
            Shape::Domain(_) => self
                .wrong_type(value, "one value")
                .help(format!("say whose it is, as in `{} of …`", text())),
            Shape::List(list) if matches!(list.form, Form::Array(_)) => self
                .wrong_type(value, "one value")
                .help(format!("pick one element, as in `{}[…]`", text())),
            Shape::List(_) | Shape::Range(_) => self.wrong_type(value, "one value"),
        };
        Err(error.into())
    }

    pub fn truth(&self, value: &Value) -> Lowered<ExprId> {
        if let Some(Scalar {
            sort: Sort::Truth,
            expr,
            ..
        }) = value.scalar()
        {
            return Ok(expr);
        }
        let text = self.text(value.span);
        let help = match value.sort() {
            _ if value.is_sequence() => {
                format!("for truth values, write `all({text})` or `any({text})`")
            }
            Some(Sort::Number | Sort::Amount(_)) => {
                format!("compare it with something, as in `{text} = …`")
            }
            _ => format!("say something about it, as in `{text} is …`"),
        };
        Err(self
            .wrong_type(value, "something true or false")
            .help(help)
            .into())
    }

    pub fn has_numbers(&self, domain: DomainId) -> bool {
        self.model.domains[domain].numbers.is_some()
    }

    /// Whether it can serve as a number.
    pub fn is_numeric(&self, value: &Value) -> bool {
        value.sort().is_some_and(|sort| {
            sort == Sort::Number || sort.domain().is_some_and(|id| self.has_numbers(id))
        })
    }

    /// Its domain, if it is a member that has a name and no number.
    pub fn named_domain(&self, value: &Value) -> Option<DomainId> {
        value.domain().filter(|&domain| !self.has_numbers(domain))
    }

    pub fn number(&mut self, value: &Value) -> Lowered<Scalar> {
        let scalar = self.scalar(value)?;
        if self.is_numeric(value) {
            return self.rank(scalar, value.span);
        }
        let (text, error) = (self.text(value.span), self.wrong_type(value, "a number"));
        let help = match scalar.sort.domain().and_then(|domain| self.numbers_beside(domain)) {
            _ if scalar.sort == Sort::Truth => {
                "truth values are not numbers: `count(p, q)` gives how many are true".into()
            }
            Some(numbers) => {
                format!("for its number in the grid, write `{} of {text}`", written(&self.model.domains[numbers].name))
            }
            None => {
                "members have numbers only if their domain gives them, as in `domain size: small = 1, large = 5`".into()
            }
        };
        Err(error.help(help).into())
    }

    /// A domain of numbers in the same grid; its axis only if there is no other.
    pub fn numbers_beside(&self, domain: DomainId) -> Option<DomainId> {
        let grid = &self.model.grids[self.model.domains[domain].grid?];
        grid.domains[1..]
            .iter()
            .copied()
            .chain([grid.axis()])
            .find(|&other| self.has_numbers(other))
    }

    /// What a scalar is ordered by: its number if it has one, and otherwise its place in its domain.
    pub fn rank(&mut self, scalar: Scalar, span: Span) -> Lowered<Scalar> {
        let expr = match scalar
            .sort
            .domain()
            .and_then(|domain| self.model.domains[domain].numbers.as_ref())
        {
            Some(numbers) => self
                .model
                .graph
                .nth(numbers, scalar.expr)
                .or_overflow(span)?,
            None => scalar.expr,
        };
        Ok(Scalar {
            sort: Sort::Number,
            expr,
            ..scalar
        })
    }

    /// What a scalar holds, which must be the same in every world.
    pub fn constant(&self, scalar: Scalar, span: Span, role: &str) -> Lowered<i64> {
        match (scalar.defined, self.model.graph.constant(scalar.expr)) {
            (ExprId::TRUE, Some(constant)) => Ok(constant),
            (ExprId::FALSE, _) => {
                Err(no_value(span, &format!("`{}` has no value", self.text(span))).into())
            }
            _ => Err(self.not_fixed(span, role).into()),
        }
    }

    pub fn constant_number(&mut self, value: &Value, role: &str) -> Lowered<i64> {
        let number = self.number(value)?;
        self.constant(number, value.span, role)
    }

    pub fn not_fixed(&self, span: Span, role: &str) -> Problem {
        Problem::new(Code::NotFixed, format!("{role} must be the same in every world"))
            .label(span, "this depends on what is unknown")
            .help("allow for all that it could be, and narrow that with a condition, as in `all(… for i in 1..9 where i <= n)`")
    }

    /// The scalar, with no value where `condition` fails. A truth value is false there instead.
    pub fn guarded(&mut self, scalar: Scalar, condition: ExprId) -> Scalar {
        match scalar.sort {
            Sort::Truth => Scalar::truth(self.model.graph.and([condition, scalar.expr])),
            _ => Scalar {
                defined: self.model.graph.and([scalar.defined, condition]),
                ..scalar
            },
        }
    }

    /// A test that is false unless all its operands have values.
    pub fn test(&mut self, operands: &[Scalar], holds: ExprId) -> ExprId {
        self.model.graph.and(
            operands
                .iter()
                .map(|operand| operand.defined)
                .chain([holds]),
        )
    }

    /// Takes values as scalars of one sort, so that any of them can stand in one place.
    pub fn alike(&mut self, values: &[Value]) -> Lowered<(Sort, Vec<Scalar>)> {
        let domain = values.iter().find_map(Value::domain);
        let values: Vec<Value> = values
            .iter()
            .map(|value| self.read_in(value, domain))
            .collect();
        let scalars = values
            .iter()
            .map(|value| self.scalar(value))
            .collect::<Lowered<Vec<_>>>()?;
        let first = scalars.first().map_or(Sort::Number, |first| first.sort);
        let Some(other) = scalars.iter().position(|scalar| scalar.sort != first) else {
            return Ok((first, scalars));
        };
        if let Some(domain) = domain.filter(|_| values.iter().all(|value| value.domain() == domain))
        {
            return Ok((Sort::Amount(domain), scalars));
        }
        let Some(misfit) = values.iter().position(|value| !self.is_numeric(value)) else {
            return Ok((
                Sort::Number,
                values
                    .iter()
                    .map(|value| self.number(value))
                    .collect::<Lowered<_>>()?,
            ));
        };
        let other = &values[if misfit == 0 { other } else { misfit }];
        let (expected, found) = (self.describe(&values[0]), self.describe(other));
        let error = Problem::new(
            Code::WrongType,
            format!("these must be of one kind, but they are {expected} and {found}"),
        );
        Err(error
            .label(other.span, format!("this is {found}"))
            .label(values[0].span, format!("this is {expected}"))
            .into())
    }

    /// A value as something to see, know or ask for. What is absent or has no value is the same in every world.
    pub fn term(&mut self, value: &Value) -> Lowered<Term> {
        self.term_where(value, ExprId::TRUE)
    }

    fn term_where(&mut self, value: &Value, present: ExprId) -> Lowered<Term> {
        if !value.is_collection() {
            let scalar = self.scalar(value)?;
            let defined = self.model.graph.and([present, scalar.defined]);
            let expr = self.model.graph.choose(defined, scalar.expr, ExprId::FALSE);
            return Ok(Term::Single {
                kind: scalar.sort.kind(),
                expr,
                defined,
            });
        }
        let defined = value.defined();
        let present = self.model.graph.and([present, defined]);
        let terms = self.items(value)?.into_iter().map(|item| {
            let present = self.model.graph.and([present, item.present]);
            Ok((present, self.term_where(&item.value, present)?))
        });
        let list = Term::List(terms.collect::<Lowered<_>>()?);
        if defined == ExprId::TRUE {
            return Ok(list);
        }
        Ok(Term::Partial {
            defined: present,
            list: Box::new(list),
        })
    }
}

pub fn no_value(span: Span, message: &str) -> Problem {
    Problem::new(Code::NoValue, message).label(span, "this can never have a value")
}
