//! What stands in the tree for a statement that cannot be read. It says what the statement may have
//! been meant to declare, so that later stages do not complain of the lack.

use super::bad_statement::BadStatement;
use crate::source::Span;
use crate::syntax::blocks::FlatStatement;
use crate::syntax::tree::{BrokenStatement, Header, Name, Statement, StatementKind};
use crate::syntax::{Keyword, TokenKind, normalize};

pub fn of(bad: &BadStatement) -> FlatStatement {
    if bad.source[bad.span].ends_with('{') {
        block_start(bad)
    } else if may_declare_names(bad) {
        with_names(bad, new_names(bad))
    } else {
        with_names(bad, Vec::new())
    }
}

/// A placeholder that may declare these names.
pub fn with_names(bad: &BadStatement, names: Vec<Name>) -> FlatStatement {
    let opens_grid = bad.keyword(0).is_some_and(Keyword::opens_grid);
    let may_share = bad.fits(0, "each") || bad.fits(0, "every|all GROUP has|have");
    let broken = BrokenStatement {
        may_declare_grid: opens_grid || may_share || !names.is_empty(),
        may_declare_agent: (0..bad.len()).any(|index| may_be_sees(bad, index)),
        names,
    };
    FlatStatement::Simple(statement(bad, StatementKind::Broken(broken)))
}

fn block_start(bad: &BadStatement) -> FlatStatement {
    let end = bad.span.end();
    let block = StatementKind::Block {
        header: Header::Broken(new_names(bad)),
        body: Vec::new(),
        braces: Span::new(end - 1, end),
    };
    FlatStatement::BlockStart(statement(bad, block))
}

fn statement(bad: &BadStatement, kind: StatementKind) -> Statement {
    Statement {
        number: None,
        span: bad.span,
        kind,
    }
}

fn may_declare_names(bad: &BadStatement) -> bool {
    let declares = |opener: Keyword| {
        opener.opens_declaration()
            || matches!(opener, Keyword::For | Keyword::Repeat | Keyword::Letters)
    };
    let has_unknown_opener = bad.is_undeclared(0) && bad.is_any(2, &[":", "=", "in"]);
    bad.keyword(0).is_some_and(declares) || has_unknown_opener || bad.has(&["sees", "see"])
}

fn may_be_sees(bad: &BadStatement, index: usize) -> bool {
    let word = bad.tokens[index].text.to_lowercase();
    bad.is(index, "sees") || (bad.is_undeclared(index) && word.starts_with("see"))
}

fn new_names(bad: &BadStatement) -> Vec<Name> {
    let mut names = Vec::new();
    for token in &bad.tokens {
        let quoted = token.kind == TokenKind::Quoted;
        let text = normalize(token.text);
        if (quoted || token.kind == TokenKind::Word) && !bad.declared.has(&text) {
            let span = token.span;
            names.push(Name { text, span, quoted });
        }
    }
    names
}
