//! Every statement and expression of a tree, in the order written.

use std::iter::{from_fn, once};

use super::tree::{
    Binding, Determiner, Expr, ExprKind, Header, Link, MemberItem, Statement, StatementKind, Tree,
    Unknowns,
};
use crate::source::Span;

#[derive(Clone, Copy, Debug)]
pub enum SyntaxNode<'a> {
    Statement(&'a Statement),
    Expr(&'a Expr),
}

impl<'a> SyntaxNode<'a> {
    pub fn span(self) -> Span {
        match self {
            Self::Statement(statement) => statement.span,
            Self::Expr(expr) => expr.span,
        }
    }

    fn exprs(self) -> Vec<&'a Expr> {
        match self {
            Self::Statement(statement) => statement.exprs(),
            Self::Expr(expr) => expr.children(),
        }
    }
}

impl Tree {
    /// The innermost statement that some text is a part of. A clue number is a part too.
    pub fn statement_at(&self, text: Span) -> Option<&Statement> {
        let mut found = None;
        let mut statements = &self.statements[..];
        loop {
            let begun = statements.partition_point(|it| it.extent().start() <= text.start());
            let latest = statements[..begun].last();
            let Some(statement) = latest.filter(|it| text.end() <= it.extent().end()) else {
                return found;
            };
            found = Some(statement);
            statements = statement.body();
        }
    }

    /// Each node comes before the nodes inside it.
    pub fn nodes(&self) -> impl Iterator<Item = SyntaxNode<'_>> {
        // A stack, so whatever comes first is pushed last.
        let mut pending: Vec<_> = self
            .statements
            .iter()
            .rev()
            .map(SyntaxNode::Statement)
            .collect();

        from_fn(move || {
            let node = pending.pop()?;
            if let SyntaxNode::Statement(statement) = node
                && let StatementKind::Block { body, .. } = &statement.kind
            {
                pending.extend(body.iter().rev().map(SyntaxNode::Statement));
            }
            pending.extend(node.exprs().into_iter().rev().map(SyntaxNode::Expr));
            Some(node)
        })
    }
}

impl Statement {
    /// The expressions directly inside it, from left to right. Of a block, those before its `{`.
    pub fn exprs(&self) -> Vec<&Expr> {
        use StatementKind::*;
        match &self.kind {
            Title(_) | Grid { .. } | Sharing { .. } | Describe { .. } | Broken(_) => Vec::new(),
            Domain { members, .. } => members.iter().filter_map(MemberItem::expr).collect(),
            Table { rows, .. } => rows.iter().flat_map(|row| &row.cells).collect(),
            Unknown { groups, conditions } => {
                let declared = groups.iter().flat_map(Unknowns::exprs);
                declared.chain(conditions).collect()
            }
            Let(definition) => vec![&definition.body],
            Remember { indexes, value, .. } => indexes.iter().chain([value]).collect(),
            Objective { value, .. } | Horizon(value) => vec![value],
            Facts(items) | Letters(items) | Announce(items) | Actually(items) => {
                items.iter().collect()
            }
            Sees { subject, items } => once(subject).chain(items).collect(),
            Says {
                speaker,
                statements,
            } => once(speaker).chain(statements).collect(),
            Speech { speaker, clauses } => once(speaker).chain(clauses).collect(),
            Ask { items, given, .. } | Expect { items, given, .. } => {
                items.iter().chain(given).collect()
            }
            ExpectCount { count, given } => once(count).chain(given).collect(),
            Block { header, .. } => header.exprs(),
        }
    }
}

impl Expr {
    /// The expressions directly inside this one, from left to right.
    pub fn children(&self) -> Vec<&Self> {
        use ExprKind::*;
        match &self.kind {
            Number(_) | Amount(_) | Truth(_) | Name(_) | Qualified(..) | Wildcard => Vec::new(),
            Bracketed(only) | Negate(only) | Not(only) | Initially(only) | Honesty(only, _) => {
                vec![only]
            }
            Tuple(items) | Set(items) | Array(items) | Call(_, items) | Choice(_, items) => {
                items.iter().collect()
            }
            Generator(item, binding) => once(&**item).chain(binding.exprs()).collect(),
            Index(array, indexes) => once(&**array).chain(indexes).collect(),
            Chain(first, links) => {
                let others = links.iter().flat_map(Link::exprs);
                once(&**first).chain(others).collect()
            }
            Ends(first, second) | WouldSay(first, second) => vec![first, second],
            Range { low, high, step } => two_or_three(low, high, step.as_deref()),
            If {
                condition,
                then,
                otherwise,
            } => two_or_three(condition, then, otherwise.as_deref()),
            Quantified(_, set) => set.as_deref().into_iter().collect(),
            Knows(knows) => {
                let own = knows.subject.iter().chain(&knows.claim);
                own.chain(knows.if_told.iter().map(|it| &it.hint)).collect()
            }
            Counted(counted) => match &counted.determiner {
                Determiner::Bounded(_, number) => vec![number, &counted.group],
                _ => vec![&counted.group],
            },
        }
    }

    /// Whether this expression, or any inside it, passes the test.
    pub fn contains(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.contains(test))
    }
}

fn two_or_three<'a>(first: &'a Expr, second: &'a Expr, third: Option<&'a Expr>) -> Vec<&'a Expr> {
    [first, second].into_iter().chain(third).collect()
}

impl Link {
    fn exprs(&self) -> impl Iterator<Item = &Expr> {
        let amount = self.offset.iter().flat_map(|offset| &offset.amount);
        amount.chain([&self.right])
    }
}

impl MemberItem {
    fn expr(&self) -> Option<&Expr> {
        match self {
            Self::Name(_) => None,
            Self::NamedNumber(_, value) | Self::Values(value) => Some(value),
        }
    }
}

impl Unknowns {
    fn exprs(&self) -> impl Iterator<Item = &Expr> {
        let variables = self.variables.iter();
        let dimensions = variables.flat_map(|variable| &variable.dimensions);
        dimensions.chain([&self.set])
    }
}

impl Header {
    fn exprs(&self) -> Vec<&Expr> {
        match self {
            Self::For(binding) => binding.exprs().collect(),
            Self::Repeat(expr) | Self::RepeatUntil { until: expr, .. } => vec![expr],
            Self::Together | Self::Broken(_) => Vec::new(),
        }
    }
}

impl Binding {
    fn exprs(&self) -> impl Iterator<Item = &Expr> {
        let sets = self.binders.iter().map(|binder| &binder.set);
        sets.chain(&self.condition)
    }
}
