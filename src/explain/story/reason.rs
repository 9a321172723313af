//! Why something that is announced is false in a world, and the worlds that show it.
//!
//! An agent knows what holds in every world that it cannot tell from this one. So the reason for a
//! doubt is a witness, a world that looks the same and in which the thing is false. Where that
//! thing is about knowledge in turn, the witnesses make a path through the Kripke model.

use indexmap::{IndexMap, IndexSet};

use super::FallenWorlds;
use super::cause::{Cause, Scenes};
use super::hinted::doubt_after_hint;
use super::knowledge::KnowledgeWording;
use super::label::label;
use super::observations::Observations;
use super::phrasing::Mood;
use super::prepared::PreparedStory;
use super::selection::find_witness;
use crate::control::Stop;
use crate::filter::WorldScope;
use crate::model::{AgentId, Claim, Clause, ExprId, Hypothesis, Node, World};
use crate::prose::list;

/// Doubts about doubts are followed no deeper than this.
const LONGEST_CHAIN: usize = 8;
/// A longer fact than this, in bytes, is easier to read in the line that says it.
const LONGEST_FACT: usize = 50;
/// The most values that an agent is said to see, in the different worlds of one group.
const MOST_VIEWS: usize = 8;

pub struct ReasonFinder<'a> {
    pub story: &'a PreparedStory,
    pub wording: &'a KnowledgeWording<'a>,
    pub scenes: Scenes<'a>,
    /// What has been seen by now, and what had been at the start.
    pub seen: &'a Observations,
    pub seen_initially: &'a Observations,
}

/// Which of the worlds that share a cause can share the telling of it.
#[derive(PartialEq, Eq, Hash)]
enum SharedBy<'w> {
    All,
    /// A witness serves for just the worlds in which the doubter sees the same.
    View(String),
    Only(&'w World),
}

impl ReasonFinder<'_> {
    /// Sorts worlds in which the clause is false by their reasons. This changes the scenes' scopes.
    pub fn groups(
        &mut self,
        clause: Clause,
        worlds: &[Vec<i64>],
    ) -> Result<Vec<FallenWorlds>, Stop> {
        let model = &self.story.model;
        let mut sorted: IndexMap<(Cause, SharedBy, &str), Vec<&World>> = IndexMap::new();
        for world in worlds {
            let fault = self.scenes.fault(clause, world)?;
            let cause = self.scenes.blame(fault, clause, world)?;
            let shared_by = match &model.graph[cause.expr] {
                Node::Knows { agents, .. } if !cause.holds => {
                    let view = self.view(cause, agents, world);
                    view.map_or(SharedBy::Only(world), SharedBy::View)
                }
                _ => SharedBy::All,
            };
            sorted
                .entry((cause, shared_by, opening(clause, fault)))
                .or_default()
                .push(world);
        }

        let mut groups = Vec::new();
        for ((cause, _, opening), worlds) in sorted {
            groups.push(FallenWorlds {
                reason: opening.to_owned() + &self.reason(cause, clause, &worlds)?,
                worlds: worlds.iter().map(|world| label(model, world)).collect(),
            });
        }
        Ok(groups)
    }

    fn reason(&mut self, cause: Cause, clause: Clause, worlds: &[&World]) -> Result<String, Stop> {
        if let Node::Knows { agents, claim } = &self.story.model.graph[cause.expr]
            && cause.holds
        {
            return Ok(self.certainty(cause, agents, claim, worlds));
        }
        if let Some(fact) = self.short_fact(cause) {
            return Ok(format!("here {fact}"));
        }
        let chain = self.chain(cause, clause, worlds[0], LONGEST_CHAIN)?;
        Ok(chain.join("; so "))
    }

    /// Statements that each follow from the one before, by way of at most `room` witnesses. The
    /// last says that the cause holds in the world.
    fn chain(
        &mut self,
        cause: Cause,
        clause: Clause,
        world: &World,
        room: usize,
    ) -> Result<Vec<String>, Stop> {
        let model = &self.story.model;
        let Node::Knows { agents, claim } = &model.graph[cause.expr] else {
            return Ok(vec![self.plainly(cause, clause)]);
        };
        let view = self.view(cause, agents, world);
        let mut subject = self.subject(cause, agents, view.as_deref());
        let know = self.wording.know(claim);
        if cause.holds {
            return Ok(vec![format!("{subject} would {know}")]);
        }

        if let (Some(hint), inner) = claim.parts() {
            let doubt = match self.doubt_despite(cause, agents, hint, inner, world)? {
                Some(doubt) => format!(", as {doubt}"),
                None => String::new(),
            };
            return Ok(vec![format!("{subject} would not {know}{doubt}")]);
        }

        let witness = match room {
            0 => None,
            _ => self.witness(cause, agents, claim, world)?,
        };
        let Some(witness) = witness else {
            return Ok(vec![format!("{subject} would not {know}")]);
        };
        let here = label(model, world);
        let there = label(model, &witness);
        let &Claim::That(fact) = claim else {
            let doubt = format!("{subject} could not tell {here} from {there}");
            return Ok(vec![format!("{doubt}, and so would not {know}")]);
        };

        let inner = self.scenes.blame(cause.of(fact), clause, &witness)?;
        let mut chain = self.chain(inner, clause, &witness, room - 1)?;
        let at_witness = chain.pop().expect("a chain has a statement");
        chain.push(format!("if it were {there}, {at_witness}"));

        // With no view to show it, that the two worlds look the same has to be said.
        if view.is_none() && witness != world {
            subject = format!("{subject}, unable to tell that from {here},");
        }
        chain.push(format!("{subject} {}", self.doubt(fact)));
        Ok(chain)
    }

    /// What follows for an agent that cannot exclude a world in which a fact is false.
    fn doubt(&self, fact: ExprId) -> String {
        let is_epistemic = self.story.model.graph.needs_story(fact);
        match self.wording.statement(fact, true, Mood::Indicative) {
            Some(fact) if is_epistemic => format!("could not be sure that {fact}"),
            _ => "could not rule that out".to_owned(),
        }
    }

    /// A world that the agents cannot tell from this one, and which keeps them from knowing.
    fn witness(
        &mut self,
        cause: Cause,
        agents: &[AgentId],
        claim: &Claim,
        world: &World,
    ) -> Result<Option<Vec<i64>>, Stop> {
        let world_exprs = self.story.model.world_exprs();
        let situation = self.story.model.situation_exprs();
        let (given, to_differ) = match claim {
            Claim::That(fact) => (self.story.denial(*fact), None),
            Claim::World => (ExprId::TRUE, Some(&situation[..])),
            Claim::Values(_) | Claim::IfTold(_) => (ExprId::TRUE, Some(claim.operands())),
        };
        let values_here = match to_differ {
            Some(exprs) => Some(self.scenes.values(cause, world, exprs)?),
            None => None,
        };
        let exprs = [&world_exprs, to_differ.unwrap_or_default()].concat();

        let scene = self.scenes.at(cause);
        scene.set_scope(WorldScope::Alike(world, agents))?;
        find_witness(scene, given, &exprs, |row| {
            let (other, values) = row.split_at(world_exprs.len());
            (values_here.as_deref() != Some(values)).then(|| other.to_vec())
        })
    }

    /// The worlds that would keep the agents from knowing a claim even after a hint.
    fn doubt_despite(
        &mut self,
        cause: Cause,
        agents: &[AgentId],
        hint: &Hypothesis,
        claim: &Claim,
        world: &World,
    ) -> Result<Option<String>, Stop> {
        let model = &self.story.model;
        let told = self.scenes.values(cause, world, hint.operands())?;
        let scene = self.scenes.at(cause);
        scene.set_scope(WorldScope::Alike(world, agents))?;
        doubt_after_hint(model, scene, hint, &told, claim)
    }

    /// Why the agents would know the claim in each of some worlds.
    fn certainty(
        &self,
        cause: Cause,
        agents: &[AgentId],
        claim: &Claim,
        worlds: &[&World],
    ) -> String {
        let views = self.few_views(cause, agents, worlds);
        let subject = self.subject(cause, agents, views.as_deref());
        let what = match (views, self.wording.names(agents)) {
            (Some(_), _) => String::new(),
            (None, names) if agents.len() > 1 => format!(" what {names} have seen"),
            (None, names) => format!(" what {names} has seen"),
        };

        let because = match claim {
            Claim::World if self.story.model.story_statements.is_empty() => "no other world fits",
            Claim::World => "only the lies differ between the worlds that fit",
            Claim::Values(_) => "that is the same in every world that fits",
            Claim::That(_) => "that is so in every world that fits",
            Claim::IfTold(_) => "the hint would settle that among the worlds that fit",
        };
        let know = self.wording.know(claim);
        format!("{subject} would {know}, as {because}{what}")
    }

    /// "14, 15 or 16": what the agents see in some worlds, if that is short enough to say.
    fn few_views(&self, cause: Cause, agents: &[AgentId], worlds: &[&World]) -> Option<String> {
        let mut views = IndexSet::new();
        for world in worlds {
            views.insert(self.view(cause, agents, world)?);
        }
        let are_bare_values = self
            .seen(cause)
            .only(agents[0])
            .is_some_and(|(_, seen)| !self.wording.facts.is_entry(seen));
        let most = if are_bare_values { MOST_VIEWS } else { 1 };
        (views.len() <= most).then(|| list(views, "or"))
    }

    /// A cause with no knowledge in it, if it takes few words.
    fn short_fact(&self, cause: Cause) -> Option<String> {
        if self.story.model.graph.needs_story(cause.expr) {
            return None;
        }
        let fact = self.wording.facts.describe(cause.expr, cause.holds)?;
        (fact.len() <= LONGEST_FACT).then_some(fact)
    }

    /// A cause that is not one agent's knowledge.
    fn plainly(&self, cause: Cause, clause: Clause) -> String {
        let Cause { expr, holds, .. } = cause;
        let is_whole_clause = !holds && (expr == clause.said || expr == clause.announced);
        let needs_no_retelling = is_whole_clause && !self.story.model.graph.needs_story(expr);
        match self.wording.statement(expr, holds, Mood::Conditional) {
            Some(statement) if !needs_no_retelling => format!("{}{statement}", cause.when()),
            _ if is_whole_clause => "what is said would be false".to_owned(),
            _ if expr == clause.said => "what is said would be true".to_owned(),
            _ => "the fact in question would not hold".to_owned(),
        }
    }

    /// "Albert, seeing May,"
    fn subject(&self, cause: Cause, agents: &[AgentId], view: Option<&str>) -> String {
        let when = cause.when();
        let knowers = self.wording.knowers(agents);
        match view {
            Some(view) => format!("{when}{knowers}, seeing {view},"),
            None => format!("{when}{knowers}"),
        }
    }

    /// What the agents see in a world, if that can be put into words.
    fn view(&self, cause: Cause, agents: &[AgentId], world: &World) -> Option<String> {
        self.seen(cause)
            .describe(&self.wording.facts, agents, world)
    }

    fn seen(&self, cause: Cause) -> &Observations {
        if cause.is_initial {
            self.seen_initially
        } else {
            self.seen
        }
    }
}

/// How the reason for a fault in a clause opens.
fn opening(clause: Clause, fault: Cause) -> &'static str {
    match (clause.is_true, fault.holds) {
        (None, _) => "",
        (Some(_), true) => "this would have to be a lie, but ",
        (Some(_), false) => "this would have to be true, but ",
    }
}
