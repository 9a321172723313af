//! The symbolic filter against brute force and the listed filter, and at sizes that only it can
//! reach.

mod random_crowd;

use std::ops::ControlFlow;

use fastrand::Rng;
use num_bigint::BigUint;

use super::{BddBudget, limits, solutions};
use crate::control::{Control, Stop};
use crate::diagnostic::Code;
use crate::filter::tests::agreement::{BOTH_FILTERS, assert_agrees_with_brute};
use crate::filter::{Observer, Scene, Unobserved, WorldScope};
use crate::model::{AgentId, ExprId, Model, Query, StoryStep};
use crate::testing::{self, pick, random_story};

fn check(text: &str) {
    assert_agrees_with_brute(text, &BOTH_FILTERS);
}

fn assert_count(text: &str, expected: impl Into<BigUint>) {
    let model = testing::model(text);
    let control = Control::default();
    let mut worlds = solutions(&model, BddBudget::Full, &control, &mut Unobserved).unwrap();
    let count = worlds.count(ExprId::TRUE, None).unwrap();
    assert_eq!(count, expected.into(), "{text}");
}

fn random_sum(rng: &mut Rng) -> String {
    const TERMS: [&str; 7] = ["x", "y", "z", "count(p)", "count(x < z)", "1", "abs(x)"];

    let mut terms = Vec::new();
    for _ in 0..rng.u8(1..5) {
        terms.push(format!("{} * {}", rng.i8(-5..6), pick(rng, &TERMS)));
    }
    format!("({})", terms.join(" + "))
}

#[test]
fn random_stories_agree_with_brute_force_and_the_listed_filter() {
    for seed in 0..60 {
        check(&random_story::story(seed));
    }
}

#[test]
fn random_crowds_agree_with_brute_force_and_the_listed_filter() {
    for seed in 0..60 {
        check(&random_crowd::story(seed));
    }
}

#[test]
fn arithmetic_agrees_with_brute_force() {
    let ranges = [
        ("-9..8", "-4..4"),
        ("-17..-3", "1..9"),
        ("0..33", "0..3"),
        ("{-70, 1, 5, 64}", "{3, 4, 8}"),
    ];
    for (xs, ys) in ranges {
        check(&format!(
            "unknown x in {xs}
            unknown y in {ys}
            ask x, y, x + y, 3 * x - 5 * y, x * y, x / y, x mod y, x / 8, x mod 8, x / 3, x mod 7, \
                x / -2, x mod -3, x ^ y, gcd(x, y), abs(x), min(x, y), max(x, y), prime(x), \
                square(x), x < y, x <= y, distinct(x, y, 1)"
        ));
    }
}

#[test]
fn sums_agree_with_brute_force() {
    let mut rng = Rng::with_seed(0);
    for _ in 0..30 {
        let [a, b, c, d] = [(); 4].map(|()| random_sum(&mut rng));
        let divisor = rng.u8(1..9);
        check(&format!(
            "unknown x in -2..2
            unknown y in 3..5
            unknown z in 0..3
            unknown p in bool
            A sees {a}
            B sees {b} mod {divisor}
            ask x, y, z, p, {a} = {b}, {a} < {c}, {d} <= {c}, {d} mod {divisor}, \
                A knows x, B knows {c}"
        ));
    }
}

#[test]
fn the_ends_of_64_bits_agree_with_brute_force() {
    let max = i64::MAX;
    for low in [i64::MAX - 5, i64::MIN + 1] {
        let high = low + 5;
        check(&format!(
            "unknown x, y in {low}..{high}
            unknown z in -1..1
            A sees x - y, z * {high}
            B sees x / 4, y mod 3
            announce A not know x
            ask x, abs(x), x * z, x / 3, x mod {max}, -5 mod {max}, z / {max}, x < y, B knows x - y"
        ));
    }
}

/// Notes all that an observer can find out after each step, in a form that does not depend on the
/// back end.
struct NoteTaker<'a> {
    model: &'a Model,
    notes: Vec<String>,
}

impl NoteTaker<'_> {
    fn note(&mut self, scene: &mut dyn Scene, scope: WorldScope) -> Result<(), Stop> {
        scene.set_scope(scope)?;
        let count = scene.count(ExprId::TRUE, None)?;
        self.notes.push(format!("{scope:?}: {count} worlds"));
        self.note_worlds(scene)?;
        self.note_answer(scene)
    }

    fn note_worlds(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        let sample = scene.sample(ExprId::TRUE, usize::MAX)?;
        for each in &sample {
            // Each filter numbers the classes in its own way.
            let mut firsts = Vec::new();
            for (agent, &class) in each.classes.iter().enumerate() {
                firsts.push(sample.iter().position(|it| it.classes[agent] == class));
            }
            let note = format!("{:?} {} {firsts:?}", each.world, each.actual);
            self.notes.push(note);
        }
        Ok(())
    }

    fn note_answer(&mut self, scene: &mut dyn Scene) -> Result<(), Stop> {
        let Query::Values(asked) = &self.model.questions[0].query else {
            unreachable!("a crowd asks for values")
        };
        let mut rows = Vec::new();
        scene.for_each_distinct(ExprId::TRUE, &asked.exprs(), &mut |row| {
            rows.push(row.to_vec());
            ControlFlow::Continue(())
        })?;
        rows.sort();
        self.notes.push(format!("{rows:?}"));
        Ok(())
    }
}

impl Observer for NoteTaker<'_> {
    fn after(&mut self, _step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        let agents: Vec<AgentId> = self.model.agents.ids().collect();
        if let Some(last) = scene.sample(ExprId::TRUE, usize::MAX)?.pop() {
            self.note(scene, WorldScope::Only(&last.world))?;
            self.note(scene, WorldScope::Alike(&last.world, &agents[..1]))?;
            self.note(scene, WorldScope::Alike(&last.world, &agents[1..3]))?;
        }
        self.note(scene, WorldScope::Actual)?;
        self.note(scene, WorldScope::Standing)
    }
}

#[test]
fn an_observer_sees_the_same_as_in_the_listed_filter() {
    for seed in 0..8 {
        let text = random_crowd::story(seed);
        let model = testing::model(&text);
        let control = Control::default();

        let [symbolic, listed] = BOTH_FILTERS.map(|play| {
            let mut observer = NoteTaker {
                model: &model,
                notes: Vec::new(),
            };
            let has_ended = play(&model, &control, &mut observer).is_ok();
            (has_ended, observer.notes)
        });
        assert_eq!(symbolic, listed, "{text}");
    }
}

#[test]
fn counts_are_exact_at_any_size() {
    let power = |base: u8, exponent| BigUint::from(base).pow(exponent);
    let pairs = power(10, 18) * (power(10, 18) - 1u8) / 2u8;

    assert_count("unknown x[1..70] in 0..2", power(3, 70));
    assert_count("unknown x[1..300] in bool; any(x)", power(2, 300) - 1u8);
    assert_count("unknown x, y in 1..10^18; x < y", pairs);
    assert_count("unknown x in 1..10^15; x mod 7 = 0", power(10, 15) / 7u8);
    assert_count("unknown x[1..99] in bool; x[1] and not any(x)", 0u8);
    assert_count("unknown x[1..99] in 0..2; sum(x) mod 3 = 1", power(3, 98));
    assert_count(
        "unknown x[1..24] in bool; sum(2 ^ i for i in 1..24 where x[i]) < 10^7",
        5_000_000u32,
    );
    assert_count("unknown x in 5..5", 1u8);
}

#[test]
fn each_limit_is_a_refusal_that_names_a_line() {
    let many_bits = format!("unknown x[0..{}] in bool", limits::BITS);
    let too_large = [
        ("unknown x, y in 1..10^6\nA sees x * y", "MB allowed"),
        (&many_bits, "bits"),
        ("unknown x in 1..10^6 where prime(x)", "cases"),
    ];
    for (text, limit) in too_large {
        let model = testing::model(text);
        let control = Control::default();
        let played = solutions(&model, BddBudget::Trial, &control, &mut Unobserved);
        let Err(Stop::Refused(refusal)) = played else {
            panic!("this is not refused:\n{text}");
        };

        assert_eq!(refusal.code, Code::TooHard, "{refusal:?}");
        assert!(refusal.message.contains(limit), "{refusal:?}");
        assert!(refusal.span().is_some(), "{refusal:?}");
    }
}

#[test]
fn a_cancel_stops_a_visit() {
    let model = testing::model("unknown x[1..99] in bool");
    let control = Control::default();
    let mut worlds = solutions(&model, BddBudget::Full, &control, &mut Unobserved).unwrap();

    let outcome = worlds.for_each_distinct(ExprId::TRUE, &model.world_exprs(), &mut |_| {
        control.cancel();
        ControlFlow::Continue(())
    });
    assert!(matches!(outcome, Err(Stop::Cancelled)));
}
