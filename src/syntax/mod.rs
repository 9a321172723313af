//! From text to a tree. A statement that cannot be read gets a diagnostic, and reading goes on after it.

mod expr;
mod grammar;
mod name;
mod nest;
mod operator;
mod reader;
mod statement;
mod term;
mod token;
pub mod tree;

pub use name::{RESERVED, normalize, written};
pub use operator::{Level, Operator};
pub use term::integer;
pub use token::{Token, TokenKind, tokens};

use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};
use grammar::Rule;
use reader::Reader;
use tree::Tree;

/// Reads one part of a source.
pub fn parse(source: &Source, part: Span) -> (Tree, Vec<Diagnostic>) {
    let (mut pieces, mut diagnostics) = (Vec::new(), Vec::new());
    let text = &source[part];
    let locate = |offset| part.start() + offset;
    let pair = grammar::parse(Rule::statements, text).unwrap();
    let end = pair.as_span().end();
    for statement in pair.into_inner() {
        match Reader::new(&locate).statement(statement) {
            Ok(piece) => pieces.push(piece),
            Err(error) => diagnostics.push(*error),
        }
    }
    if end < text.len() {
        diagnostics
            .push(Diagnostic::new(Code::UnexpectedText, "this cannot be read").label(Span::at(locate(end)), "here"));
    }
    (Tree { statements: nest::nest(pieces, &mut diagnostics) }, diagnostics)
}
