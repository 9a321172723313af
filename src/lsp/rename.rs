//! Giving a name a new spelling everywhere, unless that would change the puzzle.

use gen_lsp_types::{Position, PrepareRenameParams, Range, RenameParams, WorkspaceEdit};

use super::document::{Analysis, compile_text};
use super::navigation::namesakes;
use crate::compile::Compiled;
use crate::lower::Reference;
use crate::model::Node;
use crate::source::Span;
use crate::syntax::{self, QUOTES, Token, TokenKind};

pub fn prepare(analysis: &Analysis, params: PrepareRenameParams) -> Result<Range, String> {
    Ok(analysis.range(target(analysis, params.text_document_position_params.position)?.span))
}

pub fn rename(analysis: &Analysis, params: RenameParams) -> Result<WorkspaceEdit, String> {
    let (compiled, position) = (
        &*analysis.compiled,
        params.text_document_position_params.position,
    );
    let old = syntax::normalize(&compiled.source[target(analysis, position)?.declaration]);
    let new = syntax::normalize(params.new_name.trim());
    if new.is_empty() || new.contains(QUOTES) || new.contains(char::is_control) {
        return Err("A name is one line of text, with no double quote in it.".to_owned());
    }
    let new = syntax::written(&new);
    let spans: Vec<Span> = namesakes(analysis, position)
        .map(|reference| reference.span)
        .collect();

    let renamed = compile_text(&replaced(analysis.text(), &spans, &new));
    if let Some(error) = renamed
        .diagnostics
        .iter()
        .find(|diagnostic| diagnostic.is_error())
    {
        return Err(format!(
            "Renaming `{old}` to `{new}` would cause an error: {}.",
            error.message
        ));
    }
    if !bindings(&renamed).eq(bindings(compiled)) || !exprs(&renamed).eq(exprs(compiled)) {
        return Err(format!(
            "Renaming `{old}` to `{new}` would change what some name means."
        ));
    }
    Ok(analysis.workspace_edit(
        spans
            .into_iter()
            .map(|span| analysis.edit(span, &new))
            .collect(),
    ))
}

fn target(analysis: &Analysis, position: Position) -> Result<&Reference, String> {
    if analysis.compiled.has_errors() {
        return Err("Mend the errors first: they may hide some uses of the name.".to_owned());
    }
    let reference = analysis
        .reference_at(position)
        .ok_or("There is no declared name here.")?;
    match syntax::tokens(&analysis.compiled.source[reference.declaration])[..] {
        [
            Token {
                kind: TokenKind::Word | TokenKind::Quoted,
                ..
            },
        ] => Ok(reference),
        _ => Err(
            "This has no name of its own: it is a number, or a row that is named by its cells."
                .to_owned(),
        ),
    }
}

fn replaced(text: &str, spans: &[Span], replacement: &str) -> String {
    let (mut result, mut end) = (String::new(), 0);
    for span in spans {
        result.extend([&text[end..span.start()], replacement]);
        end = span.end();
    }
    result + &text[end..]
}

/// One name in a definition can mean different things in different calls, which only the expressions show.
fn exprs(compiled: &Compiled) -> impl Iterator<Item = &Node> {
    let graph = &compiled.model.graph;
    graph.ids().map(|expr| &graph[expr])
}

/// For each name in turn, which name declares it.
fn bindings(Compiled { references, .. }: &Compiled) -> impl Iterator<Item = usize> {
    references
        .iter()
        .map(|reference| references.partition_point(|other| other.span < reference.declaration))
}
