//! What is said of the word under the pointer: a keyword's meaning, or what a name is and how it
//! turns out in the solutions; and what the clue that it is in was taken to mean.

use std::ops::Range;

use indexmap::IndexSet;

use super::highlight::language_word;
use super::{Analysis, POPUP_WIDTH, fitted, touches};
use crate::compile::Compiled;
use crate::diagnostic::Problem;
use crate::limits::with_deep_stack;
use crate::lower::{Reference, Referent};
use crate::model::{Member, Model, Unknown, World};
use crate::prose::joined;
use crate::report::read;
use crate::solve::{Outcome, Status};
use crate::source::{Source, Span};
use crate::syntax;
use crate::syntax::tree::StatementKind;
use crate::wording::Glossary;

/// The most values of one name that are listed.
const MOST_VALUES: usize = 5;

/// What to show for the word under the pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hover {
    /// The word. Elsewhere in a clue, such as on its number, the whole clue.
    pub range: Range<usize>,
    /// What it means.
    pub description: Description,
    /// For a word in a clue, that clue in English. It is plain text, which may quote the puzzle.
    pub reading: Option<String>,
}

/// Some lines about a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Description {
    /// Plain text, which may quote the puzzle.
    Plain(String),
    /// Markdown. It never quotes the puzzle, so nothing in it needs escaping.
    Markdown(String),
}

impl Analysis {
    /// What the name, keyword or function at an offset means. Once the puzzle is solved, it also
    /// gives an unknown's value and a grid member's partners. In a clue, a grid or a question, it
    /// gives the statement's [reading](crate::Puzzle::read) too.
    pub fn hover(&self, offset: usize) -> Option<Hover> {
        let cursor = self.cursor(offset);
        let word = match self.reference_at(offset) {
            Some(name) => Some((name.span.range(), Description::Plain(self.describe(name)))),
            None => keyword_at(&self.compiled.source, cursor),
        };
        let (range, description, reading) = match (word, self.reading_at(cursor)) {
            (Some((range, description)), clue) => (range, description, clue.map(|(_, it)| it)),
            (None, Some((clue, reading))) => (clue.range(), Description::Plain(reading), None),
            (None, None) => return None,
        };
        Some(Hover {
            range,
            description,
            reading,
        })
    }

    /// The statement at the cursor with its number, and its English, if that tells more than its
    /// text does. After an error, a name may not have been taken as it will be.
    fn reading_at(&self, cursor: usize) -> Option<(Span, String)> {
        let statement = self.compiled.tree.statement_at(Span::at(cursor))?;
        let span = Span::new(statement.extent().start(), statement.span.end());
        let is_plain = matches!(
            statement.kind,
            StatementKind::Title(_) | StatementKind::Domain { .. } | StatementKind::Table { .. }
        );
        let spoils_it = |problem: &Problem| {
            problem.is_error() && problem.span().is_none_or(|it| it.start() <= span.end())
        };
        if is_plain || !touches(span, cursor) || self.compiled.diagnostics.iter().any(spoils_it) {
            return None;
        }
        let reading = with_deep_stack(|| {
            Glossary::new(&self.compiled).reading(statement, &mut Default::default())
        })?;
        Some((span, fitted(&reading, POPUP_WIDTH)))
    }

    fn describe(&self, reference: &Reference) -> String {
        let model = &self.compiled.model;
        let introduction = match reference.referent {
            Referent::Member(member) => membership(model, member),
            _ => declaring_statement(&self.compiled, reference.declaration),
        };
        let mut lines = vec![introduction];
        if let Some(outcome) = &self.outcome {
            lines.extend(in_the_solutions(model, outcome, reference.referent));
        }
        joined(lines.iter().map(|line| fitted(line, POPUP_WIDTH)), "\n")
    }
}

fn keyword_at(source: &Source, cursor: usize) -> Option<(Range<usize>, Description)> {
    let line = source.line_span(cursor);
    let start = line.start();
    for token in syntax::tokens(&source[line]) {
        if touches(token.span, cursor - start)
            && let Some((_, meaning)) = language_word(token.text, &source[line][token.span.end()..])
        {
            let range = start + token.span.start()..start + token.span.end();
            return Some((range, Description::Markdown(meaning.to_owned())));
        }
    }
    None
}

/// `Ann: a member of person`, with the member's number if it has one as well as a name.
fn membership(model: &Model, member: Member) -> String {
    let domain = &model.domains[member.domain];
    let name = domain.member(member.index);
    let number = match domain.measure(member.index) {
        Some(number) if !domain.names.is_empty() => format!(" = {number}"),
        _ => String::new(),
    };
    let set = if domain.name.is_empty() {
        format!("{{{}}}", domain.names.join(", "))
    } else {
        domain.name.clone()
    };
    format!("{name}{number}: a member of {set}")
}

fn declaring_statement(compiled: &Compiled, name: Span) -> String {
    let statement = compiled.tree.statement_at(name);
    compiled.source.quote(statement.map_or(name, |it| it.span))
}

/// A paragraph on how a name turns out in the solutions that were found, if there is any to give.
fn in_the_solutions(model: &Model, outcome: &Outcome, referent: Referent) -> Vec<String> {
    let worlds = outcome.worlds.iter();
    let values: IndexSet<String> = worlds
        .filter_map(|world| value_in(model, referent, world))
        .collect();

    let listed = outcome.worlds.len() as u64;
    let lists_every_solution =
        outcome.is_proved_complete() && outcome.count.to_u64() == Some(listed);
    let heading = match values.len() {
        0 => return Vec::new(),
        _ if outcome.proved_status() == Status::Unique => "In the solution:",
        1 if lists_every_solution => "In every solution:",
        ..=MOST_VALUES if lists_every_solution => "In each solution, one of:",
        _ => "In some of the solutions:",
    };

    let mut lines = vec![String::new(), heading.to_owned()];
    lines.extend(values.into_iter().take(MOST_VALUES));
    lines
}

fn value_in(model: &Model, referent: Referent, world: &World) -> Option<String> {
    match referent {
        Referent::Member(member) => partners(model, member, world),
        Referent::Unknown(unknown) => Some(equations(model, &model.unknowns[unknown], world)),
        _ => None,
    }
}

/// The members that a grid member is matched with: `house: 3, pet: cat`.
fn partners(model: &Model, member: Member, world: &World) -> Option<String> {
    let grid = &model.grids[model.domains[member.domain].grid?];
    let rows = read::rows(model, grid, world);
    let row = &rows[model.place(member, world)];

    let mut partners = Vec::new();
    for (&domain, partner) in grid.domains.iter().zip(row) {
        if domain != member.domain {
            partners.push(format!("{}: {partner}", model.domains[domain].name));
        }
    }
    Some(partners.join(", "))
}

/// The value of each element: `x[1] = 4, x[2] = 7`.
fn equations(model: &Model, unknown: &Unknown, world: &World) -> String {
    let values = read::elements(model, unknown, world);
    let mut equations = Vec::new();
    // An array may be vast, and no more than these can fit.
    for (index, value) in values.iter().take(POPUP_WIDTH).enumerate() {
        equations.push(format!("{} = {value}", unknown.element_name(index)));
    }
    equations.join(", ")
}
