//! Fuzzes explaining: every explanation can be shown, and no solution breaks what it concludes.
#![no_main]

mod support;

use puzzlec::Status;
use support::{assert_printable, briefly};

/// Each conclusion that is tried costs a solving.
const CONCLUSIONS_TRIED: usize = 4;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(explanation) = briefly(text, |puzzle| puzzle.explain()) else {
        return;
    };
    assert_printable(&explanation.markup());

    // The last ones rest on the most reasoning.
    let conclusions = explanation.steps.iter().flat_map(|step| &step.concludes);
    for fact in conclusions.rev().take(CONCLUSIONS_TRIED) {
        let denial = format!("not ({fact})");
        let report = briefly(text, |puzzle| puzzle.assume(denial).solve());
        let is_broken = matches!(report.status, Status::Unique | Status::Several);
        assert!(!is_broken, "`{fact}` is false in a solution");
    }
});
