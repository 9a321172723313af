//! The ticks and crosses that a solver would make on paper, and when each is made.

use rustc_hash::FxHashMap;

use super::frames::During;
use crate::id::Id;
use crate::model::{Evaluator, ExprId, Fact, Grid, Member, Model, Node, VarId, World};
use crate::wording::{Finding, Wording};

/// An unknown with no more values than this has each of them written out, to be crossed off.
const FEW_VALUES: u128 = 12;
/// The most values that are tried, to find the one that a cell is given.
const MOST_TRIED: u128 = 1000;

/// Somewhere that a tick or a cross can go.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum TickBox {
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

pub struct Marks<'a> {
    pub model: &'a Model,
    pub wording: Wording<'a>,
    /// The sets of unknowns that the facts say all differ, such as the rows of a sudoku.
    pub units: Vec<Vec<VarId>>,
    /// A box is marked again after a supposition is rubbed out.
    marks: FxHashMap<TickBox, Vec<Mark>>,
    /// The boxes that are marked now, oldest first.
    marked: Vec<TickBox>,
    ticked_values: FxHashMap<VarId, Vec<i64>>,
}

impl TickBox {
    pub fn pair(a: Member, b: Member) -> Self {
        Self::Pair(a.min(b), a.max(b))
    }
}

impl<'a> Marks<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            wording: Wording::spoken(model),
            units: units(model),
            marks: FxHashMap::default(),
            marked: Vec::new(),
            ticked_values: FxHashMap::default(),
        }
    }

    pub fn at(&self, tick_box: TickBox) -> &[Mark] {
        self.marks.get(&tick_box).map_or(&[], Vec::as_slice)
    }

    /// When a box has a tick, if `holds`, or else a cross.
    pub fn times(&self, tick_box: TickBox, holds: bool) -> Vec<During> {
        let alike = self.at(tick_box).iter().filter(|mark| mark.holds == holds);
        alike.map(|mark| mark.during.clone()).collect()
    }

    /// The values that a variable is ever ticked at.
    pub fn ticked_values(&self, var: VarId) -> &[i64] {
        self.ticked_values.get(&var).map_or(&[], Vec::as_slice)
    }

    pub fn record(&mut self, finding: Finding, frame: usize) {
        self.mark(finding, frame, false);
    }

    /// Writes in, before the first frame, each value that the facts give outright.
    pub fn fill_in(&mut self, facts: &[Fact]) {
        let model = self.model;
        let mut world: Vec<i64> = model.vars.iter().map(|var| var.bounds.low).collect();
        let facts = facts.iter().map(|fact| (fact.expr, true));
        for (expr, wanted) in model.graph.conjuncts(facts, |_| true) {
            let [var] = model.graph.vars(&[expr])[..] else {
                continue;
            };
            let bounds = model.vars[var].bounds;
            let fits = |&value: &i64| {
                world[var.index()] = value;
                Evaluator::new(&model.graph, &world).holds(expr) == wanted
            };
            if bounds.size() <= MOST_TRIED
                && let [value] = Vec::from_iter((bounds.low..=bounds.high).filter(fits))[..]
            {
                let holds = true;
                self.record(Finding::Value { var, value, holds }, 0);
            }
        }
    }

    /// Lights the mark of an earlier finding, in a frame that rests on it.
    pub fn light(&mut self, finding: Finding, frame: usize) {
        let lit = match ticked_by(finding) {
            Some(tick_box) => vec![tick_box],
            None => crossed_by(self.model, finding),
        };
        for tick_box in lit {
            if let Some(mark) = self.latest(tick_box) {
                mark.during.lit.push(frame);
            }
        }
    }

    /// Ticks each two members that are ticked at one place, from when both are.
    pub fn copy_across(&mut self) {
        for grid in self.model.grids.iter() {
            let mut pairs = Vec::new();
            for place in self.model.members(grid.axis()) {
                let there = self.ticked_at(grid, place);
                for (count, &(since, member)) in there.iter().enumerate() {
                    for &(other_since, other) in &there[..count] {
                        pairs.push((since.max(other_since), member, other));
                    }
                }
            }
            pairs.sort_unstable();
            for (frame, member, other) in pairs {
                self.mark(together(member, other), frame, true);
            }
        }
    }

    /// Ticks whatever of a solution is not ticked yet.
    pub fn complete(&mut self, world: &World, frame: usize) {
        let model = self.model;
        for grid in model.grids.iter() {
            for member in placed_members(model, grid) {
                let place = Member {
                    domain: grid.axis(),
                    index: model.place(member, world),
                };
                self.record(together(member, place), frame);
            }
        }
        for element in model.unknowns.iter().flat_map(|unknown| &unknown.elements) {
            let finding = Finding::Value {
                var: element.var,
                value: world[element.var.index()],
                holds: true,
            };
            self.record(finding, frame);
        }
    }

    /// A point to [rub out](Self::rub_out) back to.
    pub fn bookmark(&self) -> usize {
        self.marked.len()
    }

    pub fn rub_out(&mut self, bookmark: usize, frame: usize) {
        for tick_box in self.marked.split_off(bookmark) {
            if let Some(mark) = self.latest(tick_box) {
                mark.during.until = Some(frame);
            }
        }
    }

    fn mark(&mut self, finding: Finding, frame: usize, copied: bool) {
        let mark = |holds| Mark {
            holds,
            copied,
            during: During::since(frame),
        };
        if let Some(tick_box) = ticked_by(finding) {
            if let TickBox::Value(var, value) = tick_box
                && !self.at(tick_box).iter().any(|mark| mark.holds)
            {
                self.ticked_values.entry(var).or_default().push(value);
            }
            self.put_if_blank(tick_box, mark(true));
        }
        for tick_box in crossed_by(self.model, finding) {
            self.put_if_blank(tick_box, mark(false));
        }
        if let Some(TickBox::Value(var, value)) = ticked_by(finding) {
            for tick_box in self.repeats(var, value) {
                self.put_if_blank(tick_box, mark(false));
            }
        }
    }

    /// The boxes for the same value, of the unknowns that must differ from this one.
    fn repeats(&self, var: VarId, raw: i64) -> Vec<TickBox> {
        let value = self.wording.value(var, raw);
        let units = self.units.iter().filter(|unit| unit.contains(&var));
        let same = |&other: &VarId| {
            let is_same = |&raw: &i64| self.wording.value(other, raw) == value;
            let raw = written_values(self.model, other).find(is_same)?;
            Some(TickBox::Value(other, raw))
        };
        units
            .flatten()
            .filter(|&&it| it != var)
            .filter_map(same)
            .collect()
    }

    fn put_if_blank(&mut self, tick_box: TickBox, mark: Mark) {
        let marks = self.marks.entry(tick_box).or_default();
        if marks.last().is_none_or(|last| last.during.until.is_some()) {
            marks.push(mark);
            self.marked.push(tick_box);
        }
    }

    fn latest(&mut self, tick_box: TickBox) -> Option<&mut Mark> {
        self.marks.get_mut(&tick_box)?.last_mut()
    }

    /// The members that end up ticked at a place, each with the frame since which it is.
    fn ticked_at(&self, grid: &Grid, place: Member) -> Vec<(usize, Member)> {
        let is_lasting_tick = |mark: &&Mark| mark.holds && mark.during.until.is_none();
        let ticked = |member| {
            let marks = self.at(TickBox::pair(place, member));
            let tick = marks.iter().find(is_lasting_tick)?;
            Some((tick.during.from, member))
        };
        placed_members(self.model, grid)
            .filter_map(ticked)
            .collect()
    }
}

/// The values of a variable that have boxes: all of them if they are few, and otherwise none.
pub fn written_values(model: &Model, var: VarId) -> impl Iterator<Item = i64> {
    let bounds = model.vars[var].bounds;
    let few = (bounds.size() <= FEW_VALUES).then_some(bounds.low..=bounds.high);
    few.into_iter().flatten()
}

fn units(model: &Model) -> Vec<Vec<VarId>> {
    let elements = model.unknowns.iter().flat_map(|unknown| &unknown.elements);
    let vars: FxHashMap<ExprId, VarId> = elements.map(|it| (it.value, it.var)).collect();
    let facts = model.facts.iter().map(|fact| (fact.expr, true));
    let unit = |(expr, holds)| match &model.graph[expr] {
        Node::Distinct(items) if holds => items.iter().map(|it| vars.get(it).copied()).collect(),
        _ => None,
    };
    model
        .graph
        .conjuncts(facts, |_| true)
        .filter_map(unit)
        .collect()
}

/// The members of a grid, apart from its axis.
fn placed_members(model: &Model, grid: &Grid) -> impl Iterator<Item = Member> {
    let domains = grid.domains[1..].iter();
    domains.flat_map(|&domain| model.members(domain))
}

fn together(member: Member, other: Member) -> Finding {
    Finding::Pair {
        member,
        other,
        holds: true,
    }
}

fn ticked_by(finding: Finding) -> Option<TickBox> {
    match finding {
        Finding::Pair {
            member,
            other,
            holds,
        } => holds.then(|| TickBox::pair(member, other)),
        Finding::Value { var, value, holds } => holds.then_some(TickBox::Value(var, value)),
        Finding::AtLeast { .. } | Finding::AtMost { .. } => None,
    }
}

fn crossed_by(model: &Model, finding: Finding) -> Vec<TickBox> {
    let values = |var, is_out: &dyn Fn(i64) -> bool| {
        let out = written_values(model, var).filter(|&value| is_out(value));
        out.map(|value| TickBox::Value(var, value)).collect()
    };
    let rest_of_line = |fixed: Member, ticked: Member| {
        let others = model
            .members(ticked.domain)
            .filter(move |&other| other != ticked);
        others.map(move |other| TickBox::pair(fixed, other))
    };
    match finding {
        Finding::Pair {
            member,
            other,
            holds,
        } if holds => {
            let row = rest_of_line(member, other);
            row.chain(rest_of_line(other, member)).collect()
        }
        Finding::Pair { member, other, .. } => vec![TickBox::pair(member, other)],
        Finding::Value { var, value, holds } if holds => values(var, &|other| other != value),
        Finding::Value { var, value, .. } => vec![TickBox::Value(var, value)],
        Finding::AtLeast { var, value } => values(var, &|other| other < value),
        Finding::AtMost { var, value } => values(var, &|other| other > value),
    }
}
