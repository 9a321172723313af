//! Every public item of the library. The type annotations are part of the test.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::thread;

use puzzlec::{
    Answer, Backend, Control, Count, Diagnostic, Edit, Entries, Expect, Puzzle, Report, Severity,
    Solution, Status, Step, Value,
};
use serde::Serialize;
use serde_json::json;

use crate::samples;

fn name(text: &str) -> Value {
    Value::Name(String::from(text))
}

#[test]
fn traits() {
    fn handle<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn data<T>()
    where
        T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
        T: Eq + Serialize,
    {
    }
    fn copy<T: Copy>() {}
    fn default<T: Default>() {}
    fn ordered_and_shown<T: Ord + Display>() {}
    fn hash<T: Hash>() {}

    handle::<Puzzle>();
    handle::<Control>();
    data::<Answer>();
    data::<Backend>();
    data::<Count>();
    data::<Diagnostic>();
    data::<Edit>();
    data::<Entries>();
    data::<Expect>();
    data::<Report>();
    data::<Severity>();
    data::<Solution>();
    data::<Status>();
    data::<Step>();
    data::<Value>();
    copy::<Backend>();
    copy::<Severity>();
    copy::<Status>();
    default::<Control>();
    default::<Count>();
    ordered_and_shown::<Count>();
    ordered_and_shown::<Value>();
    hash::<Value>();
}

#[test]
fn signatures() {
    let _: fn(String) -> Puzzle = Puzzle::new;
    let _: fn(Puzzle, String) -> Puzzle = Puzzle::name;
    let _: fn(Puzzle, String, i64) -> Puzzle = Puzzle::set;
    let _: fn(Puzzle, u64) -> Puzzle = Puzzle::without;
    let _: fn(Puzzle, String) -> Puzzle = Puzzle::assume;
    let _: fn(Puzzle, String) -> Puzzle = Puzzle::ask;
    let _: fn(Puzzle) -> Puzzle = Puzzle::count;
    let _: fn(Puzzle, Control) -> Puzzle = Puzzle::control;
    let _: fn(&Puzzle) -> Vec<Diagnostic> = Puzzle::check;
    let _: fn(&Puzzle) -> Report = Puzzle::solve;
    let _: fn(Control, usize) -> Control = Control::with_max_worlds;
    let _: fn(&Control) = Control::cancel;
    let _: fn(&Control) -> u64 = Control::work;
    let _: fn(&Count) -> Option<u64> = Count::to_u64;
    let _: for<'a> fn(&'a Entries, &str) -> Option<&'a Value> = Entries::get;
}

#[test]
fn a_report() {
    let report: Report = Puzzle::new(samples::GRID).solve();
    assert_eq!(report, report.clone());

    let title: Option<String> = report.title;
    let status: Status = report.status;
    let backend: Option<Backend> = report.backend;
    let solution_count: Count = report.solution_count;
    let complete: bool = report.complete;
    let diagnostics: Vec<Diagnostic> = report.diagnostics;
    assert_eq!(title.as_deref(), Some("Pets"));
    assert_eq!(status, Status::Unique);
    assert!(backend.is_some());
    assert_eq!(solution_count.to_u64(), Some(1));
    assert!(complete);
    assert_eq!(diagnostics, []);

    let expects: Vec<Expect> = report.expects;
    let line: usize = expects[0].line;
    let holds: Option<bool> = expects[0].holds;
    assert_eq!((line, holds), (11, Some(true)));
}

#[test]
fn solutions() {
    let solutions: Vec<Solution> = Puzzle::new(samples::GRID).solve().solutions;
    let grids: &Vec<Vec<Entries>> = &solutions[0].grids;
    let row: Vec<(&str, &Value)> = grids[0][0].iter().collect();
    assert_eq!(
        row,
        [
            ("house", &Value::Number(1)),
            ("person", &name("Bob")),
            ("pet", &name("dog"))
        ]
    );

    let report = Puzzle::new(samples::STORY).solve();
    let unknowns: &Entries = &report.solutions[0].unknowns;
    assert_eq!(unknowns.get("b"), Some(&Value::Number(3)));
    assert_eq!(unknowns.get("c"), None);
    assert_eq!(json!(unknowns), json!({"a": 2, "b": 3}));
}

#[test]
fn answers() {
    let text = "domain person: Ann, Bob
        unknown x in 0..0
        for p in person { ask \"All\": p, x, x = 0, 1 / x }";
    let answers: Vec<Answer> = Puzzle::new(text).solve().answers;
    let question: &String = &answers[1].question;
    let context: &Option<String> = &answers[1].context;
    let values: &Vec<Value> = &answers[1].values;
    let complete: bool = answers[1].complete;
    assert_eq!(question, "All");
    assert_eq!(context.as_deref(), Some("p = Bob"));
    assert!(complete);

    let items = vec![
        name("Bob"),
        Value::Number(0_i64),
        Value::Truth(true),
        Value::None,
    ];
    assert_eq!(values, &[Value::List(items)]);
    assert_eq!(json!(values[0]), json!(["Bob", 0, true, null]));
}

#[test]
fn values() {
    let list = Value::List(vec![name("Ann"), Value::Number(-3), Value::Truth(false)]);
    assert_eq!(list.to_string(), "(Ann, -3, false)");
    assert!(!Value::None.to_string().is_empty());
    assert!(Value::Number(2) < Value::Number(10));
}

#[test]
fn steps() {
    let steps: Vec<Step> = Puzzle::new(samples::STORY).solve().steps;
    let line: usize = steps[0].line;
    let remaining: &Count = &steps[0].remaining;
    assert_eq!((line, remaining.to_u64()), (4, Some(4)));
}

#[test]
fn counts() {
    let vast = Puzzle::new(samples::VAST).count().solve().solution_count;
    assert_eq!(vast.to_u64(), None);
    assert_eq!(vast.to_string(), "590295810358705651712");
    assert_eq!(json!(vast), "590295810358705651712");
    assert_eq!(json!(Count::default()), 0);
    assert!(Count::default() < vast);
}

#[test]
fn no_solution() {
    let report = Puzzle::new(samples::CLASH).solve();
    let conflict: Vec<usize> = report.conflict;
    let mut repairs: Vec<usize> = report.repairs;
    repairs.sort_unstable();
    assert_eq!(report.status, Status::None);
    assert_eq!(conflict, [2, 3]);
    assert_eq!(repairs, [2, 3]);
}

#[test]
fn changes() {
    let pairs = Puzzle::new(samples::PAIRS);
    let count = |puzzle: Puzzle| puzzle.count().solve().solution_count.to_u64();
    assert_eq!(pairs.solve().status, Status::Several);
    assert_eq!(count(pairs.clone()), Some(28));
    assert_eq!(count(pairs.clone().set("n", 4)), Some(6));
    assert_eq!(count(pairs.clone().without(1)), Some(64));
    assert_eq!(
        count(pairs.clone().assume("x = 2").assume("y < 5")),
        Some(2)
    );

    let report = pairs.set("n", 3).ask("x + y").solve();
    assert_eq!(report.answers[0].values, [3, 4, 5].map(Value::Number));
}

#[test]
fn diagnostics() {
    let puzzle = Puzzle::new(samples::MISSPELT).name("mine.puzzle");
    let error: Diagnostic = puzzle.check().remove(0);
    assert_eq!(puzzle.solve().status, Status::Error);
    assert_eq!(puzzle.solve().diagnostics[0], error);

    let severity: Severity = error.severity;
    let code: &'static str = error.code;
    let message: String = error.message;
    let file: String = error.file;
    let place: [Option<usize>; 4] = [error.line, error.column, error.end_line, error.end_column];
    let _: Option<String> = error.help;
    assert_eq!(severity, Severity::Error);
    assert_eq!(code, "unknown-name");
    assert!(!message.is_empty());
    assert_eq!(file, "mine.puzzle");
    assert_eq!(place, [2, 1, 2, 5].map(Some));

    let fix: Option<Edit> = error.fix;
    let fix = fix.unwrap();
    let place: [usize; 4] = [fix.line, fix.column, fix.end_line, fix.end_column];
    let replacement: String = fix.replacement;
    assert_eq!(place, [2, 1, 2, 5]);
    assert_eq!(replacement, "total");

    let warnings = Puzzle::new(samples::WARNING).check();
    assert_eq!(warnings[0].severity, Severity::Warning);
}

#[test]
fn cancelling_from_another_thread() {
    let control = Control::default();
    assert_eq!(control.work(), 0);

    let puzzle = Puzzle::new(samples::ENDLESS)
        .count()
        .control(control.clone());
    let solving = thread::spawn(move || puzzle.solve());
    while control.work() == 0 && !solving.is_finished() {
        thread::yield_now();
    }
    control.cancel();
    assert!(!solving.join().unwrap().complete);
    assert!(control.work() > 0);
}

#[test]
fn cancelling_at_the_start() {
    let control = Control::default();
    control.cancel();
    let report = Puzzle::new(samples::ENDLESS).control(control).solve();
    assert_eq!(report.status, Status::Unknown);
}

#[test]
fn a_limit_on_the_worlds_listed() {
    let control = Control::default().with_max_worlds(2);
    let report = Puzzle::new(samples::STORY).control(control).solve();
    let was_listed = report.complete && report.backend == Some(Backend::Filter);
    assert!(!was_listed);
}

#[test]
fn enums_serialise_in_lower_case() {
    let statuses = [
        Status::Unique,
        Status::Several,
        Status::None,
        Status::Unknown,
        Status::Error,
    ];
    let backends = [Backend::Search, Backend::Filter, Backend::Symbolic];
    let severities = [Severity::Error, Severity::Warning];
    assert_eq!(
        json!(statuses),
        json!(["unique", "several", "none", "unknown", "error"])
    );
    assert_eq!(json!(backends), json!(["search", "filter", "symbolic"]));
    assert_eq!(json!(severities), json!(["error", "warning"]));
}

#[test]
fn a_report_serialises_to_what_run_prints() {
    let sandbox = crate::sandbox::Sandbox::new();
    for (status, file) in [
        (0, "grid.puzzle"),
        (0, "story.puzzle"),
        (2, "misspelt.puzzle"),
    ] {
        let report = Puzzle::new(sandbox.read(file)).name(file).solve();
        assert_eq!(json!(report), sandbox.json(status, &format!("run {file}")));
    }
}

#[test]
fn a_front_end_can_refuse_work_and_show_a_name_safely() {
    assert!(puzzlec::Diagnostic::exhausted("no room").is_limit());
    assert!(!puzzlec::words::printable("a\u{1B}").contains('\u{1B}'));
}
