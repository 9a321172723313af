//! The *connected* constraint: the true cells of a board form one piece.
//!
//! A depth-first search from a true cell goes through all the cells that are not false. What it
//! cannot reach is false, and an articulation point that parts two true cells is true. Either is
//! explained by two true cells, and a minimal separator of false cells between them.

use super::cells::{DeniedInference, GuardedCells};
use crate::model::{CellState, cells_beside, flood_fill};
use crate::search::engine::{Conflict, IntVar, Lit, Past, Priority, Propagator, Schedule, Store};

pub struct Connectivity {
    board: GuardedCells,
    width: usize,
    /// The cells that share a side with each.
    beside: Vec<Vec<usize>>,
    // Room to work in.
    cells: Vec<CellState>,
    visits: Vec<Option<CellVisit>>,
}

/// What Hopcroft and Tarjan's search knows of a cell that it has reached.
#[derive(Clone, Copy)]
struct CellVisit {
    depth: usize,
    /// The least depth of a cell that is beside this one or one of its descendants.
    lowpoint: usize,
    /// It is true, or one of its descendants is.
    leads_to_true: bool,
    /// Every path from the root to some true cell passes through it.
    is_cut: bool,
}

impl Connectivity {
    pub fn new(board: GuardedCells, width: usize) -> Self {
        let size = board.lits.len();
        let beside = |cell| cells_beside(cell, width, size).collect();
        Self {
            board,
            width,
            beside: (0..size).map(beside).collect(),
            cells: Vec::new(),
            visits: vec![None; size],
        }
    }

    fn search_from(&mut self, root: usize) {
        let cells = &self.cells;
        let enter = |cell: usize, depth| {
            let visit = CellVisit {
                depth,
                lowpoint: depth,
                leads_to_true: cells[cell] == Some(true),
                is_cut: false,
            };
            (cell, visit, self.beside[cell].iter())
        };

        self.visits.fill(None);
        let mut path = vec![enter(root, 0)];
        self.visits[root] = Some(path[0].1);
        while let Some((cell, visit, untried)) = path.last_mut() {
            match untried.next() {
                Some(&next) if cells[next] == Some(false) => {}
                Some(&next) if let Some(seen) = self.visits[next] => {
                    visit.lowpoint = visit.lowpoint.min(seen.depth);
                }
                Some(&next) => {
                    let child = enter(next, visit.depth + 1);
                    self.visits[next] = Some(child.1);
                    path.push(child);
                }
                None => {
                    let child = *visit;
                    self.visits[*cell] = Some(child);
                    path.pop();
                    if let Some((_, parent, _)) = path.last_mut() {
                        parent.adopt(child);
                    }
                }
            }
        }
    }

    /// Two true cells that cannot be joined, and the false cells that lie against both of their
    /// sides. The oldest true cells are taken, so that the search can jump back further.
    fn blame(&self, denied: &DeniedInference, past: Past) -> Vec<usize> {
        let cells = &denied.cells;
        let size = cells.len();
        let age = |&cell: &usize| {
            let is_real = denied.supposed != Some(cell);
            (is_real, past.latest(self.board.lits[cell].word))
        };
        let trues = || (0..size).filter(|&cell| cells[cell] == Some(true));
        let borders = |side: &[bool], cell: usize| {
            !side[cell] && self.beside[cell].iter().any(|&other| side[other])
        };

        let near = trues().min_by_key(age).expect("a cell is true");
        let near_side = flood_fill(near, self.width, size, |it| cells[it] != Some(false));
        let cut_off = trues().filter(|&cell| !near_side[cell]);
        let far = cut_off.min_by_key(age).expect("a true cell is cut off");
        let far_side = flood_fill(far, self.width, size, |it| !borders(&near_side, it));

        let separator = (0..size).filter(|&cell| borders(&far_side, cell));
        separator.chain([near, far]).collect()
    }
}

impl CellVisit {
    /// Takes in what was found below a child.
    fn adopt(&mut self, child: Self) {
        self.lowpoint = self.lowpoint.min(child.lowpoint);
        self.leads_to_true |= child.leads_to_true;
        self.is_cut |= child.leads_to_true && child.lowpoint >= self.depth;
    }
}

impl Propagator for Connectivity {
    fn vars(&self) -> Vec<IntVar> {
        self.board.vars()
    }

    fn schedule(&self) -> Schedule {
        self.board.schedule(Priority::Low)
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if store.is_false(self.board.guard) {
            return Ok(());
        }
        self.board.read(|lit| store.is_true(lit), &mut self.cells);
        let Some(root) = self.cells.iter().position(|&cell| cell == Some(true)) else {
            return Ok(());
        };
        self.search_from(root);

        let found = || self.cells.iter().zip(&self.visits);
        if found().any(|(&cell, visit)| cell == Some(true) && visit.is_none()) {
            return self.board.fail(store);
        }
        if store.is_true(self.board.guard) {
            for (index, (cell, visit)) in found().enumerate() {
                if cell.is_none() && visit.is_none_or(|visit| visit.is_cut) {
                    self.board.infer(store, index, visit.is_some())?;
                }
            }
        }
        Ok(())
    }

    fn explain(&self, tag: usize, _needed: Lit, past: Past, causes: &mut Vec<Lit>) -> Lit {
        (self.board).explain(tag, past, causes, |it| self.blame(it, past))
    }
}
