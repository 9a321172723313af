//! From text to a tree. A statement that cannot be read gets a diagnostic, and reading goes on after it.

mod expr;
mod grammar;
mod lexicon;
mod name;
mod nest;
mod operator;
mod reader;
mod recover;
mod statement;
mod term;
#[cfg(test)]
mod tests;
mod token;
pub mod tree;
pub mod walk;

pub use lexicon::{Builtin, Keyword, Reservation};
pub use name::{QUOTES, normalize, written};
pub use operator::{Level, Operator};
pub use term::integer;
pub use token::{Token, TokenKind, tokens};

use crate::control::Control;
use crate::diagnostic::Problem;
use crate::limits;
use crate::source::{Source, Span};
use grammar::Rule;
use reader::Reader;
use recover::Recovery;
use tree::Tree;

/// Reads one part of a source.
pub fn parse(source: &Source, part: Span) -> (Tree, Vec<Problem>) {
    parse_until_cancelled(source, part, &Control::default())
}

/// Like [`parse`], but once `control` is cancelled it returns the statements so far.
pub fn parse_until_cancelled(
    source: &Source,
    part: Span,
    control: &Control,
) -> (Tree, Vec<Problem>) {
    limits::with_deep_stack(|| {
        let (mut pieces, mut diagnostics) = (Vec::new(), Vec::new());
        let mut recovery = Recovery::new(source, part);
        let mut at = part.start();
        while at < part.end()
            && diagnostics.len() <= limits::DIAGNOSTICS
            && control.advance(1).is_ok()
        {
            let rest = Span::new(at, part.end());
            let Ok(next) = grammar::parse(Rule::next, &source[rest]) else {
                diagnostics.push(reader::too_deep(recover::first_token(source, rest)));
                break;
            };
            at += next.as_str().len();
            match next.into_inner().next() {
                Some(statement) => {
                    let start = rest.start() + statement.as_span().start();
                    match Reader::new(&|offset| rest.start() + offset).statement(statement) {
                        Ok(piece) => {
                            at = recovery
                                .accept(piece, &mut pieces, &mut diagnostics)
                                .unwrap_or(at)
                        }
                        Err(error) => {
                            diagnostics.push(*error);
                            recovery.stand_in(Span::new(start, at), &mut pieces);
                        }
                    }
                }
                None if at < part.end() => {
                    match recovery.recover(at, &mut pieces, &mut diagnostics) {
                        Some(end) => at = end,
                        None => break,
                    }
                }
                None => {}
            }
        }
        let mut unpaired = Vec::new();
        let statements = nest::nest(pieces, &mut unpaired);
        // The rest of the file may close the blocks that are open.
        if at == part.end() {
            diagnostics.append(&mut unpaired);
            diagnostics.sort_by_key(Problem::span);
        }
        (Tree { statements }, diagnostics)
    })
}
