//! `explain` and `hint` on facts.

use serde_json::{Value, json};

use crate::support::{Ran, bundled, piped};

const RACE: &str = "\
domain runner: Ann, Bob, Cat
row place: runner
1. Ann before Bob
2. Cat at 1
";

const LOOSE: &str = "domain runner: Ann, Bob, Cat\nrow place: runner\nAnn before Bob\n";

fn explain(puzzle: &str, flags: &[&str]) -> Ran {
    piped(&[&["explain", "-"], flags].concat(), puzzle)
}

fn hint(puzzle: &str, assumed: &[&str], flags: &[&str]) -> Ran {
    let assumptions = assumed.iter().flat_map(|fact| ["--assume", fact]);
    piped(
        &["hint", "-"]
            .into_iter()
            .chain(assumptions)
            .chain(flags.iter().copied())
            .collect::<Vec<_>>(),
        puzzle,
    )
}

#[test]
fn json_gives_line_numbers_and_facts_in_the_language() {
    let report = explain(RACE, &["--format", "json"]).exits(0).json();
    assert_eq!(
        (&report["complete"], &report["difficulty"]),
        (&json!(true), &json!("easy"))
    );
    let text = "Clue 1 says that Ann is somewhere left of Bob. Since Cat is at place 1 (step 1), Ann is at place 2 and \
                Bob is at place 3.";
    let step = json!({
        "rule": "narrowing", "clues": [3], "given": ["Cat at 1"], "concludes": ["Ann at 2", "Bob at 3"], "text": text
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
    assert_eq!(
        (&report["complete"], &report["ending"]),
        (&json!(false), &json!("open"))
    );
}

#[test]
fn a_contradiction_is_argued_from_the_clues_that_it_needs() {
    let puzzle = format!("{RACE}3. Ann not at 2\n4. Ann not next_to Cat or Bob at 3");
    let ran = explain(&puzzle, &[]).exits(1).says("there is no solution");
    assert!(!ran.stdout.contains("lue 4"), "{}", ran.stdout);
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
    assert_eq!(
        (&report["ruled_out"], &report["clues"]),
        (&json!(true), &json!([3]))
    );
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
    let ran = explain("domain d: \"a\u{202e}b\", c\nrow place: d\nc at 1", &[]).exits(0);
    assert!(
        ran.stdout.contains("a\u{fffd}b is at place 2") && !ran.stdout.contains('\u{202e}'),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_grid_is_worked_through_before_its_story() {
    let puzzle = "domain runner: Ann, Bob, Cat\nrow place: runner\nCat at 1\nX sees place of Ann\nannounce Ann before Bob";
    explain(puzzle, &[])
        .exits(0)
        .says("Cat is at place 1")
        .says("announce Ann before Bob");
    let report = explain(puzzle, &["--format", "json"]).json();
    assert_eq!(report["steps"][0]["concludes"], json!(["Cat at 1"]));
    assert_eq!(
        report["steps"].as_array().unwrap().last().unwrap()["remaining"],
        1
    );
}

#[test]
fn a_story_that_the_facts_leave_no_world_for_is_not_told() {
    explain("unknown x in 1..3\nx = 1\nx > 2\nA sees x\nA: know", &[])
        .exits(1)
        .says("the clues contradict each other");
}

#[test]
fn following_hints_solves_einsteins_riddle() {
    let (puzzle, mut found) = (bundled("einstein"), Vec::<String>::new());
    for _ in 0..40 {
        let assumed: Vec<&str> = found.iter().map(String::as_str).collect();
        let report = hint(&puzzle, &assumed, &["--format", "json"])
            .exits(0)
            .json();
        let Value::Array(news) = &report["step"]["concludes"] else {
            assert_eq!(report["status"], "solved");
            return assert!(found.contains(&"fish at 4".to_owned()));
        };
        found.extend(news.iter().map(|fact| fact.as_str().unwrap().to_owned()));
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
    let report = hint(
        LOOSE,
        &["Cat at 1", "Bob not at 1", "Ann at 1"],
        &["--format", "json"],
    )
    .exits(1)
    .json();
    assert_eq!(
        (&report["status"], &report["wrong"]),
        (&json!("clashing"), &json!(["Cat at 1", "Ann at 1"]))
    );
    hint(&format!("{RACE}Bob at 1"), &["Ann at 3"], &[])
        .exits(1)
        .says("The clues contradict each other");
}

#[test]
fn a_hint_for_a_story_is_its_next_line() {
    let cheryl = bundled("cheryl");
    let first = hint(&cheryl, &[], &[]).exits(0).says("Albert: not know");
    assert!(!first.stdout.contains("Bernard: "), "{}", first.stdout);
    hint(&cheryl, &["month of birthday in {July, August}"], &[])
        .exits(0)
        .says("Bernard: ");
    hint(&cheryl, &["month of birthday is May"], &[])
        .exits(1)
        .says("is wrong");
}
