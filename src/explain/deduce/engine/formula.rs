//! A truth value, rewritten to read slots where it read variables.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::slots::{SlotId, Slots};
use super::split::alternatives;
use crate::id::{Id, Table};
use crate::model::{Bounds, Comparison, DomainId, ExprId, Literal, Member, Node, VarId};
use crate::wording::{as_pair, as_partner};

#[derive(Default)]
pub struct SlotFormula {
    /// The slots that it reads. Variable k of the nodes is `leaves[k]`.
    pub leaves: Vec<SlotId>,
    /// A member of each pair of which it asks whether they go together.
    pub paired: Vec<Member>,
    /// The domains in which it asks for a member's partner, such as the axis for "next to".
    pub measured: Vec<DomainId>,
    /// If it says that one of several things is so: each of those, with its node here.
    alternatives: Vec<(Literal, ExprId)>,
    /// Operands first, each with its declared bounds. The last is the truth value.
    nodes: Table<ExprId, (Node, Bounds)>,
}

impl SlotFormula {
    /// Two members go together if they have the same partner in any one domain. The formula asks
    /// this in `viewpoint` if that is of their grid, and otherwise on the axis.
    pub fn new(slots: &Slots, (expr, holds): Literal, viewpoint: Option<DomainId>) -> Self {
        let mut builder = SlotFormulaBuilder {
            slots,
            viewpoint,
            formula: Self::default(),
            rewritten: FxHashMap::default(),
            leaves: FxHashMap::default(),
        };
        let root = builder.rewrite(expr);
        for literal in alternatives(&slots.model.graph, (expr, holds)) {
            let node = builder.rewritten[&literal.0];
            builder.formula.alternatives.push((literal, node));
        }
        let wanted = builder.constant(holds.into());
        let test = Node::Compare(Comparison::Equal, root, wanted);
        builder.push(test, Bounds::TRUTH);
        builder.formula
    }

    /// The work of evaluating it once.
    pub fn size(&self) -> u64 {
        self.nodes.len() as u64
    }

    /// Whether it is true when the leaves have these values. `scratch` is any list.
    pub fn holds(&self, leaves: &[i64], scratch: &mut Vec<i64>) -> bool {
        scratch.clear();
        for (node, _) in self.nodes.iter() {
            let value = match node {
                Node::Var(leaf) => leaves[leaf.index()],
                _ => node.evaluate(|operand| scratch[operand.index()]),
            };
            scratch.push(value);
        }
        scratch.last() == Some(&1)
    }

    /// The indexes of the alternatives that were true when [`Self::holds`] filled `scratch`.
    pub fn alternatives_met(&self, scratch: &[i64]) -> impl Iterator<Item = usize> {
        (0..self.alternatives.len()).filter(move |&at| {
            let ((_, holds), node) = self.alternatives[at];
            scratch[node.index()] == i64::from(holds)
        })
    }

    pub fn alternative(&self, index: usize) -> Literal {
        self.alternatives[index].0
    }

    /// Whether interval arithmetic shows it to be false wherever the leaves are within these
    /// bounds. `scratch` is any list.
    pub fn fails(&self, leaves: &[Bounds], scratch: &mut Vec<Bounds>) -> bool {
        scratch.clear();
        for (node, declared) in self.nodes.iter() {
            let bounds = match node {
                Node::Var(leaf) => Some(leaves[leaf.index()]),
                _ => node.bounds(|operand| scratch[operand.index()]),
            };
            scratch.push(bounds.unwrap_or(*declared));
        }
        scratch.last() == Some(&Bounds::FALSE)
    }
}

struct SlotFormulaBuilder<'a> {
    slots: &'a Slots<'a>,
    viewpoint: Option<DomainId>,
    formula: SlotFormula,
    /// The formula's node for each expression of the model.
    rewritten: FxHashMap<ExprId, ExprId>,
    leaves: FxHashMap<SlotId, ExprId>,
}

impl SlotFormulaBuilder<'_> {
    fn rewrite(&mut self, expr: ExprId) -> ExprId {
        if let Some(&known) = self.rewritten.get(&expr) {
            return known;
        }

        let model = self.slots.model;
        let bounds = model.graph.bounds(expr);
        let rewritten = match model.graph[expr] {
            _ if let Some((a, b)) = as_pair(model, expr) => self.go_together(a, b, bounds),
            _ if let Some((domain, member)) = as_partner(model, expr) => {
                self.formula.measured.push(domain);
                self.leaf(self.slots.partner(member, domain), bounds)
            }
            Node::Var(var) => self.leaf(self.slots.of_var(var), bounds),
            Node::Placed { meaning, .. } => self.rewrite(meaning),
            ref node => {
                let node = with_operands(node, |operand| self.rewrite(operand));
                let node = self.cancel_shared_terms(&node).unwrap_or(node);
                self.push(node, bounds)
            }
        };
        self.rewritten.insert(expr, rewritten);
        rewritten
    }

    fn go_together(&mut self, a: Member, b: Member, bounds: Bounds) -> ExprId {
        let domains = self.slots.grid_domains(a);
        let viewpoint = self.viewpoint.filter(|domain| domains.contains(domain));
        let viewpoint = viewpoint.unwrap_or(domains[0]);

        let [left, right] = [a, b].map(|member| {
            let slot = self.slots.partner(member, viewpoint);
            self.leaf(slot, self.slots.declared(slot))
        });
        self.formula.paired.push(a);
        self.push(Node::Compare(Comparison::Equal, left, right), bounds)
    }

    fn leaf(&mut self, slot: SlotId, bounds: Bounds) -> ExprId {
        let SlotFormula { leaves, nodes, .. } = &mut self.formula;
        *self.leaves.entry(slot).or_insert_with(|| {
            let var = VarId::new(leaves.len());
            leaves.push(slot);
            nodes.push((Node::Var(var), bounds))
        })
    }

    fn constant(&mut self, value: i64) -> ExprId {
        self.push(Node::Const(value), Bounds::exactly(value))
    }

    fn push(&mut self, node: Node, bounds: Bounds) -> ExprId {
        self.formula.nodes.push((node, bounds))
    }

    /// Compares two sums that share a term by their difference, since bounds are blind to a term
    /// that cancels. There is nothing to do for any other node.
    fn cancel_shared_terms(&mut self, node: &Node) -> Option<Node> {
        let &Node::Compare(comparison, left, right) = node else {
            return None;
        };
        let (_, left_bounds) = self.formula.nodes[left];
        let (_, right_bounds) = self.formula.nodes[right];
        let bounds = left_bounds.plus(-1, right_bounds).ok()?;

        let difference = self.difference_with_shared_terms(left, right)?;
        let difference = self.push(difference, bounds);
        Some(Node::Compare(comparison, difference, self.constant(0)))
    }

    /// `left - right` as one flat sum, if some term is in it more than once.
    fn difference_with_shared_terms(&self, left: ExprId, right: ExprId) -> Option<Node> {
        let mut factors = BTreeMap::from([(left, 1i64)]);
        *factors.entry(right).or_default() -= 1;
        let mut flat_terms = Vec::new();
        let mut total = 0i64;
        let mut is_shared = false;

        // Taking the latest first opens each sum once, however often it is used.
        while let Some((expr, factor)) = factors.pop_last() {
            let (Node::Sum { terms, constant }, _) = &self.formula.nodes[expr] else {
                flat_terms.push((factor, expr));
                continue;
            };
            total = total.wrapping_add(factor.wrapping_mul(*constant));
            for &(inner_factor, term) in terms {
                is_shared |= factors.contains_key(&term);
                let sum = factors.entry(term).or_default();
                *sum = sum.wrapping_add(factor.wrapping_mul(inner_factor));
            }
        }

        is_shared.then(|| Node::Sum {
            terms: flat_terms.into(),
            constant: total,
        })
    }
}

/// The same operation on other operands.
fn with_operands(node: &Node, mut map: impl FnMut(ExprId) -> ExprId) -> Node {
    let mut replace = |operand: &mut ExprId| *operand = map(*operand);
    let mut copy = node.clone();
    match &mut copy {
        Node::Not(only) | Node::Unary(_, only) => replace(only),
        Node::Compare(_, left, right) | Node::Binary(_, left, right) => {
            [left, right].into_iter().for_each(replace);
        }
        Node::If {
            condition,
            then,
            otherwise,
        } => [condition, then, otherwise].into_iter().for_each(replace),
        Node::Sum { terms, .. } => terms.iter_mut().for_each(|(_, term)| replace(term)),
        Node::Element { index: key, items } | Node::IndexOf { value: key, items } => {
            replace(key);
            items.iter_mut().for_each(replace);
        }
        Node::And(items) | Node::Or(items) | Node::Distinct(items) | Node::Pattern(_, items) => {
            items.iter_mut().for_each(replace);
        }
        _ => {}
    }
    copy
}
