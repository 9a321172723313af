//! The stages of a hint, and what steps tell of techniques and cases.

use puzzlec::{Ending, HintPart, HintStage, Puzzle, Rule};
use serde_json::{Value, json};

use crate::samples;
use crate::sandbox::Sandbox;

#[test]
fn a_hint_has_three_stages() {
    let stages = |hint: &Value| {
        let parts = hint["stages"].as_array().unwrap().iter();
        Value::from_iter(parts.map(|part| part["stage"].clone()))
    };
    let sandbox = Sandbox::new();
    for (flag, expected) in [
        ("", json!(["where", "how", "step"])),
        ("--stage step", json!(["where", "how", "step"])),
        ("--stage how", json!(["where", "how"])),
        ("--stage where", json!(["where"])),
        ("--stage 1", json!(["where"])),
    ] {
        let hint = sandbox.json(0, format!("hint grid.puzzle {flag}").trim());
        assert_eq!(stages(&hint), expected);
        assert_eq!(hint["step"].is_null(), expected[2].is_null());
        assert!(hint["stages"][0]["text"].is_string());
    }

    let hint = Puzzle::new(samples::GRID).hint().unwrap();
    let parts: Vec<HintPart> = hint.up_to(HintStage::How).stages;
    assert_eq!((parts.len(), parts[0].stage), (2, HintStage::Where));
    assert!(HintStage::How < HintStage::Step && !parts[1].text.is_empty());
}

#[test]
fn techniques_cases_and_the_legend() {
    let explained = |text: &str| json!(Puzzle::new(text).explain().unwrap());
    let row = "unknown c[1..3, 1..3] in 1..3\ndistinct(c[1, 1..3])";
    let board = explained(&format!("{row}\nc[1, 1] = 1 and c[1, 2] = 2"));
    assert!(board["legend"].is_string());
    assert_eq!(board["steps"][1]["technique"], "hidden single");

    let sum = explained("unknown x, y, z in 1..3\nx + y + 3 * z = 12");
    assert_eq!(sum["steps"][0]["cases"].as_array().unwrap().len(), 3);
    assert_eq!(json!([Rule::Pointing]), json!(["pointing"]));
    assert_eq!(json!([Ending::Stopped]), json!(["stopped"]));
}
