//! The gap at the start of each line.

use rustc_hash::FxHashMap;

use super::line::{INDENT, Line, Word};
use super::roles::Roles;
use crate::syntax::tree::{Statement, StatementKind};

pub fn indent(lines: &mut [Line], roles: &Roles) {
    let mut layout = Layout {
        roles,
        statement: None,
        margin: 0,
        open: Vec::new(),
        ifs: FxHashMap::default(),
    };
    for index in 0..lines.len() {
        let (line, below) = lines[index..]
            .split_first_mut()
            .expect("the index is in range");
        if line.words[0].is_comment() {
            continue;
        }
        line.words[0].gap = layout.indentation(line);
        let above = layout.comment_indentation(line);
        layout.read(line, below);
        for comment in lines[..index]
            .iter_mut()
            .rev()
            .take_while(|line| line.words[0].is_comment())
        {
            comment.words[0].gap = above;
        }
    }
}

/// What the lines so far mean for the next.
struct Layout<'a> {
    roles: &'a Roles<'a>,
    /// The latest statement.
    statement: Option<&'a Statement>,
    /// Where the text of the latest statement that began a line starts, after any clue number.
    margin: usize,
    open: Vec<Bracket>,
    /// The column of each `if`. That of an `else if` is its first `if`'s.
    ifs: FxHashMap<usize, usize>,
}

/// An open bracket or block.
struct Bracket {
    is_block: bool,
    /// The column for lines inside it.
    inside: usize,
    /// The column for a line that starts by closing it.
    outside: usize,
    /// Of an array, the column of the original that moves to `inside`. Its rows move as one.
    origin: Option<usize>,
}

impl Layout<'_> {
    fn indentation(&self, line: &Line) -> usize {
        let first = &line.words[0];
        if let Some(column) = self.column_of_if(first) {
            return if first.is("then") || first.is("else") {
                column
            } else {
                column + INDENT
            };
        }
        match self.open.last() {
            Some(bracket) if closes(first) => bracket.outside,
            Some(bracket) if !bracket.is_block => {
                bracket.inside
                    + bracket
                        .origin
                        .map_or(0, |origin| first.original_column.saturating_sub(origin))
            }
            _ if self.roles.block_braces.contains(&first.start) => self.margin,
            block => match self.statement {
                // A numbered clue already stands clear of the lines below it.
                Some(Statement {
                    span,
                    number: Some(_),
                    kind: StatementKind::Facts(_),
                }) if first.start < span.end() => self.margin,
                Some(statement) if first.start < statement.span.end() => self.margin + INDENT,
                _ => block.map_or(0, |block| block.inside),
            },
        }
    }

    /// The column of the `if` that a word belongs to, if it is a `then` or an `else` or starts a branch.
    fn column_of_if(&self, word: &Word) -> Option<usize> {
        self.ifs.get(self.roles.branches.get(&word.start)?).copied()
    }

    /// Comments go with the line below them, but stay inside a bracket that it closes.
    fn comment_indentation(&self, line: &Line) -> usize {
        match self.open.last() {
            Some(bracket) if closes(&line.words[0]) => bracket.inside,
            _ => line.words[0].gap,
        }
    }

    fn read(&mut self, line: &Line, below: &[Line]) {
        let mut column = 0;
        let mut base = line.words[0].gap;
        for (index, word) in line.words.iter().enumerate() {
            column += word.gap;
            if let Some(&statement) = self.roles.statements.get(&word.start) {
                self.statement = Some(statement);
                if index == 0 {
                    self.margin = if statement.number.is_some() {
                        line.column(2)
                    } else {
                        column
                    };
                    base = self.margin;
                }
            } else if self.roles.block_braces.contains(&word.start) {
                self.statement = None;
            }
            if word.is("if") {
                let chained = self
                    .column_of_if(word)
                    .filter(|_| index > 0 && line.words[index - 1].is("else"));
                self.ifs.insert(word.start, chained.unwrap_or(column));
            } else if opens(word) {
                self.open
                    .push(self.bracket(&line.words[index..], below, column, base));
            } else if closes(word) && !self.is_in_clue_number(word) {
                self.open.pop();
            }
            column += word.width();
        }
    }

    fn is_in_clue_number(&self, word: &Word) -> bool {
        self.statement
            .is_some_and(|statement| word.start < statement.span.start())
    }

    /// The bracket that opens `words`, at `column`, on a line whose text starts at `base`.
    fn bracket(&self, words: &[Word], below: &[Line], column: usize, base: usize) -> Bracket {
        let bracket = &words[0];
        if self.roles.block_braces.contains(&bracket.start) {
            return Bracket {
                is_block: true,
                inside: self.margin + INDENT,
                outside: self.margin,
                origin: None,
            };
        }
        let hangs = words.get(1).is_some_and(|next| !next.is_comment());
        let (inside, outside) = if hangs {
            (column + 1, column)
        } else {
            (base + INDENT, base)
        };
        let origin = self.roles.arrays.contains(&bracket.start).then(|| {
            let first_row = hangs.then_some(bracket.original_column + 1);
            row_columns(&words[1..], below)
                .chain(first_row)
                .min()
                .unwrap_or(0)
        });
        Bracket {
            is_block: false,
            inside,
            outside,
            origin,
        }
    }
}

/// The original columns of the words that start a line directly inside an open bracket.
fn row_columns<'a>(rest_of_line: &'a [Word], below: &'a [Line]) -> impl Iterator<Item = usize> {
    let later = below.iter().flat_map(|line| {
        line.words
            .iter()
            .enumerate()
            .map(|(index, word)| (index == 0, word))
    });
    let mut depth = 1;
    let words = rest_of_line.iter().map(|word| (false, word)).chain(later);
    let inside = words.map_while(move |(starts_line, word)| {
        let is_row = starts_line && depth == 1 && !word.is_comment();
        depth = depth + usize::from(opens(word)) - usize::from(closes(word));
        (depth > 0).then_some(is_row.then_some(word.original_column))
    });
    inside.flatten()
}

fn opens(word: &Word) -> bool {
    matches!(word.text, "(" | "[" | "{")
}

fn closes(word: &Word) -> bool {
    matches!(word.text, ")" | "]" | "}")
}
