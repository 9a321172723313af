//! `puzzlec explain`, and what `puzzlec hint` shares with it.

use std::path::PathBuf;

use num_bigint::BigUint;
use serde_json::{Value, json};

use super::console::Console;
use super::exit::{self, Failure, Finished};
use super::flags::{ChangeFlags, LimitFlags};
use super::input;
use super::job::Job;
use crate::compile::{Changes, Compiled};
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::explain::deduce::{self, Ending};
use crate::explain::story;
use crate::model::{Fact, Model, StepKind, StoryStep};
use crate::report::{self, deduction};
use crate::solve;
use crate::source::Span;

const EXAMPLES: &str = "\
Examples:
  puzzlec explain einstein.puzzle
  puzzlec explain einstein.puzzle --why 'Brit is fish'         Why is that ruled out?
  puzzlec explain einstein.puzzle --format html > steps.html   A page to step through
  puzzlec explain cheryl.puzzle --format dot | dot -Tsvg       Draw the worlds of a story

Exit status: 0 explained, 1 there is no solution, 2 a mistake, 3 a limit was reached.";

/// Solve a puzzle step by step, in plain English
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// Print for a person, a program, a browser or Graphviz
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Tell only what rules this out
    #[arg(long, value_name = "FACT", allow_hyphen_values = true)]
    why: Option<String>,
    #[command(flatten)]
    changes: ChangeFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
    Dot,
}

pub(super) enum Output {
    Styled(String),
    Json(Value),
    Verbatim(String),
}

pub fn run(args: &Args, console: &Console) -> Finished {
    if args.why.is_some() && matches!(args.format, Format::Html | Format::Dot) {
        return Err(console.fail(Problem::new(
            Code::BadOption,
            "--why answers only as text or JSON",
        )));
    }
    let job = Job::start(&args.limits, console);
    let changes = Changes {
        why: args.why.clone(),
        ..args.changes.changes()
    };
    let mut compiled = input::compile(&args.file, &changes, &job.control);
    let assumed = take_assumptions(&mut compiled);
    respond(
        &mut compiled,
        args.format == Format::Json,
        console,
        |compiled| match &args.why {
            Some(fact) => why(compiled, fact.trim(), &assumed, args.format, &job.control),
            None if story::has_story(&compiled.model) => {
                tell_story(compiled, args.format, &job.control)
            }
            None => tell_facts(compiled, args.format, &job.control),
        },
    )
}

/// Takes the facts given on the command line out of the story, at the end of which they were put.
pub(super) fn take_assumptions(Compiled { source, model, .. }: &mut Compiled) -> Vec<Fact> {
    model.expects.clear();
    let is_added = |span: Span| span.start() > source.file().span.end();
    let added = model.story.extract_if(.., |step| is_added(step.span));
    let fact = |step: StoryStep| match step.kind {
        StepKind::Actually(expr) => {
            let written = source[step.span].trim_start_matches("actually ");
            Some(Fact {
                expr,
                clue: step.clue,
                span: Span::new(step.span.end() - written.len(), step.span.end()),
            })
        }
        _ => None,
    };
    // What follows a `;` is a statement of its own.
    added
        .filter_map(fact)
        .chain(model.facts.extract_if(.., |fact| is_added(fact.span)))
        .collect()
}

/// Does the work, unless the file has errors, and prints what comes of it. JSON is one object, even for an error.
pub(super) fn respond(
    compiled: &mut Compiled,
    is_json: bool,
    console: &Console,
    work: impl FnOnce(&mut Compiled) -> Result<(Output, Finished), Stop>,
) -> Finished {
    let done = if compiled.has_errors() {
        Ok(None)
    } else {
        work(compiled).map(Some)
    };
    let (output, finished) = done
        .map_err(|stop| compiled.diagnostics.push(stop.into()))
        .ok()
        .flatten()
        .unzip();
    let Compiled {
        source,
        diagnostics,
        ..
    } = &*compiled;
    if !is_json {
        console.show(source, diagnostics);
    }
    match output.or_else(|| is_json.then(|| Output::Json(json!({})))) {
        Some(Output::Styled(text)) => console.print(&text),
        Some(Output::Verbatim(text)) => console.write(text),
        Some(Output::Json(mut object)) => {
            object["diagnostics"] = json!(Vec::from_iter(
                diagnostics.iter().map(|each| each.record(source))
            ));
            console.json(&object);
        }
        None => {}
    }
    finished.unwrap_or_else(|| exit::unless_errors(diagnostics))
}

pub(super) fn status(ending: Ending) -> Finished {
    match ending {
        Ending::Solved | Ending::Open => Ok(()),
        Ending::Impossible => Err(Failure::Negative),
        Ending::Stuck => Err(Failure::Limit),
    }
}

fn tell_facts(
    compiled: &Compiled,
    format: Format,
    control: &Control,
) -> Result<(Output, Finished), Stop> {
    let Compiled { source, model, .. } = compiled;
    if format == Format::Dot {
        let refusal = Problem::new(
            Code::BadOption,
            "--format dot draws the worlds of a story, and there is none",
        );
        return Err(refusal
            .help("--format html draws the steps of any puzzle")
            .into());
    }
    let explanation = deduce::explain(source, model, control)?;
    let outcome = || {
        status(explanation.ending)
            .is_ok()
            .then(|| solve::solve(model, control))
    };
    let output = match format {
        Format::Json => Output::Json(deduction::json::explanation(source, model, &explanation)),
        Format::Html => Output::Verbatim(report::html::deductions(
            source,
            model,
            &explanation,
            outcome().as_ref(),
        )),
        _ => Output::Styled(deduction::text::explanation(
            model,
            &explanation,
            outcome().as_ref(),
        )),
    };
    Ok((output, status(explanation.ending)))
}

/// The facts about a grid are worked through before the story starts. If they leave no world, it never does.
fn tell_story(
    compiled: &Compiled,
    format: Format,
    control: &Control,
) -> Result<(Output, Finished), Stop> {
    let Compiled { source, model, .. } = compiled;
    let story = story::explain(source, model, control)?;
    if story.start.count == BigUint::ZERO && format != Format::Dot {
        return tell_facts(compiled, format, control);
    }
    let facts = (!model.grids.is_empty())
        .then(|| deduce::explain(source, model, control))
        .transpose()?;
    let output = match format {
        Format::Json => {
            let mut object = report::story::json(source, &story);
            if let (Some(facts), Value::Array(steps)) = (&facts, &mut object["steps"]) {
                steps.splice(..0, deduction::json::steps(source, model, &facts.steps));
                object["difficulty"] = json!(story.difficulty.max(facts.hardest.difficulty()));
            }
            Output::Json(object)
        }
        Format::Dot => Output::Verbatim(
            report::story::dot(source, model.title.as_deref(), &story).ok_or_else(|| {
                Problem::new(
                    Code::TooManyWorlds,
                    "this story has too many worlds to draw",
                )
                .help("leave out --format dot")
            })?,
        ),
        Format::Html => {
            Output::Verbatim(report::html::story(source, model, facts.as_ref(), &story))
        }
        Format::Text => Output::Styled(match facts.filter(|facts| !facts.steps.is_empty()) {
            Some(facts) => {
                let untitled = Model {
                    title: None,
                    ..model.clone()
                };
                deduction::text::prelude(model, &facts)
                    + &report::story::text(source, &untitled, &story)
            }
            None => report::story::text(source, model, &story),
        }),
    };
    Ok((
        output,
        if story.outcome.worlds.is_empty() {
            Err(Failure::Negative)
        } else {
            Ok(())
        },
    ))
}

fn why(
    compiled: &mut Compiled,
    text: &str,
    assumed: &[Fact],
    format: Format,
    control: &Control,
) -> Result<(Output, Finished), Stop> {
    let is_json = format == Format::Json;
    let of_story = if is_about_story(compiled, assumed) {
        follow_story(compiled, assumed, control)?
    } else {
        None
    };
    let Compiled { source, model, .. } = &*compiled;
    let output = match of_story {
        Some(why) if is_json => Output::Json(report::story::why_json(source, &why)),
        Some(why) => Output::Styled(report::story::why_text(source, &why)),
        None => match deduce::why(source, model, assumed, control)? {
            why if is_json => Output::Json(deduction::json::why(source, model, text, why.as_ref())),
            why => Output::Styled(deduction::text::why(source, model, text, why.as_ref())),
        },
    };
    Ok((output, Ok(())))
}

pub(super) fn is_about_story(Compiled { model, .. }: &Compiled, assumed: &[Fact]) -> bool {
    story::has_story(model)
        || assumed
            .iter()
            .any(|fact| model.graph.needs_story(fact.expr))
}

/// What the story does to the worlds in which all the assumptions hold; nothing, if the facts leave none.
pub(super) fn follow_story(
    Compiled { source, model, .. }: &mut Compiled,
    assumed: &[Fact],
    control: &Control,
) -> Result<Option<story::FactsFate>, Stop> {
    let all = model.graph.and(assumed.iter().map(|fact| fact.expr));
    let span = assumed
        .iter()
        .map(|fact| fact.span)
        .reduce(|first, next| first.to(next));
    story::why(source, model, all, span.unwrap_or_default(), control)
}
