//! What a made-up story is about. The cells of each table's rows read as one phrase: "red wool scarf".

use std::ops::RangeInclusive;

use crate::model::Value;

/// `HOST` in a text is the one who knows the secret, and `GUESTS` are the speakers.
pub struct StorySetting {
    pub title: &'static str,
    pub table: &'static str,
    /// The unknown, which is one row.
    pub secret: &'static str,
    /// What a speaker does not know: "the date".
    pub mystery: &'static str,
    /// One for each speaker.
    pub columns: &'static [SettingColumn],
    pub scene: &'static str,
    pub question: &'static str,
}

pub struct SettingColumn {
    pub name: &'static str,
    cells: SettingCells,
}

enum SettingCells {
    /// Parted by spaces.
    Names(&'static str),
    Times(&'static str),
    Numbers(RangeInclusive<i64>),
}

impl SettingColumn {
    pub fn values(&self) -> Vec<Value> {
        match &self.cells {
            SettingCells::Names(names) => {
                names.split(' ').map(|it| Value::Name(it.into())).collect()
            }
            SettingCells::Times(times) => times
                .split(' ')
                .map(|it| Value::Amount(it.into()))
                .collect(),
            SettingCells::Numbers(numbers) => numbers.clone().map(Value::Number).collect(),
        }
    }
}

impl StorySetting {
    pub fn possible_rows(&self) -> usize {
        self.columns
            .iter()
            .map(|column| column.values().len())
            .product()
    }
}

const fn names(name: &'static str, names: &'static str) -> SettingColumn {
    let cells = SettingCells::Names(names);
    SettingColumn { name, cells }
}

const fn numbers(name: &'static str, numbers: RangeInclusive<i64>) -> SettingColumn {
    let cells = SettingCells::Numbers(numbers);
    SettingColumn { name, cells }
}

/// They are all "she".
pub const HOSTS: [&str; 6] = ["Maya", "Nora", "Priya", "Rosa", "Tess", "Zara"];

const MONTH: SettingColumn = names(
    "month",
    "January February March April May June July August September October November December",
);
const DAY: SettingColumn = numbers("day", 1..=28);
const COLOUR: SettingColumn = names(
    "colour",
    "black blue brown green grey orange pink purple red white yellow",
);
const SHAPE: SettingColumn = names(
    "shape",
    "arrow circle crescent cross diamond heart hexagon oval star triangle",
);
const HOUR: SettingColumn = SettingColumn {
    name: "time",
    cells: SettingCells::Times("8am 9am 10am 11am 1pm 2pm 3pm 4pm 5pm 6pm"),
};

pub static SETTINGS: [StorySetting; 8] = [
    StorySetting {
        title: "HOST's birthday",
        table: "date",
        secret: "birthday",
        mystery: "when it is",
        columns: &[MONTH, DAY],
        scene: "GUESTS want to know when HOST's birthday is. She gives them this list of dates.",
        question: "When is HOST's birthday?",
    },
    StorySetting {
        title: "HOST's badge",
        table: "design",
        secret: "badge",
        mystery: "which badge it is",
        columns: &[COLOUR, SHAPE],
        scene: "HOST has chosen a badge for her club. She tells GUESTS that it is one of these.",
        question: "Which badge has HOST chosen?",
    },
    StorySetting {
        title: "HOST's appointment",
        table: "slot",
        secret: "appointment",
        mystery: "when it is",
        columns: &[
            names(
                "day",
                "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
            ),
            HOUR,
        ],
        scene: "HOST has an appointment next week. She tells GUESTS that it is at one of these times.",
        question: "When is HOST's appointment?",
    },
    StorySetting {
        title: "The raffle",
        table: "ticket",
        secret: "winner",
        mystery: "which ticket has won",
        columns: &[COLOUR, numbers("number", 1..=40)],
        scene: "HOST has drawn the winner of a raffle. GUESTS know that these are all the tickets that were sold.",
        question: "Which ticket has won?",
    },
    StorySetting {
        title: "The mystery guest",
        table: "celebrity",
        secret: "guest",
        mystery: "who it is",
        columns: &[
            names(
                "forename",
                "Ivy Jack June Kit Lena Leo Max Nina Otto Ruth Sam Vera",
            ),
            names(
                "surname",
                "Irving Jones Khan Lopez Moore Novak Okafor Patel Quinn Reed Shaw Young",
            ),
        ],
        scene: "HOST has invited a mystery guest to her party. She tells GUESTS that it is one of these people.",
        question: "Who is the mystery guest?",
    },
    StorySetting {
        title: "HOST's present",
        table: "gift",
        secret: "present",
        mystery: "what it is",
        columns: &[
            COLOUR,
            names(
                "fabric",
                "cotton denim felt linen satin silk tweed velvet wool",
            ),
            names(
                "garment",
                "cap cape coat dress hat jacket scarf shirt skirt",
            ),
        ],
        scene: "HOST has bought a present. She tells GUESTS that it is one of these.",
        question: "What has HOST bought?",
    },
    StorySetting {
        title: "The missing tile",
        table: "piece",
        secret: "tile",
        mystery: "which tile it is",
        columns: &[names("size", "tiny small medium large huge"), COLOUR, SHAPE],
        scene: "HOST needs one more tile for her mosaic. She tells GUESTS that it is one of these.",
        question: "Which tile does HOST need?",
    },
    StorySetting {
        title: "HOST's wedding day",
        table: "occasion",
        secret: "date",
        mystery: "the date",
        columns: &[MONTH, DAY, numbers("year", 2001..=2020)],
        scene: "GUESTS want to know when HOST got married. She gives them this list of dates.",
        question: "When did HOST get married?",
    },
];
