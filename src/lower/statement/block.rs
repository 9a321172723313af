//! `for`, `together` and `repeat`.

use super::{StatementSite, run};
use crate::limits;
use crate::lower::advice::{LimitMistake, Purpose, ValueMistake};
use crate::lower::context::Lowering;
use crate::lower::expr::{Pass, constant_number, for_each_pass, formula};
use crate::lower::fault::{Fault, Lowered};
use crate::lower::operand::{Scalar, Sort};
use crate::lower::scope::Entity;
use crate::model::{ExprId, StepKind, StoryStep};
use crate::source::Span;
use crate::syntax::tree::{Binding, Expr, Header, Name, Statement};

pub fn block<'a>(
    cx: &mut Lowering<'a>,
    header: &'a Header,
    body: &'a [Statement],
    site: StatementSite,
) -> Lowered<()> {
    match header {
        Header::For(binding) => for_block(cx, binding, body, site),
        Header::Together => together(cx, body, site),
        Header::Repeat(times) => repeat(cx, times, body, site),
        Header::RepeatUntil { until, counter } => {
            repeat_until(cx, until, counter.as_ref(), body, site)
        }
        Header::Broken(names) => {
            cx.scopes.poison_all(names);
            cx.reporter.lose_agent();
            cx.dry_run(|cx| run_body(cx, body, site));
            Ok(())
        }
    }
}

/// Runs a block's statements. It fails if any does, so that a loop stops at its first bad pass.
fn run_body<'a>(cx: &mut Lowering<'a>, body: &'a [Statement], site: StatementSite) -> Lowered<()> {
    let errors = cx.reporter.errors_met();
    for statement in body {
        run(cx, statement, site);
    }

    if cx.reporter.errors_met() > errors || cx.reporter.has_halted() {
        return Err(Fault::Reported);
    }
    Ok(())
}

/// The steps of a block, apart from those around it.
fn steps_of<'a>(
    cx: &mut Lowering<'a>,
    body: &'a [Statement],
    site: StatementSite,
) -> Lowered<Vec<StoryStep>> {
    let before = cx.builder.replace_steps(Vec::new());
    let result = run_body(cx, body, site);
    let steps = cx.builder.replace_steps(before);
    result.map(|()| steps)
}

/// No test encloses a block, so a set with no value simply gives it no passes.
fn for_block<'a>(
    cx: &mut Lowering<'a>,
    binding: &'a Binding,
    body: &'a [Statement],
    mut site: StatementSite,
) -> Lowered<()> {
    site.in_for = Some(site.span);
    let result = for_each_pass(cx, binding, &mut |cx, Pass { present, cause }| {
        if present != ExprId::TRUE {
            return Err(ValueMistake::NotFixed(cause, Purpose::ForBlock).into());
        }
        run_body(cx, body, site)
    });

    if result.is_err() {
        cx.reporter.lose_agent();
    }
    result.map(|_| ())
}

fn together<'a>(
    cx: &mut Lowering<'a>,
    body: &'a [Statement],
    mut site: StatementSite,
) -> Lowered<()> {
    site.in_together = Some(site.span);
    let mut utterances = Vec::new();
    let mut sightings = Vec::new();
    for step in steps_of(cx, body, site)? {
        match step.kind {
            StepKind::See(seen) => sightings.extend(seen),
            StepKind::Say {
                utterances: said, ..
            } => utterances.extend(said),
            _ => unreachable!("`together` holds nothing else"),
        }
    }

    let step = StepKind::Say {
        utterances,
        sightings,
    };
    cx.builder.add_step(step, site.span, site.clue)
}

fn repeat<'a>(
    cx: &mut Lowering<'a>,
    times: &'a Expr,
    body: &'a [Statement],
    mut site: StatementSite,
) -> Lowered<()> {
    site.in_repeat = Some(site.span);
    let times = number_of_passes(cx, times, site.span);
    let times = cx.settle(times);
    if matches!(times, Ok(0)) {
        cx.dry_run(|cx| run_body(cx, body, site));
        return Ok(());
    }

    let body = steps_of(cx, body, site)?;
    let step = StepKind::Repeat {
        times: times?,
        body,
    };
    cx.builder.add_step(step, site.span, site.clue)
}

fn number_of_passes<'a>(cx: &mut Lowering<'a>, times: &'a Expr, block: Span) -> Lowered<u64> {
    let count = constant_number(cx, times, Purpose::Passes)?;
    match u64::try_from(count) {
        Ok(count) if count <= limits::STORY_STEPS as u64 => Ok(count),
        Ok(_) => Err(LimitMistake::StoryTooLong(block).into()),
        Err(_) => Err(ValueMistake::NegativePasses(times.span, count).into()),
    }
}

fn repeat_until<'a>(
    cx: &mut Lowering<'a>,
    until: &'a Expr,
    name: Option<&Name>,
    body: &'a [Statement],
    mut site: StatementSite,
) -> Lowered<()> {
    site.in_repeat = Some(site.span);
    let counter = cx.builder.add_counter();
    if let Some(name) = name {
        let passes = cx.builder.name_counter(counter, name.span);
        let entity = Entity::Remembered(Scalar::new(Sort::Number, passes).into());
        cx.declare_from(site.span.start(), name, entity).ok();
    }

    let until = formula(cx, until);
    let body = steps_of(cx, body, site)?;
    let step = StepKind::RepeatUntil {
        until: until?,
        counter,
        body,
    };
    cx.builder.add_step(step, site.span, site.clue)
}
