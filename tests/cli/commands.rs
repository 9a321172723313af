//! `check`, `test` and `new`, and the bundled puzzles.

use std::collections::BTreeSet;
use std::fs;

use insta::assert_snapshot;

use crate::support::{Scratch, bundled, each, files_in, piped, puzzlec, root};

const GOOD: &str = "unknown x in 1..3\nx > 2\nexpect x = 3\n";
const DOUBTFUL: &str = "unknown x in 1..3\nX > 2\n";
const WRONG: &str = "unknown total in 1..3\ntotl > 2\n";

fn bundled_names() -> Vec<String> {
    let paths = files_in("puzzles", "puzzle");
    let stems = paths.iter().map(|path| path.file_stem().unwrap());
    stems.map(|stem| stem.display().to_string()).collect()
}

#[test]
fn every_bundled_puzzle_passes_without_a_warning() {
    let ran = puzzlec(&["test", "puzzles", "--deny-warnings"]).exits(0);
    let count = bundled_names().len();
    assert_eq!(ran.stdout, format!("{count} passed, 0 failed\n"));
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

        let credit = text.lines().nth(1).unwrap();
        assert!(credit.starts_with("# "), "{name}");
        assert!(text.contains("\nexpect "), "{name}");
    }
}

#[test]
fn new_writes_a_starter_that_is_sound_and_tidy() {
    let folder = Scratch::new();
    let written = folder.puzzlec(&["new", "my first"]);
    written.exits(0).says("puzzlec run \"my first.puzzle\"");

    let mut texts = BTreeSet::new();
    for kind in ["grid", "houses", "liars", "numbers", "knowledge"] {
        let file = format!("{kind}.puzzle");
        folder.puzzlec(&["new", kind, "--kind", kind]).exits(0);
        let solved = folder.puzzlec(&["run", &file, "--deny-warnings"]);
        solved.exits(0).says("unique");
        folder.puzzlec(&["fmt", "--check", &file]).exits(0);
        assert!(texts.insert(folder.read(&file)), "{kind}");
    }
    assert_eq!(folder.read("my first.puzzle"), folder.read("grid.puzzle"));
    assert_ne!(folder.read("liars.puzzle"), bundled("liars"));
}

#[test]
fn new_takes_the_kind_from_the_name() {
    let folder = Scratch::new();
    folder.puzzlec(&["new", "houses"]).exits(0);
    assert!(folder.read("houses.puzzle").contains("\nrow house"));
}

#[test]
fn new_never_overwrites() {
    let folder = Scratch::new();
    folder.write("einstein.puzzle", "mine");
    for name in ["einstein", "einstein.puzzle"] {
        let ran = folder.puzzlec(&["new", name]);
        ran.exits(2).says("already exists");
    }
    assert_eq!(folder.read("einstein.puzzle"), "mine");
}

#[test]
fn new_notices_a_doubtful_name() {
    let folder = Scratch::new();
    let new = |name| folder.puzzlec(&["new", name]);
    new("cherly").exits(0).says("puzzlec new cheryl");
    new("nowhere/x").exits(2).says("folder");
    for nameless in ["", ".", "..", "-", "sub/"] {
        new(nameless).exits(2);
    }
}

#[test]
fn check_does_not_solve() {
    let unsolvable = "unknown x, y in 1..3\nx < y, y < x\nexpect 1 solution";
    let ran = piped(&["check", "-"], unsolvable).exits(0);
    assert_eq!(ran.stdout, "1 file checked: 0 errors, 0 warnings\n");
}

#[test]
fn check_gives_one_object_for_all_its_files() {
    let folder = Scratch::new();
    folder.write("a.puzzle", WRONG);
    folder.write("b.puzzle", GOOD);
    folder.write("c.puzzle", DOUBTFUL);
    let check = |flags: &[&str]| {
        let args = ["check", "a.puzzle", "b.puzzle", "c.puzzle", "gone.puzzle"];
        folder.puzzlec(&[&args, flags].concat()).exits(2)
    };
    check(&[]).says("4 files checked: 2 errors, 1 warning");

    let found = &check(&["--format", "json"]).json()["diagnostics"];
    assert_eq!(each(found, "file"), ["a.puzzle", "c.puzzle", "gone.puzzle"]);
    assert_eq!(
        each(found, "code"),
        ["unknown-name", "other-case", "unreadable-file"]
    );
}

#[test]
fn check_passes_a_warning_unless_it_is_denied() {
    piped(&["check", "-"], DOUBTFUL).exits(0);
    piped(&["check", "-", "--deny-warnings"], DOUBTFUL).exits(2);
}

#[test]
fn test_reports_each_failure_in_order() {
    let folder = Scratch::new();
    folder.write("a/good.puzzle", GOOD);
    folder.write("a/deep/doubtful.puzzle", DOUBTFUL);
    folder.write("a/.hidden/wrong.puzzle", WRONG);
    folder.write("a/notes.txt", "not a puzzle");

    let lenient = folder.puzzlec(&["test", "a"]).exits(0);
    assert_eq!(lenient.stdout, "2 passed, 0 failed\n");

    let strict = folder.puzzlec(&["test", "a", "--deny-warnings"]);
    strict.exits(1).says("1 passed, 1 failed");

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

fn manual() -> String {
    fs::read_to_string(root().join("docs/command-line.md")).unwrap()
}

fn first_word(line: &str) -> Option<&str> {
    line.split_whitespace().next()
}

#[test]
fn every_command_has_a_place_in_the_manual() {
    let manual = manual();
    let help = puzzlec(&["--help"]).exits(0).stdout;
    let (_, rest) = help.split_once("Commands:\n").unwrap();
    let listing = rest.lines().take_while(|line| !line.is_empty());

    for command in listing.filter_map(first_word) {
        let is_documented = manual.contains(&format!("`{command}"));
        assert!(is_documented || command == "help", "{command}");
    }
}

#[test]
fn the_main_commands_have_examples_and_their_flags_are_in_the_manual() {
    let manual = manual();
    for command in ["run", "check", "test", "new"] {
        let help = puzzlec(&[command, "--help"]).exits(0).says("Examples:");
        let first_words = help.stdout.lines().filter_map(first_word);
        for flag in first_words.filter(|word| word.starts_with("--")) {
            assert!(manual.contains(&format!("`{flag}")), "{command} {flag}");
        }
    }
}
