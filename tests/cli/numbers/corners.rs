//! The corners of `letters`, and of the words that may also be names.

use crate::support::{run, run_json};
use crate::told::assert_answers;

#[test]
fn a_word_is_a_keyword_only_if_it_is_no_name() {
    let prelude = "unknown x in 1..4\n";
    let cases = [
        ("chance (x > 1)", "3/4"),
        ("largest (x - 1) * 2", "6"),
        ("smallest -x", "-4"),
    ];
    assert_answers(prelude, &cases);
    assert_answers(
        &format!("{prelude}maximize (x mod 3)\nmaximize -x\n"),
        &[("x", "2")],
    );
    assert_answers(
        "let largest = 5\n",
        &[("largest - 1", "4"), ("largest largest", "5")],
    );

    let asked = ["--ask", "chance (x = 1)"];
    let report = run_json(&format!("{prelude}ask \"Chance\": chance (x < 3)"), &asked);
    assert_eq!(report["answers"][1]["values"][0], "1/4");
    let report = run_json("let chance(p) = p\nunknown x in 1..1", &asked);
    assert_eq!(report["answers"][0]["values"][0], true);
}

#[test]
fn letters_are_different_digits_and_no_word_starts_with_zero() {
    let count = |text: &str, flags: &[&str]| run_json(text, flags)["solution_count"].to_string();
    assert_eq!(count("1. letters AB > 0, C < 10", &["--count"]), "648");
    assert_eq!(
        count("1. letters AB + C = 0", &["--count", "--without", "1"]),
        "648"
    );

    let ran = run("letters (\"IN\" + \"IN\") * 4 = # so\n  ÄN, N = 0", &[]);
    ran.exits(0).says("(10 + 10) * 4 = 80");
}

#[test]
fn zero_divides_only_zero() {
    let cases = [(
        "x divides 0, x divides 5, 5 divides x, -2 not divides 7",
        "(true, false, true, true)",
    )];
    assert_answers("unknown x in -3..3\nx = 0\n", &cases);
}

#[test]
fn what_has_no_clear_meaning_is_refused() {
    for (text, code) in [
        ("letters send + more = money", "bad-letters"),
        ("letters ABCDEF + GHIJK = A", "bad-letters"),
        ("unknown S in 1..2\nletters SO + SO = TOO", "declared-twice"),
        ("letters AAAAAAAAAAAAAAAAAAAAAAAA = B", "overflow"),
        ("for i in 1..2 { letters A = B }", "misplaced-statement"),
        ("ask length(5)", "wrong-type"),
        ("ask reverse({1, 2})", "wrong-type"),
        ("ask digits(1.5)", "not-whole-number"),
        ("ask prime", "wrong-type"),
        ("unknown a[1..4] in bool\nconnected(a)", "wrong-type"),
        ("unknown p in bool\nmaximize p", "wrong-type"),
        ("unknown x in 1..4\nexpect largest x", "unfinished"),
        ("unknown x in 1..4\nexpect largest x = x", "not-fixed"),
        ("unknown x in 1..4\nexpect largest x = 9:00", "mixed-units"),
    ] {
        run(text, &[]).exits(2).says(&format!("error[{code}]"));
    }
}
