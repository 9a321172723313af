//! How hard a puzzle of facts is. `docs/explaining.md` tells how the weights were found.

use super::engine::{Survey, Techniques};
use super::{Difficulty, Rule};
use crate::control::{Control, Stop};
use crate::model::{Model, Role, VarId};

/// The level of a puzzle, from about 1 to 20, is this plus each measure times its weight.
const BASE_LEVEL: f64 = 11.8;
const PER_GRADE_OF_RULE: f64 = 0.2;
const PER_DOUBLING_OF_OPEN_STEPS: f64 = -1.6;
const PER_LOOSE_CLUE: f64 = 6.9;
const PER_GIVEN: f64 = -39.0;
/// The most loose clues and givens for each unknown that make a difference.
const MOST_LOOSE: f64 = 1.0;
const MOST_GIVEN: f64 = 0.2;
/// The levels at which medium, hard and expert begin.
const THRESHOLDS: [f64; 3] = [7.0, 12.0, 15.0];

/// With so much [searching](Survey::searching) for steps, no puzzle is easy.
const MUCH_SEARCHING: f64 = 4.0;
/// So few combinations can all be tried.
const FEW_COMBINATIONS: u128 = 64;
/// The numbers of unknowns for which the level says more than the hardest rule does.
const FEWEST_UNKNOWNS: usize = 9;
const MOST_UNKNOWNS: usize = 25;

/// A difficulty, and the reason for it as a clause.
#[derive(Clone, Debug)]
pub struct Rating {
    pub difficulty: Difficulty,
    pub reason: String,
}

impl Rating {
    /// That of a puzzle with two parts: the harder, or this if they are alike.
    pub fn or_harder(self, other: Self) -> Self {
        if other.difficulty > self.difficulty {
            other
        } else {
            self
        }
    }
}

/// All that a rating depends on, but for the hardest rule.
pub struct RatingMeasures {
    survey: Survey,
    unknowns: usize,
    combinations: u128,
}

impl RatingMeasures {
    pub fn of(techniques: &Techniques, control: &Control) -> Result<Self, Stop> {
        let model = techniques.slots.model;
        let sought = model.vars.ids().filter(|&var| is_sought(model, var));
        let sizes = sought.map(|var| model.vars[var].bounds.size());
        Ok(Self {
            survey: Survey::of(techniques, control)?,
            unknowns: sizes.clone().count(),
            combinations: sizes.fold(1, u128::saturating_mul),
        })
    }

    pub fn rating(&self, hardest: Rule) -> Rating {
        let difficulty = self.difficulty(hardest);
        let by_rule = hardest.difficulty();
        let remark = if difficulty == by_rule {
            ""
        } else if self.combinations <= FEW_COMBINATIONS {
            ", but there are few possibilities to try"
        } else if difficulty < by_rule {
            ", but the clues give much away"
        } else if self.survey.searching >= MUCH_SEARCHING {
            ", but few steps are open at a time"
        } else {
            ", but the clues give little away"
        };
        Rating {
            difficulty,
            reason: format!("{}{remark}", hardest.reason()),
        }
    }

    fn difficulty(&self, hardest: Rule) -> Difficulty {
        use Difficulty::{Easy, Expert, Hard, Medium};

        let by_rule = hardest.difficulty();
        if self.combinations <= FEW_COMBINATIONS {
            return if by_rule >= Hard { Medium } else { Easy };
        }
        if self.unknowns < FEWEST_UNKNOWNS {
            return by_rule;
        }

        let (least, most) = match by_rule {
            Easy if self.survey.searching >= MUCH_SEARCHING => (Medium, Hard),
            Easy | Medium => (by_rule, Hard),
            _ if self.unknowns > MOST_UNKNOWNS => (by_rule, Expert),
            Hard => (Medium, Expert),
            Expert => (Hard, Expert),
        };
        let level = self.level(by_rule);
        let passed = THRESHOLDS.iter().filter(|&&it| level >= it).count();
        Difficulty::ALL[passed].clamp(least, most)
    }

    fn level(&self, by_rule: Difficulty) -> f64 {
        let survey = &self.survey;
        let each = |count: usize| count as f64 / self.unknowns as f64;
        let open_steps = survey.steps.max(1) as f64 / survey.rounds.max(1) as f64;
        // A clue that is never used is only spare, unless something has to be supposed.
        let unused = if by_rule >= Difficulty::Hard {
            survey.unused
        } else {
            0
        };

        BASE_LEVEL
            + PER_GRADE_OF_RULE * f64::from(by_rule as u8)
            + PER_DOUBLING_OF_OPEN_STEPS * open_steps.log2()
            + PER_LOOSE_CLUE * each(survey.crossing + unused).min(MOST_LOOSE)
            + PER_GIVEN * each(survey.givens).min(MOST_GIVEN)
    }
}

/// Whether a variable is something to find out. The truth of statements and the carries of a sum
/// only follow from those.
fn is_sought(model: &Model, var: VarId) -> bool {
    let Role::Element { unknown, .. } = model.vars[var].role else {
        return true;
    };
    model.speaker_in(unknown).is_none() && model.cryptarithms.column_carrying(var).is_none()
}
