//! Runs that cannot go as planned, and how the output suits where it goes.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use serde_json::json;

use crate::support::{BINARY, Scratch, bundled, command, finish, isolated, items, puzzlec, run};

/// It has 10^20 solutions, so going through them never ends.
const ENDLESS: &str = "unknown digit[1..20] in 0..9\nask digit[1]\nexpect digit[1] < 10";

#[test]
fn a_missing_file_suggests_a_near_one_or_a_new_one() {
    let folder = Scratch::new();
    folder.write("sub/einstein.puzzle", "");
    folder.write("mine.puzzle.txt", "");
    let run = |name| folder.puzzlec(&["run", name]).exits(2);
    for typed in ["sub/einstien.puzzle", "sub/einstein", "sub/Einstein.puzle"] {
        run(typed).says("did you mean `sub/einstein.puzzle`?");
    }
    run("mine.puzzle").says("`mine.puzzle.txt`");
    run("cheryl.puzzle").says("`puzzlec new cheryl`");

    let ran = folder.puzzlec(&["run", "cheryl.puzzle", "--format", "json"]);
    let report = ran.exits(2).json();
    assert_eq!(report["status"], "error");
    assert_eq!(report["diagnostics"][0]["code"], "unreadable-file");
}

#[test]
fn a_folder_is_for_test() {
    puzzlec(&["run", "puzzles"])
        .exits(2)
        .says("`puzzlec test puzzles`");
}

#[test]
fn a_timeout_reports_what_is_known() {
    let queens = "\
let n = 30
unknown q[1..n] in 1..n where distinct(q) \
    and distinct(q[r] + r for r in 1..n) and distinct(q[r] - r for r in 1..n)
expect q[1] > 0
ask q[1]";
    let stopped = |format| {
        let flags = ["--count", "--timeout=0.5", "--backend=search", format];
        run(queens, &flags).exits(3)
    };
    stopped("--format=text")
        .says("incomplete")
        .says("--timeout");

    let report = stopped("--format=json").json();
    assert_eq!(report["complete"], false);
    assert_eq!(report["diagnostics"][0]["code"], "stopped");
}

#[test]
fn a_list_that_is_stopped_is_whole_json_and_claims_no_more_than_it_found() {
    let ran = run(ENDLESS, &["--all", "--timeout", "1", "--format", "json"]);
    let report = ran.exits(3).json();
    assert_eq!(report["complete"], false);
    assert_eq!(report["answers"][0]["complete"], false);
    assert_eq!(report["expects"], json!([{"line": 3, "holds": null}]));
    assert_eq!(report["solution_count"], items(&report["solutions"]).len());
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_is_known_and_then_ends_the_process_by_the_signal() {
    use std::io::Read;
    use std::os::unix::process::ExitStatusExt;

    let folder = Scratch::new();
    folder.write("endless.puzzle", ENDLESS);
    let mut child = command(&["run", "--all", "--format", "json"])
        .arg(folder.path().join("endless.puzzle"))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    let mut output = String::new();
    stdout.read_line(&mut output).unwrap();

    let kill = format!("kill -INT {}", child.id());
    finish(isolated("sh").args(["-c", &kill]), "").exits(0);
    stdout.read_to_string(&mut output).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(2));

    let report: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert_eq!(report["complete"], false);
    assert_eq!(report["solution_count"], items(&report["solutions"]).len());
    let message = "the work was interrupted before it was done";
    assert_eq!(report["diagnostics"][0]["message"], message);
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
    let flags = ["--backend=filter", "--max-worlds=100", "--format=json"];
    let report = run(&bundled("sum-and-product"), &flags).exits(3).json();
    assert_eq!(report["status"], "unknown");
    assert_eq!(report["diagnostics"][0]["code"], "too-many-worlds");
}

/// Starts listing solutions for ever, and returns once some have arrived.
fn listing(folder: &Scratch, format: &str) -> Child {
    folder.write("endless.puzzle", ENDLESS);
    let mut child = command(&["run", "endless.puzzle", "--all", "--format", format])
        .current_dir(folder.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert_eq!(lines.take(5).count(), 5);
    child
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for format in ["text", "json"] {
        let mut child = listing(&Scratch::new(), format);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(0));
        assert_eq!(output.stderr, b"");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_is_lost_is_an_error() {
    for call in ["run puzzles/einstein.puzzle", "--help", "help run", "-V"] {
        let script = format!("exec \"$0\" {call} >/dev/full");
        let ran = finish(isolated("sh").args(["-c", &script, BINARY]), "");
        ran.exits(2).says("could not be written");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_little_address_space_it_uses_fewer_threads_or_refuses() {
    let under = |kilobytes: u32, call: &str| {
        let script = format!("ulimit -v {kilobytes} && exec \"$0\" {call}");
        let mut shell = isolated("sh");
        shell.args(["-c", &script, BINARY]);
        finish(shell.env("RAYON_NUM_THREADS", "200"), bundled("cheryl"))
    };
    for call in [
        "run - --timeout 1000",
        "test puzzles/einstein.puzzle puzzles/cheryl.puzzle puzzles/liars.puzzle",
        "generate grid --size 3x2 --count 9 --format jsonl",
        "run puzzles/sum-and-product.puzzle --set n=800 --no-expect --backend filter",
    ] {
        under(300_000, call).exits(0);
        under(150_000, call).exits(3).says("`ulimit -v`");
    }
}

const ESCAPE: &str = "\x1b";

/// Whether a puzzle with a warning is run in colour, which must be so on both streams or neither.
fn is_colored(flags: &[&str], variables: &[&str]) -> bool {
    let mut command = command(&["run", "-"]);
    command.args(flags);
    for variable in variables {
        command.env(variable, "1");
    }
    let ran = finish(&mut command, "unknown x in 1..3\nX > 2");
    assert_eq!(ran.stdout.contains(ESCAPE), ran.stderr.contains(ESCAPE));
    ran.stdout.contains(ESCAPE)
}

#[test]
fn colour_follows_the_flag_and_then_the_environment() {
    assert!(!is_colored(&[], &[]));
    assert!(is_colored(&[], &["CLICOLOR_FORCE"]));
    assert!(!is_colored(&[], &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(is_colored(&["--color", "always"], &["NO_COLOR"]));
    assert!(!is_colored(&["--color", "never"], &["CLICOLOR_FORCE"]));
}

#[test]
fn colour_reaches_the_help_and_mistakes_in_the_call() {
    for (call, status) in [
        ("WHEN --help", 0),
        ("run --help WHEN", 0),
        ("help run WHEN", 0),
        ("run --bogus WHEN", 2),
    ] {
        let with = |when| call.replace("WHEN", when);
        let always = with("--color always");
        let ran = puzzlec(&Vec::from_iter(always.split(' ')));
        ran.exits(status).says(ESCAPE);

        let mut never = command(&[]);
        never.args(with("--color=never").split(' '));
        let ran = finish(never.env("CLICOLOR_FORCE", "1"), "");
        ran.exits(status).never_says(ESCAPE);
    }
    puzzlec(&["--color", "often"]).exits(2).says("always");
}

#[test]
fn json_is_never_coloured() {
    let flags = ["--color", "always", "--format", "json"];
    run("unknown x in 1..3", &flags).never_says(ESCAPE);
}
