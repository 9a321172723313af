//! Random puzzles with a story, as text. They have at most a few hundred worlds, and use every form of knowledge.

use std::fmt;

use fastrand::Rng;

const AGENTS: [&str; 3] = ["Ann", "Bob", "Cy"];

/// The text of a valid puzzle, which may have no solution or a `repeat until` that fails as it runs.
pub fn story(seed: u64) -> String {
    RandomStory::new(seed).to_string()
}

/// A puzzle in parts, which prints as its text.
#[derive(Clone)]
pub struct RandomStory {
    /// The name and members of each domain.
    domains: Vec<(&'static str, Vec<&'static str>)>,
    declarations: Vec<String>,
    facts: Vec<String>,
    lines: Vec<String>,
}

impl RandomStory {
    pub fn new(seed: u64) -> Self {
        let domains = vec![("agent", AGENTS.to_vec())];
        let story = Self {
            domains,
            declarations: Vec::new(),
            facts: Vec::new(),
            lines: Vec::new(),
        };
        let mut writer = Writer {
            rng: Rng::with_seed(seed),
            story,
            numbers: vec![],
            truths: vec![],
            others: vec![],
            names: 0,
            is_early: false,
            kept: vec![],
        };
        writer.write();
        writer.story
    }

    /// The same puzzle with its facts, and the members of its domains, in another order.
    pub fn shuffled(mut self, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        rng.shuffle(&mut self.facts);
        self.domains
            .iter_mut()
            .for_each(|(_, members)| rng.shuffle(members));
        self
    }
}

impl fmt::Display for RandomStory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.domains
            .iter()
            .try_for_each(|(name, members)| writeln!(f, "domain {name}: {}", members.join(", ")))?;
        self.declarations
            .iter()
            .chain(&self.facts)
            .chain(&self.lines)
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}

struct Writer {
    rng: Rng,
    story: RandomStory,
    /// What the unknowns offer: small numbers, truth values, and other things that can be seen or known.
    numbers: Vec<String>,
    truths: Vec<String>,
    others: Vec<String>,
    /// Truth values about memories and counters.
    kept: Vec<String>,
    /// What is being written is under `initially`, where nothing that was kept later may be read.
    is_early: bool,
    names: usize,
}

impl Writer {
    fn write(&mut self) {
        let mut settings = [Self::pair, Self::hats, Self::grid, Self::table];
        self.rng.shuffle(&mut settings);
        let is_alone = self.rng.bool();
        settings[..if is_alone { 1 } else { 2 }]
            .iter()
            .for_each(|declare| declare(self, is_alone));
        for _ in 0..self.rng.usize(0..3) {
            let fact = format!("{} or {}", self.plain(1), self.plain(1));
            self.story.facts.push(fact);
        }
        for agent in AGENTS {
            let sight = if self.rng.u8(0..6) == 0 {
                "nothing".to_owned()
            } else {
                self.sights(0)
            };
            self.story.lines.push(format!("{agent} sees {sight}"));
        }
        for _ in 0..self.rng.usize(1..6) {
            let line = self.statement();
            self.story.lines.push(line);
        }
        let questions = [
            format!("ask {}, {}", self.value(), self.truth(2)),
            format!("ask {} given {}", self.number(1), self.truth(1)),
            format!("ask {} {}", self.pick(&["could", "must"]), self.truth(2)),
            format!("ask p for p in agent where p knows {}", self.value()),
        ];
        self.story.lines.extend(questions);
    }

    fn declare(&mut self, declaration: String, numbers: &[&str], truths: &[&str], others: &[&str]) {
        self.story.declarations.push(declaration);
        for (known, new) in [
            (&mut self.numbers, numbers),
            (&mut self.truths, truths),
            (&mut self.others, others),
        ] {
            known.extend(new.iter().map(|text| format!("({text})")));
        }
    }

    fn pair(&mut self, is_alone: bool) {
        let low = self.rng.i64(-2..3);
        let high = low + if is_alone { self.rng.i64(3..12) } else { 2 };
        let related = self.pick(&[
            "x < y",
            "x <= y",
            "abs(x - y) = 1",
            "x + y <= 7",
            "x != y",
            "true",
        ]);
        let declaration = format!("unknown x, y in {low}..{high} where {related}");
        self.declare(
            declaration,
            &["x", "y", "x + y", "x * y"],
            &["x = y - 1", "x < y"],
            &["x, y"],
        );
    }

    fn hats(&mut self, is_alone: bool) {
        self.story.domains.push((
            "color",
            if is_alone {
                vec!["red", "blue", "green"]
            } else {
                vec!["red", "blue"]
            },
        ));
        let truths = [
            "hat[Ann] is red",
            "hat[Bob] is blue",
            "hat[Cy] = hat[Ann]",
            "red in hat",
        ];
        let numbers = ["count(hat[p] is red for p in agent)"];
        self.declare(
            "unknown hat[agent] in color".to_owned(),
            &numbers,
            &truths,
            &["hat[Ann]", "hat[Bob]", "hat[Cy]"],
        );
    }

    fn grid(&mut self, is_alone: bool) {
        self.story.domains.push(("pet", vec!["cat", "dog", "eel"]));
        let layout = self.pick(&["row", "circle"]);
        let truths = ["cat next_to dog", "eel left_of cat", "dog at 1"];
        let declaration = format!(
            "{layout} house: pet{}",
            if is_alone { ", drink" } else { "" }
        );
        self.declare(
            declaration,
            &["distance(cat, eel)"],
            &truths,
            &["house of cat", "house of dog"],
        );
        if is_alone {
            self.story
                .domains
                .push(("drink", vec!["tea", "milk", "rum"]));
            self.declare(
                String::new(),
                &[],
                &["cat is tea", "rum next_to eel"],
                &["drink of dog", "pet of milk"],
            );
        }
    }

    fn table(&mut self, is_alone: bool) {
        let rows = "May 15, May 16, June 15, June 17, July 16, July 40";
        let declaration = format!("domain date(month, day): {rows}\nunknown birthday in date");
        self.declare(
            declaration,
            &["day of birthday"],
            &["month of birthday is May"],
            &["month of birthday"],
        );
        if is_alone {
            let truths = ["coin[1]", "coin[2]", "coin[3]", "coin[count(coin)]"];
            self.declare(
                "unknown coin[1..3] in bool".to_owned(),
                &["count(coin)"],
                &truths,
                &["coin[1], coin[3]"],
            );
        }
    }

    fn statement(&mut self) -> String {
        match self.rng.u8(0..12) {
            0 => format!("actually {} or {}", self.truth(1), self.plain(0)),
            1 => {
                let (name, is_number) = (self.new_name(), self.rng.bool());
                let value = if is_number {
                    format!("{} + count({})", self.number(0), self.truth(1))
                } else {
                    self.truth(2)
                };
                self.kept.push(if is_number {
                    format!("odd({name})")
                } else {
                    format!("({name})")
                });
                format!("remember {name} = {value}")
            }
            2 => format!("repeat {} {{\n{}\n}}", self.rng.u8(1..4), self.action()),
            3 => self.repeat_until(),
            4 => format!("together {{\n{}\n{}\n}}", self.action(), self.action()),
            5 => format!("for p in agent {{ p: not know {} }}", self.value()),
            _ => self.action(),
        }
    }

    /// Mostly one that ends well: either its condition is about the counter, or few worlds are actual.
    fn repeat_until(&mut self) -> String {
        let (name, value, body) = (self.new_name(), self.value(), self.action());
        let text = match self.rng.u8(0..4) {
            0 => format!(
                "repeat until {} counting {name} {{\n{body}\n}}",
                self.truth(1)
            ),
            1 => format!(
                "repeat until everyone knows {value} counting {name} {{\n{body}\neveryone sees {value}\n}}"
            ),
            _ => {
                let (pinned, known) = (self.plain(0), format!("someone knows {value}"));
                format!(
                    "actually {pinned}\nrepeat until {known} counting {name} {{ announce not {known} }}"
                )
            }
        };
        let bound = self.number(0);
        self.kept.push(format!("({name} < {bound})"));
        text
    }

    /// An announcement or a sighting. What is announced is usually weak, so that worlds are left for later lines.
    fn action(&mut self) -> String {
        let agent = self.pick(&AGENTS);
        match self.rng.u8(0..10) {
            0 => format!("{agent} sees {}", self.sights(1)),
            1 => format!(
                "{} sees {}",
                self.pick(&["everyone", "everyone in {Ann, Cy}"]),
                self.sights(1)
            ),
            2 => format!("{agent}: not know"),
            3 => format!(
                "{}: not know {}",
                self.pick(&[agent, "everyone", "everyone in {Bob, Cy}"]),
                self.value()
            ),
            4 => format!(
                "{agent}: {} or {}, not know {}",
                self.truth(1),
                self.plain(0),
                self.value()
            ),
            5 => format!("{agent}: {}", self.truth(2)),
            6 => format!("announce {}", self.truth(2)),
            _ => format!("announce {} or {}", self.truth(2), self.plain(1)),
        }
    }

    fn sights(&mut self, depth: u8) -> String {
        match self.rng.u8(0..5) {
            0 => format!("whether {}", self.truth(depth)),
            1 => format!("{}, {}", self.value(), self.value()),
            _ => self.value(),
        }
    }

    /// Something other than a truth value. Large factors make for wide columns, and classes with sparse codes.
    fn value(&mut self) -> String {
        match self.rng.u8(0..4) {
            0 | 1 => pick(&mut self.rng, &self.others).clone(),
            2 => self.number(1),
            _ => format!(
                "({} * {})",
                self.number(0),
                self.pick(&["1", "100", "-70000", "3000000000000000"])
            ),
        }
    }

    fn number(&mut self, depth: u8) -> String {
        if depth == 0 {
            return pick(&mut self.rng, &self.numbers).clone();
        }
        let (a, b) = (self.number(depth - 1), self.number(0));
        match self.rng.u8(0..10) {
            0 => format!("({a} {} {b})", self.pick(&["+", "-", "*", "/", "mod"])),
            1 => format!(
                "({a} {} {})",
                self.pick(&["/", "mod", "^"]),
                self.rng.u8(2..4)
            ),
            2 => format!("{}({a}, {b})", self.pick(&["min", "max", "gcd"])),
            3 => format!("abs({a} - 2)"),
            4 => format!("(if {} then {a} else {b})", self.plain(0)),
            _ => a,
        }
    }

    /// A truth value with no knowledge in it.
    fn plain(&mut self, depth: u8) -> String {
        match self.rng.u8(0..if depth == 0 { 4 } else { 8 }) {
            0 | 1 => pick(&mut self.rng, &self.truths).clone(),
            2 => format!(
                "({} {} {})",
                self.number(0),
                self.pick(&["<", ">=", "!="]),
                self.rng.u8(1..4)
            ),
            3 => format!(
                "{}({})",
                self.pick(&["even", "odd", "prime", "square"]),
                self.number(0)
            ),
            4 => format!(
                "({} {} {})",
                self.number(1),
                self.pick(&["<", "<=", "=", "!="]),
                self.number(1)
            ),
            5 => format!("distinct({}, {}, 1 + 1)", self.number(1), self.number(0)),
            6 => format!("(not {})", self.plain(0)),
            _ => format!(
                "({} {} {})",
                self.plain(0),
                self.connective(),
                self.plain(0)
            ),
        }
    }

    fn truth(&mut self, depth: u8) -> String {
        let Some(inner) = depth.checked_sub(1) else {
            let reads_kept = !self.is_early && !self.kept.is_empty() && self.rng.bool();
            return if reads_kept {
                pick(&mut self.rng, &self.kept).clone()
            } else {
                self.plain(1)
            };
        };
        match self.rng.u8(0..10) {
            0 => format!(
                "({} {} {})",
                self.truth(inner),
                self.connective(),
                self.truth(inner)
            ),
            1 => format!(
                "common({}{})",
                self.truth(inner),
                self.pick(&["", ", {Ann, Bob}", ", {Cy}"])
            ),
            2 => format!("(initially {})", self.early(|writer| writer.truth(depth))),
            3 => format!(
                "({} knew{})",
                self.pick(&AGENTS),
                self.early(|writer| writer.claim(inner))
            ),
            4 => self.truth(inner),
            _ => {
                let groups = [
                    "everyone",
                    "someone",
                    "nobody",
                    "someone in {Ann, Bob}",
                    "{Ann, Bob}",
                    "{Bob, Cy}",
                ];
                let subject = if self.rng.bool() {
                    self.pick(&AGENTS)
                } else {
                    self.pick(&groups)
                };
                let verb = if subject != "nobody" && self.rng.bool() {
                    "not know"
                } else {
                    "knows"
                };
                format!("({subject} {verb}{})", self.claim(inner))
            }
        }
    }

    fn claim(&mut self, depth: u8) -> String {
        match self.rng.u8(0..6) {
            0 => String::new(),
            1 | 2 => format!(" {}", self.value()),
            3 => format!(" whether {}", self.truth(depth)),
            _ => format!(" that {}", self.truth(depth)),
        }
    }

    fn early(&mut self, write: impl FnOnce(&mut Self) -> String) -> String {
        let was_early = std::mem::replace(&mut self.is_early, true);
        let text = write(self);
        self.is_early = was_early;
        text
    }

    fn connective(&mut self) -> &'static str {
        self.pick(&["and", "or", "xor", "implies", "iff"])
    }

    fn new_name(&mut self) -> String {
        self.names += 1;
        format!("kept{}", self.names)
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        pick::<&str>(&mut self.rng, choices)
    }
}

fn pick<'a, T>(rng: &mut Rng, choices: &'a [T]) -> &'a T {
    &choices[rng.usize(..choices.len())]
}
