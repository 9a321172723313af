//! Counts far beyond what could be listed.

use fastrand::Rng;
use num_bigint::BigUint;

use super::*;
use crate::control::Stop;
use crate::testing;

fn count(text: &str) -> BigUint {
    let model = testing::model(text);
    Solver::new(&model, &facts(&model), &patient())
        .unwrap()
        .count(ExprId::TRUE, None)
        .unwrap()
}

fn factorial(n: u32) -> BigUint {
    (1..=n).product()
}

/// A row of domains `a`, `b`, … with members `a1`, `a2`, ….
fn row(places: usize, domains: &str, clues: &str) -> String {
    let members =
        |domain: char| Vec::from_iter((1..=places).map(|at| format!("{domain}{at}"))).join(", ");
    let declarations: String = domains
        .chars()
        .map(|domain| format!("domain {domain}: {}\n", members(domain)))
        .collect();
    format!(
        "{declarations}row house: {}\n{clues}",
        Vec::from_iter(domains.chars().map(String::from)).join(", ")
    )
}

#[test]
fn loose_grids_are_counted_by_their_structure() {
    let [f7, f8, f9, f10] = [7, 8, 9, 10].map(factorial);
    let count = |clues| count(&row(10, "abcd", clues));
    assert_eq!(count(""), f10.pow(4));
    assert_eq!(count("a1 at 3\nb1 is a1"), f9.pow(2) * f10.pow(2));
    assert_eq!(
        count("a1 before a2\nb1 next_to c1"),
        f10.pow(2) / 2u8 * 18u8 * f9.pow(2)
    );
    assert_eq!(
        count("a1 between a2 and a3\nb1 left_of b2 left_of b3"),
        f10.pow(3) / 3u8 * 8u8 * f7
    );
    assert_eq!(
        count("a1 is b1 or a1 is b2\nc1 is not d1"),
        f10.pow(2) * 2u8 * &f9 * 9u8 * &f9
    );
    assert_eq!(
        count("a1 is b1, a2 is b2, b3 is c3, b4 is c4, c5 is d5, c6 is d6"),
        f10 * f8.pow(3)
    );
}

#[test]
fn a_grid_wider_than_a_word_is_counted_too() {
    assert_eq!(
        count(&row(70, "ab", "a1 at 66\nb1 at 2..4")),
        factorial(69).pow(2) * 3u8
    );
}

#[test]
fn loose_unknowns_are_counted_by_their_structure() {
    let big = |digits: &str| digits.parse::<BigUint>().unwrap();
    assert_eq!(
        count("unknown digit[1..20] in 0..9"),
        big("100000000000000000000")
    );
    assert_eq!(
        count("unknown x, y, z in 1..10^9\ndistinct(x, y, z, 7)"),
        big("999999999") * 999_999_998u32 * 999_999_997u32
    );
    assert_eq!(
        count("unknown x, y in 1..10^15\nx = y, x != 5"),
        big("999999999999999")
    );
    assert_eq!(count("unknown x, y in 1..100\nx < y"), big("4950"));
    assert_eq!(
        count("unknown coin[1..40] in bool\ncount(coin) = 20"),
        factorial(40) / factorial(20).pow(2)
    );
    // The ring's chromatic polynomial, and the 302nd Fibonacci number.
    assert_eq!(
        count("unknown c[0..39] in 1..4\nall(c[i] != c[(i + 1) mod 40] for i in 0..39)"),
        big("3").pow(40) + 3u8
    );
    let fibonacci = (0..301)
        .fold((big("0"), big("1")), |(a, b), _| (b.clone(), a + b))
        .1;
    assert_eq!(
        count("unknown on[1..300] in bool\nall(on[i] or on[i + 1] for i in 1..299)"),
        fibonacci
    );
    // Derangements.
    assert_eq!(
        count("unknown to[1..10] in 1..10\ndistinct(to), all(to[i] != i for i in 1..10)"),
        big("1334961")
    );
}

const QUEENS: &str =
    "distinct(q), distinct(q[r] + r for r in 1..8), distinct(q[r] - r for r in 1..8)";

#[test]
fn tight_parts_multiply() {
    let boards = (0..3).map(|board| {
        format!("unknown q[1..8] in 1..8\n{QUEENS}\n").replace('q', &format!("q{board}"))
    });
    assert_eq!(
        count(&boards.collect::<String>()),
        BigUint::from(92u8).pow(3)
    );
}

#[test]
fn a_count_that_is_stopped_keeps_a_lower_bound() {
    let model = testing::model(&format!(
        "unknown free in 1..1000\nunknown q[1..8] in 1..8\n{QUEENS}"
    ));
    let control = Control::default().with_budget(1);
    let mut solver = Solver::new(&model, &facts(&model), &control).unwrap();
    assert!(matches!(
        solver.count(ExprId::TRUE, None),
        Err(Stop::Cancelled)
    ));
    assert!((1000u32.into()..92_000u32.into()).contains(&solver.counted_so_far()));
}

/// Few clues over many small unknowns, so that there are parts to split, to meet again and to find empty.
fn sparse_puzzle(rng: &mut Rng) -> String {
    let patterns = [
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
    let mut text: String = (0..8)
        .map(|at| format!("unknown x{at} in {}..{}\n", rng.u8(..2), rng.u8(2..4)))
        .collect();
    for _ in 0..rng.u8(2..8) {
        let mut vars = rng.choose_multiple(0..8, 5);
        rng.shuffle(&mut vars);
        let pattern = rng.choice(patterns).unwrap().to_owned();
        text += &vars.iter().fold(pattern + "\n", |clue, var| {
            clue.replacen('#', &format!("x{var}"), 1)
        });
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
        let mut solver = Solver::new(&model, &facts(&model), &control).unwrap();
        let (counted, enough) = (
            solver.count(ExprId::TRUE, None).unwrap(),
            rng.u32(..2000).into(),
        );
        assert_eq!(
            counted,
            listed(&mut solver, ExprId::TRUE, &model.world_exprs())
                .len()
                .into(),
            "{text}"
        );
        let cut_short = solver.count(ExprId::TRUE, Some(&enough)).unwrap();
        assert!(
            cut_short == counted || (enough < cut_short && cut_short < counted),
            "{text}"
        );
    }
}
