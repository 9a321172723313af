//! Giving a name a new spelling everywhere, unless that would change the puzzle.

use gen_lsp_types::{Position, PrepareRenameParams, Range, RenameParams, WorkspaceEdit};

use super::document::{Analysis, compile_text};
use super::navigation::namesakes;
use crate::compile::Compiled;
use crate::lower::Reference;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind};
use crate::syntax::walk::Node;
use crate::syntax::{self, QUOTES};

pub fn prepare(analysis: &Analysis, params: PrepareRenameParams) -> Result<Range, String> {
    Ok(analysis.range(target(analysis, params.text_document_position_params.position)?.span))
}

pub fn rename(analysis: &Analysis, params: RenameParams) -> Result<WorkspaceEdit, String> {
    let (compiled, position) = (&*analysis.compiled, params.text_document_position_params.position);
    let old = syntax::normalize(&compiled.source[target(analysis, position)?.declaration]);
    let new = syntax::normalize(params.new_name.trim());
    if new.is_empty() || new.contains(QUOTES) || new.contains(char::is_control) {
        return Err("A name is one line of text, with no double quote in it.".to_owned());
    }
    if let Some(span) = unresolved_use(compiled, &old) {
        let line = compiled.source.line(span);
        return Err(format!("Line {line} is never used, so it is not known what `{old}` means there."));
    }
    let new = syntax::written(&new);
    let spans: Vec<Span> = namesakes(analysis, position).map(|reference| reference.span).collect();

    let renamed = compile_text(&replaced(analysis.text(), &spans, &new));
    if let Some(error) = renamed.diagnostics.iter().find(|diagnostic| diagnostic.is_error()) {
        return Err(format!("Renaming `{old}` to `{new}` would cause an error: {}.", error.message));
    }
    if !bindings(&renamed).eq(bindings(compiled)) {
        return Err(format!("Renaming `{old}` to `{new}` would change what some name means."));
    }
    Ok(analysis.workspace_edit(spans.into_iter().map(|span| analysis.edit(span, &new)).collect()))
}

fn target(analysis: &Analysis, position: Position) -> Result<&Reference, String> {
    if analysis.compiled.has_errors() {
        return Err("Mend the errors first: they may hide some uses of the name.".to_owned());
    }
    analysis.reference_at(position).ok_or_else(|| "There is no declared name here.".to_owned())
}

/// A use of a name that was never looked up, as in a loop that makes no pass.
fn unresolved_use(compiled: &Compiled, name: &str) -> Option<Span> {
    let is_resolved = |span| compiled.references.binary_search_by_key(&span, |reference| reference.span).is_ok();
    compiled.tree.nodes().find_map(|node| match node {
        Node::Expr(Expr { kind: ExprKind::Name(used), span }) if used.text == name && !is_resolved(*span) => {
            Some(*span)
        }
        _ => None,
    })
}

fn replaced(text: &str, spans: &[Span], replacement: &str) -> String {
    let (mut result, mut end) = (String::new(), 0);
    for span in spans {
        result.extend([&text[end..span.start()], replacement]);
        end = span.end();
    }
    result + &text[end..]
}

/// For each name in turn, which name declares it.
fn bindings(Compiled { references, .. }: &Compiled) -> impl Iterator<Item = usize> {
    references.iter().map(|reference| references.partition_point(|other| other.span < reference.declaration))
}
