//! A puzzle with the further expressions that an explanation asks about, since a scene takes only those of its model.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::control::{Control, Stop};
use crate::filter::{Observer, Scene};
use crate::model::{AgentId, Claim, Clause, Clue, ExprId, Model, Node, StepKind, StoryStep};
use crate::solve::backend;
use crate::source::Span;

pub struct Script {
    pub model: Model,
    /// Only the worlds in which this holds are told of.
    pub about: ExprId,
    /// What becomes of some worlds when something is announced.
    splits: FxHashMap<(ExprId, ExprId), Split>,
    /// The opposite of each fact that someone may know.
    denials: FxHashMap<ExprId, ExprId>,
    repeated: FxHashSet<Span>,
}

#[derive(Clone, Copy)]
pub struct Split {
    pub falling: ExprId,
    pub standing: ExprId,
}

/// A clause, with those who say it. An `actually` line is one clause with no speaker.
pub fn clauses(step: &StoryStep) -> Vec<(Clause, &[AgentId])> {
    match &step.kind {
        StepKind::Say { utterances, .. } => utterances
            .iter()
            .flat_map(|said| {
                said.clauses
                    .iter()
                    .map(|&clause| (clause, &said.speakers[..]))
            })
            .collect(),
        StepKind::Actually(fact) => vec![(
            Clause {
                span: step.span,
                said: *fact,
                announced: *fact,
            },
            &[],
        )],
        _ => Vec::new(),
    }
}

pub fn is_announcement(step: &StoryStep) -> bool {
    matches!(&step.kind, StepKind::Say { utterances, .. } if !utterances.is_empty())
}

impl Script {
    pub fn new(mut model: Model, about: ExprId) -> Self {
        let known = model
            .graph
            .ids()
            .filter_map(|expr| match model.graph[expr] {
                Node::Knows {
                    claim: Claim::That(fact),
                    ..
                } => Some(fact),
                _ => None,
            });
        let denials = known
            .collect::<Vec<_>>()
            .into_iter()
            .map(|fact| (fact, model.graph.not(fact)))
            .collect();
        let story = std::mem::take(&mut model.story);
        let mut script = Self {
            model,
            about,
            splits: FxHashMap::default(),
            denials,
            repeated: FxHashSet::default(),
        };
        script.prepare(&story, false);
        script.model.story = story;
        script
    }

    /// The puzzle with one more line.
    pub fn ending_with(mut model: Model, kind: StepKind, span: Span) -> Self {
        let clue = model.clues.push(Clue {
            number: None,
            spans: vec![span],
            in_declaration: false,
        });
        model.story.push(StoryStep { kind, span, clue });
        Self::new(model, ExprId::TRUE)
    }

    fn prepare(&mut self, steps: &[StoryStep], is_repeated: bool) {
        for step in steps {
            if let StepKind::Repeat { body, .. } | StepKind::RepeatUntil { body, .. } = &step.kind {
                self.prepare(body, true);
            }
            self.repeated.extend(is_repeated.then_some(step.span));
            let (graph, mut worlds) = (&mut self.model.graph, self.about);
            for (clause, _) in clauses(step) {
                let denied = graph.not(clause.announced);
                let split = Split {
                    falling: graph.and([worlds, denied]),
                    standing: graph.and([worlds, clause.announced]),
                };
                self.splits.insert((worlds, clause.announced), split);
                worlds = split.standing;
            }
        }
    }

    /// One for each of the step's [`clauses`], over the worlds that the earlier ones leave.
    pub fn splits(&self, step: &StoryStep) -> Vec<Split> {
        let split = |worlds: &mut ExprId, (clause, _): (Clause, _)| {
            let split = self.splits[&(*worlds, clause.announced)];
            *worlds = split.standing;
            Some(split)
        };
        clauses(step).into_iter().scan(self.about, split).collect()
    }

    pub fn denial(&self, known: ExprId) -> ExprId {
        self.denials[&known]
    }

    pub fn is_repeated(&self, step: &StoryStep) -> bool {
        self.repeated.contains(&step.span)
    }

    /// Does `work` with the scene that `initially` refers to, if the story has need of one. A filter does not keep
    /// that scene, so the story is played up to it and held there until the work is done.
    pub fn with_initial_scene<T>(
        &self,
        control: &Control,
        mut work: impl FnMut(Option<&mut dyn Scene>) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let graph = &self.model.graph;
        if !graph
            .ids()
            .any(|expr| matches!(graph[expr], Node::Initially(_)))
        {
            return work(None);
        }
        let mut done = None;
        let mut pause = AtFirstAnnouncement(|scene: &mut dyn Scene| done = Some(work(Some(scene))));
        let played = backend::open(&self.model, None, control, &mut pause, &mut None).map(drop);
        done.unwrap_or_else(|| played.and_then(|()| work(None)))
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
