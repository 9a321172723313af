//! The built-in settings for a grid.

use super::GridSize;
use super::kind::{ClueKind, GridFeatures};
use super::words::{AGE, ATTRIBUTES, HOUSE, LARGEST, NAME, PLACE, SEAT, ThemeDomain};
use crate::author::rng::Rng;
use crate::model::{Layout, Model};
use crate::prose::joined;
use crate::wording::Vocabulary;

/// About one in so many grids has ages although nothing calls for them.
const AGE_RARITY: usize = 3;

/// Where the people of a generated grid are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// A row of houses
    Street,
    /// A row of seats
    Cinema,
    /// A row of people standing
    Photo,
    /// A circle of seats
    Table,
    /// People of different ages, with no places
    Club,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::Street,
        Self::Cinema,
        Self::Photo,
        Self::Table,
        Self::Club,
    ];

    /// Its name in lower case, such as `street`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Street => "street",
            Self::Cinema => "cinema",
            Self::Photo => "photo",
            Self::Table => "table",
            Self::Club => "club",
        }
    }

    /// What it is, in a few words.
    pub fn description(self) -> &'static str {
        match self {
            Self::Street => "A row of houses",
            Self::Cinema => "A row of seats",
            Self::Photo => "A row of people standing",
            Self::Table => "A circle of seats",
            Self::Club => "People of different ages, with no places",
        }
    }

    /// A theme for when none is named: a row, unless the kinds of clue need a circle.
    pub(super) fn random(kinds: &[ClueKind], rng: &mut Rng) -> Self {
        let themes: &[Self] = if kinds.contains(&ClueKind::Opposite) {
            &[Self::Table]
        } else {
            &[Self::Street, Self::Cinema, Self::Photo]
        };
        themes[rng.below(themes.len())]
    }

    fn layout(self) -> Layout {
        match self {
            Self::Street | Self::Cinema | Self::Photo => Layout::Row,
            Self::Table => Layout::Circle,
            Self::Club => Layout::Match,
        }
    }

    fn axis(self) -> Option<ThemeDomain> {
        match self {
            Self::Street => Some(HOUSE),
            Self::Cinema | Self::Table => Some(SEAT),
            Self::Photo => Some(PLACE),
            Self::Club => None,
        }
    }

    /// The title and the declarations of a puzzle, as `fmt` would lay them out.
    pub(super) fn declarations(self, size: GridSize, kinds: &[ClueKind], rng: &mut Rng) -> String {
        let has_ages = self.chooses_ages(size, kinds, rng);
        let domains = random_domains(size, has_ages, rng);
        let names = domains.iter().map(|domain| domain.name);

        let mut text = format!("puzzle \"{}\"\n\n", self.title(size.places));
        let width = names.clone().map(str::len).max().unwrap_or(0);
        for ChosenDomain { name, members } in &domains {
            let padding = " ".repeat(width - name.len());
            text += &format!("domain {name}:{padding} {members}\n");
        }

        let names = joined(names, ", ");
        text += &match (self.layout(), self.axis()) {
            (Layout::Row, Some(axis)) => format!("row {}: {names}\n", axis.name),
            (_, Some(axis)) => format!("circle {}: {names}\n", axis.name),
            (_, None) => format!("match {names}\n"),
        };
        text
    }

    fn chooses_ages(self, size: GridSize, kinds: &[ClueKind], rng: &mut Rng) -> bool {
        let without_ages = GridFeatures {
            layout: self.layout(),
            places: size.places,
            has_numbers: false,
        };
        let needs_ages = |kind: &ClueKind| kind.unmet_need(without_ages).is_some();
        if self == Self::Club || kinds.iter().any(needs_ages) {
            size.domains > 1
        } else {
            size.domains > 2 && rng.one_in(AGE_RARITY)
        }
    }

    fn title(self, places: usize) -> String {
        let company = match self {
            Self::Street => "neighbours",
            Self::Cinema => "friends at the cinema",
            Self::Photo => "friends in a photograph",
            Self::Table => "friends at a round table",
            Self::Club => "members of a club",
        };
        format!("{} {company}", spelt(places))
    }

    /// The first sentence of a handout.
    pub(super) fn scene(self, places: usize) -> String {
        let numbered = format!("numbered 1 to {places}");
        let in_a_row = format!("{numbered} from left to right");
        let rest = match self {
            Self::Street => format!("people live in a row of houses, one in each, {in_a_row}"),
            Self::Cinema => format!("friends sit in a row of seats, {in_a_row}"),
            Self::Photo => format!("friends stand in a row for a photograph, in places {in_a_row}"),
            Self::Table => format!("friends sit at a round table, in seats {numbered}"),
            Self::Club => "people belong to a club".to_owned(),
        };
        format!("{} {rest}.", spelt(places))
    }

    /// The words for a model that this theme declared.
    pub(super) fn vocabulary(self, model: &Model) -> Vocabulary {
        let verb = match self {
            Self::Street => "live",
            Self::Cinema | Self::Table => "sit",
            Self::Photo | Self::Club => "stand",
        };
        let mut vocabulary = Vocabulary {
            is: format!("{verb}s"),
            is_not: format!("does not {verb}"),
            ..Vocabulary::default()
        };

        for (id, domain) in model.domains.entries() {
            let mut known = [NAME, AGE].into_iter().chain(ATTRIBUTES).chain(self.axis());
            if let Some(known) = known.find(|known| known.name == domain.name) {
                vocabulary.domains.insert(id, known.words());
            }
        }
        vocabulary
    }
}

struct ChosenDomain {
    name: &'static str,
    /// As they are written in its declaration.
    members: String,
}

/// The people's names come first, and their ages last.
fn random_domains(size: GridSize, has_ages: bool, rng: &mut Rng) -> Vec<ChosenDomain> {
    let mut choose_members = |domain: ThemeDomain| ChosenDomain {
        name: domain.name,
        members: rng.sample(&domain.members(), size.places).join(", "),
    };
    let mut domains = vec![choose_members(NAME)];
    let attributes = ATTRIBUTES.map(choose_members);

    domains.extend(rng.shuffled(attributes));
    domains.truncate(size.domains - usize::from(has_ages));
    if has_ages {
        domains.push(random_ages(size.places, rng));
    }
    domains
}

fn random_ages(places: usize, rng: &mut Rng) -> ChosenDomain {
    const STEPS: [usize; 4] = [1, 2, 3, 5];
    let youngest = 20 + rng.below(10);
    let step = STEPS[rng.below(STEPS.len())];
    ChosenDomain {
        name: AGE.name,
        members: joined((0..places).map(|index| youngest + step * index), ", "),
    }
}

/// A number of places, to start a sentence.
fn spelt(places: usize) -> &'static str {
    const FROM_TWO: [&str; LARGEST - 1] = [
        "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve",
    ];
    FROM_TWO[places - 2]
}
