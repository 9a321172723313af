//! An agent's reasoning in English, with that of the others whom it imagines.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::Chronicle;
use super::insight::{Alternative, Belief, Fall, Insight};
use super::sentences::Telling;
use crate::explain::story::facts::FactWording;
use crate::explain::story::phrasing::Mood;
use crate::explain::story::script::Script;
use crate::model::{Claim, Node};
use crate::prose::joined;
use crate::source::{Source, Span};

/// The most ways in which one option is said to fall.
const MOST_REASONS: usize = 3;

/// Why an agent knows something, or does not.
#[derive(Clone, Debug)]
pub struct Thought {
    pub agent: String,
    /// The number of the line that speaks of it. None at the end of the story.
    pub line: Option<usize>,
    pub span: Option<Span>,
    /// "Line 15", or "At the end".
    pub place: String,
    /// The line in English, or what is known at the end.
    pub heading: String,
    /// Each with the number of suppositions that it is inside.
    pub sentences: Vec<(usize, String)>,
    /// The same reasoning as a picture: the agent's own outlook, and those that it imagines.
    pub outlooks: Vec<Outlook>,
}

impl Thought {
    pub fn shares_heading(&self, other: &Self) -> bool {
        (&self.place, &self.heading) == (&other.place, &other.heading)
    }
}

/// The options that one agent has in one world.
#[derive(Clone, Debug)]
pub struct Outlook {
    pub depth: usize,
    /// "A sees 20", or "If a is 10, C would see 20".
    pub caption: String,
    /// What the options are values of, unless they are whole worlds.
    pub topic: Option<String>,
    /// Each with the line that rules it out, if one has.
    pub options: Vec<(String, Option<String>)>,
}

pub struct Teller<'a> {
    pub source: &'a Source,
    pub script: &'a Script<'a>,
    pub chronicle: &'a Chronicle<'a>,
}

impl Teller<'_> {
    pub fn thoughts(&self, insights: &[Insight]) -> Vec<Thought> {
        let mut thoughts: Vec<Thought> = Vec::new();
        let mut told = FxHashSet::default();
        // An agent who says several things at once goes through its options once.
        let are_one = |one: &Insight, next: &Insight| {
            one.belief.told_at == next.belief.told_at && one.has_options_of(next)
        };
        for together in insights.chunk_by(are_one) {
            let mut thought = self.heading(&together[0]);
            self.tell(&together[0], 0, None, &mut told, &mut thought);
            for insight in &together[1..] {
                let closing = Telling::new(self, insight, false).closing();
                thought.sentences.extend(closing.map(|text| (0, text)));
            }
            thoughts.push(thought);
        }
        thoughts
    }

    /// A thought with nothing in it yet.
    fn heading(&self, insight: &Insight) -> Thought {
        let belief = &insight.belief;
        let line = self.chronicle.announcements.get(belief.told_at);
        let at_end = || {
            let knows = self.script.wording.knows(&insight.claim);
            format!("{} {knows}.", self.script.subject(belief.agent))
        };
        Thought {
            agent: self.facts().model.agents[belief.agent].name.clone(),
            line: line.and_then(|line| line.number(self.source)),
            span: line.map(|line| line.span),
            place: line.map_or("At the end".to_owned(), |line| line.place(self.source)),
            heading: line.map_or_else(at_end, |line| line.heading.clone()),
            sentences: Vec::new(),
            outlooks: Vec::new(),
        }
    }

    /// `supposed` is the option of the agent who imagines this one's reasoning. Reasoning that has
    /// been `told` is not gone through again.
    fn tell<'i>(
        &self,
        insight: &'i Insight,
        depth: usize,
        supposed: Option<String>,
        told: &mut FxHashSet<&'i Belief>,
        out: &mut Thought,
    ) {
        let telling = Telling::new(self, insight, supposed.is_some());
        out.outlooks.push(telling.outlook(depth, supposed));

        let mut fallen: IndexMap<Vec<Fall>, Vec<&Alternative>> = IndexMap::new();
        for option in &insight.options {
            if let Some(falls) = option.falls() {
                fallen.entry(falls).or_default().push(option);
            }
        }
        fallen.sort_by(|one, _, other, _| one[0].moment.cmp(&other[0].moment));

        // Sentences run on in one paragraph, until another agent's reasoning comes between.
        let mut paragraph = vec![telling.opening()];
        for (falls, options) in &fallen {
            let reasons = self.reasons(falls);
            let supposing = telling.supposing(options);
            let followed = options
                .iter()
                .find_map(|it| Some((it, it.because.as_ref()?)));
            let Some((&option, inner)) = followed.filter(|(_, it)| told.insert(&it.belief)) else {
                paragraph.push(format!("{supposing} {reasons}."));
                continue;
            };
            paragraph.push(match options.len() {
                1 => format!("{supposing} {reasons}:"),
                _ => format!(
                    "{supposing} {reasons}. Take {}:",
                    telling.name(option.world())
                ),
            });
            out.sentences.push((depth, paragraph.join(" ")));
            paragraph.clear();
            self.tell(
                inner,
                depth + 1,
                Some(telling.supposition(option)),
                told,
                out,
            );
        }
        paragraph.extend(telling.closing());
        if !paragraph.is_empty() {
            out.sentences.push((depth, paragraph.join(" ")));
        }
    }

    fn reasons(&self, falls: &[Fall]) -> String {
        match falls {
            [.., last] if falls.len() > MOST_REASONS => {
                format!(
                    "the story could not have got past {}",
                    self.place(last.moment)
                )
            }
            _ => joined(falls.iter().map(|fall| self.fall(fall)), ", or "),
        }
    }

    /// "C would have known in line 14"
    fn fall(
        &self,
        Fall {
            moment,
            cause,
            as_lie,
        }: &Fall,
    ) -> String {
        let wording = &self.script.wording;
        let graph = &self.facts().model.graph;
        let place = self.place(*moment);
        match (&graph[cause.expr], as_lie) {
            (_, Some(true)) => format!("{place} would be true where it has to be a lie"),
            (_, Some(false)) => format!("{place} would be a lie where it has to be true"),
            (Node::Knows { agents, claim }, None) if claim.parts().0.is_none() => {
                let who = wording.knowers(agents);
                let not = if cause.holds { "" } else { "not " };
                let mood = if cause.is_initial {
                    Mood::Past
                } else {
                    Mood::Indicative
                };
                let what = match *claim {
                    Claim::That(fact) => wording.statement(fact, true, mood),
                    _ => None,
                };
                let what = what.map_or_else(String::new, |fact| format!(" that {fact}"));
                if cause.is_initial {
                    format!("{who} would {not}have known at the start{what}, contrary to {place}")
                } else {
                    format!("{who} would {not}have known in {place}{what}")
                }
            }
            _ if graph.needs_story(cause.expr) => format!("{place} could not have been said"),
            _ => format!("what is said in {place} would be false"),
        }
    }

    /// "line 14", or "round 2 of line 14".
    pub fn place(&self, moment: usize) -> String {
        let line = self.chronicle.announcements[moment];
        let number = self.source.line(line.span);
        match line.round {
            Some(round) => format!("round {round} of line {number}"),
            None => format!("line {number}"),
        }
    }

    pub fn facts(&self) -> &FactWording<'_> {
        &self.script.wording.facts
    }
}
