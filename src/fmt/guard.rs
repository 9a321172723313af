//! The last check before tidy text is handed out: that it is read just as the original was.

use std::mem::discriminant;

use super::Reading;
use crate::syntax::TokenKind;
use crate::syntax::walk::SyntaxNode;

/// Whether two texts have the same tokens, grouped into the same statements and expressions.
pub fn same_meaning(one: &Reading, other: &Reading) -> bool {
    words(one).eq(words(other)) && shape(one) == shape(other)
}

fn words<'a>(reading: &Reading<'a>) -> impl Iterator<Item = &'a str> {
    reading
        .tokens
        .iter()
        .filter(|token| token.kind != TokenKind::Newline)
        .map(|token| token.text.trim_end())
}

/// The kind of each node, and where it starts and ends, counted in words.
fn shape(reading: &Reading) -> Vec<impl PartialEq + use<>> {
    let words = reading
        .tokens
        .iter()
        .filter(|token| token.kind != TokenKind::Newline);
    let starts: Vec<usize> = words.map(|token| token.span.start()).collect();
    let count = |offset| starts.partition_point(|&start| start < offset);
    let describe = |node: SyntaxNode| {
        let kind = match node {
            SyntaxNode::Statement(statement) => (Some(discriminant(&statement.kind)), None),
            SyntaxNode::Expr(expr) => (None, Some(discriminant(&expr.kind))),
        };
        (kind, count(node.span().start()), count(node.span().end()))
    };
    reading.tree.nodes().map(describe).collect()
}
