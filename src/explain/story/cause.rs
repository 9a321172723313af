//! The part of an announcement that is to blame for its being false in a world.

use crate::control::Stop;
use crate::filter::{Scene, WorldScope};
use crate::model::{Claim, Clause, ExprId, Graph, Node, World};

/// That an expression has a truth value, now or at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cause {
    pub expr: ExprId,
    pub holds: bool,
    pub is_initial: bool,
}

impl Cause {
    /// The same truth value at the same time, of another expression.
    pub fn of(self, expr: ExprId) -> Self {
        Self { expr, ..self }
    }

    /// What a clause about it starts with.
    pub fn when(self) -> &'static str {
        if self.is_initial { "at the start " } else { "" }
    }
}

/// The Kripke models that an announcement can be about. Looking at them changes their scopes.
pub struct Scenes<'a> {
    pub graph: &'a Graph,
    pub now: &'a mut dyn Scene,
    /// What `initially` refers to, unless that is now.
    pub initial: Option<&'a mut dyn Scene>,
}

impl Scenes<'_> {
    /// What is wrong with a clause in a world where it falls. A statement that may be a lie falls
    /// for being true where it is to be false, too.
    pub fn fault(&mut self, clause: Clause, world: &World) -> Result<Cause, Stop> {
        let mut cause = Cause {
            expr: clause.announced,
            holds: false,
            is_initial: false,
        };
        if let Some(is_true) = clause.is_true {
            cause.expr = clause.said;
            cause.holds = self.values(cause, world, &[is_true])? == [0];
        }
        Ok(cause)
    }

    /// The smallest part of a cause that is enough to bring it about in a world.
    pub fn blame(
        &mut self,
        mut cause: Cause,
        clause: Clause,
        world: &World,
    ) -> Result<Cause, Stop> {
        let graph = self.graph;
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

    /// The values of some expressions in a world, at the time of a cause.
    pub fn values(
        &mut self,
        cause: Cause,
        world: &World,
        exprs: &[ExprId],
    ) -> Result<Vec<i64>, Stop> {
        values_in(self.at(cause), world, exprs)
    }

    pub fn at(&mut self, cause: Cause) -> &mut dyn Scene {
        match &mut self.initial {
            Some(initial) if cause.is_initial => &mut **initial,
            _ => &mut *self.now,
        }
    }
}

pub fn values_in(scene: &mut dyn Scene, world: &World, exprs: &[ExprId]) -> Result<Vec<i64>, Stop> {
    scene.set_scope(WorldScope::Only(world))?;
    let values = scene.example(ExprId::TRUE, exprs)?;
    Ok(values.expect("the world stands"))
}

fn is_about_hint(graph: &Graph, said: ExprId) -> bool {
    match &graph[said] {
        Node::Not(inner) => is_about_hint(graph, *inner),
        Node::Knows { claim, .. } => claim.parts().0.is_some(),
        _ => false,
    }
}
