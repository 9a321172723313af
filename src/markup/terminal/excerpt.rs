//! The lines that a diagnostic points at, drawn by miette.
//!
//! miette passes control characters on, panics on a very long line, counts columns in bytes and
//! drops a label at the end of a file. So it sees only a copy: printable, cut down to what is near
//! a label, and with every line ended.

use std::fmt;
use std::ops::Range;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents,
    SourceCode, SourceSpan, SpanContents,
};

use super::Colors;
use crate::diagnostic::{Label, printable};
use crate::source::{Source, Span};

/// Bytes of a long line that are shown on each side of a point of interest.
const REACH: usize = 70;
/// A label that runs over more lines than this is drawn on its first.
const MOST_LINES: usize = 6;

pub fn draw(source: &Source, labels: &[Label], colors: Colors) -> String {
    let theme = match colors {
        Colors::On => GraphicalTheme::unicode(),
        Colors::Off => GraphicalTheme::unicode_nocolor(),
    };
    let excerpt = Excerpt::new(source, labels);
    let mut drawn = String::new();
    // Only a bad label fails, and the message is worth showing without it.
    let _ = GraphicalReportHandler::new_themed(theme).render_report(&mut drawn, &excerpt);
    // miette always starts with a line for the message, which an excerpt leaves empty.
    drawn.split_inclusive('\n').skip(1).collect()
}

/// A line, with `…` for whatever is far from all the marks. These are offsets, in order.
pub fn shortened(line: &str, marks: impl IntoIterator<Item = usize>) -> String {
    let mut shown = String::new();
    let mut done = 0;
    for stretch in near(line, marks) {
        shown += ellipsis_if(stretch.start > done);
        done = stretch.end;
        shown += &line[stretch];
    }
    shown + ellipsis_if(done < line.len())
}

#[derive(Debug)]
struct Excerpt<'a> {
    source: &'a Source,
    text: String,
    lines: Vec<CopiedLine>,
    /// Each stretch of the source that was copied, and where its copy starts.
    copies: Vec<(Span, usize)>,
    labels: Vec<Label>,
}

#[derive(Debug)]
struct CopiedLine {
    original: Span,
    copy: Range<usize>,
}

impl<'a> Excerpt<'a> {
    fn new(source: &'a Source, labels: &[Label]) -> Self {
        let mut labels = labels.to_vec();
        let mut marks = Vec::new();
        let mut lines = Vec::new();
        for label in &mut labels {
            label.span = drawn_part(source, label.span);
            marks.extend([label.span.start(), label.span.end()]);
            lines.extend(source.line_spans(label.span));
        }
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
        for line in lines {
            excerpt.copy_line(line, &marks);
        }
        excerpt
    }

    fn copy_line(&mut self, line: Span, marks: &[usize]) {
        let start = self.text.len();
        let marks = marks
            .iter()
            .filter_map(|mark| mark.checked_sub(line.start()));
        let mut done = line.start();
        for stretch in near(&self.source[line], marks) {
            let span = Span::new(line.start() + stretch.start, line.start() + stretch.end);
            self.text += ellipsis_if(span.start() > done);
            self.copies.push((span, self.text.len()));
            self.text += &printable(&self.source[span]);
            done = span.end();
        }
        self.text += ellipsis_if(done < line.end());
        self.text.push('\n');
        self.lines.push(CopiedLine {
            original: line,
            copy: start..self.text.len(),
        });
    }

    /// Where an offset of the source lies in the copy.
    fn in_copy(&self, offset: usize) -> usize {
        let started = self
            .copies
            .partition_point(|(span, _)| span.start() <= offset);
        let (span, start) = self.copies[started.max(1) - 1];
        let before = Span::new(span.start(), offset.clamp(span.start(), span.end()));
        start + printable(&self.source[before]).len()
    }

    fn labeled_span(&self, index: usize, label: &Label) -> LabeledSpan {
        let text = if !label.text.is_empty() {
            Some(printable(&label.text).into_owned())
        } else if self.labels.len() > 1 {
            // Beside a label with text, one without looks like a stray line.
            Some("here".to_owned())
        } else {
            None
        };
        let span = self.in_copy(label.span.start())..self.in_copy(label.span.end());
        if index == 0 {
            LabeledSpan::new_primary_with_span(text, span)
        } else {
            LabeledSpan::new_with_span(text, span)
        }
    }

    /// The lines that a span of the copy touches, if they are neighbours in one file.
    fn neighbouring_lines(&self, span: &SourceSpan) -> Option<&[CopiedLine]> {
        let index = |offset| self.lines.partition_point(|line| line.copy.end <= offset);
        let end = span.offset() + span.len();
        let lines = self.lines.get(index(span.offset())..=index(end))?;
        let first = lines.first()?.original;
        let last = lines.last()?.original;
        let in_one_file = last.start() <= self.source.part(first.start()).span.end();
        let unbroken = self.source.line(last) + 1 == self.source.line(first) + lines.len();
        (in_one_file && unbroken).then_some(lines)
    }

    /// The column of the source, from 1, of a label that starts at this offset of the copy.
    fn column(&self, offset: usize) -> usize {
        let mut starts = self.labels.iter().map(|label| label.span.start());
        match starts.find(|&start| self.in_copy(start) == offset) {
            Some(start) => self.source.location(start).column,
            None => 1,
        }
    }
}

impl SourceCode for Excerpt<'_> {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        // Refusing keeps miette from drawing far-off lines as one snippet.
        let lines = self
            .neighbouring_lines(span)
            .ok_or(MietteError::OutOfBounds)?;
        let first = &lines[0];
        let copy = first.copy.start..lines[lines.len() - 1].copy.end;
        let file = &self.source.part(first.original.start()).name;
        Ok(Box::new(MietteSpanContents::new_named(
            printable(file).into_owned(),
            self.text[copy.clone()].as_bytes(),
            copy.into(),
            self.source.line(first.original) - 1,
            self.column(span.offset()) - 1,
            lines.len(),
        )))
    }
}

impl miette::Diagnostic for Excerpt<'_> {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let labels = self.labels.iter().enumerate();
        Some(Box::new(
            labels.map(|(index, label)| self.labeled_span(index, label)),
        ))
    }
}

impl std::error::Error for Excerpt<'_> {}

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

fn drawn_part(source: &Source, span: Span) -> Span {
    let is_too_tall = source.line_spans(span).nth(MOST_LINES).is_some();
    let end = if is_too_tall {
        source.line_span(span.start()).end().max(span.start())
    } else {
        span.start() + source[span].trim_end_matches(['\n', '\r']).len()
    };
    Span::new(span.start(), end)
}

/// The stretches of a line worth showing: all of a short one, or else what is near the marks.
fn near(line: &str, marks: impl IntoIterator<Item = usize>) -> Vec<Range<usize>> {
    let is_short = line.len() <= 2 * REACH;
    let reach = if is_short { line.len() } else { REACH };
    let mut marks: Vec<usize> = marks.into_iter().filter(|&at| at <= line.len()).collect();
    if marks.is_empty() {
        marks.push(0);
    }

    let mut stretches: Vec<Range<usize>> = Vec::new();
    for mark in marks {
        let start = line.floor_char_boundary(mark.saturating_sub(reach));
        let end = line.ceil_char_boundary(mark + reach);
        match stretches.last_mut() {
            Some(last) if last.end >= start => last.end = end,
            _ => stretches.push(start..end),
        }
    }
    stretches
}

fn ellipsis_if(is_cut: bool) -> &'static str {
    if is_cut { "…" } else { "" }
}
