//! Unknowns over sets in any order, whose variables hold an index and not the value itself.

use fastrand::Rng;

use super::reader::checked;
use crate::Puzzle;
use crate::author::audit;
use crate::control::Control;
use crate::explain::deduce::{Ending, Rule};
use crate::explain::story;
use crate::model::{Evaluator, Model};
use crate::testing::{brute, compiled, model};
use crate::wording::{Finding, Wording};

const DOMAINS: &str = "domain color: red, green, blue, pink\ndomain size: S = 2, M = 0, L = 1";

const TRUTHS: &[&str] = &["true", "false"];
const NUMBERS: &[&str] = &["0", "1", "2", "5"];
const COLORS: &[&str] = &["red", "green", "blue", "pink"];
const SIZES: &[&str] = &["S", "M", "L"];

#[rustfmt::skip]
const ATOMS: &[&str] = &[
    "p", "not p", "q[1]", "not q[2]", "p iff q[1]", "count(p, q[1], q[2]) = 2", "count(p) = x",
    "x = 1", "x < y", "x + y = 2", "x != y", "hat[1] is red", "hat[2] is not blue",
    "hat[1] = hat[2]", "hat[1] < hat[2]", "shirt = M", "shirt < x", "shirt + 1 = y",
];

/// At least two of some values, in any order.
fn random_set(rng: &mut Rng, values: &[&str]) -> String {
    let mut values = values.to_vec();
    rng.shuffle(&mut values);
    values.truncate(rng.usize(2..=3));
    format!("{{{}}}", values.join(", "))
}

fn random_puzzle(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let mut lines = vec![DOMAINS.to_owned()];
    let unknowns = [
        ("p", TRUTHS),
        ("q[1..2]", TRUTHS),
        ("x, y", NUMBERS),
        ("hat[1..2]", COLORS),
        ("shirt", SIZES),
    ];
    for (names, values) in unknowns {
        let set = random_set(&mut rng, values);
        lines.push(format!("unknown {names} in {set}"));
    }
    for _ in 0..rng.usize(3..8) {
        let left = ATOMS[rng.usize(..ATOMS.len())];
        let right = ATOMS[rng.usize(..ATOMS.len())];
        lines.push(match rng.u8(..3) {
            0 => left.to_owned(),
            1 => format!("({left}) or ({right})"),
            _ => format!("({left}) xor ({right})"),
        });
    }
    lines.join("\n")
}

/// The worlds in which all of a model's facts hold.
fn solutions(model: &Model) -> Vec<Vec<i64>> {
    let mut worlds = brute::worlds(model, &[]);
    worlds.retain(|world| {
        let mut evaluator = Evaluator::new(&model.graph, world);
        model.facts.iter().all(|fact| evaluator.holds(fact.expr))
    });
    worlds
}

#[test]
fn every_step_follows() {
    let puzzles = (0..40).map(random_puzzle);
    let endings: Vec<Ending> = puzzles.map(|text| checked(&text).ending).collect();
    assert!(endings.contains(&Ending::Open));
    assert!(endings.contains(&Ending::Impossible));
}

#[test]
fn a_finding_names_the_value_that_its_variable_stands_for() {
    for seed in 0..10 {
        let model = model(&random_puzzle(seed));
        let wording = Wording::new(&model);
        for (var, declared) in model.vars.entries() {
            for value in declared.bounds.low..=declared.bounds.high {
                let finding = Finding::Value {
                    var,
                    value,
                    holds: true,
                };
                let name = wording.unknown_name(var);
                let expected = format!("{name} is {}", wording.value(var, value));
                assert_eq!(wording.english(&wording.proposition(finding)), expected);
            }
        }
    }
}

#[test]
fn a_retold_fact_keeps_its_meaning() {
    for seed in 0..20 {
        let text = random_puzzle(seed);
        let original = model(&text);
        let wording = Wording::new(&original);
        let mut retold: Vec<String> = text.lines().map(str::to_owned).collect();
        let first_fact = retold.len() - original.facts.len();
        for (line, fact) in retold[first_fact..].iter_mut().zip(&original.facts) {
            if let Some(statement) = wording.read(fact.expr) {
                *line = wording.code(&statement);
            }
        }
        let retold = retold.join("\n");
        assert!(
            solutions(&model(&retold)) == solutions(&original),
            "{text}\n\n{retold}"
        );
    }
}

#[test]
fn true_may_come_before_false() {
    let proof = checked("unknown p, q in {true, false}\np\np implies not q");
    let texts: Vec<&str> = proof.steps.iter().map(|step| step.text.as_str()).collect();
    assert_eq!(
        texts,
        [
            "Line 2 says that p is true.",
            "Line 3 says that if p is true, then q is false. Since p is true (step 1), q is false."
        ]
    );
}

#[test]
fn a_truth_value_is_stated_outright_in_either_order() {
    for set in ["bool", "{true, false}"] {
        let proof = checked(&format!("unknown p, q in {set}\np\nnot q"));
        let rules: Vec<Rule> = proof.steps.iter().map(|step| step.rule).collect();
        assert_eq!(rules, [Rule::Stated; 2], "{set}");
    }
}

#[test]
fn a_hint_goes_on_from_an_assumed_truth_value() {
    let puzzle = Puzzle::new("unknown p, q in {true, false}\np xor q").assume("not p");
    let hint = serde_json::to_value(puzzle.hint().unwrap()).unwrap();
    assert_eq!(hint["step"]["concludes"], serde_json::json!(["q"]));
}

#[test]
fn a_bound_on_a_falling_range_is_turned_round() {
    let proof = checked("unknown x, y in 1000000000..1 step -1\nx + y = 100\nx = 3 * y");
    assert_eq!(proof.ending, Ending::Solved);
    let first = &proof.steps[0].text;
    assert!(first.contains("is at most"), "{first}");
}

#[test]
fn an_audit_proposes_the_value_that_is_expected() {
    let puzzle = compiled("unknown p in {true, false}\nexpect p");
    assert_eq!(audit::audit(&puzzle, &Control::default()).proposals, ["p"]);
}

#[test]
fn a_story_reads_the_same_in_either_order() {
    let last_line = |set: &str| {
        let lines = "A sees p\nB sees q\nannounce p or q\nA: not know whether q";
        let puzzle = compiled(&format!("unknown p, q in {set}\n{lines}"));
        let story = story::explain(&puzzle, &puzzle.model, &Control::default());
        story.unwrap().lines.pop().unwrap()
    };

    for line in ["bool", "{true, false}"].map(last_line) {
        let reason = "A, seeing that p is false, would know whether q is true";
        assert_eq!(line.concludes, ["not (not p and q)"]);
        assert!(line.text().contains(reason), "{}", line.text());
    }
}
