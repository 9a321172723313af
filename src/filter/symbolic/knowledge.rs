//! What agents know. A claim is unknown in a world if some standing twin looks the same and refutes it.

use std::ops::ControlFlow;

use super::diagrams::Bdd;
use super::limits;
use super::state::{Focus, Symbolic};
use super::word::{Word, width};
use crate::control::Stop;
use crate::model::{AgentId, Claim, ExprId, Node};

impl Symbolic<'_> {
    pub fn knows(&mut self, agents: &[AgentId], claim: &Claim, focus: &Focus) -> Result<Bdd, Stop> {
        let mut conditions = self.confusions(agents);
        conditions.push(self.refutations(claim)?);
        let doubts = self.diagrams.all(conditions)?;
        Ok(self.has_standing_twin(&doubts, focus)?.not())
    }

    /// Spreads doubt from the worlds where the fact is false, until it reaches no more.
    pub fn common(&mut self, agents: &[AgentId], fact: ExprId) -> Result<Bdd, Stop> {
        let fact = self.truth(fact, &None)?;
        let diagrams = &self.diagrams;
        let links = diagrams.any(self.confusions(agents))?;
        let mut doubted = diagrams.and(&self.now.standing, &fact.not())?;
        for _ in 0..limits::CHAIN {
            let linked = diagrams.both_for_some(
                &self.twins,
                &links,
                &diagrams.rename(&doubted, &self.to_twins)?,
            )?;
            let wider = diagrams.choose(&linked, &self.now.standing, &doubted)?;
            if wider == doubted {
                return Ok(doubted.not());
            }
            doubted = wider;
        }
        Err(limits::chain_too_long().into())
    }

    pub fn confusions(&self, agents: &[AgentId]) -> Vec<Bdd> {
        agents
            .iter()
            .map(|&agent| self.now.confused[agent].clone())
            .collect()
    }

    /// The worlds that make one of `pairs` with some standing twin.
    pub fn has_standing_twin(&mut self, pairs: &Bdd, focus: &Focus) -> Result<Bdd, Stop> {
        let standing = match &mut self.now.memo.standing_twins {
            Some(standing) => standing,
            unknown => unknown.insert(self.diagrams.rename(&self.now.standing, &self.to_twins)?),
        };
        let pairs = match focus {
            None => pairs,
            Some(focus) => &self.diagrams.and(pairs, focus)?,
        };
        self.diagrams.both_for_some(&self.twins, pairs, standing)
    }

    /// The pairs in which the twin, if it cannot be ruled out, keeps the claim from being known in the world.
    pub fn refutations(&mut self, claim: &Claim) -> Result<Bdd, Stop> {
        let upheld = match claim {
            Claim::World => self.agreement(&self.model.world_exprs())?,
            Claim::Values(values) => self.agreement(values)?,
            Claim::That(fact) => self.twin_word(*fact)?.truth(),
        };
        Ok(upheld.not())
    }

    /// The pairs in which each of `exprs` is the same in the world and its twin.
    pub fn agreement(&mut self, exprs: &[ExprId]) -> Result<Bdd, Stop> {
        if let Some(agreement) = self.memo(exprs).agreements.get(exprs) {
            return Ok(agreement.clone());
        }
        let agreement = match *exprs {
            [only] => self.agreement_on(only)?,
            _ => {
                let each = exprs
                    .iter()
                    .map(|&expr| self.agreement(&[expr]))
                    .collect::<Result<_, _>>()?;
                self.diagrams.all(each)?
            }
        };
        self.memo(exprs)
            .agreements
            .insert(exprs.to_vec(), agreement.clone());
        Ok(agreement)
    }

    fn agreement_on(&mut self, expr: ExprId) -> Result<Bdd, Stop> {
        if let Some(agreement) = self.agreement_on_sum(expr)? {
            return Ok(agreement);
        }
        let graph = &self.model.graph;
        if let Node::Sum { terms, .. } = &graph[expr]
            && terms.len() > 2
        {
            // Keeping track of one running difference takes far fewer nodes than two running totals.
            let mut changes = Vec::new();
            for &(factor, term) in terms {
                changes.push((factor, self.word(term, &None)?));
                changes.push((factor.wrapping_neg(), self.twin_word(term)?));
            }
            let change = self.diagrams.sum(changes, 0, width(graph.bounds(expr)))?;
            return self.diagrams.equal(&change, &self.diagrams.number(0));
        }
        let word = self.word(expr, &None)?;
        let diagrams = &self.diagrams;
        if matches!(graph[expr], Node::Var(_))
            || graph.bounds(expr).size() > diagrams.budget.cases() as u128
        {
            let twin = self.twin_word(expr)?;
            return self.diagrams.equal(&word, &twin);
        }
        // Value by value: the pairs that agree on just some bits of a product take far more nodes than the result.
        let mut pairs = Vec::new();
        diagrams.for_each_case(diagrams.constant(true), &[word], |_, worlds| {
            pairs.push(diagrams.and(worlds, &diagrams.rename(worlds, &self.to_twins)?)?);
            Ok(ControlFlow::Continue(()))
        })?;
        diagrams.any(pairs)
    }

    /// The value of `expr` in the twin.
    fn twin_word(&mut self, expr: ExprId) -> Result<Word, Stop> {
        if let Some(word) = self.memo(&[expr]).twin_words.get(&expr) {
            return Ok(word.clone());
        }
        let word = self
            .word(expr, &None)?
            .map(|bit| self.diagrams.rename(bit, &self.to_twins))?;
        self.memo(&[expr]).twin_words.insert(expr, word.clone());
        Ok(word)
    }
}
