//! `row`, `circle` and `match`.

use super::domain_named;
use crate::limits;
use crate::lower::advice::{
    Countable, GridListMistake, LimitMistake, ScaleMistake, SharingMistake,
};
use crate::lower::context::Lowering;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::operand::Keys;
use crate::lower::scope::{Entity, Scopes};
use crate::model::{Domain, DomainId, Layout, Model};
use crate::source::Span;
use crate::syntax::tree::{GridShape, Name};

/// How many of a grid's domains may set its size, since each is compared with all the rest.
const MOST_CANDIDATES: usize = 64;

pub fn grid(cx: &mut Lowering, shape: &GridShape, names: &[Name], span: Span) -> Lowered<()> {
    let (layout, axis) = match shape {
        GridShape::Row { axis } => (Layout::Row, Some(axis)),
        GridShape::Circle { axis } => (Layout::Circle, Some(axis)),
        GridShape::Match => (Layout::Match, None),
    };
    let domains = grid_domains(cx, axis, names).inspect_err(|_| {
        cx.reporter.lose_grid();
        cx.scopes.poison_all(axis);
    })?;

    cx.builder.add_grid(layout, &domains, span);
    // A new grid can change what `is` and a number mean.
    cx.scopes.definitions_mut().clear_cache();

    match axis {
        Some(axis) if layout == Layout::Row && cx.builder.model().domains[domains[0]].is_cycle => {
            Err(ScaleMistake::CycleInRow(axis.span, domains[0]).into())
        }
        _ => Ok(()),
    }
}

/// The axis and the other domains, if they can be matched. An axis that is new is numbered from 1.
fn grid_domains(cx: &mut Lowering, axis: Option<&Name>, names: &[Name]) -> Lowered<Vec<DomainId>> {
    let old_axis = axis.filter(|axis| may_be_a_domain(&cx.scopes, axis));
    let listed = cx.each(old_axis.into_iter().chain(names), |cx, name| {
        Ok((name.span, domain_named(cx, name)?))
    })?;
    cx.each(0..listed.len(), |cx, index| {
        check_is_free(cx.builder.model(), listed[index], &listed[..index])
    })?;
    let size = common_size(cx, &listed)?;

    let mut domains: Vec<DomainId> = listed.iter().map(|&(_, domain)| domain).collect();
    if let Some(axis) = axis
        && old_axis.is_none()
    {
        let numbers = Keys::from_one(size).raws;
        let mut places = Domain::new(axis.text.clone(), axis.span, Vec::new(), Some(numbers));
        places.is_made_up = true;
        let domain = cx.builder.add_domain(places);
        cx.declare(axis, Entity::Domain(domain))?;
        domains.insert(0, domain);
    }
    Ok(domains)
}

fn may_be_a_domain(scopes: &Scopes, name: &Name) -> bool {
    let mut found = scopes.lookup(name).into_iter();
    found.any(|found| matches!(found.entity, Entity::Domain(_) | Entity::Poisoned))
}

fn check_is_free(
    model: &Model,
    (again, domain): (Span, DomainId),
    before: &[(Span, DomainId)],
) -> Lowered<()> {
    if let Some(&(earlier, _)) = before.iter().find(|&&(_, other)| other == domain) {
        let mistake = GridListMistake::Twice {
            domain,
            again,
            earlier,
        };
        return Err(mistake.into());
    }
    if model.is_shared(domain) {
        return Err(SharingMistake::InGrid(again, domain).into());
    }
    match model.domains[domain].grid {
        Some(grid) => Err(Fault::from(GridListMistake::InOtherGrid {
            domain,
            again,
            grid,
        })),
        None => Ok(()),
    }
}

/// The size that most of the domains have. Each that differs is an error.
fn common_size(cx: &mut Lowering, listed: &[(Span, DomainId)]) -> Lowered<usize> {
    let domains = &cx.builder.model().domains;
    let sizes: Vec<usize> = listed
        .iter()
        .map(|&(_, domain)| domains[domain].size())
        .collect();
    let votes = |&index: &usize| sizes.iter().filter(|&&size| size == sizes[index]).count();
    let candidates = 0..sizes.len().min(MOST_CANDIDATES);
    let winner = candidates
        .rev()
        .max_by_key(votes)
        .expect("a grid has a domain");
    let usual = listed[winner];
    let size = sizes[winner];

    cx.each(listed.iter().zip(&sizes), |_, (&odd, &own_size)| {
        if own_size != size {
            return Err(GridListMistake::Uneven { odd, usual }.into());
        }
        Ok(())
    })?;

    let (span, _) = usual;
    if size > limits::GRID_SIZE {
        return Err(LimitMistake::TooMany(Countable::Places, size as u64, span).into());
    }
    cx.builder.check_room_for_vars(size * sizes.len(), span)?;
    Ok(size)
}
