//! A solution, and the clues that are being gathered for it.

use rustc_hash::FxHashSet;

use super::kind::ClueKind;
use super::meaning::meaning;
use super::sampler::ClueSampler;
use super::solution::random_solution;
use super::template::GridTemplate;
use crate::author::assignment;
use crate::author::rng::Rng;
use crate::control::{Control, Stop};
use crate::explain::deduce::{self, Difficulty};
use crate::id::Id;
use crate::model::{
    Deletion, DropOrder, Evaluator, ExprId, Literal, Member, Model, Relation, Role, VarId,
    shrink_to_minimal,
};
use crate::search::{Solver, Verdict};
use crate::wording::Proposition;

/// How many clues are drawn for each member, in each round of a search for enough of them.
const ROUNDS: [usize; 6] = [2, 1, 2, 5, 10, 40];
/// How many tries the sampler is given for one clue.
const TRIES: usize = 8;
/// How many clues are drawn for each one that is added where the reasoning is stuck.
const CANDIDATES: usize = 12;
/// About the work of setting a clue up for a solver, in the units of its search.
const CLUE_WORK: u64 = 1000;

/// The variable of each member that is not settled, and the places that are left for it.
type OpenPlaces = Vec<(VarId, Vec<i64>)>;

/// Each method that adds clues then drops all that can go, and tells whether they leave just one
/// solution.
pub struct ClueSet<'a> {
    template: &'a GridTemplate,
    control: &'a Control,
    /// The template's model, with an expression for every clue that has been drawn.
    model: Model,
    solution: Vec<i64>,
    /// True of every world but the solution.
    is_other: ExprId,
    /// The earlier a clue is, the more it is favoured when some must go.
    clues: Vec<DrawnClue>,
}

struct DrawnClue {
    proposition: Proposition,
    expr: ExprId,
}

/// How far a clue would take reasoning that is stuck. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Usefulness {
    /// It has just one open member, and cuts its places down to so many.
    Narrows(usize),
    /// It does not have just one open member.
    Unclear,
    Useless,
}

impl<'a> ClueSet<'a> {
    /// Has no clues yet. Its solution fits what the template already says.
    pub fn for_random_solution(
        template: &'a GridTemplate,
        rng: &mut Rng,
        control: &'a Control,
    ) -> Result<Self, Stop> {
        let mut model = template.model.clone();
        let solution = random_solution(&mut model, template.grid().size, rng, control)?;
        let is_other = assignment::blocking_clause(&mut model, &solution);
        Ok(Self {
            template,
            control,
            model,
            solution,
            is_other,
            clues: Vec::new(),
        })
    }

    pub fn propositions(&self) -> impl Iterator<Item = Proposition> {
        self.clues.iter().map(|clue| clue.proposition.clone())
    }

    pub fn into_solution(self) -> Vec<i64> {
        self.solution
    }

    /// Adds clues about every member, round after round, until there are enough.
    pub fn add_at_random(&mut self, mix: &[ClueKind], rng: &mut Rng) -> Result<bool, Stop> {
        for clues_each in ROUNDS {
            for _ in 0..clues_each {
                for subject in rng.shuffled(self.template.members()) {
                    let clue = self.draw(mix, &[subject], rng);
                    self.clues.extend(clue);
                }
            }
            if self.minimise()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds a clue wherever reasoning up to `ceiling` gets stuck, and drops others in favour of the
    /// new ones. That may call for harder reasoning again, but less often each time.
    pub fn add_where_stuck(
        &mut self,
        ceiling: Difficulty,
        mix: &[ClueKind],
        rng: &mut Rng,
    ) -> Result<bool, Stop> {
        self.insert_steps(0, ceiling, mix, rng)
    }

    /// Keeps only the clues that reasoning up to `ceiling` uses up, and builds on from there. In a
    /// long chain of steps a late clue often makes an early one spare, and no new clue mends that.
    pub fn rebuild_where_stuck(
        &mut self,
        ceiling: Difficulty,
        mix: &[ClueKind],
        rng: &mut Rng,
    ) -> Result<bool, Stop> {
        let open = self.open_places(ceiling)?;
        self.clues.retain(|clue| {
            let vars = self.model.graph.vars(&[clue.expr]);
            !open.iter().any(|(var, _)| vars.contains(var))
        });
        self.insert_steps(self.clues.len(), ceiling, mix, rng)
    }

    /// Puts in clues, from position `start` on, that each take the reasoning a step further.
    fn insert_steps(
        &mut self,
        start: usize,
        ceiling: Difficulty,
        mix: &[ClueKind],
        rng: &mut Rng,
    ) -> Result<bool, Stop> {
        let most_steps = self.solution.len() * self.template.grid().size;
        for position in start..start + most_steps {
            let open = self.open_places(ceiling)?;
            let subjects: Vec<Member> = open.iter().map(|&(var, _)| self.member(var)).collect();

            let mut candidates = Vec::new();
            for _ in 0..CANDIDATES {
                candidates.extend(self.draw(mix, &subjects, rng));
            }

            let usefulness = |clue: &DrawnClue| self.usefulness(clue.expr, &open);
            let Some(best) = candidates.into_iter().min_by_key(usefulness) else {
                break;
            };
            self.clues.insert(position, best);
        }
        self.minimise()
    }

    /// What reasoning up to `ceiling` cannot settle.
    fn open_places(&self, ceiling: Difficulty) -> Result<OpenPlaces, Stop> {
        let mut facts = self.template.facts.clone();
        facts.extend(self.clues.iter().map(|clue| clue.expr));
        self.control.advance(CLUE_WORK * facts.len() as u64)?;
        Ok(deduce::grade(&self.model, &facts, ceiling, self.control)?.open)
    }

    fn usefulness(&self, clue: ExprId, open: &OpenPlaces) -> Usefulness {
        let vars = self.model.graph.vars(&[clue]);
        let mut involved = open.iter().filter(|(var, _)| vars.contains(var));
        let (Some((var, places)), None) = (involved.next(), involved.next()) else {
            return Usefulness::Unclear;
        };

        let mut world = self.solution.clone();
        let mut places_left = 0;
        for &place in places {
            world[var.index()] = place;
            if Evaluator::new(&self.model.graph, &world).holds(clue) {
                places_left += 1;
            }
        }

        if places_left < places.len() {
            Usefulness::Narrows(places_left)
        } else {
            Usefulness::Useless
        }
    }

    fn member(&self, var: VarId) -> Member {
        match self.model.vars[var].role {
            Role::Place(member) => member,
            Role::Element { .. } => unreachable!("a template has no unknowns"),
        }
    }

    /// A true clue about one of the subjects.
    fn draw(&mut self, mix: &[ClueKind], subjects: &[Member], rng: &mut Rng) -> Option<DrawnClue> {
        let model = &self.template.model;
        let mut sampler = ClueSampler::new(model, self.template.grid(), &self.solution, rng);
        let has_pairs = mix.contains(&ClueKind::Pairs);
        let is_fresh = |new: &Proposition| {
            let mut old = self.clues.iter().map(|clue| &clue.proposition);
            !(has_pairs && old.any(|old| gives_away(old, new) || gives_away(new, old)))
        };
        let proposition =
            (0..TRIES).find_map(|_| sampler.sample(mix, subjects).filter(is_fresh))?;
        let expr = meaning(model, &mut self.model.graph, &proposition)?;
        Some(DrawnClue { proposition, expr })
    }

    /// Drops each clue, from the last to the first, that the rest make needless; unless they are
    /// not enough as it is.
    fn minimise(&mut self) -> Result<bool, Stop> {
        self.control.advance(CLUE_WORK * self.clues.len() as u64)?;
        let mut seen = FxHashSet::default();
        self.clues.retain(|clue| seen.insert(clue.expr));

        let mut kept: Vec<Literal> = self.clues.iter().map(|clue| (clue.expr, true)).collect();
        let mut solver = Solver::new(&self.model, &self.template.facts, self.control)?;
        let mut solve = |clues: &[Literal], last| solver.solve(&[clues, &[last]].concat());
        let Verdict::Impossible(core) = solve(&kept, (self.is_other, true))? else {
            return Ok(false);
        };

        // A clue that is in no unsatisfiable core can go without a search. The cores are not used
        // to drop clues out of turn, or those that stay would depend on how the solver works.
        let mut in_cores: FxHashSet<Literal> = core.into_iter().collect();
        shrink_to_minimal(&mut kept, DropOrder::LastToFirst, |others, &(clue, _)| {
            if in_cores.contains(&(clue, true)) {
                let Verdict::Impossible(core) = solve(others, (clue, false))? else {
                    return Ok(Deletion::Needed);
                };
                in_cores.extend(core);
            }
            Ok::<_, Stop>(Deletion::Spare)
        })?;

        let kept: FxHashSet<Literal> = kept.into_iter().collect();
        self.clues.retain(|clue| kept.contains(&(clue.expr, true)));
        Ok(true)
    }
}

/// Whether one clue states half of the other, as "Ann has the cat" does of "of Ann and Bob, one has
/// the cat and the other the dog". Neither is spare, but a solver feels cheated.
fn gives_away(plain: &Proposition, pairs: &Proposition) -> bool {
    let (
        Proposition::PairOff { left, right },
        Proposition::Placed {
            relation: Relation::Same,
            members,
            holds: true,
        },
    ) = (pairs, plain)
    else {
        return false;
    };
    [left, right]
        .iter()
        .all(|side| side.iter().any(|member| members.contains(member)))
}
