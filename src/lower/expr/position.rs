//! Relations between places in a row or a circle, and the words for places.

use crate::lower::advice::{LayoutFlaw, PlaceMistake};
use crate::lower::builder::ModelBuilder;
use crate::lower::context::Lowering;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Operand, Range, Scalar, Shape, Sort, has_numbers};
use crate::lower::scope::{AtSubject, Declaration, Entity};
use crate::lower::{lint, ops};
use crate::model::{ExprId, GridId, Layout, Member, Model, Relation, Sense};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Link, Name};
use crate::syntax::{Builtin, Keyword, Level};

/// A relation such as `left_of` or `between`.
pub fn relate(
    cx: &mut Lowering,
    relation: Relation,
    link: &Link,
    values: &[Operand],
) -> Lowered<ExprId> {
    let model = cx.builder.model();
    let grid = ops::shared_grid(model, values)?;
    check_layout(model, grid, relation, link.operator.text(), link.span)?;
    cx.builder.note_sense(link.span, Sense::Placed(grid));

    let members = members_of(cx, grid, values)?;
    Ok(ops::placed(&mut cx.builder, relation, grid, &members))
}

pub fn distance(cx: &mut Lowering, values: &[Operand; 2], word: Span) -> Lowered<Scalar> {
    let model = cx.builder.model();
    let grid = ops::shared_grid(model, values)?;
    check_layout(
        model,
        grid,
        Relation::Distance,
        Builtin::Distance.spelling(),
        word,
    )?;

    let members = members_of(cx, grid, values)?;
    let builder = &mut cx.builder;
    let places = [members[0], members[1]].map(|member| ops::place(builder, member));
    let distance = builder.placed(Relation::Distance, grid, &places);
    Ok(Scalar::number(
        distance,
        ops::all_defined(builder, &members),
    ))
}

fn members_of(cx: &mut Lowering, grid: GridId, values: &[Operand]) -> Lowered<Vec<Scalar>> {
    cx.each(values, |cx, value| {
        ops::grid_member(&mut cx.builder, value, grid)
    })
}

/// Fails unless the grid's layout gives the relation a meaning.
fn check_layout(
    model: &Model,
    grid: GridId,
    relation: Relation,
    word: &'static str,
    span: Span,
) -> Lowered<()> {
    use Relation::{After, Before, Between, Opposite};
    let flaw = match (model.grids[grid].layout, relation) {
        (Layout::Match, _) => LayoutFlaw::NoPlaces,
        (Layout::Circle, Before | After | Between) => LayoutFlaw::NoEnds,
        (Layout::Row, Opposite) => LayoutFlaw::NotACircle,
        (Layout::Circle, Opposite) if model.grids[grid].size % 2 == 1 => LayoutFlaw::OddCircle,
        _ => return Ok(()),
    };
    let mistake = PlaceMistake::Layout {
        flaw,
        grid,
        word,
        span,
    };
    Err(mistake.into())
}

/// `value at target`, where the target is one place or several.
pub fn at(
    builder: &mut ModelBuilder,
    value: &Operand,
    link: &Link,
    target: &Operand,
) -> Lowered<ExprId> {
    let model = builder.model();
    let grid = ops::shared_grid(model, &[value.clone(), target.clone()])?;
    check_layout(model, grid, Relation::Same, link.operator.text(), link.span)?;
    builder.note_sense(link.span, Sense::Placed(grid));
    let member = ops::grid_member(builder, value, grid)?;

    let mut options = Vec::new();
    let mut defined = ExprId::TRUE;
    if let Shape::Range(range) = target.shape {
        options = places_in_range(builder, range, grid, target.span)?;
    } else {
        let places = ops::contents_or_self(builder, target)?;
        defined = places.defined;
        for item in places.items {
            options.push((item.present, axis_member(builder, &item.value, grid, link)?));
        }
    }

    let mut truths = Vec::new();
    for (is_allowed, place) in options {
        if is_allowed != ExprId::FALSE {
            let is_there = ops::placed(builder, Relation::Same, grid, &[member, place]);
            truths.push(builder.graph().and([is_allowed, is_there]));
        }
    }
    let holds = builder.graph().or(truths);
    Ok(builder.graph().and([defined, holds]))
}

/// Each place of a grid, after whether it is in the range. The range may run past the ends.
fn places_in_range(
    builder: &mut ModelBuilder,
    range: Range,
    grid: GridId,
    span: Span,
) -> Lowered<Vec<(ExprId, Scalar)>> {
    let model = builder.model();
    let axis = model.grids[grid].axis();
    let is_along_axis = match range.domain {
        Some(domain) => domain == axis,
        None => has_numbers(model, axis),
    };
    if !is_along_axis {
        return Err(PlaceMistake::NoSuchPlace(span, grid).into());
    }

    let mut places = Vec::new();
    for index in 0..model.grids[grid].size {
        let place = ops::member(
            builder,
            Member {
                domain: axis,
                index,
            },
        );
        let is_allowed = ops::in_range(builder, range, &Operand::new(place, span), span)?;
        places.push((is_allowed, place));
    }
    Ok(places)
}

fn axis_member(
    builder: &mut ModelBuilder,
    value: &Operand,
    grid: GridId,
    link: &Link,
) -> Lowered<Scalar> {
    let axis = builder.model().grids[grid].axis();
    let value = ops::read_in(builder, value, Some(axis));
    let scalar = ops::scalar(&value)?;
    if value.domain() == Some(axis) {
        return Ok(scalar);
    }

    let model = builder.model();
    let is_numeric = value.is_numeric(model);
    if value.is_member() && value.grid(model) == Some(grid) && (value.literal || !is_numeric) {
        let is_whole_side = value.span == link.right.span && !link.negated;
        let at = is_whole_side.then_some(link.span);
        return Err(PlaceMistake::MemberAsPlace { value, at }.into());
    }

    if is_numeric && has_numbers(model, axis) {
        let member = ops::member_with_number(builder, &value, axis)?;
        if !value.literal || member.defined != ExprId::FALSE {
            return Ok(member);
        }
    }
    Err(PlaceMistake::NoSuchPlace(value.span, grid).into())
}

fn place_keyword(name: &Name) -> Option<Keyword> {
    let mut words = [Keyword::First, Keyword::Middle, Keyword::Last].into_iter();
    words.find(|word| name.is_keyword(word.spelling()))
}

pub fn is_place_word(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Name(name) if place_keyword(name).is_some())
}

/// Makes the place words after an `at` be about the grid of its subjects.
pub fn bind_place_words(cx: &mut Lowering, target: &Expr, subjects: &[Operand]) {
    use ExprKind::*;
    let is_made_of_places = match &target.kind {
        Chain(_, links) => links[0].operator.level() == Level::Sum,
        kind => matches!(
            kind,
            Bracketed(_) | Set(_) | Range { .. } | Choice(..) | If { .. }
        ),
    };

    if is_made_of_places {
        for child in target.children() {
            bind_place_words(cx, child, subjects);
        }
    } else if is_place_word(target) {
        let mut subject = AtSubject::Faulty;
        if !subjects.is_empty()
            && let Ok(grid) = ops::shared_grid(cx.builder.model(), subjects)
        {
            subject = AtSubject::InGrid(grid);
        }
        cx.scopes.bind_place_word(target.span, subject);
    }
}

/// The place that `first`, `middle` or `last` stands for, unless the name means something else.
pub fn place_word(cx: &mut Lowering, name: &Name) -> Lowered<Option<Operand>> {
    let Some(word) = place_keyword(name) else {
        return Ok(None);
    };
    let declared = cx.scopes.lookup(name);
    let id = match place_word_subject(cx, name, &declared) {
        None => return Ok(None),
        Some(AtSubject::InGrid(grid)) => grid,
        Some(AtSubject::Faulty) => {
            // Any number will do: the `at` reports what is wrong with its subject.
            let one = cx.builder.graph().number(1);
            return Ok(Some(Operand::new(
                Scalar::new(Sort::Number, one),
                name.span,
            )));
        }
    };

    let model = cx.builder.model();
    let grid = &model.grids[id];
    let domain = grid.axis();
    let mut axis_names = model.domains[domain].names.iter();
    if axis_names.any(|member| member.eq_ignore_ascii_case(word.spelling())) {
        return Ok(None);
    }

    let index = place_among(grid.size, word).ok_or(PlaceMistake::NoMiddle(name.span, id))?;
    let place = Member { domain, index };
    cx.warn(lint::hidden_name(
        &cx.advisor(),
        name,
        word,
        place,
        &declared,
    ));
    Ok(Some(Operand::literal(
        ops::member(&mut cx.builder, place),
        name.span,
    )))
}

fn place_among(places: usize, word: Keyword) -> Option<usize> {
    match word {
        Keyword::First => Some(0),
        Keyword::Last => Some(places - 1),
        _ => (places % 2 == 1).then_some(places / 2),
    }
}

/// After an `at`, a place word yields only to a local. Elsewhere it yields to any name, and needs
/// the file to have just one grid with places.
fn place_word_subject(
    cx: &mut Lowering,
    name: &Name,
    declared: &[Declaration],
) -> Option<AtSubject> {
    if let Some(Entity::Local(_) | Entity::Poisoned) = declared.first().map(|found| &found.entity) {
        return None;
    }
    if let Some(subject) = cx.scopes.place_word_subject(name.span) {
        return Some(subject);
    }
    if !declared.is_empty() || cx.scopes.is_declared_in_any_case(name) {
        return None;
    }

    let grids = &cx.builder.model().grids;
    let mut ordered = grids
        .ids()
        .filter(|&grid| grids[grid].layout != Layout::Match);
    let only = ordered.next().filter(|_| ordered.next().is_none());
    only.map(AtSubject::InGrid)
}
