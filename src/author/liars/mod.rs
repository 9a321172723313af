//! Making puzzles of knights and knaves: choose who is which, and give each something that they
//! could say, until what is said leaves one solution and none of it is spare.
//!
//! There are at most 256 worlds, so each draw is judged by going through them all.

mod remark;

use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::cast::{LARGEST_CAST, cast, spelt};
use super::puzzle::{Generate, GeneratedPuzzle, PuzzleText};
use super::refusal::not_generated;
use super::rng::Rng;
use crate::control::{Control, Stop};
use crate::prose::{capitalised, joined, list};
use remark::{Islanders, Remark, RemarkClaim};

pub const SPEAKERS: RangeInclusive<usize> = 2..=LARGEST_CAST;
pub const USUAL_SPEAKERS: usize = 4;
/// The most sets of remarks that are tried for one puzzle.
const DRAWS: usize = 100_000;
/// In about one in so many draws, one islander says nothing.
const SILENCE_RARITY: usize = 3;
/// The most remarks of one form in a puzzle.
const MOST_ALIKE: usize = 2;

const RULES: &str = "On this island, everyone is either a knight or a knave. Knights always tell the \
                     truth, and knaves always lie.";
const ON_IF: &str = "A statement with “if” is false only when its first part is true and its second \
                     part is false.";

/// Makes puzzles about so many islanders.
pub struct LiarsGenerator {
    pub speakers: usize,
}

impl Generate for LiarsGenerator {
    fn generate(&self, seed: u64, control: &Control) -> Result<GeneratedPuzzle, Stop> {
        let mut rng = Rng::new(seed);
        let names = cast(self.speakers, &mut rng);
        for _ in 0..DRAWS {
            control.advance(1)?;
            let island = Island::random(self.speakers, &mut rng);
            if island.is_varied() && island.is_unique_and_minimal() && island.is_connected() {
                let (body, answer) = (island.body(&names), island.answer(&names));
                return GeneratedPuzzle::new(
                    seed,
                    body,
                    vec![answer],
                    island.english(&names),
                    control,
                );
            }
        }
        Err(not_generated(
            "no puzzle of liars was found",
            "try another seed",
        ))
    }
}

/// A solution, and remarks that fit it.
struct Island {
    size: usize,
    solution: Islanders,
    remarks: Vec<Remark>,
}

impl Island {
    fn random(size: usize, rng: &mut Rng) -> Self {
        let solution = Islanders::nth(size, rng.below(1 << size));
        let silent = rng.one_in(SILENCE_RARITY).then(|| rng.below(size));
        let speakers = (0..size).filter(|&speaker| Some(speaker) != silent);
        Self {
            size,
            solution,
            remarks: speakers
                .map(|speaker| Remark::random(speaker, solution, rng))
                .collect(),
        }
    }

    fn is_varied(&self) -> bool {
        let claims = || self.remarks.iter().map(|remark| remark.claim);
        let is_rare = |claim| {
            let alike = claims().filter(|other| discriminant(other) == discriminant(&claim));
            alike.count() <= MOST_ALIKE && claims().filter(|&other| other == claim).count() == 1
        };
        claims().all(is_rare)
    }

    /// Whether it is one puzzle, and not two about different people.
    fn is_connected(&self) -> bool {
        let mut reached = vec![0];
        for _ in 0..self.size {
            for remark in &self.remarks {
                let involved = remark.involved(self.size);
                if involved.iter().any(|islander| reached.contains(islander)) {
                    reached.extend(involved);
                    reached.sort_unstable();
                    reached.dedup();
                }
            }
        }
        reached.len() == self.size
    }

    /// A remark is needed if there is a world that it alone rules out.
    fn is_unique_and_minimal(&self) -> bool {
        let mut is_needed = vec![false; self.remarks.len()];
        for world in (0..1 << self.size).map(|index| Islanders::nth(self.size, index)) {
            let mut objections =
                (0..self.remarks.len()).filter(|&at| !self.remarks[at].fits(world));
            match (objections.next(), objections.next()) {
                (None, _) if world != self.solution => return false,
                (Some(only), None) => is_needed[only] = true,
                _ => {}
            }
        }
        !is_needed.contains(&false)
    }

    fn body(&self, names: &[&str]) -> String {
        let mut text = format!(
            "puzzle \"{} islanders\"\n\n\
             domain islander: {}\n\
             domain kind:     knight, knave\n\
             each islander has a kind\n\
             describe kind: \"is a _\"\n\n\
             every knight tells the truth, every knave lies\n\n",
            capitalised(spelt(self.size)),
            names.join(", "),
        );
        for (number, remark) in (1..).zip(&self.remarks) {
            text += &format!("{number}. {}\n", remark.code(names));
        }
        text
    }

    fn answer(&self, names: &[&str]) -> String {
        let fact = |islander| format!("{} is {}", names[islander], self.solution.nature(islander));
        joined((0..self.size).map(fact), ", ")
    }

    fn english(&self, names: &[&str]) -> PuzzleText {
        let mut meeting = format!(
            "You meet {} islanders: {}.",
            spelt(self.size),
            list(names, "and")
        );
        let speaks = |islander| self.remarks.iter().any(|remark| remark.speaker == islander);
        if let Some(silent) = (0..self.size).find(|&islander| !speaks(islander)) {
            meeting += &format!(" {} says nothing.", names[silent]);
        }

        let has_if = self
            .remarks
            .iter()
            .any(|it| matches!(it.claim, RemarkClaim::If(..)));
        PuzzleText {
            scene: vec![RULES.to_owned(), meeting],
            notes: Vec::from_iter(has_if.then(|| ON_IF.to_owned())),
            clues: self
                .remarks
                .iter()
                .map(|remark| remark.english(names))
                .collect(),
            question: "Who is a knight, and who is a knave?".to_owned(),
            ..PuzzleText::default()
        }
    }
}
