//! From the bytes of a file to its text, however an editor saved it, and back.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::limits;

/// The text of a file, without any byte-order mark.
#[derive(Clone, Debug)]
pub struct Decoded {
    pub text: String,
    pub encoding: Encoding,
}

/// How a file was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    charset: &'static encoding_rs::Encoding,
    byte_order_mark: bool,
}

/// Why bytes cannot be a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undecodable {
    Empty,
    TooLarge,
    /// A word processor's own format, or the like.
    Document,
    Binary,
}

/// Text has at most one control character in this many bytes.
const DENSEST_CONTROLS: usize = 30;
/// Text has at least one space in this many characters.
const SPARSEST_SPACES: usize = 30;
/// How RTF, PDF, zipped and old Microsoft documents start.
const DOCUMENT_SIGNATURES: [&[u8]; 4] = [b"{\\rtf", b"%PDF", b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// Reads UTF-8, UTF-16 or, failing those, Windows-1252. A caller need pass only one byte more than
/// the size limit.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Undecodable> {
    if DOCUMENT_SIGNATURES.iter().any(|it| bytes.starts_with(it)) {
        return Err(Undecodable::Document);
    }
    if bytes.len() > limits::FILE_SIZE {
        return Err(Undecodable::TooLarge);
    }

    let marked = encoding_rs::Encoding::for_bom(bytes);
    let (charset, mark_length) = marked.unwrap_or_else(|| (guess_charset(bytes), 0));
    let encoding = Encoding {
        charset,
        byte_order_mark: marked.is_some(),
    };
    let text = charset
        .decode_without_bom_handling_and_without_replacement(&bytes[mark_length..])
        .ok_or(Undecodable::Binary)?
        .into_owned();

    if is_binary(&text, encoding) {
        return Err(Undecodable::Binary);
    }
    if text.trim().is_empty() {
        return Err(Undecodable::Empty);
    }
    Ok(Decoded { text, encoding })
}

/// The character set of a file with no byte-order mark.
fn guess_charset(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    if !bytes.contains(&0) {
        let is_utf_8 = str::from_utf8(bytes).is_ok();
        return if is_utf_8 { UTF_8 } else { WINDOWS_1252 };
    }

    // In UTF-16, each space has a zero byte on one side.
    let count = |unit: [u8; 2]| bytes.chunks_exact(2).filter(|&pair| pair == unit).count();
    let little_endian = count([b' ', 0]);
    let big_endian = count([0, b' ']);
    let spaces = little_endian.max(big_endian);

    if spaces < 2 || spaces * SPARSEST_SPACES < bytes.len() / 2 {
        UTF_8
    } else if little_endian > big_endian {
        UTF_16LE
    } else {
        UTF_16BE
    }
}

/// Any bytes at all are valid Windows-1252, so there one control character is enough. Elsewhere a
/// stray one is left for the parser to point at.
fn is_binary(text: &str, encoding: Encoding) -> bool {
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let controls = text.bytes().filter(is_control).count();
    if encoding.is_legacy() {
        controls > 0
    } else {
        text.contains('\0') && controls * DENSEST_CONTROLS > text.len()
    }
}

impl Encoding {
    /// Whether the encoding is a guess that other programs may not share.
    pub fn is_legacy(self) -> bool {
        self.charset == WINDOWS_1252
    }

    /// The bytes to save text as the file was saved. None if the encoding lacks a character.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let mark = if self.byte_order_mark { "\u{FEFF}" } else { "" };
        let text = format!("{mark}{text}");

        // `encoding_rs` reads UTF-16, but does not write it.
        if self.charset == UTF_16LE {
            return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.charset == UTF_16BE {
            return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }

        let (bytes, _, is_lossy) = self.charset.encode(&text);
        (!is_lossy).then(|| bytes.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_is_recognised_and_written_back() {
        let text = "domain name: “JOSÉ”, Zoë\r\n";
        for charset in [UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252] {
            for byte_order_mark in [false, charset != WINDOWS_1252] {
                let encoding = Encoding {
                    charset,
                    byte_order_mark,
                };
                let decoded = decode(&encoding.encode(text).unwrap()).unwrap();
                assert_eq!((decoded.text.as_str(), decoded.encoding), (text, encoding));
            }
        }
    }

    #[test]
    fn a_character_is_never_dropped_in_saving() {
        assert_eq!(decode(b"caf\xE9").unwrap().encoding.encode("x ≤ y"), None);
    }

    #[test]
    fn one_zero_byte_does_not_make_a_file_binary() {
        let text = "unknown x, y in 1..9\nx + y\0= 10\nask x, y\n";
        assert_eq!(decode(text.as_bytes()).unwrap().text, text);
    }

    #[test]
    fn what_is_not_a_puzzle_is_told_apart() {
        let fault = |bytes: &[u8]| decode(bytes).unwrap_err();
        assert_eq!(fault(b""), Undecodable::Empty);
        assert_eq!(fault(b"\xEF\xBB\xBF \r\n"), Undecodable::Empty);
        assert_eq!(fault(b"{\\rtf1\\ansi x = 1}"), Undecodable::Document);
        assert_eq!(fault(b"\x89PNG\r\n\x1A\n"), Undecodable::Binary);
        assert_eq!(fault(b"\x7FELF\x02\x01\x01\0\0\0"), Undecodable::Binary);
        assert_eq!(fault(b"\xFF\xFEx\0\0\xD8"), Undecodable::Binary);
        assert_eq!(
            fault(&vec![b'x'; limits::FILE_SIZE + 1]),
            Undecodable::TooLarge
        );
    }
}
