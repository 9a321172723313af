//! Columns, cases, liars, times, and suppositions inside each other.

use fastrand::Rng;

use super::reader::checked;
use super::step_by;
use crate::Puzzle;
use crate::explain::deduce::{Ending, ProofStep, Rule};

fn texts(text: &str) -> Vec<String> {
    checked(text).steps.into_iter().map(|it| it.text).collect()
}

#[test]
fn a_sum_of_words_is_done_by_columns() {
    let proof = checked("letters TO + GO = OUT");
    assert_eq!(proof.ending, Ending::Solved);
    let first = proof.steps.iter().find(|step| step.title == "Column");
    let text = &first.unwrap().text;
    assert!(
        text.starts_with("In the hundreds column, the carry from the tens comes to O."),
        "{text}"
    );
}

#[test]
fn every_step_for_a_random_sum_follows() {
    let mut endings = Vec::new();
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let mut word = |length| String::from_iter((0..length).map(|_| rng.char('A'..='D')));
        let [a, b, c] = [2, 2, 3].map(&mut word);
        endings.push(
            checked(&match seed % 4 {
                0 => format!("letters {a} + {b} = {c}"),
                1 => format!("letters {c} - {a} = {b}"),
                2 => format!("letters {c} = 3 * {a} + {b}"),
                _ => format!("letters {a} + {b} + {} = {c}\nletters A + B = {a}", word(1)),
            })
            .ending,
        );
    }
    assert!(endings.contains(&Ending::Impossible));
    assert!(endings.contains(&Ending::Solved) || endings.contains(&Ending::Open));
}

#[test]
fn the_rules_of_letters_are_cited_with_all_that_is_on_their_line() {
    let proof = checked("letters AB * C = DE, DE + FG = HI\nletters AB + AB = IC");
    assert_eq!(proof.ending, Ending::Solved);
}

#[test]
fn hints_go_on_from_a_carry_that_has_been_found() {
    let mut puzzle = Puzzle::new("letters TO + GO = OUT");
    let mut found = Vec::new();
    while let Some(step) = puzzle.hint().unwrap().step {
        for fact in step.concludes {
            assert!(!found.contains(&fact), "`{fact}` is hinted at twice");
            puzzle = puzzle.assume(&fact);
            found.push(fact);
        }
    }
    assert!(found.contains(&"G = 8".to_owned()), "{found:?}");
}

#[test]
fn a_step_by_cases_lists_them() {
    let step = step_by(Rule::Cases, "unknown x, y, z in 1..3\nx + y + 3 * z = 12");
    assert_eq!(
        step.text,
        "Line 2 says that x + y + 3 * z is 12. There are 3 cases: (a) x is 1, y is 2 and z is 3; \
         (b) x is 2, y is 1 and z is 3; (c) x is 3, y is 3 and z is 2. In all of them, z is not 1."
    );
    assert_eq!(step.cases.len(), 3);
}

#[test]
fn liars_are_reasoned_about_in_the_subjunctive() {
    let puzzle = "domain islander: A, B
domain kind: knight, knave
each islander has a kind
every knight tells the truth
every knave lies
1. A says A is knave and B is knave   ## A: \"We are both knaves.\"";
    let proof = checked(puzzle);
    let first = &proof.steps[0];
    assert_eq!(
        first.text,
        "If A were a knight, what A says would be true, which contradicts clue 1. So A is a knave."
    );
    let inside = &first.supposition.as_ref().unwrap().steps;
    assert!(inside[0].text.contains("every knight tells the truth"));
    assert!(
        inside[1]
            .text
            .starts_with("In clue 1, A says: “We are both knaves.”")
    );
}

#[test]
fn a_sentence_about_a_loop_is_followed_by_the_case_in_hand() {
    let puzzle = "unknown age[1..2] in 1..3\n## Nobody is under three.\nfor i in 1..2 { age[i] + i > 2 + i }";
    let first = &texts(puzzle)[0];
    let expected = "Line 3 says: “Nobody is under three.” In particular, entry 1 of age";
    assert!(first.starts_with(expected), "{first}");
}

#[test]
fn times_are_earlier_and_later() {
    let first = |declarations: &str, clue: &str| {
        texts(&format!("domain who: Ann, Bob, Cy\n{declarations}\n{clue}")).remove(0)
    };
    let week = "domain day: Mon, Tue, Wed\nrow day: who";
    let clock = "domain time: 9:00, 9:15, 9:30\nmatch who, time";
    let years = "domain year: 2001..2003\nmatch who, year";
    for (text, expected) in [
        (
            first(week, "Ann before Bob"),
            "Ann is earlier in the week than Bob",
        ),
        (
            first(week, "Ann left_of Bob"),
            "Ann is immediately before Bob",
        ),
        (
            first(clock, "time of Ann > time of Bob"),
            "is later than the time of Bob",
        ),
        (
            first(years, "year of Ann = year of Bob + 2"),
            "Ann is exactly 2 years later than Bob",
        ),
    ] {
        assert!(text.contains(expected), "{text}");
    }
}

fn depth(steps: &[ProofStep]) -> usize {
    let suppositions = steps.iter().filter_map(|it| it.supposition.as_ref());
    suppositions
        .map(|it| 1 + depth(&it.steps))
        .max()
        .unwrap_or(0)
}

/// No few steps show that there is no room for one more, and so this needs a plan.
#[test]
fn suppositions_go_as_deep_as_they_must() {
    let proof = checked("unknown x[1..5] in 1..4\nfor i in 1..4, j in i + 1..5 { x[i] != x[j] }");
    assert_eq!(proof.ending, Ending::Impossible);
    assert!(depth(&proof.steps) > 1);
}
