//! Files of format 1 keep their meaning.
//!
//! Between them the puzzles in `format1/` use every form of the language. Beside each is what
//! release 0.1.0 gave for `run --all --format json`. Warnings may come and go, and solutions may
//! be listed in any order.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::samples;
use crate::sandbox::Sandbox;

/// Each puzzle's file name, its text and its recorded results.
fn recordings() -> Vec<(String, String, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/format1");
    let mut recordings = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|ending| ending == "puzzle") {
            let name = path.file_name().unwrap().to_str().unwrap().to_owned();
            let text = fs::read_to_string(&path).unwrap();
            let recorded = fs::read_to_string(path.with_extension("json")).unwrap();
            recordings.push((name, text, serde_json::from_str(&recorded).unwrap()));
        }
    }
    assert!(recordings.len() >= 28);
    recordings
}

/// The given fields of each object in a list, so that a release may add others.
fn pick(list: &Value, fields: &[&str]) -> Vec<String> {
    let mut rows = Vec::new();
    for object in list.as_array().unwrap() {
        let mut row: Value = fields.iter().map(|&field| object[field].clone()).collect();
        row.sort_all_objects();
        rows.push(row.to_string());
    }
    rows
}

fn solutions(report: &Value) -> Vec<String> {
    let mut solutions = pick(&report["solutions"], &["unknowns", "grids"]);
    solutions.sort();
    solutions
}

fn assert_solved_as_recorded(sandbox: &Sandbox, name: &str, recorded: &Value) {
    let report = sandbox.json(0, &format!("run {name} --all"));
    for field in ["title", "status", "solution_count"] {
        assert_eq!(report[field], recorded[field], "{name}: {field}");
    }
    assert_eq!(solutions(&report), solutions(recorded), "{name}");

    let answers = |report: &Value| pick(&report["answers"], &["context", "values", "complete"]);
    assert_eq!(answers(&report), answers(recorded), "{name}");

    let steps = |report: &Value| pick(&report["steps"], &["line", "remaining"]);
    assert_eq!(steps(&report), steps(recorded), "{name}");
}

#[test]
fn every_file_has_its_recorded_solutions() {
    let sandbox = Sandbox::new();
    for (name, text, recorded) in recordings() {
        sandbox.write(&name, text);
        assert_solved_as_recorded(&sandbox, &name, &recorded);
    }
}

#[test]
fn formatting_keeps_the_solutions() {
    let sandbox = Sandbox::new();
    for (name, text, recorded) in recordings() {
        sandbox.write(&name, text);
        sandbox.call(0, &format!("fmt {name}"));
        assert_solved_as_recorded(&sandbox, &name, &recorded);
    }
}

#[test]
fn any_usual_encoding_and_line_end_is_read() {
    let text = samples::GRID.replace("Cy", "Zoë");
    let marked = format!("\u{feff}{text}");
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin_1 = text.chars().map(|c| u8::try_from(c).unwrap()).collect();
    let files: [Vec<u8>; 6] = [
        marked.into_bytes(),
        little_endian,
        big_endian,
        latin_1,
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
    ];

    let sandbox = Sandbox::new();
    for bytes in files {
        sandbox.write("saved.puzzle", bytes);
        let report = sandbox.json(0, "run saved.puzzle");
        assert_eq!(report["answers"][0]["values"][0], "Zoë");
        assert_eq!(report["expects"][0]["line"], 11);
    }
}
