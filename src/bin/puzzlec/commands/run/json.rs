//! `run` for a program: one JSON object on standard output, with the diagnostics in it.

use std::io::{self, Write};

use puzzlec::{Event, Report};
use serde::Serialize;
use serde_json::ser::{Formatter, PrettyFormatter, Serializer};
use serde_json::{Map, Value};

use super::RunOutput;
use crate::console::{Console, compact_json};
use crate::{advice, escape};

/// If all the solutions are asked for, the object starts with them, each written as it is found.
pub struct JsonOutput<'a> {
    console: &'a Console,
    has_streamed: bool,
}

impl<'a> JsonOutput<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self {
            console,
            has_streamed: false,
        }
    }
}

impl RunOutput for JsonOutput<'_> {
    fn event(&mut self, event: Event) {
        let Event::Solution(found) = event else {
            return;
        };
        let before = if self.has_streamed {
            ","
        } else {
            "{\n  \"solutions\": ["
        };
        let solution = compact_json(&found.solution());
        self.console.write(format!("{before}\n    {solution}"));
        self.has_streamed = true;
    }

    fn finish(&mut self, mut report: Report) {
        advice::reword(&mut report.diagnostics);
        if self.has_streamed {
            let rest = after_solutions(&report).expect("writing to memory does not fail");
            let rest = String::from_utf8_lossy(&rest).into_owned();
            self.console.write(escape::json(rest));
        } else {
            self.console.json(&report);
        }
    }
}

/// The rest of an object whose solutions have been written.
fn after_solutions(report: &Report) -> io::Result<Vec<u8>> {
    let mut fields = match serde_json::to_value(report)? {
        Value::Object(fields) => fields,
        _ => Map::new(),
    };
    fields.shift_remove("solutions");

    // A formatter that has begun an object indents what it writes by one level.
    let mut indented = PrettyFormatter::new();
    indented.begin_object(&mut io::sink())?;

    let mut text = Vec::from(b"\n  ]");
    for (name, value) in &fields {
        write!(text, ",\n  \"{name}\": ")?;
        value.serialize(&mut Serializer::with_formatter(&mut text, indented.clone()))?;
    }
    writeln!(text, "\n}}")?;
    Ok(text)
}
