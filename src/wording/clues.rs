//! What clues are called.

use crate::model::{Clue, ClueId, Model};
use crate::prose::list;
use crate::source::Source;

/// "clue 4", "clues 4 and 9", "clue 4 or line 12". A clue that is not in the file is quoted.
pub fn clue_names(
    source: &Source,
    model: &Model,
    clues: impl Iterator<Item = ClueId>,
    conjunction: &str,
) -> String {
    let name = |clue| ClueName::new(&model.clues[clue], source);
    let mut names: Vec<ClueName> = clues.map(name).collect();
    // One line may have several.
    names.dedup();

    if let [first, _, ..] = &names[..]
        && let Some(noun) = first.noun
        && names.iter().all(|name| name.noun == first.noun)
    {
        let plural = if conjunction == "and" { "s" } else { "" };
        let labels = list(names.iter().map(|name| &name.label), conjunction);
        return format!("{noun}{plural} {labels}");
    }
    list(names.iter().map(ClueName::in_full), conjunction)
}

/// A name in two parts, so that several can share their noun.
#[derive(PartialEq)]
struct ClueName {
    noun: Option<&'static str>,
    label: String,
}

impl ClueName {
    fn new(clue: &Clue, source: &Source) -> Self {
        let span = clue.spans[0];
        let is_in_file = span.start() <= source.file().span.end();
        let (noun, label) = match clue.number {
            _ if !is_in_file => (None, format!("`{}`", source.quote(span))),
            Some(number) => (Some("clue"), number.to_string()),
            None => (Some("line"), source.line(span).to_string()),
        };
        Self { noun, label }
    }

    fn in_full(&self) -> String {
        match self.noun {
            Some(noun) => format!("{noun} {}", self.label),
            None => self.label.clone(),
        }
    }
}
