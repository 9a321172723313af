//! The heading of a line: what happens in it, to whom, and in which round.

use rustc_hash::FxHashMap;

use super::script::Script;
use super::steps::actors;
use crate::model::{AgentId, StoryStep};

#[derive(Clone)]
pub struct Heading {
    pub text: String,
    pub agents: Vec<AgentId>,
    pub round: Option<usize>,
}

#[derive(Default)]
pub struct Headings {
    /// The steps of the current line. Each turn of a `for` round a `sees` adds one.
    steps: Vec<StoryStep>,
    /// The latest of each step in a `repeat`. The steps of an unrolled `for` differ only in their
    /// addresses.
    repeated: FxHashMap<*const StoryStep, Heading>,
}

impl Headings {
    /// That of the line which a step begins.
    pub fn begun(&mut self, step: &StoryStep, is_repeated: bool, script: &Script) -> Heading {
        self.steps.clear();
        if !is_repeated {
            return self.continued(step, script);
        }
        let heading = self.repeated.entry(step);
        let heading = heading.or_insert_with(|| Heading::of(&[step], script));
        *heading.round.get_or_insert(0) += 1;
        heading.clone()
    }

    /// That of the current line, once this step is a part of it.
    pub fn continued(&mut self, step: &StoryStep, script: &Script) -> Heading {
        self.steps.push(step.clone());
        Heading::of(&Vec::from_iter(&self.steps), script)
    }
}

impl Heading {
    fn of(steps: &[&StoryStep], script: &Script) -> Self {
        let mut agents: Vec<AgentId> = steps.iter().flat_map(|step| actors(step)).collect();
        agents.sort_unstable();
        agents.dedup();
        Self {
            text: script.tell(steps),
            agents,
            round: None,
        }
    }
}
