//! The loop that reads a file, one statement at a time.

use super::blocks::{self, FlatStatement};
use super::build::{TreeBuilder, too_deep};
use super::endless_range::endless_range;
use super::grammar::{self, Rule};
use super::leading_words::LeadingWords;
use super::recover::{self, Recovery};
use super::tree::Tree;
use crate::control::Control;
use crate::diagnostic::Problem;
use crate::limits;
use crate::source::{Source, Span};

/// What has been read so far.
#[derive(Default)]
pub struct ParseOutput {
    pub statements: Vec<FlatStatement>,
    pub problems: Vec<Problem>,
}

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
    parse_below(source, part, Vec::new(), control)
}

/// Reads text that has been added below a file, whose names it shares.
pub fn parse_addition(source: &Source, part: Span, file: &Tree) -> (Tree, Vec<Problem>) {
    let keywords = file.leading_words.clone();
    parse_below(source, part, keywords, &Control::default())
}

fn parse_below(
    source: &Source,
    part: Span,
    keywords_above: Vec<Span>,
    control: &Control,
) -> (Tree, Vec<Problem>) {
    let parser = FileParser {
        source,
        part,
        leading_words: LeadingWords::new(source, part.end(), keywords_above),
        recovery: Recovery::new(source, part),
        output: ParseOutput::default(),
    };
    limits::with_deep_stack(|| parser.read_all(control))
}

struct FileParser<'a> {
    source: &'a Source,
    part: Span,
    leading_words: LeadingWords<'a>,
    recovery: Recovery<'a>,
    output: ParseOutput,
}

impl FileParser<'_> {
    fn read_all(mut self, control: &Control) -> (Tree, Vec<Problem>) {
        let mut offset = self.part.start();
        while offset < self.part.end()
            && self.output.problems.len() <= limits::DIAGNOSTICS
            && control.advance(1).is_ok()
            && let Some(next) = self.read_statement(offset)
        {
            offset = next;
        }

        let mut problems = self.output.problems;
        let (statements, unpaired_braces) = blocks::nest(self.output.statements);

        // If reading stopped early, the rest of the file may close the blocks that are open.
        if offset == self.part.end() {
            problems.extend(unpaired_braces);
            problems.sort_by_key(Problem::span);
        }
        let leading_words = self.leading_words.as_keywords;
        (
            Tree {
                statements,
                leading_words,
            },
            problems,
        )
    }

    /// Reads the next statement, and returns where to read on, unless that cannot be told.
    fn read_statement(&mut self, offset: usize) -> Option<usize> {
        let rest = Span::new(offset, self.part.end());
        let Ok(matched) = grammar::parse(Rule::next_statement, &self.source[rest]) else {
            let first_token = recover::first_token(self.source, rest);
            self.output.problems.push(too_deep(first_token));
            return None;
        };
        let end = offset + matched.as_str().len();

        let pair = matched.into_inner().next();
        let start = pair
            .as_ref()
            .map_or(end, |pair| offset + pair.as_span().start());
        let text = Span::new(start, self.part.end());
        if let Some((line, problem)) = endless_range(self.source, text, pair.as_ref()) {
            self.recovery.reject(line, problem, &mut self.output);
            return Some(line.end());
        }

        let Some(pair) = pair else {
            if end == self.part.end() {
                return Some(end);
            }
            return self.recovery.recover(end, &mut self.output);
        };

        let (offset, pair) = match self.leading_words.reread(&pair, offset) {
            Some(reread) => (start, reread),
            None => (offset, pair),
        };
        let end = offset + pair.as_span().end();

        let span = Span::new(start, end);
        match TreeBuilder::new(&|inner| offset + inner).statement(pair) {
            Ok(statement) => Some(self.recovery.accept(statement, end, &mut self.output)),
            Err(problem) => {
                self.recovery.reject(span, *problem, &mut self.output);
                Some(end)
            }
        }
    }
}
