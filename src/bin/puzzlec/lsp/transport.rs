//! The base protocol: each message is a header that gives its length, a blank line, and a body.

use std::io::{self, BufRead, Read, Write};

const CONTENT_LENGTH: &str = "content-length:";
/// So that input with no line ends does not fill the memory.
const LONGEST_LINE: u64 = 1 << 20;

/// Whether the input starts as a header does, as far as it has come.
pub fn may_start_message(input: &mut impl BufRead) -> bool {
    let start = input.fill_buf().unwrap_or_default();
    let mut pairs = start.trim_ascii_start().iter().zip(b"content-");
    pairs.all(|(found, wanted)| found.eq_ignore_ascii_case(wanted))
}

/// The body of the next message, or none at the end of the input. Whatever comes before a sound
/// header is passed over, so that one wrong length does not spoil all that follows.
pub fn read(input: &mut impl BufRead) -> Option<String> {
    let mut length = None;
    loop {
        let line = read_line(input)?.to_ascii_lowercase();
        if let Some((_, number)) = line.rsplit_once(CONTENT_LENGTH) {
            length = number.trim().parse().ok();
        } else if let Some(length) = length
            && line.trim().is_empty()
        {
            let mut body = Vec::new();
            input.take(length).read_to_end(&mut body).ok()?;
            return Some(String::from_utf8_lossy(&body).into_owned());
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned())
}

/// Any thread may call it: a message is written whole.
pub fn write(body: &str) {
    let mut output = io::stdout().lock();
    let written = write!(output, "Content-Length: {}\r\n\r\n{body}", body.len());
    // If the editor has gone, the input ends too, and that ends the server.
    let _ = written.and_then(|()| output.flush());
}
