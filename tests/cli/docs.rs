//! Runs the examples in the README and under `docs/`.
//!
//! Each page gets an empty folder with a copy of `puzzles/` in it, and its code blocks are taken in
//! order. What a block is for is said after its opening fence:
//!
//! | after the fence           | the block is                                                 |
//! |---------------------------|--------------------------------------------------------------|
//! | `puzzle`                  | a whole puzzle, which `run` must pass without a warning      |
//! | `puzzle NAME.puzzle`      | saved under that name, for later commands                    |
//! | `puzzle NAME.puzzle more` | added to the end of that file                                |
//! | `console`                 | shell commands after `$ `, each with all that it prints      |
//! | anything else             | not run, as with `puzzle fragment`, `sh` or `text`           |
//!
//! In a command's output, which is both streams, a line `...` stands for any lines, and `[..]` for
//! any text within a line. A command may end with any status; show one with `; echo $?`.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;
use walkdir::WalkDir;

use crate::support::{Scratch, files_in, root, run};

#[test]
fn examples_are_true() {
    let faults: Vec<String> = pages().iter().flat_map(|page| faults_in(page)).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![root().join("README.md")];
    for entry in WalkDir::new(root().join("docs")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages
}

fn faults_in(page: &Path) -> Vec<String> {
    let folder = folder_with_puzzles();
    let text = fs::read_to_string(page).unwrap();
    let fenced = Regex::new(r"(?ms)^```([^\n]*)\n(.*?)^```$").unwrap();

    let mut faults = Vec::new();
    for block in fenced.captures_iter(&text) {
        let (_, [purpose, body]) = block.extract();
        let start = block.get(0).unwrap().start();
        let line = text[..start].lines().count() + 1;
        for fault in run_block(purpose, body, &folder) {
            faults.push(format!("==== {}:{line}\n{fault}", page.display()));
        }
    }
    faults
}

fn folder_with_puzzles() -> Scratch {
    let folder = Scratch::new();
    for puzzle in files_in("puzzles", "puzzle") {
        let name = puzzle.file_name().unwrap().display();
        folder.write(&format!("puzzles/{name}"), fs::read(&puzzle).unwrap());
    }
    folder
}

/// Does what a block is for, and gives what went wrong.
fn run_block(purpose: &str, body: &str, folder: &Scratch) -> Vec<String> {
    let words: Vec<&str> = purpose.split_whitespace().collect();
    match words[..] {
        ["puzzle"] => return Vec::from_iter(fault_in_puzzle(body)),
        ["console"] => return faults_in_session(body, folder),
        ["puzzle", name] if name.ends_with(".puzzle") => folder.write(name, body),
        ["puzzle", name, "more"] => folder.write(name, folder.read(name) + "\n" + body),
        _ => {}
    }
    Vec::new()
}

fn fault_in_puzzle(puzzle: &str) -> Option<String> {
    let ran = run(puzzle, &[]);
    let is_clean = ran.status == 0 && ran.stderr.is_empty();
    (!is_clean).then(|| ran.transcript())
}

fn faults_in_session(session: &str, folder: &Scratch) -> Vec<String> {
    let mut faults = Vec::new();
    for example in format!("\n{session}").split("\n$ ").skip(1) {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let printed = folder.shell(command);
        if !is_as_shown(&printed, shown) {
            faults.push(format!(
                "$ {command}\n{printed}---- but the page shows\n{shown}"
            ));
        }
    }
    faults
}

/// Space at the ends of lines, and at the very end, does not count.
fn is_as_shown(printed: &str, shown: &str) -> bool {
    let pattern: String = shown.trim_end().lines().map(line_pattern).collect();
    let pattern = Regex::new(&format!("^{pattern}$")).unwrap();

    let lines = printed.trim_end().lines();
    let printed: String = lines.flat_map(|line| [line.trim_end(), "\n"]).collect();
    pattern.is_match(&printed)
}

fn line_pattern(line: &str) -> String {
    if line.trim() == "..." {
        return "(?:.*\n)*".to_owned();
    }
    let literals: Vec<String> = line.trim_end().split("[..]").map(regex::escape).collect();
    literals.join(".*") + "\n"
}
