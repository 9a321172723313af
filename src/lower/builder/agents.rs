//! Who the agents are. An agent is a member of a domain, a number, or a name that a `sees` line
//! brings in.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::ModelBuilder;
use crate::id::{Id, Table};
use crate::model::{Agent, AgentId, Domain, DomainId, Member};
use crate::syntax::tree::Name;

#[derive(Default)]
pub struct Agents {
    known: IndexMap<AgentIdentity, Agent, FxBuildHasher>,
    /// New names are members of a domain with no name, so that they can be looped over, compared
    /// and printed.
    domain: Option<DomainId>,
    /// How many were known the first time that the whole list mattered.
    known_when_needed: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AgentIdentity {
    Member(Member),
    Number(i64),
}

impl Agents {
    pub fn find(&self, identity: AgentIdentity) -> Option<AgentId> {
        self.known.get_index_of(&identity).map(AgentId::new)
    }

    pub fn name(&self, agent: AgentId) -> &str {
        &self.known[agent.index()].name
    }

    pub fn is_their_domain(&self, domain: DomainId) -> bool {
        self.domain == Some(domain)
    }

    pub fn everyone(&mut self) -> Vec<AgentId> {
        self.rely_on_list();
        (0..self.known.len()).map(AgentId::new).collect()
    }

    /// Notes that something has taken the agents so far to be all of them.
    pub fn rely_on_list(&mut self) {
        self.known_when_needed.get_or_insert(self.known.len());
    }

    /// Whether more agents have come since something relied on the list.
    pub fn were_needed_early(&self) -> bool {
        self.known_when_needed
            .is_some_and(|count| count < self.known.len())
    }

    pub fn for_next_pass(&self) -> Self {
        Self {
            known: self.known.clone(),
            ..Self::default()
        }
    }

    pub(super) fn finish(self) -> Table<AgentId, Agent> {
        self.known.into_values().collect()
    }
}

impl ModelBuilder<'_> {
    pub fn add_agent(&mut self, identity: AgentIdentity) -> AgentId {
        let name = match identity {
            AgentIdentity::Member(member) => {
                let domain = &self.model.domains[member.domain];
                domain.member(member.index).to_string()
            }
            AgentIdentity::Number(number) => number.to_string(),
        };
        let (index, _) = self.agents.known.insert_full(identity, Agent { name });
        AgentId::new(index)
    }

    /// Makes a member of a name that is new in a `sees` line.
    pub fn add_agent_name(&mut self, name: &Name) -> Member {
        let domain = match self.agents.domain {
            Some(domain) => domain,
            None => self.add_domain(Domain::new(String::new(), name.span, Vec::new(), None)),
        };
        self.agents.domain = Some(domain);
        self.name_next_member(domain, &name.text)
    }
}
