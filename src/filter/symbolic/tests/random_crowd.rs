//! Random stories about a few agents who are alike, or nearly so. What they know is judged in
//! batches.

use fastrand::Rng;

use crate::testing::pick;

/// Whose hat, `q`, each `p` sees.
const WATCHED: [&str; 5] = ["q != p", "q != p", "q != p", "q > p", "abs(p - q) = 1"];

// Lines that may break the symmetry.
const FACTS: [&str; 4] = ["", "", "sum(hat) != 2", "hat[1] <= hat[2]"];
const SIGHTINGS: [&str; 3] = [
    "",
    "Guest sees hat",
    "everyone sees whether odd(sum(hat)) or hat[2] = 0",
];
const ACTUAL: [&str; 3] = [
    "",
    "actually hat[1] = 1",
    "actually all(hat[p] = count(p <= 2) for p in person)",
];

const CLAIMS: [&str; 7] = [
    "",
    "hat[p]",
    "hat[p]",
    "that hat[p] = 1",
    "whether hat[1] = 1",
    "sum(hat)",
    "that nobody knows",
];

/// The text of a valid puzzle.
pub fn story(seed: u64) -> String {
    let rng = &mut Rng::with_seed(seed);
    let (size, highest) = pick(rng, &[(3, 1), (3, 2), (4, 1), (4, 2), (5, 1)]);
    let watched = pick(rng, &WATCHED);
    let mut lines = vec![
        format!("domain person: 1..{size}"),
        format!("unknown hat[person] in 0..{highest}"),
        pick(rng, &FACTS).to_owned(),
        format!("for p in person {{ p sees hat[q] for q in person where {watched} }}"),
        pick(rng, &SIGHTINGS).to_owned(),
        pick(rng, &ACTUAL).to_owned(),
        "announce 1 in hat".to_owned(),
    ];

    for index in 0..rng.u8(1..4) {
        lines.push(statement(rng, index));
    }

    lines.push(format!("ask {}, {}", about_all(rng), about_all(rng)));
    let chosen = about_one(rng);
    let given = about_all(rng);
    lines.push(format!(
        "ask p for p in person where {chosen} given {given}"
    ));
    lines.join("\n")
}

fn statement(rng: &mut Rng, index: u8) -> String {
    let one = about_one(rng);
    let all = about_all(rng);
    match rng.u8(0..8) {
        0 => format!("together {{ for p in person {{ p: not {one} }} }}"),
        1 => format!("repeat until {all} counting passes{index} {{ announce not {all} }}"),
        2 => format!("everyone sees whether {one} for p in person"),
        3 => format!("for p in person where p = 2 {{ p sees whether {all} }}"),
        4 => format!("actually {all} or hat[3] = 0"),
        5 => "everyone in person: not know".to_owned(),
        _ => format!("announce {all} or hat[2] = 1"),
    }
}

/// What `p` knows.
fn about_one(rng: &mut Rng) -> String {
    let verb = pick(rng, &["knows", "knows", "knows", "not know", "knew"]);
    let claim = pick(rng, &CLAIMS);
    format!("(p {verb} {claim})")
}

fn about_all(rng: &mut Rng) -> String {
    let one = about_one(rng);
    let exception = pick(rng, &["", "", " where p != 2"]);
    let each = format!("{one} for p in person{exception}");
    let comparison = pick(rng, &["=", "!=", "<", "<=", ">", ">="]);
    let number = rng.u8(0..5);

    match rng.u8(0..7) {
        0 => format!("all({each})"),
        1 | 2 => format!("any({each})"),
        3 => format!("(count({each}) {comparison} {number})"),
        4 => format!("({number} {comparison} count({each}))"),
        5 => {
            let hat = number % 2;
            format!("all(p not know that hat[q] = {hat} for p, q in person where p != q or q = 1)")
        }
        _ => {
            let other = about_one(rng);
            format!("(any({each}) and not all({other} for p in person))")
        }
    }
}
