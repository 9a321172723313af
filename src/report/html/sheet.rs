//! The ticks and crosses on a solver's sheet, and when each is made.

use rustc_hash::FxHashMap;

use super::timing::During;
use crate::id::Id;
use crate::model::{Grid, Member, Model, VarId, World};
use crate::wording::Finding;

/// An unknown with no more values than this has each of them written out, to be crossed off.
pub const FEW_VALUES: u128 = 12;

/// One box on the sheet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    Pair(Member, Member),
    Value(VarId, i64),
}

#[derive(Clone)]
pub struct Mark {
    pub holds: bool,
    /// No step makes it: it is read off from the ticks in the top row of blocks.
    pub copied: bool,
    pub during: During,
}

#[derive(Default)]
pub struct Sheet {
    /// A box is marked again after a supposition is rubbed out.
    marks: FxHashMap<Slot, Vec<Mark>>,
    /// The boxes that are marked now, oldest first.
    marked: Vec<Slot>,
    ticked_values: FxHashMap<VarId, Vec<i64>>,
}

impl Slot {
    pub fn pair(a: Member, b: Member) -> Self {
        Self::Pair(a.min(b), a.max(b))
    }
}

impl Sheet {
    pub fn marks(&self, slot: Slot) -> &[Mark] {
        self.marks.get(&slot).map_or(&[], Vec::as_slice)
    }

    /// The values that a variable is ever ticked at.
    pub fn ticked_values(&self, var: VarId) -> &[i64] {
        self.ticked_values.get(&var).map_or(&[], Vec::as_slice)
    }

    pub fn record(&mut self, model: &Model, finding: Finding, frame: usize) {
        self.mark(model, finding, frame, false);
    }

    fn mark(&mut self, model: &Model, finding: Finding, frame: usize, copied: bool) {
        let (ticked, crossed) = slots(model, finding);
        if let Some(Slot::Value(var, value)) =
            ticked.filter(|&slot| self.marks(slot).iter().all(|mark| !mark.holds))
        {
            self.ticked_values.entry(var).or_default().push(value);
        }
        for (slot, holds) in ticked
            .map(|slot| (slot, true))
            .into_iter()
            .chain(crossed.into_iter().map(|slot| (slot, false)))
        {
            let marks = self.marks.entry(slot).or_default();
            if marks.last().is_none_or(|last| last.during.until.is_some()) {
                marks.push(Mark {
                    holds,
                    copied,
                    during: During::since(frame),
                });
                self.marked.push(slot);
            }
        }
    }

    /// Lights the mark of an earlier finding, in a frame that rests on it.
    pub fn light(&mut self, model: &Model, finding: Finding, frame: usize) {
        let (ticked, crossed) = slots(model, finding);
        for slot in ticked.map_or(crossed, |slot| vec![slot]) {
            self.marks
                .get_mut(&slot)
                .and_then(|marks| marks.last_mut())
                .into_iter()
                .for_each(|mark| mark.during.lit.push(frame));
        }
    }

    /// Ticks each two members that are ticked at one place, from when both are.
    pub fn copy_across(&mut self, model: &Model) {
        for grid in model.grids.iter() {
            let mut pairs = Vec::new();
            for place in (0..grid.size).map(|index| Member {
                domain: grid.axis(),
                index,
            }) {
                let ticked = |member: Member| {
                    let tick = self
                        .marks(Slot::pair(place, member))
                        .iter()
                        .find(|mark| mark.holds && mark.during.until.is_none());
                    tick.map(|tick| (tick.during.from, member))
                };
                let there: Vec<_> = members(grid).filter_map(ticked).collect();
                for (count, &(since, member)) in there.iter().enumerate() {
                    pairs.extend(
                        there[..count]
                            .iter()
                            .map(|&(other_since, other)| (since.max(other_since), member, other)),
                    );
                }
            }
            pairs.sort_unstable();
            for (frame, member, other) in pairs {
                self.mark(
                    model,
                    Finding::Pair {
                        member,
                        other,
                        holds: true,
                    },
                    frame,
                    true,
                );
            }
        }
    }

    /// Ticks whatever of a solution is not ticked yet.
    pub fn complete(&mut self, model: &Model, world: &World, frame: usize) {
        for grid in model.grids.iter() {
            for member in members(grid) {
                let index = model.place(member, world);
                self.record(
                    model,
                    Finding::Pair {
                        member,
                        other: Member {
                            domain: grid.axis(),
                            index,
                        },
                        holds: true,
                    },
                    frame,
                );
            }
        }
        for var in model
            .unknowns
            .iter()
            .flat_map(|unknown| &unknown.elements)
            .map(|element| element.var)
        {
            self.record(
                model,
                Finding::Value {
                    var,
                    value: world[var.index()],
                    holds: true,
                },
                frame,
            );
        }
    }

    /// A point to [rub out](Self::rub_out) back to.
    pub fn bookmark(&self) -> usize {
        self.marked.len()
    }

    pub fn rub_out(&mut self, bookmark: usize, frame: usize) {
        for slot in self.marked.drain(bookmark..) {
            self.marks
                .get_mut(&slot)
                .and_then(|marks| marks.last_mut())
                .into_iter()
                .for_each(|mark| mark.during.until = Some(frame));
        }
    }
}

/// The members of a grid, apart from its axis.
fn members(grid: &Grid) -> impl Iterator<Item = Member> {
    grid.domains[1..]
        .iter()
        .flat_map(|&domain| (0..grid.size).map(move |index| Member { domain, index }))
}

/// The box that a finding ticks, and those that it crosses.
fn slots(model: &Model, finding: Finding) -> (Option<Slot>, Vec<Slot>) {
    let values = |var: VarId, is_out: &dyn Fn(i64) -> bool| {
        let bounds = Some(model.vars[var].bounds).filter(|bounds| bounds.size() <= FEW_VALUES);
        let all = bounds
            .into_iter()
            .flat_map(|bounds| bounds.low..=bounds.high);
        all.filter(|&value| is_out(value))
            .map(|value| Slot::Value(var, value))
            .collect()
    };
    match finding {
        Finding::Pair {
            member,
            other,
            holds: false,
        } => (None, vec![Slot::pair(member, other)]),
        Finding::Pair {
            member,
            other,
            holds: true,
        } => {
            let line = |fixed: Member, varied: Member| {
                let others = (0..model.domains[varied.domain].size())
                    .filter(move |&index| index != varied.index);
                others.map(move |index| Slot::pair(fixed, Member { index, ..varied }))
            };
            (
                Some(Slot::pair(member, other)),
                line(member, other).chain(line(other, member)).collect(),
            )
        }
        Finding::Value {
            var,
            value,
            holds: false,
        } => (None, vec![Slot::Value(var, value)]),
        Finding::Value {
            var,
            value,
            holds: true,
        } => (
            Some(Slot::Value(var, value)),
            values(var, &|other| other != value),
        ),
        Finding::AtLeast { var, value } => (None, values(var, &|other| other < value)),
        Finding::AtMost { var, value } => (None, values(var, &|other| other > value)),
    }
}
