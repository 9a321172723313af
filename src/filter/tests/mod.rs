//! The story's rules, in both filters: when a loop ends, and what is left when a clue goes.

pub mod agreement;

use std::ops::ControlFlow;

use fastrand::Rng;

use self::agreement::{BOTH_FILTERS, assert_agrees_with_brute, assert_model_agrees_with_brute};
use super::Unobserved;
use crate::control::{Control, Stop};
use crate::diagnostic::Code;
use crate::explain::verdict::without;
use crate::model::{ExprId, Model, StepKind, StoryStep, Value};
use crate::solve::{Status, solve};
use crate::testing::{self, pick, random_story};

const NINE_WORLDS: &str = "unknown x in 1..9\nA sees nothing\n";

#[test]
fn an_idle_pass_does_not_stop_a_loop_whose_next_pass_differs() {
    // The condition, the body, and the number of passes.
    #[rustfmt::skip]
    let loops = [
        ("n = 3", "announce x > n", 3),
        ("n = 30", "announce x > 0", 30),
        ("n = 4", "", 4),
        ("A knows", "announce x > n - 5", 14),
        ("A knows", "announce n mod 7 < 6 or x = 2", 7),
        ("A knows", "announce n * n mod 5 != 4 or x = 2", 3),
        ("A knows", "A sees if n < 6 then 0 else x", 7),
        ("A knows", "repeat 2 { A sees x * count(n = 3) }", 4),
        ("A knows", "repeat until n < 4 or A knows { A sees x }", 5),
        ("prime(n) and n > 23 and A not know", "announce x > 1", 29),
    ];
    for (until, body, passes) in loops {
        let text = format!("{NINE_WORLDS}repeat until {until} counting n {{ {body} }}\nask n");
        let outcome = solve(&testing::model(&text), &Control::default());
        assert_eq!(outcome.answers[0].values, [Value::Number(passes)], "{text}");
        assert_agrees_with_brute(&text, &BOTH_FILTERS);
    }
}

#[test]
fn a_loop_ends_when_no_world_is_actual() {
    let text = format!("{NINE_WORLDS}actually x < 3\nrepeat until A knows {{ actually x > 5 }}");
    let outcome = solve(&testing::model(&text), &Control::default());
    assert_eq!(outcome.status(), Status::None);
    assert_agrees_with_brute(&text, &BOTH_FILTERS);
}

#[test]
fn an_endless_loop_is_refused_within_a_few_passes() {
    let loops = [
        "repeat until A knows { }",
        "repeat until A knows counting n { announce x > 1 }",
        "repeat until A knows counting n { announce x + n > 4 }",
        "repeat until A knows counting n { announce n > 3 or x != n }",
        "repeat until A knows counting n { announce odd(n) or x > 1, n mod 3 = 0 or x < 9 }",
        "repeat until A knows and prime(n) counting n { announce x > 1 }",
        "repeat until n > 50000 and A knows counting n { announce x > 1 }",
        "repeat until odd(n) and even(n + 2) counting n { }",
        "repeat until n = 2 counting n { repeat until A knows { announce x > n } }",
    ];
    for repeat in loops {
        let text = format!("{NINE_WORLDS}{repeat}");
        let model = testing::model(&text);
        for play in BOTH_FILTERS {
            let control = Control::default().with_budget(20_000);
            let Err(Stop::Refused(refusal)) = play(&model, &control, &mut Unobserved) else {
                panic!("this is not refused in time:\n{text}");
            };
            assert_eq!(refusal.code, Code::EndlessRepeat, "{text}");
        }
        assert_agrees_with_brute(&text, &BOTH_FILTERS);
    }
}

#[test]
fn a_loop_that_cannot_be_foreseen_meets_the_limit_on_steps() {
    let repeat = "repeat until gcd(n, 7) = 2 counting n { repeat 999 { A sees nothing } }";
    let model = testing::model(&format!("{NINE_WORLDS}{repeat}"));
    let outcome = solve(&model, &Control::default());
    assert_eq!(outcome.diagnostics[0].code, Code::StoryTooLong);
}

#[test]
fn random_loops_that_read_their_counter_agree_with_brute_force() {
    let mut rng = Rng::with_seed(0);
    for _ in 0..150 {
        let until = pick(
            &mut rng,
            &["A knows", "A knows or n = 11", "A knows and n > 8", "n = 6"],
        );
        let first = random_pass(&mut rng);
        let second = random_pass(&mut rng);
        let text = format!(
            "{NINE_WORLDS}actually x > 7
            repeat until {until} counting n {{ {first}; {second} }}
            ask n, x"
        );
        assert_agrees_with_brute(&text, &BOTH_FILTERS);
    }
}

/// A statement that does something only on some passes.
fn random_pass(rng: &mut Rng) -> String {
    let [a, b] = [(); 2].map(|()| rng.u8(2..7));
    let on_some_passes = [
        format!("n = {a}"),
        format!("n > {a} + {b}"),
        format!("n mod {a} = {b} mod {a}"),
        format!("(n * n + {b}) mod {a} = 0"),
        format!("odd(n) and min(n, 9) > {a}"),
    ];
    let when = pick(rng, &on_some_passes);

    match rng.u8(0..5) {
        0 => format!("announce x + {a} > min(n, 10 + {b})"),
        1 => format!("announce ({when}) implies x != {b} + 2"),
        2 => format!("A sees if {when} then x mod {b} else 0"),
        3 => format!("actually ({when}) implies x = 8"),
        _ => format!("repeat until not ({when}) or A knows odd(x) {{ A sees odd(x) }}"),
    }
}

#[test]
fn what_is_remembered_outlives_its_clue() {
    let text = "unknown x in 1..3
        A sees x = 1
        1. remember r = A knows
        1. announce x > 1
        announce r";
    assert_solutions(&without_clue(text, 1), &[1]);
}

#[test]
fn a_loop_that_is_left_out_has_made_no_passes() {
    let text = "unknown x in 0..3
        A sees nothing
        1. repeat until n = 2 counting n { announce x != n }
        announce x = n";
    assert_solutions(&testing::model(text), &[2]);
    assert_solutions(&without_clue(text, 1), &[0]);
}

#[test]
fn what_is_read_before_it_is_set_has_its_least_value() {
    let text = "unknown x in 1..3
        A sees x = 1
        remember r = 2 + count(A knows)
        announce x = r";
    let mut model = testing::model(text);
    model.story.swap(1, 2);
    assert_solutions(&model, &[2]);
}

#[test]
fn random_stories_agree_with_brute_force_without_a_clue_that_declares() {
    let mut checked = 0;
    for seed in 0..60 {
        let text = random_story::story(seed);
        let model = testing::model(&text);
        for step in model.story.iter().filter(|step| declares(step)) {
            let description = format!("{text}without {:?}", model.clues[step.clue]);
            let rest = without(&model, &[step.clue]);
            assert_model_agrees_with_brute(&rest, &description, &BOTH_FILTERS);
            checked += 1;
        }
    }
    assert!(checked > 10, "only {checked} clues declare anything");
}

fn declares(step: &StoryStep) -> bool {
    use StepKind::{Remember, RepeatUntil};
    matches!(step.kind, Remember(_) | RepeatUntil { .. })
}

/// The model as it is when the search for a clue to blame has taken one out.
fn without_clue(text: &str, number: u64) -> Model {
    let model = testing::model(text);
    let mut clues = model.clues.ids();
    let clue = clues.find(|&id| model.clues[id].number == Some(number));
    without(&model, &[clue.unwrap()])
}

/// The model must have just one unknown.
fn assert_solutions(model: &Model, expected: &[i64]) {
    for play in BOTH_FILTERS {
        let control = Control::default();
        let mut solutions = play(model, &control, &mut Unobserved).unwrap();

        let mut found = Vec::new();
        let visited = solutions.for_each_distinct(ExprId::TRUE, &model.world_exprs(), &mut |it| {
            found.push(it[0]);
            ControlFlow::Continue(())
        });
        visited.unwrap();
        assert_eq!(found, expected);
    }
}
