//! `run` for a person: the report on standard output, and diagnostics on standard error.

use super::Run;
use crate::cli::console::Console;
use crate::cli::exit::Finished;
use crate::compile::Compiled;
use crate::explain::story::StoryMeasures;
use crate::explain::verdict::{Ambiguity, Review};
use crate::model::World;
use crate::report::trace::Trace;
use crate::report::{review, text};
use crate::solve::{Outcome, Status};

pub fn report(run: &Run) -> Finished {
    let Compiled {
        source,
        model,
        diagnostics,
        ..
    } = run.compiled;
    run.console.diagnose(source, diagnostics)?;
    let mut page = Page {
        console: run.console,
        started: false,
    };
    page.add(&text::title(model));

    let (mut trace, mut tally) = (
        run.args.trace.then(|| Trace::new(model)),
        StoryMeasures::default(),
    );
    let solving = match &mut trace {
        Some(trace) => run.open(trace),
        None => run.open(&mut tally),
    };
    page.add(&trace.map_or_else(String::new, |trace| trace.text(source)));

    let stream = |number, world: &World| match text::numbered(model, number, world) {
        first if number == 1 => page.add(&first),
        next => run.console.print(&next),
    };
    let Some((outcome, review)) = run.solve(solving, stream) else {
        return Ok(());
    };
    let open = if let Some(Review::Open(open)) = &review {
        Some(open)
    } else {
        None
    };
    page.add(&findings(run, &outcome, open));
    for diagnostics in [
        &outcome.diagnostics,
        &review::warnings(run.compiled, review.as_ref()),
    ] {
        if !diagnostics.is_empty() {
            page.pause();
            run.console.show(source, diagnostics);
        }
    }

    let mut ending = text::verdict(model, &outcome);
    // An author who expects several solutions needs no advice on having fewer.
    if outcome.status() == Status::Several && !text::has_expected_count(model, &outcome) {
        ending += &open.map_or_else(String::new, |open| text::loose_ends(model, open));
        ending += &text::idle_lines(source, &tally.idle_lines());
    }
    page.add(&ending);
    page.add(
        &run.stats(&outcome)
            .map_or_else(String::new, |stats| stats.text()),
    );
    run.finish(&outcome)
}

/// The solutions, unless they have been streamed; the answers; and the `expect`s that fail.
fn findings(run: &Run, outcome: &Outcome, open: Option<&Ambiguity>) -> String {
    let Compiled { source, model, .. } = run.compiled;
    // A second solution shows how they differ, unless there is a table of that.
    let in_full = if open.is_some() { 1 } else { 2 };
    let (solutions, shown) = if run.args.all {
        Default::default()
    } else {
        text::solutions(model, outcome, in_full)
    };
    let open = open
        .filter(|_| !run.args.all)
        .map_or_else(String::new, |open| text::still_open(model, open));
    text::paragraphs([
        solutions,
        open,
        text::answers(model, outcome),
        text::breaches(source, model, outcome, shown),
    ])
}

/// Prints paragraphs as they become ready, with a blank line between them.
struct Page<'a> {
    console: &'a Console,
    started: bool,
}

impl Page<'_> {
    fn add(&mut self, paragraph: &str) {
        if !paragraph.is_empty() {
            self.console.print(&format!(
                "{}{paragraph}",
                if self.started { "\n" } else { "" }
            ));
            self.started = true;
        }
    }

    /// Leaves the blank line now, ahead of something on standard error.
    fn pause(&mut self) {
        if std::mem::take(&mut self.started) {
            self.console.print("\n");
        }
    }
}
