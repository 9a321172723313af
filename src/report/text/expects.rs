//! Why each `expect` that fails does so.

use super::solution::{numbered, solution};
use crate::limits;
use crate::model::{Expectation, ExprId, Model};
use crate::prose::{counted, grouped};
use crate::report::style::{BAD, FAINT, paint, printable};
use crate::solve::{Breach, Judgement, Outcome};
use crate::source::Source;

/// The characters of an `expect` that are quoted.
const QUOTED: usize = 100;

/// A paragraph for each `expect` that fails, with a solution that breaks it, unless that is among those `shown` above.
pub fn breaches(source: &Source, model: &Model, outcome: &Outcome, shown: &[Vec<i64>]) -> String {
    let mut failures = model.expects.iter().zip(&outcome.expects).filter_map(
        |(expect, judgement)| match judgement {
            Judgement::Fails(breach) => Some((expect, breach)),
            _ => None,
        },
    );
    let mut shown = Vec::from_iter(shown);
    let mut paragraphs = Vec::new();
    for (expect, breach) in failures.by_ref().take(limits::LISTED) {
        let (reason, examples) = reason(expect, breach);
        // "Above" is clear only while nothing else has been shown there.
        let is_above = shown.len() == examples.len()
            && examples.iter().all(|example| shown.contains(&example));
        let why = match examples {
            [] => format!("{reason}.\n"),
            _ if is_above => format!("{reason}, shown above.\n"),
            [example] => format!("{reason}:\n{}", solution(model, example)),
            _ => (1..)
                .zip(examples)
                .fold(format!("{reason}:\n"), |why, (at, world)| {
                    why + &numbered(model, at, world)
                }),
        };
        shown.extend(examples.iter().filter(|_| !is_above));
        let place = paint(BAD, format!("Line {} fails:", source.line(expect.span)));
        paragraphs.push(format!(
            "{place} {}\n{}",
            shortened(&source.quote(expect.span)),
            indented(&why)
        ));
    }
    let others = failures.count();
    paragraphs.extend(
        (others > 0).then(|| paint(FAINT, format!("… and {} more.", grouped(others))) + "\n"),
    );
    super::paragraphs(paragraphs)
}

/// Why an `expect` fails, as a sentence with no full stop, and the solutions that show it.
pub fn reason<'a>(expect: &Expectation, breach: &'a Breach) -> (String, &'a [Vec<i64>]) {
    let scope = if expect.given == ExprId::TRUE {
        ""
    } else {
        " in which the `given` holds"
    };
    match breach {
        Breach::NoSolution => (format!("There is no solution{scope}"), &[]),
        Breach::Never => (format!("It is false in every solution{scope}"), &[]),
        Breach::Counterexample(world) => (
            "It is false in a solution".to_owned(),
            std::slice::from_ref(world),
        ),
        Breach::Miscount {
            found,
            exact,
            examples,
        } => {
            let verb = if found.to_u64() == Some(1) {
                "is"
            } else {
                "are"
            };
            let bound = if *exact { "" } else { "at least " };
            (
                format!("There {verb} {bound}{}{scope}", counted(found, "solution")),
                examples,
            )
        }
    }
}

fn shortened(quote: &str) -> String {
    match quote.char_indices().nth(QUOTED) {
        Some((end, _)) => printable(&quote[..end]) + "…",
        None => printable(quote),
    }
}

fn indented(text: &str) -> String {
    text.lines()
        .map(|line| {
            if line.is_empty() {
                "\n".to_owned()
            } else {
                format!("  {line}\n")
            }
        })
        .collect()
}
