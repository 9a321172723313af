//! All-different, and its negation.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::linear_expr::LinearExpr;
use super::{EQUATION_COST, Encoder, NODE_COST};
use crate::control::Stop;
use crate::diagnostic::{Code, Problem};
use crate::model::{Bounds, ExprId};
use crate::search::engine::Lit;
use crate::search::propagators::IntView;
use crate::search::propagators::all_different::{
    AllDifferentItems, BoundsChecking, ForwardChecking, ReginMatching,
};

/// The most items among which a repeat is looked for, pair by pair.
const MAX_PAIRED: usize = 1_000;

impl Encoder<'_, '_> {
    /// Gives the members of each domain of a grid different places.
    pub(super) fn enforce_permutations(&mut self) -> Result<(), Stop> {
        for places in self.model.permutations() {
            let views = places.iter().map(|&place| self.unknowns[place]).collect();
            self.all_different(Lit::TRUE, views)?;
        }
        Ok(())
    }

    pub(super) fn enforce_distinct(
        &mut self,
        guard: Lit,
        items: &[ExprId],
        holds: bool,
    ) -> Result<(), Stop> {
        let items = self.numbers(items)?;
        if holds {
            self.all_different(guard, items)
        } else {
            self.some_equal(guard, &items)
        }
    }

    fn all_different(&mut self, guard: Lit, mut items: Vec<IntView>) -> Result<(), Stop> {
        let bounds = items.iter().map(|&item| self.initial_bounds(item));
        let Some(values) = bounds.reduce(Bounds::union) else {
            return Ok(());
        };
        let has_repeat = FxHashSet::from_iter(&items).len() < items.len();
        if has_repeat || values.size() < items.len() as u128 {
            self.engine.add_clause([!guard]);
            return Ok(());
        }

        self.copy_shared_vars(&mut items);
        match values.size() {
            ..=64 => self.add_matching::<1>(guard, &items, values)?,
            65..=128 => self.add_matching::<2>(guard, &items, values)?,
            129..=256 => self.add_matching::<4>(guard, &items, values)?,
            257..=2048 => self.add_matching::<32>(guard, &items, values)?,
            _ => {
                let propagator = BoundsChecking::new(guard, items);
                self.engine.add_propagator(propagator);
            }
        }
        Ok(())
    }

    /// Gives each item a variable of its own, as the propagators need.
    fn copy_shared_vars(&mut self, items: &mut [IntView]) {
        let mut seen = FxHashSet::default();
        for item in items {
            if !item.is_constant() && !seen.insert(item.var) {
                let copy = self.new_number(self.initial_bounds(*item));
                self.enforce_zero(Lit::TRUE, LinearExpr::difference(copy, *item));
                *item = copy;
            }
        }
    }

    /// Adds the two propagators for items whose values fit in so many words.
    fn add_matching<const WORDS: usize>(
        &mut self,
        guard: Lit,
        views: &[IntView],
        values: Bounds,
    ) -> Result<(), Stop> {
        let mut items = AllDifferentItems::<WORDS>::new(guard);
        for &IntView { var, offset } in views {
            items.push(&self.slices(var, offset - values.low));
            self.engine.spend(WORDS * NODE_COST)?;
        }

        let items = Rc::new(items);
        let value_count = values.size() as usize;
        let forward_checking = ForwardChecking::new(items.clone(), value_count);
        let matching = ReginMatching::new(items, value_count);
        self.engine.add_propagator(forward_checking);
        self.engine.add_propagator(matching);
        Ok(())
    }

    fn some_equal(&mut self, guard: Lit, items: &[IntView]) -> Result<(), Stop> {
        if items.len() > MAX_PAIRED {
            let message =
                format!("the search cannot look for a repeat among more than {MAX_PAIRED} values");
            let help = "state a `distinct` this long as a fact of its own, or split it up";
            return Err(Problem::new(Code::TooHard, message).help(help).into());
        }
        let mut clause = vec![!guard];
        for (position, &item) in items.iter().enumerate() {
            for &earlier in &items[..position] {
                let are_equal = self.engine.add_flag();
                self.enforce_zero(are_equal, LinearExpr::difference(item, earlier));
                self.engine.spend(EQUATION_COST)?;
                clause.push(are_equal);
            }
        }
        self.engine.add_clause(clause);
        Ok(())
    }
}
