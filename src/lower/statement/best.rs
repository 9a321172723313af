//! `maximize` and `minimize`, and the questions `largest`, `smallest` and `chance`.

use super::StatementSite;
use crate::amount::Fraction;
use crate::lower::advice::{Needed, Purpose, ScaleMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::context::Lowering;
use crate::lower::expr::{evaluate, formula};
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{Operand, Scalar, Sort};
use crate::lower::ops;
use crate::model::{Check, ExprId, Extreme, Objective, Score, Statistic};
use crate::syntax::tree::{Expr, Goal};

pub fn objective<'a>(
    cx: &mut Lowering<'a>,
    goal: Goal,
    value: &'a Expr,
    site: StatementSite,
) -> Lowered<()> {
    let operand = evaluate(cx, value)?;
    let score = score(&mut cx.builder, &operand)?;
    let text = cx.input.source.quote(value.span);

    cx.builder.add_objective(site.clue, |clue| Objective {
        extreme: extreme(goal),
        score,
        text,
        span: site.span,
        clue,
    });
    Ok(())
}

/// `largest E` or `smallest E`; or with no goal, `chance F`. With it comes an example of its kind
/// of value.
pub fn statistic<'a>(
    cx: &mut Lowering<'a>,
    goal: Option<Goal>,
    subject: &'a Expr,
) -> Lowered<(Statistic, Operand)> {
    let Some(goal) = goal else {
        let share = Operand::new(Scalar::new(Sort::Number, ExprId::ONE), subject.span);
        return Ok((Statistic::Chance(formula(cx, subject)?), share));
    };
    let value = evaluate(cx, subject)?;
    let score = score(&mut cx.builder, &value)?;
    Ok((Statistic::Extreme(extreme(goal), score), value))
}

/// `expect largest E = 12`, or `expect chance F = 1 over 3`.
pub fn expectation<'a>(
    cx: &mut Lowering<'a>,
    goal: Option<Goal>,
    subject: &'a Expr,
    expected: &'a Expr,
) -> Lowered<Check> {
    let statistic = statistic(cx, goal, subject);
    let statistic = cx.settle(statistic);
    let expected = evaluate(cx, expected)?;
    let (statistic, example) = statistic?;

    let expected = expected_value(&mut cx.builder, &example, &expected)?;
    Ok(Check::Statistic {
        statistic,
        expected,
    })
}

/// A value on the scale that `example` is ranked by.
fn expected_value(
    builder: &mut ModelBuilder,
    example: &Operand,
    value: &Operand,
) -> Lowered<Fraction> {
    let value = ops::read_in(builder, value, example.domain());
    // They must be things that can be compared.
    ops::on_one_order(builder, &[example.clone(), value.clone()], value.span)?;

    let rank = ops::rank(builder, ops::scalar(&value)?, value.span)?;
    let (measure, _) = ops::constant_measure(builder, &value.read_as(rank), Purpose::Expected)?;
    Ok(measure.value)
}

/// A number, or a member that is ranked by its place in its domain.
fn score(builder: &mut ModelBuilder, value: &Operand) -> Lowered<Score> {
    let scalar = ops::scalar(value)?;
    if value.is_truth() {
        return Err(Needed::Number.but_found(value));
    }
    if let Some(cycle) = value.cycle(builder.model()) {
        return Err(ScaleMistake::NoEnds(value.span, cycle).into());
    }

    let rank = ops::rank(builder, scalar, value.span)?;
    let denominator = ops::denominator(builder.graph(), rank.sort.per());
    Ok(Score {
        numerator: rank.expr,
        denominator: denominator.or_overflow(value.span)?,
        defined: rank.defined,
        shown: ops::term(builder, value)?,
    })
}

fn extreme(goal: Goal) -> Extreme {
    match goal {
        Goal::Largest => Extreme::Largest,
        Goal::Smallest => Extreme::Smallest,
    }
}
