//! Reading values out of a world, and clues out of a file, for every kind of report.

use std::collections::BTreeSet;

use crate::model::{Clue, ClueId, Evaluator, Grid, Member, Model, Unknown, Value, World};
use crate::prose::joined;
use crate::source::Source;
use crate::syntax::Sentences;

/// The value of each element of an unknown.
pub fn elements(model: &Model, unknown: &Unknown, world: &World) -> Vec<Value> {
    let mut evaluator = Evaluator::new(&model.graph, world);
    unknown
        .elements
        .iter()
        .map(|element| model.value(unknown.kind, evaluator.value(element.value)))
        .collect()
}

/// The names of a grid's domains.
pub fn headings(model: &Model, grid: &Grid) -> impl Iterator<Item = String> {
    grid.domains
        .iter()
        .map(|&domain| model.domains[domain].name.clone())
}

/// For each place in a grid, the member of each domain that is there.
pub fn rows(model: &Model, grid: &Grid, world: &World) -> Vec<Vec<Value>> {
    let mut rows = vec![Vec::with_capacity(grid.domains.len()); grid.size];
    for &domain in &grid.domains {
        for index in 0..grid.size {
            rows[model.place(Member { domain, index }, world)]
                .push(model.domains[domain].member(index));
        }
    }
    rows
}

/// The statements of a clue as they were written, on one line.
pub fn clue_text(source: &Source, clue: &Clue) -> String {
    joined(clue.spans.iter().map(|&span| source.quote(span)), "; ")
}

/// The puzzle's own words for a clue, if each of its statements has some.
pub fn clue_sentence(sentences: &Sentences, clue: &Clue) -> Option<String> {
    let each = clue.spans.iter().map(|&span| sentences.covering(span));
    let mut each: Vec<_> = each.collect::<Option<_>>()?;
    each.dedup();
    Some(joined(each.iter().map(|(_, sentence)| sentence), " "))
}

/// The line on which each statement of some clues starts, in order.
pub fn clue_lines(source: &Source, model: &Model, clues: &[ClueId]) -> Vec<usize> {
    let spans = clues.iter().flat_map(|&clue| &model.clues[clue].spans);
    let lines: BTreeSet<usize> = spans.map(|&span| source.line(span)).collect();
    lines.into_iter().collect()
}
