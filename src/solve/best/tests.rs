//! Objectives, extremes and chances on every back end, against brute force.

use fastrand::Rng;

use crate::amount::Fraction;
use crate::control::Control;
use crate::model::{ExprId, Extreme, Model, Query, Question, Score, Statistic, Value};
use crate::solve::{Backend, Extent, Solving, settle, solve};
use crate::testing::{self, brute, pick};

const UNKNOWNS: &str = "unknown x in -2..2\nunknown y in 0..3\nunknown b[1..2, 1..2] in bool";
const SCORES: &[&str] = &[
    "x",
    "x * y",
    "abs(x) - y",
    "count(b) + x",
    "x over y",
    "count(b) over (x + 1)",
    "y * 0.25",
    "6 div x",
    "3",
];
const TRUTHS: &[&str] = &[
    "x < y",
    "x + y = 2",
    "y != 0",
    "y = 0",
    "b[1, 1] or x > 0",
    "connected(b)",
    "not connected(b, false)",
    "runs(b) = [1 1]",
    "(runs(b[1, 1..2]) = [2] iff y > 1)",
];
const STORIES: &[&str] = &[
    "",
    "",
    "Ann sees x + y\nAnn: not know x",
    "Ann sees y, b\nactually x != 1",
];

fn random_puzzle(rng: &mut Rng) -> String {
    let story = pick(rng, STORIES);
    let mut lines = vec![UNKNOWNS.to_owned(), pick(rng, TRUTHS).into(), story.into()];
    for _ in 0..rng.usize(..=2) {
        let goal = pick(rng, &["maximize", "minimize"]);
        lines.push(format!("{goal} {}", pick(rng, SCORES)));
    }
    if !story.is_empty() && rng.bool() {
        lines.push("maximize count(Ann knows x, y > 1)".to_owned());
    }
    for given in [String::new(), format!(" given {}", pick(rng, TRUTHS))] {
        let extreme = pick(rng, &["largest", "smallest"]);
        lines.push(format!("ask {extreme} {}{given}", pick(rng, SCORES)));
        lines.push(format!("ask chance {}{given}", pick(rng, TRUTHS)));
    }
    lines.join("\n")
}

/// The best solutions by brute force.
struct BruteBest<'a> {
    model: &'a Model,
    played: brute::BruteModel<'a>,
    worlds: Vec<Vec<i64>>,
}

impl<'a> BruteBest<'a> {
    fn new(model: &'a Model) -> Self {
        let played = brute::play(model).unwrap();
        let worlds = Vec::from_iter(played.distinct(ExprId::TRUE, &model.world_exprs()));
        let mut this = Self {
            model,
            played,
            worlds,
        };
        for objective in &model.objectives {
            let best = this.best(ExprId::TRUE, objective.extreme, &objective.score);
            this.worlds = best.into_iter().map(|(world, _)| world).collect();
        }
        this
    }

    /// Each solution where `given` holds, with the values of `exprs`.
    fn rows(&self, given: ExprId, exprs: &[ExprId]) -> Vec<(Vec<i64>, Vec<i64>)> {
        let all = [&self.model.world_exprs(), exprs].concat();
        let rows = self.played.distinct(given, &all).into_iter();
        let split = rows.map(|mut world| (world.split_off(self.model.vars.len()), world));
        let kept = split.filter(|(_, world)| self.worlds.binary_search(world).is_ok());
        kept.map(|(values, world)| (world, values)).collect()
    }

    fn best(&self, given: ExprId, extreme: Extreme, score: &Score) -> Vec<(Vec<i64>, Vec<i64>)> {
        let mut rows = self.rows(given, &score.exprs());
        let scores = rows.iter().filter_map(|(_, row)| Score::read(row));
        let best = match extreme {
            Extreme::Largest => scores.max(),
            Extreme::Smallest => scores.min(),
        };
        rows.retain(|(_, row)| best.is_some() && Score::read(row) == best);
        rows
    }

    fn answer(&self, question: &Question) -> Value {
        match &question.query {
            Query::Statistic(Statistic::Extreme(extreme, score)) => {
                let best = self.best(question.given, *extreme, score).pop();
                let shown =
                    |row: Vec<i64>| score.shown.read(self.model, &mut row.into_iter().skip(3));
                best.map_or(Value::None, |(_, row)| shown(row).1)
            }
            Query::Statistic(Statistic::Chance(event)) => {
                let rows = self.rows(question.given, &[*event]);
                match (rows.iter().map(|(_, row)| row[0]).sum(), rows.len() as i64) {
                    (_, 0) => Value::None,
                    (some, all) if some % all == 0 => Value::Number(some / all),
                    (some, all) => Value::Amount(Fraction::new(some, all).to_string()),
                }
            }
            _ => unreachable!("only statistics are asked for"),
        }
    }
}

#[test]
fn every_back_end_keeps_the_best_and_measures_them_as_brute_force_does() {
    for seed in 0..40 {
        let text = random_puzzle(&mut Rng::with_seed(seed));
        let model = testing::model(&text);
        let expected = BruteBest::new(&model);
        let answers = Vec::from_iter(model.questions.iter().map(|it| vec![expected.answer(it)]));
        let control = Control::default();

        let backends = Backend::ALL.iter().copied();
        for backend in backends.filter(|&it| it != Backend::Search || !model.needs_story()) {
            let extent = [Extent::Sample, Extent::Count][seed as usize % 2];
            let outcome = Solving::answered(&model, Some(backend), extent, &control).finish();
            let found = Vec::from_iter(outcome.answers.into_iter().map(|it| it.values));
            assert_eq!(found, answers, "{backend:?}\n{text}");
            assert_eq!(
                outcome.count.0,
                expected.worlds.len().into(),
                "{backend:?}\n{text}"
            );
            assert!(
                outcome.worlds.iter().all(|it| expected.worlds.contains(it)),
                "{text}"
            );
        }

        let mut settled = model.clone();
        settle(&mut settled, &control).unwrap();
        assert_eq!(BruteBest::new(&settled).worlds, expected.worlds, "{text}");
    }
}

#[test]
fn work_that_is_stopped_keeps_the_best_so_far_and_does_not_call_it_proved() {
    let model = testing::model(
        "unknown queen[1..12, 1..12] in bool
         for r, c in 1..12 {
           any(queen[y, x] for y, x in 1..12 where y = r or x = c or abs(y - r) = abs(x - c))
         }
         minimize count(queen)",
    );
    let outcome = solve(&model, &Control::default().with_budget(300_000));
    let [best] = &outcome.best_values[..] else {
        panic!("{outcome:?}");
    };
    assert!(!best.is_proved && !outcome.passes(&model) && outcome.worlds.is_empty());
    assert_eq!(
        best.shown,
        Value::Number(outcome.best_so_far.unwrap().iter().sum())
    );
}

#[test]
fn a_chance_is_exact_when_the_counts_pass_64_bits() {
    let model = testing::model("unknown coin[1..70] in bool\nask chance all(coin)");
    let outcome = solve(&model, &Control::default());
    let expected = format!("1/{}", 1u128 << 70);
    assert_eq!(outcome.answers[0].values, [Value::Amount(expected)]);
}
