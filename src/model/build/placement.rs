//! Relations between places in a grid, and the arithmetic that each one means.

use crate::model::{
    BinaryOp, Comparison, ExprId, Graph, Grid, GridId, Layout, Node, Overflow, Relation, UnaryOp,
};

impl Graph {
    /// Relates two places of a grid, or three for `Between`.
    pub fn placed(
        &mut self,
        relation: Relation,
        id: GridId,
        grid: &Grid,
        places: &[ExprId],
    ) -> ExprId {
        let meaning = self
            .meaning(relation, grid, places)
            .expect("places are small");
        let node = Node::Placed {
            relation,
            grid: id,
            places: places.into(),
            meaning,
        };
        self.intern(node, self.bounds(meaning))
    }

    fn meaning(
        &mut self,
        relation: Relation,
        grid: &Grid,
        places: &[ExprId],
    ) -> Result<ExprId, Overflow> {
        let a = places[0];
        let b = places[1];
        let size = grid.size as i64;
        let wraps = grid.layout == Layout::Circle;
        match relation {
            Relation::Same => Ok(self.equal(a, b)),
            Relation::Before => Ok(self.compare(Comparison::Less, a, b)),
            Relation::After => Ok(self.compare(Comparison::Less, b, a)),
            Relation::LeftOf if wraps => self.gap_among(a, b, &[1, 1 - size]),
            Relation::LeftOf => self.gap_among(a, b, &[1]),
            Relation::RightOf if wraps => self.gap_among(a, b, &[-1, size - 1]),
            Relation::RightOf => self.gap_among(a, b, &[-1]),
            Relation::NextTo if wraps => self.gap_among(a, b, &[1, -1, 1 - size, size - 1]),
            Relation::NextTo => self.gap_among(a, b, &[1, -1]),
            Relation::Opposite => self.gap_among(a, b, &[size / 2, -size / 2]),
            Relation::Between => {
                let rising = self.in_order(b, a, places[2]);
                let falling = self.in_order(places[2], a, b);
                Ok(self.or([rising, falling]))
            }
            Relation::Distance if wraps => self.distance_round(a, b, size),
            Relation::Distance => self.distance(a, b),
        }
    }

    /// `to - from` is one of the gaps.
    fn gap_among(&mut self, from: ExprId, to: ExprId, gaps: &[i64]) -> Result<ExprId, Overflow> {
        let mut options = Vec::new();
        for &gap in gaps {
            let shifted = self.sum([(1, from), (gap, ExprId::ONE)])?;
            options.push(if from == to {
                Self::truth(gap == 0)
            } else {
                self.equal(shifted, to)
            });
        }
        Ok(self.or(options))
    }

    /// `first < second < third`.
    fn in_order(&mut self, first: ExprId, second: ExprId, third: ExprId) -> ExprId {
        let after_first = self.compare(Comparison::Less, first, second);
        let before_third = self.compare(Comparison::Less, second, third);
        self.and([after_first, before_third])
    }

    /// How far apart two places of a ring are, the short way round.
    pub fn distance_round(&mut self, a: ExprId, b: ExprId, size: i64) -> Result<ExprId, Overflow> {
        let direct = self.distance(a, b)?;
        let other_way = self.sum([(size, ExprId::ONE), (-1, direct)])?;
        self.binary(BinaryOp::Min, direct, other_way)
    }

    fn distance(&mut self, from: ExprId, to: ExprId) -> Result<ExprId, Overflow> {
        let gap = self.sum([(1, to), (-1, from)])?;
        self.unary(UnaryOp::Abs, gap)
    }
}
