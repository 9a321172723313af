//! The heading of a line: the statement as written, and then what its text does not tell.

use rustc_hash::FxHashMap;

use super::EXAMPLES;
use super::knowledge::KnowledgeWording;
use crate::model::{AgentId, Sighting, StepKind, StoryStep};
use crate::prose::list;
use crate::source::Source;

#[derive(Default)]
pub struct Headings {
    /// Whom the current line is about. Each turn of a `for` round a `sees` adds to them.
    agents: Vec<AgentId>,
    /// How often each step in a `repeat` has run. The steps of an unrolled `for` differ only in
    /// their addresses.
    passes: FxHashMap<*const StoryStep, usize>,
}

impl Headings {
    pub fn start_line(&mut self) {
        self.agents.clear();
    }

    pub fn count_pass(&mut self, step: &StoryStep) {
        *self.passes.entry(step).or_default() += 1;
    }

    /// The heading of the current line, once this step is a part of it.
    pub fn heading(
        &mut self,
        step: &StoryStep,
        source: &Source,
        wording: &KnowledgeWording,
    ) -> String {
        self.agents.extend(agents_not_named(step));
        self.agents.dedup();

        let mut asides = Vec::new();
        if !self.agents.is_empty() {
            asides.push(format!("for {}", wording.names(&self.agents)));
        }
        if let StepKind::Say { sightings, .. } = &step.kind {
            let examples = sightings.iter().take(EXAMPLES);
            asides.extend(examples.map(|sighting| who_sees_what(sighting, source, wording)));
            if sightings.len() > EXAMPLES {
                asides.push("and so on".to_owned());
            }
        }
        if let Some(pass) = self.passes.get(&std::ptr::from_ref(step)) {
            asides.push(format!("pass {pass}"));
        }

        let quote = source.quote(step.span);
        if asides.is_empty() {
            return quote;
        }
        format!("{quote} ({})", asides.join(", "))
    }
}

/// Those who see or speak in a step, where a reader of its statement could not tell who they are.
fn agents_not_named(step: &StoryStep) -> Vec<AgentId> {
    match &step.kind {
        StepKind::See(sightings) => {
            let unnamed = sightings.iter().filter(|sighting| !sighting.is_named);
            unnamed.map(|sighting| sighting.agent).collect()
        }
        StepKind::Say { utterances, .. } if let [only] = &utterances[..] => {
            // The statement of a `together` block is only its first word.
            let is_in_block = only.span != step.span;
            if only.is_named && !is_in_block {
                return Vec::new();
            }
            only.speakers.clone()
        }
        _ => Vec::new(),
    }
}

fn who_sees_what(sighting: &Sighting, source: &Source, wording: &KnowledgeWording) -> String {
    let name = wording.name(sighting.agent);
    if sighting.shown.is_empty() {
        return format!("{name} sees nothing");
    }
    let quotes = sighting.shown.iter().map(|&(span, _)| source.quote(span));
    format!("{name} sees {}", list(quotes, "and"))
}
