//! The worlds as a graph, from the first point of the story at which they are few enough to draw.

use indexmap::{IndexMap, IndexSet};
use num_bigint::BigUint;

use super::label::label;
use crate::control::Stop;
use crate::filter::Scene;
use crate::model::{ExprId, Model};

const MOST_WORLDS: usize = 200;
/// A story that goes on for longer than this, once its worlds are few, is not drawn.
const MOST_FRAMES: usize = 500;

/// Worlds are named by their places in `worlds`.
#[derive(Clone, Debug)]
pub struct KripkeModel {
    pub agents: Vec<String>,
    /// Their labels, in order.
    pub worlds: Vec<String>,
    /// The first, in which all these worlds stand, and then one after each later line.
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug)]
pub struct Frame {
    /// How many of the explanation's lines have run.
    pub lines_run: usize,
    pub standing: Vec<usize>,
    /// The standing worlds that satisfy every `actually` so far.
    pub actual: Vec<usize>,
    /// For each agent, the standing worlds in classes that it cannot tell apart.
    pub classes: Vec<Vec<Vec<usize>>>,
}

impl KripkeModel {
    /// The index of the line that removes a world, unless it stands to the end.
    pub fn fall_of(&self, world: usize) -> Option<usize> {
        self.frames
            .iter()
            .find(|frame| frame.standing.binary_search(&world).is_err())
            .map(|frame| frame.lines_run - 1)
    }
}

/// A picture in the making.
#[derive(Default)]
pub struct Easel {
    picture: Option<KripkeModel>,
    worlds: IndexSet<Vec<i64>>,
}

impl Easel {
    pub fn draw(
        &mut self,
        model: &Model,
        scene: &mut dyn Scene,
        count: &BigUint,
        lines_run: usize,
    ) -> Result<(), Stop> {
        if *count > MOST_WORLDS.into() || self.is_overfull() {
            return Ok(());
        }
        let sample = scene.sample(ExprId::TRUE, MOST_WORLDS)?;
        let standing: Vec<usize> = sample
            .iter()
            .map(|each| self.worlds.insert_full(each.world.clone()).0)
            .collect();
        let worlds = || sample.iter().zip(standing.iter().copied());
        let classes = |agent: usize| {
            let mut classes: IndexMap<usize, Vec<usize>> = IndexMap::new();
            worlds().for_each(|(each, world)| {
                classes.entry(each.classes[agent]).or_default().push(world)
            });
            classes.into_values().collect()
        };
        let actual = worlds()
            .filter(|(each, _)| each.actual)
            .map(|(_, world)| world)
            .collect();
        let classes = (0..model.agents.len()).map(classes).collect();
        let picture = self.picture.get_or_insert_with(|| KripkeModel {
            agents: model
                .agents
                .iter()
                .map(|agent| agent.name.clone())
                .collect(),
            worlds: sample
                .iter()
                .map(|each| label(model, &each.world))
                .collect(),
            frames: Vec::new(),
        });
        // Each pass of a `for` round a `sees` adds to one line.
        picture.frames.pop_if(|frame| frame.lines_run == lines_run);
        picture.frames.push(Frame {
            lines_run,
            standing,
            actual,
            classes,
        });
        Ok(())
    }

    fn is_overfull(&self) -> bool {
        self.picture
            .as_ref()
            .is_some_and(|picture| picture.frames.len() > MOST_FRAMES)
    }

    pub fn finish(self) -> Option<KripkeModel> {
        if self.is_overfull() || self.worlds.is_empty() {
            None
        } else {
            self.picture
        }
    }
}
