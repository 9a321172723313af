//! Random stories about a few agents who are alike, or nearly so. What they know is judged in families.

use fastrand::Rng;

/// The text of a valid puzzle.
pub fn story(seed: u64) -> String {
    let rng = &mut Rng::with_seed(seed);
    let (size, highest) = rng
        .choice([(3, 1), (3, 2), (4, 1), (4, 2), (5, 1)])
        .unwrap();
    let watched = pick(
        rng,
        &["q != p", "q != p", "q != p", "q > p", "abs(p - q) = 1"],
    );
    let mut lines = vec![
        format!("domain person: 1..{size}\nunknown hat[person] in 0..{highest}"),
        pick(rng, &["", "", "sum(hat) != 2", "hat[1] <= hat[2]"]).to_owned(),
        format!("for p in person {{ p sees hat[q] for q in person where {watched} }}"),
        pick(
            rng,
            &[
                "",
                "Guest sees hat",
                "everyone sees whether odd(sum(hat)) or hat[2] = 0",
            ],
        )
        .to_owned(),
        pick(
            rng,
            &[
                "",
                "actually hat[1] = 1",
                "actually all(hat[p] = count(p <= 2) for p in person)",
            ],
        )
        .to_owned(),
        "announce 1 in hat".to_owned(),
    ];
    lines.extend((0..rng.u8(1..4)).map(|index| statement(rng, index)));
    lines.push(format!("ask {}, {}", about_all(rng), about_all(rng)));
    lines.push(format!(
        "ask p for p in person where {} given {}",
        about_one(rng),
        about_all(rng)
    ));
    lines.join("\n")
}

fn statement(rng: &mut Rng, index: u8) -> String {
    let (one, all) = (about_one(rng), about_all(rng));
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
    let claims = [
        "",
        "hat[p]",
        "hat[p]",
        "that hat[p] = 1",
        "whether hat[1] = 1",
        "sum(hat)",
        "that nobody knows",
    ];
    format!(
        "(p {} {})",
        pick(rng, &["knows", "knows", "knows", "not know", "knew"]),
        pick(rng, &claims)
    )
}

fn about_all(rng: &mut Rng) -> String {
    let each = format!(
        "{} for p in person{}",
        about_one(rng),
        pick(rng, &["", "", " where p != 2"])
    );
    let (comparison, number) = (pick(rng, &["=", "!=", "<", "<=", ">", ">="]), rng.u8(0..5));
    match rng.u8(0..7) {
        0 => format!("all({each})"),
        1 | 2 => format!("any({each})"),
        3 => format!("(count({each}) {comparison} {number})"),
        4 => format!("({number} {comparison} count({each}))"),
        5 => format!(
            "all(p not know that hat[q] = {} for p, q in person where p != q or q = 1)",
            number % 2
        ),
        _ => format!(
            "(any({each}) and not all({} for p in person))",
            about_one(rng)
        ),
    }
}

fn pick(rng: &mut Rng, choices: &[&'static str]) -> &'static str {
    choices[rng.usize(..choices.len())]
}
