//! Making a user's text safe to show.

use std::borrow::Cow;

/// One line of text, with a visible stand-in for each character that a terminal would obey instead
/// of showing.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text
        .chars()
        .all(|character| stand_in(character) == character)
    {
        return text.into();
    }
    text.chars().map(stand_in).collect()
}

fn stand_in(character: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        '\t' => ' ',
        ..' ' => char::from_u32(CONTROL_PICTURES + character as u32)
            .unwrap_or(char::REPLACEMENT_CHARACTER),
        // The other controls, the line separators, and the marks that reverse the direction of
        // text.
        '\u{7F}'..='\u{9F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => character,
    }
}
