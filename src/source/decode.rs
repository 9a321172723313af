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
const DOCUMENT_SIGNATURES: [&[u8]; 4] = [b"{\\rtf", b"%PDF", b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// Reads UTF-8, UTF-16 or, failing those, Windows-1252. A caller need pass only one byte more than the size limit.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Undecodable> {
    if DOCUMENT_SIGNATURES
        .iter()
        .any(|signature| bytes.starts_with(signature))
    {
        return Err(Undecodable::Document);
    }
    if bytes.len() > limits::FILE_SIZE {
        return Err(Undecodable::TooLarge);
    }
    let (charset, mark) =
        encoding_rs::Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = charset
        .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
        .ok_or(Undecodable::Binary)?;
    // Any bytes at all are valid Windows-1252, so there one control character is enough. Elsewhere a stray one is left
    // for the parser to point at.
    let controls = text
        .bytes()
        .filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace())
        .count();
    if controls > 0
        && (charset == WINDOWS_1252
            || (text.contains('\0') && controls * DENSEST_CONTROLS > text.len()))
    {
        return Err(Undecodable::Binary);
    }
    if text.trim().is_empty() {
        return Err(Undecodable::Empty);
    }
    Ok(Decoded {
        text: text.into_owned(),
        encoding: Encoding {
            charset,
            byte_order_mark: mark > 0,
        },
    })
}

/// The encoding of a file with no byte-order mark. In UTF-16, each space has a zero byte on one side.
fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let count = |unit: [u8; 2]| bytes.chunks_exact(2).filter(|&pair| pair == unit).count();
    if !bytes.contains(&0) {
        if str::from_utf8(bytes).is_ok() {
            UTF_8
        } else {
            WINDOWS_1252
        }
    } else {
        let (little, big) = (count([b' ', 0]), count([0, b' ']));
        match little.max(big) > 1 && little.max(big) * SPARSEST_SPACES >= bytes.len() / 2 {
            true if little > big => UTF_16LE,
            true => UTF_16BE,
            false => UTF_8,
        }
    }
}

/// Text has at least one space in this many characters.
const SPARSEST_SPACES: usize = 30;

impl Encoding {
    /// Whether the encoding is a guess that other programs may not share.
    pub fn is_legacy(self) -> bool {
        self.charset == WINDOWS_1252
    }

    /// The bytes to save text as the file was saved. None if the encoding lacks one of its characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let text = if self.byte_order_mark {
            format!("\u{FEFF}{text}")
        } else {
            text.to_owned()
        };
        if self.charset == UTF_16LE || self.charset == UTF_16BE {
            let to_bytes = if self.charset == UTF_16LE {
                u16::to_le_bytes
            } else {
                u16::to_be_bytes
            };
            return Some(text.encode_utf16().flat_map(to_bytes).collect());
        }
        let (bytes, _, lossy) = self.charset.encode(&text);
        (!lossy).then(|| bytes.into_owned())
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
