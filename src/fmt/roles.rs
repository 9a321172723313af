//! What the tree says about a token that its spelling does not. Tokens are known by their offsets.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Statement, StatementKind, Tree};
use crate::syntax::walk::SyntaxNode;
use crate::syntax::{Token, TokenKind};

#[derive(Default)]
pub struct Roles<'a> {
    /// Each statement, by its first token, which may be its clue number.
    pub statements: FxHashMap<usize, &'a Statement>,
    /// The `{` and `}` of blocks, as opposed to sets.
    pub block_braces: FxHashSet<usize>,
    /// The first token of each expression. So a `-` here is a sign, and a bracket here does not belong to a name.
    pub operands: FxHashSet<usize>,
    /// The `[` of each array that is written out.
    pub arrays: FxHashSet<usize>,
    /// The `orange` of `fruit.orange`.
    pub qualified: FxHashSet<usize>,
    /// The cells of tables and arrays that take several lines, which the writer has laid out.
    pub laid_out: FxHashSet<usize>,
    /// Each `then` and `else`, and the first token after it, with their `if`.
    pub branches: FxHashMap<usize, usize>,
}

impl<'a> Roles<'a> {
    pub fn of(tree: &'a Tree, text: &str, tokens: &[Token]) -> Self {
        let mut roles = Self::default();
        let mut layout_end = 0;
        for node in tree.nodes() {
            let span = node.span();
            if span.start() < layout_end {
                roles.laid_out.insert(span.start());
            } else if cells(node).is_some_and(|cells| text[cells.range()].contains(['\n', '\r'])) {
                layout_end = span.end();
            }
            match node {
                SyntaxNode::Statement(statement) => roles.add_statement(statement),
                SyntaxNode::Expr(expr) => roles.add_expr(expr),
            }
        }
        let code = tokens
            .iter()
            .filter(|token| !matches!(token.kind, TokenKind::Comment | TokenKind::Newline));
        for (keyword, next) in code.clone().zip(code.skip(1)) {
            if let Some(&start) = roles
                .branches
                .get(&next.span.start())
                .filter(|_| keyword.is_any(&["then", "else"]))
            {
                roles.branches.insert(keyword.span.start(), start);
            }
        }
        roles
    }

    fn add_statement(&mut self, statement: &'a Statement) {
        self.statements.insert(
            statement
                .number
                .map_or(statement.span, |number| number.span)
                .start(),
            statement,
        );
        if let StatementKind::Block { braces, .. } = statement.kind {
            self.block_braces.extend([braces.start(), braces.end() - 1]);
        }
    }

    fn add_expr(&mut self, expr: &Expr) {
        let start = expr.span.start();
        self.operands.insert(start);
        match &expr.kind {
            ExprKind::Array(_) => self.arrays.extend([start]),
            ExprKind::Qualified(_, member) => {
                self.qualified.insert(member.span.start());
                self.operands.insert(member.span.start());
            }
            ExprKind::If {
                then, otherwise, ..
            } => {
                self.branches.extend(
                    [then]
                        .into_iter()
                        .chain(otherwise)
                        .map(|branch| (branch.span.start(), start)),
                );
            }
            _ => {}
        }
    }
}

/// Where the cells of a table or an array are.
fn cells(node: SyntaxNode) -> Option<Span> {
    match node {
        SyntaxNode::Statement(Statement {
            kind: StatementKind::Table { rows, .. },
            ..
        }) => Some(rows.first()?.span.to(rows.last()?.span)),
        SyntaxNode::Expr(Expr {
            kind: ExprKind::Array(_),
            span,
        }) => Some(*span),
        _ => None,
    }
}
