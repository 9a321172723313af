//! From a number to its decimal digits, and back.

use super::list::{items_in_order, reversed};
use super::whole;
use crate::lower::advice::OpenUse;
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::{Lowered, OrOverflow};
use crate::lower::operand::{List, ListItem, ListKind, Operand, Scalar, Shape, Sort};
use crate::model::{BinaryOp, Comparison, ExprId, Graph, Overflow};
use crate::source::Span;

const BASE: i64 = 10;

pub fn digits(builder: &mut ModelBuilder, [value]: &[Operand; 1], span: Span) -> Lowered<List> {
    let number = whole(builder, value)?;
    builder.check_is_bounded(number.expr, OpenUse::Digits, value.span)?;
    let graph = builder.graph();
    let most = graph.bounds(number.expr).high.max(1).ilog10();

    let mut items = Vec::new();
    for power in (0..=most).rev() {
        let weight = graph.number(BASE.pow(power));
        let is_reached = graph.compare(Comparison::AtMost, weight, number.expr);
        let digit = digit(graph, number.expr, weight).or_overflow(span)?;
        items.push(ListItem {
            present: if power == 0 { ExprId::TRUE } else { is_reached },
            value: Operand::new(Scalar::new(Sort::Number, digit), span),
        });
    }

    let is_natural = graph.compare(Comparison::AtMost, ExprId::ZERO, number.expr);
    Ok(List {
        kind: ListKind::Sequence,
        items,
        defined: graph.and([number.defined, is_natural]),
    })
}

/// The digit of a number that has this weight: 1, 10, 100 and so on.
fn digit(graph: &mut Graph, number: ExprId, weight: ExprId) -> Result<ExprId, Overflow> {
    let mut shifted = number;
    if weight != ExprId::ONE {
        shifted = graph.binary(BinaryOp::Divide, number, weight)?;
    }
    let bounds = graph.bounds(shifted);
    if bounds.low >= 0 && bounds.high < BASE {
        return Ok(shifted);
    }
    let base = graph.number(BASE);
    graph.binary(BinaryOp::Modulo, shifted, base)
}

/// `number(a, b, c)`. It has no value unless each is a digit.
pub fn from_digits(
    builder: &mut ModelBuilder,
    arguments: &[Operand],
    span: Span,
) -> Lowered<Scalar> {
    let mut items = Vec::new();
    let mut conditions = Vec::new();
    for argument in arguments {
        if argument.is_collection() {
            let inner = items_in_order(builder, argument)?;
            items.extend(inner.items);
            conditions.push(inner.defined);
        } else {
            items.push(ListItem::always(argument.clone()));
        }
    }

    let mut digits = Vec::new();
    for item in items {
        let digit = whole(builder, &item.value)?;
        let graph = builder.graph();
        let nine = graph.number(BASE - 1);
        let is_small = graph.within(digit.expr, ExprId::ZERO, nine);
        let is_digit = graph.and([digit.defined, is_small]);
        conditions.push(graph.implies(item.present, is_digit));
        digits.push((item.present, digit.expr));
    }

    let graph = builder.graph();
    let number = positional_value(graph, &digits).or_overflow(span)?;
    Ok(Scalar::number(number, graph.and(conditions)))
}

/// Horner's rule, over digits that each come after whether it is there. It keeps one flat sum for
/// as long as they all are.
pub fn positional_value(
    graph: &mut Graph,
    digits: &[(ExprId, ExprId)],
) -> Result<ExprId, Overflow> {
    let mut terms: Vec<(i64, ExprId)> = Vec::new();
    for &(present, digit) in digits {
        let mut longer = Vec::new();
        for &(weight, earlier) in terms.iter().filter(|(_, it)| *it != ExprId::ZERO) {
            longer.push((weight.checked_mul(BASE).ok_or(Overflow)?, earlier));
        }
        longer.push((1, digit));

        if present != ExprId::TRUE {
            let with = graph.sum(longer)?;
            let without = graph.sum(terms)?;
            longer = vec![(1, graph.choose(present, with, without))];
        }
        terms = longer;
    }
    graph.sum(terms)
}

/// `reverse`, of a list or of a number.
pub fn reverse(builder: &mut ModelBuilder, argument: &[Operand; 1], span: Span) -> Lowered<Shape> {
    if argument[0].is_collection() {
        return reversed(builder, &argument[0]).map(Shape::from);
    }
    let digits = Operand::new(digits(builder, argument, span)?, span);
    let backwards = Operand::new(reversed(builder, &digits)?, span);
    from_digits(builder, &[backwards], span).map(Shape::from)
}
