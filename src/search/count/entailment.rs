//! What a formula still says, by interval evaluation over the values that the unknowns have left.

use crate::id::Table;
use crate::model::{Bounds, ExprId, Graph, Node, VarId};
use crate::search::engine::{IntVar, Store, members};
use crate::search::propagators::IntView;

/// An expression that must have some truth value.
pub struct Formula {
    /// The expression, after all that it depends on.
    pub exprs: Vec<ExprId>,
    pub holds: bool,
    pub vars: Vec<IntVar>,
}

pub struct EntailmentCheck<'a> {
    graph: &'a Graph,
    unknowns: &'a Table<VarId, IntView>,
    /// Up to date for the formula that was evaluated last.
    bounds: Table<ExprId, Bounds>,
}

impl<'a> EntailmentCheck<'a> {
    pub fn new(graph: &'a Graph, unknowns: &'a Table<VarId, IntView>) -> Self {
        Self {
            graph,
            unknowns,
            bounds: graph.ids().map(|expr| graph.bounds(expr)).collect(),
        }
    }

    /// Nothing if the formula is entailed. Otherwise, a key for what it still says about its `open`
    /// variables: whenever the key and their domains are the same, it says the same.
    pub fn residual_key(
        &mut self,
        formula: &Formula,
        open: &[IntVar],
        store: &Store,
    ) -> Option<Vec<u64>> {
        if let &[var] = open
            && var.is_bitset()
        {
            let mut values = members(store.values(var));
            if values.all(|value| self.is_entailed(formula, store, Some((var, value as u64)))) {
                return None;
            }
        }
        if self.is_entailed(formula, store, None) {
            return None;
        }
        Some(self.key(formula))
    }

    /// The position of each undecided expression, and then the values of its decided operands. Of
    /// a sum, only their total matters.
    fn key(&self, formula: &Formula) -> Vec<u64> {
        let mut key = Vec::new();
        for (position, &expr) in (0..).zip(&formula.exprs) {
            if self.bounds[expr].is_exact() {
                continue;
            }
            key.push(position);
            match &self.graph[expr] {
                Node::Sum { terms, .. } => key.push(self.decided_total(terms).cast_unsigned()),
                node => node.for_each_operand(|operand| {
                    key.extend(self.bounds[operand].value().map(i64::cast_unsigned));
                }),
            }
        }
        key
    }

    fn decided_total(&self, terms: &[(i64, ExprId)]) -> i64 {
        let mut total = 0i64;
        for &(factor, term) in terms {
            if let Some(value) = self.bounds[term].value() {
                total = total.wrapping_add(factor.wrapping_mul(value));
            }
        }
        total
    }

    /// Whether the bounds show that the formula holds, with one variable perhaps supposed to have
    /// some value.
    fn is_entailed(
        &mut self,
        formula: &Formula,
        store: &Store,
        supposed: Option<(IntVar, u64)>,
    ) -> bool {
        let bounds_of = |view: IntView| match supposed {
            Some((var, value)) if var == view.var => Bounds::exactly(view.value_at(value)),
            _ => view.bounds(store),
        };
        let mut root_value = None;
        for &expr in &formula.exprs {
            self.bounds[expr] = match &self.graph[expr] {
                &Node::Var(var) => bounds_of(self.unknowns[var]),
                node => self.narrowed(node).unwrap_or(self.graph.bounds(expr)),
            };
            root_value = self.bounds[expr].value();
        }
        root_value.is_some_and(|value| (value != 0) == formula.holds)
    }

    /// The bounds of a node. It does not look through a choice or a list that is still open.
    fn narrowed(&self, node: &Node) -> Option<Bounds> {
        let is_open = |&expr: &ExprId| !self.bounds[expr].is_exact();
        match node {
            Node::If { condition, .. } if is_open(condition) => None,
            Node::Element { index, .. } if is_open(index) => None,
            Node::Element { items, .. } | Node::Distinct(items) if items.iter().any(is_open) => {
                None
            }
            _ => node.bounds(|operand| self.bounds[operand]),
        }
    }
}
