//! A file gives the same result however an editor or a word processor saved it.

use encoding_rs::WINDOWS_1252;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use crate::support::{bundled, piped, run, run_json, utf16};

/// A text as different programs might save it, each with the name of that form.
fn encodings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{FEFF}{text}");
    let from_windows = marked.replace('\n', "\r\n");
    vec![
        ("UTF-16 LE", utf16(text, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(text, u16::to_be_bytes)),
        ("marked UTF-16 LE", utf16(&from_windows, u16::to_le_bytes)),
        ("marked UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("marked UTF-8", marked.into()),
    ]
}

/// Texts that look the same as this one, each with the name of the difference.
fn lookalikes(text: &str) -> Vec<(&'static str, String)> {
    let hyphenated = text
        .replace("day", "\u{AD}day")
        .replace("ality", "al\u{AD}ity");
    vec![
        ("CRLF", text.replace('\n', "\r\n")),
        ("CR", text.replace('\n', "\r")),
        ("no final line end", text.trim_end().to_owned()),
        ("spaces at line ends", text.replace('\n', " \t\n")),
        ("tabs", with_tabs_outside_quotes(text)),
        ("non-breaking spaces", text.replace(' ', "\u{A0}")),
        ("narrow spaces", text.replace(' ', "\u{202F}")),
        ("zero-width spaces", text.replace(' ', "\u{200B} \u{200B}")),
        ("the same in names", text.replacen("er", "e\u{200B}r", 8)),
        ("soft hyphens", hyphenated),
        ("curly quotes", curly(text)),
        ("decomposed accents", text.nfd().collect()),
    ]
}

/// Has every symbol that a word processor replaces.
const SUMS: &str = "\
unknown x, y in -9...9
x * y = -12, x - y >= 7, 2 < x <= 5, y != -3
ask \"Café?\": x
";

/// Each has an accent in it.
fn puzzles() -> [String; 3] {
    [
        bundled("einstein").replace("Swede", "Suédois"),
        bundled("cheryl").replace("August", "Août"),
        SUMS.to_owned(),
    ]
}

fn with_tabs_outside_quotes(text: &str) -> String {
    let mut pieces: Vec<String> = text.split('"').map(str::to_owned).collect();
    for unquoted in pieces.iter_mut().step_by(2) {
        *unquoted = unquoted.replace(' ', "\t");
    }
    pieces.join("\"")
}

fn curly(text: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    let curl = |character| match character {
        '"' => quotes.next().unwrap(),
        '\'' => '’',
        other => other,
    };
    text.chars().map(curl).collect()
}

fn result(file: impl AsRef<[u8]>) -> Value {
    piped(&["run", "-", "--format", "json"], file).json()
}

#[test]
fn every_form_gives_the_same_result() {
    for puzzle in puzzles() {
        let clean = result(&puzzle);
        assert_eq!(clean["status"], "unique");
        for (name, bytes) in encodings(&puzzle) {
            assert_eq!(result(bytes), clean, "{name}");
        }
        for (name, text) in lookalikes(&puzzle) {
            assert_eq!(result(text), clean, "{name}");
        }
    }
}

#[test]
fn windows_1252_gives_the_same_result_with_a_warning() {
    for puzzle in puzzles() {
        let typeset = curly(&puzzle);
        let (bytes, ..) = WINDOWS_1252.encode(&typeset);
        let mut report = result(bytes);
        assert_eq!(report["diagnostics"][0]["code"], "legacy-encoding");

        report["diagnostics"] = json!([]);
        assert_eq!(report, result(&puzzle));
    }
}

#[test]
fn typeset_symbols_are_the_plain_ones() {
    let plain = result(SUMS);
    for minus in ["−", "–"] {
        let typeset = SUMS
            .replace('-', minus)
            .replace('*', "×")
            .replace("<=", "≤")
            .replace(">=", "≥")
            .replace("!=", "≠")
            .replace("...", "…");
        let decomposed: String = typeset.nfd().collect();
        assert_eq!(result(typeset), plain);
        assert_eq!(result(decomposed), plain);
    }
}

#[test]
fn names_may_be_in_any_script() {
    for name in [
        "Немец",
        "Γερμανός",
        "德国人",
        "ドイツ人",
        "독일인",
        "ألماني",
        "גרמני",
        "जर्मन",
        "เยอรมัน",
        "آلمانی\u{200C}ها",
    ] {
        let report = run_json(&bundled("einstein").replace("German", name), &[]);
        let visible = name.replace('\u{200C}', "");
        assert_eq!(report["answers"][0]["values"][0], visible);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let wrong = "\
unknown x in 1..3 # \u{1B}[2J
x = \"\u{1B}]0;title\u{7}\u{9B}\u{202E}\"
x \u{8}= 2
";
    let right = "\
puzzle \"\u{1B}[2J\"
domain d: \"\u{1B}[1m\"
row r: d
ask \"\u{7}\": d of 1
";
    run(wrong, &[]).exits(2).prints_safely();
    run(right, &[]).exits(0).prints_safely();
}
