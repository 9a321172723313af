//! `puzzlec explain`.

use std::path::PathBuf;

use puzzlec::{Count, Diagnostic, Explanation, Puzzle};

use crate::console::Console;
use crate::exit::{self, Finished};
use crate::flags::{ChangeFlags, Format, LimitFlags};
use crate::job::Job;
use crate::{advice, input, interrupt};

const EXAMPLES: &str = "\
Examples:
  puzzlec explain einstein.puzzle
  puzzlec explain einstein.puzzle --why 'Brit is fish'         Why is that ruled out?
  puzzlec explain einstein.puzzle --format html > steps.html   A page to step through
  puzzlec explain cheryl.puzzle --format dot | dot -Tsvg       Draw the worlds of a story

Exit status: 0 explained, 1 there is no solution, 2 a mistake, 3 a limit was reached.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ExplainArgs {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// Print for a person, a program, a browser or Graphviz
    #[arg(long, value_enum, default_value_t = ExplainFormat::Text)]
    format: ExplainFormat,
    /// Tell only what rules this out
    #[arg(long, value_name = "FACT", allow_hyphen_values = true)]
    why: Option<String>,
    #[command(flatten)]
    changes: ChangeFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum ExplainFormat {
    Text,
    Json,
    Html,
    Dot,
}

pub fn run(args: &ExplainArgs, console: &Console) -> Finished {
    if args.why.is_some() && matches!(args.format, ExplainFormat::Html | ExplainFormat::Dot) {
        return Err(console.fail(Diagnostic::bad_option("--why answers only as text or JSON")));
    }
    let format = match args.format {
        ExplainFormat::Json => Format::Json,
        _ => Format::Text,
    };
    let job = Job::start(&args.limits, console);
    let puzzle = input::open(&args.file, &job, |puzzle| args.changes.apply(puzzle));
    if let Some(fact) = &args.why {
        return why(&puzzle, fact, format, console);
    }

    interrupt::catch(&job.control);
    let explained = puzzle.explain();
    let mut explanation = explained.map_err(|errors| console.fail_as(format, errors))?;
    advice::reword(&mut explanation.diagnostics);
    if format == Format::Text {
        console.show(&explanation.diagnostics);
    }
    match args.format {
        ExplainFormat::Text => console.print(explanation.markup()),
        ExplainFormat::Json => console.json(&explanation),
        ExplainFormat::Html => console.write(explanation.page()),
        ExplainFormat::Dot => draw(&explanation, console)?,
    }
    match explanation.ending {
        Some(ending) => exit::after(ending),
        None => exit::yes_if(explanation.solution_count > Some(Count::default())),
    }
}

fn draw(explanation: &Explanation, console: &Console) -> Finished {
    if explanation.worlds.is_none() {
        let message = "--format dot draws the worlds of a story, and there is none";
        let help = "--format html draws the steps of any puzzle";
        return Err(console.fail(Diagnostic::bad_option(message).with_help(help)));
    }
    console.write(explanation.graph().map_err(|error| console.fail(error))?);
    Ok(())
}

fn why(puzzle: &Puzzle, fact: &str, format: Format, console: &Console) -> Finished {
    let answered = puzzle.why(fact);
    let mut why = answered.map_err(|errors| console.fail_as(format, errors))?;
    advice::reword(&mut why.diagnostics);
    match format {
        Format::Json => console.json(&why),
        Format::Text => {
            console.show(&why.diagnostics);
            console.print(why.markup());
        }
    }
    Ok(())
}
