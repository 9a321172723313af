//! Why something that is announced is false in a world: the part of it that is to blame, and the worlds that show it.

use std::ops::ControlFlow;

use indexmap::{IndexMap, IndexSet};

use super::FallenWorlds;
use super::label::label;
use super::phrase::{Mood, Phrases};
use super::script::Script;
use super::sights::Sights;
use crate::control::Stop;
use crate::filter::{Scene, WorldScope};
use crate::model::{AgentId, Claim, Clause, ExprId, Node, World};
use crate::prose::list;

/// Doubts about doubts are followed no deeper than this.
const LONGEST_CHAIN: usize = 8;
/// Worlds looked through for one that shows why a value is not known.
const PATIENCE: usize = 10_000;
/// A longer fact than this, in bytes, is easier to read in the line that says it.
const BRIEF: usize = 50;
/// The most values that an agent is said to see, in the different worlds of one group.
const MOST_SIGHTS: usize = 8;

/// The worlds and the agents at one point of the story.
pub struct Moment<'a> {
    pub scene: &'a mut dyn Scene,
    pub sights: &'a Sights,
}

pub struct Reasoner<'a> {
    pub script: &'a Script,
    pub phrases: &'a Phrases<'a>,
    pub now: Moment<'a>,
    /// What `initially` refers to, unless that is now.
    pub initial: Option<Moment<'a>>,
}

/// That an expression has a truth value, now or at the start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cause {
    expr: ExprId,
    truth: bool,
    is_initial: bool,
}

impl<'a> Reasoner<'a> {
    /// Sorts worlds in which the clause is false by their reasons. This leaves the scenes' scopes changed.
    pub fn groups(
        &mut self,
        clause: Clause,
        worlds: &[Vec<i64>],
    ) -> Result<Vec<FallenWorlds>, Stop> {
        let model = &self.script.model;
        let mut groups: IndexMap<_, Vec<&World>> = IndexMap::new();
        for world in worlds {
            let cause = self.blame(
                Cause {
                    expr: clause.announced,
                    truth: false,
                    is_initial: false,
                },
                clause,
                world,
            )?;
            // A doubt is explained by another world, which serves for just the worlds that look the same.
            let view = match &model.graph[cause.expr] {
                Node::Knows { agents, .. } if !cause.truth => {
                    Some(self.seen(cause, agents, world).ok_or(world))
                }
                _ => None,
            };
            groups.entry((cause, view)).or_default().push(world);
        }
        let group = |((cause, _), worlds): ((Cause, _), Vec<&World>)| {
            let reason = match &model.graph[cause.expr] {
                Node::Knows { agents, claim } if cause.truth => {
                    self.certainty(cause, agents, claim, &worlds)
                }
                _ if let Some(fact) = self.brief_fact(cause) => format!("here {fact}"),
                _ => self
                    .chain(cause, clause, worlds[0], LONGEST_CHAIN)?
                    .join("; so "),
            };
            Ok(FallenWorlds {
                worlds: worlds.iter().map(|world| label(model, world)).collect(),
                reason,
            })
        };
        groups.into_iter().map(group).collect()
    }

    /// The smallest part of a cause that is enough to bring it about in a world.
    fn blame(&mut self, mut cause: Cause, clause: Clause, world: &World) -> Result<Cause, Stop> {
        let graph = &self.script.model.graph;
        loop {
            cause = match (&graph[cause.expr], cause.truth) {
                _ if !graph.needs_story(cause.expr) => return Ok(cause),
                (Node::Not(inner), truth) => Cause {
                    expr: *inner,
                    truth: !truth,
                    ..cause
                },
                (Node::Initially(inner), _) => Cause {
                    expr: *inner,
                    is_initial: self.initial.is_some(),
                    ..cause
                },
                (Node::And(items), false) | (Node::Or(items), true) => {
                    let values = self.values(cause, world, items)?;
                    let decisive = values.iter().position(|&value| (value != 0) == cause.truth);
                    Cause {
                        expr: items[decisive.expect("some item decides it")],
                        ..cause
                    }
                }
                // That a speaker's words are plainly false is a simpler reason than that it cannot be sure of them.
                (
                    &Node::Knows {
                        claim: Claim::That(fact),
                        ..
                    },
                    false,
                ) if fact == clause.said
                    && !graph.needs_story(fact)
                    && self.values(cause, world, &[fact])? == [0] =>
                {
                    Cause {
                        expr: fact,
                        ..cause
                    }
                }
                _ => return Ok(cause),
            };
        }
    }

    /// Statements that each follow from the one before. The last says that the cause holds in the world.
    fn chain(
        &mut self,
        cause: Cause,
        clause: Clause,
        world: &World,
        room: usize,
    ) -> Result<Vec<String>, Stop> {
        let (model, phrases) = (&self.script.model, self.phrases);
        let Node::Knows { agents, claim } = &model.graph[cause.expr] else {
            return Ok(vec![self.plainly(cause, clause)]);
        };
        let (subject, object) = (self.subject(cause, agents, world), phrases.object(claim));
        let other = if cause.truth || room == 0 {
            None
        } else {
            self.source_of_doubt(cause, agents, claim, world)?
        };
        let Some(other) = other else {
            return Ok(vec![format!(
                "{subject} would {}know{object}",
                if cause.truth { "" } else { "not " }
            )]);
        };
        let (here, there) = (label(model, world), label(model, &other));
        let &Claim::That(fact) = claim else {
            return Ok(vec![format!(
                "{subject} could not tell {here} from {there}, and so would not know{object}"
            )]);
        };
        let inner = self.blame(
            Cause {
                expr: fact,
                ..cause
            },
            clause,
            &other,
        )?;
        let mut chain = self.chain(inner, clause, &other, room - 1)?;
        let last = chain.pop().unwrap_or_default();
        chain.push(format!("if it were {there}, {last}"));
        let link = match self.seen(cause, agents, world) {
            None if other != world => format!(", unable to tell that from {here},"),
            _ => String::new(),
        };
        let sure = phrases
            .statement(fact, true, Mood::Is)
            .filter(|_| model.graph.needs_story(fact));
        let sure = sure.map_or("rule that out".to_owned(), |fact| {
            format!("be sure that {fact}")
        });
        chain.push(format!("{subject}{link} could not {sure}"));
        Ok(chain)
    }

    /// A world that the agents cannot tell from this one, and which keeps them from knowing the claim.
    fn source_of_doubt(
        &mut self,
        cause: Cause,
        agents: &[AgentId],
        claim: &Claim,
        world: &World,
    ) -> Result<Option<Vec<i64>>, Stop> {
        let world_exprs = self.script.model.world_exprs();
        let (given, values) = match claim {
            Claim::That(fact) => (self.script.denial(*fact), None),
            Claim::World => (ExprId::TRUE, Some(&world_exprs[..])),
            Claim::Values(values) => (ExprId::TRUE, Some(&values[..])),
        };
        let values_here = values
            .map(|values| self.values(cause, world, values))
            .transpose()?;
        let scene = &mut *self.moment(cause).scene;
        scene.set_scope(WorldScope::Alike(world, agents))?;
        let (mut found, mut tried) = (None, 0);
        scene.for_each_distinct(
            given,
            &[&world_exprs, values.unwrap_or_default()].concat(),
            &mut |row| {
                let (other, values) = row.split_at(world_exprs.len());
                found = (values_here.as_deref() != Some(values)).then(|| other.to_vec());
                tried += 1;
                if found.is_some() || tried == PATIENCE {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        )?;
        Ok(found)
    }

    /// Why the agents would know the claim in each of some worlds.
    fn certainty(
        &mut self,
        cause: Cause,
        agents: &[AgentId],
        claim: &Claim,
        worlds: &[&World],
    ) -> String {
        let (names, object) = (self.phrases.names(agents), self.phrases.object(claim));
        let sights: Option<IndexSet<String>> = worlds
            .iter()
            .map(|world| self.seen(cause, agents, world))
            .collect();
        let are_brief = self.moment(cause).sights.only(agents[0]).is_some();
        let (seeing, fits) =
            match sights.filter(|sights| sights.len() <= if are_brief { MOST_SIGHTS } else { 1 }) {
                Some(sights) => (
                    format!(", seeing {},", list(sights, "or")),
                    "fits".to_owned(),
                ),
                None => (
                    String::new(),
                    format!(
                        "fits what {names} {} seen",
                        if agents.len() > 1 { "have" } else { "has" }
                    ),
                ),
            };
        let subject = format!("{}{}{seeing}", when(cause), self.phrases.knowers(agents));
        match claim {
            Claim::World => format!("{subject} would know, as no other world {fits}"),
            Claim::Values(_) => format!(
                "{subject} would know{object}, as that is the same in every world that {fits}"
            ),
            Claim::That(_) => {
                format!("{subject} would know{object}, as that is so in every world that {fits}")
            }
        }
    }

    fn brief_fact(&self, cause: Cause) -> Option<String> {
        let is_plain = !self.script.model.graph.needs_story(cause.expr);
        self.phrases
            .statement(cause.expr, cause.truth, Mood::Is)
            .filter(|fact| is_plain && fact.len() <= BRIEF)
    }

    /// A cause that is not one agent's knowledge.
    fn plainly(&self, cause: Cause, clause: Clause) -> String {
        let is_whole = [clause.said, clause.announced].contains(&cause.expr) && !cause.truth;
        let is_plain = is_whole && !self.script.model.graph.needs_story(cause.expr);
        match self
            .phrases
            .statement(cause.expr, cause.truth, Mood::Would)
            .filter(|_| !is_plain)
        {
            Some(statement) => format!("{}{statement}", when(cause)),
            None if is_whole => "what is said would be false".to_owned(),
            None => "the fact in question would not hold".to_owned(),
        }
    }

    /// "Albert, seeing May,"
    fn subject(&mut self, cause: Cause, agents: &[AgentId], world: &World) -> String {
        let seeing = self
            .seen(cause, agents, world)
            .map(|seen| format!(", seeing {seen},"))
            .unwrap_or_default();
        format!("{}{}{seeing}", when(cause), self.phrases.knowers(agents))
    }

    fn seen(&mut self, cause: Cause, agents: &[AgentId], world: &World) -> Option<String> {
        let (model, phrases) = (&self.script.model, self.phrases);
        self.moment(cause)
            .sights
            .describe(model, &phrases.wording, agents, world)
    }

    fn values(&mut self, cause: Cause, world: &World, exprs: &[ExprId]) -> Result<Vec<i64>, Stop> {
        let scene = &mut *self.moment(cause).scene;
        scene.set_scope(WorldScope::Only(world))?;
        Ok(scene
            .example(ExprId::TRUE, exprs)?
            .expect("the world stands"))
    }

    fn moment(&mut self, cause: Cause) -> &mut Moment<'a> {
        self.initial
            .as_mut()
            .filter(|_| cause.is_initial)
            .unwrap_or(&mut self.now)
    }
}

fn when(cause: Cause) -> &'static str {
    if cause.is_initial {
        "at the start "
    } else {
        ""
    }
}
