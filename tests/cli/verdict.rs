//! What `run` says when there is no solution, or there are several, and how it traces a story.

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{bundled, run, run_json};

const CLASH: &str = "\
domain runner: Ann, Bob, Cy
row place: runner
1. Ann before Bob
2. Cy not at 2
3. Bob before Ann
";

#[test]
fn no_solution_names_the_clues_that_conflict() {
    assert_snapshot!(run(CLASH, &[]).exits(1).transcript());

    let report = run_json(CLASH, &[]);
    assert_eq!(report["conflict"], json!([3, 5]));
    assert_eq!(report["repairs"], json!([3, 5]));
    assert_eq!(report["diagnostics"][0]["code"], "no-solution");
    assert_eq!(puzzlec::Puzzle::new(CLASH).solve().conflict, [3, 5]);
}

#[test]
fn the_reason_is_no_warning_to_deny_and_is_not_given_when_expected() {
    run(CLASH, &["--deny-warnings"]).exits(1);

    let expected = run(&format!("{CLASH}expect 0 solutions"), &[]);
    assert_eq!(expected.exits(0).stderr, "");
}

#[test]
fn an_assumption_has_no_line_in_the_file() {
    let report = run_json(CLASH, &["--without", "3", "--assume", "Bob at first"]);
    assert_eq!(report["conflict"], json!([3]));
}

#[test]
fn a_story_names_the_line_that_leaves_no_world() {
    let puzzle = bundled("cheryl").replace("Albert: know\n", "Bernard: not know\n");
    run(&puzzle, &["--no-expect"])
        .exits(1)
        .says("line 16")
        .says("August 17");
    assert_eq!(run_json(&puzzle, &[])["conflict"], json!([16]));
}

#[test]
fn several_solutions_show_what_is_open() {
    // The sample may change between releases, so it is left out.
    let open = |puzzle: &str, flags: &[&str]| {
        let stdout = run(puzzle, flags).exits(0).stdout;
        stdout[stdout.find("Over all the solutions").unwrap()..].to_owned()
    };
    assert_snapshot!(
        "open-grid",
        open(&bundled("einstein"), &["--without", "12"])
    );
    assert_snapshot!(
        "open-wide-grid",
        open(&bundled("einstein"), &["--without", "4,5,10"])
    );

    let unknowns = "\
unknown x in 1..50 where x < 10 and x != 3
unknown y in 1..999 where prime(y)
unknown z in bool
unknown lit[1..2, 1..2] in bool where lit[1, 1] and not lit[2, 2]
unknown cell[1..2, 1..2] in 1..3 where cell[1, 1] = 1 and cell[1, 2] > 1";
    assert_snapshot!("open-unknowns", open(unknowns, &["--backend", "filter"]));
}

#[test]
fn several_solutions_come_with_likely_reasons() {
    let table = r#"domain guest: "Mary Ann", Bob, Cy, Di
circle seat: guest
"Mary Ann" opposite Bob
"#;
    run(table, &[])
        .says("No clue mentions Cy or Di.")
        .says("add `\"Mary Ann\" at first`");

    let expected = format!("{table}expect 8 solutions");
    run(&expected, &[]).exits(0).never_says("No clue");

    let story = "unknown x, y in 1..3\nA sees x\nA: not know";
    run(story, &[]).says("Line 3 rules out no world.");
    run(&format!("{story}\nask x < 4"), &[]).never_says("rules out");
}

#[test]
fn a_trace_lists_the_worlds_by_what_the_speaker_has_seen() {
    assert_snapshot!(run(&bundled("cheryl"), &["--trace"]).exits(0).stdout);
}

#[test]
fn a_trace_counts_the_worlds_when_they_are_many() {
    let muddy = bundled("muddy-children");
    assert_snapshot!(run(&muddy, &["--trace", "--set", "n=5"]).exits(0).stdout);
    run(&muddy, &["--trace", "--set", "n=30"])
        .exits(0)
        .says("1,073,741,823 worlds")
        .says("→ 1 world\n");
    run(&bundled("einstein"), &["--trace"])
        .exits(0)
        .says("no story");
}

#[test]
fn settled_answers_are_told_before_the_number_of_solutions() {
    let dice = "unknown a, b in 1..6\na + b = 7\nask a + b\n";
    run(dice, &[]).says("The answer is settled, although there are several solutions");
    run(&format!("{dice}ask a != b"), &["--count"])
        .says("The answers are settled, although there are several solutions: 6 in all.");
    run(&format!("{dice}ask a"), &[]).never_says("settled");
}

#[test]
fn a_sample_is_not_passed_off_as_all_the_solutions() {
    let miscounted = |top: u32| {
        let puzzle = format!("unknown x in 1..{top}\nexpect 500 solutions");
        run(&puzzle, &[]).exits(1)
    };
    miscounted(1).says("There is 1 solution, shown above.");
    miscounted(137)
        .says("There are 137 solutions. ")
        .never_says("solutions, shown above");
}
