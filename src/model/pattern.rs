//! What the true cells of a line or a board may look like.

/// A test of a list of truth values as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// Of a board that is given along its rows: the true cells form one piece, joined by their
    /// sides, or there are none.
    Connected { width: usize },
    /// The runs of true cells have just these lengths, in order. None is 0.
    Runs(Box<[usize]>),
}

impl Pattern {
    pub fn matches(&self, cells: &[bool]) -> bool {
        match self {
            Self::Connected { width } => is_one_piece(*width, cells),
            Self::Runs(lengths) => {
                let runs = cells.split(|&cell| !cell).map(<[bool]>::len);
                runs.filter(|&run| run > 0).eq(lengths.iter().copied())
            }
        }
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

fn is_one_piece(width: usize, cells: &[bool]) -> bool {
    let mut unreached = cells.to_vec();
    let mut pending = Vec::from_iter(cells.iter().position(|&cell| cell));
    while let Some(cell) = pending.pop() {
        if std::mem::take(&mut unreached[cell]) {
            pending.extend(cells_beside(cell, width, cells.len()));
        }
    }
    !unreached.contains(&true)
}
