//! Splitting what is open into parts that have no bearing on each other.

use std::cmp::Reverse;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::group::Group;
use super::partition::Partition;
use super::rules::{Rule, RuleId, Rules};
use crate::control::Stop;
use crate::id::Id;
use crate::search::engine::{Engine, Lit, Store, Var, members, split};

/// With more equally good variables than this, a part may be a long chain, which is best cut in the middle.
const LONG: usize = 128;

/// The count is the product of the factors and of the counts of the parts.
pub struct Split {
    pub factors: Vec<u128>,
    pub parts: Vec<Part>,
}

#[derive(Default)]
pub struct Part {
    pub vars: Vec<Var>,
    pub rules: Vec<RuleId>,
    /// Parts with the same key have the same count.
    pub key: Vec<u64>,
    /// The cases to count, each with the number of cases that it stands for.
    pub cases: Vec<(Lit, u32)>,
}

/// A rule that still has a say about some variables.
struct Tie {
    rule: RuleId,
    vars: Vec<Var>,
    residue: Vec<u64>,
    /// It treats all values alike.
    is_fair: bool,
}

/// For each open variable that is yet to be counted, the facts and the places in groups that it is tied by.
type Uses = IndexMap<Var, (usize, usize), FxBuildHasher>;

impl Rules<'_> {
    pub(super) fn split(
        &mut self,
        vars: &[Var],
        rules: &[RuleId],
        engine: &mut Engine,
    ) -> Result<Split, Stop> {
        let mut uses: Uses = vars
            .iter()
            .filter(|&&var| !engine.store().is_fixed(var))
            .map(|&var| (var, (0, 0)))
            .collect();
        let (mut ties, mut groups, mut factors) = (Vec::new(), Vec::new(), Vec::new());
        for &rule in rules {
            match &self.list[rule] {
                Rule::Fact(fact) => {
                    engine.spend(4 * fact.exprs.len())?;
                    let vars: Vec<Var> = fact
                        .vars
                        .iter()
                        .copied()
                        .filter(|var| uses.contains_key(var))
                        .collect();
                    if !vars.is_empty()
                        && let Some(residue) = self.intervals.residue(fact, &vars, engine.store())
                    {
                        vars.iter().for_each(|var| uses[var].0 += 1);
                        ties.push(Tie {
                            rule,
                            vars,
                            residue,
                            is_fair: false,
                        });
                    }
                }
                Rule::Group(items) => {
                    engine.spend(4 * items.len())?;
                    let group = Group::new(items, |var| uses.contains_key(&var), engine.store());
                    if group.has_a_say() {
                        group.vars().for_each(|var| uses[&var].1 += 1);
                        groups.push((rule, group));
                    }
                }
            }
        }
        let mut counted = vec![false; uses.len()];
        for (rule, mut group) in groups {
            while let Some((var, factor)) = group.peel(|var| uses[&var] == (0, 1), engine)? {
                factors.push(factor);
                counted[uses.get_index_of(&var).expect("an open item is in use")] = true;
            }
            if group.has_a_say() {
                let residue: Vec<u64> =
                    group.barred().into_iter().map(i64::cast_unsigned).collect();
                let is_fair = residue.is_empty() && group.is_aligned();
                ties.push(Tie {
                    rule,
                    vars: group.vars().collect(),
                    residue,
                    is_fair,
                });
            } else {
                group.vars().for_each(|var| uses[&var].1 -= 1);
            }
        }
        let mut counted = counted.into_iter();
        uses.retain(|&var, &mut uses| {
            let is_counted = counted.next() == Some(true);
            factors.extend((uses == (0, 0)).then(|| u128::from(engine.store().freedom(var)) + 1));
            !is_counted && uses != (0, 0)
        });
        Ok(Split {
            factors,
            parts: gather(&uses, ties, engine.store()),
        })
    }
}

/// Gathers the variables that are tied to each other, the smallest parts first.
fn gather(uses: &Uses, mut ties: Vec<Tie>, store: &Store) -> Vec<Part> {
    let position = |var: &Var| uses.get_index_of(var).expect("a tied variable is in use");
    let mut partition = Partition::new(uses.len());
    for tie in &ties {
        tie.vars
            .iter()
            .for_each(|var| partition.join(position(&tie.vars[0]), position(var)));
    }
    let mut parts = FxHashMap::<usize, (Part, bool)>::default();
    for (at, &var) in uses.keys().enumerate() {
        let (part, is_fair) = parts
            .entry(partition.leader(at))
            .or_insert_with(|| (Part::default(), true));
        part.vars.push(var);
        part.key.extend([
            var.index() as u64,
            store.state(var.cell()),
            store.state(var.cell().opposite()),
        ]);
        *is_fair &= var.is_narrow();
    }
    ties.sort_unstable_by_key(|tie| tie.rule);
    for tie in ties {
        let (part, is_fair) = parts
            .entry(partition.leader(position(&tie.vars[0])))
            .or_default();
        part.rules.push(tie.rule);
        // The complement of a rule's index is no variable's, so a key can be read in only one way.
        part.key.extend(
            [!(tie.rule.index() as u64), tie.residue.len() as u64]
                .into_iter()
                .chain(tie.residue),
        );
        *is_fair &= tie.is_fair;
    }
    let with_cases = |(part, is_fair): (Part, bool)| Part {
        cases: cases(&part.vars, is_fair, uses, store),
        ..part
    };
    let mut parts: Vec<Part> = parts.into_values().map(with_cases).collect();
    parts.sort_unstable_by_key(|part| (part.vars.len(), part.vars[0]));
    parts
}

/// The cases of the variable that is most tied up. If no rule cares which value is which, then values that are open to
/// the same variables give the same count.
fn cases(vars: &[Var], is_fair: bool, uses: &Uses, store: &Store) -> Vec<(Lit, u32)> {
    let merit = |&var: &Var| (uses[&var], Reverse(store.freedom(var)));
    let most = vars.iter().map(merit).max();
    let best: Vec<Var> = vars
        .iter()
        .copied()
        .filter(|var| Some(merit(var)) == most)
        .collect();
    let var = best[if best.len() > LONG { best.len() / 2 } else { 0 }];
    if !var.is_narrow() {
        let half = split(var, store.range(var).0, store);
        return vec![(half, 1), (!half, 1)];
    }
    let alike = |value: u64| match is_fair {
        true => vars
            .iter()
            .map(|&var| store.values(var))
            .fold(!0, |alike, set| {
                alike & if set & value != 0 { set } else { !set }
            }),
        false => value,
    };
    let classes = members(store.values(var)).map(|value| (1 << value, alike(1 << value)));
    let firsts = classes.filter(|&(value, class)| class & (value - 1) == 0);
    firsts
        .map(|(value, class)| (var.among(value), class.count_ones()))
        .collect()
}
