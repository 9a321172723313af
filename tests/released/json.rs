//! The names and types of the fields of every JSON shape. A release may add fields.
//!
//! A shape is written as JSON: a string names the types that are allowed, a list gives the shape
//! of every item, and an object gives the fields that must be there.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "list",
        Value::Object(_) => "object",
    }
}

#[track_caller]
fn assert_shape(value: &Value, shape: &Value) {
    match (value, shape) {
        (_, Value::String(types)) => {
            let is_allowed = types.split(" or ").any(|name| name == type_name(value));
            assert!(is_allowed, "{value} should be {types}");
        }
        (Value::Array(items), Value::Array(item_shape)) => {
            for item in items {
                assert_shape(item, &item_shape[0]);
            }
        }
        (Value::Object(fields), Value::Object(field_shapes)) => {
            for (name, field_shape) in field_shapes {
                assert!(fields.contains_key(name), "no `{name}` in {value}");
                assert_shape(&fields[name], field_shape);
            }
        }
        _ => panic!("{value} should be like {shape}"),
    }
}

/// An empty list fits any shape, so each test also names items that must be there.
#[track_caller]
fn assert_has(value: &Value, pointers: &[&str]) {
    for pointer in pointers {
        assert!(value.pointer(pointer).is_some(), "no {pointer} in {value}");
    }
}

fn diagnostic() -> Value {
    json!({
        "severity": "string",
        "code": "string",
        "message": "string",
        "file": "string",
        "line": "integer or null",
        "column": "integer or null",
        "end_line": "integer or null",
        "end_column": "integer or null",
        "help": "string or null",
        "fix": "object or null",
    })
}

fn solution() -> Value {
    json!({"unknowns": "object", "grids": [["object"]]})
}

fn report() -> Value {
    json!({
        "title": "string or null",
        "status": "string",
        "backend": "string or null",
        "solution_count": "integer",
        "complete": "boolean",
        "solutions": [solution()],
        "answers": [{"question": "string", "values": "list", "complete": "boolean"}],
        "steps": [{"line": "integer", "remaining": "integer"}],
        "expects": [{"line": "integer", "holds": "boolean or null"}],
        "conflict": ["integer"],
        "repairs": ["integer"],
        "diagnostics": [diagnostic()],
    })
}

fn deduction() -> Value {
    json!({
        "rule": "string",
        "clues": ["integer"],
        "given": ["string"],
        "concludes": ["string"],
        "text": "string",
    })
}

fn story_step() -> Value {
    let mut step = deduction();
    step["remaining"] = json!("integer");
    step["clauses"] = json!([{
        "text": "string",
        "removed": "integer",
        "groups": [{"worlds": ["string"], "reason": "string"}],
    }]);
    step
}

#[test]
fn run() {
    let sandbox = Sandbox::new();
    let run = |status, arguments| {
        let printed = sandbox.json(status, &format!("run {arguments}"));
        assert_shape(&printed, &report());
        printed
    };

    let grid = run(0, "grid.puzzle");
    assert_eq!(grid["title"], "Pets");
    assert_eq!(grid["status"], "unique");
    assert_eq!(
        grid["solutions"][0]["grids"][0][0],
        json!({"house": 1, "person": "Bob", "pet": "dog"})
    );
    assert_eq!(grid["answers"][0]["question"], "Who has the fish?");
    assert_eq!(grid["expects"][0]["holds"], true);

    let story = run(0, "story.puzzle --trace");
    assert_eq!(story["solutions"][0]["unknowns"], json!({"a": 2, "b": 3}));
    assert_eq!(story["answers"][0]["question"], "b");
    assert_eq!(story["steps"][0]["remaining"], 4);

    let clash = run(1, "clash.puzzle");
    assert_eq!(clash["status"], "none");
    assert_eq!(clash["conflict"], json!([2, 3]));
    assert_has(&clash, &["/repairs/1"]);

    assert_eq!(run(0, "pairs.puzzle")["status"], "several");
    assert_eq!(run(1, "failing.puzzle")["expects"][0]["holds"], false);
    assert_eq!(run(2, "misspelt.puzzle")["status"], "error");
    assert_eq!(run(2, "missing.puzzle")["backend"], Value::Null);

    let stopped = run(3, "story.puzzle --backend filter --max-worlds 2");
    assert_eq!(stopped["status"], "unknown");
    assert_eq!(stopped["complete"], false);
}

#[test]
fn run_gives_each_kind_of_value() {
    let sandbox = Sandbox::new();
    let text = "domain person: Ann, Bob
        unknown x in 0..0
        for p in person { ask p, x, x = 0, 1 / x, (x, x) }";
    sandbox.write("values.puzzle", text);
    let report = sandbox.json(0, "run values.puzzle");
    assert_eq!(report["answers"][0]["context"], "p = Ann");
    assert_eq!(
        report["answers"][0]["values"],
        json!([["Ann", 0, true, null, [0, 0]]])
    );

    let vast = sandbox.json(0, "run vast.puzzle --count");
    assert_eq!(vast["solution_count"], "590295810358705651712");
    assert_eq!(vast["steps"][0]["remaining"], "590295810358705651712");
}

#[test]
fn run_with_stats_and_all() {
    let stats = json!({"stats": {
        "raw_space": "integer",
        "work": "object",
        "seconds": {"compile": "float", "solve": "float", "answer": "float"},
    }});
    let sandbox = Sandbox::new();
    for (flags, listed) in [("--count", 20), ("--all", 28)] {
        let printed = sandbox.json(0, &format!("run pairs.puzzle --stats {flags}"));
        assert_shape(&printed, &report());
        assert_shape(&printed, &stats);
        assert_eq!(printed["stats"]["raw_space"], 64);
        assert_eq!(printed["solutions"].as_array().unwrap().len(), listed);
    }
    assert_shape(&sandbox.json(0, "run story.puzzle --stats"), &stats);
    assert_shape(&sandbox.json(0, "run story.puzzle --all"), &report());
    assert_shape(&sandbox.json(1, "run clash.puzzle --all"), &report());
    assert_shape(&sandbox.json(2, "run misspelt.puzzle --all"), &report());
}

#[test]
fn check() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.json(0, "check grid.puzzle")["diagnostics"],
        json!([])
    );

    let printed = sandbox.json(2, "check misspelt.puzzle warning.puzzle");
    assert_shape(&printed, &json!({"diagnostics": [diagnostic()]}));
    assert_eq!(printed["diagnostics"][1]["severity"], "warning");

    let error = &printed["diagnostics"][0];
    assert_eq!(error["severity"], "error");
    assert_eq!(error["code"], "unknown-name");
    assert_eq!(error["file"], "misspelt.puzzle");
    assert_eq!(error["fix"]["replacement"], "total");
    for (field, value) in [
        ("line", 2),
        ("column", 1),
        ("end_line", 2),
        ("end_column", 5),
    ] {
        assert_eq!(error[field], value);
        assert_eq!(error["fix"][field], value);
    }
}

#[test]
fn explain_facts() {
    let shape = json!({
        "complete": "boolean",
        "difficulty": "string",
        "ending": "string",
        "steps": [deduction()],
        "diagnostics": [diagnostic()],
    });
    let sandbox = Sandbox::new();
    for (status, file, ending) in [
        (0, "grid", "solved"),
        (0, "pairs", "open"),
        (1, "clash", "impossible"),
    ] {
        let printed = sandbox.json(status, &format!("explain {file}.puzzle"));
        assert_shape(&printed, &shape);
        assert_has(&printed, &["/steps/0/clues/0", "/steps/0/concludes/0"]);
        assert_eq!(printed["ending"], ending);
        assert_eq!(printed["complete"], ending == "solved");
    }

    let printed = sandbox.json(0, "explain supposition.puzzle");
    let supposition = &printed["steps"][0];
    assert_shape(&printed, &shape);
    assert_shape(
        supposition,
        &json!({"suppose": "string", "steps": [deduction()]}),
    );
    assert_has(supposition, &["/steps/0/given/0"]);
    assert_eq!(supposition["rule"], "suppose");
}

#[test]
fn explain_a_story() {
    let shape = json!({
        "complete": "boolean",
        "difficulty": "string",
        "worlds": "integer",
        "solution_count": "integer",
        "steps": [story_step()],
        "diagnostics": [diagnostic()],
    });
    let printed = Sandbox::new().json(0, "explain story.puzzle");
    assert_shape(&printed, &shape);
    assert_has(
        &printed,
        &[
            "/steps/2/concludes/0",
            "/steps/2/clauses/0/groups/0/worlds/0",
        ],
    );
    assert_eq!(printed["worlds"], 6);
    assert_eq!(printed["solution_count"], 1);
    assert_eq!(printed["steps"][0]["rule"], "observation");
    assert_eq!(printed["steps"][2]["rule"], "announcement");
    assert_eq!(printed["steps"][3]["rule"], "actually");
}

#[test]
fn explain_why_of_facts() {
    let shape = json!({
        "fact": "string",
        "ruled_out": "boolean",
        "clues": ["integer"],
        "steps": [deduction()],
        "text": "string",
        "diagnostics": [diagnostic()],
    });
    let sandbox = Sandbox::new();
    let ruled_out = sandbox.json(0, "explain grid.puzzle --why 'Ann at 1'");
    assert_shape(&ruled_out, &shape);
    assert_has(&ruled_out, &["/clues/0", "/steps/0"]);
    assert_eq!(ruled_out["fact"], "Ann at 1");
    assert_eq!(ruled_out["ruled_out"], true);

    let possible = sandbox.json(0, "explain grid.puzzle --why 'Ann at 2'");
    assert_shape(&possible, &shape);
    assert_eq!(possible["ruled_out"], false);
}

#[test]
fn explain_the_real_world_of_a_story() {
    let shape = json!({
        "real_world": {
            "world": "string",
            "reasons": [{"agent": "string", "line": "integer or null", "text": "string"}],
        },
    });
    let printed = Sandbox::new().json(0, "explain story.puzzle");
    assert_shape(&printed, &shape);
    assert_has(&printed, &["/real_world/reasons/0"]);
}

#[test]
fn explain_why_of_a_story() {
    let shape = json!({
        "fact": "string",
        "ruled_out": "boolean",
        "steps": [story_step()],
        "text": "string",
        "diagnostics": [diagnostic()],
    });
    let sandbox = Sandbox::new();
    let ruled_out = sandbox.json(0, "explain story.puzzle --why 'a = 1'");
    assert_shape(&ruled_out, &shape);
    assert_has(&ruled_out, &["/steps/0/clauses/0"]);
    assert_eq!(ruled_out["ruled_out"], true);

    let possible = sandbox.json(0, "explain story.puzzle --why 'a = 2'");
    assert_shape(&possible, &shape);
    assert_eq!(possible["ruled_out"], false);
}

#[test]
fn hint() {
    let shape = json!({
        "status": "string",
        "step": "object or null",
        "wrong": ["string"],
        "text": "string",
        "diagnostics": [diagnostic()],
    });
    let sandbox = Sandbox::new();
    let hint = |exit_status, arguments, status: &str| {
        let printed = sandbox.json(exit_status, &format!("hint {arguments}"));
        assert_shape(&printed, &shape);
        assert_eq!(printed["status"], status);
        printed
    };
    assert_shape(&hint(0, "grid.puzzle", "step")["step"], &deduction());
    assert_shape(&hint(0, "story.puzzle", "step")["step"], &story_step());
    hint(
        0,
        "pairs.puzzle --assume 'x = 1' --assume 'y = 2'",
        "solved",
    );
    hint(0, "pairs.puzzle --without 1", "open");
    hint(
        1,
        "pairs.puzzle --assume 'x = 5' --assume 'y = 2'",
        "clashing",
    );
    hint(1, "clash.puzzle", "impossible");

    let wrong = hint(1, "grid.puzzle --assume 'Ann at 1'", "wrong");
    assert_eq!(wrong["wrong"], json!(["Ann at 1"]));
    assert_eq!(wrong["step"], Value::Null);
}

#[test]
fn explain_and_hint_on_an_error() {
    let sandbox = Sandbox::new();
    for command in ["explain", "explain --why 'total = 1'", "hint"] {
        for file in ["misspelt.puzzle", "missing.puzzle"] {
            let printed = sandbox.json(2, &format!("{command} {file}"));
            assert_shape(&printed, &json!({"diagnostics": [diagnostic()]}));
            assert_eq!(printed["diagnostics"][0]["severity"], "error");
        }
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn audit() {
    let shape = json!({
        "file": "string",
        "title": "string or null",
        "status": "string",
        "unique": "boolean",
        "determined": "boolean",
        "answers": [
            {"question": "string", "values": "list", "complete": "boolean", "unique": "boolean"}
        ],
        "redundant": ["integer"],
        "redundant_together": ["integer"],
        "unjudged": ["integer"],
        "unmentioned": [{"domain": "string", "member": "string"}],
        "difficulty": "string or null",
        "difficulty_reason": "string or null",
        "proposals": ["string"],
        "complete": "boolean",
        "diagnostics": [diagnostic()],
    });
    let sandbox = Sandbox::new();
    let unique = sandbox.json(0, "audit grid.puzzle");
    assert_shape(&unique, &shape);
    assert_shape(
        &unique,
        &json!({"difficulty": "string", "difficulty_reason": "string"}),
    );
    assert_has(
        &unique,
        &["/answers/0", "/redundant/0", "/redundant_together/0"],
    );
    assert_eq!(unique["file"], "grid.puzzle");
    assert_eq!(unique["unique"], true);

    let loose = sandbox.json(1, "audit grid.puzzle --without 3,4,5");
    assert_shape(&loose, &shape);
    assert_has(&loose, &["/unmentioned/0", "/proposals/0"]);
    assert_eq!(loose["determined"], false);

    let printed = sandbox.call(2, "audit story.puzzle misspelt.puzzle --format json");
    let audits = json_lines(&printed.stdout);
    assert_eq!(audits.len(), 2);
    assert_shape(&audits[0], &shape);
    assert_shape(&audits[1], &shape);
    assert_eq!(audits[1]["complete"], false);
}

#[test]
fn generate() {
    let shape = json!({
        "seed": "integer",
        "title": "string",
        "source": "string",
        "text": "string",
        "solution": solution(),
        "difficulty": "string",
    });
    let sandbox = Sandbox::new();
    for kind in ["grid --size 3x2", "story"] {
        let printed = sandbox.output(&format!(
            "generate {kind} --seed 7 --count 2 --format jsonl"
        ));
        let records = json_lines(&printed);
        assert_eq!(records.len(), 2);
        for record in records {
            assert_shape(&record, &shape);
            sandbox.write("made.puzzle", record["source"].as_str().unwrap());
            assert_eq!(
                sandbox.json(0, "run made.puzzle")["solutions"][0],
                record["solution"]
            );
        }
    }
}
