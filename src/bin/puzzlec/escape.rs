//! Keeping a puzzle's text from commanding a terminal, in output that is not markup.

use std::fmt::Write;

use puzzlec::words::printable;

/// Lines of text, with a visible stand-in for each control character in them.
pub fn lines(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(line).collect();
    lines.join("\n")
}

fn line(text: &str) -> String {
    printable(text.trim_end_matches('\r')).into_owned()
}

/// The same JSON, with `\u` escapes for the controls that JSON allows in a string as they are.
pub fn json(text: String) -> String {
    const DELETE: u8 = 0x7F;

    if text.bytes().all(|byte| byte < DELETE) {
        return text;
    }
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let mut buffer = [0; 4];
        let alone = &*character.encode_utf8(&mut buffer);
        if character == '\n' || printable(alone) == alone {
            escaped.push(character);
        } else {
            let _ = write!(escaped, "\\u{:04x}", u32::from(character));
        }
    }
    escaped
}
