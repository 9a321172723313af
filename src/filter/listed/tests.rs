//! The listed worlds against brute force, on every path.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::resources::Grain;
use super::{Builder, Listed};
use crate::control::{Control, Stop};
use crate::diagnostic::Code;
use crate::filter::agreement::assert_agrees_with_brute;
use crate::filter::{Observer, Scene, Worlds, play};
use crate::model::{ExprId, Model};
use crate::solutions::Solutions;
use crate::testing::{self, random_story};

/// Makes a few dozen worlds take several blocks, chunks and threads, hashes sparse classes and solves every range.
const FINE: Grain = Grain {
    block: 5,
    chunk: 12,
    parallel: 30,
    small_table: 1,
    small_range: 0,
};

fn open<'a>(
    model: &'a Model,
    control: &'a Control,
    observer: &mut dyn Observer,
    grain: Grain,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    let mut worlds = Builder::with_grain(model, control, grain)?
        .build()?
        .expect("the candidates are few");
    play(model, &mut worlds, control, observer)?;
    Ok(Box::new(worlds))
}

fn check(text: &str) {
    assert_agrees_with_brute(
        text,
        &[
            &|model, control, observer| open(model, control, observer, FINE),
            &|model, control, observer| open(model, control, observer, Grain::default()),
        ],
    );
}

fn listed<'a>(model: &'a Model, control: &'a Control) -> Result<Listed<'a>, Stop> {
    let builder = Builder::new(model, control)?;
    builder
        .build()?
        .ok_or_else(|| builder.too_many_candidates())
}

fn count(text: &str) -> usize {
    listed(&testing::model(text), &Control::default())
        .unwrap()
        .len
}

#[test]
fn random_stories_agree_with_brute_force() {
    (0..150).for_each(|seed| check(&random_story::story(seed)));
}

fn random_sum(rng: &mut Rng) -> String {
    let mut sum = rng.i8(-4..5).to_string();
    for _ in 0..rng.u8(1..3) {
        let term = rng
            .choice([
                "a",
                "b",
                "c",
                "a",
                "b",
                "c",
                "a * b",
                "abs(b - c)",
                "c / 2",
                "min(a, c)",
            ])
            .unwrap();
        sum += &format!(" + {} * ({term})", rng.choice([1, 1, -1, 2, -3]).unwrap());
    }
    if rng.u8(0..5) == 0 {
        format!("abs({sum})")
    } else {
        sum
    }
}

fn random_fact(rng: &mut Rng, depth: u8) -> String {
    match rng.u8(0..if depth == 0 { 4 } else { 10 }) {
        0..4 => format!(
            "({} {} {})",
            random_sum(rng),
            rng.choice(["<", "<=", "=", "!="]).unwrap(),
            random_sum(rng)
        ),
        4 => format!("(not {})", random_fact(rng, depth - 1)),
        5 => format!("distinct({}, {}, b, 2)", random_sum(rng), random_sum(rng)),
        _ => {
            let connective = rng.choice(["and", "or", "or", "implies", "iff"]).unwrap();
            format!(
                "({} {connective} {})",
                random_fact(rng, depth - 1),
                random_fact(rng, depth - 1)
            )
        }
    }
}

#[test]
fn solved_ranges_agree_with_brute_force() {
    let mut rng = Rng::with_seed(0);
    for _ in 0..300 {
        let facts: Vec<String> = (0..rng.u8(1..4))
            .map(|_| random_fact(&mut rng, 2))
            .collect();
        check(&format!(
            "unknown a in -2..2\nunknown b in 0..4\nunknown c in -3..3\n{}",
            facts.join("\n")
        ));
    }
}

#[test]
fn every_width_of_column_and_register_agrees_with_brute_force() {
    let edges = [
        127,
        255,
        32_767,
        65_535,
        (1 << 31) - 1,
        (1 << 32) - 1,
        i64::MAX / 4 - 1,
    ];
    for size in edges
        .into_iter()
        .flat_map(|edge: i64| [edge, edge + 1, -edge - 1, -edge - 2])
    {
        check(&format!(
            "unknown x, y in 0..1\nunknown z in -2..2\nlet big = x * {size}\nlet other = y * {size}
            A sees big, z > 0\nB sees other, big, z * z\nremember kept = big - z
            announce A not know other or z = 1
            ask kept, big + other, big / z, big mod z, gcd(big, z), max(big, other), B knows (big, other, kept)"
        ));
    }
}

#[test]
fn ranges_at_the_ends_of_64_bits_agree_with_brute_force() {
    for (low, high) in [(i64::MAX - 5, i64::MAX), (i64::MIN + 1, i64::MIN + 6)] {
        for fact in [
            "x < y",
            "x - y = 2",
            "abs(x - y) <= 1",
            "x = y or x - y > 3",
            "not x <= y",
            "x / 2 = y / 2",
        ] {
            check(&format!(
                "unknown x, y in {low}..{high} where {fact}\nA sees x\nask A knows y"
            ));
        }
    }
}

#[test]
fn long_lists_agree_with_brute_force() {
    check(
        "unknown x, y in 0..9\nask x, y given distinct(if i = 1 then y else i * x + 2 for i in 1..40)",
    );
    check(
        "unknown x, y in 0..11\nany(x = i and y = i mod 7 for i in 0..99) or all(x + i != y for i in 0..99)",
    );
}

#[test]
fn wide_ranges_are_solved_rather_than_tried() {
    let wide = "unknown x in 1..100\nunknown y, z in -10^15..10^15\n";
    // Two values of z for each of 200 pairs, but one where y is 0.
    assert_eq!(
        count(&format!("{wide}abs(x - y) = 1\nz = x + y or z = x - y")),
        399
    );
    assert_eq!(count(&format!("{wide}0 < y < x\n3 * z = x + y")), 1650);
    assert_eq!(
        count("unknown part[1..12] in 0..10^9 where sum(part) = 3"),
        364
    );
}

#[test]
fn many_worlds_are_shared_among_threads() {
    let model = testing::model(
        "unknown x, y in 1..800 where x < y\nS sees x + y\nannounce S knows or x = 7",
    );
    let control = Control::default();
    let mut solutions = open(
        &model,
        &control,
        &mut crate::filter::Unobserved,
        Grain::default(),
    )
    .unwrap();
    // The sums 3, 4, 1598 and 1599 come in one way each.
    assert_eq!(
        solutions.count(ExprId::TRUE, None).unwrap(),
        (4u32 + 793).into()
    );
}

#[test]
fn too_many_worlds_are_refused_at_once_and_at_their_declaration() {
    let large = [
        "unknown x in 1..10^15",
        "unknown x in 1..10^15 where prime(x)",
        "unknown x[1..20] in 0..9",
        "unknown x[1..200] in bool where count(x) <= 100",
        "unknown x, y, z in 1..10^6 where x < y < z",
    ];
    for declaration in large {
        let text = format!("unknown coin in bool\n{declaration}");
        let (model, control) = (testing::model(&text), Control::default());
        let Err(Stop::Refused(refusal)) = listed(&model, &control) else {
            panic!("{text} is listed")
        };
        assert_eq!(refusal.code, Code::TooManyWorlds);
        assert!(refusal.span().unwrap().start() > "unknown coin in bool".len());
        assert_eq!(
            refusal.help,
            Some(crate::diagnostic::Advice::AllowMoreWorlds.into())
        );
        assert!(
            control.work() < 50_000_000,
            "{text} took {}",
            control.work()
        );
    }
}

#[test]
fn the_limit_on_worlds_is_exact() {
    let model = testing::model("unknown x, y in 1..300 where x < y and odd(x * y)");
    assert_eq!(
        listed(&model, &Control::default().with_max_worlds(11_175))
            .unwrap()
            .len,
        11_175
    );
    assert!(matches!(
        listed(&model, &Control::default().with_max_worlds(11_174)),
        Err(Stop::Refused(_))
    ));
}

#[test]
fn a_cancel_stops_a_visit() {
    let (model, control) = (testing::model("unknown x in 1..5000"), Control::default());
    let mut visited = 0;
    let outcome = listed(&model, &control).unwrap().for_each_distinct(
        ExprId::TRUE,
        &model.world_exprs(),
        &mut |_| {
            visited += 1;
            control.cancel();
            ControlFlow::Continue(())
        },
    );
    assert!(matches!(outcome, Err(Stop::Cancelled)) && visited <= Grain::default().block);
}

#[test]
fn a_sample_shows_views_and_what_is_actual() {
    let model = testing::model("unknown x, y in 1..2\nA sees y * 10^12\nactually x = y");
    let control = Control::default();
    let mut worlds = listed(&model, &control).unwrap();
    for step in &model.story {
        match &step.kind {
            crate::model::StepKind::See(sightings) => worlds.update(&[], sightings).unwrap(),
            crate::model::StepKind::Actually(fact) => worlds.mark_actual(*fact).unwrap(),
            _ => unreachable!(),
        }
    }
    let sample = worlds.sample(ExprId::TRUE, 4).unwrap();
    let shown: Vec<_> = sample
        .iter()
        .map(|each| (&each.world[..], each.actual, each.views == sample[0].views))
        .collect();
    assert_eq!(
        shown,
        [
            (&[1, 1][..], true, true),
            (&[1, 2], false, false),
            (&[2, 1], false, true),
            (&[2, 2], true, false)
        ]
    );
    assert_eq!(worlds.sample(ExprId::TRUE, 3).unwrap().len(), 3);
}
