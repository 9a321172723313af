//! Fuzzes solving: every report can be shown, and two back ends agree on whatever both finish.
#![no_main]

mod support;

use puzzlec::{Backend, Report, Status};
use support::{assert_printable, briefly};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let chosen = briefly(text, |puzzle| puzzle.count().solve());
    assert_printable(&chosen.markup());

    let listed = briefly(text, |puzzle| puzzle.backend(Backend::Filter).solve());
    assert_printable(&listed.markup());

    if is_counted(&chosen) && is_counted(&listed) {
        assert_eq!(chosen.solution_count, listed.solution_count);
        assert_same_answers(&chosen, &listed);
    }
});

fn is_counted(report: &Report) -> bool {
    report.complete && report.status != Status::Error
}

fn assert_same_answers(first: &Report, second: &Report) {
    for (first, second) in first.answers.iter().zip(&second.answers) {
        if first.complete && second.complete {
            assert_eq!(first.values, second.values);
        }
    }
}
