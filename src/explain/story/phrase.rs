//! Statements about knowledge, in English. Agents are always named, since a puzzle does not tell their pronouns.

use num_bigint::BigUint;

use crate::model::{AgentId, Bounds, Claim, ExprId, Model, Node, Relation, UnaryOp};
use crate::prose::{self, list};
use crate::wording::Wording;

/// The most items that are named in one list.
const LONGEST_LIST: usize = 5;
/// The most statements that are joined by "and" or "or".
const MOST_PARTS: usize = 3;
/// Statements are put inside each other no deeper than this.
const DEEPEST: usize = 8;

/// "Bernard knows", or "Bernard would know".
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Is,
    Would,
}

pub struct Phrases<'a> {
    model: &'a Model,
    pub wording: Wording<'a>,
}

impl<'a> Phrases<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            wording: Wording::new(model),
        }
    }

    /// Says that `expr` is true or that it is false, unless that cannot be put in a few words.
    pub fn statement(&self, expr: ExprId, truth: bool, mood: Mood) -> Option<String> {
        self.nested(expr, truth, mood, 0)
    }

    fn nested(&self, expr: ExprId, truth: bool, mood: Mood, depth: usize) -> Option<String> {
        let it_is = match (mood, truth) {
            (Mood::Is, true) => "it is",
            (Mood::Is, false) => "it is not",
            (Mood::Would, true) => "it would be",
            (Mood::Would, false) => "it would not be",
        };
        match &self.model.graph[expr] {
            _ if depth > DEEPEST => None,
            Node::Not(inner) => self.nested(*inner, !truth, mood, depth),
            _ if !self.model.graph.needs_story(expr) => match mood {
                Mood::Is => self.wording.describe(expr, truth),
                Mood::Would => Some(format!(
                    "{it_is} true that {}",
                    self.wording.describe(expr, true)?
                )),
            },
            Node::Knows { agents, claim } => {
                let verb = verb(truth, mood, agents.len() > 1);
                Some(format!(
                    "{} {verb}{}",
                    self.knowers(agents),
                    self.object_at(claim, depth)?
                ))
            }
            Node::Common { fact, .. } => Some(format!(
                "{it_is} common knowledge that {}",
                self.nested(*fact, true, Mood::Is, depth + 1)?
            )),
            Node::Initially(inner) => Some(format!(
                "at the start {}",
                self.nested(*inner, truth, mood, depth + 1)?
            )),
            Node::And(items) => self.joined(items, truth, truth, mood, depth),
            Node::Or(items) => self.joined(items, truth, !truth, mood, depth),
            _ => None,
        }
    }

    /// Says that all of the items, or else that some, have the value `truth`.
    fn joined(
        &self,
        items: &[ExprId],
        truth: bool,
        all: bool,
        mood: Mood,
        depth: usize,
    ) -> Option<String> {
        if let Some((agents, claim, knows)) = self.shared_claim(items) {
            let (who, knows) = match (all, knows == truth) {
                (true, true) => ("each", true),
                (true, false) => ("none", true),
                (false, knows) => ("at least one", knows),
            };
            let (names, verb) = (self.names(&agents), verb(knows, mood, false));
            return Some(format!(
                "{who} of {names} {verb}{}",
                self.object_at(claim, depth)?
            ));
        }
        if items.len() > MOST_PARTS {
            return None;
        }
        let parts = items
            .iter()
            .map(|&item| self.nested(item, truth, mood, depth + DEEPEST / 2));
        let parts = parts
            .collect::<Option<Vec<_>>>()?
            .join(if all { " and " } else { " or " });
        Some(if depth == 0 {
            parts
        } else {
            format!("({parts})")
        })
    }

    /// If each item says of one agent that it knows one and the same claim, or each that it does not.
    fn shared_claim(&self, items: &[ExprId]) -> Option<(Vec<AgentId>, &'a Claim, bool)> {
        let graph = &self.model.graph;
        let read = |&item: &ExprId| {
            let (atom, knows) = if let Node::Not(inner) = graph[item] {
                (inner, false)
            } else {
                (item, true)
            };
            match &graph[atom] {
                Node::Knows { agents, claim } if agents.len() == 1 => {
                    Some((agents[0], (claim, knows)))
                }
                _ => None,
            }
        };
        let (agents, claims): (Vec<_>, Vec<_>) = items
            .iter()
            .map(read)
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .unzip();
        claims
            .iter()
            .all(|claim| *claim == claims[0])
            .then(|| (agents, claims[0].0, claims[0].1))
    }

    /// What follows "know", with a space before it.
    pub fn object(&self, claim: &Claim) -> String {
        self.object_at(claim, 0).unwrap_or_else(|| " it".to_owned())
    }

    fn object_at(&self, claim: &Claim, depth: usize) -> Option<String> {
        match claim {
            Claim::World => Some(String::new()),
            Claim::That(fact) => Some(format!(
                " that {}",
                self.nested(*fact, true, Mood::Is, depth + 1)?
            )),
            Claim::Values(values) => Some(format!(" {}", self.values(values, depth)?)),
        }
    }

    fn values(&self, values: &[ExprId], depth: usize) -> Option<String> {
        let arrays = self
            .model
            .unknowns
            .iter()
            .filter(|unknown| !unknown.dimensions.is_empty());
        let mut whole = arrays.filter(|array| {
            array
                .elements
                .iter()
                .map(|it| it.value)
                .eq(values.iter().copied())
        });
        if let Some(array) = whole.next() {
            return Some(array.name.clone());
        }
        let value = |&value: &ExprId| match self.is_truth(value) {
            true => Some(format!(
                "whether {}",
                self.nested(value, true, Mood::Is, depth + DEEPEST / 2)?
            )),
            false => self.wording.describe_value(value),
        };
        if values.len() > MOST_PARTS {
            return None;
        }
        Some(list(
            values.iter().map(value).collect::<Option<Vec<_>>>()?,
            "and",
        ))
    }

    /// A number that can only be 0 or 1 does not count.
    fn is_truth(&self, expr: ExprId) -> bool {
        let graph = &self.model.graph;
        match graph[expr] {
            Node::Var(_) | Node::Sum { .. } => self.wording.is_unknown_truth(expr),
            Node::Binary(..) | Node::Element { .. } | Node::IndexOf { .. } | Node::If { .. } => {
                false
            }
            Node::Unary(UnaryOp::Abs, _)
            | Node::Placed {
                relation: Relation::Distance,
                ..
            } => false,
            _ => graph.bounds(expr) == Bounds::TRUTH,
        }
    }

    /// Agents who pool what they have seen.
    pub fn knowers(&self, agents: &[AgentId]) -> String {
        self.names(agents) + if agents.len() > 1 { " together" } else { "" }
    }

    pub fn names(&self, agents: &[AgentId]) -> String {
        let name = |&agent: &AgentId| {
            let name = &self.model.agents[agent].name;
            if name.parse::<i64>().is_ok() {
                format!("agent {name}")
            } else {
                name.clone()
            }
        };
        let shown = if agents.len() > LONGEST_LIST {
            LONGEST_LIST / 2
        } else {
            agents.len()
        };
        let others = (shown < agents.len()).then(|| format!("{} others", agents.len() - shown));
        list(agents[..shown].iter().map(name).chain(others), "and")
    }
}

fn verb(knows: bool, mood: Mood, is_plural: bool) -> &'static str {
    match (mood, knows, is_plural) {
        (Mood::Would, true, _) => "would know",
        (Mood::Would, false, _) => "would not know",
        (Mood::Is, true, false) => "knows",
        (Mood::Is, true, true) => "know",
        (Mood::Is, false, false) => "does not know",
        (Mood::Is, false, true) => "do not know",
    }
}

/// "no world", "1 world" or "2,352 worlds".
pub fn counted(count: &BigUint, noun: &str) -> String {
    if *count == BigUint::ZERO {
        format!("no {noun}")
    } else {
        prose::counted(count, noun)
    }
}
