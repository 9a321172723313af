//! `audit` and `generate`.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::support::{Ran, Scratch, bundled, command, finish, piped, run, run_json};

const PETS: &str = "domain child: Ann, Ben, Cy\ndomain pet: cat, dog, fish\nmatch child, pet\n";

fn generate(line: &str) -> Ran {
    generate_from(line, "")
}

fn generate_from(line: &str, input: &str) -> Ran {
    piped(
        &["generate"]
            .into_iter()
            .chain(line.split(' '))
            .collect::<Vec<_>>(),
        input,
    )
}

fn audit(puzzle: &str, status: i32) -> Value {
    piped(&["audit", "-", "--format", "json"], puzzle)
        .exits(status)
        .json()
}

fn records(ran: Ran) -> Vec<Value> {
    ran.exits(0)
        .stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn audit_tells_clues_that_can_go_singly_from_those_that_can_go_together() {
    let report = audit(
        &format!("{PETS}Ann is cat\nBen is dog\nCy is fish\nAnn is not dog"),
        0,
    );
    assert_eq!(
        (&report["unique"], &report["difficulty"]),
        (&json!(true), &json!("easy"))
    );
    assert_eq!(report["redundant"], json!([4, 5, 6, 7]));
    assert_eq!(report["redundant_together"].as_array().unwrap().len(), 2);
}

#[test]
fn audit_proposes_lines_that_leave_the_expected_solution() {
    let grid = format!("{PETS}Ann is not cat\nexpect Ben is cat, Cy is dog\n");
    let story = "unknown a, b in 1..4\nA sees a\nA: knows a + b > 3\nexpect a = 4, b = 2\n";
    for puzzle in [&grid, story] {
        let report = audit(puzzle, 1);
        assert_eq!(
            (&report["unique"], &report["difficulty"]),
            (&json!(false), &Value::Null)
        );
        let lines: Vec<&str> = report["proposals"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_str)
            .collect();
        run(&format!("{puzzle}{}", lines.join("\n")), &[])
            .exits(0)
            .says("The solution is unique");
    }
}

#[test]
fn audit_accepts_one_answer_among_several_solutions() {
    let report = audit(
        &format!("{PETS}Ann is cat\nBen is not cat\nask pet of Ann"),
        0,
    );
    assert_eq!(
        (&report["unique"], &report["answers"][0]["unique"]),
        (&json!(false), &json!(true))
    );
    assert_eq!(report["redundant"], json!([5]));
    assert_eq!(
        report["unmentioned"][0],
        json!({ "domain": "child", "member": "Cy" })
    );
}

#[test]
fn audit_finds_a_spare_story_line_but_spares_what_declares_an_agent() {
    let puzzle = "unknown x in 1..3\nA sees x\nB sees nothing\nB: not know\nA: x = 2";
    assert_eq!(audit(puzzle, 0)["redundant"], json!([4]));
}

#[test]
fn audit_of_several_files_reports_each_and_ends_with_the_worst() {
    let scratch = Scratch::new();
    scratch.write("a.puzzle", bundled("cheryl"));
    scratch.write("b.puzzle", format!("{PETS}Ann is cat\nAnn is dog"));
    scratch
        .puzzlec(&["audit", "."])
        .exits(1)
        .says("No clue is spare")
        .says("There is no solution");
    scratch.write("c.puzzle", "Ann is cat");
    let ran = scratch
        .puzzlec(&["audit", ".", "--format", "json"])
        .exits(2);
    let statuses = ran
        .stdout
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["status"].clone());
    assert_eq!(statuses.collect::<Vec<_>>(), ["unique", "none", "error"]);
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_number_of_threads() {
    for sort in [
        &["grid", "--size", "2x2"][..],
        &["grid", "--size", "4x3", "--difficulty", "medium"],
    ] {
        let args = [
            &["generate"],
            sort,
            &["--seed", "5", "--count", "12", "--format", "jsonl"],
        ]
        .concat();
        let [one, many] =
            ["1", "5"].map(|threads| finish(command(&args).env("RAYON_NUM_THREADS", threads), ""));
        assert_eq!(one, many);
        assert_eq!(records(one).len(), 12);
    }
}

#[test]
fn the_seed_in_a_puzzle_makes_it_again() {
    let chosen = generate("grid --size 3x3").exits(0).stdout;
    let seed = chosen.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(
        generate(&format!("grid --size 3x3 --seed {seed}")).stdout,
        chosen
    );
    let third = &records(generate(
        "grid --size 3x3 --seed 1 --count 3 --format jsonl",
    ))[2];
    assert_eq!(
        generate(&format!("grid --size 3x3 --seed {}", third["seed"])).stdout,
        third["source"]
    );
}

#[test]
fn a_record_agrees_with_run_and_audit() {
    for line in ["grid --size 4x3 --theme club", "story"] {
        let record = &records(generate(&format!(
            "{line} --seed 7 --format jsonl --no-answer"
        )))[0];
        let source = record["source"].as_str().unwrap();
        assert!(!source.contains("expect") && !record["text"].as_str().unwrap().contains("Answer"));
        assert_eq!(
            run_json(source, &[])["solutions"],
            json!([record["solution"]])
        );
        assert_eq!(audit(source, 0)["difficulty"], record["difficulty"]);
    }
}

#[test]
fn a_folder_gets_different_puzzles_and_loses_nothing() {
    let scratch = Scratch::new();
    scratch.write("pets.puzzle", PETS);
    let args = [
        "generate",
        "grid",
        "--from",
        "pets.puzzle",
        "--seed",
        "3",
        "--count",
        "10",
        "--out",
        "set",
    ];
    scratch.write("set/grid-3-07.puzzle", "mine");
    scratch
        .puzzlec(&args)
        .exits(2)
        .says("grid-3-07.puzzle` already exists");
    assert_eq!(scratch.read("set/grid-3-07.puzzle"), "mine");
    assert_eq!(fs::read_dir(scratch.path().join("set")).unwrap().count(), 1);
    fs::remove_dir_all(scratch.path().join("set")).unwrap();
    scratch.puzzlec(&args).exits(0).says("Wrote 10 puzzles");
    scratch.puzzlec(&["test", "set"]).exits(0).says("10 passed");
    let clues = |number| {
        let text = scratch.read(&format!("set/grid-3-{number:02}.puzzle"));
        text.lines()
            .filter_map(|line| Some(line.split_once(". ")?.1.to_owned()))
            .collect::<BTreeSet<_>>()
    };
    assert_eq!((1..=10).map(clues).collect::<BTreeSet<_>>().len(), 10);
}

#[test]
fn a_request_that_cannot_be_met_ends_with_the_reason() {
    generate("grid --size 3x2 --clues next_to")
        .exits(3)
        .says("mirror image");
    generate("grid --size 2x1 --difficulty expert")
        .exits(3)
        .says("those tried were easier");
    generate("grid --theme club --clues left_of")
        .exits(2)
        .says("`left_of` needs a row or a circle");
    generate("grid --size 13x2").exits(2).says("2 to 12 places");
    generate("grid --count 2").exits(2).says("--out");
    generate("story --rows 3").exits(2).says("at least");
    let few = generate_from("grid --from - --clues same --count 50 --format jsonl", PETS).exits(3);
    assert_eq!(
        few.says("only 18 different puzzles").stdout.lines().count(),
        18
    );
    generate_from("grid --from -", &format!("{PETS}Ann is cat\nAnn is dog"))
        .exits(2)
        .says("no solution fits");
    generate_from("grid --from -", &bundled("cheryl"))
        .exits(2)
        .says("generate story");
    generate_from(
        "grid --from - --clues distinct",
        &format!("{PETS}let distinct(a) = true"),
    )
    .exits(2)
    .says("hides");
    generate_from("story --from -", PETS)
        .exits(2)
        .says("no dialogue");
    let idle = "domain t(a, b): p 1, q 2\nunknown x in t\nA sees x\nA: know";
    generate_from("story --from -", idle)
        .exits(3)
        .says("no table");
}

#[test]
fn handouts_read_well() {
    let prices = "domain child: Ann, Ben, Cy, Di\ndomain fruit: lime, orange, pear, plum\n\
                  domain color: blue, orange, red, white\ndomain price: \"$1.50\" = 150, \"$2\" = 200, \"$2.50\" = 250, \"$4\" = 400\n\
                  match child, fruit, color, price\nAnn is not red";
    let ran = [
        generate("grid --size 5x4 --theme street --seed 1 --format text"),
        generate("grid --size 6x2 --theme table --seed 1 --format text --no-answer"),
        generate_from("grid --from - --seed 1 --format text --no-answer", prices),
        generate_from("story --from - --seed 1 --format text", &bundled("cheryl")),
    ];
    insta::assert_snapshot!(ran.map(|ran| ran.transcript()).concat());
}

#[test]
fn a_page_keeps_names_as_text_and_the_answer_apart() {
    let puzzle = "domain a: \"<script>\", b\ndomain c: \"</li>\", d\nmatch a, c";
    let page = |flag: &str| {
        generate_from(
            &format!("grid --from - --seed 1 --format html{flag}"),
            puzzle,
        )
        .exits(0)
        .stdout
    };
    assert!(page("").contains("<h1>Answer") && !page(" --no-answer").contains("<h1>Answer"));
    assert!(!page("").contains("<script>") && page("").contains("script&"));
}
