//! `says` in the middle of a story.

use fastrand::Rng;
use puzzlec::{Backend, Puzzle};

use crate::support::{explain, piped, run};
use crate::told::{assert_answers, solved};

/// Rényi and Ulam's game: a number is possible while it makes few enough of the answers lies.
#[test]
fn a_listener_allows_for_the_lies_that_the_facts_do() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let allowed = rng.usize(0..3);
        let sets: Vec<Vec<i64>> = (0..rng.usize(1..6))
            .map(|_| (1..=5).filter(|&x| x == 3 || rng.bool()).collect())
            .collect();

        let mut text =
            format!("unknown x in 1..5\nC sees x\nP sees nothing\nlies(C) <= {allowed}\n");
        for set in &sets {
            let items: Vec<String> = set.iter().map(i64::to_string).collect();
            text += &format!("C says x in {{{}}}\n", items.join(", "));
        }
        text += "ask x, lies(C), P knows";

        let lies = |x: i64| sets.iter().filter(|set| !set.contains(&x)).count();
        let possible: Vec<i64> = (1..=5).filter(|&x| lies(x) <= allowed).collect();
        let row = |&x: &i64| format!("({x}, {}, {})", lies(x), possible.len() == 1);
        let expected: Vec<String> = possible.iter().map(row).collect();
        for backend in [Backend::Filter, Backend::Symbolic] {
            let report = solved(Puzzle::new(&text).backend(backend), &text);
            let found = report.answers[0].values.iter().map(ToString::to_string);
            assert_eq!(Vec::from_iter(found), expected, "{text}");
        }
    }
}

const PAIR: &str = "domain p: A, B\nunknown a, b in 1..3 where a < b\nA sees a\nB sees b\n";

#[test]
fn a_bare_knows_is_not_about_lies_to_come() {
    let story = format!(
        "{PAIR}actually a = 2\nremember sure = A knows\nremember hinted = B would know if told a\nB says a = 1\n"
    );
    assert_answers(
        &story,
        &[("sure", "true"), ("hinted", "true"), ("B lies", "true")],
    );
}

#[test]
fn the_speaker_is_the_missing_subject_and_need_not_know() {
    let story =
        format!("{PAIR}A lies\nB tells the truth\nA says know b\nB says a = 1\nactually b = 3\n");
    assert_answers(&story, &[("a", "1"), ("A knows b", "false")]);
}

#[test]
fn statements_of_one_line_or_block_are_judged_on_the_same_worlds() {
    let count = |lines: &str| {
        let text = format!("{PAIR}every p tells the truth\n{lines}");
        solved(Puzzle::new(&text), &text)
            .solution_count
            .to_u64()
            .unwrap()
    };
    assert_eq!(count("B says b = 3, not know"), 2);
    assert_eq!(count("A says a = 1, B knows"), 1);
    assert_eq!(count("A says a = 1\nA says B knows"), 2);
    assert_eq!(count("together { for q in p { q says not know } }"), 1);
    assert_eq!(count("for q in p { q says not know }"), 0);
}

#[test]
fn a_lie_is_put_into_words() {
    let text = format!("{PAIR}A lies\nA says not know b");
    piped(&["read", "-"], &text)
        .exits(0)
        .says("A says that A does not know the value of b");
    explain(&text, &[])
        .exits(0)
        .says("this would have to be a lie, but A, seeing 1");
}

#[test]
fn a_statement_has_one_speaker() {
    run(&format!("{PAIR}everyone says not know"), &[])
        .exits(2)
        .says("`says` has one speaker");
}

#[test]
fn a_statement_cannot_be_repeated_or_come_before_its_rule() {
    run(&format!("{PAIR}repeat 2 {{ A says a = 1 }}"), &[])
        .exits(2)
        .says("`repeat` cannot hold `says`");
    run(&format!("{PAIR}A says a = 1\nA lies"), &[])
        .exits(2)
        .says("fact-after-story");
}
