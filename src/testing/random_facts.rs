//! Random puzzles of facts alone, as text. They have at most a few thousand worlds, and use every
//! relation and connective.
//!
//! They are made by filling in patterns, in which a mark stands for a random piece:
//!
//! | mark | piece |
//! |---|---|
//! | `$T` | a truth value |
//! | `$N` | a number |
//! | `$K` | a small constant |
//! | `$C` | a comparison |
//! | `$M` | a grid member that no other `$M` of the pattern is |
//! | `$P` | a place |

use fastrand::Rng;

use super::random_puzzle::RandomPuzzle;
use super::{brute, model, pick};
use crate::model::{Evaluator, Fact};

#[rustfmt::skip]
const TRUTHS: &[&str] = &[
    "not $T", "$T and $T", "$T or $T", "$T or $T or $T", "$T xor $T", "$T iff $T", "$T implies $T",
    "if $T then $T", "if $T then $T else $T", "any($T, $T)", "all($T, $T)",
    "count($T, $T, $T) $C 1", "$N $C $N", "$N $C $N", "$N $C $K", "$K < $N <= $N",
    "$N in {1, 3, 4}", "$N not in 2..$N", "distinct($N, $N, $N)", "even($N)", "odd($N)",
    "prime($N)", "square($N)", "($N, $N) = ($N, $K)",
];
#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "$N + $N", "$N - $N", "$N + $K", "$K * $N - $N", "-$N", "$N * $N", "$N / $N", "$N / 3",
    "$N mod $N", "$N mod 4", "($N mod 5) ^ ($N mod 4 - 1)", "abs($N)", "gcd($N, $N)", "min($N, $N)",
    "max($N, $N, $K)", "if $T then $N else $N", "count($T, $T)",
    "sum(k * $N for k in 1..2 where $T)", "max(k for k in 1..3 where k < $N)",
];
#[rustfmt::skip]
const IN_ANY_GRID: &[&str] = &[
    "$M is $M", "$M is $M", "$M is not $M", "$M is either $M or $M", "neither $M nor $M is $M",
    "either $M or $M is $M", "{$M, $M} is {$M, $M}", "distinct($M, $M, $M)", "$M in {$M, $M}",
    "pet of $M = pet of $M",
];
#[rustfmt::skip]
const WITH_PLACES: &[&str] = &[
    "$M left_of $M", "$M right_of $M", "$M next_to $M", "$M not next_to $M", "$M at $P",
    "$M at {$P, $P}", "$M at either first or last", "distance($M, $M) = 2",
    "$M left_of $M next_to $M", "pet of $M next_to $M",
];
const IN_A_ROW: &[&str] = &[
    "$M before $M",
    "$M after $M",
    "$M between $M and $M",
    "$M at 2..3",
];
const COMPARISONS: &[&str] = &["=", "=", "!=", "<", "<=", ">", ">="];

const ROW: &str = "row house:";
const CIRCLE: &str = "circle house:";
const MATCH: &str = "match";

/// The text of a valid puzzle with some questions. It usually has solutions.
pub fn puzzle(seed: u64) -> String {
    in_parts(seed).to_string()
}

/// The same puzzle. Nothing in it depends on the order of the members that can be shuffled.
pub fn in_parts(seed: u64) -> RandomPuzzle {
    let mut writer = RandomFactsWriter {
        rng: Rng::with_seed(seed),
        ..RandomFactsWriter::default()
    };
    writer.declare_unknowns();
    writer.state_facts();
    writer.make_plausible();
    writer.ask_questions();
    writer.puzzle
}

#[derive(Default)]
struct RandomFactsWriter {
    rng: Rng,
    puzzle: RandomPuzzle,
    /// The patterns that the declarations offer.
    truths: Vec<&'static str>,
    numbers: Vec<&'static str>,
    others: Vec<&'static str>,
    members: Vec<&'static str>,
    places: usize,
}

impl RandomFactsWriter {
    fn declare_unknowns(&mut self) {
        match self.rng.u8(..10) {
            0 | 1 => self.grid(ROW, 4),
            2 => self.grid(CIRCLE, 4),
            3 => self.grid(MATCH, 4),
            4 => {
                let layout = pick(&mut self.rng, &[ROW, CIRCLE, MATCH]);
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
    }

    fn state_facts(&mut self) {
        for _ in 0..self.rng.usize(1..8) {
            let fact = self.fill("$T", 2);
            self.puzzle.facts.push(fact);
        }
    }

    /// Negates most of the facts that are false in one hidden world, which is then likely to be a
    /// solution.
    fn make_plausible(&mut self) {
        let bare = RandomPuzzle {
            facts: Vec::new(),
            ..self.puzzle.clone()
        };
        let worlds = brute::worlds(&model(&bare.to_string()), &[]);
        let hidden = self.rng.choice(worlds).expect("there is a world");

        let whole = model(&self.puzzle.to_string());
        let mut evaluator = Evaluator::new(&whole.graph, &hidden);
        for (number, text) in (1..).zip(&mut self.puzzle.facts) {
            let is_own = |fact: &&Fact| whole.clues[fact.clue].number == Some(number);
            let mut parts = whole.facts.iter().filter(is_own);
            let is_false = parts.any(|fact| !evaluator.holds(fact.expr));
            if is_false && self.rng.u8(..12) > 0 {
                *text = format!("not ({text})");
            }
        }
    }

    fn ask_questions(&mut self) {
        let other = pick(&mut self.rng, &self.others);
        let with_given = format!("ask {other} given $T");
        for pattern in ["ask $N, $T", &with_given, "ask could $T", "ask must $T"] {
            let question = self.fill(pattern, 1);
            self.puzzle.lines.push(question);
        }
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

        if layout == MATCH || size == 3 {
            self.ages(size);
            self.declare(format!("{layout} person, pet, age"));
        } else {
            self.declare(format!("{layout} person, pet"));
        }

        if layout != MATCH {
            self.truths.extend(WITH_PLACES);
            self.numbers.push("distance($M, $M)");
            self.numbers
                .push("count(p for p in person where p next_to $M)");
        }
        if layout == ROW {
            self.truths.extend(IN_A_ROW);
            self.numbers.push("house of $M");
        } else if layout == CIRCLE && size == 4 {
            self.truths.push("$M opposite $M");
        }
    }

    fn ages(&mut self, size: usize) {
        let choices = [
            ["1", "2", "3", "4"],
            ["7", "3", "20", "9"],
            ["5", "90", "0", "300"],
        ];
        let ages = pick(&mut self.rng, &choices);
        self.declare(format!("domain age: {}", ages[..size].join(", ")));
        self.numbers.extend(["age of $M", "age of $M - age of $M"]);
    }

    fn pair(&mut self, x_span: i64, y_span: i64) {
        let x_low = self.rng.i64(-4..3);
        let y_low = self.rng.i64(-1..3);
        let x_high = x_low + x_span;
        let y_high = y_low + y_span;

        self.declare(format!(
            "unknown x in {x_low}..{x_high}; unknown y in {y_low}..{y_high}"
        ));
        self.truths.extend(["x $C y", "x = y + $K", "x + y $C $K"]);
        self.numbers.extend(["x", "y"]);
        self.others.push("x, y");
    }

    /// More values than a word has bits.
    fn wide_pair(&mut self) {
        let x_span = self.rng.clone().i64(62..135);
        self.pair(x_span, 1);

        self.declare("unknown z in {-70, 2, 3, 5000}");
        self.truths
            .extend(["x != 64", "distinct(x, y, z)", "x $C 60 + y"]);
        self.numbers.extend(["z", "x - 60"]);
        self.others.push("z");
    }

    fn array(&mut self) {
        let low = self.rng.u8(1..3);
        self.declare(format!("unknown a[1..4] in {low}..5"));
        self.truths.extend([
            "distinct(a)",
            "a[$N] $C $K",
            "2 in a",
            "a[1] < a[2]",
            "distinct(a[i] + i for i in 1..4)",
        ]);
        self.numbers.extend(["a[1]", "a[2]", "a[3]", "a[4]"]);
        self.numbers
            .extend(["a[a[1]]", "a[a[2] - 1]", "sum(a)", "max(a)"]);
        self.others.push("a[1..2]");
    }

    fn knights(&mut self) {
        let domains = &mut self.puzzle.domains;
        domains.push(("islander", vec!["A", "B", "C"]));
        domains.push(("color", vec!["red", "green", "blue"]));

        self.declare("unknown knight[islander] in bool; unknown hat[islander] in color");
        self.truths.extend(["knight[A]", "knight[B]", "knight[C]"]);
        self.truths
            .extend(["hat[A] is red", "hat[B] = hat[C]", "blue in hat"]);
        self.numbers.extend([
            "count(knight)",
            "count(hat[i] is green for i in islander where knight[i])",
        ]);
        self.others.push("hat[A], knight[B]");
    }

    fn declare(&mut self, line: impl Into<String>) {
        self.puzzle.declarations.push(line.into());
    }

    fn fill(&mut self, pattern: &str, depth: u8) -> String {
        let mut members = self.members.clone();
        self.rng.shuffle(&mut members);

        let mut pieces = pattern.split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (mark, rest) = piece.split_at(1);
            text += &match mark {
                "T" => self.expression(TRUTHS, &self.truths.clone(), depth),
                "N" => self.expression(NUMBERS, &self.numbers.clone(), depth),
                "K" => self.rng.u8(1..6).to_string(),
                "C" => pick(&mut self.rng, COMPARISONS).to_owned(),
                "M" => members.pop().expect("a grid has enough members").to_owned(),
                "P" => self.rng.usize(1..=self.places).to_string(),
                _ => panic!("${mark} is not a mark"),
            };
            text += rest;
        }
        text
    }

    fn expression(&mut self, compound: &[&str], plain: &[&str], depth: u8) -> String {
        let goes_deeper = depth > 0 && self.rng.bool();
        let pattern = pick(&mut self.rng, if goes_deeper { compound } else { plain });
        format!("({})", self.fill(pattern, depth.saturating_sub(1)))
    }
}
