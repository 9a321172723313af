//! What is said of the word under the pointer: a keyword's meaning, or what a name is and where it ends up.

use gen_lsp_types::{Hover, HoverParams, MarkupContent, MarkupKind};

use super::document::Analysis;
use super::solving::Solving;
use super::{glossary, plain};
use crate::compile::Compiled;
use crate::lower::{Reference, Referent};
use crate::model::{Member, Model, UnknownId, Value, World};
use crate::report::read;
use crate::solve::{Outcome, Status};
use crate::source::Span;
use crate::syntax;
use crate::syntax::walk::Node;

/// The different fates of a name that are listed.
const FATES: usize = 5;

pub fn hover(analysis: &Analysis, params: HoverParams) -> Option<Hover> {
    let position = params.text_document_position_params.position;
    // Names are the writer's own text, so they are never sent as Markdown.
    let (span, contents) = match analysis.reference_at(position) {
        Some(reference) => (
            reference.span,
            MarkupContent::new(MarkupKind::PlainText, describe(analysis, reference)),
        ),
        None => {
            let (span, meaning) = keyword_at(&analysis.compiled, analysis.offset(position))?;
            (
                span,
                MarkupContent::new(MarkupKind::Markdown, meaning.to_owned()),
            )
        }
    };
    Some(Hover::new(contents.into(), Some(analysis.range(span))))
}

fn keyword_at(Compiled { source, .. }: &Compiled, offset: usize) -> Option<(Span, &'static str)> {
    let line = source.line_span(offset);
    syntax::tokens(&source[line]).into_iter().find_map(|token| {
        let span = Span::new(
            line.start() + token.span.start(),
            line.start() + token.span.end(),
        );
        let word = (span.start()..=span.end())
            .contains(&offset)
            .then(|| glossary::look_up(token.text))??;
        Some((span, word.meaning))
    })
}

fn describe(analysis: &Analysis, reference: &Reference) -> String {
    let compiled = &*analysis.compiled;
    let model = &compiled.model;
    let mut lines = vec![match reference.referent {
        Referent::Member(member) => membership(model, member),
        _ => declaration(compiled, reference.declaration),
    }];
    if let Some(outcome) = analysis.solving.as_ref().and_then(Solving::prompt_result) {
        lines.extend(fates(outcome, |world| match reference.referent {
            Referent::Member(member) => partners(model, member, world),
            Referent::Unknown(unknown) => Some(value(model, unknown, world)),
            _ => None,
        }));
    }
    lines
        .iter()
        .map(|line| plain::line(line, plain::LONG))
        .collect::<Vec<_>>()
        .join("\n")
}

fn membership(model: &Model, member: Member) -> String {
    let domain = &model.domains[member.domain];
    let name = domain.member(member.index);
    let number = domain.numbers.as_ref().filter(|_| !domain.names.is_empty());
    let number = number
        .map(|numbers| format!(" = {}", numbers.nth(member.index as u64)))
        .unwrap_or_default();
    let set = if domain.name.is_empty() {
        format!("{{{}}}", domain.names.join(", "))
    } else {
        domain.name.clone()
    };
    format!("{name}{number}: a member of {set}")
}

/// The statement that declares a name.
fn declaration(compiled: &Compiled, name: Span) -> String {
    let mut statements = compiled
        .tree
        .nodes()
        .filter(|node| matches!(node, Node::Statement(_)))
        .map(Node::span);
    compiled.source.quote(
        statements
            .find(|span| span.range().contains(&name.start()))
            .unwrap_or(name),
    )
}

/// What becomes of something in the solutions that were found, under a heading.
fn fates(outcome: &Outcome, fate: impl Fn(&World) -> Option<String>) -> Vec<String> {
    let fates: indexmap::IndexSet<String> = outcome
        .worlds
        .iter()
        .filter_map(|world| fate(world))
        .collect();
    let is_whole = outcome.complete && outcome.count.to_u64() == Some(outcome.worlds.len() as u64);
    let heading = match fates.len() {
        0 => return Vec::new(),
        _ if outcome.status() == Status::Unique => "In the solution:",
        1 if is_whole => "In every solution:",
        ..=FATES if is_whole => "In each solution, one of:",
        _ => "In some of the solutions:",
    };
    [String::new(), heading.to_owned()]
        .into_iter()
        .chain(fates.into_iter().take(FATES))
        .collect()
}

/// The members that a grid member is matched with.
fn partners(model: &Model, member: Member, world: &World) -> Option<String> {
    let domain = &model.domains[member.domain];
    let grid = &model.grids[domain.grid?];
    let column = grid.domains.iter().position(|&id| id == member.domain)?;
    let row = read::rows(model, grid, world)
        .into_iter()
        .find(|row| row[column] == domain.member(member.index))?;
    let mut cells: Vec<_> = read::headings(model, grid)
        .zip(row)
        .map(|(name, cell)| format!("{name}: {cell}"))
        .collect();
    cells.remove(column);
    Some(cells.join(", "))
}

fn value(model: &Model, unknown: UnknownId, world: &World) -> String {
    let unknown = &model.unknowns[unknown];
    let values = read::elements(model, unknown, world);
    let equation =
        |(index, value): (usize, &Value)| format!("{} = {value}", unknown.element_name(index));
    values
        .iter()
        .take(plain::LONG)
        .enumerate()
        .map(equation)
        .collect::<Vec<_>>()
        .join(", ")
}
