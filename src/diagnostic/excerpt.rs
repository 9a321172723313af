//! The lines that a diagnostic points at, made fit for miette to draw.
//!
//! miette passes control characters on, panics on a very long line, counts columns in bytes and drops a label at the end
//! of a file. So it sees only this copy: printable, cut down to what is near a label, and with every line ended.

use std::ops::Range;

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::{Label, printable};
use crate::source::{Source, Span};

/// Bytes of a long line that are shown on each side of a point of interest.
const REACH: usize = 70;
/// A label that runs over more lines than this is drawn on its first.
const MOST_LINES: usize = 6;

#[derive(Debug)]
pub struct Excerpt<'a> {
    source: &'a Source,
    text: String,
    lines: Vec<Line>,
    /// Each stretch of the source that was copied, and where its copy starts.
    copies: Vec<(Span, usize)>,
    labels: Vec<Label>,
}

#[derive(Debug)]
struct Line {
    original: Span,
    copy: Range<usize>,
}

impl<'a> Excerpt<'a> {
    pub fn new(source: &'a Source, labels: &[Label]) -> Self {
        let shortened = |label: &Label| Label {
            span: drawn_part(source, label.span),
            text: label.text.clone(),
        };
        let labels: Vec<Label> = labels.iter().map(shortened).collect();
        let mut marks: Vec<usize> = labels
            .iter()
            .flat_map(|label| [label.span.start(), label.span.end()])
            .collect();
        let mut lines: Vec<Span> = labels
            .iter()
            .flat_map(|label| source.line_spans(label.span))
            .collect();
        marks.sort_unstable();
        lines.sort_unstable();
        lines.dedup();
        let mut excerpt = Self {
            source,
            text: String::new(),
            lines: Vec::new(),
            copies: Vec::new(),
            labels,
        };
        for original in lines {
            let start = excerpt.text.len();
            excerpt.copy_line(original, &marks);
            excerpt.lines.push(Line {
                original,
                copy: start..excerpt.text.len(),
            });
        }
        excerpt
    }

    pub fn labels(&self) -> impl Iterator<Item = LabeledSpan> {
        self.labels.iter().enumerate().map(|(index, label)| {
            // Beside a label with text, one without looks like a stray line.
            let text = Some(printable(&label.text).into_owned()).filter(|text| !text.is_empty());
            let text = text.or_else(|| (self.labels.len() > 1).then(|| "here".to_owned()));
            let span = self.in_copy(label.span.start())..self.in_copy(label.span.end());
            if index == 0 {
                LabeledSpan::new_primary_with_span(text, span)
            } else {
                LabeledSpan::new_with_span(text, span)
            }
        })
    }

    fn copy_line(&mut self, line: Span, marks: &[usize]) {
        let mut done = line.start();
        for span in near(
            &self.source[line],
            marks
                .iter()
                .filter_map(|mark| mark.checked_sub(line.start())),
        ) {
            let span = Span::new(line.start() + span.start, line.start() + span.end);
            self.text += if span.start() > done { "…" } else { "" };
            self.copies.push((span, self.text.len()));
            self.text += &printable(&self.source[span]);
            done = span.end();
        }
        self.text += if done < line.end() { "…\n" } else { "\n" };
    }

    fn in_copy(&self, offset: usize) -> usize {
        let (span, start) = self.copies[self
            .copies
            .partition_point(|(span, _)| span.start() <= offset)
            .max(1)
            - 1];
        start
            + printable(
                &self.source[Span::new(span.start(), offset.clamp(span.start(), span.end()))],
            )
            .len()
    }
}

impl SourceCode for Excerpt<'_> {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let index = |offset| self.lines.partition_point(|line| line.copy.end <= offset);
        let lines = self
            .lines
            .get(index(span.offset())..=index(span.offset() + span.len()));
        let Some(lines @ ([first, .., last] | [first @ last])) = lines else {
            return Err(MietteError::OutOfBounds);
        };
        // Refusing keeps miette from drawing lines as one snippet when they are not neighbours in one file.
        let (part, number) = (
            self.source.part(first.original.start()),
            self.source.line(first.original),
        );
        if last.original.start() > part.span.end()
            || self.source.line(last.original) != number + lines.len() - 1
        {
            return Err(MietteError::OutOfBounds);
        }
        let start = self
            .labels
            .iter()
            .map(|label| label.span.start())
            .find(|&at| self.in_copy(at) == span.offset());
        let column = start.map_or(1, |start| self.source.location(start).column);
        let (name, copy) = (
            printable(&part.name).into_owned(),
            first.copy.start..last.copy.end,
        );
        let bytes = self.text[copy.clone()].as_bytes();
        Ok(Box::new(MietteSpanContents::new_named(
            name,
            bytes,
            copy.into(),
            number - 1,
            column - 1,
            lines.len(),
        )))
    }
}

fn drawn_part(source: &Source, span: Span) -> Span {
    let end = match source.line_spans(span).nth(MOST_LINES) {
        Some(_) => source.line_span(span.start()).end().max(span.start()),
        None => span.start() + source[span].trim_end_matches(['\n', '\r']).len(),
    };
    Span::new(span.start(), end)
}

/// The stretches of a line worth showing: all of a short one, or else what is near the marks, which are in order.
pub fn near(line: &str, marks: impl IntoIterator<Item = usize>) -> Vec<Range<usize>> {
    let reach = if line.len() <= 2 * REACH {
        line.len()
    } else {
        REACH
    };
    let mut marks = marks
        .into_iter()
        .filter(|&mark| mark <= line.len())
        .peekable();
    let fallback = marks.peek().is_none().then_some(0);
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for mark in marks.chain(fallback) {
        let stretch = line.floor_char_boundary(mark.saturating_sub(reach))
            ..line.ceil_char_boundary(mark + reach);
        match stretches.last_mut() {
            Some(last) if last.end >= stretch.start => last.end = stretch.end,
            _ => stretches.push(stretch),
        }
    }
    stretches
}
