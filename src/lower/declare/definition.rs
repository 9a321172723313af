//! `let`: a definition, which is evaluated where it is used.

use crate::diagnostic::{Code, Problem, closest};
use crate::id::id_type;
use crate::lower::Lowerer;
use crate::lower::expr::Frame;
use crate::lower::fault::Lowered;
use crate::lower::names::Entity;
use crate::lower::value::{Scalar, Shape, Sort, Value};
use crate::prose::counted;
use crate::source::Span;
use crate::syntax::tree::{Definition, ExprKind};

id_type!(DefinitionId);

pub struct Defined<'a> {
    syntax: &'a Definition,
    /// The number that replaces its body.
    setting: Option<i64>,
    /// Its value, if that is the same wherever it is used.
    known: Option<Lowered<Shape>>,
    used: bool,
}

impl Defined<'_> {
    pub fn takes_arguments(&self) -> bool {
        !self.syntax.parameters.is_empty()
    }

    fn is_plain_number(&self) -> bool {
        let body = self.syntax.body.unbracketed();
        let digits = if let ExprKind::Negate(inner) = &body.kind {
            inner
        } else {
            body
        };
        !self.takes_arguments() && matches!(digits.kind, ExprKind::Number(_))
    }
}

impl<'a> Lowerer<'a> {
    pub fn define(&mut self, syntax: &'a Definition) -> Lowered<()> {
        let setting = self
            .input
            .set
            .iter()
            .rfind(|(name, _)| *name == syntax.name.text)
            .map(|&(_, number)| number);
        let id = self.definitions.push(Defined {
            syntax,
            setting,
            known: None,
            used: false,
        });
        self.check_all_differ(&syntax.parameters);
        self.declare_from(syntax.body.span.end(), &syntax.name, Entity::Definition(id))
    }

    pub fn expand(
        &mut self,
        id: DefinitionId,
        arguments: Vec<Value>,
        call: Span,
    ) -> Lowered<Shape> {
        let Defined {
            syntax,
            setting,
            ref known,
            ..
        } = self.definitions[id];
        if arguments.len() != syntax.parameters.len() {
            let needed = counted(syntax.parameters.len(), "argument");
            let parameters: Vec<&str> = syntax
                .parameters
                .iter()
                .map(|name| &self.input.source[name.span])
                .collect();
            let error = Problem::new(
                Code::WrongArguments,
                format!("`{}` takes {needed}", syntax.name.text),
            )
            .label(call, format!("this has {}", arguments.len()))
            .label(syntax.name.span, "defined here")
            .help(format!(
                "write it as in `{}({})`",
                &self.input.source[syntax.name.span],
                parameters.join(", ")
            ));
            return Err(error.into());
        }
        if let Some(known) = known {
            return known.clone();
        }
        if let Some(number) = setting.filter(|_| self.definitions[id].is_plain_number()) {
            return Ok(Scalar::new(Sort::Number, self.model.graph.number(number)).into());
        }
        let caller = self.frame;
        let outermost_call = caller.outermost_call.or(Some(call));
        self.frame = Frame {
            first_local: self.locals.len(),
            used_speaker: false,
            outermost_call,
            ..caller
        };
        let result = self.body(
            id,
            arguments.into_iter().map(|argument| Some(argument.shape)),
        );
        let defined = &mut self.definitions[id];
        if !defined.takes_arguments()
            && !self.frame.used_speaker
            && (result.is_ok() || !caller.only_checking)
        {
            defined.known = Some(result.clone());
        }
        self.frame = Frame {
            used_speaker: caller.used_speaker || self.frame.used_speaker,
            ..caller
        };
        result
    }

    fn body(
        &mut self,
        id: DefinitionId,
        arguments: impl Iterator<Item = Option<Shape>>,
    ) -> Lowered<Shape> {
        let (syntax, locals) = (self.definitions[id].syntax, self.locals.len());
        self.definitions[id].used = true;
        syntax
            .parameters
            .iter()
            .zip(arguments)
            .for_each(|(name, argument)| self.bind(name, argument));
        let result = self.expr(&syntax.body);
        self.locals.truncate(locals);
        Ok(result?.shape)
    }

    /// A new grid can change what `is` and a number mean.
    pub fn forget_values_of_definitions(&mut self) {
        self.definitions
            .ids()
            .for_each(|id| self.definitions[id].known = None);
    }

    pub fn check_unused_definitions(&mut self) {
        for id in self.definitions.ids() {
            if !self.definitions[id].used {
                self.only_check(|this| this.body(id, std::iter::repeat(None)));
            }
        }
    }

    /// Reports each `--set` that replaced nothing.
    pub fn check_settings(&mut self) {
        for (name, _) in self.input.set {
            let settable = self
                .definitions
                .iter()
                .filter(|defined| defined.is_plain_number());
            let settable: Vec<&str> = settable
                .map(|defined| &defined.syntax.name.text[..])
                .collect();
            if settable.contains(&&name[..]) {
                continue;
            }
            let message = format!(
                "`{name}` cannot be set, because there is no line such as `let {name} = 10`"
            );
            let mut error = Problem::new(Code::BadOption, message).help(
                match closest(name, settable.iter().copied()) {
                    Some(near) => format!("did you mean `{near}`?"),
                    None if settable.is_empty() => {
                        "only a `let` that is a plain number can be set, and this file has none"
                            .into()
                    }
                    None => format!("these can be set: {}", settable.join(", ")),
                },
            );
            if let Some(defined) = self
                .definitions
                .iter()
                .find(|defined| defined.syntax.name.text == *name)
            {
                error = error.label(defined.syntax.body.span, "this is not a plain number");
            }
            self.report(error);
        }
    }
}
