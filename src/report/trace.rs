//! `run --trace`: the worlds left after each line of a story.

use indexmap::IndexMap;
use num_bigint::BigUint;
use unicode_width::UnicodeWidthStr;

use super::style::{ANSWER, FAINT, STRONG, paint, printable};
use crate::control::Stop;
use crate::explain::story::{Sights, label, legend, sightings};
use crate::filter::{Observer, Scene, Scope};
use crate::id::Id;
use crate::model::{AgentId, ExprId, Model, StepKind, StoryStep};
use crate::prose::counted;
use crate::source::{Source, Span};
use crate::wording::Wording;

/// Worlds are listed if there are no more than this many.
const FEW: usize = 24;
/// With more agents than this, worlds are only counted, which leaves a back end free to take its short cuts.
const CROWD: usize = 24;
/// The columns that a list of worlds is broken at.
const WIDTH: usize = 94;

/// Watches a story as it runs.
pub struct Trace<'a> {
    model: &'a Model,
    wording: Wording<'a>,
    sights: Sights,
    standing: BigUint,
    moments: Vec<Moment>,
}

struct Moment {
    /// None for the start.
    line: Option<Span>,
    /// "5 worlds"
    left: String,
    /// The worlds, if they are few and not as they were: a line for each thing that the speaker may have seen.
    groups: Vec<String>,
    is_idle: bool,
}

impl<'a> Trace<'a> {
    pub fn new(model: &'a Model) -> Self {
        let (wording, sights) = (Wording::new(model), Sights::new(model));
        Self {
            model,
            wording,
            sights,
            standing: BigUint::ZERO,
            moments: Vec::new(),
        }
    }

    pub fn text(&self, source: &Source) -> String {
        if self.moments.len() < 2 {
            return paint(FAINT, "There is no story to trace.") + "\n";
        }
        let mut text = String::new();
        if self.moments.iter().any(|moment| !moment.groups.is_empty()) {
            text += &(paint(FAINT, legend(self.model)) + "\n");
        }
        for Moment {
            line,
            left,
            groups,
            is_idle,
        } in &self.moments
        {
            let heading = line.map_or_else(
                || paint(STRONG, "At the start"),
                |span| heading(source, span),
            );
            let note = if *is_idle {
                paint(FAINT, " (none ruled out)")
            } else {
                String::new()
            };
            text += &format!("{heading} → {}{note}\n", paint(ANSWER, left));
            text.extend(
                groups
                    .iter()
                    .map(|group| format!("  {}\n", printable(group))),
            );
        }
        text
    }

    /// Adds the standing worlds to the latest moment, if they are few.
    fn list(&mut self, scene: &mut dyn Scene, speaker: Option<AgentId>) -> Result<(), Stop> {
        if self.standing > FEW.into() || self.moments.last().is_none_or(|moment| moment.is_idle) {
            return Ok(());
        }
        let sample = scene.sample(ExprId::TRUE, FEW)?;
        let mut views: IndexMap<Option<usize>, Vec<&[i64]>> = IndexMap::new();
        for each in &sample {
            views
                .entry(speaker.map(|speaker| each.views[speaker.index()]))
                .or_default()
                .push(&each.world);
        }
        let groups = views.values().flat_map(|worlds| {
            let labels = worlds.iter().map(|world| label(self.model, world));
            let Some(speaker) = speaker else {
                return wrapped("", labels);
            };
            let name = &self.model.agents[speaker].name;
            let lead_in =
                match self
                    .sights
                    .describe(self.model, &self.wording, &[speaker], worlds[0])
                {
                    Some(sight) => format!("{name} sees {sight}: "),
                    None if worlds.len() > 1 => format!("{name} cannot tell apart: "),
                    None => format!("{name} is sure of: "),
                };
            wrapped(&lead_in, labels)
        });
        let groups = groups.collect();
        if let Some(moment) = self.moments.last_mut() {
            moment.groups = groups;
        }
        Ok(())
    }

    /// An `actually` line removes no world, so what is shown is how many could still be the real one.
    fn count_actual(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        scene.set_scope(Scope::Actual)?;
        let left = format!(
            "{} could be the real one",
            counted(scene.count(ExprId::TRUE, None)?, "world")
        );
        self.moments.push(Moment {
            line: Some(step.span),
            left,
            groups: Vec::new(),
            is_idle: false,
        });
        scene.set_scope(Scope::Standing)
    }
}

impl Observer for Trace<'_> {
    fn looks(&self) -> bool {
        self.model.agents.len() <= CROWD
    }

    fn counted(&mut self, step: Option<&StoryStep>, remaining: &BigUint) {
        if step.is_none() {
            *self = Self::new(self.model);
        }
        let is_idle = step.is_some() && *remaining == self.standing;
        let left = counted(remaining, "world");
        self.moments.push(Moment {
            line: step.map(|step| step.span),
            left,
            groups: Vec::new(),
            is_idle,
        });
        self.standing.clone_from(remaining);
    }

    fn start(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        self.list(scene, None)
    }

    fn after(&mut self, step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        sightings(step)
            .iter()
            .for_each(|sighting| self.sights.add(self.model, sighting));
        match &step.kind {
            StepKind::Say { utterances, .. } => {
                let speakers: Vec<AgentId> = utterances
                    .iter()
                    .flat_map(|said| said.speakers.clone())
                    .collect();
                self.list(
                    scene,
                    if let [speaker] = speakers[..] {
                        Some(speaker)
                    } else {
                        None
                    },
                )
            }
            StepKind::Actually(_) => self.count_actual(step, scene),
            _ => Ok(()),
        }
    }
}

/// A list on as few lines as it fits, broken only between items.
fn wrapped(lead_in: &str, items: impl Iterator<Item = String>) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), lead_in.to_owned());
    for (index, item) in items.enumerate() {
        if index > 0 && line.width() + item.width() > WIDTH {
            lines.push(line + ",");
            line = " ".repeat(lead_in.width());
        } else if index > 0 {
            line += ", ";
        }
        line += &item;
    }
    lines.push(line);
    lines
}

fn heading(source: &Source, span: Span) -> String {
    let part = source.part(span.start());
    let place = if part.span == source.file().span {
        format!("Line {}", source.line(span))
    } else {
        part.name.clone()
    };
    format!(
        "{} {}",
        paint(FAINT, format!("{place}:")),
        paint(STRONG, source.quote(span))
    )
}
