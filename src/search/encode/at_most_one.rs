//! Presolving: a count that must reach some number, over groups in which at most one can hold.
//!
//! With six rooks on a board of six rows, and at most one in a row, every row has one. No single
//! constraint says so, and clause learning takes exponential time to find it out. So the count's
//! terms are covered with disjoint groups, and enough of the groups must each have a term that holds.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Encoder;
use crate::control::Stop;
use crate::model::{Bounds, ExprId, Graph, Literal, Node};
use crate::search::engine::{Lit, WeightedLit};

/// The most covers of one count, such as by rows, by columns and by each way of diagonals.
const MAX_COVERS: usize = 4;
/// The most terms that are looked at, over all the covers.
const MAX_STEPS: usize = 1 << 22;

/// Some truth values, and how many of them may hold.
struct BoundedCount {
    terms: Vec<ExprId>,
    allowed: Bounds,
}

impl BoundedCount {
    fn of(graph: &Graph, (expr, holds): Literal) -> Option<Self> {
        let Node::Compare(comparison, left, right) = graph[expr] else {
            return None;
        };
        let (sum, limit, is_sum_left) = match graph.constant(left) {
            Some(limit) => (right, limit, false),
            None => (left, graph.constant(right)?, true),
        };
        let Node::Sum { terms, constant: 0 } = &graph[sum] else {
            return None;
        };
        let is_counted =
            |&(factor, term): &(i64, ExprId)| factor == 1 && graph.bounds(term) == Bounds::TRUTH;
        let unique: FxHashSet<_> = terms.iter().collect();
        if !terms.iter().all(is_counted) || unique.len() < terms.len() {
            return None;
        }
        let is_allowed = |&count: &i64| {
            let [left, right] = if is_sum_left {
                [count, limit]
            } else {
                [limit, count]
            };
            comparison.holds(left, right) == holds
        };
        let mut counts = (0..=terms.len() as i64).filter(is_allowed);
        let least = counts.next()?;
        Some(Self {
            terms: terms.iter().map(|&(_, term)| term).collect(),
            allowed: Bounds::new(least, counts.next_back().unwrap_or(least)),
        })
    }
}

/// The at-most-one groups that lie within a count.
struct GroupCovers<'a> {
    terms: &'a [ExprId],
    /// The largest first.
    groups: Vec<&'a [ExprId]>,
    /// The positions of each term's groups.
    groups_of: FxHashMap<ExprId, Vec<usize>>,
    is_used: Vec<bool>,
}

impl<'a> GroupCovers<'a> {
    fn new(terms: &'a [ExprId], at_most_ones: &[&'a [ExprId]]) -> Self {
        let mut groups_of: FxHashMap<_, _> = terms.iter().map(|&term| (term, Vec::new())).collect();
        let mut groups = at_most_ones.to_vec();
        groups.retain(|group| group.iter().all(|term| groups_of.contains_key(term)));
        groups.sort_by_key(|group| Reverse(group.len()));
        for (position, group) in groups.iter().enumerate() {
            for &term in *group {
                groups_of.entry(term).or_default().push(position);
            }
        }
        Self {
            terms,
            is_used: vec![false; groups.len()],
            groups,
            groups_of,
        }
    }

    /// Parts the terms into groups and single terms, starting with a group that no cover has yet.
    /// It goes on with the term that has the fewest groups left to choose from.
    fn next_cover(&mut self) -> Option<Vec<&'a [ExprId]>> {
        let mut cover = Vec::new();
        let mut covered = FxHashSet::default();
        let mut is_open = vec![true; self.groups.len()];
        let mut next = Some(self.is_used.iter().position(|&is_used| !is_used)?);
        while let Some(chosen) = next {
            self.is_used[chosen] = true;
            cover.push(self.groups[chosen]);
            for &term in self.groups[chosen] {
                covered.insert(term);
                for &overlapping in &self.groups_of[&term] {
                    is_open[overlapping] = false;
                }
            }
            let choices = self.terms.iter().filter_map(|term| {
                let mut open = self.groups_of[term].iter().filter(|&&group| is_open[group]);
                open.next()
                    .map(|&largest| (open.count(), self.is_used[largest], largest))
            });
            next = choices.min().map(|(.., group)| group);
        }
        let singles = self.terms.iter().filter(|term| !covered.contains(*term));
        cover.extend(singles.map(std::slice::from_ref));
        Some(cover)
    }
}

impl Encoder<'_, '_> {
    pub(super) fn enforce_group_counts(&mut self, conjuncts: &[Literal]) -> Result<(), Stop> {
        let counts = conjuncts
            .iter()
            .filter_map(|&it| BoundedCount::of(self.graph, it));
        let counts: Vec<BoundedCount> = counts.collect();
        let small = counts.iter().filter(|count| count.allowed.high <= 1);
        let at_most_ones: Vec<&[ExprId]> = small.map(|count| &count.terms[..]).collect();

        let mut steps = 0;
        for count in counts.iter().filter(|count| count.allowed.low > 1) {
            let needed = count.allowed.low as usize;
            steps += at_most_ones.len();
            if steps > MAX_STEPS {
                break;
            }
            let mut covers = GroupCovers::new(&count.terms, &at_most_ones);
            for _ in 0..MAX_COVERS {
                steps += count.terms.len() * covers.groups.len();
                let Some(cover) = (steps <= MAX_STEPS).then(|| covers.next_cover()).flatten()
                else {
                    break;
                };
                // With many groups to spare, it would seldom prune.
                if cover.len() < 2 * needed {
                    self.enforce_enough_groups(&cover, needed)?;
                }
            }
        }
        Ok(())
    }

    fn enforce_enough_groups(&mut self, groups: &[&[ExprId]], needed: usize) -> Result<(), Stop> {
        let mut empty_groups = Vec::new();
        for group in groups {
            let has_one = self.engine.add_flag();
            self.enforce_any(has_one, group.iter().map(|&term| (term, true)))?;
            empty_groups.push(WeightedLit {
                lit: !has_one,
                weight: 1,
            });
        }
        let spare = groups.len() as i64 - needed as i64;
        self.engine.add_cardinality(Lit::TRUE, empty_groups, spare);
        Ok(())
    }
}
