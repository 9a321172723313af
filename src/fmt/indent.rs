//! The gap at the start of each line.

use rustc_hash::FxHashMap;

use super::align::AFTER_CLUE_NUMBER;
use super::line::{INDENT, SpacedToken, TokenLine};
use super::roles::TokenRoles;
use crate::syntax::tree::{Statement, StatementKind};

pub fn indent(lines: &mut [TokenLine], roles: &TokenRoles) {
    let mut indenter = Indenter {
        roles,
        statement: None,
        margin: 0,
        open: Vec::new(),
        if_columns: FxHashMap::default(),
    };

    for index in 0..lines.len() {
        if lines[index].first().is_comment() {
            continue;
        }
        lines[index].tokens[0].gap = indenter.indentation(lines[index].first());

        let comment_indentation = indenter.comment_indentation(lines[index].first());
        let above = lines[..index].iter_mut().rev();
        for comment in above.take_while(|line| line.first().is_comment()) {
            comment.tokens[0].gap = comment_indentation;
        }

        indenter.pass_over(&lines[index], &lines[index + 1..]);
    }
}

/// What the lines so far mean for the next.
struct Indenter<'a> {
    roles: &'a TokenRoles<'a>,
    /// The latest statement, unless a block has opened or closed since.
    statement: Option<&'a Statement>,
    /// Where the text of the latest statement that began a line starts, after any clue number.
    margin: usize,
    open: Vec<OpenBracket>,
    /// The column of each `if`, by its offset. That of an `else if` is its first `if`'s.
    if_columns: FxHashMap<usize, usize>,
}

struct OpenBracket {
    encloses: Enclosed,
    /// The column for lines inside it.
    inside: usize,
    /// The column for a line that starts by closing it.
    outside: usize,
}

enum Enclosed {
    Statements,
    Items,
    /// The rows of an array move as one, so that this column of the original comes to `inside`.
    Rows {
        leftmost: usize,
    },
}

impl Indenter<'_> {
    /// The column for a line that starts with this token.
    fn indentation(&self, first: &SpacedToken) -> usize {
        if let Some(column) = self.column_of_if(first) {
            let is_keyword = first.is_any(&["then", "else"]);
            return if is_keyword { column } else { column + INDENT };
        }

        let Some(bracket) = self.open.last() else {
            return self.continuation(first).unwrap_or(0);
        };
        match bracket.encloses {
            _ if first.closes_bracket() => bracket.outside,
            Enclosed::Statements => self.continuation(first).unwrap_or(bracket.inside),
            Enclosed::Items => bracket.inside,
            Enclosed::Rows { leftmost } => {
                bracket.inside + first.original_column.saturating_sub(leftmost)
            }
        }
    }

    /// The column for a line, if it carries on the statement above it.
    fn continuation(&self, first: &SpacedToken) -> Option<usize> {
        if self.roles.block_braces.contains(&first.start()) {
            return Some(self.margin);
        }
        let statement = self.statement.filter(|it| first.start() < it.span.end())?;

        // A numbered clue already stands clear of the lines below it.
        let is_fact = matches!(statement.kind, StatementKind::Facts(_));
        if is_fact && statement.number.is_some() {
            Some(self.margin)
        } else {
            Some(self.margin + INDENT)
        }
    }

    /// The column of the `if` that a token belongs to, if it is `then`, `else` or a branch's start.
    fn column_of_if(&self, token: &SpacedToken) -> Option<usize> {
        let its_if = self.roles.branches.get(&token.start())?;
        self.if_columns.get(its_if).copied()
    }

    /// Comments go with the line below them, but stay inside a bracket that it closes.
    fn comment_indentation(&self, first_below: &SpacedToken) -> usize {
        match self.open.last() {
            Some(bracket) if first_below.closes_bracket() => bracket.inside,
            _ => first_below.gap,
        }
    }

    /// Takes note of the statements, brackets and `if`s of a line that has been indented.
    fn pass_over(&mut self, line: &TokenLine, below: &[TokenLine]) {
        let mut text_start = line.first().gap;
        if let Some(statement) = self.roles.statements.get(&line.first().start()) {
            if statement.number.is_some() {
                text_start = line.column(AFTER_CLUE_NUMBER);
            }
            self.margin = text_start;
        }

        let mut column = 0;
        for (index, token) in line.tokens.iter().enumerate() {
            column += token.gap;
            self.note_statement(token);

            if token.is("if") {
                let follows_else = index > 0 && line.tokens[index - 1].is("else");
                let chained = self.column_of_if(token).filter(|_| follows_else);
                self.if_columns
                    .insert(token.start(), chained.unwrap_or(column));
            } else if token.opens_bracket() {
                let bracket = self.bracket(&line.tokens[index..], below, column, text_start);
                self.open.push(bracket);
            } else if token.closes_bracket() && !self.is_in_clue_number(token) {
                self.open.pop();
            }
            column += token.width();
        }
    }

    fn note_statement(&mut self, token: &SpacedToken) {
        if let Some(&statement) = self.roles.statements.get(&token.start()) {
            self.statement = Some(statement);
        } else if self.roles.block_braces.contains(&token.start()) {
            self.statement = None;
        }
    }

    fn is_in_clue_number(&self, token: &SpacedToken) -> bool {
        self.statement
            .is_some_and(|it| token.start() < it.span.start())
    }

    /// The bracket that is the first of `tokens`, at `column`, on a line whose text starts at
    /// `text_start`.
    fn bracket(
        &self,
        tokens: &[SpacedToken],
        below: &[TokenLine],
        column: usize,
        text_start: usize,
    ) -> OpenBracket {
        let bracket = &tokens[0];
        if self.roles.block_braces.contains(&bracket.start()) {
            return OpenBracket {
                encloses: Enclosed::Statements,
                inside: self.margin + INDENT,
                outside: self.margin,
            };
        }

        // Lines below line up with an item that follows the bracket on its own line.
        let has_item = tokens.get(1).is_some_and(|next| !next.is_comment());
        let inside = if has_item {
            column + 1
        } else {
            text_start + INDENT
        };
        let outside = if has_item { column } else { text_start };

        let encloses = if self.roles.arrays.contains(&bracket.start()) {
            let mut columns = row_columns(&tokens[1..], below);
            columns.extend(has_item.then_some(bracket.original_column + 1));
            let leftmost = columns.into_iter().min().unwrap_or(0);
            Enclosed::Rows { leftmost }
        } else {
            Enclosed::Items
        };
        OpenBracket {
            encloses,
            inside,
            outside,
        }
    }
}

/// The original columns of the tokens that start a line directly inside an open bracket.
fn row_columns(rest_of_line: &[SpacedToken], below: &[TokenLine]) -> Vec<usize> {
    let later_lines = below.iter().map(|line| &line.tokens[..]);
    let mut columns = Vec::new();
    let mut depth = 1;

    for (line, tokens) in [rest_of_line].into_iter().chain(later_lines).enumerate() {
        for (index, token) in tokens.iter().enumerate() {
            let starts_row = line > 0 && index == 0 && depth == 1 && !token.is_comment();
            if token.opens_bracket() {
                depth += 1;
            } else if token.closes_bracket() {
                depth -= 1;
            }

            if depth == 0 {
                return columns;
            }
            if starts_row {
                columns.push(token.original_column);
            }
        }
    }
    columns
}
