//! Statements about knowledge, in English. Agents are always named, since a puzzle does not tell
//! their pronouns.

use crate::model::{
    AgentId, Bounds, Claim, ExprId, Hypothesis, Model, Node, Relation, UnaryOp, Unknown,
};
use crate::prose::list;
use crate::wording::Wording;

/// The most agents that are named in one list.
const MOST_NAMES: usize = 5;
/// The most statements that are joined by "and" or "or".
const MOST_PARTS: usize = 3;
/// Statements are put inside each other no deeper than this.
const DEEPEST: usize = 8;
/// What is inside a list is harder to follow, so it counts as this much deeper.
const LIST_DEPTH: usize = DEEPEST / 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    /// "Bernard knows"
    Indicative,
    /// "Bernard would know"
    Conditional,
}

/// How a statement is to be put.
#[derive(Clone, Copy)]
struct Phrasing {
    holds: bool,
    mood: Mood,
    /// How far inside other statements it is.
    depth: usize,
}

impl Phrasing {
    /// That of what follows "that" or "whether".
    fn subordinate(depth: usize) -> Self {
        Self {
            holds: true,
            mood: Mood::Indicative,
            depth,
        }
    }

    fn negated(mut self) -> Self {
        self.holds = !self.holds;
        self
    }

    /// What a hint would teach is always put with "would".
    fn fitting(mut self, claim: &Claim) -> Self {
        if matches!(claim, Claim::IfTold(_)) {
            self.mood = Mood::Conditional;
        }
        self
    }

    fn deeper(mut self, levels: usize) -> Self {
        self.depth += levels;
        self
    }

    fn it_is(self) -> &'static str {
        match (self.mood, self.holds) {
            (Mood::Indicative, true) => "it is",
            (Mood::Indicative, false) => "it is not",
            (Mood::Conditional, true) => "it would be",
            (Mood::Conditional, false) => "it would not be",
        }
    }

    /// The verb, for a subject of so many agents.
    fn knows(self, agents: usize) -> &'static str {
        match (self.mood, self.holds) {
            (Mood::Conditional, true) => "would know",
            (Mood::Conditional, false) => "would not know",
            (Mood::Indicative, true) if agents > 1 => "know",
            (Mood::Indicative, true) => "knows",
            (Mood::Indicative, false) if agents > 1 => "do not know",
            (Mood::Indicative, false) => "does not know",
        }
    }
}

/// How many of a list's items something is said of.
#[derive(Clone, Copy)]
enum HowMany {
    All,
    AtLeastOne,
}

/// Items that each say of one agent that it knows the same claim, or each that it does not.
struct SharedClaim<'a> {
    agents: Vec<AgentId>,
    claim: &'a Claim,
    is_known: bool,
}

pub struct KnowledgeWording<'a> {
    model: &'a Model,
    /// For what has no knowledge in it.
    pub facts: Wording<'a>,
}

impl<'a> KnowledgeWording<'a> {
    pub fn new(model: &'a Model) -> Self {
        let facts = Wording::new(model);
        Self { model, facts }
    }

    /// Says that `expr` is true or that it is false, unless that cannot be put in a few words.
    pub fn statement(&self, expr: ExprId, holds: bool, mood: Mood) -> Option<String> {
        let depth = 0;
        self.phrase(expr, Phrasing { holds, mood, depth })
    }

    fn phrase(&self, expr: ExprId, how: Phrasing) -> Option<String> {
        let graph = &self.model.graph;
        match (&graph[expr], how.holds) {
            _ if how.depth > DEEPEST => None,
            (&Node::Not(inner), _) => self.phrase(inner, how.negated()),
            _ if !graph.needs_story(expr) => self.plain_fact(expr, how),
            (Node::Knows { agents, claim }, _) => {
                let verb = how.fitting(claim).knows(agents.len());
                let predicate = self.with_object(verb, claim, how.depth)?;
                Some(format!("{} {predicate}", self.knowers(agents)))
            }
            (&Node::Common { fact, .. }, _) => {
                let fact = self.phrase(fact, Phrasing::subordinate(how.depth + 1))?;
                Some(format!("{} common knowledge that {fact}", how.it_is()))
            }
            (&Node::Initially(inner), _) => {
                let inner = self.phrase(inner, how.deeper(1))?;
                Some(format!("at the start {inner}"))
            }
            (Node::And(items), true) | (Node::Or(items), false) => {
                self.several(items, HowMany::All, how)
            }
            (Node::And(items), false) | (Node::Or(items), true) => {
                self.several(items, HowMany::AtLeastOne, how)
            }
            _ => None,
        }
    }

    fn plain_fact(&self, expr: ExprId, how: Phrasing) -> Option<String> {
        if how.mood == Mood::Indicative {
            return self.facts.describe(expr, how.holds);
        }
        let fact = self.facts.describe(expr, true)?;
        Some(format!("{} true that {fact}", how.it_is()))
    }

    /// Says that all of the items, or at least one, are true; or that they are false.
    fn several(&self, items: &[ExprId], many: HowMany, how: Phrasing) -> Option<String> {
        if let Some(shared) = self.shared_claim(items) {
            let (who, holds) = match (many, shared.is_known == how.holds) {
                (HowMany::All, true) => ("each", true),
                (HowMany::All, false) => ("none", true),
                (HowMany::AtLeastOne, knows) => ("at least one", knows),
            };
            let verb = Phrasing { holds, ..how }.fitting(shared.claim).knows(1);
            let predicate = self.with_object(verb, shared.claim, how.depth)?;
            let names = self.names(&shared.agents);
            return Some(format!("{who} of {names} {predicate}"));
        }
        if items.len() > MOST_PARTS {
            return None;
        }

        let mut parts = Vec::new();
        for &item in items {
            parts.push(self.phrase(item, how.deeper(LIST_DEPTH))?);
        }
        let joined = match many {
            HowMany::All => parts.join(" and "),
            HowMany::AtLeastOne => parts.join(" or "),
        };
        Some(match how.depth {
            0 => joined,
            _ => format!("({joined})"),
        })
    }

    fn shared_claim(&self, items: &[ExprId]) -> Option<SharedClaim<'a>> {
        let graph = &self.model.graph;
        let mut shared = None;
        for &item in items {
            let (atom, is_known) = match graph[item] {
                Node::Not(inner) => (inner, false),
                _ => (item, true),
            };
            let Node::Knows { agents, claim } = &graph[atom] else {
                return None;
            };
            let so_far = shared.get_or_insert(SharedClaim {
                agents: Vec::new(),
                claim,
                is_known,
            });
            if agents.len() != 1 || so_far.claim != claim || so_far.is_known != is_known {
                return None;
            }
            so_far.agents.push(agents[0]);
        }
        shared
    }

    /// "know", "know x" or "know that x is 1"; or "know it", if the claim takes too many words.
    pub fn know(&self, claim: &Claim) -> String {
        let in_full = self.with_object("know", claim, 0);
        in_full.unwrap_or_else(|| match claim {
            Claim::IfTold(_) => "know it if given the hint".to_owned(),
            _ => "know it".to_owned(),
        })
    }

    /// A form of "know", followed by what is known.
    fn with_object(&self, verb: &str, claim: &Claim, depth: usize) -> Option<String> {
        match claim {
            Claim::World => Some(verb.to_owned()),
            Claim::That(fact) => {
                let fact = self.phrase(*fact, Phrasing::subordinate(depth + 1))?;
                Some(format!("{verb} that {fact}"))
            }
            Claim::Values(values) => Some(format!("{verb} {}", self.values(values, depth)?)),
            Claim::IfTold(parts) => {
                let known = self.with_object(verb, &parts.1, depth)?;
                let told = match &parts.0 {
                    Hypothesis::Seen(values) => {
                        self.with_object("told", &Claim::Values(values.clone()), depth)
                    }
                    Hypothesis::That(fact) => self.with_object("told", &Claim::That(*fact), depth),
                };
                Some(format!(
                    "{known} if {}",
                    told.as_deref().unwrap_or("given the hint")
                ))
            }
        }
    }

    fn values(&self, values: &[ExprId], depth: usize) -> Option<String> {
        let is_whole_array = |unknown: &&Unknown| {
            let elements = unknown.elements.iter().map(|element| &element.value);
            !unknown.dimensions.is_empty() && elements.eq(values)
        };
        if let Some(array) = self.model.unknowns.iter().find(is_whole_array) {
            return Some(array.name.clone());
        }
        if values.len() > MOST_PARTS {
            return None;
        }

        let mut parts = Vec::new();
        for &value in values {
            if self.is_truth(value) {
                let fact = self.phrase(value, Phrasing::subordinate(depth + LIST_DEPTH))?;
                parts.push(format!("whether {fact}"));
            } else {
                parts.push(self.facts.describe_value(value)?);
            }
        }
        Some(list(parts, "and"))
    }

    /// A number that can only be 0 or 1 does not count.
    fn is_truth(&self, expr: ExprId) -> bool {
        let graph = &self.model.graph;
        match graph[expr] {
            Node::Var(_) | Node::Sum { .. } => self.facts.is_unknown_truth(expr),
            Node::Placed { relation, .. } => relation != Relation::Distance,
            Node::Unary(UnaryOp::Abs, _)
            | Node::Binary(..)
            | Node::Element { .. }
            | Node::IndexOf { .. }
            | Node::If { .. } => false,
            _ => graph.bounds(expr) == Bounds::TRUTH,
        }
    }

    /// One agent, or several who pool what they have seen, which is distributed knowledge.
    pub fn knowers(&self, agents: &[AgentId]) -> String {
        let names = self.names(agents);
        match agents.len() {
            0 | 1 => names,
            _ => format!("{names} together"),
        }
    }

    pub fn names(&self, agents: &[AgentId]) -> String {
        let names = agents.iter().map(|&agent| self.name(agent));
        if agents.len() <= MOST_NAMES {
            return list(names, "and");
        }
        let shown = MOST_NAMES / 2;
        let others = format!("{} others", agents.len() - shown);
        list(names.take(shown).chain([others]), "and")
    }

    /// A bare number would not read as someone: "agent 3".
    pub fn name(&self, agent: AgentId) -> String {
        let name = &self.model.agents[agent].name;
        match name.parse::<i64>() {
            Ok(_) => format!("agent {name}"),
            Err(_) => name.clone(),
        }
    }
}
