//! `puzzlec run`: its text, its JSON and its flags.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{bundled, files_in, puzzlec, run, run_json};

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
        let ran = run(
            &std::fs::read_to_string(&path).unwrap(),
            &["--format", "json", "--all"],
        )
        .exits(0);
        // A field to a line, and the solutions sorted, since the order in which they are found may change.
        let Value::Object(fields) = ran.json() else {
            panic!("not an object")
        };
        let lines = fields.into_iter().map(|(name, value)| match value {
            // The wording of diagnostics has tests of its own.
            Value::Array(items) if name == "diagnostics" => {
                let places: Vec<_> = items
                    .iter()
                    .map(|item| [&item["line"], &item["code"]])
                    .collect();
                format!("{name}: {}\n", json!(places))
            }
            Value::Array(items) => {
                let mut items: Vec<String> =
                    items.iter().map(|item| format!("  {item}\n")).collect();
                if name == "solutions" {
                    items.sort();
                    items.truncate(3);
                }
                format!("{name}:\n{}", items.concat())
            }
            _ => format!("{name}: {value}\n"),
        });
        assert_snapshot!(
            format!("form-{}", path.file_stem().unwrap().display()),
            lines.collect::<String>()
        );
    }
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
        "answers": [{"question": "When is Cheryl's birthday?", "values": ["July 16"], "complete": true}],
        "steps": [{"line": 14, "remaining": 5}, {"line": 15, "remaining": 3}, {"line": 16, "remaining": 1}],
        "expects": [],
        "diagnostics": []
    });
    let failed = run("x = 1", &["--format", "json"]).exits(2).json();
    for (field, value) in contract.as_object().unwrap() {
        assert_eq!(&report[field], value, "{field}");
        assert!(failed.get(field).is_some(), "an error has no {field}");
    }
    assert_eq!(
        (&failed["status"], &failed["title"]),
        (&json!("error"), &Value::Null)
    );
}

#[test]
fn wide_characters_and_odd_arrays_are_aligned() {
    let puzzle = "domain 人: 太郎, \"Zoë\"\ndomain pet: 猫, dog\nmatch 人, pet\n太郎 is 猫\n\
                  unknown likes[人, pet] in bool where all(likes[p, q] iff p is q for p in 人, q in pet)\n\
                  unknown cube[1..2, 1..2, 1..2] in 0..10 where cube = [1 2 3 4 5 6 7 10]\n\
                  unknown long[1..9] in {1234567890} ";
    assert_snapshot!(run(puzzle, &[]).transcript());
}

#[test]
fn names_cannot_command_the_terminal() {
    let puzzle = "puzzle \"\u{1b}[2J\"\ndomain d: \"a\u{1b}[31m\", \"b\u{7}\"\nrow r: d\nunknown u in d\n\
                  ask \"\u{9b}\": u\nexpect u is \"b\u{7}\"";
    for flags in [&[][..], &["--all"], &["--trace"]] {
        let transcript = run(puzzle, flags).transcript();
        assert!(
            !transcript.contains(|c: char| c.is_control() && c != '\n'),
            "{transcript:?}"
        );
    }
}

#[test]
fn a_loose_puzzle_has_a_determined_answer_at_once() {
    let puzzle = "unknown digit[1..20] in 0..9\nunknown x in 1..99\nx * x = 49 + 0 * digit[1]\n\
                  ask x\nask could sum(digit) = 180\nask must sum(digit) < 180\nask digit[3], digit[4]\nexpect x = 7";
    let report = run(puzzle, &["--format", "json"]).exits(0).json();
    assert_eq!(
        (&report["status"], &report["complete"]),
        (&json!("several"), &json!(false))
    );
    assert_eq!(
        run_json(puzzle, &["--count"])["solution_count"],
        format!("1{}", "0".repeat(20))
    );
    let answers = &report["answers"];
    assert_eq!(
        [0, 1, 2].map(|at| &answers[at]["values"]),
        [&json!([7]), &json!([true]), &json!([false])]
    );
    assert_eq!(
        (
            answers[3]["values"].as_array().unwrap().len(),
            &answers[3]["complete"]
        ),
        (20, &json!(false))
    );
}

#[test]
fn a_count_beyond_two_to_the_53_is_a_string() {
    let count = |n| {
        run_json(
            &format!("unknown b[1..{n}] in bool"),
            &["--backend", "symbolic"],
        )["solution_count"]
            .take()
    };
    assert_eq!(count(53), json!(1_u64 << 53));
    assert_eq!(count(54), json!((1_u64 << 54).to_string()));
}

#[test]
fn a_search_stops_at_two_unless_told_to_count_or_list() {
    let sizes = |flags: &[&str]| {
        let report = run_json("unknown x in 1..30\nask x", flags);
        let length = |list: &Value| list.as_array().unwrap().len();
        json!([
            report["solution_count"],
            report["complete"],
            length(&report["solutions"]),
            length(&report["answers"][0]["values"])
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
    assert_eq!(
        run("unknown x in 1..30", &["--all"])
            .stdout
            .matches("x = ")
            .count(),
        30
    );
}

#[test]
fn each_way_for_an_expect_to_fail_is_shown() {
    let puzzle = "unknown x in 1..3\nexpect x < 3\nexpect could x = 2 and x = 3\nexpect 5 solutions\n\
                  expect 2 solutions given x = 1\nexpect x = 1 given x * x = 5\nexpect x > 0";
    assert_snapshot!(run(puzzle, &[]).exits(1).transcript());
    let holds: Vec<_> = (2..=7)
        .map(|line| json!({"line": line, "holds": line == 7}))
        .collect();
    assert_eq!(run_json(puzzle, &[])["expects"], json!(holds));
    run(puzzle, &["--no-expect"]).exits(0);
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
    let einstein = bundled("einstein");
    let report = run_json(
        &einstein,
        &[
            "--without",
            "4,9",
            "--assume",
            "Dane is fish",
            "--ask",
            "drink of fish",
        ],
    );
    assert_eq!(
        (
            &report["answers"][0]["values"],
            &report["answers"][1]["values"]
        ),
        (&json!(["Dane"]), &json!(["tea"]))
    );
    assert_eq!(report["expects"], json!([]));
    assert_eq!(
        run_json(
            &bundled("eight-queens"),
            &["--set", "n=6", "--count", "--no-expect"]
        )["solution_count"],
        4
    );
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
        assert_eq!(
            (&report["backend"], &report["solutions"]),
            (&json!(backend), &solutions)
        );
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
