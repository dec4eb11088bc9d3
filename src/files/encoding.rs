//! Telling UTF-8, UTF-16 and Turkish Windows text apart.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1254};

use super::{FileError, MOST_BYTES};

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    decode_any_length(bytes)
}

/// Decodes a file whose reader has a limit of its own.
pub fn decode_any_length(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    let (encoding, body) = match Encoding::for_bom(bytes) {
        Some((encoding, length)) => (Some(encoding), &bytes[length..]),
        None => (unmarked_utf16(bytes), bytes),
    };
    let text = match encoding {
        Some(encoding) if encoding == UTF_16LE || encoding == UTF_16BE => {
            encoding.decode_without_bom_handling_and_without_replacement(body).ok_or(FileError::Damaged)?
        }
        _ if is_binary(body) => return Err(FileError::NotATable),
        _ => single_bytes(body)?,
    };
    if is_binary(text.as_bytes()) { Err(FileError::NotATable) } else { Ok(text) }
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

fn is_binary(bytes: &[u8]) -> bool {
    let is_padding = |byte: &u8| matches!(byte, 0 | 0x1a);
    let text = &bytes[..bytes.iter().rposition(|byte| !is_padding(byte)).map_or(0, |last| last + 1)];
    text.starts_with(b"%PDF") || text.starts_with(b"{\\rtf") || text.iter().any(|&byte| byte < 8)
}

fn single_bytes(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    let valid_up_to = match str::from_utf8(bytes) {
        Ok(text) => return Ok(Cow::Borrowed(text)),
        Err(error) => error.valid_up_to(),
    };
    // Turkish Windows text does not spell Turkish letters in UTF-8 by chance. Either reading would spoil some names.
    if bytes.utf8_chunks().any(|chunk| chunk.valid().contains(['ç', 'ğ', 'ı', 'İ', 'ö', 'ş', 'ü'])) {
        return Err(FileError::MixedEncoding { line: bytes[..valid_up_to].split(|&byte| byte == b'\n').count() });
    }
    Ok(WINDOWS_1254.decode_without_bom_handling(bytes).0)
}

#[cfg(test)]
mod tests {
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
        assert_eq!(decode(&WINDOWS_1254.encode(NAME).0).as_deref(), Ok(NAME));
    }

    #[test]
    fn two_encodings_in_one_file_are_not_guessed_at() {
        let bytes = [NAME.as_bytes(), &WINDOWS_1254.encode(NAME).0].concat();
        assert_eq!(decode(&bytes), Err(FileError::MixedEncoding { line: 2 }));
    }
}
