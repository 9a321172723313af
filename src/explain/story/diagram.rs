//! The Kripke model as a graph, from the first point of the story at which its worlds are few
//! enough to draw.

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
pub struct KripkeDiagram {
    pub agents: Vec<String>,
    /// Their labels, in order.
    pub worlds: Vec<String>,
    /// The values of their variables.
    pub values: Vec<Vec<i64>>,
    /// The first, in which all these worlds stand, and then one after each later line.
    pub frames: Vec<DiagramFrame>,
}

#[derive(Clone, Debug)]
pub struct DiagramFrame {
    /// How many of the explanation's lines have run.
    pub lines_run: usize,
    pub standing: Vec<usize>,
    /// The standing worlds that satisfy every `actually` so far.
    pub actual: Vec<usize>,
    /// For each agent, its partition: the standing worlds in classes that it cannot tell apart.
    pub classes: Vec<Vec<Vec<usize>>>,
}

impl KripkeDiagram {
    /// The frame after so many lines, unless the worlds were still too many then.
    pub fn after(&self, lines_run: usize) -> Option<&DiagramFrame> {
        self.frames.iter().find(|it| it.lines_run == lines_run)
    }

    /// The index of the line that removes a world, unless it stands to the end.
    pub fn fall_of(&self, world: usize) -> Option<usize> {
        let mut frames = self.frames.iter();
        let first_without = frames.find(|frame| frame.standing.binary_search(&world).is_err())?;
        Some(first_without.lines_run - 1)
    }
}

#[derive(Default)]
pub struct DiagramRecorder {
    diagram: Option<KripkeDiagram>,
    worlds: IndexSet<Vec<i64>>,
}

impl DiagramRecorder {
    /// Adds a frame for a scene with `count` worlds, if they are few enough.
    pub fn record(
        &mut self,
        model: &Model,
        scene: &mut dyn Scene,
        count: &BigUint,
        lines_run: usize,
    ) -> Result<(), Stop> {
        if *count > MOST_WORLDS.into() || self.is_too_long() {
            return Ok(());
        }
        let frame = self.frame(model, scene, lines_run)?;
        let diagram = self.diagram.get_or_insert_with(|| KripkeDiagram {
            agents: model.agents.iter().map(|it| it.name.clone()).collect(),
            worlds: self.worlds.iter().map(|it| label(model, it)).collect(),
            values: self.worlds.iter().cloned().collect(),
            frames: Vec::new(),
        });

        // Each turn of a `for` round a `sees` adds to one line.
        diagram.frames.pop_if(|last| last.lines_run == lines_run);
        diagram.frames.push(frame);
        Ok(())
    }

    fn frame(
        &mut self,
        model: &Model,
        scene: &mut dyn Scene,
        lines_run: usize,
    ) -> Result<DiagramFrame, Stop> {
        let mut standing = Vec::new();
        let mut actual = Vec::new();
        let mut partitions = vec![IndexMap::<usize, Vec<usize>>::new(); model.agents.len()];
        for sampled in scene.sample(ExprId::TRUE, MOST_WORLDS)? {
            let (world, _) = self.worlds.insert_full(sampled.world);
            standing.push(world);
            if sampled.actual {
                actual.push(world);
            }
            for (partition, &view) in partitions.iter_mut().zip(&sampled.classes) {
                partition.entry(view).or_default().push(world);
            }
        }

        let classes = partitions.into_iter().map(|it| it.into_values().collect());
        Ok(DiagramFrame {
            lines_run,
            standing,
            actual,
            classes: classes.collect(),
        })
    }

    fn is_too_long(&self) -> bool {
        let diagram = self.diagram.as_ref();
        diagram.is_some_and(|diagram| diagram.frames.len() > MOST_FRAMES)
    }

    pub fn finish(self) -> Option<KripkeDiagram> {
        if self.is_too_long() || self.worlds.is_empty() {
            return None;
        }
        self.diagram
    }
}
