//! The built-in settings for a grid.

use super::GridSize;
use super::kind::{ClueKind, GridFeatures};
use super::scale::ThemeScale;
use super::words::{
    ATTRIBUTES, CAKE, DESTINATION, HOUSE, NAME, PLACE, PURCHASE, SEAT, ThemeDomain,
};
use crate::author::cast::spelt;
use crate::author::rng::Rng;
use crate::model::Layout;
use crate::prose::{capitalised, joined};

/// About one in so many grids has ages although nothing calls for them.
const AGE_RARITY: usize = 3;

/// These come first beside a topic: a passenger may as well wear a hat, but hardly drives a bus.
const SUIT_ANY_TOPIC: [&str; 3] = ["hat", "job", "pet"];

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
    /// Shoppers and the prices that they pay, with no places
    Market,
    /// Passengers, their trains' times and their fares, with no places
    Station,
    /// Bakers and their scores, with no places
    Contest,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::Street,
        Self::Cinema,
        Self::Photo,
        Self::Table,
        Self::Club,
        Self::Market,
        Self::Station,
        Self::Contest,
    ];

    /// Its name in lower case, such as `street`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Street => "street",
            Self::Cinema => "cinema",
            Self::Photo => "photo",
            Self::Table => "table",
            Self::Club => "club",
            Self::Market => "market",
            Self::Station => "station",
            Self::Contest => "contest",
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
            Self::Market => "Shoppers and the prices that they pay, with no places",
            Self::Station => "Passengers, their trains' times and their fares, with no places",
            Self::Contest => "Bakers and their scores, with no places",
        }
    }

    /// A theme for when none is named: a row, unless the kinds of clue need a circle.
    pub(super) fn random(kinds: &[ClueKind], rng: &mut Rng) -> Self {
        let themes: &[Self] = if kinds.contains(&ClueKind::Opposite) {
            &[Self::Table]
        } else {
            &[Self::Street, Self::Cinema, Self::Photo]
        };
        rng.one_of(themes)
    }

    fn layout(self) -> Layout {
        match self {
            Self::Street | Self::Cinema | Self::Photo => Layout::Row,
            Self::Table => Layout::Circle,
            Self::Club | Self::Market | Self::Station | Self::Contest => Layout::Match,
        }
    }

    fn axis(self) -> Option<ThemeDomain> {
        match self {
            Self::Street => Some(HOUSE),
            Self::Cinema | Self::Table => Some(SEAT),
            Self::Photo => Some(PLACE),
            Self::Club | Self::Market | Self::Station | Self::Contest => None,
        }
    }

    /// The attribute that the theme is about, which is chosen before any other.
    fn topic(self) -> Option<ThemeDomain> {
        match self {
            Self::Market => Some(PURCHASE),
            Self::Station => Some(DESTINATION),
            Self::Contest => Some(CAKE),
            Self::Street | Self::Cinema | Self::Photo | Self::Table | Self::Club => None,
        }
    }

    /// The title and the declarations of a puzzle, as `fmt` would lay them out.
    pub(super) fn declarations(self, size: GridSize, kinds: &[ClueKind], rng: &mut Rng) -> String {
        let chosen = self.random_domains(size, kinds, rng);
        let names = joined(chosen.iter().map(|(domain, _)| domain.name), ", ");
        let grid = match (self.layout(), self.axis()) {
            (Layout::Row, Some(axis)) => format!("row {}: {names}", axis.name),
            (_, Some(axis)) => format!("circle {}: {names}", axis.name),
            (_, None) => format!("match {names}"),
        };

        let phrases = |domain: ThemeDomain| {
            let quoted = domain.phrases.iter().map(|phrase| format!("\"{phrase}\""));
            (domain, joined(quoted, ", "))
        };
        let described = chosen[1..]
            .iter()
            .map(|&(domain, _)| domain)
            .chain(self.axis());
        format!(
            "puzzle \"{}\"\n\n{}{grid}\n\n{}",
            self.title(size.places),
            lined_up("domain", &chosen),
            lined_up("describe", &Vec::from_iter(described.map(phrases))),
        )
    }

    /// Each with its members. The people's names come first, and the numbers last.
    fn random_domains(
        self,
        size: GridSize,
        kinds: &[ClueKind],
        rng: &mut Rng,
    ) -> Vec<(ThemeDomain, String)> {
        let scales = self.random_scales(size, kinds, rng);
        let mut named = Vec::from_iter([NAME].into_iter().chain(self.topic()));
        let mut others = rng.shuffled(ATTRIBUTES);
        if self.topic().is_some() {
            others.sort_by_key(|domain| !SUIT_ANY_TOPIC.contains(&domain.name));
        }
        named.extend(others);
        named.truncate(size.domains - scales.len());

        let mut chosen = Vec::new();
        for domain in named {
            chosen.push((
                domain,
                rng.sample(&domain.members(), size.places).join(", "),
            ));
        }
        for scale in scales {
            chosen.push((
                scale.domain(),
                scale.random_members(size.places, rng).join(", "),
            ));
        }
        chosen
    }

    fn random_scales(
        self,
        size: GridSize,
        kinds: &[ClueKind],
        rng: &mut Rng,
    ) -> &'static [ThemeScale] {
        let without_numbers = GridFeatures {
            layout: self.layout(),
            places: size.places,
            has_numbers: false,
        };
        let needs_numbers = |kind: &ClueKind| kind.unmet_need(without_numbers).is_some();
        match self {
            _ if size.domains == 1 => &[],
            Self::Market => &[ThemeScale::Price],
            Self::Station if size.domains > 3 => &[ThemeScale::Time, ThemeScale::Fare],
            Self::Station => &[ThemeScale::Time],
            Self::Contest => &[ThemeScale::Score],
            Self::Club => &[ThemeScale::Age],
            _ if kinds.iter().any(needs_numbers) => &[ThemeScale::Age],
            _ if size.domains > 2 && rng.one_in(AGE_RARITY) => &[ThemeScale::Age],
            _ => &[],
        }
    }

    fn title(self, places: usize) -> String {
        let company = match self {
            Self::Street => "neighbours",
            Self::Cinema => "friends at the cinema",
            Self::Photo => "friends in a photograph",
            Self::Table => "friends at a round table",
            Self::Club => "members of a club",
            Self::Market => "shoppers at a flea market",
            Self::Station => "passengers",
            Self::Contest => "bakers",
        };
        format!("{} {company}", capitalised(spelt(places)))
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
            Self::Market => "people each buy one thing at a flea market".to_owned(),
            Self::Station => "people each catch a train from the same station".to_owned(),
            Self::Contest => "people each enter one cake in a baking contest".to_owned(),
        };
        format!("{} {rest}.", capitalised(spelt(places)))
    }
}

/// A statement about each domain, with what follows the colons in one column.
fn lined_up(keyword: &str, lines: &[(ThemeDomain, String)]) -> String {
    let width = lines.iter().map(|(domain, _)| domain.name.len()).max();
    let line = |(domain, rest): &(ThemeDomain, String)| {
        let padding = " ".repeat(width.unwrap_or(0) - domain.name.len());
        format!("{keyword} {}:{padding} {rest}\n", domain.name)
    };
    lines.iter().map(line).collect()
}
