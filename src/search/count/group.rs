//! What is left of an all-different, and counting its free items by formula.

use super::choices::Choices;
use crate::control::Stop;
use crate::search::engine::{Engine, Store, Var};
use crate::search::propagators::Int;

pub struct Group {
    /// The items that are yet to be counted, those with the most values last.
    open: Vec<(Int, Choices)>,
    /// The values of the fixed items, in order. A wide item, which has only bounds, may still seem to have some.
    taken: Vec<i64>,
    /// Values that cover those of every open item.
    cover: Option<Choices>,
}

impl Group {
    pub fn new(items: &[Int], is_open: impl Fn(Var) -> bool, store: &Store) -> Self {
        let open = items.iter().filter(|item| is_open(item.var));
        let mut open: Vec<_> = open.map(|&item| (item, Choices::of(item, store))).collect();
        open.sort_by_key(|(_, choices)| choices.size());
        let fixed = items.iter().filter(|item| store.is_fixed(item.var));
        let mut taken: Vec<i64> = fixed.map(|item| item.bounds(store).low).collect();
        taken.sort_unstable();
        Self {
            open,
            taken,
            cover: None,
        }
    }

    pub fn vars(&self) -> impl Iterator<Item = Var> {
        self.open.iter().map(|(item, _)| item.var)
    }

    /// The values that are taken although some open item seems to have them.
    pub fn barred(&self) -> Vec<i64> {
        let mut barred: Vec<i64> = self
            .open
            .iter()
            .flat_map(|(_, choices)| choices.among(&self.taken))
            .collect();
        barred.sort_unstable();
        barred.dedup();
        barred
    }

    pub fn has_a_say(&self) -> bool {
        self.open.len() > 1 || !self.barred().is_empty()
    }

    /// Whether equal values of its items are equal values of their variables.
    pub fn is_aligned(&self) -> bool {
        self.open
            .windows(2)
            .all(|pair| pair[0].0.offset == pair[1].0.offset)
    }

    /// Takes out a free item that has every value of the others. Whatever they take, it has the same number left.
    pub fn peel(
        &mut self,
        is_free: impl Fn(Var) -> bool,
        engine: &mut Engine,
    ) -> Result<Option<(Var, u128)>, Stop> {
        let Some(at) = self.open.iter().rposition(|(item, _)| is_free(item.var)) else {
            return Ok(None);
        };
        let (item, choices) = self.open[at];
        engine.spend(self.open.len() - at)?;
        if self.cover != Some(choices) {
            engine.spend(self.open.len())?;
            if !self.open.iter().all(|&(_, other)| choices.covers(other)) {
                return Ok(None);
            }
            self.cover = Some(choices);
        }
        self.open.remove(at);
        let gone = choices.among(&self.taken).count() + self.open.len();
        Ok(Some((
            item.var,
            choices.size().saturating_sub(gone as u128),
        )))
    }
}
