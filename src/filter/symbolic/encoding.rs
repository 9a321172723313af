//! What each BDD variable stands for.
//!
//! A variable of the model is written in binary, counting from its lowest value. Just below each
//! bit lies its primed copy: the same bit in the second world of a pair. A *selector* picks one
//! agent, or one claim, out of a [batch](super::batch); it lies just above the first variable that
//! sets that one apart.

use rustc_hash::FxHashMap;

use super::bdd::BddVar;
use super::limits;
use super::order::{self, DistinctiveSights};
use crate::id::Table;
use crate::model::{AgentId, Bounds, Claim, ExprId, Model, Node, VarId};

/// A variable with at least so many bits is wide.
const WIDE: usize = 5;

/// What a selector picks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Selectable<'a> {
    Agent(AgentId),
    Claim(&'a Claim),
}

pub struct BddEncoding<'a> {
    /// The bits of each variable of the model, lowest first.
    pub bits: Table<VarId, Vec<BddVar>>,
    pub selectors: FxHashMap<Selectable<'a>, BddVar>,
    pub var_count: usize,
}

pub fn primed(bit: BddVar) -> BddVar {
    bit + 1
}

/// The number of bits that a variable takes.
pub fn bits_for(bounds: Bounds) -> usize {
    let greatest_offset = bounds.high.abs_diff(bounds.low);
    (u64::BITS - greatest_offset.leading_zeros()) as usize
}

impl<'a> BddEncoding<'a> {
    pub fn new(model: &'a Model) -> Self {
        let sights = order::distinctive_sights(model);
        let blocks = blocks(model, order::arrange(model, &sights));
        let selectors = selectors_above(model, &sights, &blocks);

        let mut encoding = Self {
            bits: model.vars.ids().map(|_| Vec::new()).collect(),
            selectors: FxHashMap::default(),
            var_count: 0,
        };
        for (block, selectors) in blocks.iter().zip(selectors) {
            for selectable in selectors {
                encoding.add_selector(selectable);
            }
            encoding.add_interleaved(model, block);
        }
        encoding
    }

    /// Every bit of a world.
    pub fn world_bits(&self) -> impl Iterator<Item = BddVar> {
        self.bits.iter().flatten().copied()
    }

    fn add_selector(&mut self, selectable: Selectable<'a>) {
        if self.selectors.len() < limits::BITS && !self.selectors.contains_key(&selectable) {
            self.selectors.insert(selectable, self.var_count as BddVar);
            self.var_count += 1;
        }
    }

    /// Adds the bits of some variables from the highest down, each with its primed copy.
    fn add_interleaved(&mut self, model: &Model, block: &[VarId]) {
        let width = |var: VarId| bits_for(model.vars[var].bounds);
        let widest = block.iter().map(|&var| width(var)).max().unwrap_or(0);
        for place in (0..widest).rev() {
            for &var in block.iter().filter(|&&var| place < width(var)) {
                self.bits[var].insert(0, self.var_count as BddVar);
                self.var_count += 2;
            }
        }
    }
}

/// The runs of variables whose bits are interleaved, from the top down. The first holds the wide
/// ones, or none.
///
/// Comparing or adding `n` variables of `b` bits takes about `2 ^ n` nodes a level if their bits
/// are interleaved, and `2 ^ b` if not.
fn blocks(model: &Model, order: Vec<VarId>) -> Vec<Vec<VarId>> {
    let width = |var: VarId| bits_for(model.vars[var].bounds);
    let mut wide = order.clone();
    wide.retain(|&var| width(var) >= WIDE);
    let are_few = wide.iter().any(|&var| wide.len() < width(var));

    let mut blocks = vec![Vec::new()];
    for var in order {
        if are_few && width(var) >= WIDE {
            blocks[0].push(var);
        } else {
            blocks.push(vec![var]);
        }
    }
    blocks
}

/// For each block, the selectors that lie just above it.
fn selectors_above<'a>(
    model: &'a Model,
    sights: &DistinctiveSights,
    blocks: &[Vec<VarId>],
) -> Vec<Vec<Selectable<'a>>> {
    let first_blocks = first_blocks(model, blocks);
    let mut above = vec![Vec::new(); blocks.len()];

    for (agent, exprs) in sights.entries().take(limits::BITS) {
        let first = exprs.iter().filter_map(|&expr| first_blocks[expr]).min();
        above[first.unwrap_or(0)].push(Selectable::Agent(agent));
    }
    for expr in model.graph.ids() {
        if let Node::Knows { claim, .. } = &model.graph[expr] {
            above[first_blocks[expr].unwrap_or(0)].push(Selectable::Claim(claim));
        }
    }
    above
}

/// For each expression, the first block that holds a variable of it.
fn first_blocks(model: &Model, blocks: &[Vec<VarId>]) -> Table<ExprId, Option<usize>> {
    let mut block_of: Table<VarId, usize> = model.vars.ids().map(|_| 0).collect();
    for (index, block) in blocks.iter().enumerate() {
        for &var in block {
            block_of[var] = index;
        }
    }

    let mut firsts: Table<ExprId, Option<usize>> = Table::default();
    for expr in model.graph.ids() {
        let node = &model.graph[expr];
        let mut first = match *node {
            Node::Var(var) => Some(block_of[var]),
            _ => None,
        };
        node.for_each_operand(|operand| first = first.into_iter().chain(firsts[operand]).min());
        firsts.push(first);
    }
    firsts
}
