//! Tabulation: an expression over one or two small numbers is simply tried on all their values.
//!
//! However it was written, it is then arc consistent, and needs no auxiliary variables.

use super::Encoder;
use super::scope::TableScope;
use crate::control::Stop;
use crate::model::{Bounds, ExprId, Literal};
use crate::search::engine::{IntVar, Lit, bitset_of, members};
use crate::search::propagators::{
    ArcConsistency, GapRelation, IntView, TableFunction, TableRelation,
};

/// A relation that forbids only so many gaps is put as a disequality for each.
const MAX_DISEQUALITIES: usize = 2;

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

    /// The value of an expression of one or two leaves, as a function of those.
    pub(super) fn tabulate_function(
        &mut self,
        expr: ExprId,
        scope: TableScope,
    ) -> Result<IntView, Stop> {
        let mut leaves = self.numbers(scope.leaves())?;
        leaves.resize(2, IntView::constant(0));
        self.engine.spend(scope.steps(self.graph) as usize)?;
        let operands = [leaves[0].var, leaves[1].var];
        let domains = operands.map(|var| self.engine.store().root().values(var));
        let [rows, row_length] = operands.map(|var| self.initial_max(var) as usize + 1);

        let mut entries = Vec::new();
        for first in members(domains[0]) {
            for second in members(domains[1]) {
                let pair = [
                    leaves[0].value_at(first as u64),
                    leaves[1].value_at(second as u64),
                ];
                entries.push((
                    first * row_length + second,
                    scope.evaluate(self.graph, expr, pair),
                ));
            }
        }
        let each = entries.iter().map(|&(_, value)| Bounds::exactly(value));
        let result = self.new_number(each.reduce(Bounds::union).expect("no domain is empty"));
        let mut values = vec![0; rows * row_length].into_boxed_slice();
        for (position, value) in entries {
            values[position] = value.abs_diff(result.offset);
        }
        self.engine.add_propagator(TableFunction {
            operands,
            domains,
            result: result.var,
            row_length,
            values,
        });
        Ok(result)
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
        let forbidden = || -> Vec<i64> {
            let all = -(greatest[0] as i64)..=greatest[1] as i64;
            all.filter(|&gap| !is_allowed(least_pair_with(gap)))
                .collect()
        };
        match GapRelation::new(greatest, |gap| is_allowed(least_pair_with(gap))) {
            None => self.engine.add_clause([!guard]),
            Some(GapRelation::Two(gaps)) if suits_arcs => self.engine.add_gap_arcs(vars, gaps),
            Some(GapRelation::Any(_))
                if self.suits_disequality(guard, vars)
                    && forbidden().len() <= MAX_DISEQUALITIES =>
            {
                self.forbid_gaps(guard, vars, &forbidden());
            }
            Some(relation) => self.engine.add_propagator(ArcConsistency {
                guard,
                vars,
                relation,
            }),
        }
    }
}
