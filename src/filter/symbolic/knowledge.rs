//! What agents know. A claim is known in a world unless some standing world is indistinguishable
//! from it and refutes the claim.

use std::ops::ControlFlow;

use super::bdd::Bdd;
use super::bit_vector::{BitVector, width_for};
use super::limits;
use super::state::{CareSet, SymbolicModel};
use crate::control::Stop;
use crate::model::{AgentId, Claim, ExprId, Hypothesis, Node};

impl SymbolicModel<'_> {
    /// Distributed knowledge, whose relation is the intersection of the agents' own.
    pub fn knows(
        &mut self,
        agents: &[AgentId],
        claim: &Claim,
        care: &CareSet,
    ) -> Result<Bdd, Stop> {
        let mut conditions = self.relations(agents);
        conditions.push(self.refutations(claim)?);
        let mut doubts = self.bdds.all(conditions)?;

        // A hint may be false here, so the doubt is looked for in the worlds where it is true.
        if let (Some(&Hypothesis::That(fact)), _) = claim.parts() {
            let supposed = self.truth(fact, &CareSet::All)?;
            let doubtful = self.preimage_of_standing(&doubts, &CareSet::Only(supposed))?;
            let mut conditions = self.relations(agents);
            conditions.push(self.prime(&doubtful)?);
            doubts = self.bdds.all(conditions)?;
        }
        Ok(self.preimage_of_standing(&doubts, care)?.not())
    }

    /// A fact is common knowledge unless the union of the agents' relations leads, in any number of
    /// steps, to a world where it is false. Those that do are found as a least fixed point.
    pub fn common_knowledge(&mut self, agents: &[AgentId], fact: ExprId) -> Result<Bdd, Stop> {
        let fact = self.truth(fact, &CareSet::All)?;
        let bdds = &self.bdds;
        let standing = &self.now.standing;
        let union = bdds.any(self.relations(agents))?;

        let mut doubted = bdds.and(standing, &fact.not())?;
        for _ in 0..limits::CHAIN {
            let linked = bdds.and_exists(&union, &self.prime(&doubted)?, &self.primed_bits)?;
            let wider = bdds.ite(&linked, standing, &doubted)?;
            if wider == doubted {
                return Ok(doubted.not());
            }
            doubted = wider;
        }
        Err(limits::chain_too_long().into())
    }

    /// The agents' indistinguishability relations.
    pub fn relations(&self, agents: &[AgentId]) -> Vec<Bdd> {
        let all = &self.now.indistinguishable;
        agents.iter().map(|&agent| all[agent].clone()).collect()
    }

    /// The worlds that the relation pairs with some standing world.
    pub fn preimage_of_standing(&mut self, relation: &Bdd, care: &CareSet) -> Result<Bdd, Stop> {
        let standing = match &self.now.cache.primed_standing {
            Some(standing) => standing.clone(),
            None => self.prime(&self.now.standing)?,
        };
        self.now.cache.primed_standing = Some(standing.clone());

        let relation = match care {
            CareSet::All => relation,
            CareSet::Only(worlds) => &self.bdds.and(relation, worlds)?,
        };
        self.bdds.and_exists(relation, &standing, &self.primed_bits)
    }

    /// The pairs of worlds in which the second, if it cannot be ruled out, keeps the claim from
    /// being known in the first.
    pub fn refutations(&mut self, claim: &Claim) -> Result<Bdd, Stop> {
        let upheld = match claim {
            Claim::World => self.agreement(&self.model.situation_exprs())?,
            Claim::Values(values) => self.agreement(values)?,
            Claim::That(fact) => self.primed_value(*fact)?.truth(),
            Claim::IfTold(parts) => {
                let is_left = match &parts.0 {
                    Hypothesis::Seen(values) => self.agreement(values)?,
                    Hypothesis::That(fact) => self.primed_value(*fact)?.truth(),
                };
                let refutations = self.refutations(&parts.1)?;
                return self.bdds.and(&is_left, &refutations);
            }
        };
        Ok(upheld.not())
    }

    /// The pairs of worlds that give each of `exprs` the same value.
    pub fn agreement(&mut self, exprs: &[ExprId]) -> Result<Bdd, Stop> {
        if let Some(agreement) = self.cache_for(exprs).agreements.get(exprs) {
            return Ok(agreement.clone());
        }

        let agreement = if let [only] = *exprs {
            self.agreement_on(only)?
        } else {
            let mut each = Vec::new();
            for &expr in exprs {
                each.push(self.agreement(&[expr])?);
            }
            self.bdds.all(each)?
        };

        let cache = self.cache_for(exprs);
        cache.agreements.insert(exprs.to_vec(), agreement.clone());
        Ok(agreement)
    }

    fn agreement_on(&mut self, expr: ExprId) -> Result<Bdd, Stop> {
        if let Some(agreement) = self.agreement_on_sum(expr)? {
            return Ok(agreement);
        }

        let graph = &self.model.graph;
        let bounds = graph.bounds(expr);
        let has_many_cases = bounds.size() > self.bdds.budget.cases() as u128;
        match &graph[expr] {
            Node::Sum { terms, .. } if terms.len() > 2 => {
                self.agreement_by_difference(terms, width_for(bounds))
            }
            Node::Var(_) => self.agreement_by_bits(expr),
            _ if has_many_cases => self.agreement_by_bits(expr),
            _ => self.agreement_by_cases(expr),
        }
    }

    /// Keeping track of one running difference takes far fewer nodes than two running totals.
    fn agreement_by_difference(
        &mut self,
        terms: &[(i64, ExprId)],
        width: usize,
    ) -> Result<Bdd, Stop> {
        let mut changes = Vec::new();
        for &(factor, term) in terms {
            changes.push((factor, self.value(term, &CareSet::All)?));
            changes.push((factor.wrapping_neg(), self.primed_value(term)?));
        }
        let difference = self.bdds.sum(changes, 0, width)?;
        self.bdds.equal(&difference, &self.bdds.number(0))
    }

    fn agreement_by_bits(&mut self, expr: ExprId) -> Result<Bdd, Stop> {
        let value = self.value(expr, &CareSet::All)?;
        let primed = self.primed_value(expr)?;
        self.bdds.equal(&value, &primed)
    }

    /// The pairs that agree on just some bits of a product take far more nodes than the result, so
    /// this goes value by value.
    fn agreement_by_cases(&mut self, expr: ExprId) -> Result<Bdd, Stop> {
        let value = self.value(expr, &CareSet::All)?;
        let bdds = &self.bdds;
        let mut pairs = Vec::new();
        bdds.for_each_case(bdds.constant(true), &[value], &mut |_, worlds| {
            pairs.push(bdds.and(worlds, &self.prime(worlds)?)?);
            Ok(ControlFlow::Continue(()))
        })?;
        bdds.any(pairs)
    }

    /// The value of `expr` in the second world of a pair.
    fn primed_value(&mut self, expr: ExprId) -> Result<BitVector, Stop> {
        if let Some(primed) = self.cache_for(&[expr]).primed_values.get(&expr) {
            return Ok(primed.clone());
        }

        let value = self.value(expr, &CareSet::All)?;
        let primed = value.map(|bit| self.prime(bit))?;
        let cache = self.cache_for(&[expr]);
        cache.primed_values.insert(expr, primed.clone());
        Ok(primed)
    }
}
