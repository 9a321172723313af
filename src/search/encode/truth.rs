//! Truth values. Each has a *flag*: a literal that implies it, in each polarity that is used.
//!
//! See Plaisted and Greenbaum, "A structure-preserving clause form translation" (1986).

use super::parity::parity_test;
use super::scope::TableScope;
use super::{Encoder, NODE_COST};
use crate::control::Stop;
use crate::model::{Bounds, Comparison, ExprId, Graph, Literal, Node, Relation};
use crate::search::engine::{IntVar, Lit, bitset_of};
use crate::search::propagators::{ArcConsistency, BetweenRelation};

/// The most branches that a disjunction takes from those inside it.
const MAX_OPENED: usize = 64;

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
                    // One more clause makes such a flag exact, and so fit to split solutions by.
                    if self.is_clausal(expr) {
                        self.half_reify(expr, !holds)?;
                    }
                    if self.cache.half_reified.contains(&(expr, !holds)) {
                        self.engine.note_exact_flag(lit);
                    }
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
        let flag = match self.truth_scope(expr) {
            // A test of one small number is a literal about it, and needs no constraint.
            Some(scope) if scope.is_unary() => {
                let (var, values) = self.tabulate(expr, scope)?;
                self.note_reified(expr);
                var.among(bitset_of(values.map(|value| value != 0)))
            }
            _ if let Some((number, value)) = value_test(self.graph, expr) => {
                let number = self.number(number)?;
                self.note_reified(expr);
                self.has_value(number, value)
            }
            _ => self.engine.add_flag(),
        };
        self.cache.flags.insert(expr, flag);
        Ok(flag)
    }

    fn note_reified(&mut self, expr: ExprId) {
        self.cache.half_reified.insert((expr, true));
        self.cache.half_reified.insert((expr, false));
    }

    /// The scope of a truth value that is best put as a table, and not as clauses.
    fn truth_scope(&mut self, expr: ExprId) -> Option<TableScope> {
        if parity_test(self.graph, expr).is_some() {
            return None;
        }
        let scope = self.table_scope(expr)?;
        (scope.is_unary() || !self.is_clausal(expr)).then_some(scope)
    }

    /// Whether it is a connective between tests of one number each.
    fn is_clausal(&mut self, expr: ExprId) -> bool {
        let graph = self.graph;
        let (Node::And(parts) | Node::Or(parts)) = &graph[expr] else {
            return false;
        };
        parts.iter().all(|&part| {
            matches!(graph[part], Node::Var(_))
                || self.table_scope(part).is_some_and(|it| it.is_unary())
        })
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
        if let Node::Not(inner) = self.graph[expr] {
            return self.enforce(guard, inner, !holds);
        }
        self.engine.spend(NODE_COST)?;
        if guard == Lit::TRUE && !self.cache.enforced.insert((expr, holds)) {
            return Ok(());
        }
        match self.truth_scope(expr) {
            Some(scope) if scope.is_unary() => self.enforce_any(guard, [(expr, holds)]),
            Some(scope) => self.enforce_table(guard, (expr, holds), scope),
            None if self.try_special_forms(guard, expr, holds)? => Ok(()),
            None => self.enforce_node(guard, expr, holds),
        }
    }

    /// Tells whether it could be put in full as a parity constraint, or as disequalities.
    fn try_special_forms(&mut self, guard: Lit, expr: ExprId, holds: bool) -> Result<bool, Stop> {
        if let Some((sum, is_odd)) = parity_test(self.graph, expr) {
            return self.try_parity(guard, sum, is_odd == holds);
        }
        let is_relation = matches!(self.graph[expr], Node::Compare(..) | Node::Or(_));
        Ok(is_relation && self.try_by_value(guard, (expr, holds))?)
    }

    fn enforce_node(&mut self, guard: Lit, expr: ExprId, holds: bool) -> Result<(), Stop> {
        let graph = self.graph;
        let is_truth = |expr| graph.bounds(expr) == Bounds::TRUTH;
        match (&graph[expr], holds) {
            (Node::And(parts), true) | (Node::Or(parts), false) => {
                self.enforce_each(guard, parts, holds)
            }
            (Node::Or(parts), true) | (Node::And(parts), false) => {
                self.enforce_disjunction(guard, parts, holds)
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
            if guard == Lit::TRUE || self.is_first_use(part, holds) {
                self.enforce(guard, part, holds)?;
            } else {
                // Through its flag, a part that many guards share is encoded only once more.
                self.enforce_any(guard, [(part, holds)])?;
            }
        }
        Ok(())
    }

    /// Whether a part has not been put under any guard before, as it now will be.
    fn is_first_use(&mut self, part: ExprId, holds: bool) -> bool {
        !self.cache.flags.contains_key(&part) && self.cache.guarded.insert((part, holds))
    }

    /// Where the guard holds, one of the parts has this truth value.
    fn enforce_disjunction(
        &mut self,
        guard: Lit,
        parts: &[ExprId],
        holds: bool,
    ) -> Result<(), Stop> {
        // One part or another holds just if their negations do not all hold.
        let graph = self.graph;
        let mut allowance = MAX_OPENED;
        let opens = |expr| match &graph[expr] {
            Node::And(inner) | Node::Or(inner) => {
                allowance = allowance.saturating_sub(inner.len());
                allowance > 0
            }
            node => matches!(node, Node::Not(_)),
        };
        let negations = graph.conjuncts(parts.iter().map(|&part| (part, !holds)), opens);
        let branches: Vec<Literal> = negations.map(|(part, holds)| (part, !holds)).collect();
        // Supports tell that the guard is false only once their pivot is fixed.
        if self.try_supports(guard, &branches)? && guard == Lit::TRUE {
            return Ok(());
        }
        self.enforce_any(guard, branches)
    }

    /// Where the guard holds, so does one of the literals.
    pub(super) fn enforce_any(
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

/// The number that an expression tests for one value, and that value. A sum is left to its terms.
fn value_test(graph: &Graph, expr: ExprId) -> Option<(ExprId, i64)> {
    let Node::Compare(Comparison::Equal, left, right) = graph[expr] else {
        return None;
    };
    let (number, value) = match graph.constant(left) {
        Some(value) => (right, value),
        None => (left, graph.constant(right)?),
    };
    matches!(graph[number], Node::Var(_)).then_some((number, value))
}
