//! Random puzzles have the same solutions, counts and answers however they are solved.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::oracle::BruteOracle;
use super::random_core::RandomGraph;
use super::{all_hold, constraints, listed, seeds};
use crate::control::Control;
use crate::filter::Unobserved;
use crate::model::{Check, Comparison, ExprId, Model, Node, Query, Value, World};
use crate::search::Solver;
use crate::solve::{Backend, backend};
use crate::testing;

#[test]
fn any_graph_of_core_nodes_agrees_with_brute_force() {
    let control = Control::default();
    for seed in seeds(20) {
        let rng = &mut Rng::with_seed(seed);
        let sample = RandomGraph::new(rng);
        let mut oracle = BruteOracle::new(&sample.model, &[], format!("seed {seed}"));
        let hidden = rng.choice(&oracle.worlds).unwrap();
        let facts = facts_about(hidden, &sample, seed, rng);
        oracle.add_constraints(&facts);

        let mut solver = Solver::new(&sample.model, &facts, &control).unwrap();
        for _ in 0..12 {
            let assumptions: Vec<_> = (0..rng.usize(..5)).map(|_| sample.literal(rng)).collect();
            oracle.check_verdict(&mut solver, &assumptions);
        }
        for _ in 0..2 {
            let exprs: Vec<_> = (0..rng.usize(..3)).map(|_| sample.number(rng)).collect();
            oracle.check_answers(&mut solver, sample.truth(rng), &exprs);
        }
        oracle.check_worlds(&mut solver);
    }
}

/// A few facts, most of them true of one world, so that most samples have solutions.
fn facts_about(world: &World, sample: &RandomGraph, seed: u64, rng: &mut Rng) -> Vec<ExprId> {
    let model = &sample.model;
    let mut facts = sample.truths.clone();
    rng.shuffle(&mut facts);
    // Equations are seldom true, so in half the samples they go first.
    if seed.is_multiple_of(2) {
        let is_equation = |fact| matches!(model.graph[fact], Node::Compare(Comparison::Equal, ..));
        facts.sort_by_key(|&fact| !is_equation(fact));
    }
    facts.retain(|&fact| all_hold(model, world, &[fact]) || rng.u8(..20) == 0);
    facts.truncate(rng.usize(..5));
    facts
}

/// What does not depend on the order of a puzzle's clues and members.
#[derive(Debug, PartialEq)]
struct CheckedResults {
    solution_count: usize,
    answers: Vec<BTreeSet<Value>>,
}

/// Checks a back end on the whole of a puzzle.
fn check_puzzle(text: &str, chosen: Backend) -> CheckedResults {
    let model = testing::model(text);
    let control = Control::default();
    let oracle = BruteOracle::new(&model, &constraints(&model), format!("{chosen:?}:\n{text}"));
    let opened = backend::open(&model, Some(chosen), &control, &mut Unobserved, &mut None);
    let solutions = &mut *opened.unwrap();

    let mut answers = BTreeMap::new();
    for question in &model.questions {
        let exprs = exprs_of(&question.query);
        oracle.check_answers(solutions, question.given, &exprs);
        let rows = listed(solutions, question.given, &exprs).into_iter();
        let values = rows.map(|row| value_of(&question.query, row, &model));
        answers.insert(question.span, values.collect());
    }
    oracle.check_worlds(solutions);
    CheckedResults {
        solution_count: oracle.worlds.len(),
        answers: answers.into_values().collect(),
    }
}

fn exprs_of(query: &Query) -> Vec<ExprId> {
    match query {
        Query::Values(term) => term.exprs(),
        Query::Whether(Check::Could { witness }) => vec![*witness],
        Query::Whether(Check::Must { counterexample }) => vec![*counterexample],
        _ => Vec::new(),
    }
}

fn value_of(query: &Query, row: Vec<i64>, model: &Model) -> Value {
    match query {
        Query::Values(term) => term.read(model, &mut row.into_iter()).1,
        _ => Value::List(row.into_iter().map(Value::Number).collect()),
    }
}

#[test]
fn search_filter_and_brute_force_agree_whatever_the_order_of_clues_and_members() {
    let mut solvable = 0;
    for seed in seeds(20) {
        let puzzle = testing::random_facts::in_parts(seed);
        let text = puzzle.to_string();
        let shuffled = puzzle.shuffled(seed).to_string();

        let results = check_puzzle(&text, Backend::Search);
        assert_eq!(check_puzzle(&text, Backend::Filter), results, "{text}");
        assert_eq!(check_puzzle(&shuffled, Backend::Search), results, "{text}");
        solvable += u64::from(results.solution_count > 0);
    }
    let half = seeds(20).end / 2;
    assert!(solvable > half, "only {solvable} puzzles had a solution");
}

#[test]
fn merged_variables_keep_their_meaning_in_every_kind_of_clue() {
    let gaps = [
        ("row house", "Ann left_of cat left_of Bob"),
        ("unknown a[", "a[1] = a[3] + 1"),
        ("unknown x", "x = y + 1"),
    ];
    for seed in seeds(15) {
        let text = testing::random_facts::puzzle(seed + 1000);
        let fitting = gaps.iter().find(|(needs, _)| text.contains(needs));
        if let Some((_, gap)) = fitting {
            check_puzzle(&format!("{text}{gap}"), Backend::Search);
        }
    }
}

#[test]
fn clues_can_be_switched_on_and_off() {
    let control = Control::default();
    for seed in seeds(15) {
        let text = testing::random_facts::puzzle(seed);
        let model = testing::model(&text);
        let oracle = BruteOracle::new(&model, &[], text);
        let mut solver = Solver::new(&model, &[], &control).unwrap();

        let mut rng = Rng::with_seed(seed);
        let mut usually = || rng.u8(..4) > 0;
        for _ in 0..8 {
            let clues = model.constraints();
            let mut assumptions: Vec<_> = clues.map(|clue| (clue.expr, usually())).collect();
            assumptions.retain(|_| usually());
            oracle.check_verdict(&mut solver, &assumptions);
        }
    }
}
