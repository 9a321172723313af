//! The front half of the pipeline: text in, a model and diagnostics out.

use crate::control::Control;
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::lower::{self, Input, Output, Reference};
use crate::model::Model;
use crate::source::{Source, Span};
use crate::syntax;
use crate::syntax::tree::{Statement, Tree};

/// Changes to a puzzle that leave its file as it is.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// New values for `let` names that are plain numbers.
    pub set: Vec<(String, i64)>,
    /// The numbers of clues to leave out.
    pub without: Vec<u64>,
    /// Facts to add at the end, as `actually` lines.
    pub assume: Vec<String>,
    /// A fact to be explained, which is added as one that is assumed is.
    pub why: Option<String>,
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
    pub diagnostics: Vec<Problem>,
    /// Every name in the file that has a declaration, in file order.
    pub references: Vec<Reference>,
}

impl Compiled {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Problem::is_error)
    }
}

/// Parses, checks and lowers the text of a file.
pub fn compile(name: &str, text: &str, changes: &Changes, control: &Control) -> Compiled {
    limits::with_deep_stack(|| {
        let mut source = Source::new(name, text);
        let (tree, mut diagnostics) =
            syntax::parse_until_cancelled(&source, source.file().span, control);
        let facts = changes
            .assume
            .iter()
            .map(|fact| ("--assume", fact))
            .chain(changes.why.iter().map(|fact| ("--why", fact)));
        let assumed = facts.map(|(flag, fact)| (flag, format!("actually {fact}")));
        let asked = changes
            .ask
            .iter()
            .map(|question| ("--ask", format!("ask {question}")));
        let mut added = Vec::new();
        for (name, text) in assumed.chain(asked) {
            let part = source.append(name, &text);
            let (tree, more) = syntax::parse(&source, part);
            added.extend(tree.statements);
            diagnostics.extend(more);
        }
        let statements: Vec<&Statement> = tree.statements.iter().chain(&added).collect();
        let input = Input {
            source: &source,
            statements: &statements,
            set: &changes.set,
            without: &changes.without,
            control,
        };
        let Output {
            mut model,
            diagnostics: more,
            mut references,
        } = lower::lower(input);
        // What the file expects is about the puzzle as it is written.
        if !changes.assume.is_empty() || !changes.without.is_empty() {
            model.expects.clear();
        }
        if control.is_cancelled()
            && !more
                .iter()
                .any(|diagnostic| diagnostic.code == Code::Stopped)
        {
            diagnostics.push(Problem::new(
                Code::Stopped,
                "the work was stopped before the file had been read",
            ));
        }
        references.retain(|reference| reference.span.end() <= source.file().span.end());
        diagnostics.extend(more);
        Compiled {
            source,
            tree,
            model,
            diagnostics: first_few(diagnostics),
            references,
        }
    })
}

/// The first errors and the first warnings, in file order.
fn first_few(mut diagnostics: Vec<Problem>) -> Vec<Problem> {
    diagnostics.sort_by_key(|diagnostic| diagnostic.span().map(Span::start));
    let (mut errors, mut warnings) = (0, 0);
    diagnostics.retain(|diagnostic| {
        let count = if diagnostic.is_error() {
            &mut errors
        } else {
            &mut warnings
        };
        *count += 1;
        *count <= limits::DIAGNOSTICS
    });
    diagnostics
}
