//! The value of any expression in every standing world.

use std::rc::Rc;

use super::column::PackedColumn;
use super::compile::compile;
use super::live_rows::LiveRows;
use super::program::VectorProgram;
use super::{ListedModel, knowledge, mask, partition};
use crate::control::Stop;
use crate::model::{AgentId, Bounds, Claim, ExprId, Hypothesis, Node};

impl<'a> ListedModel<'a> {
    pub(super) fn column(&mut self, expr: ExprId) -> Result<Rc<PackedColumn>, Stop> {
        Ok(self.evaluate(&[expr])?.remove(0))
    }

    /// A column for each expression.
    pub(super) fn evaluate(&mut self, exprs: &[ExprId]) -> Result<Vec<Rc<PackedColumn>>, Stop> {
        let graph = &self.resources.model.graph;
        let mut missing = exprs.to_vec();
        missing.retain(|&expr| self.stored(expr).is_none() && !graph[expr].needs_story());
        if !missing.is_empty() {
            self.compute(&missing)?;
        }
        self.inputs(exprs)
    }

    /// Runs one program for all the expressions, and caches their columns.
    fn compute(&mut self, exprs: &[ExprId]) -> Result<(), Stop> {
        let (program, inputs) = self.prepare(exprs)?;
        let inputs: Vec<&PackedColumn> = inputs.iter().map(Rc::as_ref).collect();
        let outputs = program.run(&self.resources, self.len, &inputs)?;

        for (&expr, mut column) in exprs.iter().zip(outputs) {
            if column.max_code() > 1 {
                column.tighten(&self.resources)?;
            }
            self.cache.insert(expr, Rc::new(column));
        }
        Ok(())
    }

    /// A program for the expressions, and its inputs.
    pub(super) fn prepare(
        &mut self,
        exprs: &[ExprId],
    ) -> Result<(VectorProgram<'a>, Vec<Rc<PackedColumn>>), Stop> {
        let graph = &self.resources.model.graph;
        let is_stored = |expr| self.stored(expr).is_some();
        let program = compile(&self.resources, graph, exprs, self.len, &is_stored)?;
        let inputs = self.inputs(&program.inputs)?;
        Ok((program, inputs))
    }

    /// Empties the cache if memory is short. Never called during an evaluation, which counts on
    /// what it has cached.
    pub(super) fn make_room(&mut self) {
        if self.resources.is_memory_short() {
            self.cache.clear();
        }
    }

    fn stored(&self, expr: ExprId) -> Option<&Rc<PackedColumn>> {
        self.fixed.get(&expr).or_else(|| self.cache.get(&expr))
    }

    fn inputs(&mut self, exprs: &[ExprId]) -> Result<Vec<Rc<PackedColumn>>, Stop> {
        exprs.iter().map(|&expr| self.input(expr)).collect()
    }

    /// An expression that is stored, or whose own node needs the story.
    fn input(&mut self, expr: ExprId) -> Result<Rc<PackedColumn>, Stop> {
        if let Some(column) = self.stored(expr) {
            return Ok(Rc::clone(column));
        }

        let graph = &self.resources.model.graph;
        let column = match &graph[expr] {
            Node::Knows { agents, claim } => Rc::new(self.knows(agents, claim)?),
            Node::Common { agents, fact } => Rc::new(self.common_knowledge(agents, *fact)?),
            Node::Initially(now) => self.column(*now)?,
            Node::Remembered(memory) => match self.memories.get(memory) {
                Some(values) => Rc::clone(values),
                None => self.all_lowest(graph.bounds(expr))?,
            },
            Node::Passes(counter) => {
                let passes = self.counters.get(counter).copied().unwrap_or(0);
                self.all_lowest(Bounds::exactly(passes))?
            }
            node => unreachable!("{node:?} is not an input"),
        };
        self.cache.insert(expr, Rc::clone(&column));
        Ok(column)
    }

    fn all_lowest(&self, bounds: Bounds) -> Result<Rc<PackedColumn>, Stop> {
        PackedColumn::new(&self.resources, self.len, bounds).map(Rc::new)
    }

    pub(super) fn knows(
        &mut self,
        agents: &[AgentId],
        claim: &Claim,
    ) -> Result<PackedColumn, Stop> {
        let (hint, claim) = claim.parts();
        let model = self.resources.model;
        let has_lies = !model.story_statements.is_empty();
        let claimed = match claim {
            Claim::World if has_lies => self.evaluate(&model.situation_exprs())?,
            _ => self.evaluate(claim.operands())?,
        };
        let (rows, partition) = self.if_told(agents, hint)?;
        let resources = &self.resources;
        match claim {
            Claim::World if !has_lies => knowledge::knows_world(resources, &rows, &partition),
            Claim::That(_) => knowledge::knows_that(resources, &rows, &partition, &claimed[0]),
            _ => {
                let as_one = partition::common_refinement(resources, self.len, &claimed)?;
                knowledge::knows_value(resources, &rows, &partition, &as_one)
            }
        }
    }

    /// The worlds that would stand, and the agents' partition of them, after any hint.
    pub(super) fn if_told(
        &mut self,
        agents: &[AgentId],
        hint: Option<&Hypothesis>,
    ) -> Result<(LiveRows, Rc<PackedColumn>), Stop> {
        let mut rows = self.standing.clone();
        let mut partition = self.pooled_partition(agents)?;
        match hint {
            None => {}
            Some(Hypothesis::Seen(values)) => {
                let mut seen = self.evaluate(values)?;
                seen.push(partition);
                let refined = partition::common_refinement(&self.resources, self.len, &seen)?;
                partition = partition::dense(&self.resources, &refined)?;
            }
            Some(&Hypothesis::That(fact)) => {
                let left = self.where_all(None, &[fact])?;
                rows.count = mask::count(&self.resources, &left)?;
                rows.mask = Some(left);
            }
        }
        Ok((rows, partition))
    }

    /// Common knowledge is what would be known by one who confuses any two worlds that a chain of
    /// the agents' classes links (Aumann, "Agreeing to disagree", 1976).
    fn common_knowledge(&mut self, agents: &[AgentId], fact: ExprId) -> Result<PackedColumn, Stop> {
        let fact = self.column(fact)?;
        let partitions = self.dense_partitions(agents)?;
        let linked = partition::components(&self.resources, self.len, &self.standing, &partitions)?;
        knowledge::knows_that(&self.resources, &self.standing, &linked, &fact)
    }

    /// The partition of a group that pools what it has seen, which gives its distributed knowledge.
    pub(super) fn pooled_partition(
        &mut self,
        agents: &[AgentId],
    ) -> Result<Rc<PackedColumn>, Stop> {
        let partitions = self.dense_partitions(agents)?;
        let pooled = partition::common_refinement(&self.resources, self.len, &partitions)?;
        partition::dense(&self.resources, &pooled)
    }

    /// Classes are renumbered only when they are used, since by then there may be far fewer worlds.
    pub(super) fn dense_partitions(
        &mut self,
        agents: &[AgentId],
    ) -> Result<Vec<Rc<PackedColumn>>, Stop> {
        let mut partitions = Vec::new();
        for &agent in agents {
            let dense = partition::dense(&self.resources, &self.partitions[agent])?;
            self.partitions[agent] = Rc::clone(&dense);
            partitions.push(dense);
        }
        Ok(partitions)
    }
}
