//! Random puzzles have the same solutions, counts and answers however they are solved.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::*;
use crate::filter::Unobserved;
use crate::id::Id;
use crate::model::{Check, Comparison, Fact, Node, Query, Value, VarId};
use crate::solve::{Backend, backend};
use crate::testing::random_facts::RandomFacts;
use crate::testing::{self, brute};

#[test]
fn any_graph_of_core_nodes_agrees_with_brute_force() {
    let control = Control::default();
    for seed in seeds(20) {
        let (mut rng, case) = (Rng::with_seed(seed), format!("seed {seed}"));
        let random_core::Sample {
            model,
            truths,
            numbers,
        } = random_core::sample(&mut rng);
        let all = brute::worlds(&model, &[]);
        // Most facts are true of one hidden world, so that most samples have solutions.
        let hidden = rng.choice(&all).unwrap();
        let mut facts = truths.clone();
        rng.shuffle(&mut facts);
        // Equations are seldom true, so in half the samples they go first.
        facts.sort_by_key(|&fact| {
            seed % 2 == 0 && !matches!(model.graph[fact], Node::Compare(Comparison::Equal, ..))
        });
        facts.retain(|&fact| values(&model, hidden, &[fact]) == [1] || rng.u8(..20) == 0);
        facts.truncate(rng.usize(..5));
        let worlds: Vec<_> = all
            .iter()
            .filter(|world| !values(&model, world, &facts).contains(&0))
            .cloned()
            .collect();
        let mut solver = Solver::new(&model, &facts, &control).unwrap();
        for _ in 0..12 {
            let assumptions: Vec<_> = (0..rng.usize(..5))
                .map(|_| (*rng.choice(&truths).unwrap(), rng.bool()))
                .collect();
            check_verdict(&mut solver, &model, &worlds, &assumptions, &case);
        }
        for _ in 0..2 {
            let exprs: Vec<_> = (0..rng.usize(..3))
                .map(|_| *rng.choice(&numbers).unwrap())
                .collect();
            check_answers(
                &mut solver,
                &model,
                &worlds,
                *rng.choice(&truths).unwrap(),
                &exprs,
                &case,
            );
        }
        check_answers(
            &mut solver,
            &model,
            &worlds,
            ExprId::TRUE,
            &model.world_exprs(),
            &case,
        );
    }
}

/// Checks a back end on the whole of a puzzle, and returns the number of solutions and the set of each answer's values.
fn check_puzzle(text: &str, backends: &[Backend]) -> (usize, Vec<BTreeSet<Value>>) {
    let (model, control) = (testing::model(text), Control::default());
    let worlds = brute::worlds(&model, &facts(&model));
    let mut answers = BTreeMap::new();
    for &backend in backends {
        let case = format!("{backend:?} on\n{text}");
        let solutions =
            &mut *backend::open(&model, Some(backend), &control, &mut Unobserved, &mut None)
                .unwrap();
        for question in &model.questions {
            let exprs = match &question.query {
                Query::Values(term) => term.exprs(),
                Query::Whether(
                    Check::Could { witness: expr }
                    | Check::Must {
                        counterexample: expr,
                    },
                ) => vec![*expr],
                Query::Whether(Check::Count(_)) => Vec::new(),
            };
            check_answers(solutions, &model, &worlds, question.given, &exprs, &case);
            let read = |row: Vec<i64>| match &question.query {
                Query::Values(term) => term.read(&model, &mut row.into_iter()).1,
                Query::Whether(_) => Value::List(row.into_iter().map(Value::Number).collect()),
            };
            answers.insert(
                question.span,
                listed(solutions, question.given, &exprs)
                    .into_iter()
                    .map(read)
                    .collect(),
            );
        }
        check_answers(
            solutions,
            &model,
            &worlds,
            ExprId::TRUE,
            &model.world_exprs(),
            &case,
        );
    }
    (worlds.len(), answers.into_values().collect())
}

#[test]
fn search_filter_and_brute_force_agree_whatever_the_order_of_clues_and_members() {
    let mut solvable = 0;
    for seed in seeds(20) {
        let puzzle = RandomFacts::new(seed);
        let result = check_puzzle(&puzzle.to_string(), &[Backend::Search, Backend::Filter]);
        assert_eq!(
            check_puzzle(&puzzle.shuffled(seed).to_string(), &[Backend::Search]),
            result,
            "seed {seed}"
        );
        solvable += u64::from(result.0 > 0);
    }
    assert!(
        solvable > seeds(20).end / 2,
        "only {solvable} puzzles had a solution"
    );
}

#[test]
fn merged_variables_keep_their_meaning_in_every_kind_of_clue() {
    let gaps = [
        ("row house", "Ann left_of cat left_of Bob"),
        ("unknown a[", "a[1] = a[3] + 1"),
        ("unknown x", "x = y + 1"),
    ];
    for text in seeds(15).map(|seed| testing::random_facts::puzzle(seed + 1000)) {
        if let Some((_, gap)) = gaps
            .iter()
            .find(|(declaration, _)| text.contains(declaration))
        {
            check_puzzle(&format!("{text}{gap}"), &[Backend::Search]);
        }
    }
}

#[test]
fn clues_can_be_switched_on_and_off() {
    let control = Control::default();
    for seed in seeds(15) {
        let text = testing::random_facts::puzzle(seed);
        let (model, mut rng) = (testing::model(&text), Rng::with_seed(seed));
        let (all, clues) = (brute::worlds(&model, &[]), facts(&model));
        let mut solver = Solver::new(&model, &[], &control).unwrap();
        for _ in 0..8 {
            let mut assumptions: Vec<_> =
                clues.iter().map(|&clue| (clue, rng.u8(..4) > 0)).collect();
            assumptions.retain(|_| rng.u8(..4) > 0);
            check_verdict(&mut solver, &model, &all, &assumptions, &text);
        }
    }
}

/// Position clues that are true of one arrangement, and about as hard as so many can be. The last fact is that arrangement.
fn tight_grid(size: usize, rng: &mut Rng) -> String {
    let members: Vec<(String, usize)> = (0..size * size)
        .map(|at| (format!("m{at}"), at % size))
        .collect();
    let mut text = String::new();
    for (domain, members) in members.chunks(size).enumerate() {
        let mut names: Vec<&str> = members.iter().map(|(name, _)| &name[..]).collect();
        rng.shuffle(&mut names);
        text += &format!("domain d{domain}: {}\n", names.join(", "));
    }
    text += &format!(
        "row house: {}\n",
        Vec::from_iter((0..size).map(|domain| format!("d{domain}"))).join(", ")
    );
    let mut clues = 0;
    while clues < size * size * 7 / 8 {
        let [(a, at_a), (b, at_b), (c, at_c)] = [(); 3].map(|()| rng.choice(&members).unwrap());
        text += &match rng.u8(..8) {
            0 | 1 if at_a < at_b && at_b < at_c => format!("{b} between {c} and {a}\n"),
            2 if at_a == at_b && a != b => format!("{a} is {b}\n"),
            3.. if (1..4).contains(&at_a.abs_diff(*at_b)) && rng.u8(..3) == 0 => {
                format!("distance({a}, {b}) = {}\n", at_a.abs_diff(*at_b))
            }
            _ => continue,
        };
        clues += 1;
    }
    text + &Vec::from_iter(
        members
            .iter()
            .map(|(name, place)| format!("{name} at {}", place + 1)),
    )
    .join(" and ")
}

/// These are too large for brute force, but need learning, jumping back and forgetting, each in its own order.
#[test]
fn hard_grids_keep_their_solutions_however_the_clues_are_given() {
    let (control, mut learned) = (Control::default(), 0);
    for seed in seeds(3) {
        let text = tight_grid(12, &mut Rng::with_seed(seed));
        let (model, hidden_text) = (testing::model(&text), text.rfind('\n').unwrap());
        let (clues, hidden): (Vec<Fact>, Vec<Fact>) = model
            .facts
            .iter()
            .partition(|fact| fact.span.start() < hidden_text);
        let (clues, first) = (
            Vec::from_iter(clues.iter().map(|fact| fact.expr)),
            [model.vars[VarId::new(0)].expr],
        );
        let reversed = Vec::from_iter(clues.iter().rev().copied());
        let [one, other] = [clues, reversed].map(|clues| {
            let mut solver = Solver::new(&model, &clues, &control).unwrap();
            let places = listed(&mut solver, ExprId::TRUE, &first);
            let verdict = solver
                .solve(&Vec::from_iter(hidden.iter().map(|fact| (fact.expr, true))))
                .unwrap();
            assert!(
                matches!(verdict, Verdict::Solved(world) if places.contains(&world[..1].to_vec())),
                "{text}"
            );
            learned = learned.max(solver.work()[2].1);
            places
        });
        assert_eq!(one, other, "{text}");
    }
    assert!(learned > 100, "only {learned} clauses were learned");
}
