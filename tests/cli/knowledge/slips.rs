//! What a teacher of logic is likely to write.

use crate::support::{piped, run};
use crate::told::assert_answers;

const STEPS: &str = "unknown x in 1..4\nA sees nothing\nactually x = 4\n";

#[test]
fn each_pass_of_a_loop_can_remember_an_element() {
    let story = format!(
        "{STEPS}for i in 3..1 step -1 {{\nannounce x != i\nremember sure[i] = A knows\n\
         remember next[i] = sure[i + 1]\n}}\n"
    );
    assert_answers(
        &story,
        &[
            ("sure", "(true, false, false)"),
            ("next", "(false, false, false)"),
            ("sure[1]", "true"),
        ],
    );
    piped(&["read", "-"], &story)
        .exits(0)
        .says("sure for i records");
}

#[test]
fn an_element_that_no_pass_remembers_has_no_value() {
    let story = format!(
        "{STEPS}for i in 1..3 {{ for j in 1..i - 1 {{ remember gap[i, j] = i - j + count(A knows) }} }}\n"
    );
    assert_answers(&story, &[("gap", "(1, no value, 2, 1)")]);
}

#[test]
fn an_element_is_remembered_once_and_only_in_a_for() {
    for (lines, message) in [
        (
            "for i in 1..2 { remember s[1] = A knows }",
            "remember the same element",
        ),
        ("for i in 1..2 { remember s = A knows }", "remember sure[p]"),
        (
            "repeat 2 { remember s[1] = A knows }",
            "misplaced-statement",
        ),
        (
            "remember s[1] = A knows\nremember s[2] = A knows",
            "declared-twice",
        ),
        ("remember s[x] = A knows", "not-fixed"),
        (
            "for i in 1..0 { remember s[i] = A knows }\nask s",
            "unknown-name",
        ),
    ] {
        run(&format!("{STEPS}{lines}"), &[]).exits(2).says(message);
    }
}

#[test]
fn moores_sentence_gets_no_warning() {
    let story = |line: &str| {
        run(
            &format!("unknown p in bool\nA sees p\nB sees nothing\n{line}"),
            &[],
        )
    };
    for line in [
        "A: p and B not know p",
        "A: B not know p, p",
        "repeat 1 { announce (p) and not B knows p }",
    ] {
        story(line).exits(0).never_says("warning");
    }
    story("A: p or B not know p").says("that-or-whether");
}

#[test]
fn a_range_with_no_end_is_not_blamed_on_the_next_line() {
    for next in [
        "",
        "a < b",
        "even(a)",
        "\n# Ann\nAnn sees a",
        "unknown c in 1..3",
    ] {
        let ran = run(&format!("unknown a, b in 1..  # any\n{next}"), &[]).exits(2);
        assert_eq!(ran.stderr.matches("error[").count(), 1, "{}", ran.stderr);
        ran.says("this range has no end");
    }
    run("unknown a in 1..\n 3 where a > 2", &[])
        .exits(0)
        .says("a = 3");
}

#[test]
fn the_last_world_is_not_counted() {
    let story = "unknown x in 1..2\nA sees x\nA: x = 1\nA: x = 2";
    run(story, &[])
        .exits(1)
        .says("this rules out the last world");
}
