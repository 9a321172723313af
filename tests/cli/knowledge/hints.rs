//! `would know … if told …`

use puzzlec::{Backend, Puzzle};

use crate::support::{explain, piped, run};
use crate::told::solved;

type Pair = (i64, i64);

const DICE: &str = "unknown x, y in 1..6 where x <= y\nSam sees x + y\nPam sees x * y\n";

fn pairs() -> Vec<Pair> {
    (1..=6).flat_map(|x| (x..=6).map(move |y| (x, y))).collect()
}

/// Whether `value` is the same in all the pairs with this one's sum that the hint `leaves`.
fn is_settled((x, y): Pair, leaves: impl Fn(Pair) -> bool, value: impl Fn(Pair) -> i64) -> bool {
    let left = pairs()
        .into_iter()
        .filter(|&it| it.0 + it.1 == x + y && leaves(it));
    let values: Vec<i64> = left.map(value).collect();
    values.iter().all(|&it| it == values[0])
}

#[track_caller]
fn assert_holds_just_where(line: &str, holds: impl Fn(Pair) -> bool) {
    let text = format!("{DICE}{line}\nask x, y");
    let expected = pairs().into_iter().filter(|&pair| holds(pair));
    let expected: Vec<String> = expected.map(|(x, y)| format!("({x}, {y})")).collect();
    for backend in [Backend::Filter, Backend::Symbolic] {
        let report = solved(Puzzle::new(&text).all().backend(backend), &text);
        let found = report.answers[0].values.iter().map(ToString::to_string);
        assert_eq!(Vec::from_iter(found), expected, "{backend:?}: {line}");
    }
}

#[test]
fn a_hint_that_is_seen_leaves_the_worlds_that_agree_with_this_one() {
    let by_parity = |here: Pair| is_settled(here, |it| it.0 % 2 == here.0 % 2, |it| it.0);
    assert_holds_just_where("actually Sam would know x if told x mod 2", by_parity);
    assert_holds_just_where("actually Sam would know if told whether odd(x)", by_parity);
    assert_holds_just_where("actually Sam would not know if told (x mod 2, 7)", |it| {
        !by_parity(it)
    });
    assert_holds_just_where(
        "actually Sam would know if told whether odd(x) and y > 4",
        |it| by_parity(it) && it.1 > 4,
    );
    assert_holds_just_where(
        "actually {Sam, Pam} would know if told whether x > 9",
        |_| true,
    );

    // A speaker must know that it would be so, whatever the hint turned out to be.
    assert_holds_just_where("Sam: would know if told whether odd(x)", |(x, y)| {
        pairs()
            .into_iter()
            .filter(|it| it.0 + it.1 == x + y)
            .all(by_parity)
    });
}

#[test]
fn a_hint_that_is_supposed_may_be_false() {
    assert_holds_just_where("Sam: would know y if told that x > 2", |here| {
        is_settled(here, |it| it.0 > 2, |it| it.1)
    });
    assert_holds_just_where(
        "actually Sam would know that false if told that x = 2",
        |(x, y)| !(4..=8).contains(&(x + y)),
    );
    assert_holds_just_where(
        "actually Sam would know whether y = 6 if told that x < 3",
        |here| is_settled(here, |it| it.0 < 3, |it| i64::from(it.1 == 6)),
    );
}

#[test]
fn nobody_is_really_told() {
    assert_holds_just_where("actually Sam would know that Sam knows if told x", |here| {
        is_settled(here, |_| true, |it| it.0)
    });
}

#[test]
fn a_hint_is_put_into_words() {
    let text = format!("{DICE}Sam: would know x if told that odd(x)");
    piped(&["read", "-"], &text)
        .exits(0)
        .says("Sam would know the value of x if told that x is odd");
    explain(&text, &[])
        .exits(0)
        .says("would not know x if told that x is odd")
        .says("leave both (1, 5) and (3, 3)");
}

#[test]
fn half_of_the_form_is_an_error() {
    for (line, message) in [
        ("Sam: would know x", "`would know` needs `if told`"),
        (
            "ask Sam would know x = 1 or y = 2 if told x",
            "`would know` needs `if told`",
        ),
        (
            "ask Sam knows x if told y",
            "`if told` goes with `would know`",
        ),
        (
            "ask Sam knows if told y",
            "`if told` goes with `would know`",
        ),
    ] {
        run(&format!("{DICE}{line}"), &[]).exits(2).says(message);
    }
    run(&format!("{DICE}ask Sam would know if told x > 3"), &[])
        .exits(0)
        .says("that-or-whether");
}

#[test]
fn hints_inside_hints_are_parsed_once() {
    for opening in [
        "Sam would know if told (",
        "would know if told (",
        "Sam knows if told (",
    ] {
        for closing in [")", ") then true", ""] {
            let text = format!("{DICE}Sam: {}x{}", opening.repeat(40), closing.repeat(40));
            let is_valid = closing == ")" && opening.contains("would");
            let errors = Puzzle::new(text).check().into_iter();
            let mut errors = errors.filter(|it| it.severity == puzzlec::Severity::Error);
            assert_eq!(errors.next().is_none(), is_valid, "{opening}{closing}");
        }
    }
}
