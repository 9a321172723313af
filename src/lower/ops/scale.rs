//! Which domain an offset is measured along.

use super::{attributes, members_numbered, sharing_between};
use crate::amount::Unit;
use crate::lower::advice::ScaleMistake;
use crate::lower::builder::ModelBuilder;
use crate::lower::fault::Lowered;
use crate::lower::operand::{Operand, Shape, has_numbers};
use crate::model::{DomainId, Layout, Model};
use crate::prose::same_noun;
use crate::source::Span;

/// What an offset says that bears on its scale.
pub struct ScaleClues<'c> {
    pub by: Option<(DomainId, Span)>,
    /// The word after the amount.
    pub unit_word: Option<&'c str>,
    /// Of the amount. It is a length of time if the word is `hours` or `minutes`.
    pub unit: Unit,
    /// It is `before`, `from` or the like, and not `more` or `less`.
    pub is_about_places: bool,
    /// The words of the relation.
    pub words: Span,
    pub whole: Span,
}

/// The domain that an offset is measured along, and all that its sides can be members of.
pub struct Scale {
    pub domain: DomainId,
    pub fellows: Vec<DomainId>,
}

impl ScaleClues<'_> {
    /// Whether the unit is `places` or `positions`.
    pub fn counts_places(&self) -> bool {
        self.has_unit("place") || self.has_unit("position")
    }

    pub fn has_unit(&self, noun: &str) -> bool {
        self.unit_word.is_some_and(|word| same_noun(word, noun))
    }
}

/// There is none between plain numbers.
pub fn scale(
    builder: &ModelBuilder,
    sides: &[Operand],
    clues: &ScaleClues,
) -> Lowered<Option<Scale>> {
    let model = builder.model();
    let owner = owner_of_sides(builder, sides);
    let owner = owner.or_else(|| clues.by.map(|(by, _)| owner_of_scale(model, by)));
    let Some(owner) = owner else {
        return Ok(own_domain(model, sides, clues).map(|domain| Scale {
            domain,
            fellows: vec![domain],
        }));
    };

    let fellows = attributes(model, owner);
    let mut candidates = fellows.clone();
    candidates.retain(|&it| !sharing_between(model, owner, it).is_some_and(|it| it.is_set));

    let domain = match clues.by {
        Some((by, _)) if candidates.contains(&by) => by,
        Some((by, span)) => return Err(ScaleMistake::Unrelated { by, span, owner }.into()),
        None => implied_scale(model, &candidates, clues)
            .or_else(|| shared_numeric_domain(model, sides))
            .ok_or_else(|| ScaleMistake::NoScale {
                words: clues.words,
                whole: clues.whole,
                candidates: likely_scales(model, &candidates, sides),
            })?,
    };
    Ok(Some(Scale { domain, fellows }))
}

/// The domain of a side that is in a grid or holds shared values. Two numbers that are written out
/// are members only if one grid has both.
fn owner_of_sides(builder: &ModelBuilder, sides: &[Operand]) -> Option<DomainId> {
    let model = builder.model();
    let is_owner = |&domain: &DomainId| attributes(model, domain).len() > 1;

    let members = sides.iter().filter(|side| side.is_member());
    let shared_names = sides.iter().flat_map(|side| match &side.shape {
        Shape::Ambiguous(members) => &members[..],
        _ => &[],
    });
    let mut named = (members.filter_map(Operand::domain)).chain(shared_names.map(|it| it.domain));

    named.find(is_owner).or_else(|| {
        let numbers = sides.iter().map(|side| side.literal_number(model));
        let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
        let has_all = |domain: &DomainId| {
            let fellows = model.matched_with(domain);
            let is_member = |&number| !members_numbered(builder, number, fellows).is_empty();
            numbers.iter().all(is_member)
        };
        model.domains.ids().filter(is_owner).find(has_all)
    })
}

/// A domain whose members can be measured along this one.
fn owner_of_scale(model: &Model, scale: DomainId) -> DomainId {
    let sharing = model.sharings.iter().find(|it| it.values == scale);
    sharing.map_or(scale, |sharing| sharing.holders)
}

/// Members of a domain that is matched with nothing are measured along that domain itself.
fn own_domain(model: &Model, sides: &[Operand], clues: &ScaleClues) -> Option<DomainId> {
    // `Ann is more than Bob` is not about the order in which they are declared.
    let is_named = |domain: DomainId| clues.has_unit(&model.domains[domain].name);
    let is_plain = sides[0].cycle(model).is_some() || sides[0].domain().is_some_and(is_named);
    if sides.iter().all(|side| side.literal) && !is_plain {
        return None;
    }
    sides
        .iter()
        .find_map(|side| match side.counted_domain(model) {
            None if clues.counts_places() => side.domain(),
            counted => counted,
        })
}

fn shared_numeric_domain(model: &Model, sides: &[Operand]) -> Option<DomainId> {
    let domain = sides[0].domain().filter(|&it| has_numbers(model, it))?;
    let is_shared = sides.iter().all(|side| side.domain() == Some(domain));
    is_shared.then_some(domain)
}

/// The first of these that there is: the domain that the unit names, the only one of that kind of
/// amount, and then the axis or the only domain of numbers.
fn implied_scale(model: &Model, candidates: &[DomainId], clues: &ScaleClues) -> Option<DomainId> {
    let those = |fits: &dyn Fn(DomainId) -> bool| -> Vec<DomainId> {
        candidates.iter().copied().filter(|&it| fits(it)).collect()
    };
    let has_unit = |domain: DomainId, fits: &dyn Fn(Unit) -> bool| {
        let domain = &model.domains[domain];
        !domain.is_made_up && domain.unit().is_some_and(fits)
    };

    if let [named, ..] = those(&|it| clues.has_unit(&model.domains[it].name))[..] {
        return Some(named);
    }

    let of_that_kind = match clues.unit {
        Unit::Money(_) => those(&|it| has_unit(it, &|unit| matches!(unit, Unit::Money(_)))),
        Unit::Duration => those(&|it| has_unit(it, &Unit::is_time)),
        _ => Vec::new(),
    };
    let axis = axis(model, candidates[0]).filter(|_| clues.is_about_places);
    let is_like_axis = |&it: &DomainId| {
        let units = [Some(it), axis].map(|domain| model.domains[domain?].unit());
        matches!(units, [Some(this), Some(that)] if this.is_like(that))
    };

    match of_that_kind[..] {
        [only] => Some(only),
        [_, _, ..] => axis.filter(|_| of_that_kind.iter().all(is_like_axis)),
        [] if clues.is_about_places => axis,
        [] => match those(&|it| has_unit(it, &|_| true))[..] {
            [only] => Some(only),
            _ => None,
        },
    }
}

/// The axis of a domain's grid, if that has places.
pub fn axis(model: &Model, domain: DomainId) -> Option<DomainId> {
    let grid = &model.grids[model.domains[domain].grid?];
    (grid.layout != Layout::Match).then(|| grid.axis())
}

/// The domains to offer after `by`: those with numbers, and then any that the sides are not from.
fn likely_scales(model: &Model, candidates: &[DomainId], sides: &[Operand]) -> Vec<DomainId> {
    let (numeric, mut named): (Vec<DomainId>, Vec<DomainId>) =
        candidates.iter().partition(|&&it| has_numbers(model, it));
    named.retain(|&it| sides.iter().all(|side| side.domain() != Some(it)));
    [numeric, named].concat()
}
