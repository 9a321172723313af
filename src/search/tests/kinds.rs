//! Each propagator and each rule of the encoder, on random clues of the kind that it is made for,
//! against the plain evaluator.
//!
//! Clues are tried as constraints, and as assumptions in either polarity. Other assumptions narrow
//! the unknowns at random, and a core is made from explanations, so a wrong one shows as a core that
//! has a solution.

use std::fmt::Write;

use fastrand::Rng;

use super::{constraints, listed, seeds};
use crate::control::Control;
use crate::model::{Evaluator, ExprId, Literal, Model};
use crate::search::{Solver, Verdict};
use crate::solutions::Solutions;
use crate::testing::{self, brute};

const PROBES: usize = 14;
const QUERIES: usize = 60;

/// The unknowns `x0`, `x1`, … by their numbers of values, and patterns for clues about them. In a
/// pattern, each `#` is another unknown, each `@` is the same one, `?` is a number up to 4, `%` one
/// up to 99, and `~` a comparison.
struct ClueFamily {
    sizes: &'static [i64],
    patterns: &'static [&'static str],
}

impl ClueFamily {
    fn clue(&self, pattern: &str, rng: &mut Rng) -> String {
        let mut vars = Vec::from_iter(0..self.sizes.len());
        rng.shuffle(&mut vars);
        let shared = vars[vars.len() - 1];
        let mut others = vars.into_iter().cycle();
        let expand = |symbol| match symbol {
            '#' => format!("x{}", others.next().unwrap()),
            '@' => format!("x{shared}"),
            '?' => rng.u8(1..=4).to_string(),
            '%' => rng.u8(1..=99).to_string(),
            '~' => rng.choice(["=", "=", "!=", "<=", ">"]).unwrap().to_owned(),
            _ => symbol.to_string(),
        };
        pattern.chars().map(expand).collect()
    }

    /// A puzzle whose last facts, the probes, are each about one unknown.
    fn puzzle(&self, rng: &mut Rng) -> String {
        let mut text = String::new();
        let least = *rng.choice(&[0, 0, 1, -2]).unwrap();
        for (var, size) in self.sizes.iter().enumerate() {
            writeln!(text, "unknown x{var} in {least}..{}", least + size - 1).unwrap();
        }
        for _ in 0..rng.usize(1..=5) {
            let pattern = rng.choice(self.patterns).unwrap();
            writeln!(text, "{}", self.clue(pattern, rng)).unwrap();
        }
        for _ in 0..PROBES {
            let var = rng.usize(..self.sizes.len());
            let value = least + rng.i64(1..self.sizes[var]);
            let test = rng.choice(["<", "<", "="]).unwrap();
            writeln!(text, "x{var} {test} {value}").unwrap();
        }
        text
    }

    fn check(&self, usual_seeds: u64) {
        for seed in seeds(usual_seeds) {
            let rng = &mut Rng::with_seed(seed);
            let text = self.puzzle(rng);
            let model = testing::model(&text);
            let table = FactTable::new(&model, &text);
            let clue_count = table.facts.len() - PROBES;
            for fixed in [0, rng.usize(1..=clue_count), clue_count] {
                table.check_solver(fixed, rng);
            }
        }
    }
}

/// Every world, with a bit for each fact that holds in it.
struct FactTable<'a> {
    model: &'a Model,
    text: &'a str,
    facts: Vec<ExprId>,
    worlds: Vec<(Vec<i64>, u64)>,
}

impl<'a> FactTable<'a> {
    fn new(model: &'a Model, text: &'a str) -> Self {
        let facts = constraints(model);
        let with_truths = |world: Vec<i64>| {
            let mut evaluator = Evaluator::new(&model.graph, &world);
            let bits = facts.iter().rev().map(|&it| u64::from(evaluator.holds(it)));
            let truths = bits.fold(0, |truths, bit| 2 * truths + bit);
            (world, truths)
        };
        let worlds = brute::worlds(model, &[]).into_iter().map(with_truths);
        Self {
            model,
            text,
            worlds: worlds.collect(),
            facts,
        }
    }

    /// The worlds in which the first facts and some literals hold, in order.
    fn solutions(&self, fixed: usize, literals: &[Literal]) -> Vec<Vec<i64>> {
        let mut wanted = [0, (1 << fixed) - 1];
        for &(fact, holds) in literals {
            let position = self.facts.iter().position(|&it| it == fact).unwrap();
            wanted[usize::from(holds)] |= 1 << position;
        }
        let fits = |truths: u64| truths & wanted[0] == 0 && !truths & wanted[1] == 0;
        let fitting = self.worlds.iter().filter(|(_, truths)| fits(*truths));
        let mut worlds: Vec<_> = fitting.map(|(world, _)| world.clone()).collect();
        worlds.sort_unstable();
        worlds
    }

    /// Checks a solver that has so many of the first facts as its constraints.
    fn check_solver(&self, fixed: usize, rng: &mut Rng) {
        let case = format!("with {fixed} constraints:\n{}", self.text);
        let control = Control::default();
        let mut solver = Solver::new(self.model, &self.facts[..fixed], &control).unwrap();
        solver.restart_at_every_conflict();
        for _ in 0..QUERIES {
            let mut facts = self.facts[fixed..].to_vec();
            rng.shuffle(&mut facts);
            facts.truncate(rng.usize(..10));
            let assumed: Vec<Literal> = facts.iter().map(|&it| (it, rng.u8(..3) > 0)).collect();
            match solver.solve(&assumed).unwrap() {
                Verdict::Solved(world) => {
                    let solutions = self.solutions(fixed, &assumed);
                    assert!(solutions.contains(&world), "{world:?} {case}");
                }
                Verdict::Impossible(core) => {
                    assert!(self.solutions(fixed, &core).is_empty(), "{core:?} {case}");
                }
            }
        }

        let given = self.facts[fixed];
        let expected = self.solutions(fixed, &[(given, true)]);
        let found = listed(&mut solver, given, &self.model.world_exprs());
        assert!(found == expected, "{case}");
        let count = solver.count(given, None).unwrap();
        assert_eq!(count, expected.len().into(), "{case}");
    }
}

fn check(sizes: &'static [i64], patterns: &'static [&'static str]) {
    let worlds: i64 = sizes.iter().product();
    let usual_seeds = if worlds > 3000 { 2 } else { 6 };
    ClueFamily { sizes, patterns }.check(usual_seeds);
}

#[test]
fn cardinalities() {
    let patterns = &[
        "count(# = 1, # = 1, # = 0, # = 1, # != 1) ~ ?",
        "count(@ = 0, @ = 1, # = 1, # < #, # = #) ~ ?",
        "count(# = 1, # = 0, # = 1) ~ count(# = 1, # = #)",
        "? * count(# = 1) + ? * count(# = 0) - ? * count(# = 1) + ? * count(# > 0) ~ ?",
        "(if # = 1 then % else ?) + (if # = 0 then ? else %) + (if # = # then % else 0) ~ %",
        "# = 1 or count(# = 1, # = 1, # = 1, # = 0) ~ 2",
    ];
    check(&[2, 2, 2, 2, 3, 3, 4], patterns);
}

#[test]
fn counts_over_groups_with_at_most_one() {
    let patterns = &[
        "count(# = 1, # = 1, # = 1) <= 1 and count(# = 1, # = 1) < 2 and 1 >= count(# = 1, # = 1)",
        "count(# = 1, # = 1, # = 1, # = 1) = 1",
        "count(# = 1, # = 1, # = 1, # = 1, # = 1, # = 1, # = 1) ~ ? \
         and count(# = 1, # = 1, # = 1) <= 1 and count(# = 1, # = 1) <= 1",
    ];
    check(&[3, 3, 3, 3, 2, 2, 2], patterns);
}

#[test]
fn subset_sums() {
    let patterns = &[
        "%*# + %*# + %*# + %*# + %*# + %*# - %*# - %*# - %*# - %*# - %*# + %*# + %*# + %*# = %",
        "%*# + %*# + %*# + %*# + %*# + %*# + %*# + %*# + %*# + %*# + %*# + %*# + %*# + %*# = 3%",
    ];
    check(&[2; 10], patterns);
}

#[test]
fn parities_and_their_elimination() {
    let patterns = &[
        "odd(# + # + #)",
        "even(# + # + # + # + 1)",
        "(# + ? * # - #) mod 2 != 1",
        "odd(count(# = 1, # = #, # > 0))",
        "odd(@ + @ + #) or even(# + #)",
    ];
    check(&[2, 2, 2, 2, 2, 3, 5], patterns);
}

#[test]
fn small_sums() {
    let patterns = &[
        "# + # = # + ?",
        "# - # - # = ?",
        "# + # + # + # = ? + 6",
        "# + # - # - # = ?",
        "? * # + # - # + ? * # ~ ? + 4",
        "distinct(# - #, # - #, # + #)",
    ];
    check(&[6, 6, 7, 5], patterns);
    check(
        &[64, 40, 3],
        &["# + # = # + %", "# - # - # = ?", "# + # + # = %"],
    );
}

#[test]
fn disequalities_and_their_cliques() {
    let patterns = &[
        "# != # + ?",
        "abs(# - #) != ?",
        "# != # or # != #",
        "x0 != x1 and x0 != x2 and x0 != x3 and x0 != x4 and x1 != x2 and x1 != x3 \
         and x1 != x4 and x2 != x3 and x2 != x4 and x3 != x4",
    ];
    check(&[5, 5, 5, 4, 4], patterns);
    check(
        &[130, 66],
        &["# != # + %", "abs(# - #) != %", "# != #", "# + # < %"],
    );
}

#[test]
fn supports() {
    let patterns = &[
        "# = @ + 1 or # = @ + 1 or @ = ?",
        "abs(# - @) = ? or # = 2 * @ or # < ?",
        "not (# != @ - ? and # + @ != ?)",
        "# = # + ? or # = # - ?",
        "abs(# - #) = ?",
        "distinct(#, #, #)",
    ];
    check(&[7, 6, 6, 5], patterns);
    check(&[70, 66, 3], patterns);
}

#[test]
fn elements() {
    let patterns = &[
        "[# # #][#] ~ #",
        "[@ # 2 #][@] ~ # + 1",
        "[# # #][[# # #][#]] = ?",
        "[% % % % % % % % %][3 * # + #] + # ~ %",
    ];
    check(&[4, 4, 4, 5, 3], patterns);
}

#[test]
fn functions_as_tables() {
    let patterns = &[
        "# * # + # ~ ? * # + ?",
        "# ^ 3 + # ^ 3 ~ # ^ 3 + %",
        "distinct(# * #, ? * # + #, max(#, #))",
        "abs((# - #) * (# - #)) ~ ?",
        "(10 * # + #) mod 7 + # / # ~ ?",
        "% * # * # - % * # * # <= %",
        "square(# + #) or prime(# + # + #)",
    ];
    check(&[7, 6, 6, 5], patterns);
}

#[test]
fn products_powers_and_quotients_of_wide_numbers() {
    let patterns = &[
        "# * # ~ % * # + %",
        "x0 * x1 >= % * ?",
        "? * @ * @ ~ # * # + %",
        "x0 ^ 2 - x1 ^ 2 ~ % * ?",
        "x0 ^ 3 <= % * x1 ^ 2",
        "# / ? + # mod ? ~ #",
        "@ / 7 - @ mod 7 ~ ?",
    ];
    check(&[70, 66, 2], patterns);
}

#[test]
fn sums_that_are_added_up_in_stages() {
    let patterns = &[
        "sum(x0 * (i mod 3) + max(x1, i mod 5) - min(x2, i mod 4) for i in 1..70) ~ 1%",
        "count(x0 + i * x1 > x2 * i for i in 1..150) ~ # + %",
        "# <= ?",
    ];
    check(&[5, 4, 4], patterns);
}
