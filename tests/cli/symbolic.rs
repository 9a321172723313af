//! The symbolic filter.

use serde_json::{Value, json};

use crate::support::{BINARY, Ran, bundled, each, finish, isolated, run, run_json};

/// 2^100 worlds, of which one falls.
const COINS: &str = "\
unknown heads[1..100] in bool
Ann sees heads[1]
announce any(heads)
ask Ann knows heads
";
const ALL_COINS: &str = "1267650600228229401496703205376";
const COINS_LEFT: &str = "1267650600228229401496703205375";

/// A story that no limit ends for a long time.
const SLOW: &str = "\
unknown x, y in 1..10^15 where abs(x - y) = 1
A sees x
B sees y
repeat 40000 { A: not know; B: not know }";

/// The values of each answer.
fn answers(report: &Value) -> Value {
    json!(each(&report["answers"], "values"))
}

/// Asserts that a number is printed, perhaps in groups of three.
#[track_caller]
fn assert_says_number(ran: &Ran, number: &str) {
    let ungrouped = ran.stdout.replace(',', "");
    assert!(ungrouped.contains(number), "{}", ran.transcript());
}

#[test]
fn the_classics_keep_working_as_they_grow() {
    for (name, small, large) in [
        ("muddy-children", 5, 40),
        ("blue-eyes", 3, 25),
        ("dining-cryptographers", 3, 30),
    ] {
        for (size, backend) in [(small, "filter"), (large, "symbolic")] {
            let flags = ["--set", &format!("n={size}"), "--format", "json"];
            let ran = run(&bundled(name), &flags).exits(0);
            assert_eq!(ran.json()["backend"], backend, "{name} at {size}");
        }
    }
}

#[test]
fn the_blue_eyed_leave_on_the_night_of_their_number() {
    let report = run_json(&bundled("blue-eyes"), &["--set", "n=20"]);
    assert_eq!(answers(&report), json!([[20], [20]]));

    // The Guru rules out the worlds with no blue eyes, and the first night those with one pair.
    let worlds = 3_u128.pow(40);
    let after_guru = worlds - (1 << 40);
    let after_first_night = after_guru - (40 << 39);
    let remaining = each(&report["steps"], "remaining");
    assert_eq!(*remaining[0], after_guru.to_string());
    assert_eq!(*remaining[1], after_first_night.to_string());
}

#[test]
fn an_islander_who_differs_changes_the_answer() {
    let with_mirror = bundled("blue-eyes").replace(
        "Guru sees eyes",
        "Guru sees eyes\nislander.20 sees eyes[20]",
    );
    let report = run_json(&with_mirror, &["--set", "n=15", "--no-expect"]);
    assert_eq!(report["backend"], "symbolic");
    assert_eq!(answers(&report), json!([[1], [1]]));
}

#[test]
fn forcing_it_changes_only_the_back_end() {
    for name in ["cheryl", "russian-cards", "three-wise-men", "einstein"] {
        let usual = run_json(&bundled(name), &[]);
        let forced = run_json(&bundled(name), &["--backend", "symbolic"]);
        assert_eq!(forced["backend"], "symbolic");
        assert_ne!(usual["backend"], "symbolic");
        for field in ["status", "solution_count", "answers", "steps", "expects"] {
            assert_eq!(forced[field], usual[field], "{field} of {name}");
        }
    }
}

#[test]
fn big_counts_are_exact() {
    let report = run_json(COINS, &[]);
    assert_eq!(report["solution_count"], COINS_LEFT);
    assert_eq!(report["complete"], true);
    assert_eq!(
        report["steps"],
        json!([{"line": 3, "remaining": COINS_LEFT}])
    );
    assert_says_number(&run(COINS, &[]).exits(0), COINS_LEFT);
}

#[test]
fn a_trace_counts_what_it_cannot_list() {
    let ran = run(COINS, &["--trace"]).exits(0);
    assert_says_number(&ran, ALL_COINS);
    assert_says_number(&ran, COINS_LEFT);
}

#[test]
fn a_story_that_outgrows_its_trial_starts_again_as_a_list() {
    let puzzle = "\
unknown x[1..17] in bool
announce any(x)
A sees sum(3 ^ i mod 100003 for i in 1..17 where x[i])
announce A knows";
    let chosen = run_json(puzzle, &[]);
    let forced = run_json(puzzle, &["--backend", "filter"]);
    assert_eq!(chosen["backend"], "filter");
    assert_eq!(chosen["steps"], forced["steps"]);
}

#[test]
fn it_takes_over_past_the_limit_on_listed_worlds() {
    let report = run_json(&bundled("muddy-children"), &["--max-worlds", "100"]);
    assert_eq!(report["backend"], "symbolic");
    assert_eq!(report["status"], "unique");
}

#[test]
fn a_timeout_is_a_clean_stop() {
    let flags = ["--backend=symbolic", "--timeout=0.5", "--format=json"];
    let report = run(SLOW, &flags).exits(3).json();
    assert_eq!(report["backend"], "symbolic");
    assert_eq!(report["status"], "unknown");
}

#[test]
fn a_limit_is_a_clean_stop() {
    run("unknown x[0..10000] in bool", &["--backend", "symbolic"])
        .exits(3)
        .says("allows 10000");
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_address_space_is_met_or_reported() {
    let under = |kilobytes: u32| {
        let script = format!("ulimit -v {kilobytes} && exec \"$0\" run -");
        finish(isolated("sh").args(["-c", &script, BINARY]), COINS)
    };
    assert_says_number(&under(2_000_000).exits(0), COINS_LEFT);
    under(1_000_000).exits(3).says("address space");
}
