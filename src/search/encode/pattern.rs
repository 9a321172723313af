//! Patterns of true cells, each as one propagator.

use super::Encoder;
use crate::control::Stop;
use crate::model::{Literal, Node, Pattern};
use crate::search::engine::Lit;
use crate::search::propagators::{Connectivity, GuardedCells, PatternMismatch, RegularRuns};

impl Encoder<'_, '_> {
    /// Where the guard holds, a [`Node::Pattern`] has this truth value.
    pub(super) fn enforce_pattern(&mut self, guard: Lit, literal: Literal) -> Result<(), Stop> {
        let (expr, holds) = literal;
        let Node::Pattern(pattern, cells) = &self.graph[expr] else {
            unreachable!("it is a pattern");
        };
        // The two propagators would find that they clash only by trying every board.
        if self.cache.enforced.contains(&(expr, !holds)) {
            self.engine.add_clause([!guard]);
            return Ok(());
        }

        let lits = cells.iter().map(|&cell| self.reify(cell));
        let lits = lits.collect::<Result<_, _>>()?;
        let cells = GuardedCells { guard, lits };
        let engine = &mut self.engine;
        match &**pattern {
            other if !holds => engine.add_propagator(PatternMismatch::new(cells, other.clone())),
            Pattern::Connected { width } => engine.add_propagator(Connectivity::new(cells, *width)),
            Pattern::Runs(lengths) => engine.add_propagator(RegularRuns::new(cells, lengths)),
        }
        Ok(())
    }
}
