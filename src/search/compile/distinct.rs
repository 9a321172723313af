//! All-different, and its opposite.

use rustc_hash::FxHashSet;

use super::Compiler;
use super::linear::Form;
use crate::control::Stop;
use crate::diagnostic::{Code, Problem};
use crate::model::{Bounds, ExprId};
use crate::search::engine::{Lit, Var};
use crate::search::propagators::{Apart, Distinct, Int, Items, Matching, Page, Window};

/// The most items among which a repeat is looked for, pair by pair.
const MAX_PAIRED: usize = 1_000;

impl Compiler<'_, '_> {
    pub(super) fn enforce_distinct(
        &mut self,
        guard: Lit,
        items: &[ExprId],
        value: bool,
    ) -> Result<(), Stop> {
        let items = self.numbers(items)?;
        if value {
            self.all_different(guard, items)
        } else {
            self.some_equal(guard, &items)
        }
    }

    pub(super) fn all_different(&mut self, guard: Lit, mut items: Vec<Int>) -> Result<(), Stop> {
        let Some(all) = items
            .iter()
            .map(|&item| self.first_bounds(item))
            .reduce(Bounds::union)
        else {
            return Ok(());
        };
        let (mut ints, mut vars) = (FxHashSet::default(), FxHashSet::default());
        if all.size() < items.len() as u128
            || !items
                .iter()
                .all(|item| ints.insert((item.var, item.offset)))
        {
            self.engine.add_clause([!guard]);
            return Ok(());
        }
        for item in items
            .iter_mut()
            .filter(|item| item.var != Var::ZERO && !vars.insert(item.var))
        {
            let copy = self.fresh(self.first_bounds(*item));
            self.zero(
                Lit::TRUE,
                Form::difference(copy, std::mem::replace(item, copy)),
            );
        }
        match all.size() {
            ..=64 => self.match_up::<1>(guard, &items, all),
            65..=256 => self.match_up::<4>(guard, &items, all),
            257..=2048 => self.match_up::<32>(guard, &items, all),
            _ => {
                self.engine.add_propagator(Apart::new(guard, items));
                Ok(())
            }
        }
    }

    pub(super) fn first_bounds(&self, int: Int) -> Bounds {
        Bounds {
            low: int.offset,
            high: int.offset.wrapping_add_unsigned(self.greatest(int.var)),
        }
    }

    fn match_up<const WORDS: usize>(
        &mut self,
        guard: Lit,
        items: &[Int],
        all: Bounds,
    ) -> Result<(), Stop> {
        let mut windows = Vec::with_capacity(items.len());
        for (item, &Int { var, offset }) in items.iter().enumerate() {
            let start = offset - all.low;
            if var.is_narrow() {
                windows.push((
                    item,
                    Window {
                        var,
                        mask: u64::MAX,
                        start,
                    },
                ));
                continue;
            }
            let mut spelling = Vec::new();
            for first in (0..=self.greatest(var)).step_by(Page::SIZE as usize) {
                let var = self.page(var, first).narrow;
                windows.push((
                    item,
                    Window {
                        var,
                        mask: Page::VALUES,
                        start: start + first as i64 - 1,
                    },
                ));
                spelling.push(var.among(Page::VALUES));
                self.engine.spend(16)?;
            }
            self.engine.note_spelling(var, spelling);
        }
        let items = Items::<WORDS>::new(guard, &windows);
        self.engine
            .add_propagator(Distinct::new(items.clone(), all.size() as usize));
        self.engine
            .add_propagator(Matching::new(items, all.size() as usize));
        Ok(())
    }

    fn some_equal(&mut self, guard: Lit, items: &[Int]) -> Result<(), Stop> {
        if items.len() > MAX_PAIRED {
            let message =
                format!("the search cannot look for a repeat among more than {MAX_PAIRED} values");
            let help = "state a `distinct` this long as a fact of its own, or split it up";
            return Err(Problem::new(Code::TooHard, message).help(help).into());
        }
        let mut clause = vec![!guard];
        for (position, &item) in items.iter().enumerate() {
            for &earlier in &items[..position] {
                let same = self.fresh_flag();
                self.zero(same, Form::difference(item, earlier));
                self.engine.spend(64)?;
                clause.push(same);
            }
        }
        self.engine.add_clause(clause);
        Ok(())
    }
}
