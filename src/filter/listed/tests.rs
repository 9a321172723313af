//! The listed filter against brute force, on every path.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::resources::Thresholds;
use super::{Enumerator, ListedModel};
use crate::control::{Control, Stop};
use crate::diagnostic::{Advice, Code};
use crate::filter::tests::agreement::assert_agrees_with_brute;
use crate::filter::{Observer, Scene, Unobserved, WorldScope, play};
use crate::model::{ExprId, Model};
use crate::solutions::Solutions;
use crate::testing::{self, pick, random_story};

/// Makes a few dozen worlds take several blocks, chunks and threads, hashes sparse classes and
/// solves every range.
const TINY: Thresholds = Thresholds {
    block: 5,
    chunk: 12,
    parallel: 30,
    small_table: 1,
    small_range: 0,
};

fn played<'a>(
    model: &'a Model,
    control: &'a Control,
    observer: &mut dyn Observer,
    thresholds: Thresholds,
) -> Result<Box<dyn Solutions + 'a>, Stop> {
    let enumerator = Enumerator::with_thresholds(model, control, thresholds)?;
    let mut worlds = enumerator.enumerate()?.expect("the candidates are few");
    play(model, &mut worlds, control, observer)?;
    Ok(Box::new(worlds))
}

fn check(text: &str) {
    assert_agrees_with_brute(
        text,
        &[
            |model, control, observer| played(model, control, observer, TINY),
            |model, control, observer| played(model, control, observer, Thresholds::default()),
        ],
    );
}

fn listed<'a>(model: &'a Model, control: &'a Control) -> Result<ListedModel<'a>, Stop> {
    let enumerator = Enumerator::new(model, control)?;
    let worlds = enumerator.enumerate()?;
    worlds.ok_or_else(|| enumerator.too_many_candidates())
}

fn count(text: &str) -> usize {
    let model = testing::model(text);
    listed(&model, &Control::default()).unwrap().len
}

fn random_sum(rng: &mut Rng) -> String {
    const LINEAR: [&str; 3] = ["a", "b", "c"];
    const OTHERS: [&str; 4] = ["a * b", "abs(b - c)", "c / 2", "min(a, c)"];

    let mut sum = rng.i8(-4..5).to_string();
    for _ in 0..rng.u8(1..3) {
        let terms: &[&str] = if rng.u8(..5) < 3 { &LINEAR } else { &OTHERS };
        let term = pick(rng, terms);
        let factor = pick(rng, &[1, 1, -1, 2, -3]);
        sum += &format!(" + {factor} * ({term})");
    }
    match rng.u8(0..5) {
        0 => format!("abs({sum})"),
        _ => sum,
    }
}

fn random_fact(rng: &mut Rng, depth: u8) -> String {
    let forms = if depth == 0 { 4 } else { 10 };
    match rng.u8(0..forms) {
        0..4 => {
            let comparison = pick(rng, &["<", "<=", "=", "!="]);
            format!("({} {comparison} {})", random_sum(rng), random_sum(rng))
        }
        4 => format!("(not {})", random_fact(rng, depth - 1)),
        5 => format!("distinct({}, {}, b, 2)", random_sum(rng), random_sum(rng)),
        _ => {
            let connective = pick(rng, &["and", "or", "or", "implies", "iff"]);
            let left = random_fact(rng, depth - 1);
            let right = random_fact(rng, depth - 1);
            format!("({left} {connective} {right})")
        }
    }
}

#[test]
fn random_stories_agree_with_brute_force() {
    for seed in 0..150 {
        check(&random_story::story(seed));
    }
}

#[test]
fn solved_ranges_agree_with_brute_force() {
    let mut rng = Rng::with_seed(0);
    for _ in 0..300 {
        let mut text = "unknown a in -2..2\nunknown b in 0..4\nunknown c in -3..3\n".to_owned();
        for _ in 0..rng.u8(1..4) {
            text += &random_fact(&mut rng, 2);
            text += "\n";
        }
        check(&text);
    }
}

#[test]
fn every_width_of_column_and_register_agrees_with_brute_force() {
    let edges: [i64; 7] = [
        127,
        255,
        32_767,
        65_535,
        (1 << 31) - 1,
        (1 << 32) - 1,
        i64::MAX / 4 - 1,
    ];
    for edge in edges {
        for size in [edge, edge + 1, -edge - 1, -edge - 2] {
            check(&format!(
                "unknown x, y in 0..1
                unknown z in -2..2
                let big = x * {size}
                let other = y * {size}
                A sees big, z > 0
                B sees other, big, z * z
                remember kept = big - z
                announce A not know other or z = 1
                ask kept, big + other, big / z, big mod z, gcd(big, z), max(big, other), \
                    B knows (big, other, kept)"
            ));
        }
    }
}

#[test]
fn ranges_at_the_ends_of_64_bits_agree_with_brute_force() {
    let facts = [
        "x < y",
        "x - y = 2",
        "x - y + 9 <= 7",
        "abs(x - y) <= 1",
        "x = y or x - y > 3",
        "not x <= y",
        "x / 2 = y / 2",
    ];
    for low in [i64::MAX - 5, i64::MIN + 1] {
        let high = low + 5;
        for fact in facts {
            check(&format!(
                "unknown x, y in {low}..{high} where {fact}\nA sees x\nask A knows y"
            ));
        }
    }
}

#[test]
fn long_lists_agree_with_brute_force() {
    check(
        "unknown x, y in 0..9
        ask x, y given distinct(if i = 1 then y else i * x + 2 for i in 1..40)",
    );
    check(
        "unknown x, y in 0..11
        any(x = i and y = i mod 7 for i in 0..99) or all(x + i != y for i in 0..99)",
    );
}

#[test]
fn wide_ranges_are_solved_rather_than_tried() {
    let wide = "unknown x in 1..100\nunknown y, z in -10^15..10^15\n";
    // Two values of z for each of 200 pairs, but one where y is 0.
    let neighbours = format!("{wide}abs(x - y) = 1\nz = x + y or z = x - y");
    let thirds = format!("{wide}0 < y < x\n3 * z = x + y");
    let shares = "unknown part[1..12] in 0..10^9 where sum(part) = 3";

    assert_eq!(count(&neighbours), 399);
    assert_eq!(count(&thirds), 1650);
    assert_eq!(count(shares), 364);
}

#[test]
fn many_worlds_are_shared_among_threads() {
    let text = "unknown x, y in 1..800 where x < y\nS sees x + y\nannounce S knows or x = 7";
    let model = testing::model(text);
    let control = Control::default();
    let mut solutions = played(&model, &control, &mut Unobserved, Thresholds::default()).unwrap();

    // The sums 3, 4, 1598 and 1599 come in one way each.
    let count = solutions.count(ExprId::TRUE, None).unwrap();
    assert_eq!(count, (4u32 + 793).into());
}

#[test]
fn too_many_worlds_are_refused_at_once_and_at_their_declaration() {
    let small = "unknown coin in bool";
    let large = [
        "unknown x in 1..10^15",
        "unknown x in 1..10^15 where prime(x)",
        "unknown x[1..20] in 0..9",
        "unknown x[1..200] in bool where count(x) <= 100",
        "unknown x, y, z in 1..10^6 where x < y < z",
    ];
    for declaration in large {
        let text = format!("{small}\n{declaration}");
        let model = testing::model(&text);
        let control = Control::default();
        let Err(Stop::Refused(refusal)) = listed(&model, &control) else {
            panic!("{text} is listed")
        };

        assert_eq!(refusal.code, Code::TooManyWorlds);
        assert!(refusal.span().unwrap().start() > small.len());
        assert_eq!(refusal.help, Some(Advice::AllowMoreWorlds.into()));
        let work = control.work();
        assert!(work < 50_000_000, "{text} took {work}");
    }
}

#[test]
fn the_limit_on_worlds_is_exact() {
    let model = testing::model("unknown x, y in 1..300 where x < y and odd(x * y)");
    let enough = Control::default().with_max_worlds(11_175);
    let too_few = Control::default().with_max_worlds(11_174);

    assert_eq!(listed(&model, &enough).unwrap().len, 11_175);
    assert!(matches!(listed(&model, &too_few), Err(Stop::Refused(_))));
}

#[test]
fn a_cancel_stops_a_visit() {
    let model = testing::model("unknown x in 1..5000");
    let control = Control::default();
    let mut worlds = listed(&model, &control).unwrap();

    let mut visited = 0;
    let outcome = worlds.for_each_distinct(ExprId::TRUE, &model.world_exprs(), &mut |_| {
        visited += 1;
        control.cancel();
        ControlFlow::Continue(())
    });

    assert!(matches!(outcome, Err(Stop::Cancelled)));
    assert!(visited <= Thresholds::default().block);
}

#[test]
fn a_sample_shows_the_partitions_and_what_is_actual() {
    let model = testing::model("unknown x, y in 1..2\nA sees y * 10^12\nactually x = y");
    let control = Control::default();
    let mut worlds = listed(&model, &control).unwrap();
    play(&model, &mut worlds, &control, &mut Unobserved).unwrap();
    worlds.set_scope(WorldScope::Standing).unwrap();

    let sample = worlds.sample(ExprId::TRUE, 4).unwrap();
    let values: Vec<&[i64]> = sample.iter().map(|it| &it.world[..]).collect();
    let actual: Vec<bool> = sample.iter().map(|it| it.actual).collect();
    let like_first = sample.iter().map(|it| it.classes == sample[0].classes);

    assert_eq!(values, [[1, 1], [1, 2], [2, 1], [2, 2]]);
    assert_eq!(actual, [true, false, false, true]);
    assert_eq!(like_first.collect::<Vec<_>>(), [true, false, true, false]);
    assert_eq!(worlds.sample(ExprId::TRUE, 3).unwrap().len(), 3);
}
