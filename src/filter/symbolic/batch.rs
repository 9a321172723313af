//! Judging what many agents know in one relational product, instead of one each.
//!
//! The statements "this agent knows that claim" are multiplexed into one BDD, in which selector
//! variables say which of them is meant. Where agents see nearly the same things, their parts of it
//! are nearly all shared. The selectors are then quantified away. No symmetry is assumed: the less
//! the statements have in common, the less is saved.

use std::collections::BTreeMap;

use super::bdd::{Bdd, BddVar};
use super::encoding::Selectable;
use super::state::{CareSet, SymbolicModel};
use crate::control::Stop;
use crate::model::{AgentId, Claim, ExprId, Node};

/// The most batches kept for use again.
const KEPT: usize = 8;

/// A statement that one agent knows a claim, where both have selectors.
pub struct Batchable<'a> {
    agent: AgentId,
    agent_selector: BddVar,
    claim: &'a Claim,
    claim_selector: BddVar,
}

/// Such a statement, with the BDDs that it depends on.
#[derive(PartialEq, Eq, Hash)]
pub struct BatchItem {
    agent_selector: BddVar,
    indistinguishable: Bdd,
    claim_selector: BddVar,
    refutations: Bdd,
}

/// Several items, of which the selectors pick one.
#[derive(Clone)]
pub struct KnowledgeBatch {
    /// The set of the selectors.
    selectors: Bdd,
    /// The values of the selectors that pick an item.
    picks: Bdd,
    /// With those values, the pairs of worlds that keep that item's agent from knowing its claim.
    doubts: Bdd,
}

impl<'a> SymbolicModel<'a> {
    pub fn batchable(&self, expr: ExprId) -> Option<Batchable<'a>> {
        let Node::Knows { agents, claim } = &self.model.graph[expr] else {
            return None;
        };
        let (&[agent], None) = (&agents[..], claim.parts().0) else {
            return None;
        };
        let selectors = &self.encoding.selectors;
        Some(Batchable {
            agent,
            agent_selector: *selectors.get(&Selectable::Agent(agent))?,
            claim,
            claim_selector: *selectors.get(&Selectable::Claim(claim))?,
        })
    }

    /// Where all of `exprs` are as `wanted`. Each must be [batchable](Self::batchable).
    pub fn judge_batch(
        &mut self,
        exprs: &[ExprId],
        wanted: bool,
        care: &CareSet,
    ) -> Result<Bdd, Stop> {
        let mut items = Vec::new();
        for &expr in exprs {
            let statement = self.batchable(expr).expect("it has selectors");
            items.push(BatchItem {
                agent_selector: statement.agent_selector,
                indistinguishable: self.now.indistinguishable[statement.agent].clone(),
                claim_selector: statement.claim_selector,
                refutations: self.refutations(statement.claim)?,
            });
        }
        let KnowledgeBatch {
            selectors,
            picks,
            doubts,
        } = self.batch(items)?;

        let known = self.preimage_of_standing(&doubts, care)?.not();
        let unwanted = known.is(!wanted);
        let has_exception = self.bdds.and_exists(&picks, &unwanted, &selectors)?;
        Ok(has_exception.not())
    }

    fn batch(&mut self, items: Vec<BatchItem>) -> Result<KnowledgeBatch, Stop> {
        if let Some(batch) = self.batches.get(&items) {
            return Ok(batch.clone());
        }

        let always = self.bdds.constant(true);
        let selectors = items
            .iter()
            .flat_map(|item| [item.agent_selector, item.claim_selector]);
        let batch = KnowledgeBatch {
            selectors: self.bdds.var_set(selectors)?,
            picks: self.multiplex(&items, &|_| [&always, &always])?,
            doubts: self.multiplex(&items, &|it| [&it.indistinguishable, &it.refutations])?,
        };

        if self.batches.len() == KEPT {
            self.batches.clear();
        }
        self.batches.insert(items, batch.clone());
        Ok(batch)
    }

    /// True where the selectors pick an item and both of its `parts` hold: the agent's part, and
    /// the claim's.
    fn multiplex<'i>(
        &self,
        items: &'i [BatchItem],
        parts: &dyn Fn(&'i BatchItem) -> [&'i Bdd; 2],
    ) -> Result<Bdd, Stop> {
        // Every agent heeds every claim's selector, so that the BDD has only the first one to keep
        // track of.
        let mut no_claims = BTreeMap::new();
        for item in items {
            no_claims.insert(item.claim_selector, self.bdds.constant(false));
        }

        let mut items: Vec<&BatchItem> = items.iter().collect();
        items.sort_by_cached_key(|item| item.agent_selector);
        let mut agents = BTreeMap::new();
        for own_items in items.chunk_by(|a, b| a.agent_selector == b.agent_selector) {
            let mut claims = no_claims.clone();
            for item in own_items {
                let [_, claim_part] = parts(item);
                claims.insert(item.claim_selector, claim_part.clone());
            }

            let [agent_part, _] = parts(own_items[0]);
            let both = self.bdds.and(agent_part, &self.first_selected(&claims)?)?;
            agents.insert(own_items[0].agent_selector, both);
        }
        self.first_selected(&agents)
    }

    /// The option of the first selector that is on; false if none is.
    fn first_selected(&self, options: &BTreeMap<BddVar, Bdd>) -> Result<Bdd, Stop> {
        let mut chosen = self.bdds.constant(false);
        for (&selector, option) in options.iter().rev() {
            chosen = self.bdds.ite(&self.bdds.var(selector)?, option, &chosen)?;
        }
        Ok(chosen)
    }
}
