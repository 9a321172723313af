//! What the counts of worlds alone tell of a story: the lines that do nothing, and how hard it is.

use indexmap::IndexMap;
use num_bigint::BigUint;

use super::phrase::counted;
use super::script::{clauses, is_announcement};
use super::sights::sightings;
use crate::control::{Control, Stop};
use crate::explain::deduce::Difficulty;
use crate::filter::Observer;
use crate::id::Table;
use crate::model::{ExprId, Model, Node, StoryStep};
use crate::solve::backend;
use crate::source::Span;

/// The most that an easy, a medium and a hard story have of each measure.
const DEPTHS: [usize; 3] = [1, 2, 3];
const LINES: [usize; 3] = [2, 4, 8];
const WORLDS: [usize; 3] = [16, 100, 1000];

/// Watches the counts, which costs a run nothing.
#[derive(Clone, Debug, Default)]
pub struct StoryMeasures {
    start: BigUint,
    standing: BigUint,
    /// Each announcement, and whether it has ever removed a world or shown anyone anything.
    lines: IndexMap<Span, bool>,
    /// How many announcements have removed a world, and all that they said.
    telling_lines: usize,
    announced: Vec<ExprId>,
}

impl Observer for StoryMeasures {
    fn looks(&self) -> bool {
        false
    }

    fn counted(&mut self, step: Option<&StoryStep>, remaining: &BigUint) {
        match step {
            None => {
                *self = Self {
                    start: remaining.clone(),
                    ..Self::default()
                }
            }
            Some(step) if is_announcement(step) && self.standing > BigUint::ZERO => {
                let removes = *remaining < self.standing;
                *self.lines.entry(step.span).or_default() |= removes || !sightings(step).is_empty();
                if removes {
                    self.telling_lines += 1;
                    self.announced
                        .extend(clauses(step).iter().map(|(clause, _)| clause.announced));
                }
            }
            Some(_) => {}
        }
        self.standing.clone_from(remaining);
    }
}

impl StoryMeasures {
    /// The announcements that met some worlds and never removed one. Many a classic ends with such a line.
    pub fn idle_lines(&self) -> Vec<Span> {
        self.lines
            .iter()
            .filter(|(_, has_told)| !**has_told)
            .map(|(&span, _)| span)
            .collect()
    }

    /// The hardest that any of three measures makes it, and those measures in words.
    pub(super) fn difficulty(&self, model: &Model) -> (Difficulty, String) {
        let depths = knowledge_depths(model);
        let depth = self
            .announced
            .iter()
            .map(|&fact| depths[fact])
            .max()
            .unwrap_or(0);
        let measures = [
            (depth.into(), DEPTHS),
            (self.telling_lines.into(), LINES),
            (self.start.clone(), WORLDS),
        ];
        let level = |(measure, most): &(BigUint, [usize; 3])| {
            most.iter().filter(|&&most| *measure > most.into()).count()
        };
        let level = measures.iter().map(level).max().unwrap_or(0);
        let nesting = match depth {
            0 | 1 => "no knowledge about knowledge".to_owned(),
            _ => format!("knowledge nested {depth} deep"),
        };
        let (worlds, lines) = (
            counted(&self.start, "world"),
            counted(&self.telling_lines.into(), "line"),
        );
        let rule = if self.telling_lines > 1 {
            "rule"
        } else {
            "rules"
        };
        let difficulty = [
            Difficulty::Easy,
            Difficulty::Medium,
            Difficulty::Hard,
            Difficulty::Expert,
        ][level];
        (
            difficulty,
            format!("{worlds}, {lines} that {rule} some out, and {nesting}"),
        )
    }
}

/// How hard a story is, and why.
pub fn grade(model: &Model, control: &Control) -> Result<(Difficulty, String), Stop> {
    let mut tally = StoryMeasures::default();
    backend::open(model, None, control, &mut tally, &mut None)?;
    Ok(tally.difficulty(model))
}

/// How many times knowledge is put inside knowledge: 1 for "A knows", and 2 for "A knows that B does not".
fn knowledge_depths(model: &Model) -> Table<ExprId, usize> {
    let mut depths = Table::default();
    for node in model.graph.ids().map(|expr| &model.graph[expr]) {
        let mut depth = 0;
        node.for_each_operand(|operand| depth = depth.max(depths[operand]));
        depths.push(depth + usize::from(matches!(node, Node::Knows { .. } | Node::Common { .. })));
    }
    depths
}
