//! Why a story has no solution: the announcement that removes the last world.

use num_bigint::BigUint;

use super::narrator::{NarrationOptions, narrate};
use super::prepared::PreparedStory;
use super::script::Script;
use super::sentences::counted;
use super::sequential::SequentialReading;
use super::{LineKind, StoryLine, legend};
use crate::compile::Compiled;
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::model::ExprId;
use crate::source::{Source, Span};

/// The most groups of worlds whose reasons the diagnostic gives.
const MOST_REASONS: usize = 5;

#[derive(Clone, Debug)]
pub struct DeadEnd {
    pub legend: String,
    /// The line that removes the last worlds, with those worlds and the reasons.
    pub line: StoryLine,
    pub sequential: Option<SequentialReading>,
    /// The earlier lines that remove no world.
    pub idle_lines: Vec<Span>,
}

/// Finds where a puzzle that [needs its story](crate::model::Model::needs_story) runs out of solutions. There is
/// no such line if it has some, or if the facts alone leave none.
pub fn dead_end(file: &Compiled, control: &Control) -> Result<Option<DeadEnd>, Stop> {
    let model = &file.model;
    let story = PreparedStory::new(model.clone(), ExprId::TRUE);
    let options = NarrationOptions::of_actual_worlds(0);
    let narration = narrate(&Script::new(file, &story.model), &story, options, control)?;

    let is_fatal = |line: &StoryLine| !line.before.is_empty() && line.after.is_empty();
    let Some(line) = narration.lines.into_iter().find(is_fatal) else {
        return Ok(None);
    };
    let mut idle_lines = narration.measures.idle_lines();
    idle_lines.retain(|&idle| idle < line.span && model.horizon.is_none());

    Ok(Some(DeadEnd {
        legend: legend(model),
        line,
        sequential: SequentialReading::find(model, control)?,
        idle_lines,
    }))
}

impl DeadEnd {
    /// The `no-solution` warning, then an `idle-line` warning for each idle line.
    pub fn diagnostics(&self, source: &Source) -> Vec<Problem> {
        let mut problems = vec![self.no_solution(source)];
        problems.extend(self.idle_lines.iter().copied().map(idle_line));
        problems.truncate(limits::DIAGNOSTICS);
        problems
    }

    fn no_solution(&self, source: &Source) -> Problem {
        let line = match self.line.number(source) {
            Some(number) => format!("line {number}"),
            None => "the assumption".to_owned(),
        };
        let verb = match self.line.rule {
            LineKind::Actually => "is true",
            _ => "can be said",
        };
        let message =
            format!("there is no solution: {line} {verb} in none of the worlds that are left");

        let mut problem = Problem::new(Code::NoSolution, message);
        for (span, label) in self.labels() {
            problem = problem.label(span, label);
        }
        problem.help(self.help(source).join("\n"))
    }

    /// On a clause that is enough by itself, or else on each that plays a part.
    fn labels(&self) -> Vec<(Span, String)> {
        let rulings = &self.line.rulings;
        let met = match &self.line.before.count {
            one if *one == BigUint::from(1u8) => "world".to_owned(),
            count => counted(count, "world"),
        };
        if let Some(ruling) = rulings.iter().find(|ruling| ruling.holds_nowhere) {
            return vec![(ruling.span, format!("this rules out the last {met}"))];
        }

        let removing = rulings.iter().filter(|it| it.removed > BigUint::ZERO);
        let labels = removing.take(limits::LISTED).map(|ruling| {
            let label = format!("this rules out {} of the last {met}", ruling.removed);
            (ruling.span, label)
        });
        labels.collect()
    }

    fn help(&self, source: &Source) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(reading) = &self.sequential {
            lines.push(reading.advice(source));
        }
        let worlds = self.line.before.describe("world");
        lines.push(format!("The story so far leaves {worlds}."));
        lines.push(self.legend.clone());

        let mut groups = self.line.rulings.iter().flat_map(|ruling| &ruling.groups);
        for group in groups.by_ref().take(MOST_REASONS) {
            lines.push(format!("- {}", group.sentence()));
        }
        if groups.next().is_some() {
            lines.push("- and so on.".to_owned());
        }
        lines
    }
}

fn idle_line(span: Span) -> Problem {
    let help = "that may be meant; but the puzzle has no solution, so check that the line says \
                what it should";
    Problem::new(Code::IdleLine, "this line rules out no world")
        .label(span, "everyone knew this already")
        .help(help)
}
