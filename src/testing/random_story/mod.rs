//! Random puzzles with a story, as text. They have at most a few hundred worlds, and use every form
//! of knowledge.

mod expressions;
mod settings;

use fastrand::Rng;

use super::pick;
use super::random_puzzle::RandomPuzzle;

const AGENTS: [&str; 3] = ["Ann", "Bob", "Cy"];

/// The text of a valid puzzle, which may have no solution or a `repeat until` that fails as it
/// runs.
pub fn story(seed: u64) -> String {
    in_parts(seed).to_string()
}

/// The same puzzle, ready to be shuffled.
pub fn in_parts(seed: u64) -> RandomPuzzle {
    let mut writer = RandomStoryWriter {
        rng: Rng::with_seed(seed),
        ..RandomStoryWriter::default()
    };
    writer.puzzle.domains.push(("agent", AGENTS.to_vec()));
    writer.declare_unknowns();
    writer.state_facts();
    writer.tell_story();
    writer.ask_questions();
    writer.puzzle
}

#[derive(Default)]
struct RandomStoryWriter {
    rng: Rng,
    puzzle: RandomPuzzle,
    /// What the unknowns offer: small numbers, truth values, and other things to see or know.
    numbers: Vec<&'static str>,
    truths: Vec<&'static str>,
    others: Vec<&'static str>,
    /// A truth value about each memory and counter.
    kept: Vec<String>,
    /// What is being written is under `initially`, where nothing that was kept later may be read.
    is_early: bool,
    /// How many statements may be lies.
    statements: usize,
}

impl RandomStoryWriter {
    fn state_facts(&mut self) {
        for _ in 0..self.rng.usize(0..3) {
            let fact = format!("{} or {}", self.plain(1), self.plain(1));
            self.puzzle.facts.push(fact);
        }
    }

    fn tell_story(&mut self) {
        for agent in AGENTS {
            let sight = match self.rng.u8(0..6) {
                0 => "nothing".to_owned(),
                _ => self.sights(0),
            };
            self.puzzle.lines.push(format!("{agent} sees {sight}"));
        }
        for _ in 0..self.rng.usize(1..6) {
            let line = self.statement();
            self.puzzle.lines.push(line);
        }
    }

    fn ask_questions(&mut self) {
        let questions = [
            format!("ask {}, {}", self.value(), self.truth(2)),
            format!("ask {} given {}", self.number(1), self.truth(1)),
            format!("ask {} {}", self.pick(&["could", "must"]), self.truth(2)),
            format!("ask p for p in agent where p knows {}", self.value()),
        ];
        self.puzzle.lines.extend(questions);
    }

    fn statement(&mut self) -> String {
        match self.rng.u8(0..13) {
            12 if self.statements < 2 => self.doubtful_statement(),
            0 => format!("actually {} or {}", self.truth(1), self.plain(0)),
            1 => self.remember(),
            2 => format!("repeat {} {{\n{}\n}}", self.rng.u8(1..4), self.action()),
            3 => self.repeat_until(),
            4 => format!("together {{\n{}\n{}\n}}", self.action(), self.action()),
            5 => format!("for p in agent {{ p: not know {} }}", self.value()),
            _ => self.action(),
        }
    }

    /// Each doubles the worlds, so there are few.
    fn doubtful_statement(&mut self) -> String {
        self.statements += 1;
        let speaker = self.pick(&["Ann", "Bob"]);
        let says = match self.rng.u8(0..3) {
            0 => format!("{speaker} says not know"),
            _ => format!("{speaker} says {}", self.truth(1)),
        };
        self.kept.push(format!("({speaker} lies)"));
        says
    }

    fn remember(&mut self) -> String {
        let name = self.new_name();
        let (value, about_it) = if self.rng.bool() {
            let number = format!("{} + count({})", self.number(0), self.truth(1));
            (number, format!("odd({name})"))
        } else {
            (self.truth(2), format!("({name})"))
        };
        self.kept.push(about_it);
        format!("remember {name} = {value}")
    }

    /// Mostly one that ends well: either its body makes the condition true, or few worlds are
    /// actual.
    fn repeat_until(&mut self) -> String {
        let name = self.new_name();
        let value = self.value();
        let body = self.action();
        let repeat = |until: &str, body: &str| {
            format!("repeat until {until} counting {name} {{\n{body}\n}}")
        };

        let text = match self.rng.u8(0..4) {
            0 => repeat(&self.truth(1), &body),
            1 => {
                let until = format!("everyone knows {value}");
                repeat(&until, &format!("{body}\neveryone sees {value}"))
            }
            _ => {
                let until = format!("someone knows {value}");
                let silences = repeat(&until, &format!("announce not {until}"));
                format!("actually {}\n{silences}", self.plain(0))
            }
        };

        let bound = self.number(0);
        self.kept.push(format!("({name} < {bound})"));
        text
    }

    /// An announcement or a sighting. What is announced is usually weak, so that worlds are left
    /// for later lines.
    fn action(&mut self) -> String {
        let agent = self.pick(&AGENTS);
        match self.rng.u8(0..10) {
            0 => format!("{agent} sees {}", self.sights(1)),
            1 => {
                let viewers = self.pick(&["everyone", "everyone in {Ann, Cy}"]);
                format!("{viewers} sees {}", self.sights(1))
            }
            2 => format!("{agent}: not know"),
            3 => {
                let speakers = self.pick(&[agent, "everyone", "everyone in {Bob, Cy}"]);
                format!("{speakers}: not know {}", self.value())
            }
            4 => {
                let weak = format!("{} or {}", self.truth(1), self.plain(0));
                format!("{agent}: {weak}, not know {}", self.value())
            }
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

    /// A name for the next memory or counter.
    fn new_name(&self) -> String {
        format!("kept{}", self.kept.len() + 1)
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        pick(&mut self.rng, choices)
    }
}
