//! The symbolic filter against brute force and the listed filter, and at sizes that only it can reach.

mod random_crowd;

use std::ops::ControlFlow;

use fastrand::Rng;
use num_bigint::BigUint;

use super::{Budget, limits, solutions};
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::filter::agreement::assert_agrees_with_brute;
use crate::filter::{Observer, Scene, Scope, Unobserved};
use crate::model::{AgentId, ExprId, Model, Query, StoryStep};
use crate::solutions::Solutions;
use crate::solve::backend::{self, Backend};
use crate::testing::{self, random_story};

fn symbolic<'a>(
    model: &'a Model,
    control: &'a Control,
    observer: &mut dyn Observer,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    solutions(model, Budget::Full, control, observer)
}

fn listed<'a>(
    model: &'a Model,
    control: &'a Control,
    observer: &mut dyn Observer,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    backend::open(model, Some(Backend::Filter), control, observer, &mut None)
}

fn check(text: &str) {
    assert_agrees_with_brute(text, &[&symbolic, &listed]);
}

fn count(text: &str) -> BigUint {
    let (model, control) = (testing::model(text), Control::default());
    symbolic(&model, &control, &mut Unobserved)
        .unwrap()
        .count(ExprId::TRUE, None)
        .unwrap()
}

fn refusal(text: &str, budget: Budget) -> Problem {
    match solutions(
        &testing::model(text),
        budget,
        &Control::default(),
        &mut Unobserved,
    ) {
        Err(Stop::Refused(refusal)) if refusal.code == Code::TooHard => *refusal,
        _ => panic!("this is not refused as too hard:\n{text}"),
    }
}

#[test]
fn random_stories_agree_with_brute_force_and_the_listed_filter() {
    (0..60).for_each(|seed| check(&random_story::story(seed)));
}

#[test]
fn random_crowds_agree_with_brute_force_and_the_listed_filter() {
    (0..60).for_each(|seed| check(&random_crowd::story(seed)));
}

#[test]
fn arithmetic_agrees_with_brute_force() {
    for (xs, ys) in [
        ("-9..8", "-4..4"),
        ("-17..-3", "1..9"),
        ("0..33", "0..3"),
        ("{-70, 1, 5, 64}", "{3, 4, 8}"),
    ] {
        let results = "x + y, 3 * x - 5 * y, x * y, x / y, x mod y, x / 8, x mod 8, x / 3, x mod 7, x / -2, x mod -3, \
            x ^ y, gcd(x, y), abs(x), min(x, y), max(x, y), prime(x), square(x), x < y, x <= y, distinct(x, y, 1)";
        check(&format!(
            "unknown x in {xs}\nunknown y in {ys}\nask x, y, {results}"
        ));
    }
}

#[test]
fn sums_agree_with_brute_force() {
    let mut rng = Rng::with_seed(0);
    for _ in 0..30 {
        let [a, b, c, d] = [(); 4].map(|()| {
            let terms = ["x", "y", "z", "count(p)", "count(x < z)", "1", "abs(x)"];
            let terms = (0..rng.u8(1..5))
                .map(|_| format!("{} * {}", rng.i8(-5..6), rng.choice(terms).unwrap()));
            format!("({})", terms.collect::<Vec<_>>().join(" + "))
        });
        let divisor = rng.u8(1..9);
        check(&format!(
            "unknown x in -2..2\nunknown y in 3..5\nunknown z in 0..3\nunknown p in bool\nA sees {a}\nB sees {b} mod {divisor}
            ask x, y, z, p, {a} = {b}, {a} < {c}, {d} <= {c}, {d} mod {divisor}, A knows x, B knows {c}"
        ));
    }
}

#[test]
fn the_ends_of_64_bits_agree_with_brute_force() {
    for (low, high) in [(i64::MAX - 5, i64::MAX), (i64::MIN + 1, i64::MIN + 6)] {
        check(&format!(
            "unknown x, y in {low}..{high}\nunknown z in -1..1\nA sees x - y, z * {high}\nB sees x / 4, y mod 3
            announce A not know x
            ask x, abs(x), x * z, x / 3, x mod {0}, -5 mod {0}, z / {0}, x < y, B knows x - y",
            i64::MAX
        ));
    }
}

/// Notes all that an observer can find out after each step, in a form that does not depend on the back end.
struct Survey<'a> {
    model: &'a Model,
    notes: Vec<String>,
}

impl Survey<'_> {
    fn note(&mut self, scene: &mut dyn Scene, scope: Scope) -> Result<(), Stop> {
        scene.set_scope(scope)?;
        let sample = scene.sample(ExprId::TRUE, usize::MAX)?;
        for each in &sample {
            let first_alike = |agent: usize| {
                sample
                    .iter()
                    .position(|other| other.views[agent] == each.views[agent])
            };
            let views: Vec<_> = (0..each.views.len()).map(first_alike).collect();
            self.notes
                .push(format!("{:?} {} {views:?}", each.world, each.actual));
        }
        let Query::Values(asked) = &self.model.questions[0].query else {
            unreachable!("a crowd asks for values")
        };
        let mut rows = Vec::new();
        scene.for_each_distinct(ExprId::TRUE, &asked.exprs(), &mut |row| {
            rows.push(row.to_vec());
            ControlFlow::Continue(())
        })?;
        rows.sort();
        self.notes.push(format!(
            "{scope:?}: {} worlds, {rows:?}",
            scene.count(ExprId::TRUE, None)?
        ));
        Ok(())
    }
}

impl Observer for Survey<'_> {
    fn after(&mut self, _step: &StoryStep, scene: &mut dyn Scene) -> Result<(), Stop> {
        let agents: Vec<AgentId> = self.model.agents.ids().collect();
        if let Some(last) = scene.sample(ExprId::TRUE, usize::MAX)?.pop() {
            self.note(scene, Scope::Only(&last.world))?;
            self.note(scene, Scope::Alike(&last.world, &agents[..1]))?;
            self.note(scene, Scope::Alike(&last.world, &agents[1..3]))?;
        }
        self.note(scene, Scope::Actual)?;
        self.note(scene, Scope::Standing)
    }
}

#[test]
fn an_observer_sees_the_same_as_in_the_listed_filter() {
    for seed in 0..8 {
        let (text, control) = (random_crowd::story(seed), Control::default());
        let model = testing::model(&text);
        let [found, expected] = [symbolic, listed].map(|open| {
            let mut survey = Survey {
                model: &model,
                notes: Vec::new(),
            };
            (open(&model, &control, &mut survey).is_ok(), survey.notes)
        });
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn counts_are_exact_at_any_size() {
    let two = BigUint::from(2u8);
    assert_eq!(
        count("unknown x[1..70] in 0..2"),
        BigUint::from(3u8).pow(70)
    );
    assert_eq!(
        count("unknown x[1..300] in bool where any(x)"),
        two.pow(300) - 1u8
    );
    assert_eq!(
        count("unknown x, y in 1..10^18 where x < y"),
        (10u128.pow(18) * (10u128.pow(18) - 1) / 2).into()
    );
    assert_eq!(
        count("unknown x in 1..10^15 where x mod 7 = 0"),
        (10u64.pow(15) / 7).into()
    );
    assert_eq!(
        count("unknown x[1..99] in bool where x[1] and not any(x)"),
        BigUint::ZERO
    );
    assert_eq!(
        count("unknown x[1..99] in 0..2 where sum(x) mod 3 = 1"),
        BigUint::from(3u8).pow(98)
    );
    assert_eq!(
        count("unknown x[1..24] in bool where sum(2 ^ i for i in 1..24 where x[i]) < 10^7"),
        5_000_000u32.into()
    );
    assert_eq!(count("unknown x in 5..5"), 1u8.into());
}

#[test]
fn each_limit_is_a_refusal_that_names_a_line() {
    let too_large = [
        (
            "unknown x, y in 1..10^6\nA sees x * y".to_owned(),
            "MB allowed",
        ),
        (format!("unknown x[0..{}] in bool", limits::BITS), "bits"),
        ("unknown x in 1..10^6 where prime(x)".to_owned(), "cases"),
    ];
    for (text, limit) in too_large {
        let refusal = refusal(&text, Budget::Trial);
        assert!(
            refusal.message.contains(limit) && refusal.span().is_some(),
            "{refusal:?}"
        );
    }
}

#[test]
fn a_cancel_stops_a_visit() {
    let (model, control) = (
        testing::model("unknown x[1..99] in bool"),
        Control::default(),
    );
    let mut worlds = symbolic(&model, &control, &mut Unobserved).unwrap();
    let outcome = worlds.for_each_distinct(ExprId::TRUE, &model.world_exprs(), &mut |_| {
        control.cancel();
        ControlFlow::Continue(())
    });
    assert!(matches!(outcome, Err(Stop::Cancelled)));
}
