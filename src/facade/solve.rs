//! Solving, and telling a listener of each part of the report as it is ready.

use std::ops::ControlFlow;

use super::puzzle::{Puzzle, Request};
use super::stopwatch::Stopwatch;
use crate::compile::Compiled;
use crate::diagnostic::Problem;
use crate::explain::story::StoryMeasures;
use crate::explain::verdict::CutOff;
use crate::limits::with_deep_stack;
use crate::markup::Markup;
use crate::model::{Model, World};
use crate::report::data::{Diagnostic, Report, Solution, Stats, TestReport};
use crate::report::text::{self, Trace};
use crate::review::{self, Reviewed, Solved};
use crate::solve::{Count, Extent, Outcome, Solving};

/// A part of a report that is ready to be shown.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Some errors or warnings.
    Diagnostics(&'a [Diagnostic]),
    /// The next paragraphs of the report's [markup](Report::markup).
    Paragraph(&'a Markup),
    /// A solution, if [all](Puzzle::all) were asked for.
    Solution(FoundSolution<'a>),
}

/// A solution that has just been found.
#[derive(Clone, Copy, Debug)]
pub struct FoundSolution<'a> {
    number: u64,
    model: &'a Model,
    world: &'a World,
}

impl FoundSolution<'_> {
    /// Its place among those found, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The solution as data.
    pub fn solution(&self) -> Solution {
        Solution::new(self.model, self.world)
    }

    /// The solution with its number, to follow the one before it with no gap.
    pub fn markup(&self) -> Markup {
        text::numbered(self.model, self.number, self.world)
    }
}

impl Puzzle {
    /// Finds the solutions and answers the questions. Errors, and limits reached, are in the
    /// report's diagnostics.
    pub fn solve(&self) -> Report {
        self.solve_with(|_| {})
    }

    /// Solves the puzzle, and tells `listener` of each part of the report as soon as it is ready.
    /// To hear no more, cancel the [control](Self::control).
    ///
    /// ```
    /// use puzzlec::{Event, Puzzle};
    ///
    /// let mut found = 0;
    /// Puzzle::new("unknown x in 1..100\nprime(x)").all().solve_with(|event| {
    ///     if let Event::Solution(solution) = event {
    ///         found = solution.number();
    ///     }
    /// });
    /// assert_eq!(found, 25);
    /// ```
    pub fn solve_with(&self, mut listener: impl FnMut(Event)) -> Report {
        with_deep_stack(|| ReportWriter::new(self, &mut listener).report())
    }

    /// Solves the puzzle only to judge its `expect` lines. Unlike [`solve`](Self::solve), it does
    /// not look into why there is no solution.
    pub fn test(&self) -> TestReport {
        with_deep_stack(|| {
            let request = &self.request;
            let compiled = self.compiled();
            let mut outcome = Outcome::default();
            if !compiled.has_errors() {
                let model = &compiled.model;
                let solving =
                    Solving::answered(model, request.backend, request.extent, &request.control);
                outcome = solving.finish();
            }
            request.deny_warnings(&mut outcome.diagnostics);
            TestReport::new(compiled, &outcome)
        })
    }
}

/// Solves a puzzle stage by stage, and keeps what it has told the listener.
struct ReportWriter<'a> {
    request: &'a Request,
    compiled: &'a Compiled,
    listener: &'a mut dyn FnMut(Event),
    stopwatch: Stopwatch,
    paragraphs: Vec<Markup>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> ReportWriter<'a> {
    fn new(puzzle: &'a Puzzle, listener: &'a mut dyn FnMut(Event)) -> Self {
        let checked = puzzle.checked();
        Self {
            request: &puzzle.request,
            compiled: &checked.compiled,
            listener,
            stopwatch: checked.stopwatch.resumed(),
            paragraphs: Vec::new(),
            diagnostics: Vec::new(),
        }
    }

    fn report(mut self) -> Report {
        let compiled = self.compiled;
        self.diagnose(&compiled.diagnostics);

        let mut solved = Solved::default();
        if !compiled.has_errors() {
            self.say(text::title(&compiled.model));
            solved = self.solve();
            self.say(text::findings(compiled, &solved));
            self.diagnose(&solved.problems(compiled));
            self.say(text::closing(compiled, &solved));
        }

        let stats = self.stats(&solved.outcome);
        let markup = Markup::paragraphs(self.paragraphs);
        Report::new(compiled, &solved, self.diagnostics, stats, markup)
    }

    fn solve(&mut self) -> Solved {
        let request = self.request;
        let was_streamed = request.extent == Extent::All;
        let mut measures = StoryMeasures::default();
        let mut solving = self.open(&mut measures);

        if was_streamed {
            self.stream(&mut solving);
        } else {
            solving.survey();
        }
        self.stopwatch.lap("solve");

        solving.answer();
        self.stopwatch.lap("answer");

        let review = review::of(
            self.compiled,
            &mut solving,
            request.reviewed,
            &request.control,
        );
        if review.is_some() {
            self.stopwatch.lap("review");
        }

        let solutions = solving
            .solutions()
            .filter(|_| request.reviewed == Reviewed::ForReader);
        let cut_off = solutions.and_then(|it| CutOff::find(self.compiled, it, &request.control));

        let mut outcome = solving.finish();
        request.deny_warnings(&mut outcome.diagnostics);
        // A line that removes no world within a horizon may remove some beyond it.
        let mut idle_lines = measures.idle_lines();
        idle_lines.retain(|_| self.compiled.model.horizon.is_none());
        Solved {
            outcome,
            review,
            was_streamed,
            idle_lines,
            cut_off,
        }
    }

    /// Starts a back end, which plays any story. Unless that is traced, it is measured.
    fn open(&mut self, measures: &mut StoryMeasures) -> Solving<'a> {
        let Compiled { source, model, .. } = self.compiled;
        let Request {
            backend,
            extent,
            control,
            ..
        } = self.request;
        if !self.request.traces {
            return Solving::open(model, *backend, *extent, control, measures);
        }
        let mut trace = Trace::new(model);
        let solving = Solving::open(model, *backend, *extent, control, &mut trace);
        self.say(trace.markup(source));
        solving
    }

    fn stream(&mut self, solving: &mut Solving) {
        let model = &self.compiled.model;
        let mut number = 0;
        solving.survey_with(&mut |world| {
            number += 1;
            let found = FoundSolution {
                number,
                model,
                world,
            };
            (self.listener)(Event::Solution(found));
            ControlFlow::Continue(())
        });
    }

    fn stats(&mut self, outcome: &Outcome) -> Option<Stats> {
        let times = self.stopwatch.laps()?;
        let raw_space = Count(self.compiled.model.raw_space());
        if !self.compiled.has_errors() {
            self.say(text::stats(outcome, &raw_space, &times));
        }
        Some(Stats {
            raw_space,
            work: outcome.work.clone(),
            times,
        })
    }

    fn say(&mut self, paragraph: Markup) {
        if !paragraph.is_empty() {
            (self.listener)(Event::Paragraph(&paragraph));
            self.paragraphs.push(paragraph);
        }
    }

    fn diagnose(&mut self, problems: &[Problem]) {
        if !problems.is_empty() {
            let diagnostics = Diagnostic::all(problems, &self.compiled.source);
            (self.listener)(Event::Diagnostics(&diagnostics));
            self.diagnostics.extend(diagnostics);
        }
    }
}
