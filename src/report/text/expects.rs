//! Why each `expect` that fails does so.

use super::solution::solution;
use crate::limits;
use crate::model::{Expect, ExprId, Model};
use crate::prose::{counted, grouped};
use crate::report::style::{BAD, FAINT, paint, printable};
use crate::solve::{Breach, Count, Judgement, Outcome};
use crate::source::Source;

/// The characters of an `expect` that are quoted.
const QUOTED: usize = 100;

/// A paragraph for each `expect` that fails, with a solution that breaks it, unless that is among those `shown` above.
pub fn breaches(source: &Source, model: &Model, outcome: &Outcome, shown: &[Vec<i64>]) -> String {
    let mut failures = model.expects.iter().zip(&outcome.expects).filter_map(|(expect, judgement)| match judgement {
        Judgement::Fails(breach) => Some((expect, breach)),
        _ => None,
    });
    let mut shown: Vec<&[i64]> = shown.iter().map(Vec::as_slice).collect();
    let mut paragraphs = Vec::new();
    for (expect, breach) in failures.by_ref().take(limits::LISTED) {
        let (reason, examples) = reason(expect, breach);
        // "Above" names one solution only if no other has been shown.
        let is_above = examples.iter().all(|example| shown.contains(&&example[..])) && shown.len() == examples.len();
        let mut lines = match examples {
            [] => format!("{reason}.\n"),
            _ if is_above => format!("{reason}, shown above.\n"),
            _ => examples.iter().fold(format!("{reason}:\n"), |text, example| text + &solution(model, example)),
        };
        if !is_above {
            shown.extend(examples.iter().map(Vec::as_slice));
        }
        lines =
            lines.lines().map(|line| if line.is_empty() { "\n".to_owned() } else { format!("  {line}\n") }).collect();
        let place = paint(BAD, format!("Line {} fails:", source.line(expect.span)));
        paragraphs.push(format!("{place} {}\n{lines}", shortened(&source.quote(expect.span))));
    }
    let others = failures.count();
    paragraphs.extend((others > 0).then(|| paint(FAINT, format!("… and {} more.", grouped(others))) + "\n"));
    super::paragraphs(paragraphs)
}

/// Why an `expect` fails, as a sentence with no full stop, and the solutions that show it.
pub fn reason<'a>(expect: &Expect, breach: &'a Breach) -> (String, &'a [Vec<i64>]) {
    let scope = if expect.given == ExprId::TRUE { "" } else { " in which the `given` holds" };
    match breach {
        Breach::NoSolution => (format!("There is no solution{scope}"), &[]),
        Breach::Never => (format!("It is false in every solution{scope}"), &[]),
        Breach::Counterexample(world) => ("It is false in a solution".to_owned(), std::slice::from_ref(world)),
        Breach::Miscount { found, exact, examples } => {
            let verb = if found.to_u64() == Some(1) { "is" } else { "are" };
            let bound = if *exact { "" } else { "at least " };
            let some = if *found > Count(examples.len().into()) { ", among them two" } else { "" };
            (format!("There {verb} {bound}{}{scope}{some}", counted(found, "solution")), examples)
        }
    }
}

fn shortened(quote: &str) -> String {
    match quote.char_indices().nth(QUOTED) {
        Some((end, _)) => printable(&quote[..end]) + "…",
        None => printable(quote),
    }
}
