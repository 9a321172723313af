//! `for`, `together` and `repeat`.

use std::mem;

use super::story::too_long;
use crate::diagnostic::{Code, Problem};
use crate::id::Id;
use crate::limits;
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::names::Entity;
use crate::lower::value::{Scalar, Sort};
use crate::model::{CounterId, ExprId, StepKind, StoryStep};
use crate::source::Span;
use crate::syntax::tree::{Binding, Expr, Name, Statement};

impl<'a> Lowerer<'a> {
    /// Runs a block's statements. It fails if any does, so that a loop stops at its first bad pass.
    pub fn block(&mut self, body: &'a [Statement]) -> Lowered<()> {
        let errors = self.faults.errors;
        body.iter().for_each(|statement| self.statement(statement));
        if self.faults.errors > errors || self.faults.halted {
            Err(Fault::Known)
        } else {
            Ok(())
        }
    }

    pub fn for_block(
        &mut self,
        binding: &'a Binding,
        body: &'a [Statement],
        span: Span,
    ) -> Lowered<()> {
        self.context.in_for = Some(span);
        let result = self.for_each_binding(binding, &mut |this, present, blame| {
            if present == ExprId::TRUE {
                return this.block(body);
            }
            let error = this.not_fixed(blame, "what a `for` block runs over");
            Err(error
                .help("move the condition into the block, as in `if … then …`")
                .into())
        });
        self.faults.lost_agent |= result.is_err();
        result.map(|_| ())
    }

    /// The steps of a block, apart from those around it.
    fn steps_of(&mut self, body: &'a [Statement]) -> Lowered<Vec<StoryStep>> {
        let before = mem::take(&mut self.model.story);
        let result = self.block(body);
        let steps = mem::replace(&mut self.model.story, before);
        result.map(|()| steps)
    }

    pub fn together(&mut self, body: &'a [Statement], span: Span) -> Lowered<()> {
        self.context.in_together = Some(span);
        let (mut utterances, mut sightings) = (Vec::new(), Vec::new());
        for step in self.steps_of(body)? {
            match step.kind {
                StepKind::See(seen) => sightings.extend(seen),
                StepKind::Say {
                    utterances: said, ..
                } => utterances.extend(said),
                _ => unreachable!("`together` holds nothing else"),
            }
        }
        self.add_step(
            StepKind::Say {
                utterances,
                sightings,
            },
            span,
        )
    }

    pub fn repeat(&mut self, times: &'a Expr, body: &'a [Statement], span: Span) -> Lowered<()> {
        self.context.in_repeat = Some(span);
        let count = self
            .expr(times)
            .and_then(|value| self.constant_number(&value, "the number of passes"));
        let count = count.and_then(|count| match u64::try_from(count) {
            Ok(count) if count > limits::STORY_STEPS as u64 => Err(too_long(span)),
            Ok(count) => Ok(count),
            Err(_) => Err(Problem::new(
                Code::NoValue,
                "a block cannot be repeated fewer than 0 times",
            )
            .label(times.span, format!("this is {count}"))
            .into()),
        });
        let count = self.settle(count);
        if matches!(count, Ok(0)) {
            self.only_check(|this| this.block(body));
            return Ok(());
        }
        let body = self.steps_of(body)?;
        self.add_step(
            StepKind::Repeat {
                times: count?,
                body,
            },
            span,
        )
    }

    pub fn repeat_until(
        &mut self,
        until: &'a Expr,
        name: Option<&Name>,
        body: &'a [Statement],
        span: Span,
    ) -> Lowered<()> {
        self.context.in_repeat = Some(span);
        let counter = CounterId::new(self.timeline.counters);
        self.timeline.counters += 1;
        if let Some(name) = name {
            let passes = self.model.graph.passes(counter);
            self.timeline.late.insert(passes, name.span);
            self.declare_from(
                span.start(),
                name,
                Entity::Kept(Scalar::new(Sort::Number, passes).into()),
            )
            .ok();
        }
        let (until, body) = (self.formula(until), self.steps_of(body)?);
        self.add_step(
            StepKind::RepeatUntil {
                until: until?,
                counter,
                body,
            },
            span,
        )
    }
}
