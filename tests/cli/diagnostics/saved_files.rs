//! A file gives the same result however an editor or a word processor saved it.

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::support::{bundled, piped, run_json};

/// A way of saving text.
type Form = (&'static str, fn(&str) -> Vec<u8>);

const FORMS: &[Form] = &[
    ("UTF-8 with a mark", |text| format!("\u{FEFF}{text}").into()),
    ("UTF-16 LE with a mark", |text| {
        utf16(
            &format!("\u{FEFF}{text}").replace('\n', "\r\n"),
            u16::to_le_bytes,
        )
    }),
    ("UTF-16 BE with a mark", |text| {
        utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes)
    }),
    ("UTF-16 LE", |text| utf16(text, u16::to_le_bytes)),
    ("UTF-16 BE", |text| utf16(text, u16::to_be_bytes)),
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("no final line end", |text| text.trim_end().into()),
    ("spaces at line ends", |text| {
        text.replace('\n', " \t\n").into()
    }),
    ("tabs", |text| outside_quotes(text, " ", "\t")),
    ("non-breaking spaces", |text| {
        text.replace(' ', "\u{A0}").into()
    }),
    ("narrow spaces", |text| text.replace(' ', "\u{202F}").into()),
    ("zero-width spaces by spaces", |text| {
        text.replace(' ', "\u{200B} \u{200B}").into()
    }),
    ("zero-width spaces in names", |text| {
        text.replacen("er", "e\u{200B}r", 8).into()
    }),
    ("soft hyphens", |text| {
        text.replace("day", "\u{AD}day")
            .replace("ality", "al\u{AD}ity")
            .into()
    }),
    ("curly quotes", |text| curly(text).into()),
    ("decomposed accents", |text| {
        text.nfd().collect::<String>().into()
    }),
];

/// Both classics, with an accent in a name, and a puzzle with every symbol that a word processor replaces.
fn puzzles() -> [String; 3] {
    let sums =
        "unknown x, y in -9...9\nx * y = -12, x - y >= 7, 2 < x <= 5, y != -3\nask \"Café?\": x\n";
    [
        bundled("einstein").replace("Swede", "Suédois"),
        bundled("cheryl").replace("August", "Août"),
        sums.to_owned(),
    ]
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn outside_quotes(text: &str, from: &str, to: &str) -> Vec<u8> {
    let piece = |(index, piece): (usize, &str)| {
        if index % 2 == 0 {
            piece.replace(from, to)
        } else {
            piece.to_owned()
        }
    };
    text.split('"')
        .enumerate()
        .map(piece)
        .collect::<Vec<_>>()
        .join("\"")
        .into()
}

fn curly(text: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    text.replace('\'', "’")
        .chars()
        .map(|c| if c == '"' { quotes.next().unwrap() } else { c })
        .collect()
}

fn result(bytes: &[u8]) -> Value {
    piped(&["run", "-", "--format", "json"], bytes).json()
}

#[test]
fn every_form_gives_the_same_result() {
    for puzzle in puzzles() {
        let clean = run_json(&puzzle, &[]);
        assert_eq!(clean["status"], "unique");
        for (name, save) in FORMS {
            assert_eq!(result(&save(&puzzle)), clean, "{name}");
        }
    }
}

#[test]
fn windows_1252_gives_the_same_result_with_a_warning() {
    for puzzle in puzzles() {
        let mut result = result(&encoding_rs::WINDOWS_1252.encode(&curly(&puzzle)).0);
        let warnings = std::mem::replace(&mut result["diagnostics"], Value::Array(Vec::new()));
        assert_eq!(warnings[0]["code"], "legacy-encoding");
        assert_eq!(result, run_json(&puzzle, &[]));
    }
}

#[test]
fn typeset_symbols_are_the_plain_ones() {
    let [.., plain] = puzzles();
    for minus in ["−", "–"] {
        let symbols = [
            ("-", minus),
            ("*", "×"),
            ("<=", "≤"),
            (">=", "≥"),
            ("!=", "≠"),
            ("...", "…"),
        ];
        let typeset = symbols
            .iter()
            .fold(plain.clone(), |text, (plain, typeset)| {
                text.replace(plain, typeset)
            });
        assert_eq!(run_json(&typeset, &[]), run_json(&plain, &[]));
        assert_eq!(
            run_json(&typeset.nfd().collect::<String>(), &[]),
            run_json(&plain, &[])
        );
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
        let result = run_json(&bundled("einstein").replace("German", name), &[]);
        assert_eq!(
            result["answers"][0]["values"][0],
            name.replace('\u{200C}', "")
        );
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let wrong =
        "unknown x in 1..3 # \u{1B}[2J\nx = \"\u{1B}]0;title\u{7}\u{9B}\u{202E}\"\nx \u{8}= 2\n";
    let right = "puzzle \"\u{1B}[2J\"\ndomain d: \"\u{1B}[1m\"\nrow r: d\nask \"\u{7}\": d of 1\n";
    for (puzzle, status) in [(wrong, 2), (right, 0)] {
        let shown = piped(&["run", "-"], puzzle).exits(status).transcript();
        assert!(
            !shown.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202E}'),
            "{shown:?}"
        );
    }
}
