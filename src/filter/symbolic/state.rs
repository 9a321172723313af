//! Everything that the symbolic filter holds, and how it starts.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::batch::{BatchItem, KnowledgeBatch};
use super::bdd::{Bdd, BddManager, Renaming};
use super::bit_vector::BitVector;
use super::encoding::{BddEncoding, primed};
use super::limits::BddBudget;
use crate::control::{Control, Stop};
use crate::filter::location::{declaration, reached_at};
use crate::id::Table;
use crate::model::{AgentId, CounterId, ExprId, MemoryId, Model};
use crate::source::Span;

/// A Kripke model, held as BDDs.
pub struct SymbolicModel<'a> {
    pub model: &'a Model,
    pub encoding: BddEncoding<'a>,
    pub bdds: BddManager<'a>,
    /// The set of all primed bits.
    pub primed_bits: Bdd,
    /// Puts each bit's primed copy in its place.
    pub priming: Renaming,
    pub now: SymbolicState,
    /// The state before the first announcement, once that has been made.
    pub initial: Option<SymbolicState>,
    /// Among the standing worlds, those that satisfy every `actually` so far.
    pub actual: Bdd,
    /// Among the standing worlds, those that are counted, visited and sampled.
    pub scope: Bdd,
    /// What has been worked out about expressions that do not need the story.
    pub lasting_cache: BddCache,
    /// The batches last used, since a `repeat` asks about the same ones on each pass.
    pub batches: FxHashMap<Vec<BatchItem>, KnowledgeBatch>,
}

/// All that the value of an expression can depend on, besides the world.
#[derive(Clone)]
pub struct SymbolicState {
    pub standing: Bdd,
    /// For each agent, the pairs of worlds that it cannot tell apart, if both are standing.
    pub indistinguishable: Table<AgentId, Bdd>,
    pub memories: FxHashMap<MemoryId, BitVector>,
    pub counters: FxHashMap<CounterId, i64>,
    /// What has been worked out since any of the above last changed.
    pub cache: BddCache,
}

#[derive(Clone, Default)]
pub struct BddCache {
    pub values: FxHashMap<(ExprId, CareSet), BitVector>,
    pub primed_values: FxHashMap<ExprId, BitVector>,
    /// The pairs of worlds in which some expressions have the same values.
    pub agreements: FxHashMap<Vec<ExprId>, Bdd>,
    pub primed_standing: Option<Bdd>,
}

/// The standing worlds in which a value must be right. In the others it may be anything.
///
/// There is often just one actual world, and what is known in one world is quick to find.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum CareSet {
    All,
    Only(Bdd),
}

impl<'a> SymbolicModel<'a> {
    /// The worlds that satisfy the facts.
    pub fn new(model: &'a Model, budget: BddBudget, control: &'a Control) -> Result<Self, Stop> {
        let encoding = BddEncoding::new(model);
        let bdds = BddManager::new(encoding.var_count, budget, control)?;
        let primed_bits = bdds.var_set(encoding.world_bits().map(primed))?;
        let priming = bdds.renaming(encoding.world_bits().map(|bit| (bit, primed(bit))))?;

        let everything = bdds.constant(true);
        let now = SymbolicState {
            standing: everything.clone(),
            indistinguishable: model.agents.iter().map(|_| everything.clone()).collect(),
            memories: FxHashMap::default(),
            counters: FxHashMap::default(),
            cache: BddCache::default(),
        };
        let mut worlds = Self {
            model,
            encoding,
            bdds,
            primed_bits,
            priming,
            now,
            initial: None,
            actual: everything.clone(),
            scope: everything,
            lasting_cache: BddCache::default(),
            batches: FxHashMap::default(),
        };

        worlds.apply_facts()?;
        Ok(worlds)
    }

    fn apply_facts(&mut self) -> Result<(), Stop> {
        let mut rules = self.rules()?;
        rules.sort_by_cached_key(|(rule, _)| Reverse(rule.top_var()));
        for (rule, span) in rules {
            let both = self.bdds.and(&rule, &self.now.standing);
            self.now.standing = both.map_err(|stop| reached_at(stop, span))?;
        }
        Ok(())
    }

    /// All that a world must satisfy, each part with the line that it comes from.
    fn rules(&mut self) -> Result<Vec<(Bdd, Span)>, Stop> {
        let model = self.model;
        let mut rules = Vec::new();
        let mut add = |rule: Result<Bdd, Stop>, span| -> Result<(), Stop> {
            let rule = rule.map_err(|stop| reached_at(stop, span))?;
            rules.push((rule, span));
            Ok(())
        };

        for (id, var) in model.vars.entries() {
            add(self.within_bounds(id), declaration(model, var))?;
        }
        for domain in model.domains.iter() {
            let places = domain.places.iter().map(|&place| model.vars[place].expr);
            let places: Vec<ExprId> = places.collect();
            add(self.distinct(&places, &CareSet::All), domain.span)?;
        }
        for fact in &model.facts {
            add(self.truth(fact.expr, &CareSet::All), fact.span)?;
        }
        Ok(rules)
    }

    /// Where what is worked out about `exprs` is kept.
    pub fn cache_for(&mut self, exprs: &[ExprId]) -> &mut BddCache {
        if exprs.iter().any(|&expr| self.model.graph.needs_story(expr)) {
            &mut self.now.cache
        } else {
            &mut self.lasting_cache
        }
    }

    /// The present state, in order to change it.
    pub fn now_mut(&mut self) -> &mut SymbolicState {
        self.now.cache = BddCache::default();
        &mut self.now
    }

    /// The same function, of the primed world.
    pub fn prime(&self, bdd: &Bdd) -> Result<Bdd, Stop> {
        self.bdds.rename(bdd, &self.priming)
    }

    /// The standing worlds, out of those in `among`, in which `fact` holds.
    pub fn worlds_where(&mut self, fact: ExprId, among: Bdd) -> Result<Bdd, Stop> {
        let worlds = self.bdds.and(&self.now.standing, &among)?;
        let truth = self.truth(fact, &CareSet::Only(among))?;
        self.bdds.and(&worlds, &truth)
    }
}
