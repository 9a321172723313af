//! The public library, from outside the crate.

use std::thread;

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
    let fourth_house = &report.solutions[0].grids[0][3];
    let fish = Value::Name("fish".to_owned());
    assert_eq!(fourth_house.get("pet"), Some(&fish));
    for expect in &report.expects {
        assert_eq!(expect.holds, Some(true));
    }
}

#[test]
fn leaving_out_a_clue_drops_the_expects() {
    let report = Puzzle::new(bundled("einstein")).without(9).solve();
    assert_eq!(report.status, Status::Several);
    assert!(report.expects.is_empty());
}

#[test]
fn a_cancelled_call_says_so() {
    let control = Control::default();
    control.cancel();
    let puzzle = Puzzle::new(bundled("sum-and-product")).control(control);

    let report = puzzle.solve();
    assert_eq!(report.status, Status::Unknown);
    assert!(!report.complete);
    assert_eq!(report.diagnostics[0].severity, Severity::Error);
    assert_eq!(report.diagnostics[0].code, "stopped");
}

#[test]
fn deep_nesting_needs_no_large_stack_of_the_caller() {
    let open = "abs(".repeat(200);
    let close = ")".repeat(200);
    let text = format!("unknown x in 1..3\n{open}x{close} = 2");

    let small_stack = thread::Builder::new().stack_size(64 << 10);
    let solving = small_stack.spawn(move || Puzzle::new(text).solve().status);
    assert_eq!(solving.unwrap().join().unwrap(), Status::Unique);
}
