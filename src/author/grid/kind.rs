//! The kinds of clue, and how often each is drawn.

use crate::model::{Grid, Layout, Model};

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
    /// distance(Ann, cat) = 2
    Distance,
    /// Ann is either cat or tea
    Either,
    /// Ann is neither cat nor tea
    Neither,
    /// {Ann, cat} is {tea, golf}
    Pairs,
    /// distinct(Ann, cat, tea)
    Distinct,
    /// age of Ann < age of cat
    Compare,
    /// age of Ann = age of cat + 2
    Difference,
}

/// How much the clues of a mix tend to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Direct,
    Mixed,
    Oblique,
}

/// How often each kind is drawn in each tone. A weak clue is more often found spare, so it is drawn more than it shows.
const WEIGHTS: [(ClueKind, [usize; 3]); 18] = [
    (ClueKind::Same, [16, 10, 1]),
    (ClueKind::NotSame, [2, 4, 6]),
    (ClueKind::At, [4, 2, 1]),
    (ClueKind::LeftOf, [4, 3, 1]),
    (ClueKind::RightOf, [4, 3, 1]),
    (ClueKind::Before, [1, 2, 4]),
    (ClueKind::After, [1, 2, 4]),
    (ClueKind::NextTo, [4, 5, 6]),
    (ClueKind::NotNextTo, [1, 1, 3]),
    (ClueKind::Between, [1, 2, 4]),
    (ClueKind::Opposite, [3, 3, 2]),
    (ClueKind::Distance, [1, 2, 3]),
    (ClueKind::Either, [2, 4, 8]),
    (ClueKind::Neither, [2, 3, 5]),
    (ClueKind::Pairs, [1, 3, 4]),
    (ClueKind::Distinct, [1, 1, 2]),
    (ClueKind::Compare, [1, 3, 5]),
    (ClueKind::Difference, [3, 3, 3]),
];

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
            Self::Distance => "distance(Ann, cat) = 2",
            Self::Either => "Ann is either cat or tea",
            Self::Neither => "Ann is neither cat nor tea",
            Self::Pairs => "{Ann, cat} is {tea, golf}",
            Self::Distinct => "distinct(Ann, cat, tea)",
            Self::Compare => "age of Ann < age of cat",
            Self::Difference => "age of Ann = age of cat + 2",
        }
    }

    /// Each of the kinds, as many times as its weight.
    pub(crate) fn mix(kinds: &[Self], tone: Tone) -> Vec<Self> {
        let wanted = WEIGHTS.iter().filter(|(kind, _)| kinds.contains(kind));
        wanted
            .flat_map(|&(kind, weights)| std::iter::repeat_n(kind, weights[tone as usize]))
            .collect()
    }

    /// What this kind needs that a grid lacks, if anything.
    pub(crate) fn lack(self, shape: Shape) -> Option<&'static str> {
        let Shape {
            layout,
            places,
            has_numbers,
        } = shape;
        let (fits, need) = match self {
            Self::Same
            | Self::NotSame
            | Self::Either
            | Self::Neither
            | Self::Pairs
            | Self::Distinct => return None,
            Self::At
            | Self::LeftOf
            | Self::RightOf
            | Self::NextTo
            | Self::NotNextTo
            | Self::Distance => (layout != Layout::Match, "a row or a circle"),
            Self::Before | Self::After | Self::Between => (layout == Layout::Row, "a row"),
            Self::Opposite => (
                layout == Layout::Circle && places % 2 == 0,
                "a circle with an even number of places",
            ),
            Self::Compare => (has_numbers, "a domain of numbers besides the places"),
            Self::Difference => (
                has_numbers || layout == Layout::Row,
                "a row or a domain of numbers",
            ),
        };
        (!fits).then_some(need)
    }
}

/// What decides which kinds of clue a grid can have.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub layout: Layout,
    pub places: usize,
    /// It has a domain of numbers that is not the axis of a row or a circle.
    pub has_numbers: bool,
}

impl Shape {
    pub fn of(model: &Model, grid: &Grid) -> Self {
        let has_numbers = super::cast::traits(grid)
            .iter()
            .any(|&domain| model.domains[domain].numbers.is_some());
        Self {
            layout: grid.layout,
            places: grid.size,
            has_numbers,
        }
    }
}
