//! Who the agents are. An agent is a member of a domain, a number, or a name that a `sees` line brings in.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Entity;
use crate::diagnostic::{Code, Problem};
use crate::id::{Id, Table};
use crate::lower::Lowerer;
use crate::lower::fault::{Fault, Lowered};
use crate::lower::value::{Sort, Value};
use crate::model::{Agent, AgentId, Domain, DomainId, Member};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Name};
use crate::syntax::written;

#[derive(Default)]
pub struct Agents {
    known: IndexMap<Identity, Agent, FxBuildHasher>,
    /// New names are members of a domain with no name, so that they can be looped over, compared and printed.
    domain: Option<DomainId>,
    /// How many were known the first time that the whole list mattered.
    known_when_needed: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity {
    Member(Member),
    Number(i64),
}

/// Words that English puts before "know", where the language has just `know`.
const FILLERS: &[&str] = &[
    "i", "now", "still", "do", "does", "did", "also", "already", "too", "he", "she", "we",
];

impl Agents {
    pub fn is_their_domain(&self, domain: DomainId) -> bool {
        self.domain == Some(domain)
    }

    pub fn everyone(&mut self) -> Vec<AgentId> {
        self.known_when_needed.get_or_insert(self.known.len());
        (0..self.known.len()).map(AgentId::new).collect()
    }

    pub fn were_needed_early(&self) -> bool {
        self.known_when_needed
            .is_some_and(|count| count < self.known.len())
    }

    pub fn for_next_reading(self) -> Self {
        Self {
            known: self.known,
            ..Self::default()
        }
    }

    pub fn name(&self, agent: AgentId) -> &str {
        &self.known[agent.index()].name
    }

    pub fn all(&self) -> Table<AgentId, Agent> {
        self.known.values().cloned().collect()
    }
}

impl<'a> Lowerer<'a> {
    /// Makes an agent of what stands before `sees`.
    pub fn enlist(&mut self, subject: &'a Expr) -> Lowered<AgentId> {
        if let ExprKind::Name(name) = &subject.kind
            && self
                .find(name, |entity| matches!(entity, Entity::Member(_)))?
                .is_empty()
        {
            self.declare_agent(name)?;
        }
        let value = self.expr(subject)?;
        self.enlist_value(&value)
    }

    pub fn declare_agent(&mut self, name: &'a Name) -> Lowered<()> {
        if self.frame.only_checking {
            self.bind(name, None);
            return Err(Fault::Known);
        }
        let domains = &mut self.model.domains;
        let new_domain = || domains.push(Domain::new(String::new(), name.span, Vec::new(), None));
        let domain = *self.agents.domain.get_or_insert_with(new_domain);
        let names = &mut self.model.domains[domain].names;
        names.push(name.text.clone());
        let member = Member {
            domain,
            index: names.len() - 1,
        };
        self.declare_from(name.span.start(), name, Entity::Member(member))
    }

    pub fn enlist_value(&mut self, value: &Value) -> Lowered<AgentId> {
        let identities = self.identities(value)?;
        if let Some(agent) = self.known_agent(&identities) {
            return Ok(agent);
        }
        if self.frame.only_checking {
            return Err(Fault::Known);
        }
        let identity = if identities.len() == 2 {
            identities[0]
        } else {
            identities[identities.len() - 1]
        };
        let name = match identity {
            Identity::Member(member) => self.model.domains[member.domain]
                .member(member.index)
                .to_string(),
            Identity::Number(number) => number.to_string(),
        };
        Ok(AgentId::new(
            self.agents.known.insert_full(identity, Agent { name }).0,
        ))
    }

    /// The agent that speaks or knows.
    pub fn agent(&mut self, value: &Value) -> Lowered<AgentId> {
        let identities = self.identities(value)?;
        let mut agents = identities
            .iter()
            .filter(|&identity| self.agents.known.contains_key(identity));
        if value.sort() == Some(Sort::Number) && agents.nth(1).is_some() {
            let message = format!(
                "more than one agent has the number that `{}` gives",
                self.text(value.span)
            );
            let error =
                Problem::new(Code::AmbiguousName, message).label(value.span, "which agent?");
            return Err(error
                .help("name the domain too, as in `child.1`, or loop over the domain itself")
                .into());
        }
        if let Some(agent) = self.known_agent(&identities) {
            return Ok(agent);
        }
        // It may yet be made an agent further down.
        self.agents.everyone();
        if self.frame.only_checking || self.faults.lost_agent {
            return Err(Fault::Known);
        }
        let name = match identities[0] {
            Identity::Member(member) => self.member_text(member.domain, member.index),
            Identity::Number(number) => number.to_string(),
        };
        Err(not_an_agent(&name)
            .label(value.span, "has no `sees` line")
            .into())
    }

    fn known_agent(&self, identities: &[Identity]) -> Option<AgentId> {
        identities
            .iter()
            .find_map(|identity| self.agents.known.get_index_of(identity))
            .map(AgentId::new)
    }

    /// What an agent written this way may be known as, members first. `3` and `child.3` are one agent.
    fn identities(&mut self, value: &Value) -> Lowered<Vec<Identity>> {
        let scalar = match value.sort() {
            Some(Sort::Truth) => None,
            _ if value.is_collection() => None,
            _ => Some(self.scalar(value)?),
        };
        let help =
            "an agent is one name or member; for several, write as in `everyone in {Ann, Bob}`";
        let scalar = scalar.ok_or_else(|| self.wrong_type(value, "an agent").help(help))?;
        let raw = self.constant(scalar, value.span, "an agent")?;
        Ok(match scalar.sort.domain() {
            Some(domain) => {
                let numbers = self.model.domains[domain].numbers.iter();
                let number = numbers.map(|numbers| Identity::Number(numbers.nth(raw as u64)));
                [Identity::Member(Member {
                    domain,
                    index: raw as usize,
                })]
                .into_iter()
                .chain(number)
                .collect()
            }
            None => {
                let members = self.members_numbered(raw, self.model.domains.ids());
                members
                    .into_iter()
                    .map(Identity::Member)
                    .chain([Identity::Number(raw)])
                    .collect()
            }
        })
    }

    /// Lowers what stands before `knows` or a speaker's colon, with a fitting error if it is not declared.
    pub fn subject(&mut self, subject: &'a Expr) -> Lowered<Value> {
        let ExprKind::Name(name) = &subject.kind else {
            return self.expr(subject);
        };
        let is_filler =
            FILLERS.iter().any(|filler| name.is_keyword(filler)) && self.frame.speaker.is_some();
        if is_filler && self.find_exactly(name).is_empty() {
            let rest = Span::new(
                name.span.end(),
                self.input.source.line_span(name.span.start()).end(),
            );
            let gap = usize::from(self.input.source[rest].starts_with(' '));
            let error = Problem::new(Code::EnglishWording, format!("`{}` is not needed here", name.text))
                .label(name.span, "leave this out")
                .help("a speaker's line is about the speaker, at that moment: write just `know` or `not know`")
                .fix(Span::new(name.span.start(), name.span.end() + gap), "");
            return Err(error.into());
        }
        if !self.find(name, |_| true)?.is_empty() {
            return self.expr(subject);
        }
        let error = match self.nearest_name(name, &["everyone", "someone", "nobody"], |e| {
            matches!(e, Entity::Member(_))
        }) {
            Some(near) => Problem::new(
                Code::UnknownName,
                format!("there is no agent called `{}`", written(&name.text)),
            )
            .label(name.span, "unknown name")
            .help(format!("did you mean `{near}`?"))
            .fix(name.span, near),
            None if self.faults.lost_agent => return Err(Fault::Known),
            None => not_an_agent(&written(&name.text)).label(name.span, "has no `sees` line"),
        };
        Err(self.report_missing(name, error))
    }
}

fn not_an_agent(name: &str) -> Problem {
    Problem::new(Code::NotAnAgent, format!("`{name}` is not an agent, because no line says what `{name}` sees"))
        .help(format!(
            "add a line such as `{name} sees x` or `{name} sees nothing` above. For a narrator, write `announce …`. A \
             speaker always tells the truth, so write what a liar says as a fact: `knight[{name}] iff …`"
        ))
}
