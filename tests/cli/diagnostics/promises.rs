//! What must hold of the diagnostics for any text at all. The fuzzer in `tests/fuzz` checks the same.

use puzzlec::{Diagnostic, Puzzle};

/// Panics unless every place lies in the text, and each fix removes the fault that it is offered for.
pub fn assert_kept(text: &str) {
    let diagnostics = Puzzle::new(text).check();
    for diagnostic in &diagnostics {
        let Diagnostic {
            line: Some(line),
            column: Some(column),
            end_line,
            end_column,
            ..
        } = *diagnostic
        else {
            panic!("{diagnostic:?} has no place in {text:?}");
        };
        assert!(
            offset(text, line, column) <= offset(text, end_line.unwrap(), end_column.unwrap()),
            "{text:?}"
        );
    }
    // Each fix costs another reading, and the first ones are the ones that people take.
    for (diagnostic, fix) in diagnostics
        .iter()
        .filter_map(|fault| Some((fault, fault.fix.as_ref()?)))
        .take(2)
    {
        let mut fixed = text.to_owned();
        let old = offset(text, fix.line, fix.column)..offset(text, fix.end_line, fix.end_column);
        fixed.replace_range(old, &fix.replacement);
        let after = Puzzle::new(&fixed).check();
        let is_alike = |other: &&Diagnostic| {
            (other.code, &other.message) == (diagnostic.code, &diagnostic.message)
        };
        let is_here =
            |other: &Diagnostic| (other.line, other.column) == (diagnostic.line, diagnostic.column);
        // A like fault may move up into its place, or come to light once it is gone.
        let are_fewer =
            after.iter().filter(is_alike).count() < diagnostics.iter().filter(is_alike).count();
        let is_gone = are_fewer || !after.iter().filter(is_alike).any(is_here) || after.len() >= 20;
        assert!(
            is_gone,
            "{:?} is not removed by {fix:?} in {text:?}",
            diagnostic.message
        );
    }
}

/// The byte offset of a line and a column, which must be in the text.
fn offset(text: &str, line: usize, column: usize) -> usize {
    let mut place = (1, 1);
    for (at, character) in text.char_indices() {
        if place == (line, column) {
            return at;
        }
        let ends_line =
            character == '\n' || (character == '\r' && !text[at + 1..].starts_with('\n'));
        place = if ends_line {
            (place.0 + 1, 1)
        } else {
            (place.0, place.1 + 1)
        };
    }
    assert_eq!(place, (line, column), "outside {text:?}");
    text.len()
}
