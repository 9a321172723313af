//! `run` for a person: the report on standard output, and diagnostics on standard error.

use super::Run;
use crate::cli::console::Console;
use crate::cli::exit::Finished;
use crate::compile::Compiled;
use crate::filter::Unobserved;
use crate::report::text;

pub fn report(run: &Run) -> Finished {
    let Compiled { source, model, diagnostics, .. } = run.compiled;
    run.console.diagnose(source, diagnostics)?;
    let mut page = Page { console: run.console, started: false };
    let solving = run.open(&mut Unobserved);
    page.add(&text::title(model));
    let Some(outcome) = run.solve(solving, |number, world| match text::numbered(model, number, world) {
        first if number == 1 => page.add(&first),
        next => run.console.print(&next),
    }) else {
        return Ok(());
    };
    let (solutions, shown) = if run.args.all { Default::default() } else { text::solutions(model, &outcome) };
    let findings = [solutions, text::answers(model, &outcome), text::breaches(source, model, &outcome, shown)];
    page.add(&text::paragraphs(findings));
    if !outcome.diagnostics.is_empty() {
        page.pause();
    }
    run.console.show(source, &outcome.diagnostics);
    page.add(&text::verdict(model, &outcome));
    page.add(&run.stats(&outcome).map_or_else(String::new, |stats| stats.text()));
    run.finish(&outcome)
}

/// Prints paragraphs as they become ready, with a blank line between them.
struct Page<'a> {
    console: &'a Console,
    started: bool,
}

impl Page<'_> {
    fn add(&mut self, paragraph: &str) {
        if !paragraph.is_empty() {
            self.console.print(&format!("{}{paragraph}", if self.started { "\n" } else { "" }));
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
