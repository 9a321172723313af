//! The domains that the themes are made of, and their plain words.

use crate::wording::{ComparisonWords, DomainWords, PhraseTemplate};

/// The most places, and the most domains, that the themes have words for.
pub const LARGEST: usize = 12;

/// A domain that a theme may declare, with the patterns of its [`DomainWords`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ThemeDomain {
    pub name: &'static str,
    noun: &'static str,
    does: &'static str,
    does_not: &'static str,
    /// Parted by spaces. A domain of numbers has none.
    members: &'static str,
}

impl ThemeDomain {
    pub fn members(self) -> Vec<&'static str> {
        self.members.split_whitespace().collect()
    }

    pub fn words(self) -> DomainWords {
        DomainWords {
            noun: PhraseTemplate::new(self.noun),
            does: PhraseTemplate::new(self.does),
            does_not: PhraseTemplate::new(self.does_not),
            comparison: (self == AGE).then_some(BY_AGE),
        }
    }
}

const BY_AGE: ComparisonWords = ComparisonWords {
    unit: "year",
    more: "older than",
    less: "younger than",
};

pub const HOUSE: ThemeDomain = ThemeDomain {
    name: "house",
    noun: "the person in house {}",
    does: "lives in house {}",
    does_not: "does not live in house {}",
    members: "",
};

pub const SEAT: ThemeDomain = ThemeDomain {
    name: "seat",
    noun: "the person in seat {}",
    does: "sits in seat {}",
    does_not: "does not sit in seat {}",
    members: "",
};

pub const PLACE: ThemeDomain = ThemeDomain {
    name: "place",
    noun: "the person in place {}",
    does: "stands in place {}",
    does_not: "does not stand in place {}",
    members: "",
};

pub const NAME: ThemeDomain = ThemeDomain {
    name: "name",
    noun: "{}",
    does: "is {}",
    does_not: "is not {}",
    members: "Ann Ben Cleo Dev Eva Finn Gina Hugo Iris Jack Kim Leo Maya Noah Olga Paul Rosa \
              Sam Tara Victor",
};

pub const AGE: ThemeDomain = ThemeDomain {
    name: "age",
    noun: "the {}-year-old",
    does: "is {} years old",
    does_not: "is not {} years old",
    members: "",
};

/// No noun has a clause in it, which would swallow what follows: "the person who likes soup and the
/// baker".
pub const ATTRIBUTES: [ThemeDomain; LARGEST - 1] = [
    ThemeDomain {
        name: "pet",
        noun: "the {} owner",
        does: "owns the {}",
        does_not: "does not own the {}",
        members: "canary cat dog ferret goldfish hamster lizard mouse parrot pony rabbit \
                  tortoise",
    },
    ThemeDomain {
        name: "drink",
        noun: "the {} drinker",
        does: "drinks {}",
        does_not: "does not drink {}",
        members: "cocoa coffee cola espresso juice kefir lemonade milk punch soda tea water",
    },
    ThemeDomain {
        name: "sport",
        noun: "the {} player",
        does: "plays {}",
        does_not: "does not play {}",
        members: "badminton baseball basketball cricket football handball hockey netball rugby \
                  snooker tennis volleyball",
    },
    ThemeDomain {
        name: "instrument",
        noun: "the {} player",
        does: "plays the {}",
        does_not: "does not play the {}",
        members: "accordion banjo cello clarinet flute guitar harp oboe piano trumpet tuba \
                  violin",
    },
    ThemeDomain {
        name: "job",
        noun: "the {}",
        does: "is the {}",
        does_not: "is not the {}",
        members: "baker chef dentist doctor farmer lawyer nurse pilot plumber tailor teacher vet",
    },
    ThemeDomain {
        name: "hat",
        noun: "the person in the {} hat",
        does: "wears the {} hat",
        does_not: "does not wear the {} hat",
        members: "black blue brown gold green grey orange pink purple red white yellow",
    },
    ThemeDomain {
        name: "hometown",
        noun: "the person from {}",
        does: "comes from {}",
        does_not: "does not come from {}",
        members: "Athens Berlin Cairo Delhi Lima Madrid Nairobi Oslo Paris Rome Sydney Tokyo",
    },
    ThemeDomain {
        name: "subject",
        noun: "the {} student",
        does: "studies {}",
        does_not: "does not study {}",
        members: "art astronomy biology chemistry drama economics geography geology history \
                  philosophy physics poetry",
    },
    ThemeDomain {
        name: "vehicle",
        noun: "the {} driver",
        does: "drives the {}",
        does_not: "does not drive the {}",
        members: "ambulance bulldozer bus forklift jeep limousine taxi tractor train tram truck \
                  van",
    },
    ThemeDomain {
        name: "food",
        noun: "the {} lover",
        does: "loves {}",
        does_not: "does not love {}",
        members: "cheese chocolate curry pasta pizza porridge rice salad soup stew sushi toast",
    },
    ThemeDomain {
        name: "flower",
        noun: "the {} grower",
        does: "grows the {}",
        does_not: "does not grow the {}",
        members: "crocus daffodil dahlia geranium hyacinth lily marigold orchid peony poppy \
                  sunflower tulip",
    },
];
