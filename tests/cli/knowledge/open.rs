//! Unknowns that run to `infinity`: what is reported, and that it claims no more than was proved.

use serde_json::json;

use crate::support::{each, explain, piped, run, run_json};

const NEIGHBOURS: &str =
    "unknown a, b in 1..infinity where abs(a - b) = 1\nAnne sees a\nBill sees b\n";
const TALK: &str = "Anne: not know b\nBill: not know a\nAnne: know b\nBill: know a\n";
const NOT_RULED_OUT: &str = "Larger ones are not ruled out.";

#[test]
fn the_solutions_are_exact_up_to_the_horizon_and_no_more_is_claimed() {
    let text = format!("{NEIGHBOURS}{TALK}ask a, b\nexpect 2 solutions");
    run(&text, &[])
        .exits(0)
        .says("There are 2 solutions with numbers up to 100. Larger ones are not ruled out.");

    let report = run_json(&text, &[]);
    assert_eq!(
        [&report["status"], &report["complete"], &report["horizon"]],
        [&json!("several"), &json!(false), &json!(100)]
    );
    assert_eq!(
        report["answers"][0],
        json!({"question": "a, b", "values": [[2, 3], [3, 4]], "complete": false})
    );
    // Of the 198 worlds within the horizon, the first line removes just (1, 2).
    assert_eq!(each(&report["steps"], "remaining"), [197, 195, 2, 2]);
}

#[test]
fn one_solution_or_none_is_not_called_so() {
    for (fact, status, verdict) in [
        ("odd(a)", 0, "There is 1 solution with"),
        ("a > 50", 1, "There is no solution with"),
    ] {
        let text = format!("{NEIGHBOURS}{TALK}actually {fact}");
        run(&text, &[])
            .exits(status)
            .says(verdict)
            .says(NOT_RULED_OUT)
            .never_says("unique")
            .never_says("warning");
        assert_eq!(run_json(&text, &[])["status"], "unknown");
        assert_eq!(
            explain(&text, &["--format", "json"]).json()["complete"],
            false
        );
        piped(&["audit", "-"], &text)
            .exits(status)
            .says(NOT_RULED_OUT);
    }
}

#[test]
fn none_beyond_is_proved_from_what_is_told() {
    for line in [
        "actually a < 3, b < 9",
        "Anne: a + b < 6",
        "announce max(a, b) = 3",
    ] {
        let text = format!("{NEIGHBOURS}{TALK}{line}");
        run(&text, &[]).exits(0).says("The solution is unique.");
        let report = run_json(&text, &[]);
        assert_eq!(
            [&report["complete"], &report["horizon"]],
            [&json!(true), &json!(100)]
        );
    }
}

#[test]
fn nothing_is_simplified_by_the_end_of_a_window() {
    let alone = "unknown a in 1..infinity\nunknown p in bool\ncheck up to 3\nA sees nothing\n";
    for claim in [
        "a < 1000000",
        "a div 1000000 = 0",
        "min(n for n in {a, 0} where n > 0) < 1000000",
    ] {
        run(&format!("{alone}ask A knows that {claim}"), &[])
            .exits(3)
            .says("not-settled");
    }
    run(
        &format!("{alone}expect A not know that a < 500, A knows that a * a > 0"),
        &[],
    )
    .exits(0);
    run("unknown a in 1.. where a < 900", &["--count"])
        .exits(0)
        .says("100 solutions")
        .says(NOT_RULED_OUT)
        .never_says("warning");
}

#[test]
fn facts_alone_are_cut_at_the_horizon() {
    let squares =
        "unknown n[1..2] in 1..infinity\nn[1] ^ 2 = n[2]\ncheck up to 50\nexpect 7 solutions";
    for backend in ["search", "filter", "symbolic"] {
        run(squares, &["--backend", backend])
            .exits(0)
            .says(NOT_RULED_OUT);
    }
    run(
        "unknown a, b in 1..infinity\na + b = 10, a * b = 21, a < b",
        &[],
    )
    .exits(0)
    .says("The solution is unique.");
    run("unknown a in 5..infinity\ncheck up to 5\nexpect a = 5", &[])
        .exits(0)
        .says(NOT_RULED_OUT);
}

#[test]
fn a_loop_goes_on_while_only_worlds_beyond_the_horizon_fall() {
    let text = "unknown a, b in 1.. where abs(a - b) = 1, a < 3 or a > 6, a < 40\ncheck up to 8\n\
                Anne sees a\nBill sees b\nactually (a, b) = (8, 7)\n\
                repeat until someone knows counting n { everyone: not know }\nask n";
    let cut_off = text
        .replace("1.. where", "1..99 where")
        .replace("check up to 8", "");
    assert_eq!(
        run_json(text, &[])["answers"],
        run_json(&cut_off, &[])["answers"]
    );
}

#[test]
fn a_window_is_only_as_wide_as_the_limits_allow() {
    let text = format!("{NEIGHBOURS}Anne sees a ^ 7\n{TALK}expect 2 solutions");
    run(&text, &[]).exits(0);

    let text = format!("{NEIGHBOURS}check up to 5\n{TALK}");
    run(&text, &["--max-worlds", "5"])
        .exits(3)
        .says("too-many-worlds");

    let text =
        "unknown a, b in 1.. where a < b\ncheck up to 4\nA sees a\nannounce A knows that b < 90";
    run(text, &["--max-worlds", "999"])
        .exits(3)
        .says("not-settled")
        .says("where a = 1, b = 2")
        .says("<stdin>:4:1");
    run(text, &[])
        .exits(1)
        .says("There is no solution with numbers up to 4.");
}

#[test]
fn every_command_knows_of_the_horizon() {
    let text = format!(
        "unknown a, b in 1.. where abs(a - b) = 1\ncheck up to 4\nAnne sees a\nBill sees b\n{TALK}"
    );
    assert_eq!(piped(&["fmt", "-"], &text).exits(0).stdout, text);
    piped(&["read", "-"], &text)
        .exits(0)
        .says("a whole number from 1 up, with no limit")
        .says("numbers up to 4");
    explain(&text, &[])
        .exits(0)
        .says("The facts allow 6 worlds")
        .says(NOT_RULED_OUT);
    explain(&text, &["--why", "a = 9"]).says(NOT_RULED_OUT);
    explain(&text, &["--format", "html"])
        .exits(0)
        .says(NOT_RULED_OUT);
    piped(&["hint", "-"], &text).exits(0).says(NOT_RULED_OUT);
    run(&text, &["--trace"])
        .exits(0)
        .says("At the start → 6 worlds");
    run(&text, &["--backend", "symbolic"])
        .exits(2)
        .says("unfit-backend");
}

#[test]
fn what_cannot_be_checked_is_refused() {
    for lines in [
        "unknown c in 101..infinity",
        "unknown c in 1..infinity step 2",
        "domain d: 1..infinity",
        "a < infinity",
        "check up to 0",
        "unknown c[1..3] in bool\nc[a]",
        "ask sum(i for i in 1..a)",
        "ask digits(a)",
        "ask common(a > 0)",
        "Anne sees Bill knows",
        "remember m = Bill knows\nask Anne would know if told whether m",
        "repeat until true counting n { Anne sees a > n }",
    ] {
        run(&format!("{NEIGHBOURS}{lines}"), &[])
            .exits(2)
            .says("misused-infinity");
    }
    run(
        "unknown p in bool\nA sees p\nask common(p)\nunknown n in 1..infinity",
        &[],
    )
    .exits(2)
    .says("misused-infinity");
    run("unknown x in 1..9\ncheck up to 5", &[])
        .exits(2)
        .says("misused-infinity");
    run(&format!("{NEIGHBOURS}check up to 5\ncheck up to 6"), &[])
        .exits(2)
        .says("declared-twice");
    run(
        "unknown c in 500..infinity\ncheck up to 501\nexpect 2 solutions",
        &[],
    )
    .exits(0);
}

#[test]
fn a_name_in_another_case_is_still_that_name() {
    run(
        "let Infinity = 3\nunknown x in 1..infinity\nexpect 3 solutions",
        &[],
    )
    .exits(0)
    .says("other-case");
}

#[test]
fn the_best_within_a_horizon_is_not_called_proved() {
    let text = "unknown a in 1..infinity where a mod 7 = 3\nmaximize a";
    run(text, &[])
        .says("is 94, with numbers up to 100")
        .never_says("proved");
    let report = run(text, &["--format", "json"]).json();
    assert_eq!(report["optima"][0]["proved"], false);

    run(&format!("{text}\na < 50"), &[]).says("is 45, which is proved");
}
