//! The built-in settings and their plain words.

use std::fmt::Write;

use super::kind::{ClueKind, Shape};
use crate::author::dice::Dice;
use crate::model::{Layout, Model};
use crate::wording::{Measure, Phrases, Vocabulary};

/// The most places, and the most domains, that the themes have words for.
pub const LARGEST: usize = 12;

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

/// A domain's name, then its [`Phrases`]: noun, does and does not.
type Words = [&'static str; 4];

const HOUSE: Words = [
    "house",
    "the person in house {}",
    "lives in house {}",
    "does not live in house {}",
];
const SEAT: Words = [
    "seat",
    "the person in seat {}",
    "sits in seat {}",
    "does not sit in seat {}",
];
const PLACE: Words = [
    "place",
    "the person in place {}",
    "stands in place {}",
    "does not stand in place {}",
];
const NAME: Words = ["name", "{}", "is {}", "is not {}"];
const AGE: Words = [
    "age",
    "the {}-year-old",
    "is {} years old",
    "is not {} years old",
];

const NAMES: &str = "Ann Ben Cleo Dev Eva Finn Gina Hugo Iris Jack Kim Leo Maya Noah Olga Paul Rosa Sam Tara Victor";

/// No noun has a clause in it, which would swallow what follows: "the person who likes soup and the baker".
const TRAITS: [(Words, &str); LARGEST - 1] = [
    (
        ["pet", "the {} owner", "owns the {}", "does not own the {}"],
        "canary cat dog ferret goldfish hamster lizard mouse parrot pony rabbit tortoise",
    ),
    (
        ["drink", "the {} drinker", "drinks {}", "does not drink {}"],
        "cocoa coffee cola espresso juice kefir lemonade milk punch soda tea water",
    ),
    (
        ["sport", "the {} player", "plays {}", "does not play {}"],
        "badminton baseball basketball cricket football handball hockey netball rugby snooker tennis volleyball",
    ),
    (
        [
            "instrument",
            "the {} player",
            "plays the {}",
            "does not play the {}",
        ],
        "accordion banjo cello clarinet flute guitar harp oboe piano trumpet tuba violin",
    ),
    (
        ["job", "the {}", "is the {}", "is not the {}"],
        "baker chef dentist doctor farmer lawyer nurse pilot plumber tailor teacher vet",
    ),
    (
        [
            "hat",
            "the person in the {} hat",
            "wears the {} hat",
            "does not wear the {} hat",
        ],
        "black blue brown gold green grey orange pink purple red white yellow",
    ),
    (
        [
            "hometown",
            "the person from {}",
            "comes from {}",
            "does not come from {}",
        ],
        "Athens Berlin Cairo Delhi Lima Madrid Nairobi Oslo Paris Rome Sydney Tokyo",
    ),
    (
        [
            "subject",
            "the {} student",
            "studies {}",
            "does not study {}",
        ],
        "art astronomy biology chemistry drama economics geography geology history philosophy physics poetry",
    ),
    (
        [
            "vehicle",
            "the {} driver",
            "drives the {}",
            "does not drive the {}",
        ],
        "ambulance bulldozer bus forklift jeep limousine taxi tractor train tram truck van",
    ),
    (
        ["food", "the {} lover", "loves {}", "does not love {}"],
        "cheese chocolate curry pasta pizza porridge rice salad soup stew sushi toast",
    ),
    (
        [
            "flower",
            "the {} grower",
            "grows the {}",
            "does not grow the {}",
        ],
        "crocus daffodil dahlia geranium hyacinth lily marigold orchid peony poppy sunflower tulip",
    ),
];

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

    /// The themes to choose from when none is named: rows, unless the kinds of clue need a circle.
    pub(crate) fn usual(kinds: &[ClueKind]) -> &'static [Self] {
        if kinds.contains(&ClueKind::Opposite) {
            &[Self::Table]
        } else {
            &[Self::Street, Self::Cinema, Self::Photo]
        }
    }

    pub(crate) fn layout(self) -> Layout {
        match self {
            Self::Street | Self::Cinema | Self::Photo => Layout::Row,
            Self::Table => Layout::Circle,
            Self::Club => Layout::Match,
        }
    }

    fn axis(self) -> Option<Words> {
        match self {
            Self::Street => Some(HOUSE),
            Self::Cinema | Self::Table => Some(SEAT),
            Self::Photo => Some(PLACE),
            Self::Club => None,
        }
    }

    /// The title and the declarations of a puzzle. The first domain is of names.
    pub(crate) fn declare(
        self,
        places: usize,
        domains: usize,
        kinds: &[ClueKind],
        dice: &mut Dice,
    ) -> String {
        let ageless = Shape {
            layout: self.layout(),
            places,
            has_numbers: false,
        };
        let needs_ages =
            self == Self::Club || kinds.iter().any(|kind| kind.lack(ageless).is_some());
        let has_ages = domains > 1 && (needs_ages || (domains > 2 && dice.one_in(3)));
        let mut members = |words: &str| {
            dice.sample(&words.split(' ').collect::<Vec<_>>(), places)
                .join(", ")
        };
        let mut declared = vec![(NAME[0], members(NAMES))];
        let all: Vec<_> = TRAITS
            .iter()
            .map(|(words, all)| (words[0], members(all)))
            .collect();
        declared.extend(
            dice.shuffled(all)
                .into_iter()
                .take(domains - 1 - usize::from(has_ages)),
        );
        if has_ages {
            let (first, step) = (20 + dice.below(10), [1, 2, 3, 5][dice.below(4)]);
            let ages: Vec<String> = (0..places)
                .map(|index| (first + step * index).to_string())
                .collect();
            declared.push((AGE[0], ages.join(", ")));
        }
        let width = declared
            .iter()
            .map(|(name, _)| name.len())
            .max()
            .unwrap_or(0);
        let mut text = format!("puzzle \"{}\"\n\n", self.title(places));
        for (name, members) in &declared {
            writeln!(
                text,
                "domain {name}:{:1$} {members}",
                "",
                width - name.len()
            )
            .expect("a string takes any text");
        }
        let grid = match (self.layout(), self.axis()) {
            (Layout::Row, Some([axis, ..])) => format!("row {axis}:"),
            (_, Some([axis, ..])) => format!("circle {axis}:"),
            (_, None) => "match".to_owned(),
        };
        text + &format!(
            "{grid} {}\n",
            declared
                .iter()
                .map(|(name, _)| *name)
                .collect::<Vec<_>>()
                .join(", ")
        )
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
    pub(crate) fn scene(self, places: usize) -> String {
        let numbered = format!("numbered 1 to {places}");
        let rest = match self {
            Self::Street => format!(
                "people live in a row of houses, one in each, {numbered} from left to right"
            ),
            Self::Cinema => format!("friends sit in a row of seats, {numbered} from left to right"),
            Self::Photo => format!(
                "friends stand in a row for a photograph, in places {numbered} from left to right"
            ),
            Self::Table => format!("friends sit at a round table, in seats {numbered}"),
            Self::Club => "people belong to a club".to_owned(),
        };
        format!("{} {rest}.", spelt(places))
    }

    /// The words for a model that this theme declared.
    pub(crate) fn vocabulary(self, model: &Model) -> Vocabulary {
        let known = || {
            TRAITS
                .iter()
                .map(|&(words, _)| words)
                .chain([NAME, AGE])
                .chain(self.axis())
        };
        let domains = model.domains.entries().filter_map(|(id, domain)| {
            let words @ [_, noun, does, does_not] =
                known().find(|words| words[0] == domain.name)?;
            let years = || Measure {
                unit: "year".into(),
                more: "older than".into(),
                less: "younger than".into(),
            };
            let measure = (words == AGE).then(years);
            Some((
                id,
                Phrases {
                    noun: noun.into(),
                    does: does.into(),
                    does_not: does_not.into(),
                    measure,
                },
            ))
        });
        let verb = match self {
            Self::Street => "live",
            Self::Cinema | Self::Table => "sit",
            Self::Photo | Self::Club => "stand",
        };
        Vocabulary {
            domains: domains.collect(),
            is: format!("{verb}s"),
            is_not: format!("does not {verb}"),
        }
    }
}

/// A number of places, to start a sentence.
fn spelt(places: usize) -> &'static str {
    [
        "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve",
    ][places - 2]
}
