//! `read`: the command, its JSON and its part of the library.

use puzzlec::editor::Analysis;
use puzzlec::{
    Advice, Control, Diagnostic, Diagnostics, Markup, Puzzle, Reading, StatementReading,
};
use serde_json::json;

use crate::sandbox::Sandbox;

const TEXT: &str = "unknown x[1..2] in 1..9
7. for i in 1..2 {
    x[i] > 4   ## Each is above four.
}";

#[test]
fn the_command_and_its_exit_statuses() {
    let sandbox = Sandbox::new();
    sandbox.write("read.puzzle", TEXT);
    sandbox.write("wrong.puzzle", "y = 1");
    sandbox.output("help read");
    sandbox.output("read read.puzzle --format text --timeout 600 --max-worlds 100000");
    sandbox.pipe(0, "read -", TEXT);
    sandbox.call(2, "read missing.puzzle");
    assert!(sandbox.json(2, "read wrong.puzzle")["diagnostics"][0].is_object());
}

#[test]
fn the_fields_of_the_json() {
    let sandbox = Sandbox::new();
    sandbox.write("read.puzzle", TEXT);
    let reading = sandbox.json(0, "read read.puzzle");
    assert_eq!(reading["diagnostics"], json!([]));

    let [header, inner] = [1, 2].map(|index| &reading["statements"][index]);
    assert_eq!(header["clue"], 7);
    assert_eq!(header["sentence"], json!(null));
    assert_eq!(inner["line"], 3);
    assert_eq!(inner["source"], "x[i] > 4");
    assert_eq!(inner["sentence"], "Each is above four.");
    assert_eq!(inner["clue"], json!(null));
    assert_eq!(inner["depth"], 1);
    assert!(inner["text"].is_string());
}

#[test]
fn the_library_s_items() {
    let read: Result<Reading, Diagnostics> = Puzzle::new(TEXT).read();
    let reading = read.unwrap();
    let _: (&Vec<Diagnostic>, Markup) = (&reading.diagnostics, reading.markup());
    assert!(serde_json::to_value(&reading).unwrap()["statements"].is_array());

    let inner: &StatementReading = &reading.statements[2];
    let _: (&String, &Option<String>) = (&inner.source, &inner.sentence);
    let place: (usize, Option<u64>, usize) = (inner.line, inner.clue, inner.depth);
    assert_eq!(place, (3, None, 1));

    let analysis = Analysis::new(TEXT, &Control::default());
    let hover = analysis.hover(TEXT.find("x[i]").unwrap()).unwrap();
    assert_eq!(hover.reading, Some(inner.text.clone()));
    assert!(!Advice::ReadTheClues.to_string().is_empty());
}
