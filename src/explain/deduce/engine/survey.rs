//! How many steps are open at a time: solving in rounds, each of which takes all the easiest steps
//! that can be seen at its start.

use rustc_hash::FxHashSet;

use super::deduction::RawDeduction;
use super::derivation::{Derivation, Recording};
use super::reasoner::{MOST_INFERENCES, Reasoner, STEP_COST};
use super::schedule::Tier;
use super::techniques::Techniques;
use crate::control::{Control, Stop};
use crate::explain::deduce::{Difficulty, Rule};

/// What it is like to solve a puzzle, as far as that goes with nothing supposed.
#[derive(Default)]
pub struct Survey {
    /// The ticks that clues state outright. These are not counted as steps.
    pub givens: usize,
    pub rounds: usize,
    pub steps: usize,
    /// The sum over the rounds of 1 over the number of steps that are open.
    pub searching: f64,
    /// The facts that at some point gave only crosses.
    pub crossing: usize,
    /// Those that gave nothing, apart from any that only state findings or rule out repeats.
    pub unused: usize,
}

impl Survey {
    pub fn of(techniques: &Techniques, control: &Control) -> Result<Self, Stop> {
        let mut reasoner = Reasoner::new(techniques, control);
        let mut derivation = Derivation::new(techniques, Recording::Off);
        let mut survey = Self::default();
        let mut used = FxHashSet::default();
        let mut crossing = FxHashSet::default();
        for _ in 0..MOST_INFERENCES {
            let mut open = reasoner.open_steps(&mut derivation)?;
            if open.is_empty() {
                break;
            }
            // Several techniques may have seen the same thing.
            open.retain(|step| {
                let mut is_new = false;
                derivation.apply(step, |_| is_new = true);
                is_new
            });
            reasoner.work += STEP_COST * open.len() as u64;
            used.extend(open.iter().filter_map(|step| step.fact));

            if open.iter().all(|step| step.rule == Rule::Stated) {
                let stated = open.iter().flat_map(|step| &step.concludes);
                survey.givens += stated.filter(|finding| finding.settles()).count();
                continue;
            }
            survey.rounds += 1;
            survey.steps += open.len();
            survey.searching += 1.0 / open.len() as f64;
            let crosses = open.iter().filter(|step| !step.is_decisive());
            crossing.extend(crosses.filter_map(|step| step.fact));
        }

        let facts = techniques.parts.entries();
        let unused = facts.filter(|(fact, parts)| !parts.rest.is_empty() && !used.contains(fact));
        survey.unused = unused.count();
        survey.crossing = crossing.len();
        Ok(survey)
    }
}

impl Reasoner<'_> {
    /// All that the easiest techniques find, of those that find anything. After a contradiction no
    /// step is open.
    fn open_steps(&mut self, derivation: &mut Derivation) -> Result<Vec<RawDeduction>, Stop> {
        let ease = |tier: Tier| (tier.difficulty, tier.salience, tier.rule != Rule::Stated);
        let mut open = Vec::new();
        let mut easiest = None;
        let mut last = None;
        while let Some(technique) = derivation.worklist.next_after(last) {
            last = Some(technique);
            let tier = self.techniques.tier(technique);
            let is_worth_trying = tier.difficulty <= Difficulty::Medium
                && easiest.is_none_or(|it| it == ease(tier))
                && (tier.is_basic() || !derivation.candidates.is_solved());
            if !is_worth_trying || !self.has_effort_left()? {
                break;
            }

            let candidates = &derivation.candidates;
            match self.techniques.run(technique, candidates, &mut self.work) {
                Some(found) if found.is_contradiction() => return Ok(Vec::new()),
                Some(found) => {
                    easiest = Some(ease(tier));
                    open.push(found);
                }
                None => derivation.worklist.remove(technique),
            }
        }
        Ok(open)
    }
}
