//! A fix is a promise. Right files are damaged in the ways that people do, and whatever fixes are
//! offered must lead back to a file with the same solutions.

use std::env;

use fastrand::Rng;
use puzzlec::{Diagnostic, Puzzle};
use regex::Regex;

use super::promises::fixed;

/// Slips with one reading, which must be mended: a pattern, and what is typed in its place.
#[rustfmt::skip]
const PLAIN_SLIPS: &[(&str, &str)] = &[
    (r"(left|right|next)_", "$1-"), (r"(left|right|next)_", "$1"), ("next_to", "next to"),
    ("left_of", "immediately to the left of"), ("1 place", "immediately"),
    ("is after", "is somewhere right of"),
    (r" and (\w+ at|p)", " && $1"), (" != ", " <> "), (" implies ", " -> "), (" iff ", " <=> "),
    (" mod ", " % "), (r"(\d) \* x", "${1}x"), (r" \+ ", " plus "), (" over ", " divided by "),
    (r"x >= ", "x is at least "), (r"abs\((x - y)\)", "|$1|"), (r"(\d)\.\.(\d)", "$1 to $2"),
    (r#""(guinea pig|Pall Mall)""#, "$1"), (r#""(guinea pig)""#, "'$1'"), (r#"(is "guinea pig)""#, "$1"),
    (r"^2\. ", "Clue 2: "), (r"^2\. ", "2."), ("is not cat", "isn't cat"),
    (r"is (cat|parrot)$", "is the $1"), (r"pet of Ann", "Ann's pet"), (r"pet of Ann", "pet[Ann]"),
    ("or Ann is ", "or "), ("and Ann is not ", "or "), (" nor ", " or "), (r"(parrot)\}", "$1"),
    (r"^(if Ann is cat) then", "$1,"),
    (r"^(domain \w+):", "$1"), (r"^(domain \w+):", "$1 ="), ("^domain", "domian"),
    ("red, green, blue", "red green blue"), ("green, blue", "green and blue"),
    ("5, 10, 15", "5 kg, 10 kg, 15 kg"), ("^let n", "n"),
    ("^unknown", "var"), ("^(ask x, y)", "$1?"),
    (" pm", " p.m."), ("9:30 am", "9.30am"), (r"\$0\.", "$$."), (r"\$(1\.50)", "$1$$"),
    ("90 minutes", "1 hour 30 minutes"), ("90 minutes", "an hour and a half"),
    ("is (7 pm)", "is \"$1\""), (">= 30 minutes", ">= half an hour"),
    ("day after", "day later than"), ("is 1 day", "is the day"), ("exactly 2", "exactly two"),
    ("every guest is", "each guest is"), ("every guest is", "all guests are"), ("no of", "none of"),
    (", a day", " and a day"), ("Abe says", "Abe says:"), ("Abe says", "Abe said"),
    ("says Bea lies", "says Bea is lying"), ("tells the", "tells"),
    (r"Anne:( not know b, )", "Anne$1"), ("Anne: Bill", "Anne Bill"), (": not know", ": I don't know"),
    ("is prime", "is a prime number"), (" given", " if"),
    ("ask (largest|chance)", "ask the $1"), ("chance", "probability"), ("maximize", "maximize:"),
    (r"AB \*", "AB times"), ("\"IF\"", "IF"),
    ("knows whether", "knows if"),
];

/// Slips that could be meant in another way too. They need not be mended, but never wrongly.
#[rustfmt::skip]
const UNCLEAR_SLIPS: &[(&str, &str)] = &[
    ("left_of|before", "left of"), ("right_of|after", "right of"), (" x?or ", " unless "),
    (" >= | implies ", " => "), (r"[()\[\]{}]", ""), (r"[:,] ", " "), (" of ", " "),
    (" then ", ", "), (r" and (.*) then ", ", $1, "), (r"if (.*) then (.*)", "$2 if $1"),
    (r"10 \* x \+ y|x \* y", "xy"), (r"distinct\(x, y, 2\)|x != y and y != 2", "x != y != 2"),
    ("; expect could", ","), (r"(\d) places? ", "two "), (r" \{\n +", "\n"),
    (r#""(fish and chips)""#, "$1"), (r"^unknown z in", "z ="), (r"^(row \w+):", "$1,"),
    ("has (a|some) drink", "has drink"), ("^each", "every"), ("(exactly|at least) ", ""),
    ("has some guest", "has a guest"), ("least 1 day", "least 1"), ("would say", "says"),
    (r"Bea tells the truth|not \(Bea lies\)", "Bea does not lie"), ("Abe says", "Abe:"),
    ("^(actually|announce) ", ""), (": Bill", ": he"), ("not knew|not know", "didn't know"),
    ("Bill: ", "Bill said "), (" divides | given ", " | "), ("largest|maximize", "max"), (r"_\n +", "_; "),
    (r"\{(heads, tails)\}", "$1"), (r"(?s) \{\n(.*)\n\}", ":\n$1"), ("1 _", "1 ."), ("\"", ""),
    (r"\w+,", ","), (r"\b([A-Za-z]+),", "$1 $1,"), (" != ", " ! "), ("(a|some) drink$", "$1"),
    ("Bob", "Rob"), ("cat", "bat"),
];

/// Each line of `right.txt` is a puzzle, with the declarations above it. `⏎` is a line end.
fn right_files() -> Vec<(&'static str, String)> {
    let mut files = Vec::new();
    for group in include_str!("right.txt").split("===\n") {
        let (declarations, lines) = group.split_once("---\n").unwrap();
        files.push(("", declarations.to_owned()));
        files.extend(
            lines
                .lines()
                .map(|line| (declarations, line.replace('⏎', "\n"))),
        );
    }
    files
}

/// The text with a slip made at each place where it can be, one at a time.
fn damaged(text: &str, pattern: &Regex, typed: &str) -> Vec<String> {
    let damage = |found: regex::Captures| {
        let place = found.get_match().range();
        let mut damaged = text[..place.start].to_owned();
        found.expand(typed, &mut damaged);
        damaged + &text[place.end..]
    };
    pattern.captures_iter(text).map(damage).collect()
}

/// All the solutions and answers, whatever the questions are called.
fn meaning(text: &str) -> String {
    let report = Puzzle::new(text).all().solve();
    assert!(
        !report.diagnostics.iter().any(Diagnostic::is_error),
        "{text}"
    );

    let mut solutions = Vec::from_iter(report.solutions.iter().map(|it| format!("{it:?}")));
    solutions.sort();
    let answers = Vec::from_iter(report.answers.iter().map(|answer| &answer.values));
    let holds = report.expects.iter().all(|it| it.holds == Some(true));
    format!("{solutions:?} {answers:?} {holds}")
}

/// Takes the fix of the first error until there is none. Whether the file was mended, or else how a
/// promise was broken.
fn is_mended(right: &str, damaged: &str) -> Result<bool, String> {
    const MOST_FIXES: usize = 5;
    let mut text = damaged.to_owned();
    for taken in 0..MOST_FIXES {
        let error = Puzzle::new(&text)
            .check()
            .into_iter()
            .find(Diagnostic::is_error);
        match error.map(|error| error.fix) {
            Some(Some(fix)) => text = fixed(&text, &fix),
            _ if taken == 0 => return Ok(false),
            None if text == right || meaning(&text) == meaning(right) => return Ok(true),
            _ => break,
        }
    }
    Err(format!("{damaged}\n--- was made into\n{text}\n"))
}

/// Makes each slip wherever it can be made, and asserts that it ends as it may.
fn assert_each_ends_well(slips: &[(&str, &str)], must_be_mended: bool) {
    let files = right_files();
    let mut faults = Vec::new();
    for (pattern, typed) in slips {
        let regex = Regex::new(&format!("(?m){pattern}")).unwrap();
        let mut is_made = false;
        for (declarations, lines) in &files {
            for slip in damaged(lines, &regex, typed) {
                is_made = true;
                let [right, wrong] = [lines, &slip].map(|lines| format!("{declarations}{lines}"));
                match is_mended(&right, &wrong) {
                    Ok(false) if must_be_mended => faults.push(format!("{slip}\n--- has no fix\n")),
                    outcome => faults.extend(outcome.err()),
                }
            }
        }
        assert!(is_made, "no right file has {pattern}");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_slip_with_one_reading_is_mended() {
    assert_each_ends_well(PLAIN_SLIPS, true);
}

#[test]
fn a_slip_with_several_readings_is_never_mended_wrongly() {
    assert_each_ends_well(UNCLEAR_SLIPS, false);
}

/// One letter of a word is left out, doubled, or swapped with the next.
fn mistyped(text: &str, words: &Regex, random: &mut Rng) -> Option<String> {
    // `p if q` is no slip to look at, but English with a meaning of its own.
    let words = words.find_iter(text).filter(|word| word.as_str() != "iff");
    let word = random.choice(Vec::from_iter(words))?;
    let at = random.usize(word.start()..word.end() - 1);
    let mut bytes = text.as_bytes().to_vec();
    match random.u8(..3) {
        0 => _ = bytes.remove(at),
        1 => bytes.insert(at, bytes[at]),
        _ => bytes.swap(at, at + 1),
    }
    String::from_utf8(bytes).ok()
}

/// For a longer run, set `MUTANTS` to a larger number.
#[test]
fn a_mistyped_word_is_never_mended_wrongly() {
    let count = env::var("MUTANTS").map_or(200, |count| count.parse().unwrap());
    let words = Regex::new("[A-Za-z_]{3,}").unwrap();
    let mut files = right_files();
    // A name that is mistyped where it is declared is just another name.
    files.retain(|(above, lines)| {
        !above.is_empty() && !lines.contains("unknown") && !lines.contains("letters")
    });

    let mut mended = 0;
    let mut faults = Vec::new();
    for seed in 0..count {
        let mut random = Rng::with_seed(seed);
        let (declarations, lines) = random.choice(&files).unwrap();
        if let Some(slip) = mistyped(lines, &words, &mut random) {
            let [right, wrong] = [lines, &slip].map(|lines| format!("{declarations}{lines}"));
            match is_mended(&right, &wrong) {
                Ok(is_mended) => mended += u64::from(is_mended),
                Err(fault) => faults.push(fault),
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(mended > count / 2, "only {mended} were mended");
}
