//! Wide ranges, long chains and large grids, each within a fixed amount of work.

use fastrand::Rng;

use super::*;
use crate::control::Stop;
use crate::diagnostic::Code;
use crate::testing;

/// A solution, checked by the plain evaluator, or none.
fn solve(text: &str) -> Result<Option<Vec<i64>>, Stop> {
    let model = testing::model(text);
    let Verdict::Solved(world) = Solver::new(&model, &facts(&model), &patient())?.solve(&[])?
    else {
        return Ok(None);
    };
    assert!(
        !values(&model, &world, &facts(&model)).contains(&0),
        "{world:?} does not solve\n{text}"
    );
    for places in model.permutations() {
        let taken: BTreeSet<_> = places
            .iter()
            .map(|&place| values(&model, &world, &[model.vars[place].expr]))
            .collect();
        assert_eq!(taken.len(), places.len());
    }
    Ok(Some(world))
}

fn solve_wide(facts: &str) -> Result<Option<Vec<i64>>, Stop> {
    solve(&format!("unknown x, y, z in 1..10^15\n{facts}"))
}

#[test]
fn contradictions_over_wide_ranges_are_found_without_creeping() {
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
        assert_eq!(solve_wide(facts).unwrap(), None, "{facts}");
    }
}

#[test]
fn needles_in_wide_ranges_are_found() {
    let found = |facts| solve_wide(facts).unwrap().unwrap();
    assert_eq!(
        found("x + y = 10^15, x - y = 2")[..2],
        [500_000_000_000_001, 499_999_999_999_999]
    );
    assert_eq!(found("x < y or z = 77, y < x")[2], 77);
    assert_eq!(
        found("x mod 1000 = 7, x mod 1001 = 9, x < 10^6")[0],
        999_007
    );
    assert_eq!(
        solve("unknown x in 1..10^9\nx * x = 15241578750190521").unwrap(),
        Some(vec![123_456_789])
    );
}

#[test]
fn small_unknowns_with_huge_results_are_never_too_hard() {
    let text = "unknown a, b in 1..70\nunknown c in 1..2\n(a ^ 9 + b) * c < a ^ 9 + b";
    assert_eq!(solve(text).unwrap(), None);
}

/// A cut that was too strong would lose the hidden solution.
#[test]
fn tight_inequalities_over_wide_ranges_keep_a_hidden_solution() {
    for seed in seeds(25) {
        let mut rng = Rng::with_seed(seed);
        let hidden = ["x", "y", "z"].map(|name| (name, rng.i64(1..10i64.pow(12))));
        let mut inequality = |holds: bool| {
            let [(a, at_a), (b, at_b)] =
                [0, rng.usize(1..3)].map(|step| hidden[(seed as usize + step) % 3]);
            let (factor, sign) = (
                rng.choice([1, 1, 1, 2]).unwrap(),
                rng.choice([1, -1]).unwrap(),
            );
            let slack = if holds { rng.i64(0..2) } else { -rng.i64(1..4) };
            format!(
                "{sign} * ({factor} * {a} - {b}) <= {}",
                sign * (factor * at_a - at_b) + slack
            )
        };
        let facts: String = (0..8)
            .map(|_| format!("{} or {}\n", inequality(false), inequality(true)))
            .collect();
        assert!(solve_wide(&facts).unwrap().is_some(), "{facts}");
    }
}

#[test]
#[ignore = "filling the trail takes seconds without optimisation"]
fn creeping_that_no_cut_can_end_is_refused() {
    let text = "unknown x, y in 1..10^9\nunknown z in 1..2\nx * z < y, y < x";
    let model = testing::model(text);
    let assumptions = Vec::from_iter(facts(&model).into_iter().map(|fact| (fact, true)));
    let stop = Solver::new(&model, &[], &patient())
        .unwrap()
        .solve(&assumptions)
        .unwrap_err();
    assert!(matches!(stop, Stop::Refused(refusal) if refusal.code == Code::TooHard));
}

#[test]
fn long_chains_take_work_in_proportion_to_their_length() {
    let chain = "unknown x[1..2000] in 1..10^12\nfor i in 1..1999 { x[i] < x[i + 1] }\n";
    assert!(solve(chain).unwrap().is_some());
    assert_eq!(solve(&format!("{chain}x[2000] < x[1]")).unwrap(), None);
}

#[test]
fn many_queens_are_placed() {
    for n in [50, 100] {
        let lines =
            ["", "+ r", "- r"].map(|slope| format!("distinct(q[r] {slope} for r in 1..{n})"));
        assert!(
            solve(&format!(
                "unknown q[1..{n}] in 1..{n}\n{}",
                lines.join("\n")
            ))
            .unwrap()
            .is_some()
        );
    }
}

#[test]
fn grids_of_every_width_are_solved() {
    for size in [40, 64, 65, 257] {
        let text = format!(
            "domain a: 1..{size}\nrow house: a\na.1 at last, a.2 next_to a.1, a.3 between a.4 and a.2\n"
        );
        assert_eq!(solve(&text).unwrap().unwrap()[..2], [size - 1, size - 2]);
        let crowded = format!(
            "{text}for i in a where 5 <= i <= 9 {{ i at {}..{} }}",
            size - 9,
            size - 6
        );
        assert_eq!(solve(&crowded).unwrap(), None);
    }
}
