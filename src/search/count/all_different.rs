//! What is left of an all-different, and counting its free items by formula.

use super::domain::ViewDomain;
use crate::control::Stop;
use crate::search::engine::{Engine, IntVar, Store};
use crate::search::propagators::IntView;

#[derive(Clone, Copy)]
struct OpenItem {
    view: IntView,
    domain: ViewDomain,
}

pub struct OpenAllDifferent {
    /// The items that are yet to be counted, those with the most values last.
    open: Vec<OpenItem>,
    /// The values of the fixed items, in order.
    taken: Vec<i64>,
    /// A domain that is known to cover that of every open item.
    cover: Option<ViewDomain>,
}

impl OpenAllDifferent {
    pub fn new(items: &[IntView], is_open: impl Fn(IntVar) -> bool, store: &Store) -> Self {
        let mut open = Vec::new();
        let mut taken = Vec::new();
        for &view in items {
            if store.is_fixed(view.var) {
                taken.push(view.bounds(store).low);
            } else if is_open(view.var) {
                let domain = ViewDomain::of(view, store);
                open.push(OpenItem { view, domain });
            }
        }
        open.sort_by_key(|item| item.domain.size());
        taken.sort_unstable();
        Self {
            open,
            taken,
            cover: None,
        }
    }

    pub fn vars(&self) -> impl Iterator<Item = IntVar> {
        self.open.iter().map(|item| item.view.var)
    }

    /// The values that are taken although they are in some open item's domain, as they may be in
    /// that of a bounds variable.
    pub fn unpruned(&self) -> Vec<i64> {
        let mut unpruned = Vec::new();
        for item in &self.open {
            unpruned.extend(item.domain.among(&self.taken));
        }
        unpruned.sort_unstable();
        unpruned.dedup();
        unpruned
    }

    /// Whether it holds whichever of their values the open items take.
    pub fn is_entailed(&self) -> bool {
        self.open.len() <= 1 && self.unpruned().is_empty()
    }

    /// Whether equal values of its items are equal values of their variables.
    pub fn is_aligned(&self) -> bool {
        let mut pairs = self.open.windows(2);
        pairs.all(|pair| pair[0].view.offset == pair[1].view.offset)
    }

    /// Takes out an item that is free of other constraints and has every value of the other items.
    /// Whatever they take, it has the same number of values left, which comes with its variable.
    pub fn take_free_item(
        &mut self,
        is_free: impl Fn(IntVar) -> bool,
        engine: &mut Engine,
    ) -> Result<Option<(IntVar, u128)>, Stop> {
        let Some(position) = self.open.iter().rposition(|item| is_free(item.view.var)) else {
            return Ok(None);
        };
        let OpenItem { view, domain } = self.open[position];
        engine.spend(self.open.len() - position)?;
        if self.cover != Some(domain) {
            engine.spend(self.open.len())?;
            if !self.open.iter().all(|other| domain.covers(other.domain)) {
                return Ok(None);
            }
            self.cover = Some(domain);
        }

        self.open.remove(position);
        let used_by_others = domain.among(&self.taken).count() + self.open.len();
        let left = domain.size().saturating_sub(used_by_others as u128);
        Ok(Some((view.var, left)))
    }
}
