//! What solving took.

use std::time::Duration;

use crate::markup::{Inline, Markup, Tag};
use crate::prose::grouped;
use crate::solve::{Backend, Count, Outcome};

/// The most digits of the raw space that are written out.
const DIGITS: usize = 40;

/// `times` has the name and the length of each stage.
pub fn stats(outcome: &Outcome, raw_space: &Count, times: &[(&str, Duration)]) -> Markup {
    let backend = outcome.backend.map_or("none", Backend::name);
    let mut rows = vec![
        row("back end", Tag::Name, backend.to_owned()),
        row("raw space", Tag::Number, roughly(raw_space)),
    ];
    for &(label, figure) in &outcome.work {
        rows.push(row(label, Tag::Number, grouped(figure)));
    }
    for (stage, time) in times {
        let label = format!("time to {stage}");
        rows.push(row(&label, Tag::Number, format!("{time:.2?}")));
    }
    Markup::definitions(rows.into_iter())
}

fn row(label: &str, tag: Tag, figure: String) -> (Inline, Inline) {
    let figure = Inline::from("  ").with(tag, figure);
    (Inline::new(Tag::Aside, label), figure)
}

fn roughly(count: &Count) -> String {
    let digits = count.to_string();
    if digits.len() <= DIGITS {
        return grouped(digits);
    }
    let exponent = digits.len() - 1;
    format!("about {}.{} × 10^{exponent}", &digits[..1], &digits[1..3])
}
