//! The row for a thousand small puzzles of knights and knaves, made at random.

use std::fmt::Write;
use std::fs;

use fastrand::Rng;

use crate::programs::Programs;
use crate::race::alone;
use crate::table::{Peer, Tables, Target};
use crate::{Outcome, answers};

const PUZZLES: u64 = 1000;
const NAMES: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];

/// What an islander says. Each islander is a position in [`NAMES`].
enum IslandClaim {
    IsKnight(usize),
    IsKnave(usize),
    Lies(usize),
    Knights(u32),
    WouldSay(usize, Box<Self>),
    Both(Box<[Self; 2]>),
    Either(Box<[Self; 2]>),
}

impl IslandClaim {
    fn random(islanders: usize, depth: u8, rng: &mut Rng) -> Self {
        let who = rng.usize(..islanders);
        let kind = rng.u8(..if depth > 0 { 7 } else { 4 });
        let mut part = || Self::random(islanders, depth - 1, rng);
        match kind {
            0 => Self::IsKnight(who),
            1 => Self::IsKnave(who),
            2 => Self::Lies(who),
            3 => Self::Knights(who as u32 + 1),
            4 => Self::WouldSay(who, part().into()),
            5 => Self::Both([part(), part()].into()),
            _ => Self::Either([part(), part()].into()),
        }
    }

    /// Whether it is true when the knights are these bits.
    fn holds(&self, knights: u32) -> bool {
        let is_knight = |who: &usize| knights >> who & 1 == 1;
        match self {
            Self::IsKnight(who) => is_knight(who),
            Self::IsKnave(who) | Self::Lies(who) => !is_knight(who),
            Self::Knights(count) => knights.count_ones() == *count,
            Self::WouldSay(who, claim) => is_knight(who) == claim.holds(knights),
            Self::Both(parts) => parts.iter().all(|part| part.holds(knights)),
            Self::Either(parts) => parts.iter().any(|part| part.holds(knights)),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::IsKnight(who) => format!("{} is knight", NAMES[*who]),
            Self::IsKnave(who) => format!("{} is knave", NAMES[*who]),
            Self::Lies(who) => format!("{} lies", NAMES[*who]),
            Self::Knights(count) => format!("exactly {count} islanders are knight"),
            Self::WouldSay(who, claim) => format!("{} would say ({})", NAMES[*who], claim.text()),
            Self::Both(parts) => format!("({}) and ({})", parts[0].text(), parts[1].text()),
            Self::Either(parts) => format!("({}) or ({})", parts[0].text(), parts[1].text()),
        }
    }
}

/// A puzzle in which each islander speaks once. It expects the count that brute force gives.
fn puzzle(rng: &mut Rng) -> Outcome<String> {
    let names = &NAMES[..rng.usize(2..=NAMES.len())];
    let claims: Vec<_> = names
        .iter()
        .map(|_| IslandClaim::random(names.len(), 2, rng))
        .collect();
    let is_solution = |&knights: &u32| {
        let mut said = claims.iter().enumerate();
        said.all(|(who, claim)| IslandClaim::IsKnight(who).holds(knights) == claim.holds(knights))
    };
    let solutions = (0..1 << names.len()).filter(is_solution).count();

    let mut text = format!(
        "domain islander: {}\ndomain kind: knight, knave\neach islander has a kind\n\
         every knight tells the truth\nevery knave lies\n",
        names.join(", ")
    );
    for (name, claim) in names.iter().zip(&claims) {
        writeln!(text, "{name} says {}", claim.text())?;
    }
    writeln!(text, "expect {solutions} solutions")?;
    Ok(text)
}

pub fn liars(programs: &Programs, tables: &mut Tables) -> Outcome {
    let folder = programs.scratch.path().join("liars");
    fs::create_dir(&folder)?;
    for seed in 0..PUZZLES {
        let text = puzzle(&mut Rng::with_seed(seed))?;
        fs::write(folder.join(format!("{seed}.puzzle")), text)?;
    }

    let test = programs.puzzlec("test").arg(&folder);
    let ours = alone(test.read_by(answers::passed), &PUZZLES.to_string())?;
    let work = format!("`test` on {PUZZLES} puzzles of 2 to 8 knights and knaves");
    tables
        .main
        .add(&work, ours, Peer::None, Target::under_ms(1000));
    Ok(())
}
