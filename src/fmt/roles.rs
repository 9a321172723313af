//! What the tree says about a token that its spelling does not. Tokens are known by their offsets.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ParsedText;
use crate::source::Span;
use crate::syntax::Token;
use crate::syntax::tree::{Expr, ExprKind, Statement, StatementKind};
use crate::syntax::walk::SyntaxNode;

#[derive(Default)]
pub struct TokenRoles<'a> {
    /// Each statement, by its first token, which may be its clue number.
    pub statements: FxHashMap<usize, &'a Statement>,
    /// The `{` and `}` of blocks, as opposed to sets.
    pub block_braces: FxHashSet<usize>,
    /// The first token of each expression. So a `-` here is a sign, and a bracket here does not
    /// belong to a name.
    pub operands: FxHashSet<usize>,
    /// The `[` of each array that is written out.
    pub arrays: FxHashSet<usize>,
    /// The `orange` of `fruit.orange`.
    pub qualified: FxHashSet<usize>,
    /// The cells of tables and arrays that take several lines, which the writer has laid out.
    pub laid_out: FxHashSet<usize>,
    /// Each `..` that has no number after it.
    pub open_ends: FxHashSet<usize>,
    /// Each `then` and `else`, and the first token after it, with their `if`.
    pub branches: FxHashMap<usize, usize>,
}

impl<'a> TokenRoles<'a> {
    pub fn of(parsed: &'a ParsedText) -> Self {
        let mut roles = Self::default();
        for node in parsed.tree.nodes() {
            match node {
                SyntaxNode::Statement(statement) => roles.add_statement(statement, parsed.text),
                SyntaxNode::Expr(expr) => roles.add_expr(expr, parsed.text),
            }
        }
        roles.add_branch_keywords(&parsed.tokens);
        roles
    }

    fn add_statement(&mut self, statement: &'a Statement, text: &str) {
        let first = statement.number.map_or(statement.span, |it| it.span);
        self.statements.insert(first.start(), statement);

        if let Some(braces) = statement.braces() {
            self.block_braces.extend([braces.start(), braces.end() - 1]);
        }
        if let StatementKind::Unknown { groups, .. } = &statement.kind {
            let dots = groups.iter().filter_map(|group| group.open_end);
            self.open_ends.extend(dots.map(Span::start));
        }
        if let StatementKind::Table { rows, .. } = &statement.kind
            && let Some(all_rows) = rows.iter().map(|row| row.span).reduce(Span::to)
            && takes_several_lines(all_rows, text)
        {
            rows.iter().for_each(|row| self.add_laid_out(&row.cells));
        }
    }

    fn add_expr(&mut self, expr: &Expr, text: &str) {
        let start = expr.span.start();
        self.operands.insert(start);

        match &expr.kind {
            ExprKind::Array(cells) => {
                self.arrays.insert(start);
                let is_row_of_board = self.laid_out.contains(&start);
                if is_row_of_board || takes_several_lines(expr.span, text) {
                    self.add_laid_out(cells);
                }
            }
            ExprKind::Qualified(_, member) => {
                self.qualified.insert(member.span.start());
                self.operands.insert(member.span.start());
            }
            ExprKind::If {
                then, otherwise, ..
            } => {
                for branch in [then].into_iter().chain(otherwise) {
                    self.branches.insert(branch.span.start(), start);
                }
            }
            _ => {}
        }
    }

    fn add_laid_out(&mut self, cells: &[Expr]) {
        let starts = cells.iter().map(|cell| cell.span.start());
        self.laid_out.extend(starts);
    }

    /// The tree has no spans for `then` and `else`, but each comes just before a branch.
    fn add_branch_keywords(&mut self, tokens: &[Token]) {
        let is_code = |token: &&Token| !token.is_comment() && !token.is_newline();
        let code = tokens.iter().filter(is_code);

        for (token, next) in code.clone().zip(code.skip(1)) {
            if token.is_any(&["then", "else"])
                && let Some(&its_if) = self.branches.get(&next.span.start())
            {
                self.branches.insert(token.span.start(), its_if);
            }
        }
    }
}

fn takes_several_lines(span: Span, text: &str) -> bool {
    text[span.range()].contains(['\n', '\r'])
}
