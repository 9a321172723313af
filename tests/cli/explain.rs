//! `explain` and `hint` on facts.

use serde_json::{Value, json};

use crate::support::{Ran, bundled, explain, items, piped};

const RACE: &str = "\
domain runner: Ann, Bob, Cat
row place: runner
1. Ann before Bob
2. Cat at 1
";

const LOOSE: &str = "domain runner: Ann, Bob, Cat\nrow place: runner\nAnn before Bob\n";

fn hint(puzzle: &str, assumed: &[&str], flags: &[&str]) -> Ran {
    let mut args = vec!["hint", "-"];
    for fact in assumed {
        args.extend(["--assume", fact]);
    }
    args.extend(flags);
    piped(&args, puzzle)
}

#[test]
fn json_gives_line_numbers_and_facts_in_the_language() {
    let report = explain(RACE, &["--format", "json"]).exits(0).json();
    assert_eq!(report["complete"], true);
    assert_eq!(report["difficulty"], "easy");

    let step = json!({
        "rule": "narrowing",
        "clues": [3],
        "given": ["Cat at 1"],
        "concludes": ["Ann at 2", "Bob at 3"],
        "text": "Clue 1 says that Ann is somewhere left of Bob. \
            Since Cat is at place 1 (step 1), Ann is at place 2 and Bob is at place 3.",
    });
    assert_eq!(report["steps"][1], step);
}

#[test]
fn it_stops_where_the_clues_stop() {
    explain(LOOSE, &[])
        .exits(0)
        .says("Ann is not at place 3")
        .says("there are several solutions");

    let report = explain(LOOSE, &["--format", "json"]).json();
    assert_eq!(report["complete"], false);
    assert_eq!(report["ending"], "open");
}

#[test]
fn a_contradiction_is_argued_from_the_clues_that_it_needs() {
    let puzzle = format!("{RACE}3. Ann not at 2\n4. Ann not next_to Cat or Bob at 3");
    explain(&puzzle, &[])
        .exits(1)
        .says("there is no solution")
        .never_says("lue 4");
}

#[test]
fn why_names_the_clues_that_rule_a_fact_out() {
    explain(RACE, &["--why", "Bob at 2"])
        .exits(0)
        .says("So `Bob at 2` is ruled out by clues 1 and 2.");
    explain(RACE, &["--why", "Bob at 3"])
        .exits(0)
        .says("Nothing rules out `Bob at 3`");

    let report = explain(RACE, &["--why", "Ann at 3", "--format", "json"]).json();
    assert_eq!(report["ruled_out"], true);
    assert_eq!(report["clues"], json!([3]));

    explain(RACE, &["--why", "Bob at 2", "--format", "html"]).exits(2);
}

#[test]
fn a_mistake_is_reported_in_the_format_asked_for() {
    explain(RACE, &["--why", "Bobb at 2"]).exits(2).says("Bobb");

    let report = explain("Ann at 1", &["--format", "json"]).exits(2).json();
    assert_eq!(report["diagnostics"][0]["severity"], "error");

    explain(RACE, &["--format", "dot"]).exits(2).says("story");
    explain("domain big: 1..70\nrow place: big", &[])
        .exits(3)
        .says("too large");
}

#[test]
fn names_cannot_command_the_terminal() {
    let puzzle = "domain d: \"a\u{202e}b\", c\nrow place: d\nc at 1";
    explain(puzzle, &[])
        .exits(0)
        .says("a\u{fffd}b is at place 2")
        .prints_safely();
}

#[test]
fn a_grid_is_worked_through_before_its_story() {
    let puzzle = "\
domain runner: Ann, Bob, Cat
row place: runner
Cat at 1
X sees place of Ann
announce Ann before Bob";
    explain(puzzle, &[])
        .exits(0)
        .says("Cat is at place 1")
        .says("Everyone is told that Ann is");

    let report = explain(puzzle, &["--format", "json"]).json();
    let steps = items(&report["steps"]);
    assert_eq!(steps[0]["concludes"], json!(["Cat at 1"]));
    assert_eq!(steps.last().unwrap()["remaining"], 1);
}

#[test]
fn a_story_that_the_facts_leave_no_world_for_is_not_told() {
    explain("unknown x in 1..3\nx = 1\nx > 2\nA sees x\nA: know", &[])
        .exits(1)
        .says("the clues contradict each other");
}

#[test]
fn following_hints_solves_einsteins_riddle() {
    let puzzle = bundled("einstein");
    let mut found: Vec<String> = Vec::new();
    for _ in 0..40 {
        let assumed: Vec<&str> = found.iter().map(String::as_str).collect();
        let ran = hint(&puzzle, &assumed, &["--format", "json"]);
        let report = ran.exits(0).json();
        let Value::Array(facts) = &report["step"]["concludes"] else {
            assert_eq!(report["status"], "solved");
            assert!(assumed.contains(&"fish at 4"));
            return;
        };
        found.extend(facts.iter().map(|fact| fact.as_str().unwrap().to_owned()));
    }
    panic!("the hints go on: {found:?}");
}

#[test]
fn a_wrong_assumption_is_named_and_not_put_right() {
    let ran = hint(RACE, &["Cat at 1", "Ann at 3"], &[]).exits(1);
    assert_eq!(ran.stdout, "The assumption `Ann at 3` is wrong.\n");
    hint(RACE, &["Cat at 1; Ann at 3"], &[])
        .exits(1)
        .says("The assumption `Ann at 3` is wrong.");
}

#[test]
fn assumptions_that_clash_are_named_together() {
    let assumed = ["Cat at 1", "Bob not at 1", "Ann at 1"];
    let report = hint(LOOSE, &assumed, &["--format", "json"]).exits(1).json();
    assert_eq!(report["status"], "clashing");
    assert_eq!(report["wrong"], json!(["Cat at 1", "Ann at 1"]));
}

#[test]
fn no_assumption_is_blamed_for_clues_that_contradict_each_other() {
    hint(&format!("{RACE}Bob at 1"), &["Ann at 3"], &[])
        .exits(1)
        .says("The clues contradict each other");
}

#[test]
fn a_hint_for_a_story_is_its_next_line() {
    let cheryl = bundled("cheryl");
    hint(&cheryl, &[], &[])
        .exits(0)
        .says("Albert says, “I do not know,")
        .never_says("Bernard says");
    hint(&cheryl, &["month of birthday in {July, August}"], &[])
        .exits(0)
        .says("Bernard says");
    hint(&cheryl, &["month of birthday is May"], &[])
        .exits(1)
        .says("is wrong");
}

#[test]
fn a_hint_never_just_repeats_a_clue() {
    let report = hint(RACE, &[], &["--format", "json"]).json();
    assert_eq!(report["step"]["rule"], "narrowing");
    assert_eq!(report["step"]["given"], json!(["Cat at 1"]));
    hint(RACE, &[], &[]).says("Since Cat is at place 1 (clue 2)");

    hint("unknown x in 1..9\nx > 4\nx < 7", &[], &[]).says("Nothing more follows");
}

#[test]
fn an_early_stage_of_a_hint_gives_no_conclusion_away() {
    let ran = hint(RACE, &[], &["--stage", "where"]).exits(0);
    assert_eq!(ran.stdout, "Look at clue 1, and at what you know of Cat.\n");
    hint(RACE, &[], &["--stage", "how", "--format", "json"])
        .says("Go through the options")
        .never_says("place");
    hint(&bundled("cheryl"), &[], &["--stage", "how"]).never_says("May");
}

#[test]
fn an_explanation_that_is_stopped_gives_the_steps_so_far() {
    let puzzle = puzzlec::Puzzle::new(include_str!("../bench/grids/hard-12x12-1.puzzle"));
    let control = puzzlec::Control::default();
    let puzzle = puzzle.control(control.clone());
    let explanation = std::thread::scope(|scope| {
        let explaining = scope.spawn(|| puzzle.explain());
        while control.work() < 12_000 && !explaining.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        control.cancel();
        explaining.join().unwrap().unwrap()
    });
    assert_eq!(explanation.ending, Some(puzzlec::Ending::Stopped));
    assert!(!explanation.complete && !explanation.steps.is_empty());
    assert!(explanation.diagnostics[0].is_limit());
}

#[test]
fn a_grid_with_a_story_has_one_difficulty() {
    let story = "X sees house of fish\nannounce fish not at 1";
    let puzzle = format!("{}\n{story}", bundled("einstein"));
    explain(&puzzle, &[]).says("Difficulty: medium");
    for command in ["explain", "audit"] {
        let report = piped(&[command, "-", "--format", "json"], &puzzle).json();
        assert_eq!(report["difficulty"], "medium", "{command}");
    }
}

#[test]
fn difficulty_goes_by_more_than_the_hardest_rule() {
    for (name, expected) in [
        ("sudoku", "easy"),
        ("einstein", "medium"),
        ("portia", "medium"),
    ] {
        let report = explain(&bundled(name), &["--format", "json"]).json();
        assert_eq!(report["difficulty"], expected, "{name}");
    }
}
