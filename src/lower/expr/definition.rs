//! Using a `let`, whose body is evaluated where it is used.

use super::evaluate;
use crate::lower::advice::CallMistake;
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Operand, Scalar, Shape, Sort};
use crate::lower::scope::DefinitionId;
use crate::model::ExprId;
use crate::source::Span;

pub fn expand(
    cx: &mut Lowering,
    id: DefinitionId,
    arguments: Vec<Operand>,
    call: Span,
) -> Lowered<Shape> {
    let definitions = cx.scopes.definitions();
    let given = arguments.len();
    if given != definitions.syntax(id).parameters.len() {
        return Err(CallMistake::DefinitionArity { id, given, call }.into());
    }
    let numbers: Option<Vec<ExprId>> = arguments.iter().map(plain_number).collect();
    if let Some(value) = numbers.as_ref().and_then(|it| definitions.cached(id, it)) {
        return value;
    }
    if let Some(number) = definitions.setting(id) {
        let number = cx.builder.graph().number(number);
        return Ok(Scalar::new(Sort::Number, number).into());
    }

    let outer_call = cx.reporter.enter_call(call);
    let caller = cx.scopes.enter_call();
    let result = body(
        cx,
        id,
        arguments.into_iter().map(|argument| Some(argument.shape)),
    );
    let used_speaker = cx.scopes.leave_call(caller);
    cx.reporter.leave_call(outer_call);

    // A dry run fails in silence, so its failure says nothing about a real use.
    let is_reliable = result.is_ok() || !cx.builder.is_dry_run();
    if let Some(numbers) = numbers.filter(|_| !used_speaker && is_reliable) {
        cx.scopes
            .definitions_mut()
            .cache(id, numbers, result.clone());
    }
    result
}

/// The expression of a whole number that always has a value, which says all about it.
fn plain_number(argument: &Operand) -> Option<ExprId> {
    match argument.shape {
        Shape::Scalar(Scalar {
            sort: Sort::Number,
            expr,
            defined: ExprId::TRUE,
        }) => Some(expr),
        _ => None,
    }
}

/// Finds the mistakes in the definitions that nothing has used.
pub fn check_unused_definitions(cx: &mut Lowering) {
    for id in cx.scopes.definitions().ids() {
        if !cx.scopes.definitions().is_used(id) {
            cx.dry_run(|cx| body(cx, id, std::iter::repeat(None)));
        }
    }
}

/// Evaluates the body. It is for the caller to unbind the parameters.
fn body(
    cx: &mut Lowering,
    id: DefinitionId,
    arguments: impl Iterator<Item = Option<Shape>>,
) -> Lowered<Shape> {
    cx.scopes.definitions_mut().mark_used(id);
    let syntax = cx.scopes.definitions().syntax(id);
    for (parameter, argument) in syntax.parameters.iter().zip(arguments) {
        cx.scopes.bind(parameter, argument);
    }
    Ok(evaluate(cx, &syntax.body)?.shape)
}
