//! Pairs of literals that cannot both hold, gathered into cliques.
//!
//! A half for each literal satisfies every pair. That at most one of a clique holds says far more.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use crate::model::Literal;

#[derive(Default)]
pub struct ConflictGraph(BTreeMap<Literal, BTreeSet<Literal>>);

impl ConflictGraph {
    pub fn add(&mut self, one: Literal, other: Literal) {
        self.0.entry(one).or_default().insert(other);
        self.0.entry(other).or_default().insert(one);
    }

    /// Maximal cliques that between them have every pair.
    pub fn cliques(&self) -> Vec<Vec<Literal>> {
        let mut cliques = Vec::new();
        let mut covered = FxHashSet::default();
        for (&one, rivals) in &self.0 {
            for &other in rivals {
                if !covered.contains(&(one, other)) {
                    let clique = self.clique_around(one, other);
                    for &member in &clique {
                        covered.extend(clique.iter().map(|&partner| (member, partner)));
                    }
                    cliques.push(clique);
                }
            }
        }
        cliques
    }

    /// Takes the rivals of both greedily, first those that clash with the most of the others.
    fn clique_around(&self, one: Literal, other: Literal) -> Vec<Literal> {
        let shared = &self.0[&one] & &self.0[&other];
        let mut candidates = Vec::from_iter(&shared);
        candidates.sort_by_cached_key(|&it| Reverse(self.0[it].intersection(&shared).count()));

        let mut clique = vec![one, other];
        for candidate in candidates {
            if clique.iter().all(|it| self.0[candidate].contains(it)) {
                clique.push(*candidate);
            }
        }
        clique
    }
}
