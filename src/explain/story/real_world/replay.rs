//! Playing a story again, to see what becomes of the worlds that some agents think possible.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::Chronicle;
use super::insight::{Belief, Fall, Insight, Rival};
use crate::control::{Control, Stop};
use crate::explain::story::cause::{Scenes, values_in};
use crate::explain::story::prepared::PreparedStory;
use crate::explain::story::selection::MOST_TRIED;
use crate::explain::story::selection::some_rows;
use crate::explain::story::steps::{clauses, is_announcement};
use crate::filter::{Observer, Scene, WorldScope};
use crate::model::{AgentId, Boxes, Claim, Evaluator, ExprId, Model, StoryStep, World};
use crate::solve::backend;

/// An agent who has more worlds than this to choose from is not followed.
const MOST_RIVALS: usize = 100;

/// An insight into each belief, unless the agent's options cannot all be listed.
pub fn replay(
    story: &PreparedStory,
    chronicle: &Chronicle,
    beliefs: Vec<Belief>,
    control: &Control,
) -> Result<Vec<Option<Insight>>, Stop> {
    if beliefs.is_empty() {
        return Ok(Vec::new());
    }
    story.with_initial_scene(control, |initial| {
        let mut watcher = Watcher {
            story,
            chronicle,
            beliefs: &beliefs,
            initial: initial.map(|scene| scene as &mut dyn Scene),
            moment: 0,
            views: Vec::new(),
            insights: Vec::new(),
        };
        backend::open(&story.model, None, control, &mut watcher, &mut None)?;
        Ok(watcher.insights)
    })
}

struct Watcher<'a> {
    story: &'a PreparedStory,
    chronicle: &'a Chronicle<'a>,
    beliefs: &'a [Belief],
    initial: Option<&'a mut dyn Scene>,
    moment: usize,
    /// Beliefs share a view where they can.
    views: Vec<AgentsView<'a>>,
    /// One for each belief.
    insights: Vec<Option<Insight>>,
}

/// The worlds that look like one world to an agent who has seen some things.
struct AgentsView<'a> {
    world: &'a World,
    agent: AgentId,
    seen: Vec<ExprId>,
    /// The places of the beliefs that are held with this view.
    beliefs: Vec<usize>,
    /// None if they cannot be listed.
    rivals: Option<Vec<Rival>>,
}

impl Observer for Watcher<'_> {
    fn counted(&mut self, step: Option<&StoryStep>, _: &BigUint) {
        // One filter may give up, and another start again.
        if step.is_none() {
            self.moment = 0;
        }
    }

    fn before(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        if !is_announcement(step) && !self.story.is_last(step) {
            return Ok(());
        }
        if self.moment == 0 {
            self.list_rivals(scene)?;
        }
        self.judge_beliefs(scene)?;
        if is_announcement(step) {
            self.note_falls(step, scene)?;
        }
        self.moment += 1;
        scene.set_scope(WorldScope::Standing)
    }
}

impl Watcher<'_> {
    /// No world has fallen yet.
    fn list_rivals(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        self.insights = self.beliefs.iter().map(|_| None).collect();
        self.views.clear();
        for (place, belief) in self.beliefs.iter().enumerate() {
            let (world, agent) = (&belief.world[..], belief.agent);
            let seen = self.chronicle.seen(belief.moment).exprs(agent);
            let is_same =
                |it: &&mut AgentsView| (it.world, it.agent, &it.seen) == (world, agent, &seen);
            match self.views.iter_mut().find(is_same) {
                Some(view) => view.beliefs.push(place),
                None => self.views.push(AgentsView {
                    rivals: rivals(&self.story.model, scene, world, agent, &seen)?,
                    beliefs: vec![place],
                    world,
                    agent,
                    seen,
                }),
            }
        }
        Ok(())
    }

    fn judge_beliefs(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        let model = &self.story.model;
        for view in &self.views {
            let Some(rivals) = &view.rivals else { continue };
            for &place in &view.beliefs {
                let belief = &self.beliefs[place];
                if belief.moment != self.moment || !is_settled(model, rivals, self.moment) {
                    continue;
                }
                let knows = values_in(scene, view.world, &[belief.expr])? == [1];
                let mut doubt = None;
                if let Claim::That(fact) = *belief.claim(&model.graph) {
                    scene.set_scope(WorldScope::Alike(view.world, &[view.agent]))?;
                    doubt = scene.example(self.story.denial(fact), &model.world_exprs())?;
                }
                let insight = Insight::new(model, belief.clone(), rivals.clone(), knows, doubt);
                self.insights[place] = Some(insight);
            }
        }
        Ok(())
    }

    fn note_falls(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        let model = &self.story.model;
        let Some(update) = self.story.updates(step).pop() else {
            return Ok(());
        };
        let initial = self.initial.as_mut().filter(|_| self.moment > 0);
        let mut scenes = Scenes {
            graph: &model.graph,
            now: scene,
            initial: initial.map(|scene| &mut **scene as &mut dyn Scene),
        };

        for view in &mut self.views {
            let is_needed = |&place: &usize| self.beliefs[place].moment > self.moment;
            let (Some(rivals), true) = (&mut view.rivals, view.beliefs.iter().any(is_needed))
            else {
                continue;
            };
            let alike = WorldScope::Alike(view.world, &[view.agent]);
            scenes.now.set_scope(alike)?;
            let staying = some_rows(
                scenes.now,
                update.standing,
                &model.world_exprs(),
                MOST_TRIED,
            )?;
            let staying = FxHashSet::from_iter(staying);
            for rival in rivals.iter_mut().filter(|rival| rival.fall.is_none()) {
                if !staying.contains(&rival.world) {
                    rival.fall = Some(fall(&mut scenes, step, &rival.world, self.moment)?);
                }
            }
        }
        Ok(())
    }
}

/// Every world that fits the facts and has the same values of `seen`, which may be more than the
/// agent has seen so far.
fn rivals(
    model: &Model,
    scene: &mut dyn Scene,
    world: &World,
    agent: AgentId,
    seen: &[ExprId],
) -> Result<Option<Vec<Rival>>, Stop> {
    if seen.iter().any(|&expr| model.graph.needs_story(expr)) {
        return Ok(None);
    }
    let view = |world: &World| -> Vec<i64> {
        let mut evaluator = Evaluator::new(&model.graph, world);
        seen.iter().map(|&expr| evaluator.value(expr)).collect()
    };
    let own_view = view(world);
    if let Some(window) = model.horizon.as_ref().and_then(|it| it.windows().next())
        && Boxes::new(model, window, &[], seen).is_any_left(&own_view)
    {
        return Ok(None);
    }

    let mut rivals = Vec::new();
    let mut tried = 0;
    scene.set_scope(WorldScope::Alike(world, &[agent]))?;
    scene.for_each_distinct(ExprId::TRUE, &model.world_exprs(), &mut |other| {
        if view(other) == own_view {
            let world = other.to_vec();
            rivals.push(Rival { world, fall: None });
        }
        tried += 1;
        if tried < MOST_TRIED && rivals.len() <= MOST_RIVALS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    Ok((tried < MOST_TRIED && rivals.len() <= MOST_RIVALS).then_some(rivals))
}

/// Past the horizon of open numbers, a world may fall or stand only because the window ends where
/// it does. But one that is the agent's only other option decides what the agent knows, which has
/// been checked.
fn is_settled(model: &Model, rivals: &[Rival], moment: usize) -> bool {
    let Some(horizon) = model.horizon.as_ref().filter(|_| moment > 0) else {
        return true;
    };
    let is_within = |it: &Rival| Evaluator::new(&model.graph, &it.world).holds(horizon.within.expr);
    let is_only_doubt = rivals.len() == 2 && rivals.iter().all(|it| it.fall.is_none());
    is_only_doubt || rivals.iter().all(is_within)
}

/// Why a world falls at an announcement.
fn fall(scenes: &mut Scenes, step: &StoryStep, world: &World, moment: usize) -> Result<Fall, Stop> {
    let clauses = clauses(step);
    let announced: Vec<ExprId> = clauses.iter().map(|(it, _)| it.announced).collect();
    let truths = values_in(scenes.now, world, &announced)?;
    let first_false = truths.iter().position(|&truth| truth == 0);
    let (clause, _) = clauses[first_false.expect("the world falls")];

    let fault = scenes.fault(clause, world)?;
    Ok(Fall {
        moment,
        cause: scenes.blame(fault, clause, world)?,
        as_lie: clause.is_true.map(|_| fault.holds),
    })
}
