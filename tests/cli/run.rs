//! `puzzlec run`: its text, its JSON and its flags.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{bundled, each, files_in, items, puzzlec, run, run_json};

#[test]
fn text_of_each_shape_of_solution() {
    for name in [
        "einstein",
        "cheryl",
        "sudoku",
        "minesweeper",
        "yachts",
        "send-more-money",
        "knights-smullyan-26",
    ] {
        assert_snapshot!(name, run(&bundled(name), &[]).transcript());
    }
}

#[test]
fn json_of_each_form_of_the_language() {
    for path in files_in("tests/cli/forms", "puzzle") {
        let puzzle = fs::read_to_string(&path).unwrap();
        let report = run(&puzzle, &["--format", "json", "--all"]).exits(0).json();
        let fields = report.as_object().unwrap().iter();
        let lines = fields.map(|(name, value)| field_for_snapshot(name, value));

        let name = format!("form-{}", path.file_stem().unwrap().display());
        assert_snapshot!(name, lines.collect::<String>());
    }
}

/// A field of a report, with each item of a list on a line of its own.
fn field_for_snapshot(name: &str, value: &Value) -> String {
    let Value::Array(items) = value else {
        return format!("{name}: {value}\n");
    };
    // The wording of diagnostics has tests of its own.
    if name == "diagnostics" {
        let places = items.iter().map(|item| json!([item["line"], item["code"]]));
        return format!("{name}: {}\n", Value::from_iter(places));
    }

    let mut lines: Vec<String> = items.iter().map(|item| format!("  {item}\n")).collect();
    // The order in which solutions are found may change.
    if name == "solutions" {
        lines.sort();
        lines.truncate(3);
    }
    format!("{name}:\n{}", lines.concat())
}

#[test]
fn json_has_the_fields_of_the_contract() {
    let report = run_json(&bundled("cheryl"), &["--no-expect"]);
    let contract = json!({
        "title": "Cheryl's birthday",
        "status": "unique",
        "backend": "filter",
        "solution_count": 1,
        "complete": true,
        "solutions": [{"unknowns": {"birthday": "July 16"}, "grids": []}],
        "answers": [
            {"question": "When is Cheryl's birthday?", "values": ["July 16"], "complete": true},
        ],
        "steps": [
            {"line": 14, "remaining": 5},
            {"line": 15, "remaining": 3},
            {"line": 16, "remaining": 1},
        ],
        "expects": [],
        "diagnostics": []
    });

    let failed = run("x = 1", &["--format", "json"]).exits(2).json();
    for (field, value) in contract.as_object().unwrap() {
        assert_eq!(&report[field], value, "{field}");
        assert!(failed.get(field).is_some(), "an error has no {field}");
    }
    assert_eq!(failed["status"], "error");
    assert_eq!(failed["title"], Value::Null);
}

#[test]
fn wide_characters_and_odd_arrays_are_aligned() {
    let puzzle = r#"domain 人: 太郎, "Zoë"
domain pet: 猫, dog
match 人, pet
太郎 is 猫
unknown likes[人, pet] in bool where all(likes[p, q] iff p is q for p in 人, q in pet)
unknown cube[1..2, 1..2, 1..2] in 0..10 where cube = [1 2 3 4 5 6 7 10]
unknown long[1..9] in {1234567890} "#;
    assert_snapshot!(run(puzzle, &[]).transcript());
}

#[test]
fn names_cannot_command_the_terminal() {
    let puzzle = "\
puzzle \"\u{1b}[2J\"
domain d: \"a\u{1b}[31m\", \"b\u{7}\"
row r: d
unknown u in d
ask \"\u{9b}\": u
expect u is \"b\u{7}\"";
    for flags in [&[][..], &["--all"], &["--trace"]] {
        run(puzzle, flags).prints_safely();
    }
}

#[test]
fn a_loose_puzzle_has_a_determined_answer_at_once() {
    let puzzle = "\
unknown digit[1..20] in 0..9
unknown x in 1..99
x * x = 49 + 0 * digit[1]
ask x
ask could sum(digit) = 180
ask must sum(digit) < 180
ask digit[3], digit[4]
expect x = 7";
    let report = run(puzzle, &["--format", "json"]).exits(0).json();
    assert_eq!(report["status"], "several");
    assert_eq!(report["complete"], false);

    let answers = &report["answers"];
    assert_eq!(answers[0]["values"], json!([7]));
    assert_eq!(answers[1]["values"], json!([true]));
    assert_eq!(answers[2]["values"], json!([false]));
    assert_eq!(items(&answers[3]["values"]).len(), 20);
    assert_eq!(answers[3]["complete"], false);

    let counted = run_json(puzzle, &["--count"]);
    assert_eq!(counted["solution_count"], 10_u128.pow(20).to_string());
}

#[test]
fn a_count_beyond_two_to_the_53_is_a_string() {
    let count = |n| {
        let puzzle = format!("unknown b[1..{n}] in bool");
        run_json(&puzzle, &["--backend", "symbolic"])["solution_count"].take()
    };
    assert_eq!(count(53), json!(1_u64 << 53));
    assert_eq!(count(54), json!((1_u64 << 54).to_string()));
}

#[test]
fn a_search_stops_at_two_unless_told_to_count_or_list() {
    let sizes = |flags: &[&str]| {
        let report = run_json("unknown x in 1..30\nask x", flags);
        json!([
            report["solution_count"],
            report["complete"],
            items(&report["solutions"]).len(),
            items(&report["answers"][0]["values"]).len(),
        ])
    };
    assert_eq!(sizes(&[]), json!([2, false, 2, 20]));
    assert_eq!(sizes(&["--count"]), json!([30, true, 20, 20]));
    assert_eq!(sizes(&["--all"]), json!([30, true, 30, 30]));
    assert_eq!(sizes(&["--backend", "filter"]), json!([30, true, 20, 20]));
    assert_eq!(
        sizes(&["--all", "--assume", "x > 30"]),
        json!([0, true, 0, 0])
    );

    let listed = run("unknown x in 1..30", &["--all"]).stdout;
    assert_eq!(listed.matches("x = ").count(), 30);
}

#[test]
fn each_way_for_an_expect_to_fail_is_shown() {
    let puzzle = "\
unknown x in 1..3
expect x < 3
expect could x = 2 and x = 3
expect 5 solutions
expect 2 solutions given x = 1
expect x = 1 given x * x = 5
expect x > 0";
    assert_snapshot!(run(puzzle, &[]).exits(1).transcript());
    run(puzzle, &["--no-expect"]).exits(0);

    let expects = &run_json(puzzle, &[])["expects"];
    assert_eq!(each(expects, "line"), [2, 3, 4, 5, 6, 7]);
    assert_eq!(
        each(expects, "holds"),
        [false, false, false, false, false, true]
    );
}

#[test]
fn no_solution_fails_unless_it_is_expected() {
    let puzzle = "unknown x, y in 1..3\nx < y, y < x\n";
    run(puzzle, &[]).exits(1).says("There is no solution.");
    run(&format!("{puzzle}expect 0 solutions"), &[]).exits(0);
    run(&format!("{puzzle}expect 0 solutions given x = 1"), &[]).exits(1);
}

#[test]
fn what_if_flags_change_the_puzzle_and_drop_its_expects() {
    let flags = [
        "--without=4,9",
        "--assume=Dane is fish",
        "--ask=drink of fish",
    ];
    let report = run_json(&bundled("einstein"), &flags);
    assert_eq!(report["answers"][0]["values"], json!(["Dane"]));
    assert_eq!(report["answers"][1]["values"], json!(["tea"]));
    assert_eq!(report["expects"], json!([]));

    let flags = ["--set", "n=6", "--count", "--no-expect"];
    let six_queens = run_json(&bundled("eight-queens"), &flags);
    assert_eq!(six_queens["solution_count"], 4);
}

#[test]
fn a_what_if_flag_that_does_not_fit_the_puzzle_is_named() {
    let einstein = bundled("einstein");
    run(&einstein, &["--without", "16"]).exits(2).says("16");
    run(&einstein, &["--set", "n=3"]).exits(2).says("`n`");
    run(&einstein, &["--set", "n"]).exits(2).says("n=20");
    run(&einstein, &["--assume", "Dane is fsh"])
        .exits(2)
        .says("--assume");
}

#[test]
fn every_back_end_solves_einstein_and_search_declines_a_story() {
    let solutions = run_json(&bundled("einstein"), &[])["solutions"].take();
    assert_eq!(solutions[0]["grids"][0][3]["pet"], "fish");
    for backend in ["search", "filter", "symbolic"] {
        let report = run_json(&bundled("einstein"), &["--backend", backend]);
        assert_eq!(report["backend"], backend);
        assert_eq!(report["solutions"], solutions);
    }

    run(&bundled("cheryl"), &["--backend", "search"])
        .exits(2)
        .says("has a story");
}

#[test]
fn stats_give_the_raw_space_and_each_stage() {
    let ran = puzzlec(&["run", "puzzles/einstein.puzzle", "--stats"]).exits(0);
    ran.says("search")
        .says("24,883,200,000")
        .says("time to compile")
        .says("time to answer");

    let stats = run_json(&bundled("einstein"), &["--stats"])["stats"].take();
    assert_eq!(stats["raw_space"], 24_883_200_000_u64);
    assert!(stats["seconds"]["solve"].is_f64());
}

#[test]
fn warnings_can_be_denied_whenever_they_arise() {
    for puzzle in [
        "unknown x in 1..3\nX > 1",
        "unknown x in 1..3\nask x given x * x = 5",
    ] {
        run(puzzle, &[]).exits(0).says("warning");
        run(puzzle, &["--deny-warnings"])
            .exits(2)
            .says("--deny-warnings");
        assert_eq!(run_json(puzzle, &["--deny-warnings"])["status"], "error");
    }
}

#[test]
fn no_two_unknowns_share_a_key_in_json() {
    let puzzle = r#"
domain a: "p, q", p
domain b: r, "q, r"
unknown x[a, b] in 1..4 where distinct(x)
x["p, q", r] = 1, x["p, q", "q, r"] = 2, x[p, r] = 3
unknown "y[1]" in 5..5
unknown y[1..2] in 6..6"#;
    let unknowns = json!({
        "x[\"p, q\", r]": 1,
        "x[p, q, q, r]": 2,
        "x[p, r]": 3,
        "x[p, \"q, r\"]": 4,
        "\"y[1]\"": 5,
        "y[1]": 6,
        "y[2]": 6,
    });
    assert_eq!(run_json(puzzle, &[])["solutions"][0]["unknowns"], unknowns);
}

#[test]
fn a_value_beyond_2_to_the_53_is_a_json_number_with_all_its_digits() {
    let report = run_json("unknown x in 1..10^18\nx = 2^53 + 1", &[]);
    let x = &report["solutions"][0]["unknowns"]["x"];
    assert_eq!(x.as_i64(), Some((1 << 53) + 1));
}
