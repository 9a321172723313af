//! What clues are called.

use crate::model::{ClueId, Model};
use crate::prose::list;
use crate::source::Source;

/// "clue 4", "clues 4 and 9", "line 12 or `--assume`".
pub fn clue_names(
    source: &Source,
    model: &Model,
    clues: impl Iterator<Item = ClueId>,
    conjunction: &str,
) -> String {
    let named: Vec<(&str, String)> = clues
        .map(|clue| {
            let (clue, span) = (&model.clues[clue], model.clues[clue].spans[0]);
            match clue.number {
                _ if span.start() > source.file().span.end() => {
                    ("", format!("`{}`", source.quote(span)))
                }
                Some(number) => ("clue", number.to_string()),
                None => ("line", source.line(span).to_string()),
            }
        })
        .collect();
    match &named[..] {
        [(noun, _), _, ..] if !noun.is_empty() && named.iter().all(|(other, _)| other == noun) => {
            let plural = if conjunction == "and" { "s" } else { "" };
            format!(
                "{noun}{plural} {}",
                list(named.iter().map(|(_, which)| which), conjunction)
            )
        }
        _ => list(
            named
                .iter()
                .map(|(noun, which)| format!("{noun} {which}").trim_start().to_owned()),
            conjunction,
        ),
    }
}
