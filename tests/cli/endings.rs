//! Runs that cannot go as planned, and how the output suits where it goes.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use serde_json::json;

use crate::support::{Scratch, bundled, command, finish, puzzlec, run};

/// It has 10^20 solutions, so going through them never ends.
const ENDLESS: &str = "unknown digit[1..20] in 0..9\nask digit[1]\nexpect digit[1] < 10";

#[test]
fn a_missing_file_suggests_a_near_one_or_a_new_one() {
    let folder = Scratch::new();
    folder.write("sub/einstein.puzzle", "");
    folder.write("mine.puzzle.txt", "");
    for typed in ["sub/einstien.puzzle", "sub/einstein", "sub/Einstein.puzle"] {
        folder
            .puzzlec(&["run", typed])
            .exits(2)
            .says("did you mean `sub/einstein.puzzle`?");
    }
    folder
        .puzzlec(&["run", "mine.puzzle"])
        .exits(2)
        .says("`mine.puzzle.txt`");
    folder
        .puzzlec(&["run", "cheryl.puzzle"])
        .exits(2)
        .says("`puzzlec new cheryl`");
    let report = folder
        .puzzlec(&["run", "cheryl.puzzle", "--format", "json"])
        .exits(2)
        .json();
    assert_eq!(
        (&report["status"], &report["diagnostics"][0]["code"]),
        (&json!("error"), &json!("unreadable-file"))
    );
}

#[test]
fn a_folder_is_for_test() {
    puzzlec(&["run", "puzzles"])
        .exits(2)
        .says("`puzzlec test puzzles`");
}

#[test]
fn a_timeout_reports_what_is_known() {
    let queens = "let n = 30\nunknown q[1..n] in 1..n where distinct(q) and distinct(q[r] + r for r in 1..n) \
                  and distinct(q[r] - r for r in 1..n)\nexpect q[1] > 0\nask q[1]";
    let flags = ["--count", "--timeout", "0.5", "--backend", "search"];
    run(queens, &flags)
        .exits(3)
        .says("incomplete")
        .says("--timeout");
    let report = run(queens, &[&flags[..], &["--format", "json"]].concat())
        .exits(3)
        .json();
    assert_eq!(report["complete"], false);
    assert_eq!(report["diagnostics"][0]["code"], "stopped");
}

#[test]
fn a_list_that_is_stopped_is_whole_json_and_claims_no_more_than_it_found() {
    let streamed = run(ENDLESS, &["--all", "--timeout", "1", "--format", "json"])
        .exits(3)
        .json();
    assert_eq!(
        (&streamed["complete"], &streamed["answers"][0]["complete"]),
        (&json!(false), &json!(false))
    );
    assert_eq!(streamed["expects"], json!([{"line": 3, "holds": null}]));
    assert_eq!(
        streamed["solution_count"],
        streamed["solutions"].as_array().unwrap().len()
    );
}

#[test]
fn a_timeout_ends_a_wait_for_input() {
    let mut child = command(&["run", "-", "--timeout", "0.1"])
        .stdin(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let _kept_open = child.stdin.take();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_timeout_that_is_not_reached_costs_nothing() {
    run(&bundled("einstein"), &["--timeout", "1000"]).exits(0);
    for wrong in ["0", "soon", "inf", "1e300"] {
        run(&bundled("einstein"), &["--timeout", wrong])
            .exits(2)
            .says("number of seconds");
    }
}

#[test]
fn too_many_worlds_is_a_limit() {
    let flags = [
        "--backend",
        "filter",
        "--max-worlds",
        "100",
        "--format",
        "json",
    ];
    let report = run(&bundled("sum-and-product"), &flags).exits(3).json();
    assert_eq!(
        (&report["status"], &report["diagnostics"][0]["code"]),
        (&json!("unknown"), &json!("too-many-worlds"))
    );
}

/// Starts listing solutions for ever, and returns once some have arrived.
fn listing(folder: &Scratch, format: &str) -> Child {
    folder.write("endless.puzzle", ENDLESS);
    let mut command = command(&["run", "endless.puzzle", "--all", "--format", format]);
    let mut child = command
        .current_dir(folder.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert_eq!(
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .take(5)
            .count(),
        5
    );
    child
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for format in ["text", "json"] {
        let mut child = listing(&Scratch::new(), format);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..])
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_is_lost_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = command(&["run", "puzzles/einstein.puzzle"])
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("could not be written"));
}

#[test]
fn colour_follows_the_flag_and_then_the_environment() {
    let is_colored = |flags: &[&str], variables: &[(&str, &str)]| {
        let mut command = command(&[&["run", "-"], flags].concat());
        let ran = finish(
            command.envs(variables.iter().copied()),
            "unknown x in 1..3\nX > 2",
        );
        assert_eq!(ran.stdout.contains('\x1b'), ran.stderr.contains('\x1b'));
        ran.stdout.contains('\x1b')
    };
    assert!(!is_colored(&[], &[]));
    assert!(is_colored(&[], &[("CLICOLOR_FORCE", "1")]));
    assert!(!is_colored(
        &[],
        &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]
    ));
    assert!(is_colored(&["--color", "always"], &[("NO_COLOR", "1")]));
    assert!(!is_colored(
        &["--color", "never"],
        &[("CLICOLOR_FORCE", "1")]
    ));
    assert!(
        !run(
            "unknown x in 1..3",
            &["--color", "always", "--format", "json"]
        )
        .stdout
        .contains('\x1b')
    );
}
