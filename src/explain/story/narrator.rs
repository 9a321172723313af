//! Watching a story as a filter plays it, and writing down what each line does.

use num_bigint::BigUint;

use super::cause::Scenes;
use super::diagram::DiagramRecorder;
use super::heading::{Heading, Headings};
use super::observations::Observations;
use super::prepared::PreparedStory;
use super::real_world::Finale;
use super::reason::ReasonFinder;
use super::rulings::{LineDetail, RulingFinder};
use super::script::Script;
use super::selection::some_rows;
use super::steps::{claims, clauses, line_kind, sightings};
use super::{FEW, KripkeDiagram, LineKind, Selection, StoryLine, StoryMeasures};
use crate::control::{Control, Stop};
use crate::filter::{Observer, Scene, WorldScope};
use crate::limits;
use crate::model::{ExprId, Model, StepKind, StoryStep};
use crate::prose::list;
use crate::solve::backend;

#[derive(Clone, Copy)]
pub struct NarrationOptions {
    /// The worlds that are followed: all that stand, or only the actual ones.
    pub scope: WorldScope<'static>,
    /// How many lines get reasons. The last line always does, as does one that leaves no world.
    pub detailed_lines: usize,
    /// Whether to keep a diagram of the worlds, and the end of the story in one of them.
    pub is_whole: bool,
}

impl NarrationOptions {
    pub fn of_actual_worlds(detailed_lines: usize) -> Self {
        Self {
            scope: WorldScope::Actual,
            detailed_lines,
            is_whole: false,
        }
    }
}

pub struct Narration {
    pub start: Selection,
    pub lines: Vec<StoryLine>,
    pub solutions: Selection,
    pub diagram: Option<KripkeDiagram>,
    pub finale: Option<Finale>,
    pub measures: StoryMeasures,
}

pub fn narrate(
    script: &Script,
    story: &PreparedStory,
    options: NarrationOptions,
    control: &Control,
) -> Result<Narration, Stop> {
    let model = &story.model;
    story.with_initial_scene(control, |initial_scene| {
        let mut narrator = StoryNarrator {
            script,
            story,
            options,
            initial_scene: initial_scene.map(|scene| scene as &mut dyn Scene),
            so_far: StorySoFar::new(model),
        };
        let mut solutions = backend::open(model, None, control, &mut narrator, &mut None)?;

        let so_far = narrator.so_far;
        let mut finale = None;
        if options.is_whole {
            finale = Finale::of(model, &mut *solutions, so_far.observations)?;
        }
        Ok(Narration {
            finale,
            start: so_far.start,
            lines: so_far.lines,
            solutions: Selection::of(model, &mut *solutions, story.about)?,
            diagram: so_far.diagram.finish(),
            measures: so_far.measures,
        })
    })
}

struct StoryNarrator<'a> {
    script: &'a Script<'a>,
    story: &'a PreparedStory,
    options: NarrationOptions,
    initial_scene: Option<&'a mut dyn Scene>,
    so_far: StorySoFar,
}

/// All that starts afresh if one filter gives up and another takes over.
struct StorySoFar {
    start: Selection,
    /// Those of the worlds being followed that are left.
    left: Selection,
    lines: Vec<StoryLine>,
    /// How many of the lines that removed a world were given reasons.
    detailed_lines: usize,
    /// That of the step that is running, if it gets any.
    detail: Option<LineDetail>,
    observations: Observations,
    /// What had been seen by the first announcement, once that is past.
    initial_observations: Option<Observations>,
    headings: Headings,
    diagram: DiagramRecorder,
    measures: StoryMeasures,
}

impl StorySoFar {
    fn new(model: &Model) -> Self {
        Self {
            start: Selection::default(),
            left: Selection::default(),
            lines: Vec::new(),
            detailed_lines: 0,
            detail: None,
            observations: Observations::new(model),
            initial_observations: None,
            headings: Headings::default(),
            diagram: DiagramRecorder::default(),
            measures: StoryMeasures::default(),
        }
    }
}

impl Observer for StoryNarrator<'_> {
    fn counted(&mut self, step: Option<&StoryStep>, remaining: &BigUint) {
        if step.is_none() {
            self.so_far = StorySoFar::new(&self.story.model);
        }
        self.so_far.measures.counted(step, remaining);
    }

    fn start(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        self.so_far.start = Selection::of(&self.story.model, scene, self.story.about)?;
        self.so_far.left = self.so_far.start.clone();
        self.draw(scene)
    }

    /// Finds the reasons now, while the worlds that are to fall still stand.
    fn before(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        let can_remove = matches!(step.kind, StepKind::Say { .. })
            || matches!(self.options.scope, WorldScope::Actual);
        let Some(last_update) = self.story.updates(step).pop().filter(|_| can_remove) else {
            return Ok(());
        };

        scene.set_scope(self.options.scope)?;
        let staying = scene.count(last_update.standing, None)?;
        let removes_some = staying < self.so_far.left.count;
        let removes_all = removes_some && staying == BigUint::ZERO;
        let has_room = self.so_far.detailed_lines < self.options.detailed_lines;
        if has_room || removes_all || self.story.is_last(step) {
            self.so_far.detailed_lines += usize::from(removes_some);
            self.so_far.detail = Some(self.detail(step, scene, &staying)?);
        }
        scene.set_scope(WorldScope::Standing)
    }

    fn after(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        let Some(kind) = line_kind(step) else {
            return Ok(());
        };
        let seen_before = self.so_far.observations.clone();
        self.observe(step, kind);

        let before = self.so_far.left.clone();
        if kind != LineKind::Observation {
            scene.set_scope(self.options.scope)?;
            if scene.count(self.story.about, None)? < before.count {
                self.so_far.left = Selection::of(&self.story.model, scene, self.story.about)?;
            }
        }

        let outcome = self.outcome(step, kind, &before, scene)?;
        let heading = self.heading(step, kind);
        let seen = match kind {
            LineKind::Observation => self.so_far.observations.clone(),
            _ => seen_before,
        };
        let detail = self.so_far.detail.take().unwrap_or_default();
        self.so_far.lines.push(StoryLine {
            rule: kind,
            span: step.span,
            heading: heading.text,
            round: heading.round,
            agents: heading.agents,
            claims: claims(step),
            seen,
            rulings: detail.rulings,
            before,
            after: self.so_far.left.clone(),
            outcome,
            concludes: detail.concludes,
        });

        scene.set_scope(WorldScope::Standing)?;
        self.draw(scene)
    }
}

impl StoryNarrator<'_> {
    fn observe(&mut self, step: &StoryStep, kind: LineKind) {
        let so_far = &mut self.so_far;
        if kind == LineKind::Announcement && so_far.initial_observations.is_none() {
            so_far.initial_observations = Some(so_far.observations.clone());
        }
        for sighting in sightings(step) {
            so_far.observations.add(&self.story.model, sighting);
        }
    }

    /// The rulings on a step that will leave `staying` worlds.
    fn detail(
        &mut self,
        step: &StoryStep,
        scene: &mut dyn Scene,
        staying: &BigUint,
    ) -> Result<LineDetail, Stop> {
        let so_far = &self.so_far;
        let seen_initially = so_far.initial_observations.as_ref();
        let initial = self
            .initial_scene
            .as_mut()
            .filter(|_| seen_initially.is_some());
        let reasons = ReasonFinder {
            story: self.story,
            wording: &self.script.wording,
            scenes: Scenes {
                graph: &self.story.model.graph,
                now: scene,
                initial: initial.map(|scene| &mut **scene as &mut dyn Scene),
            },
            seen: &so_far.observations,
            seen_initially: seen_initially.unwrap_or(&so_far.observations),
        };
        let mut finder = RulingFinder {
            script: self.script,
            scope: self.options.scope,
            reasons,
        };
        finder.detail(step, &so_far.left.count, staying)
    }

    /// A `sees` line in a `for` is told once, so this takes back the line that it continues.
    fn heading(&mut self, step: &StoryStep, kind: LineKind) -> Heading {
        let StorySoFar {
            lines, headings, ..
        } = &mut self.so_far;
        let is_repeated = self.story.is_repeated(step);
        let is_continued = kind == LineKind::Observation
            && !is_repeated
            && lines.pop_if(|last| last.span == step.span).is_some();

        if is_continued {
            return headings.continued(step, self.script);
        }
        headings.begun(step, is_repeated, self.script)
    }

    /// A sentence on what is left, or nothing if the rulings have said it all.
    fn outcome(
        &self,
        step: &StoryStep,
        kind: LineKind,
        before: &Selection,
        scene: &mut dyn Scene,
    ) -> Result<Option<String>, Stop> {
        let StorySoFar { left, detail, .. } = &self.so_far;
        let sentence = match (kind, self.options.scope) {
            (LineKind::Observation, _) => return Ok(None),
            (LineKind::Actually, WorldScope::Standing) => {
                scene.set_scope(WorldScope::Actual)?;
                let actual = Selection::of(&self.story.model, scene, ExprId::TRUE)?;
                format!(
                    "Only the reader is told this, so no world falls. It narrows the answer to {}.",
                    actual.describe("world")
                )
            }
            _ if left.count == before.count && detail.is_some() => return Ok(None),
            _ => {
                let worlds = left.describe("world");
                match self.speakers_views(step, scene)? {
                    Some(views) => format!("That leaves {worlds}, in which {views}."),
                    None => format!("That leaves {worlds}."),
                }
            }
        };
        Ok(Some(sentence))
    }

    /// Sums up many worlds by what the speaker sees in them, if that takes few values.
    fn speakers_views(
        &self,
        step: &StoryStep,
        scene: &mut dyn Scene,
    ) -> Result<Option<String>, Stop> {
        let so_far = &self.so_far;
        if so_far.left.count <= FEW.into() || so_far.detail.is_none() {
            return Ok(None);
        }
        let Some(&(_, &[speaker, ..])) = clauses(step).first() else {
            return Ok(None);
        };
        let Some((kind, seen)) = so_far.observations.only(speaker) else {
            return Ok(None);
        };

        let rows = some_rows(scene, self.story.about, &[seen], limits::LISTED + 1)?;
        if rows.len() > limits::LISTED {
            return Ok(None);
        }
        let model = &self.story.model;
        let values = list(rows.iter().map(|row| model.value(kind, row[0])), "or");
        let name = self.script.wording.name(speaker);
        Ok(Some(format!("{name} sees {values}")))
    }

    fn draw(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        if !self.options.is_whole {
            return Ok(());
        }
        let so_far = &mut self.so_far;
        let lines_run = so_far.lines.len();
        let diagram = &mut so_far.diagram;
        diagram.record(&self.story.model, scene, &so_far.left.count, lines_run)
    }
}
