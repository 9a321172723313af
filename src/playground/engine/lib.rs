//! The playground's engine: the library as a WebAssembly module that answers calls in JSON.
//!
//! It is a front end like the command line, and uses only public items. The page's side of each
//! call is in `script/engine/protocol.ts`.

mod editing;
mod failure;
mod generating;
mod host;
mod offsets;
mod progress;
mod solving;

use puzzlec::Puzzle;
use serde::Deserialize;
use serde_json::{Value, json};

use failure::Reply;
use generating::Order;

/// What diagnostics call the text in the editor.
const FILE_NAME: &str = "puzzle";

/// What the page asks for. Offsets are in UTF-16 units, as JavaScript counts them.
#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "lowercase")]
enum EngineCall {
    Check {
        text: String,
    },
    Complete {
        text: String,
        at: usize,
        typed: bool,
    },
    Hover {
        text: String,
        at: usize,
    },
    Format {
        text: String,
    },
    Decode {
        name: String,
        bytes: Vec<u8>,
    },
    Read {
        text: String,
    },
    Sheet {
        text: String,
    },
    Solve {
        text: String,
        count: bool,
    },
    Lesson {
        text: String,
    },
    Hint {
        text: String,
        found: Vec<String>,
    },
    Audit {
        text: String,
    },
    Handout {
        text: String,
    },
    Generate {
        order: Order,
        seed: u64,
    },
}

/// The reply to a call: its `value`, or else some `faults`.
fn respond(call: &[u8]) -> Value {
    let call: Value = serde_json::from_slice(call).expect("the page sends JSON");
    let errors = match dispatch(EngineCall::deserialize(&call).expect("the call is known")) {
        Ok(value) => return json!({ "value": value }),
        Err(errors) => errors,
    };
    json!({
        "faults": failure::faults(&errors.diagnostics),
        "mistaken": call["text"].as_str().is_some_and(editing::has_errors),
    })
}

fn dispatch(call: EngineCall) -> Reply {
    let control = progress::watched_control();
    let puzzle = |text| Puzzle::new(text).name(FILE_NAME).control(control.clone());
    match call {
        EngineCall::Check { text } => Ok(editing::check(&text)),
        EngineCall::Complete { text, at, typed } => Ok(editing::complete(&text, at, typed)),
        EngineCall::Hover { text, at } => Ok(editing::hover(&text, at)),
        EngineCall::Format { text } => Ok(editing::format(&text)),
        EngineCall::Decode { name, bytes } => {
            Ok(Puzzle::from_bytes(bytes).name(name).text()?.into())
        }
        EngineCall::Read { text } => Ok(json!(puzzle(text).read()?.statements)),
        EngineCall::Sheet { text } => Ok(json!(puzzle(text).sheet()?)),
        EngineCall::Solve { text, count } => solving::solve(puzzle(text), count),
        EngineCall::Lesson { text } => Ok(puzzle(text).explain()?.page().into()),
        EngineCall::Hint { text, found } => solving::hint(puzzle(text), found),
        EngineCall::Audit { text } => solving::audit(&puzzle(text)),
        EngineCall::Handout { text } => Ok(puzzle(text).handout()?.into()),
        EngineCall::Generate { order, seed } => generating::generate(order, seed, control),
    }
}
