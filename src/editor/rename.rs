//! Giving a name a new spelling everywhere, unless that would change the puzzle.
//!
//! The rules of scope are not repeated here. The renamed text is compiled, and compared with the
//! original.

use std::error::Error;
use std::fmt;
use std::ops::Range;

use super::{Analysis, TextEdit};
use crate::compile::Compiled;
use crate::control::Control;
use crate::lower::Reference;
use crate::model::Node;
use crate::prose::{plural, singulars};
use crate::syntax::{self, QUOTES, TokenKind};

/// Why a name cannot be changed. It displays as a sentence for the writer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RenameError(RenameFault);

#[derive(Clone, Debug, PartialEq, Eq)]
enum RenameFault {
    TextHasErrors,
    NoNameHere,
    NoNameOfItsOwn,
    NotAName,
    CausesError {
        old: String,
        new: String,
        message: String,
    },
    ChangesMeaning {
        old: String,
        new: String,
    },
}

impl Analysis {
    /// The name at an offset, if it is one that can be changed.
    ///
    /// # Errors
    ///
    /// If the text has errors, or there is no such name there.
    pub fn rename_target(&self, offset: usize) -> Result<Range<usize>, RenameError> {
        Ok(self.renamable(offset)?.span.range())
    }

    /// The edits that give the name at an offset a new spelling, in quotes if it needs them.
    ///
    /// # Errors
    ///
    /// If there is no [target](Self::rename_target), or the new name would clash with another or
    /// hide it. Finding that out takes as long as a new analysis, and `control` can stop it.
    pub fn rename(
        &self,
        offset: usize,
        new_name: &str,
        control: &Control,
    ) -> Result<Vec<TextEdit>, RenameError> {
        let target = self.renamable(offset)?;
        let old = syntax::normalize(&self.compiled.source[target.declaration]);
        let new = spelling(new_name)?;
        let occurrences = self.occurrences(target);
        let edit =
            |span| TextEdit::new(span, &in_number_of(&self.compiled.source[span], &old, &new));
        let edits: Vec<TextEdit> = occurrences.map(edit).collect();

        let renamed = Self::new(&edited(self.text(), &edits), control).compiled;
        if let Some(error) = renamed.diagnostics.iter().find(|found| found.is_error()) {
            let message = error.message.clone();
            return Err(RenameError(RenameFault::CausesError { old, new, message }));
        }
        if !means_the_same(&self.compiled, &renamed) {
            return Err(RenameError(RenameFault::ChangesMeaning { old, new }));
        }
        Ok(edits)
    }

    fn renamable(&self, offset: usize) -> Result<&Reference, RenameError> {
        if self.compiled.has_errors() {
            return Err(RenameError(RenameFault::TextHasErrors));
        }
        let Some(reference) = self.reference_at(offset) else {
            return Err(RenameError(RenameFault::NoNameHere));
        };
        match syntax::tokens(&self.compiled.source[reference.declaration])[..] {
            [only] if matches!(only.kind, TokenKind::Word | TokenKind::Quoted) => Ok(reference),
            _ => Err(RenameError(RenameFault::NoNameOfItsOwn)),
        }
    }
}

/// A name that the writer gave, as it must be written in the file.
fn spelling(given: &str) -> Result<String, RenameError> {
    let name = syntax::normalize(given.trim());
    if name.is_empty() || name.contains(QUOTES) || name.contains(char::is_control) {
        return Err(RenameError(RenameFault::NotAName));
    }
    Ok(syntax::written(&name).into_owned())
}

/// The new name, in the plural if the old one was `written` so, as a group or a unit may be.
fn in_number_of(written: &str, old: &str, new: &str) -> String {
    let is_plural_of = |word: &str, noun: &str| singulars(word).any(|it| it == noun);
    let inflected = plural(new);
    if is_plural_of(written, old) && is_plural_of(&inflected, new) && !new.starts_with(QUOTES) {
        inflected
    } else {
        new.to_owned()
    }
}

pub(super) fn edited(text: &str, edits: &[TextEdit]) -> String {
    let mut result = String::new();
    let mut copied = 0;
    for edit in edits {
        result += &text[copied..edit.range.start];
        result += &edit.replacement;
        copied = edit.range.end;
    }
    result + &text[copied..]
}

/// One name in a definition can mean different things in different calls, which the bindings do not
/// show but the expressions do.
fn means_the_same(original: &Compiled, renamed: &Compiled) -> bool {
    bindings(original).eq(bindings(renamed)) && expressions(original).eq(expressions(renamed))
}

/// For each name in turn, the index of the name that declares it.
fn bindings(compiled: &Compiled) -> impl Iterator<Item = usize> {
    let references = &compiled.references;
    let index_of = |span| references.partition_point(|reference| reference.span < span);
    references
        .iter()
        .map(move |reference| index_of(reference.declaration))
}

fn expressions(compiled: &Compiled) -> impl Iterator<Item = &Node> {
    let graph = &compiled.model.graph;
    graph.ids().map(|expr| &graph[expr])
}

impl fmt::Display for RenameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            RenameFault::TextHasErrors => {
                f.write_str("Mend the errors first: they may hide some uses of the name.")
            }
            RenameFault::NoNameHere => f.write_str("There is no declared name here."),
            RenameFault::NoNameOfItsOwn => f.write_str(
                "This has no name of its own: it is a number, or a row that is named by its cells.",
            ),
            RenameFault::NotAName => {
                f.write_str("A name is one line of text, with no double quote in it.")
            }
            RenameFault::CausesError { old, new, message } => {
                write!(
                    f,
                    "Renaming `{old}` to `{new}` would cause an error: {message}."
                )
            }
            RenameFault::ChangesMeaning { old, new } => {
                write!(
                    f,
                    "Renaming `{old}` to `{new}` would change what some name means."
                )
            }
        }
    }
}

impl Error for RenameError {}
