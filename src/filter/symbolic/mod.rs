//! The symbolic filter: a Kripke model held as binary decision diagrams (BDDs), for puzzles with
//! too many worlds to list.
//!
//! A set of worlds is a BDD over the bits of a world. An indistinguishability relation is one over
//! those bits and a *primed* copy of them, which spells a second world.
//! `docs/internals/symbolic.md` describes the method.

mod answers;
mod batch;
mod bdd;
mod bit_vector;
mod cases;
mod encoding;
mod evaluate;
mod knowledge;
mod limits;
mod linear;
mod logic;
mod order;
mod pattern;
mod score;
mod state;
#[cfg(test)]
mod tests;
mod thread;
mod update;

pub use limits::BddBudget;

use self::encoding::bits_for;
use self::state::CareSet;
use self::thread::SymbolicThread;
use super::location::declaration;
use super::{Observer, play};
use crate::control::{Control, Stop};
use crate::model::{BinaryOp, ExprId, Graph, Model, Node, UnaryOp};
use crate::solutions::Solutions;

/// The most places in a grid, or items of a `distinct`, that suit BDDs.
const SUITABLE_GRID: usize = 8;
/// The most combinations of operands with which an operation that is not linear suits BDDs.
const SUITABLE_CASES: u128 = 1 << 10;

/// Plays the story, and gives its solutions.
pub fn solutions<'a>(
    model: &'a Model,
    budget: BddBudget,
    control: &'a Control,
    observer: &mut dyn Observer,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    if cfg!(target_family = "wasm") {
        return Err(limits::no_threads().into());
    }
    check_bits(model)?;
    let mut worlds = SymbolicThread::spawn(model, budget, control)?;
    play(model, &mut worlds, control, observer)?;

    // A limit that the questions would reach is reached here, while another back end can still take
    // over.
    let asked = asked_exprs(model);
    worlds.call(move |worlds| {
        let care = CareSet::Only(worlds.scope.clone());
        worlds.values(&asked, &care)?;
        worlds.bdds.budget = BddBudget::Full;
        Ok(())
    })?;
    Ok(Box::new(worlds))
}

/// Whether the BDDs will probably stay small: there is no large grid, and wide numbers are only
/// added, compared and divided by small constants.
pub fn suits(model: &Model) -> bool {
    let graph = &model.graph;
    check_bits(model).is_ok()
        && model.grids.iter().all(|grid| grid.size <= SUITABLE_GRID)
        && graph.ids().all(|expr| node_suits(graph, &graph[expr]))
}

fn node_suits(graph: &Graph, node: &Node) -> bool {
    let size = |expr| graph.bounds(expr).size();
    let is_small_constant = |expr| {
        let value = graph.constant(expr);
        value.is_some_and(|value| (1..=SUITABLE_CASES as i64).contains(&value))
    };

    match *node {
        Node::Binary(BinaryOp::Min | BinaryOp::Max, ..) | Node::Unary(UnaryOp::Abs, _) => true,
        Node::Binary(BinaryOp::Divide | BinaryOp::Modulo, _, by) if is_small_constant(by) => true,
        Node::Binary(_, left, right) => size(left).saturating_mul(size(right)) <= SUITABLE_CASES,
        Node::Unary(_, operand) => size(operand) <= SUITABLE_CASES,
        Node::Distinct(ref items) => items.len() <= SUITABLE_GRID,
        _ => true,
    }
}

/// Refuses a puzzle whose worlds take too many bits to write down.
fn check_bits(model: &Model) -> Result<(), Stop> {
    let mut so_far = 0;
    for var in model.vars.iter() {
        so_far += bits_for(var.bounds);
        if so_far > limits::BITS {
            let total = model.vars.iter().map(|var| bits_for(var.bounds)).sum();
            let refusal = limits::too_many_bits(total);
            let span = declaration(model, var);
            return Err(refusal.label(span, "the limit is passed here").into());
        }
    }
    Ok(())
}

/// The expressions in the objectives, the questions and the `expect` lines.
fn asked_exprs(model: &Model) -> Vec<ExprId> {
    model.closing_lines().flat_map(|(_, exprs)| exprs).collect()
}
