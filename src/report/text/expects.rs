//! Why each `expect` that fails does so.

use super::solution::{numbered, solution};
use crate::limits;
use crate::markup::{Inline, Markup, Tag};
use crate::model::{Expectation, ExprId, Model, Value};
use crate::prose::{counted, grouped, shortened};
use crate::solve::{Breach, Judgement, Outcome};
use crate::source::Source;

/// The characters of an `expect` that are quoted.
const QUOTED: usize = 100;

/// A paragraph for each `expect` that fails, with a solution that breaks it, unless that is among
/// those `shown` above.
pub fn breaches(source: &Source, model: &Model, outcome: &Outcome, shown: &[Vec<i64>]) -> Markup {
    let mut failures = Vec::new();
    for (expect, judgement) in model.expects.iter().zip(&outcome.expects) {
        if let Judgement::Fails(breach) = judgement {
            failures.push((expect, breach));
        }
    }
    let (listed, others) = failures.split_at(failures.len().min(limits::LISTED));

    let mut shown = Vec::from_iter(shown);
    let mut paragraphs = Vec::new();
    for (expect, breach) in listed {
        let (reason, examples) = reason(expect, breach);
        // "Above" is clear only while nothing else has been shown there.
        let are_above =
            shown.len() == examples.len() && examples.iter().all(|each| shown.contains(&each));
        let (above, below) = pointers(breach);
        let why = if examples.is_empty() {
            Inline::from(reason).text(".").into()
        } else if are_above {
            Inline::from(reason).text(above).into()
        } else {
            shown.extend(examples);
            Markup::from(Inline::from(reason).text(below)).then(listing(model, examples))
        };
        paragraphs.push(Markup::from(heading(source, expect)).then(why.indented(2)));
    }
    if !others.is_empty() {
        let more = format!("… and {} more.", grouped(others.len()));
        paragraphs.push(Inline::new(Tag::Aside, more).into());
    }
    Markup::paragraphs(paragraphs)
}

/// What follows the reason, to point at solutions that are shown above it, or below.
fn pointers(breach: &Breach) -> (&'static str, &'static str) {
    match breach {
        Breach::Miscount {
            found,
            exact,
            examples,
        } if !exact || found.to_u64() != Some(examples.len() as u64) => match examples.len() {
            1 => (". One is shown above.", ". Here is one:"),
            _ => (". Two are shown above.", ". Here are two:"),
        },
        _ => (", shown above.", ":"),
    }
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
        Breach::OtherValue(Value::None) => (format!("It has no value in any solution{scope}"), &[]),
        Breach::OtherValue(value) => (format!("It is {value}"), &[]),
        Breach::Counterexample(world) => {
            let reason = "It is false in a solution".to_owned();
            (reason, std::slice::from_ref(world))
        }
        Breach::Miscount {
            found,
            exact,
            examples,
        } => {
            let is_one = found.to_u64() == Some(1);
            let verb = if is_one { "is" } else { "are" };
            let bound = if *exact { "" } else { "at least " };
            let solutions = counted(found, "solution");
            (format!("There {verb} {bound}{solutions}{scope}"), examples)
        }
    }
}

fn heading(source: &Source, expect: &Expectation) -> Inline {
    let line = source.line(expect.span);
    let quote = shortened(&source.quote(expect.span), QUOTED);
    Inline::new(Tag::Bad, format!("Line {line} fails:"))
        .text(" ")
        .with(Tag::Code, quote)
}

fn listing(model: &Model, examples: &[Vec<i64>]) -> Markup {
    match examples {
        [only] => solution(model, only),
        _ => (1..)
            .zip(examples)
            .map(|(number, world)| numbered(model, number, world))
            .collect(),
    }
}
