//! A story from the inside: why, in the world as it turns out to be, each speaker knows or does
//! not.
//!
//! An agent starts from the worlds that fit the facts and what it sees, and crosses off each that
//! an earlier line would have been false in. If that is because someone would have known, it goes
//! through that one's reasoning in turn. A filter forgets the worlds that have fallen, so the story
//! is [played again](replay) for each level of that.

mod insight;
mod replay;
mod sentences;
mod telling;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

pub use telling::{Outlook, Thought};

use self::insight::{Belief, Insight};
use self::replay::replay;
use self::telling::Teller;
use super::label::label;
use super::observations::Observations;
use super::prepared::PreparedStory;
use super::script::Script;
use super::{LineKind, StoryLine};
use crate::control::{Control, Stop};
use crate::model::{Claim, ExprId, Graph, Model, Node, StepKind};
use crate::solutions::Solutions;
use crate::source::{Source, Span};

/// One agent's reasoning is followed into that of others no further than this.
const DEEPEST: usize = 3;
/// If more agents than this are in the same case, the first stands for all.
const MOST_ALIKE: usize = 2;
/// The most beliefs that are looked into on one level.
const MOST_BELIEFS: usize = 40;

/// One solution, and how the agents reason in it.
#[derive(Clone, Debug)]
pub struct RealWorld {
    pub label: String,
    /// There is at least one.
    pub thoughts: Vec<Thought>,
}

/// How a story ends in one of its solutions.
pub struct Finale {
    world: Vec<i64>,
    /// Those of the closing claims that hold there.
    known: Vec<ExprId>,
    seen: Observations,
}

impl Finale {
    /// That of the first solution, if there is one.
    pub fn of(
        model: &Model,
        solutions: &mut dyn Solutions,
        seen: Observations,
    ) -> Result<Option<Self>, Stop> {
        let claims = closing_claims(model);
        let exprs = [model.world_exprs(), claims.clone()].concat();
        let Some(mut world) = solutions.example(ExprId::TRUE, &exprs)? else {
            return Ok(None);
        };
        let truths = world.split_off(model.vars.len());
        let known = claims
            .into_iter()
            .zip(truths)
            .filter(|&(_, truth)| truth != 0);
        let known = known.map(|(claim, _)| claim).collect();
        Ok(Some(Self { world, known, seen }))
    }
}

/// A story that has been told. A *moment* is the time just before one of its announcements, or its
/// end, and is named by the number of announcements that came before.
struct Chronicle<'a> {
    announcements: Vec<&'a StoryLine>,
    finale: &'a Finale,
}

impl<'a> Chronicle<'a> {
    fn new(lines: &'a [StoryLine], finale: &'a Finale) -> Self {
        let is_announcement = |line: &&StoryLine| line.rule == LineKind::Announcement;
        Self {
            announcements: lines.iter().filter(is_announcement).collect(),
            finale,
        }
    }

    fn end(&self) -> usize {
        self.announcements.len()
    }

    fn seen(&self, moment: usize) -> &Observations {
        let line = self.announcements.get(moment);
        line.map_or(&self.finale.seen, |line| &line.seen)
    }
}

/// None if nobody has any reasoning to do that is short enough to tell.
pub fn follow(
    source: &Source,
    script: &Script,
    lines: &[StoryLine],
    finale: &Finale,
    control: &Control,
) -> Result<Option<RealWorld>, Stop> {
    let model = script.wording.facts.model;
    let chronicle = Chronicle::new(lines, finale);
    let insights = match insights(model, &chronicle, control) {
        Ok(insights) => insights,
        Err(Stop::Refused(_)) => return Ok(None),
        Err(stop) => return Err(stop),
    };

    let teller = Teller {
        source,
        script,
        chronicle: &chronicle,
    };
    let thoughts = teller.thoughts(&insights);
    Ok((!thoughts.is_empty()).then(|| RealWorld {
        label: label(model, &finale.world),
        thoughts,
    }))
}

fn insights(model: &Model, chronicle: &Chronicle, control: &Control) -> Result<Vec<Insight>, Stop> {
    // The last step is there to show the scene at the end.
    let story = PreparedStory::ending_with(model.clone(), ExprId::TRUE, Span::default());
    let beliefs = beliefs_in_story(&model.graph, chronicle);

    let mut insights: Vec<Insight> = Vec::new();
    for insight in replay(&story, chronicle, beliefs, control)?
        .into_iter()
        .flatten()
    {
        let is_said = insight.belief.told_at < chronicle.end();
        let is_plain_fact =
            matches!(insight.claim, Claim::That(it) if !model.graph.needs_story(it));
        let is_seen_outright = insight.knows && !insight.has_falls() && (is_plain_fact || !is_said);
        if !is_seen_outright && !insights.iter().any(|it| it.is_like(&insight)) {
            insights.push(insight);
        }
    }

    let sure = insights.iter_mut().filter(|it| it.knows).collect();
    deepen(&story, chronicle, sure, DEEPEST, control)?;
    Ok(insights)
}

/// Adds the reasoning of those who would have spoken otherwise, to so many more `levels`.
fn deepen(
    story: &PreparedStory,
    chronicle: &Chronicle,
    insights: Vec<&mut Insight>,
    levels: usize,
    control: &Control,
) -> Result<(), Stop> {
    let graph = &story.model.graph;
    let open = insights.into_iter().flat_map(|it| it.open_ends(graph));
    let (beliefs, places): (Vec<_>, Vec<_>) = open.take(MOST_BELIEFS).unzip();
    if levels == 0 || beliefs.is_empty() {
        return Ok(());
    }

    let mut inner = Vec::new();
    for (place, insight) in places
        .into_iter()
        .zip(replay(story, chronicle, beliefs, control)?)
    {
        *place = insight;
        inner.extend(place.as_mut());
    }
    deepen(story, chronicle, inner, levels - 1, control)
}

/// What each line says of who knows what, and then what is known at the end.
fn beliefs_in_story(graph: &Graph, chronicle: &Chronicle) -> Vec<Belief> {
    let Finale { world, known, .. } = chronicle.finale;
    let said = chronicle.announcements.iter().map(|line| &line.claims);
    let mut beliefs = Vec::new();
    for (told_at, claims) in said.chain([known]).enumerate() {
        let parts = pieces_of_knowledge(graph, claims);
        let belief = |(expr, is_initial)| Belief::new(graph, world, expr, told_at, is_initial);
        let mut here: Vec<Belief> = parts.into_iter().filter_map(belief).collect();
        if here.chunk_by(|one, next| one.agent == next.agent).count() > MOST_ALIKE {
            let first = here[0].agent;
            here.retain(|belief| belief.agent == first);
        }
        beliefs.extend(here);
    }
    // The ends of a long story matter more than its middle.
    if beliefs.len() > MOST_BELIEFS {
        beliefs.drain(MOST_BELIEFS / 2..beliefs.len() - MOST_BELIEFS / 2);
    }
    beliefs
}

/// Those that some truth values are made of, each with whether it is about the start.
fn pieces_of_knowledge(graph: &Graph, claims: &[ExprId]) -> Vec<(ExprId, bool)> {
    let mut parts = Vec::new();
    let mut pending: Vec<_> = claims.iter().rev().map(|&claim| (claim, false)).collect();
    let mut reached = FxHashSet::default();
    while let Some((expr, is_initial)) = pending.pop() {
        match &graph[expr] {
            _ if !graph.needs_story(expr) || !reached.insert((expr, is_initial)) => {}
            Node::Knows { .. } => parts.push((expr, is_initial)),
            &Node::Not(inner) => pending.push((inner, is_initial)),
            &Node::Initially(inner) => pending.push((inner, true)),
            Node::And(items) | Node::Or(items) => {
                pending.extend(items.iter().rev().map(|&item| (item, is_initial)));
            }
            _ => {}
        }
    }
    parts
}

/// The pieces of knowledge that end a `repeat`, or that a question is about.
fn closing_claims(model: &Model) -> Vec<ExprId> {
    let mut roots: Vec<ExprId> = model.questions.iter().flat_map(|it| it.exprs()).collect();
    model.for_each_step(|step| {
        if let StepKind::RepeatUntil { until, .. } = step.kind {
            roots.push(until);
        }
    });
    let mut claims = model.graph.reachable(&roots);
    claims.retain(|&expr| Belief::is_about(&model.graph, expr));
    claims
}
