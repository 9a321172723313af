//! Splitting a conjunction into the parts that must all hold.

use rustc_hash::FxHashSet;

use super::{ExprId, Graph, Node};

/// A truth value, and whether it holds.
pub type Literal = (ExprId, bool);

/// The iterator of [`Graph::conjuncts`].
pub struct Conjuncts<'a, Opens> {
    graph: &'a Graph,
    opens: Opens,
    is_backwards: bool,
    /// The next to be looked at is the last.
    pending: Vec<Literal>,
    seen: FxHashSet<Literal>,
}

impl Graph {
    /// Literals that all hold exactly when all the roots do, each once, from left to right.
    ///
    /// It can look inside a true `And`, a false `Or`, a `Not` and a `Placed`, and does so for each
    /// one that `opens` accepts. Any other comes out whole.
    pub fn conjuncts<Opens: FnMut(ExprId) -> bool>(
        &self,
        roots: impl IntoIterator<Item = Literal>,
        opens: Opens,
    ) -> Conjuncts<'_, Opens> {
        let mut pending: Vec<Literal> = roots.into_iter().collect();
        pending.reverse();
        Conjuncts {
            graph: self,
            opens,
            is_backwards: false,
            pending,
            seen: FxHashSet::default(),
        }
    }
}

impl<Opens> Conjuncts<'_, Opens> {
    /// Goes from right to left instead, so that a part that is shared comes at its last place.
    pub fn backwards(mut self) -> Self {
        self.is_backwards = !self.is_backwards;
        self.pending.reverse();
        self
    }

    fn push_parts(&mut self, parts: &[ExprId], holds: bool) {
        let literals = parts.iter().map(|&part| (part, holds));
        if self.is_backwards {
            self.pending.extend(literals);
        } else {
            self.pending.extend(literals.rev());
        }
    }
}

impl<Opens: FnMut(ExprId) -> bool> Iterator for Conjuncts<'_, Opens> {
    type Item = Literal;

    fn next(&mut self) -> Option<Literal> {
        while let Some((expr, holds)) = self.pending.pop() {
            if !self.seen.insert((expr, holds)) {
                continue;
            }
            match (&self.graph[expr], holds) {
                (&Node::Not(inner), _) if (self.opens)(expr) => self.pending.push((inner, !holds)),
                (&Node::Placed { meaning, .. }, _) if (self.opens)(expr) => {
                    self.pending.push((meaning, holds));
                }
                (Node::And(parts), true) | (Node::Or(parts), false) if (self.opens)(expr) => {
                    self.push_parts(parts, holds);
                }
                _ => return Some((expr, holds)),
            }
        }
        None
    }
}
