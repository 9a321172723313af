//! Every statement and expression of a tree, in the order written.

use super::tree::{Expr, Header, MemberItem, Statement, StatementKind, Tree};
use crate::source::Span;

#[derive(Clone, Copy, Debug)]
pub enum Node<'a> {
    Statement(&'a Statement),
    Expr(&'a Expr),
}

impl Node<'_> {
    pub fn span(self) -> Span {
        match self {
            Self::Statement(statement) => statement.span,
            Self::Expr(expr) => expr.span,
        }
    }
}

impl Tree {
    /// Each node comes before the nodes inside it.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let mut pending: Vec<Node> = self.statements.iter().rev().map(Node::Statement).collect();
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            if let Node::Statement(Statement {
                kind: StatementKind::Block { body, .. },
                ..
            }) = node
            {
                pending.extend(body.iter().rev().map(Node::Statement));
            }
            let exprs = match node {
                Node::Statement(statement) => statement.exprs(),
                Node::Expr(expr) => expr.children(),
            };
            pending.extend(exprs.into_iter().rev().map(Node::Expr));
            Some(node)
        })
    }
}

impl Statement {
    /// The expressions directly inside this statement, from left to right. Of a block, those before its `{`.
    pub fn exprs(&self) -> Vec<&Expr> {
        use StatementKind::*;
        match &self.kind {
            Title(_) | Grid { .. } | Broken(_) => Vec::new(),
            Domain { members, .. } => members
                .iter()
                .filter_map(|member| match member {
                    MemberItem::Name(_) => None,
                    MemberItem::NamedNumber(_, value) | MemberItem::Values(value) => Some(value),
                })
                .collect(),
            Table { rows, .. } => rows.iter().flat_map(|row| &row.cells).collect(),
            Unknown { groups, conditions } => groups
                .iter()
                .flat_map(|group| {
                    group
                        .variables
                        .iter()
                        .flat_map(|variable| &variable.dimensions)
                        .chain([&group.set])
                })
                .chain(conditions)
                .collect(),
            Let(definition) => vec![&definition.body],
            Remember { value, .. } => vec![value],
            Facts(items) | Announce(items) | Actually(items) => items.iter().collect(),
            Sees { subject, items }
            | Says {
                speaker: subject,
                clauses: items,
            } => [subject].into_iter().chain(items).collect(),
            Ask { items, given, .. } | Expect { items, given, .. } => {
                items.iter().chain(given).collect()
            }
            ExpectCount { count, given } => [count].into_iter().chain(given).collect(),
            Block { header, .. } => match header {
                Header::For(binding) => binding
                    .binders
                    .iter()
                    .map(|binder| &binder.set)
                    .chain(&binding.condition)
                    .collect(),
                Header::Repeat(expr) | Header::RepeatUntil { until: expr, .. } => vec![expr],
                Header::Together | Header::Broken(_) => Vec::new(),
            },
        }
    }
}
