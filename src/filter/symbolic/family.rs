//! Judging what many agents know in one pass over the standing worlds, instead of one pass each.
//!
//! The statements "this agent knows that claim" are merged into one diagram, in which selector levels say which of them
//! is meant. Where agents see nearly the same things, their parts of it are nearly all shared. The selectors are then
//! quantified away. No symmetry is assumed: the less the statements have in common, the less is saved.

use std::collections::BTreeMap;

use super::diagrams::{Bdd, Level};
use super::levels::Choice;
use super::state::{Focus, Symbolic};
use crate::control::Stop;
use crate::model::{AgentId, Claim, ExprId, Node};

/// The most families kept for use again.
const KEPT: usize = 8;

/// An agent or a claim, with its selector.
type Selected<T> = (T, Level);

/// One statement that an agent knows a claim.
#[derive(PartialEq, Eq, Hash)]
pub struct Member {
    agent_selector: Level,
    confused: Bdd,
    claim_selector: Level,
    refutations: Bdd,
}

/// Several members, of which the selectors pick one.
#[derive(Clone)]
pub struct Family {
    /// The set of the selectors' levels.
    selectors: Bdd,
    /// The values of the selectors that pick a member.
    picks: Bdd,
    /// With those values, the pairs of worlds that keep that member's agent from knowing its claim.
    doubts: Bdd,
}

impl<'a> Symbolic<'a> {
    /// The agent and the claim, if `expr` can be a member of a family.
    pub fn selectors(&self, expr: ExprId) -> Option<(Selected<AgentId>, Selected<&'a Claim>)> {
        let Node::Knows { agents, claim } = &self.model.graph[expr] else {
            return None;
        };
        let [agent] = agents[..] else { return None };
        let selector = |choice| self.levels.selectors.get(&choice).copied();
        Some((
            (agent, selector(Choice::Agent(agent))?),
            (claim, selector(Choice::Claim(claim))?),
        ))
    }

    /// Where all of `exprs` are true, if `known`, or else all false. Each must have [selectors](Self::selectors).
    pub fn all_know_or_none(
        &mut self,
        exprs: &[ExprId],
        known: bool,
        focus: &Focus,
    ) -> Result<Bdd, Stop> {
        let Family {
            selectors,
            picks,
            doubts,
        } = self.family(exprs)?;
        let doubted = self.has_standing_twin(&doubts, focus)?;
        let exceptions = if known { doubted } else { doubted.not() };
        Ok(self
            .diagrams
            .both_for_some(&selectors, &picks, &exceptions)?
            .not())
    }

    fn family(&mut self, exprs: &[ExprId]) -> Result<Family, Stop> {
        let mut members = Vec::new();
        for &expr in exprs {
            let ((agent, agent_selector), (claim, claim_selector)) =
                self.selectors(expr).expect("it has selectors");
            let (confused, refutations) =
                (self.now.confused[agent].clone(), self.refutations(claim)?);
            members.push(Member {
                agent_selector,
                confused,
                claim_selector,
                refutations,
            });
        }
        if let Some(family) = self.families.get(&members) {
            return Ok(family.clone());
        }
        let (diagrams, always) = (&self.diagrams, self.diagrams.constant(true));
        let family = Family {
            selectors: diagrams.level_set(
                members
                    .iter()
                    .flat_map(|it| [it.agent_selector, it.claim_selector]),
            )?,
            picks: self.merge(&members, |_| [&always, &always])?,
            doubts: self.merge(&members, |member| [&member.confused, &member.refutations])?,
        };
        if self.families.len() == KEPT {
            self.families.clear();
        }
        self.families.insert(members, family.clone());
        Ok(family)
    }

    /// True where the selectors pick a member and both of its `parts` hold: the agent's part, and the claim's.
    fn merge<'m>(
        &self,
        members: &'m [Member],
        parts: impl Fn(&'m Member) -> [&'m Bdd; 2],
    ) -> Result<Bdd, Stop> {
        let never = self.diagrams.constant(false);
        // Every agent heeds every claim's selector, so that the diagram has only the first one to keep track of.
        let no_claims: BTreeMap<_, _> = members
            .iter()
            .map(|member| (member.claim_selector, never.clone()))
            .collect();
        let mut members: Vec<&Member> = members.iter().collect();
        members.sort_by_key(|member| member.agent_selector);
        let agents = members
            .chunk_by(|left, right| left.agent_selector == right.agent_selector)
            .map(|own| {
                let mut claims = no_claims.clone();
                claims.extend(
                    own.iter()
                        .map(|member| (member.claim_selector, parts(member)[1].clone())),
                );
                Ok((
                    own[0].agent_selector,
                    self.diagrams
                        .and(parts(own[0])[0], &self.select(&claims)?)?,
                ))
            });
        self.select(&agents.collect::<Result<_, Stop>>()?)
    }

    /// The option of the first selector that is on; false if none is.
    fn select(&self, options: &BTreeMap<Level, Bdd>) -> Result<Bdd, Stop> {
        options
            .iter()
            .try_rfold(self.diagrams.constant(false), |later, (&level, option)| {
                self.diagrams
                    .choose(&self.diagrams.level(level)?, option, &later)
            })
    }
}
