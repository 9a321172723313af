//! How names are spelt: reading one into the form that is compared, and writing one back.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::grammar::{self, Rule};
use crate::source::QUOTES;

/// A name as written, made equal to every other way that an editor might have saved it.
pub fn normalize(written: &str) -> String {
    let bare = written.trim_matches(QUOTES);
    if bare.is_ascii() {
        return bare.to_owned();
    }

    let visible = bare.chars().filter(|&character| !is_invisible(character));
    visible.map(plain_form).nfc().collect()
}

/// A name as it must be written in a file: in quotes if it needs them.
pub fn written(name: &str) -> Cow<'_, str> {
    if grammar::matches(Rule::name, name) {
        name.into()
    } else {
        format!("\"{name}\"").into()
    }
}

fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}'
    )
}

/// Undoes a word processor's curly apostrophes and special spaces.
fn plain_form(character: char) -> char {
    match character {
        '‘' | '’' => '\'',
        _ if character.is_whitespace() && !character.is_control() => ' ',
        _ => character,
    }
}
