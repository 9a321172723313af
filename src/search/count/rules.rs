//! The facts as the counter sees them: small rules, each of which may still have a say or may be certain to hold.
//! They are read from the model, since the engine's constraints also tie together whatever has been asked before.

use rustc_hash::FxHashSet;

use crate::id::{Table, id_type};
use crate::model::{Bounds, Comparison, ExprId, Graph, Model, Node, VarId};
use crate::search::engine::{Store, Var, members};
use crate::search::propagators::Int;

id_type!(RuleId);

/// The most expressions that all the rules together may list.
const MAX_EXPRS: usize = 8_000_000;

pub enum Rule {
    Fact(Fact),
    /// These all differ.
    Group(Vec<Int>),
}

pub struct Fact {
    /// The fact, after all that it depends on.
    pub exprs: Vec<ExprId>,
    value: bool,
    pub vars: Vec<Var>,
}

pub struct Rules<'a> {
    pub(super) list: Table<RuleId, Rule>,
    pub(super) intervals: Intervals<'a>,
}

impl<'a> Rules<'a> {
    /// The rules of the grids and of `facts`, unless there is too much of them.
    pub fn new(
        model: &Model,
        graph: &'a Graph,
        unknowns: &'a Table<VarId, Int>,
        facts: &[ExprId],
    ) -> Option<Self> {
        let intervals = Intervals {
            graph,
            unknowns,
            bounds: graph.ids().map(|expr| graph.bounds(expr)).collect(),
        };
        let group =
            |places: &[VarId]| Rule::Group(places.iter().map(|&place| unknowns[place]).collect());
        let mut list: Table<RuleId, Rule> = model.permutations().map(group).collect();
        let mut pending: Vec<(ExprId, bool)> =
            facts.iter().rev().map(|&fact| (fact, true)).collect();
        let (mut seen, mut allowance) = (FxHashSet::default(), MAX_EXPRS);
        while let Some((expr, value)) = pending.pop() {
            let plain = |&item: &ExprId| intervals.plain(item);
            match (&graph[expr], value) {
                _ if !seen.insert((expr, value)) => {}
                (&Node::Not(inner), _) => pending.push((inner, !value)),
                (&Node::Placed { meaning, .. }, _) => pending.push((meaning, value)),
                (Node::And(parts), true) | (Node::Or(parts), false) => {
                    pending.extend(parts.iter().rev().map(|&part| (part, value)));
                }
                (Node::Compare(Comparison::Equal, left, right), true)
                    if plain(left).is_some() && plain(left) == plain(right) => {}
                (Node::Compare(Comparison::Equal, left, right), false)
                    if let (Some(left), Some(right)) = (plain(left), plain(right)) =>
                {
                    list.push(Rule::Group(vec![left, right]));
                }
                (Node::Distinct(items), true)
                    if let Some(items) = items.iter().map(plain).collect() =>
                {
                    list.push(Rule::Group(items));
                }
                _ => {
                    let exprs = graph.reachable(&[expr]);
                    allowance = allowance.checked_sub(exprs.len())?;
                    let mut vars: Vec<Var> =
                        exprs.iter().filter_map(plain).map(|int| int.var).collect();
                    vars.sort_unstable();
                    vars.dedup();
                    list.push(Rule::Fact(Fact { exprs, value, vars }));
                }
            }
        }
        Some(Self { list, intervals })
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = RuleId> {
        self.list.ids()
    }
}

/// Interval arithmetic over the values that the unknowns have left.
pub struct Intervals<'a> {
    graph: &'a Graph,
    unknowns: &'a Table<VarId, Int>,
    bounds: Table<ExprId, Bounds>,
}

impl Intervals<'_> {
    /// An unknown plus a constant, or a constant.
    fn plain(&self, expr: ExprId) -> Option<Int> {
        match &self.graph[expr] {
            &Node::Const(value) => Some(Int::constant(value)),
            &Node::Var(var) => Some(self.unknowns[var]),
            Node::Sum { terms, constant } if let [(1, term)] = terms[..] => {
                self.plain(term).map(|int| Int {
                    offset: int.offset.wrapping_add(*constant),
                    ..int
                })
            }
            _ => None,
        }
    }

    /// Nothing if the fact is certain to hold. Otherwise, numbers that tell what it still says about its `open`
    /// variables: if both the numbers and the variables' values are the same another time, it says the same.
    pub fn residue(&mut self, fact: &Fact, open: &[Var], store: &Store) -> Option<Vec<u64>> {
        if let &[only] = open
            && only.is_narrow()
            && members(store.values(only))
                .all(|value| self.holds(fact, store, Some((only, value as i64))))
        {
            return None;
        }
        if self.holds(fact, store, None) {
            return None;
        }
        let mut residue = Vec::new();
        for (position, &expr) in (0..)
            .zip(&fact.exprs)
            .filter(|&(_, &expr)| self.value(expr).is_none())
        {
            residue.push(position);
            match &self.graph[expr] {
                Node::Sum { terms, .. } => {
                    let known = terms
                        .iter()
                        .filter_map(|&(factor, term)| Some(factor.wrapping_mul(self.value(term)?)));
                    residue.push(known.fold(0, i64::wrapping_add) as u64);
                }
                node => node.for_each_operand(|operand| {
                    residue.extend(self.value(operand).map(i64::cast_unsigned))
                }),
            }
        }
        Some(residue)
    }

    /// Whether the bounds show that the fact holds, with one variable perhaps supposed to have some value.
    fn holds(&mut self, fact: &Fact, store: &Store, supposed: Option<(Var, i64)>) -> bool {
        let mut last = None;
        for &expr in &fact.exprs {
            self.bounds[expr] = match (&self.graph[expr], supposed) {
                (&Node::Var(var), Some((only, value))) if self.unknowns[var].var == only => {
                    Bounds::exactly(self.unknowns[var].offset + value)
                }
                (&Node::Var(var), _) => self.unknowns[var].bounds(store),
                (node, _) => self.apply(node).unwrap_or(self.graph.bounds(expr)),
            };
            last = self.value(expr);
        }
        last.is_some_and(|last| (last != 0) == fact.value)
    }

    fn value(&self, expr: ExprId) -> Option<i64> {
        let Bounds { low, high } = self.bounds[expr];
        (low == high).then_some(low)
    }

    fn apply(&self, node: &Node) -> Option<Bounds> {
        let mut is_decided = true;
        node.for_each_operand(|operand| is_decided &= self.value(operand).is_some());
        let (bounds, truth) = (&self.bounds, |truth: bool| Bounds::exactly(truth.into()));
        match node {
            _ if is_decided => Some(Bounds::exactly(
                node.evaluate(|operand| bounds[operand].low),
            )),
            Node::And(items) => items
                .iter()
                .any(|&item| self.value(item) == Some(0))
                .then(|| truth(false)),
            Node::Or(items) => items
                .iter()
                .any(|&item| !bounds[item].contains(0))
                .then(|| truth(true)),
            &Node::Compare(comparison, left, right) => {
                bounds[left].compare(comparison, bounds[right]).map(truth)
            }
            &Node::If {
                condition,
                then,
                otherwise,
            } => self
                .value(condition)
                .map(|condition| bounds[if condition != 0 { then } else { otherwise }]),
            Node::Sum { terms, constant } => terms
                .iter()
                .try_fold(Bounds::exactly(*constant), |sum, &(factor, term)| {
                    sum.plus(factor, bounds[term]).ok()
                }),
            &Node::Unary(op, operand) => bounds[operand].unary(op).ok(),
            &Node::Binary(op, left, right) => bounds[left].binary(op, bounds[right]).ok(),
            _ => None,
        }
    }
}
