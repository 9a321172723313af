//! The last check before tidy text is handed out: that it is read just as the original was.

use std::mem::{Discriminant, discriminant};
use std::ops::Range;

use super::ParsedText;
use crate::syntax::Token;
use crate::syntax::tree::{ExprKind, StatementKind};
use crate::syntax::walk::SyntaxNode;

/// Whether two texts have the same tokens, grouped into the same statements and expressions.
pub fn same_meaning(one: &ParsedText, other: &ParsedText) -> bool {
    spellings(one).eq(spellings(other)) && outline(one) == outline(other)
}

/// A node of the tree, apart from its place on the page. The range is of tokens.
#[derive(PartialEq)]
enum NodeOutline {
    Statement(Discriminant<StatementKind>, Range<usize>),
    Expr(Discriminant<ExprKind>, Range<usize>),
}

fn outline(parsed: &ParsedText) -> Vec<NodeOutline> {
    let starts: Vec<usize> = tokens(parsed).map(|token| token.span.start()).collect();
    let tokens_before = |offset| starts.partition_point(|&start| start < offset);

    let outline = |node: SyntaxNode| {
        let tokens = tokens_before(node.span().start())..tokens_before(node.span().end());
        match node {
            SyntaxNode::Statement(statement) => {
                NodeOutline::Statement(discriminant(&statement.kind), tokens)
            }
            SyntaxNode::Expr(expr) => NodeOutline::Expr(discriminant(&expr.kind), tokens),
        }
    };
    parsed.tree.nodes().map(outline).collect()
}

/// A comment may lose the spaces at its end.
fn spellings<'a>(parsed: &ParsedText<'a>) -> impl Iterator<Item = &'a str> {
    tokens(parsed).map(|token| token.text.trim_end())
}

fn tokens<'a>(parsed: &ParsedText<'a>) -> impl Iterator<Item = Token<'a>> {
    let tokens = parsed.tokens.iter().copied();
    tokens.filter(|token| !token.is_newline())
}
