//! Past a limit, a puzzle is refused with the line at fault and something to do about it.

use crate::support::piped;

#[track_caller]
fn assert_refused(puzzle: &str, code: &str, line: usize) {
    let ran = piped(&["run", "-", "--format", "json"], puzzle).exits(if code == "too-deep" {
        2
    } else {
        3
    });
    let error = &ran.json()["diagnostics"][0];
    assert_eq!(
        (error["code"].as_str(), error["line"].as_u64()),
        (Some(code), Some(line as u64)),
        "{error}"
    );
    assert!(error["help"].is_string());
}

#[test]
fn a_hundred_thousand_brackets() {
    let (open, close) = ("(".repeat(100_000), ")".repeat(100_000));
    assert_refused(
        &format!("unknown x in 1..3\nx = {open}1{close}"),
        "too-deep",
        2,
    );
    assert_refused(&format!("unknown x in 1..3\nx = {open}1"), "too-deep", 2);
}

#[test]
fn a_huge_domain_or_array() {
    assert_refused("domain n: 1..10^15", "too-many-members", 1);
    assert_refused(
        "unknown cell[1..10^5, 1..10^5] in bool",
        "too-many-members",
        1,
    );
}

#[test]
fn an_endless_story() {
    assert_refused(
        "unknown x in 1..3\nrepeat 10^12 { announce x > 1 }",
        "story-too-long",
        2,
    );
}

#[test]
fn only_the_first_twenty_errors_are_reported() {
    for mistake in ["x && x", "x + 1", "}"] {
        let puzzle = format!("unknown x in bool\n{}", format!("{mistake}\n").repeat(3000));
        let result = piped(&["check", "-", "--format", "json"], puzzle)
            .exits(2)
            .json();
        let lines: Vec<u64> = result["diagnostics"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|d| d["line"].as_u64())
            .collect();
        assert_eq!(lines, Vec::from_iter(2..22), "{mistake}");
    }
}
