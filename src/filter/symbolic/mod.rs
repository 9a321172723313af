//! The symbolic filter: sets of worlds held as binary decision diagrams, for puzzles with too many worlds to list.
//!
//! `docs/internals/symbolic.md` describes the method.

mod diagrams;
mod evaluate;
mod family;
mod knowledge;
mod levels;
mod limits;
mod order;
mod state;
mod word;
mod worlds;

use super::{Observer, play};
use crate::control::{Control, Stop};
use crate::diagnostic::Diagnostic;
use crate::model::{BinaryOp, ExprId, Model, Node, Role, UnaryOp, Var};
use crate::solutions::Solutions;
use crate::source::Span;
use state::Symbolic;

/// Plays the story, and gives its solutions.
pub fn solutions<'a>(
    model: &'a Model,
    control: &'a Control,
    observer: &mut dyn Observer,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    if let Some(refusal) = unfit(model) {
        return Err(refusal.into());
    }
    let mut worlds = Symbolic::new(model, limits::NODES, control)?;
    play(model, &mut worlds, control, observer)?;
    Ok(Box::new(worlds))
}

/// Why the symbolic filter cannot even start on a puzzle.
pub fn unfit(model: &Model) -> Option<Diagnostic> {
    let bits = |var: &Var| levels::bits(var.bounds);
    let mut so_far = 0;
    let last_straw = model.vars.iter().find(|var| {
        so_far += bits(var);
        so_far > limits::BITS
    })?;
    let refusal = limits::too_many_bits(model.vars.iter().map(bits).sum());
    Some(refusal.label(declaration(model, last_straw), "the limit is passed here"))
}

/// Whether the diagrams will probably stay small: there is no large grid, and wide numbers are only added and compared.
pub fn suits(model: &Model) -> bool {
    const GRID_SIZE: usize = 8;
    const CASES: u128 = 1 << 10;
    let size = |expr: &ExprId| model.graph.bounds(*expr).size();
    let is_tame = |expr| match &model.graph[expr] {
        Node::Binary(BinaryOp::Min | BinaryOp::Max, ..) | Node::Unary(UnaryOp::Abs, _) => true,
        Node::Binary(BinaryOp::Modulo, _, divisor) if model.graph.constant(*divisor) == Some(2) => true,
        Node::Binary(_, left, right) => size(left).saturating_mul(size(right)) <= CASES,
        Node::Unary(_, operand) => size(operand) <= CASES,
        Node::Distinct(items) => items.len() <= GRID_SIZE,
        _ => true,
    };
    unfit(model).is_none() && model.grids.iter().all(|grid| grid.size <= GRID_SIZE) && model.graph.ids().all(is_tame)
}

fn declaration(model: &Model, var: &Var) -> Span {
    match var.role {
        Role::Place(member) => model.domains[member.domain].span,
        Role::Element { unknown, .. } => model.unknowns[unknown].span,
    }
}
