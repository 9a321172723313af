//! What is said about each of the slips in `slips.txt`.

use crate::diagnostic::Problem;
use crate::source::Source;
use crate::syntax::parse;

const DECLARATIONS: &str = r#"
domain color: red, green, white
domain person: Ann, Bob, Cy, "O'Brien"
domain pet: cat, dog, fish, "Pall Mall", "$9.99"
row house: color, person, pet
unknown x, y in 1..9; unknown p, q in bool
domain date(month, day): May 15, July 16
unknown birthday in date
Albert sees x; Bernard sees y

"#;

fn errors(slip: &str) -> Vec<Problem> {
    let source = Source::new("test", &format!("{DECLARATIONS}{slip}"));
    parse(&source, source.file().span).1
}

fn fixed(slip: &str, error: &Problem) -> Option<String> {
    let (fix, mut text) = (error.fix.as_ref()?, format!("{DECLARATIONS}{slip}"));
    text.replace_range(fix.span.range(), &fix.replacement);
    Some(text.split_off(DECLARATIONS.len()))
}

fn slips() -> impl Iterator<Item = String> {
    let lines = include_str!("slips.txt").lines();
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.replace('⏎', "\n"))
}

#[test]
fn each_slip_is_named_and_mended() {
    let mut transcript = Vec::new();
    for slip in slips() {
        let errors = errors(&slip);
        assert!(!errors.is_empty(), "{slip}");
        transcript.push(slip.clone());
        for error in errors {
            transcript.push(format!("    {}: {}", error.code.name(), error.message));
            let advice = fixed(&slip, &error)
                .map(|fixed| format!("try: {fixed}"))
                .or(error.help.map(|help| help.to_string()));
            transcript.push(format!(
                "        {}",
                advice.unwrap_or_else(|| panic!("no advice for {slip}"))
            ));
        }
    }
    insta::assert_snapshot!(
        transcript
            .iter()
            .map(|line| line.replace('\n', "⏎") + "\n")
            .collect::<String>()
    );
}

#[test]
fn taking_the_fixes_in_turn_leaves_no_error() {
    for mut slip in slips().filter(|slip| errors(slip).iter().all(|error| error.fix.is_some())) {
        for left in (0..errors(&slip).len()).rev() {
            slip = fixed(&slip, &errors(&slip)[0]).unwrap_or_else(|| panic!("no fix for {slip}"));
            assert_eq!(errors(&slip).len(), left, "{slip}");
        }
    }
}
