//! Runs the example of each code in `examples.md`, and keeps a snapshot of what it prints.
#![cfg(unix)]

use regex::Regex;

use crate::support::Scratch;

const EXAMPLES: &str = include_str!("examples.md");

#[test]
fn each_code_has_an_example() {
    let manual = include_str!("../../../docs/errors.md");
    for row in manual.lines().filter_map(|line| line.strip_prefix("| `")) {
        let (code, _) = row.split_once('`').unwrap();
        assert!(EXAMPLES.contains(&format!("\n### {code}\n")), "{code}");
    }
}

#[test]
fn each_example_gives_its_code() {
    let mut faults = Vec::new();
    for section in EXAMPLES.split("\n### ").skip(1) {
        let code = section.lines().next().unwrap();
        let puzzle = fenced(section, "puzzle example.puzzle").unwrap_or_default();
        let command = fenced(section, "sh").map_or("puzzlec run example.puzzle", str::trim_end);
        let printed = errors_and_status(puzzle, command);

        if !gives(&printed, code) {
            faults.push(format!("the example of {code} prints\n{printed}"));
        } else if code != "stopped" {
            // Which stage a timeout stops depends on the speed of the machine.
            let mut settings = insta::Settings::clone_current();
            settings.set_prepend_module_to_snapshot(false);
            settings.set_omit_expression(true);

            let transcript = format!("{puzzle}$ {command}\n{printed}");
            settings.bind(|| insta::assert_snapshot!(code, transcript));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The first code block that has these words after its opening fence.
fn fenced<'a>(section: &'a str, purpose: &str) -> Option<&'a str> {
    let (_, rest) = section.split_once(&format!("```{purpose}\n"))?;
    let (block, _) = rest.split_once("```")?;
    Some(block)
}

fn errors_and_status(puzzle: &str, command: &str) -> String {
    let folder = Scratch::new();
    folder.write("example.puzzle", puzzle);
    folder.shell(&format!("({command}) >/dev/null; echo \"--- exit $?\""))
}

/// Whether a diagnostic with this code was printed, and no error with another.
fn gives(printed: &str, code: &str) -> bool {
    let heading = Regex::new(r"(?m)^(error|warning)\[([a-z-]+)\]").unwrap();
    let mut is_given = false;
    for captures in heading.captures_iter(printed) {
        let (_, [severity, found]) = captures.extract();
        if found == code {
            is_given = true;
        } else if severity == "error" {
            return false;
        }
    }
    is_given
}
