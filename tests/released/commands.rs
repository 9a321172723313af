//! Every command and flag, with its exit status.

use std::io::{BufRead, BufReader};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::samples;
use crate::sandbox::Sandbox;

const COMMANDS: [&str; 14] = [
    "run",
    "check",
    "test",
    "new",
    "explain",
    "hint",
    "audit",
    "generate",
    "generate grid",
    "generate story",
    "fmt",
    "lsp",
    "completions",
    "man",
];

const LIMITS: &str = "--timeout 600 --max-worlds 100000";

#[test]
fn help_and_version() {
    let sandbox = Sandbox::new();
    for call in [
        "help",
        "--help",
        "-h",
        "--version",
        "-V",
        "generate help grid",
    ] {
        sandbox.output(call);
    }
    for command in COMMANDS {
        sandbox.output(&format!("help {command}"));
        sandbox.output(&format!("{command} --help"));
        sandbox.output(&format!("{command} -h"));
    }
}

#[test]
fn a_wrong_call_has_status_2() {
    let sandbox = Sandbox::new();
    sandbox.call(2, "no-such-command");
    for command in COMMANDS {
        sandbox.call(2, &format!("{command} --no-such-flag"));
    }
    for command in ["run", "check", "explain", "hint", "audit", "fmt"] {
        sandbox.call(2, &format!("{command} missing.puzzle"));
    }
}

#[test]
fn color() {
    let sandbox = Sandbox::new();
    let is_coloured = |call| sandbox.output(call).contains('\x1b');
    assert!(is_coloured("run grid.puzzle --color always"));
    assert!(is_coloured("--color always run grid.puzzle"));
    assert!(!is_coloured("run grid.puzzle --color never"));
    assert!(!is_coloured("run grid.puzzle --color auto"));
    for command in COMMANDS {
        sandbox.output(&format!("{command} --color never --help"));
    }
}

#[test]
fn run_statuses() {
    let sandbox = Sandbox::new();
    sandbox.output("run grid.puzzle");
    sandbox.output("run pairs.puzzle --format text");
    sandbox.pipe(0, "run -", samples::GRID);
    sandbox.pipe(0, "run -", &format!("{}expect 0 solutions", samples::CLASH));
    sandbox.call(1, "run clash.puzzle");
    sandbox.call(1, "run clash.puzzle --deny-warnings");
    sandbox.call(1, "run failing.puzzle");
    sandbox.call(0, "run failing.puzzle --no-expect");
    sandbox.call(0, "run warning.puzzle");
    sandbox.call(2, "run warning.puzzle --deny-warnings");
    sandbox.call(3, "run endless.puzzle --count --timeout 0.05");
    sandbox.call(3, "run story.puzzle --backend filter --max-worlds 2");

    let mistake = sandbox.call(2, "run misspelt.puzzle");
    assert_eq!(mistake.stdout, "");
    assert_ne!(mistake.stderr, "");
}

#[test]
fn run_with_changes() {
    let sandbox = Sandbox::new();
    let count = |flags| {
        let report = sandbox.json(0, &format!("run pairs.puzzle --count {flags}"));
        report["solution_count"].clone()
    };
    assert_eq!(count(""), 28);
    assert_eq!(count(LIMITS), 28);
    assert_eq!(count("--set n=4"), 6);
    assert_eq!(count("--without 1"), 64);
    assert_eq!(count("--assume 'x = 2'"), 6);
    assert_eq!(count("--assume 'x = 2' --assume 'y < 5'"), 2);

    let report = sandbox.json(0, "run grid.puzzle --ask 'pet of Ann' --ask 'house of Bob'");
    assert_eq!(report["answers"][1]["values"], json!(["cat"]));
    assert_eq!(report["answers"][2]["values"], json!([1]));

    for flags in ["--without 1,2", "--without 1 --without 2"] {
        let report = sandbox.json(0, &format!("run clash.puzzle --count {flags}"));
        assert_eq!(report["solution_count"], 5);
    }
    sandbox.call(0, "run failing.puzzle --assume 'x = 5'");
    sandbox.call(2, "run pairs.puzzle --set m=4");
    sandbox.call(2, "run pairs.puzzle --without 9");
}

#[test]
fn run_shows_more() {
    let sandbox = Sandbox::new();
    let plain = sandbox.output("run story.puzzle");
    assert!(sandbox.output("run story.puzzle --trace").len() > plain.len());
    sandbox.output("run story.puzzle --stats");
    sandbox.output("run pairs.puzzle --all");
    sandbox.output("run pairs.puzzle --count");
}

#[test]
fn run_on_each_backend() {
    let sandbox = Sandbox::new();
    for backend in ["search", "filter", "symbolic"] {
        let report = sandbox.json(0, &format!("run pairs.puzzle --count --backend {backend}"));
        assert_eq!(report["backend"], backend);
        assert_eq!(report["solution_count"], 28);
    }
}

#[test]
fn run_watches() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("run grid.puzzle --watch").spawn().unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line)));
    let is_shown = |title: &str| {
        while let Ok(Ok(line)) = lines.recv_timeout(Duration::from_secs(60)) {
            if line.contains(title) {
                return true;
            }
        }
        false
    };

    let ran = is_shown("Pets");
    sandbox.write("grid.puzzle", samples::GRID.replace("Pets", "Animals"));
    let ran_again = is_shown("Animals");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(ran && ran_again);
}

#[test]
fn check() {
    let sandbox = Sandbox::new();
    sandbox.write("folder/inner/wrong.puzzle", samples::MISSPELT);
    sandbox.call(
        0,
        "check grid.puzzle clash.puzzle failing.puzzle --format text",
    );
    sandbox.call(
        0,
        &format!("check pairs.puzzle --set n=3 --without 1 {LIMITS}"),
    );
    sandbox.pipe(0, "check -", samples::GRID);
    sandbox.call(0, "check warning.puzzle");
    sandbox.call(2, "check warning.puzzle --deny-warnings");
    sandbox.call(2, "check grid.puzzle misspelt.puzzle");
    sandbox.call(2, "check folder");
}

#[test]
fn test() {
    let sandbox = Sandbox::new();
    sandbox.write("good/grid.puzzle", samples::GRID);
    sandbox.write("good/.hidden.puzzle", samples::FAILING);
    sandbox.write("bad/inner/failing.puzzle", samples::FAILING);
    sandbox.write("empty/notes.txt", "");
    sandbox.call(
        0,
        &format!("test good story.puzzle warning.puzzle {LIMITS}"),
    );
    sandbox.call(1, "test good bad");
    sandbox.call(1, "test misspelt.puzzle");
    sandbox.call(1, "test warning.puzzle --deny-warnings");
    sandbox.call(2, "test empty");
}

#[test]
fn new() {
    let sandbox = Sandbox::new();
    sandbox.output("new --list");
    sandbox.call(0, "new my-own");
    sandbox.call(0, "run my-own.puzzle");
    sandbox.call(2, "new grid");
    assert_eq!(sandbox.read("grid.puzzle"), samples::GRID);
}

#[test]
fn explain() {
    let sandbox = Sandbox::new();
    for file in ["grid.puzzle", "story.puzzle"] {
        sandbox.output(&format!("explain {file}"));
        sandbox.output(&format!("explain {file} --format text {LIMITS}"));
        let page = sandbox.output(&format!("explain {file} --format html"));
        assert!(page.contains("<html"));
    }
    assert!(
        sandbox
            .output("explain story.puzzle --format dot")
            .contains("graph")
    );
    sandbox.output("explain grid.puzzle --why 'Ann at 1'");
    sandbox.output("explain story.puzzle --why 'a = 1'");
    sandbox.output("explain pairs.puzzle --set n=2");
    sandbox.output("explain clash.puzzle --without 1");
    sandbox.pipe(0, "explain -", samples::GRID);
    sandbox.call(1, "explain clash.puzzle");
    sandbox.call(2, "explain misspelt.puzzle");
    sandbox.call(3, "explain intractable.puzzle --timeout 0.05");
}

#[test]
fn hint() {
    let sandbox = Sandbox::new();
    sandbox.output("hint grid.puzzle");
    sandbox.output(&format!("hint story.puzzle --format text {LIMITS}"));
    sandbox.output("hint grid.puzzle --assume 'Cy at 3' --assume 'dog at 1'");
    sandbox.output("hint pairs.puzzle --set n=2");
    sandbox.output("hint clash.puzzle --without 1");
    sandbox.pipe(0, "hint -", samples::GRID);
    sandbox.call(1, "hint grid.puzzle --assume 'Ann at 1'");
    sandbox.call(1, "hint clash.puzzle");
    sandbox.call(2, "hint misspelt.puzzle");
    sandbox.call(3, "hint intractable.puzzle --timeout 0.05");
}

#[test]
fn audit() {
    let sandbox = Sandbox::new();
    sandbox.write("folder/grid.puzzle", samples::GRID);
    sandbox.output("audit grid.puzzle");
    sandbox.output(&format!("audit folder story.puzzle --format text {LIMITS}"));
    sandbox.output("audit pairs.puzzle --set n=2");
    sandbox.pipe(0, "audit -", samples::GRID);
    sandbox.call(1, "audit grid.puzzle --without 3,4,5");
    sandbox.call(1, "audit clash.puzzle");
    sandbox.call(2, "audit misspelt.puzzle");
    sandbox.call(3, "audit intractable.puzzle --timeout 0.05");
}

/// Generates a puzzle, and asserts that it has one solution.
#[track_caller]
fn generate(sandbox: &Sandbox, arguments: &str) -> String {
    let text = sandbox.output(&format!("generate {arguments}"));
    sandbox.write("made.puzzle", &text);
    assert_eq!(sandbox.json(0, "run made.puzzle")["status"], "unique");
    text
}

#[test]
fn generate_grid() {
    let sandbox = Sandbox::new();
    generate(&sandbox, "grid --size 3x2");
    generate(&sandbox, "grid --seed 1 --from domains.puzzle");
    for theme in ["street", "cinema", "photo", "table", "club"] {
        generate(
            &sandbox,
            &format!("grid --seed 1 --size 3x2 --theme {theme}"),
        );
    }
    sandbox.call(2, "generate grid --size 0x0");
    sandbox.call(3, "generate grid --seed 1 --size 2x2 --difficulty expert");
}

#[test]
fn generate_each_difficulty() {
    let sandbox = Sandbox::new();
    for level in ["easy", "medium", "hard", "expert"] {
        generate(
            &sandbox,
            &format!("grid --seed 1 --size 4x3 --difficulty {level}"),
        );
        assert_eq!(sandbox.json(0, "audit made.puzzle")["difficulty"], level);
    }
}

#[test]
fn generate_each_kind_of_clue() {
    let sandbox = Sandbox::new();
    for (theme, kinds) in [
        (
            "street",
            "at,left_of,right_of,before,after,between,next_to,not_next_to,distance",
        ),
        ("table", "at,opposite"),
        (
            "club",
            "not_same,either,neither,pairs,distinct,compare,difference",
        ),
    ] {
        let flags = format!("--seed 1 --size 4x3 --theme {theme} --clues same,{kinds}");
        generate(&sandbox, &format!("grid {flags}"));
    }
}

#[test]
fn generate_story() {
    let sandbox = Sandbox::new();
    generate(&sandbox, "story --seed 1 --rows 11");
    generate(&sandbox, "story --seed 1 --from dialogue.puzzle");
    sandbox.call(2, "generate story --from misspelt.puzzle");
}

#[test]
fn generate_liars_letters_and_shapes() {
    let sandbox = Sandbox::new();
    for request in [
        "liars",
        "liars --speakers 2",
        "liars --speakers 8",
        "letters",
        "letters --terms 4",
        "story --lines 2",
        "story --lines 6 --speakers 3",
        "grid --size 3x3 --theme market",
        "grid --size 3x3 --theme station",
        "grid --size 3x3 --theme contest",
    ] {
        generate(&sandbox, &format!("{request} --seed 1"));
    }
    for kind in ["liars", "letters", "story"] {
        assert!(
            sandbox
                .output(&format!("generate {kind} --help"))
                .contains("--difficulty")
        );
    }
}

#[test]
fn generate_in_each_format() {
    let sandbox = Sandbox::new();
    for (folder, kind) in [("grids", "grid --size 3x2"), ("stories", "story")] {
        let kind = format!("{kind} --seed 7");
        let text = generate(&sandbox, &kind);
        assert_eq!(
            generate(&sandbox, &format!("{kind} --format puzzle {LIMITS}")),
            text
        );
        assert!(text.contains("\nexpect "));
        assert!(!generate(&sandbox, &format!("{kind} --no-answer")).contains("\nexpect "));

        sandbox.output(&format!("generate {kind} --format text"));
        assert!(
            sandbox
                .output(&format!("generate {kind} --format html"))
                .contains("<html")
        );

        sandbox.call(0, &format!("generate {kind} --count 2 --out {folder}"));
        assert_eq!(fs::read_dir(sandbox.path(folder)).unwrap().count(), 2);
        sandbox.call(0, &format!("test {folder}"));
    }
}

#[test]
fn fmt() {
    let untidy = "unknown   x in 1..3\nx>2";
    let sandbox = Sandbox::new();
    sandbox.write("folder/untidy.puzzle", untidy);
    sandbox.call(1, "fmt --check folder");
    assert_eq!(sandbox.read("folder/untidy.puzzle"), untidy);

    sandbox.call(0, "fmt folder/untidy.puzzle");
    sandbox.call(0, "fmt --check folder");
    let tidy = sandbox.pipe(0, "fmt -", untidy).stdout;
    assert_eq!(sandbox.read("folder/untidy.puzzle"), tidy);
    sandbox.pipe(2, "fmt -", "unknown x in (");
}

#[test]
fn lsp() {
    let frame = |mut message: Value| {
        message["jsonrpc"] = json!("2.0");
        let body = message.to_string();
        format!("Content-Length: {}\r\n\r\n{body}", body.len())
    };
    let start = frame(json!({"id": 1, "method": "initialize", "params": {"capabilities": {}}}))
        + &frame(json!({"method": "initialized", "params": {}}));
    let shutdown = frame(json!({"id": 2, "method": "shutdown"}));
    let exit = frame(json!({"method": "exit"}));

    let sandbox = Sandbox::new();
    for call in ["lsp", "lsp --stdio"] {
        let printed = sandbox.pipe(0, call, &format!("{start}{shutdown}{exit}"));
        assert!(printed.stdout.contains("\"capabilities\""));
    }
    sandbox.pipe(1, "lsp", &format!("{start}{exit}"));
}

#[test]
fn completions_and_man() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        sandbox.output(&format!("completions {shell}"));
    }
    assert!(sandbox.output("man").contains(".TH"));
}

#[test]
fn lsp_takes_the_process_of_its_client() {
    let call = format!("lsp --clientProcessId {}", std::process::id());
    Sandbox::new().pipe(1, &call, "");
}
