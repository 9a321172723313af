//! A collection with no value passes that on to whatever is made of it.

use serde_json::json;

use crate::support::{each, run, run_json};

/// `1..2 / x` is `1..2` where x is 1, and has no value where x is 0. So it is with a loop's `i`.
const PRELUDE: &str = "\
domain person: Ann, Bob, Cy
row house: person
Ann at 1, Bob at 2
unknown x in 0..1
let a = [5 6 7]";

#[track_caller]
fn holds(lines: &str) {
    let ran = run(&format!("{PRELUDE}\n{lines}"), &[]);
    ran.exits(0).says("Every `expect` holds");
}

#[test]
fn a_test_of_a_collection_is_false_where_it_has_no_value() {
    // Each of these is true of an empty range too.
    for test in [
        "sum({1..2 / x}) >= 0",
        "sum({k for k in 1..2 / x}) >= 0",
        "sum((1..2 / x, 4)) >= 4",
        "sum(1..2 / x for k in 1..2) >= 0",
        "sum(k for k in {1..2 / x}) >= 0",
        "sum(if x = 0 then {1..2 / x} else {3}) >= 0",
        "product({1..2 / x}) >= 1",
        "min({1, 1..2 / x}) = 1",
        "max({9, 1..2 / x}) = 9",
        "count({1..2 / x}) >= 0",
        "all({k > 0 for k in 1..2 / x})",
        "any((true, (k > 5 for k in 1..2 / x)))",
        "distinct({8, 9, 1..2 / x})",
        "9 in {9, 1..2 / x}",
        "1 in (k for n in {x, 1}, k in 1..2 / n)",
        "Ann at {1, 1..2 / x}",
    ] {
        holds(&format!("expect ({test}) iff x = 1"));
    }
}

#[test]
fn so_it_is_where_a_loop_takes_the_value_away() {
    for test in [
        "sum(a[1..2 / i]) >= 0",
        "sum(a[{3, 1..2 / i}]) >= 7",
        "a[{3, 1..2 / i}][3] = 7",
        "sum([a[1..2 / i], 4]) >= 4",
        "a[1..2 / i] = [5 6]",
        "(k for k in 1..2 / i) = (k for k in 1..2 * i)",
        "{1..2 / i} is {1..2 * i}",
        "Ann at (if i = 0 then {1, 1..2 / i} else {1})",
    ] {
        holds(&format!("for i in 0..1 {{ expect ({test}) iff i = 1 }}"));
    }
}

#[test]
fn a_range_of_places_has_no_value_if_an_end_runs_off_the_axis() {
    let puzzle = "\
        domain day: Mon, Tue, Wed
        domain person: Ann, Bob, Cy
        row day: person
        for i in 2..3 { expect (Ann at first..Mon + i) iff i = 2 }";
    run(puzzle, &[]).exits(0).says("Every `expect` holds");
}

#[test]
fn the_value_is_right_where_there_is_one() {
    holds("expect sum({4, 1..2 / x}) = 7 given x = 1");
    holds("expect 9 not in {9, 1..2 / x} given x = 0");
    // An item with no value is not a collection with none.
    holds("expect 9 in {9, 2 / x}, 5 in a[0..1]");
}

#[test]
fn nobody_knows_a_collection_that_has_no_value() {
    holds("A sees x\nlet s = {1..2 / x}\nexpect (A knows s) iff x = 1");
    holds("A sees x\nexpect (A knows (3, 1..2 / x)) iff x = 1");
}

#[test]
fn an_answer_says_that_there_is_no_value() {
    for list in ["1..2 / x", "{1..2 / x}"] {
        let report = run_json(&format!("{PRELUDE}\nask {list}"), &[]);
        assert_eq!(report["answers"][0]["values"], json!([null, [1, 2]]));
    }
}

#[test]
fn a_set_that_must_be_fixed_must_have_a_value() {
    for line in [
        "unknown y in {1, 1..2 / z}",
        "domain d: {1, 1..2 / z}",
        "everyone in {1, 1..2 / z} sees x",
        "A sees x\nask everyone in 1..2 / z knows",
    ] {
        let report = run_json(&format!("{PRELUDE}\nlet z = 0\n{line}"), &[]);
        assert_eq!(each(&report["diagnostics"], "code"), ["no-value"], "{line}");
    }
}

#[test]
fn a_block_over_a_set_with_no_value_has_no_passes() {
    holds("for i in 0..1, k in 1..2 / i { expect i = 1 }");
}
