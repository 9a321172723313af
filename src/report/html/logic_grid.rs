//! The familiar staircase of blocks, with a box for each pair of members.

use askama::Template;
use askama::filters::HtmlSafe;
use unicode_width::UnicodeWidthStr;

use super::clipped;
use super::marks::{Mark, Marks, TickBox};
use crate::model::{DomainId, Grid, Model};

/// The side of a box, in the drawing's units.
const BOX: usize = 20;
/// Roughly the width of a letter in a label.
const LETTER: usize = 7;
const LONGEST_LABEL: usize = 22;
/// With more boxes across than this, only the top row of blocks is drawn.
const STAIRCASE_BOXES: usize = 48;
/// With more than this, nothing is.
const MOST_BOXES: usize = 160;

#[derive(Template)]
#[template(path = "logic_grid.html", config = "src/report/html/askama.toml")]
pub struct LogicGrid {
    /// Of a block.
    side: usize,
    /// The room for the labels, at the left and at the top.
    left: usize,
    top: usize,
    across: Vec<Band>,
    down: Vec<Band>,
    /// Each of these starts with the x and the y of its corner.
    blocks: Vec<(usize, usize)>,
    marks: Vec<(usize, usize, Mark)>,
}

impl HtmlSafe for LogicGrid {}

/// One domain along an edge.
struct Band {
    domain: DomainId,
    start: usize,
    name: String,
    members: Vec<String>,
}

impl LogicGrid {
    /// One for each grid, unless it would be too large to read, or has nothing to match.
    pub fn all(model: &Model, marks: &Marks) -> Vec<Self> {
        let draw = |grid| Self::new(model, grid, marks);
        model.grids.iter().filter_map(draw).collect()
    }

    fn new(model: &Model, grid: &Grid, marks: &Marks) -> Option<Self> {
        let across = &grid.domains[1..];
        let boxes = across.len() * grid.size;
        if !(1..=MOST_BOXES).contains(&boxes) {
            return None;
        }
        let mut down = vec![grid.axis()];
        if boxes <= STAIRCASE_BOXES {
            down.extend(across[1..].iter().rev());
        }

        let side = grid.size * BOX;
        let across = bands(model, across, side);
        let down = bands(model, &down, side);
        let mut blocks = Vec::new();
        let mut placed = Vec::new();
        for (row, left) in down.iter().enumerate() {
            for above in &across[..across.len() - row] {
                blocks.push((above.start, left.start));
                placed.extend(marks_in_block(model, marks, left, above));
            }
        }
        Some(Self {
            side,
            left: room_for_labels(&down),
            top: room_for_labels(&across),
            across,
            down,
            blocks,
            marks: placed,
        })
    }

    fn width(&self) -> usize {
        self.left + self.across.len() * self.side + 2
    }

    fn height(&self) -> usize {
        self.top + self.down.len() * self.side + 2
    }
}

fn bands(model: &Model, domains: &[DomainId], side: usize) -> Vec<Band> {
    let band = |(place, &id): (usize, &DomainId)| {
        let domain = &model.domains[id];
        let label = |index| clipped(&domain.member(index).to_string(), LONGEST_LABEL);
        Band {
            domain: id,
            start: place * side,
            name: clipped(&domain.name.replace('_', " "), side / LETTER),
            members: (0..domain.size()).map(label).collect(),
        }
    };
    domains.iter().enumerate().map(band).collect()
}

fn room_for_labels(bands: &[Band]) -> usize {
    let labels = bands.iter().flat_map(|band| &band.members);
    let widest = labels.map(|label| label.width()).max();
    BOX + LETTER * (widest.unwrap_or(0) + 2)
}

fn marks_in_block(
    model: &Model,
    marks: &Marks,
    left: &Band,
    above: &Band,
) -> Vec<(usize, usize, Mark)> {
    let mut placed = Vec::new();
    for row in model.members(left.domain) {
        for column in model.members(above.domain) {
            let x = above.start + column.index * BOX;
            let y = left.start + row.index * BOX;
            let here = marks.at(TickBox::pair(row, column));
            placed.extend(here.iter().map(|mark| (x, y, mark.clone())));
        }
    }
    placed
}
