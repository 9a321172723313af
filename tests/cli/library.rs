//! The public library, from outside the crate.

use puzzlec::{Control, Puzzle, Severity, Status, Value};

use crate::support::{bundled, run_json};

#[test]
fn a_report_is_what_the_command_prints() {
    for text in [
        bundled("einstein"),
        bundled("cheryl"),
        "unknown x in 1..3\nx < y".to_owned(),
    ] {
        let report = Puzzle::new(&text).name("<stdin>").solve();
        assert_eq!(serde_json::to_value(report).unwrap(), run_json(&text, &[]));
    }
}

#[test]
fn a_solution_is_read_by_name() {
    let report = Puzzle::new(bundled("einstein")).solve();
    assert_eq!(
        report.solutions[0].grids[0][3].get("pet"),
        Some(&Value::Name("fish".to_owned()))
    );
    assert!(
        report
            .expects
            .iter()
            .all(|expect| expect.holds == Some(true))
    );
    let loosened = Puzzle::new(bundled("einstein")).without(9).solve();
    assert_eq!(
        (loosened.status, loosened.expects.len()),
        (Status::Several, 0)
    );
}

#[test]
fn a_cancelled_call_says_so() {
    let control = Control::default();
    control.cancel();
    let report = Puzzle::new(bundled("sum-and-product"))
        .control(control)
        .solve();
    assert_eq!((report.status, report.complete), (Status::Unknown, false));
    assert_eq!(
        (report.diagnostics[0].severity, report.diagnostics[0].code),
        (Severity::Error, "stopped")
    );
}

#[test]
fn deep_nesting_needs_no_large_stack_of_the_caller() {
    let text = format!(
        "unknown x in 1..3\n{}x{} = 2",
        "abs(".repeat(200),
        ")".repeat(200)
    );
    let solve = move || Puzzle::new(text).solve().status;
    assert_eq!(
        std::thread::Builder::new()
            .stack_size(64 << 10)
            .spawn(solve)
            .unwrap()
            .join()
            .unwrap(),
        Status::Unique
    );
}
