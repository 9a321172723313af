//! Truth values. Each is tied to its flag only in the direction in which it is used.

use super::Compiler;
use super::table::set_of;
use crate::control::Stop;
use crate::model::{Bounds, Comparison, ExprId, Node, Relation};
use crate::search::engine::{Lit, Var};
use crate::search::propagators::{Between, Related};

impl Compiler<'_, '_> {
    /// A statement that can hold just where the expression has this value. Its opposite need not mean anything.
    pub fn implying(&mut self, expr: ExprId, value: bool) -> Result<Lit, Stop> {
        match self.graph[expr] {
            Node::Const(constant) => return Ok(Lit::TRUE.signed((constant != 0) == value)),
            Node::Not(inner) => return self.implying(inner, !value),
            _ if !self.is_logical(expr) => return Ok(self.number(expr)?.at_least(1).signed(value)),
            _ => {}
        }
        let flag = match (self.cache.flags.get(&expr).copied(), self.table_scope(expr)) {
            (Some(flag), _) => flag,
            (None, Some(scope)) if scope.leaves().len() == 1 => {
                let (var, values) = self.tabulate(expr, scope)?;
                let lit = var.among(set_of(values.map(|value| value != 0)));
                self.cache.tied.extend([(expr, true), (expr, false)]);
                lit
            }
            _ => self.fresh_flag(),
        };
        self.cache.flags.insert(expr, flag);
        if self.cache.tied.insert((expr, value)) {
            self.enforce(flag.signed(value), expr, value)?;
        }
        Ok(flag.signed(value))
    }

    /// A statement that holds exactly where the expression does.
    pub(super) fn equivalent(&mut self, expr: ExprId) -> Result<Lit, Stop> {
        self.implying(expr, false)?;
        self.implying(expr, true)
    }

    /// Whether it is compiled as a truth value, rather than as a number that may happen to be 0 or 1.
    pub(super) fn is_logical(&self, expr: ExprId) -> bool {
        match self.graph[expr] {
            Node::Not(_) | Node::And(_) | Node::Or(_) | Node::Compare(..) | Node::Distinct(_) => {
                true
            }
            Node::Placed { relation, .. } => relation != Relation::Distance,
            _ => false,
        }
    }

    /// Where the guard holds, the expression has this value.
    pub fn enforce(&mut self, guard: Lit, expr: ExprId, value: bool) -> Result<(), Stop> {
        let graph = self.graph;
        let node = &graph[expr];
        self.engine.spend(16)?;
        let is_conjunction = matches!((node, value), (Node::And(_), true) | (Node::Or(_), false));
        if guard == Lit::TRUE && !self.cache.required.insert((expr, value)) {
            return Ok(());
        }
        match self.table_scope(expr).filter(|_| self.is_logical(expr)) {
            Some(scope) if scope.leaves().len() == 2 => {
                return self.enforce_table(guard, expr, scope, value);
            }
            Some(_) => return self.enforce_any(guard, &[(expr, value)]),
            None => {}
        }
        match node {
            &Node::Not(inner) => self.enforce(guard, inner, !value),
            Node::And(parts) | Node::Or(parts) if is_conjunction => {
                parts.iter().try_for_each(|&part| match guard {
                    Lit::TRUE => self.enforce(guard, part, value),
                    _ => self.enforce_any(guard, &[(part, value)]),
                })
            }
            Node::And(parts) | Node::Or(parts) => self.enforce_any(
                guard,
                &parts.iter().map(|&part| (part, value)).collect::<Vec<_>>(),
            ),
            &Node::Compare(Comparison::Equal, left, right)
                if [left, right].map(|side| graph.bounds(side)) == [Bounds::TRUTH; 2] =>
            {
                self.enforce_any(guard, &[(left, false), (right, value)])?;
                self.enforce_any(guard, &[(left, true), (right, !value)])
            }
            &Node::Compare(comparison, left, right) => {
                self.enforce_comparison(guard, comparison, [left, right], value)
            }
            Node::Distinct(items) => self.enforce_distinct(guard, items, value),
            Node::Placed {
                relation: Relation::Between,
                places,
                ..
            } if value && self.are_alike_and_narrow(places) => {
                let (ints, least) = (self.numbers(places)?, graph.bounds(places[0]).low);
                let relation = Between {
                    shifts: [0, 1, 2].map(|at| (ints[at].offset - least) as u32),
                };
                self.engine.add_propagator(Related {
                    guard,
                    vars: [0, 1, 2].map(|at| ints[at].var),
                    relation,
                });
                Ok(())
            }
            &Node::Placed { meaning, .. } => self.enforce(guard, meaning, value),
            _ => self.enforce_any(guard, &[(expr, value)]),
        }
    }

    /// Where the guard holds, one of the expressions has the value beside it.
    fn enforce_any(&mut self, guard: Lit, options: &[(ExprId, bool)]) -> Result<(), Stop> {
        let mut clause = vec![!guard];
        for &(expr, value) in options {
            clause.push(self.implying(expr, value)?);
        }
        self.engine.add_clause(clause);
        Ok(())
    }

    fn are_alike_and_narrow(&self, exprs: &[ExprId]) -> bool {
        let bounds = self.graph.bounds(exprs[0]);
        bounds.size() <= Var::NARROW.into()
            && exprs.iter().all(|&expr| self.graph.bounds(expr) == bounds)
    }
}
