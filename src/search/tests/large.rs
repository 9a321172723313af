//! Wide ranges, long chains and large grids, each within a fixed amount of work.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{all_hold, assuming, constraints, patient, seeds};
use crate::control::Stop;
use crate::diagnostic::Code;
use crate::id::Id;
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
