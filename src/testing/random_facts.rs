//! Random puzzles of facts alone, as text. They have at most a few thousand worlds, and use every relation and connective.

use std::fmt;

use fastrand::Rng;

use crate::model::{Evaluator, Model};
use crate::testing::{brute, model};

/// The text of a valid puzzle with some questions. It usually has solutions.
pub fn puzzle(seed: u64) -> String {
    RandomFacts::new(seed).to_string()
}

/// A puzzle in parts, which prints as its text. Nothing in it depends on the order of the members that it shuffles.
#[derive(Clone, Default)]
pub struct RandomFacts {
    /// The name and members of each domain of names.
    domains: Vec<(&'static str, Vec<&'static str>)>,
    declarations: Vec<String>,
    clues: Vec<String>,
    questions: Vec<String>,
}

impl RandomFacts {
    pub fn new(seed: u64) -> Self {
        let mut writer = Writer {
            rng: Rng::with_seed(seed),
            ..Writer::default()
        };
        writer.write();
        writer.puzzle
    }

    /// The same puzzle with its clues, and the members of its domains, in another order.
    pub fn shuffled(mut self, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        rng.shuffle(&mut self.clues);
        self.domains
            .iter_mut()
            .for_each(|(_, members)| rng.shuffle(members));
        self
    }

    /// Negates most of the clues that are false in one hidden world, which is then likely to be a solution.
    fn make_plausible(&mut self, rng: &mut Rng) {
        let Model {
            graph,
            facts,
            clues,
            ..
        } = &model(&self.to_string());
        let bare = model(
            &Self {
                clues: Vec::new(),
                questions: Vec::new(),
                ..self.clone()
            }
            .to_string(),
        );
        let hidden = rng
            .choice(brute::worlds(&bare, &[]))
            .expect("the declarations have a world");
        let mut evaluator = Evaluator::new(graph, &hidden);
        for (number, clue) in (1..).zip(&mut self.clues) {
            let mut own = facts
                .iter()
                .filter(|fact| clues[fact.clue].number == Some(number));
            if own.any(|fact| !evaluator.holds(fact.expr)) && rng.u8(..12) > 0 {
                *clue = format!("not ({clue})");
            }
        }
    }
}

impl fmt::Display for RandomFacts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.domains
            .iter()
            .try_for_each(|(name, members)| writeln!(f, "domain {name}: {}", members.join(", ")))?;
        self.declarations
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))?;
        (1..)
            .zip(&self.clues)
            .try_for_each(|(number, clue)| writeln!(f, "{number}. {clue}"))?;
        self.questions
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// Fills in patterns, in which a mark stands for a random piece: `$T` a truth value, `$N` a number, `$K` a small
/// constant, `$C` a comparison, `$M` a grid member that no other `$M` of the pattern is, and `$P` a place.
#[derive(Default)]
struct Writer {
    rng: Rng,
    puzzle: RandomFacts,
    /// The patterns that the declarations offer.
    truths: Vec<&'static str>,
    numbers: Vec<&'static str>,
    others: Vec<&'static str>,
    members: Vec<&'static str>,
    places: usize,
}

#[rustfmt::skip]
const TRUTHS: &[&str] = &[
    "not $T", "$T and $T", "$T or $T", "$T or $T or $T", "$T xor $T", "$T iff $T", "$T implies $T", "if $T then $T",
    "if $T then $T else $T", "any($T, $T)", "all($T, $T)", "count($T, $T, $T) $C 1", "$N $C $N", "$N $C $N", "$N $C $K",
    "$K < $N <= $N", "$N in {1, 3, 4}", "$N not in 2..$N", "distinct($N, $N, $N)", "even($N)", "odd($N)", "prime($N)",
    "square($N)", "($N, $N) = ($N, $K)",
];
#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "$N + $N", "$N - $N", "$N + $K", "$K * $N - $N", "-$N", "$N * $N", "$N / $N", "$N / 3", "$N mod $N", "$N mod 4",
    "($N mod 5) ^ ($N mod 4 - 1)", "abs($N)", "gcd($N, $N)", "min($N, $N)", "max($N, $N, $K)", "if $T then $N else $N",
    "count($T, $T)", "sum(k * $N for k in 1..2 where $T)", "max(k for k in 1..3 where k < $N)",
];
#[rustfmt::skip]
const IN_ANY_GRID: &[&str] = &[
    "$M is $M", "$M is $M", "$M is not $M", "$M is either $M or $M", "neither $M nor $M is $M", "either $M or $M is $M",
    "{$M, $M} is {$M, $M}", "distinct($M, $M, $M)", "$M in {$M, $M}", "pet of $M = pet of $M",
];
#[rustfmt::skip]
const WITH_PLACES: &[&str] = &[
    "$M left_of $M", "$M right_of $M", "$M next_to $M", "$M not next_to $M", "$M at $P", "$M at {$P, $P}",
    "$M at either first or last", "distance($M, $M) = 2", "$M left_of $M next_to $M", "pet of $M next_to $M",
];
const IN_A_ROW: &[&str] = &[
    "$M before $M",
    "$M after $M",
    "$M between $M and $M",
    "$M at 2..3",
];

impl Writer {
    fn write(&mut self) {
        match self.rng.u8(..10) {
            0 | 1 => self.grid("row house:", 4),
            2 => self.grid("circle house:", 4),
            3 => self.grid("match", 4),
            4 => {
                let layout = self.pick(&["row house:", "circle house:", "match"]);
                self.grid(layout, 3);
                self.pair(1, 2);
            }
            5 => self.pair(12, 12),
            6 => self.wide_pair(),
            7 => self.array(),
            8 => self.knights(),
            _ => {
                self.knights();
                self.pair(1, 1);
            }
        }
        self.puzzle.clues = (0..self.rng.usize(1..8))
            .map(|_| self.fill("$T", 2))
            .collect();
        self.puzzle.make_plausible(&mut self.rng);
        let other = self.pick(&self.others.clone());
        let questions = [
            "ask $N, $T",
            &format!("ask {other} given $T"),
            "ask could $T",
            "ask must $T",
        ];
        self.puzzle.questions = questions.map(|question| self.fill(question, 1)).into();
    }

    fn grid(&mut self, layout: &str, size: usize) {
        let domains = [
            ("person", ["Ann", "Bob", "Cy", "Di"]),
            ("pet", ["cat", "dog", "eel", "fox"]),
        ];
        for (name, members) in domains {
            self.puzzle.domains.push((name, members[..size].to_vec()));
            self.members.extend(&members[..size]);
        }
        self.places = size;
        self.truths.extend(IN_ANY_GRID);
        self.others.extend(["pet of $M", "person of $M, pet of $M"]);
        let has_ages = layout == "match" || size == 3;
        if has_ages {
            let ages = self
                .rng
                .choice([
                    ["1", "2", "3", "4"],
                    ["7", "3", "20", "9"],
                    ["5", "90", "0", "300"],
                ])
                .unwrap();
            self.puzzle
                .declarations
                .push(format!("domain age: {}", ages[..size].join(", ")));
            self.numbers.extend(["age of $M", "age of $M - age of $M"]);
        }
        self.puzzle.declarations.push(format!(
            "{layout} person, pet{}",
            if has_ages { ", age" } else { "" }
        ));
        if layout != "match" {
            self.truths.extend(WITH_PLACES);
            self.numbers.extend([
                "distance($M, $M)",
                "count(p for p in person where p next_to $M)",
            ]);
        }
        if layout.starts_with("row") {
            self.truths.extend(IN_A_ROW);
            self.numbers.push("house of $M");
        } else if layout.starts_with("circle") && size == 4 {
            self.truths.push("$M opposite $M");
        }
    }

    fn declare(
        &mut self,
        line: String,
        truths: &[&'static str],
        numbers: &[&'static str],
        other: &'static str,
    ) {
        self.puzzle.declarations.push(line);
        self.truths.extend(truths);
        self.numbers.extend(numbers);
        self.others.push(other);
    }

    fn pair(&mut self, x_span: i64, y_span: i64) {
        let (x, y) = (self.rng.i64(-4..3), self.rng.i64(-1..3));
        let line = format!(
            "unknown x in {x}..{}; unknown y in {y}..{}",
            x + x_span,
            y + y_span
        );
        self.declare(
            line,
            &["x $C y", "x = y + $K", "x + y $C $K"],
            &["x", "y"],
            "x, y",
        );
    }

    /// More values than a word has bits.
    fn wide_pair(&mut self) {
        self.pair(self.rng.clone().i64(62..135), 1);
        let line = "unknown z in {-70, 2, 3, 5000}".to_owned();
        self.declare(
            line,
            &["x != 64", "distinct(x, y, z)", "x $C 60 + y"],
            &["z", "x - 60"],
            "z",
        );
    }

    fn array(&mut self) {
        let truths = [
            "distinct(a)",
            "a[$N] $C $K",
            "2 in a",
            "a[1] < a[2]",
            "distinct(a[i] + i for i in 1..4)",
        ];
        let numbers = [
            "a[1]",
            "a[2]",
            "a[3]",
            "a[4]",
            "a[a[1]]",
            "a[a[2] - 1]",
            "sum(a)",
            "max(a)",
        ];
        let line = format!("unknown a[1..4] in {}..5", self.rng.u8(1..3));
        self.declare(line, &truths, &numbers, "a[1..2]");
    }

    fn knights(&mut self) {
        self.puzzle.domains.push(("islander", vec!["A", "B", "C"]));
        self.puzzle
            .domains
            .push(("color", vec!["red", "green", "blue"]));
        let truths = [
            "knight[A]",
            "knight[B]",
            "knight[C]",
            "hat[A] is red",
            "hat[B] = hat[C]",
            "blue in hat",
        ];
        let numbers = [
            "count(knight)",
            "count(hat[i] is green for i in islander where knight[i])",
        ];
        let line = "unknown knight[islander] in bool; unknown hat[islander] in color".to_owned();
        self.declare(line, &truths, &numbers, "hat[A], knight[B]");
    }

    fn fill(&mut self, pattern: &str, depth: u8) -> String {
        let mut members = self.members.clone();
        self.rng.shuffle(&mut members);
        let mut pieces = pattern.split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (mark, rest) in pieces.map(|piece| piece.split_at(1)) {
            text += &match mark {
                "T" => self.expression(TRUTHS, &self.truths.clone(), depth),
                "N" => self.expression(NUMBERS, &self.numbers.clone(), depth),
                "K" => self.rng.u8(1..6).to_string(),
                "C" => self
                    .pick(&["=", "=", "!=", "<", "<=", ">", ">="])
                    .to_owned(),
                "M" => members.pop().expect("a grid has enough members").to_owned(),
                _ => self.rng.usize(1..=self.places).to_string(),
            };
            text += rest;
        }
        text
    }

    fn expression(
        &mut self,
        compound: &[&'static str],
        plain: &[&'static str],
        depth: u8,
    ) -> String {
        let pattern = if depth > 0 && self.rng.bool() {
            self.pick(compound)
        } else {
            self.pick(plain)
        };
        format!("({})", self.fill(pattern, depth.saturating_sub(1)))
    }

    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options[self.rng.usize(..options.len())]
    }
}
