//! What the true cells of a line or a board may look like.

use super::RunAutomaton;

/// A test of a list of truth values as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// Of a board that is given along its rows: the true cells form one piece, joined by their
    /// sides, or there are none.
    Connected { width: usize },
    /// The runs of true cells have just these lengths, in order. None is 0.
    Runs(Box<[usize]>),
}

/// The value of a cell, unless that is still open.
pub type CellState = Option<bool>;

impl Pattern {
    pub fn matches(&self, cells: &[bool]) -> bool {
        match self {
            Self::Connected { width } => {
                let first = cells.iter().position(|&cell| cell);
                first.is_none_or(|it| flood_fill(it, *width, cells.len(), |it| cells[it]) == cells)
            }
            Self::Runs(lengths) => {
                let runs = cells.split(|&cell| !cell).map(<[bool]>::len);
                runs.filter(|&run| run > 0).eq(lengths.iter().copied())
            }
        }
    }

    /// Whether some way of filling in the open cells matches.
    pub fn may_match(&self, cells: &[CellState]) -> bool {
        match self {
            Self::Connected { width } => {
                let mut trues = (0..cells.len()).filter(|&it| cells[it] == Some(true));
                trues.next().is_none_or(|first| {
                    let may_be_true = |it: usize| cells[it] != Some(false);
                    let reached = flood_fill(first, *width, cells.len(), may_be_true);
                    trues.all(|it| reached[it])
                })
            }
            Self::Runs(lengths) => RunAutomaton::new(lengths).look_ahead(cells, &mut Vec::new()),
        }
    }

    /// Whether it is plain that every way of filling them in does.
    pub fn must_match(&self, cells: &[CellState]) -> bool {
        let is_true = |cell: usize| cells[cell] == Some(true);
        let is_harmless = |open| match self {
            Self::Connected { width } => cells_beside(open, *width, cells.len()).any(is_true),
            Self::Runs(_) => false,
        };
        let mut open = (0..cells.len()).filter(|&cell| cells[cell].is_none());
        open.all(is_harmless) && self.matches(&Vec::from_iter((0..cells.len()).map(is_true)))
    }
}

/// The cells that share a side with one, on a board of `size` cells that are counted along its rows.
pub fn cells_beside(cell: usize, width: usize, size: usize) -> impl Iterator<Item = usize> {
    let column = cell % width;
    let above = cell.checked_sub(width);
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < width).then_some(cell + 1);
    let beside = [above, left, right, Some(cell + width)];
    beside.into_iter().flatten().filter(move |&it| it < size)
}

/// For each cell, whether it is `start` or can be reached from there over cells that are passable.
pub fn flood_fill(
    start: usize,
    width: usize,
    size: usize,
    is_passable: impl Fn(usize) -> bool,
) -> Vec<bool> {
    let mut reached = vec![false; size];
    let mut pending = vec![start];
    reached[start] = true;
    while let Some(cell) = pending.pop() {
        for next in cells_beside(cell, width, size) {
            if !reached[next] && is_passable(next) {
                reached[next] = true;
                pending.push(next);
            }
        }
    }
    reached
}
