//! Presolving: variables that the constraints put a fixed gap apart, as `is` and `left_of` do,
//! become views of one variable.

use crate::id::Table;
use crate::model::{Bounds, Comparison, ExprId, Graph, Model, Node, VarId};
use crate::search::engine::Engine;
use crate::search::propagators::IntView;

/// A variable that is so much more than some other.
#[derive(Clone, Copy)]
struct OffsetVar {
    var: VarId,
    gap: i128,
}

/// Variables that move together.
struct MergedClass {
    /// Each with its gap from the first.
    members: Vec<OffsetVar>,
    /// The least and the greatest value that the members leave to the first.
    low: i128,
    high: i128,
}

/// Adds the model's variables to the engine, and gives the view of each.
pub fn add_unknowns(
    model: &Model,
    graph: &Graph,
    constraints: &[ExprId],
    engine: &mut Engine,
) -> Table<VarId, IntView> {
    let neighbours = fixed_gaps(model, graph, constraints);
    let mut is_merged: Table<VarId, bool> = model.vars.ids().map(|_| false).collect();
    let mut views: Table<VarId, IntView> = model.vars.ids().map(|_| IntView::constant(0)).collect();
    for first in model.vars.ids() {
        if is_merged[first] {
            continue;
        }
        let class = MergedClass::around(first, model, &neighbours, &mut is_merged);
        let var = engine.add_unknown((class.high - class.low) as u64);
        for member in class.members {
            let offset = (class.low + member.gap) as i64;
            views[member.var] = IntView { var, offset };
        }
    }
    views
}

impl MergedClass {
    /// Merges the variables that a breadth-first search from one reaches.
    fn around(
        first: VarId,
        model: &Model,
        neighbours: &Table<VarId, Vec<OffsetVar>>,
        is_merged: &mut Table<VarId, bool>,
    ) -> Self {
        let mut class = Self {
            members: Vec::new(),
            low: i128::MIN,
            high: i128::MAX,
        };
        is_merged[first] = class.admit(first, 0, model.vars[first].bounds);
        let mut next = 0;
        while let Some(&member) = class.members.get(next) {
            for &OffsetVar { var, gap } in &neighbours[member.var] {
                if !is_merged[var] {
                    is_merged[var] = class.admit(var, member.gap + gap, model.vars[var].bounds);
                }
            }
            next += 1;
        }
        class
    }

    /// Adds a member, and tells whether it fits. A gap that cannot hold is left for its constraint
    /// to refute.
    fn admit(&mut self, var: VarId, gap: i128, bounds: Bounds) -> bool {
        let low = self.low.max(i128::from(bounds.low) - gap);
        let high = self.high.min(i128::from(bounds.high) - gap);
        if low > high {
            return false;
        }
        self.low = low;
        self.high = high;
        self.members.push(OffsetVar { var, gap });
        true
    }
}

/// For each variable, those that the constraints state outright to be a fixed gap from it.
fn fixed_gaps(
    model: &Model,
    graph: &Graph,
    constraints: &[ExprId],
) -> Table<VarId, Vec<OffsetVar>> {
    let mut neighbours: Table<VarId, Vec<_>> = model.vars.ids().map(|_| Vec::new()).collect();
    let roots = constraints.iter().map(|&constraint| (constraint, true));
    // Negations stay shut, so every conjunct holds.
    let opens = |expr| !matches!(graph[expr], Node::Not(_));
    for (conjunct, _) in graph.conjuncts(roots, opens).backwards() {
        if let Node::Compare(Comparison::Equal, left, right) = graph[conjunct]
            && let Some((from, left_shift)) = shifted_var(graph, left)
            && let Some((to, right_shift)) = shifted_var(graph, right)
        {
            let gap = left_shift - right_shift;
            neighbours[from].push(OffsetVar { var: to, gap });
            neighbours[to].push(OffsetVar {
                var: from,
                gap: -gap,
            });
        }
    }
    neighbours
}

/// An expression as a variable plus a constant.
pub(super) fn shifted_var(graph: &Graph, expr: ExprId) -> Option<(VarId, i128)> {
    let inner = graph[expr].as_shift().map_or(expr, |(inner, _)| inner);
    let Node::Var(var) = graph[inner] else {
        return None;
    };
    // A sum's own constant may have wrapped, but its bounds have not.
    let shift = i128::from(graph.bounds(expr).low) - i128::from(graph.bounds(inner).low);
    Some((var, shift))
}
