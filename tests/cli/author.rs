//! `audit` and `generate`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Ran, Scratch, bundled, command, each, finish, items, piped, run, run_json};

const PETS: &str = "domain child: Ann, Ben, Cy\ndomain pet: cat, dog, fish\nmatch child, pet\n";

fn generate(line: &str) -> Ran {
    generate_from(line, "")
}

fn generate_from(line: &str, input: &str) -> Ran {
    let line = format!("generate {line}");
    let args: Vec<&str> = line.split(' ').collect();
    piped(&args, input)
}

fn audit(puzzle: &str, status: i32) -> Value {
    let ran = piped(&["audit", "-", "--format", "json"], puzzle);
    ran.exits(status).json()
}

#[test]
fn audit_tells_clues_that_can_go_singly_from_those_that_can_go_together() {
    let puzzle = format!("{PETS}Ann is cat\nBen is dog\nCy is fish\nAnn is not dog");
    let report = audit(&puzzle, 0);
    assert_eq!(report["unique"], true);
    assert_eq!(report["difficulty"], "easy");
    assert_eq!(report["redundant"], json!([4, 5, 6, 7]));
    assert_eq!(items(&report["redundant_together"]).len(), 2);
}

#[test]
fn audit_proposes_lines_that_leave_the_expected_solution() {
    let grid = format!("{PETS}Ann is not cat\nexpect Ben is cat, Cy is dog\n");
    let story = "unknown a, b in 1..4\nA sees a\nA: knows a + b > 3\nexpect a = 4, b = 2\n";
    for puzzle in [&grid, story] {
        let report = audit(puzzle, 1);
        assert_eq!(report["unique"], false);
        assert_eq!(report["difficulty"], Value::Null);

        let mut mended = puzzle.to_owned();
        for proposal in items(&report["proposals"]) {
            mended += proposal.as_str().unwrap();
            mended += "\n";
        }
        run(&mended, &[]).exits(0).says("The solution is unique");
    }
}

#[test]
fn audit_accepts_one_answer_among_several_solutions() {
    let puzzle = format!("{PETS}Ann is cat\nBen is not cat\nask pet of Ann");
    let report = audit(&puzzle, 0);
    assert_eq!(report["unique"], false);
    assert_eq!(report["answers"][0]["unique"], true);
    assert_eq!(report["redundant"], json!([5]));

    let cy = json!({ "domain": "child", "member": "Cy" });
    assert_eq!(report["unmentioned"][0], cy);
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
    let ran = scratch.puzzlec(&["audit", ".", "--format", "json"]);
    let reports = ran.exits(2).json_lines();
    assert_eq!(each(&reports, "status"), ["unique", "none", "error"]);
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_number_of_threads() {
    for kind in [
        "grid --size 2x2",
        "grid --size 4x3 --difficulty medium",
        "story",
        "liars",
    ] {
        let line = format!("generate {kind} --seed 5 --count 12 --format jsonl");
        let args: Vec<&str> = line.split(' ').collect();
        let on_threads = |count| finish(command(&args).env("RAYON_NUM_THREADS", count), "");

        let alone = on_threads("1").exits(0);
        assert_eq!(items(&alone.json_lines()).len(), 12);
        assert_eq!(on_threads("5"), alone);
    }
}

#[test]
fn the_seed_in_a_puzzle_makes_it_again() {
    let from_seed = |seed: &str| generate(&format!("grid --size 3x3 --seed {seed}")).stdout;

    let chosen = generate("grid --size 3x3").exits(0).stdout;
    let first_line = chosen.lines().next().unwrap();
    let seed = first_line.rsplit(' ').next().unwrap();
    assert_eq!(from_seed(seed), chosen);

    let batch = generate("grid --size 3x3 --seed 1 --count 3 --format jsonl");
    let third = &batch.exits(0).json_lines()[2];
    assert_eq!(from_seed(&third["seed"].to_string()), third["source"]);
}

#[test]
fn a_record_agrees_with_run_and_audit() {
    for kind in [
        "grid --size 4x4 --theme station",
        "story",
        "liars",
        "letters",
    ] {
        let ran = generate(&format!("{kind} --seed 7 --format jsonl --no-answer"));
        let record = ran.exits(0).json();
        let source = record["source"].as_str().unwrap();
        let handout = record["text"].as_str().unwrap();
        assert!(!source.contains("expect"));
        assert!(!handout.contains("Answer"));

        let report = run_json(source, &[]);
        assert_eq!(report["solutions"], json!([record["solution"]]));
        assert_eq!(audit(source, 0)["difficulty"], record["difficulty"]);
    }
}

/// Asks for `set/grid-3-01.puzzle` to `set/grid-3-10.puzzle`.
fn generate_ten_into(scratch: &Scratch) -> Ran {
    scratch.write("pets.puzzle", PETS);
    let line = "generate grid --from pets.puzzle --seed 3 --count 10 --out set";
    let args: Vec<&str> = line.split(' ').collect();
    scratch.puzzlec(&args)
}

/// The numbered lines of a puzzle, without their numbers.
fn clues(puzzle: &str) -> BTreeSet<String> {
    let numbered = puzzle.lines().filter_map(|line| line.split_once(". "));
    numbered.map(|(_, clue)| clue.to_owned()).collect()
}

#[test]
fn a_folder_gets_different_puzzles() {
    let scratch = Scratch::new();
    generate_ten_into(&scratch)
        .exits(0)
        .says("Wrote 10 puzzles");
    scratch.puzzlec(&["test", "set"]).exits(0).says("10 passed");

    let mut different = BTreeSet::new();
    for number in 1..=10 {
        let puzzle = scratch.read(&format!("set/grid-3-{number:02}.puzzle"));
        different.insert(clues(&puzzle));
    }
    assert_eq!(different.len(), 10);
}

#[test]
fn nothing_is_written_if_a_file_would_be_lost() {
    let scratch = Scratch::new();
    scratch.write("set/grid-3-07.puzzle", "mine");

    let ran = generate_ten_into(&scratch);
    ran.exits(2).says("grid-3-07.puzzle` already exists");
    assert_eq!(scratch.read("set/grid-3-07.puzzle"), "mine");
    assert_eq!(scratch.count_files("set"), 1);
}

#[test]
fn a_folder_is_tried_before_any_work_and_is_not_left_empty() {
    let scratch = Scratch::new();
    scratch.write("taken", "mine");
    let hopeless = |folder| {
        scratch.puzzlec(&[
            "generate",
            "grid",
            "--size",
            "2x1",
            "--difficulty",
            "expert",
            "--out",
            folder,
        ])
    };
    hopeless("taken/set").exits(2).says("cannot be made");
    hopeless("set").exits(3);
    assert!(!scratch.path().join("set").exists());
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_whole_records_that_a_batch_has_made() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;
    use std::time::Duration;

    let scratch = Scratch::new();
    let line = "generate liars --speakers 6 --seed 1 --count 1000000 --format jsonl --out set";
    let mut batch = command(&Vec::from_iter(line.split(' ')));
    let mut child = batch
        .current_dir(scratch.path())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    while !scratch.path().join("set/liars-1.jsonl").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    scratch.shell(&format!("kill -INT {}", child.id()));
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.signal(), Some(2));

    let records = scratch.read("set/liars-1.jsonl");
    let parsed = records
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let wrote = format!("Wrote {} puzzle", parsed.count());
    assert!(String::from_utf8_lossy(&ended.stderr).starts_with(&wrote));
    assert!(records.ends_with('\n'));
    assert_eq!(scratch.count_files("set"), 1);
}

#[test]
fn any_kind_can_be_asked_for_at_a_difficulty_that_it_has() {
    for kind in ["liars", "story"] {
        let drawn = generate(&format!("{kind} --seed 1 --format jsonl"))
            .exits(0)
            .json();
        let level = drawn["difficulty"].as_str().unwrap();
        let asked = generate(&format!("{kind} --seed 2 --difficulty {level}")).exits(0);
        assert_eq!(audit(&asked.stdout, 0)["difficulty"], level);
    }
}

#[test]
fn a_request_that_cannot_be_met_ends_with_the_reason() {
    let refuses = |line, status, reason| generate(line).exits(status).says(reason);
    refuses("grid --size 3x2 --clues next_to", 3, "mirror image");
    refuses(
        "grid --size 2x1 --difficulty expert",
        3,
        "those tried were easier",
    );
    refuses(
        "grid --theme club --clues left_of",
        2,
        "`left_of` needs a row or a circle",
    );
    refuses("grid --size 13x2", 2, "2 to 12 places");
    refuses("grid --count 2", 2, "--out");
    refuses("story --rows 3", 2, "at least");
    refuses("story --speakers 3 --lines 2", 2, "at least 3 lines");
    refuses("liars --speakers 9", 2, "2..=8");
}

#[test]
fn a_file_that_cannot_be_built_on_ends_with_the_reason() {
    let clash = format!("{PETS}Ann is cat\nAnn is dog");
    let story = bundled("cheryl");
    let shadow = format!("{PETS}let distinct(a) = true");
    let idle = "domain t(a, b): p 1, q 2\nunknown x in t\nA sees x\nA: know";

    for (line, input, status, reason) in [
        ("grid --from -", &*clash, 2, "no solution fits"),
        ("grid --from -", &story, 2, "generate story"),
        ("grid --from - --clues distinct", &shadow, 2, "hides"),
        ("story --from -", PETS, 2, "no dialogue"),
        ("story --from -", idle, 3, "no table"),
    ] {
        generate_from(line, input).exits(status).says(reason);
    }
}

#[test]
fn a_batch_that_runs_out_keeps_the_puzzles_that_there_are() {
    let ran = generate_from("grid --from - --clues same --count 50 --format jsonl", PETS)
        .exits(3)
        .says("only 18 different puzzles");
    assert_eq!(ran.stdout.lines().count(), 18);
}

#[test]
fn handouts_read_well() {
    let prices = r#"domain child: Ann, Ben, Cy, Di
domain fruit: lime, orange, pear, plum
domain color: blue, orange, red, white
domain price: "$1.50" = 150, "$2" = 200, "$2.50" = 250, "$4" = 400
match child, fruit, color, price
Ann is not red"#;
    let ran = [
        generate("grid --size 5x4 --theme street --seed 1 --format text"),
        generate("grid --size 6x2 --theme table --seed 1 --format text --no-answer"),
        generate("grid --size 4x4 --theme station --seed 1 --format text --no-answer"),
        generate("liars --seed 1 --format text"),
        generate("letters --seed 1 --format text"),
        generate("story --seed 1 --format text"),
        generate_from("grid --from - --seed 1 --format text --no-answer", prices),
        generate_from("story --from - --seed 1 --format text", &bundled("cheryl")),
    ];
    insta::assert_snapshot!(ran.map(|ran| ran.transcript()).concat());
}

#[test]
fn a_page_keeps_names_as_text_and_the_answer_apart() {
    let puzzle = "domain a: \"<script>\", b\ndomain c: \"</li>\", d\nmatch a, c";
    let page = |flags: &str| {
        let line = format!("grid --from - --seed 1 --format html{flags}");
        generate_from(&line, puzzle).exits(0)
    };
    page("").says("script&").never_says("<script>");
    page("").says("<h1>Answer");
    page(" --no-answer").never_says("<h1>Answer");
}
