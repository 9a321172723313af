//! Trying one solution after another, until its clues make a puzzle of the right difficulty.

use std::cmp::Ordering;

use super::ClueOptions;
use super::clue_set::ClueSet;
use super::kind::{ClueKind, Directness};
use super::template::GridTemplate;
use crate::author::difficulty::grade;
use crate::author::refusal::not_generated;
use crate::author::rng::Rng;
use crate::author::text::compile_generated;
use crate::author::{GeneratedPuzzle, Rating};
use crate::control::{Control, Stop};
use crate::diagnostic::Advice;
use crate::explain::deduce::Difficulty;

/// The most attempts that may have the wrong difficulty.
const MOST_MISSES: usize = 500;
/// The most attempts whose clues may never leave one solution.
const MOST_AMBIGUOUS: usize = 8;
/// The work that one attempt is allowed.
const ATTEMPT_WORK: u64 = 200_000_000;
/// The work after which no other attempt is begun.
const TOTAL_WORK: u64 = 800_000_000;
/// Once so many more attempts were too easy than too hard, the clues are drawn to give less away.
const EASY_MISSES: usize = 3;
/// The most times that the clues of one attempt are made easier.
const MOST_EASINGS: usize = 15;
/// With more members than this, clues drawn blindly nearly always make an expert puzzle.
const LARGE_GRID: usize = 36;

pub struct GridSearch<'a> {
    template: &'a GridTemplate,
    kinds: Vec<ClueKind>,
    difficulty: Option<Difficulty>,
    seed: u64,
}

/// Why an attempt made no puzzle.
enum Rejection {
    /// The clues never left just one solution.
    Ambiguous,
    TooEasy,
    TooHard,
    Stopped(Stop),
}

impl From<Stop> for Rejection {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl<'a> GridSearch<'a> {
    pub fn new(template: &'a GridTemplate, options: &ClueOptions, seed: u64) -> Result<Self, Stop> {
        Ok(Self {
            template,
            kinds: template.usable_kinds(&options.kinds)?,
            difficulty: options.difficulty,
            seed,
        })
    }

    pub fn run(&self, rng: &mut Rng, control: &Control) -> Result<GeneratedPuzzle, Stop> {
        let mut rejections = RejectionCounts::default();
        let mut work = 0;
        while !rejections.are_too_many() && work < TOTAL_WORK {
            let budgeted = control.with_budget(ATTEMPT_WORK);
            match self.attempt(rejections.directness(), rng, &budgeted) {
                Ok(puzzle) => return Ok(puzzle),
                Err(Rejection::Ambiguous) => rejections.ambiguous += 1,
                Err(Rejection::TooEasy) => rejections.too_easy += 1,
                Err(Rejection::TooHard) => rejections.too_hard += 1,
                // It was the budget that ran out, and not the caller's patience.
                Err(Rejection::Stopped(Stop::Cancelled)) if !control.is_cancelled() => {
                    rejections.too_hard += 1;
                }
                Err(Rejection::Stopped(stop)) => return Err(stop),
            }

            work += budgeted.work();
            control.advance(budgeted.work())?;
        }
        Err(rejections.into_error(self.difficulty))
    }

    /// Chooses a solution, and makes its clues easier for as long as they are too hard.
    fn attempt(
        &self,
        directness: Directness,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<GeneratedPuzzle, Rejection> {
        let mut clues = ClueSet::for_random_solution(self.template, rng, control)?;
        if !self.gather(&mut clues, directness, rng)? {
            return Err(Rejection::Ambiguous);
        }

        for _ in 0..MOST_EASINGS {
            let shuffled = rng.shuffled(clues.propositions());
            let body = self.template.body(&shuffled)?;
            match self.compare_difficulty(&body, control)? {
                Ordering::Less => return Err(Rejection::TooEasy),
                Ordering::Equal => {
                    let solution = clues.into_solution();
                    return Ok(self.template.puzzle(self.seed, body, &shuffled, solution));
                }
                Ordering::Greater => {
                    if !self.ease(&mut clues, rng)? {
                        return Err(Rejection::Ambiguous);
                    }
                }
            }
        }
        Err(Rejection::TooHard)
    }

    /// Gathers the first clues, and tells whether they leave one solution.
    fn gather(
        &self,
        clues: &mut ClueSet,
        directness: Directness,
        rng: &mut Rng,
    ) -> Result<bool, Stop> {
        if self.builds_stepwise() {
            let mix = ClueKind::mix(&self.kinds, directness.more_direct());
            if clues.add_where_stuck(self.ceiling(), &mix, rng)? {
                return Ok(true);
            }
        }
        clues.add_at_random(&ClueKind::mix(&self.kinds, directness), rng)
    }

    /// Makes the clues easier, and tells whether they still leave one solution.
    fn ease(&self, clues: &mut ClueSet, rng: &mut Rng) -> Result<bool, Stop> {
        let mix = ClueKind::mix(&self.kinds, Directness::Direct);
        if self.builds_stepwise() && self.difficulty == Some(Difficulty::Easy) {
            clues.rebuild_where_stuck(self.ceiling(), &mix, rng)
        } else {
            clues.add_where_stuck(self.ceiling(), &mix, rng)
        }
    }

    /// How a file's difficulty compares with the one that is wanted. It is the text that is graded,
    /// so that `audit` will agree.
    fn compare_difficulty(&self, body: &str, control: &Control) -> Result<Ordering, Stop> {
        let Some(wanted) = self.difficulty else {
            return Ok(Ordering::Equal);
        };
        let file = compile_generated(body, control)?;
        if wanted < Difficulty::Expert && !grade(&file.model, wanted, control)?.solved {
            return Ok(Ordering::Greater);
        }
        let rating = Rating::of_solution(&file.model, control)?;
        Ok(rating.difficulty.cmp(&wanted))
    }

    /// Whether each clue is to be chosen so that it takes the reasoning a step further.
    fn builds_stepwise(&self) -> bool {
        self.hardest_allowed() < Difficulty::Expert && self.template.members().count() > LARGE_GRID
    }

    /// The hardest reasoning that is tried before a clue is added. Suppositions are slow to look
    /// for, and dropping clues brings back the need for them.
    fn ceiling(&self) -> Difficulty {
        self.hardest_allowed().min(Difficulty::Medium)
    }

    fn hardest_allowed(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Expert)
    }
}

#[derive(Default)]
struct RejectionCounts {
    ambiguous: usize,
    too_easy: usize,
    too_hard: usize,
}

impl RejectionCounts {
    fn misses(&self) -> usize {
        self.too_easy + self.too_hard
    }

    fn are_too_many(&self) -> bool {
        self.ambiguous >= MOST_AMBIGUOUS || self.misses() >= MOST_MISSES
    }

    /// What the next attempt should lean to, given which way the others missed.
    fn directness(&self) -> Directness {
        if self.too_hard > self.too_easy {
            Directness::Direct
        } else if self.too_easy < self.too_hard + EASY_MISSES {
            Directness::Mixed
        } else if self.too_easy < self.too_hard + 2 * EASY_MISSES {
            Directness::Indirect
        } else {
            Directness::Vague
        }
    }

    /// Blames whatever went wrong most often.
    fn into_error(self, wanted: Option<Difficulty>) -> Stop {
        if self.ambiguous > self.misses() {
            let message = "no puzzle was found in which clues of these kinds leave just one \
                           solution";
            return not_generated(message, Advice::AddClueKind);
        }

        match wanted {
            Some(wanted) if self.too_easy > self.too_hard => {
                let message = format!("no {wanted} puzzle was found: those tried were easier");
                not_generated(message, Advice::EasierGrid)
            }
            Some(wanted) if wanted < Difficulty::Expert => {
                let message = format!("no {wanted} puzzle was found: those tried were harder");
                not_generated(message, Advice::HarderGrid)
            }
            _ => {
                let message = "no puzzle was found: checking one of this size, with these kinds \
                               of clue, takes too long";
                not_generated(message, Advice::SmallerGrid)
            }
        }
    }
}
