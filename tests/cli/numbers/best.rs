//! How the best solutions and chances are reported, by each command.

use serde_json::json;

use crate::support::{explain, piped, run, run_json};

const COINS: &str = "\
domain coin: 1, 4, 5
unknown used[coin] in 0..8
1. sum(c * used[c] for c in coin) = 8
2. minimize sum(used)
";

/// It is easy to find some, and would take years to prove that there are no fewer.
const QUEENS: &str = "\
unknown queen[1..16, 1..16] in bool
for r, c in 1..16 {
  any(queen[y, x] for y, x in 1..16 where y = r or x = c or abs(y - r) = abs(x - c))
}
";

#[test]
fn the_best_value_is_given_as_proved() {
    let ran = run(COINS, &[]).exits(0).says("The solution is unique.");
    ran.says("The smallest `sum(used)` is 2, which is proved.");
    let optimum = json!({
        "line": 4, "extreme": "smallest", "expression": "sum(used)", "value": 2, "proved": true
    });
    assert_eq!(run_json(COINS, &[])["optima"], json!([optimum]));
}

#[test]
fn counts_lists_and_what_is_left_open_are_of_the_best_alone() {
    let puzzle = "unknown x, y in 1..30\nx + y <= 57\nmaximize x + y";
    run(puzzle, &[]).exits(0).says("x = 27..30");
    run(puzzle, &["--count"]).says("4 in all");
    run(puzzle, &["--all"])
        .says("Solution 4:")
        .never_says("Solution 5:");
}

#[test]
fn work_that_is_stopped_gives_the_best_so_far() {
    let puzzle = format!("{QUEENS}minimize count(queen)");
    let ran = run(&puzzle, &["--timeout", "2", "--format", "json"]).exits(3);
    let report = ran.json();
    assert_eq!(report["solutions"], json!([]));
    // A busy machine may not have found any.
    if let Some(optimum) = report["optima"].get(0) {
        let cells = report["best_so_far"]["unknowns"].as_object().unwrap();
        let queens = cells.values().filter(|&cell| cell == true).count();
        assert_eq!(
            (&optimum["value"], &optimum["proved"]),
            (&json!(queens), &json!(false))
        );
    }
}

#[test]
fn a_score_that_never_has_a_value_leaves_no_solution_and_says_why() {
    let puzzle = "unknown x in 0..3\nx = 0\nmaximize 6 / x";
    run(puzzle, &[])
        .exits(1)
        .says("`6 / x` has no value in any that is left");
    explain(puzzle, &[]).exits(1).says("`6 / x` has a value");
}

#[test]
fn a_chance_is_a_fraction_in_lowest_terms() {
    let puzzle =
        "unknown x in 1..8\nask chance x = 1\nask chance x * x = 5\nask chance x > 1 given x > 4";
    run(puzzle, &[])
        .says("1/8")
        .says("Each solution counts as equally likely.");
    let answers = &run_json(puzzle, &[])["answers"];
    let values = [0, 1, 2].map(|index| answers[index]["values"].clone());
    assert_eq!(values, [json!(["1/8"]), json!([0]), json!([1])]);
}

#[test]
fn with_no_solution_there_is_no_chance_and_no_extreme() {
    let puzzle = "unknown x in 1..3\nx * x = 5\nask chance x = 1\nask largest x";
    let ran = run(puzzle, &[]).exits(1).never_says("equally likely");
    ran.says("chance x = 1: no value, since there is no solution")
        .says("largest x: no value");
}

#[test]
fn an_expect_that_fails_gives_the_right_value() {
    let puzzle = "unknown x in 1..4\nexpect chance x = 1 = 1 over 3\nexpect largest x = 2";
    run(puzzle, &[])
        .exits(1)
        .says("It is 1/4.")
        .says("It is 4.");
}

#[test]
fn reasoning_says_that_it_takes_the_best_value_as_given() {
    let caveat = "The reasoning takes that as given";
    let ran = explain(COINS, &[]).exits(0).says(caveat);
    ran.says("`sum(used)` is as small as can be, which is 2")
        .says("the solution is unique");
    explain(COINS, &["--format", "html"]).says(caveat);
    explain(COINS, &["--why", "used[5] = 1"])
        .says(caveat)
        .says("is ruled out");
    piped(&["hint", "-", "--assume", "used[5] = 1"], COINS).says("is wrong");

    let story = format!("{COINS}Ann sees used[5]\nAnn: not know used[1]");
    explain(&story, &[])
        .exits(0)
        .says(caveat)
        .says("is as small as it can be")
        .says("Ann sees the value of used for coin 5.");
}

#[test]
fn a_clue_is_spare_if_the_best_stays_the_same_without_it() {
    let puzzle = format!("{COINS}3. used[1] < 5\n");
    let audit = piped(&["audit", "-", "--format", "json"], puzzle).json_lines();
    assert_eq!(audit[0]["redundant"], json!([5]));
    assert_eq!(audit[0]["optima"][0]["value"], 2);
}

#[test]
fn a_board_of_truth_values_is_shaded_on_a_page() {
    let puzzle =
        "unknown b[1..2, 1..3] in bool\nb[1, 1], b[2, 3], not b[1, 2], not b[1, 3]\nconnected(b)";
    let page = explain(puzzle, &["--format", "html"]).exits(0).stdout;
    assert_eq!(page.matches("<b data-shaded").count(), 4);
    let report = puzzlec::Puzzle::new(puzzle).solve().markup().html();
    assert_eq!(report.matches(r#"<td class="shaded">"#).count(), 4);
}
