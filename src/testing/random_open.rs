//! Random stories about numbers with no upper bound, and the same stories with a cut-off.

use fastrand::Rng;

use super::pick;

/// Some facts about `a` and `b`, and whether they leave few enough worlds for a very far cut-off.
const SETTINGS: [(&str, bool); 9] = [
    ("abs(a - b) = 1", true),
    ("abs(a - b) <= 2", true),
    ("a = 2 * b or b = 2 * a", true),
    ("a = b + 3 or b = 3 * a or a = b", true),
    ("a < 4 or a = b", true),
    ("a != b", false),
    ("a < b", false),
    ("a <= b, b <= 2 * a", false),
    ("a + b > 3", false),
];
const VALUES: [&str; 16] = [
    "a",
    "a",
    "b",
    "b",
    "a + b",
    "a * b",
    "a - b",
    "abs(a - b)",
    "min(a, b)",
    "max(a, b)",
    "a mod 3",
    "min(a, 4)",
    "a ^ 2 + b",
    "b div 2",
    "(if p then a else b)",
    "min(n for n in {a, b} where p or n > 2)",
];
const AGENTS: [&str; 2] = ["A", "B"];

pub struct OpenStory {
    start: i64,
    horizon: i64,
    setting: (&'static str, bool),
    lines: Vec<String>,
}

impl OpenStory {
    pub fn new(rng: &mut Rng) -> Self {
        let mut writer = OpenStoryWriter {
            rng,
            kept: Vec::new(),
            has_lied: false,
        };
        let mut lines = Vec::new();
        for (agent, own) in AGENTS.into_iter().zip(["a", "b"]) {
            let value = writer.pick(&VALUES);
            let sight = writer.pick(&[own, own, value]);
            lines.push(format!("{agent} sees {sight}{}", writer.pick(&["", ", p"])));
        }
        for _ in 0..writer.rng.usize(0..5) {
            lines.push(writer.statement());
        }
        lines.push(format!("ask a, b, p, {}", writer.truth(1)));

        Self {
            start: rng.i64(-1..3),
            horizon: rng.i64(2..8),
            setting: pick(rng, &SETTINGS),
            lines,
        }
    }

    pub fn open(&self) -> String {
        self.text("infinity", &format!("check up to {}", self.horizon))
    }

    pub fn cut_off(&self, end: i64, keeps_horizon: bool) -> String {
        let within = format!(
            "actually max(a, b) <= {} or {}",
            self.horizon, !keeps_horizon
        );
        self.text(&end.to_string(), &within)
    }

    /// Cut-offs that are beyond any window of a few thousand worlds.
    pub fn far_ends(&self) -> [i64; 2] {
        if self.setting.1 {
            [1801, 2500]
        } else {
            [121, 150]
        }
    }

    fn text(&self, end: &str, horizon: &str) -> String {
        let (start, facts) = (self.start, self.setting.0);
        let story = self.lines.join("\n");
        format!(
            "unknown a, b in {start}..{end} where {facts}\nunknown p in bool\n{horizon}\n{story}\n"
        )
    }
}

struct OpenStoryWriter<'a> {
    rng: &'a mut Rng,
    /// The names of the memories so far.
    kept: Vec<String>,
    has_lied: bool,
}

impl OpenStoryWriter<'_> {
    fn statement(&mut self) -> String {
        let agent = self.pick(&AGENTS);
        match self.rng.u8(0..14) {
            0 => format!("{agent} sees {}", self.pick(&VALUES)),
            1 => format!("actually {}", self.truth(1)),
            2 => {
                let line = format!("remember kept{} = {}", self.kept.len(), self.truth(2));
                self.kept.push(format!("kept{}", self.kept.len()));
                line
            }
            3 => format!(
                "repeat {} {{ everyone: not know (a, b) }}",
                self.rng.u8(1..4)
            ),
            4 => {
                let counter = format!("n{}", self.rng.u32(..));
                let claim = pick(
                    self.rng,
                    &["(a, b)".to_owned(), format!("whether a > {counter}")],
                );
                format!(
                    "actually (a, b) = (2, {})\nrepeat until someone knows {claim} counting {counter} {{ everyone: not know {claim} }}",
                    self.rng.u8(1..5)
                )
            }
            5 => format!("announce {} or {}", self.truth(2), self.plain()),
            6 if !self.has_lied => {
                self.has_lied = true;
                format!("{agent} says {}", self.truth(1))
            }
            6 | 7 => format!("{agent}: {}", self.truth(2)),
            8 => format!("{agent}: {}", self.plain()),
            9 => format!("{agent}: know{}", self.claim(1)),
            _ => format!("{agent}: not know{}", self.claim(1)),
        }
    }

    fn truth(&mut self, depth: u8) -> String {
        let Some(inner) = depth.checked_sub(1) else {
            return self.plain();
        };
        let subject = self.pick(&["A", "B", "A", "B", "{A, B}", "someone"]);
        let not = self.pick(&["", "not "]);
        match self.rng.u8(0..9) {
            0 => {
                let connective = self.pick(&["and", "or", "iff"]);
                format!("({} {connective} {})", self.truth(depth), self.truth(inner))
            }
            1 if !self.kept.is_empty() => pick(self.rng, &self.kept),
            2 => format!("({subject} {not}knew{})", self.claim(0)),
            3 | 4 => {
                let (value, fact) = (self.pick(&VALUES), self.plain());
                let hint = pick(
                    self.rng,
                    &[
                        value.to_owned(),
                        format!("whether {fact}"),
                        format!("that {fact}"),
                    ],
                );
                format!(
                    "({subject} would {not}know{} if told {hint})",
                    self.claim(inner)
                )
            }
            _ => format!("({subject} {not}know{})", self.claim(inner)),
        }
    }

    fn claim(&mut self, depth: u8) -> String {
        match self.rng.u8(0..6) {
            0 => String::new(),
            1 => " (a, b)".to_owned(),
            2 | 3 => format!(" {}", self.pick(&VALUES)),
            4 => format!(" whether {}", self.truth(depth)),
            _ => format!(" that {}", self.truth(depth)),
        }
    }

    /// Some of the constants are beyond the first windows.
    fn plain(&mut self) -> String {
        let value = self.pick(&VALUES);
        let comparison = self.pick(&["<", "<=", ">", "!=", "="]);
        match self.rng.u8(0..6) {
            0 => format!("{}({value})", self.pick(&["odd", "prime"])),
            1 | 2 => format!("({value} {comparison} {})", self.pick(&VALUES)),
            _ => format!(
                "({value} {comparison} {})",
                self.pick(&["1", "2", "3", "5", "9", "30"])
            ),
        }
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        pick(self.rng, choices)
    }
}
