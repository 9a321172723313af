//! What the counts of worlds alone tell of a story: the lines that do nothing, and how hard it is.

use indexmap::IndexMap;
use num_bigint::BigUint;

use super::sentences::counted;
use super::steps::{clauses, is_announcement, sightings};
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
    is_informative: IndexMap<Span, bool>,
    /// How many announcements have removed a world, and all that they announced.
    removing_lines: usize,
    announced: Vec<ExprId>,
}

impl Observer for StoryMeasures {
    fn looks(&self) -> bool {
        false
    }

    fn counted(&mut self, step: Option<&StoryStep>, remaining: &BigUint) {
        match step {
            None => {
                *self = Self::default();
                self.start = remaining.clone();
            }
            Some(step) if is_announcement(step) && self.standing > BigUint::ZERO => {
                self.count_announcement(step, remaining);
            }
            Some(_) => {}
        }
        self.standing.clone_from(remaining);
    }
}

impl StoryMeasures {
    fn count_announcement(&mut self, step: &StoryStep, remaining: &BigUint) {
        let removes = *remaining < self.standing;
        let shows = !sightings(step).is_empty();
        *self.is_informative.entry(step.span).or_default() |= removes || shows;
        if removes {
            self.removing_lines += 1;
            for (clause, _) in clauses(step) {
                self.announced.push(clause.announced);
            }
        }
    }

    /// The announcements that met some worlds and never removed one, as what they say was common
    /// knowledge already. Many a classic ends with such a line.
    pub fn idle_lines(&self) -> Vec<Span> {
        let lines = self.is_informative.iter();
        let idle = lines.filter(|&(_, &is_informative)| !is_informative);
        idle.map(|(&span, _)| span).collect()
    }

    /// The hardest that any of three measures makes it, and those measures in words.
    pub(super) fn difficulty(&self, model: &Model) -> (Difficulty, String) {
        let depths = modal_depths(model);
        let announced_depths = self.announced.iter().map(|&fact| depths[fact]);
        let depth = announced_depths.max().unwrap_or(0);
        let lines = BigUint::from(self.removing_lines);
        let difficulty = rate(&depth.into(), DEPTHS)
            .max(rate(&lines, LINES))
            .max(rate(&self.start, WORLDS));

        let worlds = counted(&self.start, "world");
        let lines = counted(&lines, "line");
        let rule = match self.removing_lines {
            0 | 1 => "rules",
            _ => "rule",
        };
        let nesting = match depth {
            0 | 1 => "no knowledge about knowledge".to_owned(),
            _ => format!("knowledge nested {depth} deep"),
        };
        let why = format!("{worlds}, {lines} that {rule} some out, and {nesting}");
        (difficulty, why)
    }
}

/// How hard a story is, and why.
pub fn grade(model: &Model, control: &Control) -> Result<(Difficulty, String), Stop> {
    let mut measures = StoryMeasures::default();
    backend::open(model, None, control, &mut measures, &mut None)?;
    Ok(measures.difficulty(model))
}

fn rate(measure: &BigUint, [easy, medium, hard]: [usize; 3]) -> Difficulty {
    match usize::try_from(measure) {
        Ok(measure) if measure <= easy => Difficulty::Easy,
        Ok(measure) if measure <= medium => Difficulty::Medium,
        Ok(measure) if measure <= hard => Difficulty::Hard,
        _ => Difficulty::Expert,
    }
}

/// How deeply knowledge is nested: 1 for "A knows", and 2 for "A knows that B does not".
fn modal_depths(model: &Model) -> Table<ExprId, usize> {
    let mut depths = Table::default();
    for expr in model.graph.ids() {
        let node = &model.graph[expr];
        let mut deepest = 0;
        node.for_each_operand(|operand| deepest = deepest.max(depths[operand]));
        let is_modal = matches!(node, Node::Knows { .. } | Node::Common { .. });
        depths.push(deepest + usize::from(is_modal));
    }
    depths
}
