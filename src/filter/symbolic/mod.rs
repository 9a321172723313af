//! The symbolic filter: sets of worlds held as binary decision diagrams, for puzzles with too many worlds to list.
//!
//! `docs/internals/symbolic.md` describes the method.

mod detached;
mod diagrams;
mod evaluate;
mod family;
mod knowledge;
mod levels;
mod limits;
mod linear;
mod order;
mod state;
#[cfg(test)]
mod tests;
mod word;
mod worlds;

use super::{Observer, play};
use crate::control::{Control, Stop};
use crate::diagnostic::Problem;
use crate::model::{BinaryOp, Check, ExprId, Model, Node, Query, Role, UnaryOp, Var};
use crate::solutions::Solutions;
use crate::source::Span;
use detached::Detached;
pub use limits::Budget;

/// Plays the story, and gives its solutions.
pub fn solutions<'a>(
    model: &'a Model,
    budget: Budget,
    control: &'a Control,
    observer: &mut dyn Observer,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    if let Some(refusal) = unfit(model) {
        return Err(refusal.into());
    }
    let mut worlds = Detached::new(model, budget, control)?;
    play(model, &mut worlds, control, observer)?;
    // A limit that the questions would reach is reached here, while another back end can still take over.
    let asked = asked(model);
    worlds.call(move |worlds| {
        worlds.words(&asked, &Some(worlds.scope.clone()))?;
        worlds.diagrams.budget = Budget::Full;
        Ok(())
    })?;
    Ok(Box::new(worlds))
}

/// Why the symbolic filter cannot even start on a puzzle.
fn unfit(model: &Model) -> Option<Problem> {
    let bits = |var: &Var| levels::bits(var.bounds);
    let mut so_far = 0;
    let last_straw = model.vars.iter().find(|var| {
        so_far += bits(var);
        so_far > limits::BITS
    })?;
    let refusal = limits::too_many_bits(model.vars.iter().map(bits).sum());
    Some(refusal.label(declaration(model, last_straw), "the limit is passed here"))
}

/// Whether the diagrams will probably stay small: there is no large grid, and wide numbers are only added, compared
/// and divided by small constants.
pub fn suits(model: &Model) -> bool {
    const GRID_SIZE: usize = 8;
    const CASES: u128 = 1 << 10;
    let size = |expr: &ExprId| model.graph.bounds(*expr).size();
    let is_small_constant = |expr| {
        model
            .graph
            .constant(expr)
            .is_some_and(|value| (1..=CASES as i64).contains(&value))
    };
    let is_tame = |expr| match &model.graph[expr] {
        Node::Binary(BinaryOp::Min | BinaryOp::Max, ..) | Node::Unary(UnaryOp::Abs, _) => true,
        Node::Binary(BinaryOp::Divide | BinaryOp::Modulo, _, divisor)
            if is_small_constant(*divisor) =>
        {
            true
        }
        Node::Binary(_, left, right) => size(left).saturating_mul(size(right)) <= CASES,
        Node::Unary(_, operand) => size(operand) <= CASES,
        Node::Distinct(items) => items.len() <= GRID_SIZE,
        _ => true,
    };
    unfit(model).is_none()
        && model.grids.iter().all(|grid| grid.size <= GRID_SIZE)
        && model.graph.ids().all(is_tame)
}

fn declaration(model: &Model, var: &Var) -> Span {
    match var.role {
        Role::Place(member) => model.domains[member.domain].span,
        Role::Element { unknown, .. } => model.unknowns[unknown].span,
    }
}

/// The expressions in the questions and the `expect` lines.
fn asked(model: &Model) -> Vec<ExprId> {
    let checked = |check: &Check| match *check {
        Check::Could { witness: expr }
        | Check::Must {
            counterexample: expr,
        } => vec![expr],
        Check::Count(_) => Vec::new(),
    };
    let questions = model
        .questions
        .iter()
        .map(|question| match &question.query {
            Query::Values(term) => (question.given, term.exprs()),
            Query::Whether(check) => (question.given, checked(check)),
        });
    let expects = model
        .expects
        .iter()
        .map(|expect| (expect.given, checked(&expect.check)));
    questions
        .chain(expects)
        .flat_map(|(given, exprs)| exprs.into_iter().chain([given]))
        .collect()
}
