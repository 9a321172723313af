//! Truth values. Each has a *flag*: a literal that implies it, in each polarity that is used.
//!
//! See Plaisted and Greenbaum, "A structure-preserving clause form translation" (1986).

use super::{Encoder, NODE_COST};
use crate::control::Stop;
use crate::model::{Bounds, Comparison, ExprId, Literal, Node, Relation};
use crate::search::engine::{IntVar, Lit, bitset_of};
use crate::search::propagators::{ArcConsistency, BetweenRelation};

impl Encoder<'_, '_> {
    /// A literal that can hold just where the expression has this truth value. Its negation need
    /// not mean anything.
    pub fn half_reify(&mut self, expr: ExprId, holds: bool) -> Result<Lit, Stop> {
        match self.graph[expr] {
            Node::Const(value) => Ok(Lit::constant((value != 0) == holds)),
            Node::Not(inner) => self.half_reify(inner, !holds),
            _ if !self.is_logical(expr) => Ok(self.number(expr)?.at_least(1).signed(holds)),
            _ => {
                let lit = self.flag(expr)?.signed(holds);
                if self.cache.half_reified.insert((expr, holds)) {
                    self.enforce(lit, expr, holds)?;
                }
                Ok(lit)
            }
        }
    }

    /// A literal that holds exactly where the expression does.
    pub(super) fn reify(&mut self, expr: ExprId) -> Result<Lit, Stop> {
        self.half_reify(expr, false)?;
        self.half_reify(expr, true)
    }

    fn flag(&mut self, expr: ExprId) -> Result<Lit, Stop> {
        if let Some(&flag) = self.cache.flags.get(&expr) {
            return Ok(flag);
        }
        let flag = match self.table_scope(expr) {
            // A test of one small number is a literal about it, and needs no constraint.
            Some(scope) if scope.is_unary() => {
                let (var, values) = self.tabulate(expr, scope)?;
                self.cache.half_reified.insert((expr, true));
                self.cache.half_reified.insert((expr, false));
                var.among(bitset_of(values.map(|value| value != 0)))
            }
            _ => self.engine.add_flag(),
        };
        self.cache.flags.insert(expr, flag);
        Ok(flag)
    }

    /// Whether it is encoded as a truth value, and not as a number that happens to be 0 or 1.
    pub(super) fn is_logical(&self, expr: ExprId) -> bool {
        match self.graph[expr] {
            Node::Not(_) | Node::And(_) | Node::Or(_) => true,
            Node::Compare(..) | Node::Distinct(_) | Node::Pattern(..) => true,
            Node::Placed { relation, .. } => relation != Relation::Distance,
            _ => false,
        }
    }

    /// Where the guard holds, the expression has this truth value.
    pub fn enforce(&mut self, guard: Lit, expr: ExprId, holds: bool) -> Result<(), Stop> {
        self.engine.spend(NODE_COST)?;
        if guard == Lit::TRUE && !self.cache.enforced.insert((expr, holds)) {
            return Ok(());
        }
        match self.table_scope(expr).filter(|_| self.is_logical(expr)) {
            Some(scope) if scope.is_unary() => self.enforce_any(guard, [(expr, holds)]),
            Some(scope) => self.enforce_table(guard, (expr, holds), scope),
            None => self.enforce_node(guard, expr, holds),
        }
    }

    fn enforce_node(&mut self, guard: Lit, expr: ExprId, holds: bool) -> Result<(), Stop> {
        let graph = self.graph;
        let is_truth = |expr| graph.bounds(expr) == Bounds::TRUTH;
        match (&graph[expr], holds) {
            (&Node::Not(inner), _) => self.enforce(guard, inner, !holds),
            (Node::And(parts), true) | (Node::Or(parts), false) => {
                self.enforce_each(guard, parts, holds)
            }
            (Node::Or(parts), true) | (Node::And(parts), false) => {
                self.enforce_any(guard, parts.iter().map(|&part| (part, holds)))
            }
            (&Node::Compare(Comparison::Equal, left, right), _)
                if is_truth(left) && is_truth(right) =>
            {
                self.enforce_any(guard, [(left, false), (right, holds)])?;
                self.enforce_any(guard, [(left, true), (right, !holds)])
            }
            (&Node::Compare(comparison, left, right), _) => {
                self.enforce_comparison(guard, comparison, [left, right], holds)
            }
            (Node::Distinct(items), _) => self.enforce_distinct(guard, items, holds),
            (Node::Pattern(..), _) => self.enforce_pattern(guard, (expr, holds)),
            (node, true) if let Some(places) = self.small_between(node) => {
                self.enforce_between(guard, places)
            }
            (&Node::Placed { meaning, .. }, _) => self.enforce(guard, meaning, holds),
            _ => self.enforce_any(guard, [(expr, holds)]),
        }
    }

    /// Where the guard holds, each of the parts has this truth value.
    fn enforce_each(&mut self, guard: Lit, parts: &[ExprId], holds: bool) -> Result<(), Stop> {
        for &part in parts {
            if guard == Lit::TRUE {
                self.enforce(guard, part, holds)?;
            } else {
                // Through its flag, a part that many guards share is encoded only once.
                self.enforce_any(guard, [(part, holds)])?;
            }
        }
        Ok(())
    }

    /// Where the guard holds, so does one of the literals.
    fn enforce_any(
        &mut self,
        guard: Lit,
        literals: impl IntoIterator<Item = Literal>,
    ) -> Result<(), Stop> {
        let mut clause = vec![!guard];
        for (expr, holds) in literals {
            clause.push(self.half_reify(expr, holds)?);
        }
        self.engine.add_clause(clause);
        Ok(())
    }

    /// The places of a `between`, if they have the same bounds and those fit a bitset.
    fn small_between<'n>(&self, node: &'n Node) -> Option<&'n [ExprId]> {
        let Node::Placed {
            relation: Relation::Between,
            places,
            ..
        } = node
        else {
            return None;
        };
        let bounds = self.graph.bounds(places[0]);
        let are_alike = places.iter().all(|&it| self.graph.bounds(it) == bounds);
        (are_alike && bounds.size() <= IntVar::BITSET_SIZE.into()).then_some(places)
    }

    fn enforce_between(&mut self, guard: Lit, places: &[ExprId]) -> Result<(), Stop> {
        let least = self.graph.bounds(places[0]).low;
        let views = self.numbers(places)?;
        let views = [views[0], views[1], views[2]];
        let shifts = views.map(|view| (view.offset - least) as u32);
        self.engine.add_propagator(ArcConsistency {
            guard,
            vars: views.map(|view| view.var),
            relation: BetweenRelation { shifts },
        });
        Ok(())
    }
}
