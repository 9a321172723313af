//! A grid as the staircase of boxes that a solver ticks and crosses.

use serde::Serialize;

use crate::model::{DomainId, Grid, Member, Model};
use crate::wording::{Finding, Wording};

/// A staircase with more boxes than this is cut down to its top row of blocks.
const MOST_BOXES: usize = 12_000;

/// A box for each two members of different domains. Each two domains make a square block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SheetGrid {
    /// The domains along the top.
    pub across: Vec<SheetDomain>,
    /// The domains down the side.
    pub down: Vec<SheetDomain>,
    /// A row for each member down the side. Those of each domain are one block shorter than those
    /// of the domain above.
    pub rows: Vec<Vec<SheetBox>>,
}

/// A domain along an edge of a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SheetDomain {
    /// Its name.
    pub name: String,
    /// Each member as it prints.
    pub members: Vec<String>,
}

/// What each mark in a box would say, as a fact to [assume](crate::Puzzle::assume). A
/// [`Hint`](crate::Hint) writes its facts in the same way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SheetBox {
    /// That the two members go together: `Ann is cat`.
    pub tick: String,
    /// That they do not: `Ann is not cat`.
    pub cross: String,
}

impl SheetGrid {
    pub(super) fn all(model: &Model) -> Vec<Self> {
        let wording = Wording::new(model);
        let draw = |grid| Self::new(model, &wording, grid);
        model.grids.iter().filter_map(draw).collect()
    }

    fn new(model: &Model, wording: &Wording, grid: &Grid) -> Option<Self> {
        let across = &grid.domains[1..];
        let top_boxes = across.len().saturating_mul(grid.size * grid.size);
        if !(1..=MOST_BOXES).contains(&top_boxes) {
            return None;
        }
        let mut down = vec![grid.axis()];
        if top_boxes * grid.domains.len() / 2 <= MOST_BOXES {
            down.extend(across[1..].iter().rev());
        }

        let mut rows = Vec::new();
        for (step, &beside) in down.iter().enumerate() {
            let above = &across[..across.len() - step];
            for member in model.members(beside) {
                let others = above.iter().flat_map(|&domain| model.members(domain));
                let boxes = others.map(|other| SheetBox::new(model, wording, member, other));
                rows.push(boxes.collect());
            }
        }
        let edge = |ids: &[DomainId]| ids.iter().map(|&id| SheetDomain::new(model, id)).collect();
        Some(Self {
            across: edge(across),
            down: edge(&down),
            rows,
        })
    }
}

impl SheetDomain {
    fn new(model: &Model, id: DomainId) -> Self {
        let domain = &model.domains[id];
        let members = (0..domain.size()).map(|index| domain.member(index).to_string());
        Self {
            name: domain.name.clone(),
            members: members.collect(),
        }
    }
}

impl SheetBox {
    fn new(model: &Model, wording: &Wording, member: Member, other: Member) -> Self {
        let fact = |holds| {
            let finding = Finding::pair(model, member, other, holds);
            wording.code(&wording.proposition(finding))
        };
        Self {
            tick: fact(true),
            cross: fact(false),
        }
    }
}
