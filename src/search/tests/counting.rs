//! Counts far beyond what could be listed.

use fastrand::Rng;
use num_bigint::BigUint;

use super::{constraints, listed, patient, seeds};
use crate::control::{Control, Stop};
use crate::model::ExprId;
use crate::search::Solver;
use crate::solutions::Solutions;
use crate::{prose, testing};

#[track_caller]
fn assert_count(text: &str, expected: impl Into<BigUint>) {
    let model = testing::model(text);
    let control = patient();
    let mut solver = Solver::new(&model, &constraints(&model), &control).unwrap();
    let count = solver.count(ExprId::TRUE, None).unwrap();
    assert_eq!(count, expected.into(), "{text}");
}

fn factorial(n: u32) -> BigUint {
    (1..=n).product()
}

fn fibonacci(n: u32) -> BigUint {
    let mut current = BigUint::ZERO;
    let mut next = BigUint::from(1u8);
    for _ in 0..n {
        current += &next;
        std::mem::swap(&mut current, &mut next);
    }
    current
}

/// A row of domains `a`, `b`, … with members `a1`, `a2`, ….
fn row(places: usize, domains: &str, clues: &str) -> String {
    let mut text = String::new();
    for domain in domains.chars() {
        let members = (1..=places).map(|number| format!("{domain}{number}"));
        text += &format!("domain {domain}: {}\n", prose::joined(members, ", "));
    }
    let domains = prose::joined(domains.chars(), ", ");
    format!("{text}row house: {domains}\n{clues}")
}

#[test]
fn loose_grids_are_counted_by_their_structure() {
    let [f7, f8, f9, f10] = [7, 8, 9, 10].map(factorial);
    let check = |clues, expected: BigUint| assert_count(&row(10, "abcd", clues), expected);
    check("", f10.pow(4));
    check("a1 at 3\nb1 is a1", f9.pow(2) * f10.pow(2));
    check(
        "a1 before a2\nb1 next_to c1",
        f10.pow(2) / 2u8 * 18u8 * f9.pow(2),
    );
    check(
        "a1 between a2 and a3\nb1 left_of b2 left_of b3",
        f10.pow(3) / 3u8 * 8u8 * f7,
    );
    check(
        "a1 is b1 or a1 is b2\nc1 is not d1",
        f10.pow(2) * 2u8 * &f9 * 9u8 * &f9,
    );
    check(
        "a1 is b1, a2 is b2, b3 is c3, b4 is c4, c5 is d5, c6 is d6",
        f10 * f8.pow(3),
    );
}

#[test]
fn a_grid_wider_than_a_word_is_counted_too() {
    let text = row(70, "ab", "a1 at 66\nb1 at 2..4");
    assert_count(&text, factorial(69).pow(2) * 3u8);
}

#[test]
fn loose_unknowns_are_counted_by_their_structure() {
    assert_count("unknown digit[1..20] in 0..9", 10u128.pow(20));
    assert_count("unknown x, y in 1..100\nx < y", 4950u32);
    assert_count("unknown x, y in 1..10^15\nx = y, x != 5", 10u64.pow(15) - 1);

    let text = "unknown x, y, z in 1..10^9\ndistinct(x, y, z, 7)";
    assert_count(text, 999_999_999u128 * 999_999_998 * 999_999_997);
}

#[test]
fn subsets_are_counted_by_the_binomial_coefficient() {
    let text = "unknown coin[1..40] in bool\ncount(coin) = 20";
    assert_count(text, factorial(40) / factorial(20).pow(2));
}

#[test]
fn the_colourings_of_a_ring_are_counted_by_its_chromatic_polynomial() {
    let text = "unknown c[0..39] in 1..4\nall(c[i] != c[(i + 1) mod 40] for i in 0..39)";
    assert_count(text, 3u128.pow(40) + 3);
}

#[test]
fn rows_with_no_two_neighbours_off_are_counted_by_a_fibonacci_number() {
    let text = "unknown on[1..300] in bool\nall(on[i] or on[i + 1] for i in 1..299)";
    assert_count(text, fibonacci(302));
}

#[test]
fn derangements_are_counted() {
    let text = "unknown to[1..10] in 1..10\ndistinct(to), all(to[i] != i for i in 1..10)";
    assert_count(text, 1_334_961u32);
}

/// The eight queens, which have 92 solutions, in an array of this name.
fn queens(q: &str) -> String {
    format!(
        "unknown {q}[1..8] in 1..8\n\
         distinct({q}), distinct({q}[r] + r for r in 1..8), distinct({q}[r] - r for r in 1..8)\n"
    )
}

#[test]
fn tight_components_multiply() {
    let boards = ["q0", "q1", "q2"].map(queens);
    assert_count(&boards.concat(), 92u32.pow(3));
}

#[test]
fn a_count_that_is_stopped_keeps_a_lower_bound() {
    let model = testing::model(&format!("unknown free in 1..1000\n{}", queens("q")));
    let control = Control::default().with_budget(1);
    let mut solver = Solver::new(&model, &constraints(&model), &control).unwrap();

    let count = solver.count(ExprId::TRUE, None);
    assert!(matches!(count, Err(Stop::Cancelled)));
    let found = u32::try_from(solver.counted_so_far()).unwrap();
    assert!((1000..92_000).contains(&found), "{found}");
}

/// Clues in which each `#` stands for a different unknown.
const CLUE_PATTERNS: [&str; 16] = [
    "# != #",
    "# != #",
    "# < #",
    "# = #",
    "# != 1",
    "distinct(#, #, #)",
    "distinct(#, #, #, #)",
    "distinct(#, # + 1, 2)",
    "# + # + # <= 4",
    "# + # - # = 2",
    "# = 0 or # != #",
    "if # = 1 then # < #",
    "max(#, #) * # != 2",
    "odd(# + # + #)",
    "if # = 0 then distinct(#, #, #, #)",
    "count(# = 1, # = 1, # = 2, # = 0) = 1",
];

/// Few clues over many small unknowns, so that there are components to split, to meet again and to
/// find empty.
fn sparse_puzzle(rng: &mut Rng) -> String {
    let mut text = String::new();
    for var in 0..8 {
        text += &format!("unknown x{var} in {}..{}\n", rng.u8(..2), rng.u8(2..4));
    }
    for _ in 0..rng.u8(2..8) {
        let mut vars = rng.choose_multiple(0..8, 5);
        rng.shuffle(&mut vars);
        let mut clue = format!("{}\n", rng.choice(CLUE_PATTERNS).unwrap());
        for var in vars {
            clue = clue.replacen('#', &format!("x{var}"), 1);
        }
        text += &clue;
    }
    text
}

#[test]
fn counting_by_structure_agrees_with_listing() {
    let control = Control::default();
    for seed in seeds(30) {
        let mut rng = Rng::with_seed(seed);
        let text = sparse_puzzle(&mut rng);
        let model = testing::model(&text);
        let mut solver = Solver::new(&model, &constraints(&model), &control).unwrap();

        let counted = solver.count(ExprId::TRUE, None).unwrap();
        let worlds = listed(&mut solver, ExprId::TRUE, &model.world_exprs());
        assert_eq!(counted, worlds.len().into(), "{text}");

        let enough = rng.u32(..2000).into();
        let bounded = solver.count(ExprId::TRUE, Some(&enough)).unwrap();
        let is_cut_short = enough < bounded && bounded < counted;
        assert!(bounded == counted || is_cut_short, "{text}");
    }
}
