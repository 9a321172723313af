//! The worlds left after each line of a story.

use indexmap::IndexMap;
use num_bigint::BigUint;

use crate::control::Stop;
use crate::explain::story::{FactWording, Observations, label, legend, sightings};
use crate::filter::{Observer, Scene, WorldScope};
use crate::id::Id;
use crate::markup::{Block, Inline, Markup, Tag};
use crate::model::{AgentId, ExprId, Model, StepKind, StoryStep, Utterance, World};
use crate::prose::counted;
use crate::source::{Source, Span};

/// Worlds are listed if there are no more than this many.
const FEW: usize = 24;
/// With more agents than this, worlds are only counted, which leaves a back end its short cuts.
const CROWD: usize = 24;

/// Watches a story as it runs.
pub struct Trace<'a> {
    model: &'a Model,
    wording: FactWording<'a>,
    observations: Observations,
    standing: BigUint,
    entries: Vec<TraceEntry>,
}

struct TraceEntry {
    /// None for the start.
    line: Option<Span>,
    /// "5 worlds"
    left: String,
    /// The worlds, if they are few and not as they were: a list for each of the speaker's classes.
    classes: Markup,
    is_idle: bool,
}

impl<'a> Trace<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            wording: FactWording::new(model),
            observations: Observations::new(model),
            standing: BigUint::ZERO,
            entries: Vec::new(),
        }
    }

    pub fn markup(self, source: &Source) -> Markup {
        if self.entries.len() < 2 {
            return Inline::new(Tag::Aside, "There is no story to trace.").into();
        }
        let mut markup = Markup::default();
        if self.entries.iter().any(|entry| !entry.classes.is_empty()) {
            markup.push(Inline::new(Tag::Aside, legend(self.model)));
        }
        for entry in self.entries {
            let mut line = heading(source, entry.line).text(" → ");
            line = line.with(Tag::Answer, entry.left);
            if entry.is_idle {
                line = line.with(Tag::Aside, " (none ruled out)");
            }
            markup.push(line);
            markup.push(entry.classes.indented(2));
        }
        markup
    }

    /// Adds the standing worlds to the latest entry, if they are few.
    fn list(&mut self, scene: &mut dyn Scene, speaker: Option<AgentId>) -> Result<(), Stop> {
        let has_changed = self.entries.last().is_some_and(|entry| !entry.is_idle);
        if self.standing > FEW.into() || !has_changed {
            return Ok(());
        }
        let sample = scene.sample(ExprId::TRUE, FEW)?;
        let mut classes: IndexMap<Option<usize>, Vec<&World>> = IndexMap::new();
        for each in &sample {
            let view = speaker.map(|speaker| each.classes[speaker.index()]);
            classes.entry(view).or_default().push(&each.world);
        }
        let lists = classes.values().map(|class| Block::List {
            lead: speaker.map_or_else(String::new, |speaker| self.view(speaker, class)),
            items: class.iter().map(|world| label(self.model, world)).collect(),
        });
        let lists = lists.collect();
        if let Some(entry) = self.entries.last_mut() {
            entry.classes = lists;
        }
        Ok(())
    }

    /// What leads in to a class of worlds that the speaker cannot tell apart.
    fn view(&self, speaker: AgentId, class: &[&World]) -> String {
        let name = &self.model.agents[speaker].name;
        let seen = self
            .observations
            .describe(&self.wording, &[speaker], class[0]);
        match seen {
            Some(sight) => format!("{name} sees {sight}: "),
            None if class.len() > 1 => format!("{name} cannot tell apart: "),
            None => format!("{name} is sure of: "),
        }
    }

    /// An `actually` line removes no world, so it shows how many could still be the real one.
    fn count_actual(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        scene.set_scope(WorldScope::Actual)?;
        let worlds = counted(scene.count(ExprId::TRUE, None)?, "world");
        self.entries.push(TraceEntry {
            line: Some(step.span),
            left: format!("{worlds} could be the real one"),
            classes: Markup::default(),
            is_idle: false,
        });
        scene.set_scope(WorldScope::Standing)
    }
}

impl Observer for Trace<'_> {
    fn looks(&self) -> bool {
        self.model.agents.len() <= CROWD
    }

    fn counted(&mut self, step: Option<&StoryStep>, remaining: &BigUint) {
        // One back end may give up part of the way through, and another start again.
        if step.is_none() {
            *self = Self::new(self.model);
        }
        self.entries.push(TraceEntry {
            line: step.map(|step| step.span),
            left: counted(remaining, "world"),
            classes: Markup::default(),
            is_idle: step.is_some() && *remaining == self.standing,
        });
        self.standing.clone_from(remaining);
    }

    fn start(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        self.list(scene, None)
    }

    fn after(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        for sighting in sightings(step) {
            self.observations.add(self.model, sighting);
        }
        match &step.kind {
            StepKind::Say { utterances, .. } => self.list(scene, only_speaker(utterances)),
            StepKind::Actually(_) => self.count_actual(step, scene),
            _ => Ok(()),
        }
    }
}

fn only_speaker(utterances: &[Utterance]) -> Option<AgentId> {
    let mut speakers = utterances.iter().flat_map(|said| &said.speakers);
    let first = *speakers.next()?;
    speakers.next().is_none().then_some(first)
}

fn heading(source: &Source, line: Option<Span>) -> Inline {
    let Some(span) = line else {
        return Inline::new(Tag::Heading, "At the start");
    };
    let part = source.part(span.start());
    let place = if part.span == source.file().span {
        format!("Line {}:", source.line(span))
    } else {
        format!("{}:", part.name)
    };
    Inline::new(Tag::Clue, place)
        .text(" ")
        .with(Tag::Heading, source.quote(span))
}
