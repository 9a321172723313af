//! Holds the code to what `docs/architecture.md` says of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use regex::Regex;
use walkdir::WalkDir;

use crate::support::root;

/// A file under `src`.
struct SourceFile {
    /// From `src`, with `/` between its parts.
    path: String,
    text: String,
}

impl SourceFile {
    fn all() -> Vec<Self> {
        let src = root().join("src");
        let mut files = Vec::new();
        for entry in WalkDir::new(&src) {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                let inside = path.strip_prefix(&src).unwrap().display().to_string();
                files.push(Self {
                    path: inside.replace('\\', "/"),
                    text: fs::read_to_string(&path).unwrap(),
                });
            }
        }
        files
    }

    /// The files of the library, apart from its root and its tests.
    fn of_library() -> Vec<Self> {
        let mut files = Self::all();
        files.retain(|file| !matches!(file.module(), "bin" | "lib" | "playground" | "testing"));
        files.retain(|file| !file.path.contains("tests"));
        files
    }

    fn module(&self) -> &str {
        self.path.split(['/', '.']).next().unwrap()
    }

    /// Without its comments, or any tests at its end.
    fn code(&self) -> String {
        let product = self.text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = product.lines();
        let code = lines.filter(|line| !line.trim_start().starts_with("//"));
        code.collect::<Vec<_>>().join("\n")
    }
}

/// The modules in the order of the page's code map.
fn mapped_modules() -> Vec<String> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let (_, map) = page.split_once("## Code map").unwrap();
    let (map, _) = map.split_once("\n## ").unwrap();
    let name = Regex::new(r"`(\w+)`").unwrap();
    let first_cells = map.lines().filter_map(|line| line.split('|').nth(1));
    let names = first_cells.flat_map(|cell| name.captures_iter(cell));
    names.map(|found| found[1].to_owned()).collect()
}

/// The library's files whose code has a match, each with the text that matches.
fn library_files_with(pattern: &str) -> Vec<(String, String)> {
    let pattern = Regex::new(pattern).unwrap();
    let mut found = Vec::new();
    for file in SourceFile::of_library() {
        if let Some(text) = pattern.find(&file.code()) {
            found.push((file.path.clone(), text.as_str().to_owned()));
        }
    }
    found
}

#[test]
fn the_map_has_every_module() {
    let files = SourceFile::of_library();
    let modules: BTreeSet<&str> = files.iter().map(SourceFile::module).collect();
    let mut mapped = mapped_modules();
    mapped.sort();
    assert_eq!(mapped, Vec::from_iter(modules));
}

#[test]
fn a_module_uses_only_those_above_it() {
    let order = mapped_modules();
    let rank = |module: &str| order.iter().position(|each| each == module);
    let import = Regex::new(r"crate::(\{[^;]*\}|\w+)").unwrap();
    let first_segment = Regex::new(r"(?:^|[{,]\s*)(\w+)").unwrap();

    let mut upward = Vec::new();
    for file in SourceFile::of_library() {
        for paths in import.captures_iter(&file.code()) {
            for used in first_segment.captures_iter(&paths[1]) {
                if rank(&used[1]) > rank(file.module()) {
                    upward.push(format!("{} uses {}", file.path, &used[1]));
                }
            }
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn no_back_end_sees_syntax() {
    let mut users = library_files_with(r"crate::(syntax|lower)\b");
    let back_ends = ["model/", "search/", "filter/", "solve/"];
    users.retain(|(path, _)| back_ends.iter().any(|folder| path.starts_with(folder)));
    assert_eq!(users, []);
}

#[test]
fn the_library_does_no_input_or_output_and_reads_no_clock() {
    let pattern = r"std::(fs|io|env|net|process)\b|\b(Instant|SystemTime|e?println!|dbg!)";
    assert_eq!(library_files_with(pattern), []);
}

#[test]
fn the_library_names_no_flag() {
    assert_eq!(library_files_with(r#"[ `"]--[a-z]+"#), []);
}

#[test]
fn only_the_renderer_for_terminals_knows_of_colour() {
    let mut users = library_files_with(r"anstyle|miette|(?i)\\x1B|\\u\{1B\}\[");
    users.retain(|(path, _)| !path.starts_with("markup/terminal/"));
    assert_eq!(users, []);
}

#[test]
fn no_two_types_share_a_name() {
    let declaration = r"(?m)^(?:\s*(?:pub\S* )?(?:struct|enum|trait)|(?:pub\S* )?type) (\w+)";
    let declaration = Regex::new(declaration).unwrap();
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for file in SourceFile::all() {
        for found in declaration.captures_iter(&file.text) {
            let paths = homes.entry(found[1].to_owned()).or_default();
            paths.push(file.path.clone());
        }
    }
    homes.retain(|_, paths| paths.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}

#[test]
fn every_file_starts_by_saying_what_it_is_for() {
    for file in SourceFile::all() {
        assert!(file.text.starts_with("//! "), "{}", file.path);
    }
}
