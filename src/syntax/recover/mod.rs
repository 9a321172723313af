//! What to do with a statement that the grammar does not match: the *junk*.
//!
//! We find how far it [extends](extent), and [search](search) for a few [mends](mends) that make it parse. Each mend
//! knows what to say about the slip that it undoes, so a fix is never offered untried. If no mends work, we
//! [describe](stuck) the place where the grammar stopped.

mod extent;
mod hints;
mod junk;
mod known;
mod loose;
mod mends;
mod patch;
mod search;
mod stuck;
#[cfg(test)]
mod tests;
mod usage;

use super::grammar::{self, Failure, Rule};
use super::nest::Piece;
use super::reader::{Reader, too_deep};
use super::tree::{BrokenStatement, Expr, ExprKind, Header, Name, Statement, StatementKind};
use super::{TokenKind, normalize};
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::source::{Source, Span};
use junk::Junk;
use known::Known;
use patch::Patch;

pub struct Recovery<'a> {
    source: &'a Source,
    part: Span,
    known: Known,
    /// Where blocks without braces end. The word `end` may stand there.
    end_words: Vec<Span>,
    /// Past the errors that will be shown, looking into these would only cost time.
    non_facts: usize,
}

impl<'a> Recovery<'a> {
    pub fn new(source: &'a Source, part: Span) -> Self {
        Self {
            source,
            part,
            known: Known::default(),
            end_words: Vec::new(),
            non_facts: 0,
        }
    }

    /// Deals with the junk at `start`, and returns where to read on, if that can be told.
    pub fn recover(
        &mut self,
        start: usize,
        pieces: &mut Vec<Piece>,
        diagnostics: &mut Vec<Problem>,
    ) -> Option<usize> {
        if let Some(end) = self.gather_members(pieces, diagnostics) {
            return Some(end);
        }
        self.known.learn(pieces);
        let rest = Span::new(start, self.part.end());
        let Some(mut span) = extent::extent(self.source, rest) else {
            diagnostics.push(self.too_long_to_mend(rest));
            return None;
        };
        if let Some(Piece::Whole(list)) = pieces.last()
            && self.junk(span).carries_on(list)
        {
            span = span.to(list.span);
            self.known.forget_last(pieces);
        }
        let junk = self.junk(span);
        if let Some(bracket) = junk.too_deep() {
            diagnostics.push(too_deep(bracket));
            return None;
        }
        let search::Found { mends, fault } = search::search(&junk);
        let patch = Patch::new(self.source, span, mends.iter().flat_map(|mend| &mend.edits));
        let trusted = mends.iter().all(mends::Mend::is_certain);
        let closing_brace = mends
            .iter()
            .flat_map(|mend| &mend.edits)
            .map(|edit| edit.span)
            .find(|edit| edit.end() > span.end());
        if let Some(fault) = fault {
            let error = stuck::describe(&junk.at(fault, &patch), last_span(pieces));
            // A sentence that must be written afresh needs no smaller mends.
            diagnostics.extend(mends::report(
                self.source,
                if error.code == Code::EnglishWording {
                    Vec::new()
                } else {
                    mends
                },
            ));
            diagnostics.push(error);
            self.stand_in(span, pieces);
            return Some(span.end());
        }
        diagnostics.extend(mends::report(self.source, mends));
        match read(&patch) {
            // A guess at a declaration is better than none, but a guess at a fact could only lead to more errors.
            Ok(mended) if trusted || mended.iter().any(declares) => pieces.extend(mended),
            Ok(_) => pieces.push(Piece::Whole(broken(span, junk.broken(Vec::new())))),
            Err(error) => {
                diagnostics.extend(trusted.then_some(*error));
                self.stand_in(span, pieces);
            }
        }
        if let Some(end) = closing_brace
            && let Some(Piece::Open(mut block)) =
                pieces.pop_if(|piece| matches!(piece, Piece::Open(_)))
        {
            if let StatementKind::Block { braces, .. } = &mut block.kind {
                *braces = braces.to(end);
            }
            pieces.push(Piece::Unbraced(block));
            self.end_words.push(end);
        }
        Some(span.end())
    }

    /// Takes a statement that parses, unless it is really part of a slip above it. Returns where to read on, if not next.
    pub fn accept(
        &mut self,
        piece: Piece,
        pieces: &mut Vec<Piece>,
        diagnostics: &mut Vec<Problem>,
    ) -> Option<usize> {
        if let Piece::Whole(Statement {
            kind: StatementKind::Facts(facts),
            span,
            number: None,
        }) = &piece
            && self.is_no_fact(&facts[0], pieces)
        {
            if self.end_words.contains(span) {
                return None;
            }
            if let Some(end) = self.gather_members(pieces, diagnostics) {
                return Some(end);
            }
        }
        pieces.push(piece);
        None
    }

    /// Whether an expression is a bare number or an undeclared name, which lowering would reject.
    fn is_no_fact(&mut self, expr: &Expr, pieces: &[Piece]) -> bool {
        let is_no_fact = match &expr.kind {
            ExprKind::Name(name) => {
                self.known.learn(pieces);
                !self.known.has_any_case(&name.text)
            }
            kind => matches!(kind, ExprKind::Number(_) | ExprKind::Negate(_)),
        };
        self.non_facts += usize::from(is_no_fact);
        is_no_fact && self.non_facts <= limits::DIAGNOSTICS
    }

    /// If the last statement is a domain with [loose] members after it, reads it again with them, and returns their end.
    fn gather_members(
        &mut self,
        pieces: &mut Vec<Piece>,
        diagnostics: &mut Vec<Problem>,
    ) -> Option<usize> {
        let Piece::Whole(Statement {
            kind: StatementKind::Domain { .. },
            span,
            ..
        }) = *pieces.last()?
        else {
            return None;
        };
        self.known.learn(pieces);
        let (error, edits) = loose::members(self.source, span, self.part, &self.known)?;
        let list = edits
            .iter()
            .fold(edits[0].span, |list, edit| list.to(edit.span));
        let mended = read(&Patch::new(self.source, span.to(list), &edits))
            .ok()
            .filter(|mended| mended.len() == 1)?;
        diagnostics.retain(|earlier| {
            earlier
                .span()
                .is_none_or(|earlier| earlier.start() < list.start())
        });
        diagnostics.push(error.fix(list, Patch::new(self.source, list, &edits).text));
        self.known.forget_last(pieces);
        pieces.extend(mended);
        Some(list.end())
    }

    /// Takes the place of a statement that cannot be read, so that it causes no error further on.
    pub fn stand_in(&mut self, span: Span, pieces: &mut Vec<Piece>) {
        self.known.learn(pieces);
        let junk = self.junk(extent::window(self.source, span));
        let tokens = junk
            .tokens
            .iter()
            .filter(|token| matches!(token.kind, TokenKind::Word | TokenKind::Quoted));
        let names = tokens
            .map(|token| Name {
                text: normalize(token.text),
                span: token.span,
                quoted: token.kind == TokenKind::Quoted,
            })
            .filter(|name| !self.known.has(&name.text))
            .collect();
        pieces.push(if self.source[span].ends_with('{') {
            let braces = Span::new(span.end() - 1, span.end());
            let kind = StatementKind::Block {
                header: Header::Broken(names),
                body: Vec::new(),
                braces,
            };
            Piece::Open(Statement {
                number: None,
                span,
                kind,
            })
        } else {
            Piece::Whole(broken(
                span,
                junk.broken(if junk.may_declare() {
                    names
                } else {
                    Vec::new()
                }),
            ))
        });
    }

    fn junk(&self, span: Span) -> Junk<'_> {
        Junk::new(self.source, self.part, span, &self.known)
    }

    fn too_long_to_mend(&self, rest: Span) -> Problem {
        if let Some(bracket) = self.junk(extent::window(self.source, rest)).too_deep() {
            return too_deep(bracket);
        }
        let at = match grammar::parse(Rule::statements, &self.source[rest]) {
            Err(Failure::At(offset)) => rest.start() + offset,
            _ => rest.start(),
        };
        Problem::new(
            Code::UnexpectedText,
            "this very long statement cannot be read",
        )
        .label(
            first_token(self.source, Span::new(at, rest.end())),
            "it goes wrong here",
        )
        .help(
            "look for a missing comma, bracket or quote; nothing after this statement was checked",
        )
    }
}

/// The first token of some text, past any comments and line ends, or else its start.
pub fn first_token(source: &Source, span: Span) -> Span {
    let tokens = junk::tokens_in(source, extent::window(source, span));
    tokens
        .iter()
        .find(|token| token.kind != TokenKind::Newline)
        .map_or(Span::at(span.start()), |token| token.span)
}

fn read(patch: &Patch) -> Result<Vec<Piece>, Box<Problem>> {
    let locate = |offset| patch.locate(offset);
    let pairs = grammar::parse(Rule::statements, &patch.text)
        .into_iter()
        .flat_map(|pair| pair.into_inner());
    pairs
        .filter(|pair| pair.as_rule() == Rule::statement)
        .map(|pair| Reader::new(&locate).statement(pair))
        .collect()
}

fn broken(span: Span, broken: BrokenStatement) -> Statement {
    Statement {
        number: None,
        span,
        kind: StatementKind::Broken(broken),
    }
}

fn last_span(pieces: &[Piece]) -> Option<Span> {
    match pieces.last()? {
        Piece::Whole(statement) => Some(statement.span),
        _ => None,
    }
}

fn declares(piece: &Piece) -> bool {
    use StatementKind::*;
    let Piece::Whole(statement) = piece else {
        return true;
    };
    matches!(
        statement.kind,
        Domain { .. }
            | Table { .. }
            | Grid { .. }
            | Unknown { .. }
            | Let(_)
            | Remember { .. }
            | Sees { .. }
    )
}
