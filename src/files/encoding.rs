//! Turning bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{FileError, MOST_BYTES};

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    decode_any_length(bytes)
}

/// Decodes a file whose reader has a limit of its own. A byte order mark overrules the guess.
pub fn decode_any_length(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    let encoding = unmarked_utf16(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"tr"), Utf8Detection::Allow)
    });
    let (text, ..) = encoding.decode(bytes);
    if is_text(&text) { Ok(text) } else { Err(FileError::NotATable) }
}

/// Latin text in UTF-16 has a zero in most second bytes.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes.as_chunks::<2>();
    let mostly_zero = |half: usize| pairs.iter().filter(|pair| pair[half] == 0).count() * 2 > pairs.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether a person could have typed this, as nobody types a PDF or a program.
fn is_text(text: &str) -> bool {
    let unpadded = text.trim_end_matches(['\0', '\x1a']);
    !(unpadded.starts_with("%PDF") || unpadded.starts_with("{\\rtf") || unpadded.bytes().any(|byte| byte < 8))
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1254;

    use super::*;

    const NAME: &str = "Işıl Çağlayan\r\n";

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for text in [NAME.to_owned(), format!("\u{feff}{NAME}")] {
            for bytes in [text.clone().into_bytes(), utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)] {
                assert_eq!(decode(&bytes).as_deref(), Ok(NAME));
            }
        }
    }

    #[test]
    fn turkish_windows_text_is_read_however_short() {
        for text in [NAME, "Ömer Ak", "IŞIL", "Ali Kılıç", "ÇAĞRI ÖĞÜT;7/İ", "Şule", "c5×g1 d6–d5 … ½-½", "Adı\nÜmit"]
        {
            assert_eq!(decode(&WINDOWS_1254.encode(text).0).as_deref(), Ok(text));
        }
    }
}
