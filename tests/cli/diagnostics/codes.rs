//! Runs the example of each code in `docs/errors.md`, and keeps a snapshot of it with what it prints.
#![cfg(unix)]

use std::collections::BTreeSet;
use std::fs;

use regex::Regex;

use crate::docs::shell;
use crate::support::{Scratch, root};

#[test]
fn each_example_gives_its_code() {
    let manual = fs::read_to_string(root().join("docs/errors.md")).unwrap();
    let heading = Regex::new(r"(?m)^(error|warning)\[([a-z-]+)\]").unwrap();
    let mut faults = Vec::new();
    for section in manual.split("\n### ").skip(1) {
        let code = section.lines().next().unwrap();
        let block = |fence: &str| {
            Some(
                section
                    .split_once(&format!("```{fence}\n"))?
                    .1
                    .split_once("```")?
                    .0,
            )
        };
        let puzzle = block("puzzle example.puzzle").unwrap_or_default();
        let command = block("sh").map_or("puzzlec run example.puzzle", str::trim_end);
        let folder = Scratch::new();
        folder.write("example.puzzle", puzzle);
        let printed = shell(
            &format!("({command}) >/dev/null; echo \"--- exit $?\""),
            &folder,
        );

        let found: Vec<[&str; 2]> = heading
            .captures_iter(&printed)
            .map(|found| found.extract().1)
            .collect();
        let errors: BTreeSet<&str> = found
            .iter()
            .filter(|[kind, _]| *kind == "error")
            .map(|[_, code]| *code)
            .collect();
        if !found.iter().any(|[_, found]| *found == code)
            || errors.iter().any(|&error| error != code)
        {
            faults.push(format!("the example of {code} prints\n{printed}"));
        } else if code != "stopped" {
            // Which stage a timeout stops depends on the speed of the machine.
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(code, format!("{puzzle}$ {command}\n{printed}"));
            });
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
