//! A puzzle with the further expressions that an explanation asks about. They are made before the
//! story is played, since a scene takes only the expressions of its model.

use rustc_hash::{FxHashMap, FxHashSet};

use super::steps::{clauses, is_announcement};
use crate::control::{Control, Stop};
use crate::filter::{Observer, Scene};
use crate::model::{Claim, Clue, ExprId, Model, Node, StepKind, StoryStep};
use crate::solve::backend;
use crate::source::Span;

pub struct PreparedStory {
    pub model: Model,
    /// Only the worlds in which this holds are told of.
    pub about: ExprId,
    /// By the worlds that a clause meets, and what it announces.
    updates: FxHashMap<(ExprId, ExprId), ClauseUpdate>,
    /// The opposite of each fact that someone may know.
    denials: FxHashMap<ExprId, ExprId>,
    /// The steps that are inside a `repeat`.
    repeated: FxHashSet<Span>,
}

/// Which of the worlds that a clause meets it removes, and which it keeps.
#[derive(Clone, Copy)]
pub struct ClauseUpdate {
    pub falling: ExprId,
    pub standing: ExprId,
}

impl PreparedStory {
    pub fn new(mut model: Model, about: ExprId) -> Self {
        let mut denials = FxHashMap::default();
        for expr in model.graph.ids() {
            if let Node::Knows { claim, .. } = &model.graph[expr]
                && let Claim::That(fact) = *claim
            {
                denials.insert(fact, model.graph.not(fact));
            }
        }

        let steps = std::mem::take(&mut model.story);
        let mut story = Self {
            model,
            about,
            updates: FxHashMap::default(),
            denials,
            repeated: FxHashSet::default(),
        };
        story.prepare(&steps);
        story.model.story = steps;
        story
    }

    /// The story with one more `actually` line, which is written at `span`.
    pub fn ending_with(mut model: Model, fact: ExprId, span: Span) -> Self {
        let clue = model.clues.push(Clue {
            number: None,
            spans: vec![span],
            in_declaration: false,
        });
        let kind = StepKind::Actually(fact);
        model.story.push(StoryStep { kind, span, clue });
        Self::new(model, ExprId::TRUE)
    }

    fn prepare(&mut self, steps: &[StoryStep]) {
        for step in steps {
            if let StepKind::Repeat { body, .. } | StepKind::RepeatUntil { body, .. } = &step.kind {
                self.repeated.extend(body.iter().map(|inner| inner.span));
                self.prepare(body);
            }

            let graph = &mut self.model.graph;
            let mut worlds = self.about;
            for (clause, _) in clauses(step) {
                let denied = graph.not(clause.announced);
                let update = ClauseUpdate {
                    falling: graph.and([worlds, denied]),
                    standing: graph.and([worlds, clause.announced]),
                };
                self.updates.insert((worlds, clause.announced), update);
                worlds = update.standing;
            }
        }
    }

    /// One for each of the step's [`clauses`], over the worlds that the earlier ones leave.
    pub fn updates(&self, step: &StoryStep) -> Vec<ClauseUpdate> {
        let mut updates = Vec::new();
        let mut worlds = self.about;
        for (clause, _) in clauses(step) {
            let update = self.updates[&(worlds, clause.announced)];
            updates.push(update);
            worlds = update.standing;
        }
        updates
    }

    pub fn denial(&self, known: ExprId) -> ExprId {
        self.denials[&known]
    }

    pub fn is_repeated(&self, step: &StoryStep) -> bool {
        self.repeated.contains(&step.span)
    }

    pub fn is_last(&self, step: &StoryStep) -> bool {
        let last = self.model.story.last();
        last.is_some_and(|last| std::ptr::eq(last, step))
    }

    /// Does `work` with the scene that `initially` refers to, if the story has need of one. A
    /// filter does not keep that scene, so the story is played up to it and held there until the
    /// work is done.
    pub fn with_initial_scene<T>(
        &self,
        control: &Control,
        mut work: impl FnMut(Option<&mut dyn Scene>) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let graph = &self.model.graph;
        let looks_back = |expr| matches!(graph[expr], Node::Initially(_));
        if !graph.ids().any(looks_back) {
            return work(None);
        }

        let mut done = None;
        let mut pause = AtFirstAnnouncement(|scene: &mut dyn Scene| done = Some(work(Some(scene))));
        let played = backend::open(&self.model, None, control, &mut pause, &mut None);
        if let Some(result) = done {
            return result;
        }

        // There was no announcement, so the initial scene is always the present one.
        drop(played?);
        work(None)
    }
}

/// Looks at one scene, and then stops the story.
struct AtFirstAnnouncement<Look>(Look);

impl<Look: FnMut(&mut dyn Scene)> Observer for AtFirstAnnouncement<Look> {
    fn before(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        if !is_announcement(step) {
            return Ok(());
        }
        self.0(scene);
        Err(Stop::Cancelled)
    }
}
