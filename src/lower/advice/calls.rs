//! A call of something that is no function, or with the wrong number of arguments.

use super::{Advisor, Mistake, did_you_mean, with_fix};
use crate::diagnostic::{Code, Problem};
use crate::lower::operand::Operand;
use crate::lower::scope::{DefinitionId, Entity};
use crate::prose::counted;
use crate::source::Span;
use crate::syntax::Builtin;
use crate::syntax::tree::Name;

/// What other languages call some of the functions.
const FOREIGN_NAMES: &[(&str, Builtin)] = &[
    ("alldifferent", Builtin::Distinct),
    ("all_different", Builtin::Distinct),
    ("alldiff", Builtin::Distinct),
    ("different", Builtin::Distinct),
    ("unique", Builtin::Distinct),
    ("forall", Builtin::All),
    ("every", Builtin::All),
    ("exists", Builtin::Any),
    ("some", Builtin::Any),
    ("len", Builtin::Length),
    ("sort", Builtin::Sorted),
    ("total", Builtin::Sum),
];

pub enum CallMistake {
    NoSuchFunction(Name),
    NotAFunction {
        callee: Operand,
        arguments: Vec<Span>,
        span: Span,
    },
    BuiltinArity {
        name: Name,
        needed: Arity,
        given: usize,
        call: Span,
    },
    DefinitionArity {
        id: DefinitionId,
        given: usize,
        call: Span,
    },
}

/// The arguments that a built-in function takes.
#[derive(Clone, Copy)]
pub enum Arity {
    Exactly(usize),
    AtLeastOne,
    FactAndAgents,
    BoardAndValue,
}

impl Mistake for CallMistake {
    fn word(&self, advisor: &Advisor) -> Option<Problem> {
        Some(match self {
            Self::NoSuchFunction(name) => no_such_function(advisor, name),
            Self::NotAFunction {
                callee,
                arguments,
                span,
            } => not_a_function(advisor, callee, arguments, *span),
            Self::BuiltinArity {
                name,
                needed,
                given,
                call,
            } => {
                let mut problem = wrong_arity(name, *needed, *given, *call);
                problem.help = name.builtin().map(|it| it.description().into());
                problem
            }
            Self::DefinitionArity { id, given, call } => {
                definition_arity(advisor, *id, *given, *call)
            }
        })
    }
}

fn no_such_function(advisor: &Advisor, name: &Name) -> Problem {
    let builtins: Vec<&str> = Builtin::ALL
        .iter()
        .map(|builtin| builtin.spelling())
        .collect();
    let message = format!("there is no function called `{}`", advisor.quote(name.span));
    let problem = Problem::new(Code::UnknownName, message).label(name.span, "unknown function");

    let mut foreign = FOREIGN_NAMES.iter();
    if let Some((_, ours)) = foreign.find(|(theirs, _)| name.is_keyword(theirs)) {
        let problem = problem.help(format!("here it is called `{ours}`"));
        return problem.fix(name.span, ours.spelling());
    }
    match advisor.near_miss(name, &builtins, Entity::is_definition) {
        Some(near) => did_you_mean(problem, name.span, &near),
        None => problem.help(format!(
            "define it with `let`, or use one of {}",
            builtins.join(", ")
        )),
    }
}

fn not_a_function(advisor: &Advisor, callee: &Operand, arguments: &[Span], span: Span) -> Problem {
    let problem = advisor.wrong_type(callee, "a function");
    let text = advisor.source.quote(callee.span);
    let inside = advisor.quote_list(arguments);

    // `x(1)` may be meant for an element, and `12 / x(y + 1)` has two readings.
    let (mended, is_sure) = match *arguments {
        [_, ..] if callee.is_array() => (format!("{text}[{inside}]"), true),
        [owner] if callee.as_domain().is_some() => {
            (format!("{text} of {}", advisor.quote_operand(owner)), true)
        }
        [factor] if callee.is_numeric(advisor.model) => {
            let is_compound = advisor.quote_operand(factor) != inside;
            let is_under =
                ["/", "÷", "^", "over", "div", "mod"].contains(&&*advisor.word_before(span));
            (format!("{text} * ({inside})"), is_compound && !is_under)
        }
        _ => return problem,
    };
    let problem = problem.help(format!("did you mean `{mended}`?"));
    with_fix(problem, is_sure.then_some(span), &mended)
}

fn wrong_arity(name: &Name, needed: Arity, given: usize, call: Span) -> Problem {
    let needed = match needed {
        Arity::Exactly(count) => counted(count, "argument"),
        Arity::AtLeastOne => "at least 1 argument".to_owned(),
        Arity::BoardAndValue => "a board, and perhaps a value".to_owned(),
        Arity::FactAndAgents => "a truth value, and perhaps a set of agents".to_owned(),
    };
    let message = format!("`{}` takes {needed}", name.text);
    Problem::new(Code::WrongArguments, message).label(call, format!("this has {given}"))
}

fn definition_arity(advisor: &Advisor, id: DefinitionId, given: usize, call: Span) -> Problem {
    let definition = advisor.scopes.definitions().syntax(id);
    let parameters: Vec<Span> = definition.parameters.iter().map(|name| name.span).collect();
    let name = &advisor.source[definition.name.span];
    let help = format!(
        "write it as in `{name}({})`",
        advisor.quote_list(&parameters)
    );

    wrong_arity(
        &definition.name,
        Arity::Exactly(parameters.len()),
        given,
        call,
    )
    .label(definition.name.span, "defined here")
    .help(help)
}
