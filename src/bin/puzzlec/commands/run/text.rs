//! `run` for a person: the report on standard output, and diagnostics on standard error.

use puzzlec::{Event, Inline, Markup, Report};

use super::RunOutput;
use crate::console::Console;

/// Prints paragraphs as they become ready, with a blank line between them.
pub struct TextOutput<'a> {
    console: &'a Console,
    owes_gap: bool,
}

impl<'a> TextOutput<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self {
            console,
            owes_gap: false,
        }
    }

    fn paragraph(&mut self, paragraph: Markup) {
        let gap = self.gap();
        self.console.print(Markup::from_iter([gap, paragraph]));
        self.owes_gap = true;
    }

    /// The blank line that is owed, if one is.
    fn gap(&mut self) -> Markup {
        let is_owed = std::mem::take(&mut self.owes_gap);
        Markup::from_iter(is_owed.then(Inline::default))
    }
}

impl RunOutput for TextOutput<'_> {
    fn event(&mut self, event: Event) {
        match event {
            Event::Paragraph(paragraph) => self.paragraph(paragraph.clone()),
            Event::Solution(found) if found.number() == 1 => self.paragraph(found.markup()),
            Event::Solution(found) => self.console.print(found.markup()),
            Event::Diagnostics(diagnostics) => {
                self.console.print(self.gap());
                self.console.show(diagnostics);
            }
            _ => {}
        }
    }

    fn finish(&mut self, _report: Report) {}
}
