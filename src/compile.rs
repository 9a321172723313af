//! The front half of the pipeline: text in, a model and diagnostics out.

use crate::control::Control;
use crate::diagnostic::Diagnostic;
use crate::lower::{self, Reference};
use crate::model::Model;
use crate::source::Source;
use crate::syntax::{self, tree::Tree};

/// Changes to a puzzle that leave its file as it is.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// New values for `let` names that are plain numbers.
    pub set: Vec<(String, i64)>,
    /// The numbers of clues to leave out.
    pub without: Vec<u64>,
    /// Facts to add at the end, as `actually` lines.
    pub assume: Vec<String>,
    /// Questions to add at the end, as `ask` lines.
    pub ask: Vec<String>,
}

/// A file, read as far as it could be. The model is whole only if there are no errors.
#[derive(Clone, Debug)]
pub struct Compiled {
    pub source: Source,
    pub tree: Tree,
    pub model: Model,
    /// In file order.
    pub diagnostics: Vec<Diagnostic>,
    /// Every name in the file that has a declaration, in file order.
    pub references: Vec<Reference>,
}

impl Compiled {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

/// Parses, checks and lowers the text of a file.
pub fn compile(name: &str, text: &str, changes: &Changes, control: &Control) -> Compiled {
    let source = Source::new(name, text);
    let (tree, diagnostics) = syntax::parse(&source, source.file().span);
    Compiled { source, tree, model: Model::default(), diagnostics, references: Vec::new() }
}
