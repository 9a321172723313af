//! What the language means where the samples under `forms/` do not show it, and how slips are met.

use serde_json::json;

use crate::support::{bundled, run, run_json};

const GRID: &str = "domain person: Ann, Bob, Cy\ndomain pet: cat, dog, eel\ndomain age: 10, 25, 40\nrow house: person, pet, age\n";
const DATES: &str = "domain date(month, day): May 15, May 16, June 15\nunknown birthday in date\nA sees month of birthday\n";
const NUMBERS: &str = "unknown x, y in 1..4\nunknown p, q in bool\n";

/// Asserts that every `expect` holds.
#[track_caller]
fn holds(declarations: &str, lines: &str) {
    run(&format!("{declarations}{lines}"), &[])
        .exits(0)
        .says("Every `expect` holds");
}

/// The code of each diagnostic.
fn codes(puzzle: &str, flags: &[&str]) -> Vec<String> {
    let report = run_json(puzzle, flags);
    report["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|found| found["code"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_number_stands_for_a_member() {
    holds(
        GRID,
        "25 is 1\nexpect house of 25 = 1, age of 1 = 25, age.25 is house.1\nexpect 72 solutions",
    );
    holds(
        GRID,
        "expect 36 solutions given 10 left_of 25 left_of 40\nexpect 48 solutions given distinct(Ann, 25, 1)",
    );
    holds(
        GRID,
        "expect all(count(a is h for h in house) = 1 for a in age), age of Ann is not house of Ann",
    );
    holds(
        GRID,
        "unknown score[person] in 1..3 where distinct(score)\nAnn is 25\nexpect score[25] = score[Ann]",
    );
}

#[test]
fn the_ends_of_an_axis_yield_only_to_its_own_members() {
    let prisoners = "domain man: back, middle, front\nrow place: man\n";
    holds(
        prisoners,
        "middle at middle, back at first\nexpect front at 3\nexpect 1 solution",
    );
    holds(
        "domain prize: last, other, first\ndomain p: A, B, C\nrow prize: p\n",
        "A at first\nexpect prize of A > other",
    );
    holds(GRID, "let last = 1\nAnn at \"last\"\nexpect Ann at first");
    holds(
        GRID,
        "for first in 3..3 { Ann at first }\nexpect Ann is last",
    );
    holds(
        "domain year: 2010, 1990, 2000\ndomain p: A, B, C\nrow year: p\n",
        "A at middle..last\nexpect 4 solutions",
    );
}

#[test]
fn ranges_step_either_way_and_may_depend_on_unknowns() {
    holds(
        NUMBERS,
        "expect (i for i in 9..1 step -4) = (9, 5, 1), count(i for i in 3..2) = 0",
    );
    holds(
        NUMBERS,
        "expect sum(i for i in x..6 step 2) = (if x = 1 then 9 else if x = 2 then 12 else if x = 3 then 8 else 10)",
    );
    holds(
        "unknown t in 50..10 step -20\nunknown u[10..30 step 10] in 0..1\n",
        "all(v = 1 for v in u)\nexpect 2 solutions given u[t] = 1",
    );
    holds(
        "",
        "unknown x in -9223372036854775807..9223372036854775807\nx > 9223372036854775805\nexpect 2 solutions",
    );
}

#[test]
fn a_range_whose_end_has_no_value_has_none() {
    let puzzle = "unknown x in 0..1\nask sum(i for i in 1..6 / x)\nask count(j for i in 1..2, j in i..2 / x)";
    let answers = &run_json(puzzle, &[])["answers"];
    assert_eq!(
        (&answers[0]["values"], &answers[1]["values"]),
        (&json!([null, 21]), &json!([null, 3]))
    );
    holds(
        "unknown x in 0..1\nA sees x\n",
        "expect x = 1 iff A knows (1..6 / x), x = 1 iff all(i > 0 for i in 1..6 / x)",
    );
}

#[test]
fn numbers_are_members_only_where_that_is_meant() {
    holds(
        GRID,
        "expect count(a in {1, 2} for a in age) = 0, count(a is house.1 for a in age) = 1",
    );
    holds(
        GRID,
        "let low = age.10\nunknown x in 1..40\nexpect count(low..age.40) = 3, x in low..age.25 iff x in {10, 25}",
    );
    holds(
        GRID,
        "unknown lit[house] in bool where count(lit) = 1\nlit[25]\nexpect lit[house of 25]",
    );
    holds(
        "domain n: 1, 2, 3\nrow h: n\nunknown x in 1..3\n",
        "neither 1 nor 2 is x\nexpect x = 3\nexpect 6 solutions",
    );
    assert_eq!(
        codes(
            &format!("{GRID}domain size: 10, 20\nrow shelf: size\nAnn is size.10"),
            &[]
        ),
        ["not-in-grid"]
    );
    let prices =
        "domain price: low = 5, high = 9\nunknown a, b in price where a != b\nask max(a, b)";
    assert_eq!(
        run_json(prices, &[])["answers"][0]["values"],
        json!(["high"])
    );
}

#[test]
fn a_shared_name_is_read_by_the_other_side_whichever_comes_first() {
    let grid = "domain p: A, B, C\ndomain fruit: orange, lime, fig\ndomain color: orange, lime, red\nmatch p, fruit, color\n";
    holds(
        grid,
        "neither orange nor lime is fruit of A\nexpect A is fig, {orange, lime} is {fruit of B, fruit of C}",
    );
}

#[test]
fn arrays_are_values() {
    holds(
        NUMBERS,
        "let weight = [3 5 7]\nexpect 16 solutions given weight[x] = 5\nexpect 48 solutions given weight[x] > 0",
    );
    holds(
        NUMBERS,
        "let board = [[1 2] [3 4]]\nexpect board[2, 1] = 3, sum(board[1..2, 2]) = 6",
    );
    holds(
        "unknown m[1..2, 1..2] in 0..1\n",
        "distinct(m[1, 1..2], m[2, 1..2])\nexpect 12 solutions",
    );
    holds(
        "unknown a[1..2] in 1..2\n",
        "expect not sum(a[1..3]) > 0, 4 not in a[0..3]\nexpect 0 solutions given distinct(a[1..3])",
    );
}

#[test]
fn a_definition_is_evaluated_where_it_is_used_but_sees_only_the_names_above_it() {
    holds(
        "domain p: A, B\ndomain q: u, v\nlet paired = A is u\nmatch p, q\n",
        "paired\nexpect B is v",
    );
    holds(
        "domain color: orange, red\nlet c = orange\ndomain fruit: orange, fig\n",
        "expect c = color.orange",
    );
    holds(
        NUMBERS,
        "let more = x + 1\nexpect all(more > 1 for x in 0..0)",
    );
    holds(
        "unknown x, y in 0..1\nA sees x, y\nB sees nothing\n",
        "let sure = know\nA: sure\nB: not sure\nexpect 4 solutions",
    );
}

#[test]
fn everyone_includes_later_agents() {
    holds(
        "unknown x in 1..3\nA sees nothing\neveryone sees x\nB sees nothing\n",
        "expect B knows x",
    );
    holds(
        "domain child: 1..2\nunknown x in 1..3\n",
        "for i in 1..2 { i sees x }\nexpect everyone in child knows, 2 knows",
    );
}

#[test]
fn a_loop_over_nothing_is_checked_but_does_nothing() {
    holds(
        NUMBERS,
        "A sees x, y, p, q\nfor i in 1..0 { x = 1; B sees nothing; announce p }\nx = 2\nexpect everyone knows",
    );
    assert_eq!(
        codes(&format!("{NUMBERS}for i in 1..0 {{ i = unheard_of }}"), &[]),
        ["unknown-name"]
    );
    assert_eq!(
        codes(&format!("{NUMBERS}let unused(n) = n + unheard_of"), &[]),
        ["unknown-name"]
    );
}

#[test]
fn a_question_in_a_loop_says_what_it_is_about() {
    let answers = &run_json(
        &format!("{GRID}Ann at 1\nfor p in Ann..Bob {{ ask house of p }}"),
        &[],
    )["answers"];
    assert_eq!(
        (&answers[1]["context"], &answers[1]["values"]),
        (&json!("p = Bob"), &json!([2, 3]))
    );
}

#[test]
fn a_numbered_block_is_one_clue() {
    let puzzle = format!("{NUMBERS}1. for i in 1..3 {{\n x != i\n y != i\n}}\n2. p\n2. q");
    assert_eq!(
        run_json(&puzzle, &["--without", "1", "--count"])["solution_count"],
        16
    );
    assert_eq!(
        run_json(&puzzle, &["--without", "2", "--count"])["solution_count"],
        4
    );
    assert_eq!(codes(&puzzle, &["--without", "3"]), ["bad-option"]);
}

#[test]
fn a_slip_is_one_error_whose_fix_gives_what_was_meant() {
    let slips = [
        (GRID, "Ann is left of Bob", "Ann is left_of Bob"),
        (GRID, "Ann is cat or dog", "Ann is cat or Ann is dog"),
        (GRID, "Ann not at 1 or 3", "Ann not at 1 and Ann not at 3"),
        (GRID, "Ann != cat", "Ann is not cat"),
        (GRID, "Ann is {cat, dog}", "Ann in {cat, dog}"),
        (GRID, "Ann at cat", "Ann is cat"),
        (GRID, "pet[Ann] = cat", "pet of Ann = cat"),
        (GRID, "6: Ann is cat", "6. Ann is cat"),
        (DATES, "A: now know", "A: know"),
        (DATES, "ask birthday.month", "ask month of birthday"),
        (DATES, "birthday is May", "month of birthday is May"),
        (
            DATES,
            "Bernard knows day of birthday",
            "Bernard sees day of birthday",
        ),
        (NUMBERS, "ask x and y", "ask (x, y)"),
        (NUMBERS, "xy = 6", "x * y = 6"),
        (NUMBERS, "x in 1-3", "x in 1..3"),
        (NUMBERS, "alldifferent(x, y)", "distinct(x, y)"),
        (
            "unknown m[1..2, 1..2] in 1..2\n",
            "m[1][2] = 1",
            "m[1, 2] = 1",
        ),
        ("", "people = Ann, Bob", "domain people: Ann, Bob"),
        ("", "color: red, green", "domain color: red, green"),
        (
            "",
            "domain pet: guinea-pig, cat",
            "domain pet: \"guinea-pig\", cat",
        ),
        ("", "n = 5", "let n = 5"),
    ];
    for (declarations, slip, meant) in slips {
        let report = run_json(&format!("{declarations}{slip}"), &[]);
        let [only] = &report["diagnostics"].as_array().unwrap()[..] else {
            panic!("{slip}: {report:#}")
        };
        let [from, to] =
            ["column", "end_column"].map(|end| only["fix"][end].as_u64().expect(slip) as usize - 1);
        assert_eq!(
            [
                &slip[..from],
                only["fix"]["replacement"].as_str().unwrap(),
                &slip[to..]
            ]
            .concat(),
            meant
        );
        assert_eq!(
            codes(&format!("{declarations}{meant}"), &[]),
            [""; 0],
            "{meant}"
        );
    }
}

#[test]
fn what_is_valid_but_seldom_meant_warns() {
    assert_eq!(
        codes(&format!("{GRID}Ann left_of Bob + 1"), &[]),
        ["declaration-order"]
    );
    assert_eq!(
        codes(&format!("{GRID}let last = 1\nAnn at last"), &[]),
        ["hidden-name"]
    );
    assert_eq!(
        codes(
            "domain time: noon, \"1:30\", \"2:00\"\nunknown a, b in time\na = b + 1",
            &[]
        ),
        ["counts-places"]
    );
    assert_eq!(codes(&format!("{GRID}ask eel"), &[]), ["constant-fact"]);
    assert_eq!(
        codes(&format!("{NUMBERS}p or not p"), &[]),
        ["constant-fact"]
    );
    for carried in [
        "y,\nx = 1 or x = 2",
        "y,\nnot x = 1",
        "y + i for i in 1..2,\nx in {1, 2}",
    ] {
        assert_eq!(
            codes(&format!("{NUMBERS}A sees {carried}"), &[]),
            ["comma-carries-on"]
        );
    }
    assert_eq!(codes("domain price: 100,200,300", &[]), [""; 0]);
}

#[test]
fn one_mistake_causes_no_other() {
    let einstein = bundled("einstein");
    for (right, wrong, code) in [
        ("yellow, blue", "yellow, blue, red", "declared-twice"),
        ("horse, fish", "horse, fish, newt", "uneven-grid"),
        ("row house: color", "row house: colour", "unknown-name"),
    ] {
        assert!(einstein.contains(right));
        assert_eq!(codes(&einstein.replacen(right, wrong, 1), &[]), [code]);
    }
    assert_eq!(
        codes("unknown x in 5..1\nx > 1\nlet y = x + 1\nask y", &[]),
        ["empty-set"]
    );
    assert_eq!(
        codes(&format!("{NUMBERS}for i in 1..50 {{ x != i + p }}"), &[]),
        ["wrong-type"]
    );
}
