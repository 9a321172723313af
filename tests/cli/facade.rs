//! Whatever a command does, the library does, with the same result.

use puzzlec::{
    Advice, Control, Diagnostic, Diagnostics, Event, Generator, GridRecipe, HintStatus, Puzzle,
    Status, StoryRecipe,
};
use serde_json::json;

use crate::support::{bundled, piped, puzzlec, run_json, utf16};

const CLASSICS: [&str; 2] = ["einstein", "cheryl"];
const STORY: &str = "unknown a, b in 1..4\na < b\nA sees a\nB sees b\nA: not know\n";

fn puzzle(text: &str) -> Puzzle {
    Puzzle::new(text).name("<stdin>")
}

/// What a command prints for a puzzle on its standard input.
fn printed(command: &str, format: &str, text: &str) -> String {
    piped(&[command, "-", "--format", format], text).stdout
}

fn pretty(result: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(result).unwrap() + "\n"
}

#[test]
fn a_report_reads_as_the_command_prints_it() {
    for text in CLASSICS.map(bundled) {
        let markup = puzzle(&text).solve().markup();
        assert_eq!(markup.plain(), printed("run", "text", &text));
        let in_color = piped(&["run", "-", "--color", "always"], &text);
        assert_eq!(markup.colored(), in_color.stdout);
    }
}

#[test]
fn an_explanation_is_data_text_or_a_page() {
    for text in CLASSICS.map(bundled) {
        let explanation = puzzle(&text).explain().unwrap();
        assert!(explanation.complete);
        assert_eq!(pretty(&explanation), printed("explain", "json", &text));
        assert_eq!(explanation.page(), printed("explain", "html", &text));
        let markup = explanation.markup();
        assert_eq!(markup.plain(), printed("explain", "text", &text));
    }
}

#[test]
fn only_a_story_has_a_graph() {
    let graph = |text: &str| puzzle(text).explain().unwrap().graph();
    assert_eq!(graph(STORY).unwrap(), printed("explain", "dot", STORY));
    let errors = graph(&bundled("einstein")).unwrap_err();
    assert_eq!(errors.diagnostics[0].code, "bad-option");
}

#[test]
fn a_hint_and_an_audit_are_data_or_text() {
    for text in CLASSICS.map(bundled) {
        let hint = puzzle(&text).hint().unwrap();
        assert_eq!(pretty(&hint), printed("hint", "json", &text));
        assert_eq!(hint.markup().plain(), printed("hint", "text", &text));

        let audit = puzzle(&text).audit();
        let line = format!("{}\n", json!(audit));
        assert_eq!(line, printed("audit", "json", &text));
        assert_eq!(audit.markup().plain(), printed("audit", "text", &text));
    }
}

#[test]
fn a_generated_puzzle_is_what_the_command_writes() {
    let grid = Generator::grid(GridRecipe::new(5, 4, None), Control::default());
    let story = Generator::story(StoryRecipe::default(), Control::default());
    for (genre, generator) in [("grid", grid), ("story", story)] {
        let generator = generator.unwrap().graded().seed_label("--seed");
        let generated = generator.generate(7).unwrap();
        let written = |format| puzzlec(&["generate", genre, "--seed", "7", "--format", format]);
        assert_eq!(generated.source, written("puzzle").stdout);
        assert_eq!(generated.markup().plain(), written("text").stdout);
        assert_eq!(generated.page(), written("html").stdout);
        assert_eq!(json!(generated), written("jsonl").json());
    }
}

#[test]
fn a_recipe_that_is_out_of_range_is_refused() {
    for (places, domains) in [(0, 3), (1, 3), (4, 0), (13, 2), (2, usize::MAX)] {
        let recipe = GridRecipe::new(places, domains, None);
        let errors = Generator::grid(recipe, Control::default()).unwrap_err();
        assert_eq!(errors.diagnostics[0].code, "bad-option");
    }
    let recipe = StoryRecipe::from_puzzle(puzzle(&bundled("cheryl"))).rows(0);
    let errors = Generator::story(recipe, Control::default()).unwrap_err();
    assert_eq!(errors.diagnostics[0].code, "bad-option");
}

#[test]
fn a_file_is_formatted_in_its_own_encoding() {
    let saved = |text: &str| utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes);
    let formatted = Puzzle::from_bytes(saved("unknown é in 1 .. 3\n")).format();
    let formatted = formatted.unwrap();
    assert!(formatted.changed);
    assert_eq!(formatted.text, "unknown é in 1..3\n");
    assert_eq!(formatted.bytes(), saved(&formatted.text));
    assert!(!Puzzle::new(formatted.text).format().unwrap().changed);
}

#[test]
fn every_call_reports_a_mistake() {
    let wrong = puzzle("unknown x in 1..3\nx + = 2");
    let errors = Diagnostics::from(wrong.check());
    assert!(errors.to_string().starts_with("error["));
    assert_eq!(wrong.explain().unwrap_err(), errors);
    assert_eq!(wrong.why("x = 1").unwrap_err(), errors);
    assert_eq!(wrong.hint().unwrap_err(), errors);
    assert_eq!(wrong.format().unwrap_err(), errors);
    assert_eq!(wrong.solve().diagnostics, errors.diagnostics);
    assert_eq!(wrong.audit().diagnostics, errors.diagnostics);
    assert_eq!(wrong.test().diagnostics, errors.diagnostics);
    assert!(!wrong.solve().passes() && !wrong.test().passes);
}

#[test]
fn a_file_that_cannot_be_had_is_reported_under_its_name() {
    let error = Diagnostic::unreadable("it is lost").with_help("find it");
    let report = Puzzle::unavailable(error.into()).name("a.puzzle").solve();
    assert_eq!(report.status, Status::Error);
    assert_eq!(report.diagnostics[0].file, "a.puzzle");
    assert_eq!(report.diagnostics[0].help.as_deref(), Some("find it"));

    let nothing_wrong = Puzzle::unavailable(Diagnostics::default());
    assert_eq!(nothing_wrong.solve().status, Status::Error);
}

#[test]
fn a_change_is_heeded_after_the_puzzle_has_been_read() {
    let pairs = puzzle("let n = 3\nunknown x in 1..n\nx > 2");
    assert_eq!(pairs.solve().status, Status::Unique);
    assert_eq!(pairs.set("n", 4).solve().status, Status::Several);
}

#[test]
fn a_front_end_puts_advice_in_its_own_words() {
    let mut markup = puzzle("unknown x in 1..9").solve().markup();
    assert!(!markup.plain().contains("--"), "{markup}");
    markup.reword(|advice| (advice == Advice::CountSolutions).then_some("press Count"));
    assert!(markup.plain().contains("; press Count."), "{markup}");
}

#[test]
fn a_listener_hears_the_report_in_order() {
    let mut heard = Vec::new();
    let text = "puzzle \"Odd\"\nunknown x in 1..3\nodd(x)";
    puzzle(text).all().solve_with(|event| match event {
        Event::Paragraph(paragraph) => heard.push(paragraph.plain()),
        Event::Solution(found) => heard.push(json!(found.solution().unknowns).to_string()),
        other => panic!("{other:?}"),
    });
    heard[1..3].sort();
    let verdict = "There are several solutions: 2 in all.\nIf that is a surprise, a reading of the \
                   puzzle says what each line was taken to mean.\n";
    assert_eq!(heard, ["Odd\n", r#"{"x":1}"#, r#"{"x":3}"#, verdict]);
}

#[test]
fn a_puzzles_text_stays_text_on_a_page() {
    let text = "puzzle \"<script>\"\ndomain pet: \"<b>\", cat\nunknown mine in pet\nmine != cat";
    let page = puzzle(text).solve().markup().page("</title>");
    assert!(
        !page.contains("<script>") && !page.contains("<b>"),
        "{page}"
    );
    assert_eq!(page.matches("</title>").count(), 1);
}

#[test]
fn an_assumption_is_the_rest_of_an_actually_line_at_the_end_of_the_file() {
    let facts = "unknown a, b in 1..4\na < b\n";
    for (text, assumed) in [
        (facts, "a = 2"),
        (facts, "a > 1; b < 4"),
        (facts, "a = 2; unknown c in 1..2; ask c"),
        (STORY, "a = 2; B: know"),
    ] {
        let written_out = run_json(&format!("{text}actually {assumed}"), &["--count"]);
        let added = run_json(text, &["--count", "--assume", assumed]);
        for field in ["status", "solution_count", "solutions", "answers"] {
            assert_eq!(added[field], written_out[field], "{field} with {assumed}");
        }
    }
}

#[test]
fn a_story_line_in_an_assumption_counts_for_a_hint_as_it_does_for_solving() {
    // B, who sees 3, could not tell (1, 3) from (2, 3).
    let with = |assumed: &str| puzzle(STORY).assume(assumed);
    assert_eq!(with("b = 3; B: know").solve().status, Status::None);
    assert_eq!(with("b = 3; B: know").hint().unwrap().wrong, ["b = 3"]);
    assert_ne!(with("b = 3").hint().unwrap().status, HintStatus::Wrong);
}
