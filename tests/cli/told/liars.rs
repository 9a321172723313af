//! Random islands of knights, knaves and spies, solved by trying every case.

use std::collections::BTreeSet;

use fastrand::Rng;
use puzzlec::{Event, Puzzle};

use super::pick;

const NAMES: [&str; 3] = ["A", "B", "C"];
const KINDS: [&str; 3] = ["knight", "knave", "spy"];

/// Each islander's kind, and the truth of each of their statements.
type Case = Vec<(usize, Vec<bool>)>;
type Claim = (String, Box<dyn Fn(&Case) -> bool>);

fn all_are(case: &Case, who: usize, truth: bool) -> bool {
    case[who].1.iter().all(|&it| it == truth)
}

fn random_claim(rng: &mut Rng, counts: [usize; 3], depth: usize) -> Claim {
    let (who, kind, number) = (rng.usize(..3), rng.usize(..3), rng.usize(..3));
    let name = NAMES[who];
    match rng.usize(..5 + 2 * depth) {
        0 => (
            format!("{name} lies"),
            Box::new(move |case| all_are(case, who, false)),
        ),
        1 => (
            format!("some {} tells the truth", KINDS[kind]),
            Box::new(move |case| (0..3).any(|it| case[it].0 == kind && all_are(case, it, true))),
        ),
        2 => (
            format!("lies({name}) = {number}"),
            Box::new(move |case| {
                let heard = &case[who].1[..counts[who]];
                heard.iter().filter(|&&truth| !truth).count() == number
            }),
        ),
        3 => (
            format!("exactly {number} islanders lie"),
            Box::new(move |case| (0..3).filter(|&it| all_are(case, it, false)).count() == number),
        ),
        4 => (
            format!("{name} is {}", KINDS[kind]),
            Box::new(move |case| case[who].0 == kind),
        ),
        _ => {
            let (inner, holds) = random_claim(rng, counts, depth - 1);
            let text = format!("{name} would say {inner}");
            (
                text,
                Box::new(move |case| all_are(case, who, true) == holds(case)),
            )
        }
    }
}

/// Every case. One who says nothing has one statement all the same.
fn cases(counts: [usize; 3]) -> Vec<Case> {
    let mut cases = vec![Case::new()];
    for count in counts.map(|count| count.max(1)) {
        let truths = |bits: usize| (0..count).map(|bit| bits >> bit & 1 == 1).collect();
        let options = (0..KINDS.len() << count).map(|code| (code >> count, truths(code)));
        let options: Vec<(usize, Vec<bool>)> = options.collect();

        let longer = |case: &Case| {
            let with =
                |option: &(usize, Vec<bool>)| [&case[..], std::slice::from_ref(option)].concat();
            options.iter().map(with).collect::<Vec<Case>>()
        };
        cases = cases.iter().flat_map(longer).collect();
    }
    cases
}

/// A case as the unknowns of a solution.
fn unknowns(case: &Case) -> BTreeSet<String> {
    let mut unknowns = BTreeSet::new();
    for (name, (kind, truths)) in NAMES.iter().zip(case) {
        unknowns.insert(format!("kind[{name}] = {}", KINDS[*kind]));
        for (number, truth) in (1..).zip(truths) {
            unknowns.insert(format!("says[{name}, {number}] = {truth}"));
        }
    }
    unknowns
}

fn solutions(text: &str) -> BTreeSet<BTreeSet<String>> {
    let mut found = BTreeSet::new();
    Puzzle::new(text).all().solve_with(|event| {
        if let Event::Solution(solution) = event {
            let unknowns = solution.solution().unknowns;
            let equation = |(name, value)| format!("{name} = {value}");
            found.insert(unknowns.iter().map(equation).collect());
        }
    });
    found
}

#[test]
fn statements_may_speak_of_each_other() {
    let mut rng = Rng::with_seed(12);
    let mut solvable = 0;
    for _ in 0..100 {
        let counts = [(); 3].map(|()| pick(&mut rng, &[0, 1, 1, 2]));
        let mut text = "domain islander: A, B, C\ndomain kind: knight, knave, spy\n\
                        each islander has a kind\nevery knight tells the truth\nevery knave lies\n"
            .to_owned();

        let mut left = cases(counts);
        let is_in_character =
            |case: &Case, it: usize| case[it].0 == 2 || all_are(case, it, case[it].0 == 0);
        left.retain(|case| (0..3).all(|it| is_in_character(case, it)));

        for round in 0..2 {
            for who in (0..3).filter(|&who| round < counts[who]) {
                let (claim, holds) = random_claim(&mut rng, counts, 2);
                text += &format!("{} says {claim}\n", NAMES[who]);
                left.retain(|case| case[who].1[round] == holds(case));
            }
        }

        solvable += usize::from(!left.is_empty());
        assert_eq!(
            solutions(&text),
            left.iter().map(unknowns).collect(),
            "{text}"
        );
    }
    assert!(solvable > 30);
}
