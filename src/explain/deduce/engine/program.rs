//! A truth value, rewritten to read the slots of a sheet where it read variables.

use rustc_hash::FxHashMap;

use super::board::{Board, SlotId};
use crate::id::{Id, Table};
use crate::model::{Bounds, Comparison, DomainId, ExprId, Member, Node, VarId};
use crate::wording::{as_pair, as_partner};

/// Nodes whose operands are earlier nodes of the same list, and whose variable k is the slot `leaves[k]`.
pub struct Program {
    pub leaves: Vec<SlotId>,
    /// Each with the bounds that it has on an empty sheet. The last is the truth value.
    pub nodes: Table<ExprId, (Node, Bounds)>,
}

/// What a truth value asks of grid members.
#[derive(Default)]
pub struct Survey {
    /// A member of each pair that it asks about: whether they go together.
    pub paired: Vec<Member>,
    /// The domains in which it asks for a member's partner, such as the axis for "next to".
    pub measured: Vec<DomainId>,
}

impl Program {
    /// Two members go together if they have the same partner in any domain: in `frame`, if that is of their grid.
    pub fn new(
        board: &Board,
        expr: ExprId,
        holds: bool,
        frame: Option<DomainId>,
    ) -> (Self, Survey) {
        let program = Self {
            leaves: Vec::new(),
            nodes: Table::default(),
        };
        let (known, leaves) = Default::default();
        let mut writer = Writer {
            board,
            frame,
            program,
            survey: Survey::default(),
            known,
            leaves,
        };
        let root = writer.write(expr);
        let wanted = writer.push(Node::Const(holds.into()), Bounds::exactly(holds.into()));
        writer.push(
            Node::Compare(Comparison::Equal, root, wanted),
            Bounds::TRUTH,
        );
        (writer.program, writer.survey)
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
}

struct Writer<'a> {
    board: &'a Board<'a>,
    frame: Option<DomainId>,
    program: Program,
    survey: Survey,
    known: FxHashMap<ExprId, ExprId>,
    leaves: FxHashMap<SlotId, ExprId>,
}

impl Writer<'_> {
    fn write(&mut self, expr: ExprId) -> ExprId {
        if let Some(&known) = self.known.get(&expr) {
            return known;
        }
        let (board, model) = (self.board, self.board.model);
        let bounds = model.graph.bounds(expr);
        let written = if let Some((a, b)) = as_pair(model, expr) {
            let domains = board.domains_beside(a);
            let frame = self
                .frame
                .filter(|frame| domains.contains(frame))
                .unwrap_or(domains[0]);
            let indexes = Bounds::indexes(model.domains[frame].size());
            let [left, right] = [a, b].map(|member| self.leaf(board.slot(member, frame), indexes));
            self.survey.paired.push(a);
            self.push(Node::Compare(Comparison::Equal, left, right), bounds)
        } else if let Some((domain, member)) = as_partner(model, expr) {
            self.survey.measured.push(domain);
            self.leaf(board.slot(member, domain), bounds)
        } else {
            match model.graph[expr] {
                Node::Var(var) => self.leaf(board.var_slot(var), bounds),
                Node::Placed { meaning, .. } => self.write(meaning),
                ref node => {
                    let node = with_operands(node, &mut |operand| self.write(operand));
                    let node = self.gather_terms(node);
                    self.push(node, bounds)
                }
            }
        };
        self.known.insert(expr, written);
        written
    }

    fn leaf(&mut self, slot: SlotId, bounds: Bounds) -> ExprId {
        let Program { leaves, nodes } = &mut self.program;
        *self.leaves.entry(slot).or_insert_with(|| {
            leaves.push(slot);
            nodes.push((Node::Var(VarId::new(leaves.len() - 1)), bounds))
        })
    }

    fn push(&mut self, node: Node, bounds: Bounds) -> ExprId {
        self.program.nodes.push((node, bounds))
    }

    /// Compares two sums that share a term by their difference, since bounds are blind to a term that cancels.
    fn gather_terms(&mut self, node: Node) -> Node {
        let Node::Compare(comparison, left, right) = node else {
            return node;
        };
        let nodes = &self.program.nodes;
        let Ok(bounds) = nodes[left].1.plus(-1, nodes[right].1) else {
            return node;
        };
        let mut pending = std::collections::BTreeMap::from([(left, 1i64)]);
        *pending.entry(right).or_default() -= 1;
        let (mut terms, mut total, mut is_shared) = (Vec::new(), 0i64, false);
        // Taking the latest first opens each sum once, however often it is used.
        while let Some((expr, factor)) = pending.pop_last() {
            match &nodes[expr].0 {
                Node::Sum {
                    terms: inner,
                    constant,
                } => {
                    total = total.wrapping_add(factor.wrapping_mul(*constant));
                    for &(inner_factor, term) in inner {
                        is_shared |= pending.contains_key(&term);
                        let sum = pending.entry(term).or_default();
                        *sum = sum.wrapping_add(factor.wrapping_mul(inner_factor));
                    }
                }
                _ => terms.push((factor, expr)),
            }
        }
        if !is_shared {
            return node;
        }
        let difference = self.push(
            Node::Sum {
                terms: terms.into(),
                constant: total,
            },
            bounds,
        );
        Node::Compare(
            comparison,
            difference,
            self.push(Node::Const(0), Bounds::exactly(0)),
        )
    }
}

/// The same operation on other operands.
fn with_operands(node: &Node, map: &mut impl FnMut(ExprId) -> ExprId) -> Node {
    let mut copy = node.clone();
    let (single, list): (Vec<&mut ExprId>, &mut [ExprId]) = match &mut copy {
        Node::Not(only) | Node::Unary(_, only) => (vec![only], &mut []),
        Node::Compare(_, left, right) | Node::Binary(_, left, right) => {
            (vec![left, right], &mut [])
        }
        Node::If {
            condition,
            then,
            otherwise,
        } => (vec![condition, then, otherwise], &mut []),
        Node::Sum { terms, .. } => (terms.iter_mut().map(|(_, term)| term).collect(), &mut []),
        Node::Element {
            index: first,
            items,
        }
        | Node::IndexOf {
            value: first,
            items,
        } => (vec![first], items),
        Node::And(items) | Node::Or(items) | Node::Distinct(items) => (Vec::new(), items),
        _ => (Vec::new(), &mut []),
    };
    single
        .into_iter()
        .chain(list)
        .for_each(|operand| *operand = map(*operand));
    copy
}
