//! Sets, ranges and arrays as they are written, and indexing.

use super::position::is_place_word;
use super::{evaluate, evaluate_all, honesty};
use crate::lower::advice::{ArrayMistake, OpenUse, Purpose, ScaleMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Keys, List, ListKind, Operand, Scalar, Shape};
use crate::lower::ops;
use crate::model::ExprId;
use crate::source::Span;
use crate::syntax::Keyword;
use crate::syntax::tree::{Expr, ExprKind};

pub fn set<'a>(cx: &mut Lowering<'a>, items: &'a [Expr]) -> Lowered<List> {
    let values = evaluate_all(cx, items)?;
    ops::set(&mut cx.builder, values)
}

pub fn array<'a>(cx: &mut Lowering<'a>, cells: &'a [Expr]) -> Lowered<List> {
    let values = evaluate_all(cx, cells)?;
    let has_rows = values.iter().any(Operand::is_array);
    let mut array = ops::array(&mut cx.builder, values)?;

    let source = cx.input.source;
    let lines = cells.chunk_by(|left, right| {
        let gap = Span::new(left.span.end(), right.span.start());
        !source[gap].contains(['\n', '\r'])
    });
    let lines = lines.map(|line| (line[0].span.to(line[line.len() - 1].span), line.len()));
    let lines: Vec<(Span, usize)> = lines.collect();
    if lines.len() > 1 && !has_rows {
        array.kind = ListKind::Board(ops::board(&lines));
    }
    Ok(array)
}

pub fn range<'a>(
    cx: &mut Lowering<'a>,
    low: &'a Expr,
    high: &'a Expr,
    step: Option<&'a Expr>,
) -> Lowered<Shape> {
    let values = evaluate_all(cx, [low, high].into_iter().chain(step))?;
    let builder = &mut cx.builder;
    check_are_bounded(builder, &values, OpenUse::RangeEnd)?;
    let [from, to] = ops::read_together(builder, &values[0], &values[1]);
    let step = values.get(2);

    // `first..middle` goes by place, even on an axis whose numbers are not in order.
    let cycle = from.cycle(builder.model()).filter(|_| from.is_member());
    let is_by_place = is_place_word(low) || is_place_word(high) || cycle.is_some();
    let is_one = |step: &Operand| step.scalar().is_some_and(|it| it.expr == ExprId::ONE);
    if is_by_place
        && step.is_none_or(is_one)
        && let Some(places) = ops::range_by_place(builder, &from, &to)
    {
        return Ok(places.into());
    }
    if let Some(cycle) = cycle.filter(|&cycle| to.domain() == Some(cycle)) {
        return Err(ScaleMistake::NoEnds(low.span.to(high.span), cycle).into());
    }
    ops::range(builder, [&from, &to], step).map(Shape::Range)
}

/// `array[i, j]`: one element, or a slice if any index is a collection.
pub fn index<'a>(
    cx: &mut Lowering<'a>,
    array: &'a Expr,
    indexes: &'a [Expr],
    span: Span,
) -> Lowered<Shape> {
    if let (ExprKind::Name(name), [speaker, number]) = (&array.kind, indexes)
        && cx.scopes.means_keyword(name, Keyword::Says)
    {
        return honesty::statement(cx, speaker, number, span).map(Shape::from);
    }
    if let Some(gap) = second_brackets(cx, array, indexes) {
        return Err(ArrayMistake::SecondBrackets(gap).into());
    }
    let whole = evaluate(cx, array);
    let indexes = evaluate_all(cx, indexes)?;
    let whole = whole?;
    check_are_bounded(&cx.builder, &indexes, OpenUse::Index)?;

    if let ([index], true) = (&indexes[..], whole.is_computed_list()) {
        return ops::item_at(&mut cx.builder, &whole, index);
    }
    let Some((list, dimensions)) = whole.as_array() else {
        let mistake = ArrayMistake::NotAnArray {
            whole,
            indexes,
            span,
        };
        return Err(mistake.into());
    };
    if let ListKind::Board(board) = &list.kind {
        match (indexes.len(), board.ragged) {
            // One index counts along the rows.
            (1, _) => {
                let cells = [Keys::from_one(list.items.len())];
                return pick(cx, list, &cells, &indexes, array.span, span);
            }
            (2, Some(lines)) => return Err(ArrayMistake::Ragged(span, lines).into()),
            _ => {}
        }
    }
    if dimensions.len() != indexes.len() || list.items.is_empty() {
        let counts = [dimensions.len(), indexes.len()];
        let mistake = ArrayMistake::Dimensions {
            array: array.span,
            counts,
            span,
        };
        return Err(mistake.into());
    }

    pick(cx, list, dimensions, &indexes, array.span, span)
}

fn check_are_bounded(builder: &ModelBuilder, values: &[Operand], used: OpenUse) -> Lowered<()> {
    for value in values {
        if let Some(scalar) = value.scalar() {
            builder.check_is_bounded(scalar.expr, used, value.span)?;
        }
    }
    Ok(())
}

/// `name` is where the array is written, and `span` takes in its indexes too.
fn pick(
    cx: &mut Lowering,
    list: &List,
    dimensions: &[Keys],
    indexes: &[Operand],
    name: Span,
    span: Span,
) -> Lowered<Shape> {
    // This is by far the commonest, and needs no paths.
    if list.defined == ExprId::TRUE && !indexes.iter().any(Operand::is_collection) {
        let mut offsets = Vec::with_capacity(indexes.len());
        for (index, keys) in indexes.iter().zip(dimensions) {
            offsets.push(ops::offset(&mut cx.builder, index, keys, name)?);
        }
        return ops::element(&mut cx.builder, &list.items, dimensions, &offsets, span);
    }

    let mut picked = PickedElements::new(list.defined);
    for (index, keys) in indexes.iter().zip(dimensions) {
        let values = picked.values_of(&mut cx.builder, index)?;
        let offsets = cx.each(&values, |cx, value| {
            ops::offset(&mut cx.builder, value, keys, name)
        })?;
        if index.is_collection() {
            let kept = ops::slice_keys(&mut cx.builder, index, &values);
            picked.kept.push(kept);
        }
        picked.add_dimension(&mut cx.builder, &offsets, span)?;
    }
    picked.look_up(&mut cx.builder, list, dimensions, span)
}

/// The elements of an array that its indexes pick out, built up one dimension at a time.
struct PickedElements {
    /// For each element, its offset in each dimension so far.
    paths: Vec<Vec<Scalar>>,
    /// The dimensions that a slice keeps.
    kept: Vec<Keys>,
    /// Where the array, and each collection of indexes, has a value.
    defined: ExprId,
}

impl PickedElements {
    fn new(defined: ExprId) -> Self {
        Self {
            paths: vec![Vec::new()],
            kept: Vec::new(),
            defined,
        }
    }

    /// The single indexes that an index stands for.
    fn values_of(&mut self, builder: &mut ModelBuilder, index: &Operand) -> Lowered<Vec<Operand>> {
        if !index.is_collection() {
            return Ok(vec![index.clone()]);
        }
        let slice = ops::fixed_contents(builder, index, Purpose::Slice)?;
        self.defined = builder.graph().and([self.defined, slice.defined]);
        Ok(slice.items)
    }

    fn add_dimension(
        &mut self,
        builder: &mut ModelBuilder,
        offsets: &[Scalar],
        span: Span,
    ) -> Lowered<()> {
        builder.spend(self.paths.len().saturating_mul(offsets.len()), span)?;
        let mut longer = Vec::new();
        for path in &self.paths {
            for &offset in offsets {
                longer.push([&path[..], &[offset]].concat());
            }
        }
        self.paths = longer;
        Ok(())
    }

    fn look_up(
        self,
        builder: &mut ModelBuilder,
        array: &List,
        dimensions: &[Keys],
        span: Span,
    ) -> Lowered<Shape> {
        let mut elements = Vec::new();
        for path in &self.paths {
            let element = ops::element(builder, &array.items, dimensions, path, span)?;
            elements.push(Operand::new(element, span));
        }

        if !self.kept.is_empty() {
            let mut slice = List::of(ListKind::Array(self.kept), elements);
            slice.defined = self.defined;
            return Ok(slice.into());
        }
        let only = elements.remove(0);
        if self.defined == ExprId::TRUE {
            return Ok(only.shape);
        }
        ops::only_where(builder, &only, self.defined)
    }
}

/// In `cell[i][j]`, as other languages write it, what stands between the indexes.
fn second_brackets<'a>(cx: &mut Lowering<'a>, array: &'a Expr, indexes: &[Expr]) -> Option<Span> {
    let ExprKind::Index(whole, earlier) = &array.kind else {
        return None;
    };
    let whole = evaluate(cx, whole).ok()?;
    let (list, dimensions) = whole.as_array()?;
    if matches!(list.kind, ListKind::Board(_)) && evaluate(cx, array).ok()?.is_array() {
        return None;
    }

    let gap = Span::new(earlier.last()?.span.end(), indexes.first()?.span.start());
    (dimensions.len() > earlier.len()).then_some(gap)
}
