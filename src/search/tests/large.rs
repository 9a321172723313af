//! Wide ranges, long chains and large grids, each within a fixed amount of work.

use std::collections::BTreeSet;

use fastrand::Rng;
use num_integer::Integer;

use super::{all_hold, assuming, constraints, listed, patient, seeds};
use crate::control::{Control, Stop};
use crate::diagnostic::Code;
use crate::id::Id;
use crate::model::ExprId;
use crate::search::{Solver, Verdict};
use crate::testing;

/// A solution, checked by the plain evaluator, or none.
fn solve(text: &str) -> Option<Vec<i64>> {
    let model = testing::model(text);
    let constraints = constraints(&model);
    let control = patient();
    let mut solver = Solver::new(&model, &constraints, &control).unwrap();
    let Verdict::Solved(world) = solver.solve(&[]).unwrap() else {
        return None;
    };

    let is_solution = all_hold(&model, &world, &constraints);
    assert!(is_solution, "{world:?} does not solve\n{text}");
    for places in model.permutations() {
        let taken: BTreeSet<i64> = places.iter().map(|place| world[place.index()]).collect();
        assert_eq!(taken.len(), places.len());
    }
    Some(world)
}

fn solve_wide(facts: &str) -> Option<Vec<i64>> {
    solve(&format!("unknown x, y, z in 1..10^15\n{facts}"))
}

#[test]
fn contradictions_over_wide_ranges_are_found_by_cutting_planes() {
    for facts in [
        "x < y, y < x",
        "x < y, y < z, z < x",
        "x + y < z, z < x",
        "x <= y, y <= x, x != y",
        "x = 2 * y, x = 2 * z + 1",
        "x < y or z < y, y < x, y < z",
        "x mod 6 = 1, x mod 4 = 2",
        "x mod 1001 = 1, x mod 1009 = 5, x mod 1013 = 7, x mod 770 = 2",
        "max(x, y) < x",
        "min(x, y) > z, z > y",
        "abs(x - y) < x - y",
        "x / 2 = y, x = 2 * y + 2",
        "(if z > 5 then x else y) > x + y",
    ] {
        assert_eq!(solve_wide(facts), None, "{facts}");
    }
}

#[test]
fn needles_in_wide_ranges_are_found() {
    let found = |facts| solve_wide(facts).unwrap();
    let half = 500_000_000_000_000;
    assert_eq!(found("x + y = 10^15, x - y = 2")[..2], [half + 1, half - 1]);
    assert_eq!(found("x < y or z = 77, y < x")[2], 77);

    let remainders = "x mod 1000 = 7, x mod 1001 = 9, x < 10^6";
    assert_eq!(found(remainders)[0], 999_007);

    let square = "unknown x in 1..10^9\nx * x = 15241578750190521";
    assert_eq!(solve(square), Some(vec![123_456_789]));
}

#[test]
fn small_unknowns_with_huge_results_are_never_too_hard() {
    let text = "unknown a, b in 1..70\nunknown c in 1..2\n(a ^ 9 + b) * c < a ^ 9 + b";
    assert_eq!(solve(text), None);
}

/// An inequality between the first of some unknowns and another, which their hidden values meet
/// with this much to spare.
fn inequality(hidden: &[(&str, i64); 3], slack: i64, rng: &mut Rng) -> String {
    let (a, value_of_a) = hidden[0];
    let (b, value_of_b) = hidden[rng.usize(1..3)];
    let factor = rng.choice([1, 1, 1, 2]).unwrap();
    let sign = rng.choice([1, -1]).unwrap();
    let limit = sign * (factor * value_of_a - value_of_b) + slack;
    format!("{sign} * ({factor} * {a} - {b}) <= {limit}")
}

/// A cut that was too strong would lose the hidden solution.
#[test]
fn tight_inequalities_over_wide_ranges_keep_a_hidden_solution() {
    for seed in seeds(25) {
        let rng = &mut Rng::with_seed(seed);
        let mut hidden = ["x", "y", "z"].map(|name| (name, rng.i64(1..10i64.pow(12))));
        hidden.rotate_left(seed as usize % 3);
        let mut facts = String::new();
        for _ in 0..8 {
            let unmet = inequality(&hidden, -rng.i64(1..4), rng);
            let met = inequality(&hidden, rng.i64(0..2), rng);
            facts += &format!("{unmet} or {met}\n");
        }
        assert!(solve_wide(&facts).is_some(), "{facts}");
    }
}

#[test]
#[ignore = "filling the trail takes seconds without optimisation"]
fn slow_convergence_that_no_cut_can_end_is_refused() {
    let model = testing::model("unknown x, y in 1..10^9\nunknown z in 1..2\nx * z < y, y < x");
    let control = patient();
    let mut solver = Solver::new(&model, &[], &control).unwrap();
    let stop = solver.solve(&assuming(&constraints(&model))).unwrap_err();
    assert!(matches!(stop, Stop::Refused(refusal) if refusal.code == Code::TooHard));
}

#[test]
fn long_chains_take_work_in_proportion_to_their_length() {
    let chain = "unknown x[1..2000] in 1..10^12\nfor i in 1..1999 { x[i] < x[i + 1] }\n";
    assert!(solve(chain).is_some());
    assert_eq!(solve(&format!("{chain}x[2000] < x[1]")), None);
}

#[test]
fn many_queens_are_placed() {
    for n in [50, 100] {
        let mut text = format!("unknown q[1..{n}] in 1..{n}\n");
        for slope in ["", "+ r", "- r"] {
            text += &format!("distinct(q[r] {slope} for r in 1..{n})\n");
        }
        assert!(solve(&text).is_some());
    }
}

#[test]
fn grids_of_every_width_are_solved() {
    for size in [40, 64, 65, 257] {
        let clues = "a.1 at last, a.2 next_to a.1, a.3 between a.4 and a.2";
        let text = format!("domain a: 1..{size}\nrow house: a\n{clues}\n");
        assert_eq!(solve(&text).unwrap()[..2], [size - 1, size - 2]);

        let four_places = format!("{}..{}", size - 9, size - 6);
        let crowded = format!("{text}for i in a where 5 <= i <= 9 {{ i at {four_places} }}");
        assert_eq!(solve(&crowded), None);
    }
}

/// The values of the first unknown, over all the solutions.
fn values_of_first(text: &str, are_facts_assumed: bool) -> Vec<i64> {
    let model = testing::model(text);
    let control = patient();
    let facts = constraints(&model);
    let fixed = if are_facts_assumed { &[] } else { &facts[..] };
    let mut solver = Solver::new(&model, fixed, &control).unwrap();
    let given = solver.graph_mut().and(facts.iter().copied());
    listed(&mut solver, given, &model.world_exprs()[..1]).concat()
}

#[test]
fn remainders_leave_every_value_of_one_stride() {
    for seed in seeds(8) {
        let rng = &mut Rng::with_seed(seed);
        let moduli: Vec<i64> = (0..7).map(|_| rng.i64(2..120)).collect();
        let stride = moduli
            .iter()
            .fold(1, |stride, modulus| modulus.lcm(&stride));
        let hidden = rng.i64(..0).rem_euclid(stride) - stride;
        let mut text = format!("unknown x in {}..{}\n", -stride, 3 * stride - 1);
        for modulus in moduli {
            let (factor, shift) = (*rng.choice(&[1, 1, 127]).unwrap(), rng.i64(0..9));
            let remainder = (factor * hidden + shift).rem_euclid(modulus);
            text += &format!("({factor} * x + {shift}) mod {modulus} = {remainder}\n");
        }
        let expected = [0, 1, 2, 3].map(|steps| hidden + steps * stride);
        assert_eq!(values_of_first(&text, seed % 2 == 1), expected, "{text}");
    }
}

#[test]
fn strides_are_followed_along_a_chain_of_equations() {
    let coconuts = "unknown pile[0..9] in 1..10^9\n\
        for i in 1..9 { 9 * pile[i] = 8 * (pile[i - 1] - 1) }";
    let expected = [1, 2].map(|times| times * 9i64.pow(9) - 8);
    assert_eq!(values_of_first(coconuts, false), expected);
}

#[test]
fn a_pigeonhole_in_pairs_and_a_large_parity_puzzle_need_no_search() {
    let pigeons = "unknown hole[1..21] in 1..20\n\
        for a, b in 1..21 where a < b { hole[a] != hole[b] }";
    assert_eq!(solve(pigeons), None);

    let lights = "unknown press[1..22, 1..22] in bool\nfor r, c in 1..22 {\n\
        odd(count(press[r - 1..r + 1, c]) + count(press[r, c - 1], press[r, c + 1]))\n}";
    assert!(solve(lights).is_some());
}

#[test]
fn one_subset_of_thirty_large_numbers_is_found() {
    let rng = &mut Rng::with_seed(0);
    let bills: Vec<i64> = (0..30).map(|_| rng.i64(1..10i64.pow(10))).collect();
    let total: i64 = bills.iter().step_by(2).sum();
    let text = format!(
        "let bill = {bills:?}\nunknown paid[1..30] in bool\n\
         sum(bill[i] for i in 1..30 where paid[i]) = {total}"
    );
    assert!(solve(&text).is_some());
}

#[test]
fn more_pieces_than_rows_cannot_be_placed() {
    let rooks = "unknown rook[1..20, 1..20] in bool\ncount(rook) = 21\n\
        for r in 1..20 { count(rook[r, 1..20]) <= 1 }";
    assert_eq!(solve(rooks), None);
}

#[test]
fn slow_convergence_below_a_decision_may_take_more_steps_than_the_trail_holds() {
    let model = testing::model("unknown x, y in 1..1700000\nx ^ 2 - 13 * y ^ 2 = 1");
    let control = Control::default();
    let mut solver = Solver::new(&model, &constraints(&model), &control).unwrap();
    let found = listed(&mut solver, ExprId::TRUE, &model.world_exprs());
    assert_eq!(found, [[649, 180], [842_401, 233_640]]);
}
