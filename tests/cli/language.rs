//! What the language means where the samples under `forms/` do not show it, and how slips are met.

use serde_json::{Value, json};

use crate::support::{bundled, each, items, run, run_json};

const GRID: &str = "\
domain person: Ann, Bob, Cy
domain pet: cat, dog, eel
domain age: 10, 25, 40
row house: person, pet, age";

const DATES: &str = "\
domain date(month, day): May 15, May 16, June 15
unknown birthday in date
A sees month of birthday";

const NUMBERS: &str = "\
unknown x, y in 1..4
unknown p, q in bool";

/// Asserts that every `expect` holds in the puzzle that has these lines.
#[track_caller]
fn holds(lines: &[&str]) {
    let ran = run(&lines.join("\n"), &[]);
    ran.exits(0).says("Every `expect` holds");
}

fn report(lines: &[&str]) -> Value {
    let mut report = run_json(&lines.join("\n"), &[]);
    // The declarations that these tests share hold more than any one of them uses.
    let diagnostics = report["diagnostics"].as_array_mut().unwrap();
    diagnostics.retain(|each| each["code"] != "unused-unknown" && each["code"] != "unused-places");
    report
}

/// Asserts that the puzzle that has these lines gets one diagnostic, which has this code.
#[track_caller]
fn gives(code: &str, lines: &[&str]) {
    assert_eq!(each(&report(lines)["diagnostics"], "code"), [code]);
}

#[track_caller]
fn is_clean(lines: &[&str]) {
    assert_eq!(report(lines)["diagnostics"], json!([]), "{lines:?}");
}

#[test]
fn an_array_written_out_may_hold_elements_and_slices() {
    let x = "unknown x[1..3] in 1..9; x = [2 4 3]";
    holds(&[x, "expect sum([x[1], x[2]]) = 6"]);
    holds(&[x, "expect [x[3] x[x[1]] x[1]] = [3 4 2]"]);
    holds(&[x, "let b = [x[1..2] x[2..3]]", "expect b[2, 1] = 4"]);
    holds(&[x, "expect [x [1]] = [2 4 3 1]"]);
    gives("bad-index", &[x, "ask [x[4]]"]);
    gives("minus-in-array", &[x, "ask max([x[1]-1, 0])"]);
}

#[test]
fn a_number_stands_for_a_member() {
    holds(&[
        GRID,
        "25 is 1",
        "expect house of 25 = 1, age of 1 = 25, age.25 is house.1",
        "expect 72 solutions",
    ]);
    holds(&[
        GRID,
        "expect 36 solutions given 10 left_of 25 left_of 40",
        "expect 48 solutions given distinct(Ann, 25, 1)",
    ]);
    holds(&[
        GRID,
        "expect all(count(a is h for h in house) = 1 for a in age), age of Ann is not house of Ann",
    ]);
    holds(&[
        GRID,
        "unknown score[person] in 1..3 where distinct(score)",
        "Ann is 25",
        "expect score[25] = score[Ann]",
    ]);
}

#[test]
fn the_ends_of_an_axis_yield_only_to_its_own_members() {
    holds(&[
        "domain man: back, middle, front",
        "row place: man",
        "middle at middle, back at first",
        "expect front at 3",
        "expect 1 solution",
    ]);
    holds(&[
        "domain prize: last, other, first",
        "domain p: A, B, C",
        "row prize: p",
        "A at first",
        "expect prize of A > other",
    ]);
    holds(&[
        GRID,
        "let last = 1",
        "Ann at \"last\"",
        "expect Ann at first",
    ]);
    holds(&[
        GRID,
        "for first in 3..3 { Ann at first }",
        "expect Ann is last",
    ]);
    holds(&[
        "domain year: 2010, 1990, 2000",
        "domain p: A, B, C",
        "row year: p",
        "A at middle..last",
        "expect 4 solutions",
    ]);
}

#[test]
fn ranges_step_either_way_and_may_depend_on_unknowns() {
    holds(&[
        NUMBERS,
        "expect (i for i in 9..1 step -4) = (9, 5, 1), count(i for i in 3..2) = 0",
    ]);
    holds(&[
        NUMBERS,
        "expect sum(i for i in x..6 step 2) = \
            (if x = 1 then 9 else if x = 2 then 12 else if x = 3 then 8 else 10)",
    ]);
    holds(&[
        "unknown t in 50..10 step -20",
        "unknown u[10..30 step 10] in 0..1",
        "all(v = 1 for v in u)",
        "expect 2 solutions given u[t] = 1",
    ]);
    holds(&[
        "unknown x in -9223372036854775807..9223372036854775807",
        "x > 9223372036854775805",
        "expect 2 solutions",
    ]);
}

#[test]
fn a_range_whose_end_has_no_value_has_none() {
    let answers = &report(&[
        "unknown x in 0..1",
        "ask sum(i for i in 1..6 / x)",
        "ask count(j for i in 1..2, j in i..2 / x)",
    ])["answers"];
    assert_eq!(answers[0]["values"], json!([null, 21]));
    assert_eq!(answers[1]["values"], json!([null, 3]));

    holds(&[
        "unknown x in 0..1",
        "A sees x",
        "expect x = 1 iff A knows (1..6 / x), x = 1 iff all(i > 0 for i in 1..6 / x)",
    ]);
}

#[test]
fn numbers_are_members_only_where_that_is_meant() {
    holds(&[
        GRID,
        "expect count(a in {1, 2} for a in age) = 0, count(a is house.1 for a in age) = 1",
    ]);
    holds(&[
        GRID,
        "let low = age.10",
        "unknown x in 1..40",
        "expect count(low..age.40) = 3, x in low..age.25 iff x in {10, 25}",
    ]);
    holds(&[
        GRID,
        "unknown lit[house] in bool where count(lit) = 1",
        "lit[25]",
        "expect lit[house of 25]",
    ]);
    holds(&[
        "domain n: 1, 2, 3",
        "row h: n",
        "unknown x in 1..3",
        "neither 1 nor 2 is x",
        "expect x = 3",
        "expect 6 solutions",
    ]);
    gives(
        "not-in-grid",
        &[
            GRID,
            "domain size: 10, 20",
            "row shelf: size",
            "Ann is size.10",
        ],
    );

    let prices = report(&[
        "domain price: low = 5, high = 9",
        "unknown a, b in price where a != b",
        "ask max(a, b)",
    ]);
    assert_eq!(prices["answers"][0]["values"], json!(["high"]));
}

#[test]
fn a_shared_name_is_read_by_the_other_side_whichever_comes_first() {
    holds(&[
        "domain p: A, B, C",
        "domain fruit: orange, lime, fig",
        "domain color: orange, lime, red",
        "match p, fruit, color",
        "neither orange nor lime is fruit of A",
        "expect A is fig, {orange, lime} is {fruit of B, fruit of C}",
    ]);
}

#[test]
fn arrays_are_values() {
    holds(&[
        NUMBERS,
        "let weight = [3 5 7]",
        "expect 16 solutions given weight[x] = 5",
        "expect 48 solutions given weight[x] > 0",
    ]);
    holds(&[
        NUMBERS,
        "let board = [[1 2] [3 4]]",
        "expect board[2, 1] = 3, sum(board[1..2, 2]) = 6",
    ]);
    holds(&[
        "unknown m[1..2, 1..2] in 0..1",
        "distinct(m[1, 1..2], m[2, 1..2])",
        "expect 12 solutions",
    ]);
    holds(&[
        "unknown a[1..2] in 1..2",
        "expect not sum(a[1..3]) > 0, 4 not in a[0..3]",
        "expect 0 solutions given distinct(a[1..3])",
    ]);
}

#[test]
fn a_definition_is_evaluated_where_it_is_used_but_sees_only_the_names_above_it() {
    holds(&[
        "domain p: A, B",
        "domain q: u, v",
        "let paired = A is u",
        "match p, q",
        "paired",
        "expect B is v",
    ]);
    holds(&[
        "domain color: orange, red",
        "let c = orange",
        "domain fruit: orange, fig",
        "expect c = color.orange",
    ]);
    holds(&[
        NUMBERS,
        "let more = x + 1",
        "expect all(more > 1 for x in 0..0)",
    ]);
    holds(&[
        "unknown x, y in 0..1",
        "A sees x, y",
        "B sees nothing",
        "let sure = know",
        "A: sure",
        "B: not sure",
        "expect 4 solutions",
    ]);
}

#[test]
fn everyone_includes_later_agents() {
    holds(&[
        "unknown x in 1..3",
        "A sees nothing",
        "everyone sees x",
        "B sees nothing",
        "expect B knows x",
    ]);
    holds(&[
        "domain child: 1..2",
        "unknown x in 1..3",
        "for i in 1..2 { i sees x }",
        "expect everyone in child knows, 2 knows",
    ]);
}

#[test]
fn a_loop_over_nothing_is_checked_but_does_nothing() {
    holds(&[
        NUMBERS,
        "A sees x, y, p, q",
        "for i in 1..0 { x = 1; B sees nothing; announce p }",
        "x = 2",
        "expect everyone knows",
    ]);
    gives(
        "unknown-name",
        &[NUMBERS, "for i in 1..0 { i = unheard_of }"],
    );
    gives("unknown-name", &[NUMBERS, "let unused(n) = n + unheard_of"]);
}

#[test]
fn a_question_in_a_loop_says_what_it_is_about() {
    let report = report(&[GRID, "Ann at 1", "for p in Ann..Bob { ask house of p }"]);
    assert_eq!(report["answers"][1]["context"], "p = Bob");
    assert_eq!(report["answers"][1]["values"], json!([2, 3]));
}

#[test]
fn a_numbered_block_is_one_clue() {
    let puzzle = format!("{NUMBERS}\n1. for i in 1..3 {{\n x != i\n y != i\n}}\n2. p\n2. q");
    let without = |clue| run_json(&puzzle, &["--without", clue, "--count"]);
    assert_eq!(without("1")["solution_count"], 16);
    assert_eq!(without("2")["solution_count"], 4);
    assert_eq!(each(&without("3")["diagnostics"], "code"), ["bad-option"]);
}

/// Asserts that a line gets one diagnostic, whose fix gives the line that was meant.
#[track_caller]
fn mends(declarations: &str, slip: &str, meant: &str) {
    let report = report(&[declarations, slip]);
    let [only] = items(&report["diagnostics"]) else {
        panic!("{slip}: {report:#}")
    };

    let fix = &only["fix"];
    let offset = |field| fix[field].as_u64().expect(slip) as usize - 1;
    let old = offset("column")..offset("end_column");
    let mut mended = slip.to_owned();
    mended.replace_range(old, fix["replacement"].as_str().unwrap());
    assert_eq!(mended, meant);
    is_clean(&[declarations, meant]);
}

#[test]
fn a_slip_is_one_error_whose_fix_gives_what_was_meant() {
    mends(GRID, "Ann is left-of Bob", "Ann is left_of Bob");
    mends(GRID, "Ann is cat or dog", "Ann is cat or Ann is dog");
    mends(GRID, "Ann not at 1 or 3", "Ann not at 1 and Ann not at 3");
    mends(GRID, "Ann != cat", "Ann is not cat");
    mends(GRID, "Ann is {cat, dog}", "Ann in {cat, dog}");
    mends(GRID, "Ann at cat", "Ann is cat");
    mends(GRID, "pet[Ann] = cat", "pet of Ann = cat");
    mends(GRID, "6: Ann is cat", "6. Ann is cat");

    mends(DATES, "A: now know", "A: know");
    mends(DATES, "ask birthday.month", "ask month of birthday");
    mends(DATES, "birthday is May", "month of birthday is May");
    mends(
        DATES,
        "Bernard knows day of birthday",
        "Bernard sees day of birthday",
    );

    mends(NUMBERS, "ask x and y", "ask (x, y)");
    mends(NUMBERS, "x in 1-3", "x in 1..3");
    mends(NUMBERS, "alldifferent(x, y)", "distinct(x, y)");

    let matrix = "unknown m[1..2, 1..2] in 1..2";
    mends(matrix, "m[1][2] = 1", "m[1, 2] = 1");

    mends("", "people = Ann, Bob", "domain people: Ann, Bob");
    mends("", "color: red, green", "domain color: red, green");
    mends(
        "",
        "domain pet: guinea-pig, cat",
        "domain pet: \"guinea-pig\", cat",
    );
}

#[test]
fn what_is_valid_but_seldom_meant_warns() {
    gives("declaration-order", &[GRID, "Ann left_of Bob + 1"]);
    gives("hidden-name", &[GRID, "let last = 1", "Ann at last"]);
    gives(
        "counts-places",
        &[
            "domain time: noon, \"1:30\", \"2:00\"",
            "unknown a, b in time",
            "a = b + 1",
        ],
    );
    gives("constant-fact", &[GRID, "ask eel"]);
    gives("constant-fact", &[NUMBERS, "p or not p"]);
    for carried in [
        "y,\nx = 1 or x = 2",
        "y,\nnot x = 1",
        "y + i for i in 1..2,\nx in {1, 2}",
    ] {
        gives("comma-carries-on", &[NUMBERS, &format!("A sees {carried}")]);
    }
    is_clean(&["domain price: 100,200,300"]);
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
        gives(code, &[&einstein.replacen(right, wrong, 1)]);
    }
    gives(
        "empty-set",
        &["unknown x in 5..1", "x > 1", "let y = x + 1", "ask y"],
    );
    gives("wrong-type", &[NUMBERS, "for i in 1..50 { x != i + p }"]);
}

#[test]
fn a_word_in_a_comment_is_no_keyword() {
    gives(
        "sees-one-truth",
        &[NUMBERS, "A sees x, # or whether", "(p) and q"],
    );
    is_clean(&[NUMBERS, "A sees x, whether p and q"]);
}

#[test]
fn a_broken_line_hides_errors_about_agents_only_if_it_may_have_declared_one() {
    let codes = |broken| {
        let report = report(&[
            "domain state: Tennessee, Ohio",
            NUMBERS,
            broken,
            "Zed: know x",
        ]);
        each(&report["diagnostics"], "code").len()
    };
    assert_eq!(codes("Tennessee = = Ohio"), 2);
    assert_eq!(codes("Zed sees = = x"), 1);
}
