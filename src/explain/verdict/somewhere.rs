//! `left_of` means immediately left, but many puzzles mean somewhere left. Would that reading cure a conflict?

use rustc_hash::FxHashMap;

use super::{Leaves, Repair};
use crate::control::{Control, Stop};
use crate::diagnostic::Fix;
use crate::model::{ClueId, ExprId, Layout, Model, Node, Relation};
use crate::source::{Source, Span};
use crate::wording::clue_names;

/// The clues in which `before` and `after` would give the puzzle a solution.
#[derive(Clone, Debug)]
pub struct Rereading {
    pub clues: Vec<ClueId>,
    pub leaves: Leaves,
}

impl Rereading {
    /// Tries each clue that could be the one mistake, and then all the clues at once.
    pub(super) fn find(
        model: &Model,
        repairs: &[Repair],
        control: &Control,
    ) -> Result<Option<Self>, Stop> {
        let mut best: Option<Self> = None;
        for only in repairs.iter().map(|repair| Some(repair.clue)).chain([None]) {
            let (mut reread, mut clues) = (model.clone(), Vec::new());
            for (place, fact) in model
                .facts
                .iter()
                .enumerate()
                .filter(|(_, fact)| only.is_none_or(|clue| clue == fact.clue))
            {
                reread.facts[place].expr = loosened(&mut reread, fact.expr);
                clues.extend((reread.facts[place].expr != fact.expr).then_some(fact.clue));
            }
            clues.sort_unstable();
            clues.dedup();
            let leaves = if clues.is_empty() {
                None
            } else {
                Leaves::by(&reread, control)?
            };
            if let Some(leaves) =
                leaves.filter(|&leaves| best.as_ref().is_none_or(|best| leaves < best.leaves))
            {
                best = Some(Self { clues, leaves });
            }
        }
        Ok(best)
    }

    pub(super) fn advice(&self, source: &Source, model: &Model) -> String {
        format!(
            "`left_of` and `right_of` mean immediately next to. If the puzzle means somewhere to the left or right, write \
             `before` or `after` in {}, which gives {}",
            clue_names(source, model, self.clues.iter().copied(), "and"),
            self.leaves.words()
        )
    }

    /// The edit, if it is to one word.
    pub(super) fn fix(&self, source: &Source, model: &Model) -> Option<Fix> {
        let &[clue] = &self.clues[..] else {
            return None;
        };
        let &[span] = &model.clues[clue].spans[..] else {
            return None;
        };
        let text = source[span].to_ascii_lowercase();
        let mut words = [("left_of", "before"), ("right_of", "after")]
            .into_iter()
            .flat_map(|(word, instead)| {
                text.match_indices(word)
                    .map(move |(at, _)| (span.start() + at, word, instead))
            });
        let (start, word, instead) = words.next().filter(|_| words.next().is_none())?;
        Some(Fix {
            span: Span::new(start, start + word.len()),
            replacement: instead.into(),
        })
    }
}

/// The fact with "somewhere" in place of "immediately", under any connectives.
fn loosened(model: &mut Model, fact: ExprId) -> ExprId {
    let mut changed: FxHashMap<ExprId, ExprId> = FxHashMap::default();
    for expr in model.graph.reachable(&[fact]) {
        let (graph, new) = (&mut model.graph, |old: ExprId| {
            changed.get(&old).copied().unwrap_or(old)
        });
        let rebuilt = match graph[expr].clone() {
            Node::Placed {
                relation: relation @ (Relation::LeftOf | Relation::RightOf),
                grid,
                places,
                ..
            } if model.grids[grid].layout == Layout::Row => {
                let looser = if relation == Relation::LeftOf {
                    Relation::Before
                } else {
                    Relation::After
                };
                graph.placed(looser, grid, &model.grids[grid], &places)
            }
            Node::Not(inner) => graph.not(new(inner)),
            Node::And(items) => graph.and(items.into_iter().map(new)),
            Node::Or(items) => graph.or(items.into_iter().map(new)),
            Node::Compare(comparison, left, right) => {
                graph.compare(comparison, new(left), new(right))
            }
            Node::Sum { terms, constant } if terms.iter().any(|&(_, term)| new(term) != term) => {
                let terms = terms.into_iter().map(|(factor, term)| (factor, new(term)));
                graph
                    .sum(terms.chain([(constant, ExprId::TRUE)]))
                    .unwrap_or(expr)
            }
            _ => expr,
        };
        changed.insert(expr, rebuilt);
    }
    changed[&fact]
}
