//! The value of any expression in every standing world.

use std::rc::Rc;

use super::column::Column;
use super::program::Program;
use super::{Listed, classes, knowledge};
use crate::control::Stop;
use crate::model::{AgentId, Bounds, Claim, ExprId, Node};

impl<'a> Listed<'a> {
    pub(super) fn column(&mut self, expr: ExprId) -> Result<Rc<Column>, Stop> {
        Ok(self.evaluate(&[expr])?.remove(0))
    }

    /// A column for each expression.
    pub(super) fn evaluate(&mut self, exprs: &[ExprId]) -> Result<Vec<Rc<Column>>, Stop> {
        let graph = &self.resources.model.graph;
        let is_missing = |&expr: &ExprId| !self.is_at_hand(expr) && !graph[expr].needs_story();
        let missing: Vec<ExprId> = exprs.iter().copied().filter(is_missing).collect();
        if !missing.is_empty() {
            let (program, inputs) = self.prepare(&missing)?;
            let inputs: Vec<&Column> = inputs.iter().map(|input| &**input).collect();
            for (expr, mut column) in
                missing
                    .into_iter()
                    .zip(program.run(&self.resources, self.len, &inputs)?)
            {
                if column.top() > 1 {
                    column.tighten(&self.resources)?;
                }
                self.cache.insert(expr, Rc::new(column));
            }
        }
        exprs.iter().map(|&expr| self.input(expr)).collect()
    }

    /// A program for the expressions, and its inputs.
    pub(super) fn prepare(
        &mut self,
        exprs: &[ExprId],
    ) -> Result<(Program<'a>, Vec<Rc<Column>>), Stop> {
        let graph = &self.resources.model.graph;
        let program = Program::new(&self.resources, graph, exprs, self.len, &|expr| {
            self.is_at_hand(expr)
        })?;
        let inputs = program
            .inputs()
            .iter()
            .map(|&input| self.input(input))
            .collect::<Result<_, _>>()?;
        Ok((program, inputs))
    }

    /// Empties the cache if memory is short. Never called during an evaluation, which counts on what it has cached.
    pub(super) fn make_room(&mut self) {
        if self.resources.is_crowded() {
            self.cache.clear();
        }
    }

    fn is_at_hand(&self, expr: ExprId) -> bool {
        self.fixed.contains_key(&expr) || self.cache.contains_key(&expr)
    }

    /// An expression that is at hand, or whose own node needs the story.
    fn input(&mut self, expr: ExprId) -> Result<Rc<Column>, Stop> {
        if let Some(column) = self.fixed.get(&expr).or_else(|| self.cache.get(&expr)) {
            return Ok(Rc::clone(column));
        }
        let graph = &self.resources.model.graph;
        let column = match &graph[expr] {
            Node::Knows { agents, claim } => Rc::new(self.knows(agents, claim)?),
            Node::Common { agents, fact } => Rc::new(self.common(agents, *fact)?),
            Node::Initially(now) => self.column(*now)?,
            Node::Remembered(memory) if self.memories.contains_key(memory) => {
                Rc::clone(&self.memories[memory])
            }
            // An observer may look before the story has set it.
            Node::Remembered(_) => {
                Rc::new(Column::new(&self.resources, self.len, graph.bounds(expr))?)
            }
            Node::Passes(counter) => {
                let passes = self.counters.get(counter).copied().unwrap_or(0);
                Rc::new(Column::new(
                    &self.resources,
                    self.len,
                    Bounds::exactly(passes),
                )?)
            }
            node => unreachable!("{node:?} is not an input"),
        };
        self.cache.insert(expr, Rc::clone(&column));
        Ok(column)
    }

    fn knows(&mut self, agents: &[AgentId], claim: &Claim) -> Result<Column, Stop> {
        match claim {
            Claim::World => {
                let view = self.pooled_view(agents)?;
                knowledge::knows_world(&self.resources, &self.standing, &view)
            }
            Claim::That(fact) => {
                let (fact, view) = (self.column(*fact)?, self.pooled_view(agents)?);
                knowledge::knows_that(&self.resources, &self.standing, &view, &fact)
            }
            Claim::Values(values) => self.knows_values(agents, values),
        }
    }

    pub(super) fn knows_values(
        &mut self,
        agents: &[AgentId],
        values: &[ExprId],
    ) -> Result<Column, Stop> {
        let (values, view) = (self.evaluate(values)?, self.pooled_view(agents)?);
        let value = classes::combine(&self.resources, self.len, &values)?;
        knowledge::knows_value(&self.resources, &self.standing, &view, &value)
    }

    fn common(&mut self, agents: &[AgentId], fact: ExprId) -> Result<Column, Stop> {
        let (fact, views) = (self.column(fact)?, self.dense_views(agents)?);
        let linked = classes::connect(&self.resources, self.len, &self.standing, &views)?;
        knowledge::knows_that(&self.resources, &self.standing, &linked, &fact)
    }

    pub(super) fn pooled_view(&mut self, agents: &[AgentId]) -> Result<Rc<Column>, Stop> {
        let views = self.dense_views(agents)?;
        classes::dense(
            &self.resources,
            &classes::combine(&self.resources, self.len, &views)?,
        )
    }

    /// Views are renumbered only when they are used, since by then there may be far fewer worlds.
    pub(super) fn dense_views(&mut self, agents: &[AgentId]) -> Result<Vec<Rc<Column>>, Stop> {
        let dense_view = |&agent: &AgentId| {
            self.views[agent] = classes::dense(&self.resources, &self.views[agent])?;
            Ok(Rc::clone(&self.views[agent]))
        };
        agents.iter().map(dense_view).collect()
    }
}
