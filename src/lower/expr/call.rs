//! Calls, and the built-in functions that take a fixed number of arguments.

use super::aggregate::Aggregate;
use crate::diagnostic::{Code, Problem};
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered, OrOverflow};
use crate::lower::names::{Declaration, Entity};
use crate::lower::value::{Form, Scalar, Shape, Value};
use crate::model::{BinaryOp, ExprId, Graph, UnaryOp};
use crate::prose::counted;
use crate::source::Span;
use crate::syntax::tree::{Expr, Name};

#[derive(Clone, Copy)]
enum Builtin {
    Aggregate(Aggregate),
    Unary(UnaryOp),
    /// `odd`, or if not then `even`.
    Parity {
        odd: bool,
    },
    Gcd,
    Distance,
    Common,
}

const BUILTINS: &[(&str, Builtin)] = &[
    ("all", Builtin::Aggregate(Aggregate::All)),
    ("any", Builtin::Aggregate(Aggregate::Any)),
    ("count", Builtin::Aggregate(Aggregate::Count)),
    ("sum", Builtin::Aggregate(Aggregate::Sum)),
    ("product", Builtin::Aggregate(Aggregate::Product)),
    ("min", Builtin::Aggregate(Aggregate::Min)),
    ("max", Builtin::Aggregate(Aggregate::Max)),
    ("distinct", Builtin::Aggregate(Aggregate::Distinct)),
    ("abs", Builtin::Unary(UnaryOp::Abs)),
    ("prime", Builtin::Unary(UnaryOp::IsPrime)),
    ("square", Builtin::Unary(UnaryOp::IsSquare)),
    ("even", Builtin::Parity { odd: false }),
    ("odd", Builtin::Parity { odd: true }),
    ("gcd", Builtin::Gcd),
    ("distance", Builtin::Distance),
    ("common", Builtin::Common),
];

/// What other languages call some of them.
const ALIASES: &[(&str, &str)] = &[
    ("alldifferent", "distinct"),
    ("all_different", "distinct"),
    ("alldiff", "distinct"),
    ("different", "distinct"),
    ("unique", "distinct"),
    ("forall", "all"),
    ("every", "all"),
    ("exists", "any"),
    ("some", "any"),
    ("len", "count"),
    ("total", "sum"),
];

impl<'a> Lowerer<'a> {
    pub fn call(&mut self, name: &Name, arguments: &'a [Expr], span: Span) -> Lowered<Shape> {
        let values = self.exprs(arguments);
        let is_function = |this: &Self, found: &Declaration| match found.entity {
            Entity::Definition(definition) => this.definitions[definition].takes_arguments(),
            _ => false,
        };
        let builtin = BUILTINS.iter().find(|(word, _)| name.is_keyword(word));
        if let Some(&(_, builtin)) = builtin.filter(|_| {
            !self
                .find_exactly(name)
                .iter()
                .any(|found| is_function(self, found))
        }) {
            return self.builtin(builtin, &values?, name, span).map(Shape::from);
        }
        match self
            .find(name, |entity| matches!(entity, Entity::Definition(_)))?
            .first()
        {
            Some(
                found @ &Declaration {
                    entity: Entity::Definition(definition),
                    ..
                },
            ) if is_function(self, found) => self.expand(definition, values?, span),
            Some(_) => Err(self.not_a_function(name, arguments, span)),
            None => Err(self.no_such_function(name)),
        }
    }

    fn not_a_function(&mut self, name: &Name, arguments: &[Expr], span: Span) -> Fault {
        let value = match self.name(name) {
            Ok(value) => value,
            Err(fault) => return fault,
        };
        let (error, text) = (self.wrong_type(&value, "a function"), self.text(name.span));
        let inside = arguments
            .iter()
            .map(|argument| self.input.source.quote(argument.span))
            .collect::<Vec<_>>()
            .join(", ");
        let mended = match (&value.shape, value.form()) {
            (_, Some(Form::Array(_))) if !arguments.is_empty() => format!("{text}[{inside}]"),
            (Shape::Domain(_), _) if arguments.len() == 1 => format!("{text} of {inside}"),
            _ if self.is_numeric(&value) && arguments.len() == 1 => format!("{text} * ({inside})"),
            _ => return error.into(),
        };
        error
            .help(format!("write `{mended}`"))
            .fix(span, mended)
            .into()
    }

    fn no_such_function(&mut self, name: &Name) -> Fault {
        let builtins: Vec<&str> = BUILTINS.iter().map(|(word, _)| *word).collect();
        let alias = ALIASES
            .iter()
            .find(|(alias, _)| name.is_keyword(alias))
            .map(|(_, builtin)| builtin.to_string());
        let error = Problem::new(
            Code::UnknownName,
            format!("there is no function called `{}`", self.text(name.span)),
        )
        .label(name.span, "unknown function");
        let error = match alias.or_else(|| {
            self.nearest_name(name, &builtins, |entity| {
                matches!(entity, Entity::Definition(_))
            })
        }) {
            Some(near) => error
                .help(format!("did you mean `{near}`?"))
                .fix(name.span, near),
            None => error.help(format!(
                "define it with `let`, or use one of {}",
                builtins.join(", ")
            )),
        };
        self.report_missing(name, error)
    }

    fn builtin(
        &mut self,
        builtin: Builtin,
        values: &[Value],
        name: &Name,
        span: Span,
    ) -> Lowered<Scalar> {
        match (builtin, values) {
            (Builtin::Aggregate(aggregate), [_, ..]) => self.aggregate(aggregate, values, span),
            (Builtin::Unary(op), [value]) => {
                let number = self.number(value)?;
                let expr = self.model.graph.unary(op, number.expr).or_overflow(span)?;
                Ok(if op == UnaryOp::Abs {
                    Scalar { expr, ..number }
                } else {
                    Scalar::truth(self.test(&[number], expr))
                })
            }
            (Builtin::Parity { odd }, [value]) => {
                let (number, two) = (self.number(value)?, self.model.graph.number(2));
                let remainder = self
                    .model
                    .graph
                    .binary(BinaryOp::Modulo, number.expr, two)
                    .or_overflow(span)?;
                let holds = self.model.graph.equal(remainder, Graph::truth(odd));
                Ok(Scalar::truth(self.test(&[number], holds)))
            }
            (Builtin::Gcd, [left, right]) => {
                let numbers = [self.number(left)?, self.number(right)?];
                let expr = self
                    .model
                    .graph
                    .binary(BinaryOp::Gcd, numbers[0].expr, numbers[1].expr)
                    .or_overflow(span)?;
                Ok(Scalar {
                    expr,
                    defined: self.test(&numbers, ExprId::TRUE),
                    ..numbers[0]
                })
            }
            (Builtin::Distance, [_, _]) => self.distance(values, name.span),
            (Builtin::Common, [fact] | [fact, _]) => {
                self.common(fact, values.get(1)).map(Scalar::truth)
            }
            _ => {
                let needed = match builtin {
                    Builtin::Aggregate(_) => "at least 1 argument".into(),
                    Builtin::Common => "a truth value, and perhaps a set of agents".into(),
                    Builtin::Gcd | Builtin::Distance => counted(2, "argument"),
                    Builtin::Unary(_) | Builtin::Parity { .. } => counted(1, "argument"),
                };
                let error = Problem::new(
                    Code::WrongArguments,
                    format!("`{}` takes {needed}", name.text),
                );
                Err(error
                    .label(span, format!("this has {}", values.len()))
                    .into())
            }
        }
    }
}
