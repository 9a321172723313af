//! Giving each world of a diagram a place in a lattice, so that labels never overlap and linked
//! worlds lie close.

use crate::explain::story::DiagramFrame;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LatticePoint {
    pub column: usize,
    pub row: usize,
}

/// The most columns, and the most places for each world, in a table of what two agents have seen.
const TABLE_COLUMNS: usize = 12;
const TABLE_SPARSENESS: usize = 6;
/// The diagram is about so many times as wide as it is tall.
const PICTURE_ASPECT: f64 = 1.6;
/// A world is drawn towards only so many others in each of its classes.
const NEIGHBOURS_IN_CLASS: usize = 16;
const PASSES: usize = 30;

/// `frame` has every world standing. A place is `aspect` times as wide as it is tall.
pub fn arrange(frame: &DiagramFrame, count: usize, aspect: f64) -> Vec<LatticePoint> {
    as_table(frame, count).unwrap_or_else(|| LocalSearch::new(frame, count, aspect).settle())
}

/// A row for each thing that one agent can see and a column for each that the other can, as
/// Cheryl's dates are drawn.
fn as_table(frame: &DiagramFrame, count: usize) -> Option<Vec<LatticePoint>> {
    let [rows, columns] = &frame.classes[..] else {
        return None;
    };
    if columns.len() > TABLE_COLUMNS || rows.len() * columns.len() > TABLE_SPARSENESS * count {
        return None;
    }
    let mut points = vec![LatticePoint::default(); count];
    for (row, class) in rows.iter().enumerate() {
        for &world in class {
            points[world].row = row;
        }
    }
    for (column, class) in columns.iter().enumerate() {
        for &world in class {
            points[world].column = column;
        }
    }
    let overlaps = (0..count).any(|world| points[..world].contains(&points[world]));
    (!overlaps).then_some(points)
}

/// Starts with the worlds in order, and moves or swaps them for as long as that shortens the links.
/// Places are numbered row by row.
struct LocalSearch {
    columns: usize,
    neighbours: Vec<Vec<usize>>,
    place_of: Vec<usize>,
    world_at: Vec<Option<usize>>,
}

impl LocalSearch {
    fn new(frame: &DiagramFrame, count: usize, aspect: f64) -> Self {
        let mut neighbours = vec![Vec::new(); count];
        let partitions = frame.classes.iter().filter(|classes| classes.len() > 1);
        for class in partitions.flatten() {
            for &world in class {
                let others = class.iter().filter(|&&other| other != world);
                neighbours[world].extend(others.take(NEIGHBOURS_IN_CLASS));
            }
        }

        let columns = (count as f64 * PICTURE_ASPECT / aspect).sqrt().ceil() as usize;
        let columns = columns.clamp(1, count.max(1));
        let mut world_at: Vec<_> = (0..count).map(Some).collect();
        world_at.resize(count.next_multiple_of(columns), None);
        Self {
            columns,
            neighbours,
            place_of: (0..count).collect(),
            world_at,
        }
    }

    fn settle(mut self) -> Vec<LatticePoint> {
        for _ in 0..PASSES {
            let mut has_moved = false;
            for world in 0..self.place_of.len() {
                for place in 0..self.world_at.len() {
                    has_moved |= self.try_move(world, place);
                }
            }
            if !has_moved {
                break;
            }
        }
        self.place_of.iter().map(|&at| self.point(at)).collect()
    }

    /// Swaps a world with whatever is at another place, if that shortens the links.
    fn try_move(&mut self, world: usize, to: usize) -> bool {
        let from = self.place_of[world];
        let other = self.world_at[to];
        let length = |mover: usize, at: usize| -> usize {
            let stays = |&&next: &&usize| next != world && Some(next) != other;
            let staying = self.neighbours[mover].iter().filter(stays);
            let distance = |&next: &usize| self.squared_distance(at, self.place_of[next]);
            staying.map(distance).sum()
        };
        let both = |own, others| length(world, own) + other.map_or(0, |it| length(it, others));
        if both(to, from) >= both(from, to) {
            return false;
        }

        self.world_at.swap(from, to);
        self.place_of[world] = to;
        if let Some(other) = other {
            self.place_of[other] = from;
        }
        true
    }

    fn squared_distance(&self, from: usize, to: usize) -> usize {
        let from = self.point(from);
        let to = self.point(to);
        from.column.abs_diff(to.column).pow(2) + from.row.abs_diff(to.row).pow(2)
    }

    fn point(&self, place: usize) -> LatticePoint {
        LatticePoint {
            column: place % self.columns,
            row: place / self.columns,
        }
    }
}
