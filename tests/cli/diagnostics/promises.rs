//! What must hold of the diagnostics for any text at all. The fuzzer in `tests/fuzz` checks it too.

use puzzlec::{Diagnostic, Edit, Puzzle};

/// Each fix costs another reading, and the first ones are the ones that people take.
const FIXES_TRIED: usize = 2;
/// No more errors than this are reported.
const MOST_ERRORS: usize = 20;

/// Panics unless every place lies in the text, and each fix removes the fault that it is for.
pub fn assert_kept(text: &str) {
    let diagnostics = Puzzle::new(text).check();
    for diagnostic in &diagnostics {
        assert_placed(diagnostic, text);
    }

    let fixable = diagnostics
        .iter()
        .filter_map(|fault| Some((fault, fault.fix.as_ref()?)));
    for (fault, fix) in fixable.take(FIXES_TRIED) {
        let mended = fixed(text, fix);
        assert_ne!(
            mended, text,
            "the fix for {:?} changes nothing",
            fault.message
        );
        let after = Puzzle::new(mended).check();
        assert!(
            is_removed(fault, &diagnostics, &after),
            "{:?} is not removed by {fix:?} in {text:?}",
            fault.message
        );
    }
}

fn assert_placed(diagnostic: &Diagnostic, text: &str) {
    let offset_of = |line: Option<usize>, column: Option<usize>| match line.zip(column) {
        Some((line, column)) => offset(text, line, column),
        None => panic!("{diagnostic:?} has no place in {text:?}"),
    };
    let start = offset_of(diagnostic.line, diagnostic.column);
    let end = offset_of(diagnostic.end_line, diagnostic.end_column);
    assert!(start <= end, "{text:?}");
}

pub fn fixed(text: &str, fix: &Edit) -> String {
    let start = offset(text, fix.line, fix.column);
    let end = offset(text, fix.end_line, fix.end_column);
    [&text[..start], &fix.replacement, &text[end..]].concat()
}

/// A like fault may move up into the place of one that is removed, or come to light once it is
/// gone.
fn is_removed(fault: &Diagnostic, before: &[Diagnostic], after: &[Diagnostic]) -> bool {
    let is_alike = |other: &&Diagnostic| other.code == fault.code && other.message == fault.message;
    let is_here = |other: &Diagnostic| other.line == fault.line && other.column == fault.column;
    let count_alike = |list: &[Diagnostic]| list.iter().filter(is_alike).count();

    let are_fewer = count_alike(after) < count_alike(before);
    let is_still_here = after.iter().filter(is_alike).any(is_here);
    are_fewer || !is_still_here || after.len() >= MOST_ERRORS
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
