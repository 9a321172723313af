//! Runs the examples in the README and under `docs/`.
//!
//! Each page gets an empty folder with a copy of `puzzles/` in it, and its code blocks are taken in order. What a block
//! is for is said after its opening fence:
//!
//! | after the fence            | the block is |
//! |----------------------------|--------------|
//! | `puzzle`                   | a whole puzzle, which `run` must pass without a warning |
//! | `puzzle NAME.puzzle`       | saved under that name, for later commands |
//! | `puzzle NAME.puzzle more`  | added to the end of that file |
//! | `console`                  | shell commands after `$ `, each followed by all that it prints, on either stream |
//! | anything else, such as `puzzle fragment`, `sh` or `text` | not run |
//!
//! In a command's output, a line `...` stands for any lines, and `[..]` for any text within a line. A command may end
//! with any status; show one with `; echo $?`.
#![cfg(unix)]

use std::path::Path;
use std::{env, fs};

use regex::Regex;
use walkdir::WalkDir;

use crate::support::{BINARY, Scratch, files_in, finish, isolated, root, run};

#[test]
fn examples_are_true() {
    let under_docs = WalkDir::new(root().join("docs"))
        .into_iter()
        .flatten()
        .map(|entry| entry.into_path());
    let pages =
        under_docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let faults: Vec<String> = pages
        .chain([root().join("README.md")])
        .flat_map(|page| faults_in(&page))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn faults_in(page: &Path) -> Vec<String> {
    let folder = Scratch::new();
    for puzzle in files_in("puzzles", "puzzle") {
        folder.write(
            &format!("puzzles/{}", puzzle.file_name().unwrap().display()),
            fs::read(&puzzle).unwrap(),
        );
    }
    let text = fs::read_to_string(page).unwrap();
    let mut faults = Vec::new();
    for block in Regex::new(r"(?ms)^```([^\n]*)\n(.*?)^```$")
        .unwrap()
        .captures_iter(&text)
    {
        let (_, [purpose, body]) = block.extract();
        let line = text[..block.get(0).unwrap().start()].lines().count() + 1;
        let mut report =
            |fault: String| faults.push(format!("==== {}:{line}\n{fault}", page.display()));
        match purpose.split_whitespace().collect::<Vec<_>>()[..] {
            ["puzzle"] => match run(body, &[]) {
                ran if ran.status == 0 && ran.stderr.is_empty() => {}
                ran => report(ran.transcript()),
            },
            ["puzzle", name] if name.ends_with(".puzzle") => folder.write(name, body),
            ["puzzle", name, "more"] => folder.write(name, folder.read(name) + "\n" + body),
            ["console"] => {
                for example in format!("\n{body}").split("\n$ ").skip(1) {
                    let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                    let printed = shell(command, &folder);
                    if !matches(shown, &printed) {
                        report(format!(
                            "$ {command}\n{printed}---- but the page shows\n{shown}"
                        ));
                    }
                }
            }
            _ => {}
        }
    }
    faults
}

/// All that a shell command prints, with the binary on its path.
pub fn shell(command: &str, folder: &Scratch) -> String {
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        env::var("PATH").unwrap()
    );
    let script = format!("exec 2>&1; {command}");
    finish(
        isolated("sh")
            .args(["-c", &script])
            .env("PATH", path)
            .current_dir(folder.path()),
        "",
    )
    .stdout
}

/// Whether the output is as shown, apart from space at the ends of lines and at the very end.
fn matches(shown: &str, printed: &str) -> bool {
    let line_pattern = |line: &str| match line.trim() {
        "..." => "(?:.*\n)*".to_owned(),
        _ => {
            line.trim_end()
                .split("[..]")
                .map(regex::escape)
                .collect::<Vec<_>>()
                .join(".*")
                + "\n"
        }
    };
    let pattern: String = shown.trim_end().lines().map(line_pattern).collect();
    let printed: String = printed
        .trim_end()
        .lines()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect();
    Regex::new(&format!("^{pattern}$"))
        .unwrap()
        .is_match(&printed)
}
