//! The familiar staircase of blocks, with a box for each pair of members. Where it does not fit,
//! the style sheet takes the blocks apart, so each has all of its own labels.

use askama::Template;
use askama::filters::HtmlSafe;

use super::marks::{Mark, Marks, TickBox};
use super::names::{labels, widest};
use crate::model::{DomainId, Grid, Model};

/// A grid that is wider than this, in boxes, has only its top row of blocks and those that a step
/// marks.
const STAIRCASE_BOXES: usize = 48;
/// No more blocks are drawn than have so many boxes in all.
const MOST_BOXES: usize = 20_000;
/// An em of a label, in boxes.
const EM: f64 = 2.0 / 3.0;
/// The room for a domain's name, and the gaps beside its members', in boxes.
const MARGIN: f64 = 2.2;

#[derive(Template)]
#[template(path = "logic_grid.html", config = "src/report/html/askama.toml")]
pub struct LogicGrid {
    /// The boxes along one side of a block.
    size: usize,
    /// The size of the whole staircase with its labels, in boxes.
    width: f64,
    height: f64,
    /// The ems that the labels take, along the top and at the left.
    top: f64,
    left: f64,
    blocks: Vec<GridBlock>,
}

impl HtmlSafe for LogicGrid {}

struct GridBlock {
    /// Its place in the staircase, from 0.
    row: usize,
    column: usize,
    left: Band,
    above: Band,
    /// The marks of each box, by rows.
    boxes: Vec<Vec<Vec<Mark>>>,
}

/// One domain along an edge.
#[derive(Clone)]
struct Band {
    domain: DomainId,
    name: String,
    members: Vec<String>,
}

impl LogicGrid {
    /// One for each grid, unless it would be too large, or has nothing to match.
    pub fn all(model: &Model, marks: &Marks) -> Vec<Self> {
        let draw = |grid| Self::new(model, grid, marks);
        model.grids.iter().filter_map(draw).collect()
    }

    fn new(model: &Model, grid: &Grid, marks: &Marks) -> Option<Self> {
        let most_blocks = MOST_BOXES / grid.size.pow(2).max(1);
        if !(1..=most_blocks).contains(&(grid.domains.len() - 1)) {
            return None;
        }
        let mut across = Vec::from_iter(grid.domains.iter().map(|&it| Band::new(model, it)));
        let mut down = vec![across.remove(0)];
        down.extend(across[1..].iter().rev().cloned());

        let is_whole = across.len() * grid.size <= STAIRCASE_BOXES;
        let places = (0..down.len()).flat_map(|row| (0..down.len() - row).map(move |it| (row, it)));
        let blocks = places.map(|(row, column)| GridBlock {
            row,
            column,
            boxes: boxes(model, marks, &down[row], &across[column]),
            left: down[row].clone(),
            above: across[column].clone(),
        });
        let blocks = blocks.filter(|block| is_whole || block.row == 0 || block.is_marked());
        let blocks: Vec<GridBlock> = blocks.take(most_blocks).collect();

        let rows = blocks.last().map_or(0, |last| last.row + 1);
        let room = |bands: &[Band]| widest(bands.iter().flat_map(|band| &band.members));
        let length =
            |blocks: usize, labels: f64| (blocks * grid.size) as f64 + labels * EM + MARGIN;
        Some(Self {
            size: grid.size,
            width: length(across.len(), room(&down[..rows])),
            height: length(rows, room(&across)),
            top: room(&across),
            left: room(&down[..rows]),
            blocks,
        })
    }
}

impl GridBlock {
    /// Whether a step marks it, and does not just copy marks into it.
    fn is_marked(&self) -> bool {
        self.boxes.iter().flatten().flatten().any(|it| !it.copied)
    }
}

impl Band {
    fn new(model: &Model, id: DomainId) -> Self {
        let domain = &model.domains[id];
        let names = (0..domain.size()).map(|index| domain.member(index).to_string());
        Self {
            domain: id,
            name: domain.name.replace('_', " "),
            members: labels(&Vec::from_iter(names)),
        }
    }
}

fn boxes(model: &Model, marks: &Marks, left: &Band, above: &Band) -> Vec<Vec<Vec<Mark>>> {
    let line = |row| {
        let at = |column| marks.at(TickBox::pair(row, column)).to_vec();
        model.members(above.domain).map(at).collect()
    };
    model.members(left.domain).map(line).collect()
}
