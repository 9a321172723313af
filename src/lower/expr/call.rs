//! Calls, and the meaning of each built-in function.

use super::{atom, definition, evaluate_all, knowledge, position};
use crate::lower::advice::{Arity, CallMistake};
use crate::lower::context::Lowering;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::operand::{Operand, Scalar, Shape};
use crate::lower::scope::Entity;
use crate::lower::{lint, ops};
use crate::model::UnaryOp;
use crate::source::Span;
use crate::syntax::Builtin;
use crate::syntax::tree::{Expr, Honesty, Name};

pub fn call<'a>(
    cx: &mut Lowering<'a>,
    name: &Name,
    arguments: &'a [Expr],
    span: Span,
) -> Lowered<Shape> {
    let values = evaluate_all(cx, arguments);

    if let Some(builtin) = name.builtin()
        && cx.scopes.function(&cx.scopes.lookup(name)).is_none()
    {
        let arguments = &values?;
        let call = BuiltinCall {
            name,
            arguments,
            span,
        };
        let result = call_builtin(cx, builtin, &call)?;
        cx.warn(lint::lone_value(
            &cx.advisor(),
            cx.input.statements,
            builtin,
            arguments,
            span,
        ));
        return Ok(result.into());
    }

    let found = cx.resolve(name, Entity::is_definition)?;
    if found.is_empty() {
        return Err(cx.report_undeclared(name, &CallMistake::NoSuchFunction(name.clone())));
    }
    match cx.scopes.function(&found) {
        Some(id) => definition::expand(cx, id, values?, span),
        None => {
            let callee = atom::name(cx, name)?;
            let arguments = arguments.iter().map(|argument| argument.span).collect();
            let mistake = CallMistake::NotAFunction {
                callee,
                arguments,
                span,
            };
            Err(mistake.into())
        }
    }
}

fn call_builtin(cx: &mut Lowering, builtin: Builtin, call: &BuiltinCall) -> Lowered<Scalar> {
    let builder = &mut cx.builder;
    let span = call.span;
    match builtin {
        Builtin::All => ops::all(builder, call.at_least_one()?),
        Builtin::Any => ops::any(builder, call.at_least_one()?),
        Builtin::Count => ops::count(builder, call.at_least_one()?),
        Builtin::Sum => ops::sum(builder, call.at_least_one()?, span),
        Builtin::Product => ops::product(builder, call.at_least_one()?, span),
        Builtin::Min => ops::min(builder, call.at_least_one()?, span),
        Builtin::Max => ops::max(builder, call.at_least_one()?, span),
        Builtin::Distinct => ops::distinct(builder, call.at_least_one()?),
        Builtin::Abs => ops::abs(builder, call.exactly()?, span),
        Builtin::Prime => ops::test_number(builder, UnaryOp::IsPrime, call.exactly()?, span),
        Builtin::Square => ops::test_number(builder, UnaryOp::IsSquare, call.exactly()?, span),
        Builtin::Even => ops::has_remainder(builder, 0, call.exactly()?, span),
        Builtin::Odd => ops::has_remainder(builder, 1, call.exactly()?, span),
        Builtin::Gcd => ops::gcd(builder, call.exactly()?, span),
        Builtin::Distance => position::distance(cx, call.exactly()?, call.name.span),
        Builtin::Truths => {
            ops::count_statements(builder, Honesty::TellsTheTruth, call.at_least_one()?, span)
        }
        Builtin::Lies => ops::count_statements(builder, Honesty::Lies, call.at_least_one()?, span),
        Builtin::Common => match call.arguments {
            [fact] => knowledge::common(builder, fact, None),
            [fact, among] => knowledge::common(builder, fact, Some(among)),
            _ => Err(call.needs(Arity::FactAndAgents)),
        },
    }
}

struct BuiltinCall<'c> {
    name: &'c Name,
    arguments: &'c [Operand],
    span: Span,
}

impl BuiltinCall<'_> {
    fn exactly<const COUNT: usize>(&self) -> Lowered<&[Operand; COUNT]> {
        let arguments = self.arguments.try_into();
        arguments.map_err(|_| self.needs(Arity::Exactly(COUNT)))
    }

    fn at_least_one(&self) -> Lowered<&[Operand]> {
        if self.arguments.is_empty() {
            return Err(self.needs(Arity::AtLeastOne));
        }
        Ok(self.arguments)
    }

    fn needs(&self, needed: Arity) -> Fault {
        Fault::from(CallMistake::BuiltinArity {
            name: self.name.clone(),
            needed,
            given: self.arguments.len(),
            call: self.span,
        })
    }
}
