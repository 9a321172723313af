//! `run` for a program: one JSON object on standard output, with the diagnostics in it.

use serde::Serialize;
use serde_json::json;

use super::Run;
use crate::cli::exit::Finished;
use crate::filter::Unobserved;
use crate::report::json::{Report, Solution};
use crate::report::stats::Stats;

#[derive(Serialize)]
struct Object {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Stats>,
}

pub fn report(run: &Run) -> Finished {
    let mut streamed = false;
    let stream = |number, world: &[i64]| {
        let before = if number == 1 {
            "{\n  \"solutions\": ["
        } else {
            ","
        };
        run.console.write(format!(
            "{before}\n    {}",
            json!(Solution::new(&run.compiled.model, world))
        ));
        streamed = true;
    };
    let solved = if run.compiled.has_errors() {
        Some(Default::default())
    } else {
        run.solve(run.open(&mut Unobserved), stream)
    };
    let Some((outcome, review)) = solved else {
        return Ok(());
    };
    let report = Report::new(run.compiled, &outcome).with_review(run.compiled, review.as_ref());
    let object = Object {
        report,
        stats: run.stats(&outcome),
    };
    if streamed {
        run.console
            .write(format!("\n  ],{}\n", after_solutions(&object)));
    } else {
        run.console.json(&object);
    }
    run.finish(&outcome)
}

/// The other fields of an object whose solutions have been written, and its closing brace.
fn after_solutions(object: &Object) -> String {
    let mut rest = json!(object);
    if let Some(fields) = rest.as_object_mut() {
        fields.shift_remove("solutions");
    }
    format!("{rest:#}").split_off(1)
}
