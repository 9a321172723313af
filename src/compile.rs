//! The front half of the pipeline: text in, a model and problems out.

use std::sync::Arc;

use crate::control::Control;
use crate::diagnostic::{Code, Problem};
use crate::limits;
use crate::lower::{self, Reference};
use crate::model::Model;
use crate::source::{Source, Span};
use crate::syntax::tree::{Statement, StatementKind, Tree};
use crate::syntax::{self, Keyword, Sentences};

/// Changes to a puzzle that leave its file as it is.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// New values for `let` names that are plain numbers.
    pub set: Vec<(String, i64)>,
    /// The numbers of clues to leave out.
    pub without: Vec<u64>,
    /// Facts to add at the end, as `actually` lines.
    pub assume: Vec<String>,
    /// A fact to be explained, which is added after those that are assumed, and as they are.
    pub why: Option<String>,
    /// Questions to add at the end, as `ask` lines.
    pub ask: Vec<String>,
    pub no_expect: bool,
    /// An upper end, and another for each unknown whose plain range has that one.
    pub raised_end: Option<(i64, i64)>,
}

/// What a piece of text was added to the end of a file for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addition {
    Assume,
    Why,
    Ask,
}

/// A file, read as far as it could be. The model is whole only if there are no errors.
#[derive(Clone, Debug)]
pub struct Compiled {
    pub source: Arc<Source>,
    pub changes: Changes,
    pub additions: Vec<(Addition, Span)>,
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

    /// The same file without the statements within some spans, but for what they declare.
    pub fn with_deleted(&self, statements: &[Span], control: &Control) -> Self {
        let file = self.source.file();
        let source = Source::new(&file.name, &self.source[file.span]);
        limits::with_deep_stack(|| compile_source(source, &self.changes, statements, control))
    }

    /// The same file with a higher end to the plain ranges of some unknowns.
    pub fn with_raised_end(&self, from: i64, to: i64, control: &Control) -> Self {
        let file = self.source.file();
        let changes = Changes {
            raised_end: Some((from, to)),
            ..self.changes.clone()
        };
        compile(&file.name, &self.source[file.span], &changes, control)
    }

    pub fn sentences(&self) -> Sentences {
        Sentences::find(&self.source, &self.tree)
    }

    /// What a name refers to, if the span is exactly that name.
    pub fn reference(&self, name: Span) -> Option<&Reference> {
        let found = self.references.binary_search_by_key(&name, |it| it.span);
        Some(&self.references[found.ok()?])
    }
}

/// Parses, checks and lowers the text of a file.
pub fn compile(name: &str, text: &str, changes: &Changes, control: &Control) -> Compiled {
    limits::with_deep_stack(|| compile_source(Source::new(name, text), changes, &[], control))
}

fn compile_source(
    mut source: Source,
    changes: &Changes,
    deleted: &[Span],
    control: &Control,
) -> Compiled {
    let file = source.file().span;
    let (mut tree, mut problems) = syntax::parse_until_cancelled(&source, file, control);

    let additions = changes.append_to(&mut source);
    let mut added = Vec::new();
    for &(_, span) in &additions {
        let (mut addition, more) = syntax::parse_addition(&source, span, &tree);
        added.append(&mut addition.statements);
        problems.extend(more);
    }

    if !deleted.is_empty() {
        delete(&mut tree.statements, deleted);
        delete(&mut added, deleted);
    }
    let statements: Vec<&Statement> = tree.statements.iter().chain(&added).collect();
    let mut lowered = lower::lower(lower::LowerInput {
        source: &source,
        statements: &statements,
        is_well_formed: !problems.iter().any(Problem::is_error),
        set: &changes.set,
        without: &changes.without,
        raised_end: changes.raised_end,
        control,
    });
    if changes.voids_expects() {
        lowered.model.expects.clear();
    }
    let is_stop = |problem: &Problem| problem.code == Code::Stopped;
    if control.is_cancelled() && !lowered.diagnostics.iter().any(is_stop) {
        let message = "the work was stopped before the file had been read";
        problems.push(Problem::new(Code::Stopped, message));
    }
    problems.extend(lowered.diagnostics);

    let mut references = lowered.references;
    references.retain(|reference| reference.span.end() <= file.end());
    Compiled {
        source: Arc::new(source),
        changes: changes.clone(),
        additions,
        tree,
        model: lowered.model,
        diagnostics: first_few(problems),
        references,
    }
}

fn delete(statements: &mut Vec<Statement>, deleted: &[Span]) {
    statements.retain_mut(|statement| {
        let is_deleted = deleted.iter().any(|it| it.contains(statement.span));
        match &mut statement.kind {
            StatementKind::Unknown { conditions, .. } if is_deleted => conditions.clear(),
            StatementKind::Remember { .. } => {}
            StatementKind::Block { body, .. } if !is_deleted => delete(body, deleted),
            _ => return !is_deleted,
        }
        true
    });
}

impl Changes {
    fn append_to(&self, source: &mut Source) -> Vec<(Addition, Span)> {
        let pieces = [
            (Addition::Assume, self.assume.as_slice()),
            (Addition::Why, self.why.as_slice()),
            (Addition::Ask, self.ask.as_slice()),
        ];
        let mut additions = Vec::new();
        for (addition, texts) in pieces {
            for text in texts {
                let line = format!("{} {text}", addition.keyword());
                additions.push((addition, source.append(&addition.file_name(), &line)));
            }
        }
        additions
    }

    /// What a file expects is about the puzzle as it is written.
    fn voids_expects(&self) -> bool {
        self.no_expect || !self.assume.is_empty() || !self.without.is_empty()
    }
}

impl Addition {
    /// The word that makes the text a statement.
    pub fn keyword(self) -> Keyword {
        match self {
            Self::Assume | Self::Why => Keyword::Actually,
            Self::Ask => Keyword::Ask,
        }
    }

    /// The `file` of a diagnostic about the text. Programs read it, so it cannot change.
    fn file_name(self) -> String {
        let method = match self {
            Self::Assume => "assume",
            Self::Why => "why",
            Self::Ask => "ask",
        };
        format!("--{method}")
    }
}

/// The first errors and the first warnings, in file order.
fn first_few(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by_key(|problem| problem.span().map(Span::start));
    let mut errors = 0;
    let mut warnings = 0;
    problems.retain(|problem| {
        let count = if problem.is_error() {
            &mut errors
        } else {
            &mut warnings
        };
        *count += 1;
        *count <= limits::DIAGNOSTICS
    });
    problems
}
