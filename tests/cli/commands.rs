//! `check`, `test` and `new`, and the bundled puzzles.

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Scratch, bundled, files_in, piped, puzzlec};

const GOOD: &str = "unknown x in 1..3\nx > 2\nexpect x = 3\n";
const DOUBTFUL: &str = "unknown x in 1..3\nX > 2\n";
const WRONG: &str = "unknown total in 1..3\ntotl > 2\n";

fn bundled_names() -> Vec<String> {
    files_in("puzzles", "puzzle")
        .iter()
        .map(|path| path.file_stem().unwrap().display().to_string())
        .collect()
}

#[test]
fn every_bundled_puzzle_passes_without_a_warning() {
    let ran = puzzlec(&["test", "puzzles", "--deny-warnings"]).exits(0);
    assert_eq!(
        ran.stdout,
        format!("{} passed, 0 failed\n", bundled_names().len())
    );
}

#[test]
fn every_bundled_puzzle_has_a_credit_and_an_expect_and_can_be_written() {
    let folder = Scratch::new();
    let listed = folder.puzzlec(&["new", "--list"]).exits(0).stdout;
    assert_eq!(listed.lines().count(), bundled_names().len());
    for name in bundled_names() {
        folder.puzzlec(&["new", &name]).exits(0);
        let text = folder.read(&format!("{name}.puzzle"));
        assert_eq!(text, bundled(&name));
        assert!(
            text.lines().nth(1).unwrap().starts_with("# ") && text.contains("\nexpect "),
            "{name}"
        );
    }
}

#[test]
fn new_writes_a_starter_and_never_overwrites() {
    let folder = Scratch::new();
    folder
        .puzzlec(&["new", "my first"])
        .exits(0)
        .says("puzzlec run \"my first.puzzle\"");
    folder
        .puzzlec(&["run", "my first.puzzle", "--deny-warnings"])
        .exits(0)
        .says("unique");
    folder
        .puzzlec(&["fmt", "--check", "my first.puzzle"])
        .exits(0);
    folder.write("einstein.puzzle", "mine");
    for name in ["einstein", "einstein.puzzle"] {
        folder
            .puzzlec(&["new", name])
            .exits(2)
            .says("already exists");
    }
    assert_eq!(folder.read("einstein.puzzle"), "mine");
    folder
        .puzzlec(&["new", "cherly"])
        .exits(0)
        .says("puzzlec new cheryl");
    folder
        .puzzlec(&["new", "nowhere/x"])
        .exits(2)
        .says("folder");
    for nameless in ["", ".", "..", "-", "sub/"] {
        folder.puzzlec(&["new", nameless]).exits(2);
    }
}

#[test]
fn check_does_not_solve() {
    let ran = piped(
        &["check", "-"],
        "unknown x, y in 1..3\nx < y, y < x\nexpect 1 solution",
    )
    .exits(0);
    assert_eq!(ran.stdout, "1 file checked: 0 errors, 0 warnings\n");
}

#[test]
fn check_gives_one_object_for_all_its_files() {
    let folder = Scratch::new();
    [
        ("a.puzzle", WRONG),
        ("b.puzzle", GOOD),
        ("c.puzzle", DOUBTFUL),
    ]
    .iter()
    .for_each(|(n, t)| folder.write(n, t));
    let files = ["check", "a.puzzle", "b.puzzle", "c.puzzle", "gone.puzzle"];
    let found = folder
        .puzzlec(&[&files[..], &["--format", "json"]].concat())
        .exits(2)
        .json();
    let found: Vec<_> = found["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|d| [&d["file"], &d["code"]])
        .collect();
    let expected = [
        ["a.puzzle", "unknown-name"],
        ["c.puzzle", "other-case"],
        ["gone.puzzle", "unreadable-file"],
    ];
    assert_eq!(json!(found), json!(expected));
    folder
        .puzzlec(&files)
        .exits(2)
        .says("4 files checked: 2 errors, 1 warning");
    folder.puzzlec(&["check", "c.puzzle"]).exits(0);
    folder
        .puzzlec(&["check", "c.puzzle", "--deny-warnings"])
        .exits(2);
}

#[test]
fn test_reports_each_failure_in_order() {
    let folder = Scratch::new();
    folder.write("a/good.puzzle", GOOD);
    folder.write("a/deep/doubtful.puzzle", DOUBTFUL);
    folder.write("a/.hidden/wrong.puzzle", WRONG);
    folder.write("a/notes.txt", "not a puzzle");
    assert_eq!(
        folder.puzzlec(&["test", "a"]).exits(0).stdout,
        "2 passed, 0 failed\n"
    );
    folder
        .puzzlec(&["test", "a", "--deny-warnings"])
        .exits(1)
        .says("1 passed, 1 failed");

    folder.write("b/1.puzzle", bundled("einstein") + "expect Dane is fish\n");
    folder.write("b/2.puzzle", "unknown x, y in 1..3\nx < y, y < x");
    folder.write("b/3.puzzle", WRONG);
    assert_snapshot!(
        folder
            .puzzlec(&["test", "a", "b"])
            .exits(1)
            .says("unknown-name")
            .stdout
    );
}

#[test]
fn test_of_nothing_is_a_mistake() {
    let folder = Scratch::new();
    folder.puzzlec(&["test", "."]).exits(2).says("no puzzle");
    folder
        .puzzlec(&["test", "gone"])
        .exits(1)
        .says("0 passed, 1 failed");
}

#[test]
fn every_command_has_help_and_a_place_in_the_manual() {
    let manual =
        std::fs::read_to_string(crate::support::root().join("docs/command-line.md")).unwrap();
    let help = puzzlec(&["--help"]).exits(0).stdout;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    for command in listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|&command| command != "help")
    {
        assert!(
            manual.contains(&format!("`{command}")),
            "{command} is not in the manual"
        );
    }
    for command in ["run", "check", "test", "new"] {
        let help = puzzlec(&[command, "--help"])
            .exits(0)
            .says("Examples:")
            .stdout;
        for flag in help
            .lines()
            .filter_map(|line| line.split_whitespace().next())
            .filter(|word| word.starts_with("--"))
        {
            assert!(
                manual.contains(&format!("`{flag}")),
                "{command} {flag} is not in the manual"
            );
        }
    }
}
