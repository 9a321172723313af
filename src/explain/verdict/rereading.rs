//! `left_of` means immediately left, but many puzzles mean somewhere left. Would that reading end a
//! conflict?

use rustc_hash::FxHashMap;

use super::correction::{Corrections, SolutionsLeft};
use crate::control::{Control, Stop};
use crate::model::{ClueId, ExprId, Layout, Model, Node, Relation};
use crate::source::Source;
use crate::wording::clue_names;

/// The clues in which `before` and `after` would give the puzzle a solution.
#[derive(Clone, Debug)]
pub struct Rereading {
    pub clues: Vec<ClueId>,
    pub leaves: SolutionsLeft,
}

impl Rereading {
    /// Tries each clue that could be the one mistake, and then all the clues at once.
    pub(super) fn find(
        model: &Model,
        corrections: &Corrections,
        control: &Control,
    ) -> Result<Option<Self>, Stop> {
        let mut working = Vec::new();
        for suspect in corrections.clues() {
            working.extend(Self::attempt(model, |clue| clue == suspect, control)?);
        }
        working.extend(Self::attempt(model, |_| true, control)?);
        Ok(working.into_iter().min_by_key(|it| it.leaves))
    }

    /// None if that changes nothing in the chosen clues, or still leaves no solution.
    fn attempt(
        model: &Model,
        is_chosen: impl Fn(ClueId) -> bool,
        control: &Control,
    ) -> Result<Option<Self>, Stop> {
        let mut reread = model.clone();
        let mut clues = Vec::new();
        for (index, fact) in model.facts.iter().enumerate() {
            if !is_chosen(fact.clue) {
                continue;
            }
            let expr = loosened(&mut reread, fact.expr);
            if expr != fact.expr {
                reread.facts[index].expr = expr;
                clues.push(fact.clue);
            }
        }
        if clues.is_empty() {
            return Ok(None);
        }

        clues.sort_unstable();
        clues.dedup();
        let leaves = SolutionsLeft::of(&reread, control)?;
        Ok(leaves.map(|leaves| Self { clues, leaves }))
    }

    pub(super) fn advice(&self, source: &Source, model: &Model) -> String {
        let clues = clue_names(source, model, self.clues.iter().copied(), "and");
        let left = self.leaves.words();
        format!(
            "`left_of` and `right_of` mean immediately next to. If the puzzle means somewhere to \
             the left or right, write `before` or `after` in {clues}, which gives {left}"
        )
    }
}

/// The relation that has "somewhere" where this one has "immediately".
fn looser(relation: Relation) -> Option<Relation> {
    match relation {
        Relation::LeftOf => Some(Relation::Before),
        Relation::RightOf => Some(Relation::After),
        _ => None,
    }
}

/// The fact with the looser relations, under any connectives.
fn loosened(model: &mut Model, fact: ExprId) -> ExprId {
    let Model { graph, grids, .. } = model;
    let mut rebuilt: FxHashMap<ExprId, ExprId> = FxHashMap::default();
    for expr in graph.reachable(&[fact]) {
        let new = |old: ExprId| rebuilt[&old];
        let replacement = match graph[expr].clone() {
            Node::Placed {
                relation,
                grid,
                places,
                ..
            } if grids[grid].layout == Layout::Row => match looser(relation) {
                Some(looser) => graph.placed(looser, grid, &grids[grid], &places),
                None => expr,
            },
            Node::Not(inner) => graph.not(new(inner)),
            Node::And(items) => graph.and(items.into_iter().map(new)),
            Node::Or(items) => graph.or(items.into_iter().map(new)),
            Node::Compare(comparison, left, right) => {
                graph.compare(comparison, new(left), new(right))
            }
            Node::Sum { terms, constant } if terms.iter().any(|&(_, term)| new(term) != term) => {
                let terms = terms.into_iter().map(|(factor, term)| (factor, new(term)));
                let sum = graph.sum(terms.chain([(constant, ExprId::TRUE)]));
                sum.unwrap_or(expr)
            }
            _ => expr,
        };
        rebuilt.insert(expr, replacement);
    }
    rebuilt[&fact]
}
