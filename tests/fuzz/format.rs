//! Fuzzes formatting: it changes only white space, and leaves a tidy text as it is.
#![no_main]

use puzzlec::Puzzle;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(tidy) = Puzzle::new(text).format() else {
        return;
    };
    assert_eq!(visible(&tidy.text), visible(text));

    let again = Puzzle::new(&tidy.text)
        .format()
        .expect("a tidy text parses");
    assert_eq!(again.text, tidy.text);
});

/// To the language, some characters that Unicode does not call white space are spaces too.
fn visible(text: &str) -> String {
    let is_visible = |character: &char| character.is_ascii_graphic() || character.is_alphanumeric();
    text.chars().filter(is_visible).collect()
}
