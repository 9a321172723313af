//! The domains that the themes are made of, and how each is described.

/// The most places, and the most domains, that the themes have words for.
pub const LARGEST: usize = 12;

/// A domain that a theme may declare.
#[derive(Clone, Copy)]
pub struct ThemeDomain {
    pub name: &'static str,
    /// Those of its `describe` line.
    pub phrases: &'static [&'static str],
    /// Parted by spaces. A domain of numbers has none.
    members: &'static str,
}

impl ThemeDomain {
    pub const fn of_numbers(name: &'static str, phrases: &'static [&'static str]) -> Self {
        Self {
            name,
            phrases,
            members: "",
        }
    }

    pub fn members(self) -> Vec<&'static str> {
        self.members.split_whitespace().collect()
    }
}

pub const HOUSE: ThemeDomain =
    ThemeDomain::of_numbers("house", &["lives in house _", "the person in house _"]);
pub const SEAT: ThemeDomain =
    ThemeDomain::of_numbers("seat", &["sits in seat _", "the person in seat _"]);
pub const PLACE: ThemeDomain =
    ThemeDomain::of_numbers("place", &["stands in place _", "the person in place _"]);

pub const NAME: ThemeDomain = ThemeDomain {
    name: "name",
    phrases: &[],
    members: "Ann Ben Cleo Dev Eva Finn Gina Hugo Iris Jack Kim Leo Maya Noah Olga Paul Rosa \
              Sam Tara Victor",
};

pub const PURCHASE: ThemeDomain = ThemeDomain {
    name: "purchase",
    phrases: &["buys the _", "the buyer of the _"],
    members: "atlas basket clock easel globe kettle lamp mirror quilt radio teapot vase",
};

pub const DESTINATION: ThemeDomain = ThemeDomain {
    name: "destination",
    phrases: &["travels to _", "the passenger for _"],
    members: "Albany Austin Boston Chicago Dallas Denver Memphis Omaha Portland Reno Seattle Tucson",
};

pub const CAKE: ThemeDomain = ThemeDomain {
    name: "cake",
    phrases: &["bakes the _ cake", "the baker of the _ cake"],
    members: "almond apple banana carrot cherry coconut ginger honey lemon peach plum walnut",
};

/// No noun has a clause in it, which would swallow what follows: "the person who likes soup and the
/// baker".
pub const ATTRIBUTES: [ThemeDomain; LARGEST - 1] = [
    ThemeDomain {
        name: "pet",
        phrases: &["owns the _", "the _ owner"],
        members: "canary cat dog ferret goldfish hamster lizard mouse parrot pony rabbit \
                  tortoise",
    },
    ThemeDomain {
        name: "drink",
        phrases: &["drinks _", "the _ drinker"],
        members: "cocoa coffee cola espresso juice kefir lemonade milk punch soda tea water",
    },
    ThemeDomain {
        name: "sport",
        phrases: &["plays _", "the _ player"],
        members: "badminton baseball basketball cricket football handball hockey netball rugby \
                  snooker tennis volleyball",
    },
    ThemeDomain {
        name: "instrument",
        phrases: &["plays the _", "the _ player"],
        members: "accordion banjo cello clarinet flute guitar harp oboe piano trumpet tuba \
                  violin",
    },
    ThemeDomain {
        name: "job",
        phrases: &["is the _"],
        members: "builder chef dentist doctor farmer lawyer nurse pilot plumber tailor teacher vet",
    },
    ThemeDomain {
        name: "hat",
        phrases: &["wears the _ hat", "the person in the _ hat"],
        members: "black blue brown gold green grey orange pink purple red white yellow",
    },
    ThemeDomain {
        name: "hometown",
        phrases: &["comes from _", "the person from _"],
        members: "Athens Berlin Cairo Delhi Lima Madrid Nairobi Oslo Paris Rome Sydney Tokyo",
    },
    ThemeDomain {
        name: "subject",
        phrases: &["studies _", "the _ student"],
        members: "art astronomy biology chemistry drama economics geography geology history \
                  philosophy physics poetry",
    },
    ThemeDomain {
        name: "vehicle",
        phrases: &["drives the _", "the _ driver"],
        members: "ambulance bulldozer bus forklift jeep limousine taxi tractor train tram truck \
                  van",
    },
    ThemeDomain {
        name: "food",
        phrases: &["loves _", "the _ lover"],
        members: "cheese chocolate curry pasta pizza porridge rice salad soup stew sushi toast",
    },
    ThemeDomain {
        name: "flower",
        phrases: &["grows the _", "the _ grower"],
        members: "crocus daffodil dahlia geranium hyacinth lily marigold orchid peony poppy \
                  sunflower tulip",
    },
];
