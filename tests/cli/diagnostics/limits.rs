//! Past a limit, a puzzle is refused with the line at fault and something to do about it.

use crate::support::{each, piped, run};

#[track_caller]
fn assert_refused(puzzle: &str, code: &str, line: usize) {
    let status = if code == "too-deep" { 2 } else { 3 };
    let report = run(puzzle, &["--format", "json"]).exits(status).json();
    let error = &report["diagnostics"][0];
    assert_eq!(error["code"], code, "{error}");
    assert_eq!(error["line"], line, "{error}");
    assert!(error["help"].is_string());
}

#[test]
fn a_hundred_thousand_brackets() {
    let unclosed = format!("unknown x in 1..3\nx = {}1", "(".repeat(100_000));
    let closed = format!("{unclosed}{}", ")".repeat(100_000));
    assert_refused(&closed, "too-deep", 2);
    assert_refused(&unclosed, "too-deep", 2);
}

#[test]
fn a_huge_domain_or_array() {
    for puzzle in [
        "domain n: 1..10^15",
        "unknown cell[1..10^5, 1..10^5] in bool",
    ] {
        assert_refused(puzzle, "too-many-members", 1);
    }
}

#[test]
fn an_endless_story() {
    let puzzle = "unknown x in 1..3\nrepeat 10^12 { announce x > 1 }";
    assert_refused(puzzle, "story-too-long", 2);
}

#[test]
fn only_the_first_twenty_errors_are_reported() {
    for mistake in ["x && x", "x + 1", "}"] {
        let mistakes = format!("{mistake}\n").repeat(3000);
        let puzzle = format!("unknown x in bool\n{mistakes}");
        let ran = piped(&["check", "-", "--format", "json"], puzzle);
        let report = ran.exits(2).json();
        let lines = each(&report["diagnostics"], "line");
        assert_eq!(lines, Vec::from_iter(2..22), "{mistake}");
    }
}
