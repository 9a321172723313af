//! The expression from which each definition, parameter and loop name gets its value.

use rustc_hash::FxHashMap;

use crate::compile::Compiled;
use crate::source::Span;
use crate::syntax::tree::{Binding, Expr, ExprKind, Header, StatementKind};
use crate::syntax::walk::SyntaxNode;

/// Where a definition, a parameter or a loop name gets its value.
#[derive(Clone, Copy)]
pub enum ValueSource<'a> {
    Same(&'a Expr),
    ItemOf(&'a Expr),
    ArrayOf(&'a Expr),
}

/// By where each name is declared. A parameter has the argument of the first call.
pub fn sources(compiled: &Compiled) -> FxHashMap<Span, ValueSource<'_>> {
    let mut sources = FxHashMap::default();
    let mut uncalled = FxHashMap::default();
    for node in compiled.tree.nodes() {
        match node {
            SyntaxNode::Statement(statement) => match &statement.kind {
                StatementKind::Let(definition) => {
                    sources.insert(definition.name.span, ValueSource::Same(&definition.body));
                    uncalled.insert(definition.name.span, &definition.parameters);
                }
                StatementKind::Remember {
                    name,
                    indexes,
                    value,
                } => {
                    let source = match indexes[..] {
                        [] => ValueSource::Same(value),
                        _ => ValueSource::ArrayOf(value),
                    };
                    sources.insert(name.span, source);
                }
                StatementKind::Block {
                    header: Header::For(binding),
                    ..
                } => sources.extend(loop_names(binding)),
                _ => {}
            },
            SyntaxNode::Expr(expr) => match &expr.kind {
                ExprKind::Generator(_, binding) => sources.extend(loop_names(binding)),
                ExprKind::Call(name, arguments)
                    if let Some(function) = compiled.reference(name.span)
                        && let Some(parameters) = uncalled.remove(&function.declaration) =>
                {
                    let names = parameters.iter().map(|parameter| parameter.span);
                    sources.extend(names.zip(arguments.iter().map(ValueSource::Same)));
                }
                _ => {}
            },
        }
    }
    sources
}

fn loop_names(binding: &Binding) -> impl Iterator<Item = (Span, ValueSource<'_>)> {
    binding.binders.iter().flat_map(|binder| {
        let source = ValueSource::ItemOf(&binder.set);
        binder.names.iter().map(move |name| (name.span, source))
    })
}
