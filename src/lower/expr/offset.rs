//! Relations that are measured along a scale: `2 days after`, `more than`, `before … by price`.

use super::evaluate;
use crate::amount::{Measure, Unit};
use crate::lower::advice::{GridMistake, ScaleMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Operand, Scalar, Sort, has_numbers};
use crate::lower::ops::{Gap, Scale, ScaleClues};
use crate::lower::scope::Referent;
use crate::lower::{calendar, declare, lint, ops};
use crate::model::{DomainId, ExprId, Layout, Model, Sense};
use crate::prose::same_noun;
use crate::source::Span;
use crate::syntax::tree::{Bound, Link, Offset};
use crate::syntax::{Operator, minutes_in};

/// How the sides of an offset are measured.
#[derive(Clone, Copy, Default)]
struct Ruler {
    scale: Option<DomainId>,
    counts_members: bool,
    /// The number of members, if the last is followed by the first.
    ring: Option<usize>,
}

/// The sides are the subject and the object, or the two ends after `between`.
pub fn offset<'a>(
    cx: &mut Lowering<'a>,
    link: &Link,
    offset: &'a Offset,
    sides: &[Operand],
) -> Lowered<ExprId> {
    let written = offset.amount.as_ref().map(|it| evaluate(cx, it));
    let written = written.transpose()?;
    let clues = clues(cx, link, offset, written.as_ref(), sides)?;
    let scale = ops::scale(&cx.builder, sides, &clues)?;

    // With no amount, these mean the very next member.
    let is_adjacent = written.is_none()
        && matches!(
            link.operator,
            Operator::LeftOf | Operator::RightOf | Operator::NextTo
        );
    let ruler = Ruler::new(
        cx.builder.model(),
        &scale,
        is_adjacent || clues.counts_places(),
    );
    ruler.check_fits(cx.builder.model(), &clues)?;
    cx.builder.note_sense(link.span, ruler.sense());
    let counts_unasked = ruler.counts_members && written.is_some() && !clues.counts_places();
    if let Some(scale) = ruler.scale.filter(|_| counts_unasked) {
        let (advisor, unit) = (cx.advisor(), offset.unit.as_ref());
        cx.warn(lint::offset_counting_places(
            &advisor, scale, unit, link.span,
        ));
    }

    let may_be_plain = !clues.is_about_places && written.is_none();
    let points = cx.each(sides, |cx, side| {
        ruler.point(&mut cx.builder, side, &scale, may_be_plain)
    })?;

    let one = Operand::new(Scalar::new(Sort::Number, ExprId::ONE), link.span);
    let amount = match written {
        Some(amount) => Some(in_units(cx, amount, offset, ruler, &points[0])?),
        None => is_adjacent.then_some(one),
    };
    let bound = offset.bound;
    if let Some(scale) = ruler
        .scale
        .filter(|_| amount.is_some() && bound == Bound::Exactly)
    {
        cx.warn(lint::offset_off_the_end(&cx.advisor(), scale, &points));
    }
    let gap = amount.as_ref().map(|amount| Gap { bound, amount });
    ruler.relate(&mut cx.builder, link, &points, gap)
}

fn clues<'a>(
    cx: &mut Lowering,
    link: &Link,
    offset: &'a Offset,
    amount: Option<&Operand>,
    sides: &[Operand],
) -> Lowered<ScaleClues<'a>> {
    let mut by = None;
    if let Some(name) = &offset.by {
        let domain = declare::domain_named(cx, &cx.scopes.in_other_number(name))?;
        by = Some((domain, name.span));
    }

    let unit_word = offset.unit.as_ref().map(|unit| unit.text.as_str());
    let unit = match unit_word.and_then(minutes_in) {
        Some(_) => Some(Unit::Duration),
        None => amount.and_then(|amount| amount.unit(cx.builder.model())),
    };
    Ok(ScaleClues {
        by,
        unit_word,
        unit: unit.unwrap_or(Unit::Plain),
        is_about_places: !matches!(link.operator, Operator::MoreThan | Operator::LessThan),
        words: link.span,
        whole: sides[0].span.to(link.right.span),
    })
}

/// The amount in the terms that the points are in. `hours` and `minutes` make it a length of time
/// among times, and are like any other unit elsewhere.
fn in_units(
    cx: &mut Lowering,
    mut amount: Operand,
    offset: &Offset,
    ruler: Ruler,
    point: &Operand,
) -> Lowered<Operand> {
    let model = cx.builder.model();
    let unit_of_scale = |scale: DomainId| model.domains[scale].unit();
    let unit_of_points = ruler.scale.map_or(point.unit(model), unit_of_scale);

    if let Some(word) = &offset.unit {
        cx.warn(lint::misleading_unit(
            &cx.advisor(),
            offset,
            ruler.scale,
            unit_of_points,
        ));
        let model = cx.builder.model();
        let scale = ruler.scale.map(|scale| (scale, &model.domains[scale]));

        if let Some(minutes) = minutes_in(&word.text)
            && unit_of_points.is_some_and(Unit::is_time)
        {
            let one = ops::amount(&mut cx.builder, Measure::new(minutes, Unit::Duration));
            let length = ops::multiply(&mut cx.builder, &amount, &Operand::new(one, word.span))?;
            amount = Operand::new(length, amount.span.to(word.span));
        } else if let Some((id, domain)) = scale
            && same_noun(&word.text, &domain.name)
        {
            cx.scopes
                .refer_to(word.span, domain.span, Referent::Domain(id));
        }
    }

    match ruler.scale {
        Some(scale) if ruler.goes_by_place() => {
            ops::in_members(&mut cx.builder, &amount, scale, ruler.counts_members)
        }
        _ => Ok(amount),
    }
}

impl Ruler {
    fn new(model: &Model, scale: &Option<Scale>, counts_places: bool) -> Self {
        let Some(Scale { domain: id, .. }) = *scale else {
            return Self::default();
        };
        let domain = &model.domains[id];
        let grid = domain.grid.map(|grid| &model.grids[grid]);
        let is_circle = grid.is_some_and(|it| it.layout == Layout::Circle && it.axis() == id);
        Self {
            scale: Some(id),
            counts_members: counts_places || !has_numbers(model, id),
            ring: (domain.is_cycle || is_circle).then(|| domain.size()),
        }
    }

    fn goes_by_place(self) -> bool {
        self.counts_members || self.ring.is_some()
    }

    fn sense(self) -> Sense {
        Sense::Measured {
            scale: self.scale,
            counts_members: self.counts_members,
            wraps: self.ring.is_some(),
        }
    }

    /// Days cannot be counted along `Mon, Wed, Fri`.
    fn check_fits(self, model: &Model, clues: &ScaleClues) -> Lowered<()> {
        if let Some(scale) = self.scale.filter(|_| self.counts_members)
            && let Some(calendar) = calendar::ALL.iter().find(|it| clues.has_unit(it.unit))
            && let Some(skipped) =
                calendar.first_skipped(&model.domains[scale].names, self.ring.is_some())
        {
            let span = clues.words;
            return Err(ScaleMistake::Skips {
                span,
                scale,
                unit: calendar.unit,
                skipped,
            }
            .into());
        }
        Ok(())
    }

    /// A side as a number along the scale.
    fn point(
        self,
        builder: &mut ModelBuilder,
        side: &Operand,
        scale: &Option<Scale>,
        may_be_plain: bool,
    ) -> Lowered<Operand> {
        let Some(scale) = scale else {
            if side.named_domain(builder.model()).is_some() {
                return Err(GridMistake::NotInGrid(side.clone()).into());
            }
            return Ok(side.clone());
        };
        let point = ops::point(builder, side, scale, may_be_plain)?;
        if self.goes_by_place() {
            return ops::place_on(builder, &point, scale.domain);
        }
        Ok(point)
    }

    fn relate(
        self,
        builder: &mut ModelBuilder,
        link: &Link,
        points: &[Operand],
        gap: Option<Gap>,
    ) -> Lowered<ExprId> {
        let [subject, object] = [&points[0], &points[1]];
        let high_and_low = if self.puts_subject_above(builder.model(), link.operator) {
            [subject, object]
        } else {
            [object, subject]
        };
        let is_either_way = matches!(link.operator, Operator::From | Operator::NextTo);

        match (self.ring, gap) {
            (None, Some(gap)) if is_either_way => ops::are_apart(builder, high_and_low, gap),
            (None, _) if link.operator == Operator::Between => between(builder, points),
            (None, _) => ops::is_above(builder, high_and_low, gap),
            (Some(size), Some(gap)) if is_either_way => {
                ops::are_apart_in_ring(builder, high_and_low, gap, size)
            }
            (Some(size), Some(gap)) if gap.bound == Bound::Exactly => {
                ops::is_on_from(builder, high_and_low, gap.amount, size)
            }
            (Some(_), _) => Err(self.no_ends(link.span).into()),
        }
    }

    /// Left and right go by place, even on a scale whose numbers fall.
    fn puts_subject_above(self, model: &Model, operator: Operator) -> bool {
        let numbers = self.scale.and_then(|it| model.domains[it].numbers.as_ref());
        let falls = || {
            let numbers = numbers.filter(|_| !self.goes_by_place());
            numbers.is_some_and(|it| it.size() > 1 && it.iter().is_sorted_by(|a, b| a > b))
        };
        match operator {
            Operator::LeftOf => falls(),
            Operator::RightOf => !falls(),
            _ => matches!(operator, Operator::After | Operator::MoreThan),
        }
    }

    fn no_ends(self, span: Span) -> ScaleMistake {
        ScaleMistake::NoEnds(span, self.scale.expect("a ring is a domain"))
    }
}

fn between(builder: &mut ModelBuilder, points: &[Operand]) -> Lowered<ExprId> {
    let mut orders = Vec::new();
    for [low, high] in [[&points[1], &points[2]], [&points[2], &points[1]]] {
        let is_above = ops::is_above(builder, [&points[0], low], None)?;
        let is_below = ops::is_above(builder, [high, &points[0]], None)?;
        orders.push(builder.graph().and([is_above, is_below]));
    }
    Ok(builder.graph().or(orders))
}
