//! `puzzlec hint`.

use std::path::PathBuf;

use num_bigint::BigUint;

use super::console::Console;
use super::exit::{Failure, Finished};
use super::explain::{Output, follow_story, is_about_story, respond, status, take_assumptions};
use super::flags::{ChangeFlags, Format, LimitFlags};
use super::input;
use super::job::Job;
use crate::compile::{Changes, Compiled};
use crate::control::{Control, Stop};
use crate::explain::deduce::{self, Ending, NextMove};
use crate::model::Fact;
use crate::report::deduction;

const EXAMPLES: &str = "\
Examples:
  puzzlec hint einstein.puzzle
  puzzlec hint einstein.puzzle --assume 'milk at 3' --assume 'Norwegian at 1'

Exit status: 0 a hint was given or none is needed, 1 an assumption is wrong or there is no solution, 2 a mistake, \
3 a limit was reached.";

/// Give the next step, without giving the answer away
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// Something that you have found so far
    #[arg(long, value_name = "FACT", allow_hyphen_values = true)]
    assume: Vec<String>,
    /// Print for a person or for a program
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    changes: ChangeFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: &Args, console: &Console) -> Finished {
    let job = Job::start(&args.limits, console);
    let changes = Changes {
        assume: args.assume.clone(),
        ..args.changes.changes()
    };
    let mut compiled = input::compile(&args.file, &changes, &job.control);
    let assumed = take_assumptions(&mut compiled);
    respond(
        &mut compiled,
        args.format == Format::Json,
        console,
        |compiled| {
            let hint = match is_about_story(compiled, &assumed) {
                true => story_hint(compiled, &assumed, &job.control)?,
                false => deduce::hint(&compiled.source, &compiled.model, &assumed, &job.control)?,
            };
            let Compiled { source, model, .. } = &*compiled;
            let output = match args.format {
                Format::Text => Output::Styled(deduction::text::hint(source, &hint)),
                Format::Json => Output::Json(deduction::json::hint(source, model, &hint)),
            };
            let finished = match hint {
                NextMove::Next(_) | NextMove::Line(_) => Ok(()),
                NextMove::None(ending) => status(ending),
                NextMove::Wrong(_) | NextMove::Clashing(_) => Err(Failure::Negative),
            };
            Ok((output, finished))
        },
    )
}

/// A step about the grid, if there is one, and otherwise the first line that removes a world which the reader has not.
fn story_hint(
    compiled: &mut Compiled,
    assumed: &[Fact],
    control: &Control,
) -> Result<NextMove, Stop> {
    let mut survive = |facts: &[Fact]| -> Result<_, Stop> {
        Ok(follow_story(compiled, facts, control)?
            .filter(|why| why.solutions.count > BigUint::ZERO))
    };
    let Some(why) = survive(assumed)? else {
        if survive(&[])?.is_none() {
            return Ok(NextMove::None(Ending::Impossible));
        }
        let mut wrong = Vec::new();
        for &fact in assumed {
            wrong.extend(survive(&[fact])?.is_none().then_some(fact));
        }
        return Ok(if wrong.is_empty() {
            NextMove::Clashing(assumed.to_vec())
        } else {
            NextMove::Wrong(wrong)
        });
    };
    let Compiled { source, model, .. } = &*compiled;
    let plain: Vec<Fact> = assumed
        .iter()
        .copied()
        .filter(|fact| !model.graph.needs_story(fact.expr))
        .collect();
    if !model.grids.is_empty()
        && let next @ NextMove::Next(_) = deduce::hint(source, model, &plain, control)?
    {
        return Ok(next);
    }
    let ending = if why.solutions.count == BigUint::from(1u8) {
        Ending::Solved
    } else {
        Ending::Open
    };
    Ok(why
        .lines
        .into_iter()
        .next()
        .map_or(NextMove::None(ending), |line| NextMove::Line(line.into())))
}
