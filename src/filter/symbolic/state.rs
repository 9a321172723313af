//! Everything that the symbolic filter holds, and how it starts.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::diagrams::{Bdd, Diagrams, Renaming};
use super::family::{Family, Member};
use super::levels::{Levels, twin};
use super::limits::Budget;
use super::word::Word;
use crate::control::{Control, Stop};
use crate::id::Table;
use crate::model::{AgentId, CounterId, ExprId, MemoryId, Model};
use crate::source::Span;

/// A set of worlds, held as a diagram over their bits.
pub struct Symbolic<'a> {
    pub model: &'a Model,
    pub levels: Levels<'a>,
    pub diagrams: Diagrams<'a>,
    /// The set of all twin levels.
    pub twins: Bdd,
    pub to_twins: Renaming,
    pub now: Moment,
    /// The moment before the first announcement, once that has been made.
    pub initial: Option<Moment>,
    /// Among the standing worlds, those that satisfy every `actually` so far.
    pub actual: Bdd,
    /// Among the standing worlds, those that are counted, visited and sampled.
    pub scope: Bdd,
    /// What has been worked out about expressions that do not need the story.
    pub lasting: Memo,
    /// The families last used, since a `repeat` asks about the same ones on each pass.
    pub families: FxHashMap<Vec<Member>, Family>,
}

/// All that the value of an expression can depend on, besides the world.
#[derive(Clone)]
pub struct Moment {
    pub standing: Bdd,
    /// For each agent, the pairs of a world and a twin that it cannot tell apart, if both are standing.
    pub confused: Table<AgentId, Bdd>,
    pub memories: FxHashMap<MemoryId, Word>,
    pub counters: FxHashMap<CounterId, i64>,
    /// What has been worked out since any of the above last changed.
    pub memo: Memo,
}

#[derive(Clone, Default)]
pub struct Memo {
    pub words: FxHashMap<(ExprId, Focus), Word>,
    pub twin_words: FxHashMap<ExprId, Word>,
    /// The pairs of worlds in which some expressions have the same values.
    pub agreements: FxHashMap<Vec<ExprId>, Bdd>,
    /// The standing worlds, as twins.
    pub standing_twins: Option<Bdd>,
}

/// The standing worlds in which a value must be right; none for all of them. In the others it may be anything.
///
/// There is often just one actual world, and what is known in one world is quick to find.
pub type Focus = Option<Bdd>;

impl<'a> Symbolic<'a> {
    /// The worlds that satisfy the facts.
    pub fn new(model: &'a Model, budget: Budget, control: &'a Control) -> Result<Self, Stop> {
        let levels = Levels::new(model);
        let diagrams = Diagrams::new(levels.count, budget, control)?;
        let everything = diagrams.constant(true);
        let mut worlds = Self {
            model,
            twins: diagrams.level_set(levels.world().map(twin))?,
            to_twins: diagrams.renaming(levels.world().map(|level| (level, twin(level))))?,
            levels,
            diagrams,
            now: Moment {
                standing: everything.clone(),
                confused: model.agents.iter().map(|_| everything.clone()).collect(),
                memories: FxHashMap::default(),
                counters: FxHashMap::default(),
                memo: Memo::default(),
            },
            initial: None,
            actual: everything.clone(),
            scope: everything,
            lasting: Memo::default(),
            families: FxHashMap::default(),
        };
        worlds.apply_facts()?;
        Ok(worlds)
    }

    fn apply_facts(&mut self) -> Result<(), Stop> {
        let model = self.model;
        let mut rules = Vec::new();
        let mut add = |rule: Result<Bdd, Stop>, span| {
            rule.map(|rule| rules.push((rule, span))).map_err(at(span))
        };
        for (var, declared) in model.vars.entries() {
            add(self.within_bounds(var), super::declaration(model, declared))?;
        }
        for domain in model.domains.iter() {
            let places: Vec<ExprId> = domain
                .places
                .iter()
                .map(|&place| model.vars[place].expr)
                .collect();
            add(self.distinct(&places, &None), domain.span)?;
        }
        for fact in &model.facts {
            add(self.truth(fact.expr, &None), fact.span)?;
        }
        rules.sort_by_cached_key(|(rule, _)| Reverse(rule.top()));
        for (rule, span) in rules {
            self.now.standing = self
                .diagrams
                .and(&rule, &self.now.standing)
                .map_err(at(span))?;
        }
        Ok(())
    }

    /// Where what is worked out about `exprs` is kept.
    pub fn memo(&mut self, exprs: &[ExprId]) -> &mut Memo {
        if exprs.iter().any(|&expr| self.model.graph.needs_story(expr)) {
            &mut self.now.memo
        } else {
            &mut self.lasting
        }
    }

    /// The present moment, in order to change it.
    pub fn change(&mut self) -> &mut Moment {
        self.now.memo = Memo::default();
        &mut self.now
    }
}

/// Points a refusal at the line that ran into it.
fn at(span: Span) -> impl Fn(Stop) -> Stop {
    move |stop| match stop {
        Stop::Refused(refusal) => refusal.label(span, "reached at this line").into(),
        Stop::Cancelled => stop,
    }
}
