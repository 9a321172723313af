//! An open file, and what is known of its latest text.

use std::sync::Arc;

use crossbeam_channel::Sender;
use gen_lsp_types::{
    Location, Position, Range, TextDocumentContentChangeEvent as Change, TextEdit, Uri,
    WorkspaceEdit,
};

use super::position;
use super::solving::Solving;
use crate::compile::{Changes, Compiled, compile};
use crate::control::Control;
use crate::lower::Reference;
use crate::solve::Outcome;
use crate::source::{Source, Span};

pub struct Document {
    pub version: i32,
    text: String,
    analysis: Option<Analysis>,
}

impl Document {
    pub fn new(version: i32, text: String) -> Self {
        Self {
            version,
            text,
            analysis: None,
        }
    }

    /// Changes the text, which cancels the solving of the old one.
    pub fn edit(&mut self, version: i32, changes: Vec<Change>) {
        (self.version, self.analysis) = (version, None);
        for change in changes {
            match change {
                Change::TextDocumentContentChangeWholeDocument(whole) => self.text = whole.text,
                Change::TextDocumentContentChangePartial(part) => {
                    let span = position::span(&Source::new("", &self.text), part.range);
                    self.text.replace_range(span.range(), &part.text);
                }
            }
        }
    }

    pub fn is_edited(&self) -> bool {
        self.analysis.is_none()
    }

    /// Compiles the text and starts to solve it. `done` is sent the document's name when that ends.
    pub fn analyse(&mut self, uri: &Uri, done: Sender<Uri>) {
        let compiled = Arc::new(compile_text(&self.text));
        let name = uri.clone();
        let is_puzzle = !compiled.has_errors() && !compiled.model.vars.is_empty();
        let solving =
            is_puzzle.then(|| Solving::start(compiled.clone(), move || _ = done.send(name)));
        self.analysis = Some(Analysis {
            uri: uri.clone(),
            compiled,
            solving,
        });
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }
}

pub fn compile_text(text: &str) -> Compiled {
    compile("", text, &Changes::default(), &Control::default())
}

/// One text of a document, compiled.
pub struct Analysis {
    uri: Uri,
    pub compiled: Arc<Compiled>,
    /// None if there is nothing that could be solved.
    pub solving: Option<Solving>,
}

impl Analysis {
    pub fn text(&self) -> &str {
        let source = &self.compiled.source;
        &source[source.file().span]
    }

    /// What solving found, if it has ended.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.solving.as_ref()?.result()
    }

    /// The name that a cursor is in, or just after.
    pub fn reference_at(&self, position: Position) -> Option<&Reference> {
        let (offset, references) = (self.offset(position), &self.compiled.references);
        let started = references.partition_point(|reference| reference.span.start() <= offset);
        references[..started]
            .last()
            .filter(|reference| offset <= reference.span.end())
    }

    pub fn offset(&self, position: Position) -> usize {
        position::offset(&self.compiled.source, position)
    }

    pub fn span(&self, range: Range) -> Span {
        position::span(&self.compiled.source, range)
    }

    pub fn range(&self, span: Span) -> Range {
        position::range(&self.compiled.source, span)
    }

    pub fn location(&self, span: Span) -> Location {
        Location::new(self.uri.clone(), self.range(span))
    }

    pub fn edit(&self, span: Span, replacement: &str) -> TextEdit {
        TextEdit::new(self.range(span), replacement.to_owned())
    }

    pub fn workspace_edit(&self, edits: Vec<TextEdit>) -> WorkspaceEdit {
        WorkspaceEdit {
            changes: Some([(self.uri.clone(), edits)].into()),
            ..WorkspaceEdit::default()
        }
    }
}
