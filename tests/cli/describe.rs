//! `describe`: a file's own words for its domains.

use puzzlec::Control;
use puzzlec::editor::{Analysis, Category, CompletionTrigger};

use crate::support::{bundled, explain, items, piped, run, run_json};

const FAIR: &str = r#"domain child: Ann, Ben, Cy
domain toy:   kite, drum, yoyo
domain price: $2, $3, $5
domain time:  9:00, 9:30, 11:00
domain hat:   red, blue, green
domain snack: fudge, nuts
row stall: child, toy, price, time, hat
each child has a snack
"#;
const WORDS: &str = r#"describe toy:   "flies the _"
describe price: "paid _"
describe time:  "arrives at _", "the _ arrival"
describe stall: "stands at stall _"
describe snack: "eats _"
"#;

/// The reading of the last line of a file.
fn reading(text: &str) -> String {
    let report = piped(&["read", "-", "--format", "json"], text)
        .exits(0)
        .json();
    let last = items(&report["statements"]).last().unwrap();
    last["text"].as_str().unwrap().to_owned()
}

#[test]
fn a_clue_is_read_in_the_files_own_words() {
    for (clue, expected) in [
        ("Ann is kite", "Ann flies the kite."),
        ("ask child of kite", "This asks for the child of kite."),
        ("kite is not Ann", "Ann does not fly the kite."),
        ("not (Ann is not kite)", "Ann flies the kite."),
        (
            "kite is not $3",
            "The one who flies the kite did not pay $3.",
        ),
        ("kite is 9:30", "The 9:30 arrival flies the kite."),
        ("red is drum", "The one with the red hat flies the drum."),
        (
            "Ann is either kite or drum",
            "Ann flies either the kite or the drum.",
        ),
        (
            "Ann is neither kite nor $2",
            "Ann neither flies the kite nor paid $2.",
        ),
        (
            "Ann is either kite or $2",
            "Ann either flies the kite or paid $2, but not both.",
        ),
        (
            "Ann in {kite, red}",
            "Ann either flies the kite or has the red hat, or both.",
        ),
        (
            "{Ann, Ben} is {kite, $2}",
            "Of Ann and Ben, one flies the kite and the other paid $2.",
        ),
        (
            "distinct(Ann, kite)",
            "Ann and the one who flies the kite are different people.",
        ),
        (
            "kite not at last",
            "The one who flies the kite does not stand at stall 3.",
        ),
        (
            "Ann next_to kite",
            "Ann is next to the one who flies the kite.",
        ),
        (
            "Ann is $1 more than kite",
            "Ann paid exactly $1 more than the one who flies the kite.",
        ),
        ("Ann is less than Ben by price", "Ann paid less than Ben."),
        (
            "Ann is 2 hours before Ben",
            "Ann arrives exactly 2 hours earlier than Ben.",
        ),
        ("no child is $5", "No child paid $5."),
        (
            "Ann is neither fudge nor nuts",
            "Ann does not eat fudge or nuts.",
        ),
        (
            "exactly 2 children are nuts",
            "Exactly 2 children eat nuts.",
        ),
        (
            "every nuts is kite",
            "Every child who eats nuts flies the kite.",
        ),
    ] {
        assert_eq!(reading(&format!("{FAIR}{WORDS}{clue}")), expected);
    }
}

#[test]
fn it_changes_no_answer() {
    let described = bundled("einstein");
    let lines = described
        .lines()
        .filter(|line| !line.starts_with("describe"));
    let plain = Vec::from_iter(lines).join("\n");
    assert_eq!(run_json(&described, &[]), run_json(&plain, &[]));

    explain(&described, &[])
        .exits(0)
        .says("the Dane drinks tea")
        .never_says("goes with");
    explain(&plain, &[]).exits(0).never_says("drinks tea");
}

#[test]
fn describe_is_still_a_name() {
    let speaker = "unknown x in 1..2\ndescribe sees x\ndescribe: x = 2\nexpect x = 2";
    let member = "domain verb: describe, list\ndomain n: 1, 2\nmatch verb, n\ndescribe is 2\nexpect list is 1";
    let domain =
        "domain describe: a, b\nrow seat: describe\ndescribe describe: \"is the _\"\na at 1";
    for puzzle in [speaker, member, domain] {
        run(puzzle, &[])
            .exits(0)
            .says("unique")
            .never_says("warning");
    }
}

#[test]
fn a_slip_is_mended_if_it_has_one_reading() {
    let check = |line: &str| {
        let ran = piped(&["check", "-"], format!("{FAIR}{line}"));
        ran.exits(2).says("1 error")
    };
    for slip in [
        r#"describe toy as "flies the _""#,
        r#"describe toy "flies the _""#,
        "describe toy: flies the _",
        "describe toy: 'flies the _'",
        r#"describe toy: "flies the kite""#,
        r#"describe toy: "flies the {}""#,
        r#"describe toy: "flies the <toy>""#,
        r#"describe toy: "Ann flies the _""#,
        r#"describe toy: "Ann flies the kite""#,
        r#"describe toy: "_ flies the _""#,
    ] {
        check(slip).says("try: describe toy: \"flies the _\"\n");
    }
    for (slip, message) in [
        (r#"describe toy: "flies""#, "has no blank"),
        (
            r#"describe toy: "flies the _", "owns the _""#,
            "the same job",
        ),
        (
            r#"describe toy: "does not fly the _""#,
            "only what is not done",
        ),
        (r#"describe toy, hat: "has the _""#, "a line of its own"),
        (r#"describe kite: "flies the _""#, "a domain is needed"),
        (
            "describe toy: \"has _\"\ndescribe toy: \"the _ fan\"",
            "already described",
        ),
    ] {
        check(slip).says(message).never_says("try:");
    }
}

#[test]
fn phrases_are_lined_up_coloured_offered_and_read_on_hover() {
    let untidy =
        format!("{FAIR}describe  toy :\"flies the _\"\ndescribe price:\"paid _\" ,\"the _ buyer\"");
    piped(&["fmt", "-"], &untidy)
        .says("describe toy:   \"flies the _\"\ndescribe price: \"paid _\", \"the _ buyer\"\n");

    let analysis = Analysis::new(&untidy, &Control::default());
    let line = analysis
        .highlights()
        .into_iter()
        .filter(|it| it.range.start >= FAIR.len());
    let categories = Vec::from_iter(line.take(3).map(|it| it.category));
    assert_eq!(
        categories,
        [Category::Keyword, Category::Domain, Category::Text]
    );

    let offered = analysis.completions(FAIR.len() + 4, CompletionTrigger::Request);
    assert!(offered.iter().any(|it| it.text == "describe"));

    let hover = analysis.hover(FAIR.len()).unwrap();
    assert!(hover.reading.unwrap().contains("“does not fly the kite”"));
}

#[test]
fn a_generated_grid_is_explained_in_the_words_of_its_handout() {
    let args = [
        "generate", "grid", "--theme", "market", "--seed", "1", "--format", "jsonl",
    ];
    let records = piped(&args, "").exits(0).json_lines();
    let source = items(&records)[0]["source"].as_str().unwrap();
    explain(source, &[])
        .exits(0)
        .says(" pays ")
        .never_says("goes with");
}

#[test]
fn a_sentence_is_not_echoed_as_its_own_conclusion() {
    let text = format!("{FAIR}{WORDS}1. Ann is kite   ## Ann flies the kite.");
    explain(&text, &[])
        .says("“Ann flies the kite.”")
        .never_says("So Ann flies the kite");
}
