//! What a puzzle says of the places in each grid.
//!
//! It is read from the core, and so holds for every way of writing a clue. To ask only whether two
//! members are at the same place says nothing of the places: they could be shuffled.

use crate::id::{Id, Table};
use crate::model::{Comparison, ExprId, GridId, Model, Node, Role};

#[derive(Clone, Copy, Default)]
pub struct PlaceUse {
    /// Members are matched with each other: `is`, `of`.
    pub pairs: bool,
    /// Some place is picked out: `at 3`, `pet of 3`.
    pub pins: bool,
    /// `before`, `after`, `between`.
    pub orders: bool,
    /// How far apart members are: `left_of`, `next_to`, `2 places after`.
    pub measures: bool,
}

impl PlaceUse {
    /// Whether there are surely places, as houses have. Nothing more need then be known.
    pub fn is_spatial(self) -> bool {
        self.pins && self.measures
    }
}

/// The use of each grid, by its index.
pub fn place_uses(model: &Model) -> Vec<PlaceUse> {
    let mut scan = PlaceScan {
        model,
        grid_of: Table::default(),
        uses: vec![PlaceUse::default(); model.grids.len()],
    };
    for expr in model.graph.ids() {
        let grid = scan.visit(&model.graph[expr]);
        scan.grid_of.push(grid);
        if matches!(scan.uses[..], [only] if only.is_spatial()) {
            break;
        }
    }
    scan.uses
}

struct PlaceScan<'m> {
    model: &'m Model,
    /// For each expression so far that is a member's place, its grid.
    grid_of: Table<ExprId, Option<GridId>>,
    uses: Vec<PlaceUse>,
}

impl PlaceScan<'_> {
    /// Notes what a node does with places, and gives its grid if it is itself a place.
    fn visit(&mut self, node: &Node) -> Option<GridId> {
        match *node {
            Node::Var(var) if let Role::Place(member) = self.model.vars[var].role => {
                return self.model.domains[member.domain].grid;
            }
            Node::Element { index, ref items } => {
                self.note([index], |used| used.pins = true);
                return self.compare(items);
            }
            Node::If {
                then, otherwise, ..
            } => return self.compare(&[then, otherwise]),
            Node::IndexOf { value, ref items } => {
                self.compare(&[&[value], &items[..]].concat());
            }
            Node::Distinct(ref items) => {
                self.compare(items);
            }
            Node::Compare(Comparison::Equal, left, right) => {
                self.compare(&[left, right]);
            }
            Node::Compare(_, left, right) => self.note([left, right], |used| used.orders = true),
            _ => node.for_each_operand(|operand| self.note([operand], |used| used.measures = true)),
        }
        None
    }

    /// Notes that these are told apart, and gives their grid if they are all places in one.
    fn compare(&mut self, exprs: &[ExprId]) -> Option<GridId> {
        let first = self.grid_of[*exprs.first()?];
        if exprs.iter().all(|&expr| self.grid_of[expr] == first) {
            self.uses[first?.index()].pairs = true;
            return first;
        }

        // The other side of `left_of` is a shifted place, which picks none out.
        let is_shifted = |&expr: &ExprId| match &self.model.graph[expr] {
            Node::Sum { terms, .. } => terms.iter().any(|&(_, term)| self.grid_of[term].is_some()),
            _ => false,
        };
        if !exprs.iter().any(is_shifted) {
            self.note(exprs.iter().copied(), |used| used.pins = true);
        }
        None
    }

    fn note(&mut self, exprs: impl IntoIterator<Item = ExprId>, mark: fn(&mut PlaceUse)) {
        for expr in exprs {
            if let Some(grid) = self.grid_of[expr] {
                mark(&mut self.uses[grid.index()]);
            }
        }
    }
}
