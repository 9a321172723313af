//! What is said in a story, in the speaker's own words.

use crate::model::{AgentId, Claim, ExprId, Model, Node, Utterance};
use crate::prose::{list, sentence};
use crate::wording::Wording;

/// Knowledge is worded no deeper than this.
const DEEPEST: usize = 8;

/// Each method gives nothing if some part has no wording.
pub struct SpeechWriter<'a> {
    model: &'a Model,
    wording: Wording<'a>,
    /// After the first line, "I know" is "now I know".
    pub is_first_line: bool,
}

/// How one clause is to be put.
#[derive(Clone, Copy)]
struct Voice {
    /// Whoever is "I".
    speaker: Option<AgentId>,
    holds: bool,
    is_past: bool,
    /// How many other clauses it is inside.
    depth: usize,
}

/// A clause, and what decides between "and" and "but" on either side of it.
#[derive(Default)]
struct SpokenClause {
    text: String,
    /// It starts by saying that the speaker does not know something.
    starts_with_ignorance: bool,
    /// It ends by saying that someone does not know the answer.
    ends_with_ignorance: bool,
}

impl SpokenClause {
    fn new(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    fn preceded_by(self, words: &str) -> Self {
        Self {
            text: format!("{words} {}", self.text),
            starts_with_ignorance: false,
            ..self
        }
    }
}

impl<'a> SpeechWriter<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            wording: Wording::new(model),
            is_first_line: true,
        }
    }

    pub fn utterance(&self, utterance: &Utterance) -> Option<String> {
        let said = self.clauses(utterance)?;
        let speakers = utterance.speakers.iter();
        let names = list(speakers.map(|&agent| self.name(agent)), "and");
        Some(match utterance.speakers.len() {
            0 => format!("Everyone is told that {said}."),
            1 => format!("{names}: “{}”", sentence(&said)),
            _ => format!("{names} all say at once that {said}."),
        })
    }

    fn clauses(&self, utterance: &Utterance) -> Option<String> {
        let speaker = match utterance.speakers[..] {
            [only] => Some(only),
            _ => None,
        };
        let voice = Voice {
            speaker,
            holds: true,
            is_past: false,
            depth: 0,
        };

        let mut text = String::new();
        let mut previous: Option<SpokenClause> = None;
        for clause in &utterance.clauses {
            let clause = self.clause(clause.said, voice)?;
            if let Some(previous) = previous {
                let contrasts = previous.ends_with_ignorance && !clause.starts_with_ignorance;
                text += if contrasts { ", but " } else { ", and " };
            }
            text += &clause.text;
            previous = Some(clause);
        }
        Some(text)
    }

    fn clause(&self, expr: ExprId, voice: Voice) -> Option<SpokenClause> {
        let graph = &self.model.graph;
        if voice.depth > DEEPEST {
            return None;
        }
        if !graph.needs_story(expr) {
            let fact = self.wording.describe(expr, voice.holds)?;
            return Some(SpokenClause::new(fact));
        }

        match &graph[expr] {
            &Node::Not(inner) => {
                let holds = !voice.holds;
                self.clause(inner, Voice { holds, ..voice })
            }
            &Node::Initially(inner) if !voice.is_past => {
                let is_past = true;
                let clause = self.clause(inner, Voice { is_past, ..voice })?;
                Some(clause.preceded_by("at first"))
            }
            Node::Knows { agents, claim } if let [agent] = agents[..] => {
                self.knowledge(agent, claim, voice)
            }
            _ => None,
        }
    }

    fn knowledge(&self, agent: AgentId, claim: &Claim, voice: Voice) -> Option<SpokenClause> {
        let is_speaker = voice.speaker == Some(agent);
        let subject = if is_speaker { "I" } else { self.name(agent) };
        let verb = match (voice.is_past, voice.holds, is_speaker) {
            (true, true, _) => "knew",
            (true, false, _) => "did not know",
            (false, true, true) => "know",
            (false, true, false) => "knows",
            (false, false, true) => "do not know",
            (false, false, false) => "does not know",
        };
        let opening = format!("{subject} {verb}");
        let is_own_state_now = is_speaker && !voice.is_past;

        let mut clause = if *claim == Claim::World {
            let is_news = is_own_state_now && voice.holds && voice.depth == 0;
            let now = if is_news && !self.is_first_line {
                "now "
            } else {
                ""
            };
            SpokenClause {
                ends_with_ignorance: !voice.holds,
                ..SpokenClause::new(format!("{now}{opening}"))
            }
        } else {
            self.object(claim, voice)?.preceded_by(&opening)
        };
        clause.starts_with_ignorance = is_own_state_now && !voice.holds;
        Some(clause)
    }

    /// What follows "know".
    fn object(&self, claim: &Claim, outer: Voice) -> Option<SpokenClause> {
        let voice = Voice {
            holds: true,
            depth: outer.depth + 1,
            ..outer
        };
        match *claim {
            Claim::That(fact) => Some(self.clause(fact, voice)?.preceded_by("that")),
            Claim::Values(ref values) if let [only] = values[..] => match self.value(only) {
                Some(noun) => Some(SpokenClause::new(noun)),
                None => Some(self.clause(only, voice)?.preceded_by("whether")),
            },
            Claim::Values(_) | Claim::World | Claim::IfTold(_) => None,
        }
    }

    fn value(&self, expr: ExprId) -> Option<String> {
        match self.wording.read_value(expr)?.as_unknown() {
            Some(var) => Some(with_articles(&self.wording.unknown_name(var))),
            None => self.wording.describe_value(expr),
        }
    }

    fn name(&self, agent: AgentId) -> &str {
        &self.model.agents[agent].name
    }
}

/// "the month of the birthday", where the user wrote `month of birthday`. Anything with more than
/// names and `of` in it stays as it is.
pub fn with_articles(written: &str) -> String {
    let names: Vec<&str> = written.split(" of ").collect();
    let is_plain = |name: &&str| name.chars().all(char::is_alphabetic);
    if names.iter().all(is_plain) {
        format!("the {}", names.join(" of the "))
    } else {
        written.to_owned()
    }
}
