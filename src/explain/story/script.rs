//! The lines of a story in English: who sees what, and who says what.

use super::knowledge::KnowledgeWording;
use super::observations::things_shown;
use super::phrasing::Mood;
use super::steps::sightings;
use crate::compile::Compiled;
use crate::model::{AgentId, Clause, Model, Node, Sighting, StepKind, StoryStep, Utterance};
use crate::prose::{capitalised, full_stop, quoted};
use crate::source::Span;
use crate::syntax::Sentences;
use crate::wording::Glossary;

/// If more agents than this do alike, the first stands for all.
const MOST_TOLD: usize = 4;

/// A line is told in the writer's own words; or else by what it comes to, with the names of loops
/// and definitions filled in; or else as it was written.
pub struct Script<'a> {
    file: &'a Compiled,
    sentences: Sentences,
    glossary: Glossary<'a>,
    pub wording: KnowledgeWording<'a>,
}

impl<'a> Script<'a> {
    /// The model is the file's, perhaps with more expressions and steps.
    pub fn new(file: &'a Compiled, model: &'a Model) -> Self {
        Self {
            file,
            sentences: file.sentences(),
            glossary: Glossary::new(file),
            wording: KnowledgeWording::new(model),
        }
    }

    /// Some steps that come from one statement, in whole sentences.
    pub fn tell(&self, steps: &[&StoryStep]) -> String {
        let span = steps[0].span;
        let statement = self.file.tree.statement_at(span);
        let own = statement.and_then(|it| self.sentences.of(it));
        if own.is_none()
            && let Some(text) = self.worded(steps)
        {
            return text;
        }

        let read = || self.glossary.gist(statement?);
        let text = own.map(full_stop).or_else(read);
        let text = text.unwrap_or_else(|| format!("`{}`", self.file.source.quote(span)));
        let mut agents: Vec<AgentId> = steps.iter().flat_map(|it| agents_not_named(it)).collect();
        agents.dedup();
        match agents[..] {
            [] => text,
            _ => format!("{text} This is for {}.", self.wording.names(&agents)),
        }
    }

    /// What some steps that come from one statement come to, if that can be put into words.
    pub fn worded(&self, steps: &[&StoryStep]) -> Option<String> {
        let seen: Vec<&Sighting> = steps.iter().flat_map(|step| sightings(step)).collect();
        let mut said = Vec::new();
        let mut sentences = Vec::new();
        for step in steps {
            match &step.kind {
                StepKind::See(_) => {}
                StepKind::Say { utterances, .. } => said.extend(utterances),
                StepKind::Actually(fact) if steps.len() == 1 => {
                    let fact = self.wording.statement(*fact, true, Mood::Indicative)?;
                    sentences.push(format!("In fact, {fact}."));
                }
                _ => return None,
            }
        }

        if let ([_], [], Some(chorus)) = (steps, &seen[..], self.chorus(&said)) {
            return Some(chorus);
        }
        if let [step] = steps
            && said.len() + usize::from(!sightings(step).is_empty()) > 1
        {
            sentences.push("All at once:".to_owned());
        }
        let speaker = |it: &Utterance| it.speakers.first().copied();
        sentences.extend(self.each(&said, |it| self.utterance(it), speaker)?);
        sentences.extend(self.sightings(&seen)?);
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// What leads in to the lines of a `repeat until`.
    pub fn rounds(&self, step: &StoryStep) -> Option<String> {
        let StepKind::RepeatUntil { until, .. } = step.kind else {
            return None;
        };
        let until = self.wording.statement(until, true, Mood::Indicative)?;
        Some(format!("Round after round, until {until}:"))
    }

    /// What is said in one clause, without who says it.
    pub fn words(&self, clause: Clause, speakers: &[AgentId]) -> Option<String> {
        match *speakers {
            [speaker] => self.wording.speech(speaker, clause.said),
            _ => self.wording.statement(clause.said, true, Mood::Indicative),
        }
    }

    /// The statement on one line, as it is in the file.
    pub fn quote(&self, span: Span) -> String {
        self.file.source.quote(span)
    }

    fn utterance(
        &self,
        Utterance {
            speakers, clauses, ..
        }: &Utterance,
    ) -> Option<String> {
        let words = clauses.iter().map(|&clause| self.words(clause, speakers));
        let words: Vec<String> = words.collect::<Option<_>>()?;
        let may_be_lie = clauses.iter().any(|clause| clause.is_true.is_some());
        let direct = || {
            let mut speech = words[0].clone();
            for (pair, words) in clauses.windows(2).zip(&words[1..]) {
                let has_changed = self.looks_back(pair[0]) && !self.looks_back(pair[1]);
                speech += if has_changed { ", but now " } else { ", and " };
                speech += words;
            }
            self.direct(&speech)
        };
        let reported = words.join(", and that ");
        Some(match (&speakers[..], may_be_lie) {
            ([], true) => return None,
            ([], false) => format!("Everyone is told that {reported}."),
            (&[only], true) => {
                format!("{} says, perhaps falsely, {}", self.subject(only), direct())
            }
            (&[only], false) => format!("{} says, {}", self.subject(only), direct()),
            _ => format!("All speak at once, and it turns out that {reported}."),
        })
    }

    /// "A and B say at once, “I do not know my hat.”", if they all use the same words.
    fn chorus(&self, said: &[&Utterance]) -> Option<String> {
        let part = |it: &&Utterance| match (&it.speakers[..], &it.clauses[..]) {
            (&[speaker], &[clause]) if clause.is_true.is_none() => {
                Some((speaker, self.words(clause, &[speaker])?))
            }
            _ => None,
        };
        let (speakers, words): (Vec<_>, Vec<_>) = said.iter().map(part).collect::<Option<_>>()?;
        if speakers.len() < 2 || words.iter().any(|it| *it != words[0]) {
            return None;
        }
        let names = self.wording.names(&speakers);
        Some(format!(
            "All at once, {names} say, {}",
            self.direct(&words[0])
        ))
    }

    fn direct(&self, speech: &str) -> String {
        quoted(&full_stop(&self.glossary.capitalised(speech)))
    }

    fn looks_back(&self, clause: Clause) -> bool {
        let graph = &self.wording.facts.model.graph;
        let said = match graph[clause.said] {
            Node::Not(denied) => denied,
            _ => clause.said,
        };
        matches!(graph[said], Node::Initially(_))
    }

    fn sightings(&self, seen: &[&Sighting]) -> Option<Vec<String>> {
        let model = self.wording.facts.model;
        let things = |sighting: &Sighting| match things_shown(model, sighting)? {
            things if things.is_empty() => Some("nothing".to_owned()),
            things => self.wording.facts.nouns(&things),
        };
        if let [first, _, ..] = seen
            && seen.iter().all(|it| it.exprs == first.exprs)
            && seen.iter().map(|it| it.agent).eq(model.agents.ids())
        {
            return Some(vec![format!("Everyone sees {}.", things(first)?)]);
        }
        let sentence =
            |it: &Sighting| Some(format!("{} sees {}.", self.subject(it.agent), things(it)?));
        self.each(seen, sentence, |it| Some(it.agent))
    }

    /// A sentence for each item if they are few. Of many that come from one place in the file, the
    /// first is enough.
    fn each<T: Written>(
        &self,
        items: &[&T],
        sentence: impl Fn(&T) -> Option<String>,
        agent: impl Fn(&T) -> Option<AgentId>,
    ) -> Option<Vec<String>> {
        let mut sentences = Vec::new();
        for alike in items.chunk_by(|one, next| one.place() == next.place()) {
            if alike.len() <= MOST_TOLD {
                for item in alike {
                    sentences.push(sentence(item)?);
                }
                continue;
            }
            let others = alike[1..].iter().map(|item| agent(item));
            let mut others: Vec<AgentId> = others.collect::<Option<_>>()?;
            others.dedup();
            if others.len() + 1 != alike.len() {
                return None;
            }
            sentences.push(sentence(alike[0])?);
            sentences.push(format!("Likewise for {}.", self.wording.names(&others)));
        }
        Some(sentences)
    }

    /// An agent at the start of a sentence. A name keeps its case.
    pub fn subject(&self, agent: AgentId) -> String {
        let name = self.wording.name(agent);
        if name == self.wording.facts.model.agents[agent].name {
            return name;
        }
        capitalised(&name)
    }
}

/// A part of a step, of which a loop makes many.
trait Written {
    fn place(&self) -> Option<Span>;
}

impl Written for Utterance {
    fn place(&self) -> Option<Span> {
        Some(self.span)
    }
}

impl Written for Sighting {
    fn place(&self) -> Option<Span> {
        self.shown.first().map(|&(span, _)| span)
    }
}

/// Those who see or speak in a step, where a reader of its statement could not tell who they are.
fn agents_not_named(step: &StoryStep) -> Vec<AgentId> {
    match &step.kind {
        StepKind::See(sightings) => {
            let unnamed = sightings.iter().filter(|sighting| !sighting.is_named);
            unnamed.map(|sighting| sighting.agent).collect()
        }
        StepKind::Say { utterances, .. } => {
            // The statement of a `together` block is only its first word.
            let unnamed = utterances
                .iter()
                .filter(|it| !it.is_named || it.span != step.span);
            unnamed.flat_map(|it| it.speakers.clone()).collect()
        }
        _ => Vec::new(),
    }
}
