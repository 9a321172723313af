//! The kinds of clue, and how often each is drawn.

use super::attributes;
use crate::model::{Domain, DomainId, Grid, Layout, Model, Numbers};
use crate::syntax::Builtin;

/// A form of clue that a generated grid may have. Each is shown as it is written in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClueKind {
    /// Ann is cat
    Same,
    /// Ann is not cat
    NotSame,
    /// Ann at 3
    At,
    /// Ann left_of cat
    LeftOf,
    /// Ann right_of cat
    RightOf,
    /// Ann before cat
    Before,
    /// Ann after cat
    After,
    /// Ann next_to cat
    NextTo,
    /// Ann not next_to cat
    NotNextTo,
    /// Ann between cat and tea
    Between,
    /// Ann opposite cat
    Opposite,
    /// Ann is 2 places from cat
    Distance,
    /// Ann is either cat or tea
    Either,
    /// Ann is neither cat nor tea
    Neither,
    /// {Ann, cat} is {tea, golf}
    Pairs,
    /// distinct(Ann, cat, tea)
    Distinct,
    /// Ann is less than cat by age
    Compare,
    /// Ann is $2 more than cat
    Difference,
}

impl ClueKind {
    /// Every kind of clue.
    pub const ALL: &[Self] = &[
        Self::Same,
        Self::NotSame,
        Self::At,
        Self::LeftOf,
        Self::RightOf,
        Self::Before,
        Self::After,
        Self::NextTo,
        Self::NotNextTo,
        Self::Between,
        Self::Opposite,
        Self::Distance,
        Self::Either,
        Self::Neither,
        Self::Pairs,
        Self::Distinct,
        Self::Compare,
        Self::Difference,
    ];

    /// Its name in lower case, such as `not_same`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::NotSame => "not_same",
            Self::At => "at",
            Self::LeftOf => "left_of",
            Self::RightOf => "right_of",
            Self::Before => "before",
            Self::After => "after",
            Self::NextTo => "next_to",
            Self::NotNextTo => "not_next_to",
            Self::Between => "between",
            Self::Opposite => "opposite",
            Self::Distance => "distance",
            Self::Either => "either",
            Self::Neither => "neither",
            Self::Pairs => "pairs",
            Self::Distinct => "distinct",
            Self::Compare => "compare",
            Self::Difference => "difference",
        }
    }

    /// An example of it, as it is written in a file.
    pub fn description(self) -> &'static str {
        match self {
            Self::Same => "Ann is cat",
            Self::NotSame => "Ann is not cat",
            Self::At => "Ann at 3",
            Self::LeftOf => "Ann left_of cat",
            Self::RightOf => "Ann right_of cat",
            Self::Before => "Ann before cat",
            Self::After => "Ann after cat",
            Self::NextTo => "Ann next_to cat",
            Self::NotNextTo => "Ann not next_to cat",
            Self::Between => "Ann between cat and tea",
            Self::Opposite => "Ann opposite cat",
            Self::Distance => "Ann is 2 places from cat",
            Self::Either => "Ann is either cat or tea",
            Self::Neither => "Ann is neither cat nor tea",
            Self::Pairs => "{Ann, cat} is {tea, golf}",
            Self::Distinct => "distinct(Ann, cat, tea)",
            Self::Compare => "Ann is less than cat by age",
            Self::Difference => "Ann is $2 more than cat",
        }
    }

    /// Each of the kinds, as many times as its weight: a list to pick from at random.
    pub(super) fn mix(kinds: &[Self], directness: Directness) -> Vec<Self> {
        let has_places = kinds.contains(&Self::At);
        let mut mix = Vec::new();
        for &kind in Self::ALL.iter().filter(|kind| kinds.contains(kind)) {
            // Where there are no places, amounts do their work.
            let stands_in = !has_places && matches!(kind, Self::Compare | Self::Difference);
            let weight = kind.weight(directness) * if stands_in { 3 } else { 1 };
            mix.extend(std::iter::repeat_n(kind, weight));
        }
        mix
    }

    /// How often it is drawn. A weak clue is more often found spare, so it is drawn more than it
    /// shows.
    fn weight(self, directness: Directness) -> usize {
        let [direct, mixed, indirect] = match self {
            Self::Same => [16, 10, 1],
            Self::NotSame => [2, 4, 6],
            Self::At => [4, 2, 1],
            Self::LeftOf => [4, 3, 1],
            Self::RightOf => [4, 3, 1],
            Self::Before => [1, 2, 4],
            Self::After => [1, 2, 4],
            Self::NextTo => [4, 5, 6],
            Self::NotNextTo => [1, 1, 3],
            Self::Between => [1, 2, 4],
            Self::Opposite => [3, 3, 2],
            Self::Distance => [1, 2, 3],
            Self::Either => [2, 4, 8],
            Self::Neither => [2, 3, 5],
            Self::Pairs => [1, 3, 4],
            Self::Distinct => [1, 1, 2],
            Self::Compare => [1, 3, 5],
            Self::Difference => [3, 3, 3],
        };
        match directness {
            Directness::Direct => direct,
            Directness::Mixed => mixed,
            Directness::Indirect => indirect,
        }
    }

    /// The function that it is written with, if any.
    pub(super) fn builtin(self) -> Option<Builtin> {
        match self {
            Self::Distinct => Some(Builtin::Distinct),
            _ => None,
        }
    }

    /// What this kind needs that a grid lacks, if anything.
    pub(super) fn unmet_need(self, grid: GridFeatures) -> Option<&'static str> {
        let is_row = grid.layout == Layout::Row;
        let is_circle = grid.layout == Layout::Circle;
        let (is_met, need) = match self {
            Self::Same | Self::NotSame | Self::Either | Self::Neither => return None,
            Self::Pairs | Self::Distinct => return None,
            Self::At
            | Self::LeftOf
            | Self::RightOf
            | Self::NextTo
            | Self::NotNextTo
            | Self::Distance => (is_row || is_circle, "a row or a circle"),
            Self::Before | Self::After | Self::Between => (is_row, "a row"),
            Self::Opposite => (
                is_circle && grid.places.is_multiple_of(2),
                "a circle with an even number of places",
            ),
            Self::Compare => (grid.has_numbers, "a domain of numbers besides the places"),
            Self::Difference => (is_row || grid.has_numbers, "a row or a domain of numbers"),
        };
        (!is_met).then_some(need)
    }
}

/// How much the clues of a mix tend to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Directness {
    Direct,
    Mixed,
    Indirect,
}

impl Directness {
    pub fn more_direct(self) -> Self {
        match self {
            Self::Direct | Self::Mixed => Self::Direct,
            Self::Indirect => Self::Mixed,
        }
    }
}

/// What decides which kinds of clue a grid can have.
#[derive(Clone, Copy, Debug)]
pub(super) struct GridFeatures {
    pub layout: Layout,
    pub places: usize,
    /// It has a domain of numbers that is not the axis of a row or a circle.
    pub has_numbers: bool,
}

impl GridFeatures {
    pub fn of(model: &Model, grid: &Grid) -> Self {
        let is_numeric = |&domain: &DomainId| ordered_numbers(&model.domains[domain]).is_some();
        Self {
            layout: grid.layout,
            places: grid.size,
            has_numbers: attributes(grid).iter().any(is_numeric),
        }
    }
}

/// The numbers by which a clue can compare a domain's members. Those of a cycle have no order.
pub(super) fn ordered_numbers(domain: &Domain) -> Option<&Numbers> {
    domain.numbers.as_ref().filter(|_| !domain.is_cycle)
}
