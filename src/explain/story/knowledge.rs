//! Statements about knowledge, in English. Agents are always named, since a puzzle does not tell
//! their pronouns.

use super::entries::{Person, domain_of};
use super::facts::FactWording;
use super::phrasing::{Mood, Phrasing};
use crate::model::{
    AgentId, Bounds, Claim, ExprId, Hypothesis, Model, Node, Relation, UnaryOp, Value,
};
use crate::prose::{list, plural};

/// The most agents that are named in one list.
const MOST_NAMES: usize = 5;
/// The most statements that are joined by "and" or "or".
const MOST_PARTS: usize = 3;
/// Statements are put inside each other no deeper than this.
const DEEPEST: usize = 8;
/// What is inside a list is harder to follow, so it counts as this much deeper.
const LIST_DEPTH: usize = DEEPEST / 2;

/// How many of a list's items something is said of.
#[derive(Clone, Copy)]
enum HowMany {
    All,
    AtLeastOne,
}

/// Items that each say of one agent that it knows the same claim, or the same of itself; or each that it does not.
struct SharedClaim<'a> {
    agents: Vec<AgentId>,
    /// That of the first.
    claim: &'a Claim,
    /// "their own hat", if each claim is just about that.
    own: Option<String>,
    is_known: bool,
}

pub struct KnowledgeWording<'a> {
    model: &'a Model,
    /// For what has no knowledge in it.
    pub facts: FactWording<'a>,
    /// What an agent that is a number is one of: "child".
    agent_noun: &'a str,
}

impl<'a> KnowledgeWording<'a> {
    pub fn new(model: &'a Model) -> Self {
        let numbers = model.agents.iter().filter_map(|it| it.name.parse().ok());
        let numbers: Vec<Value> = numbers.map(Value::Number).collect();
        Self {
            model,
            facts: FactWording::new(model),
            agent_noun: domain_of(model, &numbers).unwrap_or("agent"),
        }
    }

    /// Says that `expr` is true or that it is false, unless that cannot be put in a few words.
    pub fn statement(&self, expr: ExprId, holds: bool, mood: Mood) -> Option<String> {
        self.phrase(
            expr,
            Phrasing {
                holds,
                mood,
                ..Phrasing::PLAIN
            },
        )
    }

    /// The same, in the mouth of an agent: "I do not know".
    pub fn speech(&self, speaker: AgentId, expr: ExprId) -> Option<String> {
        let speaker = Some(speaker);
        self.phrase(
            expr,
            Phrasing {
                speaker,
                ..Phrasing::PLAIN
            },
        )
    }

    fn phrase(&self, expr: ExprId, how: Phrasing) -> Option<String> {
        let graph = &self.model.graph;
        match (&graph[expr], how.holds) {
            _ if how.depth > DEEPEST => None,
            (&Node::Not(inner), _) => self.phrase(inner, how.negated()),
            _ if !graph.needs_story(expr) => self.plain_fact(expr, how),
            (Node::Knows { agents, claim }, _) => {
                let is_speaker = how.speaker.as_slice() == &agents[..];
                let verb = how.fitting(claim).knows(agents.len() == 1 && !is_speaker);
                let predicate = self.with_object(verb, claim, how)?;
                let subject = if is_speaker {
                    "I".to_owned()
                } else {
                    self.knowers(agents)
                };
                Some(format!("{subject} {predicate}"))
            }
            (&Node::Common { fact, .. }, _) => {
                let fact = self.phrase(fact, how.subordinate(1))?;
                Some(format!("{} common knowledge that {fact}", how.it_is()))
            }
            (&Node::Initially(inner), _) => {
                let mood = match how.mood {
                    Mood::Conditional => Mood::Conditional,
                    Mood::Indicative | Mood::Past => Mood::Past,
                };
                let inner = self.phrase(inner, Phrasing { mood, ..how }.deeper(1))?;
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
        if how.mood != Mood::Conditional {
            return self.facts.describe(expr, how.holds);
        }
        let fact = self.facts.describe(expr, true)?;
        Some(format!("{} true that {fact}", how.it_is()))
    }

    /// Says that all of the items, or at least one, are true; or that they are false.
    fn several(&self, items: &[ExprId], many: HowMany, how: Phrasing) -> Option<String> {
        if let Some(shared) = self.shared_claim(items) {
            let (of_some, of_all, holds) = match (many, shared.is_known == how.holds) {
                (HowMany::All, true) => ("each", "everyone", true),
                (HowMany::All, false) => ("none", "nobody", true),
                (HowMany::AtLeastOne, knows) => ("at least one", "someone", knows),
            };
            let verb = Phrasing { holds, ..how }.fitting(shared.claim).knows(true);
            let predicate = match shared.own {
                Some(own) => format!("{verb} {own}"),
                None => self.with_object(verb, shared.claim, how)?,
            };
            if self.model.agents.ids().eq(shared.agents.iter().copied()) {
                return Some(format!("{of_all} {predicate}"));
            }
            let names = self.names(&shared.agents);
            return Some(format!("{of_some} of {names} {predicate}"));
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
        let mut is_same = true;
        for &item in items {
            let (atom, is_known) = match graph[item] {
                Node::Not(inner) => (inner, false),
                _ => (item, true),
            };
            let Node::Knows { agents, claim } = &graph[atom] else {
                return None;
            };
            let &[agent] = &agents[..] else { return None };
            let own = match claim {
                Claim::Values(values) if let [only] = values[..] => {
                    self.facts.as_own(only, agent, Person::Third)
                }
                _ => None,
            };
            let so_far = shared.get_or_insert(SharedClaim {
                agents: Vec::new(),
                claim,
                own: own.clone(),
                is_known,
            });
            so_far.own = own.filter(|own| so_far.own.as_ref() == Some(own));
            is_same &= so_far.claim == claim;
            if so_far.is_known != is_known || !(is_same || so_far.own.is_some()) {
                return None;
            }
            so_far.agents.push(agent);
        }
        shared
    }

    /// "know", "know x" or "know that x is 1"; or "know it", if the claim takes too many words.
    pub fn know(&self, claim: &Claim) -> String {
        self.with_any_object("know", claim)
    }

    pub fn knows(&self, claim: &Claim) -> String {
        self.with_any_object("knows", claim)
    }

    fn with_any_object(&self, verb: &str, claim: &Claim) -> String {
        let in_full = self.with_object(verb, claim, Phrasing::PLAIN);
        in_full.unwrap_or_else(|| match claim {
            Claim::IfTold(_) => format!("{verb} it if given the hint"),
            _ => format!("{verb} it"),
        })
    }

    /// A form of "know", followed by what is known.
    fn with_object(&self, verb: &str, claim: &Claim, how: Phrasing) -> Option<String> {
        match claim {
            Claim::World => Some(verb.to_owned()),
            Claim::That(fact) => {
                let fact = self.phrase(*fact, how.subordinate(1))?;
                Some(format!("{verb} that {fact}"))
            }
            Claim::Values(values) => Some(format!("{verb} {}", self.values(values, how)?)),
            Claim::IfTold(parts) => {
                let known = self.with_object(verb, &parts.1, how)?;
                let told = match &parts.0 {
                    Hypothesis::Seen(values) => {
                        self.with_object("told", &Claim::Values(values.clone()), how)
                    }
                    Hypothesis::That(fact) => self.with_object("told", &Claim::That(*fact), how),
                };
                Some(format!(
                    "{known} if {}",
                    told.as_deref().unwrap_or("given the hint")
                ))
            }
        }
    }

    fn values(&self, values: &[ExprId], how: Phrasing) -> Option<String> {
        if let (&[only], Some(speaker)) = (values, how.speaker)
            && let Some(own) = self.facts.as_own(only, speaker, Person::First)
        {
            return Some(own);
        }
        if let Some(entries) = self.facts.as_entries(values) {
            return Some(entries);
        }
        if values.len() > MOST_PARTS {
            return None;
        }

        let mut parts = Vec::new();
        for &value in values {
            if self.is_truth(value) {
                let fact = self.phrase(value, how.subordinate(LIST_DEPTH))?;
                parts.push(format!("whether {fact}"));
            } else {
                parts.push(self.facts.noun(value)?);
            }
        }
        Some(list(parts, "and"))
    }

    /// A number that can only be 0 or 1 does not count.
    fn is_truth(&self, expr: ExprId) -> bool {
        let graph = &self.model.graph;
        match graph[expr] {
            Node::Var(_) | Node::Sum { .. } => self.facts.plain.is_unknown_truth(expr),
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
        let number = |&agent: &AgentId| self.model.agents[agent].name.parse::<i64>().ok();
        if let Some(numbers) = agents.iter().map(number).collect::<Option<Vec<_>>>()
            && let [first, _, .., last] = numbers[..]
            && numbers
                .windows(2)
                .all(|pair| pair[0].checked_add(1) == Some(pair[1]))
        {
            return format!("{} {first} to {last}", plural(self.agent_noun));
        }
        let names = agents.iter().map(|&agent| self.name(agent));
        if agents.len() <= MOST_NAMES {
            return list(names, "and");
        }
        let shown = MOST_NAMES / 2;
        let others = format!("{} others", agents.len() - shown);
        list(names.take(shown).chain([others]), "and")
    }

    /// A bare number would not read as someone: "child 3".
    pub fn name(&self, agent: AgentId) -> String {
        let name = &self.model.agents[agent].name;
        match name.parse::<i64>() {
            Ok(_) => format!("{} {name}", self.agent_noun),
            Err(_) => name.clone(),
        }
    }
}
