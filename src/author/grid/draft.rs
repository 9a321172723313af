//! A solution, and the clues that are being gathered for it.

use rustc_hash::FxHashSet;

use super::cast::Cast;
use super::kind::ClueKind;
use super::meaning::meaning;
use super::stage::Stage;
use crate::author::dice::Dice;
use crate::author::pins;
use crate::author::template::unfit;
use crate::control::{Control, Stop};
use crate::explain::deduce::{self, Difficulty};
use crate::id::Id;
use crate::model::{Evaluator, ExprId, GridId, Member, Model, Role, VarId};
use crate::search::{Solver, Verdict};
use crate::wording::Statement;

/// The clues that are drawn for each member, in the rounds of a search for enough of them.
const ROUNDS: [usize; 6] = [2, 1, 2, 5, 10, 40];
/// The throws of the dice that one clue is given.
const THROWS: usize = 8;
/// The clues that are drawn for each one that is added to make a puzzle easier.
const CANDIDATES: usize = 12;
/// About the work of setting a clue up for a solver, in the units of its search.
const CLUE_WORK: u64 = 1000;

pub struct Draft<'a> {
    stage: &'a Stage,
    control: &'a Control,
    /// The stage's model, with an expression for every clue drawn.
    model: Model,
    pub solution: Vec<i64>,
    /// True of every world but the solution.
    differs: ExprId,
    /// The earlier a clue is, the more it is favoured when some must go.
    clues: Vec<(Statement, ExprId)>,
}

impl<'a> Draft<'a> {
    /// Chooses a solution, which fits what the stage already says.
    pub fn new(stage: &'a Stage, dice: &mut Dice, control: &'a Control) -> Result<Self, Stop> {
        let mut model = stage.model.clone();
        let demands = [stage.facts.clone(), vec![pins::expected(&mut model)]].concat();
        let solution = match demands[..] {
            [ExprId::TRUE] => any_arrangement(&model, dice),
            _ => arrangement_for(&demands, &mut model, dice, control)?,
        };
        let differs = pins::differs(&mut model, &solution);
        Ok(Self {
            stage,
            control,
            model,
            solution,
            differs,
            clues: Vec::new(),
        })
    }

    pub fn statements(&self) -> impl Iterator<Item = Statement> {
        self.clues.iter().map(|(statement, _)| statement.clone())
    }

    /// Gathers just enough clues to leave one solution, and tells whether it could.
    pub fn complete(&mut self, mix: &[ClueKind], dice: &mut Dice) -> Result<bool, Stop> {
        for each in ROUNDS {
            for _ in 0..each {
                for subject in dice.shuffled(self.stage.members()) {
                    let clue = self.draw(mix, &[subject], dice);
                    self.clues.extend(clue);
                }
            }
            if self.minimise()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds a clue wherever reasoning up to `ceiling` gets stuck, and then drops others in favour of the new ones. That
    /// may call for harder reasoning again, but less often each time. Tells whether one solution is left.
    pub fn ease(
        &mut self,
        ceiling: Difficulty,
        mix: &[ClueKind],
        dice: &mut Dice,
    ) -> Result<bool, Stop> {
        self.chain(0, ceiling, mix, dice)
    }

    /// Keeps only the clues that reasoning up to `ceiling` uses up, and builds on from there. In a long chain, one of
    /// the later clues often makes an early one spare, and no added clue mends that.
    pub fn regrow(
        &mut self,
        ceiling: Difficulty,
        mix: &[ClueKind],
        dice: &mut Dice,
    ) -> Result<bool, Stop> {
        let open = self.open(ceiling)?;
        let is_open = |var: &VarId| open.iter().any(|(open, _)| open == var);
        self.clues
            .retain(|&(_, expr)| !self.model.graph.vars(&[expr]).iter().any(is_open));
        self.chain(self.clues.len(), ceiling, mix, dice)
    }

    /// The places that reasoning up to `ceiling` leaves for each member that it cannot settle.
    fn open(&self, ceiling: Difficulty) -> Result<Vec<(VarId, Vec<i64>)>, Stop> {
        let facts = [self.stage.facts.clone(), self.exprs()].concat();
        self.control.advance(CLUE_WORK * facts.len() as u64)?;
        Ok(deduce::grade(&self.model, &facts, ceiling, self.control)?.open)
    }

    /// Puts in clues, from position `start` on, that each take the reasoning a step further.
    fn chain(
        &mut self,
        start: usize,
        ceiling: Difficulty,
        mix: &[ClueKind],
        dice: &mut Dice,
    ) -> Result<bool, Stop> {
        for at in (start..).take(self.solution.len() * self.stage.grid().size) {
            let open = self.open(ceiling)?;
            let subjects: Vec<Member> = open
                .iter()
                .filter_map(|&(var, _)| self.member(var))
                .collect();
            let drawn: Vec<_> = (0..CANDIDATES)
                .filter_map(|_| self.draw(mix, &subjects, dice))
                .collect();
            let Some(clue) = drawn
                .into_iter()
                .min_by_key(|&(_, expr)| self.places_left(expr, &open))
            else {
                break;
            };
            self.clues.insert(at, clue);
        }
        self.minimise()
    }

    /// The places that a clue leaves for the one member in it that is still open; many, if it is not that simple.
    fn places_left(&self, clue: ExprId, open: &[(VarId, Vec<i64>)]) -> usize {
        let vars = self.model.graph.vars(&[clue]);
        let [(var, places)] = open
            .iter()
            .filter(|(var, _)| vars.contains(var))
            .collect::<Vec<_>>()[..]
        else {
            return usize::MAX - 1;
        };
        let mut world = self.solution.clone();
        let left = places.iter().filter(|&&place| {
            world[var.index()] = place;
            Evaluator::new(&self.model.graph, &world).holds(clue)
        });
        Some(left.count())
            .filter(|&left| left < places.len())
            .unwrap_or(usize::MAX)
    }

    fn member(&self, var: VarId) -> Option<Member> {
        if let Role::Place(member) = self.model.vars[var].role {
            Some(member)
        } else {
            None
        }
    }

    fn exprs(&self) -> Vec<ExprId> {
        self.clues.iter().map(|&(_, expr)| expr).collect()
    }

    /// A true clue about one of the subjects.
    fn draw(
        &mut self,
        mix: &[ClueKind],
        subjects: &[Member],
        dice: &mut Dice,
    ) -> Option<(Statement, ExprId)> {
        let cast = Cast {
            model: &self.model,
            grid: self.stage.grid(),
            world: &self.solution,
        };
        let statement =
            (0..THROWS).find_map(|_| cast.clue(dice.pick(mix)?, dice.pick(subjects)?, dice))?;
        let expr = meaning(&mut self.model, &statement)?;
        Some((statement, expr))
    }

    /// Drops each clue, from the last to the first, that the rest make needless. Fails if they are not enough as it is.
    /// Which clues stay depends on what they mean, and not on how the solver goes about it.
    fn minimise(&mut self) -> Result<bool, Stop> {
        self.control.advance(CLUE_WORK * self.clues.len() as u64)?;
        let mut seen = FxHashSet::default();
        self.clues.retain(|&(_, expr)| seen.insert(expr));
        let mut kept: Vec<(ExprId, bool)> =
            self.clues.iter().map(|&(_, expr)| (expr, true)).collect();
        let mut solver = Solver::new(&self.model, &self.stage.facts, self.control)?;
        let Verdict::Impossible(core) =
            solver.solve(&[&kept[..], &[(self.differs, true)]].concat())?
        else {
            return Ok(false);
        };
        // These are known to be enough, so any other clue can go without a search.
        let mut enough: FxHashSet<ExprId> = core.into_iter().map(|(expr, _)| expr).collect();
        for index in (0..kept.len()).rev() {
            let (clue, _) = kept.remove(index);
            if enough.contains(&clue) {
                match solver.solve(&[&kept[..], &[(clue, false)]].concat())? {
                    Verdict::Impossible(core) => {
                        enough.extend(core.into_iter().map(|(expr, _)| expr))
                    }
                    Verdict::Solved(_) => {
                        kept.insert(index, (clue, true));
                        continue;
                    }
                }
            }
            self.clues.remove(index);
        }
        Ok(true)
    }
}

fn any_arrangement(model: &Model, dice: &mut Dice) -> Vec<i64> {
    let mut world = vec![0; model.vars.len()];
    for places in model.permutations() {
        let order = dice.shuffled(0..places.len() as i64);
        places
            .iter()
            .zip(order)
            .for_each(|(var, place)| world[var.index()] = place);
    }
    world
}

/// Tries members at places in a random order, and leaves each at the first where the demands can still be met.
fn arrangement_for(
    demands: &[ExprId],
    model: &mut Model,
    dice: &mut Dice,
    control: &Control,
) -> Result<Vec<i64>, Stop> {
    let (members, mut options) = (model.vars.len(), Vec::new());
    for place in 0..model.grids[GridId::new(0)].size as i64 {
        let pins = pins::exprs(model, &vec![place; members]);
        options.extend(
            pins.into_iter()
                .enumerate()
                .map(|(member, pin)| (member, place, pin)),
        );
    }
    let mut solver = Solver::new(model, demands, control)?;
    let Verdict::Solved(mut world) = solver.solve(&[])? else {
        let message = "no solution fits the clues and the `expect` lines of this file";
        return Err(unfit(message, None, "`puzzlec run` shows which of them conflict").into());
    };
    let (mut is_placed, mut chosen) = (vec![false; members], Vec::new());
    for (member, place, pin) in dice.shuffled(options) {
        if is_placed[member] {
            continue;
        }
        if world[member] != place {
            let Verdict::Solved(other) = solver.solve(&[&chosen[..], &[(pin, true)]].concat())?
            else {
                continue;
            };
            world = other;
        }
        is_placed[member] = true;
        chosen.push((pin, true));
    }
    Ok(world)
}
