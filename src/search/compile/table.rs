//! An expression over one or two narrow numbers is simply tried on their values. However it was written, it then
//! propagates perfectly, and needs no variables of its own.

use super::Compiler;
use crate::control::Stop;
use crate::model::{ExprId, Graph, Node};
use crate::search::engine::{Lit, Var};
use crate::search::propagators::{Gaps, Int, Pairs, Related};

/// The most steps of evaluation spent on one expression.
const MAX_STEPS: u32 = 1 << 14;

/// The narrow numbers that an expression depends on.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// The first `count` of these.
    leaves: [ExprId; 2],
    count: usize,
    /// The steps that one evaluation takes, with no sharing.
    weight: u32,
    shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    /// A leaf plus a constant.
    Shifted,
    /// It depends only on the difference between the two leaves.
    Gap,
    Other,
}

impl Scope {
    fn leaf(expr: ExprId) -> Self {
        Self {
            leaves: [expr, ExprId::FALSE],
            count: 1,
            weight: 1,
            shape: Shape::Shifted,
        }
    }

    pub fn leaves(&self) -> &[ExprId] {
        &self.leaves[..self.count]
    }

    fn joined(mut self, other: Self) -> Option<Self> {
        for &leaf in other.leaves() {
            if !self.leaves().contains(&leaf) {
                *self.leaves.get_mut(self.count)? = leaf;
                self.count += 1;
            }
        }
        Some(Self {
            weight: self.weight.saturating_add(other.weight),
            ..self
        })
    }

    fn steps(&self, graph: &Graph) -> u32 {
        let sizes = self
            .leaves()
            .iter()
            .map(|&leaf| graph.bounds(leaf).size() as u32);
        self.weight.saturating_mul(if self.shape == Shape::Gap {
            sizes.sum()
        } else {
            sizes.product()
        })
    }

    /// The value of an expression when the leaves have these values.
    fn evaluate(&self, graph: &Graph, expr: ExprId, values: [i64; 2]) -> i64 {
        match self.leaves().iter().position(|&leaf| leaf == expr) {
            Some(position) => values[position],
            None => graph[expr].evaluate(|operand| self.evaluate(graph, operand, values)),
        }
    }
}

impl<'s> Compiler<'s, '_> {
    /// The scope of an expression that is worth trying on all values.
    pub(super) fn table_scope(&mut self, expr: ExprId) -> Option<Scope> {
        self.scope(expr).filter(|scope| scope.leaves[0] != expr)
    }

    fn scope(&mut self, expr: ExprId) -> Option<Scope> {
        let graph = self.graph;
        let narrow = graph.bounds(expr).size() <= Var::NARROW.into();
        if let Node::Var(_) = graph[expr] {
            return narrow.then(|| Scope::leaf(expr));
        }
        if let Some(&scope) = self.cache.scopes.get(&expr) {
            return scope;
        }
        // A sum is better left to the sums that it is part of, and a truth value to clauses.
        let is_leaf =
            narrow && graph.bounds(expr).size() > 2 && !matches!(graph[expr], Node::Sum { .. });
        let scope = self
            .operands_scope(&graph[expr])
            .or(is_leaf.then(|| Scope::leaf(expr)));
        self.cache.scopes.insert(expr, scope);
        scope
    }

    fn operands_scope(&mut self, node: &Node) -> Option<Scope> {
        let graph = self.graph;
        let mut all = Some(Scope {
            count: 0,
            ..Scope::leaf(ExprId::FALSE)
        });
        let (mut operands, mut shifted, mut gaps) = (0, 0, 0);
        node.for_each_operand(|operand| {
            if graph.constant(operand).is_none() {
                all = all.and_then(|all| {
                    let scope = self.scope(operand)?;
                    operands += 1;
                    shifted += usize::from(scope.shape == Shape::Shifted);
                    gaps += usize::from(scope.shape == Shape::Gap);
                    all.joined(scope)
                });
            }
        });
        let all = all.filter(|all| all.count > 0)?;
        let two_leaves = shifted == 2 && all.count == 2;
        let (shape, own_weight) = match node {
            Node::Sum { terms, .. } if shifted == 1 && matches!(terms[..], [(1, _)]) => {
                (Shape::Shifted, 1)
            }
            Node::Sum { terms, .. }
                if two_leaves
                    && matches!(terms[..], [(a, _), (b, _)] if a.checked_neg() == Some(b)) =>
            {
                (Shape::Gap, 1)
            }
            Node::Compare(..) if two_leaves => (Shape::Gap, 1),
            Node::IndexOf { items, .. } | Node::Distinct(items) => {
                (Shape::Other, items.len() as u32)
            }
            _ => (
                if gaps == operands {
                    Shape::Gap
                } else {
                    Shape::Other
                },
                1,
            ),
        };
        Some(Scope {
            shape,
            weight: all.weight.saturating_add(own_weight),
            ..all
        })
        .filter(|all| all.steps(graph) <= MAX_STEPS)
    }

    /// The variable behind an expression of one leaf, and the expression's value for each of its values.
    pub(super) fn tabulate(
        &mut self,
        expr: ExprId,
        scope: Scope,
    ) -> Result<(Var, impl Iterator<Item = i64> + use<'s>), Stop> {
        let graph = self.graph;
        let Int { var, offset } = self.number(scope.leaves[0])?;
        self.engine.spend(scope.steps(graph) as usize)?;
        Ok((
            var,
            (0..=self.greatest(var))
                .map(move |value| scope.evaluate(graph, expr, [offset + value as i64, 0])),
        ))
    }

    /// Where the guard holds, a truth value of two leaves has this value.
    pub(super) fn enforce_table(
        &mut self,
        guard: Lit,
        expr: ExprId,
        scope: Scope,
        value: bool,
    ) -> Result<(), Stop> {
        let graph = self.graph;
        let ints = [self.number(scope.leaves[0])?, self.number(scope.leaves[1])?];
        let values = |pair: [u64; 2]| [0, 1].map(|side| ints[side].offset + pair[side] as i64);
        let allowed = |pair| (scope.evaluate(graph, expr, values(pair)) != 0) == value;
        self.relate(
            guard,
            ints.map(|int| int.var),
            scope.shape == Shape::Gap,
            allowed,
        );
        self.engine.spend(scope.steps(graph) as usize)
    }

    /// Where the guard holds, two narrow variables are an `allowed` pair, which may depend just on the gap between them.
    pub(super) fn relate(
        &mut self,
        guard: Lit,
        vars: [Var; 2],
        by_gap: bool,
        allowed: impl Fn([u64; 2]) -> bool,
    ) {
        let greatest = vars.map(|var| self.greatest(var));
        if vars[0] == vars[1] {
            let values = set_of((0..=greatest[0]).map(|value| allowed([value; 2])));
            self.engine.add_clause([!guard, vars[0].among(values)]);
        } else if !by_gap {
            self.engine.add_propagator(Related {
                guard,
                vars,
                relation: Pairs::new(greatest, allowed),
            });
        } else if let Some(relation) = Gaps::new(greatest, |gap| {
            allowed([-gap, gap].map(|end| end.max(0) as u64))
        }) {
            match relation {
                Gaps::Two(gaps)
                    if guard == Lit::TRUE && greatest[0] + greatest[1] < Var::NARROW =>
                {
                    self.engine.add_link(vars, gaps);
                }
                _ => self.engine.add_propagator(Related {
                    guard,
                    vars,
                    relation,
                }),
            }
        } else {
            self.engine.add_clause([!guard]);
        }
    }
}

/// The positions of the true items.
pub fn set_of(items: impl IntoIterator<Item = bool>) -> u64 {
    items
        .into_iter()
        .enumerate()
        .fold(0, |set, (position, item)| set | u64::from(item) << position)
}
