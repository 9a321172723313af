//! What is said about each of the mistakes in `mistakes.txt`, and what is never suggested.

use crate::diagnostic::{Code, Problem};
use crate::source::Source;
use crate::syntax::parse;

const DECLARATIONS: &str = r#"
domain color: red, green, white
domain person: Ann, Bob, Cy, "O'Brien"
domain pet: cat, dog, fish, "Pall Mall", "R&B"
row house: color, person, pet
unknown x, y in 1..9; unknown p, q in bool
domain date(month, day): May 15, July 16
unknown birthday in date
Albert sees x; Bernard sees y

"#;

fn mistakes() -> impl Iterator<Item = String> {
    let lines = include_str!("mistakes.txt").lines();
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.replace('⏎', "\n"))
}

fn errors(mistake: &str) -> Vec<Problem> {
    let source = Source::new("test", &format!("{DECLARATIONS}{mistake}"));
    let (_, errors) = parse(&source, source.file().span);
    errors
}

/// The text with an error's fix made, if it has one.
fn fixed(mistake: &str, error: &Problem) -> Option<String> {
    let fix = error.fix.as_ref()?;
    let mut text = format!("{DECLARATIONS}{mistake}");
    text.replace_range(fix.span.range(), &fix.replacement);
    Some(text.split_off(DECLARATIONS.len()))
}

/// What the first error's fix makes of a text that must have an error.
fn suggestion(mistake: &str) -> Option<String> {
    fixed(mistake, &errors(mistake)[0])
}

#[test]
fn each_mistake_is_named_and_mended() {
    let mut lines = Vec::new();
    for mistake in mistakes() {
        let errors = errors(&mistake);
        assert!(!errors.is_empty(), "{mistake}");
        lines.push(mistake.clone());

        for error in errors {
            let advice = match (fixed(&mistake, &error), &error.help) {
                (Some(fixed), _) => format!("try: {fixed}"),
                (None, Some(help)) => help.to_string(),
                (None, None) => panic!("no advice for {mistake}"),
            };
            lines.push(format!("    {}: {}", error.code.name(), error.message));
            lines.push(format!("        {advice}"));
        }
    }

    let one_line = |line: &String| line.replace('\n', "⏎") + "\n";
    let transcript: String = lines.iter().map(one_line).collect();
    insta::assert_snapshot!(transcript);
}

#[test]
fn taking_the_fixes_in_turn_leaves_no_error() {
    for mut text in mistakes() {
        let at_first = errors(&text);
        if at_first.iter().any(|error| error.fix.is_none()) {
            continue;
        }
        for left in (0..at_first.len()).rev() {
            text = suggestion(&text).unwrap_or_else(|| panic!("no fix for {text}"));
            assert_eq!(errors(&text).len(), left, "{text}");
        }
    }
}

#[test]
fn a_sentence_gets_the_forms_that_exist_and_no_fix() {
    let sentences = [
        "Ann lacks a cat",
        "Ann avoids cat",
        "Ann is afraid of the dog",
        "if Ann lives in red",
        "expect Ann is red, Bob lacks dog",
        "The man who smokes Pall Mall lives in the green house.",
    ];
    for sentence in sentences {
        let [error] = &errors(sentence)[..] else {
            panic!("not one error for {sentence}");
        };
        assert_eq!(error.code, Code::EnglishWording, "{sentence}");
        assert_eq!(error.fix, None, "{sentence}");

        let help = error.help.as_ref().unwrap().to_string();
        assert!(help.starts_with("`is` pairs members"), "{sentence}");
    }
}

#[test]
fn no_fix_is_offered_that_could_change_the_meaning() {
    let mistakes = [
        "Albert said p",
        "Albert is told x > 3",
        "not both p and q",
        "p or q but x = 1",
        "Ann is either cat or dog unless p",
        "p nand q",
        "Ann is greater than Bob",
        "Ann is not cat but dog",
        "Ann is cat?",
        "Ann -> cat",
        "x = 50% - y",
        "x = 20 % higher than y",
        "x = [1..3]",
        "ask pet Ann",
        "solve x + y = 10",
        "set z = 3",
        "domain a, b, c",
        "Then Cheryl sees x",
        "x equals 3 smaller than y",
        "assert x > 1",
        "2 x = 4",
        "sum(2 x, y) = 4",
        "y = 8/2x",
        "x << 2 = y",
        "|x - y = 1",
        "Ann is cat, Bob dog, Cy is fish",
        "x = 3!",
        "√x = 3",
        "x⁴ = 16",
        "/* first */ x = 1",
        "Nobody here has been declared before today.",
    ];
    for mistake in mistakes {
        assert_eq!(suggestion(mistake), None, "{mistake}");
    }
}

#[test]
fn a_fix_keeps_the_meaning_where_a_likelier_one_would_not() {
    let cases = [
        ("Albert knows if p", "Albert knows whether p"),
        ("unknown z -5..5", "unknown z in -5..5"),
        ("x ! = 6", "x != 6"),
        ("grid color, pet", "match color, pet"),
        ("p or q, but x = 1", "p or q, x = 1"),
    ];
    for (mistake, meant) in cases {
        assert_eq!(suggestion(mistake).as_deref(), Some(meant));
    }
}
