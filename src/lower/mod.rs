//! From a tree to a model: names, types, warnings, loops and every shorthand.
//!
//! Lowering is an interpreter whose values, [operands](operand), hold expressions of the core
//! instead of results. It runs the loops, expands the definitions and checks the types in one walk,
//! and what is left over is the model.
//!
//! Its state is in three parts, each with private fields: the [`scope`] knows what names mean, the
//! [`builder`] holds the model so far, and the [`reporter`] holds the problems. The rest is
//! functions, which are handed only what they need:
//!
//! | module | its job | is handed |
//! |---|---|---|
//! | [`statement`], [`declare`], [`expr`] | walk the tree | all three, as a [`Lowering`] |
//! | [`ops`] | compute with operands | the builder |
//! | [`advice`] | word each kind of mistake | a view that can change nothing |
//! | [`lint`] | find what is legal, but probably a slip | the same view |

mod advice;
mod builder;
pub mod calendar;
mod context;
mod declare;
mod expr;
mod fault;
mod lint;
mod operand;
mod ops;
mod reporter;
mod scope;
mod statement;

pub use scope::{Reference, Referent};

use crate::control::Control;
use crate::diagnostic::{Code, Problem};
use crate::model::Model;
use crate::source::Source;
use crate::syntax::tree::Statement;
use advice::{OpenMistake, OptionMistake, SpeakerMistake};
use builder::Foresight;
use context::Lowering;

/// What is to be lowered.
#[derive(Clone, Copy)]
pub struct LowerInput<'a> {
    pub source: &'a Source,
    pub statements: &'a [&'a Statement],
    /// No statement is broken, or had to be mended.
    pub is_well_formed: bool,
    /// New values for `let` names that are plain numbers.
    pub set: &'a [(String, i64)],
    /// The numbers of clues to leave out.
    pub without: &'a [u64],
    /// An upper end, and another for each unknown whose plain range has that one.
    pub raised_end: Option<(i64, i64)>,
    pub control: &'a Control,
}

/// The model is whole only if there are no errors.
pub struct LowerOutput {
    pub model: Model,
    pub diagnostics: Vec<Problem>,
    pub references: Vec<Reference>,
}

pub fn lower(input: LowerInput) -> LowerOutput {
    // `everyone` includes agents that are declared further down, and `A lies` is about all that A
    // says anywhere. A file that relies on that is lowered again, with it known from the start.
    // So is one with an unknown that has no upper bound.
    let mut foresight = Foresight::default();
    loop {
        let mut cx = Lowering::new(input, foresight);
        statement::run_file(&mut cx);
        expr::check_unused_definitions(&mut cx);

        match cx
            .builder
            .lacked_foresight(cx.reporter.has_met(Code::Overflow))
        {
            Some(found) if !cx.reporter.has_halted() => foresight = found,
            _ => return finish(cx),
        }
    }
}

/// Reports what shows only once the whole file has been seen, and takes the parts apart.
fn finish(mut cx: Lowering) -> LowerOutput {
    let source = cx.input.source;
    cx.reporter
        .reword_undeclared(|name| advice::declared_too_late(source, &cx.scopes, name));

    if !cx.reporter.has_halted() {
        check_options(&mut cx);
        for (speaker, span) in cx.builder.silent_but_asked_about() {
            cx.report(&SpeakerMistake::Silent(span, speaker));
        }
        if let Some(line) = cx.builder.idle_horizon() {
            cx.report(&OpenMistake::IdleHorizon(line));
        }
        for statement in cx.input.statements {
            cx.warn(lint::spelling(source, statement));
        }
        cx.warn(lint::questions_before_story(&cx.builder));
        cx.warn(lint::shuffled_calendars(&cx.advisor()));
        if is_whole(&cx) {
            cx.warn(lint::loose_declarations(&cx.advisor(), cx.input.statements));
        }
    }

    for (span, member) in cx.builder.resolved_names() {
        let domain = &cx.builder.model().domains[member.domain];
        let text = &domain.names[member.index];
        if let Some(declaration) = cx.scopes.member_named(text, member.domain) {
            cx.scopes.refer(span, &declaration);
        }
    }

    LowerOutput {
        model: cx.builder.finish(),
        diagnostics: cx.reporter.finish(),
        references: cx.scopes.finish(),
    }
}

/// Whether the model has all that the writer put in the file.
fn is_whole(cx: &Lowering) -> bool {
    cx.input.is_well_formed && cx.reporter.errors_met() == 0 && cx.input.without.is_empty()
}

/// Reports each change that the caller asked for, and that changed nothing.
fn check_options(cx: &mut Lowering) {
    for (name, _) in cx.input.set {
        if !cx.scopes.definitions().settable().contains(&name.as_str()) {
            cx.report(&OptionMistake::CannotSet(name.clone()));
        }
    }

    let numbers = cx.builder.optional_clues();
    for &number in cx.input.without {
        if !numbers.contains(&number) {
            let numbers = numbers.clone();
            cx.report(&OptionMistake::NoSuchClue { number, numbers });
        }
    }
}
