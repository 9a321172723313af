//! Why a story has no solution: the line that removes the last world, and whether another reading would cure it.

use std::collections::BTreeSet;

use num_bigint::BigUint;

use super::narrator::{Brief, narrate};
use super::phrase::counted;
use super::script::Script;
use super::{LineKind, StoryLine, label};
use crate::control::{Control, Stop};
use crate::diagnostic::{Code, Problem};
use crate::filter::{Unobserved, WorldScope};
use crate::limits;
use crate::model::{ExprId, Model, StepKind, StoryStep, Utterance};
use crate::prose::list;
use crate::solve::backend;
use crate::source::{Source, Span};

/// Groups of worlds whose reasons the diagnostic gives.
const REASONS: usize = 5;

#[derive(Clone, Debug)]
pub struct DeadEnd {
    pub legend: String,
    /// The line that removes the last worlds, with those worlds and the reasons.
    pub line: StoryLine,
    pub cure: Option<Cure>,
    /// The earlier lines that remove no world.
    pub idle_lines: Vec<Span>,
}

/// There would be solutions if the clauses of these lines were said one after another.
#[derive(Clone, Debug)]
pub struct Cure {
    pub lines: Vec<Span>,
    pub solutions: BigUint,
}

/// Finds where a puzzle that [has a story](super::has_story) runs out of solutions. There is no such line if it has
/// some, or if the facts alone leave none.
pub fn dead_end(
    source: &Source,
    model: &Model,
    control: &Control,
) -> Result<Option<DeadEnd>, Stop> {
    let script = Script::new(model.clone(), ExprId::TRUE);
    let told = narrate(
        source,
        &script,
        Brief {
            scope: WorldScope::Actual,
            detailed_lines: 0,
            draws: false,
        },
        control,
    )?;
    let is_fatal =
        |line: &StoryLine| line.before.count > BigUint::ZERO && line.after.count == BigUint::ZERO;
    let Some(line) = told.lines.into_iter().find(is_fatal) else {
        return Ok(None);
    };
    let idle_lines = told
        .tally
        .idle_lines()
        .into_iter()
        .filter(|&idle| idle < line.span)
        .collect();
    Ok(Some(DeadEnd {
        legend: label::legend(model),
        line,
        cure: cure(model, control)?,
        idle_lines,
    }))
}

impl DeadEnd {
    /// The `no-solution` warning, then an `idle-line` warning for each idle line.
    pub fn diagnostics(&self, source: &Source) -> Vec<Problem> {
        let idle = self.idle_lines.iter().take(limits::DIAGNOSTICS - 1).map(|&span| {
            Problem::new(Code::IdleLine, "this line rules out no world")
                .label(span, "everyone knew this already")
                .help("that may be meant; but the puzzle has no solution, so check that the line says what it should")
        });
        [self.no_solution(source)].into_iter().chain(idle).collect()
    }

    fn no_solution(&self, source: &Source) -> Problem {
        let StoryLine {
            rule,
            rulings,
            before,
            ..
        } = &self.line;
        let verb = if *rule == LineKind::Actually {
            "is true"
        } else {
            "can be said"
        };
        let line = self
            .line
            .number(source)
            .map_or("the assumption".to_owned(), |number| {
                format!("line {number}")
            });
        let message =
            format!("there is no solution: {line} {verb} in none of the worlds that are left");
        let mut diagnostic = Problem::new(Code::NoSolution, message);
        let met = counted(&before.count, "world");
        match rulings.iter().find(|ruling| ruling.holds_nowhere) {
            Some(ruling) => {
                diagnostic = diagnostic.label(ruling.span, format!("this rules out the last {met}"))
            }
            None => {
                for ruling in rulings
                    .iter()
                    .filter(|ruling| ruling.removed > BigUint::ZERO)
                    .take(limits::LISTED)
                {
                    diagnostic = diagnostic.label(
                        ruling.span,
                        format!("this rules out {} of the last {met}", ruling.removed),
                    );
                }
            }
        }
        let mut help = Vec::from_iter(self.cure.as_ref().map(|cure| cure.advice(source)));
        help.extend([
            format!("The story so far leaves {}.", before.describe("world")),
            self.legend.clone(),
        ]);
        let mut groups = rulings.iter().flat_map(|ruling| &ruling.groups);
        help.extend(
            groups
                .by_ref()
                .take(REASONS)
                .map(|group| format!("- {}", group.sentence())),
        );
        help.extend(groups.next().map(|_| "- and so on.".to_owned()));
        diagnostic.help(help.join("\n"))
    }
}

impl Cure {
    fn advice(&self, source: &Source) -> String {
        let lines = list(self.lines.iter().map(|&span| source.line(span)), "and");
        format!(
            "The clauses of a line are said at once. If those of {} {lines} were said one after another, each on a line \
             of its own, there would be {}.",
            if self.lines.len() == 1 {
                "line"
            } else {
                "lines"
            },
            counted(&self.solutions, "solution"),
        )
    }
}

/// Tries all the lines with several clauses, since a writer who meant one that way likely meant all; then each alone.
fn cure(model: &Model, control: &Control) -> Result<Option<Cure>, Stop> {
    let mut candidates = BTreeSet::new();
    one_by_one(&model.story, &mut |span| {
        candidates.insert(span);
        false
    });
    let candidates: Vec<Span> = candidates.into_iter().collect();
    let singles = candidates
        .chunks(1)
        .take(limits::LISTED)
        .filter(|_| candidates.len() > 1);
    let mut reread = model.clone();
    for lines in [&candidates[..]]
        .into_iter()
        .chain(singles)
        .filter(|lines| !lines.is_empty())
    {
        reread.story = one_by_one(&model.story, &mut |span| lines.contains(&span));
        let solved = backend::open(&reread, None, control, &mut Unobserved, &mut None);
        match solved.and_then(|mut solutions| solutions.count(ExprId::TRUE, None)) {
            Ok(solutions) if solutions > BigUint::ZERO => {
                return Ok(Some(Cure {
                    lines: lines.to_vec(),
                    solutions,
                }));
            }
            Err(Stop::Cancelled) => return Err(Stop::Cancelled),
            Ok(_) | Err(Stop::Refused(_)) => {}
        }
    }
    Ok(None)
}

/// The story with a line for each clause, in place of those lines with several that `splits`.
fn one_by_one(story: &[StoryStep], splits: &mut dyn FnMut(Span) -> bool) -> Vec<StoryStep> {
    let mut steps = Vec::new();
    for mut step in story.iter().cloned() {
        match &mut step.kind {
            StepKind::Repeat { body, .. } | StepKind::RepeatUntil { body, .. } => {
                *body = one_by_one(body, splits)
            }
            StepKind::Say {
                utterances,
                sightings,
            } => {
                if let ([said], []) = (&utterances[..], &sightings[..])
                    && said.clauses.len() > 1
                    && splits(step.span)
                {
                    steps.extend(said.clauses.iter().map(|&clause| {
                        let utterances = vec![Utterance {
                            clauses: vec![clause],
                            ..said.clone()
                        }];
                        StoryStep {
                            kind: StepKind::Say {
                                utterances,
                                sightings: Vec::new(),
                            },
                            span: step.span,
                            clue: step.clue,
                        }
                    }));
                    continue;
                }
            }
            _ => {}
        }
        steps.push(step);
    }
    steps
}
