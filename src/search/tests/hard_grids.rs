//! Grids that are too large for brute force, and need learning, backjumping and clause deletion.

use fastrand::Rng;

use super::{assuming, listed, seeds};
use crate::control::Control;
use crate::model::ExprId;
use crate::search::{Solver, Verdict};
use crate::solutions::Solutions;
use crate::{prose, testing};

const SIZE: usize = 12;
/// About as many as make a grid hardest.
const CLUE_COUNT: usize = SIZE * SIZE * 7 / 8;

/// Members `m0`, `m1`, …, with each domain's in a random order.
fn declarations(rng: &mut Rng) -> String {
    let mut text = String::new();
    for domain in 0..SIZE {
        let members = domain * SIZE..(domain + 1) * SIZE;
        let mut names: Vec<String> = members.map(|member| format!("m{member}")).collect();
        rng.shuffle(&mut names);
        text += &format!("domain d{domain}: {}\n", names.join(", "));
    }
    let domains = (0..SIZE).map(|domain| format!("d{domain}"));
    text + &format!("row house: {}\n", prose::joined(domains, ", "))
}

/// Where a member is in the hidden arrangement.
fn place(member: usize) -> usize {
    member % SIZE
}

/// A position clue, if the one that is drawn is true of the hidden arrangement.
fn try_clue(rng: &mut Rng) -> Option<String> {
    let [a, b, c] = [(); 3].map(|()| rng.usize(..SIZE * SIZE));
    let distance = place(a).abs_diff(place(b));
    match rng.u8(..8) {
        0 | 1 if place(a) < place(b) && place(b) < place(c) => {
            Some(format!("m{b} between m{c} and m{a}\n"))
        }
        2 if distance == 0 && a != b => Some(format!("m{a} is m{b}\n")),
        3.. if (1..4).contains(&distance) && rng.u8(..3) == 0 => {
            Some(format!("distance(m{a}, m{b}) = {distance}\n"))
        }
        _ => None,
    }
}

fn tight_grid(rng: &mut Rng) -> String {
    let mut text = declarations(rng);
    let clues = std::iter::repeat_with(|| try_clue(rng)).flatten();
    text.extend(clues.take(CLUE_COUNT));
    text
}

fn hidden_arrangement() -> String {
    let pin = |member| format!("m{member} at {}", place(member) + 1);
    prose::joined((0..SIZE * SIZE).map(pin), " and ")
}

fn learned_clauses(solver: &Solver) -> u64 {
    let mut work = solver.work().into_iter();
    let (_, count) = work.find(|&(label, _)| label == "learned clauses").unwrap();
    count
}

#[test]
fn hard_grids_keep_their_solutions_however_the_clues_are_given() {
    let control = Control::default();
    let mut most_learned = 0;
    for seed in seeds(3) {
        let text = tight_grid(&mut Rng::with_seed(seed));
        let model = testing::model(&format!("{text}{}", hidden_arrangement()));
        let mut clues = Vec::new();
        let mut pins = Vec::new();
        for fact in model.constraints() {
            if fact.span.start() < text.len() {
                clues.push(fact.expr);
            } else {
                pins.push(fact.expr);
            }
        }

        let first_var = &model.world_exprs()[..1];
        let reversed = clues.iter().rev().copied().collect();
        let [forwards, backwards] = [clues, reversed].map(|clues| {
            let mut solver = Solver::new(&model, &clues, &control).unwrap();
            let places = listed(&mut solver, ExprId::TRUE, first_var);
            let Verdict::Solved(hidden) = solver.solve(&assuming(&pins)).unwrap() else {
                panic!("the hidden arrangement was lost in\n{text}");
            };
            assert!(places.contains(&vec![hidden[0]]), "{text}");
            most_learned = most_learned.max(learned_clauses(&solver));
            places
        });
        assert_eq!(forwards, backwards, "{text}");
    }
    assert!(most_learned > 100, "only {most_learned} were learned");
}
