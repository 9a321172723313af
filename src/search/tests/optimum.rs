//! Branch and bound against brute force, on scores of any size.

use fastrand::Rng;

use super::random_core::RandomGraph;
use super::{constraints, listed, patient, seeds, values};
use crate::amount::Fraction;
use crate::model::{BinaryOp, ExprId, Extreme, Model, Score, Term};
use crate::search::Solver;
use crate::solutions::{Contest, Solutions};
use crate::testing::{self, brute, pick};

fn contest(extreme: Extreme, [numerator, denominator, defined]: [ExprId; 3]) -> Contest {
    Contest {
        given: ExprId::TRUE,
        extreme,
        score: Score {
            numerator,
            denominator,
            defined,
            shown: Term::List(Vec::new()),
        },
        exprs: vec![numerator, denominator, defined],
        is_final: false,
    }
}

fn best_of(extreme: Extreme, scores: impl Iterator<Item = Fraction>) -> Option<Fraction> {
    match extreme {
        Extreme::Largest => scores.max(),
        Extreme::Smallest => scores.min(),
    }
}

/// The best score, and the number of solutions that were visited on the way to it.
fn optimise(solver: &mut Solver, contest: &Contest) -> (Option<Fraction>, usize) {
    let mut scores = Vec::new();
    let mut visit = |row: &[i64]| scores.extend(Score::read(row));
    solver.for_each_contender(contest, &mut visit).unwrap();
    let best = best_of(contest.extreme, scores.iter().copied());
    (best.map(|it| it.reduced()), scores.len())
}

fn check(model: &Model, fact: ExprId, contest: &Contest, seed: u64) {
    let control = patient();
    let mut worlds = brute::worlds(model, &[fact]);
    let score = |world: &Vec<i64>| Score::read(&values(model, world, &contest.exprs));
    let expected = best_of(contest.extreme, worlds.iter().filter_map(score));

    let mut solver = Solver::new(model, &[fact], &control).unwrap();
    let is_final = seed.is_multiple_of(2);
    let (best, _) = optimise(
        &mut solver,
        &Contest {
            is_final,
            ..contest.clone()
        },
    );
    assert_eq!(best, expected, "seed {seed}");
    let count = solver.count(ExprId::TRUE, None).unwrap();
    assert_eq!(count, worlds.len().into(), "seed {seed}: all must remain");

    let kept = best.unwrap_or_default();
    solver.keep_only(&contest.score, kept).unwrap();
    worlds.retain(|world| score(world) == Some(kept));
    let found = listed(&mut solver, ExprId::TRUE, &model.world_exprs());
    assert_eq!(found, worlds, "seed {seed}");
    let count = solver.count(ExprId::TRUE, None).unwrap();
    assert_eq!(count, worlds.len().into(), "seed {seed}");
}

#[test]
fn the_best_is_that_of_brute_force() {
    for seed in seeds(60) {
        let rng = &mut Rng::with_seed(seed);
        let mut sample = RandomGraph::new(rng);
        let [fact, truth] = [(); 2].map(|()| sample.truth(rng));
        let [numerator, divisor] = [(); 2].map(|()| sample.number(rng));
        let graph = &mut sample.model.graph;
        let varying = graph.binary(BinaryOp::Max, divisor, ExprId::ONE).unwrap();
        let denominator = pick(rng, &[ExprId::ONE, graph.number(6), varying, varying]);
        let defined = pick(rng, &[ExprId::TRUE, ExprId::TRUE, truth]);
        let extreme = pick(rng, &[Extreme::Largest, Extreme::Smallest]);

        let contest = contest(extreme, [numerator, denominator, defined]);
        check(&sample.model, fact, &contest, seed);
    }
}

/// A sum of multiples of the unknowns, in the various ways that one can be written.
fn random_sum(rng: &mut Rng) -> String {
    let mut terms = vec![format!("{} * n", rng.i64(-9..9))];
    for index in 1..=8 {
        let factor = rng.i64(-9..30);
        terms.push(match rng.u8(..4) {
            0 => format!("{factor} * count(not b[{index}])"),
            _ => format!("(if b[{index}] then {factor} else {})", rng.i64(0..2)),
        });
    }
    terms.join(" + ")
}

#[test]
fn the_relaxation_of_linear_constraints_loses_no_solution() {
    for seed in seeds(60) {
        let rng = &mut Rng::with_seed(seed);
        let mut facts = Vec::new();
        for _ in 0..rng.usize(1..6) {
            let [a, b, c] = [(); 3].map(|()| rng.usize(1..=8));
            let sign = pick(rng, &["<", "<=", ">", ">="]);
            let forms = [
                format!("({} {sign} {})", random_sum(rng), rng.i64(20..70)),
                format!("not ({} {sign} {})", random_sum(rng), rng.i64(20..70)),
                format!("(b[{a}] or b[{b}] or not b[{c}])"),
                format!("not (b[{a}] and b[{b}])"),
                format!("(if b[{a}] then not any(b[{b}], not b[{c}], n > 1))"),
                format!("count(b[{a}] and b[{b}], b[{b}] and b[{c}], b[{a}] and b[{c}]) = 0"),
                format!("not ((b[{a}] and b[{b}]) or (b[{b}] and b[{c}]) or (b[{a}] and b[{c}]))"),
                format!("(count(b[{a}], b[{b}], b[{c}]) = n + 1)"),
            ];
            facts.push(pick(rng, &forms));
        }
        let model = testing::model(&format!(
            "unknown b[1..8] in bool\nunknown n in -1..2\nask could {}\nmaximize {}",
            facts.join(" and "),
            random_sum(rng)
        ));

        let parts = model.objectives[0].score.parts();
        let contest = contest(pick(rng, &[Extreme::Largest, Extreme::Smallest]), parts);
        check(&model, model.questions[0].exprs()[0], &contest, seed);
    }
}

/// Without the relaxation, each of these takes hundreds of thousands of conflicts.
#[test]
fn packings_and_coverings_are_proved_with_little_search() {
    let kings = "unknown king[1..8, 1..8] in bool
        for r, c in 1..8 { if king[r, c] then not any(around(king, r, c)) }
        maximize count(king)";
    let knapsack = include_str!("../../../tests/bench/recreations/knapsack-30.puzzle");
    let queens = include_str!("../../../tests/bench/recreations/dominating-queens-8.puzzle");
    for (text, best) in [(kings, 16), (knapsack, 920), (queens, 5)] {
        let (model, control) = (testing::model(text), patient());
        let mut solver = Solver::new(&model, &constraints(&model), &control).unwrap();
        let objective = &model.objectives[0];
        let contest = contest(objective.extreme, objective.score.parts());
        assert_eq!(optimise(&mut solver, &contest).0, Some(best.into()));
        assert!(solver.engine.stats.conflicts < 10_000, "{text}");
    }
}

#[test]
fn fractions_too_close_for_their_products_to_fit_are_told_apart() {
    for seed in seeds(40) {
        let rng = &mut Rng::with_seed(seed);
        let [top, bottom] = [rng.i64(-(1 << 62)..1 << 62), rng.i64(1 << 40..1 << 62)];
        let model = testing::model(&format!(
            "unknown x in {top}..{}\nunknown y in {bottom}..{}\nx mod 3 != y mod 3",
            top + 7,
            bottom + 7
        ));
        let parts = [model.world_exprs(), vec![ExprId::TRUE]].concat();
        let extreme = pick(rng, &[Extreme::Largest, Extreme::Smallest]);
        let contest = contest(extreme, parts.try_into().unwrap());
        check(&model, model.facts[0].expr, &contest, seed);
    }
}

#[test]
fn a_wide_range_is_crossed_in_a_few_searches() {
    let model = testing::model("unknown x in 1..1000000000000\nx mod 1000 = 7");
    let control = patient();
    let mut solver = Solver::new(&model, &constraints(&model), &control).unwrap();
    let parts = [model.world_exprs()[0], ExprId::ONE, ExprId::TRUE];
    let (best, visited) = optimise(&mut solver, &contest(Extreme::Largest, parts));
    assert_eq!(best, Some(999_999_999_007.into()));
    assert!(visited < 200, "{visited}");
}

#[test]
fn so_is_a_wide_range_of_fractions() {
    let model =
        testing::model("unknown x, y in 1..10000000000000\nx + y <= 10000000000000\ny >= 7");
    let control = patient();
    let mut solver = Solver::new(&model, &constraints(&model), &control).unwrap();
    let parts = [model.world_exprs(), vec![ExprId::TRUE]].concat();
    let (best, _) = optimise(
        &mut solver,
        &contest(Extreme::Largest, parts.try_into().unwrap()),
    );
    assert_eq!(best, Some(Fraction::new(9_999_999_999_993, 7)));
}
