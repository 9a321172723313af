//! Which variable to decide next: one with a strong grip on the others, few values left, and a part in recent conflicts.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::lit::{Cell, Lit, Var, members};
use super::store::Store;

/// How much of a variable's activity is left after each conflict.
const DECAY: f64 = 0.95;
/// Activities are scaled down when a new conflict adds this much.
const RESCALE_AT: f64 = 1e50;
/// The activity that every variable is credited with, counted in new conflicts. While it lasts, grip decides.
const CREDIT: f64 = 30.0;
/// How much of the credit is left after each conflict. Where grip is a poor guide, activity thus takes over.
const CREDIT_DECAY: f64 = 0.9995;
const LEAST_CREDIT: f64 = 1e-9;
/// Grip is how much fixing a variable tells about others. Each starts with some, and gains some from each propagator
/// and from each link, whose grip is shared among its gaps.
const LEAST_GRIP: f64 = 0.5;
pub const PROPAGATOR_GRIP: f64 = 0.4;
pub const LINK_GRIP: f64 = 2.0;
/// The most variables that are compared in one look along a list.
const WINDOW: usize = 2048;

#[derive(Clone, Copy)]
struct Standing {
    activity: f64,
    /// The total grip of the variable's constraints.
    grip: f64,
    is_candidate: bool,
}

pub struct Order {
    standings: Vec<Standing>,
    /// What a new conflict adds to an activity.
    bump: f64,
    credit: f64,
    /// The first unknowns, and the variables that have been in a conflict lately.
    candidates: Vec<Var>,
    /// For some wide variables, statements whose bits stand for all of their values, one each.
    spellings: FxHashMap<Var, Vec<Lit>>,
    rng: Rng,
}

impl Order {
    pub fn new() -> Self {
        let (standings, candidates, spellings) = Default::default();
        Self {
            standings,
            bump: 1.0,
            credit: CREDIT,
            candidates,
            spellings,
            rng: Rng::with_seed(0),
        }
    }

    pub fn grow(&mut self, cell_count: usize) {
        self.standings.resize(
            cell_count,
            Standing {
                activity: 0.0,
                grip: LEAST_GRIP,
                is_candidate: false,
            },
        );
    }

    pub fn note_unknown(&mut self, var: Var) {
        if self.candidates.len() < WINDOW {
            self.nominate(var);
        }
    }

    pub fn note_constraint(&mut self, vars: &[Var], grip: f64) {
        vars.iter()
            .for_each(|var| self.standings[var.index()].grip += grip);
    }

    pub fn note_spelling(&mut self, wide: Var, spelling: Vec<Lit>) {
        self.spellings.insert(wide, spelling);
    }

    pub fn note_conflict(&mut self, cells: &[Cell]) {
        for var in cells.iter().map(|cell| cell.var()) {
            self.nominate(var);
            self.standings[var.index()].activity += self.bump;
        }
        self.bump /= DECAY;
        self.credit = LEAST_CREDIT.max(self.credit * CREDIT_DECAY);
        if self.bump > RESCALE_AT {
            let bump = std::mem::replace(&mut self.bump, 1.0);
            self.standings
                .iter_mut()
                .for_each(|standing| standing.activity /= bump);
        }
        if self.candidates.len() > WINDOW {
            let activity = |var: &Var| self.standings[var.index()].activity;
            self.candidates
                .select_nth_unstable_by(WINDOW / 2, |a, b| activity(b).total_cmp(&activity(a)));
            self.candidates
                .drain(WINDOW / 2..)
                .for_each(|var| self.standings[var.index()].is_candidate = false);
        }
    }

    fn nominate(&mut self, var: Var) {
        if !std::mem::replace(&mut self.standings[var.index()].is_candidate, true) {
            self.candidates.push(var);
        }
    }

    pub fn best_candidate(&self, store: &Store) -> Option<Var> {
        self.best(&self.candidates, store)
    }

    /// A good open variable of a list. `fixed` is how many at its start are thought to be fixed, and is moved on.
    pub fn next_of(&self, vars: &[Var], fixed: &mut usize, store: &Store) -> Option<Var> {
        let is_open = |&var: &Var| !store.is_fixed(var);
        // What was fixed by a clause that has since been forgotten may be open again.
        *fixed = vars[*fixed..]
            .iter()
            .position(is_open)
            .map(|at| *fixed + at)
            .or_else(|| vars.iter().position(is_open))?;
        let window = if vars.len() <= WINDOW {
            WINDOW
        } else {
            WINDOW.isqrt()
        };
        self.best(&vars[*fixed..vars.len().min(*fixed + window)], store)
    }

    fn best(&self, vars: &[Var], store: &Store) -> Option<Var> {
        let (mut best, mut best_score, credit) = (None, 0.0, self.credit * self.bump);
        for &var in vars {
            let Standing { activity, grip, .. } = self.standings[var.index()];
            // An open variable has at least two values, so most need no closer look.
            let weight = (activity + credit) * grip * grip;
            if weight > 2.0 * best_score
                && !store.is_fixed(var)
                && weight > self.size(var, store) * best_score
            {
                (best, best_score) = (Some(var), weight / self.size(var, store));
            }
        }
        best
    }

    fn spelling(&self, var: Var) -> Option<&[Lit]> {
        if var.is_narrow() {
            None
        } else {
            self.spellings.get(&var).map(Vec::as_slice)
        }
    }

    fn size(&self, var: Var, store: &Store) -> f64 {
        let left = |lit: &Lit| (store.state(lit.cell) & lit.bits).count_ones();
        self.spelling(var)
            .map_or(store.freedom(var) as f64 + 1.0, |lits| {
                lits.iter().map(left).sum::<u32>().into()
            })
    }

    /// The statement to try first about an open variable. A search that is `scattered` picks a value at random, so as
    /// not to end up where it did before. Otherwise it picks the value from before, or else the least.
    pub fn decide(&mut self, var: Var, scattered: bool, store: &Store) -> Lit {
        let whole = [var.among(u64::MAX)];
        let lits = self
            .spellings
            .get(&var)
            .map(Vec::as_slice)
            .or(var.is_narrow().then_some(&whole));
        let left = lits
            .into_iter()
            .flatten()
            .map(|lit| (lit.var(), store.state(lit.cell) & lit.bits));
        let values =
            left.flat_map(|(var, values)| members(values).map(move |value| var.among(1 << value)));
        let open = || values.clone().filter(|&lit| !store.is_true(lit));
        let chosen = match scattered {
            true => open().nth(self.rng.u32(..open().count().max(1) as u32) as usize),
            false => open()
                .find(|lit| store.phase(lit.var()) == lit.bits)
                .or_else(|| open().next()),
        };
        let (least, is_troubled) = (
            store.range(var).0,
            self.standings[var.index()].activity > 0.0,
        );
        chosen.unwrap_or_else(|| {
            if is_troubled {
                split(var, least, store)
            } else {
                var.at_most(least)
            }
        })
    }
}

/// A statement that is true of `value`: just that value of a narrow variable, or that half of a wide one,
/// so that any number of its values are ruled out in a few steps.
pub fn split(var: Var, value: u64, store: &Store) -> Lit {
    if var.is_narrow() {
        return var.among(1 << value);
    }
    let (low, high) = store.range(var);
    let middle = low.midpoint(high);
    var.at_most(middle).signed(value <= middle)
}
