//! Making logic grids: choose a solution, draw true clues until it is the only one, and drop every clue that can go.

mod cast;
mod draft;
mod english;
mod kind;
mod meaning;
mod stage;
mod theme;

pub use kind::ClueKind;
pub use theme::{LARGEST, Theme};

use super::dice::Dice;
use super::difficulty::grade;
use super::puzzle::{MadePuzzle, Maker, not_generated};
use super::template::compiled;
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::Advice;
use crate::explain::deduce::Difficulty;
use draft::Draft;
use kind::Tone;
use stage::Stage;

/// The most solutions that are tried for one puzzle.
const DRAFTS: usize = 500;
/// The most of them for which the clues never leave one solution.
const LOOSE_DRAFTS: usize = 8;
/// The work that a draft is allowed, and that after which no other is begun.
const DRAFT_WORK: u64 = 200_000_000;
const WORK: u64 = 800_000_000;
/// After so many drafts that were too easy, the clues are drawn to give less away.
const EASY_DRAFTS: usize = 3;
/// The most times that one draft is made easier.
const EASINGS: usize = 15;
/// With more members than this, clues drawn blindly nearly always make an expert puzzle.
const LARGE: usize = 36;

/// What is asked of a grid's clues.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    /// Empty for every kind that fits.
    pub kinds: Vec<ClueKind>,
    pub difficulty: Option<Difficulty>,
}

pub struct GridMaker {
    origin: Origin,
    wishes: Wishes,
}

enum Origin {
    Themed {
        theme: Option<Theme>,
        places: usize,
        domains: usize,
    },
    File(Box<Stage>),
}

/// What came of one draft.
enum Attempt {
    Made(Box<MadePuzzle>),
    Loose,
    TooEasy,
    TooHard,
}

impl GridMaker {
    /// There are from 2 places, and from 1 domain, up to [`LARGEST`].
    pub fn themed(theme: Option<Theme>, places: usize, domains: usize, wishes: Wishes) -> Self {
        Self {
            origin: Origin::Themed {
                theme,
                places,
                domains,
            },
            wishes,
        }
    }

    /// Adds to the declarations and clues of a file that has no errors.
    pub fn from_file(file: &Compiled, wishes: Wishes, control: &Control) -> Result<Self, Stop> {
        Ok(Self {
            origin: Origin::File(Box::new(Stage::from_file(file, control)?)),
            wishes,
        })
    }

    fn make_on(
        &self,
        stage: &Stage,
        seed: u64,
        dice: &mut Dice,
        control: &Control,
    ) -> Result<MadePuzzle, Stop> {
        let kinds = stage.fitting(&self.wishes.kinds)?;
        let (mut loose, mut too_easy, mut too_hard, mut work) = (0, 0, 0, 0);
        while loose < LOOSE_DRAFTS && too_easy + too_hard < DRAFTS && work < WORK {
            let tone = match too_easy.checked_sub(too_hard) {
                None => Tone::Direct,
                Some(..EASY_DRAFTS) => Tone::Mixed,
                Some(_) => Tone::Oblique,
            };
            let allowance = control.with_budget(DRAFT_WORK);
            match self.attempt(stage, (&kinds, tone), seed, dice, &allowance) {
                Ok(Attempt::Made(puzzle)) => return Ok(*puzzle),
                Ok(Attempt::Loose) => loose += 1,
                Ok(Attempt::TooEasy) => too_easy += 1,
                Ok(Attempt::TooHard) => too_hard += 1,
                Err(Stop::Cancelled) if !control.is_cancelled() => too_hard += 1,
                Err(stop) => return Err(stop),
            }
            work += allowance.work();
            control.advance(allowance.work())?;
        }
        Err(self.failure(loose > too_easy + too_hard, too_easy > too_hard))
    }

    fn attempt(
        &self,
        stage: &Stage,
        (kinds, tone): (&[ClueKind], Tone),
        seed: u64,
        dice: &mut Dice,
        control: &Control,
    ) -> Result<Attempt, Stop> {
        let mut draft = Draft::new(stage, dice, control)?;
        let (mix, direct) = (
            ClueKind::mix(kinds, tone),
            ClueKind::mix(kinds, Tone::Direct),
        );
        let wanted = self.wishes.difficulty.unwrap_or(Difficulty::Expert);
        // Suppositions are slow to look for, and dropping clues brings back the need for them.
        let eased = wanted.min(Difficulty::Medium);
        let is_chained = stage.members().count() > LARGE && wanted < Difficulty::Expert;
        let links = if tone == Tone::Oblique {
            ClueKind::mix(kinds, Tone::Mixed)
        } else {
            direct.clone()
        };
        if !((is_chained && draft.ease(eased, &links, dice)?) || draft.complete(&mix, dice)?) {
            return Ok(Attempt::Loose);
        }
        for _ in 0..EASINGS {
            let clues = dice.shuffled(draft.statements());
            let body = stage.body(&clues)?;
            if self.wishes.difficulty.is_some() {
                let grade = grade(&compiled(&body, control)?.model, wanted, control)?;
                if !grade.solved && wanted < Difficulty::Expert {
                    let mend = if is_chained && wanted == Difficulty::Easy {
                        Draft::regrow
                    } else {
                        Draft::ease
                    };
                    if !mend(&mut draft, eased, &direct, dice)? {
                        return Ok(Attempt::Loose);
                    }
                    continue;
                }
                if grade.hardest.difficulty() < wanted {
                    return Ok(Attempt::TooEasy);
                }
            }
            return Ok(Attempt::Made(Box::new(stage.puzzle(
                seed,
                body,
                &clues,
                draft.solution,
            ))));
        }
        Ok(Attempt::TooHard)
    }

    fn failure(&self, is_loose: bool, is_too_easy: bool) -> Stop {
        match self.wishes.difficulty {
            _ if is_loose => not_generated(
                "no puzzle was found in which clues of these kinds leave just one solution",
                Advice::AddClueKind,
            ),
            Some(wanted) if is_too_easy => not_generated(
                format!("no {wanted} puzzle was found: those tried were easier"),
                Advice::EasierGrid,
            ),
            Some(wanted) if wanted < Difficulty::Expert => not_generated(
                format!("no {wanted} puzzle was found: those tried were harder"),
                Advice::HarderGrid,
            ),
            _ => not_generated(
                "no puzzle was found: checking one of this size, with these kinds of clue, takes too long",
                Advice::SmallerGrid,
            ),
        }
    }
}

impl Maker for GridMaker {
    fn make(&self, seed: u64, control: &Control) -> Result<MadePuzzle, Stop> {
        let mut dice = Dice::new(seed);
        let stage = match self.origin {
            Origin::File(ref stage) => stage,
            Origin::Themed {
                theme,
                places,
                domains,
            } => {
                let usual = Theme::usual(&self.wishes.kinds);
                let theme = theme.unwrap_or(usual[dice.below(usual.len())]);
                &Stage::themed(
                    theme,
                    theme.declare(places, domains, &self.wishes.kinds, &mut dice),
                    control,
                )?
            }
        };
        self.make_on(stage, seed, &mut dice, control)
    }
}
