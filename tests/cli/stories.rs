//! Explanations of stories, and stories with no solution.

use serde_json::json;

use crate::support::{bundled, each, explain, puzzlec, run};

#[test]
fn classics_are_explained() {
    for name in [
        "sum-and-product",
        "three-wise-men",
        "three-logicians-in-a-bar",
        "census-taker",
    ] {
        insta::assert_snapshot!(name, explain(&bundled(name), &[]).transcript());
    }
}

#[test]
fn json_has_a_step_for_each_line() {
    let ran = puzzlec(&["explain", "puzzles/cheryl.puzzle", "--format", "json"]);
    let report = ran.exits(0).json();
    assert_eq!(report["complete"], true);
    assert_eq!(report["difficulty"], "medium");
    assert_eq!(each(&report["steps"], "remaining"), [10, 10, 5, 3, 1]);

    let concluded = json!(["birthday != \"August 15\"", "birthday != \"August 17\""]);
    assert_eq!(report["steps"][4]["concludes"], concluded);
}

#[test]
fn no_story_is_told_in_source_code() {
    let code = regex::Regex::new(r"\w\[|`|\bfor \w+ in\b").unwrap();
    for name in [
        "muddy-children",
        "blue-eyes",
        "russian-cards",
        "conways-wizards",
    ] {
        let told = explain(&bundled(name), &[]).exits(0).stdout;
        assert_eq!(code.find(&told), None, "{name}");
    }
}

#[test]
fn a_lesson_states_the_puzzle_as_it_was_solved() {
    let puzzle = "let n = 3\nunknown x in 1..n\n1. x > 2\n2. odd(x)\nask x\nexpect x = 3";
    explain(
        puzzle,
        &["--format", "html", "--set", "n=4", "--without", "2"],
    )
    .exits(0)
    .says("n stands for 4.")
    .says("x is more than 2.")
    .says("Find x.")
    .never_says("odd");
}

#[test]
fn a_graph_keeps_names_as_text() {
    let puzzle = r#"unknown x in {"a\N", "<b>&lt;"}
"\G" sees nothing
announce x = "a\N""#;
    explain(puzzle, &["--format", "dot"])
        .exits(0)
        .says(r#"w0 [label="a\\N", penwidth=3]"#)
        .says(r#"w1 [label="<b>&amp;lt;\nfalls at line 3""#)
        .says(r#"w0 -- w1 [label="\\G""#);
}

#[test]
fn too_many_worlds_are_not_drawn() {
    explain("unknown x in 1..999\nannounce x > 1", &["--format", "dot"])
        .exits(3)
        .says("too many worlds to draw");
}

#[test]
fn denises_revenge_said_at_once_is_told_how_to_mend() {
    let mut puzzle = bundled("denises-revenge");
    for speaker in ["Albert", "Bernard", "Cheryl"] {
        let two_lines = format!("{speaker}: not know\n{speaker}:");
        let one_line = format!("{speaker}: not know,");
        puzzle = puzzle.replace(&two_lines, &one_line);
    }
    insta::assert_snapshot!(
        run(&puzzle, &["--no-expect"])
            .exits(1)
            .says("one after another")
            .transcript()
    );
}

#[test]
fn an_assumption_that_ends_a_story_is_not_called_a_line() {
    run(&bundled("cheryl"), &["--assume", "day of birthday = 17"])
        .exits(1)
        .says("the assumption is true in none");
}

#[test]
fn a_line_that_rules_out_nothing_is_no_warning_in_a_story_that_works() {
    assert_eq!(run(&bundled("three-wise-men"), &[]).exits(0).stderr, "");
}
