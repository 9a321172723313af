//! The familiar staircase of blocks, with a box for each pair of members.

use askama::Template;
use askama::filters::HtmlSafe;
use unicode_width::UnicodeWidthStr;

use super::sheet::{Mark, Sheet, Slot};
use crate::model::{DomainId, Grid, Member, Model};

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
    blocks: Vec<(usize, usize)>,
    marks: Vec<(usize, usize, Mark)>,
}

impl HtmlSafe for LogicGrid {}

/// One domain along an edge.
struct Band {
    start: usize,
    name: String,
    members: Vec<String>,
}

impl LogicGrid {
    /// None if it would be too large to read, or has nothing to match.
    pub fn new(model: &Model, grid: &Grid, sheet: &Sheet) -> Option<Self> {
        let (across, side) = (&grid.domains[1..], grid.size * BOX);
        let boxes =
            Some(across.len() * grid.size).filter(|boxes| (1..=MOST_BOXES).contains(boxes))?;
        let lower = if boxes > STAIRCASE_BOXES {
            &[]
        } else {
            &across[1..]
        };
        let down: Vec<DomainId> = [grid.axis()]
            .into_iter()
            .chain(lower.iter().rev().copied())
            .collect();
        let (mut blocks, mut marks) = (Vec::new(), Vec::new());
        for (row, &left) in down.iter().enumerate() {
            for (column, &above) in across[..across.len() - row].iter().enumerate() {
                blocks.push((column * side, row * side));
                for (y, x) in (0..grid.size).flat_map(|y| (0..grid.size).map(move |x| (y, x))) {
                    let slot = Slot::pair(
                        Member {
                            domain: left,
                            index: y,
                        },
                        Member {
                            domain: above,
                            index: x,
                        },
                    );
                    marks.extend(
                        sheet.marks(slot).iter().map(|mark| {
                            (column * side + x * BOX, row * side + y * BOX, mark.clone())
                        }),
                    );
                }
            }
        }
        let bands = |domains: &[DomainId]| -> Vec<Band> {
            let band = |(place, &domain): (usize, &DomainId)| {
                let domain = &model.domains[domain];
                let members = (0..grid.size)
                    .map(|index| clipped(&domain.member(index).to_string(), LONGEST_LABEL))
                    .collect();
                Band {
                    start: place * side,
                    name: clipped(&domain.name.replace('_', " "), side / LETTER),
                    members,
                }
            };
            domains.iter().enumerate().map(band).collect()
        };
        let room = |bands: &[Band]| {
            let widest = bands
                .iter()
                .flat_map(|band| &band.members)
                .map(|member| member.width())
                .max();
            BOX + LETTER * (widest.unwrap_or(0) + 2)
        };
        let (across, down) = (bands(across), bands(&down));
        Some(Self {
            side,
            left: room(&down),
            top: room(&across),
            across,
            down,
            blocks,
            marks,
        })
    }

    fn width(&self) -> usize {
        self.left + self.across.len() * self.side + 2
    }

    fn height(&self) -> usize {
        self.top + self.down.len() * self.side + 2
    }
}

/// Text cut down to a number of characters.
pub fn clipped(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text
            .chars()
            .take(most.saturating_sub(1))
            .chain(['…'])
            .collect(),
        None => text.to_owned(),
    }
}
