//! The cells of a board, and its rows, columns and boxes.

use super::Wording;
use crate::model::{Model, Role, Unknown, UnknownId, Value, VarId};

/// Whether an unknown is an array with two dimensions, both of numbers.
fn is_board(model: &Model, unknown: UnknownId) -> bool {
    let is_numbered = |keys: &Vec<Value>| matches!(keys.first(), Some(Value::Number(0..)));
    let dimensions = &model.unknowns[unknown].dimensions;
    dimensions.len() == 2
        && dimensions.iter().all(is_numbered)
        && model.sharing_in(unknown).is_none()
        && model.speaker_in(unknown).is_none()
}

/// Whether a variable is that of a cell of a board.
pub fn is_cell(model: &Model, var: VarId) -> bool {
    matches!(model.vars[var].role, Role::Element { unknown, .. } if is_board(model, unknown))
}

/// A set of cells that has a name. Rows, columns and boxes are counted from 0.
#[derive(Clone, Copy)]
enum HouseShape {
    Whole,
    Row(usize),
    Column(usize),
    Box(usize),
    Diagonal,
    /// Neighbours in one line.
    Run,
    Region,
}

impl HouseShape {
    /// From the indexes of some different cells, in order.
    fn of(indexes: &[usize], [height, width]: [usize; 2]) -> Self {
        let cells = indexes.iter().map(|index| (index / width, index % width));
        let (top, left) = (indexes[0] / width, indexes[0] % width);
        let (bottom, right) = cells.clone().next_back().unwrap_or((top, left));
        let (rows, columns) = (bottom - top + 1, (right + 1).saturating_sub(left));
        let is_block = rows * columns == indexes.len()
            && cells
                .clone()
                .all(|(_, column)| (left..=right).contains(&column));

        if !is_block {
            let is_diagonal = |column_in: &dyn Fn(usize) -> usize| {
                [height, width] == [indexes.len(); 2]
                    && cells.clone().all(|(row, column)| column == column_in(row))
            };
            return if is_diagonal(&|row| row) || is_diagonal(&|row| width - 1 - row) {
                Self::Diagonal
            } else {
                Self::Region
            };
        }

        let tiles = |start, size, whole| start % size == 0 && whole % size == 0;
        let is_tile = tiles(top, rows, height) && tiles(left, columns, width);
        match (rows, columns) {
            size if size == (height, width) => Self::Whole,
            (1, _) if columns == width => Self::Row(top),
            (_, 1) if rows == height => Self::Column(left),
            (1, _) | (_, 1) => Self::Run,
            _ if is_tile && indexes.len() == width => {
                Self::Box(top / rows * (width / columns) + left / columns)
            }
            _ => Self::Region,
        }
    }
}

impl Wording<'_> {
    /// Whether a variable is that of a cell which holds more than true or false.
    pub fn is_cell_with_value(&self, var: VarId) -> bool {
        is_cell(self.model, var) && !self.is_truth(var)
    }

    /// "row 3" or "box 5", if some different variables are all cells of one board.
    pub fn house_name(&self, vars: &[VarId]) -> Option<String> {
        let (board, shape) = self.house(vars)?;
        let [first, last] =
            [vars.iter().min()?, vars.iter().max()?].map(|&it| self.coordinates(it));
        let name = match shape {
            HouseShape::Whole => "the grid".to_owned(),
            HouseShape::Row(row) => format!("row {}", board.dimensions[0][row]),
            HouseShape::Column(column) => format!("column {}", board.dimensions[1][column]),
            HouseShape::Box(index) => format!("box {}", index + 1),
            HouseShape::Diagonal => {
                format!("the diagonal from {first} to {last}")
            }
            HouseShape::Run => format!("the run from {first} to {last}"),
            HouseShape::Region => format!("the region from {first} to {last}"),
        };
        Some(match self.boards().nth(1) {
            Some(_) => format!("{name} of {}", board.name),
            None => name,
        })
    }

    /// How cells are named, and boxes if any of the `houses` is one; unless there is no board.
    pub fn board_legend(&self, mut houses: impl Iterator<Item = Vec<VarId>>) -> Option<String> {
        let board = self.boards().next()?;
        let index = 1.min(board.elements.len().checked_sub(1)?);
        let cell = self.coordinates(board.elements[index].var);
        let keys = board.keys(index);
        let mut legend = format!("Here {cell} means row {}, column {}.", keys[0], keys[1]);
        if houses.any(|vars| matches!(self.house(&vars), Some((_, HouseShape::Box(_))))) {
            legend += " Boxes are numbered row by row, from the top left.";
        }
        Some(legend)
    }

    /// "r3c5", or where there are several boards, "the height at r3c5".
    pub(super) fn cell_name(&self, var: VarId) -> String {
        let (board, _) = self.declaration(var);
        match self.boards().nth(1) {
            Some(_) => format!("the {} at {}", board.name, self.coordinates(var)),
            None => self.coordinates(var),
        }
    }

    pub(super) fn coordinates(&self, var: VarId) -> String {
        let (board, index) = self.declaration(var);
        let keys = board.keys(index);
        format!("r{}c{}", keys[0], keys[1])
    }

    fn boards(&self) -> impl Iterator<Item = &Unknown> {
        let unknowns = self.model.unknowns.entries();
        unknowns.filter_map(|(id, it)| is_board(self.model, id).then_some(it))
    }

    fn house(&self, vars: &[VarId]) -> Option<(&Unknown, HouseShape)> {
        let (board, _) = self.declaration(*vars.first().filter(|&&it| is_cell(self.model, it))?);
        let index = |&var: &VarId| {
            let (unknown, index) = self.declaration(var);
            std::ptr::eq(unknown, board).then_some(index)
        };
        let mut indexes: Vec<usize> = vars.iter().map(index).collect::<Option<_>>()?;
        indexes.sort_unstable();
        indexes.dedup();
        let size = [0, 1].map(|side| board.dimensions[side].len());
        Some((board, HouseShape::of(&indexes, size)))
    }
}
