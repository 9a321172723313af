//! Markup as lines of a fixed-width font, with or without colour.

mod excerpt;
mod table;
mod wrap;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub use excerpt::shortened;

use super::{Block, Inline, Markup, Tag};
use crate::diagnostic::printable;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colors {
    Off,
    On,
}

pub fn render(markup: &Markup, colors: Colors) -> String {
    let mut printer = Printer {
        colors,
        margin: 0,
        output: String::new(),
    };
    printer.markup(markup);
    printer.output
}

struct Printer {
    colors: Colors,
    /// The columns by which each line is indented.
    margin: usize,
    output: String,
}

impl Printer {
    fn markup(&mut self, markup: &Markup) {
        for block in &markup.0 {
            self.block(block);
        }
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Line(line) => self.line(line),
            Block::Gap => self.output.push('\n'),
            Block::Prose { lead, text, hang } => {
                self.lines(&wrap::prose(lead, text, self.margin, *hang));
            }
            Block::List { lead, items } => self.lines(&wrap::list(lead, items, self.margin)),
            Block::Definitions(entries) => self.lines(&aligned(entries)),
            Block::Indented(columns, inner) => {
                self.margin += columns;
                self.markup(inner);
                self.margin -= columns;
            }
            Block::Table(tabular) => self.lines(&table::lines(tabular)),
            Block::Excerpt(source, labels) => {
                self.output += &excerpt::draw(source, labels, self.colors);
            }
        }
    }

    fn lines(&mut self, lines: &[Inline]) {
        for line in lines {
            self.line(line);
        }
    }

    fn line(&mut self, line: &Inline) {
        self.output += &spaces(self.margin);
        for fragment in &line.0 {
            let text = printable(&fragment.text);
            match style(fragment.tag) {
                Some(style) if self.colors == Colors::On => {
                    self.output += &format!("{style}{text}{style:#}");
                }
                _ => self.output += &text,
            }
        }
        self.output.push('\n');
    }
}

fn style(tag: Tag) -> Option<Style> {
    let bright = |color: AnsiColor| Some(color.on_default().bold());
    match tag {
        Tag::Text | Tag::Name | Tag::Number | Tag::Code => None,
        Tag::Heading => Some(Style::new().bold()),
        Tag::Clue | Tag::Aside => Some(Style::new().dimmed()),
        Tag::Answer => bright(AnsiColor::Cyan),
        Tag::Good => bright(AnsiColor::Green),
        Tag::Unsure => bright(AnsiColor::Yellow),
        Tag::Bad => bright(AnsiColor::Red),
    }
}

/// Pads each term to the width of the widest.
fn aligned(entries: &[(Inline, Inline)]) -> Vec<Inline> {
    let widest = entries.iter().map(|(term, _)| width(term)).max();
    let mut lines = Vec::new();
    for (term, said) in entries {
        let padding = spaces(widest.unwrap_or(0) - width(term));
        let mut padded = term.clone();
        if let Some(last) = padded.0.last_mut() {
            last.text += &padding;
        }
        lines.push(padded.then(said.clone()));
    }
    lines
}

/// The columns that a line takes.
fn width(line: &Inline) -> usize {
    line.0
        .iter()
        .map(|each| printable(&each.text).width())
        .sum()
}

fn spaces(columns: usize) -> String {
    " ".repeat(columns)
}
