//! Why something that is announced is false in a world: the part of it that is to blame, and the
//! worlds that show it.
//!
//! An agent knows what holds in every world that it cannot tell from this one. So the reason for a
//! doubt is a witness, a world that looks the same and in which the thing is false. Where that
//! thing is about knowledge in turn, the witnesses make a path through the Kripke model.

use std::ops::ControlFlow;

use indexmap::{IndexMap, IndexSet};

use super::FallenWorlds;
use super::hinted::doubt_after_hint;
use super::knowledge::{KnowledgeWording, Mood};
use super::label::label;
use super::observations::Observations;
use super::prepared::PreparedStory;
use crate::control::Stop;
use crate::filter::{Scene, WorldScope};
use crate::model::{AgentId, Claim, Clause, ExprId, Graph, Hypothesis, Node, World};
use crate::prose::list;

/// Doubts about doubts are followed no deeper than this.
const LONGEST_CHAIN: usize = 8;
/// The most worlds that are looked through for a witness.
pub const MOST_TRIED: usize = 10_000;
/// A longer fact than this, in bytes, is easier to read in the line that says it.
const LONGEST_FACT: usize = 50;
/// The most values that an agent is said to see, in the different worlds of one group.
const MOST_VIEWS: usize = 8;

/// The Kripke model at one point of the story, and the observations that gave it its partitions.
pub struct ObservedScene<'a> {
    pub scene: &'a mut dyn Scene,
    observations: &'a Observations,
}

impl<'a> ObservedScene<'a> {
    pub fn new(scene: &'a mut dyn Scene, observations: &'a Observations) -> Self {
        Self {
            scene,
            observations,
        }
    }
}

pub struct ReasonFinder<'a> {
    pub story: &'a PreparedStory,
    pub wording: &'a KnowledgeWording<'a>,
    pub now: ObservedScene<'a>,
    /// What `initially` refers to, unless that is now.
    pub initial: Option<ObservedScene<'a>>,
}

/// That an expression has a truth value, now or at the start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cause {
    expr: ExprId,
    holds: bool,
    is_initial: bool,
}

impl Cause {
    /// The same truth value at the same time, of another expression.
    fn of(self, expr: ExprId) -> Self {
        Self { expr, ..self }
    }

    /// What a clause about it starts with.
    fn when(self) -> &'static str {
        if self.is_initial { "at the start " } else { "" }
    }
}

/// Which of the worlds that share a cause can share the telling of it.
#[derive(PartialEq, Eq, Hash)]
enum SharedBy<'w> {
    All,
    /// A witness serves for just the worlds in which the doubter sees the same.
    View(String),
    Only(&'w World),
}

impl<'a> ReasonFinder<'a> {
    /// Sorts worlds in which the clause is false by their reasons. This changes the scenes' scopes.
    pub fn groups(
        &mut self,
        clause: Clause,
        worlds: &[Vec<i64>],
    ) -> Result<Vec<FallenWorlds>, Stop> {
        let model = &self.story.model;
        let mut sorted: IndexMap<(Cause, SharedBy, &str), Vec<&World>> = IndexMap::new();
        for world in worlds {
            let (opening, cause) = self.fault(clause, world)?;
            let cause = self.blame(cause, clause, world)?;
            let shared_by = match &model.graph[cause.expr] {
                Node::Knows { agents, .. } if !cause.holds => {
                    let view = self.view(cause, agents, world);
                    view.map_or(SharedBy::Only(world), SharedBy::View)
                }
                _ => SharedBy::All,
            };
            sorted
                .entry((cause, shared_by, opening))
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

    /// What is wrong with a clause in a world where it falls, and how the reason for that opens. A
    /// statement that may be a lie falls for being true where it is to be false, too.
    fn fault(&mut self, clause: Clause, world: &World) -> Result<(&'static str, Cause), Stop> {
        let mut cause = Cause {
            expr: clause.announced,
            holds: false,
            is_initial: false,
        };
        let Some(is_true) = clause.is_true else {
            return Ok(("", cause));
        };
        cause.expr = clause.said;
        cause.holds = self.values(cause, world, &[is_true])? == [0];
        let opening = if cause.holds {
            "this would have to be a lie, but "
        } else {
            "this would have to be true, but "
        };
        Ok((opening, cause))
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

    /// The smallest part of a cause that is enough to bring it about in a world.
    fn blame(&mut self, mut cause: Cause, clause: Clause, world: &World) -> Result<Cause, Stop> {
        let graph = &self.story.model.graph;
        while graph.needs_story(cause.expr) {
            match (&graph[cause.expr], cause.holds) {
                (&Node::Not(inner), _) => {
                    cause.expr = inner;
                    cause.holds = !cause.holds;
                }
                (&Node::Initially(inner), _) => {
                    cause.expr = inner;
                    cause.is_initial = self.initial.is_some();
                }
                (Node::And(items), false) | (Node::Or(items), true) => {
                    let values = self.values(cause, world, items)?;
                    let decisive = values.iter().position(|&it| (it != 0) == cause.holds);
                    cause.expr = items[decisive.expect("some item decides it")];
                }
                // That a speaker's words are plainly false is a simpler reason than that it cannot
                // be sure of them.
                (Node::Knows { claim, .. }, false)
                    if *claim == Claim::That(clause.said)
                        && (!graph.needs_story(clause.said)
                            || is_about_hint(graph, clause.said))
                        && self.values(cause, world, &[clause.said])? == [0] =>
                {
                    cause.expr = clause.said;
                }
                _ => break,
            }
        }
        Ok(cause)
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

        let inner = self.blame(cause.of(fact), clause, &witness)?;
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
            Some(exprs) => Some(self.values(cause, world, exprs)?),
            None => None,
        };
        let exprs = [&world_exprs, to_differ.unwrap_or_default()].concat();

        let scene = &mut *self.state(cause).scene;
        scene.set_scope(WorldScope::Alike(world, agents))?;
        let mut witness = None;
        let mut tried = 0;
        scene.for_each_distinct(given, &exprs, &mut |row| {
            let (other, values) = row.split_at(world_exprs.len());
            if values_here.as_deref() != Some(values) {
                witness = Some(other.to_vec());
            }
            tried += 1;
            if witness.is_some() || tried == MOST_TRIED {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Ok(witness)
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
        let told = self.values(cause, world, hint.operands())?;
        let scene = &mut *self.state(cause).scene;
        scene.set_scope(WorldScope::Alike(world, agents))?;
        doubt_after_hint(model, scene, hint, &told, claim)
    }

    /// Why the agents would know the claim in each of some worlds.
    fn certainty(
        &mut self,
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
    fn few_views(&mut self, cause: Cause, agents: &[AgentId], worlds: &[&World]) -> Option<String> {
        let mut views = IndexSet::new();
        for world in worlds {
            views.insert(self.view(cause, agents, world)?);
        }
        let are_bare_values = self.state(cause).observations.only(agents[0]).is_some();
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
    fn view(&mut self, cause: Cause, agents: &[AgentId], world: &World) -> Option<String> {
        let observations = self.state(cause).observations;
        observations.describe(&self.story.model, &self.wording.facts, agents, world)
    }

    fn values(&mut self, cause: Cause, world: &World, exprs: &[ExprId]) -> Result<Vec<i64>, Stop> {
        let scene = &mut *self.state(cause).scene;
        scene.set_scope(WorldScope::Only(world))?;
        let values = scene.example(ExprId::TRUE, exprs)?;
        Ok(values.expect("the world stands"))
    }

    fn state(&mut self, cause: Cause) -> &mut ObservedScene<'a> {
        match &mut self.initial {
            Some(initial) if cause.is_initial => initial,
            _ => &mut self.now,
        }
    }
}

fn is_about_hint(graph: &Graph, said: ExprId) -> bool {
    match &graph[said] {
        Node::Not(inner) => is_about_hint(graph, *inner),
        Node::Knows { claim, .. } => claim.parts().0.is_some(),
        _ => false,
    }
}
