//! The support encoding: for each value of a variable, a clause that lists what else can then hold.
//!
//! `a = x + 1 or b = x + 1` becomes `x != 1 or a = 2 or b = 2`, and so on. With a flag for each
//! branch, nothing would remove a value of `x` that neither supports. The clauses also serve numbers
//! that are too wide for one bitset, of which a linear constraint would see only the bounds.
//!
//! See Gent, "Arc consistency in SAT" (2002).

use super::Encoder;
use super::scope::TableScope;
use crate::control::Stop;
use crate::model::{Bounds, ExprId, Graph, Literal};
use crate::search::engine::Lit;
use crate::search::propagators::IntView;

/// A relation is sparse if it has at most so many supports for each value, on average.
const MAX_SUPPORTS: usize = 4;
/// The literals that all support clauses together may have. Past that, flags and bounds must do.
const MAX_LITS: usize = 1 << 20;

/// The pairs of values, of a pivot and one other leaf, for which a truth value is as wanted.
struct SparseRelation {
    other: ExprId,
    /// In order.
    pairs: Vec<[i64; 2]>,
}

impl SparseRelation {
    fn new(graph: &Graph, literal: Literal, scope: TableScope, pivot: ExprId) -> Option<Self> {
        let side = scope.leaves().iter().position(|&leaf| leaf == pivot)?;
        let other = scope.leaves()[1 - side];
        let [own, theirs] = [pivot, other].map(|leaf| graph.bounds(leaf));
        let is_allowed = |[x, y]: [i64; 2]| {
            let values = if side == 0 { [x, y] } else { [y, x] };
            (scope.evaluate(graph, literal.0, values) != 0) == literal.1
        };

        let mut pairs = Vec::new();
        if scope.depends_only_on_gap() {
            let gaps = gaps_where([own, theirs], is_allowed, MAX_SUPPORTS)?;
            for (steps, x) in (0..).zip(own.low..=own.high) {
                let partners = gaps
                    .iter()
                    .filter_map(|gap| theirs.low.checked_add(steps + gap));
                pairs.extend(partners.filter(|&y| theirs.contains(y)).map(|y| [x, y]));
            }
        } else {
            for x in own.low..=own.high {
                let all = (theirs.low..=theirs.high).map(|y| [x, y]);
                pairs.extend(all.filter(|&pair| is_allowed(pair)));
            }
        }
        (pairs.len() <= MAX_SUPPORTS * own.size() as usize).then_some(Self { other, pairs })
    }

    fn supports_of(&self, value: i64) -> impl Iterator<Item = i64> {
        let first = self.pairs.partition_point(|&[x, _]| x < value);
        let pairs = self.pairs[first..]
            .iter()
            .take_while(move |&&[x, _]| x == value);
        pairs.map(|&[_, y]| y)
    }
}

/// The gaps that pass a test, unless there are more than `most`. A gap is how much further the
/// second number is above its least value than the first.
fn gaps_where(
    [first, second]: [Bounds; 2],
    passes: impl Fn([i64; 2]) -> bool,
    most: usize,
) -> Option<Vec<i64>> {
    let pair_with = |gap: i64| [first.low + (-gap).max(0), second.low + gap.max(0)];
    let all = first.low - first.high..=second.high - second.low;
    let passed = all.filter(|&gap| passes(pair_with(gap)));
    let gaps: Vec<i64> = passed.take(most + 1).collect();
    (gaps.len() <= most).then_some(gaps)
}

impl Encoder<'_, '_> {
    /// Where the guard holds, so does one of the parts. Tells whether they could be put as supports:
    /// two or more must be sparse relations with one pivot.
    pub(super) fn try_supports(&mut self, guard: Lit, parts: &[Literal]) -> Result<bool, Stop> {
        let scopes: Vec<_> = parts
            .iter()
            .map(|&(part, _)| self.binary_scope(part))
            .collect();
        let binary: Vec<TableScope> = scopes.iter().flatten().copied().collect();
        if binary.len() < 2 {
            return Ok(false);
        }
        let is_shared = |leaf: &ExprId| binary.iter().all(|it| it.leaves().contains(leaf));
        let Some(pivot) = binary[0].leaves().iter().copied().find(is_shared) else {
            return Ok(false);
        };

        let mut relations = Vec::new();
        let mut others = Vec::new();
        for (&part, scope) in parts.iter().zip(scopes) {
            self.engine
                .spend(scope.map_or(0, |it| it.steps(self.graph) as usize))?;
            match scope.and_then(|it| SparseRelation::new(self.graph, part, it, pivot)) {
                Some(relation) => relations.push(relation),
                None => others.push(part),
            }
        }
        if relations.len() < 2 || !self.afford_supports(pivot, parts.len()) {
            return Ok(false);
        }
        let mut rest = vec![!guard];
        for (part, holds) in others {
            rest.push(self.half_reify(part, holds)?);
        }
        self.add_supports(pivot, &relations, &rest)?;
        Ok(true)
    }

    /// Where the guard holds, so does a relation between two leaves that are not both bitsets. Tells
    /// whether it could be put in terms of their values, and no more need be said.
    pub(super) fn try_by_value(&mut self, guard: Lit, literal: Literal) -> Result<bool, Stop> {
        let (graph, (expr, holds)) = (self.graph, literal);
        let Some(scope) = self
            .binary_scope(expr)
            .filter(TableScope::depends_only_on_gap)
        else {
            return Ok(false);
        };
        let leaves = [scope.leaves()[0], scope.leaves()[1]];
        let bounds = leaves.map(|leaf| graph.bounds(leaf));
        self.engine.spend(scope.steps(graph) as usize)?;

        let is_forbidden = |values| (scope.evaluate(graph, expr, values) != 0) != holds;
        if let Some(gaps) = gaps_where(bounds, is_forbidden, MAX_SUPPORTS)
            && let [first, second] = self.numbers(&leaves)?[..]
            && self.suits_disequality(guard, [first.var, second.var])
        {
            let lead = (first.offset - bounds[0].low) - (second.offset - bounds[1].low);
            let gaps: Vec<i64> = gaps.iter().map(|gap| gap + lead).collect();
            self.forbid_gaps(guard, [first.var, second.var], &gaps);
            return Ok(true);
        }
        // Supports remove values, and the linear constraints that follow are quicker with bounds.
        for pivot in leaves {
            if self.has_value_lits(pivot)?
                && let Some(relation) = SparseRelation::new(graph, literal, scope, pivot)
                && self.afford_supports(pivot, 1)
            {
                self.add_supports(pivot, &[relation], &[!guard])?;
            }
        }
        Ok(false)
    }

    /// The scope of an expression over two leaves, which may be wider than a bitset.
    fn binary_scope(&mut self, expr: ExprId) -> Option<TableScope> {
        let scope = self.cache.wide_scopes.for_table(self.graph, expr);
        scope.filter(|scope| !scope.is_unary())
    }

    /// Whether anything speaks of the single values of a number yet.
    fn has_value_lits(&mut self, expr: ExprId) -> Result<bool, Stop> {
        let var = self.number(expr)?.var;
        Ok(var.is_bitset() || self.cache.channels.contains_key(&(var, 0)))
    }

    fn afford_supports(&mut self, pivot: ExprId, part_count: usize) -> bool {
        self.cache.support_lits += self.graph.bounds(pivot).size() as usize * (1 + part_count);
        self.cache.support_lits <= MAX_LITS
    }

    /// For each value of the pivot: it has another, or one of its supports holds, or one of `rest`.
    fn add_supports(
        &mut self,
        pivot: ExprId,
        relations: &[SparseRelation],
        rest: &[Lit],
    ) -> Result<(), Stop> {
        let pivot = self.number(pivot)?;
        let others = relations.iter().map(|relation| self.number(relation.other));
        let others: Vec<IntView> = others.collect::<Result<_, _>>()?;
        let Bounds { low, high } = self.root_bounds(pivot);
        for value in low..=high {
            let mut clause = Vec::with_capacity(1 + relations.len() + rest.len());
            clause.push(!self.has_value(pivot, value));
            clause.extend(rest);
            for (relation, &other) in relations.iter().zip(&others) {
                clause.extend(
                    relation
                        .supports_of(value)
                        .map(|it| self.has_value(other, it)),
                );
            }
            self.engine.spend(clause.len())?;
            self.engine.add_clause(clause);
        }
        Ok(())
    }
}
