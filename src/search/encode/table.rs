//! Tabulation: an expression over one or two small numbers is simply tried on all their values.
//!
//! However it was written, it is then arc consistent, and needs no auxiliary variables.

use super::Encoder;
use super::scope::TableScope;
use crate::control::Stop;
use crate::model::{ExprId, Literal};
use crate::search::engine::{IntVar, Lit, bitset_of};
use crate::search::propagators::{ArcConsistency, GapRelation, TableRelation};

impl<'s> Encoder<'s, '_> {
    /// The scope of an expression that is worth tabulating.
    pub(super) fn table_scope(&mut self, expr: ExprId) -> Option<TableScope> {
        self.cache.scopes.for_table(self.graph, expr)
    }

    /// The variable behind an expression of one leaf, and the expression's value at each of its
    /// own.
    pub(super) fn tabulate(
        &mut self,
        expr: ExprId,
        scope: TableScope,
    ) -> Result<(IntVar, impl Iterator<Item = i64> + use<'s>), Stop> {
        let graph = self.graph;
        let leaf = self.number(scope.leaves()[0])?;
        self.engine.spend(scope.steps(graph) as usize)?;
        let evaluate = move |value| scope.evaluate(graph, expr, [leaf.value_at(value), 0]);
        let values = (0..=self.initial_max(leaf.var)).map(evaluate);
        Ok((leaf.var, values))
    }

    /// Where the guard holds, so does a literal of two leaves.
    pub(super) fn enforce_table(
        &mut self,
        guard: Lit,
        (expr, holds): Literal,
        scope: TableScope,
    ) -> Result<(), Stop> {
        let graph = self.graph;
        let first = self.number(scope.leaves()[0])?;
        let second = self.number(scope.leaves()[1])?;
        let vars = [first.var, second.var];
        let is_allowed = |[x, y]: [u64; 2]| {
            let value = scope.evaluate(graph, expr, [first.value_at(x), second.value_at(y)]);
            (value != 0) == holds
        };
        if scope.depends_only_on_gap() {
            self.relate_by_gap(guard, vars, is_allowed);
        } else {
            self.relate_by_table(guard, vars, is_allowed);
        }
        self.engine.spend(scope.steps(graph) as usize)
    }

    /// Where the guard holds, the values of two bitset variables are an allowed pair.
    pub(super) fn relate_by_table(
        &mut self,
        guard: Lit,
        vars: [IntVar; 2],
        is_allowed: impl Fn([u64; 2]) -> bool,
    ) {
        let greatest = vars.map(|var| self.initial_max(var));
        if vars[0] == vars[1] {
            let allowed = bitset_of((0..=greatest[0]).map(|value| is_allowed([value; 2])));
            return self.imply(guard, vars[0].among(allowed));
        }
        self.engine.add_propagator(ArcConsistency {
            guard,
            vars,
            relation: TableRelation::new(greatest, is_allowed),
        });
    }

    /// The same, where only the gap between the two values matters.
    pub(super) fn relate_by_gap(
        &mut self,
        guard: Lit,
        vars: [IntVar; 2],
        is_allowed: impl Fn([u64; 2]) -> bool,
    ) {
        if vars[0] == vars[1] {
            return self.relate_by_table(guard, vars, is_allowed);
        }
        let greatest = vars.map(|var| self.initial_max(var));
        let least_pair_with = |gap: i64| [-gap, gap].map(|value| value.max(0) as u64);
        // The engine's own arcs rotate a bitset, so no value may wrap round into the other domain.
        let suits_arcs = guard == Lit::TRUE && greatest[0] + greatest[1] < IntVar::BITSET_SIZE;
        match GapRelation::new(greatest, |gap| is_allowed(least_pair_with(gap))) {
            None => self.engine.add_clause([!guard]),
            Some(GapRelation::Two(gaps)) if suits_arcs => self.engine.add_gap_arcs(vars, gaps),
            Some(relation) => self.engine.add_propagator(ArcConsistency {
                guard,
                vars,
                relation,
            }),
        }
    }
}
