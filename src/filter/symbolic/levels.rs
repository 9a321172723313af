//! What each level of the diagrams stands for.
//!
//! A variable is written in binary, counting from its lowest value. Just below each bit lies its *twin*: the same bit
//! in a second world, the one that an agent is wondering about. A *selector* picks one agent, or one claim, out of many;
//! it lies just above the first variable that sets that one apart.

use rustc_hash::FxHashMap;

use super::diagrams::Level;
use super::{limits, order};
use crate::id::{Id, Table};
use crate::model::{AgentId, Bounds, Claim, Model, Node, VarId};

/// A variable with at least so many bits is wide.
const WIDE: usize = 5;

/// What a selector picks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Choice<'a> {
    Agent(AgentId),
    Claim(&'a Claim),
}

pub struct Levels<'a> {
    /// The levels of each variable's bits, lowest bit first.
    pub bits: Table<VarId, Vec<Level>>,
    pub selectors: FxHashMap<Choice<'a>, Level>,
    pub count: usize,
}

pub fn twin(level: Level) -> Level {
    level + 1
}

/// The bits that a variable takes.
pub fn bits(bounds: Bounds) -> usize {
    (bounds.size() - 1)
        .checked_ilog2()
        .map_or(0, |log| log as usize + 1)
}

impl<'a> Levels<'a> {
    pub fn new(model: &'a Model) -> Self {
        let peculiarities = order::peculiarities(model);
        let blocks = blocks(model, order::arrange(model, &peculiarities));
        let first_blocks = first_blocks(model, &blocks);

        let mut above: Vec<Vec<Choice>> = vec![Vec::new(); blocks.len()];
        let mut anchor = |choice, block: Option<usize>| above[block.unwrap_or(0)].push(choice);
        for (agent, exprs) in peculiarities.entries().take(limits::BITS) {
            anchor(
                Choice::Agent(agent),
                exprs
                    .iter()
                    .filter_map(|expr| first_blocks[expr.index()])
                    .min(),
            );
        }
        for expr in model.graph.ids() {
            if let Node::Knows { claim, .. } = &model.graph[expr] {
                anchor(Choice::Claim(claim), first_blocks[expr.index()]);
            }
        }

        let bits_of = |var: VarId| bits(model.vars[var].bounds);
        let mut levels = Self {
            bits: model.vars.iter().map(|_| Vec::new()).collect(),
            selectors: FxHashMap::default(),
            count: 0,
        };
        for (block, choices) in blocks.iter().zip(above) {
            choices
                .into_iter()
                .for_each(|choice| levels.add_selector(choice));
            for place in (0..block.iter().map(|&var| bits_of(var)).max().unwrap_or(0)).rev() {
                block
                    .iter()
                    .filter(|&&var| place < bits_of(var))
                    .for_each(|&var| levels.add_lower_bit(var));
            }
        }
        levels
    }

    /// The level of every bit of a world.
    pub fn world(&self) -> impl Iterator<Item = Level> {
        self.bits.iter().flatten().copied()
    }

    fn add_selector(&mut self, choice: Choice<'a>) {
        if self.selectors.len() < limits::BITS && !self.selectors.contains_key(&choice) {
            self.selectors.insert(choice, self.count as Level);
            self.count += 1;
        }
    }

    fn add_lower_bit(&mut self, var: VarId) {
        self.bits[var].insert(0, self.count as Level);
        self.count += 2;
    }
}

/// The runs of variables whose bits are interleaved, from the top down. The first holds the wide ones, or none.
///
/// Comparing or adding `n` variables of `b` bits takes about `2 ^ n` nodes a level if their bits are interleaved, and
/// `2 ^ b` if not.
fn blocks(model: &Model, order: Vec<VarId>) -> Vec<Vec<VarId>> {
    let bits_of = |var: &VarId| bits(model.vars[*var].bounds);
    let (wide, narrow): (Vec<VarId>, Vec<VarId>) =
        order.iter().partition(|var| bits_of(var) >= WIDE);
    let are_few = wide.iter().any(|var| wide.len() < bits_of(var));
    let (first, rest) = if are_few {
        (wide, narrow)
    } else {
        (Vec::new(), order)
    };
    [first]
        .into_iter()
        .chain(rest.into_iter().map(|var| vec![var]))
        .collect()
}

/// For each expression, the first block that holds a variable of it.
fn first_blocks(model: &Model, blocks: &[Vec<VarId>]) -> Vec<Option<usize>> {
    let mut firsts = vec![None; model.graph.size()];
    for (index, block) in blocks.iter().enumerate() {
        let exprs = block
            .iter()
            .map(|&var| model.vars[var].expr)
            .filter(|&expr| model.graph.constant(expr).is_none());
        exprs.for_each(|expr| firsts[expr.index()] = Some(index));
    }
    for expr in model.graph.ids() {
        model.graph[expr].for_each_operand(|operand| {
            firsts[expr.index()] = firsts[expr.index()]
                .into_iter()
                .chain(firsts[operand.index()])
                .min();
        });
    }
    firsts
}
