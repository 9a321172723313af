//! The puzzle in English, as a lesson puts it before its first step.

use rustc_hash::FxHashMap;

use super::frames::During;
use crate::model::{Fact, UnknownId};
use crate::source::Span;
use crate::wording::Glossary;

pub struct PuzzleStatement<'a> {
    pub glossary: Glossary<'a>,
    /// What there is, and what is unknown.
    pub setting: Vec<SettingLine>,
    /// The clues, and the lines of any story.
    pub clues: Vec<ClueLine>,
    pub questions: Vec<String>,
    /// The facts that only fill in cells of a board.
    pub givens: Vec<Fact>,
    /// The words of each cryptarithm that is a plain addition, with the total last.
    pub sums: Vec<Vec<String>>,
    /// What is printed on the cells of a board of truth values, by rows.
    pub printed: FxHashMap<UnknownId, Vec<Vec<String>>>,
}

#[derive(Default)]
pub struct SettingLine {
    /// The name of the domain that the text lists.
    pub term: Option<String>,
    pub text: String,
    pub board: Vec<Vec<String>>,
}

pub struct ClueLine {
    /// What the steps call it.
    pub label: String,
    pub text: String,
    /// How many blocks it is inside.
    pub depth: usize,
    /// The part of the file that it stands for.
    pub span: Span,
    pub used: During,
}

impl PuzzleStatement<'_> {
    /// Lights the clue that some text is a part of.
    pub fn light(&mut self, text: Span, frame: usize) {
        if let Some(clue) = self.clues.iter_mut().rfind(|it| it.span.contains(text)) {
            clue.used.lit.push(frame);
        }
    }
}
